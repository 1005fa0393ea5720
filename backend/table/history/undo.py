"""Undo appends an entry that puts back what an earlier one replaced."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from backend.store.campaign import log
from backend.store.campaign.campaigns import CampaignRow
from backend.store.campaign.images import Replaced
from backend.store.campaign.log import DEPTH, Entry, Kept
from backend.store.database import Database
from backend.table.history import withdrawal
from backend.table.history.post_edits import POSTS
from rules.engine.language.phrases import Refusal, Secret, Value, joined, say
from rules.engine.play import Event
from rules.engine.state.world import EnteredDice
from rules.engine.steps.choices import Stale
from rules.features.fight.actions import EndTurn
from rules.features.plans.playing import PlayPlan
from rules.features.tactics.suggestion import SuggestedTurn

_LISTED = 5
#: These name their entry better than the room's words or the creature that they have brought into view.
_STEPS = ("walked", "walked-ahead", "stairs-taken", "door-opened")


@dataclass(frozen=True)
class Reversal:
    """What an undo, a rollback or a take-back puts back, and what it tells."""

    #: The newest first.
    entries: tuple[Entry, ...]
    #: Each touched entity as it was; None for one that did not exist.
    images: Mapping[str, Any]
    events: tuple[Event, ...]

    @classmethod
    def of(cls, going: Sequence[Kept], waiting: EnteredDice) -> "Reversal":
        entries, images = tuple(kept.entry for kept in reversed(going)), earliest(going)
        for kept in reversed(going):
            if image := kept.replaced.get("dice"):
                was, scene = EnteredDice.model_validate(image), _dice_owner(kept)
                waiting = waiting.rewound(scene, was) if scene else was
                images["dice"] = waiting.model_dump(mode="json")
        return cls(entries, images, tuple(event for entry in entries for event in news_of(entry, "undone")))


def reversal(
    db: Database,
    campaign: CampaignRow,
    entry_id: str | None,
    waiting: EnteredDice,
    may_go_along: Callable[[str], bool],
) -> Reversal:
    """Undoes that entry, or else the newest. A later entry that depends on it must pass `may_go_along`."""
    if entry_id and not log.is_undoable(db, campaign, entry_id, DEPTH):
        raise Stale("cannot-undo", depth=DEPTH)
    since: list[Kept] = []
    for kept in log.undoable(db, campaign, DEPTH):
        if kept.is_damaged:
            raise Refusal("entry-damaged")
        since.insert(0, kept)
        if entry_id in (None, kept.id):
            break
    else:
        raise Refusal("nothing-to-undo")
    going = with_dependants(since)
    later = [kept.entry for kept in going[1:]]
    if not all(may_go_along(entry.id) for entry in later):
        raise Stale("undo-takes-later", count=counted(later), later=listed(later))
    return Reversal.of(going, waiting)


def with_dependants(since: Sequence[Kept], also: Callable[[Kept], bool] = lambda kept: False) -> list[Kept]:
    """The first of these entries, and each later one that touched what is going or is `also` wanted."""
    going, touched = [since[0]], set(since[0].replaced)
    owners = {_dice_owner(since[0])}
    for kept in since[1:]:
        built_on = (kept.request.amends, *kept.request.passed) if kept.request else ()
        shared, owner = touched.intersection(kept.replaced), _dice_owner(kept)
        if owner and owners.isdisjoint((owner, "")):
            shared.discard("dice")
        if shared or (built_on and any(each.id in built_on for each in going)) or also(kept):
            going.append(kept)
            touched.update(kept.replaced)
            owners.add(owner)
    return going


def _dice_owner(kept: Kept) -> str | None:
    """The group whose entered dice an entry changed. Empty if they may be anyone's, None for no change."""
    if not (image := kept.replaced.get("dice")):
        return None
    was = EnteredDice.model_validate(image)
    scenes = {event.scene for event in kept.entry.events}
    scenes |= {key.removeprefix("scene:") for key in kept.replaced if key.startswith("scene:")}
    is_shared = was.kept or (was.faces and not was.scene)
    return scenes.pop() if len(scenes) == 1 and kept.entry.is_only_of(scenes) and not is_shared else ""


def earliest(entries: Sequence[Kept]) -> Replaced:
    """Each entity as it was before the first of these entries that touched it."""
    images = Replaced()
    for kept in reversed(entries):
        images |= kept.replaced
    return images


def news_of(entry: Entry, code: str, **values: Value) -> list[Event]:
    """The message `code` about an entry, for those who heard it. Of a secret, each hears only their part."""
    if (first := headline(entry)) is None:
        return [Event(phrase=say(code, what=gist(entry), **values), gm_only=True)]
    parts, reached = [(first, first.to)], set(first.to)
    for event in entry.events if first.gm_only else ():
        if rest := tuple(name for name in event.to if name not in reached):
            parts.append((event, rest))
            reached.update(rest)
    return [part.but(phrase=say(code, what=gist(entry, part), **values), to=to) for part, to in parts]


def headline(entry: Entry) -> Event | None:
    """The first of an entry's most widely heard events, by which it can be named to all who heard that."""
    return max(entry.events, key=lambda event: (not event.gm_only, event.aside, bool(event.to)), default=None)


def counted(entries: Sequence[Entry]) -> Value:
    """The number of entries. The group's count leaves out those that it did not hear."""
    heard = sum(entry.is_public for entry in entries)
    return heard if heard == len(entries) else Secret(secret=len(entries), otherwise=heard)


def listed(entries: Sequence[Entry], most: int = _LISTED) -> Value:
    def lines(some: Sequence[Entry]) -> Value:
        more = say("entries-more", count=len(some) - most) if len(some) > most else ""
        items = (joined("•", gist(entry), separator=" ") for entry in some[:most])
        return joined(*items, more, separator="\n")

    heard = [entry for entry in entries if entry.is_public]
    if len(heard) == len(entries):
        return lines(heard)
    return Secret(secret=lines(entries), otherwise=lines(heard))


def gist(entry: Entry, by: Event | None = None) -> Value:
    """Names the entry by this event or its headline, and never quotes a post or a secret."""
    told = by or headline(entry)
    if entry.action in POSTS:
        return say("undone-post", author=entry.author)
    if entry.action == EndTurn.type_name():
        return say("undone-end-of-turn")
    if told and (who := _whose_turn(entry, told)):
        return say("undone-whole-turn", who=who)
    if told and told.phrase.code in _STEPS:
        return told.phrase
    return (withdrawal.stand_in(entry, told) or told.phrase) if told else entry.action


def _whose_turn(entry: Entry, told: Event) -> Value | None:
    """The creature whose whole turn the rules have played, if this event names it to its hearers anyway."""
    if entry.action not in (PlayPlan.type_name(), SuggestedTurn.type_name()):
        return None
    who = told.phrase.values.get("who")
    return who if who == entry.events[0].phrase.values.get("who") else None
