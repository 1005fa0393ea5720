"""Movement, facing, hit locations, cover and the personal zone."""

import pytest

from tests.rules.trepet.arena import (
    ALCHEMIST,
    BANDIT,
    BOW,
    DUMMY,
    WALKER,
    Arena,
    duel,
    item,
    key,
    player,
    read,
)

ARCHER = ALCHEMIST.but(items=BOW)
WATCHFUL = BANDIT.but(zone_order="best")
FRONT, BACK = {"Лицо", "Торс", "Правая нога", "Левая нога"}, {"Затылок", "Спина", "Правая нога", "Левая нога"}
RIGHT, LEFT = {"Правая рука", "Правая нога", "Правая ступня"}, {"Левая рука", "Левая нога", "Левая ступня"}
#: А and Ф are lucky.
REACTION = [1, 5, 2, 6, 4]


def field(**cells):
    """A 9×9 map with these symbols on these cells."""
    return ["".join(cells.get(f"{x}{y}", ".") for x in "ABCDEFGHI") for y in range(1, 10)]


def test_steps_and_a_turn_cost_one_mp_each():
    game, me, _ = duel(at="T20")
    game.act("move", cell="G3", facing="e")
    assert (game.where(me), game[me].facing, game.mp(me)) == ("G3", "e", 1)
    assert game.refused("move", cell="H2") == "trepet-too-far"
    assert game.refused("move", cell="H3", facing="w") == "trepet-no-mp-to-turn"
    assert game.act("face", facing="w").mp(me) == 0
    assert game.refused("face", facing="n") == "trepet-no-mp"


def test_movement_is_split_around_combinations_and_does_not_carry_over():
    game, me, foe = duel(at="E2")
    game.act("move", cell="E3").combo("А", target=foe).act("move", cell="E6")
    assert game.mp(me) == 1
    assert game.until(me).mp(me) == 6


def test_options_change_the_base_mp_and_allow_diagonal_steps():
    game, me, foe = duel(at="A1", rows=field(G4="#", F3="#"), base_mp=3, diagonal_steps=True)
    assert (game.act("move", cell="F4").mp(me), game.mp(foe)) == (3, 3)
    assert game.choices("move")["G3"] == "3 МП"


def test_terrain_and_standing_creatures_shape_the_path():
    game, me, foe = duel(rows=field(D5="#", F5="~", A2="#", B1="#"))
    costs = game.choices("move")
    assert (costs["F5"], costs["F7"], costs["E3"]) == (
        "2 МП",
        "3 МП · ⚠️ ударит Чучело",
        "5 МП · ⚠️ ударит Чучело",
    )
    for cell, code in {
        "D5": "trepet-cell-impassable",
        "E4": "cell-taken",
        "A1": "trepet-path-blocked",
        "Z9": "cell-outside",
        "": "cell-unreadable",
        "E5": "choice-missing",
    }.items():
        assert game.refused("move", cell=cell) == code
    game.act("npc", name="thug", dice=[1, 1, 1]).set(foe, "life", "unconscious")
    assert game.act("move", cell="E4").mp(me) == 5


def test_each_cell_names_the_one_before_it():
    game, _, _ = duel(rows=field(D5="#", F5="#"))
    via = {option.value: option.via for option in game.step("move").options if not option.featured}
    assert (via["D7"] in ("D6", "E7"), via["D6"], via["E6"]) == (True, "E6", "E5")


@pytest.mark.parametrize(("hero", "cell"), [(ALCHEMIST, "H5"), (ALCHEMIST.but(items=(item("spear"),)), "G5")])
def test_a_short_cut_leads_to_where_the_enemy_can_be_struck(hero, cell):
    game, _, foe = duel(hero, DUMMY.but(facing="w"), at="I5")
    (cut,) = [option for option in game.step("move").options if option.featured]
    assert (cut.value, cut.also) == (cell, {"facing": "e"})
    assert game.act("move", cell=cut.value, **cut.also).hit("А", foe) == 1


@pytest.mark.parametrize(
    ("cell", "facing", "places"),
    [
        ("E4", "s", FRONT),
        ("E6", "n", BACK),
        ("F4", "s", RIGHT),
        ("F5", "w", RIGHT),
        ("D6", "n", LEFT),
        ("D4", "e", LEFT),
        ("F6", "n", RIGHT),
        ("F1", "s", FRONT),
    ],
)
def test_hit_locations_follow_from_where_the_attacker_stands(cell, facing, places):
    game = Arena()
    game.add(ARCHER.but(facing=facing), cell)
    foe = game.add(DUMMY.but(facing="n"), "E5")
    assert set(game.begin().lucky("А+Ф+М").choices("attack", target=foe, combination=key("А+Ф+М"))) == places


def test_the_face_needs_four_the_nape_two_and_the_back_takes_three_more():
    game, _, foe = duel()
    assert game.no_combo("А+Ф", place="face") == "trepet-place-too-weak"
    assert game.no_combo("А+Ф", place="back") == "trepet-place-unreachable"
    assert game.hit("А+М+З+Ф", foe, "face") == 4
    game.set(foe, "facing", "n")
    assert game.no_combo("А", place="nape") == "trepet-place-too-weak"
    assert (game.hit("А+З", foe, "nape"), game.hit("А+Ф", foe, "nape"), game.hit("А+Ф", foe, "back")) == (
        2,
        3,
        6,
    )


def test_a_target_must_be_in_reach_and_in_front():
    game, _, foe = duel(at="F5")
    assert game.no_combo("А", target=foe) == "trepet-not-in-front"
    assert game.act("place", creature=foe, cell="E3").no_combo("А", target=foe) == "trepet-out-of-reach"


def test_a_weapons_reach_extends_a_combination_but_never_cuts_it():
    game, _, foe = duel(WALKER.but(items=(item("spear"),)), at="E3")
    assert game.hit("А+Ф", foe) == 3
    assert game.no_combo("Ф", target=foe) == "trepet-out-of-reach"
    assert game.act("place", creature=foe, cell="E1").hit("Маг+А", foe) == 3


def test_with_nobody_in_reach_the_hostile_part_is_skipped():
    game, me, foe = duel(at="E1")
    assert game.lucky("З+А").choices("combo")["Защита+Атака"] == "без цели: Защита 2"
    assert game.lucky("А+З+Ф+М+С").choices("combo")["Атака+Защита+Физ+Мент+Соц"] == "без цели: Ускорение 5"
    assert (game.combo("З+А")[me].defence, game[foe].wounds) == (2, {})


def test_full_cover_blocks_unless_the_line_only_touches_its_corner():
    game, _, foe = duel(ARCHER, at="E2", rows=field(E4="#"))
    assert game.no_combo("А", target=foe) == "trepet-behind-cover"
    assert game.act("place", creature=foe, cell="G3").hit("А", foe, "right_arm") == 1


@pytest.mark.parametrize(
    ("boulder", "places"), [("E3", {"Торс"}), ("E4", FRONT - {"Лицо"}), ("D2", FRONT - {"Лицо"})]
)
def test_partial_cover_next_to_the_target_hides_its_legs(boulder, places):
    game, _, foe = duel(ARCHER, at="E2", rows=field(**{boulder: "o"}))
    options = game.lucky("А").step("attack", target=foe, combination="attack")
    assert ({read(o.label) for o in options.open_options} if options else {"Торс"}) == places
    if len(places) == 1:
        assert game.no_combo("А", place="left_leg") == "trepet-place-covered"


def test_other_bodies_have_other_locations():
    game, _, wolf = duel(foe=Arena().ruleset.bestiary["wolf"].but(facing="s"))
    assert set(game.lucky("А+Ф+М").choices("attack", target=wolf, combination=key("А+Ф+М"))) == {
        "Морда",
        "Торс",
        "Передние лапы",
    }
    assert game.hit("А+Ф", wolf, "forelegs") == 3
    assert game.mp(wolf) == 7 - 2 - 1


def test_leaving_the_personal_zone_draws_one_combination():
    game, me, _ = duel(foe=WATCHFUL)
    game.act("move", cell="F5")
    assert [o.risky for o in game.step("move").options if o.value == "G5" and not o.featured] == [True]
    game.act("move", cell="G5", dice=REACTION)
    assert game.where(me) == "G5"
    assert sum(game[me].wounds.values()) == 3
    assert set(game[me].wounds) <= {"left_arm", "left_leg"}


def test_an_enemy_reacts_to_each_exit_and_never_to_its_back():
    game, me, foe = duel(foe=WATCHFUL)
    for _ in range(2):
        game.act("move", cell="E6", dice=[6] * 5).act("move", cell="E5")
    assert "личную зону" in game.until(me).act("move", cell="E6", dice=[6] * 5).said()
    game.until(me).set(foe, "facing", "n").act("move", cell="E5")
    assert game.act("move", cell="E6").where(me) == "E6"


def test_the_order_never_lets_the_enemy_go():
    game, me, foe = duel(foe=WATCHFUL)
    assert game.act("zone", actor=foe, order="never").act("move", cell="E7").where(me) == "E7"


@pytest.mark.parametrize(("order", "mana"), [("best", 8), ("thrifty", 10)])
def test_the_thrifty_order_strikes_without_mana(order, mana):
    game, me, foe = duel(WALKER)
    game.act("zone", by=player(me), order=order).until(foe).act("move", cell="E3", dice=[1, 6, 6, 6, 6, 1])
    assert (game[me].mana, bool(game[foe].wounds)) == (mana, True)


def asked(faces=REACTION):
    """A bandit is leaving the zone of a hero who wants to be asked."""
    game, me, foe = duel(foe=BANDIT)
    game.act("zone", by=player(me), order="ask").until(foe)
    return game.act("move", cell="E1", facing="e", dice=faces), me, foe


def test_the_order_ask_holds_the_move_until_the_combination_and_place_are_chosen():
    game, me, foe = asked()
    assert game.where(foe) == "E4"
    assert game.refused("end") == "question-first"
    (question,) = game.sight().scene.questions
    assert [answer.value for answer in question.answers] == [
        key("А+Ф"),
        "attack",
        "physical",
        key("Ф+А"),
        "pass",
    ]
    game.answer(key("А+Ф"), by=player(me)).answer("right_leg", by=player(me))
    assert game[foe].wounds == {"right_leg": 3}
    # Ушиб and the blow leave 3 of its 5 МП: enough for the steps and not for the turn.
    assert (game.where(foe), game[foe].facing) == ("E1", "s")


def test_a_declined_reaction_lets_the_move_finish():
    game, _, foe = asked()
    assert (game.answer("pass").where(foe), game[foe].facing, game[foe].wounds) == ("E1", "e", {})


def test_a_reaction_that_pushes_ends_the_move():
    game, _, foe = asked()
    assert (game.answer("physical").where(foe), game.mp(foe)) == ("E3", 5)


def test_nobody_is_asked_about_a_roll_that_makes_nothing():
    game, _, foe = asked([6, 1, 6, 6, 6])
    assert (game.where(foe), game.sight().scene.questions) == ("E1", ())


@pytest.mark.parametrize("meddling", ["moved", "fainted", "walled"])
def test_the_gm_may_change_anything_while_a_reaction_waits(meddling):
    game, me, foe = asked()
    game.act("npc", name="thug", dice=[1, 1, 1])
    if meddling == "moved":
        game.act("place", creature=foe, cell="A9")
    elif meddling == "fainted":
        game.change(me, life="unconscious")
        game.add(WALKER, "A1")
        game.act("enlist", creature=game.sight().creatures[-1].id, dice=[1] * 6)
    else:
        game.act("paint", terrain="#", cell="E2")
    game.answer("attack")
    if meddling == "walled":
        game.answer("torso")
    assert game.where(foe) == {"moved": "A9", "fainted": "E1", "walled": "E3"}[meddling]
    assert game[foe].wounds == ({"torso": 1} if meddling == "walled" else {})


def test_a_killing_reaction_stops_the_mover():
    game, me, foe = duel(foe=BANDIT)
    game.until(foe).act("move", cell="E1", dice=[1, 6, 1, 1, 6])
    assert (game[foe].life, game.where(foe), game.sight().in_fight, game[me].wounds) == (
        "dead",
        "E4",
        False,
        {},
    )


def test_a_move_into_something_hidden_is_accepted_and_stops_there():
    game = Arena()
    me, lurker = game.add(ALCHEMIST, "E5"), game.add(WATCHFUL.but(hidden=True), "E2")
    game.add(DUMMY, "T20")
    game.begin().act("move", by=player(me), cell="E1")
    assert (game.where(me), game[lurker].hidden) == ("E3", True)
    assert "Разбойник" not in game.said(gm=False)
    assert game.no_combo("А", by=player(me), target=lurker) == "trepet-out-of-reach"
    assert game.no_combo("А+З", by=player(me), target=lurker) == "not-an-option"
    assert not game.until(lurker).combo("А", target=me)[lurker].hidden


@pytest.mark.parametrize(("combination", "hidden"), [("С+М", True), ("С", False), ("З+Ф+С+М", False)])
def test_a_hidden_creature_stays_unseen_until_a_combination_touches_someone_else(combination, hidden):
    game = Arena()
    lurker, _ = game.add(BANDIT.but(hidden=True), "E4"), game.add(ALCHEMIST, "E5")
    assert game.begin().combo(combination)[lurker].hidden == hidden
    assert (game.said(gm=False) == "") == hidden


def test_with_several_enemies_out_of_reach_the_refusal_names_each():
    game = Arena()
    for creature, cell in ((ALCHEMIST, "E5"), (DUMMY, "F5"), (BANDIT, "E2")):
        game.add(creature, cell)
    refusal = next(o.refusal for o in game.begin().lucky("А+З").step("combo").options if o.value == "attack")
    assert "Чучело не перед вами" in read(refusal)
    assert "Разбойник слишком далеко: расстояние 3, а дальность 1." in read(refusal)
