"""Actions that not every creature can take, nor a player whose hero the GM has taken over."""

from rules.engine.action import CreatureAction, TurnAction
from rules.engine.language.phrases import Refusal, say
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.prompts import need_control
from rules.trepet.state import Fighter


class OwnTurn(TurnAction):
    @classmethod
    def authorise(cls, sight: GameSight) -> None:
        super().authorise(sight)
        need_control(sight, sight.creature(sight.fight.current or ""))


class AbleAction(CreatureAction):
    """Offers as the actor only those who would have something to choose next."""

    @classmethod
    def authorise(cls, sight: GameSight) -> None:
        super().authorise(sight)
        own = (creature for creature in sight.creatures if sight.viewer.controls(creature.id))
        need_control(sight, min(own, key=lambda creature: creature.control == "gm"))

    def steps(self, sight: GameSight) -> Steps:
        own = [creature for creature in sight.creatures if sight.viewer.controls(creature.id)]
        # A lone actor's own first step gives the same refusal.
        options = [creature_option(c) if len(own) == 1 else self._option_of(sight, c) for c in own]
        options.sort(key=lambda option: option.unlisted)
        if options[0].unlisted and (reason := options[0].refusal):
            raise Irrelevant.of(reason)
        actor = sight.creature((yield Step("actor", say("ask-actor"), options, obvious=True)))
        need_control(sight, actor)
        yield from self.ask(sight, actor)

    def perform(self, play: GamePlay) -> None:
        # `authorise` lets through a player who has some other creature as well.
        if self.actor and play.viewer.controls(self.actor):
            need_control(play, play.known().creature(self.actor))
        super().perform(play)

    def _option_of(self, sight: GameSight, creature: Fighter) -> Option:
        try:
            first = next(self.ask(sight, creature))
        except Refusal as refusal:
            unlisted = isinstance(refusal, Irrelevant)
            return Option(creature.id, creature.name, refusal=refusal.phrase, unlisted=unlisted)
        stuck = not first.open_options and first.accepts == "option"
        return creature_option(creature, refusal=first.options[0].refusal if stuck else None)
