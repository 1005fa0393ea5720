"""The GM's `/menu`: the tools that fit the moment, and the rest in groups."""

import pytest

from rules.engine.sight import Viewer
from tests.backend.club import ANYA, GM


def labels(club, chat=None):
    return [button.text for button in club.buttons(chat)]


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_every_tool_is_within_two_presses_of_a_short_menu(club, game):
    await club.gather(game)
    await club.say(GM, "/npc Манекен")
    await club.whisper(GM, "/menu")
    first = labels(club, GM.id)
    assert len(first) <= 20
    assert {"↩️ Отменить последнее", "⚔️ Начать бой", "📂 Карты"} <= set(first)

    reached = set(first)
    for group in (label for label in first if label.startswith("📂")):
        await club.press(GM, group, club.keyboard(GM.id))
        reached |= set(labels(club, GM.id))
        await club.press(GM, "Назад", club.keyboard(GM.id))
        assert labels(club, GM.id) == first
    offered = (await club.get(GM))["actions"]
    assert {o["label"] for o in offered if o["menu"] in ("gm", "sheet") and not o["refusal"]} <= reached


async def test_a_tool_works_from_its_group_and_a_player_has_no_groups(club):
    await club.gather()
    await club.say(GM, "/menu")
    for label in ("📂 Карты", "Размер карты", "20×20"):
        await club.press(GM, label)
    assert club.campaign.sight(Viewer(gm=True)).map.width == 20

    await club.say(ANYA, "/menu")
    assert not any(label.startswith("📂") for label in labels(club))


async def test_import_says_where_to_send_the_file_even_with_no_campaign(club):
    assert "в личный чат" in await club.say(GM, "/import")
    assert "Пришлите мне сюда файл" in await club.whisper(GM, "/import")
