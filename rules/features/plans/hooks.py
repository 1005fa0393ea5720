"""What plans ask a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from rules.engine.action import TurnAction
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.feature import Hooks
from rules.engine.language.phrases import Phrase, Value, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Asking, Option
from rules.features.fight.actions import EndTurn
from rules.features.plans.records import Intent, Plan
from rules.features.tactics.wishes import Wish

#: The key of the intent that spends what is left of the turn as `TurnHooks.defend` does.
DEFENCE = "defence"
#: By command, the verbs in which people tell their plans.
_SPOKEN = {
    "attack": ("атаковать", "атакую", "бить", "бью"),
    "move": ("иду", "пойти"),
    "cast": ("заклинание", "spell"),
}


class OwnIntent(NamedTuple):
    """An intent that is no action, since what it comes to depends on the turn's dice."""

    label: Value
    #: Other ways to type it after `/plan`.
    names: Sequence[Value] = ()
    #: The name of a Lucide icon.
    icon: str = ""
    #: Asks its choices of the rehearsed sight and the creature. The answers become the intent's draft.
    ask: Callable[[AnySight, Any], Asking[object]] | None = None
    #: Its target is asked after another choice. A button for each enemy saves that tap.
    aims_last: bool = False


class PlanHooks(Hooks):
    #: The turn's actions that cannot be planned, and the other actions that can.
    unplanned: ClassVar[tuple[str, ...]] = ()
    planned: ClassVar[tuple[str, ...]] = ()
    #: The intents that get a button of their own, in order.
    foremost: ClassVar[tuple[str, ...]] = ("attack", "move", DEFENCE)

    def own_intents(self) -> Mapping[str, OwnIntent]:
        """By their keys. One that has an action's type as its key takes that action's place."""
        return {DEFENCE: OwnIntent(say("intent-defence"), ("defend", say("intent-defence-names")), "shield")}

    def actions(self) -> list[str]:
        """The types of the actions that are planned through their own steps."""
        listed, barred = self.ruleset.actions, ("auto", "strike", *self.unplanned, *self.own_intents())
        in_turn = (name for name, each in listed.items() if issubclass(each, TurnAction) and each.by_the_book)
        others = (name for name in ("open", "close", *self.planned) if name in listed)
        return [name for name in (*in_turn, *others) if name not in barred]

    @cached_property
    def intents(self) -> Mapping[str, Option]:
        """Every intent of the game by its key, the foremost first."""
        found = {}
        for name in self.actions():
            action = self.ruleset.actions[name]
            label = say("intent-end") if action is EndTurn else say(action.label)
            found[name] = Option(name, label, names=(name, *action.commands))
        for key, own in self.own_intents().items():
            found[key] = Option(key, own.label, names=(key, *own.names))
        for key, option in found.items():
            verbs = (verb for command, own in _SPOKEN.items() if command in option.names for verb in own)
            found[key] = replace(option, names=(*option.names, *verbs))
        return {key: found[key] for key in (*self.foremost, *found) if key in found}

    def suits(self, creature: Any, key: str) -> bool:
        """Whether a foremost intent is worth a button for this creature, at a glance."""
        return True

    def wishes(self, sight: AnySight, creature: Any, intent: Intent, done: Sequence[str]) -> Iterable[Wish]:
        """What to do next for the intent, best first. `done` has the types of what was played for it.

        This is asked again after each action, until no wish is on offer.
        """
        if intent.type not in done:
            yield intent.wish

    def is_met(self, intent: Intent, done: Sequence[str]) -> bool:
        """Whether the plan may go on once no wish is left. Otherwise it stops and calls the player."""
        return intent.type in done

    def approach(self, sight: AnySight, creature: Any, intent: Intent, target: Any) -> Iterable[Wish]:
        """The moves that would bring the intent's target within reach, and leave enough for the intent."""
        return ()

    def held_back(self, sight: AnySight, creature: Any, intent: Intent, target: Any) -> Phrase | None:
        """Why the plan will not walk up to the target, if something other than the distance forbids it."""
        return None

    def advance(self, sight: AnySight, creature: Any, intent: Intent, target: Any) -> Iterable[Wish]:
        """The moves towards the intent's target, for a turn in which no enemy can be reached."""
        return ()

    def check_way(self, sight: AnySight, plan: Plan, target: Any) -> None:
        """Refuses an own intent whose target cannot be come at. Poor dice alone stop no plan."""

    def after(self, play: AnyPlay, plan: Plan) -> tuple[Intent, ...]:
        """The intents that are left once the plan's first has come to all that it will."""
        return plan.intents[1:]

    def brought_round(self, creature: Any) -> Any:
        """A fallen hero as it would be once an ally had brought it round."""
        return creature

    def can_plan(self, creature: Any) -> bool:
        """A fallen hero may plan too, or the round would wait for whoever gets up after their visit."""
        is_out = self.ruleset.is_out
        return not is_out(creature) or (creature.hero and not is_out(self.brought_round(creature)))

    def is_badly_hurt(self, sight: AnySight, creature: Any) -> bool:
        return self.ruleset.hooks(DisplayHooks).token_summary(sight, creature).health <= 1
