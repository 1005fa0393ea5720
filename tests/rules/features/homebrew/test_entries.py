"""A GM's own entries in play."""

import pytest

from content.wording import Reader
from rules.engine.display import router
from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
from rules.features.homebrew.entries import ruleset_of
from tests.rules.cauldron import Cauldron
from tests.rules.farlands.duel import HERO, RULES, Duel
from tests.rules.trepet import arena

IN_THE_GROUP = Viewer(gm=True, in_public=True)


def offered(game, action, by, **draft):
    return [Reader("ru")(option.label) for option in game.step(action, by=by, **draft).options]


def test_a_campaign_without_entries_plays_the_game_itself_and_equal_entries_share_one_ruleset():
    one, other = Duel(fight=False), Duel(fight=False)
    assert one.ruleset is RULES
    for game in (one, other):
        Cauldron(game).new("item", "Коса")
    assert one.ruleset is other.ruleset is not RULES
    assert "Коса" not in [item.name.ru for item in RULES.items.values()]


def test_a_new_weapon_deals_its_dice_and_its_holder_keeps_it_as_it_was():
    game = Duel(HERO.but(items=()), fight=False)
    scythe = (
        Cauldron(game)
        .new("item", "Коса", "new:weapon")
        .set(weapon__faces=12, weapon__dice=2, weapon__pierce=1)
    )
    (held,) = game.act("give", creature=game.hero, item="коса")[game.hero].items
    game.change(game.hero, items=(held.but(place="held"),))
    scythe.set(weapon__faces=2, name="Серп").delete()
    game.begin()
    # Pierce 1 cancels the bandit's Absorption 1, so both dice count: 16 − (11 + 1).
    game.act("set", creature=game.bandit, field="health", value=16).attack(10, 11, 1, 20)
    assert game[game.bandit].health == 4
    assert "Серп" not in offered(game, "give", Viewer(gm=True), creature=game.hero)


def test_a_new_creature_takes_up_its_gear_and_is_a_secret_until_it_appears():
    game = Duel(fight=False)
    lurker = Cauldron(game).new("creature", "Болотник").set(level=2, parameters__build=3)
    for key in ("light_shield", "sword", "axe", "light_armour"):
        lurker.add("items", key)
    assert game.said(gm=False) == ""
    assert "Болотник" not in offered(game, "npc", IN_THE_GROUP)
    assert "Болотник" not in repr(game.sight(game.player).world)
    added = game.act("npc", name="болотник", by=IN_THE_GROUP).sight().creatures[-1]
    # 2 × (5 + 3 + 1) + 2 × (2 − 1) × (2 + 3 + 1)
    assert added.health == 30
    places = [(item.place, item.off_hand) for item in added.items]
    assert places == [("held", True), ("held", False), ("ready", False), ("worn", False)]


def test_a_status_works_on_its_bearer_after_it_is_deleted_and_can_be_restored():
    game = Duel()
    stuck = Cauldron(game).new("status", "Увяз").add("modifiers", "speed", -6).set(hidden=True)
    game.afflict(game.hero, stuck.key)
    assert "Увяз" not in offered(game, "status", IN_THE_GROUP, creature=game.bandit)
    stuck.delete()
    assert game.of(game.hero).speed.total == 16 - 6
    assert "Увяз" not in offered(game, "status", Viewer(gm=True), creature=game.bandit)
    game.show_everything()
    game.act("brew_restore", entry=stuck.id)
    assert "Увяз" in offered(game, "status", Viewer(gm=True), creature=game.bandit)


def test_a_plain_item_does_not_name_a_secret_one_that_is_like_it():
    game = Duel(fight=False)
    Cauldron(game).new("item", "Перстень всевластья").set(hidden=True)
    assert "всевластья" not in game.act("give", creature=game.hero, item="перстень").said(gm=False)


def test_a_new_spell_is_cast_with_a_new_status():
    game = Duel(HERO.but(skills={"magic": 1}, items=()))
    stuck = Cauldron(game).new("status", "Увяз").add("flags", "no_move")
    mire = Cauldron(game).new("spell", "Тина", "new:curse").set(status=stuck.key, mana=0)
    game.act("card", creature=game.hero, card=mire.key)
    game.act("cast", card=mire.key, target=game.bandit, dice=[1])
    assert "no_move" in game.of(game.bandit).flags


def test_an_entry_under_a_built_in_name_replaces_it_until_it_is_deleted():
    game = Duel(fight=False)
    sword = Cauldron(game).new("item", "меч", "sword").set(weight="3,5")
    assert (sword.key, sword.record.name.en, game.ruleset.bestiary["bandit"].items[0].weight) == (
        "sword",
        "Sword",
        3.5,
    )
    assert sword.refused("hidden", True) == "brew-replacement-open"
    sword.delete()
    assert game.ruleset is RULES


def test_new_terrain_is_painted_on_a_map_that_was_there_before_it_and_stays_on_it():
    game = Duel(fight=False)
    bog = Cauldron(game).new("terrain", "Топь").set(look="water", blocks=True)
    game.act("paint", terrain=bog.key, cell="A1")
    bog.delete()
    assert not game.sight().map.is_open((ground := game.sight().map).cell("A1"))
    assert ground.terrain(ground.cell("A1")).name.ru == "Топь"
    assert "Топь" not in offered(game, "paint", Viewer(gm=True))


def test_a_new_combination_is_played_with_a_new_effect_and_another_replaces_the_books():
    game, _, foe = arena.duel()
    chill = Cauldron(game).new("status", "Озноб").add("modifiers", "mp", -1)
    assert game.no_combo("М+А", target=foe) == "trepet-no-such-combination"
    Cauldron(game).new("combination", "мент атака").add("effects", chill.key).set(effects__1__level=2)
    assert (game.hit("М+А", foe), game.levels(foe)) == (1, {chill.key: 2})
    changed = Cauldron(game).new("combination", "A+P", "attack+physical").set(effects__0__level=5)
    assert game.hit("А+Ф", foe) == 5
    changed.delete()
    assert game.hit("А+Ф", foe) == 3
    assert game.refused("brew", kind="combination", name="М+А") == "brew-name-taken"
    assert game.refused("brew", kind="combination", name="А+Ю") == "trepet-brew-order-unreadable"


def test_a_trait_made_up_on_the_spot_joins_the_same_list_as_a_secret():
    game, hero, _ = arena.duel()
    game.act(
        "trait", creature=hero, trait="Хромота", trait_kind="mixed", changes={"1": "mp"}, amounts={"1": -2}
    )
    (entry,) = game.ruleset.own_entries.values()
    assert (entry.name.ru, entry.hidden, game.mp(hero)) == ("Хромота", True, 6 - 2)
    Cauldron(game, entry.id).delete()
    assert game.mp(hero) == 4


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("weight", "много", "brew-not-a-number"),
        ("weight", "-1", "brew-number-outside"),
        ("weapon.faces", "0", "brew-number-outside"),
        ("weapon.pierce", "1,5", "brew-not-whole"),
        ("weapon.faces", "", "brew-needed"),
        ("weapon.proficiency", "whips", "not-an-option"),
        ("armour.penalty", "1", "brew-no-such-field"),
        ("place", "held", "brew-no-such-field"),
        ("name", "Меч", "brew-name-built-in"),
        ("name", "я" * 49, "name-too-long"),
    ],
)
def test_a_bad_value_is_refused(field, value, code):
    assert Cauldron(Duel(fight=False)).new("item", "Коса", "new:weapon").refused(field, value) == code


def test_only_the_gm_writes_entries_and_only_in_private():
    game = Duel(fight=False)
    codes = [game.refused("brew", kind="item", name="Коса", by=by) for by in (game.player, IN_THE_GROUP)]
    assert codes == ["gm-only", "secret-in-public"]


def test_an_entry_that_cannot_be_read_is_left_out_and_the_rest_go_on():
    game = Duel(fight=False)
    good, bad = (Cauldron(game).new("item", name) for name in ("Коса", "Серп"))
    game.arrange(lambda play: play.keep(bad.record.but(data={"from_a_later_version": 1})))
    good.set(weight=1)
    assert [entry.name for entry in ruleset_of(RULES, game.world).own_entries.values()] == [Text.of("Коса")]
    assert router.page(game.sight(), None, f"brew/item/{bad.record.number}").lead.code == "brew-unreadable"
    bad.delete()
    assert not game.ruleset.unreadable_entries
