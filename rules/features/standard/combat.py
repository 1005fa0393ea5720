"""A turn: one move, and one attack that ends it."""

from functools import partial
from typing import Any

from rules.engine import standard
from rules.engine.action import Steps
from rules.engine.combat import routes, turns
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee import rolls
from rules.engine.referee.permits import is_waived_now
from rules.engine.scene import footsteps
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Irrelevant, Option, Step, creature_option
from rules.features.standard.checks import roll_d20
from rules.features.standard.health import change_health
from rules.features.standard.hooks import StandardHooks

#: The price of a step into a wall, onto level ground and onto difficult ground.
_PRICES = (routes.CLOSED, 1, 2)


class Move(standard.Move):
    """Walk to a cell, once a turn."""

    label = "standard-move"

    def ask(self, sight: AnySight, actor: Any) -> Steps:
        if actor.moved_in == sight.fight.turn and not is_waived_now(sight, actor, "budget"):
            raise Refusal("standard-moved-already").waivable("budget")
        footing = routes.Footing.on(sight.map, _PRICES, _PRICES)
        for other in sight.creatures:
            if not sight.ruleset.is_out(other):
                footing.kinds[routes.number(other.cell)] = routes.WALL
        speed = sight.hooks(StandardHooks).speed(sight, actor)
        reach = routes.Routes(footing, actor.cell, speed)
        options = [
            Option(cell.label, cell.label, via=routes.label_at(reach.before[routes.number(cell)]))
            for cell in reach
            if cell != actor.cell
        ]
        end = sight.map.cell((yield Step("cell", say("ask-cell"), options, "cell")))
        if end == actor.cell or end not in reach:
            raise Refusal("standard-out-of-reach", what=end.label)

        def walk(play: AnyPlay) -> None:
            cell = actor.cell
            for ahead in reach[end].cells:
                # A hidden creature that stands in the way stops the walk, and is seen.
                if lurker := next((c for c in play.at(ahead) if not play.ruleset.is_out(c)), None):
                    play.reveal(lurker)
                    break
                cell = ahead
                if footsteps.arrive(play, actor, cell):
                    break
            play.change(actor, moved_in=play.fight.turn)
            play.tell("creature-placed", who=actor, cell=cell.label)

        return walk


class Attack(standard.Attack):
    """Strike an enemy in the next cell: a d20 against its defence, then a die of damage. The turn ends."""

    label = "standard-attack"

    def ask(self, sight: AnySight, actor: Any) -> Steps:
        options = []
        for other in sight.creatures:
            if other.side != actor.side and not sight.ruleset.is_out(other):
                options.append(creature_option(other))
                if not (sight.map.is_beside(actor.cell, other.cell) or is_waived_now(sight, actor, "range")):
                    options[-1].refusal = say("standard-out-of-reach", what=other.name).waivable("range")
        if not options:
            raise Irrelevant("nothing-to-choose")
        target = sight.creature((yield Step("target", say("standard-ask-target"), options)))
        return partial(_strike, actor, target)


def _strike(actor: Any, target: Any, play: AnyPlay) -> None:
    hooks = play.hooks(StandardHooks)
    rolled = roll_d20(play, actor, "attack", hooks.attack_bonus(play, actor))
    is_hit = rolled.total >= hooks.defence(play, target)
    shown, outcome = actor.guard(rolled, rolled.total), "hit" if is_hit else "miss"
    play.tell("standard-attacked", who=actor, target=target, roll=shown, outcome=outcome)
    if is_hit:
        change_health(target, -rolls.amount(play, actor, "damage", hooks.damage_die(play, actor)), play)
    turns.end_turn(play)
