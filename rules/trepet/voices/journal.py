"""What the GM has told one hero alone: the answers of Ego and Ratio, and knowledge bought with ОО."""

from typing import Self

from rules.engine.language.phrases import Phrase, Value, say
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Record
from rules.features.story.posts import posts_of
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.state import Fighter

#: How many entries a journal keeps. Older ones stay in the log.
_KEPT = 50


class Entry(Frozen):
    source: Value
    question: str
    answer: str


class Journal(Record):
    """The answers given to one hero, under that hero's id."""

    kind = "journal"
    entries: tuple[Entry, ...] = ()
    #: How many posts the hero had made at the last question.
    asked_at: int | None = None

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self if self.id in creatures else None


def of(sight: GameSight, hero: Fighter) -> Journal:
    return sight.record(Journal, hero.id) or Journal(id=hero.id)


def write(play: GamePlay, hero: Fighter, source: Value, question: str, answer: str) -> None:
    kept = of(play, hero)
    play.keep(
        kept.but(entries=(*kept.entries, Entry(source=source, question=question, answer=answer))[-_KEPT:])
    )
    with play.privately(hero):
        play.tell("trepet-answered", who=hero, source=source, question=question, answer=answer)


def already_asked(sight: GameSight, hero: Fighter) -> Phrase | None:
    if of(sight, hero).asked_at == posts_of(sight, hero.id):
        return say("trepet-one-question").waivable("repeat")
    return None
