"""The terms that a step showed, such as a price, the odds or who will read a text, and whether they hold."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from backend.table.input import edit_conflicts, page_terms
from backend.table.input.stamps import SEEN, fits, has_values, stamp
from content.wording import Reader
from rules.engine.action import Action
from rules.engine.language.phrases import LANGUAGES, Phrase, Refusal, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Draft, Option, Stale, Step
from rules.engine.steps.offers import Progress, flat, walk


def of_option(step: Step, option: Option, read: Reader) -> Draft:
    """What choosing this option adds to the draft."""
    is_plain_choice = step.accepts in ("option", "cell") and not step.many
    # A step with a noun may be asked again over a doubtful name, in other words than the action's own.
    if option.refusal or step.noun or not is_plain_choice or is_asked_in(step):
        return {}
    shown = _option_terms(step, option)
    return {SEEN + step.field: stamp(shown, read)} if shown else {}


def as_seen(step: Step, option: Option, seen: str) -> Option:
    """The option that a chat's button names, with the stamp that the button held."""
    return replace(option, also={**option.also, SEEN + step.field: seen}) if seen else option


def of_step(step: Step | None, read: Reader) -> Draft:
    """What showing this step adds to the draft. What is typed has no option to carry a stamp."""
    shown = _step_terms(step) if step else ""
    return {SEEN + step.field: stamp(shown, read)} if step and shown else {}


def unseen(step: Step) -> Draft:
    """What makes `reviewed` ask about this step's terms, whatever they are."""
    return {SEEN + step.field: "?"}


def reviewed(sight: AnySight, progress: Progress, read: Reader) -> Progress:
    """The walk as a person may go on with it: terms that have changed and unseen warnings come first."""
    if progress.step is None and (clash := edit_conflicts.find(sight, progress.action_type, progress.draft)):
        return _asking(progress, edit_conflicts.FIELD, clash.stamp, clash.phrase, say("button-replace-text"))
    for field, seen, now in _changes(sight, progress, read):
        if any(step.readers == now for step, _ in progress.made):
            return _asking(progress, field, seen, say("ask-readers", readers=now), say("send-to-them"))
        return _asking(progress, field, seen, say("ask-new-terms", now=now))
    return warned(progress, read)


def warned(progress: Progress, read: Reader) -> Progress:
    """The walk, with a question about the first warning that was passed without being shown."""
    for step, option in progress.made:
        if option.warning and (field := SEEN + step.field) not in progress.draft:
            seen = stamp(_option_terms(step, option), read)
            return _asking(progress, field, seen, say("ask-despite", warning=option.warning))
    return progress


def check(sight: AnySight, action_type: type[Action], fields: Mapping[str, Any]) -> None:
    """Refuse a whole action whose buttons showed other terms than hold now.

    This walks the action's offer, since the steps of a request leave out the hints that were stamped.
    """
    draft = flat({name: value for name, value in fields.items() if name != "type"})
    if refusal := edit_conflicts.find(sight, action_type, draft):
        raise refusal
    try:
        progress = walk(sight, action_type, draft)
    except Refusal:
        # The action itself says why not, as it would with no stamps.
        return
    refuse_changed(sight, progress)


def refuse_changed(sight: AnySight, progress: Progress) -> None:
    for _, _, now in _changes(sight, progress, Reader(LANGUAGES[0], sight.viewer.knows_secrets)):
        raise Stale("terms-changed", now=now)


def is_asked_in(step: Step) -> bool:
    """Whether the step is a question of `reviewed`, and none of the action's own."""
    return step.field.startswith(SEEN)


def _asking(progress: Progress, field: str, seen: str, question: Phrase, answer: Value = "") -> Progress:
    agree = Option(seen, answer or say("yes-sure"), risky=True)
    return replace(progress, step=Step(field, question, [agree]))


def _changes(sight: AnySight, progress: Progress, read: Reader) -> Iterator[tuple[str, str, Value]]:
    """Each stamp that no longer fits: its field, the stamp that would fit, and the present terms."""

    if changed := page_terms.changed(sight, progress, read):
        yield page_terms.FIELD, *changed
    for step, option in progress.made:
        if not (seen := str(progress.draft.get(SEEN + step.field, ""))):
            continue
        if shown := _step_terms(step):
            alike = [shown]
        else:
            shown = _option_terms(step, option)
            alike = [shown, *(_option_terms(step, o) for o in step.options_for(option.value))]
        # A short cut to a cell is worded apart from the cell itself.
        if not any(fits(seen, each, read) for each in alike):
            chosen = joined(option.label, option.hint, separator=" · ") if option.hint else shown
            yield SEEN + step.field, stamp(shown, read), chosen or option.label


def _option_terms(step: Step, option: Option) -> Value:
    parts = [part for part in (step.prompt, option.label) if has_values(part)]
    if option.hint or option.warning:
        parts.append(option.hint)
    return joined(*parts, separator="\n") if parts else ""


def _step_terms(step: Step) -> Value:
    if step.accepts != "number":
        return step.readers
    priced = [joined(option.label, option.hint, separator=" · ") for option in step.options if option.hint]
    # Larger numbers come and go with the purse and the stock, and the first gives the rate.
    return priced[0] if priced else ""
