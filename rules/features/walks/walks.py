"""One walk: the walker's steps, those of its followers and of the patrols, and the time that they take."""

from collections.abc import Callable, Sequence

from rules.engine.language.phrases import Refusal, joined
from rules.engine.play import AnyPlay
from rules.engine.scene import doors, fog, footsteps, shared_maps
from rules.engine.scene.footsteps import WalkHooks
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature
from rules.features.walks import beats, paths


def can_walk(sight: AnySight, creature: Creature) -> None:
    if sight.ruleset.is_out(creature):
        raise Refusal("walk-unable", who=creature.name)
    if creature in fog.outside(sight):
        raise Refusal("walk-outside", who=creature.name)
    sight.hooks(WalkHooks).check_walker(sight, creature)


def followers_of(sight: AnySight, leader: Creature) -> list[Creature]:
    return [c for c in sight.creatures if c.leader == leader.id and not sight.ruleset.is_dead(c)]


def walk(walker: Creature, path: Sequence[Cell], play: AnyPlay, *, is_errand: bool = False) -> None:
    """Goes along the path until something bars the way or halts the walker. The followers come after.

    A follower that walks by itself leaves its leader, unless it is only on an errand, such as to a door.
    """
    first, of_the_party = len(play.events), walker.side == "party"
    for creature in play.creatures:
        if not creature.hidden and footsteps.is_stranger(play, creature):
            play.change(creature, met=True)
    if walker.leader and not is_errand:
        play.change(walker, leader="")
    shared_maps.gather(play, walker)
    patrols = beats.Patrols(play, walker)
    trail, is_barred = _go(play, walker, path, patrols.step if of_the_party else None)
    if len(trail) == 1 and len(play.events) == first:
        raise Refusal("walk-barred", who=walker.name)
    trails = {walker.id: trail, **_bring_followers(play, walker)}
    walkers = [play.creature(name) for name, cells in trails.items() if len(cells) > 1]
    minutes = max((paths.minutes(play, each, trails[each.id]) for each in walkers), default=0)

    # What the walk has set off is told after the walk itself.
    set_off, play.events = play.events[first:], play.events[:first]
    if len(trail) > 1:
        company = joined(*(each.called for each in walkers if each.id != walker.id))
        play.tell(
            "walked-ahead" if company.parts else "walked", who=walker, cell=trail[-1].label, others=company
        )
    play.events += sorted(set_off, key=lambda event: event.phrase.code == "party-halted")
    if is_barred:
        play.tell("walk-cut-short", who=walker, cell=path[-1].label)
    if of_the_party and minutes:
        play.hooks(WalkHooks).spend(play, walkers, minutes)


def _go(
    play: AnyPlay,
    walker: Creature,
    path: Sequence[Cell],
    meanwhile: Callable[[], bool] | None = None,
    *,
    looks: bool = True,
) -> tuple[list[Cell], bool]:
    """Gives the cells that the walker has stood on, and whether something that nobody has told of bars it."""
    trail, is_barred = [play.fresh(walker).cell], False
    for cell in path:
        told = len(play.events)
        if not _can_enter(play, play.fresh(walker), cell):
            is_barred = len(play.events) == told
            break
        play.change(walker, facing=paths.facing(play, trail[-1], cell))
        trail.append(cell)
        must_stop = footsteps.arrive(play, walker, cell, looks=looks)
        if must_stop or (meanwhile and meanwhile()) or play.ruleset.is_out(play.fresh(walker)):
            break
    # A walker that is stopped while slipping past a friend steps back to where there is room.
    while len(trail) > 1 and paths.occupants(play, walker, trail[-1]):
        trail.pop()
        play.change(walker, cell=trail[-1])
    return trail, is_barred


def _can_enter(play: AnyPlay, walker: Creature, cell: Cell) -> bool:
    if cell in play.map.fog and not (play.viewer.gm or play.world.settings.sight):
        # Fog that is lifted by hand is the GM's to lift.
        return False
    if not doors.open_way(play, walker, cell):
        return False
    blockers = [other for other in play.at(cell) if paths.is_in_the_way(play, walker, other)]
    if walker.side == "party":
        footsteps.meet(play, [play.reveal(other) for other in blockers])
    return not blockers


def _bring_followers(play: AnyPlay, leader: Creature) -> dict[str, list[Cell]]:
    """The nearest go first, and each ends as close to the leader as there is room."""
    goal, trails, left = play.fresh(leader).cell, {}, []
    for follower in sorted(followers_of(play, leader), key=lambda each: each.cell.distance(goal)):
        known = play.known()
        try:
            can_walk(known, follower)
        except Refusal:
            left.append(follower.called)
            continue
        if (path := paths.path_to(known, follower, goal)) is None:
            left.append(follower.called)
        else:
            # The leader has looked from these cells, and the followers look from where they stop.
            trails[follower.id], _ = _go(
                play, follower, paths.to_a_free_cell(known, follower, path), looks=False
            )
    if left:
        play.tell("followers-left", who=joined(*left))
    return trails
