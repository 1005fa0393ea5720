"""The lists that the GM can edit, and the fields of their entries. Every value travels as text."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

from rules.core.actions.fields import read_number
from rules.core.choices import Option
from rules.core.names import clean_name
from rules.core.phrases import Refusal, Text, Value, say
from rules.farlands import house, rolls, showing
from rules.farlands.book import NOTHING, NUMBERS, PARAMETERS, ROLLS, Check
from rules.farlands.perils import hazards
from rules.farlands.presets import Arms, Calling, Hazard
from rules.farlands.state import DAY, HOUR, MINUTE, View

Listing = Literal["hazards", "classes", "skills", "proficiencies"]
LISTINGS: tuple[Listing, ...] = get_args(Listing)
MATERIALS = (
    "wood",
    "leather",
    "cloth",
    "metal",
    "star_metal",
    "scrap",
    "meat",
    "rations",
    "healing_herb",
    "poison_herb",
)
NONE = "none"
_MODELS: Mapping[Listing, Any] = {
    "hazards": Hazard,
    "classes": Calling,
    "skills": Check,
    "proficiencies": Arms,
}


class Slot(NamedTuple):
    key: str
    kind: Literal["name", "number", "dice", "choice", "flag"]
    least: int = 0
    most: int = 99
    choices: Sequence[Option] = ()


def printed(sight: View, listing: Listing) -> Mapping[str, Any]:
    """The list as it stands without the GM's changes."""
    if listing == "skills":
        skills = {key: check for key, check in sight.book.checks.items() if check.kind == "skill"}
        return {**skills, **house.made_up_skills(sight)}
    return house.PRINTED_ARMS if listing == "proficiencies" else dict(getattr(sight.book, listing))


def entries(sight: View, listing: Listing) -> dict[str, Any]:
    return {**printed(sight, listing), **getattr(house.of(sight), listing)}


def new_entry(listing: Listing, name: str) -> Any:
    return _MODELS[listing](
        name=Text.of(name), **({"parameters": ("intellect",)} if listing == "skills" else {})
    )


def _choice(key: str, labels: Mapping[str, Value], optional: bool = False) -> Slot:
    none = [Option(NONE, say("farlands-no"))] * optional
    return Slot(key, "choice", choices=[*none, *(Option(value, label) for value, label in labels.items())])


def _flag(key: str) -> Slot:
    return Slot(key, "flag", choices=[Option(word, say(f"farlands-{word}")) for word in ("no", "yes")])


def _hazard_slots(sight: View, hazard: Hazard) -> list[Slot]:
    book = sight.book
    saves = {key: c.name for key, c in book.checks.items() if c.kind == "save" and "variant" not in c.tags}
    slots = [
        _choice("save", saves, optional=True),
        Slot("difficulty", "number", 1),
        *[_flag("halves")] * bool(hazard.save),
        Slot("damage", "dice"),
        Slot("per_metres", "number"),
        Slot("wear", "number", most=12),
        _choice(
            "status",
            {key: rule.name for key, rule in book.statuses.items() if not rule.internal},
            optional=True,
        ),
    ]
    rule = book.statuses.get(hazard.status)
    if rule and (rule.stacks or rule.drain or rule.varies):
        slots.append(Slot("level", "number", 1, 30))
    if rule and rule.varies:
        intervals = (1, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY)
        slots += [
            _choice("faces", {"0": say("farlands-no"), **{str(n): f"d{n}" for n in (2, 4, 6, 8, 10, 12)}}),
            _choice("interval", {str(rounds): hazards.show_interval(rounds) for rounds in intervals}),
            Slot("bouts", "number"),
            _choice("changes", {key: showing.number_name(key) for key in (NOTHING, ROLLS, *NUMBERS)}),
            Slot("amount", "number", -99),
        ]
    return slots


def slots(sight: View, listing: Listing, entry: Any) -> dict[str, Slot]:
    found: list[Slot] = []
    if listing == "hazards":
        found = _hazard_slots(sight, entry)
    elif listing == "classes":
        found = [Slot("proficiency_points", "number", most=20), Slot("skill_points", "number", most=20)]
    elif listing == "skills" and entry.parameters:
        tools = {key: item.name for key, item in sight.ruleset.items.items() if not item.natural}
        found = [
            _choice("parameter", {key: say(f"farlands-{key}") for key in PARAMETERS}),
            _choice("tool", tools, optional=True),
        ]
    return {slot.key: slot for slot in (Slot("name", "name"), *found)}


def label(sight: View, key: str) -> Value:
    return sight.ruleset.items[key].name if key in MATERIALS else say(f"farlands-slot-{key}")


def value_of(entry: Any, slot: Slot) -> Value:
    value = entry.parameters[0] if slot.key == "parameter" else getattr(entry, slot.key)
    if slot.kind == "flag":
        return "yes" if value else "no"
    name: Value = value
    return name if slot.kind == "name" else str(value) or NONE


def _read(sight: View, slot: Slot, typed: str) -> object:
    if slot.kind == "name":
        return Text.of(clean_name(typed))
    if slot.kind == "dice":
        return rolls.read_dice(typed.strip() or "0").shown
    if slot.kind == "number":
        number, _ = read_number(typed.strip() or "0", label(sight, slot.key))
        if not slot.least <= number <= slot.most:
            raise Refusal("number-outside", field=label(sight, slot.key), least=slot.least, most=slot.most)
        return number
    if typed not in (option.value for option in slot.choices):
        raise Refusal("not-an-option")
    if slot.kind == "flag":
        return typed == "yes"
    return int(typed) if typed.isdigit() else "" if typed == NONE else typed


def changed(sight: View, entry: Any, slot: Slot, typed: str) -> Any:
    value = _read(sight, slot, typed)
    return entry.but(parameters=(value,)) if slot.key == "parameter" else entry.but(**{slot.key: value})
