"""Where two rules of a fight meet: pain, blindness, thirst, theft, retreat and formations."""

from functools import partial

import pytest

from rules.engine.scene.clock import DAY
from rules.features.requests.gm_requests import GmRequest
from rules.trepet.character import statuses
from rules.trepet.character.personal_state import Ailment
from rules.trepet.crafts import work
from rules.trepet.gear import containers
from rules.trepet.gear.items import Dose
from rules.trepet.state import Formation, Status
from tests.rules.harness import GM, Game, decide
from tests.rules.trepet.arena import ALCHEMIST, DUMMY, RULES, WALKER, Arena, duel, item, pair
from tests.rules.trepet.test_random_play import sensible

LIMBS = ("right_arm", "left_arm", "right_leg", "left_leg")


def alone(creature):
    game = Arena()
    return game, game.add(creature, "A1")


@pytest.mark.parametrize("lost", [1, 6, 8])
def test_a_walkers_pain_equals_the_wound(lost):
    game, me = alone(WALKER.but(wounds={"torso": lost}))
    assert game.pain(me) == lost


@pytest.mark.parametrize(
    "hero",
    [
        ALCHEMIST.but(wounds={"head": 4, "torso": 5, **dict.fromkeys(LIMBS, 5)}),
        WALKER.but(wounds={"head": 6, "torso": 8, **dict(zip(LIMBS, (7, 7, 9, 8), strict=True))}),
    ],
)
def test_many_wounds_make_one_faint_but_do_not_kill_by_pain(hero):
    game, me = alone(hero)
    game.act("option", option="mercy", value=False).set(me, "left_leg", "-1", dice=[4])
    assert (game.pain(me), game[me].life) == (9, "unconscious")


def test_a_stump_hurts_less_each_day_and_keeps_its_penalty():
    game, me = alone(ALCHEMIST)
    pains = [game.set(me, "left_arm", "-6").pain(me)]
    for _ in range(3):
        game.arrange(lambda play: play.change_scene(clock=play.scene.clock + 2 * DAY))
        pains.append(game.pain(me))
    assert (pains, game.health(me, "left_arm")) == ([6, 4, 2, 0], 0)


def test_most_heroes_who_fall_under_the_defaults_can_be_saved():
    fallen = []
    for seed in range(8):
        game = Game(RULES, ["." * 6] * 6, seed=seed)
        heroes = [
            game.add(hero, cell) for hero, cell in zip(RULES.heroes.values(), ("C4", "D4"), strict=True)
        ]
        for name, cell in (("chief", "C3"), ("troll", "D3"), ("archer", "C1")):
            game.add(RULES.bestiary[name], cell, facing="s")
        game.act("fight")
        while game.sight().in_fight and game.sight().fight.round < 8:
            action = RULES.actions["auto"]()
            if game.sight().current.hero:
                chosen = sensible(game.sight())
                action = chosen.action_type.model_validate(chosen.action)
            game.world = decide(RULES, game.world, GM, action, game.dice).world
        fallen += [game[hero].life for hero in heroes if not game[hero].awake]
    assert len(fallen) >= 8
    assert fallen.count("unconscious") > 0.75 * len(fallen)


def test_the_blind_strike_only_a_neighbour_and_never_the_face():
    blind = ALCHEMIST.but(items=(item("spear"),), states={"will": 4, "sight": 10})
    game, _, foe = duel(blind, at="E3")
    assert game.lucky("А+Ф+М").refused("attack", target=foe) == "trepet-blind"
    game.act("move", cell="E4")
    assert game.no_combo("А+Ф+М", target=foe, place="face") == "trepet-place-unseen"
    assert game.hit("А+Ф+М", foe) == 6


def test_a_second_theft_does_not_put_off_the_first():
    game, me, foe = duel(WALKER)
    pools = []
    for is_robbed in (True, True, False, False):
        if is_robbed:
            game.combo("Маг+Ф+М", target=foe, steal={"1": "attack", "2": "physical"})
        pools.append(len(game.until(foe)[foe].bout.pool))
        game.until(me)
    assert pools == [5, 3, 3, 5]


def test_a_spell_without_a_weapon_is_blunt():
    game, _, foe = duel(WALKER, DUMMY.but(items=(item("greaves", "worn"),)))
    assert [game.hit(combination, foe, "left_leg") for combination in ("Маг+А", "А+Ф")] == [1, 1]


def test_cleansing_eases_a_limp_and_poison():
    game, me, _ = duel()
    ailing = (Ailment(kind="poison", part="torso", loss=3), Ailment(kind="bleeding", part="head", loss=2))
    game.change(me, statuses=(Status(key="limp", part="left_leg", turns=1),), ailments=ailing)
    game.combo("М+А+З")
    assert (game.levels(me), [(a.kind, a.loss) for a in game[me].ailments]) == ({}, [("poison", 1)])


@pytest.mark.parametrize(("thirst", "healed", "damage"), [(2, 3, 5), (8, 0, 3)])
def test_dehydration_stops_healing_and_formations(thirst, healed, damage):
    parched = WALKER.but(states={"will": 4, "thirst": thirst}, wounds={"left_leg": 3}, feels_pain=False)
    game, me, _, foe = pair(first="E6", second="E5", foe="F5", heroes=(parched, ALCHEMIST))
    game.arrange(lambda play: play.change_fight(formations=(Formation(key="wall", level=2, side="party"),)))
    assert game.combo("Маг+С+М+Ф").health(me, "left_leg") == 7 + healed
    assert game.hit("А+Ф", foe, "right_arm") == damage


def test_any_creature_can_have_a_state():
    game, me, foe = duel()
    game.set(foe, "hunger", 6).until(foe)
    assert (game.hit("А+З", me), game.mp(foe)) == (1, 5)
    game.set(foe, "stress", "+6")
    assert not [record for record in game.world.records.values() if getattr(record, "creature", "") == foe]


def test_a_retreat_leads_away_from_the_enemy():
    game, me, _ = duel(at="E7")
    assert game.combo("М+А+С+З", retreat=1).where(me) == "E4"


def test_a_blow_that_just_fails_to_get_through_calls_for_a_will_check():
    game, _, foe = duel(ALCHEMIST.but(states={"will": 1}))
    game.protect(foe, 3)
    game.combo("А+Ф", target=foe, place="torso", dice=[4])
    assert "a blocked blow" in game.said("en")


def test_a_failed_stage_of_a_craft_calls_for_a_will_check():
    bench = (item("herbs", "packed", count=2), item("water", "packed"), item("mortar", "packed"))
    game, me = alone(ALCHEMIST.but(states={"will": 1}, items=(*bench, item("alembic", "packed"))))
    game.act("craft", actor=me, recipe="healing_draught")
    game.dice.script.append(4)
    game.arrange(lambda play: work.stop(play, game[me], game[me].work))
    assert [record.creature for record in game.world.records.values() if isinstance(record, GmRequest)] == [
        me
    ]


def test_a_mule_stays_where_the_fight_began():
    game, me, _ = duel(ALCHEMIST.but(items=(item("mule", "packed"), item("bandage", "packed"))), at="A1")
    mule, bandage = game[me].items
    game.change(me, items=(mule, bandage.but(inside=mule.id)))
    game.act("move", cell="E7").until(me)
    assert game.refused("unpack", container=mule.id) == "trepet-depot-left-behind"
    game.act("move", cell="E6").until(me).idly("unpack", container=mule.id).until(me).act("move", cell="E7")
    assert game.refused("equip", actor=me, item=bandage.id, to="ready") == "trepet-depot-left-behind"
    assert (
        game.act("move", cell="E6").act("equip", actor=me, item=bandage.id, to="ready")[me].items[1].place
        == "ready"
    )


def test_mercy_judges_a_blow_to_several_parts_as_a_whole():
    game, me = alone(ALCHEMIST)
    game.idly("hurt", creature=me, amount=12, part="all")
    assert (game[me].life, game.health(me, "head"), game.health(me, "torso")) == ("unconscious", 1, 1)
    assert game.idly("hurt", creature=me, amount=1)[me].life == "dying"


def test_mercy_holds_when_a_sweep_first_makes_the_hero_faint_from_pain():
    sweeping = DUMMY.but(items=(item("sword", edge=5, tags=(Dose(effect="sweep", level=2),)),))
    game, me, foe = duel(foe=sweeping)
    game.until(foe).lucky("А+Ф")
    places = {"place": "right_leg", "places": {f"{me}+2": "face", f"{me}+3": "torso"}}
    game.idly("combo", combination="attack+physical", target=me, **places)
    assert (game[me].life, game.health(me, "head")) == ("unconscious", 1)


def test_cleansing_eases_a_disease_too():
    game, me, _ = duel(ALCHEMIST.but(ailments=(Ailment(kind="disease", part="torso", loss=3),)))
    assert [ailment.loss for ailment in game.combo("М+А+З")[me].ailments] == [1]


@pytest.mark.parametrize(("stacking", "level"), [(False, 2), (True, 3)])
def test_repeated_effects_add_up_by_an_option(stacking, level):
    game, _, foe = duel(**({"stacking": True} if stacking else {}))
    for each in (1, 2):
        game.arrange(partial(statuses.add, fighter=game[foe], new=Status(key="slow", level=each, turns=2)))
    assert game.levels(foe) == {"slow": level}


def test_aid_reaches_all_the_allies_in_its_range():
    game = Arena()
    giver, *allies = (game.add(ALCHEMIST, cell) for cell in ("E5", "D5", "F5", "K5"))
    game.add(DUMMY, "E1")
    game.begin().combo("З+М", ally="allies")
    assert [game[name].defence for name in (giver, *allies)] == [0, 2, 2, 0]


def test_a_wall_as_printed_adds_to_the_damage_taken():
    game, behind, _, foe = pair("E6", "E5", "F6", wall_as_printed=True)
    game.arrange(lambda play: play.change_fight(formations=(Formation(key="wall", level=2, side="party"),)))
    game.change(foe, facing="w")
    assert game.until(foe).hit("А", behind, "right_leg") == 1 + 2


def test_with_lasting_wounds_each_lost_point_takes_a_half_from_the_maximum():
    game = Arena(lasting_wounds=True)
    me = game.add(ALCHEMIST, "A1")
    assert "Правая нога 4/6" in game.idly("hurt", creature=me, amount=4, part="right_leg").said()
    assert game.act("heal", creature=me, amount=9, part="right_leg").health(me, "right_leg") == 6


def test_a_backpack_has_its_own_volume_and_what_its_type_does_not_suit_takes_another_turn():
    gear = (item("herbalist_pack", "worn"), item("bandage", "packed"), item("knife", "packed"))
    game, me, _ = duel(ALCHEMIST.but(items=gear))

    def at_hand():
        return {each.key for each in containers.at_hand(game.sight(), game[me])} - {"herbalist_pack"}

    assert (containers.backpack_litres(game.sight(), game[me]), at_hand()) == (40, set())
    game.idly("unpack").until(me)
    assert at_hand() == {"bandage"}
    game.idly("unpack").until(me)
    assert at_hand() == {"bandage", "knife"}


def test_a_full_backpack_stays_on():
    game, me = alone(ALCHEMIST.but(items=(item("expedition_pack", "worn"), item("bow", "packed", count=5))))
    pack = game.gear(me, "expedition_pack").id
    assert game.refused("drop", actor=me, item=pack) == "trepet-backpack-not-emptied"


def test_coins_weigh_and_in_a_fight_need_a_coin_case():
    game, me, _ = duel(ALCHEMIST.but(money=2500))
    assert containers.load(game[me]) == 2
    assert game.refused("pay", actor=me, to="away", amount=5) == "trepet-coins-packed"
    game.change(me, items=(item("purse", "worn", id="purse"),))
    assert game.act("pay", actor=me, to="away", amount=5)[me].money == 2495


@pytest.mark.parametrize("weapon", [item("bow", edge=3), item("sword", edge=3, heft=7)])
def test_a_phalanx_thrusts_with_no_bow_and_nothing_too_heavy(weapon):
    game, _, _, foe = pair(foe="E3", heroes=(ALCHEMIST.but(items=(weapon,)), WALKER))
    phalanx = Formation(key="phalanx", level=2, side="party")
    game.arrange(lambda play: play.change_fight(formations=(phalanx,)))
    assert game.until(foe).act("move", cell="E4")[foe].wounds == {"torso": 4}
