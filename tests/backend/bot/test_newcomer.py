"""What a player who has read no rules needs to be told while making a character."""

import re

import pytest

from backend.table import pages
from backend.table.history import story_pages
from backend.table.views import sheets
from content.wording import Reader
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.sight import Viewer
from tests.backend.bot.test_first_steps import follow_the_link, press
from tests.backend.bot.test_strike_in_chat import apart
from tests.backend.club import ANYA, BORIS, GM

GAMES = ["trepet", "farlands"]


async def begin(club, game):
    await club.say(GM, f"/newgame {game}")
    await club.say(ANYA, "/join Ира")
    return await follow_the_link(club, ANYA)


def page(club, person, key):
    sight = pages.sight_of(club.table, club.campaign, person.id)
    return pages.page(sight, None, f"{key}/{club.creature('Ира').id}", Reader("ru"))


def notes(club, person, key):
    return " ".join(Reader("ru")(block.note) for block in page(club, person, key).blocks)


@pytest.mark.parametrize("game", GAMES)
async def test_a_player_names_the_hero_on_its_first_page(club, game):
    await begin(club, game)
    hero = club.creature("Ира").id
    await press(club, ANYA, "Имя героя")
    assert "Имя героя: Лада" in await club.whisper(ANYA, "Лада")
    assert club.creature("Лада").id == hero
    assert "Ира отныне — Лада" in club.bot_messages()[-1].text


@pytest.mark.parametrize(("typed", "said"), [("глеб", "уже занято"), ("я" * 200, "длинн")])
async def test_a_name_that_will_not_do_leaves_the_old_one(club, typed, said):
    await begin(club, "trepet")
    await club.say(BORIS, "/join Глеб")
    await press(club, ANYA, "Имя героя")
    assert said in await club.whisper(ANYA, typed)
    assert club.creature("Ира")


@pytest.mark.parametrize(("game", "calling"), [("trepet", "Ходок"), ("farlands", "Разведчик")])
async def test_the_quick_start_says_so_on_its_buttons_and_the_group_leads_the_gm_on(club, game, calling):
    await begin(club, game)
    await press(club, ANYA, f"Быстрый старт · {calling}")
    assert "Мастер, следующий шаг: Посмотреть героя" in club.bot_messages()[-1].text
    await follow_the_link(club, GM)
    await press(club, GM, "и снарядить")
    assert "Ира, следующий шаг" in club.bot_messages()[-1].text


async def test_life_periods_say_whose_move_it_is(club):
    await begin(club, "trepet")
    await club.act(ANYA, "quick_start", like="veresk")
    (request,) = (r for r in club.campaign.world.records.values() if getattr(r, "topic", "") == "form")
    await club.act(GM, "decide", matter=request.id, verdict="approve")
    assert "Мастер готовит исходы" in notes(club, ANYA, "life")
    assert "Игрок ждёт вас" in notes(club, GM, "life")
    for move in ("fill", "offer"):
        await club.act(GM, "period", creature=club.creature("Ира").id, period=1, move=move)
    assert "Выберите, чем кончился" in notes(club, ANYA, "life")


@pytest.mark.parametrize(
    ("game", "action", "edits", "line"),
    [
        (
            "trepet",
            "form",
            [{"field": f, "value": "19"} for f in ("age", "weight")],
            "📝 Ира заполняет анкету.",
        ),
        ("farlands", "train", [{"trait": "build", "ranks": n} for n in (-1, 1)], "✏️ Ира правит свой лист."),
    ],
)
async def test_the_story_has_one_line_for_a_run_of_answers(club, game, action, edits, line):
    await begin(club, game)
    for edit in edits:
        await club.act(ANYA, action, **edit)
    read = club.campaign.reader(ANYA.id, "ru")
    story = story_pages.page(club.table.db, club.campaign, ANYA.id, read, None, None)
    assert story["passages"][-1]["gist"] == [line]


async def test_the_builder_explains_its_numbers_and_what_is_unspent(club):
    shown = await begin(club, "farlands")
    assert "Параметры ещё 0" in shown
    assert "Живучесть: 2 — Выносливость и запас здоровья. Следующий ранг: 2 очка" in shown
    assert "Не потрачено" not in notes(club, ANYA, "build")
    await club.act(ANYA, "calling", calling="blank")
    # A Fighter starts with 10 points for parameters, and 4 each for proficiencies and skills.
    assert notes(club, ANYA, "build").count("Не потрачено очков: 18.") == 1


async def test_a_shop_says_once_that_the_purse_is_empty(club):
    await club.say(GM, "/newgame farlands demo")
    await club.say(ANYA, "/join Ира")
    shop = next(r for r in club.campaign.world.records.values() if r.kind == "shop")
    await club.act(GM, "edit_shop", shop=shop.id, field="open")
    shown = await club.whisper(ANYA, "/shop")
    assert shown.count("Не хватает денег") == 1
    assert "🚫 Копьё: 24 монеты" in shown


async def test_a_card_that_advises_a_reroll_has_its_button(club):
    club.chance.roll = lambda faces: 6
    await apart(club, "trepet", "Ира")
    assert "Стоит перебросить" in club.keyboard().text
    await club.press(ANYA, "Переброс")
    assert "Какой куб перебросить?" in club.keyboard().text


async def test_a_card_with_lucky_dice_alone_offers_no_reroll(club):
    club.chance.roll = lambda faces: 1
    await apart(club, "trepet", "Ира")
    assert not any("Переброс" in button.text for button in club.buttons())


@pytest.mark.parametrize(
    ("game", "hero", "unit"), [("trepet", "Мирта", r"([\d.]+) kg"), ("farlands", "Бран", r"weight ([\d.]+)")]
)
async def test_the_weights_on_the_items_add_up_to_the_load(club, game, hero, unit):
    await club.say(GM, f"/newgame {game} demo")
    creature, sight = club.creature(hero), club.campaign.sight(Viewer(gm=True))
    details = " ".join(sheets.item(sight, Reader("en"), each)["detail"] for each in creature.items)
    load = sight.hooks(DisplayHooks).inventory(sight, creature).gauges[0].value
    assert sum(map(float, re.findall(unit, details))) == pytest.approx(load)
    assert load > 0
