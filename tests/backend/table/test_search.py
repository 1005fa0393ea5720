"""The one search: what it finds, and for whom."""

import pytest

from backend.table import search
from backend.table.games import GAMES
from backend.table.views import choices, pages
from content.wording import codes
from tests.backend.bot.test_first_steps import press
from tests.backend.club import ANYA, BORIS, GM


def found(club, person, text):
    """The rows and buttons in each group of results."""
    read = club.campaign.reader(person.id, "ru")
    page = pages.page(club.table, club.campaign, person.id, read, None, search.key_of(text))
    return {block["title"]: [*block["parts"], *block["buttons"]] for block in page["blocks"]}


def titles(club, person, text, group):
    return [each.get("title") or each["label"] for each in found(club, person, text).get(group, [])]


@pytest.mark.parametrize("game", GAMES)
async def test_every_action_and_page_of_the_gm_is_found_under_its_own_label(club, game):
    await club.gather(game)
    check_all_are_found(club, "ru")
    await club.act(GM, "npc", name="Манекен")
    await club.act(GM, "fight")
    check_all_are_found(club, "en")


def check_all_are_found(club, language):
    campaign = club.campaign
    offers = choices.actions(campaign, campaign.viewer(GM.id), language)
    links = pages.links(club.table, campaign, GM.id, campaign.reader(GM.id, language), None)
    assert len(offers) > 60
    assert len(links) > 10
    for offer in offers:
        hits = found(club, GM, offer["label"])["Действия"]
        assert offer["type"] in [hit["draft"]["type"] for hit in hits], offer["label"]
    for link in links:
        assert link["key"] in [hit["page"] for hit in found(club, GM, link["title"])["Страницы"]], link[
            "title"
        ]


async def test_a_word_is_found_in_any_form_and_either_language(club):
    await club.gather()
    for text in ("лестницу", "ЛЕСТН", "stairs"):
        assert titles(club, GM, text, "Действия")[0] == "Лестница"
    for text in ("зелья лечения", "лечения зельем", "healing potions"):
        assert "Зелье лечения" in titles(club, ANYA, text, "Вещи")
    assert "Распластан" in titles(club, ANYA, "распластан", "Правила")
    assert titles(club, ANYA, "Иру", "Существа") == ["Ира"]
    assert found(club, GM, "?!") == found(club, GM, "ыыыы" * 100) == {}


#: A newcomer's words, and the action's type or the page's key that must be among the first three found.
EVERYDAY = {
    "table-seats": ("invite", "пригласить", "add player"),
    "table-files": ("backup", "бэкап", "резервная копия"),
    "heal": ("heal", "лечить", "вылечи"),
    "hurt": ("kill", "убить"),
    "fight": ("initiative", "инициатива", "combat"),
    "remove": ("delete", "удалить"),
    "set": ("rename", "переименовать", "hp", "хиты", "revive", "воскресить"),
    "roll": ("dice", "кубики"),
    "shop": ("shop", "магазин"),
    "npc": ("monster", "монстра", "враг"),
    "paint": ("draw", "рисовать"),
    "remove_member": ("kick", "выгнать"),
    "table-help": ("help", "помощь", "справка", "language", "язык"),
}


@pytest.mark.parametrize(("game", "growth"), [("trepet", "award"), ("farlands", "set")])
async def test_a_newcomers_word_finds_its_tool(club, game, growth):
    await club.gather(game)
    for tool, words in [*EVERYDAY.items(), (growth, ("level up", "повысить уровень"))]:
        for word in words:
            hits = found(club, GM, word)
            actions = [hit["draft"]["type"] for hit in hits.get("Действия", [])[:3]]
            assert tool in [*actions, *(hit["page"] for hit in hits.get("Страницы", [])[:3])], word
    assert "Добавить существо" not in str(found(club, ANYA, "монстр"))


async def test_the_help_page_says_which_language_is_used_where(club):
    await club.gather()
    await club.whisper(ANYA, "/find язык")
    await press(club, ANYA, "Справка")
    shown = club.bot_messages(ANYA.id)[-1].text
    assert "/help" in shown
    assert "в настройках Telegram" in shown
    assert "Язык группы: русский" in shown


def test_every_list_of_synonyms_is_a_labels():
    known = set(codes("ru"))
    assert {code.removesuffix("-synonyms") for code in known} <= known


async def test_each_finds_only_what_they_may_know(club):
    await club.gather()
    await club.act(GM, "npc", name="Упырь", hidden=True)
    await club.whisper(GM, "/give Ира Медальон втайне")
    await club.act(GM, "new_map_off_stage", size="10", name="Склеп")
    await club.whisper(GM, "/paint стена B2")
    await club.act(GM, "close_map")
    assert "Упырь" in titles(club, GM, "упыря", "Существа")
    assert titles(club, GM, "склепе", "Страницы") == ["Склеп"]
    assert titles(club, ANYA, "медальон", "Вещи") == ["Медальон"]
    for text in ("упырь", "склеп", "медальон"):
        assert found(club, BORIS, text) == {}
    assert "Лестница" not in titles(club, BORIS, "лестница", "Действия")
    for person, text in ((GM, "упыря"), (GM, "склепе"), (ANYA, "медальона")):
        assert "Ничего не нашлось" in await club.say(person, f"/find {text}")


async def test_the_chat_finds_an_item_and_gives_it(club):
    await club.gather()
    await club.whisper(GM, "/find кольчугу")
    for text in ("Дать предмет", "Ира", "1"):
        message = club.bot_messages(GM.id)[-1]
        await club.press(GM, next(b for row in message.buttons for b in row if text in b.text), message)
    assert "Кольчуга" in [item.name.ru for item in club.creature("Ира").items]


async def test_a_long_step_in_the_chat_leads_to_each_group(club):
    await club.gather()
    await club.whisper(GM, "/give Ира")
    for text in ("📂 Еда и питьё", "Паёк"):
        message = club.bot_messages(GM.id)[-1]
        await club.press(GM, next(b for row in message.buttons for b in row if text in b.text), message)
    assert "Паёк" in club.bot_messages(GM.id)[-1].text


@pytest.mark.parametrize("game", GAMES)
async def test_rest_finds_the_camp(club, game):
    await club.gather(game)
    for word in ("rest", "отдых"):
        assert "camp" in [hit["draft"]["type"] for hit in found(club, GM, word)["Действия"]], word
