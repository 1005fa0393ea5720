"""The kinds of entry that a GM can write. Each game lists its own, and adds to the three that all share."""

import string
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Literal

from pydantic import BaseModel

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import Button
from rules.engine.display.sheet import SheetField
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Phrase, Refusal, Text, Value, dotted, joined, say
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight, Sight
from rules.engine.state.frozen import Frozen
from rules.engine.state.items import MOST_MONEY, Place
from rules.engine.state.maps import Terrain
from rules.engine.steps.buttons import button
from rules.features.homebrew.fields import SKIPPED, Data, EntryField, FieldSpec, fields_of, written

NAME = EntryField("name", "text", "brew-field-name", required=True)
ABOUT = EntryField("about", "prose", "brew-field-about")
HIDDEN = EntryField("hidden", "flag", "brew-field-hidden", FieldSpec(explained=True), default=False)
PRICE = EntryField("price", "number", "brew-field-price", FieldSpec(explained=True), most=MOST_MONEY)
_SYMBOLS = string.ascii_letters + "".join(map(chr, range(ord("А"), ord("я") + 1)))


class Carried(Frozen):
    """A line of a creature's gear. With no place, the game finds one."""

    key: str
    count: int | None = None
    place: Place | None = None


COMMON_SPECS: Mapping[str, FieldSpec] = {
    **dict.fromkeys(("Item.id", "Item.key", "Item.place", "Item.secret", "Item.lent"), SKIPPED),
    "Item.elements": FieldSpec(words="element"),
    "Item.weight": FieldSpec(limits=(0, 100_000)),
    "Item.count": FieldSpec(limits=(1, 9999), explained=True),
    "Creature.money": FieldSpec(limits=(0, MOST_MONEY)),
    "Creature.emblem": FieldSpec(words="emblem", explained=True),
    "Carried.key": FieldSpec(refers="item"),
    "Carried.count": FieldSpec(limits=(1, 9999)),
    "Carried.place": FieldSpec(words="place", explained=True),
    "Modifier.add": FieldSpec(limits=(-99, 99), start=1),
    "Modifier.divide": FieldSpec(limits=(1, 10)),
    "Terrain.look": FieldSpec(
        instead=Literal["ground", "road", "wall", "tree", "low", "rough", "water", "fire"], start="rough"
    ),
}


class Kind:
    """One of a game's lists that a GM can add to. The game has an instance in `Feature.extensions`."""

    #: The kind's messages are `brew-kind-NAME` and `brew-kinds-NAME`, or with `own_words` the game's.
    name: ClassVar[str]
    #: The list's name in a pack.
    plural: ClassVar[str]
    own_words: ClassVar[bool] = False
    #: Where the entries stand in the game's content.
    place: ClassVar[tuple[str, ...]]
    #: The attribute that lists the entries: the ruleset's, or with `in_book` its book's.
    attribute: ClassVar[str]
    in_book: ClassVar[bool] = True
    model: ClassVar[type[BaseModel]]
    specs: ClassVar[Mapping[str, FieldSpec]] = {}
    #: The fields that the form opens with. The others are a tap away until they are filled in.
    usual: ClassVar[tuple[str, ...]] = ()
    #: Parts of fields that a template has a column for, even with nothing in it.
    columns: ClassVar[tuple[tuple[str, str], ...]] = ()
    #: The only fields besides the usual ones, if most of the model is the state of play.
    rare: ClassVar[tuple[str, ...] | None] = None
    #: Fields that the model lacks. `merged` finds each its place in the content.
    extra: ClassVar[tuple[EntryField, ...]] = ()
    #: Fields whose short name has another sense in other games' tables, as a `light` dagger has.
    everyday: ClassVar[tuple[str, ...]] = ()
    #: What a new entry may start as. Each is labelled `GAME-brew-new-KEY`, if there are several.
    starters: ClassVar[Mapping[str, Data]] = {"plain": {}}
    secrecy: ClassVar[Literal["never", "optional", "always"]] = "optional"
    #: Players see such entries on their own sheets, so the table is told of each change.
    announced: ClassVar[bool] = False
    #: An entry under a built-in one's name takes its place. The engine counts on some lists as they are.
    replaceable: ClassVar[bool] = True
    #: Other things name such entries by key, so a deleted one stays on hand, unlisted.
    outlives: ClassVar[bool] = True
    #: The game's own articles leave these entries out.
    unexplained: ClassVar[bool] = True
    #: The message that asks for a name.
    naming: ClassVar[str] = "brew-field-name"

    def __init__(self, game: str) -> None:
        self.game = game

    def word(self, form: str = "kind") -> Phrase:
        return say(f"{self.game}-brew-{form}-{self.name}" if self.own_words else f"brew-{form}-{self.name}")

    @cached_property
    def form(self) -> EntryField:
        specs = {**COMMON_SPECS, **self.specs}
        fields = (self.usual + self.rare) if self.rare is not None else tuple(self.model.model_fields)
        specs |= {
            f"{self.model.__name__}.{key}": SKIPPED
            for key in self.model.model_fields
            if key not in fields or key in ("name", "about")
        }
        own = {field.key: field for field in fields_of(self.model, self.game, specs)}
        own |= {field.key: field for field in self.extra}
        ordered = (own[key] for key in dict.fromkeys((*self.usual, *fields, *own)) if key in own)
        hidden = (HIDDEN,) if self.secrecy == "optional" else ()
        name = replace(NAME, code=self.naming)
        return EntryField("", "group", "", parts=(name, *ordered, ABOUT, *hidden))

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
        found: Mapping[str, Any] = getattr(ruleset.book if self.in_book else ruleset, self.attribute)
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
        """An entry as a content file would have it, where that differs from its form."""
        return data

    # An entry

    def named(self, ruleset: AnyRuleset, data: Data, typed: str) -> Data:
        return {**data, "name": clean_name(typed)}

    def fixed_key(self, data: Data) -> str | None:
        """The key, for a kind whose key follows from the entry's values."""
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

    def check_together(self, ruleset: AnyRuleset) -> None:
        """Refuse entries that are each fit, but not as a whole. `ruleset` has them all."""

    def why_kept(self, sight: AnySight, key: str) -> Phrase | None:
        """What forbids deleting an added entry."""
        return None

    def summary(self, sight: AnySight, key: str) -> Value:
        """An entry on one line, if the game has its own words for it."""
        return ""

    def headline(self, sight: AnySight, key: str) -> Value:
        """What stays in view while an entry's form is filled in."""
        return self.summary(sight, key)

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        """The buttons that bring an entry from its form into play."""
        return []


def kinds_of(ruleset: AnyRuleset) -> Sequence[Kind]:
    """In the order in which they are built: an entry may name entries of the kinds before its own."""
    return ruleset.extensions(Kind)


def kind_named(ruleset: AnyRuleset, name: str) -> Kind:
    return {kind.name: kind for kind in kinds_of(ruleset)}[name]


def choices_of(sight: AnySight, field: EntryField) -> Mapping[str, Value]:
    """The values that a field may hold, with their labels."""
    if field.spec.choices:
        return field.spec.choices(sight)
    if field.spec.numbers:
        return {number.key: number.label for number in field.spec.numbers(sight)}
    if field.spec.refers:
        return kind_named(sight.ruleset, field.spec.refers).titles(sight.ruleset)
    stem = field.spec.words or field.code
    return {value: value if value.isdigit() else say(f"{stem}-{value}") for value in field.values}


def use_button(ruleset: AnyRuleset, action_type: str, label: Value, /, **fields: Any) -> list[Button]:
    """The button of another feature's action, if the game lists that feature."""
    action = ruleset.actions.get(action_type)
    return [button(action, label, primary=True, **fields)] if action else []


class Items(Kind):
    name, plural = "item", "items"
    place, attribute, in_book = ("items",), "items", False
    extra = (PRICE,)

    def merged(self, content: Mapping[str, Any], entries: Mapping[str, Data]) -> Mapping[str, Any]:
        prices = {key: data["price"] for key, data in entries.items() if "price" in data}
        things = {key: {k: v for k, v in data.items() if k != "price"} for key, data in entries.items()}
        return {**super().merged(content, things), "prices": {**content.get("prices", {}), **prices}}

    def summary(self, sight: AnySight, key: str) -> Value:
        return sight.hooks(DisplayHooks).describe_item(sight.ruleset.items[key])

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return use_button(ruleset, "give", say("brew-give"), item=key)


class Creatures(Kind):
    name, plural = "creature", "creatures"
    place, attribute, in_book = ("bestiary",), "bestiary", False
    secrecy = "always"
    GEAR = FieldSpec(instead=tuple[Carried, ...], most=30)

    @staticmethod
    def pins(numbers: Callable[[AnySight], Iterable[SheetField]]) -> FieldSpec:
        return FieldSpec(numbers=numbers, limits=(0, 9999), most=60, folded=True, explained=True)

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
        return dotted(self.headline(sight, key), gear)

    def headline(self, sight: AnySight, key: str) -> Value:
        creature = sight.ruleset.bestiary[key]
        scenes = {sight.scene_id: sight.scene.but(fight=None, questions=())}
        world = sight.world.but(creatures={}, scenes=scenes, records={})
        alone = Sight(sight.ruleset, world, sight.viewer)
        return sight.hooks(DisplayHooks).token_summary(alone, creature).vitals

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return use_button(ruleset, "npc", say("brew-place"), name=key)


class Terrains(Kind):
    name, plural = "terrain", "terrain"
    place, attribute, in_book = ("terrain",), "terrain", False
    model = Terrain
    usual = ("look", "blocks", "difficult", "cover")
    starters: ClassVar[Mapping[str, Data]] = {"plain": {"look": "rough"}}
    secrecy, replaceable = "never", False

    def new_key(self, taken: Collection[str], new_id: Callable[[], str]) -> str:
        """The key is one letter, since a map is rows of symbols."""
        symbol = next((symbol for symbol in _SYMBOLS if symbol not in taken), None)
        if symbol is None:
            raise Refusal("brew-too-many", limit=len(taken))
        return symbol

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return use_button(ruleset, "paint", say("brew-paint"), terrain=key)
