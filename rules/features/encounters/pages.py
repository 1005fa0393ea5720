"""The GM's page of saved encounters."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Page, PageLink, Row
from rules.engine.language.phrases import say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button, checked
from rules.features.encounters import encounters
from rules.features.encounters.actions import DeleteEncounter, LoadEncounter, SaveEncounter

KEY = "encounters"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    summary = say("encounters-counted", count=len(encounters.saved(sight)))
    yield PageLink(KEY, say("page-encounters"), "folder-open", summary)


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    rows = [
        Row(
            each.name,
            note=each.summary,
            buttons=[
                checked(sight, button(LoadEncounter, say("encounter-load"), encounter=each.id)),
                button(DeleteEncounter, say("encounter-delete"), encounter=each.id),
            ],
        )
        for each in encounters.saved(sight)
    ]
    save = checked(sight, button(SaveEncounter, primary=True))
    block = Block(parts=rows, note="" if rows else say("no-encounters"), buttons=[save])
    return Page(say("page-encounters"), [block], say("encounters-lead"))
