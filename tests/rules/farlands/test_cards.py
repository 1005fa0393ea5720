"""Abilities, spells and scrolls."""

import pytest

from rules.engine.sight import Viewer
from rules.farlands.state import Round
from tests.rules.farlands.duel import BANDIT, FAR, HERO, LEATHER, RULES, Duel, gear, ranked

CARDS = RULES.book.cards
MAGE = ranked(HERO, intellect=3).but(
    level=3, mana=12, skills={"magic": 2}, items=(), cards=tuple(CARDS.values())
)
TOUGH = BANDIT.but(extra_health=40, health=56)


def cast(game, card, *dice, target=None):
    return game.act("cast", card=card, target=target or game.bandit, dice=dice)


def test_a_spell_attack_has_the_usual_tiers_and_ignores_parry_and_armour():
    game = Duel(MAGE, TOUGH, at=FAR)
    game.change(game.bandit, round=Round())
    assert cast(game, "fire_arrow", 9, 1, 2, 3, 4).last_attack() == (8, 13, "full")
    assert (game[game.bandit].health, game[game.hero].mana) == (46, 10)
    assert "attack" not in game.offered()


def test_a_miss_still_costs_mana():
    game = cast(Duel(MAGE, at=FAR), "fire_arrow", 1)
    assert game[game.hero].mana == 10


@pytest.mark.parametrize(("face", "charmed"), [(13, True), (14, False)])
def test_a_save_is_against_five_and_the_casters_numbers(face, charmed):
    game = cast(Duel(MAGE, at=FAR), "allure", face)
    assert (game.told("checked")[0]["difficulty"], game.has(game.bandit, "charmed")) == (15, charmed)


def test_a_charm_ends_when_the_caster_is_out_of_sight():
    game = cast(Duel(MAGE, at=FAR), "allure", 1)
    assert not game.act("paint", terrain="#", cell="E5").has(game.bandit, "charmed")


def test_a_full_spell_lands_as_the_turn_ends_on_all_within_its_radius():
    game = cast(Duel(MAGE, TOUGH, at=FAR, others=[(TOUGH, "I6"), (TOUGH, "J5")]), "fireball")
    assert game[game.bandit].health == 56
    game.act("end", dice=[1, 2, 3, 4, 5, 11, 12])
    assert [game[name].health for name in (game.bandit, *game.others)] == [41, 49, 56]


def test_a_full_spell_is_lost_if_the_caster_is_silenced_first():
    game = cast(Duel(MAGE, at=FAR), "fireball")
    assert game.afflict(game.hero, "silenced").act("end").told("card-fizzled")


@pytest.mark.parametrize("status", ["grappled", "immobilised", "silenced", "nauseated"])
def test_some_statuses_forbid_casting(status):
    game = Duel(MAGE, at=FAR)
    game.afflict(game.hero, status)
    assert game.refused("cast", card="mending", target=game.hero) == "farlands-status-forbids"


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"items": (LEATHER,)}, "armour-forbids-magic"),
        ({"skills": {"magic": 1}}, "magic-too-low"),
        ({"mana": 3}, "too-little-mana"),
        ({"cards": ()}, "card-unknown"),
    ],
)
def test_the_limits_on_casting(changes, refusal):
    game = Duel(MAGE.but(**changes), at=FAR)
    assert game.refused("cast", card="allure", target=game.bandit) == f"farlands-{refusal}"


def test_the_paralysed_can_cast_spells_and_do_nothing_else():
    game = Duel(MAGE, TOUGH, at=FAR)
    assert game.afflict(game.hero, "paralysed").up == game.hero
    assert {kind for kind in game.offered() if RULES.actions[kind].menu in ("main", "more")} == {
        "cast",
        "strike",
        "improvise",
        "end",
    }
    assert game.refused("cast", card="dash") == "farlands-status-forbids"
    assert cast(game, "fire_arrow", 9, 1, 2, 3, 4)[game.bandit].health == 46


def test_the_group_does_not_read_what_an_enemys_cards_cost():
    game = Duel(bandit=RULES.bestiary["warlock"]).act("end")
    assert set(game.hints("cast", by=Viewer(gm=True, in_public=True)).values()) == {""}
    assert game.hints("cast")["dread"] == "Основное · 2 ОМ"


def test_a_spell_has_a_range():
    game = Duel(MAGE, at=("A1", "Q1"))
    assert game.refused("cast", card="dread", target=game.bandit) == "farlands-out-of-range"


def test_magic_wakes_the_fallen_and_stops_internal_bleeding():
    game = Duel(MAGE, at=FAR, others=[(HERO.but(health=0), "C4")])
    ally = game.others[0]
    cast(game.afflict(ally, "internal_bleeding"), "mending", 2, 2, 2, 2, target=ally)
    assert (game[ally].health, game.has(ally, "internal_bleeding")) == (8, False)


def test_the_light_spell_shines_like_a_torch():
    game = Duel(MAGE).act("light", light="dark")
    assert not cast(game, "light", target=game.hero).has(game.bandit, "darkness")


def test_a_scroll_costs_no_mana_and_opens_the_reader_to_a_blow():
    game = Duel(HERO.but(health=10, items=(gear("mending_scroll", "ready"),)))
    game.act("read", item=game[game.hero].items[0].id, dice=[1, 2, 3])
    assert game.last_attack()[1] == 7
    assert (game[game.hero].health, game[game.hero].mana, game[game.hero].items) == (15, 6, ())


def test_an_ability_costs_its_action_and_mana_and_lasts_its_round():
    game = Duel()
    game.act("card", creature=game.hero, card="mighty_blow").act("cast", card="mighty_blow").attack(
        10, 1, 1, 1
    )
    assert (game[game.bandit].health, game[game.hero].mana) == (12, 4)
    assert not game.act("end").act("end")[game.hero].statuses
    assert "cast" not in game.act("card", creature=game.hero, card="mighty_blow", give=False).offered()


def test_only_an_instant_card_works_out_of_turn():
    game = Duel(HERO.but(cards=(CARDS["brace"], CARDS["dash"]))).act("end")
    assert game.refused("invoke", by=game.player, card="dash") == "farlands-card-needs-turn"
    assert game.act("invoke", by=game.player, card="brace").attack(1).last_attack()[1] == 17


def test_a_passive_card_always_counts():
    game = Duel(HERO.but(cards=(CARDS["vigilance"],)))
    assert game.of(game.hero).initiative.total == 7


def test_the_gm_makes_up_an_ability_and_a_spell():
    game = Duel(MAGE.but(cards=()), at=FAR)
    game.act(
        "new_card",
        creature=game.hero,
        name="Шкура",
        kind="ability",
        action="on_move",
        changes="absorption",
        amount=2,
    )
    game.act(
        "new_card", creature=game.hero, name="Сглаз", kind="curse", save="will", changes="defence", amount=-4
    )
    hide, curse = (card.key for card in game[game.hero].cards)
    cast(game.act("cast", card=hide), curse, 1)
    assert (game.of(game.hero).absorption.total, game.of(game.bandit).defence().total) == (2, 9)
    assert game[game.hero].mana == 8
    game.show_everything()
