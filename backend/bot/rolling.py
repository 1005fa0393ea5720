"""Rolls outside a campaign, and the button that rolls again."""

from dataclasses import replace

from backend.bot.letters import Button, in_rows, plain
from backend.bot.menus import press_data
from backend.bot.visit import Visit
from backend.store import receipts
from rules.core import dice
from rules.core.actions.rolls import USUAL_ROLLS
from rules.core.choices import Stale

_LONGEST_DATA = 64


def roll_outside(visit: Visit, words: list[str]) -> None:
    """A roll by someone who is in no campaign here. It is not logged."""
    read = visit.read
    if not words:
        buttons = [Button(text=formula, data=press_data("roll", "", formula)) for formula in USUAL_ROLLS]
        visit.answer([plain(read.say("ask-expression"))], in_rows(buttons))
        return
    roll = dice.roll(expression := " ".join(words), visit.host.table.chance.roll).told()
    data = press_data("again", "", expression)
    again = [Button(text=read.say("button-again"), data=data)] if len(data.encode()) <= _LONGEST_DATA else []
    visit.answer([plain(read.say("creature-rolled", who=visit.person.name, roll=roll))], [again], anew=True)


def again_pressed(visit: Visit, arguments: list[str]) -> None:
    """Anyone may make the same roll as their own, once: the new message has its own button."""
    if not receipts.claim(visit.host.table.db, f"again:{visit.chat_id}:{visit.message_id}:{visit.person.id}"):
        raise Stale("rolled-again-already")
    if not visit.campaign_id:
        roll_outside(visit, [":".join(arguments)])
        return
    campaign = visit.campaign()
    fields = visit.menus(campaign).fields("".join(arguments))
    if not visit.viewer(campaign).controls(fields.get("actor") or ""):
        fields.pop("actor", None)
    (replace(visit, pressed=False) if visit.private else visit).act(campaign, fields)
