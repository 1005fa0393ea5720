"""The party's bestiary, under the key `bestiary`: a block for each kind that it knows of or sees."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.engine.display.pages import Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button, checked
from rules.features.bestiary import knowledge, wording
from rules.features.bestiary.actions import Examine, GiveFact, RevealFact
from rules.features.bestiary.knowledge import PAGE, Species


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    count = sum(len(species.facts) for species in knowledge.bestiary(sight).species)
    if count or any(c.side != "party" for c in sight.creatures):
        summary = say("bestiary-count", count=count) if count else ""
        yield PageLink(PAGE, say("page-bestiary"), "paw-print", summary)


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    if path:
        return None
    present: dict[str, list[Creature]] = {}
    for other in sight.creatures:
        if other.side != "party":
            present.setdefault(knowledge.species_name(other).ru, []).append(other)
    blocks = [
        _block(sight, creature, knowledge.species_of(sight, each[0]), each) for each in present.values()
    ]
    absent = (s for s in knowledge.bestiary(sight).species if s.facts and s.name.ru not in present)
    blocks += [_block(sight, creature, species, ()) for species in sorted(absent, key=lambda s: s.name.ru)]
    return Page(say("page-bestiary"), blocks, say("bestiary-lead"))


def _block(sight: AnySight, actor: Creature | None, species: Species, present: Sequence[Creature]) -> Block:
    keys, buttons = list(species.facts), []
    seen = [other for other in present if not other.hidden]
    if sight.viewer.knows_secrets and present:
        keys += [key for other in present for key in other.facts]
        # With several of a kind, the action asks which.
        whom: dict[str, Any] = {} if present[1:] else {"creature": present[0].id}
        buttons.append(button(GiveFact, **whom))
        if any(other.facts for other in present):
            buttons.append(button(GiveFact, say("fact-remove"), remove=True, **whom))
    elif seen and not sight.viewer.gm:
        buttons += _examine_buttons(sight, actor, seen[0])
    rows = [_row(sight, species, key, seen) for key in dict.fromkeys(keys) if key in sight.ruleset.facts]
    return Block(species.name, rows, "" if rows else say("bestiary-nothing-known"), buttons)


def _examine_buttons(sight: AnySight, actor: Creature | None, target: Creature) -> list[Button]:
    if actor:
        return [checked(sight, button(Examine, actor=actor.id, target=target.id))]
    return [button(Examine, target=target.id)] if sight.viewer.creatures else []


def _row(sight: AnySight, species: Species, key: str, seen: Sequence[Creature]) -> Row:
    fact = sight.ruleset.facts[key]
    # The description is written on a secret entry, and learning the fact does not tell it.
    about = fact.about if sight.viewer.knows_secrets else ""
    note = joined(wording.rule(sight, fact), about, separator="\n")
    if key in species.facts:
        return Row(fact.name, note=note)
    bearers = [other for other in seen if key in other.facts]
    buttons = [button(RevealFact, creature=other.id, fact=key) for other in bearers[:1]]
    return Row(fact.name, say("fact-unlearned"), note, buttons)
