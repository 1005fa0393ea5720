"""A wish is an action that a game's tactics would like. The first that the offers allow is played."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import NamedTuple

from rules.engine.action import Action, TurnAction
from rules.engine.language.phrases import Refusal
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Draft, Option, Step
from rules.engine.steps.offers import Progress, walk


class Wish(NamedTuple):
    """An action's type and some of its choices. The rest take their default, or else their first option."""

    type: str
    draft: Draft = MappingProxyType({})


def first_open(sight: AnySight, wishes: Iterable[Wish]) -> Action | None:
    """The first of the wishes that is offered to whoever is up."""
    progress = first_walk(sight, wishes)
    return progress.action_type.model_validate(progress.action) if progress else None


def first_walk(sight: AnySight, wishes: Iterable[Wish]) -> Progress | None:
    """As `first_open`, with the steps that were passed and what they showed."""
    for wish in wishes:
        try:
            progress = walk(sight, *_request(sight, wish), _usual)
        except Refusal:
            continue
        if progress.step is None and all(_is_listed(step, option) for step, option in progress.made):
            return progress
    return None


def walk_wish(sight: AnySight, wish: Wish) -> Progress:
    """Walks only the choices that the wish names, and raises their refusal."""
    return walk(sight, *_request(sight, wish))


def _request(sight: AnySight, wish: Wish) -> tuple[type[Action], Draft]:
    action_type = sight.ruleset.actions[wish.type]
    who = {} if issubclass(action_type, TurnAction) else {"actor": sight.fight.current}
    return action_type, {**who, **wish.draft}


def _usual(step: Step) -> Option | None:
    available = step.open_options
    return next((option for option in available if option.value == step.default), next(iter(available), None))


def _is_listed(step: Step, option: Option) -> bool:
    return step.accepts == "option" or any(option.value == other.value for other in step.open_options)
