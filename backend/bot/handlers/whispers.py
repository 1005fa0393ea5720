"""Whispers as people type them: who is to hear, and what."""

import re
from itertools import islice
from typing import Any

from backend.bot.handlers import post_content
from backend.bot.handlers.post_content import NAMED
from backend.bot.incoming import subjects
from backend.bot.incoming.arguments import MOST_NAME_WORDS
from backend.bot.incoming.context import ChatContext
from backend.table.campaign import Campaign
from rules.engine.language import phrases
from rules.engine.language.names import same
from rules.engine.language.phrases import Refusal
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, by_name
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.offers import Progress, walk
from rules.features.story.whispers import THE_GM, Whisper

_WORD = re.compile(r"[^\s:,!]+")
_BETWEEN_NAMES = re.compile(r",| и | and ")


def whisper(context: ChatContext, words: list[str]) -> None:
    campaign, text = context.campaign(), context.incoming.body
    sight = context.sight(campaign)
    progress = walk(sight, Whisper, {})
    party = [creature for creature in sight.world.creatures.values() if creature.side == "party"]
    named = NAMED.fullmatch(text)
    listed = _hearers(sight, named[1], party) if named else [[]]
    if named and all(listed):
        to, text = " ".join(dict.fromkeys(c.id for found in listed for c in found)), named[2]
    elif not sight.viewer.gm:
        if _asks_for_whom(context, campaign, [c for c in party if c.id not in sight.viewer.creatures]):
            return
        to = THE_GM
    elif text:
        hearers, text = subjects.split_name(sight, text, party)
        to = " ".join(hearer.id for hearer in hearers)
    else:
        context.begin(campaign, progress)
        return
    if text.strip() or context.incoming.has_media or context.incoming.unkept:
        whisper_to(context, campaign, to, text)
    else:
        context.begin(campaign, walk(sight, Whisper, {"to": to}) if context.incoming.body else progress)


def _asks_for_whom(context: ChatContext, campaign: Campaign, companions: list[Creature]) -> bool:
    """A name that opens a player's whisper may be its hearer or its subject. Gives whether it asked which."""
    text, options = context.incoming.body, []
    for word in reversed([*islice(_WORD.finditer(text), MOST_NAME_WORDS)]):
        rest = text[word.end() :].lstrip(" \n:,!—–-")
        for companion in same(text[: word.end()].lstrip("@"), by_name(companions)):
            options.append(Option(companion.id, companion.name, also=_words(context, rest)))
        if options:
            options.append(Option(THE_GM, phrases.say("role-gm"), also=_words(context, text)))
            media = post_content.contents(context, campaign, context.incoming, "")
            post_content.hold(context, campaign, context.incoming, text, THE_GM)
            question = Progress(Whisper, media, Step("to", phrases.say("ask-to-whom"), options), ())
            context.answer(*context.menus(campaign).readings(question))
            return True
    return False


def _words(context: ChatContext, text: str) -> dict[str, Any]:
    if not (text or context.incoming.has_media):
        return {}
    return {"text": text, **post_content.formatting(context.incoming, text)}


def _hearers(sight: AnySight, names: str, party: list[Creature]) -> list[list[Creature]]:
    """The creatures that each name means. A name may itself hold «и»."""
    whole = subjects.find_in_full(sight, names, party)
    return [whole] if whole else [subjects.find_in_full(sight, n, party) for n in _BETWEEN_NAMES.split(names)]


def whisper_to(context: ChatContext, campaign: Campaign, to: str, text: str, *, asks: bool = False) -> None:
    """With `asks`, the writer is first shown who would read the text."""
    fields = Whisper.draft(to=to, text=text)
    sight = context.sight(campaign)
    group = sight.scene_named(fields, Whisper.aimed_by)
    for hearer in filter(None, map(sight.find, to.split())):
        if hearer.scene != group:
            raise Refusal("with-another-group", who=hearer.name)
    post_content.whisper(context, campaign, to, text, asks=asks)
