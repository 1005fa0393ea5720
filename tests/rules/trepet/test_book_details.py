"""Where two rules of a fight meet: pain, blindness, thirst, theft, retreat and formations."""

import pytest

from rules.engine import decision
from rules.engine.scene.clock import DAY
from rules.features.requests.gm_requests import GmRequest
from rules.trepet.character.personal_state import Ailment
from rules.trepet.crafts import work
from rules.trepet.state import Formation, Status
from tests.rules.harness import GM, Game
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
            game.world = decision.decide(RULES, game.world, GM, action, game.dice).world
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
