"""Places where a newcomer could be left with no answer, or with a misleading one."""

import pytest

from backend.table import pages
from content.wording import Reader
from rules.engine.display.pages import Row
from rules.engine.sight import Viewer
from rules.features.journal.notes import Note
from tests.backend.club import ANYA, GM


async def press(club, person, text):
    button = next(button for button in club.buttons(person.id) if text in button.text)
    await club.press(person, button, club.keyboard(person.id))


def titles(club, person, key):
    read = Reader("ru")
    page = pages.page(pages.sight_of(club.table, club.campaign, person.id), None, key, read)
    parts = (part for block in page.blocks for part in block.parts)
    return [read(part.title if isinstance(part, Row) else part.label) for part in parts]


@pytest.mark.parametrize(
    ("action", "fields"),
    [("form", {"field": "class", "value": "walker"}), ("quick_start", {"like": "veresk"})],
)
async def test_the_sheet_names_the_chosen_class_before_approval(club, action, fields):
    await club.gather("trepet")
    await club.act(ANYA, action, **fields)
    assert "Ира · Ходок (когда мастер примет анкету)" in await club.say(ANYA, "/sheet")


async def test_the_questionnaire_is_filled_from_the_groups_button_with_the_chat_alone(club):
    await club.say(GM, "/newgame trepet")
    await club.say(ANYA, "/join Ира")
    link = next(button for button in club.buttons() if "Анкета" in button.text)
    await club.whisper(ANYA, f"/start {link.url.partition('?start=')[2]}")
    await press(club, ANYA, "Внешность")
    for question, answer in (("Возраст", "19"), ("Рост", "170")):
        await press(club, ANYA, question)
        await club.whisper(ANYA, answer)
        await press(club, ANYA, "К списку")
        assert f"{question}: {answer}" in club.bot_messages(ANYA.id)[-1].text


async def test_shop_shows_the_open_shop_or_says_that_none_is(club):
    await club.gather()
    await club.act(GM, "shop", name="Кузня")
    assert "ни одна лавка не открыта" in await club.say(ANYA, "/shop")
    assert "Кузня" not in await club.say(GM, "/shop")
    assert "Кузня" in await club.whisper(GM, "/shop")
    shop = next(r for r in club.campaign.world.records.values() if r.kind == "shop")
    await club.act(GM, "edit_shop", shop=shop.id, field="open")
    assert "Кузня" in await club.say(ANYA, "/shop")


async def test_buy_and_sell_are_commands(club):
    await club.gather()
    assert "ни одна лавка не открыта" in await club.say(ANYA, "/buy факел")
    await club.act(GM, "shop", name="Кузня")
    shop = next(r for r in club.campaign.world.records.values() if r.kind == "shop")
    await club.act(GM, "stock", shop=shop.id, source="own", goods="Факел", price=10, count=5)
    await club.act(GM, "edit_shop", shop=shop.id, field="open")
    await club.say(GM, "/set Ира деньги 50")
    assert "Ира покупает" in await club.say(ANYA, "/buy 2 факела")
    assert club.creature("Ира").money == 30
    assert "Сколько?" in await club.say(ANYA, "/sell факел")


async def test_decide_shows_a_waiting_road_event(club):
    await club.say(GM, "/newgame trepet demo")
    await club.say(ANYA, "/join Вереск")
    await club.act(GM, "event_chance", occasion="road", value=100)
    await club.act(GM, "travel", cell="I6", stretch="whole")
    told = await club.whisper(GM, "/decide")
    assert "Ждёт мастера" in told
    assert "Событие" in told
    assert any("Рассказать" in button.text for button in club.buttons(GM.id))


async def test_an_attack_on_a_companion_outside_a_fight_is_explained(club):
    await club.gather()
    assert "со своими бой не начинают" in await club.say(ANYA, "/attack Глеб")
    await club.say(GM, "/npc Манекен")
    assert "Глеб на вашей стороне" in await club.say(ANYA, "/attack Глеб")


async def test_a_proposed_route_names_its_proposer_and_whom_it_waits_for(club):
    await club.say(GM, "/newgame trepet demo")
    await club.say(ANYA, "/join Вереск")
    await club.act(ANYA, "travel", cell="I6", stretch="plan")
    told = club.bot_messages()[-1].text
    assert "Вереск зовёт в дорогу. Путь: I6" in told
    assert "Ждём решения мастера" in told


async def test_found_actions_stand_under_their_heading_and_no_button_comes_twice(club):
    await club.say(GM, "/newgame trepet demo")
    await club.say(ANYA, "/join Мирта")
    assert "Действия\n• Сундук" in await club.whisper(GM, "/find меч")
    await club.whisper(GM, "/find зелье")
    texts = [button.text for button in club.buttons(GM.id)]
    assert len(texts) == len(set(texts))


async def test_a_place_takes_a_secret_before_it_has_a_description(club):
    await club.say(GM, "/newgame trepet demo")
    await club.say(ANYA, "/join Вереск")
    await club.act(GM, "atlas_place", name="Колодец", cell="F7")
    assert "Только для мастера" in titles(club, GM, "places/F7")
    await club.act(GM, "edit_place", cell="F7", field="secret", value="На дне ключ")
    await club.act(GM, "edit_place", cell="F7", field="description", value="Старый сруб")
    (note,) = [n for n in club.campaign.sight(Viewer(gm=True)).records(Note) if n.title.ru == "Колодец"]
    assert (note.text.ru, note.secret.ru) == ("Старый сруб", "На дне ключ")
    assert "На дне ключ" not in "".join(club.texts().values())


@pytest.mark.parametrize(
    ("game", "choice", "key"),
    [("trepet", {"like": "veresk"}, "form"), ("farlands", {"calling": "scout"}, "build")],
)
async def test_the_way_into_the_story_goes_with_the_first_post(club, game, choice, key):
    await club.gather(game)
    await club.act(ANYA, "quick_start", **choice)
    key = f"{key}/{club.creature('Ира').id}"
    assert "Вступить в игру" in titles(club, ANYA, key)
    await club.say(ANYA, "/say Подхожу к костру.")
    assert "Вступить в игру" not in titles(club, ANYA, key)
