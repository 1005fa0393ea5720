"""Players walk, lead and follow. The GM holds them still, and lets them go on."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.combat.routes import cell_at, label_at
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.state.maps import FOG
from rules.engine.state.world import Creature, Hold
from rules.engine.steps import causes
from rules.engine.steps.choices import Band, Irrelevant, Option, Reach, Reached, Step, creature_option
from rules.engine.steps.conditions import between_fights, not_held
from rules.features.walks import paths, walks

#: The cells within so many minutes are listed with their paths. Any other cell may be named too.
_LISTED_MINUTES = 2
_SHORT_CUTS = 4
NOBODY = "off"


def _not_held(sight: AnySight, walker: Creature) -> None:
    not_held(sight)


class Walk(CreatureAction, type="walk"):
    """Walk to a cell outside a fight, as far as the way allows. A `move` sent outside a fight means this."""

    cell: str

    icon = "footprints"
    menu_rank = -1
    shortcut = "on_cell"
    commands = ("walk",)
    explores = True
    stands_for = "move"
    # The GM moves a token past any obstacle by placing it, so a walk needs no waivers.
    in_play = False
    conditions = (between_fights,)
    actor_conditions = (walks.can_walk, _not_held)

    def probe(self, sight: AnySight, actor: Creature) -> None:
        """Any cell may be named, so the first step is never closed."""

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        options = Reach(lambda: ((), ()) if self.is_request else _reach(sight, actor))
        goal = sight.map.cell((yield Step("cell", say("ask-walk"), options, "cell", anywhere=True)))
        if goal == actor.cell:
            raise Refusal("cell-own", who=actor.name, cell=goal.label)
        if sight.map.rows[goal.y][goal.x] != FOG and not sight.map.with_doors_open().is_open(goal):
            raise causes.no_footing(sight, goal)
        if (path := paths.path_towards(sight, actor, goal)) is None:
            raise Refusal("walk-no-way", who=actor.name, cell=goal.label)
        if not (way := paths.to_a_free_cell(sight, actor, path)):
            raise Refusal("cell-taken", cell=goal.label)
        return partial(walks.walk, actor, way)


def _reach(sight: AnySight, walker: Creature) -> Reached:
    minute = paths.a_minute(sight, walker)
    routes = paths.routes_of(sight, walker, _LISTED_MINUTES * minute)
    taken = {other.cell for other in sight.creatures if not sight.ruleset.is_out(other)}
    bands: dict[int, Band] = {}
    for spot in routes.spots:
        if cell_at(spot) not in taken:
            minutes = ceil(routes.costs[spot] / minute)
            band = bands.setdefault(minutes, Band(clock.show_span(minutes), "", []))
            band.cells.append((label_at(spot), label_at(routes.before[spot])))
    return [*_approaches(sight, walker)][:_SHORT_CUTS], [*bands.values()]


def _approaches(sight: AnySight, walker: Creature) -> Iterator[Option]:
    """A short cut to each creature that is not beside the walker, the nearest first."""
    for other in sorted(sight.creatures, key=lambda other: other.cell.distance(walker.cell)):
        if other.cell.distance(walker.cell) > 1 and not sight.ruleset.is_dead(other):
            label = say("walk-towards", who=other.name)
            yield Option(other.cell.label, label, names=(other.name,), creature=other.id, featured=True)


def _company(sight: AnySight, actor: Creature) -> list[Creature]:
    """The others of the actor's side. Hidden creatures walk apart from those in view."""
    alike = (c for c in sight.creatures if (c.side, c.hidden) == (actor.side, actor.hidden))
    if others := [c for c in alike if c.id != actor.id and not sight.ruleset.is_dead(c)]:
        return others
    raise Irrelevant("walk-alone", who=actor.name)


class Lead(CreatureAction, type="lead"):
    """Lead the party: the others follow each of this creature's walks, until they walk by themselves."""

    icon = "users"
    commands = ("lead",)
    explores = True
    conditions = (between_fights,)
    actor_conditions = (walks.can_walk,)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        others = _company(sight, actor)
        if all(other.leader == actor.id for other in others):
            raise Irrelevant("walk-leads-already", who=actor.name)
        yield from ()

        def change(play: AnyPlay) -> None:
            play.change(actor, leader="")
            for other in others:
                play.change(other, leader=actor.id)
            play.tell("party-led", who=actor, others=joined(*(other.name for other in others)))

        return change


class Follow(CreatureAction, type="follow"):
    """Follow each walk of a companion, or stop following."""

    leader: str = Field(description=f'A creature\'s id, or "{NOBODY}".')

    icon = "user-round-check"
    commands = ("follow",)
    explores = True
    conditions = (between_fights,)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        options = [creature_option(other) for other in _company(sight, actor) if other.id != actor.leader]
        if actor.leader:
            options.append(Option(NOBODY, say("follow-nobody"), names=(NOBODY, say("follow-off"))))
        chosen = yield Step("leader", say("ask-leader"), options)

        def change(play: AnyPlay) -> None:
            if chosen == NOBODY:
                play.tell("leader-left", who=play.change(actor, leader=""))
                return
            # Nobody follows a follower: the line has one head.
            leader = play.creature(chosen)
            if leader.leader == actor.id:
                leader = play.change(leader, leader="")
            elif (head := play.find(leader.leader)) and head.scene == play.scene_id:
                leader = head
            for follower in (actor, *walks.followers_of(play, actor)):
                play.change(follower, leader=leader.id)
            play.tell("leader-followed", who=actor, leader=leader)

        return change


class HoldParty(GmAction, type="hold_party"):
    """Hold the party still: players cannot walk until the GM lets them, or a fight begins."""

    icon = "hand"
    moments = ("exploring",)
    shelf = "map"
    commands = ("halt",)
    conditions = (between_fights,)

    def steps(self, sight: AnySight) -> Steps:
        if sight.scene.hold and not sight.scene.hold.call:
            raise Irrelevant("party-is-held")
        yield from ()

        def change(play: AnyPlay) -> None:
            play.change_scene(hold=Hold())
            play.tell("party-held")

        return change


class ReleaseParty(GmAction, type="release_party"):
    """Let the party walk again."""

    icon = "footprints"
    moments = ("exploring",)
    shelf = "map"
    commands = ("onward",)
    shortcut = "under_map"
    emphasis = "primary"

    def steps(self, sight: AnySight) -> Steps:
        if not sight.scene.hold:
            raise Irrelevant("party-is-free")
        yield from ()

        def change(play: AnyPlay) -> None:
            play.change_scene(hold=None)
            play.tell("party-released")

        return change
