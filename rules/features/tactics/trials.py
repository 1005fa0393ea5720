"""Actions tried out on a copy of the actor's own sight, for a plan or a strike to be made of."""

from rules.engine.action import Action
from rules.engine.play import AnyPlay, Play, Rehearsal
from rules.engine.sight import AnySight, Sight
from rules.engine.state.world import EnteredDice
from rules.engine.steps.offers import Progress, perform
from rules.features.tactics.suggestion import MOST_ACTIONS


class _Uneventful(Rehearsal):
    """Every die shows 2, which neither fumbles nor strikes home."""

    def roll(self, faces: int) -> int:
        return min(2, faces)


def begin(sight: AnySight) -> AnyPlay:
    return Play(sight.ruleset, sight.world.but(entered=EnteredDice()), sight.viewer, _Uneventful())


def after(sight: AnySight, whole: Progress) -> AnySight:
    """The sight once whoever is up has done this action."""
    play = begin(sight)
    play_action(play, whole.action_type.model_validate(whole.action))
    return Sight(play.ruleset, play.world, play.viewer)


def play_action(play: AnyPlay, action: Action) -> None:
    """Only the actor's own state changes: what a blow did would tell of its target's hidden numbers."""
    before, actor = Sight(play.ruleset, play.world, play.viewer), play.creature(play.fight.current)
    perform(play, action, before)
    for _ in range(MOST_ACTIONS):
        if not ((question := play.blocking_question) and question.answers):
            break
        # Games list the most cautious answer last.
        play.withdraw(question)
        play.ruleset.answer(play, question, question.answers[-1].value)
    goes_on = play.in_fight and play.fight.turn == before.fight.turn
    play.world = play.world.but(creatures={**before.world.creatures, actor.id: play.fresh(actor)})
    play.change_scene(questions=(), fight=play.fight if goes_on else before.fight.but(current=None))
