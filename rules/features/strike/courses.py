"""A course is a run of ordinary actions against one enemy, tried out on the actor's own sight."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from rules.engine.language.phrases import Refusal, Value
from rules.engine.sight import AnySight
from rules.engine.standard import Attack
from rules.engine.steps.choices import Reach
from rules.engine.steps.offers import Progress
from rules.features.strike.hooks import StrikeHooks
from rules.features.tactics.suggestion import MOST_ACTIONS
from rules.features.tactics.targets import TARGET
from rules.features.tactics.trials import after
from rules.features.tactics.wishes import Wish, first_walk


class Deed(NamedTuple):
    """One whole action of a course, and the sight in which it was chosen."""

    sight: AnySight
    progress: Progress

    @property
    def is_blow(self) -> bool:
        return TARGET in self.progress.draft

    @property
    def wish(self) -> Wish:
        return Wish(self.progress.action_type.type_name(), self.progress.draft)


Course = tuple[Deed, ...]


class _Trial(NamedTuple):
    course: Course
    #: How things stand after the course.
    sight: AnySight

    def then(self, wishes: Iterable[Wish]) -> "_Trial | None":
        """The trial with the first of the wishes that is on offer."""
        progress = first_walk(self.sight, wishes) if self.sight.current else None
        if progress is None:
            return None
        try:
            return _Trial((*self.course, Deed(self.sight, progress)), after(self.sight, progress))
        except Refusal:
            return None

    def through(self, wishes: Iterable[Wish]) -> "_Trial":
        """The trial with each of the wishes that is on offer."""
        trial = self
        for wish in wishes:
            trial = trial.then([wish]) or trial
        return trial


def _readied(sight: AnySight) -> _Trial:
    return _Trial((), sight).through(sight.hooks(StrikeHooks).readying(sight, sight.current))


def striking(sight: AnySight, target: Any) -> Course:
    """The best way to the target, and every attack that is then left. Empty if no blow can be struck."""
    ready, attack = _readied(sight), Wish(Attack.type_name(), {TARGET: target.id})
    for opening in sight.hooks(StrikeHooks).openings(ready.sight, ready.sight.current, target):
        trial = ready.through(opening)
        while len(trial.course) < MOST_ACTIONS and (further := trial.then([attack])):
            trial = further
        if any(deed.is_blow for deed in trial.course):
            return trial.course
    return ()


def casting(sight: AnySight, target: Any, blows: Course) -> Course:
    """The best spell, with the way to a place to cast it from. Empty unless it promises more than `blows`."""
    ready = _readied(sight)
    for wishes in sight.hooks(StrikeHooks).spells(ready.sight, ready.sight.current, target):
        course = ready.through(wishes).course
        if course and course[-1].is_blow and _worth(course) > _worth(blows):
            return course
    return ()


def _worth(course: Course) -> float:
    """A course with a risk, such as a free strike on the way, counts for half."""
    blows = (deed for deed in course if deed.is_blow)
    worth = sum(sight.hooks(StrikeHooks).worth(sight, sight.current, blow) for sight, blow in blows)
    return worth / 2 if warnings_of(course) else worth


def warnings_of(course: Course) -> list[Value]:
    found = [option.warning for deed in course for _, option in deed.progress.made if option.warning]
    return [warning for warning, _ in groupby(found)]


def approaching(sight: AnySight, target: Any) -> Course:
    ready = _readied(sight)
    moves = sight.hooks(StrikeHooks).nearer(ready.sight, ready.sight.current, target)
    return (ready.then(moves) or ready).course


def improving(sight: AnySight, target: Any) -> Course:
    progress = first_walk(sight, sight.hooks(StrikeHooks).improvements(sight, sight.current, target))
    return (Deed(sight, progress),) if progress else ()


def path_of(course: Course) -> tuple[str, ...]:
    """The cells that the course walks through, from where the actor stands."""
    return tuple(cell for deed in course for cell in reversed([*_cells_back(deed)]))


def _cells_back(deed: Deed) -> Iterator[str]:
    for step, option in deed.progress.made:
        if isinstance(step.options, Reach):
            before = dict(pair for band in step.options.bands for pair in band.cells)
            cell = str(option.value)
            while cell:
                yield cell
                cell = before.pop(cell, "")
        else:
            yield from reversed(option.path)
