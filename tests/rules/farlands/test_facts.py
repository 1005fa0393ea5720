"""Strengths and weaknesses in attacks, spells and statuses."""

import pytest

from rules.farlands.character import harm
from rules.farlands.state import Status
from rules.features.bestiary import knowledge
from tests.rules.farlands.duel import BANDIT, HERO, RULES, Duel, gear, off_hand

#: With no armour and much health, it takes just what the dice show.
TARGET = BANDIT.but(items=(), extra_health=100, health=116)


def duel(*facts, hero=HERO, **options):
    return Duel(hero, TARGET.but(facts=facts), **options)


def lost(game):
    return TARGET.health - game[game.bandit].health


def known(game):
    return knowledge.species_of(game.sight(), game[game.bandit]).facts


@pytest.mark.parametrize(
    ("fact", "items", "damage"),
    [
        ("silver_bane", (gear("rune_sword"),), 12),
        ("silver_bane", (gear("sword"),), 6),
        ("thick_fat", (gear("knife"),), 3),
        ("thick_fat", (gear("sword"),), 6),
        ("flammable", (gear("sword"), off_hand("torch")), 9),
    ],
)
def test_a_fact_changes_a_hit_of_6_and_is_learned_only_if_it_does(fact, items, damage):
    game = duel(fact, hero=HERO.but(items=items)).attack(14, 2, 2, 2)
    assert (lost(game), known(game)) == (damage, (fact,) if damage != 6 else ())


def test_a_miss_teaches_nothing_of_a_weakness():
    assert known(duel("silver_bane", hero=HERO.but(items=(gear("rune_sword"),))).attack(2)) == ()


def test_a_blow_to_the_head_leaves_the_status():
    game = duel("small_brain").attack(15, 1, 1, 1, 19, aim="head")
    assert (game.has(game.bandit, "dazed"), known(game)) == (True, ("small_brain",))


@pytest.mark.parametrize(
    ("card", "fact", "damage"), [("frost_ray", "grave_cold", 0), ("fire_arrow", "flammable", 5)]
)
def test_a_spell_has_its_element(card, fact, damage):
    parameters = {**HERO.parameters, "intellect": 0}
    caster = HERO.but(items=(), cards=(RULES.book.cards[card],), skills={"magic": 1}, parameters=parameters)
    game = duel(fact, hero=caster, at=("C5", "H5"))
    game.act("cast", card=card, target=game.bandit, dice=[15, 2])
    assert (lost(game), known(game)) == (damage, (fact,))


def test_burning_counts_as_fire():
    game = duel("flammable")
    game.change(game.bandit, statuses=(Status(key="burning"),))
    game.dice.script.append(2)
    game.arrange(lambda play: harm.drain(play, game[game.bandit]))
    assert lost(game) == 5


def test_a_status_does_not_take_on_one_who_is_immune():
    game = duel("bloodless")
    game.afflict(game.bandit, "bleeding")
    assert (game.has(game.bandit, "bleeding"), known(game)) == (False, ("bloodless",))


def test_a_night_hunter_attacks_better_in_the_dark():
    game = duel("night_hunter")
    game.change(game.bandit, night_vision=True)
    by_day = game.of(game.bandit).attack(game.of(game.bandit).level).total
    game.arrange(lambda play: play.put_map(play.map.but(light="dim")))
    assert game.of(game.bandit).attack(game.of(game.bandit).level).total == by_day + 2


def test_a_preview_names_what_a_known_fact_will_do():
    game = duel("silver_bane", hero=HERO.but(items=(gear("rune_sword"),)))
    assert "двойной урон" not in game.hints("attack", game.player)[game.bandit]
    game.act("reveal_fact", creature=game.bandit, fact="silver_bane")
    assert "двойной урон" in game.hints("attack", game.player)[game.bandit]


def test_examining_takes_the_extra_action_and_a_check():
    game = duel("own_venom", "flammable")
    game.act("examine", by=game.player, target=game.bandit, dice=[15])
    assert (known(game), game[game.hero].turn.extra) == (("own_venom",), True)


def test_a_silver_arrow_counts_even_if_it_is_the_last():
    bow = (gear("bow"), gear("arrows", "ready", count=1, elements=("silver",)))
    game = duel("silver_bane", hero=HERO.but(items=bow, proficiencies={"bows": 3}), at=("C5", "H5"))
    assert lost(game.attack(14, 2, 2, 2)) == 12
