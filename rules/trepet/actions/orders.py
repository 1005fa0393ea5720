"""Standing orders, given ahead so that a fight need not stop to ask."""

from typing import Literal, get_args

from pydantic import Field

from rules.core.action import CreatureAction
from rules.core.choices import Option, Step, Steps
from rules.core.phrases import say
from rules.trepet import rounds
from rules.trepet.book import Act, View
from rules.trepet.state import Fighter, Reaction, Waiting


class Wait(CreatureAction):
    """Declare, before the pool is rolled, that the coming turn is put off to the end of its round."""

    type: Literal["wait"] = "wait"
    when: Waiting = Field("next", description="`ask` stops before each roll to ask; `never` rolls at once.")

    label = "trepet-action-wait"
    commands = ("wait",)

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        yield Step("when", say("trepet-ask-waiting"), _orders("waiting", Waiting, actor), default="next")

    def apply(self, play: Act, actor: Fighter) -> None:
        yet_to_act = play.in_fight and actor.id in play.fight.queue and actor.id not in play.fight.waited
        if self.when == "next" and yet_to_act and actor.awake:
            rounds.put_off(play, actor)
        elif self.when == "next":
            play.tell("trepet-will-wait", who=play.change(actor, waiting="next"))
        else:
            _tell_order(play, play.change(actor, waiting=self.when), "trepet-waiting", f"waiting-{self.when}")


class Zone(CreatureAction):
    """Say what to do when an enemy leaves the personal zone: the best damage, nothing, or ask."""

    type: Literal["zone"] = "zone"
    order: Reaction

    label = "trepet-action-zone"
    commands = ("zone",)

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        yield Step("order", say("trepet-ask-zone"), _orders("reaction", Reaction, actor))

    def apply(self, play: Act, actor: Fighter) -> None:
        _tell_order(play, play.change(actor, reaction=self.order), "trepet-zone", f"reaction-{self.order}")


def _orders(field: str, choices: object, actor: Fighter) -> list[Option]:
    now = actor.guard(say("trepet-as-now"))
    return [
        Option(order, say(f"trepet-{field}-{order}"), now if order == getattr(actor, field) else "", (order,))
        for order in get_args(choices)
    ]


def _tell_order(play: Act, actor: Fighter, matter: str, order: str) -> None:
    with play.secretly(actor.side != "party"):
        play.tell("trepet-order", who=actor, matter=say(matter), order=say(f"trepet-{order}"))
