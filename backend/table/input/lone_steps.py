"""A step with one answer is not asked of a person, whatever the action."""

from itertools import islice

from backend.table.input.stamps import has_values
from rules.engine.language.phrases import Refusal
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option, Step, Tried
from rules.engine.steps.offers import Progress, walk


def only_answer(progress: Progress) -> Option | None:
    """The next step's one answer. A consent, a risk or a near miss to ask the GM for is a choice."""
    step = progress.step
    if step is None or step.accepts != "option" or step.is_consent or progress.action_type.menu == "question":
        return None
    options = step.options.one_by_one() if isinstance(step.options, Tried) else step.options
    listed = list(islice((option for option in options if not option.unlisted), 2))
    if len(listed) != 1 or listed[0].refusal or listed[0].risky or listed[0].warning:
        return None
    return listed[0]


def skipped(sight: AnySight, progress: Progress) -> Progress:
    """The walk past such steps. One with terms, such as a price, is shown unless the next tells its own."""
    while progress.step and (option := only_answer(progress)):
        draft = {**option.also, **progress.draft, progress.step.field: option.value}
        try:
            further = walk(sight, progress.action_type, draft)
        except Refusal:
            # The refusal comes with the tap, which may then lead on to a request to the GM.
            break
        if _tells_terms(progress.step, option) and not _has_hints(further.step):
            break
        progress = further
    return progress


def _tells_terms(step: Step, option: Option) -> bool:
    return bool(option.hint) or has_values(step.prompt) or has_values(option.label)


def _has_hints(step: Step | None) -> bool:
    return step is not None and any(option.hint for option in step.options)
