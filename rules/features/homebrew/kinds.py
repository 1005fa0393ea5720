"""The kinds of entry that a GM can write. Each game lists its own, and adds to the three that all share."""

from __future__ import annotations

import string
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from pydantic import BaseModel

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import Button
from rules.engine.display.sheet import Field
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Phrase, Refusal, Text, Value, joined, say
from rules.engine.sight import AnySight, Sight
from rules.engine.state.frozen import Frozen
from rules.engine.state.items import MOST_MONEY, Place
from rules.engine.state.maps import Terrain
from rules.features.homebrew.slots import SKIPPED, Data, Note, Slot, slots_of, written

if TYPE_CHECKING:
    from rules.engine.ruleset import AnyRuleset

NAME = Slot("name", "text", "brew-field-name", required=True)
ABOUT = Slot("about", "prose", "brew-field-about")
HIDDEN = Slot("hidden", "flag", "brew-field-hidden", Note(explained=True), default=False)
PRICE = Slot("price", "number", "brew-field-price", Note(explained=True), most=MOST_MONEY)
_SYMBOLS = string.ascii_letters + "".join(map(chr, range(ord("А"), ord("я") + 1)))


class Carried(Frozen):
    """A line of a creature's gear. With no place, the game finds one."""

    key: str
    count: int | None = None
    place: Place | None = None


COMMON_NOTES: Mapping[str, Note] = {
    **dict.fromkeys(("Item.id", "Item.key", "Item.place", "Item.secret"), SKIPPED),
    "Item.weight": Note(limits=(0, 100_000)),
    "Item.count": Note(limits=(1, 9999), explained=True),
    "Creature.money": Note(limits=(0, MOST_MONEY)),
    "Carried.key": Note(refers="item"),
    "Carried.count": Note(limits=(1, 9999)),
    "Carried.place": Note(words="place", explained=True),
    "Modifier.add": Note(limits=(-99, 99), start=1),
    "Modifier.divide": Note(limits=(1, 10)),
    "Terrain.look": Note(
        instead=Literal["ground", "road", "wall", "tree", "low", "rough", "water", "fire"], start="rough"
    ),
}


class Kind:
    #: Its messages are `brew-kind-NAME` and `brew-kinds-NAME`, or with `own_words` the game's.
    name: ClassVar[str]
    #: Its list in a pack.
    plural: ClassVar[str]
    own_words: ClassVar[bool] = False
    #: Where its entries stand in the game's content.
    place: ClassVar[tuple[str, ...]]
    #: The attribute that lists them: the ruleset's, or with `in_book` its book's.
    shelf: ClassVar[str]
    in_book: ClassVar[bool] = True
    model: ClassVar[type[BaseModel]]
    notes: ClassVar[Mapping[str, Note]] = {}
    #: The fields that the form opens with. The others are a tap away until they are filled in.
    usual: ClassVar[tuple[str, ...]] = ()
    #: Parts of fields that a template has a column for, even with nothing in it.
    columns: ClassVar[tuple[tuple[str, str], ...]] = ()
    #: The only other fields that it has, if most of its model is the state of play.
    rare: ClassVar[tuple[str, ...] | None] = None
    #: Fields that its model lacks. `merged` finds each its place in the content.
    extra: ClassVar[tuple[Slot, ...]] = ()
    #: Fields whose short name has another sense in other games' tables, as a `light` dagger has.
    everyday: ClassVar[tuple[str, ...]] = ()
    #: What a new entry may start as. Each is labelled `GAME-brew-new-KEY`, if there are several.
    starters: ClassVar[Mapping[str, Data]] = {"plain": {}}
    secrecy: ClassVar[Literal["never", "optional", "always"]] = "optional"
    #: Players see its entries on their own sheets, so the table is told of each change.
    announced: ClassVar[bool] = False
    #: An entry under a built-in one's name takes its place. The engine counts on some lists as they are.
    replaceable: ClassVar[bool] = True
    #: Others name it by key, so a deleted one stays on hand, unlisted.
    outlives: ClassVar[bool] = True
    #: The game's own articles leave its entries out.
    unexplained: ClassVar[bool] = True
    #: The message that asks for a name.
    naming: ClassVar[str] = "brew-field-name"

    def __init__(self, game: str) -> None:
        self.game = game

    def word(self, form: str = "kind") -> Phrase:
        return say(f"{self.game}-brew-{form}-{self.name}" if self.own_words else f"brew-{form}-{self.name}")

    @cached_property
    def form(self) -> Slot:
        notes = {**COMMON_NOTES, **self.notes}
        fields = (self.usual + self.rare) if self.rare is not None else tuple(self.model.model_fields)
        notes |= {
            f"{self.model.__name__}.{key}": SKIPPED
            for key in self.model.model_fields
            if key not in fields or key in ("name", "about")
        }
        own = {slot.key: slot for slot in slots_of(self.model, self.game, notes)}
        own |= {slot.key: slot for slot in self.extra}
        ordered = (own[key] for key in dict.fromkeys((*self.usual, *fields, *own)) if key in own)
        hidden = (HIDDEN,) if self.secrecy == "optional" else ()
        name = replace(NAME, code=self.naming)
        return Slot("", "group", "", parts=(name, *ordered, ABOUT, *hidden))

    def is_usual(self, key: str, data: Data) -> bool:
        return key in self.usual

    def fits(self, ruleset: AnyRuleset, path: str, data: Data) -> bool:
        """False for a field that means nothing as the rest stand, such as a sword's magazine."""
        return True

    def is_meant(self, path: str, data: Data) -> bool:
        """Whether a column of `everyday` means that field, as the rest of its row stands."""
        return True

    # The game's list

    def listed(self, ruleset: AnyRuleset) -> Mapping[str, Any]:
        found: Mapping[str, Any] = getattr(ruleset.book if self.in_book else ruleset, self.shelf)
        return found

    def titles(self, ruleset: AnyRuleset) -> dict[str, Text]:
        return {key: entry.name for key, entry in self.listed(ruleset).items()}

    def aliases(self, ruleset: AnyRuleset, key: str) -> tuple[Text, ...]:
        return ()

    def copyable(self, ruleset: AnyRuleset) -> dict[str, Text]:
        return self.titles(ruleset)

    def made_up(self, sight: AnySight) -> dict[str, Data]:
        """Entries that creatures have to themselves. An own entry of the same name takes one's place."""
        return {}

    def has_original(self, sight: AnySight, key: str) -> bool:
        """Whether an own entry under this key stands in for another."""
        return key in self.listed(sight.ruleset.printed) or key in self.made_up(sight)

    def data_of(self, ruleset: AnyRuleset, key: str) -> Data:
        """A built-in entry, as its form would hold it."""
        dumped = self.listed(ruleset)[key].model_dump(mode="json", exclude_defaults=True)
        data: Data = written(self.form, dumped)
        return data

    def merged(self, content: Mapping[str, Any], entries: Mapping[str, Data]) -> Mapping[str, Any]:
        """The content with these entries in it."""

        def put(table: Mapping[str, Any], place: tuple[str, ...]) -> Mapping[str, Any]:
            if place:
                return {**table, place[0]: put(table[place[0]], place[1:])}
            return {**table, **{key: self.for_content(data, content) for key, data in entries.items()}}

        return put(content, self.place)

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        """Where the form and the content file differ."""
        return data

    # An entry

    def named(self, ruleset: AnyRuleset, data: Data, typed: str) -> Data:
        return {**data, "name": clean_name(typed)}

    def fixed_key(self, data: Data) -> str | None:
        """For a kind whose key follows from the entry."""
        return None

    def new_key(self, taken: Collection[str], new_id: Callable[[], str]) -> str:
        return f"own-{new_id()}"

    def mended(self, ruleset: AnyRuleset, data: Data, changed: str) -> Data:
        """Bring the rest of a form into line with the field that has just been changed."""
        return data

    def implied(self, ruleset: AnyRuleset, data: Data) -> Data:
        """What a file's new entry means without saying it."""
        return data

    def problem(self, ruleset: AnyRuleset, data: Data) -> tuple[str, Phrase] | None:
        """A field that does not fit the others, and why."""
        return None

    def why_kept(self, sight: AnySight, key: str) -> Phrase | None:
        """What forbids deleting an added entry."""
        return None

    def summary(self, sight: AnySight, key: str) -> Value:
        """In the game's own words, if it has any."""
        return ""

    def headline(self, sight: AnySight, key: str) -> Value:
        """What stays in view while its form is filled in."""
        return self.summary(sight, key)

    def uses(self, key: str) -> list[Button]:
        """The way from an entry's form into play."""
        return []


class Items(Kind):
    name, plural = "item", "items"
    place, shelf, in_book = ("items",), "items", False
    extra = (PRICE,)

    def merged(self, content: Mapping[str, Any], entries: Mapping[str, Data]) -> Mapping[str, Any]:
        prices = {key: data["price"] for key, data in entries.items() if "price" in data}
        things = {key: {k: v for k, v in data.items() if k != "price"} for key, data in entries.items()}
        return {**super().merged(content, things), "prices": {**content.get("prices", {}), **prices}}

    def summary(self, sight: AnySight, key: str) -> Value:
        return sight.hooks(DisplayHooks).describe_item(sight.ruleset.items[key])

    def uses(self, key: str) -> list[Button]:
        return [Button(say("brew-give"), {"type": "give", "item": key}, primary=True)]


class Creatures(Kind):
    name, plural = "creature", "creatures"
    place, shelf, in_book = ("bestiary",), "bestiary", False
    secrecy = "always"
    GEAR = Note(instead=tuple[Carried, ...], most=30)

    @staticmethod
    def pins(numbers: Callable[[AnySight], Iterable[Field]]) -> Note:
        return Note(numbers=numbers, limits=(0, 9999), most=60, folded=True, explained=True)

    def data_of(self, ruleset: AnyRuleset, key: str) -> Data:
        # The model has worked out its health and copied its gear, which must follow later changes.
        return deepcopy(dict(ruleset.content["bestiary"][key]))

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        gear: list[Data] = []
        for line in data.get("items", ()):
            others = [{**content["items"][other["key"]], **other} for other in gear]
            gear.append({**line, **self.stowed({**content["items"][line["key"]], **line}, others)})
        return {**data, "items": gear}

    def stowed(self, item: Data, others: list[Data]) -> Data:
        """The fields that say where an item is. A place that it cannot have gives way to one that it can."""
        raise NotImplementedError

    def summary(self, sight: AnySight, key: str) -> Value:
        gear = joined(*(item.name for item in sight.ruleset.bestiary[key].items))
        return joined(self.headline(sight, key), gear, separator=" · ")

    def headline(self, sight: AnySight, key: str) -> Value:
        creature = sight.ruleset.bestiary[key]
        scenes = {sight.scene_id: sight.scene.but(fight=None, questions=())}
        world = replace(sight.world, creatures={}, scenes=scenes, records={})
        return (
            sight.hooks(DisplayHooks)
            .token_summary(Sight(sight.ruleset, world, sight.viewer), creature)
            .vitals
        )

    def uses(self, key: str) -> list[Button]:
        return [Button(say("brew-place"), {"type": "npc", "name": key}, primary=True)]


class Terrains(Kind):
    name, plural = "terrain", "terrain"
    place, shelf, in_book = ("terrain",), "terrain", False
    model = Terrain
    usual = ("look", "blocks", "difficult", "cover")
    starters: ClassVar[Mapping[str, Data]] = {"plain": {"look": "rough"}}
    secrecy, replaceable = "never", False

    def new_key(self, taken: Collection[str], new_id: Callable[[], str]) -> str:
        """A map is rows of symbols."""
        symbol = next((symbol for symbol in _SYMBOLS if symbol not in taken), None)
        if symbol is None:
            raise Refusal("brew-too-many", limit=len(taken))
        return symbol

    def uses(self, key: str) -> list[Button]:
        return [Button(say("brew-paint"), {"type": "paint", "terrain": key}, primary=True)]
