"""An entry's form, as pages: the usual fields, the rest, and a page for each line of a list."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from rules.engine.action import Action
from rules.engine.display.pages import Block, BlockPart, Button, Counter, FormField, Page, Row
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.steps.buttons import button
from rules.engine.steps.choices import Option
from rules.features.homebrew import field_edits, wording
from rules.features.homebrew.actions import AddToEntry, DropFromEntry, SetEntryField
from rules.features.homebrew.entries import HomebrewEntry
from rules.features.homebrew.field_edits import BoundField
from rules.features.homebrew.kinds import choices_of, kind_named

REST = "*"
#: Counts with no more choices than this show them all.
_FEW = 8
#: A number that can go above this is typed, and has no − and + buttons.
_MOST_ON_A_COUNTER = 30
_FACES = (0, 2, 4, 6, 8, 10, 12, 20, 100)


class EntryEditor:
    def __init__(self, sight: AnySight, entry: HomebrewEntry, key: str) -> None:
        self.sight, self.entry, self.key = sight, entry, key
        self.kind, self.filled = kind_named(sight.ruleset, entry.sort), entry.filled
        self.bound_fields = list(field_edits.find(sight, self.kind.form, self.filled, "").inside(sight))
        if entry.removable:
            self.bound_fields = [bound for bound in self.bound_fields if bound.path != "hidden"]

    def page(self, path: str, buttons: list[Button]) -> Page:
        pinned = [Stat(self.kind.word(), self.kind.headline(self.sight, self.entry.entry))]
        rare = [bound for bound in self.bound_fields if not self._is_usual(bound)]
        if path == REST:
            return Page(self.entry.name, list(self._blocks(rare)), pinned=pinned)
        if bound := self._line(path):
            return Page(bound.label, list(self._blocks(bound.inside(self.sight))), self.entry.name)
        shown = [b for b in self.bound_fields if self._is_usual(b) or wording.is_set(b.field, self.filled)]
        shown.sort(key=lambda bound: bound.path not in ("name", "price"))
        rest = []
        if unseen := [bound.label for bound in rare if bound not in shown]:
            note = joined(*unseen[:4], "…" if unseen[4:] else "")
            rest.append(Row(say("brew-rest"), note=note, page=f"{self.key}/{REST}"))
        return Page(
            self.entry.name, [*self._blocks(shown), Block(parts=rest, buttons=buttons)], pinned=pinned
        )

    def _is_usual(self, bound: BoundField) -> bool:
        return bound.path in ("name", "price", "about", "hidden") or self.kind.is_usual(
            bound.path, self.filled
        )

    def _line(self, path: str) -> BoundField | None:
        try:
            bound = field_edits.find(self.sight, self.kind.form, self.filled, path)
        except Refusal:
            return None
        return bound if bound.field.shape == "group" and bound.field.key.isdigit() else None

    def _button(self, action: type[Action], bound: BoundField, label: Value = "", **fields: Any) -> Button:
        return button(action, label, entry=self.entry.id, field=bound.path, **fields)

    def _input(self, bound: BoundField, now: Value, hint: Value, **traits: Any) -> FormField:
        draft = SetEntryField.draft(entry=self.entry.id, field=bound.path)
        return FormField(bound.label, draft, now, hint=hint, **traits)

    def _adding(self, bound: BoundField) -> Button:
        full = bound.field.shape != "group" and len(bound.value or ()) >= bound.field.spec.most
        refusal = say("brew-list-full", limit=bound.field.spec.most) if full else None
        return self._button(AddToEntry, bound, refusal=refusal)

    def _blocks(
        self, bound_fields: Iterable[BoundField], title: Value = "", last: Iterable[Button] = ()
    ) -> Iterator[Block]:
        """Plain fields share a card, and whatever has parts gets one of its own."""
        run: list[BlockPart] = []
        for bound in bound_fields:
            fits = self.kind.fits(self.sight.ruleset, bound.path, self.filled)
            if not (fits or wording.is_set(bound.field, bound.holder)):
                continue
            if part := self._part(bound):
                run.append(part)
                continue
            if run:
                yield Block(title, run)
                run, title = [], ""
            yield from self._compound(bound)
        if run or last:
            yield Block(title, run, buttons=list(last))

    def _compound(self, bound: BoundField) -> Iterator[Block]:
        inside = list(bound.inside(self.sight))
        if bound.field.shape == "group":
            away = self._button(DropFromEntry, bound, say("brew-drop-part", part=bound.label))
            yield from self._blocks(inside, bound.label, [away])
        elif bound.field.shape == "list":
            drop = partial(self._button, DropFromEntry, bound)
            rows = [
                Row(line.label, buttons=[drop(place=line.field.key)], page=f"{self.key}/{line.path}")
                for line in inside
            ]
            yield Block(bound.label, rows, bound.field.hint, [self._adding(bound)])
        elif self._has_few(bound):
            yield Block(bound.label, [self._number(each, "") for each in inside], bound.field.hint)
        else:
            counted = [self._number(each, "") for each in inside if wording.is_set(each.field, each.holder)]
            yield Block(bound.label, counted, bound.field.hint, [self._adding(bound)])

    def _part(self, bound: BoundField) -> BlockPart | None:
        field, value = bound.field, bound.value
        if field.shape == "number":
            return self._number(bound, field.hint)
        if bound.path == "hidden" and value:
            # A switch would not ask first.
            reveal = self._button(SetEntryField, bound, say("action-reveal-note"), value=False)
            return Row(bound.label, note=field.hint, buttons=[reveal])
        if field.is_simple:
            if field.shape == "choice":
                now: Value = str(value or field_edits.NONE)
            else:
                now = wording.shown(self.sight, field, value)
            choices = field_edits.options(self.sight, field)
            long, optional = field.shape == "prose", not field.required
            return self._input(bound, now, field.hint, choices=choices, long=long, optional=optional)
        if field.shape in ("several", "sequence"):
            drop = [self._button(DropFromEntry, bound)] if value else []
            now = wording.shown(self.sight, field, value)
            return Row(bound.label, now, field.hint, [self._adding(bound), *drop])
        is_empty = value is None if field.shape == "group" else not value
        if is_empty and not self._has_few(bound):
            return Row(bound.label, note=field.hint, buttons=[self._adding(bound)])
        return None

    def _has_few(self, bound: BoundField) -> bool:
        field = bound.field
        return (
            field.shape == "counts" and not field.spec.folded and len(choices_of(self.sight, field)) <= _FEW
        )

    def _number(self, bound: BoundField, hint: Value) -> BlockPart:
        field, value = bound.field, bound.value
        if field.spec.die:
            faces = sorted({value, *(n for n in _FACES if n >= field.least)})
            dice = [Option(str(n), wording.number(field, n)) for n in faces]
            return self._input(bound, str(value), hint, choices=dice)
        if value is None or field.is_optional or field.most > _MOST_ON_A_COUNTER:
            return self._input(bound, "" if value is None else str(value), hint, optional=not field.required)
        outside = say("number-outside", field=bound.label, least=field.least, most=field.most)

        def step(sign: str, to: int) -> Button:
            refusal = None if field.least <= to <= field.most else outside
            return self._button(SetEntryField, bound, sign, value=str(to), was=value, refusal=refusal)

        less, more = step("−1", value - 1), step("+1", value + 1)
        return Counter(bound.label, wording.number(field, value), less, more, hint)
