"""Rolls outside a campaign, and the button that rolls again."""

from dataclasses import replace

from backend.bot.incoming.context import ChatContext
from backend.bot.menus.keyboards import press_button
from backend.bot.outgoing.messages import in_rows, plain
from backend.store import receipts
from rules.engine import dice
from rules.engine.steps.choices import Stale
from rules.features.rolls.actions import USUAL_ROLLS

_LONGEST_DATA = 64


def roll_outside(context: ChatContext, words: list[str]) -> None:
    """A roll by someone who is in no campaign here. It is not logged."""
    if not words:
        buttons = [press_button(formula, "roll", "", formula) for formula in USUAL_ROLLS]
        context.say("ask-expression", in_rows(buttons))
        return
    roll = dice.roll(expression := " ".join(words), context.table.chance.roll).told()
    again = press_button(context.read.say("button-again"), "again", "", expression)
    buttons = [again] if len(str(again.data).encode()) <= _LONGEST_DATA else []
    told = context.read.say("creature-rolled", who=context.person.name, roll=roll)
    context.answer([plain(told)], [buttons], anew=True, to_all=True)


def again_pressed(context: ChatContext, arguments: list[str]) -> None:
    """Anyone may make the same roll as their own, once: the new message has its own button."""
    if not receipts.claim(context.db, f"again:{context.chat_id}:{context.message_id}:{context.person.id}"):
        raise Stale("rolled-again-already")
    if not context.campaign_id:
        roll_outside(context, [":".join(arguments)])
        return
    campaign = context.campaign()
    fields = context.menus(campaign).fields("".join(arguments))
    if not context.viewer(campaign).controls(fields.get("actor") or ""):
        fields.pop("actor", None)
    (replace(context, pressed=False) if context.private else context).act(campaign, fields)
