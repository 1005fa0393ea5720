"""The routes that read the log: the chronicle, a sheet's history and the dice."""

from contextlib import suppress

from aiohttp import web

from backend.store.campaign import bookmarks
from backend.store.database import DiskFull
from backend.table.history import catch_up, chronicle, chronicle_file, luck, sheet_history, story_pages
from backend.view_types.log import LogPageView, LuckView, SheetHistoryView
from backend.view_types.story import CatchUpView, StoryView
from backend.web.caller import Caller, Route
from backend.web.replies import attachment
from rules.engine.language.phrases import Refusal


@Route("GET", "/{id}/log", "before q as")
async def read_log(caller: Caller) -> LogPageView:
    """A page of the caller's log, newest first. Pass `next` as `before` for the page after it."""
    sought, before = caller.query.get("q", ""), caller.query.get("before")
    return await chronicle.search(caller.db, caller.campaign, caller.read, sought, before)


@Route("GET", "/{id}/story", "before since q as")
async def read_story(caller: Caller) -> StoryView:
    """A page of the caller's story, oldest first. Pass `next` as `before` for the page before it."""
    db, user_id = caller.db, caller.person.id
    before, since = caller.query.get("before"), caller.query.get("since")
    if sought := caller.query.get("q"):
        return await story_pages.search(db, caller.campaign, user_id, caller.read, sought, before)
    return await caller.patiently(
        lambda entered: story_pages.page(db, entered.campaign, user_id, entered.read, before, since)
    )


@Route("GET", "/{id}/catchup", "as peek")
async def read_missed(caller: Caller) -> CatchUpView:
    """What has happened since the caller last caught up, oldest first."""
    return await caller.patiently(_catch_up)


def _catch_up(caller: Caller) -> CatchUpView:
    person, campaign = caller.person, caller.campaign
    missed = catch_up.missed_by(caller.db, campaign, person.id, caller.read, in_public=False)
    # A GM who views as a player must not move that player's bookmark.
    if person.id == caller.author.id and caller.request.method == "GET" and "peek" not in caller.query:
        with suppress(DiskFull):
            bookmarks.move(caller.db, campaign.id, person.id, caller.table.clock(), in_public=False)
    return missed


@Route("GET", "/{id}/chronicle", "format dice as", files=tuple(chronicle_file.FORMATS.values()))
async def export_story(caller: Caller) -> web.Response:
    """The caller's log as a book."""
    form, dice = caller.query.get("format", "html"), caller.query.get("dice", "true")
    if dice not in ("true", "false"):
        raise Refusal("choice-needed", field="dice", choices="true, false")
    book = await chronicle_file.story(
        caller.db, caller.campaign, caller.person.id, caller.read.language, form, dice=dice == "true"
    )
    return attachment(book, "utf-8")


@Route("GET", "/{id}/creatures/{creature}/history", "before as")
async def read_history(caller: Caller) -> SheetHistoryView:
    """Who changed what on a sheet, newest first. A page may be empty and still have a `next`."""
    creature, before = caller.path["creature"], caller.query.get("before")
    db, campaign = caller.db, caller.campaign
    return await sheet_history.page(db, campaign, caller.person.id, caller.read, creature, before)


@Route("GET", "/{id}/luck")
async def read_luck(caller: Caller) -> LuckView:
    """How often each face has come up."""
    return luck.view(caller.db, caller.campaign, caller.read)
