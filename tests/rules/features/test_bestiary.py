"""Facts in both games: a GM's own, and that an unknown one changes nothing that a player is shown."""

import random

import pytest

from backend.table import games
from content.wording import Reader
from rules.engine.display import router
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.phrases import Text
from rules.engine.sight import Sight, Viewer
from rules.engine.steps.offers import offers, walk
from rules.features.bestiary import knowledge, wording
from rules.features.bestiary.knowledge import Bestiary, Species
from rules.features.homebrew.kinds import choices_of, kind_named
from tests.rules.cauldron import Cauldron
from tests.rules.harness import Game

pytestmark = pytest.mark.parametrize("name", games.GAMES)


def test_the_stock_facts_name_only_what_the_game_has(name):
    sight = Game(games.ruleset(name)).sight()
    form = kind_named(sight.ruleset, "fact").form
    for key, fact in sight.ruleset.facts.items():
        for field in (part for part in form.parts if part.shape in ("choice", "several")):
            value = getattr(fact, field.key) or ()
            named = {value} if isinstance(value, str) else set(value)
            assert named <= set(choices_of(sight, field)), key
        assert any(key in creature.facts for creature in sight.ruleset.bestiary.values())


def test_a_gm_writes_a_fact_and_a_creature_that_has_it(name):
    game = Game(games.ruleset(name))
    fact = Cauldron(game).new("fact", "Боится осины").add("weapons", "club").set(damage="double")
    Cauldron(game).new("creature", "Упырь").add("facts", fact.key)
    (ghoul,) = game.act("npc", name="Упырь").sight().creatures
    game.act("reveal_fact", creature=ghoul.id, fact=fact.key)
    club = game.ruleset.items["club"].name.ru
    assert f"Упырь — «Боится осины» ({club} → двойной урон)" in game.said(gm=False)
    assert game.refused("brew_add", entry=fact.id, field="modifiers", value="damage") == "brew-problem"


def test_a_learned_facts_description_stays_the_gms(name):
    game = Game(games.ruleset(name))
    fact = Cauldron(game).new("fact", "Боится осины").set(damage="double", about="На самом деле это староста")
    (ghoul,) = game.act("npc", name="Упырь").sight().creatures
    game.act("give_fact", creature=ghoul.id, fact=fact.key).act(
        "reveal_fact", creature=ghoul.id, fact=fact.key
    )
    for_gm, for_party = (
        repr(router.page(game.sight(v), None, "bestiary")) for v in (Viewer(gm=True), Viewer())
    )
    assert ("староста" in for_gm, "Боится осины" in for_party, "староста" in for_party) == (True, True, False)


def test_the_gm_gives_and_takes_a_fact_in_secret(name):
    game = Game(games.ruleset(name))
    (plain,) = game.act("npc", name="Пугало").sight().creatures
    assert game.act("give_fact", creature=plain.id, fact="flammable").said(gm=False) == ""
    assert game.refused("give_fact", creature=plain.id, fact="flammable") == "nothing-changes"
    assert game[plain.id].facts == ("flammable",)
    assert game.act("give_fact", creature=plain.id, fact="flammable", remove=True)[plain.id].facts == ()


def test_groups_that_meet_pool_what_they_have_learned(name):
    wolf = Text.of("Волк")
    ours, theirs = (Bestiary(species=(Species(name=wolf, facts=(key,)),)) for key in ("a", "b"))
    assert ours.joined(theirs).of(wolf).facts == ("a", "b")


def shown(ruleset, world, viewer):
    """Every token and page, and each offer down to its third step."""
    sight, read = Sight.of(ruleset, world, viewer), Reader("ru")
    (hero,) = map(sight.creature, viewer.creatures)

    def steps(progress, depth):
        if not (step := progress.step):
            return []
        lines = [[read(v or "") for v in (o.label, o.hint, o.odds, o.refusal)] for o in step.options[:20]]
        for option in step.open_options[:3] if depth else ():
            draft = {**progress.draft, **option.also, step.field: option.value}
            lines += steps(walk(sight, progress.action_type, draft), depth - 1)
        return [read(step.prompt), *lines]

    fighting = (o for o in offers(sight) if o.progress.action_type.type_name() in ("attack", "combo", "move"))
    offered = [read(o.refusal) if o.refusal else steps(o.progress, 2) for o in fighting]
    tokens = [sight.hooks(DisplayHooks).token_summary(sight, c) for c in sight.creatures]
    return offered, tokens, router.page(sight, hero, "bestiary"), router.links(sight, hero, "game")


def test_a_player_is_shown_the_same_whatever_facts_are_unknown(name):
    game, rng = Game(games.ruleset(name), ["." * 5] * 5, seed=1), random.Random(1)
    guard = Cauldron(game).new("fact", "Щит").add("modifiers", "defence", 3)
    hero = game.add(next(iter(game.ruleset.heroes.values())), "C3", facing="n")
    facts = (*game.ruleset.facts, guard.key)
    foe = game.add(game.ruleset.bestiary["bandit"], "C2", facts=tuple(dict.fromkeys(facts)), facing="s")
    if name == "farlands":
        game.change(foe, studied=True)
    game.act("fight")
    viewer, compared = Viewer(creatures=frozenset({hero})), 0
    while game.sight().in_fight and compared < 6:
        if game.sight().current.id == hero:
            learned = knowledge.species_of(game.sight(), game[foe]).facts
            own = tuple(key for key in game[foe].facts if key in learned)
            bare = game.world.but(creatures={**game.world.creatures, foe: game[foe].but(facts=own)})
            assert shown(game.ruleset, game.world, viewer) == shown(game.ruleset, bare, viewer)
            compared += 1
        game.play_at_random(rng, {"attack": 8})
    assert compared >= 2
    assert all(Reader("en")(wording.rule(game.sight(), fact)) for fact in game.ruleset.facts.values())
