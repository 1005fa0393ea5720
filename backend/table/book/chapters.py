"""Gathers one reader's log into a book: a title page, and a chapter for each scene."""

import re
import textwrap
from collections.abc import AsyncIterator, Sequence
from datetime import date, datetime, tzinfo

from babel.dates import format_date

from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.database import Database
from backend.table.book import blocks
from backend.table.book.parts import Block, Book, Chapter, Hero
from backend.table.campaign import Campaign
from backend.table.history import chronicle
from backend.table.pacing import Pacer
from backend.table.views import speakers, story
from content import markup
from content.wording import Reader
from rules.engine.language.phrases import joined, say
from rules.engine.sight import AnySight

MOST_ENTRIES = 50_000
#: With the room for pictures and voices, this keeps a file within the 50 MB that a bot may send.
MOST_LETTERS = 5_000_000
#: How many entries back the turn that a post describes is looked for.
_REACH = 4 * log.PAGE
#: In letters: the turns of a fight run on as one paragraph until it is this long.
_PARAGRAPH = 450
_OPENING = 70
_SENTENCES = re.compile(r".{20,}?[.!?…](?=\s)", re.DOTALL)


async def gather(
    db: Database, campaign: Campaign, sight: AnySight, read: Reader, zone: tzinfo, *, dice: bool
) -> Book:
    """`sight` and `read` must be the same reader's. A book that is too long loses its beginning."""
    pacer, entries, letters, is_cut = Pacer(), 0, 0, False
    stretches: list[list[Block]] = []
    async for stretch in _stretches(db, campaign, read, pacer):
        if is_cut := entries >= MOST_ENTRIES or letters >= MOST_LETTERS:
            break
        stretches.append(found := [])
        for run in story.runs(stretch, read):
            for block in blocks.of_run(sight, run, read, dice=dice):
                found.append(block)
                letters += block.letters
                await pacer.give_way()
        entries += len(stretch)
    told = [block for found in reversed(stretches) for block in found]
    imprint = [
        read.say(campaign.ruleset.name),
        read.say("book-gm", names=joined(*(m.name for m in campaign.gms))),
    ]
    if told:
        ends = (_worded(_day(block, zone), read) for block in (told[0], told[-1]))
        imprint.append(" — ".join(dict.fromkeys(ends)))
    if read.knows_secrets or any(block.secret or block.note for block in told):
        imprint.append(read.say("book-has-secrets"))
    if is_cut:
        imprint.append(read.say("chronicle-cut", limit=entries))
    chapters = await _chapters(told, read, zone, pacer)
    return Book(campaign.row.title, imprint, _heroes(campaign, sight, read), chapters, dice)


async def _stretches(
    db: Database, campaign: Campaign, read: Reader, pacer: Pacer
) -> AsyncIterator[list[Entry]]:
    """The newest stretch first, each in the order of the log. Only one is held, however long the log is."""
    stretch: list[Entry] = []
    least = log.PAGE
    for entry in chronicle.newest_first(db, campaign, read):
        await pacer.give_way()
        if not blocks.is_story(campaign, entry):
            continue
        codes = {event.phrase.code for event in read.heard(entry.events)}
        # A stretch ends with a post or with a turn's last entry, so that no turn is told in two halves.
        is_seam = story.is_post(entry) or "turn-began" in codes
        if len(stretch) >= 2 * _REACH or (len(stretch) >= least and is_seam):
            yield stretch[::-1]
            stretch, least = [], log.PAGE
        stretch.append(entry)
        if codes & {"post-turn", "post-continued"}:
            least = len(stretch) + _REACH
    if stretch:
        yield stretch[::-1]


async def _chapters(told: Sequence[Block], read: Reader, zone: tzinfo, pacer: Pacer) -> list[Chapter]:
    chapters = [Chapter(read.say("book-prologue"))]
    day, group = date.min, ""
    for block in told:
        await pacer.give_way()
        marks = []
        if (today := _day(block, zone)) > day:
            marks.append(_worded(day := today, read))
        if block.group != group and (group := block.group):
            marks.append(group)
        block.dateline = " · ".join(marks)
        if block.kind == "scene":
            chapters.append(_opened_by(block, read.say("book-chapter", number=len(chapters))))
        standing = chapters[-1].blocks
        if standing and _awaits_words(standing[-1], block):
            bare = standing.pop()
            block.dateline = bare.dateline
            # The dice of a turn in which nothing happened would stand beside someone else's deed.
            if not (bare.opens_turn and block.opens_turn):
                block.dice = [*bare.dice, *block.dice]
        if standing and _runs_on(standing[-1], block):
            standing[-1].html = f"{standing[-1].html} {block.html}"
            standing[-1].dice = [*standing[-1].dice, *block.dice]
        else:
            standing.append(block)
    if len(chapters) == 1:
        # With no scene there is no chapter for a prologue to come before.
        chapters[0].label = ""
    elif chapters[0].blocks:
        chapters[0].opening = _opening(chapters[0].blocks[0].html)
    return [chapter for chapter in chapters if chapter.blocks]


def _awaits_words(last: Block, block: Block) -> bool:
    """Dice with no words of their own, such as those that open a turn, stand beside the next words."""
    is_bare = last.kind == "deeds" and not (last.html or last.pictures)
    return is_bare and last.secret == block.secret and not block.dateline and last.letters <= _PARAGRAPH


def _runs_on(last: Block, block: Block) -> bool:
    if not last.kind == block.kind == "deeds" or last.secret != block.secret:
        return False
    if not block.html or block.dateline or last.pictures or block.pictures or "\n" in last.html + block.html:
        return False
    return last.letters + block.letters <= _PARAGRAPH


def _opened_by(scene: Block, label: str) -> Chapter:
    return Chapter(label, scene.title, "" if scene.title else _opening(scene.html))


def _opening(html: str) -> str:
    """The first words, which stop short of any spoiler."""
    words = markup.text(html.partition(markup.SPOILER)[0])[: 2 * _OPENING]
    sentences = _SENTENCES.match(words)
    return textwrap.shorten(sentences[0] if sentences else words, _OPENING, placeholder="…")


def _heroes(campaign: Campaign, sight: AnySight, read: Reader) -> list[Hero]:
    heroes = []
    for creature in sorted(sight.world.creatures.values(), key=lambda creature: creature.arrival):
        if creature.hero and (face := speakers.speaker(sight, say("posted", who=creature.name), read)):
            players = (member.name for member in campaign.members.values() if creature.id in member.creatures)
            heroes.append(Hero(face, ", ".join(players)))
    return heroes


def _day(block: Block, zone: tzinfo) -> date:
    return datetime.fromtimestamp(block.at, zone).date()


def _worded(day: date, read: Reader) -> str:
    return format_date(day, "long", read.language)
