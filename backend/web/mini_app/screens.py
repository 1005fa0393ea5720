"""Menus that the app fetches when they are opened. These routes are the app's own, and not public."""

from contextlib import suppress
from functools import partial

from backend.store.campaign import bookmarks, log
from backend.store.database import DiskFull
from backend.table import long_work
from backend.table.history import post_edits, recap
from backend.table.members import tips
from backend.table.views import choices, glossary, speakers
from backend.view_types.offers import OfferView
from backend.view_types.story import RecapView, VoicesView
from backend.web.caller import Caller, Route
from backend.web.replies import json_object
from rules.engine.steps.choices import Forbidden, Stale
from rules.features.overruling.waivers import waiver_for
from rules.features.story.prepared_scenes import PreparedScene


@Route("GET", "/{id}/screens/menu/{name}")
async def menu(caller: Caller) -> list[OfferView]:
    await choices.prepare(caller.campaign, caller.viewer, caller.path["name"])
    return choices.menu(caller.campaign, caller.viewer, caller.read, caller.path["name"])


@Route("GET", "/{id}/screens/creatures/{creature}")
async def creature_menu(caller: Caller) -> list[OfferView]:
    return choices.of_creature(caller.campaign, caller.viewer, caller.read, caller.path["creature"])


@Route("GET", "/{id}/screens/creatures/{creature}/items/{item}")
async def item_menu(caller: Caller) -> list[OfferView]:
    creature, item = caller.path["creature"], caller.path["item"]
    return await long_work.in_thread(
        partial(choices.of_item, caller.campaign, caller.viewer, caller.read, creature, item)
    )


@Route("GET", "/{id}/screens/posts/{entry}")
async def post_source(caller: Caller) -> dict[str, object]:
    """One's own post as it was typed, with its `text` and `spans`, to start an edit from."""
    entry = log.find(caller.db, caller.campaign.row, caller.path["entry"])
    if entry is None or entry.user_id != caller.person.id or entry.action not in post_edits.POSTS:
        raise Forbidden("not-your-post")
    return post_edits.source(entry, caller.read).model_dump(mode="json")


@Route("GET", "/{id}/screens/drafts/{draft}")
async def draft_source(caller: Caller) -> dict[str, object]:
    """A scene that was drafted ahead, to start an edit from."""
    caller.campaign.need_gm(caller.person.id)
    draft = caller.campaign.sight(caller.viewer).record(PreparedScene, caller.path["draft"])
    if draft is None:
        raise Stale("draft-gone")
    return draft.model_dump(mode="json", include={"text", "spans", "note", "pictures"})


@Route("POST", "/{id}/screens/waiver")
async def waiver(caller: Caller) -> dict[str, object] | None:
    """The action that asks the GM to allow a refused draft, or with which the GM allows it."""
    campaign, refused = caller.campaign, json_object(caller.body).get("draft")
    if not isinstance(refused, dict):
        return None
    rehearse = partial(waiver_for, campaign.ruleset, campaign.world, caller.viewer, refused)
    if not (draft := await long_work.in_thread(rehearse)):
        return None
    action_type = campaign.action_type(draft["type"])
    return {"label": caller.read.say(action_type.label), "icon": action_type.icon, "draft": draft}


@Route("POST", "/{id}/screens/bookmark", "")
async def bookmark(caller: Caller) -> dict[str, str]:
    """The caller has read the story as far as this entry."""
    entry = str(json_object(caller.body).get("entry"))
    with suppress(DiskFull):
        bookmarks.advance(caller.db, caller.campaign.id, caller.person.id, entry, caller.table.clock())
    return {}


@Route("GET", "/{id}/screens/voices")
async def voices(caller: Caller) -> VoicesView:
    return speakers.voices(caller.campaign.sight(caller.viewer), caller.read)


@Route("GET", "/{id}/screens/recap")
async def read_recap(caller: Caller) -> RecapView | None:
    db, user_id, now = caller.db, caller.person.id, caller.table.clock()
    return await caller.patiently(
        lambda entered: recap.for_return(db, entered.campaign, user_id, entered.read, now)
    )


@Route("POST", "/{id}/screens/recap", "")
async def note_recap(caller: Caller) -> dict[str, str]:
    """The caller has been shown their recap."""
    with suppress(DiskFull):
        bookmarks.note_recap(caller.db, caller.campaign.id, caller.person.id, caller.table.clock())
    return {}


@Route("GET", "/{id}/screens/glossary")
async def read_glossary(caller: Caller) -> dict[str, object]:
    """The game's terms, and the tips of a first turn if the caller has yet to have them."""
    game, read = caller.campaign.row.ruleset, caller.read
    view: dict[str, object] = {"pattern": glossary.pattern(game, read.language), "tips": None}
    view["abbreviations"] = glossary.abbreviations(game, read)
    if tips.is_due(caller.db, caller.person.id, game, "app"):
        labels = {name: read.say(f"tips-{name}") for name in ("title", "next", "dismiss")}
        view["tips"] = {**labels, "lines": tips.lines(game, "app", read)}
    return view


@Route("POST", "/{id}/screens/tips", "")
async def dismiss_tips(caller: Caller) -> dict[str, str]:
    """The caller has read the tips of a first turn."""
    with suppress(DiskFull):
        tips.note_told(caller.db, caller.person.id, caller.campaign.row.ruleset, *tips.PLACES)
    return {}
