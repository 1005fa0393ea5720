"""The pieces of HTML that fill the shell, rendered from views alone."""

from dataclasses import dataclass
from typing import Any

from backend.table import views
from backend.table.campaign import Campaign
from backend.table.table import Table
from backend.table.views import choices, pages, sheets
from backend.web.templates import template
from rules.core.phrases import Language

_OF_THE_SCENE = ("banner", "order", "ground", "tokens", "tray", "legend", "party")


@dataclass(frozen=True)
class Screen:
    """What one phone has open."""

    user_id: int
    language: Language
    #: The creature whose sheet and gear are shown.
    watched: str | None
    page: str = ""
    desk: bool = False


def fragments(table: Table, campaign: Campaign, screen: Screen) -> dict[str, str]:
    """What an audience shares is rendered once, however many phones ask."""
    user_id, language, watched = screen.user_id, screen.language, screen.watched
    viewer, read = campaign.viewer(user_id), campaign.reader(user_id, language)
    common = {"say": read.say, "gm": viewer.knows_secrets, "game": campaign.row.ruleset}

    def render(*names: str, **view: Any) -> dict[str, str]:
        return {name: template(name).render(common | view).strip() for name in names}

    audience, scene = views.audience(campaign, viewer, language), views.scene(campaign, viewer, language)
    drawn = dict(campaign.once(("html", audience), lambda: render(*_OF_THE_SCENE, **scene)))
    drawn |= render("atlas", "journey", atlas=views.atlas(campaign, viewer, language))
    sheet = views.sheet(campaign, viewer, language, watched) if watched else None
    controls = bool(watched and viewer.controls(watched))
    drawn |= campaign.once(
        ("html", audience, watched, controls),
        lambda: render("sheet", "gear", sheet=sheet, controls=controls),
    )
    drawn |= render("cast", creatures=scene["creatures"], watched=watched)
    drawn |= render("heaps", heaps=sheets.heaps(campaign.sight(viewer), read, watched))
    links = pages.links(table, campaign, user_id, read, watched)
    drawn |= render("links", "waiting", links=links)
    if screen.page:
        drawn |= render("page", page=pages.page(table, campaign, user_id, read, watched, screen.page))
    if screen.desk:
        drawn |= render("tools", tools=choices.shelved(campaign, viewer, read))
    return drawn
