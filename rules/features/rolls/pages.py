"""The page of saved rolls."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Page, PageLink, Row
from rules.engine.language.phrases import joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.features.rolls.actions import ForgetRoll, Roll, SaveRoll
from rules.features.rolls.saved_rolls import own_rolls

KEY = "rolls"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    if saved := own_rolls(sight):
        yield PageLink(KEY, say("page-rolls"), "bookmark", joined(*saved.formulas))


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    saved = own_rolls(sight)
    if not saved:
        return None
    rows = [
        Row(
            name,
            formula,
            buttons=[
                button(Roll, say("saved-roll-throw"), expression=name, primary=True),
                button(ForgetRoll, say("saved-roll-forget"), name=name),
            ],
        )
        for name, formula in saved.formulas.items()
    ]
    return Page(say("page-rolls"), [Block(parts=rows, buttons=[button(SaveRoll)])], say("saved-rolls-lead"))
