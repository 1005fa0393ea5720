"""A hero's journal: the questions that wait, and the answers given."""

from rules.engine.display.pages import Block, Page, Row
from rules.engine.language.phrases import say
from rules.engine.steps.buttons import button
from rules.features.requests import gm_requests
from rules.trepet.book import GameSight
from rules.trepet.state import Fighter
from rules.trepet.voices import journal
from rules.trepet.voices.actions import AskEgo, AskRatio


def page(sight: GameSight, hero: Fighter) -> Page:
    spent = journal.already_asked(sight, hero)
    asked = [
        Row(r.detail, say(f"trepet-action-{r.subject}"), say("trepet-with-the-gm"))
        for r in gm_requests.waiting(sight, "voice", hero)
    ]
    told = [
        Row(entry.question or entry.source, entry.question and entry.source, entry.answer)
        for entry in reversed(journal.of(sight, hero).entries)
    ]
    blocks = [Block(parts=[*asked, *told])]
    if not spent:
        blocks.insert(0, Block(buttons=[button(voice, actor=hero.id) for voice in (AskEgo, AskRatio)]))
    return Page(say("trepet-page-journal"), blocks, spent or say("trepet-journal-lead"))
