"""Every built-in entry is loaded and used."""

import random
from functools import partial

import pytest

from backend.table import games
from backend.table.forecast import sources, trials
from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.display import router
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.phrases import LANGUAGES, Refusal
from rules.engine.sight import Viewer
from rules.engine.steps.offers import walk
from rules.farlands.presets import TRADES
from rules.features.adventure import prepared
from rules.features.adventure.demo import add_hero, stage_demo
from rules.features.tactics.wishes import Wish, first_open
from tests.rules.farlands.road import Road, carrying
from tests.rules.features.tactics.test_tactics import HEROES, OPEN, duel, to_the_enemy
from tests.rules.harness import Game, word

TREPET, FARLANDS = games.ruleset("trepet"), games.ruleset("farlands")
each_game = pytest.mark.parametrize("ruleset", [TREPET, FARLANDS], ids=lambda ruleset: ruleset.name)


def do(game, kind, **draft):
    """Through the offer, with the first choice wherever none is given."""
    action = walk(
        game.sight(), game.ruleset.actions[kind], draft, lambda step: next(iter(step.open_options), None)
    )
    return game.act(kind, **action.action)


def test_there_is_enough_to_start_with():
    spells = [card for card in FARLANDS.book.cards.values() if card.is_spell]
    for ruleset, recipes in ((TREPET, TREPET.book.recipes), (FARLANDS, FARLANDS.book.blueprints)):
        assert len(ruleset.items) >= 40
        assert len(ruleset.bestiary) >= 12
        assert len(recipes) >= 10
    assert len(TREPET.book.traits) >= 15
    assert len(spells) >= 12
    assert (len(TREPET.heroes), len(FARLANDS.heroes)) == (2, 4)


@each_game
def test_every_entry_has_a_name_of_its_own_in_each_language(ruleset):
    for entries in (ruleset.items, ruleset.bestiary | ruleset.heroes):
        for language in LANGUAGES:
            names = [entry.name.read(language) for entry in entries.values()]
            assert len(set(names)) == len(names)
        assert all(entry.name.en.isascii() and not entry.name.ru.isascii() for entry in entries.values())


@pytest.mark.parametrize(("name", "key"), [(r.name, key) for r in (TREPET, FARLANDS) for key in r.bestiary])
def test_every_creature_gets_at_a_hero(name, key):
    game = duel(name, key, hero_at="B4")
    aimed = f"{game[game.enemy].name.en} → {game[game.hero].name.en}"
    for _ in range(8):
        if aimed in game.act("auto").said("en"):
            return
        to_the_enemy(game)
    pytest.fail("it never attacked")


@each_game
def test_every_item_is_given_shown_and_put_to_its_use(ruleset):
    start = Game(ruleset, OPEN, seed=1)
    hero = start.add(ruleset.heroes[HEROES[ruleset.name]], "A1", items=())
    hurt = {"wounds": {"torso": 4}} if ruleset is TREPET else {"health": 5}
    start.change(hero, **hurt)
    world, uses = start.world, {}
    for key, listed in ruleset.items.items():
        start.world = world
        given = start.act("give", creature=hero, item=key).world
        (item,) = start[hero].items
        assert item.name == listed.name
        word(
            [
                ruleset.hooks(DisplayHooks).describe_item(item),
                ruleset.hooks(DisplayHooks).inventory(start.sight(), start[hero]),
            ]
        )
        uses[key] = {"natural"} if item.natural else set()
        for kind in {"equip", "use", "eat", "remedy", "drop", "depot"} & ruleset.actions.keys():
            start.world = given
            try:
                do(start, kind, actor=hero, item=item.id)
            except Refusal:
                continue
            assert start.world != given
            uses[key].add(kind)
    assert [key for key, kinds in uses.items() if not kinds] == []


@each_game
def test_every_weapon_strikes(ruleset):
    is_trepet = ruleset is TREPET
    ammunition = [
        i.but(id=i.key, place="ready") for i in ruleset.items.values() if getattr(i, "ammunition", None)
    ]
    for key, item in ruleset.items.items():
        if (item.damage and item.category == "weapon") if is_trepet else item.weapon:
            in_use = item.but(place="worn" if is_trepet and not item.hands else "held")
            shoots = not is_trepet and item.weapon.shoots
            kind = "strangler" if key == "thorns" else "bandit"
            game = duel(ruleset.name, kind, hero_at="B7" if shoots else "B3", items=(in_use, *ammunition))
            if is_trepet:
                bout = game[game.enemy].bout
                game.change(game.enemy, bout=bout.but(pool=tuple(t.but(face=1) for t in bout.pool)))
                assert game[game.enemy].items[0].id in [throw.die for throw in bout.pool], key
            assert f"→ {game[game.hero].name.en}" in game.act("attack", target=game.hero).said("en"), key


@pytest.mark.parametrize("key", FARLANDS.book.cards)
def test_every_card_is_played(key):
    card = FARLANDS.book.cards[key]
    game = duel("farlands", "warlock", hero_at="B5", cards=(card,), skills={"magic": 3})
    before = game[game.enemy].mana
    if card.action == "passive":
        assert card.name.en in game.act("endfight").act("fight").said("en")
        return
    action = first_open(game.sight(), [Wish("cast", {"card": key})])
    assert card.name.en in game.act("cast", **action.model_dump(exclude_none=True)).said("en")
    assert game[game.enemy].mana == before - card.mana
    game.act("end")


@pytest.mark.parametrize("key", FARLANDS.book.blueprints)
def test_every_blueprint_is_made(key):
    """The recipes of «Трепет» are each made in its own tests of crafting."""
    blueprint = FARLANDS.book.blueprints[key]
    tools = {name: 1 for name, item in FARLANDS.items.items() if item.tool}
    game = Road(carrying(**tools, **blueprint.materials).but(skills=dict.fromkeys(TRADES, 20)))
    game.dice.random = random.Random(0)
    game.act("roof", value="workshop").do("craft", 19, blueprint=key)
    made = [game[game.hero].making, *game[game.hero].items]
    assert any(item and item.key == blueprint.item for item in made)


def test_every_trait_is_given_and_shows_on_the_sheet():
    game = Game(TREPET, OPEN, seed=1)
    hero = game.add(TREPET.heroes["mirta"], "A1")
    world = game.world
    for key, trait in TREPET.book.traits.items():
        game.world = world
        do(game, "trait", creature=hero, trait=key)
        assert [each.name for each in game[hero].traits] == [trait.name]
        word(TREPET.hooks(DisplayHooks).sheet(game.sight(), game[hero]))


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_adventure_is_played_through_from_its_page(ruleset, language):
    game = Game(ruleset, seed=1)
    game.arrange(lambda play: stage_demo(play, language))
    heroes = [creature.id for creature in game.sight().creatures if creature.hero]
    assert router.page(game.sight(Viewer(creatures=frozenset(heroes))), None, "adventure") is None
    for passage in ruleset.demo.scenes:
        word(page := router.page(game.sight(), None, "adventure"))
        assert page.blocks[0].title == passage.title.read(language)
        for button in page.blocks[0].buttons:
            game.act(button.draft["type"], **button.draft)
        for hero in heroes:
            draft = game.offered()["respond"].start
            do(game, "respond", **draft, actor=hero)
    assert all(scene.posted for scene in prepared.scenes(game.sight()))
    last = ruleset.demo.dungeon[ruleset.demo.scenes[-1].encounters[0]]
    assert game.sight().map.rows == last.map
    assert len(game.sight().creatures) == len(heroes) + len(last.cast)
    assert all(game.sight().map.is_open(creature.cell) for creature in game.sight().creatures)


def test_every_built_in_encounter_is_fought_to_an_end():
    staged = sources.find("", "")
    assert {each.name: len(each.heroes) for each in staged} == {
        "outpost": 2,
        "bridge": 2,
        "ford": 2,
        "mill": 2,
        "mill_for_four": 4,
    }
    for each in staged:
        assert trials.play(each.ruleset, each.world, 1, 0).winner != "none"


@each_game
def test_every_hero_of_the_adventure_moves_before_any_enemy(ruleset):
    game = Game(ruleset, seed=1)
    game.arrange(stage_demo)
    for name in ("Новичок", *(ruleset.heroes[key].name.ru for key in ruleset.demo.reserve)):
        game.arrange(partial(add_hero, name=name))
    world, heroes = game.world, {creature.id for creature in game.sight().creatures if creature.hero}
    for seed in range(100):
        game.world, game.dice.random = world, random.Random(seed)
        assert set(game.act("fight").sight().fight.order[: len(heroes)]) == heroes, seed


@each_game
def test_the_best_initiative_of_the_adventures_enemies_loses_to_the_heroes_worst(ruleset):
    game = Game(ruleset, seed=1)
    game.arrange(stage_demo)

    def score(creature, luckiest):
        game.dice.roll = lambda faces: faces if luckiest else 1
        return game.arrange(lambda play: ruleset.hooks(TurnHooks).roll_initiative(play, creature))

    creatures = game.sight().creatures
    assert max(score(c, True) for c in creatures if not c.hero) < min(
        score(c, False) for c in creatures if c.hero
    )
