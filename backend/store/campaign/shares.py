"""What one person may keep on the server, and one campaign hold. The schema's triggers keep the weights.

A packed row weighs what it would unpacked, as it is in memory and in an export.
"""

import shutil

from backend.store.database import Database
from rules.engine.language.phrases import Refusal

MIB = 1024 * 1024
MOST_OPEN, MOST_KEPT = 20, 200
#: Past `PERSON_MIB` a person gets no new campaign, import or picture. Play has `PLAY_MIB` more.
PERSON_MIB, PLAY_MIB = 2048, 512
#: An import takes as much, so whatever a campaign holds can be brought back.
CAMPAIGN_MIB, STATE_MIB, ROW_MIB = 1024, 128, 32
#: What the triggers add for each entity and each log entry.
ENTITY_BYTES, ENTRY_BYTES = 4096, 1024
#: Pictures and imports leave this free for play, besides room for a backup.
RESERVE_MIB = 200
#: In place of the state's earlier weight, for a change that leaves it alone.
UNCHANGED = 2**63

_WEIGHT = "entities_bytes + entries_bytes + pictures_bytes"
_PAGES = "SELECT * FROM pragma_page_count, pragma_freelist_count, pragma_page_size"


def need_place(db: Database, user_id: int, campaign_id: str = "") -> None:
    """Refuse one more open campaign, new or this one, past the limits. One with no GM counts as closed."""
    sql = f"""SELECT count(*), total({_WEIGHT}),
                  total(is_open AND EXISTS (SELECT 1 FROM members WHERE campaign_id = id AND role = 'gm'))
              FROM campaigns WHERE owner = ? AND id != ? AND id NOT IN (SELECT campaign_id FROM erasures)"""
    kept, weight, running = db.run(sql, user_id, campaign_id).fetchone()
    if running >= MOST_OPEN:
        raise Refusal("share-open-full", limit=MOST_OPEN)
    if kept >= MOST_KEPT:
        raise Refusal("share-kept-full", limit=MOST_KEPT)
    if weight + _weights(db, campaign_id)[1] >= PERSON_MIB * MIB:
        raise Refusal("share-disk-full", limit=PERSON_MIB)


def need_room(db: Database, campaign_id: str, size: int = 0) -> None:
    """Refuse a picture or a part of an import that would leave no room for play."""
    if _weights(db, campaign_id)[2] + size >= PERSON_MIB * MIB:
        raise Refusal("share-disk-full", limit=PERSON_MIB)
    need_disk(db, size)


def need_disk(db: Database, size: int) -> None:
    pages, unused, page_size = db.run(_PAGES).fetchone()
    free = shutil.disk_usage(db.path.resolve().parent).free + unused * page_size
    if free - size < RESERVE_MIB * MIB + (pages - unused) * page_size:
        raise Refusal("disk-nearly-full")


def need_campaign_room(db: Database, campaign_id: str, size: int) -> None:
    """A picture leaves a tenth of the campaign's room to its log."""
    if _weights(db, campaign_id)[1] + size >= 0.9 * CAMPAIGN_MIB * MIB:
        raise Refusal("pictures-crowd-out", limit=CAMPAIGN_MIB)


def check_written(db: Database, campaign_id: str, state_before: int) -> None:
    """Refuse a change that has just taken the campaign past a limit. Its state may always shrink."""
    state, whole, owned = _weights(db, campaign_id)
    if state > max(STATE_MIB * MIB, state_before):
        raise Refusal("state-too-large", limit=STATE_MIB)
    if whole > CAMPAIGN_MIB * MIB:
        raise Refusal("campaign-too-large", limit=CAMPAIGN_MIB)
    if owned > (PERSON_MIB + PLAY_MIB) * MIB:
        raise Refusal("share-disk-full", limit=PERSON_MIB)


def check_row(*columns: str | None, spared: int = 0) -> None:
    """`spared` is the bytes that packing has taken off them."""
    # A character takes at most four bytes, so few rows need encoding.
    texts, room = [text for text in columns if text], ROW_MIB * MIB - spared
    if 4 * sum(map(len, texts)) > room and sum(len(text.encode()) for text in texts) > room:
        raise Refusal("change-too-large", limit=ROW_MIB)


def state_weight(db: Database, campaign_id: str) -> int:
    return int(db.run("SELECT entities_bytes FROM campaigns WHERE id = ?", campaign_id).fetchone()[0])


def _weights(db: Database, campaign_id: str) -> tuple[int, int, int]:
    """The bytes of the campaign's state, of the whole campaign, and of all that its owner has."""
    sql = f"""SELECT entities_bytes, {_WEIGHT}, (
                  SELECT total({_WEIGHT}) FROM campaigns AS other
                  WHERE other.owner = own.owner AND (own.owner OR other.id = own.id)
                      AND other.id NOT IN (SELECT campaign_id FROM erasures)
              ) FROM campaigns AS own WHERE id = ?"""
    state, whole, owned = db.run(sql, campaign_id).fetchone() or (0, 0, 0)
    return state, whole, owned
