"""Time passes in one way: heroes live on the party's supplies, and the clock stops before it kills."""

import pytest

from rules.engine.gear import containers, heaps
from rules.engine.scene import saved_maps
from rules.engine.scene.clock import DAY, HOUR
from rules.engine.state.grid import Cell
from rules.farlands.character.profile import Profile
from rules.farlands.state import Status
from rules.farlands.survival import days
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
    game.do("craft", blueprint="arrows").act("time", span="23h")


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
    assert all(words in shown for words in ("День 3, 07:00", "(Голод, Жажда)", "хватит еды", "хватит воды"))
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
    game.act("time", span="12h").act("camp", difficulty=1).act("night")
    assert (game.statuses(), game.me.health) == ({}, 1 + recovery(game))


def test_an_unapproved_heros_food_feeds_nobody_else():
    game = Road().newcomer().act("time", span="1d")
    assert (game.statuses(), game.statuses(game.friend)) == ({}, {"hunger": 1, "thirst": 1})


def test_the_camp_warns_who_will_go_hungry():
    game = Road(carrying(rations=1)).act("time", span="12h").act("camp")
    assert f"Не хватит еды: {game[game.friend].name.ru}." in RU(game.step("night").prompt)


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


@pytest.mark.parametrize(("start", "end"), [(8, 16), (12, 20), (13, 32), (22, 32), (26, 34)])
def test_a_camp_lasts_until_morning_but_one_made_by_noon_is_eight_hours(start, end):
    game = Road(needs=False, seed=1)
    game.arrange(lambda play: play.change_scene(clock=start * HOUR))
    assert game.act("camp").act("night").sight().scene.clock == end * HOUR


def larder():
    """Game, which keeps three days, on the ground and in a chest of a saved map."""
    game = Road(needs=False).act("container", cell="A1")
    meat = gear("meat", "packed").but(id="meat")
    game.arrange(lambda play: heaps.add(play, heaps.loot(play, Cell(1, 0)), meat))
    game.arrange(lambda play: heaps.add(play, containers.listed(play)[0], meat))
    return game.act("save_encounter", name="Погреб")


def days_left(game):
    holders = (*heaps.lying(game.sight()), *containers.listed(game.sight()))
    return [item.keeps // DAY for holder in holders for item in holder.items]


def test_food_in_a_chest_ages_as_on_the_ground():
    game = larder()
    assert days_left(game.act("time", span="1d")) == [2, 2]
    assert days_left(game.act("time", span="2d")) == []


def test_food_ages_on_a_map_that_the_party_has_left_but_not_on_one_that_it_has_yet_to_see():
    game = larder()
    (cellar,) = saved_maps.listed(game.sight())
    game.act("load_encounter", encounter=cellar.id)
    game.arrange(lambda play: play.keep(cellar.but(id="unvisited", name="Амбар", in_play=False)))
    game.act("load_encounter", encounter="unvisited").act("time", span="1d")
    assert days_left(game.act("load_encounter", encounter=cellar.id)) == [2, 2]
    game.arrange(lambda play: play.keep(cellar.but(id="prepared", name="Клеть", in_play=False)))
    assert days_left(game.act("time", span="2d").act("load_encounter", encounter="prepared")) == [3, 3]
    assert days_left(game.act("load_encounter", encounter="unvisited")) == []


def fletchers(**options):
    fletcher = carrying(smith_tools=1, wood=9).but(skills=TRAINED, blueprints={"arrows": "mastered"})
    return Road(fletcher, fletcher, **options)


def test_work_moves_the_clock_and_companions_work_side_by_side():
    game = fletchers().do("craft", blueprint="arrows").do("craft", blueprint="arrows")
    assert "Проходит 1 ч. День 1, 10:00." in game.said(gm=False)
    hours = [passed(game.act("craft", actor=game.friend, blueprint="arrows")) // HOUR for _ in range(4)]
    assert hours == [2, 2, 3, 4]
    assert game.refused("craft", actor=game.friend, blueprint="arrows") == "farlands-no-time"


def test_a_chore_moves_the_clock_and_work_through_the_night_is_no_sleep():
    game = fletchers().act("time", span="19h", manner="toil").act("camp")
    assert passed(game.do("chore", 1, chore="hunt")) == 22 * HOUR
    assert game.me.unmet["sleepy"] == 22 * HOUR


def test_work_exhausts_the_fatigued_worker_but_not_an_idle_companion():
    game = fletchers().act("camp")
    game.afflict(game.hero, "fatigued").afflict(game.friend, "fatigued").do("chore", 1, chore="scout")
    assert (game.statuses(), game.statuses(game.friend)) == ({"exhausted": 1}, {"fatigued": 1})


def test_work_warns_of_a_companions_bleeding_and_is_refused_if_it_would_kill():
    game = fletchers(seed=1)
    assert game.step("craft", by=game.player, blueprint="arrows") is None
    game.afflict(game.friend, "bleeding")
    assert "Кровотечение" in RU(game.step("craft", by=game.player, blueprint="arrows").prompt)
    game = fletchers().act("time", span="47h")
    assert game.cannot("craft", blueprint="arrows") == "time-stopped"
    assert (game.count("wood"), passed(game)) == (9, 47 * HOUR)


def test_working_free_is_refused_before_its_roll_if_the_time_would_kill():
    game = Road().act("time", span="47h").act("time", span="55m")
    assert game.afflict(game.hero, "entangled").cannot("work_free") == "time-stopped"


def test_the_stash_takes_only_what_the_party_can_carry():
    game = stashed(Road(carrying(rope=1)), heavy_armour=20)
    assert game.cannot("stash", item=game.id_of("rope")) == "stash-too-heavy"
    assert in_stash(game) == {"heavy_armour": 20}


@pytest.mark.parametrize(
    ("span", "left"),
    [("2d", {"lamp": 1, "meat": 1, "lamp_oil": 15}), ("4d", {"lamp": 1, "lamp_oil": 10})],
)
def test_an_enemy_goes_through_all_the_days_at_once_and_its_things_age_alike(monkeypatch, span, left):
    """Game keeps three days. A lamp burns a flask in six hours, and only through the 16 waking ones."""
    enemy = carrying(gear("lamp"), meat=1, lamp_oil=20).but(hero=False, side="enemy")
    game, lived, live = Road(carrying(rations=9, water=9), enemy), [], days.live
    monkeypatch.setattr(days, "live", lambda play, c, *given: lived.append(c.id) or live(play, c, *given))

    game.act("time", span=span, until="safe")

    assert {item.key: item.count for item in game[game.friend].items} == left
    assert lived.count(game.friend) == 2 < lived.count(game.hero)


def test_an_enemys_things_age_once_an_hour_so_that_a_few_minutes_leave_it_as_it_is():
    game = Road(carrying(meat=1), carrying(meat=1).but(hero=False, side="enemy"))
    states = []
    for _ in range(12):
        game.act("time", span="10m")
        states.append(game[game.friend])

    assert len(set(map(id, states))) <= 3
    assert [game[name].items[0].keeps for name in (game.hero, game.friend)] == [3 * DAY - 2 * HOUR] * 2
