"""How far each member has caught up: in private, and in the group, where no secret is read."""

from typing import NamedTuple

from backend.store.database import Database

#: In the column `in_public`, beside false and true: the bookmark of the last recap.
_RECAP = 2
_TO_THE_END = """INSERT OR REPLACE INTO bookmarks
                 SELECT ?1, ?2, ?3, coalesce(max(seq), 0), ?4 FROM entries WHERE campaign_id = ?1"""


class Bookmark(NamedTuple):
    #: The `seq` of the newest entry that there was.
    place: int = 0
    at: float | None = None


def find(db: Database, campaign_id: str, user_id: int, *, in_public: bool) -> Bookmark:
    sql = "SELECT place, at FROM bookmarks WHERE campaign_id = ? AND user_id = ? AND in_public = ?"
    return Bookmark(*db.run(sql, campaign_id, user_id, in_public).fetchone() or ())


def move(db: Database, campaign_id: str, user_id: int, at: float, *, in_public: bool) -> None:
    """Move the bookmark to the log's end. Reading in private moves the group's bookmark too."""
    with db.transaction():
        for where in {True, in_public}:
            db.run(_TO_THE_END, campaign_id, user_id, where, at)


def advance(db: Database, campaign_id: str, user_id: int, entry_id: str, at: float) -> None:
    """Move both bookmarks on to this entry. Neither goes back."""
    sql = """INSERT OR REPLACE INTO bookmarks
             SELECT ?1, ?2, ?3, seq, ?4 FROM entries WHERE campaign_id = ?1 AND id = ?5 AND seq > ?6"""
    with db.transaction():
        for in_public in (True, False):
            place = find(db, campaign_id, user_id, in_public=in_public).place
            db.run(sql, campaign_id, user_id, in_public, at, entry_id, place)


def read_up_to(db: Database, campaign_id: str, user_id: int) -> int:
    """The `seq` after which the story is news. Whoever has lately posted had read what came before."""
    sql = """SELECT coalesce(max(seq), ?3) FROM (
                 SELECT seq, user_id, action FROM entries WHERE campaign_id = ?1 AND seq > ?3
                 ORDER BY seq DESC LIMIT 1000
             ) WHERE user_id = ?2 AND action IN ('say', 'scene')"""
    place = find(db, campaign_id, user_id, in_public=False).place
    return int(db.run(sql, campaign_id, user_id, place).fetchone()[0])


def note_recap(db: Database, campaign_id: str, user_id: int, at: float) -> None:
    """A recap leaves out the posts, so it has a bookmark of its own."""
    with db.transaction():
        db.run(_TO_THE_END, campaign_id, user_id, _RECAP, at)


def last_seen(db: Database, campaign_id: str, user_id: int) -> Bookmark:
    """When the member last caught up, had a recap or acted. A post is no sign: a plan publishes its own."""
    sql = """SELECT place, at FROM bookmarks WHERE campaign_id = ?1 AND user_id = ?2
             UNION ALL SELECT seq, at FROM (
                 SELECT seq, at, user_id, action FROM entries WHERE campaign_id = ?1
                 ORDER BY seq DESC LIMIT 1000
             ) WHERE user_id = ?2 AND action != 'say'
             UNION ALL SELECT 0, 0
             ORDER BY 1 DESC, 2 DESC LIMIT 1"""
    return Bookmark(*db.run(sql, campaign_id, user_id).fetchone())
