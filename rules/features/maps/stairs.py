"""Stairs between two maps. The GM places both ends at once, and a player takes them with the party."""

from functools import partial
from typing import Self

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.display.sheet import Mark
from rules.engine.display.things import MarkedThing
from rules.engine.gear import stash
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.scene import fog, footsteps, off_stage, saved_maps
from rules.engine.scene.footsteps import WalkHooks
from rules.engine.scene.saved_maps import AnySavedMap, SavedMap
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.things import Thing, standing
from rules.engine.state.world import Creature
from rules.engine.steps import causes
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step
from rules.engine.steps.conditions import between_fights, in_private, not_held
from rules.engine.steps.prompts import ask_cell

MOST_STAIRS = 50
_MINUTES = 1
_SUGGESTED_CELLS = 6


class Stairs(MarkedThing):
    """One end. The other has the same id, on the other map."""

    kind = "stairs"
    #: The id of that map. Empty for stairs that lead nowhere yet, as a map file's do.
    to: str = ""

    def as_seen(self) -> Self:
        return self.but(to="")

    def mark(self, sight: AnySight) -> Mark:
        return Mark(self.cell, "stairs", self.title(sight))

    def title(self, sight: AnySight) -> Value:
        if not sight.viewer.knows_secrets:
            return say("stairs")
        there = sight.record(SavedMap, self.to)
        return say("stairs-to", name=there.title) if there else say("stairs-unlinked")


def _stairs(things: list[Thing]) -> list[Stairs]:
    return standing(thing for thing in things if isinstance(thing, Stairs))


def _on(sight: AnySight, saved: AnySavedMap) -> list[Stairs]:
    return _stairs(saved_maps.things_of(sight, saved_maps.as_it_stands(sight, saved)))


def _ask_far_cell(sight: AnySight, there: AnySavedMap) -> Asking[Cell]:
    """The grid on screen is this map's, so the other map's cell is chosen from a list, or typed."""
    ground, ends = there.map, _on(sight, there)
    hints: dict[Cell, Value] = {end.cell: end.title(sight) for end in ends if not end.to}
    if there.entrances:
        hints.setdefault(there.entrances[0], say("stairs-at-entrance"))
    if middle := min(
        ground.open_cells(),
        key=Cell(ground.width // 2, ground.height // 2).distance,
        default=None,
    ):
        hints.setdefault(middle, say("stairs-in-middle"))
    options = [Option(cell.label, cell.label, hint) for cell, hint in hints.items()][:_SUGGESTED_CELLS]
    prompt = say("ask-stairs-far-cell", name=there.title, size=f"{ground.width}×{ground.height}")
    cell = ground.cell((yield Step("to_cell", prompt, options, "text")))
    if not ground.is_open(cell):
        raise Refusal("stairs-no-footing", name=there.title, cell=cell.label)
    if len(ends) >= MOST_STAIRS:
        raise Refusal("too-many-stairs", limit=MOST_STAIRS)
    return cell


class PlaceStairs(GmAction, type="stairs"):
    """Join a cell of this map and a cell of a saved map by stairs. Stairs on either cell are replaced."""

    cell: str
    encounter: str = Field(description="The id of the saved map that they lead to.")
    to_cell: str = Field(description="Their cell on that map.")

    icon = "arrow-down-up"
    shelf = "maps"
    moments = ("preparing",)
    commands = ("stairs",)
    conditions = (in_private,)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        others = {each.id: each for each in saved_maps.listed(sight) if each.id != sight.map.id}
        if not others:
            raise Refusal("stairs-need-a-map")
        saved_maps.need_room(sight, not saved_maps.present(sight))
        cell = yield from ask_cell(sight, say("ask-stairs-cell"), frozenset(), is_request=self.is_request)
        if not sight.map.is_open(cell):
            raise causes.no_footing(sight, cell)
        if len(sight.records(Stairs)) >= MOST_STAIRS:
            raise Refusal("too-many-stairs", limit=MOST_STAIRS)
        options = [Option(each.id, each.title, each.summary) for each in others.values()]
        unknown = Refusal("encounter-unknown")
        there = others[(yield Step("encounter", say("ask-stairs-map"), options, if_unlisted=unknown))]
        far_cell = yield from _ask_far_cell(sight, saved_maps.as_it_stands(sight, there))

        def change(play: AnyPlay) -> None:
            link(play, saved_maps.register(play).id, cell, there.id, far_cell)
            with play.secretly():
                play.tell("stairs-placed", cell=cell.label, name=there.title, far=far_cell.label)

        return change


def link(play: AnyPlay, first: str, first_cell: Cell, second: str, second_cell: Cell) -> None:
    """Puts stairs between two saved maps, given by their ids."""
    name = play.chance.new_id()
    for map_id, cell, to in ((first, first_cell, second), (second, second_cell, first)):
        stairs = Stairs(id=name, cell=cell, to=to)
        old = next((old for old in _on(play, _saved(play, map_id)) if old.cell == cell), None)
        if old:
            _remove_end(play, old.to, old.id, map_id)
        if _is_explored(play, map_id, cell):
            stairs = stairs.replacing_unseen(old)
        saved_maps.change_things(play, map_id, partial(_replaced, old, stairs))


def _saved(sight: AnySight, map_id: str) -> AnySavedMap:
    if saved := sight.record(SavedMap, map_id):
        return saved
    raise Refusal("encounter-unknown")


def _is_explored(sight: AnySight, map_id: str, cell: Cell) -> bool:
    """No fog hides a change on explored ground. One in plain view is found as the action settles."""
    ground = saved_maps.as_it_stands(sight, _saved(sight, map_id)).map
    return sight.world.settings.sight and cell not in ground.fog


def _replaced(old: Stairs | None, new: Stairs | None, things: list[Thing]) -> list[Thing]:
    kept = [t for t in things if not (old and isinstance(t, Stairs) and (t.id, t.to) == (old.id, old.to))]
    return [*kept, new] if new else kept


def _remove(play: AnyPlay, map_id: str, stairs: Stairs) -> None:
    memory = stairs.but(gone=True, to="").replacing_unseen(stairs)
    left = memory if _is_explored(play, map_id, stairs.cell) else None
    saved_maps.change_things(play, map_id, partial(_replaced, stairs, left))


def _remove_end(play: AnyPlay, map_id: str, name: str, to: str) -> None:
    """A copy of a map has ends that nothing leads back to, so the other end may not exist."""
    saved = play.record(SavedMap, map_id)
    for end in _on(play, saved) if saved else ():
        if (end.id, end.to) == (name, to):
            _remove(play, map_id, end)


def remove_all_to(play: AnyPlay, map_id: str) -> None:
    for saved in saved_maps.listed(play):
        for stairs in _on(play, saved) if _may_have_stairs(play, saved) else ():
            if stairs.to == map_id:
                _remove(play, saved.id, stairs)


def _may_have_stairs(sight: AnySight, saved: AnySavedMap) -> bool:
    """Spares unpacking every map of the campaign."""
    return any(t.kind == Stairs.kind for t in saved.things) or bool(saved_maps.scenes_on(sight, saved.id))


class RemoveStairs(GmAction, type="remove_stairs"):
    """Take stairs off this map, and their other end off the other map."""

    stairs: str = Field(description="The cell that they are on.")

    icon = "eraser"
    shelf = "maps"
    conditions = (in_private,)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        found = {stairs.cell.label: stairs for stairs in _stairs(saved_maps.things(sight))}
        if not found:
            raise Irrelevant("no-stairs")
        options = [Option(label, label, stairs.title(sight)) for label, stairs in found.items()]
        stairs = found[(yield Step("stairs", say("ask-stairs"), options))]

        def change(play: AnyPlay) -> None:
            here = saved_maps.register(play).id
            _remove(play, here, stairs)
            _remove_end(play, stairs.to, stairs.id, here)
            with play.secretly():
                play.tell("stairs-removed", cell=stairs.cell.label)

        return change


def _beside(sight: AnySight, creature: Creature) -> list[Stairs]:
    near = (s for s in _stairs(saved_maps.things(sight)) if s.cell.distance(creature.cell) <= 1)
    return [stairs for stairs in near if not sight.map.is_walled_off(creature.cell, stairs.cell)]


def _may_lead(sight: AnySight, actor: Creature) -> None:
    if actor.side != "party" or actor.hidden or not _beside(sight, actor) or actor in fog.outside(sight):
        raise Irrelevant("no-stairs-near", who=actor.name)
    if sight.ruleset.is_out(actor):
        raise Refusal("walk-unable", who=actor.name)
    sight.hooks(WalkHooks).check_walker(sight, actor)
    not_held(sight)
    if sight.scene.sits_out:
        raise Refusal("stairs-during-fight")


class Climb(CreatureAction, type="climb"):
    """Take the stairs beside the actor. The whole group goes along, and the map that it leaves is kept."""

    stairs: str = Field("", description="Their cell; by default the only ones within reach.")

    icon = "arrow-down-up"
    menu_rank = -1
    shortcut = "at_hand"
    commands = ("climb",)
    explores = True
    in_play = False
    conditions = (between_fights,)
    actor_conditions = (_may_lead,)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        near = {stairs.cell.label: stairs for stairs in _beside(sight, actor)}
        chosen = next(iter(near))
        if len(near) > 1 or self.stairs:
            options = [Option(label, label, stairs.title(sight)) for label, stairs in near.items()]
            chosen = yield Step("stairs", say("ask-stairs"), options)
        return partial(_climb, actor, near[chosen].id)


def _climb(actor: Creature, name: str, play: AnyPlay) -> None:
    stairs = play.record(Stairs, name)
    there = play.record(SavedMap, stairs.to) if stairs else None
    if stairs is None or there is None:
        play.tell("stairs-reached", who=actor)
        footsteps.halt(play, say("hold-stairs", who=actor.name, cell=(stairs or actor).cell.label))
        return
    far_end = next((end.cell for end in _on(play, there) if end.id == name), None)
    play.tell("stairs-taken", who=actor)
    play.hooks(WalkHooks).spend(play, play.companions, _MINUTES)
    stash.shed(play)
    off_stage.bring_on(play, there.id, far_end)
    if fog.outside(play):
        footsteps.halt(play, say("entrance-awaited"))
        return
    for creature in play.companions:
        footsteps.arrive(play, creature, creature.cell)
    # On a map with no fog, nobody comes into view: they are simply there.
    footsteps.meet(play, [creature for creature in play.creatures if not creature.hidden])
