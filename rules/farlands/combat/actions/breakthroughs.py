"""Two ways past an enemy, both by opposed Athletics."""

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.referee import leaps
from rules.engine.scene import footsteps
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.farlands.character import checks
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import ask_foe
from rules.farlands.combat import budget, ground, sequence
from rules.farlands.combat.actions.moves import set_out, unobstructed
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.combat.paths import Paths, can_move
from rules.farlands.state import SIZES, Fighter, GamePlay, GameSight, Turn


def _engaged(sight: GameSight, actor: Fighter) -> None:
    if not Profile(sight, actor).engaged_by:
        raise Irrelevant("farlands-not-engaged")


def _paid(profile: Profile, foe: Fighter, cells: tuple[Cell, ...]) -> Turn:
    if foe not in profile.engaged_by:
        raise Refusal("farlands-not-engaged")
    cost = Paths(profile).cost_through(cells)
    if cost is None and profile.waives("ground"):
        cost = ground.CELL * len(cells)
    if cost is None:
        raise Refusal("farlands-no-room-beyond", who=foe.name).waivable("ground")
    return budget.after_moving(profile, cost)


def _wins(play: GamePlay, me: Fighter, foe: Fighter, turn: Turn) -> bool:
    """The metres are spent either way, and the loser shows the enemy its back."""
    if not set_out(play, me, turn):
        return False
    play.tell("farlands-tries-to-pass", who=me, target=foe)
    won = checks.contest(play, me, "athletics", foe, "athletics")
    if not won:
        sequence.run(play, sequence.React(actor=foe.id, reaction="fleeing", against=me.id))
    return won


def _arrive(play: GamePlay, mover: Fighter, foe: Fighter, cell: Cell) -> None:
    turn = play.fresh(mover).turn
    play.change(mover, turn=turn.but(slipped=(*turn.slipped, foe.id)))
    play.tell("farlands-passed", who=mover, cell=cell.label)
    footsteps.arrive(play, mover, cell)


def _slip(profile: Profile, foe: Fighter) -> tuple[Cell, Turn]:
    """The cell beyond the enemy, and the turn once the way there is paid for."""
    me = profile.fighter
    beyond = foe.cell.step(ground.towards(me.cell, foe.cell, me.facing))
    turn = _paid(profile, foe, (foe.cell, beyond))
    if Paths(profile).can_stand(beyond):
        return beyond, turn
    if not profile.waives("ground"):
        raise Refusal("farlands-no-room-beyond", who=foe.name).waivable("ground")
    return leaps.landing(profile.sight, me, beyond), turn


class SlipPast(PaidAction, type="slip_past"):
    """Get through an adjacent enemy's cell to the one beyond, by opposed Athletics."""

    target: str

    label = "farlands-action-slip"
    icon = "wind"
    actor_conditions = (_engaged, can_move)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        foe = yield from ask_foe(self, profile, profile.engaged_by, lambda foe: _slip(profile, foe)[0].label)
        beyond, turn = _slip(profile, foe)

        def change(play: GamePlay) -> None:
            if not _wins(play, actor, foe, turn):
                return
            if unobstructed(play, actor, Paths(profile), (beyond,)):
                _arrive(play, actor, foe, beyond)
            else:
                play.tell("farlands-way-barred", who=actor)

        return change


def _shove(profile: Profile, foe: Fighter) -> tuple[list[Cell], Turn]:
    """The cells that the enemy can be pushed to, and the turn once that is paid for."""
    me, sight = profile.fighter, profile.sight
    turn = _paid(profile, foe, (foe.cell,))
    if SIZES.index(foe.size) > SIZES.index(me.size) and not profile.waives("skill"):
        raise Refusal("farlands-too-large", who=foe.name).waivable("skill")
    if foe.id in turn.slipped and not profile.waives("repeat"):
        raise Refusal("farlands-already-past", who=foe.name).waivable("repeat")
    taken = {other.cell for other in sight.creatures if other.id != foe.id and not other.dead}
    theirs = Paths(Profile(sight, foe))
    free = [c for c in foe.cell.around() if c not in taken and theirs.cost_through((c,)) is not None]
    if profile.waives("range") or (not free and profile.waives("ground")):
        free = [c for c in sight.map.cells() if c not in taken and c != foe.cell and sight.map.is_open(c)]
    if foe.cell in taken or not free:
        raise Refusal("farlands-no-room-beyond", who=foe.name).waivable("ground")
    return free, turn


class Shove(PaidAction, type="shove"):
    """Push an adjacent enemy that is no larger one cell away and take its place, by opposed Athletics."""

    target: str
    cell: str = Field(description="Where the enemy is pushed to.")

    icon = "hand"
    commands = ("shove",)
    actor_conditions = (_engaged, can_move)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(foe: Fighter) -> None:
            _shove(profile, foe)

        foe = yield from ask_foe(self, profile, profile.engaged_by, hint)
        cells, turn = _shove(profile, foe)
        options = [Option(cell.label, cell.label) for cell in cells]
        cell = sight.map.cell((yield Step("cell", say("farlands-ask-shove"), options, "cell")))
        if cell not in cells:
            raise Refusal("farlands-shove-too-far", who=foe.name).waivable("range")

        def change(play: GamePlay) -> None:
            if not _wins(play, actor, foe, turn):
                return
            if any(not other.dead for other in play.at(cell)):
                play.tell("farlands-way-barred", who=actor)
            else:
                play.tell("farlands-shoved", who=foe, cell=cell.label)
                footsteps.arrive(play, foe, cell)
                _arrive(play, actor, foe, foe.cell)

        return change
