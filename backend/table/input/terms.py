"""The terms that a button showed, such as a price or the odds, and the check that they still hold.

A button carries a stamp of its words in the action's `seen`. A stamp is made from the words that its viewer
read, and not from the values behind them, so it gives no secret away.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any
from zlib import crc32

from content.wording import Reader
from rules.engine.action import Action
from rules.engine.display import router
from rules.engine.display.pages import Block, Button, FormField, Page, Part, Row
from rules.engine.language.phrases import LANGUAGES, Joined, Phrase, Refusal, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Draft, Option, Stale, Step
from rules.engine.steps.offers import Progress, flat, walk

_SEEN = "seen."
#: Holds the stamp of a page's button, then the page's creature and key.
_PAGE = f"{_SEEN}page"
#: The same for a page's long text, as it stood when an edit of it began.
_TEXT = "edited"
_LONGEST_QUOTED = 1000
_LANGUAGES = {language[0]: language for language in LANGUAGES}


class Rewritten(Stale):
    """A text has changed since an edit of it began. With `seen`, that edit would replace it after all."""

    def __init__(self, now: str, seen: Mapping[str, str]) -> None:
        super().__init__(
            "text-rewritten", now=now[:_LONGEST_QUOTED] + "…" * (len(now) > _LONGEST_QUOTED) or "—"
        )
        self.seen = seen


def of_blank(blank: FormField) -> dict[str, Any]:
    """What an edit of it adds to its action."""
    return {"seen": {_TEXT: blank.seen}} if blank.seen else {}


def of_text(text: Value, key: str, read: Reader) -> Draft:
    """What an edit of a page's long text adds to its draft, when it is begun away from that page."""
    return {_SEEN + _TEXT: f"{_stamp(text, read)}::{key}"}


def of_option(step: Step, option: Option, read: Reader) -> Draft:
    """What choosing this option adds to the draft."""
    # A step with a noun may be asked again over a doubtful name, in other words than the action's own.
    if (
        option.refusal
        or step.noun
        or step.many
        or step.accepts not in ("option", "cell")
        or is_asked_in(step)
    ):
        return {}
    shown = _option_terms(step, option)
    return {_SEEN + step.field: _stamp(shown, read)} if shown else {}


def as_seen(step: Step, option: Option, stamp: str) -> Option:
    """The option that a chat's button names, with the stamp that the button held."""
    return replace(option, also={**option.also, _SEEN + step.field: stamp}) if stamp else option


def of_step(step: Step | None, read: Reader) -> Draft:
    """What showing this step adds to the draft. What is typed has no option to carry a stamp."""
    shown = _step_terms(step) if step else ""
    return {_SEEN + step.field: _stamp(shown, read)} if step and shown else {}


def unseen(step: Step) -> Draft:
    """What makes `reviewed` ask about this step's terms, whatever they are."""
    return {_SEEN + step.field: "?"}


def stamped(page: Page, creature: Creature | None, key: str, read: Reader) -> Page:
    """The page with a stamp on each long text and each button that shows terms."""
    creature_id = creature.id if creature else ""

    def with_stamp(button: Button, row: Row | None) -> Button:
        if button.refusal or not (shown := _button_terms(button, row)):
            return button
        return replace(button, draft={**button.draft, _PAGE: f"{_stamp(shown, read)}:{creature_id}:{key}"})

    def part(each: Part) -> Part:
        if isinstance(each, FormField) and each.long:
            return replace(each, seen=f"{_stamp(each.value, read)}:{creature_id}:{key}")
        if isinstance(each, Row) and each.buttons:
            return replace(each, buttons=[with_stamp(button, each) for button in each.buttons])
        return each

    def block(each: Block) -> Block:
        buttons = [with_stamp(button, None) for button in each.buttons]
        return replace(each, parts=[*map(part, each.parts)], buttons=buttons)

    return replace(page, blocks=[*map(block, page.blocks)])


def reviewed(sight: AnySight, progress: Progress, read: Reader) -> Progress:
    """The walk as a person may go on with it: terms that have changed and unseen warnings come first."""
    if progress.step is None and (clash := _rewritten(sight, progress.action_type, progress.draft)):
        return _asking(progress, _SEEN + _TEXT, clash.seen[_TEXT], clash.phrase, say("button-replace-text"))
    for field, stamp, now in _changes(sight, progress, read):
        if any(step.readers == now for step, _ in progress.made):
            return _asking(progress, field, stamp, say("ask-readers", readers=now), say("send-to-them"))
        return _asking(progress, field, stamp, say("ask-new-terms", now=now))
    return warned(progress, read)


def warned(progress: Progress, read: Reader) -> Progress:
    """The walk, with a question about the first warning that was passed without being shown."""
    for step, option in progress.made:
        if option.warning and (field := _SEEN + step.field) not in progress.draft:
            stamp = _stamp(_option_terms(step, option), read)
            return _asking(progress, field, stamp, say("ask-despite", warning=option.warning))
    return progress


def check(sight: AnySight, action_type: type[Action], fields: Mapping[str, Any]) -> None:
    """Refuse a whole action whose buttons showed other terms than hold now."""
    draft = flat({name: value for name, value in fields.items() if name != "type"})
    if refusal := _rewritten(sight, action_type, draft):
        raise refusal
    try:
        progress = walk(sight, action_type, draft)
    except Refusal:
        # The action itself says why not, as it would with no stamps.
        return
    refuse_changed(sight, progress)


def _rewritten(sight: AnySight, action_type: type[Action], draft: Draft) -> Rewritten | None:
    if not (seen := str(draft.get(_SEEN + _TEXT, ""))):
        return None
    fields = {"type": action_type.type_name(), **draft}
    stamp, _, place = seen.partition(":")
    read = Reader(
        _LANGUAGES.get(stamp[:1], LANGUAGES[0]), sight.viewer.knows_secrets, sight.viewer.confidants
    )
    for part in (part for block in _blocks_at(sight, place) for part in block.parts):
        if isinstance(part, FormField) and part.draft.items() <= fields.items():
            now = _stamp(part.value, read)
            if now != stamp and read(part.value) != fields.get(part.field):
                return Rewritten(read(part.value), {_TEXT: f"{now}:{place}"})
    return None


def refuse_changed(sight: AnySight, progress: Progress) -> None:
    for _, _, now in _changes(sight, progress, Reader(LANGUAGES[0], sight.viewer.knows_secrets)):
        raise Stale("terms-changed", now=now)


def is_asked_in(step: Step) -> bool:
    """Whether the step is a question of `reviewed`, and none of the action's own."""
    return step.field.startswith(_SEEN)


def _asking(progress: Progress, field: str, stamp: str, question: Phrase, answer: Value = "") -> Progress:
    return replace(
        progress, step=Step(field, question, [Option(stamp, answer or say("yes-sure"), risky=True)])
    )


def _changes(sight: AnySight, progress: Progress, read: Reader) -> Iterator[tuple[str, str, Value]]:
    """Each stamp that no longer fits: its field, the stamp that would fit, and the present terms."""

    def fits(seen: str, shown: Value) -> bool:
        return seen == _stamp(shown, replace(read, language=_LANGUAGES.get(seen[:1], read.language)))

    if seen := str(progress.draft.get(_PAGE, "")):
        stamp, _, place = seen.partition(":")
        buttons = _same_buttons(sight, progress, place)
        if buttons and not any(fits(stamp, _button_terms(*each)) for each in buttons):
            button, row = max(buttons, key=lambda each: len(each[0].draft))
            shown = _button_terms(button, row)
            now = joined(row.title if row else "", shown, separator=" · ")
            yield _PAGE, f"{_stamp(shown, read)}:{place}", now
    for step, option in progress.made:
        if not (seen := str(progress.draft.get(_SEEN + step.field, ""))):
            continue
        if shown := _step_terms(step):
            alike = [shown]
        else:
            shown = _option_terms(step, option)
            alike = [shown, *(_option_terms(step, o) for o in step.options if o.value == option.value)]
        # A short cut to a cell is worded apart from the cell itself.
        if not any(fits(seen, each) for each in alike):
            chosen = joined(option.label, option.hint, separator=" · ") if option.hint else shown
            yield _SEEN + step.field, _stamp(shown, read), chosen or option.label


def _blocks_at(sight: AnySight, place: str) -> Sequence[Block]:
    creature_id, _, key = place.partition(":")
    creature = sight.find(creature_id) if sight.viewer.controls(creature_id) else None
    found = router.page(sight, creature, key)
    return found.blocks if found else ()


def _same_buttons(sight: AnySight, progress: Progress, place: str) -> list[tuple[Button, Row | None]]:
    """The buttons of that page, as it is now, from which this draft could have begun."""
    offered: list[tuple[Button, Row | None]] = []
    for block in _blocks_at(sight, place):
        offered += [(button, None) for button in block.buttons]
        offered += [(button, row) for row in block.parts if isinstance(row, Row) for button in row.buttons]
    draft = {"type": progress.action_type.type_name(), **progress.draft}
    return [(button, row) for button, row in offered if button.draft.items() <= draft.items()]


def _option_terms(step: Step, option: Option) -> Value:
    parts = [part for part in (step.prompt, option.label) if _has_values(part)]
    if option.hint or option.warning:
        parts.append(option.hint)
    return joined(*parts, separator="\n") if parts else ""


def _step_terms(step: Step) -> Value:
    if step.accepts != "number":
        return step.readers
    priced = [joined(option.label, option.hint, separator=" · ") for option in step.options if option.hint]
    # Larger numbers come and go with the purse and the stock, and the first gives the rate.
    return priced[0] if priced else ""


def _button_terms(button: Button, row: Row | None) -> Value:
    if button.terms is not None:
        return button.terms
    parts = [button.label] if _has_values(button.label) else []
    parts += [part for part in (button.hint, *((row.value, row.note) if row else ())) if part]
    return joined(*parts, separator=" · ") if parts else ""


def _has_values(words: Value) -> bool:
    """A fixed wording, a name or a cell's label cannot hold terms."""
    return bool(words.values) if type(words) is Phrase else type(words) is Joined


def _stamp(shown: Value, read: Reader) -> str:
    return f"{read.language[0]}{crc32(read(shown).encode(errors='replace')) & 0xFFFFFF:x}"
