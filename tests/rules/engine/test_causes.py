"""A refusal names its true cause, and nothing that its reader may not know."""

import pytest

from backend.table import games
from content.wording import Reader
from rules.engine.language.phrases import Refusal
from rules.engine.sight import Viewer
from rules.engine.steps.offers import walk
from tests.rules.harness import Game

RU = Reader("ru")


@pytest.fixture(params=games.GAMES)
def game(request):
    ruleset = games.ruleset(request.param)
    game = Game(ruleset, [".#....", "......", "....#.", "......"], seed=1)
    first, second = list(ruleset.heroes.values())[:2]
    game.me, game.friend = (
        game.add(first, "A1", hero=True, side="party"),
        game.add(second, "A2", hero=True, side="party"),
    )
    game.mine = Viewer(creatures=frozenset({game.me}))
    return game


def refusal(game, kind, **fields):
    with pytest.raises(Refusal) as caught:
        game.act(kind, **fields)
    return RU(caught.value.phrase)


def stale(game, kind, **draft):
    with pytest.raises(Refusal) as caught:
        walk(game.sight(game.mine), game.ruleset.actions[kind], draft)
    assert caught.value.code == "not-an-option"
    return RU(caught.value.phrase)


def test_a_wall_and_fog_are_not_called_occupied(game):
    enemy = game.add(game.ruleset.bestiary["bandit"], "B4")
    game.act("fog", mode="cover", cells="E1-F4").act("fight")
    while game.sight().current.id != game.me:
        game.act("end")
    said = {cell: refusal(game, "move", by=game.mine, cell=cell) for cell in ("B1", "B4", "E2", "E3")}
    assert said["B1"] == "На B1 не встать: Стена."
    assert said["B4"] == "Клетка B4 занята."
    assert "под туманом" in said["E2"]
    assert said["E2"].replace("E2", "E3") == said["E3"]
    assert refusal(game, "place", creature=enemy, cell="E3") == "На E3 не встать: Стена."
    assert refusal(game, "place", by=Viewer(gm=True, in_public=True), creature=enemy, cell="E3") == said["E3"]


def test_the_second_to_take_a_thing_hears_that_it_is_gone(game):
    game.act("loot", item="rope").act("loot", item="sword")
    draft = dict(walk(game.sight(game.mine), game.ruleset.actions["take"], {}).draft)
    wanted = game.step("take", by=game.mine, **draft).options[0].value
    game.act("take", actor=game.friend, heap=draft["heap"], item=wanted)
    assert "кто-то успел раньше" in stale(game, "take", **draft, item=wanted)


def test_a_thing_that_has_changed_hands_names_its_owner(game):
    knife = next(
        item for item in game.act("give", creature=game.me, item="Ключ")[game.me].items if not item.key
    )
    game.act("hand", actor=game.me, item=knife.id, to=game.friend)
    (now,) = (item for item in game[game.friend].items if not item.key)
    assert game[game.friend].name.ru in stale(game, "hand", item=now.id)
    assert "здесь уже нет" in stale(game, "hand", item="spent")


def test_a_hidden_creature_is_refused_like_one_that_never_was(game):
    lurker = game.add(game.ruleset.bestiary["bandit"], "B2", hidden=True)
    assert stale(game, "hand", actor=lurker) == stale(game, "hand", actor="nobody")


def test_things_of_one_name_are_told_apart(game):
    sword = game.ruleset.items["sword"]
    game.change(game.me, items=(sword.but(id="a", place="held"), sword.but(id="b", place="packed")))
    rows = [RU(option.hint) for option in game.step("item", creature=game.me).options]
    assert ["В руках" in rows[0], "В рюкзаке" in rows[1]] == [True, True]
