"""Where the turn stands in two versions of one moment, and how to bring one version to the other's."""

from collections.abc import Callable
from typing import Any

from backend.table.corrections.past import Moment
from rules.engine.action import TurnAction
from rules.engine.combat import turns
from rules.engine.play import AnyPlay
from rules.engine.ruleset import AnyRuleset
from rules.engine.state.world import Scene, World


def position(world: World[Any, Any], name: str) -> object:
    fight = world.scenes[name].fight if name in world.scenes else None
    return fight and (fight.round, fight.current, fight.order)


def owed(world: World[Any, Any], name: str) -> object:
    """The hidden creatures for whom an action of the GM's may be meant."""
    fight = world.scenes[name].fight if name in world.scenes else None
    return [turn.creature for turn in fight.owed] if fight else []


def scenes_played_in(ruleset: AnyRuleset, moment: Moment) -> set[str]:
    """The groups in which this entry has built on whose turn it was, or on there being no fight."""

    def pace(world: World[Any, Any], name: str) -> object:
        scene, ground = world.scenes.get(name), world.maps.get(name)
        waiting = scene and (scene.clock, [question.id for question in scene.questions if question.blocking])
        present = {key for key, creature in world.creatures.items() if creature.scene == name}
        return position(world, name), waiting, present, ground and (ground.width, ground.height)

    scenes = {name for name in moment.before.scenes if pace(moment.before, name) != pace(moment.after, name)}
    action = ruleset.actions.get(moment.kept.entry.action)
    return scenes | {moment.scene} if action and issubclass(action, TurnAction) else scenes


def hold(play: AnyPlay, due: World[Any, Any] | None, name: str) -> None:
    """Keep the turn from going past where it stands in `due`."""
    fight = due and due.scenes[name].fight
    play.holds_turn, play.kept_up = due is not None, fight.current if fight else None


def catch_up(due: World[Any, Any], play: AnyPlay) -> None:
    """Pass the turns that have gone by in `due`, or end the fight that is over there."""
    hold(play, due, play.scene_id)
    fight = due.scenes[play.scene_id].fight
    if fight is None:
        if play.in_fight:
            turns.finish_fight(play)
        return
    for _ in fight.order:
        is_there = position(play.world, play.scene_id) == position(due, play.scene_id)
        if is_there or not play.in_fight or play.blocking_question or play.fight.round > fight.round:
            return
        turns.end_turn(play)


def aligned(world: World[Any, Any], real: World[Any, Any], new_id: Callable[[], str]) -> World[Any, Any]:
    """The world with the ids that its turns and questions have in `real`, since buttons name those."""
    scenes = dict(world.scenes)
    for name in world.scenes.keys() & real.scenes.keys():
        ours, theirs = scenes[name], real.scenes[name]
        if ours is theirs:
            continue
        if ours.fight and theirs.fight:
            ids = {turn.creature: turn.id for turn in theirs.fight.owed}
            waiting = tuple(turn.but(id=ids.get(turn.creature, turn.id)) for turn in ours.fight.owed)
            turn_id = ours.fight.turn
            if position(world, name) == position(real, name):
                turn_id = theirs.fight.turn
            elif turn_id == theirs.fight.turn and ours.fight.current != theirs.fight.current:
                turn_id = new_id()
            ours = ours.but(fight=ours.fight.but(turn=turn_id, owed=waiting))
        scenes[name] = _with_question_ids(ours, theirs, new_id)
    return world.but(scenes=scenes)


def _with_question_ids(ours: Scene[Any], theirs: Scene[Any], new_id: Callable[[], str]) -> Scene[Any]:
    spare, questions = list(theirs.questions), []
    for question in ours.questions:
        twins = (other for other in spare if other.but(id="", data={}) == question.but(id="", data={}))
        if twin := min(twins, key=lambda other: other.id != question.id, default=None):
            spare.remove(twin)
            questions.append(question.but(id=twin.id))
        elif any(other.id == question.id for other in (*theirs.questions, *questions)):
            questions.append(question.but(id=new_id()))
        else:
            questions.append(question)
    return ours.but(questions=tuple(questions))


def is_same(world: World[Any, Any], real: World[Any, Any]) -> bool:
    return all(key == "dice" for key in aligned(world, real, str).keys_unlike(real))
