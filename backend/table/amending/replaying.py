"""Deciding an old action afresh, with its dice and the GM's verdict on one of its rolls."""

from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import replace

from backend.store.requests import Request
from backend.table.amending.past import Past
from rules.core import engine
from rules.core.action import Action
from rules.core.overruling import merging
from rules.core.phrases import Refusal, say
from rules.core.play import AnyPlay, Chance, Play
from rules.core.rulings import Cast, Verdict
from rules.core.world import EnteredDice


class Noting:
    """Chance that remembers the ids it gave out."""

    def __init__(self, chance: Chance) -> None:
        self.roll, self._new_id = chance.roll, chance.new_id
        self.ids: list[str] = []

    def new_id(self) -> str:
        self.ids.append(self._new_id())
        return self.ids[-1]


def request_of(action: Action, play: AnyPlay, chance: Noting) -> Request | None:
    if not play.casts:
        return None
    fields = action.model_dump(mode="json", exclude_unset=True) | {"type": action.type}
    return Request(action=fields, viewer=play.viewer, casts=tuple(play.casts), ids=tuple(chance.ids))


class _Again:
    """Each cast gets back its own dice, so that more dice for one blow take none from the next."""

    def __init__(self, request: Request, correction: AnyPlay) -> None:
        self.correction = correction
        self.casts: list[Cast] = []
        self.ids: list[str] = []
        self._ids = deque(request.ids)
        self._made = {cast.key for cast in request.casts}
        self._dice: defaultdict[tuple[str, int], deque[int]] = defaultdict(deque)
        for place, die in enumerate(request.dice):
            begun = [cast.key for cast in request.casts if cast.first_die <= place]
            self._dice[begun[-1] if begun else "", die.faces].append(die.face)

    def roll(self, faces: int) -> int:
        # An earlier version kept a lesser roll's die with the cast before it.
        key = next((cast.key for cast in reversed(self.casts) if cast.key in self._made), "")
        kept = self._dice[key, faces]
        return kept.popleft() if kept else self.correction.roll(faces)

    def new_id(self) -> str:
        self.ids.append(self._ids.popleft() if self._ids else self.correction.chance.new_id())
        return self.ids[-1]


def replay(correction: AnyPlay, past: Past, verdicts: Mapping[str, Verdict]) -> tuple[AnyPlay, Request]:
    """Any dice that it now needs are the correction's own."""
    request = past.request
    chance = _Again(request, correction)
    play = Play(past.ruleset, replace(past.before, entered=EnteredDice()), request.viewer, chance)
    play.verdicts, chance.casts = verdicts, play.casts
    then = merging.turn_of(play, past.before)
    # If play has gone on, whether this blow ends the fight is for the present to say.
    play.holds_turn = then == merging.turn_of(play, past.after) and not merging.is_current(
        correction, past.after
    )
    try:
        action = past.ruleset.actions[request.action["type"]].read(request.action)
        play = engine.play_out(play, action)
    except Refusal as refusal:
        raise merging.Outdated(say("outdated-rules", why=refusal.phrase)) from None
    changed = {"casts": tuple(play.casts), "dice": tuple(play.dice), "ids": tuple(chance.ids)}
    return play, request.but(verdicts=verdicts, **changed)
