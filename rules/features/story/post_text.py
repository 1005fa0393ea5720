"""The parts of a typed post (story, dice, asides and a note to the GM), and the events that log them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from rules.engine.dice.spellings import INLINE
from rules.engine.language.phrases import Joined, Phrase, Refusal, Value, joined, say
from rules.engine.language.prose import COVERED, Prose, Span
from rules.engine.play import AnyPlay, Event
from rules.engine.state.world import Creature
from rules.engine.steps.gm_notes import LONGEST_POST
from rules.features.rolls.actions import roll_freely
from rules.features.story.attached import SHOWN, Writing

MOST_ROLLS = 10
Note: TypeAlias = Annotated[str, Field(max_length=LONGEST_POST, description="For the GM's eyes alone.")]

_ROLL = re.compile(INLINE)
_ASIDE_OR_ROLL = re.compile(rf"{_ROLL.pattern}|\(\((?P<aside>(?:(?!\(\().)+?)\)\)(?!\))", re.DOTALL)
#: The events that hold a post's story.
_FRAMES = ("narration", "posted", "post-continued", "scene-posted")
#: The events that hold what was typed. A post's other events are its dice and pictures.
WRITTEN = (*_FRAMES, "post-aside", "post-note")
#: The events that tell what came of a post's `[[…]]`.
ROLLED = ("post-rolled", "post-checked")


class Parts(NamedTuple):
    story: Prose
    aside: Prose
    note: Prose


def formatted(text: str, spans: Sequence[Span], field: str = "spans") -> Prose:
    """A request's text with its spans. One that does not fit was counted wrongly, and may bare a spoiler."""
    for span in spans:
        if not span.start <= span.end <= len(text):
            raise Refusal("span-outside-text", start=span.start, end=span.end, length=len(text)).at(field)
    return Prose.of(text, spans)


def parts(public: str | Prose, *notes: Prose) -> Parts:
    """Takes the asides out of a text whose notes `gm_notes.divide` has taken out already."""
    prose, story, asides, place = Prose.of(public), [], [], 0
    for found in _ASIDE_OR_ROLL.finditer(prose.text):
        if found["aside"]:
            story.append(prose[place : found.start()])
            asides.append(prose[found.start("aside") : found.end("aside")].strip())
            place = found.end()
    return Parts(
        Prose.join((*story, prose[place:])).strip(),
        Prose.join(asides, " ").strip(),
        Prose.join(filter(None, notes), "\n").strip(),
    )


def tell(
    play: AnyPlay, frame: str, written: Parts, media: Writing, name: Value, roller: Creature | None
) -> bool:
    """Log a post whose story goes in the event `frame`. Gives whether it had any story or picture."""
    if sum(len(_ROLL.findall(part.text)) for part in written) > MOST_ROLLS:
        raise Refusal("post-too-many-rolls", limit=MOST_ROLLS)
    if not any(written) and not media.has_media:
        raise Refusal("post-empty")
    thrown: list[Event] = []

    def roll(formula: str, is_covered: bool) -> Phrase:
        # The dice are told after the words that they stand in.
        first, cover = len(play.events), {COVERED: True} if is_covered else {}
        if made := roll_freely(play, roller, formula):
            rolled, result = made
            play.tell("post-rolled", who=name or say("narrator"), roll=result, **cover)
            thrown.append(play.events.pop())
            return say("post-roll", formula=rolled.formula, totals=joined(*rolled.totals))
        thrown.extend(
            event.but(phrase=say("post-checked", line=event.phrase, **cover)) for event in play.events[first:]
        )
        del play.events[first:]
        return say("post-check", formula=" ".join(formula.split()))

    def tell_dice() -> None:
        play.events += thrown
        thrown.clear()

    # Pictures whose only caption is a note belong to the note.
    is_all_note = bool(written.note and not written.story and not written.aside)
    spoke = bool(written.story or media.has_media) and not is_all_note
    if spoke:
        play.tell(frame, who=name, text=_with_dice(written.story, roll))
    if written.aside:
        play.tell("post-aside", who=name or say("narrator"), text=_with_dice(written.aside, roll))
    tell_dice()
    if spoke:
        media.tell_media(play)
    if written.note:
        # The GM's note is the GM's alone, even in a post made for a player's character.
        with play.privately(roller) if roller and roller.id in play.viewer.creatures else play.secretly():
            play.tell("post-note", who=name or say("narrator"), text=_with_dice(written.note, roll))
            tell_dice()
            if is_all_note:
                media.tell_media(play)
    return spoke


def reworded(events: Sequence[Event], written: Parts) -> tuple[Event, ...]:
    """A post's events with new words. Each `[[…]]` shows the roll first made in its place, or none."""
    old = [event for event in events if event.phrase.code in WRITTEN]
    if not old:
        raise Refusal("not-a-post")
    if not any(written) and not any(event.phrase.code in SHOWN for event in events):
        raise Refusal("post-empty")
    who = old[0].phrase.values.get("who", "")
    frames = [event for event in old if event.phrase.code in _FRAMES]
    notes = [event for event in old if event.phrase.code == "post-note"]

    def rewrite(like: Event, words: Prose, earlier: Iterable[Event]) -> Event:
        rolls = iter([roll for event in earlier for roll in _rolls(event.phrase.values["text"])])
        value = _with_dice(words, lambda *_: next(rolls, None))
        return like.but(phrase=say(like.phrase.code, **{**like.phrase.values, "text": value}))

    if not frames and written.story:
        raise Refusal("not-a-post")
    public = [rewrite(frame, written.story, frames) for frame in frames]
    if written.aside:
        asides = [event for event in old if event.phrase.code == "post-aside"]
        phrase = say("post-aside", who=who or say("narrator"))
        # In a hidden group the aside has the same readers as the post.
        like = old[0].but(phrase=phrase) if old[0].aside else Event(phrase=phrase)
        public.append(rewrite(like, written.aside, asides))
    # A note that an edit adds is for the GM's eyes, like any other.
    new_note = Event(phrase=say("post-note", who=who or say("narrator")), gm_only=True)
    private = [rewrite(next(iter(notes), new_note), written.note, notes)] if written.note else notes
    rest = [event for event in events if event.phrase.code not in (*WRITTEN, "post-edited")]
    fresh = (*public, *(e for e in rest if not e.gm_only), *private, *(e for e in rest if e.gm_only))
    if any(not event.gm_only for event in fresh) != any(not event.gm_only for event in events):
        raise Refusal("not-a-post")
    if list(fresh) == [event for event in events if event.phrase.code != "post-edited"]:
        raise Refusal("nothing-changes")
    return (*fresh, fresh[0].but(phrase=say("post-edited")))


def _with_dice(words: Prose, roll: Callable[[str, bool], Phrase | None]) -> Value:
    """`roll` is given a formula and whether it is under a spoiler. With no roll, the formula stays text."""
    pieces: list[Value] = []
    place = 0
    for found in _ROLL.finditer(words.text):
        typed = words[found.start() : found.end()]
        made = roll(found[1], typed.has_spoiler)
        if made:
            # An edit may have covered the roll, or bared it.
            values = {name: value for name, value in made.values.items() if name != COVERED}
            made = say(made.code, **values, **({COVERED: True} if typed.has_spoiler else {}))
        pieces += (words[place : found.start()].value, made or typed.value)
        place = found.end()
    return joined(*pieces, words[place:].value, separator="") if pieces else words.value


def _rolls(text: Value) -> Iterator[Phrase]:
    if isinstance(text, Joined):
        yield from (part for part in text.parts if isinstance(part, Phrase))
