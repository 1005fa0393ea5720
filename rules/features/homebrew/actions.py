"""The GM writes, changes and deletes the campaign's own entries."""

from collections.abc import Callable, Generator, Iterator
from copy import deepcopy
from typing import Any, ClassVar, Literal

from pydantic import Field

from rules.engine.action import GmAction, Menu
from rules.engine.language.phrases import Refusal, Text, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, Sure, Was, confirmation, insist
from rules.engine.steps.offers import answered
from rules.features.homebrew import field_edits, storage, wording
from rules.features.homebrew.entries import HomebrewEntry
from rules.features.homebrew.field_edits import Spot
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.homebrew.kinds import Kind
from rules.features.homebrew.slots import Slot

_ENTRY = Field(description="An id that the first step offers.")
_PATH = Field(description="A path in the entry's form, such as `weapon.faces` or `modifiers.0.add`.")
#: Sets a starter apart from the key of an entry to copy.
_NEW = "new:"


class Brewing(GmAction):
    menu: ClassVar[Menu] = "page"
    shelf = "table"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if not sight.viewer.knows_secrets:
            raise Irrelevant("secret-in-public")


def _kind(sight: AnySight, name: str) -> Kind:
    if all(kind.name != name for kind in sight.hooks(HomebrewHooks).kinds):
        raise Refusal("not-an-option")
    return sight.hooks(HomebrewHooks).kind(name)


def _originals(sight: AnySight, kind: Kind) -> dict[str, Text]:
    own = {
        key: brew.name for (sort, key), brew in sight.hooks(HomebrewHooks).brews.items() if sort == kind.name
    }
    made_up = {key: Text.model_validate(data["name"]) for key, data in kind.made_up(sight).items()}
    return own | made_up | kind.copyable(sight.ruleset)


def tell(play: AnyPlay, code: str, brew: HomebrewEntry, **values: Value) -> None:
    kind = play.hooks(HomebrewHooks).kind(brew.sort)
    with play.aloud() if kind.announced else play.secretly():
        play.tell(code, kind=kind.word(), name=brew.name, **values)


class NewBrew(Brewing):
    """Add an entry of the campaign's own, new or copied. Under a built-in one's name it takes its place."""

    type: Literal["brew"] = "brew"
    kind: str = Field(description="Such as `item` or `creature`.")
    like: str = Field("", description="The key of the entry to copy, or a starter that the step offers.")
    copying: bool = Field(False, description="In a draft: offer the listed entries, not the starters.")
    name: str

    label = "action-brew"
    icon = "plus"

    def steps(self, sight: AnySight) -> Steps:
        kinds = [Option(kind.name, kind.word()) for kind in sight.hooks(HomebrewHooks).kinds]
        kind = _kind(sight, (yield Step("kind", say("brew-ask-kind"), kinds)))
        several = len(kind.starters) > 1
        starters = [
            Option(_NEW + key, say(f"{kind.game}-brew-new-{key}") if several else "") for key in kind.starters
        ]
        if (yield Step("copying", "", [Option(False, ""), Option(True, "")], default=False, typed_only=True)):
            listed = [Option(key, title) for key, title in _originals(sight, kind).items()]
            yield Step("like", say("brew-ask-original"), listed)
        else:
            yield Step("like", say("brew-ask-starter"), starters, obvious=True)
        yield Step("name", say(kind.naming), accepts="text")

    def perform(self, play: AnyPlay) -> None:
        kind = _kind(play, self.kind)
        starter = self.like.removeprefix(_NEW) if self.like else next(iter(kind.starters))
        made_up = kind.made_up(play)
        if self.like in made_up and (kind.name, self.like) not in play.hooks(HomebrewHooks).brews:
            data = made_up[self.like]
        elif self.like in _originals(play, kind):
            data = {**wording.data_of(play, kind, self.like), "hidden": False}
        elif starter in kind.starters:
            data = deepcopy(kind.starters[starter])
        else:
            raise Refusal("not-an-option")
        brew = storage.add(play, kind.name, kind.named(play.ruleset, data, self.name))
        tell(play, "brew-replaced" if kind.has_original(play, brew.entry) else "brew-added", brew)


def _own(sight: AnySight, entry: str) -> HomebrewEntry:
    brew = sight.record(HomebrewEntry, entry)
    if brew is None or brew.deleted or brew.id in sight.hooks(HomebrewHooks).unreadable:
        raise Refusal("brew-gone")
    return brew


def _which(brews: list[HomebrewEntry]) -> Step:
    if not brews:
        raise Irrelevant("nothing-to-choose")
    return Step("entry", say("brew-ask-entry"), [Option(brew.id, brew.name) for brew in brews])


def _everywhere(sight: AnySight, spot: Spot) -> Iterator[Spot]:
    for inner in spot.inside(sight):
        yield inner
        yield from _everywhere(sight, inner)


def _ask_spot(
    sight: AnySight, fits: Callable[[Spot], bool]
) -> Generator[Step, Any, tuple[HomebrewEntry, Spot]]:
    brew = _own(sight, (yield _which(list(sight.hooks(HomebrewHooks).brews.values()))))
    top = field_edits.find(sight, sight.hooks(HomebrewHooks).kind(brew.sort).form, brew.filled, "")
    spots = {spot.path: spot for spot in _everywhere(sight, top) if fits(spot)}
    path = yield Step("field", say("ask-field"), [Option(p, spot.label) for p, spot in spots.items()])
    return brew, spots[path]


def _usual_numbers(slot: Slot) -> list[Option]:
    near = (n for n in range(-3, 7) if n and slot.least <= n <= slot.most)
    return [Option(str(n), wording.number(slot, n)) for n in near]


class _Editing(Brewing):
    entry: str = _ENTRY
    field: str = _PATH

    def edit(self, play: AnyPlay, spot: Spot) -> None:
        raise NotImplementedError

    def perform(self, play: AnyPlay) -> None:
        brew = _own(play, self.entry)
        kind, filled = play.hooks(HomebrewHooks).kind(brew.sort), brew.filled
        spot = field_edits.find(play, kind.form, filled, self.field)
        self.edit(play, spot)
        if self.field == "name":
            filled = kind.named(play.ruleset, filled, filled["name"])
        ledger = storage.ledger_of(play)
        now = ledger.change(
            brew, kind.mended(play.ruleset, field_edits.tidied(kind.form, filled), self.field)
        )
        storage.keep(play, ledger, [now])
        value = wording.shown(play, spot.slot, spot.value) or ("✓" if spot.value == {} else "—")
        tell(play, "brew-changed", brew, change=joined(spot.label, value, separator=" → "))


class SetBrew(_Editing):
    """Change one field of an entry of the campaign's own. Whoever holds a copy of it keeps theirs."""

    type: Literal["brew_set"] = "brew_set"
    value: bool | str | int | float = Field(description="An empty text puts the field back to its default.")
    was: Was = None
    sure: Sure = True

    label = "action-brew-set"
    icon = "pencil"

    def steps(self, sight: AnySight) -> Steps:
        brew, spot = yield from _ask_spot(sight, lambda spot: spot.slot.is_simple)
        if listed := field_edits.options(sight, spot.slot):
            value = yield Step("value", spot.label, listed)
            if spot.path == "hidden" and brew.hidden and not value:
                yield confirmation(say("ask-sure-reveal-entry", name=brew.name))
        else:
            usual = _usual_numbers(spot.slot) if spot.slot.shape == "number" else []
            if not spot.slot.required and wording.is_set(spot.slot, spot.holder):
                usual.append(Option("", say("blank-clear")))
            yield Step("value", spot.label, usual, "text", long=spot.slot.shape == "prose")

    def edit(self, play: AnyPlay, spot: Spot) -> None:
        value = self.value
        if self.was is not None:
            if spot.slot.shape != "number" or spot.value is None:
                raise Refusal("not-an-option")
            value = field_edits.read(spot.slot, str(value)) + spot.value - self.was
        field_edits.put(play, spot, value if isinstance(value, bool) else str(value))


class AddToBrew(_Editing):
    """Add a part to an entry of the campaign's own, or a value, a count or a line to one of its lists."""

    type: Literal["brew_add"] = "brew_add"
    value: str = ""
    amount: str = ""

    label = "action-brew-add"
    icon = "plus"

    def steps(self, sight: AnySight) -> Steps:
        _, spot = yield from _ask_spot(
            sight, lambda spot: spot.value is None if spot.slot.shape == "group" else not spot.slot.is_simple
        )
        slot = spot.slot
        if slot.shape == "group":
            return
        if slot.shape == "list" and slot.parts[0].shape == "text":
            yield Step("value", slot.parts[0].label, accepts="text")
            return
        yield Step("value", slot.hint, field_edits.addable(sight, spot), many=slot.shape == "several")
        if slot.note.numbers:
            yield Step("amount", say("brew-ask-number"), accepts="text")
        # A number that may be below zero says what the line does, so it is asked for at once.
        if slot.amount and slot.amount.least < 0:
            yield Step("amount", slot.amount.label, _usual_numbers(slot.amount), "text")

    def edit(self, play: AnyPlay, spot: Spot) -> None:
        field_edits.add(play, spot, self.value, self.amount)


class DropFromBrew(_Editing):
    """Take a part off an entry of the campaign's own, or a value or a line out of one of its lists."""

    type: Literal["brew_drop"] = "brew_drop"
    place: str = Field("", description="In the list, counted from 0.")
    sure: Sure = True

    label = "action-brew-drop"
    icon = "minus"

    def steps(self, sight: AnySight) -> Steps:
        def fits(spot: Spot) -> bool:
            if spot.slot.shape == "group":
                return spot.value is not None and not spot.slot.key.isdigit()
            return bool(field_edits.droppable(sight, spot))

        _, spot = yield from _ask_spot(sight, fits)
        if spot.slot.shape == "group":
            yield confirmation(say("ask-sure-drop-part", part=spot.label))
            return
        held = field_edits.droppable(sight, spot)
        place = yield Step("place", say("brew-ask-drop"), held, obvious=True)
        # A line has fields of its own, while a mere value is picked again in one tap.
        if spot.slot.shape == "list":
            line = next(option for option in held if option.value == place)
            yield confirmation(say("ask-sure-remove", name=line.label))

    def edit(self, play: AnyPlay, spot: Spot) -> None:
        field_edits.drop(play, spot, self.place)


class DeleteBrew(Brewing):
    """Take an entry of the campaign's own off its list. Whoever has it keeps it."""

    type: Literal["brew_delete"] = "brew_delete"
    entry: str = _ENTRY
    sure: Sure = True

    label = "action-brew-delete"
    icon = "trash-2"

    def steps(self, sight: AnySight) -> Steps:
        brews = {brew.id: brew for brew in sight.records(HomebrewEntry) if not brew.deleted}
        brew = brews[(yield _which([*brews.values()]))]
        if not brew.removable and brew.id not in sight.hooks(HomebrewHooks).unreadable:
            insist(sight.hooks(HomebrewHooks).kind(brew.sort).why_kept(sight, brew.entry))
        yield confirmation(say("ask-sure-remove", name=brew.name))

    def perform(self, play: AnyPlay) -> None:
        brew = play.record(HomebrewEntry, self.entry)
        if brew is None or brew.deleted:
            raise Refusal("brew-gone")
        answered(play, self.steps(play), dict(self) | {"sure": True})
        if brew.removable or brew.id in play.hooks(HomebrewHooks).unreadable:
            play.discard(brew)
        else:
            play.keep(brew.but(deleted=True))
        if brew.id in play.hooks(HomebrewHooks).unreadable:
            with play.secretly():
                play.tell("brew-deleted", name=brew.name)
        else:
            replaced = play.hooks(HomebrewHooks).kind(brew.sort).has_original(play, brew.entry)
            tell(play, "brew-was-put-back" if replaced else "brew-deleted", brew)


class RestoreBrew(Brewing):
    """Put a deleted entry back on its list."""

    type: Literal["brew_restore"] = "brew_restore"
    entry: str = _ENTRY

    label = "action-brew-restore"
    icon = "rotate-ccw"

    def steps(self, sight: AnySight) -> Steps:
        yield _which([brew for brew in sight.records(HomebrewEntry) if brew.deleted])

    def perform(self, play: AnyPlay) -> None:
        brew, ledger = play.record(HomebrewEntry, self.entry), storage.ledger_of(play)
        if brew is None or not brew.deleted or brew.id not in ledger.brews:
            raise Refusal("nothing-changes")
        now = ledger.change(brew.but(deleted=False), brew.filled)
        storage.keep(play, ledger, [now])
        tell(play, "brew-added", now)
