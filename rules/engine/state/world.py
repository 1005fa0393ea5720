"""A campaign's state. Each entity is stored as one row and is undone as a whole."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import Field, JsonValue, SerializeAsAny

from rules.engine.language.phrases import Secret, Text, Value, say
from rules.engine.memo import Memo
from rules.engine.state.emblems import Emblem
from rules.engine.state.frozen import Frozen, made_of
from rules.engine.state.grid import Cell, Facing
from rules.engine.state.items import Item
from rules.engine.state.maps import BattleMap
from rules.engine.state.optics import Outlook
from rules.engine.state.rulings import Bonus, Permit

Side = Literal["party", "enemy"]


class Creature(Frozen):
    """Anyone on the map. Each game extends it with a sheet. Who plays it is not part of the state."""

    # Unlike a cached property, a slot is not handed on to a changed copy.
    __slots__ = ("_secret_items",)

    id: str = ""
    name: Text
    #: A player character, claimed or not.
    hero: bool = False
    side: Side = "enemy"
    hidden: bool = False
    #: The creature is hidden only by the fog on its cell, or by being out of the party's sight.
    fogged: bool = False
    #: The cell where it gave itself away or was shown. It stays known there, although out of sight.
    seen_at: Cell | None = None
    #: The party has seen the creature, so seeing it again halts nobody.
    met: bool = False
    #: The id of the leader whom it follows on a walk.
    leader: str = ""
    #: The cells of its beat, in a loop that begins with its next step.
    beat: tuple[Cell, ...] = ()
    #: The id that it shares with the other minions of its band.
    band: str = ""
    #: Orders lists of creatures. Never shown: a gap would betray a hidden one.
    arrival: int = 0
    scene: str = ""
    cell: Cell = Cell(0, 0)
    facing: Facing = "n"
    items: tuple[Item, ...] = ()
    money: int = 0
    #: The keys of its strengths and weaknesses. Read them through `rules/features/bestiary/facts.py`.
    facts: tuple[str, ...] = ()
    #: The id of an uploaded picture.
    portrait: str = ""
    #: Without one, `DisplayHooks.emblem` chooses.
    emblem: Emblem | None = None
    #: The GM's rulings: derived numbers fixed by their keys, bonuses to coming rolls, and lifted limits.
    pins: Mapping[str, int] = Field(default_factory=dict)
    bonuses: tuple[Bonus, ...] = ()
    permit: Permit | None = None

    @property
    def secret_items(self) -> tuple[Item, ...]:
        """Concealed or not. They are kept, since each viewer's sight asks this of every creature."""
        found: tuple[Item, ...]
        try:
            found = object.__getattribute__(self, "_secret_items")
        except AttributeError:
            found = tuple(item for item in self.items if item.secret)
            object.__setattr__(self, "_secret_items", found)
        return found

    @property
    def called(self) -> Value:
        """The name for a phrase: a hidden creature is "someone" to all but the GM."""
        return Secret(secret=self.name, otherwise=say("someone")) if self.hidden else self.name

    def guard(self, value: Value, otherwise: Value = "") -> Value:
        """Wraps one of the creature's numbers so that only the GM reads it, unless it is of the party."""
        if self.side == "party" and not self.hidden:
            return value
        return Secret.of(value, otherwise)


class Turn(Frozen):
    """A turn that has begun and is set aside. Its fields are `Fight`'s `turn`, `current` and `lender`."""

    id: str
    creature: str | None
    lender: str | None = None


class Fight(Frozen):
    """The turn order. Each game extends it with whatever lasts only as long as a fight."""

    order: tuple[str, ...] = ()
    #: The initiative score, then whatever breaks ties. Higher goes first.
    ranks: Mapping[str, tuple[int, ...]] = Field(default_factory=dict)
    #: Who has yet to act in this round.
    queue: tuple[str, ...] = ()
    #: Who has put off their turn in this round.
    waited: tuple[str, ...] = ()
    #: Whose turn has opened, and has been set aside for an ally's.
    aside: tuple[str, ...] = ()
    #: Who has taken their turn ahead of an ally's in this round.
    taken: tuple[str, ...] = ()
    round: int = 0
    current: str | None = None
    #: Names this turn, so that an offer from an earlier one is refused.
    turn: str = ""
    surprised: Side | None = None
    #: Both sides have taken part, so the fight ends when one is down.
    contested: bool = False
    #: Whose turn it really is, while the GM lets `current` take one action out of turn.
    lender: str | None = None
    #: Hidden creatures' turns, which wait for the GM while the others play on.
    owed: tuple[Turn, ...] = ()
    #: The open turn, while an owed one is being played.
    interrupted: Turn | None = None
    #: Who has been hidden ever since joining. The party does not know of them, so they decide nothing.
    lurkers: tuple[str, ...] = ()
    #: Who has yet to finish an owed turn of the surprise round, or one that was postponed to the end of the
    #: last round. Their next turn waits for that one.
    ambushers: tuple[str, ...] = ()

    @property
    def up(self) -> Turn:
        return made_of(Turn, {"id": self.turn, "creature": self.current, "lender": self.lender})

    def has_turn(self, turn_id: str) -> bool:
        return self.turn == turn_id or any(turn.id == turn_id for turn in self.owed)

    def putting_up(self, turn: Turn) -> Self:
        return self.but(turn=turn.id, current=turn.creature, lender=turn.lender)

    def interrupted_by(self, turn: Turn) -> Self:
        rest = tuple(other for other in self.owed if other != turn)
        # A lent turn goes back to whoever is up by now.
        playing = turn.but(lender=turn.lender and self.current)
        return self.putting_up(playing).but(owed=rest, interrupted=self.up)


class Answer(Frozen):
    value: str
    label: Value


class Question(Frozen):
    """Something that waits for a person: a reaction, or the GM's word."""

    id: str = ""
    #: Tells the game which rule asked; `data` holds what that rule needs to go on.
    kind: str
    data: Mapping[str, JsonValue] = Field(default_factory=dict)
    creature: str
    #: Only the GM answers. Otherwise the creature's player may answer too.
    for_gm: bool = False
    #: The turn cannot go on until the question is answered.
    blocking: bool = True
    #: Only the creature's player and the GM know that it was asked.
    private: bool = False
    prompt: Value
    answers: tuple[Answer, ...]


C = TypeVar("C", bound=Creature)
F = TypeVar("F", bound=Fight)


def by_name(creatures: Iterable[C]) -> list[tuple[C, tuple[str, str]]]:
    """Each creature with its name in both languages, as the functions of `names` take them."""
    return [(creature, (creature.name.ru, creature.name.en)) for creature in creatures]


class Hold(Frozen):
    """The players may not walk until the GM lets them, or a fight begins."""

    #: For the GM alone: what has stopped the party. Empty if the GM did.
    call: Value = ""


class Scene(Frozen, Generic[F]):
    """One group of the party, with whoever it has met. An unsplit party has one."""

    title: Text
    fight: SerializeAsAny[F] | None = None
    questions: tuple[Question, ...] = ()
    hold: Hold | None = None
    #: Minutes since the midnight that opened the first day.
    clock: int = 8 * 60
    #: The group's name. Without one it goes by its members.
    name: str = ""
    #: Orders the groups.
    number: int = 0
    #: Only the GM and the players of its members know what happens in it.
    hidden: bool = False
    #: The scene whose fight this group is sitting out.
    sits_out: str = ""
    #: Not a group, but a map that the GM is preparing. It is `hidden`, and has no players.
    off_stage: bool = False

    def as_gm_sees_it(self) -> Self:
        """The scene as the GM sees it in private: whoever is owed a turn is up, if nothing must end first."""
        fight = self.fight
        if fight is None or not fight.owed or fight.interrupted or fight.lender:
            return self
        if any(question.blocking for question in self.questions):
            return self
        return self.but(fight=fight.interrupted_by(fight.owed[0]))


class Settings(Frozen):
    #: The scene of the main group, which is never hidden.
    scene: str
    #: Only the options that the GM has changed.
    options: Mapping[str, bool | int | str] = Field(default_factory=dict)
    #: What the party sees lifts the fog. Otherwise only the GM does.
    sight: bool = False


class EnteredDice(Frozen):
    faces: tuple[int, ...] = ()
    #: The sizes and faces of dice that a rollback has kept. A roll takes the first of its size.
    kept: tuple[tuple[int, int], ...] = ()
    #: While the party is split, the group that `faces` are for, and the one that `kept` are.
    scene: str = ""
    kept_for: str = ""
    #: The faces that wait for other groups, by their scenes.
    others: Mapping[str, tuple[int, ...]] = Field(default_factory=dict)

    def of(self, scene: str) -> tuple[int, ...]:
        return self.others.get(scene) or (self.faces if self.scene in ("", scene) else ())

    def within(self, scenes: Collection[str]) -> Self:
        """A copy that keeps the faces of these groups only."""
        own = self if self.scene in ("", *scenes) else self.but(faces=(), scene="")
        return own.but(others={name: faces for name, faces in self.others.items() if name in scenes})

    def leaving(self, scene: str, faces: tuple[int, ...]) -> Self:
        """A copy in which `faces` are what is left of that group's faces."""
        if scene not in self.others:
            return self.but(faces=faces)
        return self.but(others={name: left for name, left in {**self.others, scene: faces}.items() if left})

    def entering(self, scene: str, faces: tuple[int, ...]) -> Self:
        """A copy with newly entered faces for one group. The other groups keep theirs."""
        waiting = {**self.others, self.scene: self.faces}
        others = {name: left for name, left in waiting.items() if left and name not in ("", scene)}
        return self.but(faces=faces, scene=scene, others=others)

    def rewound(self, scene: str, was: Self) -> Self:
        """A copy with one group's faces as they were in `was`, and the others' as they are."""
        is_rest_alike = self.entering(scene, ()) == was.entering(scene, ())
        return was if is_rest_alike else self.entering(scene, was.of(scene))


class Record(Frozen):
    """Any other entity: a world map, a camp, a heap of loot. `Feature.records` lists the kinds."""

    kind: ClassVar[str]
    #: When the party is split, a `common` record is one for all, and each group has its `own`. A hidden
    #: group that changes a `learned` one gets a version of it, which the others see once they meet.
    sharing: ClassVar[Literal["common", "own", "learned"]] = "common"
    #: Empty for a kind that a campaign has only one of.
    id: str = ""
    #: The scene whose version this is; empty for the main group's. `Play.keep` sets it.
    group: str = ""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}@{self.group}" if self.group else f"{self.kind}:{self.id}"

    @property
    def owners(self) -> tuple[str, ...]:
        """The scenes and creatures that the record may be about. It is hidden with their group."""
        # `getattr` is slow for a field that a model lacks.
        fields = vars(self)
        return self.id, self.group, fields.get("scene", ""), fields.get("creature", "")

    @property
    def shown_pictures(self) -> tuple[str, ...]:
        """The uploads that whoever knows the record may fetch."""
        return ()

    def parted(self) -> Self | None:
        """What a group that leaves takes along of an `own` record."""
        return None

    def joined(self, other: Self) -> Self:
        """The merged record, when a group arrives with its `other` version."""
        return other

    def following(self, before: Self, after: Self, *, openly: bool) -> Self:
        """This version after another group has changed its own. `openly` unless that group is hidden."""
        if self.sharing == "own" or not openly:
            return self
        untouched = (name for name, value in self if name != "group" and value == getattr(before, name))
        return self.but(**{name: getattr(after, name) for name in untouched})

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        """As much of the record as the player of these creatures may know. The group chat plays none."""
        return self

    def left_by_undo(self) -> Self | None:
        """What stays when the record's creation is undone, if other entities may name it."""
        return None

    def lies_on(self) -> tuple[str, Cell] | None:
        """The record's scene and cell, if fog there should hide it from the players."""
        return None


R = TypeVar("R", bound=Record)
T = TypeVar("T")
_MOST_FOLLOWING = 8


class Records(dict[str, Record]):
    """A world's records by their keys. Never changed, so what follows from them alone is worked out once.

    A campaign may have a thousand, and most actions leave them all as they are.
    """

    def __init__(self, records: Mapping[str, Record] | Iterable[tuple[str, Record]] = ()) -> None:
        super().__init__(records)
        self._known: dict[frozenset[str], Records] = {}
        self._without: dict[frozenset[str], Records] = {}
        self._of_kind: dict[type, list[Any]] = {}
        #: Shared with earlier and later selves: the records that were last filtered, and what came of them.
        self._filtered: dict[frozenset[str], tuple[dict[str, Record], Records]] = {}
        #: Shared likewise, for `following_from`.
        self._following = Memo[Any](_MOST_FOLLOWING)

    def changed_to(self, records: Mapping[str, Record]) -> "Records":
        """Most of these records will be the same ones, and need no filtering again."""
        changed = Records(records)
        changed._filtered, changed._following = self._filtered, self._following
        return changed

    def __reduce__(self) -> tuple[Any, ...]:
        return Records, (dict(self),)

    @cached_property
    def by_type(self) -> list[list[Any]]:
        """`isinstance` is slow on models, so it is asked of one record of each type."""
        found: dict[type, list[Record]] = {}
        for record in self.values():
            found.setdefault(type(record), []).append(record)
        return list(found.values())

    def of_kind(self, kind: type[R]) -> list[R]:
        if kind not in self._of_kind:
            self._of_kind[kind] = [
                each for alike in self.by_type if isinstance(alike[0], kind) for each in alike
            ]
        return list(self._of_kind[kind])

    def following_from(self, kind: type[R], key: Hashable, work_out: Callable[[list[R]], T]) -> T:
        """What depends only on the key and the records of one kind. It is kept while others change."""
        alike = self.of_kind(kind)
        found: T = self._following.get((kind, key), alike, lambda: work_out(alike))
        return found

    @cached_property
    def by_owner(self) -> dict[str, list[str]]:
        """The keys of the records, by each of their `owners`."""
        found: dict[str, list[str]] = {}
        for key, record in self.items():
            for name in filter(None, record.owners):
                found.setdefault(name, []).append(key)
        return found

    @cached_property
    def spots(self) -> dict[str, tuple[str, Cell]]:
        """By key, the scene and cell of each record that lies on a map."""
        return {key: spot for key, record in self.items() if (spot := record.lies_on())}

    def known_to(self, creatures: frozenset[str]) -> "Records":
        if creatures not in self._known:
            were, knew = self._filtered.get(creatures) or ({}, Records())
            now = {key: each.known_to(creatures) for key, each in self.items() if were.get(key) is not each}
            now |= dict.fromkeys(were.keys() - self.keys())
            # After a change that the viewer does not see, all that follows from their records still holds.
            if any(record is not knew.get(key) for key, record in now.items()):
                known = {**knew, **now}
                knew = Records({key: record for key in self if (record := known.get(key))})
            # Players who know only what the party does share its records, and so its world.
            if creatures and knew == (public := self.known_to(frozenset())):
                knew = public
            self._known[creatures] = knew
            self._filtered[creatures] = dict(self), knew
        return self._known[creatures]

    def without(self, keys: frozenset[str]) -> "Records":
        if not keys:
            return self
        if (left := self._without.get(keys)) is None:
            left = self.changed_to({key: record for key, record in self.items() if key not in keys})
            self._without = {keys: left}
        return left


#: The fields of a `World`, by an entity's key or by its start. Any other key is a record's.
_SINGLE = {"settings": "settings", "dice": "entered"}
_GROUPS = {"scene:": "scenes", "map:": "maps", "creature:": "creatures"}


def _place_of(key: str) -> tuple[str, str]:
    """The field of a `World` that holds an entity, and its name there unless it is the field itself."""
    kind, colon, name = key.partition(":")
    if key in _SINGLE:
        return _SINGLE[key], ""
    return (_GROUPS[kind + colon], name) if name and kind + colon in _GROUPS else ("records", key)


@dataclass(frozen=True)
class World(Generic[C, F]):
    settings: Settings
    scenes: Mapping[str, Scene[F]]
    #: By the id of their scene.
    maps: Mapping[str, BattleMap]
    creatures: Mapping[str, C] = field(default_factory=dict)
    entered: EnteredDice = field(default_factory=EnteredDice)
    #: By their keys.
    records: Records = field(default_factory=Records)
    #: Only in a player's world, which lacks the walls and lights to work them out from. By scene.
    outlooks: Mapping[str, Outlook] = field(default_factory=dict)
    #: Only in a player's world: of the creatures' facts, just those that the party has learned count.
    hides_facts: bool = False
    #: For `Sight.derived`.
    derived: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"derived": {}}

    def but(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, which is slow for the many times that one action changes the world."""
        if not changes.keys() <= vars(self).keys():
            raise TypeError(f"World has no field {', '.join(changes.keys() - vars(self).keys())}")
        if type(changes.get("records", self.records)) is not Records:
            changes["records"] = self.records.changed_to(changes["records"])
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes, derived={})
        return changed

    def entities(self) -> Iterator[tuple[str, Frozen]]:
        """Every entity under its key, `KIND` or `KIND:ID`."""
        yield "settings", self.settings
        yield "dice", self.entered
        for prefix, field_name in _GROUPS.items():
            for name, entity in getattr(self, field_name).items():
                yield prefix + name, entity
        yield from self.records.items()

    def entity(self, key: str) -> Frozen | None:
        field_name, name = _place_of(key)
        found: Frozen | None = getattr(self, field_name).get(name) if name else getattr(self, field_name)
        return found

    def with_entities(self, changes: Mapping[str, Frozen | None]) -> Self:
        """A copy with these entities in their places. None takes one away."""
        fields: dict[str, Any] = {}
        for key, entity in changes.items():
            if entity is self.entity(key):
                continue
            field_name, name = _place_of(key)
            if not name:
                fields[field_name] = entity
                continue
            if field_name not in fields:
                fields[field_name] = dict(getattr(self, field_name))
            if entity is None:
                del fields[field_name][name]
            else:
                fields[field_name][name] = entity
        return self.but(**fields) if fields else self

    def keys_unlike(self, other: Self) -> list[str]:
        """The keys of the entities that differ, or that only one of the two worlds has."""
        keys = [key for key, name in _SINGLE.items() if getattr(self, name) != getattr(other, name)]
        for prefix, field_name in (*_GROUPS.items(), ("", "records")):
            ours, theirs = getattr(self, field_name), getattr(other, field_name)
            if ours is not theirs:
                rebuilt = (name for name, entity in ours.items() if entity is not theirs.get(name))
                keys += [prefix + name for name in rebuilt if ours[name] != theirs.get(name)]
                keys += [prefix + name for name in theirs if name not in ours]
        return keys

    @classmethod
    def of(cls, entities: Mapping[str, Any]) -> "World[Any, Any]":
        def group(kind: str) -> dict[str, Any]:
            return {key.removeprefix(kind): e for key, e in entities.items() if key.startswith(kind)}

        records = Records((key, entity) for key, entity in entities.items() if isinstance(entity, Record))
        scenes, maps, creatures = group("scene:"), group("map:"), group("creature:")
        return cls(entities["settings"], scenes, maps, creatures, entities["dice"], records)
