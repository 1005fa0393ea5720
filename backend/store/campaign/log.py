"""The log: who did what, every die, and what it replaced. Only the words of a post ever change."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, TypeVar

import orjson

from backend.store import columns, damage, formats, packing
from backend.store.campaign import shares
from backend.store.campaign.campaigns import CampaignRow
from backend.store.campaign.images import Image, Images, Replaced
from backend.store.campaign.requests import Request
from backend.store.database import Database
from rules.engine.language.phrases import Refusal
from rules.engine.play import Die, Event
from rules.engine.state.frozen import Frozen

T = TypeVar("T")

PAGE = 30
#: How far back an undo reaches, in entries not yet undone, and a correction in any.
DEPTH = 200
#: The `user_id` of an entry that no person made.
THE_CLOCK = 0

_CODE = re.compile(r'"code":"([\w-]+)"')
#: The columns that hold an `Entry`'s attributes as they are.
_HEAD = ("id", "user_id", "author", "action", "at", "is_public", "can_undo", "retractable")
_UNDOABLE = "SELECT seq FROM entries WHERE campaign_id = ? AND can_undo ORDER BY seq DESC LIMIT ?"
_COLUMNS = "id, user_id, author, action, at, events, can_undo, undone_by, retractable, version, is_public"
_KEPT = f"SELECT {_COLUMNS}, replaced, dice, request FROM entries"
_PLACE = "SELECT seq FROM entries WHERE campaign_id = ?1 AND id = ?2"


@dataclass(frozen=True)
class Entry:
    id: str
    user_id: int
    author: str
    action: str
    at: float
    events: tuple[Event, ...]
    can_undo: bool
    undone_by: str | None = None
    #: A player made it, and it rolled and revealed nothing. None if it is imported, or older than this field.
    retractable: bool | None = None
    #: In a `page`: what its standing corrections have told, the oldest first.
    corrections: tuple[tuple[Event, ...], ...] = ()

    @property
    def is_public(self) -> bool:
        return not all(event.gm_only for event in self.events)

    @property
    def pictures(self) -> list[str]:
        return [str(e.phrase.values["picture"]) for e in self.events if e.phrase.code == "post-picture"]

    def is_only_of(self, scenes: Set[str]) -> bool:
        """Whether the whole entry happened in these groups of a split party."""
        return bool(self.events) and all(event.group and event.scene in scenes for event in self.events)

    def is_heard_by(self, creatures: frozenset[str]) -> bool:
        return any(event.is_heard_by(creatures) for event in self.events)


class Stored:
    """An entry's row. It is parsed only when it is read, and then without the database, so in any thread."""

    def __init__(
        self,
        campaign: CampaignRow,
        row: sqlite3.Row,
        told: Set[str] = frozenset(),
        corrections: Sequence["Stored"] = (),
    ) -> None:
        self._campaign, self._row, self._told, self._corrections = campaign, row, told, corrections
        self.id: str = row["id"]
        self.user_id: int = row["user_id"]
        self.action: str = row["action"]
        self.undone_by: str | None = row["undone_by"]

    @cached_property
    def entry(self) -> Entry:
        entry = _entry(self._campaign, self._row, self._told)
        corrections = tuple(each.entry.events for each in self._corrections)
        return replace(entry, corrections=corrections) if corrections else entry

    def tells(self, code: str) -> bool:
        """Whether it has an event of this code. Most entries are ruled out unparsed."""
        is_named = f'"{code}"' in packing.text(self._row["events"])
        return is_named and any(event.phrase.code == code for event in self.entry.events)


class Kept(Stored):
    """An entry with all that is kept of it."""

    def __init__(self, campaign: CampaignRow, row: sqlite3.Row, images: Images) -> None:
        super().__init__(campaign, row)
        replaced = _replaced(images, campaign, row)
        self.replaced = Replaced() if replaced is None else replaced
        #: Even the keys of `replaced` cannot be read, so nothing can be undone past this entry.
        self.is_damaged = replaced is None

    @cached_property
    def _dice(self) -> tuple[Die, ...] | None:
        return _column(columns.dice, self._campaign, self._row)

    @property
    def dice(self) -> tuple[Die, ...]:
        return self._dice or ()

    @cached_property
    def request(self) -> Request | None:
        # A request cannot be played again without its dice.
        return None if self._dice is None else _column(columns.request, self._campaign, self._row)

    @property
    def is_known_in_group(self) -> bool:
        """Whether the group chat has heard the entry, or has seen it asked for."""
        return self.entry.is_public or bool(self.request and self.request.viewer.in_public)


def append(
    db: Database,
    campaign_id: str,
    entry: Entry,
    dice: Sequence[Die],
    replaced: Mapping[str, Frozen | bytes | Image | None],
    request: Request | None = None,
) -> None:
    """`replaced` gives each touched entity as it was, its JSON, or its image."""
    images, stored, spared = Images(db.run, campaign_id), {}, 0
    for key, old in replaced.items():
        if old is not None:
            image = old if isinstance(old, Image) else images.maker(key, old)()
            images.put_base(key, image)
            stored[key], spared = image.stored, spared + image.size - len(image.stored)
    written: dict[str, Any] = {
        "request": request.model_dump_json(exclude_defaults=True) if request else None,
        "events": columns.written(entry.events),
        "dice": formats.to_json([tuple(die) for die in dice]),
        "replaced": formats.to_json({key: orjson.Fragment(stored.get(key, b"null")) for key in replaced}),
    }
    shares.check_row(*written.values(), spared=spared)
    for column in ("events", "request") if request else ("events",):
        written[column], saving = packing.for_the_log(written[column])
        spared += saving
    head = {name: getattr(entry, name) for name in _HEAD} | {"uploads": _all_uploads(entry)}
    added = db.insert(
        "entries", campaign_id=campaign_id, version=formats.VERSION, spared=spared, **head, **written
    )
    changed = {(key.removeprefix("creature:"), "changed") for key in replaced if key.startswith("creature:")}
    for name, kind in changed | {(name, "told") for event in entry.events for name in event.to}:
        db.insert("mentions", campaign_id=campaign_id, creature_id=name, kind=kind, seq=added.lastrowid)
    _note_pictures(db, campaign_id, entry)


def page(
    db: Database,
    campaign: CampaignRow,
    *,
    public: bool,
    told: frozenset[str] = frozenset(),
    before: str | None = None,
    most: int = PAGE,
) -> list[Entry] | None:
    """A `stored_page`, parsed."""
    found = stored_page(db, campaign, public=public, told=told, before=before, most=most)
    return None if found is None else [each.entry for each in found]


def stored_page(
    db: Database,
    campaign: CampaignRow,
    *,
    public: bool,
    told: frozenset[str] = frozenset(),
    before: str | None = None,
    after: int = 0,
    most: int = PAGE,
) -> list[Stored] | None:
    """Newest first: every entry, or the `public` ones and those `told` to these creatures.

    None if `before` is no entry that this reader has. `after` is a `seq`.
    """
    limit = 2**63 - 1
    if before is not None:
        sql = f"SELECT seq, {_COLUMNS} FROM entries WHERE campaign_id = ? AND id = ?"
        row = db.run(sql, campaign.id, before).fetchone()
        if row is None or (public and not _entry(campaign, row, told).is_heard_by(told)):
            return None
        limit = row["seq"]
    # Each source has an index of its own, so a page costs the same however long the log is.
    newest = f"campaign_id = ? AND seq < ? AND seq > ? ORDER BY seq DESC LIMIT {most}"
    sql = f"SELECT seq FROM entries WHERE {'is_public AND ' if public else ''}{newest}"
    found = {seq for (seq,) in db.run(sql, campaign.id, limit, after)}
    if public:
        sql = f"SELECT seq FROM mentions WHERE creature_id = ? AND kind = 'told' AND {newest}"
        for name in told:
            found |= {seq for (seq,) in db.run(sql, name, campaign.id, limit, after)}
    return _with_corrections(db, campaign, sorted(found)[-most:], told)


def corrected_by(db: Database, campaign: CampaignRow, corrections: Sequence[str]) -> list[Entry]:
    """The entries that these correct or did correct, as a `page` would now give them."""
    among = "id IN (SELECT value FROM json_each(?))"
    rows = db.run(f"SELECT id, version, request FROM entries WHERE {among}", formats.to_json(corrections))
    amended = [_amended(campaign, row) for row in rows]
    # The plus keeps SQLite from reading the campaign's whole index.
    sql = f"SELECT seq FROM entries WHERE +campaign_id = ? AND {among}"
    found = db.run(sql, campaign.id, formats.to_json(amended))
    return [each.entry for each in _with_corrections(db, campaign, sorted(seq for (seq,) in found))]


def _amended(campaign: CampaignRow, correction: sqlite3.Row) -> str:
    request = _column(columns.request, campaign, correction)
    return request.amends if request else ""


def _with_corrections(
    db: Database, campaign: CampaignRow, places: Sequence[int], readers: Set[str] = frozenset()
) -> list[Stored]:
    if not places:
        return []
    sql = f"""SELECT {_COLUMNS}, request FROM entries
              WHERE campaign_id = ?1 AND can_undo AND action = 'amend' AND seq > ?2 AND seq <= coalesce(
                  (SELECT seq FROM entries WHERE campaign_id = ?1 AND seq > ?3
                   ORDER BY seq LIMIT 1 OFFSET ?4), ?5
              ) ORDER BY seq"""
    corrections: dict[str, list[Stored]] = {}
    for row in db.run(sql, campaign.id, places[0], places[-1], DEPTH, 2**63 - 1):
        corrections.setdefault(_amended(campaign, row), []).append(Stored(campaign, row))
    sql = f"SELECT {_COLUMNS} FROM entries WHERE seq IN (SELECT value FROM json_each(?)) ORDER BY seq DESC"
    rows = db.run(sql, formats.to_json(places))
    return [Stored(campaign, row, readers, corrections.get(row["id"], ())) for row in rows]


def undoable(db: Database, campaign: CampaignRow, most: int) -> Iterator[Kept]:
    """The newest entries that can be undone, the newest first, each read as it is wanted.

    A damaged one is the last.
    """
    places = db.run(_UNDOABLE, campaign.id, most).fetchall()
    rows = (db.run(f"{_KEPT} WHERE seq = ?", place).fetchone() for (place,) in places)
    for kept in _kept(db, campaign, rows):
        yield kept
        if kept.is_damaged:
            return


def is_undoable(db: Database, campaign: CampaignRow, entry_id: str, most: int) -> bool:
    sql = f"SELECT 1 FROM entries WHERE id = ? AND seq IN ({_UNDOABLE})"
    return db.run(sql, entry_id, campaign.id, most).fetchone() is not None


def since(db: Database, campaign: CampaignRow, entry_id: str, most: int) -> list[Kept]:
    """That entry and every later one, the oldest first. None of them if there are more than `most`."""
    sql = f"{_KEPT} WHERE campaign_id = ?1 AND seq >= ({_PLACE}) ORDER BY seq LIMIT ?3"
    rows = db.run(sql, campaign.id, entry_id, most + 1).fetchall()
    found = list(_kept(db, campaign, rows)) if len(rows) <= most else []
    if any(kept.is_damaged for kept in found):
        raise Refusal("entry-damaged")
    return found


def preceding(db: Database, campaign: CampaignRow, entry_id: str, most: int) -> list[Kept]:
    """The entries just before that one, the oldest first."""
    sql = f"{_KEPT} WHERE campaign_id = ?1 AND seq < ({_PLACE}) ORDER BY seq DESC LIMIT ?3"
    return list(_kept(db, campaign, db.run(sql, campaign.id, entry_id, most).fetchall()))[::-1]


def last_of(db: Database, campaign: CampaignRow, user_id: int, *, in_public: bool) -> str | None:
    """The id of this person's newest entry within reach of an undo. `in_public`, one that the group knows."""
    sql = f"{_KEPT} WHERE user_id = ? AND seq IN ({_UNDOABLE}) ORDER BY seq DESC"
    own = _kept(db, campaign, db.run(sql, user_id, campaign.id, DEPTH).fetchall())
    return next((kept.id for kept in own if not in_public or kept.is_known_in_group), None)


def find(db: Database, campaign: CampaignRow, entry_id: str) -> Entry | None:
    return _first(db, campaign, "id = ?", entry_id)


def scene_entry(db: Database, campaign_id: str, token: str) -> str | None:
    """The id of the entry that posted that scene."""
    sql = "SELECT id, events FROM entries WHERE campaign_id = ? AND action = 'scene' ORDER BY seq DESC"
    rows = db.run(sql, campaign_id)
    return next((name for name, events in rows if f'"scene":"{token}"' in packing.text(events)), None)


def telling(
    db: Database,
    campaign: CampaignRow,
    codes: Set[str],
    most: int,
    *,
    changing: str | None = None,
    skipped: Set[str] = frozenset(),
) -> list[Entry]:
    """The entries with an event of one of these codes, among the `most` newest that can be undone.

    Only those are read that changed the creature `changing`, if one is named. `skipped` lists actions.
    """
    sql = f"""SELECT {_COLUMNS} FROM entries WHERE seq IN ({_UNDOABLE}) AND (?3 IS NULL OR EXISTS (
                  SELECT 1 FROM mentions WHERE campaign_id = ?1 AND creature_id = ?3 AND kind = 'changed'
                      AND seq = entries.seq
              )) ORDER BY seq DESC"""
    rows = [row for row in db.run(sql, campaign.id, most, changing) if row["action"] not in skipped]
    found = (row for row in rows if not codes.isdisjoint(_CODE.findall(packing.text(row["events"]))))
    return [_entry(campaign, row) for row in found]


def newest(db: Database, campaign: CampaignRow) -> Entry | None:
    """The newest entry that everyone has heard."""
    return _first(db, campaign, "is_public ORDER BY seq DESC")


def newest_move(db: Database, campaign: CampaignRow, *, public: bool) -> Entry | None:
    """The newest entry that can be undone, or is itself an undo."""
    which = "(can_undo OR action IN ('undo', 'take_back')) AND is_public >= ? ORDER BY seq DESC"
    return _first(db, campaign, which, public)


def time_of_last(db: Database, campaign_id: str, action: str, scene: str) -> float | None:
    """When this action was last done, if that was lately. An empty `scene` stands for any group."""
    sql = """SELECT at, events FROM (
                 SELECT at, action, events FROM entries WHERE campaign_id = ? ORDER BY seq DESC LIMIT 200
             ) WHERE action = ?"""
    rows = db.run(sql, campaign_id, action)
    return max((at for at, events in rows if scene in packing.text(events)), default=None)


def is_unattended(db: Database, campaign_id: str, entries: int) -> bool:
    """Whether the clock, and no person, made this many of the newest entries."""
    sql = "SELECT user_id FROM entries WHERE campaign_id = ? ORDER BY seq DESC LIMIT ?"
    return all(user_id == THE_CLOCK for (user_id,) in db.run(sql, campaign_id, entries).fetchall())


def reword(db: Database, campaign_id: str, entry: Entry) -> None:
    """Store a post's changed events. Its dice and what it replaced stay as they were."""
    (old,) = db.run("SELECT events FROM entries WHERE id = ?", entry.id).fetchone()
    was_spared = len(packing.text(old).encode()) - len(old) if isinstance(old, bytes) else 0
    events, spared = packing.for_the_log(columns.written(entry.events))
    sql = "UPDATE entries SET events = ?, uploads = ?, spared = spared + ? WHERE id = ?"
    db.run(sql, events, _all_uploads(entry), spared - was_spared, entry.id)
    _note_pictures(db, campaign_id, entry)


def shows_picture(db: Database, campaign_id: str, picture_id: str, creatures: Set[str] = frozenset()) -> bool:
    """Whether a post has shown the picture to everyone, or to one of these creatures' players."""
    sql = "SELECT told FROM post_pictures WHERE campaign_id = ? AND picture_id = ?"
    row = db.run(sql, campaign_id, picture_id).fetchone()
    return row is not None and (row["told"] is None or not creatures.isdisjoint(row["told"].split()))


def _note_pictures(db: Database, campaign_id: str, entry: Entry) -> None:
    # `told` lists creatures, with spaces between. NULL is everyone, and stays so when anything joins it.
    sql = """INSERT INTO post_pictures
             SELECT id, campaign_id, ? FROM pictures WHERE id = ? AND campaign_id = ?
             ON CONFLICT DO UPDATE SET told = told || ' ' || excluded.told"""
    for event in entry.events:
        for name in () if entry.undone_by else _uploads(event):
            db.run(sql, " ".join(event.to) if event.gm_only else None, name, campaign_id)


def _uploads(event: Event) -> list[str]:
    """The ids of the pictures and the clip that the event shows."""
    if event.phrase.code not in ("post-picture", "post-attachment", "posted", "post-continued"):
        return []
    keys = ("picture", "thumbnail", "clip", "portrait")
    return [str(name) for key in keys if (name := event.phrase.values.get(key))]


def _all_uploads(entry: Entry) -> str | None:
    return " ".join(name for event in entry.events for name in _uploads(event)) or None


def mark_undone(db: Database, entry_id: str, by: str) -> None:
    db.run("UPDATE entries SET can_undo = 0, undone_by = ? WHERE id = ?", by, entry_id)


def withdraw_pictures(db: Database, campaign: CampaignRow, undone: Entry) -> None:
    """Leave an undone entry's pictures only to those whom another post has shown them."""
    # An entry that is older than the column `uploads` has its events as text.
    sql = f"""SELECT {_COLUMNS} FROM entries
              WHERE campaign_id = ? AND undone_by IS NULL AND instr(coalesce(uploads, events), ?)"""
    for picture in (name for event in undone.events for name in _uploads(event)):
        db.run("DELETE FROM post_pictures WHERE picture_id = ?", picture)
        for row in db.run(sql, campaign.id, picture).fetchall():
            _note_pictures(db, campaign.id, _entry(campaign, row))


def images_of(db: Database, campaign: CampaignRow, key: str) -> Iterator[Any]:
    """An entity as it was before each of its changes that can be read, the newest first."""
    sql = """SELECT id, version, replaced FROM entries
             WHERE campaign_id = ? AND instr(replaced, ?) ORDER BY seq DESC"""
    for row in db.run(sql, campaign.id, f'"{key}":'):
        replaced = _replaced(Images(db.run, campaign.id), campaign, row) or Replaced()
        if image := damage.read(partial(replaced.get, key), None, "entries.replaced", row["id"], campaign.id):
            yield image


def _first(db: Database, campaign: CampaignRow, which: str, *values: object) -> Entry | None:
    sql = f"SELECT {_COLUMNS} FROM entries WHERE campaign_id = ? AND {which} LIMIT 1"
    row = db.run(sql, campaign.id, *values).fetchone()
    return _entry(campaign, row) if row else None


def _kept(db: Database, campaign: CampaignRow, rows: Iterable[sqlite3.Row]) -> Iterator[Kept]:
    images = Images(db.run, campaign.id)
    return (Kept(campaign, row, images) for row in rows)


def _replaced(images: Images, campaign: CampaignRow, row: sqlite3.Row) -> Replaced | None:
    parse = partial(columns.replaced, images, campaign.ruleset, row)
    return damage.read(parse, None, "entries.replaced", row["id"], campaign.id)


def _column(parse: Callable[[str, sqlite3.Row], T], campaign: CampaignRow, row: sqlite3.Row) -> T | None:
    column = f"entries.{parse.__name__}"
    return damage.read(lambda: parse(campaign.ruleset, row), None, column, row["id"], campaign.id)


def _entry(campaign: CampaignRow, row: sqlite3.Row, told: Set[str] = frozenset()) -> Entry:
    events = _column(columns.events, campaign, row)
    return Entry(
        id=row["id"],
        user_id=row["user_id"],
        author=row["author"],
        action=columns.UNREADABLE_ACTION if events is None else row["action"],
        at=_column(columns.at, campaign, row) or 0,
        events=columns.unreadable(is_public=row["is_public"], told=told) if events is None else events,
        can_undo=bool(row["can_undo"]),
        undone_by=row["undone_by"],
        retractable=None if row["retractable"] is None else bool(row["retractable"]),
    )
