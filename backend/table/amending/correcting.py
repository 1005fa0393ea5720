"""A correction is a new entry. It posts the difference with a reason, and later actions stay."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from backend.store.requests import Request
from backend.table.amending.past import Past
from backend.table.amending.replaying import replay
from backend.table.rewording import POSTS
from backend.table.undo import gist, headline
from rules.core import turns
from rules.core.overruling import casts, differences, merging
from rules.core.phrases import Refusal, Value, joined, say
from rules.core.play import AnyPlay, Play
from rules.core.rulings import Bonus, Verdict
from rules.core.sheet import Field
from rules.core.sight import AnySight
from rules.core.world import Creature, World


@dataclass(frozen=True)
class Moved:
    """A number that an entry changed."""

    creature: Creature
    field: Field
    amount: int
    #: Which way, even if it has been corrected to no change.
    sign: int

    @property
    def key(self) -> str:
        return f"{self.creature.id}:{self.field.key}"


def moved_by(sight: AnySight, past: Past) -> list[Moved]:
    """Of the creatures that the viewer knows. A number stays listed once it is corrected to no change."""
    found = []
    for key in past.kept.replaced | dict(past.request.after):
        name = key.removeprefix("creature:")
        creature = sight.find(name)
        if creature and all(name in world.creatures for world in (past.before, past.left, past.after)):
            old, left, new = (merging.numbers(sight, w, name) for w in (past.before, past.left, past.after))
            tallies = sight.ruleset.referee.tallies(sight, creature)
            keys = [
                k for k in new if k in old and k in left and not old[k].value == left[k].value == new[k].value
            ]
            # Pain and the like only follow from the tallies.
            keys = [k for k in keys if k in (*tallies, "money")] or keys
            for k in keys:
                amount = merging.change(old[k], new[k])
                sign = -1 if (amount or merging.change(old[k], left[k])) < 0 else 1
                found.append(Moved(creature, new[k], amount, sign))
    return found


def renumber(play: AnyPlay, past: Past, moved: Moved, amount: int, reason: Value) -> Request:
    """`amount` is the change that the entry should have made."""
    difference, name, key = amount - moved.amount, moved.creature.id, moved.field.key
    if not difference:
        raise Refusal("nothing-changes")
    then = Play(
        play.ruleset, past.after, merging.at(play, past.after, past.after.creatures[name]).viewer, play.chance
    )
    value = max(moved.field.minimum, int(str(moved.field.value)) + difference)
    if key == "money":
        then.change(moved.creature, money=value)
    else:
        then.ruleset.set_field(then, past.after.creatures[name], key, min(value, moved.field.maximum))
    with _posting(play, past, reason):
        was, now = past.after.creatures[name], play.fresh(moved.creature)
        if play.ruleset.is_dead(was) and was == now and difference > 0:
            # The mistake itself killed it.
            play.ruleset.referee.revive(then, then.fresh(was))
            merging.carry(play, past.after, then.world)
        else:
            merging.shift(play, now, key, difference)
    return _leaving(past, past.request, then.world)


def cancel(play: AnyPlay, past: Past, reason: Value) -> Request:
    with _posting(play, past, joined(say("amend-cancelled"), reason, separator=" · ")):
        merging.carry(play, past.after, past.before)
    return _leaving(past, past.request.but(cancelled=True), past.before)


def overrule(play: AnyPlay, past: Past, place: int, ruling: Bonus | str, reason: Value) -> Request:
    """Add a bonus to one cast, or give it another tier."""
    cast, referee = past.request.casts[place], play.ruleset.referee
    if cast.kind in referee.passing_rolls and not merging.is_current(play, past.after):
        raise merging.Outdated(say("outdated-order"))
    verdict = past.request.verdicts.get(cast.key, Verdict())
    if isinstance(ruling, Bonus):
        verdict = verdict.but(bonuses=(*verdict.bonuses, ruling))
        said: Value = casts.shown(ruling)
    else:
        verdict = verdict.but(tier=ruling)
        said = joined(referee.tiers[cast.tier], referee.tiers[ruling], separator=" → ")
    again, request = replay(play, past, {**past.request.verdicts, cast.key: verdict})
    with _posting(play, past, joined(said, reason, separator=" · ")):
        # A post is not told twice: its author may have reworded it since.
        told = (e for e in again.events if past.entry.action not in POSTS or e.phrase.code == "post-rolled")
        play.events += [event for event in told if event not in past.entry.events]
        merging.carry(play, past.after, again.world)
    return _leaving(past, request, again.world)


@contextmanager
def _posting(play: AnyPlay, past: Past, reason: Value) -> Iterator[None]:
    """To those who heard the entry."""
    entry, before = past.entry, play.world
    first = len(play.events)
    play.tell("correction", reason=reason)
    play.tell("correction-of", what=gist(entry))
    yield
    differences.tell(play, before)
    changed = {c.scene for name, c in play.world.creatures.items() if before.creatures.get(name) != c}
    for scene in sorted(changed - {play.scene_id}):
        with play.within(scene):
            play.ruleset.settle(play)
            turns.settle(play)
    if not entry.is_public:
        told = headline(entry)
        heard, apart = (set(told.to), told.aside) if told else (set(), False)
        for place, event in enumerate(play.events[first:], first):
            to = heard.intersection(event.to) if event.gm_only else heard
            aside = event.aside if event.gm_only else apart
            play.events[place] = event.but(gm_only=True, to=tuple(sorted(to)), aside=aside)


def _leaving(past: Past, request: Request, due: World[Any, Any]) -> Request:
    left, new = dict(past.left.entities()), dict(due.entities())
    keys = (key for key in left | new if key != "dice" and left.get(key) != new.get(key))
    after = {key: new[key].model_dump(mode="json") if key in new else None for key in keys}
    return request.but(amends=past.entry.id, after=after)
