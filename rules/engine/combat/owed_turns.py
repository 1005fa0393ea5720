"""A hidden creature's turn stops nobody, since a pause would give it away.

The turn begins at its place in the order and is then owed, while the next in view is up. The GM plays it in
private, and it interrupts the open turn only for the length of an action, or until its end if the creature
comes into view. A creature that vanishes in its own turn is owed the rest of it.
"""

from rules.engine.play import AnyPlay
from rules.engine.state.world import Creature, Turn


def step_in(play: AnyPlay) -> str | None:
    """Puts up the first creature that is owed a turn, as the GM sees it. Gives that turn's id."""
    if (scene := play.scene.as_gm_sees_it()) is play.scene:
        return None
    play.change_scene(fight=scene.fight)
    return str(play.fight.turn)


def step_in_again(play: AnyPlay, turn: str) -> None:
    """After each action of a longer entry, a creature that is still hidden is owed its turn again."""
    if play.in_fight and play.fight.turn != turn and play.fight.has_turn(turn):
        step_in(play)


def step_back(play: AnyPlay) -> None:
    """If the creature that stepped in is still hidden, its turn is owed again and the open one goes on."""
    fight, up = play.fight, play.current
    if fight.interrupted and (up is None or up.hidden) and not play.blocking_question:
        play.change_fight(owed=(fight.up, *fight.owed))
        resume(play)


def resume(play: AnyPlay) -> None:
    play.change_scene(fight=play.fight.putting_up(play.fight.interrupted).but(interrupted=None))


def owe(play: AnyPlay, creature: Creature) -> None:
    """Owes the creature a new turn, ahead of any others that are owed."""
    play.change_fight(owed=(Turn(id=play.chance.new_id(), creature=creature.id), *play.fight.owed))


def drop(play: AnyPlay, name: str | None) -> bool:
    """Cancels the turn that a creature is owed. Gives whether there was one."""
    kept = tuple(turn for turn in play.fight.owed if turn.creature != name)
    if was_owed := len(kept) < len(play.fight.owed):
        play.change_fight(owed=kept)
    return was_owed


def interrupt(play: AnyPlay) -> bool:
    """Puts up a creature that is owed a turn and is now in view. Gives whether there is one."""
    fight = play.fight
    for turn in fight.owed:
        if (creature := play.find(turn.creature or "")) and not creature.hidden:
            play.change_scene(fight=fight.interrupted_by(turn))
            play.turn_starts_at = len(play.events)
            play.tell("turn-began", who=creature, round=fight.round)
            return True
    return False
