"""A band of minions has one initiative, one place in the order and one order from the GM."""

import pytest

from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell
from rules.features.plans.records import Plan
from tests.rules.farlands.duel import BANDIT, HERO, RULES
from tests.rules.harness import Game
from tests.rules.trepet import arena

THUG = BANDIT.but(parameters=HERO.parameters, pins={"initiative": 0})


def field(count=3, hidden=()):
    game = Game(RULES, ["." * 20] * 9, seed=1)
    hero = game.add(HERO.but(pins={"initiative": 0}), "A5")
    return game, hero, [game.add(THUG, f"K{row + 2}", hidden=row in hidden) for row in range(count)]


def banded(count=3, hidden=()):
    game, hero, thugs = field(count, hidden)
    return game.act("band", creatures=" ".join(thugs)), hero, thugs


def rolls(game):
    return sum("initiative" in e.phrase.code and e.phrase.code != "initiative-order" for e in game.events)


def test_a_band_rolls_once_and_stands_together():
    game, hero, thugs = field(4)
    game.act("band", creatures=f"{thugs[0]} {thugs[2]} {thugs[3]}").act("fight", dice=[4, 6, 8])
    assert game.sight().fight.order == (thugs[1], thugs[0], thugs[2], thugs[3], hero)
    assert rolls(game) == 3
    assert "с шайкой 6" in game.said()


def test_a_tie_is_rolled_off_once_for_the_band():
    game, hero, thugs = field(4)
    game.act("band", creatures=f"{thugs[0]} {thugs[2]} {thugs[3]}").act("fight", dice=[1, 6, 6, 20, 3])
    assert game.sight().fight.order == (thugs[0], thugs[2], thugs[3], thugs[1], hero)


def test_a_band_is_spawned_in_trepet_and_joins_a_fight_with_one_roll():
    game = arena.Arena()
    game.add(arena.ALCHEMIST, "A1"), game.add(arena.DUMMY, "K9")
    game.begin().idly("npc", name="Гоблин", count=5, band=True)
    fight = game.sight().fight
    assert rolls(game) == 1
    assert len({fight.ranks[c.id] for c in game.sight().creatures if c.band}) == 1
    assert len(fight.order) == 7


def test_banding_in_a_fight_gives_and_takes_no_turn():
    game, hero, thugs = field()
    game.act("fight", dice=[4, 8, 6, 2]).act("end").act("band", creatures=" ".join(thugs))
    fight = game.sight().fight
    assert (fight.order, fight.current, fight.queue) == ((*thugs, hero), thugs[1], (thugs[2], hero))


def test_one_suggested_turn_plays_the_whole_band_and_no_more():
    game, hero, thugs = banded()
    game.change(hero, pins={"initiative": 0, "defence": 40})
    loner = game.add(THUG, "T9")
    game.act("fight", dice=[1, 8, 4]).act("auto")
    assert game.sight().fight.current == loner
    assert all(game[name].cell.x < 10 for name in thugs)


def test_hidden_members_share_the_order_and_stay_unknown():
    game, hero, thugs = banded(hidden=[0])
    game.change(thugs[0], name=Text.of("Засадник"))
    game.act("fight", dice=[1, 8])
    assert "Засадник" not in game.said(gm=False)
    assert "с шайкой 8" in game.said(gm=False)
    game.act("place", creature=hero, cell="T9").act("paint", terrain="#", cell="P1-P9").act("auto")
    assert (game.sight().fight.current, game.sight(Viewer()).fight.current) == (hero, hero)


def test_the_party_does_not_hear_of_a_band_with_one_in_view():
    game, *_ = banded(2, hidden=[1])
    assert game.said(gm=False) == ""


def test_a_band_breaks_up_whole_or_one_by_one():
    game, _, thugs = banded()
    game.act("disband", creature=thugs[0], whole=False)
    assert [bool(game[name].band) for name in thugs] == [False, True, True]
    assert game.refused("disband", creature=thugs[0]) == "not-in-a-band"
    game.act("disband", creature=thugs[1]).act("fight", dice=[1, 2, 3, 4])
    assert rolls(game) == 4


@pytest.mark.parametrize(
    ("who", "code"),
    [
        ("t", "band-too-small"),
        ("th", "not-for-heroes"),
        ("tf", "band-of-two-sides"),
        ("t?", "creature-unknown"),
    ],
)
def test_a_faulty_band_is_refused(who, code):
    game, hero, thugs = field()
    ids = {"t": thugs[0], "h": hero, "f": game.add(THUG, "B1", side="party"), "?": "nobody"}
    assert game.refused("band", creatures=" ".join(ids[letter] for letter in who)) == code


def test_one_creature_is_not_spawned_as_a_band():
    assert field()[0].refused("npc", name="Гоблин", band=True) == "band-too-small"


def test_one_member_can_be_played_alone():
    game, _, thugs = banded()
    assert game.act("fight", dice=[1, 8]).act("auto", alone=True).sight().fight.current == thugs[1]


def test_a_plan_serves_the_members_that_are_yet_to_act_and_is_dropped_for_all():
    game, _, thugs = banded(4)
    game.act("fight", dice=[1, 8]).act("end").act("plan", actor=thugs[2], intent="move", cell="M5")
    assert {plan.id for plan in game.sight().records(Plan)} == set(thugs[1:])
    assert not game.sight(Viewer()).records(Plan)
    assert not game.act("plan_off", actor=thugs[3]).sight().records(Plan)


def test_a_band_of_trepet_gathers_round_the_cell_that_it_is_sent_to():
    game = arena.Arena()
    game.add(arena.ALCHEMIST, "A1")
    thugs = [game.add(arena.BANDIT, cell) for cell in ("K9", "L9", "M9")]
    game.idly("band", creatures=" ".join(thugs)).idly("fight", dice=[6] * 5 + [1] * 5)
    game.idly("plan", actor=thugs[0], intent="move", cell="K12").idly("end")
    for name in thugs:
        game.idly("play_plan", actor=name)
    assert [game[name].cell.distance(Cell.parse("K12")) for name in thugs] == [0, 1, 1]
