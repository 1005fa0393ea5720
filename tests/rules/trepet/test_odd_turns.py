"""Life outside battle when things happen in an unusual order: deaths, detours, second thoughts."""

import pytest

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.gear import heaps
from rules.engine.sight import Viewer
from rules.trepet.character.personal_state import Ailment, Habits
from tests.rules.trepet.arena import ALCHEMIST, BANDIT, RULES, WALKER, item, player, read
from tests.rules.trepet.road import Road, packed

PLAIN = ["." * 20]


def test_the_gms_route_does_not_bend_round_unexplored_water_and_its_preview_says_where_it_ends():
    game = Road(land=["......~..", "........."])
    assert "прервётся на F1" in read(game.step("travel", cell="I1").prompt)
    assert "прервётся" not in read(game.step("travel", by=game.mine, cell="I1").prompt)
    assert game.refused("travel", cell="G1", stretch="whole") == "travel-needs-boat"
    game.do("travel", cell="B1").act("travel", cell="I1", stretch="plan")
    assert [cell.label for cell in RULES.hooks(DisplayHooks).atlas(game.sight(game.mine)).route] == [
        f"{x}1" for x in "BCDEFGHI"
    ]
    assert game.waiting() == [], "the player's proposal has been replaced"


def test_a_preview_warns_of_the_seizure_as_well_as_of_the_first_critical_level():
    game = Road(land=[".wwwww"]).at(fatigue=7).act("house_rule", number="sleep.fatigue", value="0")
    text = read(game.step("travel", cell="F1").prompt)
    assert ("Усталость 8 (C1" in text, "умереть от приступа" in text) == (True, True)


def test_a_journey_does_not_start_if_the_one_who_is_carried_would_die():
    game = Road(land=PLAIN)
    game.add(WALKER, "B1", life="unconscious", states={"thirst": 9}, points={"thirst": 8})
    assert game.refused("travel", cell="D1", stretch="whole") == "time-stopped"


def test_a_fight_on_the_way_holds_the_route_for_later():
    game = Road(land=PLAIN).act("travel", cell="C1", stretch="cell").begin()
    assert game.refused("march", stretch="whole") == "not-in-a-fight"
    assert game.act("endfight").act("march", stretch="whole").land.party.label == "C1"


def test_the_boat_of_a_dead_hero_still_floats():
    game = Road(land=[".~~."])
    game.add(WALKER, "B1", life="dead", items=packed(boat=1))
    assert game.act("travel", cell="D1", stretch="whole").land.party.label == "D1"


def test_what_was_dropped_stays_on_its_cell_of_the_world_map():
    def lying(game):
        return [thing.key for heap in heaps.heaps(game.sight(game.mine)) for thing in heap.items]

    game = Road(ALCHEMIST.but(items=packed(rope=1)), PLAIN)
    assert lying(game.do("drop", item=game.gear(game.me, "rope").id)) == ["rope"]
    assert lying(game.act("travel", cell="C1", stretch="whole")) == []
    assert "остаётся на A1" in game.said()
    assert lying(game.act("travel", cell="A1", stretch="whole")) == ["rope"]


def test_a_camp_by_water_spares_the_flasks():
    game = Road(ALCHEMIST.but(items=packed(water=2)), [".~"]).at(thirst=5).act("camp")
    assert (game.state("thirst")[0], game.owned()) == (2, {"water": 2})


@pytest.mark.parametrize(
    ("trait", "state", "after"), [("frugal", "thirst", (2, 8)), ("tireless", "hunger", (3, 2))]
)
def test_a_trait_that_changes_a_need_is_not_undone_at_midnight(trait, state, after):
    game = Road(land=PLAIN)
    game.act("trait", creature=game.me, trait=trait).act("travel", cell="C1", stretch="whole")
    assert game.act("camp").state(state) == after


def test_a_hero_spared_from_thirst_dies_at_the_next_midnight_without_water():
    game = Road().at(thirst=9).act("time", span="1d", until="end").answer("spare")
    assert game.hero.life == "unconscious"
    assert game.act("time", span="1d", until="end").hero.life == "dying"


def test_held_breath_comes_back_with_time():
    game = Road()
    assert game.act("breath", creature=game.me, seconds=30).act("time", span="1m").state("breath") == (5, 0)
    assert game.act("time", span="10m").state("breath") == (0, 0)


def test_medicine_works_on_the_patient_and_not_on_the_healer():
    game = Road(ALCHEMIST.but(items=packed(fever_powder=1)))
    patient = game.add(WALKER, "B1", ailments=(Ailment(kind="disease", part="torso"),))
    game.use("fever_powder", dice=[1])
    assert (game[patient].ailments, game[patient].points, game.hero.points) == ((), {"immunity": -5}, {})


@pytest.mark.parametrize(
    ("change", "code"), [({"control": "gm"}, "trepet-gm-has-control"), ({"life": "dead"}, "trepet-not-awake")]
)
def test_a_second_creature_gives_no_way_round_a_hero_who_cannot_act(change, code):
    game = Road(ALCHEMIST.but(items=packed(mule=1), **change), PLAIN, free_travel=True)
    game.mine = Viewer(creatures=frozenset({game.me, game.add(BANDIT, "B1", side="party")}))
    assert game.no("check", actor=game.me, die_names="mental") == code
    assert game.no("travel", cell="B1", stretch="whole") == game.no("camp") == code
    assert game.no("depot", actor=game.me, item=game.hero.items[0].id, order="leave") == code


def test_the_gms_menu_in_the_group_keeps_the_questionnaire_to_itself():
    def hints(viewer):
        return " ".join(
            read(option.hint) for option in game.step("routine", viewer, creature=game.me).options
        )

    game = Road().fill()
    assert "ложь" in hints(Viewer(gm=True))
    assert not any(word in hints(Viewer(gm=True, in_public=True)) for word in ("ложь", "пение"))


def test_one_answer_does_not_wipe_the_other_tastes_of_a_ready_made_hero():
    game = Road(ALCHEMIST.but(habits=Habits(loved=("game",), hated=("spicy",))))
    assert game.do("form", field="loved1", value="sweet").hero.habits == Habits(
        loved=("sweet",), hated=("spicy",)
    )


def test_five_periods_prepared_in_advance_still_give_five_traits():
    game = Road().fill().do("form_send").decide("approve")
    for period in range(1, 6):
        for move in ("fill", "offer"):
            game.act("period", creature=game.me, period=period, move=move)
    game.act("trait", creature=game.me, trait="sturdy")
    assert game.no("ending", period=1, ending=1) == "trepet-ending-repeats"
    game.act("untrait", creature=game.me, trait="Sturdiness")
    for period in range(1, 6):
        game.do("ending", period=period, ending=1)
    assert len(game.hero.traits) == 5


def test_xp_is_never_paid_for_what_the_hero_has_got_meanwhile():
    game = Road(ALCHEMIST.but(experience=20)).do("check", die_names="mental", dice=[6])
    game.do("spend", way="check").do("spend", way="reroll", dice=[1])
    assert (game.waiting(), game.hero.experience) == ([], 19)
    game.do("spend", way="trait", subject="lucky").act("trait", creature=game.me, trait="lucky")
    assert game.step("decide").options[0].refusal.code == "trepet-request-passed"


@pytest.mark.parametrize(
    ("marks", "odds", "passed"), [("", "83%", True), ("?", "50%", False), ("??!", "17%", False)]
)
def test_a_call_may_put_an_item_to_a_use_that_it_was_not_made_for(marks, odds, passed):
    game = Road(ALCHEMIST.but(items=(item("sword", quality=5),)))
    assert odds in game.act("call", creature=game.me, actions=f"Взломать: меч{marks}; Кто там?").said()
    assert "Кто там?" in game.said()
    game.answer("0", by=player(game.me), dice=[4])
    assert (not game.hero.failed_check) == passed


def test_the_states_page_in_the_group_names_no_calming_thing_and_offers_the_mule():
    game = Road(ALCHEMIST.but(items=packed(mule=1)), PLAIN).fill()
    in_the_group = Viewer(creatures=game.mine.creatures, in_public=True)

    def buttons(viewer):
        return {read(b.label): b.draft["type"] for b in game.page("states", viewer).blocks[0].buttons}

    assert ("пение" in buttons(game.mine), "пение" in buttons(in_the_group)) == (True, False)
    assert list(buttons(in_the_group).values()) == ["camp", "care", "depot"]


def test_the_dead_ask_nothing_and_buy_nothing():
    game = Road(ALCHEMIST.but(life="dead", experience=9))
    assert game.no("ego", question="Где я?") == "trepet-not-awake"
    assert game.no("spend", way="knowledge", text="Где я?") == "trepet-not-awake"


def test_namesakes_of_different_quality_take_a_quick_slot_each():
    ready = tuple(item("knife", "ready", quality=quality) for quality in (1, 2, 3, 4))
    game = Road(ALCHEMIST.but(items=(*ready, *(item("knife", "packed", quality=n) for n in (5, 4)))))
    other, alike = game.hero.items[-2:]
    assert game.no("equip", item=other.id, to="ready") == "trepet-quick-full"
    assert [thing.count for thing in game.do("equip", item=alike.id, to="ready").hero.items] == [
        1,
        1,
        1,
        2,
        1,
    ]
