"""The questionnaire and the life periods as they are stored, and what is still wrong with an answer."""

import re
from collections.abc import Mapping
from typing import Literal, Self

from pydantic import Field

from rules.engine.language.names import fold, visible
from rules.engine.language.phrases import Phrase, Text, say
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Record
from rules.engine.steps.choices import Option
from rules.engine.steps.prompts import keyed_options
from rules.trepet.book import GameSight
from rules.trepet.character.personal_state import Habits
from rules.trepet.gear.items import Trait
from rules.trepet.state import Fighter

PERIODS, ENDINGS = 5, 5
FOODS = ("loved1", "loved2", "hated1", "hated2")


class Ending(Frozen):
    text: Text
    #: The trait and item that the ending brings. The player learns of them only after choosing.
    trait: Trait | None = None
    item: str = ""


class Period(Frozen):
    #: The situation, as the GM tells it.
    scene: str = ""
    endings: tuple[Ending, ...] = ()
    offered: bool = False
    chosen: int | None = None

    @property
    def is_open(self) -> bool:
        return self.offered and self.chosen is None


class Profile(Record):
    """A hero's questionnaire and life periods, under the hero's id. Only its player and the GM read it."""

    kind = "profile"
    answers: Mapping[str, str] = Field(default_factory=dict)
    status: Literal["draft", "sent", "returned", "approved"] = "draft"
    #: Why the GM returned the questionnaire.
    remark: str = ""
    #: A quick start's answers, in both languages. The player's own come before them.
    borrowed: Mapping[str, Text] = Field(default_factory=dict)
    periods: tuple[Period, ...] = (Period(),) * PERIODS

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        def shown(period: Period) -> Period:
            endings = tuple(
                e if at == period.chosen else Ending(text=e.text) for at, e in enumerate(period.endings)
            )
            return period.but(endings=endings) if period.offered else Period()

        return self.but(periods=tuple(map(shown, self.periods))) if self.id in creatures else None

    def with_period(self, number: int, **changes: object) -> Self:
        return self.but(
            periods=tuple(p.but(**changes) if n == number else p for n, p in enumerate(self.periods, 1))
        )


def of(sight: GameSight, hero: Fighter) -> Profile:
    return sight.record(Profile, hero.id) or Profile(id=hero.id)


def shown(sight: GameSight, hero: Fighter, key: str) -> str | Text:
    """The saved answer. The name starts out as the hero's own, and so does a ready-made hero's class."""
    form = of(sight, hero)
    if key == "class" and hero.ready_made:
        return form.answers.get(key) or hero.calling or ""
    return form.answers.get(key, form.borrowed.get(key, hero.name if key == "name" else ""))


def answer(sight: GameSight, hero: Fighter, key: str) -> str:
    """The saved answer as one string, for checking it."""
    saved = shown(sight, hero, key)
    return saved if isinstance(saved, str) else saved.ru


def choices(sight: GameSight, key: str) -> list[Option]:
    if key == "class":
        return [Option(name, calling.name) for name, calling in sight.book.classes.items()]
    listed = sight.book.questionnaire[key].choices
    return keyed_options(f"trepet-{listed[0]}", listed[1]) if listed else []


def pieces(typed: str) -> list[str]:
    """The different answers in a list."""
    return list({fold(piece): visible(piece) for piece in re.split(r"[,;\n]", typed) if fold(piece)}.values())


def problem(sight: GameSight, hero: Fighter, key: str) -> Phrase | None:
    query, typed = sight.book.questionnaire[key], answer(sight, hero, key)
    if not typed:
        return None if key == "picture" and hero.portrait else say("trepet-form-empty")
    if query.count and len(pieces(typed)) != query.count:
        return say("trepet-form-count", need=query.count, have=len(pieces(typed)))
    if key in FOODS and any(answer(sight, hero, other) == typed for other in FOODS[: FOODS.index(key)]):
        return say("trepet-form-repeated")
    return None


def unfinished(sight: GameSight, hero: Fighter, section: str | None = None) -> list[str]:
    queries = sight.book.questionnaire.items()
    return [key for key, query in queries if section in (None, query.section) and problem(sight, hero, key)]


def habits(sight: GameSight, hero: Fighter, key: str) -> Habits:
    """The hero's habits, with this answer taken into them."""
    typed = tuple(Text.of(piece[:100]) for piece in pieces(answer(sight, hero, key)))
    if key == "calming":
        return hero.habits.but(calming=typed[:2])
    if key == "irritant":
        return hero.habits.but(irritant=typed[0] if typed else None)
    if key in FOODS:
        sound = [food for food in FOODS if not problem(sight, hero, food)]
        tastes = {
            side: tuple(answer(sight, hero, f) for f in sound if f.startswith(side))
            for side in ("loved", "hated")
            # A ready-made hero keeps the tastes that the form has not spoken of.
            if any(food.startswith(side) for food in of(sight, hero).answers)
        }
        return hero.habits.but(**tastes)
    return hero.habits
