"""The pages of a game, of the GM's desk and of the table, as one list."""

from collections.abc import Callable, Iterable
from functools import partial

from backend.table.campaign import Campaign
from backend.table.faults import contained
from backend.table.forecast import pages as forecast
from backend.table.input import terms
from backend.table.members import pages as house_pages
from backend.table.table import Table
from backend.table.views import sheets
from backend.table.views.scenes import View, acting, button
from content.wording import Reader
from rules.engine.display import router
from rules.engine.display.pages import Counter, FormField, PageLink, Part


def links(
    table: Table, campaign: Campaign, user_id: int, read: Reader, creature_id: str | None
) -> list[View]:
    sight = campaign.sight(campaign.viewer(user_id))
    groups: dict[str, Callable[[], Iterable[PageLink]]] = {
        "game": lambda: router.links(sight, acting(sight, creature_id), "game"),
        "desk": lambda: [
            *router.links(sight, None, "desk"),
            *forecast.page_links(sight, table.forecasts.latest(campaign.id)),
        ],
        "table": lambda: house_pages.page_links(table, campaign, user_id),
    }

    def listed(group: str) -> list[View]:
        return [_link(read, link) | {"group": group} for link in groups[group]()]

    return [
        link
        for group in groups
        for link in contained(f"the {group} pages", partial(listed, group), list[View])
    ]


def page(
    table: Table, campaign: Campaign, user_id: int, read: Reader, creature_id: str | None, key: str
) -> View | None:
    return contained(
        f"the page {key[:60]!r}",
        lambda: _page(table, campaign, user_id, read, creature_id, key),
        lambda: {"key": key, "title": "", "lead": read.say("page-failed"), "pinned": [], "blocks": []},
    )


def _page(
    table: Table, campaign: Campaign, user_id: int, read: Reader, creature_id: str | None, key: str
) -> View | None:
    sight = campaign.sight(campaign.viewer(user_id))
    found = (
        house_pages.page(table, campaign, user_id, key)
        or forecast.page(sight, table.forecasts.latest(campaign.id), key)
        or terms.page(sight, acting(sight, creature_id), key, read)
    )
    if found is None:
        return None
    return {
        "key": key,
        "title": read(found.title),
        "lead": read(found.lead),
        "pinned": [sheets.stat(sight, read, stat) for stat in found.pinned],
        "blocks": [
            {
                "title": read(block.title),
                "note": read(block.note),
                "picture": block.picture,
                "parts": [_part(campaign, read, part) for part in block.parts],
                "buttons": [button(campaign, read, each) for each in block.buttons],
            }
            for block in found.blocks
        ],
    }


def _link(read: Reader, link: PageLink) -> View:
    return {
        "key": link.key,
        "title": read(link.title),
        "icon": link.icon,
        "summary": read(link.summary),
        "waiting": link.waiting,
    }


def _part(campaign: Campaign, read: Reader, part: Part) -> View:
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
    }
