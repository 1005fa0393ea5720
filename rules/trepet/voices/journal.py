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
    question: Value
    answer: str


class Journal(Record):
    """The answers given to one hero, under that hero's id."""

    kind = "journal"
    entries: tuple[Entry, ...] = ()
    #: How many posts the hero had made at the last question.
    asked_at: int | None = None
    #: The fight's turn at that moment. A turn is a post too, so the hero's next one allows another question.
    asked_in: str = ""

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self if self.id in creatures else None


def of(sight: GameSight, hero: Fighter) -> Journal:
    return sight.record(Journal, hero.id) or Journal(id=hero.id)


def add(play: GamePlay, hero: Fighter, entry: Entry) -> None:
    kept = of(play, hero)
    play.keep(kept.but(entries=(*kept.entries, entry)[-_KEPT:]))


def write(play: GamePlay, hero: Fighter, source: Value, question: str, answer: str) -> None:
    """Knowledge that the GM gives in no voice."""
    add(play, hero, Entry(source=source, question=question, answer=answer))
    with play.privately(hero):
        play.tell("trepet-answered", who=hero, source=source, question=question, answer=answer)


def already_asked(sight: GameSight, hero: Fighter) -> Phrase | None:
    if of(sight, hero).asked_at == posts_of(sight, hero.id):
        return say("trepet-one-question").waivable("repeat")
    return None


def note_question(play: GamePlay, hero: Fighter) -> None:
    turn = play.fight.turn if play.in_fight else ""
    play.keep(of(play, hero).but(asked_at=posts_of(play, hero.id), asked_in=turn))


def renew_question(play: GamePlay) -> None:
    if play.in_fight and play.fight.current:
        kept = play.record(Journal, play.fight.current)
        if kept and kept.asked_at is not None and kept.asked_in != play.fight.turn:
            play.keep(kept.but(asked_at=None))
