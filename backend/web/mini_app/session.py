"""One open app, and the frames that it is sent: what changed for its viewer, and nothing else."""

from array import array
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypedDict, TypeVar

import orjson

from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.table import tasks, views
from backend.table.campaign import Campaign, NotFound
from backend.table.history import withdrawal
from backend.table.members import split_party
from backend.table.members.membership import Person
from backend.table.table import Change, Table
from backend.table.views import choices, seats, traces
from backend.table.views.gist import gist
from backend.view_types.campaign import SeatView
from backend.view_types.scene import TraceView
from backend.web.mini_app.fragments import TABS, VOLATILE_TABS, Screen
from content.wording import Reader
from rules.engine.display.tasks import Task
from rules.engine.steps.choices import Forbidden

_LONGEST_KEY = 200
#: A map has no id until it is saved, so only these events tell one from the next of the same size.
_MAP_CHANGES = ("map-made", "map-changed", "map-opened", "map-closed")
_MOST_TRACES = 40

Row = TypeVar("Row")


class Frame(TypedDict, total=False):
    """A message to the app. In `actions` and each fragment, a number stands for a row that it already has."""

    revision: int
    entries: list[orjson.Fragment]
    fragments: dict[str, list[int | str]]
    actions: list[int | orjson.Fragment]
    #: The viewer's `actions` are not worked out yet. The next frame brings them, if they have changed.
    offers_follow: bool
    seat: SeatView
    traces: list[TraceView]
    #: The viewer has come to another map, by their `own` action or by an `other` person's.
    new_map: Literal["own", "other"]
    #: What waits for the viewer, each with its `title` and `page`, and where the app opens if nothing does.
    tasks: list[dict[str, str]]
    home: str
    #: Somebody else has changed the gear of the viewer's creatures.
    gear: bool


class AppSession:
    """Keeps only hashes of what the app has been sent, so that it holds no campaign in memory."""

    def __init__(self, table: Table, person: Person, campaign_id: str, view_as: int | None = None) -> None:
        self.table = table
        self.person = person
        self.campaign_id = campaign_id
        #: Whose view the app shows: the person's own, or that of a member whom a GM has chosen.
        self.viewer_id = view_as or person.id
        #: The app takes a change first, and the offers that come of it in a frame of their own.
        self.takes_offers_apart = False
        self._owes_offers = False
        #: The creature whose sheet the app has asked for, and the one whose sheet it is shown.
        self._asked_for: str | None = None
        self._watched: str | None = None
        self._tab = "map"
        #: The tabs that stand open beside that one, on a wide screen.
        self._beside: tuple[str, ...] = ()
        self._page = ""
        #: The app asks once for every tab, so that none opens blank.
        self._wants_all = False
        #: Each words an entry. That waits for the frame, since a long one takes as long as its commit.
        self._news: list[Callable[[], bytes]] = []
        self._traces: list[TraceView] = []
        self._new_map: Literal["own", "other"] | None = None
        self._has_new_gear = False
        self._may_be_awaited = True
        self._page_tasks: list[Task] = []
        #: The revision of the last frame, until there is anything new for the viewer.
        self._revision: int | None = None
        #: The stamp of the campaign on screen. None once the app has asked for something else.
        self._stamp: int | None = None
        #: The hash of each part or fragment, and the hashes of each fragment's rows.
        self._sent: dict[str, int] = {}
        self._row_hashes: dict[str, array[int]] = {}

    def turn_to(self, asked: dict[str, Any]) -> None:
        """Note the sheet, page and tabs that a message asks for. An empty message is a heartbeat."""
        if isinstance(watched := asked.get("watch"), str):
            self._asked_for = watched[:_LONGEST_KEY]
        if isinstance(page := asked.get("page"), str):
            self._page = page[:_LONGEST_KEY]
        if isinstance(tab := asked.get("tab"), str) and tab in TABS:
            self._tab = tab
        if isinstance(beside := asked.get("beside"), list):
            self._beside = tuple(name for name in TABS if name in beside)
        self._wants_all |= asked.get("all") is True
        if asked:
            self._stamp = None

    def notice(self, change: Change) -> bool:
        """Take in a change, and say whether the app must now be sent a frame."""
        before, after = change.before, change.after
        was, member = before.members.get(self.viewer_id), after.members.get(self.viewer_id)
        if was and member and was.revision == member.revision:
            return False
        self._revision = None
        if member is None:
            return True
        read = after.reader(self.viewer_id, self.person.language)
        if heard := read.heard(change.entry.events):
            self._tell(partial(_worded, change, read))
            if any(event.phrase.code in _MAP_CHANGES for event in heard):
                self._new_map = "own" if change.entry.user_id == self.viewer_id else "other"
        # A correction replays old blows, which must not seem to fall again.
        if "map" in (self._tab, *self._beside) and was and change.entry.action != "amend":
            self._traces = [*self._traces, *_traces(change, self.viewer_id, read)][-_MOST_TRACES:]
        for entry in _rewritten(change):
            if read.heard(entry.events):
                self._tell(partial(orjson.dumps, {**views.entry(entry, read), "reworded": True}))
        self._has_new_gear |= change.entry.user_id != self.viewer_id and any(
            _gear(before, name) != _gear(after, name) for name in member.creatures
        )
        self._may_be_awaited |= split_party.may_stir_pages(change.action, before, after)
        return True

    def prepare(self) -> None:
        """The next frame's long work. A frame itself cannot be broken off, since it notes what it sends."""
        if "page" in (self._tab, *self._beside):
            campaign, user_id, language = self._campaign(), self.viewer_id, self.person.language
            watched = seats.seat(campaign, user_id, language, self._asked_for)["watched"]
            Screen(self.table, campaign, user_id, language, watched, self._page).prepare_page()

    def frame(self) -> Frame:
        """The next frame. Refuses once the person has left the table, or may no longer view as another."""
        frame: Frame = {"fragments": {}, "entries": [orjson.Fragment(word()) for word in self._news]}
        if not VOLATILE_TABS.isdisjoint((self._tab, *self._beside)) or self._may_be_awaited:
            self._stamp = None
        # A heartbeat neither reads an idle campaign nor keeps it in memory.
        if self._revision is None or self._stamp is None:
            campaign = self._campaign()
            if campaign.stamp != self._stamp:
                frame |= self._redrawn(campaign)
            self._revision, self._stamp = campaign.members[self.viewer_id].revision, campaign.stamp
        if self._owes_offers:
            frame["offers_follow"] = True
        if self._has_new_gear:
            frame["gear"] = True
        if self._traces:
            frame["traces"] = self._traces
        if self._new_map:
            frame["new_map"] = self._new_map
        self._news, self._traces, self._new_map = [], [], None
        self._wants_all = self._has_new_gear = self._may_be_awaited = False
        frame["revision"] = self._revision
        return frame

    def offers_frame(self) -> Frame:
        """What follows a frame with `offers_follow`, unless there is news by then."""
        campaign = self._campaign()
        return {"revision": campaign.members[self.viewer_id].revision, **self._offers(campaign)}

    def _offers(self, campaign: Campaign) -> Frame:
        self._owes_offers = False
        found = choices.immediate(campaign, campaign.viewer(self.viewer_id), self.person.language)
        offers = [orjson.dumps(offer) for offer in found]
        actions = self._difference("actions", map(hash, offers), lambda n: orjson.Fragment(offers[n]))
        return {} if actions is None else {"actions": actions}

    def _redrawn(self, campaign: Campaign) -> Frame:
        user_id, language = self.viewer_id, self.person.language
        frame: Frame = {"fragments": {}}
        seat = seats.seat(campaign, user_id, language, self._asked_for)
        self._watched = seat["watched"]
        if self._lacks("seat", orjson.dumps(seat)):
            frame["seat"] = seat
        screen = Screen(self.table, campaign, user_id, language, self._watched, self._page)
        if self._may_be_awaited:
            self._page_tasks = tasks.from_pages(self.table, campaign, user_id)
        waiting = tasks.ordered(tasks.from_waits(campaign, user_id), self._page_tasks)
        listed = [{"title": screen.read(task.title), "page": task.page} for task in waiting]
        if "tasks" not in self._sent:
            frame["home"] = tasks.home(campaign, user_id)
        if self._lacks("tasks", orjson.dumps(listed)):
            frame["tasks"] = listed
        is_news = self._revision is None and "actions" in self._row_hashes
        if self.takes_offers_apart and is_news and choices.is_asked(campaign, screen.viewer):
            self._owes_offers = True
        else:
            frame |= self._offers(campaign)
        tabs = {self._tab, *(TABS - {"page"} if self._wants_all else self._beside)}
        for name, fragment in screen.fragments(tabs).items():
            if self._lacks(name, fragment):
                rows = self._difference(name, fragment.row_hashes, fragment.row)
                if rows is not None:
                    frame["fragments"][name] = rows
        return frame

    def _tell(self, word: Callable[[], bytes]) -> None:
        self._news = [*self._news[1 - log.PAGE :], word]

    def _campaign(self) -> Campaign:
        campaign = self.table.campaign_of(self.campaign_id, self.person.id)
        if self.viewer_id != self.person.id and not campaign.viewer(self.person.id).gm:
            raise Forbidden("gm-only")
        if self.viewer_id not in campaign.members:
            raise NotFound("viewer-unknown")
        return campaign

    def _lacks(self, name: str, content: Hashable) -> bool:
        """Whether the app has yet to be sent this content. From now on it counts as sent."""
        before, self._sent[name] = self._sent.get(name), hash(content)
        return before != self._sent[name]

    def _difference(
        self, name: str, hashes: Iterable[int], row: Callable[[int], Row]
    ) -> list[int | Row] | None:
        """Each row, or the number under which the app already has it. None if it has them all in place."""
        before, now = self._row_hashes.get(name), array("q", hashes)
        if before == now:
            return None
        self._row_hashes[name], known = now, {each: number for number, each in enumerate(before or ())}
        return [known[each] if each in known else row(number) for number, each in enumerate(now)]


def _traces(change: Change, user_id: int, read: Reader) -> list[TraceView]:
    """Worked out once for all who see and hear the same."""
    viewer, events = change.after.viewer(user_id), change.entry.events
    is_private = any(event.to for event in events)
    key = ("traces", views.audience(change.after, viewer, read.language), read if is_private else None)
    if key not in change.worded:
        after = change.after.sight(viewer)
        found: list[TraceView] = []
        if change.footsteps:
            before = change.before.sight(change.before.viewer(user_id))
            found += traces.walks(before, after, change.footsteps)
        change.worded[key] = [*found, *traces.floaters(after, events, read)]
    shown: list[TraceView] = change.worded[key]
    return shown


def _worded(change: Change, read: Reader) -> bytes:
    # An entry with nothing private in it reads the same to every player.
    is_private = any(e.to for entry in (change.entry, *change.undone) for e in entry.events)
    readers = read if is_private else (read.language, read.knows_secrets)
    if readers not in change.worded:
        change.worded[readers] = orjson.dumps({**_news(change, read), **_undone(change, read)})
    worded: bytes = change.worded[readers]
    return worded


def _news(change: Change, read: Reader) -> dict[str, object]:
    """The entry with its gist for the toast, in the place of its `html`, which only the story draws.

    A gist that is no shorter than the working is left out, so it never makes a frame larger.
    """
    entry, view = change.entry, views.entry(change.entry, read)
    news = {name: value for name, value in view.items() if name != "html"}
    if "writer" not in view:
        told = gist(change.after.ruleset, entry.events, entry.author, read)
        if 0 < sum(map(len, told)) < sum(map(len, view["lines"])):
            news["gist"] = told
    return news


def _rewritten(change: Change) -> list[Entry]:
    """The older entries that now read otherwise: an edited post, or one whose corrections have changed."""
    corrections = [entry.id for entry in (change.entry, *change.undone) if entry.action == "amend"]
    if corrections and change.after.db:
        if _rewritten not in change.worded:
            change.worded[_rewritten] = log.corrected_by(change.after.db, change.after.row, corrections)
        return list(change.worded[_rewritten])
    return [change.reworded] if change.reworded else []


def _undone(change: Change, read: Reader) -> dict[str, object]:
    """The ids of the entries that the change undoes, and new views of those whose words are withdrawn."""
    heard = [entry for entry in change.undone if read.heard(entry.events)]
    left = [
        views.entry(replace(entry, undone_by=change.entry.id, can_undo=False), read)
        for entry in heard
        if withdrawal.has_words(read.heard(entry.events))
    ]
    told = {"undoes": [entry.id for entry in heard], "withdrawn": left}
    return {name: listed for name, listed in told.items() if listed}


def _gear(campaign: Campaign, creature_id: str) -> object:
    creature = campaign.world.creatures.get(creature_id)
    return creature and (creature.items, creature.money)
