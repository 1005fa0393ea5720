"""Bringing the unconscious round, and МЭ outside a fight."""

from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.phrases import UNTOLD, Refusal, Sum, say
from rules.engine.referee.permits import holds, waives
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import numbers, statuses, wounds
from rules.trepet.character.control import AbleAction, OwnTurn
from rules.trepet.combat import plans, rounds
from rules.trepet.combat.plans import Asking
from rules.trepet.state import Fighter

#: Times the usual rate.
_PACES = {"rest": 1, "meditate": 2}


class Rouse(OwnTurn):
    """Spend the whole turn bringing an adjacent ally round."""

    type: Literal["rouse"] = "rouse"
    ally: str

    label = "trepet-action-rouse"
    icon = "hand-helping"
    commands = ("rouse",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield from _fallen_ally(sight, actor)

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        ally = plans.follow(_fallen_ally(play.known(), actor), dict(self))
        play.tell("trepet-rouses", who=actor)
        wounds.set_life(play, ally, "awake")
        rounds.give_up_turn(play, actor)


def _fallen_ally(sight: GameSight, actor: Fighter) -> Asking[Fighter]:
    options = []
    for ally in sight.creatures:
        if ally.side == actor.side and ally.life == "unconscious":
            distance = ally.cell.distance(actor.cell)
            too_far = say("trepet-out-of-reach", who=ally.name, distance=distance, reach=1).waivable("range")
            is_near = distance <= 1 or waives(sight, actor, "range")
            options.append(creature_option(ally, refusal=None if is_near else too_far))
    if not options:
        raise Irrelevant("trepet-nobody-unconscious")
    rounds.need_whole_turn(actor)
    return sight.creature((yield Step("ally", say("trepet-ask-rouse"), options)))


class Wake(GmAction):
    """Bring an unconscious creature round."""

    type: Literal["wake"] = "wake"
    creature: str

    label = "trepet-action-wake"
    icon = "sunrise"
    shelf = "party"
    subject = "creature"
    commands = ("wake",)

    def steps(self, sight: GameSight) -> Steps:
        yield from _sleeper(sight)

    def perform(self, play: GamePlay) -> None:
        wounds.set_life(play, plans.follow(_sleeper(play.known()), dict(self)), "awake")


def _sleeper(sight: GameSight) -> Asking[Fighter]:
    options = [creature_option(c) for c in sight.creatures if c.life == "unconscious"]
    if not options:
        raise Irrelevant("trepet-nobody-unconscious")
    return sight.creature((yield Step("creature", say("ask-creature"), options)))


class Mana(AbleAction):
    """Outside a fight, spend МЭ, or regain it over some minutes of rest or meditation."""

    type: Literal["mana"] = "mana"
    purpose: Literal["spend", "rest", "meditate"]
    amount: int = Field(ge=1, le=999, description="МЭ to spend, or minutes.")

    label = "trepet-action-mana"
    icon = "wand-sparkles"
    commands = ("mana",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield from _mana_use(sight, actor)

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        plans.follow(_mana_use(play.known(), actor), dict(self))
        if self.purpose == "spend":
            actor = play.change(actor, mana=max(0, actor.mana - self.amount))
            left = actor.guard(statuses.mana_line(play, actor))
            play.tell("trepet-mana-spent", who=actor, amount=self.amount, left=left)
        else:
            rate = Sum.of(
                numbers.mana_rate(play, actor).total * _PACES[self.purpose],
                say(f"trepet-mana-{self.purpose}"),
            )
            statuses.gain_mana(play, actor, rate.times(self.amount, say("trepet-minutes")))


def _mana_use(sight: GameSight, actor: Fighter) -> Steps:
    if not numbers.most_mana(sight, actor).total:
        raise Irrelevant("trepet-no-mana", who=actor.name)
    if rounds.is_fighting(sight, actor) and not holds(actor, "moment"):
        raise Irrelevant("trepet-not-in-fight").waivable("moment")
    wounds.need_awake(actor)
    full = None if statuses.lacks_mana(sight, actor) else say("trepet-mana-full")
    on_credit = holds(actor, "budget")
    empty = None if actor.mana or on_credit else say("trepet-mana-short", need=1, mana=0).waivable("budget")
    ways = [Option("spend", say("trepet-mana-spend"), names=("spend",), refusal=empty)]
    for way, pace in _PACES.items():
        rate = actor.guard(pace * numbers.mana_rate(sight, actor).total, UNTOLD)
        ways.append(
            Option(way, say(f"trepet-mana-{way}"), say("trepet-mana-rate", amount=rate), (way,), full)
        )
    spends = (yield Step("purpose", say("trepet-ask-mana"), ways)) == "spend"
    amounts = [Option(n, n) for n in range(1, 6) if not spends or on_credit or n <= actor.mana]
    amount = yield Step("amount", say("ask-count" if spends else "trepet-ask-minutes"), amounts, "number")
    if spends and amount > actor.mana and not on_credit:
        raise Refusal("trepet-mana-short", need=amount, mana=actor.guard(actor.mana, UNTOLD)).waivable(
            "budget"
        )
