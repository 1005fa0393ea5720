"""The list of what a viewer may do, and the walk through an action's steps that offers and checks it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from rules.engine.action import Action, CreatureAction, Steps
from rules.engine.gear import secret_items
from rules.engine.language.phrases import Phrase, Refusal, joined
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.items import Item
from rules.engine.steps import causes, namesakes
from rules.engine.steps.choices import (
    Asking,
    Draft,
    Forbidden,
    Irrelevant,
    Option,
    Promised,
    Reach,
    Reached,
    Scalar,
    Stale,
    Step,
    insist,
    promised,
)

T = TypeVar("T")
#: Answers a step that the draft leaves open, or gives None to stop there.
Chooser = Callable[[Step], Option | None]


@dataclass(frozen=True)
class Progress:
    action_type: type[Action]
    draft: Draft
    #: The next choice; None when the draft is a whole action.
    step: Step | None
    #: The steps passed on the way, each with what was chosen.
    made: tuple[tuple[Step, Option], ...] = ()

    @property
    def action(self) -> dict[str, Any]:
        return {"type": self.action_type.type_name(), **nested(self.draft)}


def nested(draft: Mapping[str, Any]) -> dict[str, Any]:
    """A draft in the shape that an action's schema takes."""
    fields: dict[str, Any] = {}
    for name, value in draft.items():
        outer, dot, inner = name.partition(".")
        if dot and isinstance(fields.setdefault(outer, {}), dict):
            fields[outer] = {**fields[outer], inner: value}
        else:
            fields[name] = value
    return fields


def flat(fields: Mapping[str, Any]) -> dict[str, Any]:
    """An action's fields as a draft: the reverse of `nested`, without those that are None."""
    draft: dict[str, Any] = {}
    for name, value in fields.items():
        if isinstance(value, Mapping):
            draft |= {f"{name}.{key}": inner for key, inner in value.items() if inner is not None}
        elif value is not None:
            draft[name] = value
    return draft


@dataclass(frozen=True)
class Offer:
    start: Draft
    progress: Progress
    #: Why this near miss cannot be done now.
    refusal: Phrase | None = None


def offers(sight: AnySight, action_types: Iterable[type[Action]] | None = None) -> Iterator[Offer]:
    for action_type in sight.ruleset.actions.values() if action_types is None else action_types:
        try:
            action_type.authorise(sight)
        except Refusal:
            continue
        for draft in action_type.drafts(sight):
            if offer := offer_from(sight, action_type, draft):
                yield offer


def offer_from(sight: AnySight, action_type: type[Action], start: Draft) -> Offer | None:
    """The offer that begins with these fields. None if its refusal is not worth showing."""
    try:
        return Offer(start, walk(sight, action_type, start))
    except (Irrelevant, Forbidden):
        return None
    except Refusal as refusal:
        return Offer(start, Progress(action_type, start, None), refusal.phrase)


def walk(sight: AnySight, action_type: type[Action], draft: Draft, choose: Chooser | None = None) -> Progress:
    """Follow the steps as far as the draft, the chooser and the obvious choices lead."""
    if sight.has_other_scenes:
        sight = sight.turned_to(sight.scene_named(draft, action_type.aimed_by))
    with sight.discreetly():
        if "turn" in draft and not (sight.in_fight and draft["turn"] == sight.fight.turn):
            raise Stale("turn-passed")
        action_type.authorise(sight)
        steps = action_type.blank().steps(sight)
        driven = _drive(sight, steps, draft, choose, offered=action_type)
    return Progress(action_type, driven.fields, driven.step, tuple(driven.made))


def perform(play: AnyPlay, action: Action, known: AnySight | None = None) -> None:
    """Check a whole action by its steps, and make its change. `authorise` is the caller's to ask.

    `known` is `play.known()`, for a caller that has it already.
    """
    if isinstance(action, CreatureAction) and not action.actor:
        if len(play.viewer.creatures) != 1:
            raise Refusal("actor-needed")
        action = action.but(actor=next(iter(play.viewer.creatures)))
    known = known or play.known()
    answered(known, action.steps(known), dict(action))(play)


def answered(sight: AnySight, steps: Asking[T], fields: Mapping[str, Any]) -> T:
    """What the steps return for the fields of a whole action. They refuse just what the offer would."""
    driven = _drive(sight, steps, flat(fields), _implied, is_validated=True)
    if driven.step:
        raise Refusal("choice-missing", question=driven.step.prompt).at(driven.step.field)
    result: T = driven.result
    return result


def relayed(steps: Asking[T], relay: Callable[[Step], Asking[Any]]) -> Asking[T]:
    """Nests steps as `yield from` does, but `relay` may reword each step or answer it without asking."""
    answer = None
    while True:
        try:
            step = steps.send(answer)
        except StopIteration as finished:
            result: T = finished.value
            return result
        answer = yield from relay(step)


def steps_for(sight: AnySight, action_type: type[Action], creature_id: str) -> Steps:
    """The steps of another action, with the first, which asks for the creature, already answered."""
    known = [creature_id]

    def relay(step: Step) -> Asking[Any]:
        return known.pop() if known else (yield step)

    return relayed(action_type.blank().steps(sight), relay)


def _implied(step: Step) -> Option | None:
    """What a whole action means by leaving a step out: the step's default, or its only open option."""
    if step.default is not None:
        return _listed(step, step.default, is_validated=True)
    if step.accepts == "option" and len(step.open_options) == 1 and not step.is_consent:
        return step.open_options[0]
    return None


class _Driven(NamedTuple):
    fields: Draft
    #: The step that has no answer, or else None and what the steps returned.
    step: Step | None
    result: Any
    made: list[tuple[Step, Option]]


def _drive(
    sight: AnySight,
    steps: Asking[Any],
    draft: Draft,
    choose: Chooser | None,
    *,
    offered: type[Action] | None = None,
    is_validated: bool = False,
) -> _Driven:
    """The one driver of steps. With `is_validated`, an action's schema has already checked the types.

    `offered` is the action whose steps a person is shown, rather than a whole one that is being checked.
    """
    fields = dict(draft)
    made: list[tuple[Step, Option]] = []
    answer: Scalar | None = None
    while True:
        try:
            step = steps.send(answer)
        except StopIteration as finished:
            return _Driven(fields, None, finished.value, made)
        if step.in_full and offered:
            # A press walks the steps again, to see that what they showed still holds.
            answers = ((done.field, chosen.value) for done, chosen in made)
            step = sight.at_length((offered, *answers), step.in_full)
        if sight.unknown_items:
            step = _without_secret_items(sight, step)
        if step.field == "item" and step.accepts == "option" and not is_validated:
            step = namesakes.told_apart(sight, step)
            if offered and offered.exposes_item:
                step = _warning_of_secrets(sight, step)
        if step.field in fields:
            option: Option | None = _still_listed(sight, step, fields[step.field], made, is_validated)
        else:
            option = (choose(step) if choose else None) or _unasked(step)
        if option is None:
            return _Driven(fields, step, None, made)
        if step.field == "actor" and option.unlisted and option.refusal:
            # The creature is refused as it would be if it were the only one to choose from.
            raise Irrelevant.of(option.refusal)
        insist(option.refusal)
        fields = {**option.also, **fields, step.field: option.value}
        made.append((step, option))
        answer = option.value


def _without_secret_items(sight: AnySight, step: Step) -> Step:
    names = sight.unknown_names

    def known(options: Iterable[Option]) -> list[Option]:
        return [
            replace(
                option,
                hint=secret_items.without(option.hint, names),
                refusal=option.refusal and secret_items.phrase_without(option.refusal, names),
            )
            for option in options
            if option.value not in sight.unknown_items and not secret_items.mentions(option.label, names)
        ]

    def known_cells(reach: Reach) -> Reached:
        bands = [band._replace(hint=secret_items.without(band.hint, names)) for band in reach.bands]
        return known(reach.featured), bands

    options: Sequence[Option]
    if isinstance(step.options, Reach):
        options = Reach(partial(known_cells, step.options))
    else:
        options = promised(partial(known, step.options), one_is_open=isinstance(step.options, Promised))
    return replace(step, prompt=secret_items.without(step.prompt, names), options=options)


def _warning_of_secrets(sight: AnySight, step: Step) -> Step:
    concealed = sight.derived(_concealed)

    def warned(option: Option) -> Option:
        return secret_items.exposing(option, item) if (item := concealed.get(str(option.value))) else option

    return step.with_each(warned) if concealed else step


def _concealed(sight: AnySight) -> dict[str, Item]:
    return {item.id: item for c in sight.creatures for item in c.items if item.is_concealed}


def _still_listed(
    sight: AnySight, step: Step, value: Scalar, made: list[tuple[Step, Option]], is_validated: bool
) -> Option:
    try:
        return _listed(step, value, is_validated=is_validated)
    except Refusal as refusal:
        if is_validated and step.if_unlisted:
            raise step.if_unlisted from None
        cause = causes.of_choice(sight, step, value, [passed.field for passed, _ in made])
        raise refusal.because(cause) from None


def _listed(step: Step, value: Scalar, *, is_validated: bool = False) -> Option:
    if same := step.options_for(value):
        # A short cut answers later steps too, which a bare value did not ask for.
        return min(same, key=lambda option: option.featured)
    if step.many and step.accepts == "option" and (names := str(value).split()) not in ([], [str(value)]):
        picked = [_listed(step, name) for name in dict.fromkeys(names)]
        refusal = next((option.refusal for option in picked if option.refusal), None)
        return Option(value, joined(*(option.label for option in picked)), refusal=refusal)
    is_typed_right = is_validated or isinstance(value, int if step.accepts == "number" else str)
    if step.accepts == "option" or not is_typed_right:
        raise Refusal("not-an-option").at(step.field)
    return Option(value, str(value))


def _unasked(step: Step) -> Option | None:
    if step.typed_only and step.default is not None:
        return _listed(step, step.default)
    if isinstance(step.options, Promised) or (
        (step.many or step.anywhere) and step.accepts == "cell" and not step.options
    ):
        return None
    available = step.some_open(2 if step.obvious else 1)
    if not available and step.accepts in ("option", "cell"):
        if step.options:
            return step.options[0]
        raise Refusal("nothing-to-choose")
    return available[0] if step.obvious and len(available) == 1 else None
