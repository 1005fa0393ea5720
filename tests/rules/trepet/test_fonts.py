"""Places of power, the special objects that restore МЭ."""

from rules.engine.display.marks import known_marks
from tests.rules.trepet.arena import WALKER, duel, player, read
from tests.rules.trepet.road import Road

DRAINED = WALKER.but(mana=0)


def test_a_font_gives_what_it_holds_once_a_day():
    game = Road(DRAINED).act("font", cell="B2", mana=4).do("draw_mana")
    assert (game.hero.mana, game.no("draw_mana")) == (4, "trepet-font-spent")
    assert [read(mark.label) for mark in known_marks(game.sight(game.mine))] == ["Место силы: МЭ 0/4"]
    game.act("time", span="16h").change(game.me, mana=9)
    assert game.do("draw_mana").hero.mana == 10
    assert read(known_marks(game.sight())[0].label).endswith("3/4")
    assert game.act("font", cell="B2", mana=0).no("draw_mana") == "trepet-no-font"


def test_a_mage_walks_up_to_a_font_outside_a_fight():
    game = Road(DRAINED).act("font", cell="F1", mana=4).do("draw_mana")
    assert (game.where(game.me)[0], game.hero.mana > 0) == ("E", True)


def test_in_a_fight_drawing_takes_a_step_of_ones_own_turn_beside_the_font():
    game, me, _ = duel(DRAINED)
    game.act("font", cell="A1", mana=5).act("font", cell="F5", mana=5)
    assert game.refused("draw_mana", by=player(me), cell="A1") == "too-far-to-reach"
    before = game.mp(me)
    game.act("draw_mana", by=player(me), cell="F5")
    assert (game[me].mana, game.mp(me)) == (5, before - 1)
    assert game.idly("end").refused("draw_mana", by=player(me), cell="F5") == "trepet-own-turn-only"
