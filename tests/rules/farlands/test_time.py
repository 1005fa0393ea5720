"""Time passes in one way: heroes live on the party's supplies, and the clock stops before it kills."""

import pytest

from rules.engine.gear import heaps
from rules.engine.scene.clock import DAY, HOUR
from rules.engine.state.grid import Cell
from rules.farlands.character.profile import Profile
from rules.farlands.state import Status
from rules.features.travel import world_map
from tests.rules.farlands.duel import gear
from tests.rules.farlands.road import RU, WALKER, Road, carrying, pack
from tests.rules.farlands.test_crafts import TRAINED

SMITH = carrying(smith_tools=1).but(skills=TRAINED)


def stashed(game, **counts):
    items = [gear(key, "packed", count=count).but(id=key) for key, count in counts.items()]
    game.arrange(lambda play: heaps.add(play, heaps.stash(play), *items))
    return game


def in_stash(game):
    return {item.key: item.count for item in heaps.stash(game.sight()).items}


def passed(game):
    return game.sight().scene.clock - 8 * HOUR


def recovery(game):
    return 2 + 2 * game.me.level * game.me.rank("vitality")


def march(game):
    if game.sight().record(world_map.Realm) is None:
        game.arrange(lambda play: play.keep(world_map.unexplored(("." * 10,), Cell(0, 0))))
    land = world_map.of(game.sight())
    if land.route:
        game.act("march", stretch="whole")
    else:
        game.act("travel", cell="J1" if land.party.x == 0 else "A1", stretch="whole")


def craft(game):
    if not passed(game):
        game.act("give_blueprint", creature=game.hero, blueprint="arrows")
    game.change(game.hero, items=tuple(item.but(id=item.key) for item in pack(smith_tools=1, wood=2)))
    assert game.do("craft", blueprint="arrows").me.busy
    game.act("time", span="1d")


WAYS = {
    "at once": lambda game: game.act("time", span="30d"),
    "in pieces": lambda game: game.act("time", span="6h"),
    "at a halt": lambda game: game.act("time", span="5d", manner="rest"),
    "asleep": lambda game: game.act("time", span="3d", manner="sleep"),
    "camps": lambda game: game.act("time", span="12h").act("camp", land="barren").act("night"),
    "journeys": march,
    "crafts": craft,
    "lodging": lambda game: game.act("time", span="30d", manner="lodging"),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_supplied_party_lives_through_a_month(way):
    game = stashed(Road(SMITH, seed=1), rations=80, water=80)
    game.add(WALKER.but(hero=False, pins={"load": 200}), "C3")
    while passed(game) < 30 * DAY:
        WAYS[way](game)
        assert not {"hunger", "thirst", "sleepy"} & {*game.statuses(), *game.statuses(game.friend)}
    assert game.me.health == Profile(game.sight(), game.me).max_health
    # A ration a day for each of the two. Supper in camp comes ahead of its hour.
    days = 0 if way == "lodging" else passed(game) // DAY
    assert 80 - in_stash(game)["rations"] in (2 * days, 2 * days + 2 * (way == "journeys"))


def test_a_month_of_meals_is_one_line():
    game = Road(carrying(rations=60, water=60)).act("time", span="30d")
    assert game.said().splitlines() == [
        "⏳ Проходит 30 д. День 31, 08:00.",
        "🍞 Съедено и выпито: Паёк ×60, Вода на день ×60.",
    ]


def test_companions_share_day_by_day():
    game = Road(carrying(rations=4, water=6)).act("time", span="3d")
    assert game.statuses() == game.statuses(game.friend) == {"hunger": 1}
    assert "Без еды" in game.said()
    assert "Без воды" not in game.said()


def test_the_outcome_is_shown_first_and_the_clock_stops_short_of_a_death():
    game = Road()
    shown = RU(game.step("time", span="7d", manner="active").prompt)
    assert all(words in shown for words in ("День 3, 07:00", "(Голод, Жажда)", "Без еды", "Без воды"))
    # Hunger and Thirst each take 5 of the 18 a day.
    assert (passed(game.act("time", span="7d")), game.me.health) == (2 * DAY - HOUR, 8)
    assert game.refused("time", span="1h") == game.act("camp", land="barren").refused("night", dice=[20])
    game.act("time", span="1h", until="end")
    assert {question.kind for question in game.sight().scene.questions} == {"death"}


def test_the_clock_stops_before_a_hero_bleeds_to_death():
    game = Road(seed=3)
    game.change(game.hero, statuses=(Status(key="bleeding", level=3, difficulty=40),))
    game.act("time", span="12h")
    assert 0 < passed(game) < 12 * HOUR
    assert not game.sight().scene.questions
    assert "(Кровотечение)" in game.said()


def test_a_new_hero_wakes_fed_and_healed_after_the_first_night():
    game = Road(carrying(rations=1), carrying(rations=1), seed=1).newcomer()
    assert [game.count(key) for key in ("rations", "water", "bedroll")] == [1, 1, 1]
    game.change(game.hero, health=1)
    game.act("camp", difficulty=1).act("night")
    assert (game.statuses(), game.me.health) == ({}, 1 + recovery(game))


def test_the_camp_warns_who_will_go_hungry():
    game = Road(carrying(rations=1)).act("camp")
    assert f"Без еды: {game[game.friend].name.ru}." in RU(game.step("night").prompt)


@pytest.mark.parametrize(("bedrolls", "share"), [(1, 1), (0, 2)])
def test_eight_hours_asleep_are_a_nights_rest_and_half_of_one_without_bedding(bedrolls, share):
    game = stashed(Road(), bedroll=bedrolls) if bedrolls else Road()
    game.change(game.hero, health=1)
    assert game.act("time", span="7h", manner="sleep").me.health == 1
    assert game.act("time", span="8h", manner="sleep").me.health == 1 + recovery(game) // share
    assert game.act("time", span="8h", manner="sleep").me.health == 1 + recovery(game) // share


def test_what_is_in_the_stash_ages():
    game = stashed(Road(), meat=2, rope=1).act("time", span="2d", manner="lodging")
    assert in_stash(game) == {"meat": 2, "rope": 1}
    assert in_stash(game.act("time", span="1d", manner="lodging")) == {"rope": 1}
    assert "Общие запасы: испортилось — Дичь ×2" in game.said()


def test_the_stash_takes_only_what_the_party_can_carry():
    game = stashed(Road(carrying(rope=1)), heavy_armour=20)
    assert game.cannot("stash", item=game.id_of("rope")) == "stash-too-heavy"
    assert in_stash(game) == {"heavy_armour": 20}
