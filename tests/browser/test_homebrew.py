"""A GM makes the game their own from a phone."""

import pytest
from playwright.sync_api import expect

from rules.engine.display.display_hooks import DisplayHooks

FIELDS = {
    "trepet": ("Оружие", "Прибавка к урону"),
    "farlands": ("Оружие ближнего боя", "Пробой"),
}


def visit(phone, text):
    phone.tap("main [data-page]", text)
    phone('[data-fragment="page"]:not(.stale) > *').wait_for()


def create(gm, kinds, name, starter=None):
    gm.open_page("brew")
    visit(gm, kinds)
    gm.press("Создать")
    if starter:
        gm.press(starter)
    gm.answer(name)
    expect(gm("#page-title")).to_have_text(name)


@pytest.mark.parametrize("game", FIELDS)
def test_a_new_creature_fights_with_a_new_weapon(venue, game):
    (hero, _), (starter, bonus) = venue.gather(game), FIELDS[game]
    gm = venue.phone("gm")
    create(gm, "Предметы", "Коса", starter)
    gm.fill("Вес, кг", "2,5")
    gm(".counter", bonus).locator(".nudge").last.tap()
    expect(gm(".counter", bonus).locator("b")).to_contain_text("1")
    gm.check(f"brew-{game}-weapon")

    create(gm, "Существа", "Болотник")
    gm.tap("main [data-draft*='\"items\"']")
    gm.press("Коса")
    expect(gm(".row", "Коса")).to_be_visible()
    gm.check(f"brew-{game}-creature")
    gm.press("На карту")
    gm.choose("false")
    gm.tap_cell(venue.creature(hero).cell._replace(y=venue.creature(hero).cell.y - 1).label)
    gm.tap(".confirm")
    lurker = venue.creature("Болотник")
    assert [(item.name.ru, item.weight, item.place) for item in lurker.items] == [("Коса", 2.5, "held")]

    # Lucky dice in «Трепет»; in «Дальние края», a hit and its damage.
    venue.act("gm", "fight")
    first = venue.sight.fight.turn
    while venue.sight.current.id != lurker.id or venue.sight.fight.turn == first:
        venue.dice.script.clear()
        venue.dice.script.extend([1] * 12 if game == "trepet" else [])
        venue.act("gm", "end")
    venue.dice.script.clear()
    venue.dice.script.extend([] if game == "trepet" else [19, 8, 8, 20])
    gm.tab("map")
    gm.tap_cell(venue.creature(hero).cell.label)
    gm.tap('#panel [data-action="attack"], #panel [data-action="combo"]')
    gm.finish()
    assert venue.sight.hooks(DisplayHooks).token_summary(venue.sight, venue.creature(hero)).health < 4
    gm.tab("log")
    expect(gm.latest).to_contain_text("Коса")
    gm.shot(f"brew-{game}-fight")


@pytest.mark.parametrize(("game", "health"), [("trepet", "Торс"), ("farlands", "Максимум ОЗ")])
def test_a_bestiarys_numbers_are_on_the_form_and_can_be_emptied(venue, game, health):
    venue.gather(game)
    gm = venue.phone("gm")
    gm.open_page("brew")
    with gm.page.expect_file_chooser() as chooser:
        gm.tap("[data-upload]")
    body = "Имя;ОЗ;КЗ;Скорость;Урон;Логово\nКрыса;30 (4к8);17;30 фт;1к4+1;подвал\n".encode()
    chooser.value.set_files({"name": "бестиарий.csv", "mimeType": "text/csv", "buffer": body})
    expect(gm(".row", "Крыса")).to_contain_text(f"{health} 30", timeout=30_000)
    gm.check(f"brew-{game}-bestiary")
    gm.press("Добавить всё")
    visit(gm, "Существа")
    visit(gm, "Крыса")
    expect(gm(".blank", health).locator("input")).to_have_value("30")
    gm(".blank", health).scroll_into_view_if_needed()
    gm.check(f"brew-{game}-pinned")
    gm(".blank", health).locator("input").fill("")
    gm.page.keyboard.press("Tab")
    expect(gm(".blank", health)).to_have_count(0)
    assert "30" not in str(next(iter(venue.campaign.ruleset.own_entries.values())).data)


def test_a_list_is_previewed_before_it_is_added_and_a_bad_one_says_where(venue):
    venue.gather("farlands")
    gm = venue.phone("gm")
    gm.open_page("brew")
    gm.check("brew-front")

    def upload(text):
        with gm.page.expect_file_chooser() as chooser:
            gm.tap("[data-upload]")
        chooser.value.set_files(
            {"name": "лавка.csv", "mimeType": "text/csv", "buffer": text.encode("cp1251")}
        )

    upload("название;вес\nШнур;много\n")
    expect(gm("#panel")).to_contain_text("лавка.csv, строка 2, поле «вес»", timeout=30_000)
    gm.check("brew-file-refused")
    gm.close_panel()
    upload("название;вес;полка\nШнур;1,5;3\nМеч;3;\n")
    expect(gm(".row", "Шнур")).to_contain_text("1,5")
    assert not venue.campaign.ruleset.own_entries
    gm.check("brew-preview")
    gm.press("Добавить всё")
    visit(gm, "Предметы")
    expect(gm(".row", "Шнур")).to_be_visible()
    gm.check("brew-items")
    visit(gm, "Нож")
    gm.check("brew-built-in")
    gm.open_page("options")
    gm.fill("Скользящий от", "-2")
    assert venue.sight.options.glancing_from == -2
    gm.check("house-rules")
    gm.tap("#find")
    gm("#query").fill("Скользящий от")
    rules = '.block[data-key="Правила"]'
    expect(gm(rules)).to_contain_text("Правило этого стола")
    gm.tap(f"{rules} .button")
    gm.answer("Только ночью")
    expect(gm(rules)).to_contain_text("Только ночью")
    gm.check("table-ruling")


def test_a_secret_entry_is_revealed_only_after_a_question(venue):
    venue.gather("farlands")
    gm = venue.phone("gm")
    create(gm, "Предметы", "Коса", FIELDS["farlands"][0])
    gm.tap(".switch", "В секрете от игроков")
    gm.press("Открыть отряду")
    expect(gm("#panel")).to_contain_text("Показать игрокам «Коса»?")
    gm.check("brew-reveal")
    gm.tap("#panel .risky")
    expect(gm(".switch", "В секрете от игроков")).to_have_attribute("aria-checked", "false")
