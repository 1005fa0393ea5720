"""Walks and lists of options that take long, as long work."""

from dataclasses import replace
from functools import partial

from backend.table import long_work
from rules.engine.action import Action
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Draft, Option, Tried
from rules.engine.steps.offers import Progress, walk

#: Trying and wording this many on the loop is quicker than running the request again.
FEW_OPTIONS = 100


def walked(sight: AnySight, action_type: type[Action], draft: Draft) -> Progress:
    """As `walk`, but only once however often the request is run."""
    work_out = long_work.result_of if action_type.takes_long else long_work.kept
    return work_out((walk, action_type, repr(draft)), sight, partial(walk, sight, action_type, draft))


def has_long_list(progress: Progress) -> bool:
    """Whether the next step has many options that each take a trial, as the game's list of items has."""
    step = progress.step
    if step is None or not isinstance(step.options, Tried):
        return False
    # Counting a map's free cells would try them all.
    return step.accepts == "cell" or len(step.options) > FEW_OPTIONS


def listed(sight: AnySight, progress: Progress) -> Progress:
    """The walk, with a long list of options made."""
    if not (progress.step and has_long_list(progress)):
        return progress
    key = (listed, progress.action_type, repr(progress.draft))
    options = long_work.result_of(key, sight, partial(list[Option], progress.step.options))
    return replace(progress, step=replace(progress.step, options=options))
