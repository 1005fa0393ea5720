"""The GM deals damage, heals, and sets statuses."""

from functools import partial
from typing import Any

from rules.engine import standard
from rules.engine.action import Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import say
from rules.engine.play import AnyPlay
from rules.engine.referee import amounts
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import ask_number, which_creature


def change_health(creature: Any, amount: int, play: AnyPlay) -> None:
    """Health is the first of `Ruleset.fields`. The GM can correct the amount later."""
    health = play.ruleset.fields(play, play.fresh(creature))[0].key
    if amount < 0:
        amount = -amounts.taken(play, creature, health, -amount)
        play.tell("standard-damaged", who=creature, amount=-amount)
    else:
        amount = amounts.given(play, creature, health, amount)
        play.tell("standard-healed", who=creature, amount=amount)
    play.ruleset.shift_field(play, play.fresh(creature), health, amount)


def _ask_change(sight: AnySight, sign: int) -> Steps:
    creature = sight.creature((yield which_creature(sight, say("ask-to-whom" if sign < 0 else "ask-whom"))))
    amount = yield from ask_number("amount", say("standard-ask-amount"), (1, 2, 3, 5, 10), 1, 999)
    return partial(change_health, creature, sign * amount)


class Hurt(standard.Hurt):
    """Take health from a creature."""

    amount: int

    label = "standard-hurt"

    def steps(self, sight: AnySight) -> Steps:
        return _ask_change(sight, -1)


class Heal(standard.Heal):
    """Give health back to a creature."""

    amount: int

    label = "standard-heal"

    def steps(self, sight: AnySight) -> Steps:
        return _ask_change(sight, 1)


class SetStatus(standard.SetStatus):
    """Put a word on a creature, or lift one that it has."""

    status: str

    label = "standard-status"

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        held = [Option(status, status) for status in creature.statuses]
        status = clean_name((yield Step("status", say("standard-ask-status"), held, "text")))

        def toggle(play: AnyPlay) -> None:
            if status in creature.statuses:
                play.change(creature, statuses=tuple(each for each in creature.statuses if each != status))
                play.tell("standard-status-lifted", who=creature, status=status)
            else:
                play.change(creature, statuses=(*creature.statuses, status))
                play.tell("standard-status-set", who=creature, status=status)

        return toggle
