"""One plan serves a band: each member keeps a copy, fitted to its own gear and place."""

from typing import Any

from rules.engine.combat import bands
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature
from rules.engine.steps.offers import walk
from rules.features.plans.records import Intent, Plan, is_gms, turn_of

_MOVE = "move"


def mates(sight: AnySight, creature: Creature) -> list[Any]:
    """The others whom the creature's plan serves: those whose next turn is in the same round as its own."""
    if not creature.band:
        return []
    fight, viewer = sight.fight, sight.viewer

    def is_due(member: Creature) -> bool:
        return member.id in fight.queue or bool(turn_of(sight, member))

    return [
        mate
        for mate in bands.members(sight, creature)
        if mate.id != creature.id
        and mate.id in fight.order
        and not sight.ruleset.is_out(mate)
        and viewer.controls(mate.id)
        and is_gms(mate) == is_gms(creature)
        and is_due(mate) == is_due(creature)
    ]


def fitted(intents: tuple[Intent, ...], planner: Creature, mate: Creature) -> tuple[Intent, ...]:
    """The intents with the mate's own things in place of the planner's."""
    alike = {item.name: item.id for item in reversed(mate.items)}
    own: dict[object, str] = {item.id: alike[item.name] for item in planner.items if item.name in alike}
    own[planner.id] = mate.id
    return tuple(
        intent.but(draft={field: own.get(value, value) for field, value in intent.draft.items()})
        for intent in intents
    )


def spread(sight: AnySight, plan: Plan) -> Plan:
    """A band that is sent to a cell gathers round it: each member goes as near as it safely can."""
    creature, intent = sight.creature(plan.id), plan.intents[0]
    if not creature.band or intent.type != _MOVE or "cell" not in intent.draft or plan.done:
        return plan
    step = walk(sight, sight.ruleset.actions[_MOVE], {}).step
    if step is None or step.field != "cell":
        return plan
    aim, taken = Cell.parse(str(intent.draft["cell"])), {other.cell for other in sight.creatures}
    safe = (option for option in step.open_options if intent.is_warned or not option.warning)
    free = {Cell.parse(str(option.value)) for option in safe} - taken
    nearest = min(
        [creature.cell, *sorted(free)],
        key=lambda cell: (cell.distance(aim), abs(cell.x - aim.x) + abs(cell.y - aim.y)),
    )
    return plan.but(intents=(intent.but(draft={**intent.draft, "cell": nearest.label}), *plan.intents[1:]))
