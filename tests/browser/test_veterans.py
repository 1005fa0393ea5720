"""A running game is brought over, splits up, improvises, mends a mistake and goes shopping."""

import pytest
from playwright.sync_api import expect

from tests.backend.web.test_pictures import RED
from tests.browser.overruling import correct_old_mistake, improvise_in_fight


def press_in_row(phone, title, label):
    phone(".row", title).first.get_by_role("button", name=label).last.tap()
    phone.rest()


def fill(phone, field, text):
    """A blank of the form, by the key of its field."""
    blank = phone(f""".blank[data-saves*='"{field}"'] input""").first
    blank.fill(text)
    blank.blur()
    expect(blank).not_to_have_attribute("data-unsaved", "saving")


def tick(phone, *values):
    for value in values:
        phone.choose(value)
    phone.tap("#panel-body .confirm")


def bring_over(venue, gm, game):
    gm.open_page("veterans")
    fill(gm, "day", "45")
    gm.fill("Название денег", "крона, кроны, крон")
    gm.shot(f"{game}-veterans")
    press_in_row(gm, "Места", "Вписать")
    gm.answer("Брод: берут пошлину\nСтарая мельница")
    expect(gm(".row", "Места")).to_contain_text("Брод, Старая мельница")
    gm(".block").last.scroll_into_view_if_needed()
    gm.check(f"{game}-explored")
    gm.press("Перенести персонажа")
    gm.answer("Седой")
    values = {
        "trepet": {"experience": "17", "head": "3", "stress": "4", "dice_attack": "3"},
        "farlands": {"level": "4", "vitality": "3", "agility": "9", "health": "20"},
    }[game]
    for field, text in {**values, "money": "120"}.items():
        fill(gm, field, text)
    gm.press("Вписать вещи")
    gm.answer("меч, 3 факела, дедов компас")
    expect(gm(".row", "дедов компас")).to_be_visible()
    expect(gm(".row", "⚠️").first).to_contain_text("даёт")
    gm.check(f"{game}-veteran-form")
    gm.press("Принять персонажа")
    sight, hero = venue.sight, venue.creature("Седой")
    kept = {field.key: str(field.value) for field in sight.ruleset.fields(sight, hero) if field.key in values}
    assert (kept, hero.money, venue.campaign.player_of(hero.id)) == (values, 120, None)
    expect(gm("#banner")).to_contain_text("45")


def split_off(venue, gm, veteran, scout):
    """The other player's character goes off in secret, and is shown a letter there."""
    gm.tab("party")
    gm.tool("split_party")
    tick(gm, scout)
    gm.choose("hidden")
    gm.open_page("notes")
    gm.press("Добавить картинку")
    gm.answer("Письмо атамана")
    gm.upload(RED)
    gm.fill("Только для мастера", "Письмо подложное")
    gm.shot("journal-entry")
    gm.press("Показать отряду")
    gm.finish()
    venue.act("gm", "time", span="3h")
    gm.open_page("groups")
    gm.check("groups")
    gm.tap('#groups [aria-pressed="false"]')
    veteran.tab("log")
    expect(veteran.latest).to_contain_text("Отделяются")
    assert "атамана" not in veteran.page.content()


def go_shopping(venue, gm, player):
    gm.open_page("trade")
    gm.press("Новая лавка")
    gm.answer("У брода")
    gm.press("Из списка")
    gm.shot("stocking")
    tick(gm, "knife", "rope", "torch")
    gm.press("Открыть для отряда")
    gm.tap("#panel .risky")
    gm.press("Скидка")
    gm.choose("everyone")
    gm.choose(20)
    gm.shot("shop-back-room")
    venue.settle()
    money = venue.creature("Седой").money
    player.tab("game")
    player.shot("links")
    player.press("У брода")
    expect(player(".row", "Нож")).to_contain_text("8 крон")
    player.check("shop")
    press_in_row(player, "Нож", "Купить")
    player.choose(2)
    player.press("Продать")
    player.shot("selling")
    player.press("Меч")
    player.choose(1)
    expect(player(".pinned")).to_contain_text(str(money - 16 + 30))
    carried = [item.key for item in venue.creature("Седой").items for _ in range(item.count)]
    assert (carried.count("knife"), carried.count("sword")) == (2, 0)


@pytest.mark.parametrize("game", ["trepet", "farlands"])
def test_a_running_game_is_brought_over_and_played_on(venue, game):
    venue.start(game)
    gm = venue.phone("gm", "dark")
    bring_over(venue, gm, game)
    scout, hero = venue.join("boris"), venue.join("anya", "Седой")
    veteran = venue.phone("anya")
    split_off(venue, gm, veteran, scout)

    venue.give_turn_to(hero)
    gm.tab("map")
    gm.shot(f"{game}-split-fight")
    improvise_in_fight(venue, veteran, gm)
    correct_old_mistake(venue, gm)
    venue.act("gm", "endfight")

    gm.open_page("groups")
    gm(".block", "втайне").get_by_role("button", name="Соединить").tap()
    gm.rest()
    expect(gm("#panel-body")).to_contain_text("пройдёт")
    gm.shot("merging")
    gm.finish()
    expect(gm("#groups")).to_be_hidden()
    venue.settle()
    veteran.open_page("notes")
    veteran.shot(f"{game}-journal")
    veteran.press("Письмо атамана")
    expect(veteran("img.handout")).to_have_attribute("data-ready", "")
    assert "подложное" not in veteran.page.content()
    veteran.shot("handout")
    go_shopping(venue, gm, veteran)


def test_a_player_writes_a_spell_into_an_open_form(venue):
    venue.start("farlands", demo=False)
    venue.act("gm", "bring_over", name="Седой")
    hero = venue.join("anya", "Седой")
    anya = venue.phone("anya")
    anya.open_page(f"veterans/{hero}")
    anya.press("Дать способность")
    anya.shot("writing-in")
    anya.tap("#panel-body .options .button")
    venue.settle()
    expect(anya(".row", venue.creature(hero).cards[-1].name.ru).first).to_be_visible()
    anya.check("written-in")
