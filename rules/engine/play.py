"""One action in progress: the changing world, the dice rolled and the events told."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

from rules.engine.language.names import split_number
from rules.engine.language.phrases import Phrase, Refusal, Secret, Text, Value, say
from rules.engine.sight import Book, Opts, Sight, Viewer
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.rulings import DealtAmount, RollRecord, Verdict
from rules.engine.state.world import C, Creature, F, Question, R, Record, World

if TYPE_CHECKING:
    from rules.engine.ruleset import Ruleset


class Chance(Protocol):
    """All the randomness that the rules may use."""

    def roll(self, faces: int) -> int: ...

    def new_id(self) -> str: ...


class Rehearsal:
    """Stands in for chance while something is only tried out on a copy. Every die shows 1."""

    def __init__(self) -> None:
        self._ids = count()

    def roll(self, faces: int) -> int:
        return 1

    def new_id(self) -> str:
        return f"rehearsal{next(self._ids)}"


class SameDice:
    """Stands in for chance while a change is tried several times, and gives each try the same faces."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._faces: defaultdict[int, list[int]] = defaultdict(list)
        self._taken: Counter[int] = Counter()

    def rewind(self) -> None:
        self._taken.clear()

    def roll(self, faces: int) -> int:
        rolled = self._faces[faces]
        self._taken[faces] += 1
        if self._taken[faces] > len(rolled):
            rolled.append(self._chance.roll(faces))
        return rolled[self._taken[faces] - 1]

    def new_id(self) -> str:
        return self._chance.new_id()


class Die(NamedTuple):
    faces: int
    face: int
    entered: bool


class Footstep(NamedTuple):
    creature: str
    origin: Cell
    cell: Cell
    #: The party must not learn of it, even if it sees both cells.
    is_secret: bool


class Event(Frozen):
    phrase: Phrase
    gm_only: bool = False
    #: The players of these creatures are told in private, although the event is `gm_only`.
    to: tuple[str, ...] = ()
    #: While the party is split: the event's scene, and its group's name unless it concerns everyone.
    scene: str = ""
    group: Value = ""
    #: The event is `gm_only` just because its group was hidden.
    aside: bool = False

    def is_heard_by(self, creatures: frozenset[str]) -> bool:
        return not self.gm_only or not creatures.isdisjoint(self.to)


class Upkeep(NamedTuple):
    """What the time that has passed in an action has cost. It is told once, at the action's end."""

    minutes: int = 0
    #: A name for each piece that was eaten or drunk.
    used: tuple[Text, ...] = ()
    #: `food` or `water`, and who went without.
    lacking: tuple[tuple[str, Text], ...] = ()
    #: Why the clock stopped short.
    stop: Phrase | None = None
    #: The time now being played is taken back if it would kill.
    is_on_trial: bool = False
    #: The party has chosen to go on, though a roll may kill.
    pushes_on: bool = False


#: All that a change outside a fight can alter of a `Play`.
_CHECKPOINTED = ("world", "events", "dice", "rolls", "amounts", "footsteps", "used_kept_dice", "upkeep")


class Play(Sight[C, F, Opts, Book]):
    """A sight that sees everything and can change the world. Check an actor's choices by `known()`."""

    def __init__(
        self, ruleset: Ruleset[C, F, Opts, Book], world: World[C, F], viewer: Viewer, chance: Chance
    ) -> None:
        super().__init__(ruleset, world, viewer)
        self.chance = chance
        self.events: list[Event] = []
        self.dice: list[Die] = []
        #: For the app, which walks the tokens. They are not stored.
        self.footsteps: list[Footstep] = []
        #: Where in `events` the newest turn began, if this action began one.
        self.turn_starts_at: int | None = None
        #: The rolls and blows that the GM can overrule, and by their keys what the GM has ruled.
        self.rolls: list[RollRecord] = []
        self.verdicts: Mapping[str, Verdict] = {}
        #: The action's damage and healing, and by their keys the GM's corrections of them.
        self.amounts: list[DealtAmount] = []
        self.right_amounts: Mapping[str, int] = {}
        #: The action is being replayed for a correction, so it neither passes the turn nor ends the fight.
        self.holds_turn = False
        #: In a replay: a creature that has since played the next turn, and so gets it even if it is now down.
        self.kept_up: str | None = None
        self.used_kept_dice = False
        #: Inside `secretly`.
        self.is_secret = False
        self._confidants: tuple[str, ...] = ()
        self.upkeep = Upkeep()

    def checkpoint(self) -> dict[str, Any]:
        """The play as it stands, for `restore`."""
        return {name: _apart(getattr(self, name)) for name in _CHECKPOINTED}

    def restore(self, checkpoint: Mapping[str, Any]) -> None:
        vars(self).update({name: _apart(value) for name, value in checkpoint.items()})

    def known(self) -> Sight[C, F, Opts, Book]:
        """The world as it now stands, as far as whoever is acting knows it."""
        # The GM sees the world as it is: whose turn the action is played in has been settled by now.
        seeing = Sight if self.viewer.knows_secrets else Sight.of
        known = seeing(self.ruleset, self.world, self.viewer)
        stays = known.scene_id == self.scene_id or self.scene_id not in known.world.scenes
        return known if stays else known.turned_to(self.scene_id)

    @contextmanager
    def within(self, scene_id: str) -> Iterator[None]:
        """Plays the block in another group's scene. Events told inside belong to that group."""
        before, first = (self.scene_id, self.viewer, self.turn_starts_at), len(self.events)
        self.scene_id, self.viewer = scene_id, Viewer(gm=True, scene=scene_id)
        try:
            yield
            self.place_events(first)
        finally:
            self.scene_id, self.viewer, self.turn_starts_at = before

    @contextmanager
    def aloud(self) -> Iterator[None]:
        """Events told inside reach the whole table, even if this group is hidden."""
        first = len(self.events)
        yield
        if self.has_other_scenes:
            self.events[first:] = [
                event.but(scene=self.world.settings.scene) for event in self.events[first:]
            ]

    def place_events(self, first: int = 0) -> None:
        """Assigns to this group the events that have none yet. A hidden group's reach only its players."""
        if not self.has_other_scenes:
            return
        # A name on a whole party's events would tell the players that something is open off stage.
        group = self.group_name if self.is_split or self.scene.off_stage else ""
        members = tuple(creature.id for creature in self.companions)
        for place, event in enumerate(self.events[first:], first):
            if not event.scene:
                if self.scene.hidden and not event.gm_only:
                    event = event.but(gm_only=True, aside=not self.scene.off_stage, to=members)
                self.events[place] = event.but(scene=self.scene_id, group=group)

    def roll(self, faces: int) -> int:
        """One die: an entered face, a kept one or a random one. Rules roll through `referee/rolls.py`."""
        entered, kept = self.world.entered.of(self.scene_id), self.world.entered.kept
        if kept and self.world.entered.kept_for in self.world.scenes.keys() - {self.scene_id}:
            kept = ()
        if not entered and (same := next((die for die in kept if die[0] == faces), None)):
            place, self.used_kept_dice = kept.index(same), True
            left = self.world.entered.but(kept=kept[:place] + kept[place + 1 :])
            self.world = self.world.but(entered=left)
            # Marked as entered, or the chart of luck would count it twice.
            self.dice.append(Die(*same, True))
            return same[1]
        if not entered:
            face = self.chance.roll(faces)
        elif (face := entered[0]) > faces:
            # The face may have been entered in private, and the die may be a hidden creature's.
            told = say("entered-face-misfit", face=face, faces=faces)
            why = Secret(secret=told, otherwise=say("entered-face-untold"))
            raise Refusal("entered-face-too-big", why=why)
        else:
            self.world = self.world.but(entered=self.world.entered.leaving(self.scene_id, entered[1:]))
        self.dice.append(Die(faces, face, bool(entered)))
        return face

    def tell(self, code: str, /, **values: Value | Creature) -> None:
        """Log an event. A creature stands for its name; only the GM hears of a hidden one."""
        named = {key: self.find(v.id) or v for key, v in values.items() if isinstance(v, Creature)}
        plain = {key: named[key].name if isinstance(v, Creature) else v for key, v in values.items()}
        hidden = any(creature.hidden for creature in named.values())
        secret = self.is_secret or hidden
        to = () if secret else self._confidants
        self.events.append(Event(phrase=say(code, **plain), gm_only=secret or bool(to), to=to))

    @contextmanager
    def secretly(self, secret: bool = True) -> Iterator[None]:
        """Keep what is told inside for the GM, or with False tell it openly after all."""
        before, self.is_secret = self.is_secret, secret
        try:
            yield
        finally:
            self.is_secret = before

    @contextmanager
    def privately(self, *creatures: Creature) -> Iterator[None]:
        """Keep what is told inside for the GM and the players of these creatures, if there are any."""
        before = self._confidants
        self._confidants = tuple(creature.id for creature in creatures) or before
        try:
            yield
        finally:
            self._confidants = before

    @property
    def is_private(self) -> bool:
        return bool(self._confidants)

    def fresh(self, creature: C) -> C:
        """The creature as it is now. Creatures are frozen, so a variable may hold an older copy."""
        return self.world.creatures[creature.id]

    def put(self, creature: C) -> C:
        self.world = self.world.but(creatures={**self.world.creatures, creature.id: creature})
        return creature

    def change(self, creature: C, /, **changes: Any) -> C:
        return self.put(self.fresh(creature).but(**changes))

    def use_permit(self, creature: C) -> None:
        if (now := self.find(creature.id)) and now.permit:
            self.change(now, permit=now.permit.but(used=True))

    def reveal(self, creature: C, *, in_sight: bool = False) -> C:
        """Brings a hidden creature into view, and lifts the fog from its cell.

        Unless the party has it `in_sight`, it is known for as long as it stays on that cell.
        """
        if self.fresh(creature).hidden:
            self.lift_fog([cell := self.fresh(creature).cell])
            if self.world.settings.sight and not in_sight and creature.side != "party":
                self.change(creature, seen_at=cell)
            self.close_gap(creature)
            with self.secretly(False):
                self.tell("creature-revealed", who=self.change(creature, hidden=False, fogged=False))
        return self.fresh(creature)

    def close_gap(self, creature: C) -> None:
        """Swaps names with a hidden namesake of a lower number: «Гоблин 3» would betray «Гоблин 2»."""
        fight, own = self.scene.fight, self.fresh(creature).name
        seen = set(fight.order) - set(fight.lurkers) if fight else set()
        kind, number = split_number(own.ru)
        unseen = (
            c for c in self.creatures if c.hidden and c.id not in seen and split_number(c.name.ru)[0] == kind
        )
        first = min(unseen, key=lambda c: split_number(c.name.ru), default=None)
        if first and creature.id not in seen and split_number(first.name.ru)[1] < number:
            with self.secretly():
                self.tell("namesakes-swapped", shown=first.name, was=own)
            self.change(creature, name=first.name)
            self.change(first, name=own)

    def lift_fog(self, cells: Iterable[Cell]) -> None:
        if self.map.fog and (lifted := self.map.fog & cells):
            self.put_map(self.map.but(fog=self.map.fog - lifted))

    def change_scene(self, **changes: Any) -> None:
        scenes = {**self.world.scenes, self.scene_id: self.scene.but(**changes)}
        self.world = self.world.but(scenes=scenes)

    def change_fight(self, **changes: Any) -> None:
        self.change_scene(fight=self.fight.but(**changes))

    def put_map(self, battle_map: BattleMap) -> None:
        self.world = self.world.but(maps={**self.world.maps, self.scene_id: battle_map})

    def keep(self, record: R) -> R:
        """Add or replace a record. Never pass one from `known()`, which may have lost its secrets."""
        record = self._for_this_group(record)
        self.world = self.world.but(records={**self.world.records, record.key: record})
        return record

    def keep_all(self, records: Iterable[Record]) -> None:
        kept = {record.key: record for record in map(self._for_this_group, records)}
        self.world = self.world.but(records={**self.world.records, **kept})

    def discard(self, record: Record) -> None:
        """Removes a record. A `learned` one is removed from every group."""
        going = {self._for_this_group(record).key}
        if record.sharing == "learned":
            going = {record.but(group=group).key for group in ("", *self.world.scenes)}
        kept = {key: other for key, other in self.world.records.items() if key not in going}
        self.world = self.world.but(records=kept)

    def _for_this_group(self, record: R) -> R:
        apart = record.sharing == "own" or (record.sharing == "learned" and self.scene.hidden)
        group = self.group if apart else ""
        return record if record.group == group else record.but(group=group)

    def ask(self, question: Question) -> None:
        """Puts a question. The answer comes in a later action, through `Ruleset.answer`."""
        # Everyone must know why the turn has stopped.
        private = (question.private or self.is_private) and not question.blocking
        asked = question.but(id=self.chance.new_id(), private=private)
        self.change_scene(questions=(*self.scene.questions, asked))

    def withdraw(self, *questions: Question) -> None:
        if questions:
            self.change_scene(questions=tuple(q for q in self.scene.questions if q not in questions))


def _apart(value: object) -> object:
    return value.copy() if isinstance(value, list) else value


AnyPlay: TypeAlias = Play[Any, Any, Any, Any]
