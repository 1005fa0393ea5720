"""What a member has missed since they last caught up. Pressing a button is no sign of having read."""

from itertools import islice

from backend.store.campaign import bookmarks
from backend.store.database import Database
from backend.table import views
from backend.table.campaign import Campaign
from backend.table.history import chronicle, sheet_history
from backend.view_types.log import CatchUpView, CharacterChangesView
from content.wording import Reader

MOST_MISSED = 100


def missed_by(
    db: Database, campaign: Campaign, user_id: int, read: Reader, *, in_public: bool
) -> CatchUpView:
    """Others' entries, oldest first, and what has become of the member's characters."""
    mark = bookmarks.find(db, campaign.id, user_id, in_public=in_public)
    unread = islice(chronicle.newest_first(db, campaign, read, after=mark.place), chronicle.MOST_SEARCHED)
    entries = [entry for entry in unread if entry.user_id != user_id and entry.undone_by is None]
    viewer = campaign.viewer(user_id, in_public=in_public)
    sight = campaign.sight(viewer)
    own = [creature for name, creature in sight.world.creatures.items() if name in viewer.creatures]
    characters: list[CharacterChangesView] = [
        {"id": creature.id, "name": read(creature.name), "changes": changes}
        for creature in sorted(own, key=lambda creature: creature.arrival)
        if (changes := sheet_history.since(db, campaign, viewer, read, creature, mark.place, user_id))
    ]
    since = mark.at or (entries[-1].at if entries else None)
    return {
        "since": None if since is None else int(since),
        "entries": [views.entry(entry, read) for entry in reversed(entries[:MOST_MISSED])],
        "earlier": max(0, len(entries) - MOST_MISSED),
        "characters": characters,
    }
