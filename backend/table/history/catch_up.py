"""What a member has missed since they last caught up. Pressing a button is no sign of having read."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from backend.store.campaign import bookmarks
from backend.store.campaign.log import Entry
from backend.store.database import Database
from backend.table import views
from backend.table.campaign import Campaign
from backend.table.history import chronicle, sheet_history, withdrawal
from backend.table.views import story
from backend.view_types.log import CharacterChangesView, EntryView
from backend.view_types.story import CatchUpView, Passage
from content.wording import Reader
from rules.engine.sight import AnySight

MOST_MISSED = 200


def missed_by(
    db: Database, campaign: Campaign, user_id: int, read: Reader, *, in_public: bool
) -> CatchUpView:
    """The story of others' entries, oldest first, and what has become of the member's characters."""
    mark = bookmarks.find(db, campaign.id, user_id, in_public=in_public)
    most = chronicle.MOST_SEARCHED
    unread = islice(chronicle.stored(db, campaign, read, after=mark.place, at_once=most), most)
    entries = [each for each in unread if each.user_id != user_id and each.undone_by is None]
    sight = campaign.sight(campaign.viewer(user_id, in_public=in_public))
    since = mark.at or (entries[-1].entry.at if entries else None)

    def word(listed: list[Entry]) -> tuple[list[Passage], list[EntryView]]:
        return list(_passages(sight, listed, read)), [views.entry(entry, read) for entry in listed]

    passages, worded = chronicle.worded((missed_by, read), campaign, entries[:MOST_MISSED][::-1], word)
    return {
        "since": None if since is None else int(since),
        "passages": passages,
        "entries": worded,
        "earlier": max(0, len(entries) - MOST_MISSED),
        "characters": characters_since(db, campaign, user_id, read, mark.place, in_public=in_public),
    }


def characters_since(
    db: Database, campaign: Campaign, user_id: int, read: Reader, place: int, *, in_public: bool
) -> list[CharacterChangesView]:
    viewer = campaign.viewer(user_id, in_public=in_public)
    sight = campaign.sight(viewer)
    own = [creature for name, creature in sight.world.creatures.items() if name in viewer.creatures]
    return [
        {"id": creature.id, "name": read(creature.name), "changes": changes}
        for creature in sorted(own, key=lambda creature: creature.arrival)
        if (changes := sheet_history.since(db, campaign, viewer, read, creature, place, user_id))
    ]


def _passages(sight: AnySight, entries: Sequence[Entry], read: Reader) -> Iterator[Passage]:
    def apart(entry: Entry) -> str:
        """Words that an undo takes down must share no passage with another entry's."""
        return entry.id if withdrawal.has_words(entry.events) else ""

    for whole in story.runs(entries, read):
        for run in (list(alike) for _, alike in groupby(whole, apart)):
            passage = story.passage(sight, run, read, is_unread=True)
            if passage["kind"] == "mechanics":
                # The reader's own turn is missing, so a gist of the whole run would say that they passed.
                lines = (line for turn in story.turns(run) for line in story.gist_of(sight, turn, read))
                passage["gist"] = [line for line, _ in groupby(lines)]
            yield passage
