"""How a correction has changed each creature, in words that keep an enemy's numbers from the party."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rules.core.overruling import casts, merging
from rules.core.phrases import Value, joined, say
from rules.core.play import AnyPlay
from rules.core.world import Creature, World


def tell(play: AnyPlay, before: World[Any, Any]) -> None:
    for name, now in play.world.creatures.items():
        was = before.creatures.get(name)
        if not was or was == now:
            continue
        with merging.among_its_own(play, now):
            if changes := [*_numbers(play, before, now), *_marks(play, before, was, now)]:
                play.tell("corrected", who=now, changes=joined(*changes, separator=" · "))
            # An event of their own, since one that names a secret item reaches only its owner.
            if things := list(_things(was, now)):
                shown = now.guard(joined(*things, separator=" · "), say("corrected-things"))
                play.tell("corrected", who=now, changes=shown)


def _numbers(play: AnyPlay, before: World[Any, Any], creature: Creature) -> Iterator[Value]:
    old, tallies = merging.numbers(play, before, creature.id), play.ruleset.referee.tallies(play, creature)
    for key, field in merging.numbers(play, play.world, creature.id).items():
        if key in old and (amount := merging.change(old[key], field)):
            whole = say("field-change", field=field.label, before=old[key].value, after=field.value)
            # Everyone sees what a blow deals, though not what is left.
            seen = joined(field.label, casts.signed(amount), separator=" ") if key in tallies else ""
            yield creature.guard(whole, seen or say("field-changed", field=field.label))


def _marks(play: AnyPlay, before: World[Any, Any], was: Creature, now: Creature) -> Iterator[Value]:
    if was.cell != now.cell:
        yield f"{was.cell.label} → {now.cell.label}"
    old = play.ruleset.glance(merging.at(play, before, was), was).statuses
    new = play.ruleset.glance(merging.at(play, play.world, now), now).statuses
    for sign, more, fewer in (("+", new, old), ("−", old, new)):
        yield from (joined(sign, status, separator=" ") for status in more if status not in fewer)


def _things(was: Creature, now: Creature) -> Iterator[Value]:
    old, new = (Counter({item.id: item.count for item in each.items}) for each in (was, now))
    items = {item.id: item for item in (*was.items, *now.items)}
    for sign, counted in (("+", new - old), ("−", old - new)):
        yield from (joined(sign, items[i].but(count=n).counted, separator=" ") for i, n in counted.items())
