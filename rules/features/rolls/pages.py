"""The page of saved rolls."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.features.rolls.saved_rolls import kept_for, own_character

KEY = "rolls"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    if saved := kept_for(sight, own_character(sight)):
        yield PageLink(KEY, say("page-rolls"), "bookmark", joined(*saved.formulas))


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    saved = kept_for(sight, own_character(sight))
    if not saved:
        return None
    rows = [
        Row(
            name,
            formula,
            buttons=[
                Button(say("saved-roll-throw"), {"type": "roll", "expression": name}, primary=True),
                Button(say("saved-roll-forget"), {"type": "forget_roll", "name": name}),
            ],
        )
        for name, formula in saved.formulas.items()
    ]
    save = Button(say("action-save-roll"), {"type": "save_roll"})
    return Page(say("page-rolls"), [Block(parts=rows, buttons=[save])], say("saved-rolls-lead"))
