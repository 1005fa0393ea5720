"""The GM writes, changes and deletes the campaign's own entries."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Annotated, ClassVar

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Refusal, Text, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Sure, Was, confirmation, insist
from rules.engine.steps.conditions import in_private
from rules.features.homebrew import field_edits, storage, wording
from rules.features.homebrew.entries import HomebrewEntry
from rules.features.homebrew.field_edits import BoundField
from rules.features.homebrew.fields import LONGEST_LIST, Data, EntryField, started
from rules.features.homebrew.kinds import Kind, kind_named, kinds_of

_ENTRY = Field(description="An id that the first step offers.")
_PATH = Field(description="A path in the entry's form, such as `weapon.faces` or `modifiers.0.add`.")
_Typed = Annotated[str, Field(max_length=LONGEST_LIST)]
#: Sets a starter apart from the key of an entry to copy.
_NEW = "new:"


class HomebrewAction(GmAction):
    """Started from the pages of homebrew, which name hidden entries and so are the GM's alone."""

    menu = "page"
    shelf = "table"
    conditions = (in_private,)
    preparation = "always"
    takes_long = True


def _originals(sight: AnySight, kind: Kind) -> dict[str, Text]:
    own = {key: entry.name for (sort, key), entry in sight.ruleset.own_entries.items() if sort == kind.name}
    made_up = {key: Text.model_validate(data["name"]) for key, data in kind.made_up(sight).items()}
    return own | made_up | kind.copyable(sight.ruleset)


def tell(play: AnyPlay, code: str, entry: HomebrewEntry, **values: Value) -> None:
    kind = kind_named(play.ruleset, entry.sort)
    with play.aloud() if kind.announced else play.secretly():
        play.tell(code, kind=kind.word(), name=entry.name, **values)


class NewEntry(HomebrewAction, type="brew"):
    """Add an entry of the campaign's own, new or copied. Under a built-in one's name it takes its place."""

    kind: str = Field(description="Such as `item` or `creature`.")
    like: str = Field("", description="The key of the entry to copy, or a starter that the step offers.")
    copying: bool = Field(False, description="In a draft: offer the listed entries, not the starters.")
    name: str

    icon = "plus"

    def steps(self, sight: AnySight) -> Steps:
        kinds = [Option(kind.name, kind.word()) for kind in kinds_of(sight.ruleset)]
        kind = kind_named(sight.ruleset, (yield Step("kind", say("brew-ask-kind"), kinds)))
        # A request may name a starter or an entry, whatever its `copying` says.
        like = self.like if self.is_request else (yield from _ask_like(sight, kind))
        data = _start_as(sight, kind, like)
        filled = kind.named(sight.ruleset, data, (yield Step("name", say(kind.naming), accepts="text")))

        def add(play: AnyPlay) -> None:
            entry = storage.add(play, kind.name, filled)
            tell(play, "brew-replaced" if kind.has_original(play, entry.entry) else "brew-added", entry)

        return add


def _ask_like(sight: AnySight, kind: Kind) -> Asking[str]:
    if (yield Step("copying", "", [Option(False, ""), Option(True, "")], default=False, typed_only=True)):
        listed = [Option(key, title) for key, title in _originals(sight, kind).items()]
        return str((yield Step("like", say("brew-ask-original"), listed)))
    several = len(kind.starters) > 1
    starters = [Option(_NEW + k, say(f"{kind.game}-brew-new-{k}") if several else "") for k in kind.starters]
    return str((yield Step("like", say("brew-ask-starter"), starters, obvious=True)))


def _start_as(sight: AnySight, kind: Kind, like: str) -> Data:
    made_up = kind.made_up(sight)
    if like in made_up and (kind.name, like) not in sight.ruleset.own_entries:
        return made_up[like]
    if like in _originals(sight, kind):
        return {**wording.data_of(sight, kind, like), "hidden": False}
    starter = like.removeprefix(_NEW) if like else next(iter(kind.starters))
    if starter not in kind.starters:
        raise Refusal("not-an-option")
    return deepcopy(kind.starters[starter])


def _ask_entry(entries: Iterable[HomebrewEntry], if_gone: str = "brew-gone") -> Asking[HomebrewEntry]:
    by_id = {entry.id: entry for entry in entries}
    if not by_id:
        raise Irrelevant(if_gone)
    options = [Option(entry.id, entry.name) for entry in by_id.values()]
    return by_id[(yield Step("entry", say("brew-ask-entry"), options, if_unlisted=Refusal(if_gone)))]


def _everywhere(sight: AnySight, bound: BoundField) -> Iterator[BoundField]:
    for inner in bound.inside(sight):
        yield inner
        yield from _everywhere(sight, inner)


def _usual_numbers(field: EntryField) -> list[Option]:
    near = (n for n in range(-3, 7) if n and field.least <= n <= field.most)
    return [Option(str(n), wording.number(field, n)) for n in near]


class _FieldEdit(HomebrewAction):
    entry: str = _ENTRY
    field: str = _PATH

    #: The refusal of a request whose field does not fit the action.
    if_unfit: ClassVar[str]

    def fits(self, sight: AnySight, bound: BoundField) -> bool:
        raise NotImplementedError

    def edit(self, sight: AnySight, entry: HomebrewEntry, bound: BoundField) -> Asking[None]:
        """Ask the further steps, and change the field. The field is bound to a copy of the entry's values."""
        raise NotImplementedError

    def steps(self, sight: AnySight) -> Steps:
        entry = yield from _ask_entry(sight.ruleset.own_entries.values())
        kind, filled = kind_named(sight.ruleset, entry.sort), entry.filled
        bound = yield from self._ask_field(sight, kind, filled)
        yield from self.edit(sight, entry, bound)

        def change(play: AnyPlay) -> None:
            data = kind.named(play.ruleset, filled, filled["name"]) if bound.path == "name" else filled
            ledger = storage.ledger_of(play)
            data = kind.mended(play.ruleset, field_edits.tidied(kind.form, data), bound.path)
            storage.keep(play, ledger, [ledger.change(ledger.entries[entry.id], data)])
            value = wording.shown(play, bound.field, bound.value) or ("✓" if bound.value == {} else "—")
            tell(play, "brew-changed", entry, change=joined(bound.label, value, separator=" → "))

        return change

    def _ask_field(self, sight: AnySight, kind: Kind, filled: Data) -> Asking[BoundField]:
        if self.is_request:
            bound = field_edits.find(sight, kind.form, filled, self.field)
            if not (bound.path and self.fits(sight, bound)):
                raise Refusal(self.if_unfit)
            return bound
        whole = field_edits.find(sight, kind.form, filled, "")
        by_path = {bound.path: bound for bound in _everywhere(sight, whole) if self.fits(sight, bound)}
        options = [Option(path, bound.label) for path, bound in by_path.items()]
        return by_path[(yield Step("field", say("ask-field"), options))]


class SetEntryField(_FieldEdit, type="brew_set"):
    """Change one field of an entry of the campaign's own. Whoever holds a copy of it keeps theirs."""

    value: bool | _Typed | int | float = Field(
        description="An empty text puts the field back to its default."
    )
    was: Was = None
    sure: Sure = True

    icon = "pencil"
    if_unfit = "brew-no-such-field"

    def fits(self, sight: AnySight, bound: BoundField) -> bool:
        return bound.field.is_simple

    def edit(self, sight: AnySight, entry: HomebrewEntry, bound: BoundField) -> Asking[None]:
        if listed := field_edits.options(sight, bound.field):
            # A request may also empty the field.
            value = yield Step("value", bound.label, listed, "text" if self.is_request else "option")
            if bound.path == "hidden" and entry.hidden and not value:
                yield confirmation(say("ask-sure-reveal-entry", name=entry.name))
        else:
            usual = _usual_numbers(bound.field) if bound.field.shape == "number" else []
            if not bound.field.required and wording.is_set(bound.field, bound.holder):
                usual.append(Option("", say("blank-clear")))
            value = yield Step("value", bound.label, usual, "text", long=bound.field.shape == "prose")
        if self.was is not None:
            if bound.field.shape != "number" or bound.value is None:
                raise Refusal("not-an-option")
            value = field_edits.read(bound.field, str(value)) + bound.value - self.was
        field_edits.put(sight, bound, value if isinstance(value, bool) else str(value))


class AddToEntry(_FieldEdit, type="brew_add"):
    """Add a part to an entry of the campaign's own, or a value, a count or a line to one of its lists."""

    value: str = ""
    amount: str = ""

    icon = "plus"
    if_unfit = "nothing-changes"

    def fits(self, sight: AnySight, bound: BoundField) -> bool:
        return bound.value is None if bound.field.shape == "group" else not bound.field.is_simple

    def edit(self, sight: AnySight, entry: HomebrewEntry, bound: BoundField) -> Asking[None]:
        field, amount = bound.field, self.amount
        if field.shape == "group":
            bound.holder[field.key] = started(field)
            return
        if field.shape == "list" and field.parts[0].shape == "text":
            value = yield Step("value", field.parts[0].label, accepts="text")
        else:
            value = yield Step(
                "value", field.hint, field_edits.addable(sight, bound), many=field.shape == "several"
            )
            if field.spec.numbers:
                amount = yield Step("amount", say("brew-ask-number"), accepts="text")
            # A number that may be below zero says what the line does, so it is asked for at once.
            if field.amount and field.amount.least < 0:
                amount = yield Step("amount", field.amount.label, _usual_numbers(field.amount), "text")
        field_edits.add(sight, bound, value, amount)


class DropFromEntry(_FieldEdit, type="brew_drop"):
    """Take a part off an entry of the campaign's own, or a value or a line out of one of its lists."""

    place: str = Field("", description="In the list, counted from 0.")
    sure: Sure = True

    icon = "minus"
    if_unfit = "not-an-option"

    def fits(self, sight: AnySight, bound: BoundField) -> bool:
        if bound.field.shape == "group":
            return bound.field.key in bound.holder and not bound.field.key.isdigit()
        return bool(field_edits.droppable(sight, bound))

    def edit(self, sight: AnySight, entry: HomebrewEntry, bound: BoundField) -> Asking[None]:
        if bound.field.shape == "group":
            yield confirmation(say("ask-sure-drop-part", part=bound.label))
            del bound.holder[bound.field.key]
            return
        held = field_edits.droppable(sight, bound)
        place = yield Step("place", say("brew-ask-drop"), held, obvious=True)
        # A line has fields of its own, while a mere value is picked again in one tap.
        if bound.field.shape == "list":
            line = next(option for option in held if option.value == place)
            yield confirmation(say("ask-sure-remove", name=line.label))
        field_edits.drop(bound, place)


class DeleteEntry(HomebrewAction, type="brew_delete"):
    """Take an entry of the campaign's own off its list. Whoever has it keeps it."""

    entry: str = _ENTRY
    sure: Sure = True

    icon = "trash-2"

    def steps(self, sight: AnySight) -> Steps:
        entry = yield from _ask_entry(each for each in sight.records(HomebrewEntry) if not each.deleted)
        is_readable = entry.id not in sight.ruleset.unreadable_entries
        if is_readable and not entry.removable:
            insist(kind_named(sight.ruleset, entry.sort).why_kept(sight, entry.entry))
        yield confirmation(say("ask-sure-remove", name=entry.name))

        def delete(play: AnyPlay) -> None:
            if is_readable and not entry.removable:
                play.keep(play.world.records[entry.key].but(deleted=True))
            else:
                play.discard(entry)
            if is_readable:
                replaced = kind_named(play.ruleset, entry.sort).has_original(play, entry.entry)
                tell(play, "brew-was-put-back" if replaced else "brew-deleted", entry)
            else:
                with play.secretly():
                    play.tell("brew-deleted", name=entry.name)

        return delete


class RestoreEntry(HomebrewAction, type="brew_restore"):
    """Put a deleted entry back on its list."""

    entry: str = _ENTRY

    icon = "rotate-ccw"

    def steps(self, sight: AnySight) -> Steps:
        unreadable = sight.ruleset.unreadable_entries
        deleted = (
            each for each in sight.records(HomebrewEntry) if each.deleted and each.id not in unreadable
        )
        entry = yield from _ask_entry(deleted, "nothing-changes")

        def restore(play: AnyPlay) -> None:
            ledger = storage.ledger_of(play)
            restored = ledger.change(ledger.entries[entry.id].but(deleted=False), entry.filled)
            storage.keep(play, ledger, [restored])
            tell(play, "brew-added", restored)

        return restore
