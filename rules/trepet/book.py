"""The game's tables, as validated content."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import permutations
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from pydantic import Field, model_validator

from rules.engine.language.phrases import Phrase, Text, Value, joined, say
from rules.engine.play import Play
from rules.engine.sight import Sight
from rules.engine.state.frozen import Frozen
from rules.engine.state.modifiers import Modifier
from rules.engine.steps.choices import Option
from rules.trepet.character.grades import Ban, Grade, Track
from rules.trepet.gear.items import DieKind, Dose, Gear
from rules.trepet.state import Battle, Fighter, Options
from rules.trepet.tables import Tables

#: A strike or a help works at once, on an enemy or a friend. A deed works at once, with choices of its own.
#: A trait describes the whole combination, an injury is left by a blow, and a blessing outlasts the fight.
EffectKind = Literal[
    "strike", "help", "deed", "trait", "boon", "harm", "formation", "stance", "injury", "blessing"
]
Quarter = Literal["front", "back", "left", "right"]

#: The numbers that modifiers may change.
NUMBERS = {
    *("damage", "defence", "mp", "mana", "boon", "harm", "dodge", "upkeep", "spears", "renewal"),
    *("faces", "health", "rerolls", "item_rerolls", "load", "regeneration", "mana_rate", "disease", "range"),
    *("view", "rough_view", "night_view", "insight", "conflict"),
}
#: The states that change with each cell of a journey. Modifiers may change by how many points.
DRIFTING = ("stress", "fatigue", "hunger", "thirst", "joy", "will", "hygiene")
#: One past the five dice of a super combination, since Вес ranks group combinations above those.
GROUP_SIZE = 6


class EffectRule(Frozen):
    name: Text
    about: Text
    kind: EffectKind
    names: tuple[str, ...] = ()
    levelled: bool = True
    #: A stance that lasts the whole battle.
    endless: bool = False
    #: A modifier's `add` counts once for each level of the effect.
    modifiers: tuple[Modifier, ...] = ()
    bans: tuple[Ban, ...] = ()


class DieRule(Frozen):
    name: Text
    short: Text
    #: The name as people shorten it in writing: «Физ».
    clipped: Text


Halves: TypeAlias = tuple[tuple[DieKind, ...], ...]


class Spelling(NamedTuple):
    """A combination's names: «А+Ф», «Атака+Физ», «Атака+Физический», and the other ways to type it."""

    short: Text
    #: What players are shown.
    clipped: Text
    full: Text
    names: tuple[Text, ...]


class Combination(Frozen):
    dice: tuple[DieKind, ...] = Field(min_length=1, max_length=5)
    #: The other half of a group combination.
    ally: tuple[DieKind, ...] = ()
    effects: tuple[Dose, ...]

    @cached_property
    def halves(self) -> Halves:
        return (self.dice, self.ally) if self.ally else (self.dice,)

    @cached_property
    def key(self) -> str:
        return "&".join("+".join(half) for half in self.halves)

    @property
    def size(self) -> int:
        return GROUP_SIZE if self.ally else len(self.dice)

    @cached_property
    def levels(self) -> Mapping[str, int]:
        return {dose.effect: dose.level for dose in self.effects}


class Part(Frozen):
    name: Text
    names: tuple[Text, ...] = ()
    kind: Literal["head", "torso", "arm", "leg", "other"]
    health: int = Field(ge=1)
    vital: bool = False


class Location(Frozen):
    name: Text
    part: str
    #: Where the attacker must stand, as the target sees it.
    quarters: tuple[Quarter, ...]
    #: The least force of a blow that can be aimed here.
    least: int = 0
    bonus: int = 0
    #: The status that a wound of at least that level leaves.
    injury: Dose | None = None
    #: Partial cover hides this location.
    low: bool = False


class Body(Frozen):
    name: Text
    parts: Mapping[str, Part]
    locations: Mapping[str, Location]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if "torso" not in self.parts or "torso" not in self.locations:
            raise ValueError("a body needs a part and a location called torso")
        if unknown := {location.part for location in self.locations.values()} - set(self.parts):
            raise ValueError(f"the body lacks the parts {sorted(unknown)}")
        return self


class Calling(Frozen):
    name: Text
    dice: tuple[DieKind, ...]
    mana: int = 0
    toughness: int = 0
    crafts: Mapping[str, int] = Field(default_factory=dict)
    recipes: tuple[str, ...] = ()
    #: The money that comes with the class's gear. The book names none.
    purse: int = 0
    #: The folk whose stereotypes the class knows.
    knows: str = ""


class Book(Tables):
    dice: Mapping[DieKind, DieRule]
    classes: Mapping[str, Calling]
    effects: Mapping[str, EffectRule]
    combinations: Mapping[str, Combination]
    bodies: Mapping[str, Body]
    states: Mapping[str, Track]

    @classmethod
    def read(cls, content: Mapping[str, Any]) -> Self:
        listed = [Combination.model_validate(c) for group in content["combinations"].values() for c in group]
        tables = {name: content[name] for name in ("dice", "classes", "effects", "bodies", "states")}
        tables |= {name: content[name] for name in ("lands", "recipes", "questionnaire", "quick_starts")}
        tables |= content["life"]
        tables |= content["traits"]
        book = cls.model_validate({**tables, "combinations": {c.key: c for c in listed}})
        if len(book.combinations) != len(listed):
            raise ValueError("combinations: an order of dice is listed twice")
        for key, combination in book.combinations.items():
            book.check(f"combinations: {key}", doses=combination.effects)
        for key, effect in book.effects.items():
            book.check(f"effects: {key}", modifiers=effect.modifiers)
        for key, track in book.states.items():
            book.check(f"states: {key}", modifiers=[m for grade in track.grades for m in grade.modifiers])
        for key, body in book.bodies.items():
            book.check(f"bodies: {key}", doses=[at.injury for at in body.locations.values() if at.injury])
        for key, entry in content["items"].items():
            item = Gear.model_validate(entry)
            book.check(f"items: {key}", (*item.tags, *item.use), item.modifiers)
            book.check(f"items: {key}", modifiers=item.grants.modifiers if item.grants else ())
            _known(f"items: {key}", (item.shifts, book.states), (item.serves, book.routines))
        book._check_life(content["items"])
        return book

    def _check_life(self, items: Mapping[str, Any]) -> None:
        for key, trait in self.traits.items():
            self.check(f"traits: {key}", modifiers=trait.modifiers)
        for key, recipe in self.recipes.items():
            made = () if recipe.makes == recipe.name.ru else (recipe.makes,)
            things = (*made, *recipe.all_tools, *recipe.materials)
            _known(f"recipes: {key}", (things, items), ([recipe.craft] if recipe.craft else (), self.crafts))
        for key, calling in self.classes.items():
            _known(f"classes: {key}", (calling.crafts, self.crafts), (calling.recipes, self.recipes))
        for ending in self.endings:
            _known("endings", ([ending.trait], self.traits), ([ending.item], items))
        _known("routines", *((routine.points, self.states) for routine in self.routines.values()))
        _known("lands", *((land.drift, self.states) for land in self.lands.values()))

    def check(self, where: str, doses: Iterable[Dose] = (), modifiers: Iterable[Modifier] = ()) -> None:
        if unknown := {dose.effect for dose in doses} - set(self.effects):
            raise ValueError(f"{where}: unknown effects {sorted(unknown)}")
        if unknown := {number for modifier in modifiers for number in modifier.of} - {*NUMBERS, *DRIFTING}:
            raise ValueError(f"{where}: unknown numbers {sorted(unknown)}")

    def spell(self, halves: Halves) -> Spelling:
        def spelt(form: str, plus: str) -> Text:
            words: list[list[Text]] = [[getattr(self.dice[kind], form) for kind in half] for half in halves]
            ru = " и ".join(plus.join(word.ru for word in half) for half in words)
            en = " & ".join(plus.join(word.en for word in half) for half in words)
            return Text(ru=ru, en=en)

        forms = (spelt(form, plus) for plus in "+ " for form in ("short", "name", "clipped"))
        short, full, clipped, *others = forms
        names = dict.fromkeys((full, short, clipped, *others, spelt("short", "")))
        return Spelling(short, clipped, full, tuple(names))

    @cached_property
    def spellings(self) -> Mapping[str, Spelling]:
        return {key: self.spell(combination.halves) for key, combination in self.combinations.items()}

    @cached_property
    def false_starts(self) -> Mapping[str, Spelling]:
        """Orders of dice that make nothing, but could be taken for the start of a longer combination."""
        starts = (half[:n] for c in self.combinations.values() for half in c.halves for n in range(2, 6))
        orders = {"+".join(order): order for order in (*permutations(self.dice, 2), *starts)}
        return {key: self.spell((order,)) for key, order in orders.items() if key not in self.combinations}

    @cached_property
    def non_combinations(self) -> tuple[Option, ...]:
        """Refused options, so that typed dice are never taken for the start of a longer combination."""
        return _refused("trepet-no-such-combination", self.false_starts)

    @cached_property
    def non_attacks(self) -> tuple[Option, ...]:
        harmless = {k: self.spellings[k] for k, c in self.combinations.items() if "damage" not in c.levels}
        return (*self.non_combinations, *_refused("trepet-not-an-attack", harmless))

    @cached_property
    def fillable(self) -> Callable[[tuple[tuple[DieKind, int], ...]], tuple[Combination, ...]]:
        """The combinations that dice fill, or fill a half of. A die is its kind and its `largest`."""

        @lru_cache(maxsize=1024)
        def fill(dice: tuple[tuple[DieKind, int], ...]) -> tuple[Combination, ...]:
            joining = [[kind for kind, most in dice if most >= size] for size in range(GROUP_SIZE + 1)]

            def fills(half: tuple[DieKind, ...], size: int) -> bool:
                return all(half.count(kind) <= joining[size].count(kind) for kind in half)

            listed = self.combinations.values()
            return tuple(c for c in listed if any(fills(half, c.size) for half in c.halves))

        return fill

    @cached_property
    def lacking(self) -> Callable[[tuple[DieKind, ...]], Mapping[str, DieKind]]:
        """The combinations of which these kinds of dice fill no half, each with the first kind it lacks."""

        @lru_cache(maxsize=256)
        def lack(dice: tuple[DieKind, ...]) -> Mapping[str, DieKind]:
            short = {
                key: [[k for k in half if dice.count(k) < half.count(k)] for half in combination.halves]
                for key, combination in self.combinations.items()
            }
            return {key: halves[0][0] for key, halves in short.items() if all(halves)}

        return lack

    @cached_property
    def hostile(self) -> frozenset[str]:
        """The combinations that take a target."""
        return frozenset(key for key, c in self.combinations.items() if any(map(self.is_hostile, c.effects)))

    def label(self, combination: Combination) -> Text:
        return self.spellings[combination.key].clipped

    def dosed(self, effect: str, level: Value = 0) -> Phrase | Text:
        """An effect with its level, if it has levels: «Толчок 3»."""
        rule = self.effects[effect]
        return with_level(rule.name, level) if rule.levelled else rule.name

    @cached_property
    def grades_at(self) -> Callable[[tuple[tuple[str, int], ...], bool], tuple[tuple[Track, Grade], ...]]:
        """The grades in force, given the states that have moved and the option `calm_start`."""

        @lru_cache(maxsize=256)
        def grades(moved: tuple[tuple[str, int], ...], calm: bool) -> tuple[tuple[Track, Grade], ...]:
            levels = {key: track.start_level(calm) for key, track in self.states.items()} | dict(moved)
            return tuple((t, grade) for key, t in self.states.items() for grade in t.by_level[levels[key]])

        return grades

    def listed(self, doses: Iterable[Dose]) -> Value:
        return joined(*(self.dosed(dose.effect, dose.level) for dose in doses))

    def show_points(self, points: Mapping[str, int]) -> Value:
        """«Голод −10, Радость +5»."""
        return joined(*(with_level(self.states[key].name, signed(n)) for key, n in points.items() if n))

    def is_hostile(self, dose: Dose) -> bool:
        """Whether the effect needs a target. A taunt picks none: it reaches everyone around."""
        return self.effects[dose.effect].kind in ("strike", "harm") and dose.effect != "taunt"


def _known(where: str, *references: tuple[Iterable[str], Iterable[str]]) -> None:
    for named, listed in references:
        if unknown := set(named) - set(listed):
            raise ValueError(f"{where}: unknown keys {sorted(unknown)}")


def with_level(name: Value, level: Value) -> Phrase:
    return say("trepet-dose", effect=name, level=level)


def noted(name: Value, note: Value) -> Phrase:
    return say("trepet-noted", name=name, note=note)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def _refused(code: str, orders: Mapping[str, Spelling]) -> tuple[Option, ...]:
    return tuple(
        Option(key, short, names=names, refusal=say(code, dice=short), unlisted=True)
        for key, (short, _, _, names) in orders.items()
    )


GameSight: TypeAlias = Sight[Fighter, Battle, Options, Book]
GamePlay: TypeAlias = Play[Fighter, Battle, Options, Book]


def change_bout(play: GamePlay, fighter: Fighter, **changes: Any) -> Fighter:
    return play.change(fighter, bout=play.fresh(fighter).bout.but(**changes))
