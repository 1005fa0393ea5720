"""`/plan`, and the way from a command or a press that came out of turn to a plan."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from backend.bot.handlers import post_content, recaps
from backend.bot.incoming.arguments import MOST_NAME_WORDS, Command, Unread
from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.subjects import find_in_full, read_words
from backend.bot.menus import pages
from backend.bot.outgoing.messages import Button
from backend.table import long_work
from backend.table.campaign import Campaign
from backend.table.input.answers import Doubt, spellings
from rules.engine.action import Action
from rules.engine.language.names import fold, same
from rules.engine.language.phrases import Refusal, Value
from rules.engine.sight import AnySight
from rules.engine.state.world import by_name
from rules.engine.steps.choices import Draft
from rules.engine.steps.conditions import in_a_fight
from rules.engine.steps.offers import Progress, walk
from rules.features.plans import steps
from rules.features.plans.actions import DropPlan, MakePlan, PlanPost, SetFallback
from rules.features.plans.pages import KEY
from rules.features.plans.records import MOST_INTENTS

_THEN = re.compile(r",? (?:а |и |and )?(?:затем|потом|then) ", re.IGNORECASE)
_BETWEEN = re.compile(f";|→|{_THEN.pattern}", re.IGNORECASE)
_AND = ("и", "and")
_OFF = ("off", "cancel", "drop", "отмена", "отменить", "сброс", "нет", "выкл")
_ELSE = ("else", "otherwise", "иначе")
_LONGEST_LINE = 400
_OUT_OF_TURN = ("not-your-turn", "gm-is-up")


def plan(context: ChatContext, words: list[str]) -> None:
    """The first line has the plan's parts, and any further lines are its post.

    The parts replace those that the plan had, unless the line opens with «then».
    """
    campaign = context.campaign()
    if not campaign.has_action(MakePlan):
        raise Refusal("command-unknown", text=MakePlan.commands[0], near="")
    if not words:
        show(context, [])
        return
    line, _, post = context.incoming.body.partition("\n")
    sight = context.sight(campaign)
    addition = _addition(sight, line[:_LONGEST_LINE])
    parts = _parts(sight, addition or line[:_LONGEST_LINE])
    if len(line) > _LONGEST_LINE or not 0 < len(parts) <= MOST_INTENTS + 2:
        raise Refusal("plan-too-long", limit=MOST_INTENTS)
    actor, parts[0] = _whose(sight, parts[0])
    intents = [part for part in parts if _meant(part) is MakePlan]
    others = (part for part in parts if _meant(part) is not MakePlan)
    ordered = [(actor, part) for part in sorted(others, key=lambda part: _meant(part) is not DropPlan)]
    ordered += [({**actor, "anew": not (addition or place)}, part) for place, part in enumerate(intents)]
    text = post.strip()
    # The receipt of the last intent tells the whole plan, with its post.
    last = ordered.pop() if intents or not text else None
    try:
        with context.db.transaction():
            for start, part in ordered:
                campaign = _play_whole(context, campaign, _read(context.sight(campaign), start, part), part)
            if text:
                fields = {**PlanPost.draft(text=text, **actor), **_contents(context, text)}
                campaign = (context.play if last else context.act)(campaign, fields).after
            if last:
                context.begin(campaign, _read(context.sight(campaign), *last))
    except Doubt as doubt:
        raise Refusal("plan-part-unclear", text=line[:60], question=_prompt(doubt.question)) from None


def show(context: ChatContext, arguments: list[str]) -> None:
    """Opens the page of plans in a message of its own."""
    campaign = context.campaign()
    in_a_fight(context.sight(campaign))
    recaps.send_if_due(context, campaign)
    pages.show(replace(context, pressed=False), campaign, pages.address(KEY))


def instead(
    context: ChatContext, campaign: Campaign, refusal: Refusal, name: str, words: Sequence[str] = ()
) -> Progress | None:
    """The action of this type as a plan, if it was refused only for coming out of turn."""
    sight = context.sight(campaign)
    if name in sight.ruleset.actions:
        name = sight.ruleset.actions[name].plans_as or name
    if refusal.code in _OUT_OF_TURN and campaign.has_action(MakePlan) and name in steps.kinds(sight):
        for typed in (words, ()):
            with suppress(Refusal, Doubt):
                read = partial(read_words, sight, MakePlan, [name, *typed])
                return long_work.result_of((instead, name, *typed), sight, read)
    return None


def offer(context: ChatContext, campaign: Campaign, progress: Progress | None) -> list[Button]:
    if progress is None:
        return []
    return [
        context.menus(campaign).anew(context.read.say("button-make-plan"), MakePlan.draft(**progress.draft))
    ]


def _addition(sight: AnySight, line: str) -> str:
    """The line without its «then», if that comes first or just after the planner's name. Otherwise empty."""
    before, *after = _THEN.split(f" {line}", maxsplit=1)
    if not after or (before.strip() and _whose(sight, before.split())[1]):
        return ""
    return f"{before} {after[0]}"


def _parts(sight: AnySight, line: str) -> list[list[str]]:
    """A comma or «и» begins a new part only before an intent's name, as it may also stand inside one."""
    openers = [(key, spellings(option, False)) for key, option in steps.kinds(sight).items()]
    openers.append(("else", list(_ELSE)))
    parts: list[list[str]] = []
    for clause in _BETWEEN.split(line):
        words: list[str] = []
        for word in clause.split():
            is_joint = words and (words[-1].endswith(",") or fold(words[-1]) in _AND)
            if is_joint and same(word, openers):
                before = " ".join(words[:-1] if fold(words[-1]) in _AND else words).rstrip(",")
                # «Гоблин, атака Ира» only says whose plan it is.
                if parts or not same(before, by_name(sight.creatures)):
                    parts.append(before.split())
                    words = []
            words.append(word)
        parts.append(words)
    return [part for part in parts if part]


def _whose(sight: AnySight, words: list[str]) -> tuple[Draft, list[str]]:
    """The creature that is named first, or after «off», and the other words."""
    is_off = fold(words[0]) in _OFF
    for end in range(min(len(words), is_off + MOST_NAME_WORDS), is_off, -1):
        named = find_in_full(sight, " ".join(words[is_off:end]).rstrip(",:"), sight.creatures)
        if len(named) > 1:
            raise Refusal("plan-one-at-a-time")
        if named:
            return {"actor": named[0].id}, [*words[:is_off], *words[end:]]
    return {}, words


def _meant(words: list[str]) -> type[Action]:
    if len(words) == 1 and fold(words[0]) in _OFF:
        return DropPlan
    return SetFallback if words and fold(words[0]) in _ELSE else MakePlan


def _read(sight: AnySight, start: Draft, words: list[str]) -> Progress:
    action_type = _meant(words)
    if action_type is DropPlan:
        return walk(sight, DropPlan, start)
    try:
        return Command(sight, action_type, words[action_type is SetFallback :], start, {}).read()
    except Unread as unread:
        _refuse_target(sight, words, str(unread.phrase.values.get("text", "")).partition(" ")[0])
        raise


def _refuse_target(sight: AnySight, words: list[str], unread: str) -> None:
    """The word that no step took may be in the name of a creature that is there but not on offer."""
    if unread not in words[1:]:
        return
    at = words.index(unread, 1)
    for length in range(MOST_NAME_WORDS, 0, -1):
        for start in range(max(1, at - length + 1), at + 1):
            found = same(" ".join(words[start : start + length]), by_name(sight.creatures))
            if len(found) == 1:
                is_out = sight.ruleset.is_out(found[0])
                raise Refusal("plan-target-out" if is_out else "not-a-target", who=found[0].name)


def _play_whole(context: ChatContext, campaign: Campaign, progress: Progress, words: list[str]) -> Campaign:
    progress = context.menus(campaign).reviewed(progress)
    if progress.step:
        raise Refusal("plan-part-unclear", text=" ".join(words)[:60], question=_prompt(progress))
    return context.play(campaign, progress.action).after


def _prompt(progress: Progress) -> Value:
    return progress.step.prompt if progress.step else ""


def _contents(context: ChatContext, text: str) -> dict[str, object]:
    if context.incoming.has_media:
        raise Refusal("plan-post-words-only")
    return post_content.formatting(context.incoming, text)
