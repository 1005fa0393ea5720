"""The camp, from its Survival check to the morning."""

import pytest

from rules.engine.sight import Viewer
from rules.farlands.camp.sites import Camp
from tests.rules.farlands.duel import BANDIT, ranked
from tests.rules.farlands.road import WALKER, Road, carrying, pack
from tests.rules.harness import GM

#: Level 3, Vitality 2, Resolve 1, and Survival +5.
CAMPER = carrying(bedroll=1, rations=1).but(level=3, health=20, mana=0)


def camped(hero=CAMPER, friend=CAMPER, land="usual", site=20, **options):
    """At 20:00, twelve hours after the last meal."""
    game = Road(hero, friend, **options).act("time", span="12h")
    return game.act("camp", land=land).do("pitch", site)


def gained(game, name=None):
    return game[name or game.hero].health - 20, game[name or game.hero].mana


@pytest.mark.parametrize(("rest", "recovery"), [("generous", (14, 4)), ("lean", (8, 3))])
def test_a_long_rest_restores_health_and_mana(rest, recovery):
    game = camped(rest=rest).act("night")
    assert (gained(game), game.count("rations"), game.statuses()) == (recovery, 0, {})
    assert game.sight().scene.clock == (24 + 8) * 60
    assert game.refused("night") == "farlands-no-camp"


@pytest.mark.parametrize(("site", "bedding"), [(6, 1), (7, 0), (6, 0)])
def test_a_poor_site_or_no_bedding_halves_recovery_once(site, bedding):
    sleeper = CAMPER if bedding else CAMPER.but(items=pack(rations=1))
    assert gained(camped(sleeper, site=site).act("night")) == (7, 2)


def test_a_tent_sleeps_two_and_a_bed_of_branches_one():
    bedless = CAMPER.but(items=pack(rations=1))
    assert gained(camped(bedless, CAMPER.but(items=pack(tent=1))).act("night")) == (14, 4)
    assert gained(camped(bedless).do("chore", 7, chore="bed").act("night")) == (14, 4)


def test_the_best_woodsman_chooses_the_site_if_nobody_has():
    game = Road(CAMPER, CAMPER.but(skills={"survival": 3})).act("camp").act("night", dice=[4])
    assert gained(game) == (14, 4)


@pytest.mark.parametrize(("items", "land"), [(pack(bedroll=1), "usual"), (CAMPER.items, "barren")])
def test_the_hungry_and_the_thirsty_regain_no_health(items, land):
    camper = CAMPER.but(items=items)
    assert gained(camped(camper, camper, land=land).act("night")) == (0, 4)


def test_one_who_has_eaten_in_camp_does_not_eat_again():
    game = camped(CAMPER.but(items=pack(bedroll=1, rations=2)))
    game.do("eat", item=game.id_of("rations")).act("night")
    assert (game.count("rations"), gained(game)) == (1, (14, 4))


def test_a_hunter_cooks_for_everyone_and_can_do_nothing_else():
    game = camped(CAMPER.but(items=pack(bedroll=1, cook_pot=1))).do("chore", 7, chore="hunt")
    assert (game.count("meat"), game.said(gm=False)) == (2, "")
    assert game.cannot("chore", chore="bed") == "farlands-after-the-hunt"
    game.do("craft", 4, blueprint="stew").act("night")
    assert (gained(game), gained(game, game.friend)) == ((16, 4), (16, 4))
    assert (game.count("stew"), game.count("rations", game.friend)) == (2, 1)
    assert "Охота — Дичь ×2; готово — Похлёбка ×4" in game.said(gm=False)
    assert "Съедено и выпито: Похлёбка ×2" in game.said(gm=False)


def test_an_evening_has_four_hours_and_each_chore_is_done_once():
    game = camped().do("chore", 1, chore="scout")
    assert game.cannot("chore", chore="scout") == "farlands-chore-done"
    assert game.cannot("chore", chore="hunt") == "farlands-no-time"
    assert game.cannot("chore", chore="snare") == "farlands-tool-needed"


def test_snares_are_checked_in_the_morning_and_catch_what_the_gm_has_said():
    game = camped(CAMPER.but(items=pack(snares=1, rations=1))).do("chore", chore="snare")
    game.act("adjust_camp", field="snare_item", value="leather").act(
        "adjust_camp", field="snare_count", value="3"
    )
    assert game.said(gm=False) == ""
    assert game.page("surroundings", game.player) is None
    assert game.act("night", dice=[7]).count("leather") == 3


def test_the_gm_is_asked_what_a_scout_has_learned():
    game = camped().do("chore", 20, chore="scout")
    assert game.links(GM)["waiting"].waiting
    assert "Следы ведут к броду" in game.rule("report", words="Следы ведут к броду").said(gm=False)
    assert "waiting" not in game.links(GM)


def test_players_know_neither_the_difficulty_nor_the_finds():
    game = camped().act("adjust_camp", field="report", value="Логово")
    (known,) = game.sight(game.player).world.records.values()
    assert (known.difficulty, known.finds, known.report) == (0, {}, "")


def test_meditation_adds_a_d4_at_10_and_another_for_each_5():
    assert gained(camped().do("chore", 11, 2, 3, chore="meditate").act("night")) == (14, 9)


def test_a_night_ends_fatigue_and_delivers_medicine():
    game = camped(ranked(CAMPER, vitality=0))
    game.do("treat", 4, 5, target=game.hero).afflict(game.hero, "exhausted").afflict(game.hero, "leg_wound")
    assert (gained(game.act("night")), game.statuses()) == ((5 + 2, 4), {})


def test_one_who_watches_alone_gets_no_rest():
    game = camped().do("watch").act("night")
    assert (gained(game), game.statuses()) == ((0, 0), {"sleepy": 1})
    shared = camped()
    assert gained(shared.do("watch").act("watch", actor=shared.friend).act("night")) == (14, 4)


@pytest.mark.parametrize(("face", "surprised"), [(6, None), (5, "party")])
def test_the_watch_decides_whether_a_night_attack_surprises_the_camp(face, surprised):
    game = camped(carrying(snares=1), WALKER, seed=0).do("chore", 20, chore="fence").do("watch")
    game.add(BANDIT, "H5")
    assert game.act("alarm", dice=[face]).sight().fight.surprised == surprised
    assert game.refused("night") == "not-in-a-fight"


def test_the_camp_waits_for_each_player_and_then_for_the_gm():
    game = camped()
    assert [game.links(viewer)["camp"].waiting for viewer in (game.player, GM)] == [True, False]
    game.do("turn_in").act("turn_in", by=Viewer(creatures=frozenset({game.friend})))
    assert [game.links(viewer)["camp"].waiting for viewer in (game.player, GM)] == [False, True]


@pytest.mark.parametrize(("evening", "hour"), [("2h", 8), ("4h", 8), ("5h", 9), ("8h", 12)])
def test_a_night_begun_after_midnight_lasts_eight_hours(evening, hour):
    game = camped().act("time", span=evening).act("night")
    assert game.sight().scene.clock == (24 + hour) * 60


def test_a_day_spent_in_camp_brings_a_new_evening_and_keeps_the_bed():
    game = camped(CAMPER.but(items=()), needs=False).do("chore", 7, chore="bed").do("chore", 7, chore="hunt")
    assert (
        game.act("time", span="8h", manner="toil").cannot("chore", chore="forage")
        == "farlands-after-the-hunt"
    )
    assert game.act("time", span="1d", manner="toil").do("chore", 7, chore="hunt").count("meat") == 4
    assert gained(game.act("night")) == (14, 4)


def test_the_night_passes_after_a_fight_that_has_cost_the_camp_its_watch():
    game = camped(seed=3).do("watch").do("chore", 7, chore="forage")
    game.add(BANDIT, "H5")
    game.act("alarm").act("endfight").act("remove", creature=game.hero).show_everything()
    assert gained(game.act("night"), game.friend) == (14, 4)


def test_one_whom_the_night_brings_round_is_on_their_feet_by_morning():
    game = camped()
    assert game.act("hurt", creature=game.hero, amount=20).statuses() == {"prone": 1}
    assert (game.act("night").me.health, game.statuses()) == (14, {})


def test_an_alarm_asks_only_if_it_starts_a_fight_before_the_party_is_brought_in():
    game = camped(seed=0).act("new_map", size="8", fog=True)
    assert game.step("alarm", difficulty=12) is None
    assert game.act("npc", name="Тень").step("alarm", difficulty=12).field == "sure"


def test_the_page_offers_a_meal_only_to_one_who_has_food():
    def buttons(hero):
        game = Road(hero)
        return [b.draft["type"] for block in game.page("camp", game.player).blocks for b in block.buttons]

    assert (buttons(CAMPER), buttons(WALKER)) == (["eat", "treat"], [])


def test_a_request_may_give_up_a_watch_that_was_never_taken():
    game = camped()
    assert [option.value for option in game.step("watch", by=game.player).options] == ["first", "last"]
    assert not game.do("watch", place="none").sight().records(Camp)[0].watches
