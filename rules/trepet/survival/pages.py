"""A hero's states, with whatever can be done about them."""

from rules.engine.display.pages import Block, Button, Page, Row
from rules.engine.language.fractions import show_fraction
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.steps.buttons import button
from rules.trepet.book import DRIFTING, GameSight, noted, signed, with_level
from rules.trepet.character import body
from rules.trepet.character.grades import TOP_LEVEL
from rules.trepet.gear import containers
from rules.trepet.gear.actions.consumables import Use
from rules.trepet.gear.actions.storage import Depot
from rules.trepet.state import Fighter
from rules.trepet.survival import ailments, care, days
from rules.trepet.survival.actions import Camp, Care, Routine, care_options
from rules.trepet.survival.hazards import Ail, Breath, Weather

_NAMED_TROUBLES = 3


def summary(sight: GameSight, hero: Fighter) -> Value:
    levels = ((track, body.state_level(sight, hero, key)) for key, track in sight.book.states.items())
    troubles: list[Value] = [ailments.title(sight, hero, ailment) for ailment in hero.ailments]
    troubles += [t.grade_name(n) or with_level(t.name, n) for t, n in levels if t.harms(n)]
    return joined(*troubles[:_NAMED_TROUBLES]) if troubles else say("trepet-all-well")


def states(sight: GameSight, hero: Fighter) -> Page:
    own = sight.viewer.controls(hero.id) and hero.awake and not sight.in_fight
    # The slow tracks are on the sheet; here they show only while they matter.
    shown = [
        _track(sight, hero, key)
        for key, track in sight.book.states.items()
        if key in DRIFTING or key in hero.points or track.harms(body.state_level(sight, hero, key))
    ]
    blocks = [Block(buttons=_own_buttons(sight, hero))] if own else []
    note = say("trepet-points-note", step=sight.options.points_per_level) if any(hero.points.values()) else ""
    blocks.append(Block(say("trepet-section-states"), shown, note))
    if own:
        blocks.append(_supplies(sight, hero))
    if hero.wounds or hero.ailments:
        ailing = [Row(ailments.title(sight, hero, a), note=ailments.toll(a)) for a in hero.ailments]
        mending = Row(say("trepet-number-regeneration"), show_fraction(days.regeneration(sight, hero) / 4))
        blocks.insert(1 if own else 0, Block(say("trepet-rule-wounds"), [*ailing, mending]))
    if sight.viewer.gm:
        buttons = [button(action, creature=hero.id) for action in (Routine, Ail, Breath, Weather)]
        blocks.append(Block(buttons=buttons))
    return Page(say("trepet-page-states"), blocks)


def _own_buttons(sight: GameSight, hero: Fighter) -> list[Button]:
    cares = (option for option in care_options(sight, hero) if not option.refusal)
    buttons = [button(Camp, primary=True)]
    buttons += [button(Care, option.label, actor=hero.id, how=option.value) for option in cares]
    for item in containers.known_items(sight, hero):
        if item.depot and (sight.viewer.gm or (item.depot == "carrier" and not item.away)):
            label = dotted(item.name, say(Depot.label))
            buttons.append(button(Depot, label, actor=hero.id, item=item.id))
    return buttons


def _track(sight: GameSight, hero: Fighter, key: str) -> Row:
    track, level, points = sight.book.states[key], body.state_level(sight, hero, key), hero.points.get(key)
    title = dotted(track.name, track.grade_name(level) or "")
    value = noted(level, signed(points)) if points else level
    return Row(title, value, progress=(level, TOP_LEVEL))


def _supplies(sight: GameSight, hero: Fighter) -> Block:
    rows = []
    for item in containers.at_hand(sight, hero):
        if item.routines:
            use = button(Use, say("trepet-have", routine=item.routines[0]), actor=hero.id, item=item.id)
            rows.append(Row(item.counted, note=care.liking_name(sight, hero, item), buttons=[use]))
    return Block(say("trepet-supplies"), rows, "" if rows else say("trepet-no-supplies"))
