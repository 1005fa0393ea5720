"""Learning facts by a check or by the GM's word, and the GM's changes to a creature's facts."""

from collections.abc import Iterable
from functools import partial

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived
from rules.engine.scene.clock import DAY
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Irrelevant, Option, Step, Sure, confirmation
from rules.engine.steps.conditions import in_private, no_question
from rules.engine.steps.prompts import which_creature
from rules.features.bestiary import knowledge, wording
from rules.features.bestiary.hooks import BestiaryHooks
from rules.features.bestiary.knowledge import strangers

MOST_FACTS = 12


def examined_today(sight: AnySight, actor: Creature, target: Creature) -> Phrase | None:
    species = knowledge.species_of(sight, target)
    if species.examined.get(actor.id) != sight.scene.clock // DAY or is_waived(actor, "repeat"):
        return None
    return say("examined-today", who=actor.name, species=species.name).waivable("repeat")


def _of_the_party(sight: AnySight, actor: Creature) -> None:
    if actor.side != "party":
        raise Irrelevant("examine-party-only")


def _in_own_turn(sight: AnySight, actor: Creature) -> None:
    no_question(sight)
    if sight.in_fight and sight.fight.current != actor.id:
        raise Refusal("examine-in-own-turn", who=actor.name)


class Examine(CreatureAction, type="examine"):
    """Study a creature in view, or recall what is told of its kind. A success gives one of its facts.

    Each hero may try once a day for each kind.
    """

    target: str

    icon = "scan-eye"
    menu = "page"
    commands = ("examine",)
    reveals = True
    actor_conditions = (_of_the_party, _in_own_turn)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        hint = sight.hooks(BestiaryHooks).examination(sight, actor)
        options = [
            Option(c.id, c.name, hint, refusal=examined_today(sight, actor, c)) for c in strangers(sight)
        ]
        if not options:
            raise Refusal("examine-nobody")
        target = sight.creature((yield Step("target", say("ask-examined"), options)))
        return partial(_examine, actor, target)


def _examine(actor: Creature, target: Creature, play: AnyPlay) -> None:
    species = knowledge.species_of(play, target)
    knowledge.change(play, species.name, examined={**species.examined, actor.id: play.scene.clock // DAY})
    play.tell("examines", who=actor, target=target)
    if not play.hooks(BestiaryHooks).examine(play, play.fresh(actor), target):
        return
    if unknown := knowledge.unknown(play, play.fresh(target)):
        knowledge.learn(play, target, unknown[:1])
    else:
        play.tell("facts-exhausted", species=species.name)


def _options(sight: AnySight, keys: Iterable[str]) -> list[Option]:
    listed = ((key, sight.ruleset.facts[key]) for key in keys if key in sight.ruleset.facts)
    return [Option(key, fact.name, wording.rule(sight, fact)) for key, fact in listed]


class RevealFact(GmAction, type="reveal_fact"):
    """Tell the party one of the facts of a creature in its view. It holds for the whole kind."""

    creature: str
    fact: str
    sure: Sure = True

    icon = "eye"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        options = [Option(c.id, c.name) for c in strangers(sight) if knowledge.unknown(sight, c)]
        if not options:
            raise Irrelevant("facts-all-known")
        creature = sight.creature((yield Step("creature", say("ask-about-whom"), options)))
        key = yield Step("fact", say("ask-fact"), _options(sight, knowledge.unknown(sight, creature)))
        yield confirmation(say("ask-sure-reveal-entry", name=sight.ruleset.facts[key].name))
        return lambda play: knowledge.learn(play, creature, [key])


class GiveFact(GmAction, type="give_fact"):
    """Give one creature a fact, or take one from it. The party is not told."""

    creature: str
    fact: str = Field(description="A key of the game's facts, or of the campaign's own.")
    remove: bool = False

    icon = "sparkles"
    menu = "page"
    conditions = (in_private,)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        ways = [Option(False, say("action-give-fact")), Option(True, say("fact-remove"))]
        remove = yield Step("remove", say("ask-fact"), ways, default=False, typed_only=True)
        if not remove and len(creature.facts) >= MOST_FACTS:
            raise Refusal("facts-too-many", who=creature.name, limit=MOST_FACTS)
        lacking = (key for key in sight.ruleset.facts if key not in creature.facts)
        options = _options(sight, creature.facts if remove else lacking)
        if not options:
            raise Refusal("nothing-changes")
        key = yield Step("fact", say("ask-fact"), options, if_unlisted=Refusal("nothing-changes"))

        def change(play: AnyPlay) -> None:
            others = tuple(other for other in creature.facts if other != key)
            play.change(creature, facts=others if remove else (*others, key))
            with play.secretly():
                code = "fact-removed" if remove else "fact-given"
                play.tell(code, who=creature, fact=play.ruleset.facts[key].name)

        return change
