"""Fog hides the GM's creatures by making them `hidden`, so that no game needs a rule for it.

With the campaign's sight on, what the party sees lifts the fog, and explored ground hides creatures too.
"""

from rules.engine.play import AnyPlay
from rules.engine.scene import doors
from rules.engine.sight import AnySight
from rules.engine.state import optics
from rules.engine.state.areas import NOWHERE, Area
from rules.engine.state.grid import STRAIGHT, Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.things import Findable
from rules.engine.state.world import Creature

#: In a fight, an enemy within this many cells is heard in the dark, and so can be attacked.
EARSHOT = 6


def covers(sight: AnySight, creature: Creature, cell: Cell) -> bool:
    """Whether the party would lose sight of the creature on that cell."""
    return creature.side != "party" and not creature.hidden and not _is_noticed(sight, creature, cell)


def _is_noticed(sight: AnySight, creature: Creature, cell: Cell) -> bool:
    ground, seen = sight.map, sight.in_sight
    if seen is None:
        return cell not in ground.fog
    if cell in seen or cell in ground.veiled:
        return cell in seen
    if creature.hidden:
        return (
            _is_fighting(sight, creature)
            and not _lies_in_wait(sight, creature)
            and cell in sight.derived(_heard)
        )
    if cell not in ground.fog and (cell == creature.seen_at or sight.ruleset.is_out(creature)):
        return True
    return _is_fighting(sight, creature) and cell in sight.derived(_tracked)


def _is_fighting(sight: AnySight, creature: Creature) -> bool:
    return sight.in_fight and creature.id in sight.fight.order


def _lies_in_wait(sight: AnySight, creature: Creature) -> bool:
    fight = sight.fight
    return creature.id in fight.ambushers or (fight.surprised == "party" and fight.round <= 1)


def _heard(sight: AnySight) -> Area:
    obstacles, heard = optics.obstacles_of(sight.map), NOWHERE
    for creature in _party(sight):
        heard |= optics.view_from(obstacles, creature.cell, EARSHOT)
    return heard


def _tracked(sight: AnySight) -> Area:
    """Where a known enemy cannot get lost: one step, its own or a hero's, would bring it into view.

    Otherwise a tree would end a fight for whoever stands behind it, and nobody could shoot from cover.
    """
    ground, tracked = sight.map, sight.derived(_heard)
    for creature in _party(sight):
        eyes, here = sight.eyes(creature), creature.cell
        for cell in (here, *(side for side in here.around(STRAIGHT) if ground.can_step(here, side))):
            tracked |= optics.seen_from(ground, sight.lighting, cell, eyes)
    return optics.obstacles_of(ground).widened(tracked)


def watched(sight: AnySight) -> Area:
    """The cells from which sight would lift new fog at once."""
    if sight.in_sight is None:
        return NOWHERE
    return sight.in_sight | (creature.cell for creature in sight.creatures if not creature.hidden)


def ventured(sight: AnySight) -> BattleMap:
    """The map over which a move in a fight is planned. Fog that is lifted by hand stays closed."""
    return sight.map.with_fog_open() if sight.world.settings.sight else sight.map


def outside(sight: AnySight) -> list[Creature]:
    """The party's creatures that have yet to be given a place on a new map."""
    if not sight.map.awaits_party:
        return []
    return [c for c in _party(sight) if c.cell in sight.map.fog and not sight.ruleset.is_dead(c)]


def _party(sight: AnySight) -> list[Creature]:
    return [creature for creature in sight.creatures if creature.side == "party" and not creature.hidden]


def _admit_party(play: AnyPlay) -> None:
    """Ends the wait for an entrance: the unplaced join those who have entered, and nobody stays in a wall."""
    play.put_map(ground := play.map.but(awaits_party=False))
    entered = [c.cell for c in _party(play) if c.cell not in ground.fog]
    for creature in _party(play):
        aim = entered[0] if entered and creature.cell in ground.fog else creature.cell
        if aim != creature.cell or not ground.is_open(aim):
            free = set(filter(ground.is_open, ground.cells())) - {other.cell for other in play.creatures}
            play.change(creature, cell=min(sorted(free), key=aim.distance, default=creature.cell))


def hide(play: AnyPlay, creature: Creature) -> None:
    play.tell("creature-vanished", who=creature)
    play.change(creature, hidden=True, fogged=True, seen_at=None)


def settle(play: AnyPlay) -> None:
    """After any action: what the party sees is clear, and the GM's creatures are hidden or shown to match."""
    if play.map.awaits_party and (play.in_fight or (_party(play) and not outside(play))):
        _admit_party(play)
    uncover(play)
    if not (play.map.fog or play.world.settings.sight):
        return
    # All are judged before any is changed, since each change has the party's view worked out again.
    shown = [creature for creature in play.creatures if creature.side != "party" and not creature.hidden]
    lost = {creature.id for creature in shown if covers(play, creature, creature.cell)}
    seen = (play.in_sight if shown else None) or NOWHERE
    play.lift_fog([creature.cell for creature in shown if creature.id not in lost])
    for creature in shown:
        if creature.id in lost:
            _lose(play, creature)
        elif creature.seen_at and (creature.seen_at != creature.cell or creature.cell in seen):
            # Once in plain sight, it is lost again when the party looks away.
            play.change(creature, seen_at=None)


def _lose(play: AnyPlay, creature: Creature) -> None:
    # A waiting reaction must find its creatures in view when it is answered.
    if play.blocking_question:
        return
    if (
        play.world.settings.sight
        and not _is_fighting(play, creature)
        and creature.cell not in play.map.veiled
    ):
        # Every walk leaves someone behind, and the party may never have seen this one.
        play.change(creature, hidden=True, fogged=True, seen_at=None)
    else:
        hide(play, creature)


def uncover(play: AnyPlay) -> list[Creature]:
    """Lifts the fog from what the party sees. Gives the creatures that have come into view."""
    doors.notice(play)
    _find(play)
    ground = play.map
    if ground.fog and not ground.awaits_party:
        cells = [creature.cell for creature in _party(play)]
        play.lift_fog(cells)
        if ground.veiled:
            near = (
                other for cell in cells for other in cell.around() if not ground.is_walled_off(cell, other)
            )
            play.lift_fog(ground.veiled & near)
    found = [c for c in play.creatures if c.fogged and (c.side == "party" or _is_noticed(play, c, c.cell))]
    if play.map.fog and (seen := play.in_sight):
        play.lift_fog(seen)
    return [play.reveal(creature, in_sight=True) for creature in found]


def _find(play: AnyPlay) -> None:
    """The party learns of what was put down behind its back, once it sees the cell."""
    for record in [record for record in play.records(Findable) if record.unseen]:
        scene, cell = record.lies_on() or ("", None)
        if scene == play.scene_id and (play.in_sight is None or cell in play.in_sight):
            if found := record.once_seen():
                play.keep(found)
            else:
                play.discard(record)


def look(play: AnyPlay, creature: Creature) -> list[Creature]:
    """After anyone's step: as `uncover`, and a mover that has left the party's sight is hidden at once."""
    found, mover = uncover(play), play.fresh(creature)
    # The rest of its move must not be told.
    if play.world.settings.sight and covers(play, mover, mover.cell):
        _lose(play, mover)
    return found
