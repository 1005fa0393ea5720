"""The replayer decides an old action afresh, with its own dice and the GM's corrections."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from backend.store.campaign.log import Kept
from backend.store.campaign.requests import DiceByCast, Request
from backend.table.corrections import quantities
from backend.table.history.post_edits import POSTS
from rules.engine import decision
from rules.engine.action import Action, GmAction
from rules.engine.language.phrases import Refusal
from rules.engine.play import AnyPlay, Chance, Die, Play
from rules.engine.ruleset import AnyRuleset
from rules.engine.state.rulings import RollRecord, Verdict
from rules.engine.state.world import EnteredDice, World

#: Prepares a play whose turn must not run on by itself.
Hold = Callable[[AnyPlay], None] | None


class IdRecorder:
    """A chance that remembers the ids that it gave out, so that a replay can give the same."""

    def __init__(self, chance: Chance) -> None:
        self.roll, self._new_id = chance.roll, chance.new_id
        self.ids: list[str] = []

    def new_id(self) -> str:
        self.ids.append(self._new_id())
        return self.ids[-1]


def request_of(action: Action, before: World[Any, Any], play: AnyPlay, chance: IdRecorder) -> Request | None:
    """What the log keeps of an action, if a correction may ever need to decide it afresh."""
    changed = play.world.creatures is not before.creatures or play.world.scenes is not before.scenes
    # Healing the unhurt changes nothing, but would have if an earlier blow is made heavier.
    matters = changed or play.amounts or (isinstance(action, GmAction) and action.subject)
    matters = matters or bool(action.quantities)
    if not (play.rolls or (matters and action.type not in POSTS)):
        # A secret that was asked for in the group chat can be undone from there.
        is_typed_secret = play.viewer.in_public and all(event.gm_only for event in play.events)
        return Request(viewer=play.viewer) if is_typed_secret else None
    fields = action.model_dump(mode="json", exclude_unset=True) | {"type": action.type}
    return Request(action=fields, viewer=play.viewer, casts=tuple(play.rolls), ids=tuple(chance.ids))


class Replayer:
    """Knows every die that these entries and their corrections have rolled, so that none is rolled twice.

    A die that they never had is the `correction`'s own. Without one, as for a menu, it shows 1.
    """

    def __init__(
        self, ruleset: AnyRuleset, entries: Iterable[Kept], correction: AnyPlay | None = None
    ) -> None:
        self.ruleset, self.correction = ruleset, correction
        self.known: defaultdict[str, dict[str, tuple[tuple[int, int], ...]]] = defaultdict(dict)
        self.added: defaultdict[str, dict[str, tuple[tuple[int, int], ...]]] = defaultdict(dict)
        for kept in entries:
            request = kept.request or Request()
            dice = request.dice if request.amends else kept.dice
            self.known[request.amends or kept.entry.id].update(_by_roll(request.casts, dice))
            for name, rolls in request.rolls.items():
                self.known[name].update(rolls)

    def dry(self) -> "Replayer":
        """A replayer with the same dice that rolls no new ones."""
        dry = Replayer(self.ruleset, ())
        dry.known = self.known
        return dry

    def new_id(self) -> str:
        return self.correction.chance.new_id() if self.correction else "unused"

    def begin(self, entry: str, request: Request, world: World[Any, Any]) -> AnyPlay:
        """A play in which nothing has happened yet."""
        chance = _OldDice(self, entry, request)
        play = Play(self.ruleset, replace(world, entered=EnteredDice()), request.viewer, chance)
        # A blow stays in the tier that the table has heard of, unless the GM has ruled another.
        verdicts = dict(request.verdicts)
        for roll in request.casts:
            verdict = verdicts.get(roll.key, Verdict())
            verdicts[roll.key] = verdict.but(tier=verdict.tier or roll.tier)
        play.verdicts, play.right_amounts, chance.rolls = verdicts, request.amounts, play.rolls
        return play

    def play(self, entry: str, request: Request, world: World[Any, Any], hold: Hold = None) -> AnyPlay:
        play = self.begin(entry, request, world)
        if hold:
            hold(play)
        if request.amends and _is_void(self.ruleset, request.action):
            return play
        if (action := self.ruleset.actions.get(str(request.action.get("type")))) is None:
            raise Refusal("not-an-option")
        return decision.play_out(play, action.read(request.action))

    def tried(self, entry: str, request: Request, world: World[Any, Any]) -> AnyPlay | None:
        """The request played with no new dice, or None if the rules refuse it."""
        try:
            return self.dry().play(entry, request, world)
        except Refusal:
            return None


def _is_void(ruleset: AnyRuleset, action: Mapping[str, Any]) -> bool:
    """Whether the action's number has been corrected to nothing."""
    # A status's `amount` is what it changes, which is mostly nothing.
    if sizes := quantities.of(ruleset, action):
        return 0 in sizes.values()
    return str(action.get("amount")) == "0"


def _by_roll(rolls: Sequence[RollRecord], dice: Sequence[Die]) -> DiceByCast:
    grouped: dict[str, tuple[tuple[int, int], ...]] = {}
    for place, die in enumerate(dice):
        key = next((roll.key for roll in reversed(rolls) if roll.first_die <= place), "")
        grouped[key] = (*grouped.get(key, ()), (die.faces, die.face))
    return grouped


class _OldDice:
    """A chance that gives each roll its own dice, so that more dice for one blow take none from the next."""

    def __init__(self, replayer: Replayer, entry: str, request: Request) -> None:
        self.replayer, self.entry = replayer, entry
        self.rolls: list[RollRecord] = []
        self._ids = deque(request.ids)
        self._known = dict(replayer.known[entry])
        self._used: Counter[tuple[str, int]] = Counter()

    def roll(self, faces: int) -> int:
        keys = [roll.key for roll in reversed(self.rolls)] or [""]
        # An earlier version kept a secondary roll's die with the roll before it.
        owner = next((key for key in keys if key in self._known), "")
        kept = [face for size, face in self._known.get(owner, ()) if size == faces]
        place, correction = self._used[owner, faces], self.replayer.correction
        self._used[owner, faces] += 1
        if place < len(kept) and (owner == keys[0] or not correction):
            return kept[place]
        if correction is None:
            return 1
        face = kept[place] if place < len(kept) else correction.roll(faces)
        known, added = self.replayer.known[self.entry], self.replayer.added[self.entry]
        known[keys[0]] = added[keys[0]] = (*known.get(keys[0], ()), (faces, face))
        return face

    def new_id(self) -> str:
        return self._ids.popleft() if self._ids else self.replayer.new_id()
