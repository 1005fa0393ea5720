"""The short recap of a fight for a member who comes back to it. Catching up tells the same at length."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from backend.store.campaign import bookmarks
from backend.store.campaign.log import Entry, Stored
from backend.store.database import Database
from backend.table.campaign import Campaign, action_types
from backend.table.history import catch_up, chronicle, withdrawal
from backend.table.views import story
from backend.view_types.story import RecapView
from content.wording import Reader
from rules.engine.sight import AnySight

#: Whoever has been gone for less has not been away.
AWAY_SECONDS = 1800
#: A round of four heroes and seven enemies fits.
MOST_LINES = 12


def for_return(db: Database, campaign: Campaign, user_id: int, read: Reader, now: float) -> RecapView | None:
    """The turns since the member last acted, caught up or had a recap. None if they have missed none."""
    seen = bookmarks.last_seen(db, campaign.id, user_id)
    if now - (seen.at or 0) < AWAY_SECONDS:
        return None
    sight = campaign.sight(campaign.viewer(user_id))
    rows = chronicle.stored(db, campaign, read, after=seen.place, at_once=catch_up.MOST_MISSED)
    standing = (each for each in islice(rows, catch_up.MOST_MISSED) if each.undone_by is None)
    missed = list(_of_the_fight(standing))[::-1]
    if not (sight.in_fight or any(each.tells("fight-ended") for each in missed)):
        return None
    lines, posts = chronicle.worded((for_return, read), campaign, missed, partial(_told, sight, read))
    if not lines:
        return None
    return {
        "lines": lines[-MOST_LINES:],
        "earlier": max(0, len(lines) - MOST_LINES),
        "posts": posts,
        "characters": catch_up.characters_since(db, campaign, user_id, read, seen.place, in_public=False),
    }


def _told(sight: AnySight, read: Reader, missed: list[Entry]) -> tuple[list[str], int]:
    """The lines, and the number of posts that they leave out."""
    # Words are left to catching up, which can take them down again after an undo.
    posts = {e.id for e in missed if story.is_post(e) or withdrawal.has_words(read.heard(e.events))}
    deeds = [entry for entry in missed if entry.id not in posts and not _is_preparation(sight, entry)]
    deeds = [*map(_without_stops, deeds[:-1]), *deeds[-1:]]
    turns = (turn for run in story.runs(deeds, read) for turn in story.turns(run))
    return [line for turn in turns for line in story.gist_of(sight, turn, read)], len(posts)


def _of_the_fight(newest_first: Iterator[Stored]) -> Iterator[Stored]:
    for each in newest_first:
        yield each
        if each.tells("fight-started"):
            return


def _without_stops(entry: Entry) -> Entry:
    """That a plan has stopped is news only until someone plays on."""
    return replace(entry, events=tuple(e for e in entry.events if e.phrase.code != "plan-stopped"))


def _is_preparation(sight: AnySight, entry: Entry) -> bool:
    action_type = action_types(sight.ruleset.name).get(entry.action)
    return action_type is not None and action_type.preparation == "always"
