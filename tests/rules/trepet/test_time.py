"""Time passes in one way: heroes live on the party's supplies, and the clock stops before it kills."""

import pytest

from rules.engine.gear import heaps
from rules.engine.scene import previews
from rules.features.adventure.demo import add_hero
from tests.rules.harness import GM
from tests.rules.trepet.arena import ALCHEMIST, item, read
from tests.rules.trepet.road import Road, packed
from tests.rules.trepet.test_crafting import SMITHY

MONTH = 30 * 24
EMPTY_HANDED = ALCHEMIST.but(items=())


def stashed(game, **counts):
    game.arrange(lambda play: heaps.add(play, heaps.stash(play), *with_ids(packed(**counts))))
    return game


def with_ids(items):
    return [each.but(id=each.key) for each in items]


def in_stash(game):
    return {each.key: each.count for each in heaps.stash(game.sight()).items}


def march(game):
    if game.land.route:
        game.act("march", stretch="whole")
    else:
        game.act("travel", cell="T1" if game.land.party.x == 0 else "A1", stretch="whole")


def craft(game):
    """A sword takes three hours. Its rolls take none, so it is left unfinished."""
    materials = tuple(with_ids(packed(**SMITHY)))
    game.change(game.me, work=None, recipes=("sword",), items=materials)
    game.do("craft", recipe="sword")


WAYS = {
    "at once": lambda game: game.act("time", span="30d"),
    "in pieces": lambda game: game.act("time", span="7h"),
    "asleep": lambda game: game.act("time", span="3d", manner="sleep"),
    "camps": lambda game: game.act("camp"),
    "journeys": march,
    "crafts": craft,
    "lodging": lambda game: game.act("time", span="30d", manner="lodging"),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_supplied_party_lives_through_a_month(way):
    game = Road(ALCHEMIST.but(items=(item("cart", "packed"),)), land=["." * 20])
    friend = game.add(EMPTY_HANDED, "B1")
    stashed(game, rations=120, water=200)
    while game.hours < MONTH:
        before = game.hours
        WAYS[way](game)
        assert game.hours > before
        assert "Без " not in game.said()
    for hero in (game.hero, game[friend]):
        assert hero.life == "awake"
        assert max(hero.states.get(key, 2) for key in ("hunger", "thirst")) <= 3
    assert (in_stash(game) == {"rations": 120, "water": 200}) == (way == "lodging")


def test_a_month_of_meals_is_one_line():
    game = Road(ALCHEMIST.but(items=packed(rations=30, water=40))).act("time", span="30d")
    # A day costs 8 points of Hunger and 12 of Thirst, and a helping takes off 10.
    assert game.owned() == {"rations": 6, "water": 4}
    # The span, the two grades that sleep brings, the levels that have moved, and the meals.
    *others, meals = game.said().splitlines()
    assert (len(others), meals) == (4, "🍞 Съедено и выпито: Вода ×36, Сухари ×24.")


def test_a_lake_gives_water_and_spares_the_flasks():
    game = Road(ALCHEMIST.but(items=packed(rations=15, water=20)), land=[".~"]).act("time", span="7d")
    assert (game.hours, game.owned()) == (7 * 24, {"rations": 9, "water": 20})


def test_ones_own_pack_goes_first_then_a_companions_then_the_stash():
    game = stashed(Road(ALCHEMIST.but(items=packed(water=1))).at(thirst=4), water=5)
    friend = game.add(ALCHEMIST.but(items=packed(water=2)), "B1")
    game.act("time", span="1h")
    assert (game.owned(), game[friend].items[0].count, in_stash(game)) == ({}, 1, {"water": 5})
    assert in_stash(game.at(thirst=4).act("time", span="1h")) == {"water": 4}


def test_a_secret_flask_is_left_alone():
    game = Road(ALCHEMIST.but(items=(item("water", "packed").concealed(),))).at(thirst=4)
    assert game.act("time", span="1h").owned() == {"water": 1}


def test_a_fainted_hero_is_fed_only_by_a_companion():
    game = Road(ALCHEMIST.but(items=packed(water=5))).at(thirst=4)
    game.change(game.me, life="unconscious")
    assert game.act("time", span="1h").state("thirst")[0] == 4
    game.add(EMPTY_HANDED, "B1")
    assert game.act("time", span="1h").state("thirst")[0] == 2


def test_the_outcome_is_shown_first_and_the_clock_stops_short_of_a_death():
    game = Road(ALCHEMIST.but(items=packed(rations=9)))
    step = game.step("time", span="10d", manner="active")
    shown = read(step.prompt)
    assert "День 7, 23:00" in shown
    assert "(Жажда)" in shown
    assert "Не хватит воды" in shown
    assert "Сухари ×4" in shown
    assert [option.value for option in step.options] == ["safe", "end"]
    assert step.default is None
    # Thirst starts at 2 and gains 1.2 levels a day, so the seventh midnight brings it to 10.
    assert (game.act("time", span="10d").hours, game.hero.life) == (6 * 24 + 15, "awake")
    assert "Часы останавливаются" in game.said()
    before = game.world
    assert (game.refused("time", span="1d"), game.refused("camp")) == ("time-stopped", "time-stopped")
    assert game.world is before
    assert game.act("time", span="1d", until="end").hero.life == "dying"


def test_a_journey_stops_short_of_a_death():
    game = Road(EMPTY_HANDED, land=["." * 20]).at(thirst=9).act("travel", cell="T1", stretch="whole")
    assert game.hero.life == "awake"
    assert 0 < game.land.party.x < 19
    assert "(Жажда)" in game.said()


def test_a_span_is_rehearsed_only_to_be_shown(monkeypatch):
    rehearsed, rehearse = [], previews.of
    monkeypatch.setattr(previews, "of", lambda *given: rehearsed.append(given) or rehearse(*given))
    game = Road()
    game.offered(GM)
    game.act("time", span="1d").act("camp")
    assert not rehearsed
    game.step("time", span="1d", manner="active")
    assert len(rehearsed) == 1


def test_a_new_hero_has_a_days_food_and_water():
    game = Road()
    game.me = game.arrange(lambda play: add_hero(play, "Ира")).id
    assert game.owned() == {"rations": 1, "water": 2}


def test_the_stash_takes_only_what_the_party_can_carry():
    game = stashed(Road(ALCHEMIST.but(items=packed(rations=1))), mail=30)
    ration = game.hero.items[0].id
    assert game.no("stash", item=ration) == "stash-too-heavy"
    game.act("give", creature=game.me, item="cart")
    assert in_stash(game.do("stash", item=ration)) == {"mail": 30, "rations": 1}


def test_what_the_party_cannot_carry_of_its_stash_waits_where_it_was():
    game = stashed(Road(EMPTY_HANDED, land=["..."]), mail=30, rations=2)
    assert "Здесь остаётся" in read(game.step("travel", cell="B1").prompt)
    # Two shirts of 9 kg and the food fit into the comfortable 20 kg.
    assert in_stash(game.act("travel", cell="B1", stretch="cell")) == {"mail": 2, "rations": 2}
    assert not heaps.lying(game.sight())
    game.act("travel", cell="A1", stretch="cell")
    assert [(each.key, each.count) for each in heaps.loot(game.sight()).items] == [("mail", 28)]
