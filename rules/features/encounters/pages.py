"""The GM's page of saved encounters."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.features.encounters import encounters

KEY = "encounters"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    summary = say("encounters-counted", count=len(encounters.saved(sight)))
    yield PageLink(KEY, say("page-encounters"), "folder-open", summary)


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    busy = say("not-in-a-fight").waivable("moment") if sight.in_fight else None
    rows = [
        Row(
            each.name,
            note=each.summary,
            buttons=[
                Button(say("encounter-load"), {"type": "load_encounter", "encounter": each.id}, refusal=busy),
                Button(say("encounter-delete"), {"type": "delete_encounter", "encounter": each.id}),
            ],
        )
        for each in encounters.saved(sight)
    ]
    save = Button(say("action-save-encounter"), {"type": "save_encounter"}, refusal=busy, primary=True)
    block = Block(parts=rows, note="" if rows else say("no-encounters"), buttons=[save])
    return Page(say("page-encounters"), [block], say("encounters-lead"))
