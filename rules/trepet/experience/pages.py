"""A hero's ОО, and what they buy."""

from rules.core.pages import Block, Button, Page, Row
from rules.core.phrases import say
from rules.core.requests import records as requests
from rules.core.requests.pages import withdraw_button
from rules.core.sheet import Stat
from rules.trepet.book import View
from rules.trepet.experience import spending
from rules.trepet.state import Fighter


def experience(sight: View, hero: Fighter) -> Page:
    own, blocks = sight.viewer.controls(hero.id), []
    if sight.viewer.gm:
        blocks.append(Block(buttons=[Button(say("trepet-action-award"), {"type": "award"}, primary=True)]))
    asked = [Row(r.prompt, buttons=[withdraw_button(r)]) for r in requests.waiting(sight, "purchase", hero)]
    if asked:
        blocks.append(Block(say("trepet-with-the-gm"), asked))
    rows = []
    for way in sorted(spending.ways(sight, hero), key=lambda way: bool(way.refusal)):
        label = say("trepet-mana-spend" if way.value in spending.REROLLS else "trepet-request")
        spend = Button(label, {"type": "spend", "actor": hero.id, "way": way.value})
        rows.append(Row(way.label, way.hint, buttons=[spend] if own and not way.refusal else []))
    blocks.append(Block(say("trepet-price-list"), rows, say("trepet-price-note")))
    free = spending.available(sight, hero)
    pinned = [
        Stat(say("trepet-xp"), free),
        *([Stat(say("trepet-set-aside"), hero.experience - free)] if asked else []),
    ]
    return Page(say("trepet-page-experience"), blocks, pinned=pinned)
