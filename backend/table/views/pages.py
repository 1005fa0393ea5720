"""Views of a page, and of the list of pages that a member may open."""

from backend.table import pages
from backend.table.campaign import Campaign
from backend.table.faults import contained
from backend.table.table import Table
from backend.table.views import sheets
from backend.table.views.scenes import acting, button
from backend.view_types.pages import LinkView, PageView, PartView
from content import markup
from content.wording import Reader
from rules.engine.display.pages import BlockPart, Counter, FormField
from rules.engine.language.phrases import Value


def links(
    table: Table, campaign: Campaign, user_id: int, read: Reader, creature_id: str | None
) -> list[LinkView]:
    sight = pages.sight_of(table, campaign, user_id)
    found: list[LinkView] = []
    for section, link in pages.links(sight, acting(sight, creature_id)):
        route = sight.routes[link.key.partition("/")[0]]
        # A page that is also on the desk is wanted in play, so it is not folded away.
        is_preparation = section == "desk" and route.access == "gm_in_private" and not route.shelf
        found.append(
            {
                "key": link.key,
                "title": read(link.title),
                "icon": link.icon,
                "summary": read(link.summary),
                "waiting": link.waiting,
                "group": "preparation" if is_preparation else section,
                "shelf": route.shelf,
            }
        )
    return found


def page(
    table: Table, campaign: Campaign, user_id: int, read: Reader, creature_id: str | None, key: str
) -> PageView | None:
    return contained(
        f"the page {key[:60]!r}",
        lambda: _page(table, campaign, user_id, read, creature_id, key),
        lambda: PageView(key=key, title="", lead=read.say("page-failed"), lead_html="", pinned=[], blocks=[]),
    )


def _page(
    table: Table, campaign: Campaign, user_id: int, read: Reader, creature_id: str | None, key: str
) -> PageView | None:
    sight = pages.sight_of(table, campaign, user_id)
    found = pages.page(sight, acting(sight, creature_id), key, read)
    if found is None:
        return None
    return {
        "key": key,
        "title": read(found.title),
        "lead": read(found.lead),
        "lead_html": _formatted(read, found.lead),
        "pinned": [sheets.stat(sight, read, stat) for stat in found.pinned],
        "blocks": [
            {
                "title": read(block.title),
                "note": read(block.note),
                "note_html": _formatted(read, block.note),
                "picture": block.picture,
                "on_picture": dict(block.on_picture) if block.on_picture else None,
                "parts": [_part(campaign, read, part) for part in block.parts],
                "buttons": [button(campaign, read, each) for each in block.buttons],
            }
            for block in found.blocks
        ],
    }


def _formatted(read: Reader, value: Value) -> str:
    prose = read.prose(value)
    return markup.html(prose) if prose.spans else ""


def _part(campaign: Campaign, read: Reader, part: BlockPart) -> PartView:
    if isinstance(part, FormField):
        is_switch = bool(part.choices) and all(isinstance(choice.value, bool) for choice in part.choices)
        return {
            "kind": "switch" if is_switch and len(part.choices) == 2 and part.value != "" else "blank",
            "label": read(part.label),
            "draft": dict(part.draft),
            "field": part.field,
            "value": read(part.value),
            "hint": read(part.hint),
            "choices": [
                {
                    "value": choice.value,
                    "label": read(choice.label),
                    "chosen": part.value in (choice.value, choice.label),
                }
                for choice in part.choices
            ],
            "long": part.long,
            "seen": part.seen,
            "problem": read(part.problem),
        }
    if isinstance(part, Counter):
        return {
            "kind": "counter",
            "label": read(part.label),
            "value": read(part.value),
            "note": read(part.note),
            "less": button(campaign, read, part.less),
            "more": button(campaign, read, part.more),
        }
    return {
        "kind": "row",
        "title": read(part.title),
        "value": read(part.value),
        "note": read(part.note),
        "buttons": [button(campaign, read, each) for each in part.buttons],
        "done": part.done,
        "progress": part.progress,
        "page": part.page,
        "upload": part.upload,
        "creature": part.creature,
    }
