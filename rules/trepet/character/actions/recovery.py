"""Bringing the unconscious round, and МЭ outside a fight."""

from functools import partial
from math import ceil
from typing import Literal

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps, TurnAction
from rules.engine.language.phrases import UNTOLD, Refusal, Sum, say
from rules.engine.referee.permits import is_waived, is_waived_now
from rules.engine.scene import clock
from rules.engine.steps.choices import Irrelevant, Option, Step, creature_option
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import numbers, statuses, wounds
from rules.trepet.character.conditions import need_able, need_control
from rules.trepet.character.heroes import ask_creature
from rules.trepet.combat import ground, rounds
from rules.trepet.state import Fighter

_AMOUNTS = range(1, 6)
#: How many times faster than usual МЭ return.
_PACES = {"rest": 1, "meditate": 2}
#: In minutes.
_ROUSING = 5
_LONGEST_REST = clock.HOUR - 1


class Rouse(TurnAction, type="rouse"):
    """Spend the whole turn bringing an adjacent ally round."""

    ally: str

    icon = "hand-helping"
    commands = ("rouse",)
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        anywhere = is_waived_now(sight, actor, "range")
        options = [
            creature_option(ally, refusal=None if anywhere else ground.too_far(sight, actor, ally, 1))
            for ally in sight.creatures
            if ally.side == actor.side and ally.life == "unconscious"
        ]
        if not options:
            raise Irrelevant("trepet-nobody-unconscious")
        rounds.need_whole_turn(actor)
        fallen = sight.creature((yield Step("ally", say("trepet-ask-rouse"), options)))

        def change(play: GamePlay) -> None:
            play.tell("trepet-rouses", who=actor)
            wounds.set_life(play, fallen, "awake")
            rounds.give_up_turn(play, actor)

        return change


class BringRound(CreatureAction, type="bring_round"):
    """Outside a fight, take five minutes to bring a companion round. A `rouse` sent then means this."""

    ally: str

    icon = "hand-helping"
    menu = "more"
    stands_for = "rouse"
    actor_conditions = (need_able,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        fallen = [c for c in sight.creatures if c.side == actor.side and c.life == "unconscious"]
        if sight.in_fight:
            raise Irrelevant("trepet-not-in-fight")
        if not fallen:
            raise Irrelevant("trepet-nobody-unconscious")
        options = [creature_option(ally) for ally in fallen]
        ally = sight.creature((yield Step("ally", say("trepet-ask-rouse"), options)))

        def change(play: GamePlay) -> None:
            play.tell("trepet-brings-round", who=actor, span=clock.show_span(_ROUSING))
            wounds.set_life(play, ally, "awake")
            clock.spend(play, _ROUSING)

        return change


class Wake(GmAction, type="wake"):
    """Bring an unconscious creature round."""

    creature: str

    icon = "sunrise"
    subject = "creature"
    commands = ("wake",)

    def steps(self, sight: GameSight) -> Steps:
        fallen = (creature for creature in sight.creatures if creature.life == "unconscious")
        sleeper = yield from ask_creature(sight, say("ask-to-whom"), fallen, "trepet-nobody-unconscious")
        return lambda play: wounds.set_life(play, sleeper, "awake")


class Mana(CreatureAction, type="mana"):
    """Outside a fight, spend МЭ, or regain it over some minutes of rest or meditation."""

    purpose: Literal["spend", "rest", "meditate"]
    amount: int = Field(ge=1, le=999, description="МЭ to spend, or minutes.")

    icon = "wand-sparkles"
    commands = ("mana",)
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if not numbers.most_mana(sight, actor).total:
            raise Irrelevant("trepet-no-mana", who=actor.name)
        if ground.is_fighting(sight, actor) and not is_waived(actor, "moment"):
            raise Irrelevant("trepet-not-in-fight").waivable("moment")
        wounds.need_awake(actor)
        full = None if statuses.lacks_mana(sight, actor) else say("trepet-mana-full")
        on_credit = is_waived(actor, "budget")
        short = say("trepet-mana-short", need=1, mana=0).waivable("budget")
        empty = None if actor.mana or on_credit else short
        ways = [Option("spend", say("trepet-mana-spend"), names=("spend",), refusal=empty)]
        for way, pace in _PACES.items():
            rate = actor.guard(pace * numbers.mana_rate(sight, actor).total, UNTOLD)
            hint = say("trepet-mana-rate", amount=rate)
            ways.append(Option(way, say(f"trepet-mana-{way}"), hint, (way,), full))
        purpose = yield Step("purpose", say("trepet-ask-mana"), ways)
        if purpose == "spend":
            return (yield from _spend_mana(actor, on_credit))
        minutes = yield Step("amount", say("trepet-ask-minutes"), [Option(n, n) for n in _AMOUNTS], "number")
        return partial(_rest, actor, purpose, minutes)


def _rest(actor: Fighter, purpose: str, minutes: int, play: GamePlay) -> None:
    """Rests until the minutes are over or МЭ is full. Time gives its usual share, and meditation the rest."""
    rate, pace = numbers.mana_rate(play, actor).total, _PACES[purpose]
    lacking = numbers.most_mana(play, actor).total - actor.mana
    minutes = min(minutes, _LONGEST_REST, ceil(lacking / max(1, rate * pace)))
    if not play.in_fight:
        play.tell(f"trepet-mana-{purpose}-taken", who=actor, span=clock.show_span(minutes))
        clock.spend(play, minutes)
        pace -= 1
    if pace and statuses.lacks_mana(play, play.fresh(actor)):
        gain = Sum.of(rate * pace, say(f"trepet-mana-{purpose}"))
        statuses.gain_mana(play, actor, gain.times(minutes, say("trepet-minutes")))


def _spend_mana(actor: Fighter, on_credit: bool) -> Steps:
    amounts = [Option(n, n) for n in _AMOUNTS if on_credit or n <= actor.mana]
    amount = yield Step("amount", say("ask-count"), amounts, "number")
    if amount > actor.mana and not on_credit:
        shown = actor.guard(actor.mana, UNTOLD)
        raise Refusal("trepet-mana-short", need=amount, mana=shown).waivable("budget")

    def change(play: GamePlay) -> None:
        spent = play.change(actor, mana=max(0, play.fresh(actor).mana - amount))
        left = spent.guard(statuses.mana_line(play, spent))
        play.tell("trepet-mana-spent", who=spent, amount=amount, left=left)

    return change
