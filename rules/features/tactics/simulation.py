"""A whole fight with the game's tactics on both sides."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

from rules.engine import decision
from rules.engine.language.phrases import Refusal, Text
from rules.engine.play import AnyPlay, Chance, Play
from rules.engine.ruleset import AnyRuleset
from rules.engine.scene import off_stage
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.world import Creature, EnteredDice, World
from rules.engine.steps.offers import perform
from rules.features.fight.actions import NextRound, Reply, StartFight
from rules.features.tactics.suggestion import play_turn

MOST_ROUNDS = 30
MOST_COMBATANTS = 30
_GM = Viewer(gm=True)


class Outcome(NamedTuple):
    #: `none` if the fight was still undecided after `MOST_ROUNDS`.
    winner: Literal["party", "enemy", "none"]
    rounds: int
    #: The ids of the heroes who were down at any moment.
    fallen: frozenset[str]


def set_stage(ruleset: AnyRuleset, world: World[Any, Any], encounter: str, chance: Chance) -> World[Any, Any]:
    """The present map, or the party in a saved encounter, with nobody hidden and no dice entered."""
    play = Play(ruleset, world.but(entered=EnteredDice()), _GM, chance)
    if encounter:
        play.scene_id = off_stage.stage(play).scene_id
        if play.in_fight:
            raise Refusal("not-in-a-fight").waivable("moment")
        if encounter != play.map.id:
            off_stage.bring_on(play, encounter)
    play.world = play.world.but(settings=play.world.settings.but(sight=False))
    play.lift_fog(play.map.fog)
    for creature in play.creatures:
        play.reveal(creature)
    if len({creature.side for creature in standing(play)}) < 2:
        raise Refusal("forecast-needs-two-sides")
    if len(standing(play)) > MOST_COMBATANTS:
        raise Refusal("forecast-too-many", limit=MOST_COMBATANTS)
    return play.world


def standing(sight: AnySight) -> list[Creature]:
    present = sight.combatants if sight.in_fight else sight.creatures
    return [creature for creature in present if not sight.ruleset.is_out(creature)]


def heroes(sight: AnySight) -> dict[str, Text]:
    """The names of the heroes who are still standing, by their ids."""
    return {creature.id: creature.name for creature in standing(sight) if creature.hero}


def fight(ruleset: AnyRuleset, world: World[Any, Any], chance: Chance) -> Iterator[Outcome | None]:
    """Yields None after each turn, so that the caller can give up, and at last the outcome."""
    play = Play(ruleset, world, _GM, chance)
    watched = heroes(play)
    fallen: set[str] = set()
    if not play.in_fight:
        decision.conclude(play, partial(perform, action=StartFight()))
    while play.in_fight and play.fight.round <= MOST_ROUNDS:
        yield None
        play = Play(ruleset, play.world, _GM, chance)
        _go_on(play)
        fallen.update(hero for hero in watched if ruleset.is_out(play.world.creatures[hero]))
    end = next((event.phrase.values for event in play.events if event.phrase.code == "fight-ended"), None)
    told: Any = end or {"winner": "none", "rounds": MOST_ROUNDS}
    yield Outcome(told["winner"], told["rounds"], frozenset(fallen))


def _go_on(play: AnyPlay) -> None:
    if question := play.blocking_question:
        # Games list the boldest answer first.
        reply = Reply(question=question.id, answer=question.answers[0].value)
        decision.conclude(play, partial(perform, action=reply))
    elif play.current:
        play_turn(play)
    else:
        decision.conclude(play, partial(perform, action=NextRound()))
