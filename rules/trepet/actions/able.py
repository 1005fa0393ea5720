"""An any-time action that not every creature can take."""

from rules.core.action import CreatureAction
from rules.core.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.core.phrases import Refusal, say
from rules.trepet.book import View
from rules.trepet.state import Fighter


class AbleAction(CreatureAction):
    """Offers as the actor only those who would have something to choose next."""

    @classmethod
    def steps(cls, sight: View) -> Steps:
        own = [creature for creature in sight.creatures if sight.viewer.controls(creature.id)]
        # A lone actor's own first step gives the same refusal.
        options = [creature_option(c) if len(own) == 1 else cls._as_actor(sight, c) for c in own]
        options.sort(key=lambda option: option.unlisted)
        if options[0].unlisted and (reason := options[0].refusal):
            raise Irrelevant(reason.code, **reason.values)
        actor = yield Step("actor", say("ask-actor"), options, obvious=True)
        yield from cls.ask(sight, sight.creature(actor))

    @classmethod
    def _as_actor(cls, sight: View, creature: Fighter) -> Option:
        try:
            first = next(cls.ask(sight, creature))
        except Refusal as refusal:
            unlisted = isinstance(refusal, Irrelevant)
            return Option(creature.id, creature.name, refusal=refusal.phrase, unlisted=unlisted)
        stuck = not first.open_options and first.accepts == "option"
        return creature_option(creature, refusal=first.options[0].refusal if stuck else None)
