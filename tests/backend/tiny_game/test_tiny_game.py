"""A game that no shared file names is played through the chat and the app."""

import re
from pathlib import Path

import pytest

from backend.bot.incoming import commands
from backend.store import columns
from backend.table import games, pages
from backend.table.views import reference
from content import books, wording
from rules.engine.standard import Attack, Call, Check, Heal, Hurt, Move, SetStatus
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.random_play import RandomPlay
from tests.backend.tiny_game.game import Splinter


@pytest.fixture(autouse=True)
def splinter(monkeypatch):
    """Registers the game and its folder, as a line in `games.py` and a folder in `content` would."""
    folders = books.folders() | {"splinter": Path(__file__).parent}
    monkeypatch.setitem(games.GAMES, "splinter", Splinter)
    monkeypatch.setattr(books, "folders", lambda: folders)
    forget_the_list_of_games()
    yield
    forget_the_list_of_games()


def forget_the_list_of_games():
    for module in (wording, columns, commands, reference):
        for cached in vars(module).values():
            if hasattr(cached, "cache_clear") and cached.__module__ == module.__name__:
                cached.cache_clear()


@pytest.fixture
async def club(splinter, club):
    await club.say(GM, "/newgame splinter demo")
    await club.say(ANYA, "/join Ира")
    await club.act(GM, "place", creature=club.creature("Ира").id, cell="A1")
    return club


def test_every_game_has_every_standard_action():
    for name in games.GAMES:
        for declared in (Check, Move, Attack, Hurt, Heal, SetStatus, Call):
            assert issubclass(games.ruleset(name).actions[declared.type_name()], declared)


async def test_a_scene_asks_for_a_check_by_its_name(club):
    await club.say(GM, "/scene Дверь заклинило.\nПроверка: мощь 12")
    await club.fix_dice(10)
    await club.press(ANYA, next(button for button in club.buttons() if "🎲" in button.text))
    assert "Ира: 12 = 10 d20 + 2 Мощь против 12 — успех" in "\n".join(club.texts().values())


async def test_a_fight_is_played_in_the_chat(club):
    await club.fix_dice(1, 20)
    assert "Ира" in await club.say(GM, "/fight")
    assert "слишком далеко" in await club.say(ANYA, "/attack крыса")
    assert "E1" in await club.say(ANYA, "/move E1")
    assert "один раз" in await club.say(ANYA, "/move E2")
    await club.fix_dice(8, 3)
    told = await club.say(ANYA, "/attack крыса")
    assert "10 = 8 d20 + 2 — попадание" in told
    assert (club.creature("Крыса").health, club.campaign.sight(club.campaign.viewer(GM.id)).in_fight) == (
        0,
        False,
    )


async def test_a_fight_is_played_in_the_app(club):
    await club.fix_dice(1, 20)
    await club.act(GM, "fight")
    socket = await club.socket(ANYA)
    assert "Крыса" in str((await socket.receive_json())["fragments"])
    move = next(offer for offer in (await club.get(ANYA))["actions"] if offer["type"] == "move")
    cells = {option["value"] for option in move["step"]["options"]}
    assert ("E1" in cells, "C3" in cells, "F1" in cells) == (True, False, False)
    await club.act(ANYA, "move", cell="E1")
    await club.fix_dice(7)
    await club.act(ANYA, "attack", target=club.creature("Крыса").id)
    await club.fix_dice(15, 5)
    await club.act(GM, "attack", target=club.creature("Ира").id)
    assert (club.creature("Крыса").health, club.creature("Ира").health) == (3, 3)


async def test_the_gm_has_the_plain_tools_and_a_player_the_games_own_action(club):
    assert "ран нет" in await club.say(ANYA, "/rest 1")
    await club.say(GM, "/hurt Ира 6")
    await club.say(GM, "/heal Ира 1")
    await club.say(ANYA, "/rest 4")
    await club.say(GM, "/status Ира испуг")
    assert (club.creature("Ира").health, club.creature("Ира").statuses) == (7, ("испуг",))
    await club.fix_dice(2)
    assert "провал" in await club.say(GM, "/call Ира мощь 5")
    await club.say(GM, "/undo")
    for command in ("/sheet", "/inv", "/map", "/pages", "/menu", "/help", "/log", "/rule мощь", "/catchup"):
        assert "сломалось" not in (answer := await club.say(ANYA, command)), command
        assert answer


async def test_the_table_offers_nothing_of_a_feature_that_the_game_does_not_list(club):
    sight = pages.sight_of(club.table, club.campaign, GM.id)
    keys = [link.key for _, link in pages.links(sight, None)]
    assert "table-seats" in keys
    assert "forecast" not in keys
    for key in keys:
        assert pages.page(sight, None, key, club.campaign.group_reader), key
    for kind in ("forecast", "pack_template"):
        assert (await club.post(GM, {"type": kind}))[1]["error"]["code"] == "action-unknown"


async def test_nothing_that_it_offers_needs_a_feature_that_it_lacks(club):
    play = RandomPlay(club, seed=1)
    await club.say(BORIS, "/join Глеб")
    for _ in range(150):
        await play.step()
    assert len(+play.done) >= 20
    for command in sorted(commands.OWN.keys() - {"endgame", "leave"}):
        for person in (GM, ANYA):
            assert "сломалось" not in await club.say(person, f"/{command}"), command


@pytest.mark.parametrize("page", ["adding-a-game.md", "adding-an-action.md"])
def test_the_docs_quote_this_game_as_it_is(page):
    here = Path(__file__).parent
    own = "".join(
        file.read_text("utf-8") for file in here.rglob("*") if file.suffix in (".py", ".yaml", ".ftl")
    )
    text = (here.parents[2] / "docs" / "dev" / page).read_text("utf-8")
    examples = re.findall(r"```\w+\n(.*?)```", text, re.DOTALL)
    assert examples
    assert [example for example in examples if example not in own] == []


async def test_resting_heals(club):
    await club.say(GM, "/hurt Ира 6")
    await club.say(ANYA, "/rest 4")
    assert club.creature("Ира").health == 6


async def test_the_defaults_show_wounds_and_fill_formulas(club):
    await club.say(GM, "/hurt Ира 4")
    await club.say(GM, "/status Ира испуг")
    sheet = (await club.say(ANYA, "/sheet")).splitlines()
    assert (sheet[0], "4/8" in sheet[1]) == ("Ира", True)
    token = next(c for c in (await club.get(ANYA))["creatures"] if c["name"] == "Ира")
    assert (token["health"], token["statuses"]) == (2, ["испуг"])
    await club.fix_dice(3)
    assert "= 5" in await club.say(ANYA, "/roll d6+мощь")
