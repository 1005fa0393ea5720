"""A fact in words, with the names that the game's form gives its choices."""

from collections.abc import Iterator

from rules.engine.language.phrases import Value, joined, say
from rules.engine.referee.rolls import signed
from rules.engine.sight import AnySight
from rules.engine.state.facts import Fact
from rules.features.homebrew import wording
from rules.features.homebrew.kinds import kind_named


def rule(sight: AnySight, fact: Fact) -> Value:
    """«огонь → двойной урон»."""
    return joined(joined(*_triggers(fact, _named(sight, fact))), effect(sight, fact), separator=" → ")


def effect(sight: AnySight, fact: Fact) -> Value:
    return joined(*_effects(fact, _named(sight, fact)))


def _named(sight: AnySight, fact: Fact) -> dict[str, Value]:
    data = fact.model_dump(mode="json", exclude_defaults=True)
    form = kind_named(sight.ruleset, "fact").form
    return {part.key: wording.shown(sight, part, data[part.key]) for part in form.parts if part.key in data}


def _triggers(fact: Fact, named: dict[str, Value]) -> Iterator[Value]:
    yield from (named[key] for key in ("by", "weapons") if key in named)
    yield from (say(f"fact-{key}", names=named[key]) for key in ("besides", "parts", "under") if key in named)
    if fact.light:
        yield named["light"]
    if fact.changes_blow and not (fact.needs_blow or fact.light or fact.under):
        yield say("fact-any-blow")


def _effects(fact: Fact, named: dict[str, Value]) -> Iterator[Value]:
    if fact.extra:
        yield say("fact-extra", amount=signed(fact.extra))
    if fact.damage:
        yield named["damage"]
    if fact.status:
        yield say("fact-status", names=named["status"], rounds=fact.rounds)
    if fact.immune:
        yield say("fact-immune", names=named["immune"])
    if fact.modifiers:
        yield named["modifiers"]
