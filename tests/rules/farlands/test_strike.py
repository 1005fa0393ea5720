"""Strike in «Дальние края»: what its card shows, and what one tap then plays."""

import random

from content.wording import Reader
from rules.engine.state.grid import Cell
from tests.rules.farlands.duel import ARCHER, BANDIT, HERO, RULES, Duel, gear, ranked

STURDY = ranked(BANDIT, vitality=20).but(health=90)
QUICK = ranked(HERO, agility=4).but(items=())
PLAYER_READS = Reader("ru", knows_secrets=False)


def card(game, target=None):
    return game.step("strike", by=game.player, target=target or game.bandit)


def strike(game, *dice, **fields):
    game.dice.random = random.Random(1)
    game.act("strike", by=game.player, dice=dice, **{"target": game.bandit, **fields})
    return [event.phrase.code.removeprefix("farlands-") for event in game.events]


def test_the_card_shows_the_path_and_the_odds_and_one_action_walks_and_attacks():
    game = Duel(at=("C5", "F5"), defence_known="always")
    (way,) = card(game).options
    assert (PLAYER_READS(way.label), way.path) == ("🗡 Подойти и ударить", ("C5", "D5", "E5"))
    assert "попасть 90%, в полную силу 70%" in PLAYER_READS(card(game).prompt)
    strike(game, 3)
    assert (game[game.hero].cell.label, game[game.hero].turn.attacks, game.up) == ("E5", 2, game.hero)
    assert "strike" not in game.offered(game.player)


def test_odds_that_the_party_does_not_know_stay_unknown():
    shown = PLAYER_READS(card(Duel()).prompt)
    assert "шансы неизвестны" in shown
    assert "%" not in shown


def test_it_repeats_while_attacks_remain():
    game = Duel(QUICK, STURDY)
    assert "ударов: " in PLAYER_READS(card(game).prompt)
    strike(game)
    assert game[game.hero].turn.attacks > 1
    assert game.refused("attack", target=game.bandit) == "farlands-attacks-spent"


def test_it_stops_once_the_target_has_fallen():
    game = Duel(QUICK, others=[(BANDIT, "C4")])
    game.change(game.bandit, health=1)
    strike(game, 19)
    assert game[game.bandit].health <= 0
    assert game[game.hero].turn.attacks == 1
    assert [option.value for option in game.step("strike").options] == game.others


def test_an_enemy_beyond_reach_offers_the_approach_which_is_never_taken_unasked():
    game = Duel(at=("A1", "Z9"))
    assert [option.value for option in card(game).options] == ["approach"]
    end = card(game).options[0].path[-1]
    assert game.refused("strike", target=game.bandit) == "choice-missing"
    strike(game, way="approach")
    assert game[game.hero].cell.label == end != "A1"


def test_an_enemy_beyond_a_walk_is_charged():
    game = Duel(at=("C5", "L5"))
    assert card(game).options[0].path[-1] == "K5"
    strike(game, 3)
    assert game[game.hero].cell.label == "K5"


def test_an_archer_shoots_from_the_spot_or_hears_why_not():
    game = Duel(ARCHER, at=("C5", "H5"))
    assert (card(game).options[0].path, card(game).options[0].risky) == ((), False)
    game = Duel(ARCHER, at=("C5", "H5"), others=[(BANDIT, "C4")])
    assert game.refused("strike", target=game.bandit) == "farlands-enemy-too-close"


def test_a_way_that_gives_a_free_strike_says_so():
    game = Duel(at=("C5", "F5"), others=[(BANDIT, "B5"), (BANDIT, "B4"), (BANDIT, "B6")])
    assert card(game).options[0].risky
    assert "подставитесь под удар" in PLAYER_READS(card(game).prompt)


def test_one_who_lies_gets_up_first():
    game = Duel()
    game.afflict(game.hero, "prone")
    assert strike(game, 3)[0] == "stood-up"


def test_a_hidden_creature_in_the_way_is_not_on_the_card_and_ends_the_course():
    game = Duel(at=("C5", "G5"), others=[(BANDIT, "A1")])
    path = card(game).options[0].path
    game.change(game.others[0], hidden=True, cell=Cell.parse(path[-1]))
    assert card(game).options[0].path == path
    assert "way-barred" in strike(game)
    assert not game[game.hero].turn.attacks


def test_nobody_strikes_in_anothers_turn():
    game = Duel().act("end")
    assert game.refused("strike", by=game.player, target=game.hero) == "not-your-turn"


def mage(*cards, **changes):
    known = tuple(RULES.book.cards[key] for key in cards)
    caster = ranked(HERO, intellect=3, build=1, agility=1).but(
        skills={"magic": 2}, mana=6, items=(gear("knife"),), cards=known
    )
    return caster.but(**changes)


def ways(game):
    return [option.value for option in card(game).options]


def test_a_casters_best_way_is_the_spell_whose_mana_is_never_spent_unasked():
    game = Duel(mage("dread", "frost_ray", "fire_arrow"), STURDY, at=("C5", "F5"))
    spell, knife = card(game).options
    assert (PLAYER_READS(spell.label), PLAYER_READS(spell.hint)) == (
        "✨ Огненная стрела",
        "Тратит ману: 2 из 6",
    )
    assert "Огненная стрела, урон 4d6" in PLAYER_READS(card(game).prompt)
    assert "%" not in PLAYER_READS(card(game).prompt)
    assert (knife.value, knife.path, knife.risky) == ("blows", (), True)
    assert "под удар" in PLAYER_READS(knife.hint)
    assert "под удар" not in PLAYER_READS(card(game).prompt)
    assert game.refused("strike", target=game.bandit) == "choice-missing"
    strike(game, 15, way="spell")
    assert (game[game.hero].mana, game[game.hero].cell.label) == (4, "C5")
    assert game[game.bandit].health < 90
    assert "strike" not in game.offered(game.player)


def test_no_spell_is_offered_without_the_mana_or_to_one_whose_weapon_is_better():
    assert ways(Duel(mage("fire_arrow", mana=1))) == ["blows"]
    assert ways(Duel(ranked(mage("fire_arrow", items=(gear("sword"),)), build=3))) == ["blows"]


def test_a_caster_walks_into_range():
    game = Duel(mage("frost_ray"), STURDY, at=("A5", "N5"))
    assert ways(game)[0] == "spell"
    strike(game, 15, way="spell")
    assert (game[game.hero].mana, game[game.hero].cell.distance(Cell.parse("N5"))) == (4, 10)


def test_a_blast_is_not_offered_where_it_would_catch_an_ally():
    caster = mage("fireball", "fire_arrow")
    apart, beside = (Duel(caster, at=("C5", "H5"), others=[(HERO, cell)]) for cell in ("C6", "H6"))
    assert PLAYER_READS(card(apart).options[0].label) == "✨ Огненный шар"
    assert "в конце хода" in PLAYER_READS(card(apart).prompt)
    assert PLAYER_READS(card(beside).options[0].label) == "✨ Огненная стрела"
