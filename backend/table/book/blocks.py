"""Turns runs of the log into a book's blocks, leaving out what a reader of the story would skip."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from backend.store.campaign.log import Entry
from backend.table import views
from backend.table.book.parts import Block
from backend.table.campaign import Campaign, action_types
from backend.table.views import story
from backend.table.views.entries import signed
from backend.table.views.gist import retold
from backend.view_types.story import PostPassage, ScenePassage
from content import markup, wording
from content.wording import Reader
from rules.engine.language.phrases import LANGUAGES, Joined, Phrase, Value, joined, say
from rules.engine.language.prose import COVERED, Prose
from rules.engine.play import Event
from rules.engine.sight import AnySight
from rules.features.story.attached import is_blurred

#: A message `in-book-CODE` words an event for the book, where the chat's wording says what to press.
#: An empty one leaves the event out.
_PREFIX = "in-book-"
#: The title page tells these.
_ON_TITLE_PAGE = ("campaign-started", "joined", "portrait-set")
_FREE_ROLLS = ("rolled", "creature-rolled")
#: These are not retold: a picture is shown, and the rest are for the margin.
_UNTOLD = ("post-picture", *_FREE_ROLLS, "initiative-order")
#: How every game's wording shows a die: by its sign, as «d20» or «д6», or as a face that passed or failed.
_DIE = re.compile(r"🎲|(?<![^\W\d])[dд]\d|\d[✓✗]")
#: The damage that a gist gives in brackets: «получает рану (торс, −3)».
_TOLL = re.compile(r" \([^()]*−\d[^()]*\)")
#: The sign that a line opens with in the chat. Those of secrecy, and a chosen answer's, mean something.
_SIGN = re.compile(r"^(?![🔒🤫☑])[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d\u2640\u2642]* ", re.M)


def is_story(campaign: Campaign, entry: Entry) -> bool:
    """What was undone never happened, and the table's own affairs and the GM's preparation are no story."""
    if entry.undone_by is not None:
        return False
    kind = action_types(campaign.row.ruleset).get(entry.action)
    if kind is None or entry.action == "amend":
        return True
    return entry.action in campaign.ruleset.actions and kind.preparation != "always"


def of_run(sight: AnySight, run: Sequence[Entry], read: Reader, *, dice: bool) -> Iterator[Block]:
    """`run` is one of `story.runs`."""
    if not story.is_post(run[0]):
        for turn in story.turns(run):
            # A secret amid a turn is told apart, so that its reader can see that it is one.
            for secret in (False, True):
                if block := _deeds(sight, turn, read, secret=secret, dice=dice):
                    yield block
        return
    post = run[0] if dice else replace(run[0], events=tuple(map(_without_dice, run[0].events)))
    passage = story.passage(sight, [post], read)
    if passage["kind"] != "mechanics":
        yield _written(passage, read, dice=dice)


def _written(passage: PostPassage | ScenePassage, read: Reader, *, dice: bool) -> Block:
    block = Block(
        passage["kind"],
        passage["at"],
        passage["group"],
        passage["secret"],
        html=passage["html"],
        aside=passage["aside"],
        note=passage["note"],
        audience=passage["audience"],
        pictures=passage["pictures"],
        blurred=passage["entry"].get("blurred", False),
        attachments=passage["entry"].get("attachments", ()),
    )
    rolls = passage["dice"]
    if passage["kind"] == "post":
        block.speaker, block.continues = passage["speaker"], passage["continues"]
    else:
        block.title, block.choices = passage["title"], passage["choices"]
        if passage["check"]:
            rolls = [read.say("scene-check", check=passage["check"]), *rolls]
    block.dice = [_SIGN.sub("", line) for line in rolls] if dice else ()
    return block


def _deeds(sight: AnySight, turn: Sequence[Entry], read: Reader, *, secret: bool, dice: bool) -> Block | None:
    events = [
        event.but(phrase=signed(event.phrase, entry.author))
        for entry in turn
        for event in entry.events
        if event.gm_only == secret and event.phrase.code not in _ON_TITLE_PAGE
    ]
    if not events:
        return None
    shown = [event for event in events if event.phrase.code == "post-picture"]
    told = [_reworded(event) for event in events if event.phrase.code not in _UNTOLD]
    gist = views.prose_lines(retold(sight.ruleset, told, read), "", read)
    if not dice:
        # A line that the gist has kept may hold people's own words, which stay as they are.
        own = set(views.lines(told, "", read))
        gist = [line if line.masked in own else Prose.of(_TOLL.sub("", line.masked)) for line in gist]
    # One deed done several times over, such as a step, is said once.
    html = "\n".join(_SIGN.sub("", line) for line, _ in groupby(markup.html(each.value) for each in gist))
    kept = {line.masked for line in gist}
    rolls = [line for line in views.lines(events, "", read) if line not in kept] if dice else []
    block = Block(
        "deeds",
        int(turn[0].at),
        read(events[0].group),
        secret,
        html=html,
        pictures=[str(event.phrase.values["picture"]) for event in shown],
        blurred=any(map(is_blurred, shown)),
        dice=[_thrown(line) for line in rolls if _DIE.search(line)],
        opens_turn=events[0].phrase.code == "turn-began"
        and not any(e.phrase.code in _FREE_ROLLS for e in events),
    )
    return block if block.html or block.pictures or block.dice else None


def _thrown(line: str) -> str:
    """An event's heading, and those of its sums that have a die in them, on one line."""
    heading, *sums = line.split("\n")
    thrown = (each for each in sums if not each.startswith("↳") or _DIE.search(each))
    return " · ".join(_SIGN.sub("", each) for each in (heading, *thrown))


@cache
def _reworded_codes() -> frozenset[str]:
    return frozenset(code for code in wording.codes(LANGUAGES[0]) if code.startswith(_PREFIX))


def _reworded(event: Event) -> Event:
    code = _PREFIX + event.phrase.code
    return event.but(phrase=say(code, **event.phrase.values)) if code in _reworded_codes() else event


def _without_dice(event: Event) -> Event:
    """A roll amid a post's words leaves only its total, which the sentence may need."""

    def bare(part: Value) -> Value:
        if isinstance(part, Phrase) and part.code in ("post-roll", "post-check"):
            cover = {COVERED: True} if COVERED in part.values else {}
            return say("narration", text=part.values.get("totals", ""), **cover)
        return part

    text = event.phrase.values.get("text")
    if not isinstance(text, Joined):
        return event
    values = {**event.phrase.values, "text": joined(*map(bare, text.parts), separator=text.separator)}
    return event.but(phrase=say(event.phrase.code, **values))
