"""The GM adds to the game's lists, changes their entries and puts them back."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from rules.core.action import GmAction, Menu
from rules.core.choices import Irrelevant, Option, Step, Steps, Sure, confirmation, insist
from rules.core.names import clean_name, exactly
from rules.core.phrases import Phrase, Refusal, Text, Value, joined, say
from rules.farlands import house
from rules.farlands.actions.choosing import named
from rules.farlands.editing import forms
from rules.farlands.editing.forms import LISTINGS, Listing
from rules.farlands.state import Fighter, Table, View

_MOST_ENTRIES = 50
_ENTRY = Field(description="A key that the step before offers.")


def _store(play: Table, listing: Listing, key: str, entry: Any, change: Value) -> None:
    """With no entry, the key goes back to what the game's own list has."""
    rules = house.of(play)
    kept = {name: other for name, other in {**getattr(rules, listing), key: entry}.items() if other}
    if len(kept) > _MOST_ENTRIES:
        raise Refusal("farlands-too-many", who=say(f"farlands-listing-{listing}"), limit=_MOST_ENTRIES)
    play.keep(rules.but(**{listing: kept}))
    # Players see every other list on their own sheets.
    with play.secretly() if listing == "hazards" else play.aloud():
        play.tell("farlands-house-changed", listing=say(f"farlands-listing-{listing}"), change=change)


def _need_new(sight: View, listing: Listing, name: str) -> None:
    names = (entry.name for entry in forms.entries(sight, listing).values())
    if exactly(name, [(text, (text.ru, text.en)) for text in names if isinstance(text, Text)]):
        raise Refusal("name-taken", name=name)


def _add(play: Table, listing: Listing, name: str, **fields: Any) -> None:
    _need_new(play, listing, name)
    # The key outlives a renaming, and says nothing of what the GM has in store.
    key = f"house-{play.chance.new_id()}"
    _store(play, listing, key, forms.new_entry(listing, name).but(**fields), joined("+", name, separator=" "))


def _entry(sight: View, listing: Listing, key: str) -> Any:
    entry = forms.entries(sight, listing).get(key)
    if entry is None:
        raise Refusal("not-an-option")
    return entry


class _Editing(GmAction):
    listing: Listing

    menu: ClassVar[Menu] = "page"

    @classmethod
    def authorise(cls, sight: View) -> None:
        super().authorise(sight)
        if not sight.viewer.knows_secrets:
            raise Irrelevant("secret-in-public")

    @classmethod
    def which_listing(cls) -> Step:
        return Step("listing", say("ask-field"), named("listing", LISTINGS))


class AddEntry(_Editing):
    """Add a hazard, a class, a skill or a proficiency, for `edit_entry` to fill in."""

    type: Literal["add_entry"] = "add_entry"
    name: str

    label = "farlands-action-add-entry"
    icon = "list-plus"

    @classmethod
    def steps(cls, sight: View) -> Steps:
        yield cls.which_listing()
        yield Step("name", say("farlands-ask-card-name"), accepts="text")

    def perform(self, play: Table) -> None:
        _add(play, self.listing, clean_name(self.name))


class EditEntry(_Editing):
    """Change one field of a hazard, a class, a skill or a proficiency."""

    type: Literal["edit_entry"] = "edit_entry"
    entry: str = _ENTRY
    field: str = _ENTRY
    value: str

    label = "farlands-action-edit-entry"
    icon = "pencil"

    @classmethod
    def steps(cls, sight: View) -> Steps:
        listing = yield cls.which_listing()
        listed = [Option(key, entry.name) for key, entry in forms.entries(sight, listing).items()]
        slots = forms.slots(
            sight,
            listing,
            _entry(sight, listing, (yield Step("entry", say("farlands-ask-blueprint"), listed))),
        )
        slot = slots[
            (yield Step("field", say("ask-field"), [Option(key, forms.label(sight, key)) for key in slots]))
        ]
        usual = (
            ("0", "1d6", "2d6")
            if slot.kind == "dice"
            else ("1", "2", "3", "12")
            if slot.kind == "number"
            else ()
        )
        options = slot.choices or [Option(value, value) for value in usual]
        yield Step("value", forms.label(sight, slot.key), options, "option" if slot.choices else "text")

    def perform(self, play: Table) -> None:
        entry = _entry(play, self.listing, self.entry)
        slot = forms.slots(play, self.listing, entry).get(self.field)
        if slot is None:
            raise Refusal("not-an-option")
        now = forms.changed(play, entry, slot, self.value)
        value = next((o.label for o in slot.choices if o.value == self.value), forms.value_of(now, slot))
        change = joined(
            entry.name, joined(forms.label(play, slot.key), value, separator=" → "), separator=" · "
        )
        _store(play, self.listing, self.entry, now, change)


def _user(sight: View, listing: Listing, key: str) -> Fighter | None:
    """Someone who would lose by an entry's removal."""

    def uses(c: Fighter) -> bool:
        wields = any(item.weapon and item.weapon.proficiency == key for item in c.items)
        ranked = c.skills.get(key) or c.proficiencies.get(key) or key in c.plan.changes
        return bool(wields or ranked or key in (c.calling, c.plan.calling))

    printed = key in forms.printed(sight, listing)
    return None if printed else next(filter(uses, sight.world.creatures.values()), None)


def _why_kept(sight: View, listing: Listing, key: str) -> Phrase | None:
    user = _user(sight, listing, key)
    return say("farlands-entry-in-use", who=user.name) if user else None


class ResetEntry(_Editing):
    """Remove an added entry, or put a changed one back as the game has it."""

    type: Literal["reset_entry"] = "reset_entry"
    entry: str = _ENTRY
    sure: Sure = True

    label = "farlands-action-reset-entry"
    icon = "rotate-ccw"

    @classmethod
    def steps(cls, sight: View) -> Steps:
        own = {listing: getattr(house.of(sight), listing) for listing in LISTINGS}
        listings = [listing for listing in LISTINGS if own[listing]]
        if not listings:
            raise Irrelevant("nothing-to-choose")
        listing = yield Step("listing", say("ask-field"), named("listing", listings))
        options = [
            Option(key, e.name, refusal=_why_kept(sight, listing, key)) for key, e in own[listing].items()
        ]
        entry = own[listing][(yield Step("entry", say("farlands-ask-blueprint"), options))]
        yield confirmation(say("farlands-ask-sure-reset", name=entry.name))

    def perform(self, play: Table) -> None:
        if self.entry not in getattr(house.of(play), self.listing):
            raise Refusal("nothing-changes")
        insist(_why_kept(play, self.listing, self.entry))
        name = _entry(play, self.listing, self.entry).name
        _store(play, self.listing, self.entry, None, joined("↺", name, separator=" "))
