"""Gaining and losing traits, and the list of them: the book's, and those that the GM has made up."""

from collections.abc import Mapping
from typing import get_args

from pydantic import Field

from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, Text, Value, dotted, say
from rules.engine.scene import clock
from rules.engine.state.frozen import Frozen
from rules.engine.state.modifiers import Modifier
from rules.engine.steps.choices import Asking, Option, Step
from rules.engine.steps.prompts import ask_number, keyed_options
from rules.features.homebrew import storage
from rules.features.homebrew.fields import written
from rules.features.homebrew.kinds import kind_named
from rules.trepet.book import DRIFTING, GamePlay, GameSight
from rules.trepet.character import traits, wounds
from rules.trepet.gear.items import DIE_KINDS, Trait, TraitKind
from rules.trepet.state import Fighter

MOST_TRAITS = 40
_MOST_CHANGES = 3
_DONE = "done"
_NUMBERS = (
    "faces",
    *(f"faces:{kind}" for kind in DIE_KINDS),
    *("damage", "defence", "mp", "health", "rerolls", "item_rerolls", "mana", "mana_rate", "regeneration"),
    *("load", "disease", "range", "view", "night_view", "insight", "conflict", *DRIFTING),
)


class TraitChoice(Frozen):
    """The fields that `ask` fills."""

    trait: str | None = Field(None, description="A listed trait's key or name, or the name of a new one.")
    trait_kind: TraitKind | None = None
    changes: Mapping[str, str] = Field(
        default_factory=dict, max_length=_MOST_CHANGES, description='A new trait\'s numbers: {"1": "mp"}.'
    )
    amounts: Mapping[str, int] = Field(
        default_factory=dict, max_length=_MOST_CHANGES, description='By how much: {"1": -1}.'
    )


def summary(sight: GameSight, trait: Trait) -> Value:
    return traits.describe(sight.book, trait.modifiers)


def ask(sight: GameSight, first: TraitKind | None = None) -> Asking[Trait]:
    known = sight.book.traits
    ordered = sorted(known.items(), key=lambda entry: entry[1].kind != first)
    options = [Option(key, trait.name, summary(sight, trait)) for key, trait in ordered]
    typed = yield Step("trait", say("trepet-ask-trait"), options, "text", noun="term")
    named = [(trait, (key, trait.name.ru, trait.name.en)) for key, trait in known.items()]
    if found := exactly(typed, named):
        return found[0]
    name = clean_name(typed)
    kinds = keyed_options("trepet-trait", get_args(TraitKind))
    kind = yield Step("trait_kind", say("trepet-ask-trait-kind", name=name), kinds)
    numbers = [
        Option(n, traits.number_name(sight.book, n.partition(":")[0], n.split(":")[1:])) for n in _NUMBERS
    ]
    changes: list[Modifier] = []
    while (at := len(changes) + 1) <= _MOST_CHANGES:
        if changes:
            options = [Option(_DONE, say("trepet-done")), *numbers]
            step = Step(f"changes.{at}", say("trepet-ask-more-changes"), options, default=_DONE)
        else:
            step = Step("changes.1", say("trepet-ask-change"), numbers)
        number, *when = (yield step).split(":")
        if number == _DONE:
            break
        amount = yield from ask_number(
            f"amounts.{at}", say("trepet-ask-amount"), (-3, -2, -1, 1, 2, 3), -20, 20
        )
        if not amount:
            raise Refusal("trepet-change-zero")
        changes.append(Modifier(of=(number,), when=tuple(when), add=amount))
    return Trait(name=Text.of(name), kind=kind, modifiers=tuple(changes))


def remember(play: GamePlay, trait: Trait) -> None:
    """Add a trait that the GM has just made up to the campaign's own, as a secret."""
    ledger, kind = storage.ledger_of(play), kind_named(play.ruleset, "trait")
    if not (ledger.own(kind, trait.name) or ledger.built_in(kind, trait.name)):
        filled = written(kind.form, trait.model_dump(mode="json", exclude_defaults=True))
        storage.add(play, kind.name, {**filled, "hidden": True})


def bestow(play: GamePlay, fighter: Fighter, trait: Trait, lasts: int | None = None) -> None:
    """Give a trait that the GM has picked or made up."""
    remember(play, trait)
    give(play, fighter, trait.but(lasts=lasts))


def give(play: GamePlay, fighter: Fighter, trait: Trait) -> None:
    """A trait never counts twice, so the new one replaces any of the same name."""
    fighter = play.fresh(fighter)
    others = tuple(old for old in fighter.traits if old.name != trait.name)
    if len(others) >= MOST_TRAITS:
        raise Refusal("trepet-list-full", limit=MOST_TRAITS)
    wounds.keep_parts(play, fighter, fighter.but(traits=(*others, trait)))
    effect = dotted(summary(play, trait), clock.show_span(trait.lasts) if trait.lasts else "")
    kind = say(f"trepet-trait-{trait.kind}")
    with play.secretly(fighter.side != "party"):
        play.tell("trepet-trait-gained", who=fighter, kind=kind, trait=trait.name, effect=effect)


def remove(play: GamePlay, fighter: Fighter, name: Text) -> None:
    fighter = play.fresh(fighter)
    wounds.keep_parts(play, fighter, fighter.but(traits=tuple(t for t in fighter.traits if t.name != name)))
    with play.secretly(fighter.side != "party"):
        play.tell("trepet-trait-lost", who=fighter, trait=name)


def age(play: GamePlay, fighter: Fighter, minutes: int) -> None:
    passing = [trait for trait in play.fresh(fighter).traits if trait.lasts]
    for trait in passing:
        if trait.lasts and trait.lasts <= minutes:
            remove(play, fighter, trait.name)
    if passing:
        kept = play.fresh(fighter).traits
        play.change(fighter, traits=tuple(t.but(lasts=t.lasts - minutes) if t.lasts else t for t in kept))
