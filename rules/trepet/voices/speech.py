"""How a voice speaks: to its own hero alone, under its own sign and in its own type."""

from typing import Literal, get_args

from rules.engine.language.phrases import Phrase, Value, joined, say
from rules.engine.language.prose import Prose, Span, Style
from rules.trepet.book import GamePlay
from rules.trepet.state import Fighter
from rules.trepet.voices import journal

Voice = Literal["ego", "ratio"]
VOICES: tuple[Voice, ...] = get_args(Voice)
_STYLES: dict[str, Style] = {"ego": "bold", "ratio": "italic"}


def name_of(voice: str) -> Phrase:
    return say(f"trepet-voice-name-{voice}")


def speak(play: GamePlay, hero: Fighter, voice: str, about: Value, words: str) -> None:
    """`about` is the question, or whatever has stirred the voice."""
    journal.add(play, hero, journal.Entry(source=name_of(voice), question=about, answer=words))
    text = Prose.of(words, [Span(style=_STYLES[voice], start=0, end=len(words))])
    with play.secretly(False), play.privately(hero):
        play.tell(
            "inner-voice", heading=joined(hero.name, about, separator=": "), voice=name_of(voice), text=text
        )
