"""The GM's page of hazards: whom they are harming now, and the list to apply them from."""

from rules.engine.display.pages import Block, Page, PageLink, Row, filled
from rules.engine.language.phrases import joined, say
from rules.engine.steps.buttons import button
from rules.farlands.character import statuses
from rules.farlands.character.actions.statuses import SetStatus
from rules.farlands.character.profile import Profile
from rules.farlands.perils import hazards
from rules.farlands.perils.actions import ApplyHazard, PassRounds
from rules.farlands.state import Fighter, GameSight

_TITLE = say("farlands-page-hazards")


def links(sight: GameSight, creature: Fighter | None) -> list[PageLink]:
    names = dict.fromkeys(condition.rule.name for _, condition in hazards.afflictions(sight))
    summary = joined(*names) if names else say("farlands-hazards-about")
    return [PageLink("hazards", _TITLE, "triangle-alert", summary)]


def page(sight: GameSight, creature: Fighter | None, path: str) -> Page:
    lift, apply = say("farlands-button-lift"), say("farlands-button-apply")
    acting = [
        Row(
            joined(fighter.name, condition.title, separator=": "),
            note=statuses.time_left(Profile(sight, fighter), condition),
            buttons=[button(SetStatus, lift, creature=fighter.id, status=condition.status.key, rounds="off")],
        )
        for fighter, condition in hazards.afflictions(sight)
    ]
    passing = []
    if acting and not sight.in_fight:
        passing.append(button(PassRounds, say("farlands-button-round"), count=1))
        passing.append(button(PassRounds, say("farlands-button-rounds")))
    listed = [
        Row(h.name, note=hazards.describe(sight, h), buttons=[button(ApplyHazard, apply, hazard=key)])
        for key, h in sight.book.hazards.items()
    ]
    blocks = filled(
        Block(say("farlands-hazards-acting"), acting, buttons=passing),
        Block("", listed),
        Block("", [Row(say("farlands-hazards-edit"), page="brew/hazard")]),
    )
    return Page(_TITLE, blocks)
