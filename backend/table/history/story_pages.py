"""The story a page at a time, with what its reader has yet to read."""

from functools import partial
from itertools import islice

from backend.store.campaign import bookmarks, log
from backend.store.campaign.log import Stored
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.history import chronicle
from backend.table.views import story
from backend.view_types.story import StoryView
from content.wording import Reader

#: How many entries a page may hold, to reach the first unread one or the entry that was asked for.
LONGEST_PAGE = 300


def page(
    db: Database, campaign: Campaign, user_id: int, read: Reader, before: str | None, since: str | None
) -> StoryView:
    """The newest entries before `before`: back to `since`, or else a little past the first unread."""
    place = bookmarks.read_up_to(db, campaign.id, user_id)
    unread = list(islice(chronicle.stored(db, campaign, read, before, place), LONGEST_PAGE))
    # The unread part opens with what somebody else has done.
    while unread and unread[-1].user_id == user_id:
        unread.pop()
    most = LONGEST_PAGE if since else min(LONGEST_PAGE, len(unread) + log.PAGE)
    found: list[Stored] = []
    following = None
    for entry in chronicle.stored(db, campaign, read, before):
        if len(found) == most or (found and found[-1].id == since):
            following = found[-1].id
            break
        found.append(entry)
    sight = campaign.sight(campaign.viewer(user_id))
    word = partial(story.passages, sight, read=read, unread={entry.id for entry in unread})
    told = chronicle.worded((page, read, len(unread)), campaign, found[::-1], word)
    return {"passages": told, "order": [entry.id for entry in reversed(found)], "next": following}


async def search(
    db: Database, campaign: Campaign, user_id: int, read: Reader, query: str, before: str | None
) -> StoryView:
    """Each entry that holds every word, as a passage of its own."""
    found, following = await chronicle.matching(db, campaign, read, query, before)
    sight = campaign.sight(campaign.viewer(user_id))
    told = [passage for entry in reversed(found) for passage in story.passages(sight, [entry], read)]
    return {"passages": told, "order": [entry.id for entry in reversed(found)], "next": following}
