"""Guesses a request from its entry's words, since an earlier version kept none if no dice were rolled."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from pydantic import BaseModel

from backend.store.campaign.requests import Request
from backend.table.corrections import positions
from backend.table.corrections.past import Moment
from backend.table.corrections.replay import Replayer
from rules.engine import standard
from rules.engine.action import Action
from rules.engine.language.phrases import Phrase, Refusal
from rules.engine.sight import AnySight, Sight, Viewer
from rules.engine.steps.choices import Draft, Scalar, Step
from rules.engine.steps.offers import walk
from rules.features.creatures.each import Each
from rules.features.creatures.fields import Set
from rules.features.fight.actions import EndTurn
from rules.features.gear.transfers import Pay
from rules.features.overruling import merges

_NUMBERED = tuple(action.type_name() for action in (standard.Hurt, standard.Heal, Set, Pay))
_GUESSED = (*_NUMBERED, Each.type_name(), EndTurn.type_name())
_MOST_TRIES = 60
#: A wound may cost so much more than was dealt.
MOST_EXTRA = 3


def request_of(replayer: Replayer, moment: Moment) -> Request:
    """An entry's request as it was first made. A request with no action cannot be played again."""
    entry, kept = moment.kept.entry, moment.kept.request
    if kept or moment.kept.dice or entry.action not in _GUESSED:
        return kept or Request()
    viewer = Viewer(gm=True, scene=moment.scene)
    clues = _Clues(Sight.of(replayer.ruleset, moment.before, viewer), moment)
    codes = [event.phrase.code for event in entry.events]
    for action in islice(clues.actions(replayer.ruleset.actions[entry.action], {}), _MOST_TRIES):
        request = Request(action=action, viewer=viewer)
        play = replayer.tried(moment.id, request, moment.before)
        told = play and [event.phrase.code for event in play.events]
        if play and told == codes and positions.is_same(play.world, moment.after):
            return request
    return Request()


class _Clues:
    def __init__(self, sight: AnySight, moment: Moment) -> None:
        self.sight, self.moment = sight, moment
        parts = [part for event in moment.kept.entry.events for part in _parts("", event.phrase)]
        self.words = [value for _, value in parts]
        self.amounts = [value for name, value in parts if name == "amount" and isinstance(value, int)]
        named = [creature for creature in sight.creatures if creature.name in self.words]
        self.named = sorted(named, key=lambda creature: self.words.index(creature.name))
        #: By field: each old and new value.
        self.changes: dict[str, list[tuple[int, int]]] = {}
        for creature in self.named:
            old, new = (merges.numbers(sight, world, creature.id) for world in (moment.before, moment.after))
            for key in (key for key in old if key in new and old[key].value != new[key].value):
                self.changes.setdefault(key, []).append((int(str(old[key].value)), int(str(new[key].value))))

    def actions(self, kind: type[Action], draft: Draft) -> Iterator[dict[str, Any]]:
        """The whole actions that the entry may have been, the likeliest first."""
        try:
            progress = walk(self.sight, kind, draft)
        except Refusal:
            return
        if progress.step is None:
            yield progress.action
            return
        for answer in dict.fromkeys(self._answers(progress.step, progress.draft)):
            yield from self.actions(kind, {**progress.draft, progress.step.field: answer})

    def _answers(self, step: Step, draft: Draft) -> Sequence[Scalar]:
        moves = [move for each in self.changes.values() for move in each]
        if step.field == "action":
            return _NUMBERED
        if step.field == "creatures":
            return [" ".join(creature.id for creature in self.named)]
        if step.field == "secret":
            return [not self.moment.kept.entry.is_public]
        if step.field in ("creature", "actor"):
            return [creature.id for creature in self.named[:1]]
        if step.field == "field":
            return list(self.changes)
        if step.field == "amount":
            sizes = self.amounts[:1] or [abs(new - old) for old, new in moves]
            return [*sizes, *self.amounts] if step.accepts == "number" else [str(size) for size in sizes]
        if step.field == "value":
            moves = self.changes.get(str(draft["field"]), [])
            shifts = [new - old + extra for old, new in moves for extra in range(MOST_EXTRA + 1)]
            sizes = [sign * size for size in self.amounts[:1] for sign in (-1, 1)]
            return [*(f"{shift:+}" for shift in (*sizes, *shifts)), *(f"={new}" for _, new in moves)]
        named = [option.value for option in step.open_options if option.label in self.words]
        others = [option.value for option in step.open_options if option.value not in named]
        # Of several parts it may be all, which is listed last.
        return [*others[-1:], *named] if len(named) > 1 and step.field == "part" else [*named, *others]


def _parts(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """A value and all that it is made of, each under the name of its variable."""
    yield name, value
    if isinstance(value, tuple):
        for part in value:
            yield from _parts(name, part)
    elif isinstance(value, BaseModel):
        for inner, part in value.values.items() if isinstance(value, Phrase) else value:
            yield from _parts(inner, part)
