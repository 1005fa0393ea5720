"""What comes of an improvised action. Most outcomes are the GM's own actions, done to chosen targets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rules.engine import standard
from rules.engine.action import Action
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Asking, Draft, Option, Scalar, Step, creature_option
from rules.engine.steps.offers import perform, relayed, steps_for

MOST = 8
_DONE, _FAILURE, _PUSH, _PAINT = "done", "failure", "push", "paint"
#: In the order of their buttons. Only a game with the map editor has `paint`.
_KINDS = (standard.Hurt.type_name(), standard.SetStatus.type_name(), _PUSH, _PAINT, standard.Heal.type_name())
_SEVERAL, _AREA = "several", "area"
_FARTHEST = 20


@dataclass(frozen=True)
class Outcome:
    #: `push`, or the type of a GM's action.
    kind: str
    on_failure: bool
    #: The answers to that action's steps.
    fields: Draft


def ask(sight: AnySight, actor: Creature, *, rolls: bool) -> Asking[list[Outcome]]:
    """Step `outcome.N` asks for the Nth kind, and `outcome.N.FIELD` for its details."""
    chosen: list[Outcome] = []
    failing, known = False, [kind for kind in _KINDS if kind == _PUSH or kind in sight.ruleset.actions]
    for number in range(1, MOST + 1):
        if failing:
            prompt = "failure"
        elif chosen:
            prompt = "more"
        else:
            prompt = "success" if rolls else "plain"
        done = Option(_DONE, say("outcome-roll" if rolls else "outcome-done"))
        kinds = [Option(kind, say(f"outcome-{kind}")) for kind in known]
        if rolls and not failing:
            kinds.append(Option(_FAILURE, say("outcome-failure")))
        options = [done, *kinds] if chosen else [*kinds, done]
        kind = yield Step(f"outcome.{number}", say(f"ask-outcome-{prompt}"), options, default=_DONE)
        if kind == _DONE:
            break
        if kind == _FAILURE:
            failing = True
        else:
            fields = yield from answers_to(f"outcome.{number}.", _details(sight, actor, kind))
            chosen.append(Outcome(kind, failing, fields))
    return chosen


def answers_to(prefix: str, steps: Asking[Any]) -> Asking[dict[str, Scalar]]:
    """Asks the steps with `prefix` before their fields, and gives the answers by the fields' own names."""
    answers: dict[str, Scalar] = {}

    def relay(step: Step) -> Asking[Scalar]:
        answers[step.field] = yield replace(step, field=prefix + step.field)
        return answers[step.field]

    yield from relayed(steps, relay)
    return answers


def _details(sight: AnySight, actor: Creature, kind: str) -> Asking[None]:
    if kind == _PAINT:
        yield from sight.ruleset.actions[kind].blank().steps(sight)
        return
    targets = yield from _ask_targets(sight, actor)
    if kind == _PUSH:
        away = [Option(n, say("push-away", count=n)) for n in (1, 2, 3)]
        cells = yield Step("distance", say("ask-push"), [*away, Option(-1, say("push-closer"))], "number")
        if not 0 < abs(cells) <= _FARTHEST:
            raise Refusal("number-outside", field=say("outcome-push"), least=1, most=_FARTHEST)
        return

    def relay(step: Step) -> Asking[Any]:
        adapted = sight.hooks(Referee).adapt_outcome_step(kind, step)
        return (yield adapted) if adapted else step.default

    # The first creature stands for them all.
    yield from relayed(steps_for(sight, sight.ruleset.actions[kind], next(iter(targets), actor).id), relay)


def _ask_targets(sight: AnySight, actor: Creature) -> Asking[list[Creature]]:
    living = (c for c in sight.creatures if not sight.ruleset.is_dead(c))
    near = sorted(living, key=lambda c: (c.side == actor.side, c.cell.distance(actor.cell)))
    each = [creature_option(creature) for creature in near]
    groups = [Option(_SEVERAL, say("targets-several")), Option(_AREA, say("targets-area"))]
    chosen = {"target": (yield Step("target", say("ask-affected"), [*each, *groups]))}
    if chosen["target"] == _SEVERAL:
        chosen["targets"] = yield Step("targets", say("ask-affected"), each, many=True)
    elif chosen["target"] == _AREA:
        chosen["area"] = yield Step("area", say("ask-outcome-area"), (), "cell", many=True)
    return _targets(sight, chosen)


def _targets(sight: AnySight, fields: Mapping[str, Scalar]) -> list[Creature]:
    if fields["target"] == _AREA:
        cells = set(sight.map.read_cells(str(fields["area"])))
        return [c for c in sight.creatures if c.cell in cells and not sight.ruleset.is_dead(c)]
    names = str(fields.get("targets", fields["target"])).split()
    return [sight.creature(name) for name in dict.fromkeys(names)]


def apply(play: AnyPlay, actor: Creature, outcomes: list[Outcome]) -> None:
    """Areas are read before anything moves, and take in hidden creatures too."""
    aimed = [(o, _targets(play, o.fields) if o.kind != _PAINT else []) for o in outcomes]
    viewer, play.viewer = play.viewer, replace(play.viewer, in_public=False)
    try:
        for outcome, targets in aimed:
            if outcome.kind == _PAINT:
                perform(play, _action(play, _PAINT, outcome.fields))
            elif outcome.kind == _PUSH:
                _push_all(play, play.fresh(actor), targets, int(outcome.fields["distance"]))
            else:
                for target in targets:
                    _afflict(play, outcome, target)
    finally:
        play.viewer = viewer


def _action(play: AnyPlay, kind: str, fields: Draft) -> Action:
    action: type[Action] = play.ruleset.actions[kind]
    return action.read({name: value for name, value in fields.items() if name in action.model_fields})


def _afflict(play: AnyPlay, outcome: Outcome, target: Creature) -> None:
    was_out = play.ruleset.is_out(target)
    for fields in play.hooks(Referee).split_outcome(play, outcome.kind, play.fresh(target), outcome.fields):
        if play.ruleset.is_dead(play.fresh(target)):
            return
        try:
            with play.secretly(target.hidden):
                perform(play, _action(play, outcome.kind, {**fields, "creature": target.id}))
        except Refusal as refusal:
            # A target felled by an earlier outcome is past the rest, and a hidden one must not be named.
            if not target.hidden and was_out == play.ruleset.is_out(play.fresh(target)):
                raise Refusal("each-refused", who=target.name, why=refusal.phrase) from None


def _push_all(play: AnyPlay, actor: Creature, targets: list[Creature], distance: int) -> None:
    # Whoever is in front moves first, and makes room.
    in_order = sorted(map(play.fresh, targets), key=lambda c: -distance * c.cell.distance(actor.cell))
    for target in in_order:
        dx, dy = _heading(actor, target)
        cell, sign = target.cell, 1 if distance > 0 else -1
        for _ in range(abs(distance)):
            ahead = Cell(cell.x + sign * dx, cell.y + sign * dy)
            if not play.hooks(Referee).is_free(play, ahead) or play.map.is_walled_off(cell, ahead):
                break
            cell = ahead
        if cell == target.cell:
            play.tell("push-resisted", who=target)
        else:
            play.hooks(Referee).displace(play, target, cell)
            play.tell("pushed", who=target, cell=cell.label)


def _heading(actor: Creature, target: Creature) -> tuple[int, int]:
    """The nearest of the eight directions away from the actor, who is itself pushed backwards."""
    origin = actor.cell.step(actor.facing) if target.cell == actor.cell else actor.cell
    reach = origin.distance(target.cell)
    return round((target.cell.x - origin.x) / reach), round((target.cell.y - origin.y) / reach)
