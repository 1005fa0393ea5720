"""Strengths and weaknesses: what they do to a blow, how they are learned, and that unknown ones stay so."""

import pytest

from rules.engine.display import router
from rules.engine.language.phrases import Text
from rules.features.bestiary import knowledge
from tests.rules.harness import GM
from tests.rules.trepet.arena import (
    ALCHEMIST,
    DUMMY,
    RULES,
    WALKER,
    Arena,
    duel,
    item,
    key,
    player,
    read_as_player,
)
from tests.rules.trepet.road import Road

SWORD, AXE = item("sword"), item("axe")


def fight(*facts, items=(), hero=ALCHEMIST, **changes):
    return duel(hero.but(items=items), DUMMY.but(facts=facts, **changes))


def known(game, foe):
    return knowledge.species_of(game.sight(), game[foe]).facts


def dark(game):
    game.arrange(lambda play: play.put_map(play.map.but(light="dark")))


def page(game, viewer, hero=None):
    shown = router.page(game.sight(viewer), hero and game[hero], "bestiary")
    return {read_as_player(b.title): [read_as_player(row.title) for row in b.parts] for b in shown.blocks}


@pytest.mark.parametrize(
    ("fact", "items", "damage"),
    [
        ("woody", (AXE,), 5),
        ("woody", (SWORD,), 3),
        ("pliant", (), 1),
        ("ash_crust", (SWORD,), 2),
        ("silver_bane", (item("sword", elements=("silver",)),), 6),
        ("silver_bane", (item("bow"), item("arrows", "ready", elements=("silver",))), 6),
        ("silver_bane", (SWORD,), 3),
        ("flammable", (SWORD, item("torch", arm="left_arm")), 5),
        ("flammable", (SWORD, item("torch", "ready")), 3),
        ("bodiless", (SWORD,), 1),
        ("brittle_skull", (), 3),
    ],
)
def test_a_fact_changes_a_blow_of_3_and_is_learned_only_if_it_does(fact, items, damage):
    game, _, foe = fight(fact, items=items)
    assert game.hit("А+Ф", foe) == damage
    assert known(game, foe) == ((fact,) if damage != 3 else ())
    assert (RULES.facts[fact].name.ru in game.said(gm=False)) == (damage != 3)


def test_a_spell_gets_past_what_halves_other_blows():
    game, _, foe = fight("bodiless", hero=WALKER)
    assert game.hit("Маг+А", foe) == 3


def test_a_fact_may_need_a_body_part_or_a_status():
    game, _, foe = fight("brittle_skull", "soft_belly", facing="n")
    assert game.hit("А+Ф", foe, "nape") == 6
    game.afflict(foe, "knockdown")
    assert game.hit("А+Ф", foe, "nape") == 12


def test_a_fact_leaves_a_status_and_another_keeps_one_off():
    game, _, foe = fight("fire_shy", "immovable", items=(item("torch"),))
    game.hit("А+Ф", foe)
    assert game.levels(foe) == {"weakening": 2}
    game.act("status", creature=foe, effect="knockdown")
    assert game.levels(foe) == {"weakening": 2}
    assert known(game, foe) == ("fire_shy", "immovable")


def test_a_modifier_holds_only_in_its_light_and_shows_when_the_creature_strikes():
    game, hero, foe = fight("night_hunter", hero=WALKER)
    assert game.until(foe).hit("А+Ф", hero, "left_leg") == 3
    assert known(game, foe) == ()
    dark(game)
    game.combo("А+Ф", target=hero, place="right_leg")
    assert game[hero].wounds["right_leg"] == 4
    assert known(game, foe) == ("night_hunter",)


def test_a_preview_counts_a_fact_only_once_it_is_known():
    def previews(game, hero, foe, by=None):
        step = game.lucky("А+Ф").step("combo", by or player(hero), combination=key("А+Ф"), target=foe)
        return {option.value: read_as_player(option.hint) for option in step.open_options}

    game, hero, foe = fight("woody", items=(AXE,))
    assert previews(game, hero, foe, GM)["torso"] == "Урон 5 = 3 + 2 Древесные волокна"
    assert previews(game, hero, foe) == previews(*fight(items=(AXE,)))
    game.act("reveal_fact", creature=foe, fact="woody")
    assert previews(game, hero, foe)["torso"] == "Урон 5 = 3 + 2 Древесные волокна"


def test_what_is_learned_holds_for_the_kind_and_outlasts_the_creature():
    game = Arena()
    hero = game.add(ALCHEMIST, "E5")
    first, second = (game.add(RULES.bestiary["deadman"], cell) for cell in ("A1", "A2"))
    game.add(RULES.bestiary["troll"], "A3", hidden=True)
    assert page(game, player(hero), hero) == {"Мертвяк": []}
    assert len(page(game, GM)["Тролль"]) == 3
    game.act("examine", by=player(hero), target=second, dice=[1])
    assert known(game, first) == ("dead_flesh",)
    game.act("remove", creature=first).act("remove", creature=second)
    assert page(game, player(hero), hero) == {"Мертвяк": ["Мёртвая плоть"]}


def test_a_hero_examines_a_kind_once_a_day_and_in_a_fight_only_in_their_turn():
    game, hero, foe = fight("woody")
    game.act("examine", by=player(hero), target=foe, dice=[4])
    assert known(game, foe) == ()
    assert game.refused("examine", by=player(hero), target=foe) == "examined-today"
    game.arrange(lambda play: play.change_scene(clock=play.scene.clock + 24 * 60))
    assert game.until(foe).refused("examine", by=player(hero), target=foe) == "examine-in-own-turn"
    game.until(hero).act("examine", by=player(hero), target=foe, dice=[3])
    assert known(game, foe) == ("woody",)


def test_a_hidden_creature_teaches_nothing():
    game = Arena()
    foe = game.add(DUMMY, "A1", facts=("woody",), hidden=True)
    game.act("hurt", creature=foe, amount=3, damage_type="chopping")
    assert game[foe].wounds == {"torso": 5}
    assert (known(game, foe), game.said(gm=False)) == ((), "")


@pytest.mark.parametrize("is_in_view", [True, False])
def test_identifying_a_monster_with_experience_gives_all_its_facts(is_in_view):
    game = Road(ALCHEMIST.but(experience=2))
    if is_in_view:
        game.add(RULES.bestiary["troll"], "C3")
    game.do("spend", way="identify", text="тролль").decide("yes")
    assert knowledge.bestiary(game.sight()).of(Text.of("Тролль")).facts == RULES.bestiary["troll"].facts
    assert game.hero.experience == 0


def test_a_silver_inlay_makes_a_weapon_silver():
    game = Arena()
    hero = game.add(ALCHEMIST, "E5", items=(SWORD, item("silvering", "ready")))
    game.act("modify", actor=hero, item=game.gear(hero, "silvering").id, onto=game.gear(hero, "sword").id)
    assert game.gear(hero, "sword").elements == ("silver",)


def test_the_gm_hurts_with_an_element():
    game = Arena()
    foe = game.add(DUMMY, "A1", facts=("flammable",))
    assert game.act("hurt", creature=foe, amount=3, damage_type="fire")[foe].wounds == {"torso": 5}
