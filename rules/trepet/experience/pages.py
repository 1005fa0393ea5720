"""A hero's ОО, and what they buy."""

from rules.engine.display.pages import Block, Page, Row
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Value, say
from rules.engine.steps.buttons import button
from rules.features.requests import gm_requests
from rules.features.requests.pages import withdraw_button
from rules.trepet.book import GameSight
from rules.trepet.experience import purchases
from rules.trepet.experience.awards import Award
from rules.trepet.state import Fighter


def summary(sight: GameSight, hero: Fighter) -> Value:
    return say("trepet-price", price=hero.experience)


def experience(sight: GameSight, hero: Fighter) -> Page:
    own, blocks = sight.viewer.controls(hero.id), []
    if sight.viewer.gm:
        blocks.append(Block(buttons=[button(Award, primary=True)]))
    asked = [
        Row(r.prompt, buttons=[withdraw_button(r)]) for r in gm_requests.waiting(sight, "purchase", hero)
    ]
    if asked:
        blocks.append(Block(say("trepet-with-the-gm"), asked))
    rows = []
    for way in sorted(purchases.ways(sight, hero), key=lambda way: bool(way.refusal)):
        label = say("trepet-mana-spend" if way.value in purchases.REROLLS else "trepet-request")
        spend = button(purchases.Spend, label, actor=hero.id, way=way.value)
        rows.append(Row(way.label, way.hint, buttons=[spend] if own and not way.refusal else []))
    blocks.append(Block(say("trepet-price-list"), rows, say("trepet-price-note")))
    free = purchases.available(sight, hero)
    pinned = [Stat(say("trepet-xp-in-full"), free)]
    if asked:
        pinned.append(Stat(say("trepet-set-aside"), hero.experience - free))
    return Page(say("trepet-page-experience"), blocks, pinned=pinned)
