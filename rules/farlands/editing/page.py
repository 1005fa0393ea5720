"""The pages on which the GM edits the game's lists."""

from typing import Any

from rules.core import house_rules
from rules.core.pages import Blank, Block, Page, Row
from rules.core.phrases import Value, joined, say
from rules.farlands import house
from rules.farlands.buttons import button, filled, plain
from rules.farlands.editing import forms
from rules.farlands.editing.forms import LISTINGS, Listing
from rules.farlands.perils import hazards
from rules.farlands.presets import Calling
from rules.farlands.showing import dotted
from rules.farlands.state import View

_HINTED = ("per_metres", "bouts")


def rows(sight: View) -> list[Row]:
    return [
        Row(say(f"farlands-listing-{name}"), len(getattr(house.of(sight), name)) or "", page=f"house:{name}")
        for name in LISTINGS
    ]


def class_points(sight: View) -> Block:
    """For the page of house rules."""
    blanks = [
        house_rules.number(
            dotted(calling.name, forms.label(sight, field)),
            {"type": "edit_entry", "listing": "classes", "entry": key, "field": field},
            getattr(calling, field),
            getattr(sight.book.classes.get(key) or Calling(name=calling.name), field),
        )
        for key, calling in house.classes(sight).items()
        for field in ("proficiency_points", "skill_points")
    ]
    hazards_row = Row(say("farlands-listing-hazards"), note=say("farlands-hazards-why"), page="house:hazards")
    return Block(say("farlands-listing-classes"), [*blanks, hazards_row], say("farlands-classes-why"))


def _summary(sight: View, listing: Listing, entry: Any) -> Value:
    if listing == "hazards":
        return hazards.describe(sight, entry)
    if listing == "classes":
        return say(
            "farlands-calling-gains", proficiencies=entry.proficiency_points, skills=entry.skill_points
        )
    return joined(*(say(f"farlands-{key}") for key in entry.parameters)) if listing == "skills" else ""


def _list(sight: View, listing: Listing) -> Page:
    """The GM's own entries come first, the newest at the top."""
    own, entries = getattr(house.of(sight), listing), forms.entries(sight, listing)
    rows = [
        Row(
            entries[key].name,
            "✎" if key in own else "",
            _summary(sight, listing, entries[key]),
            page=f"house:{listing}:{key}",
        )
        for key in dict.fromkeys([*reversed(own), *entries])
    ]
    return Page(
        say(f"farlands-listing-{listing}"),
        [Block(buttons=[plain("add", "add_entry", listing=listing)]), Block(parts=rows)],
    )


def _form(sight: View, listing: Listing, key: str, entry: Any) -> Page:
    blanks = {
        slot.key: Blank(
            forms.label(sight, slot.key),
            {"type": "edit_entry", "listing": listing, "entry": key, "field": slot.key},
            forms.value_of(entry, slot),
            hint=say(f"farlands-slot-{slot.key}-about") if slot.key in _HINTED else "",
            choices=slot.choices,
        )
        for slot in forms.slots(sight, listing, entry).values()
    }
    label = "restore" if key in forms.printed(sight, listing) else "delete"
    reset = [button(sight, label, "reset_entry", listing=listing, entry=key)] * (
        key in getattr(house.of(sight), listing)
    )
    blocks = filled(Block(parts=list(blanks.values())), Block(buttons=reset))
    return Page(entry.name, blocks, _summary(sight, listing, entry))


def page(sight: View, path: str) -> Page | None:
    name, _, key = path.partition(":")
    listing = next((listing for listing in LISTINGS if listing == name), None)
    if listing is None:
        return None
    # An entry that has just been deleted leaves the GM on its list.
    entry = forms.entries(sight, listing).get(key)
    return _form(sight, listing, key, entry) if entry else _list(sight, listing)
