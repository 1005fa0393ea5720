"""Puts creatures on the map, with a free cell and a name of their own, and takes them off."""

from collections.abc import Sequence, Set

from rules.engine.combat import turns
from rules.engine.gear import heaps
from rules.engine.language.names import exactly
from rules.engine.language.phrases import Refusal, Text
from rules.engine.play import AnyPlay
from rules.engine.scene import fog
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.things import Thing
from rules.engine.state.world import Creature, Side, by_name
from rules.engine.steps import causes

MOST_CREATURES = 100


def spawn(play: AnyPlay, template: Creature, cell: Cell | None = None, own_id: str = "") -> Creature:
    """Bring a copy of a creature into the scene, numbered if its name is taken."""
    everyone = play.world.creatures.values()
    if len(everyone) >= MOST_CREATURES:
        raise Refusal("too-many-creatures", limit=MOST_CREATURES)
    # Neither the number nor the cell of a newcomer may betray a hidden creature.
    if cell is None:
        taken = {c.cell for c in play.creatures if template.hidden or not c.hidden}
        cell = _free_cell(play, _gathering_place(play, template.side), taken)
        template = template.but(facing="n" if template.side == "party" else "s")
    if fog.covers(play, template, cell):
        template = template.but(hidden=True, fogged=True)
    noticed = [c for c in play.creatures if template.hidden or not c.hidden]
    creature: Creature = play.put(
        template.but(
            id=own_id or play.chance.new_id(),
            name=_free_name(template.name, noticed),
            arrival=1 + max((other.arrival for other in everyone), default=0),
            scene=play.scene_id,
            cell=cell,
            items=tuple(item.but(id=play.chance.new_id()) for item in template.items),
        )
    )
    _make_way(play, creature)
    return creature


def _make_way(play: AnyPlay, newcomer: Creature) -> None:
    """A hidden creature gives up its name or cell to one in view, since the reverse would betray it."""
    for hidden in [c for c in play.creatures if c.hidden and c.id != newcomer.id]:
        others = [other for other in play.creatures if other.id != hidden.id]
        if is_name_taken(hidden.name, [newcomer]):
            name = _free_name(hidden.name, others)
            play.tell("creature-renamed", who=hidden, name=name)
            play.change(hidden, name=name)
        if hidden.cell == newcomer.cell:
            cell = _free_cell(play, hidden.cell, {other.cell for other in others}, in_fog=hidden.fogged)
            play.tell("creature-placed", who=play.change(hidden, cell=cell), cell=cell.label)


def remove(play: AnyPlay, creature: Creature) -> None:
    play.withdraw(*(question for question in play.scene.questions if question.creature == creature.id))
    if play.in_fight:
        turns.dismiss(play, creature)
    remaining = {name: other for name, other in play.world.creatures.items() if name != creature.id}
    play.world = play.world.but(creatures=remaining)


def sides(sight: AnySight) -> dict[Side, list[Creature]]:
    """The living creatures of each side. A side that has none is left out."""
    found: dict[Side, list[Creature]] = {}
    for creature in sight.creatures:
        if not sight.ruleset.is_dead(creature):
            found.setdefault(creature.side, []).append(creature)
    return {side: found[side] for side in ("party", "enemy") if side in found}


def place(play: AnyPlay, moved: Sequence[Creature], aim: Cell) -> None:
    """Put the first creature on the cell, and the others around it."""
    cells = []
    for number, creature in enumerate(moved):
        cell = cell_near(play, aim, hidden=creature.hidden, leaving=moved[number:]) if number else aim
        if fog.covers(play, creature, cell):
            if question := play.blocking_question:
                raise Refusal("question-first", question=question.prompt)
            fog.hide(play, creature)
        play.tell("creature-placed", who=play.change(creature, cell=cell), cell=cell.label)
        if creature.side == "party" and not creature.hidden:
            cells.append(cell)
    # On a map that awaits the party, nothing else would lift the fog.
    play.lift_fog(cells)


def need_footing(sight: AnySight, moved: Sequence[Creature], aim: Cell) -> None:
    """Refuse a cell that is closed, or where someone else stands."""
    others = [other for other in sight.at(aim) if other not in moved and not sight.ruleset.is_out(other)]
    if others or not sight.map.is_open(aim):
        raise causes.no_footing(sight, aim)


def travels(creature: Creature) -> bool:
    return creature.hero or creature.side == "party"


def move_party(
    play: AnyPlay, ground: BattleMap, entrances: Sequence[Cell] = (), reserved: Set[Cell] = frozenset()
) -> None:
    """Puts the party on another map. `saved_maps` has cleared the old one."""
    play.put_map(ground)
    middle, taken = _gathering_place(play, "party"), set(reserved)
    for number, creature in enumerate(play.creatures):
        if entrances:
            cell = _fewest_steps_away(play, entrances[number % len(entrances)], taken)
        else:
            cell = _free_cell(play, middle, taken)
        taken.add(cell)
        play.change(creature, cell=cell)


def ask_for_entrance(play: AnyPlay) -> None:
    if fog.outside(play):
        with play.secretly():
            play.tell("entrance-awaited")


def admit(play: AnyPlay, arrivals: Sequence[Creature], *, keep_cells: bool) -> None:
    """Finds a cell and a name of its own for each creature that has come from another group."""
    waiting = {creature.id for creature in arrivals}
    for creature in arrivals:
        noticed = [c for c in play.creatures if c.id not in waiting and not c.hidden]
        friends = [c.cell for c in noticed if c.side == "party"]
        meeting = friends[0] if friends else _gathering_place(play, "party")
        aim = creature.cell if keep_cells else meeting
        cell = _free_cell(play, aim, {other.cell for other in noticed})
        _make_way(play, play.change(creature, cell=cell, name=_free_name(creature.name, noticed)))
        waiting.remove(creature.id)


def reshape(play: AnyPlay, ground: BattleMap) -> None:
    """Change the map's size. Whoever and whatever is cut off moves to the nearest free cell."""
    unseen = play.map.fog
    play.put_map(ground)
    for creature in play.creatures:
        if not ground.holds(creature.cell):
            taken = {other.cell for other in play.creatures}
            cell = _free_cell(play, creature.cell, taken, in_fog=creature.fogged)
            play.tell("creature-placed", who=play.change(creature, cell=cell), cell=cell.label)
        if not all(map(ground.holds, creature.beat)):
            play.change(creature, beat=())
    for heap in heaps.lying(play):
        if heap.cell and not ground.holds(heap.cell):
            play.discard(heap)
            cell = _free_cell(play, heap.cell, set(), in_fog=heap.cell in unseen)
            heaps.add(play, heaps.loot(play, cell), *heap.items, money=heap.money)
    for thing in play.records(Thing):
        if not ground.holds(thing.cell):
            thing = thing.but(cell=_free_cell(play, thing.cell, set(), in_fog=thing.cell in unseen))
        play.keep(thing.cut_to(ground))


def is_name_taken(name: Text, creatures: list[Creature]) -> bool:
    named = by_name(creatures)
    return bool(exactly(name.ru, named) or exactly(name.en, named))


def _free_name(name: Text, creatures: list[Creature]) -> Text:
    free, number = name, 1
    while is_name_taken(free, creatures):
        number += 1
        free = numbered(name, number)
    return free


def numbered(name: Text, number: int) -> Text:
    return Text(ru=f"{name.ru} {number}", en=f"{name.en} {number}")


def _gathering_place(sight: AnySight, side: str) -> Cell:
    """The party gathers just below the middle of the map, and its enemies just above."""
    ground = sight.map
    if ground.fog and (party := [creature for creature in sight.creatures if creature.side == "party"]):
        cell: Cell = party[0].cell
        if ground.holds(cell) and cell not in ground.fog:
            return cell
    return Cell(ground.width // 2, ground.height // 2 + (1 if side == "party" else -2))


def cell_near(sight: AnySight, aim: Cell, *, hidden: bool, leaving: Sequence[Creature] = ()) -> Cell:
    """The free cell that is fewest steps from `aim`, so that nobody ends up behind a wall."""
    gone = {creature.id for creature in leaving}
    taken = {c.cell for c in sight.creatures if (hidden or not c.hidden) and c.id not in gone}
    return _fewest_steps_away(sight, aim, taken)


def _fewest_steps_away(sight: AnySight, aim: Cell, taken: set[Cell]) -> Cell:
    ground, queue, seen = sight.map, [aim], {aim}
    for cell in queue:
        if cell not in taken and ground.is_open(cell):
            return cell
        for beside in cell.around(("e", "w", "s", "n")):
            is_alike = (beside in ground.fog) == (aim in ground.fog)
            if beside not in seen and is_alike and ground.can_step(cell, beside):
                seen.add(beside)
                queue.append(beside)
    return _free_cell(sight, aim, taken, in_fog=aim in ground.fog)


def _free_cell(sight: AnySight, aim: Cell, taken: set[Cell], *, in_fog: bool = False) -> Cell:
    ground = sight.map
    if aim not in taken and ground.is_open(aim) and (aim in ground.fog) == in_fog:
        return aim
    free = [cell for cell in ground.open_cells() if cell not in taken]
    if not free:
        raise Refusal("map-full")
    free.sort(key=lambda cell: abs(cell.x - aim.x) + 3 * abs(cell.y - aim.y))
    return next((cell for cell in free if (cell in ground.fog) == in_fog), free[0])
