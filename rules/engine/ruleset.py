"""A game: its content, the features that it lists, and the questions that every game must answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar, cast

from rules.engine.action import Action
from rules.engine.display.sheet import SheetField
from rules.engine.feature import Feature, Hooks
from rules.engine.language.phrases import Text
from rules.engine.play import Play
from rules.engine.sight import Book, Opts, Sight
from rules.engine.state.adventure import Adventure, with_gear
from rules.engine.state.facts import Fact
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import DIRECTIONS, Cell, Facing
from rules.engine.state.items import Item
from rules.engine.state.maps import FOG, BattleMap, Terrain
from rules.engine.state.optics import Eyes
from rules.engine.state.world import C, EnteredDice, F, Question, Scene, Settings

H = TypeVar("H", bound=Hooks)
T = TypeVar("T")


class Ruleset(ABC, Generic[C, F, Opts, Book]):
    """One game, with its content.

    `content` holds each file of the game's folder by its stem. Shared code reads `terrain`, `items`,
    `prices`, `facts`, `bestiary`, `heroes` and `demo`; `read_book` takes whatever else the game needs.
    """

    #: The game's id. Also its folder, and the message id of its title.
    name: ClassVar[str]
    #: A later feature's action replaces an earlier one of the same type, and its hooks likewise.
    features: ClassVar[tuple[Feature, ...]]
    facings: ClassVar[tuple[Facing, ...]] = tuple(DIRECTIONS)

    creature_type: type[C]
    fight_type: type[F]
    item_type: type[Item]
    #: Each field is a bool, a bounded int or a Literal, with a default. Its messages are
    #: `NAME-option-FIELD`, `NAME-option-FIELD-about`, `NAME-option-FIELD-why` and, for a Literal,
    #: `NAME-option-FIELD-VALUE`.
    options_type: type[Opts]

    def __init__(self, content: Mapping[str, Any]) -> None:
        items = content.get("items", {})

        def creatures(entries: Mapping[str, Any], **fixed: Any) -> dict[str, C]:
            whole = {key: with_gear(entry, items) | fixed for key, entry in entries.items()}
            return {key: self.creature_type.model_validate(entry) for key, entry in whole.items()}

        #: The raw YAML. A subclass that preprocesses it must restore it after `super().__init__`.
        self.content = content
        #: The game without a campaign's own entries, and the game as the players know it.
        self.printed: AnyRuleset = self
        self.for_players: AnyRuleset = self
        #: The homebrew entries in these lists, by kind and key, and the ids of those that could not be read.
        self.own_entries: Mapping[tuple[str, str], Any] = {}
        self.unreadable_entries: frozenset[str] = frozenset()
        self._hooks: dict[type[Hooks], Any] = {}
        self._options: dict[tuple[tuple[str, bool | int | str], ...], Opts] = {}
        self.book = self.read_book(content)
        self.terrain = {symbol: Terrain.model_validate(t) for symbol, t in content["terrain"].items()}
        self.fog = self.terrain.pop(FOG)
        self.items = {k: self.item_type.model_validate({**i, "key": k}) for k, i in items.items()}
        self.facts = {key: Fact.model_validate(fact) for key, fact in content.get("facts", {}).items()}
        self.bestiary = creatures(content["bestiary"])
        for key, creature in self.bestiary.items():
            if unknown := set(creature.facts) - set(self.facts):
                raise ValueError(f"bestiary: {key}: unknown facts {sorted(unknown)}")
        self.heroes = creatures(content.get("heroes", {}), hero=True, side="party")
        #: The price of one piece, by the item's key.
        self.prices: Mapping[str, int] = content.get("prices", {})
        self.demo = Adventure.model_validate({**content["demo"], "world": content.get("world")})

        actions = {action.type_name(): action for feature in self.features for action in feature.actions}
        self.actions = dict(sorted(actions.items(), key=lambda named: named[1].menu_rank))
        routes = sorted((route for feature in self.features for route in feature.pages), key=lambda r: r.rank)
        self.routes = {route.name: route for route in routes}
        self.after_action = [feature.after_action for feature in self.features if feature.after_action]
        self._entity_types: dict[str, type[Frozen]] = {
            "settings": Settings,
            "dice": EnteredDice,
            "scene": self._for_this_game(Scene),
            "map": BattleMap,
            "creature": self.creature_type,
            **{r.kind: self._for_this_game(r) for feature in self.features for r in feature.records},
        }

    def _for_this_game(self, model: Any) -> type[Frozen]:
        """A generic model with this game's types of creature, fight and item."""
        own = {"C": self.creature_type, "F": self.fight_type, "AnItem": self.item_type}
        parameters = tuple(own[variable.__name__] for variable in getattr(model, "__parameters__", ()))
        specialised: type[Frozen] = model[parameters] if parameters else model
        return specialised

    def but(self, **changes: Any) -> Self:
        """A variant of the game with these attributes replaced. Unless told, the players know all of it."""
        made = object.__new__(type(self))
        vars(made).update(vars(self) | {"_hooks": {}, "for_players": made} | changes)
        return made

    def has(self, action: type[Action]) -> bool:
        """Whether the game lists the action, for a feature that can do without it."""
        return action.type_name() in self.actions

    def hooks(self, kind: type[H]) -> H:
        """The game's subclass of these hooks, or else the default one."""
        if kind not in self._hooks:
            listed = [each for feature in self.features for each in feature.hooks if issubclass(each, kind)]
            self._hooks[kind] = (listed[-1] if listed else kind)(self)
        found: H = self._hooks[kind]
        return found

    @classmethod
    def extensions(cls, kind: type[T]) -> Sequence[T]:
        """All that the game's features list of this type in `Feature.extensions`."""
        return _extensions(cls, cast("type", kind))

    def options_from(self, changed: Mapping[str, bool | int | str]) -> Opts:
        key = tuple(changed.items())
        if key not in self._options:
            self._options[key] = self.options_type.model_validate(changed)
        return self._options[key]

    def entity_type(self, key: str) -> type[Frozen]:
        """The model of an entity, by its key in `World.entities`."""
        return self._entity_types[key.partition(":")[0]]

    def read_book(self, content: Mapping[str, Any]) -> Book:
        """Validate the game's own tables, which its rules then read as `sight.book`."""
        return cast("Book", None)

    def stage_demo(self, play: Play[C, F, Opts, Book]) -> None:
        """Add to the starter adventure whatever is not its map and its creatures."""
        return

    @abstractmethod
    def plain_creature(self, name: Text, hero: bool) -> C:
        """A new character, or a creature that no list has. Either can fight at once."""

    @abstractmethod
    def is_dead(self, creature: C) -> bool: ...

    def is_out(self, creature: C) -> bool:
        """Whether the creature is dead, or down with no end in sight. A side that is all out is beaten."""
        return self.is_dead(creature)

    def eyes(self, sight: Sight[C, F, Opts, Book], creature: C) -> Eyes:
        """How far one of the party sees, if it is not out."""
        return Eyes()

    def shines(self, creature: C) -> bool:
        """Whether the creature gives a torch's light."""
        return False

    def dropped_lights(self, sight: Sight[C, F, Opts, Book]) -> Sequence[Cell]:
        """Where torches burn on the ground."""
        return ()

    @abstractmethod
    def fields(self, sight: Sight[C, F, Opts, Book], creature: C) -> Sequence[SheetField]:
        """What `/set` can change, health first."""

    def set_field(self, play: Play[C, F, Opts, Book], creature: C, key: str, value: int | str) -> None:
        """Overrule a field with a value that is known to be within its limits."""
        play.change(creature, **{key: value})

    def shift_field(self, play: Play[C, F, Opts, Book], creature: C, key: str, amount: int) -> None:
        """Raise or lower a number through the rules, with all that follows from it."""
        field = next(field for field in self.fields(play, play.fresh(creature)) if field.key == key)
        value = cast("int", field.value) + amount
        self.set_field(play, creature, key, max(field.minimum, min(field.maximum, value)))

    def answer(self, play: Play[C, F, Opts, Book], question: Question, value: str) -> None:
        """Go on from a question that has just been answered and withdrawn."""
        return

    def settle(self, play: Play[C, F, Opts, Book]) -> None:
        """Runs after every action, for whatever follows from the state and not from one rule."""
        return

    def roll_values(self, sight: Sight[C, F, Opts, Book], creature: C) -> Mapping[str, int]:
        """The numbers that a dice formula may name, under their Russian and English names."""
        numbers = ((f, f.value) for f in self.fields(sight, creature) if isinstance(f.value, int))
        return {name: value for f, value in numbers for name in (f.key, *f.names) if isinstance(name, str)}


AnyRuleset: TypeAlias = Ruleset[Any, Any, Any, Any]


@cache
def _extensions(game: type[AnyRuleset], kind: type) -> tuple[Any, ...]:
    return tuple(each for feature in game.features for each in feature.extensions if isinstance(each, kind))
