"""The GM's pages of prepared lines: `lines` lists where they can wait, and `lines/ANCHOR` holds a pair."""

from collections import defaultdict
from collections.abc import Iterator

from rules.engine.display.pages import Block, FormField, Page, PageLink, Row
from rules.engine.language.phrases import joined, say
from rules.engine.steps.buttons import button, checked
from rules.trepet.book import GameSight
from rules.trepet.state import Fighter
from rules.trepet.voices import anchors, speech
from rules.trepet.voices.lines import PrepareLine, SayLine, line_of
from rules.trepet.voices.speech import VOICES, Voice

KEY = "lines"


def links(sight: GameSight, creature: Fighter | None) -> Iterator[PageLink]:
    yield PageLink(KEY, say("trepet-page-lines"), "brain")


def page(sight: GameSight, creature: Fighter | None, path: str) -> Page | None:
    listed = anchors.listed(sight)
    if path in listed:
        blocks = [_line(sight, path, voice) for voice in VOICES]
        return Page(listed[path].label, blocks, say("trepet-lines-lead"))
    if path:
        return None
    rows: dict[str, list[Row]] = defaultdict(list)
    for key, anchor in listed.items():
        written = joined(*(speech.name_of(voice) for voice in VOICES if line_of(sight, key, voice)))
        rows[anchor.sort].append(Row(anchor.label, written, page=f"{KEY}/{key}"))
    lead = say("trepet-lines-lead" if rows else "trepet-lines-nowhere")
    return Page(say("trepet-page-lines"), [Block(say(sort), parts) for sort, parts in rows.items()], lead)


def _line(sight: GameSight, anchor: str, voice: Voice) -> Block:
    line, draft = line_of(sight, anchor, voice), PrepareLine.draft(anchor=anchor, voice=voice)
    words, hint = line.words if line else "", say(f"trepet-voice-{voice}")
    field = FormField(speech.name_of(voice), draft, words, hint=hint, long=True, optional=True)
    if line is None:
        return Block(parts=[field])
    heard = [hero.name for name in line.heard if (hero := sight.find(name))]
    note = say("trepet-line-heard", who=joined(*heard)) if heard else ""
    label = say("trepet-line-say", voice=speech.name_of(voice))
    return Block("", [field], note, [checked(sight, button(SayLine, label, anchor=anchor, voice=voice))])
