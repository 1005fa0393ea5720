"""One turn played by the game's tactics."""

from collections.abc import Iterator
from functools import partial

from pydantic import Field

from rules.engine import decision
from rules.engine.action import Steps, TurnAction
from rules.engine.combat import bands, owed_turns
from rules.engine.language.phrases import Refusal
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Forbidden, Irrelevant
from rules.engine.steps.offers import perform
from rules.features.fight.actions import EndTurn
from rules.features.tactics.distances import steps_to
from rules.features.tactics.hooks import TacticsHooks
from rules.features.tactics.targets import standing_enemies
from rules.features.tactics.wishes import Wish, first_open

#: Free actions could otherwise follow one another for ever.
MOST_ACTIONS = 30


def play_turn(play: AnyPlay) -> None:
    """Play the game's wishes until the turn ends, or a question stops it."""
    turn = play.fight.turn
    for done in range(MOST_ACTIONS + 1):
        owed_turns.step_in_again(play, turn)
        known = play.known()
        if known.current is None or play.fight.turn != turn or play.blocking_question:
            return
        wishes = _wishes(known, known.current) if done < MOST_ACTIONS else ()
        with known.discreetly():
            decision.conclude(play, partial(perform, action=(first_open(known, wishes) or EndTurn())))


def _wishes(sight: AnySight, creature: Creature) -> Iterator[Wish]:
    """First comes a closed door on the way to the enemy, if the creature stands at one."""
    ground = sight.map
    doors = [
        door for door in ground.doors if door.state == "closed" and ground.is_at_door(creature.cell, door)
    ]
    if doors and "open" in sight.ruleset.actions:
        steps = steps_to(ground, [enemy.cell for enemy in standing_enemies(sight, creature)])
        for door in doors:
            beyond = (
                cell for cell in door.cells if cell == door.at or ground.is_walled_off(creature.cell, cell)
            )
            if any(steps(cell) < steps(creature.cell) for cell in beyond):
                yield Wish("open", {"door": door.at.label})
    yield from sight.hooks(TacticsHooks).wishes(sight, creature)


def _not_a_hero(sight: AnySight) -> None:
    if sight.current and sight.current.hero:
        raise Irrelevant("auto-not-for-heroes")


class SuggestedTurn(TurnAction, type="auto"):
    """Let the game's own tactics play this turn of one of the GM's creatures, and then its band's.

    It stops at any question.
    """

    alone: bool = Field(False, description="Leave the rest of its band their turns.")

    icon = "wand-sparkles"
    menu = "main"
    conditions = (_not_a_hero,)
    takes_long = True

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        if not sight.viewer.gm:
            raise Forbidden("gm-only")
        super().check_viewer(sight)

    def steps(self, sight: AnySight) -> Steps:
        # Not `ask`: each action of the turn settles for itself whether it is secret or uses a permit.
        yield from ()
        return partial(_play_as_one_entry, self.alone)


def _play_band(play: AnyPlay, first: Creature, round_number: int) -> None:
    """Plays the turns that the band still has in this round."""
    played = {first.id}
    while play.in_fight and not (play.blocking_question or play.fight.lender):
        # The GM's sight puts up a hidden creature that is owed a turn.
        scene = play.scene.as_gm_sees_it() if play.viewer.knows_secrets else play.scene
        owed = play.find(scene.fight.current or "") if scene.fight and scene is not play.scene else None
        if owed and owed.id not in played and bands.are_mates(first, owed):
            owed_turns.step_in(play)
        elif play.fight.round != round_number:
            return
        up = play.current
        if up is None or up.id in played or not bands.are_mates(first, up):
            return
        played.add(up.id)
        play_turn(play)


def _play_as_one_entry(alone: bool, play: AnyPlay) -> None:
    if play.blocking_question:
        raise Refusal("gm-is-up").waivable("turn")
    first, round_number = play.current, play.fight.round
    play_turn(play)
    if first and not alone:
        _play_band(play, first, round_number)
    decision.join_actions(play)
