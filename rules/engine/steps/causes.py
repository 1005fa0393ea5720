"""Why a choice that a button offered is no longer listed, as far as the viewer may know."""

from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Scalar, Step

#: By a step's field: the message for something of its kind that has left the list.
_GONE = {
    "heap": "item-gone",
    "pile": "item-gone",
    "lot": "lot-gone",
    "shop": "no-shop",
    "encounter": "encounter-unknown",
    "entry": "brew-gone",
    "group": "group-gone",
    "member": "member-unknown",
    "matter": "gm-request-gone",
    "request": "gm-request-gone",
    "question": "question-passed",
}
_OF_CREATURES = ("actor", "creature", "target")


def of_choice(sight: AnySight, step: Step, value: Scalar, passed: list[str]) -> Phrase | None:
    """Why the value is not among the step's options, if known. `passed` has the earlier steps' fields."""
    if step.accepts != "option" or step.many:
        return None
    if step.field in _GONE:
        return say(_GONE[step.field])
    if step.field == "item":
        return say("item-gone") if "heap" in passed else _of_item(sight, str(value))
    if step.field in _OF_CREATURES or (step.options and all(option.creature for option in step.options)):
        return _of_creature(sight, step, str(value))
    return None


def _of_creature(sight: AnySight, step: Step, creature_id: str) -> Phrase:
    creature = sight.find(creature_id)
    if creature is None or creature.scene != sight.scene_id:
        return say("creature-unknown")
    if step.field == "actor" and not sight.viewer.controls(creature_id):
        return say("not-your-creature", who=creature.name)
    if sight.ruleset.is_dead(creature):
        return say("creature-dead", who=creature.name)
    return say("creature-unfit", who=creature.name)


def _of_item(sight: AnySight, item_id: str) -> Phrase:
    for owner in sight.companions:
        for item in owner.items:
            if item.id == item_id and item.id not in sight.unknown_items:
                return say("item-unfit", item=item.name, who=owner.name)
    return say("item-not-there")


def shut_door(cell: Cell) -> Refusal:
    return Refusal("cell-has-door", cell=cell.label).waivable("ground")


def no_footing(sight: AnySight, cell: Cell) -> Refusal:
    """Why nobody can be put on a cell. Under fog a wall and open ground are refused alike."""
    refusal = Refusal("cell-taken", cell=cell.label).waivable("ground")
    if cell in sight.map.fog and not sight.viewer.knows_secrets:
        return refusal.because(say("cell-fogged", cell=cell.label).waivable("ground"))
    if cell in sight.map.barriers:
        return refusal.because(shut_door(cell).phrase)
    if not sight.map.is_open(cell):
        cause = say("cell-impassable", cell=cell.label, terrain=sight.map.terrain(cell).name)
        return refusal.because(cause.waivable("ground"))
    return refusal
