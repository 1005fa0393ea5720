"""An entry's form, as pages: the usual fields, the rest, and a page for each line of a list."""

from collections.abc import Iterable, Iterator

from rules.engine.display.pages import Block, Button, Counter, FormField, Page, Part, Row
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Draft, Option
from rules.features.homebrew import field_edits, wording
from rules.features.homebrew.entries import HomebrewEntry
from rules.features.homebrew.field_edits import Spot
from rules.features.homebrew.hooks import HomebrewHooks

REST = "*"
#: Counts with no more choices than this show them all.
_FEW = 8
#: A number of a wider range is typed.
_NUDGED = 30
_FACES = (0, 2, 4, 6, 8, 10, 12, 20, 100)


class Form:
    def __init__(self, sight: AnySight, brew: HomebrewEntry, key: str) -> None:
        self.sight, self.brew, self.key = sight, brew, key
        self.kind, self.filled = sight.hooks(HomebrewHooks).kind(brew.sort), brew.filled
        self.spots = list(field_edits.find(sight, self.kind.form, self.filled, "").inside(sight))
        if brew.removable:
            self.spots = [spot for spot in self.spots if spot.path != "hidden"]

    def page(self, path: str, buttons: list[Button]) -> Page:
        pinned = [Stat(self.kind.word(), self.kind.headline(self.sight, self.brew.entry))]
        rare = [spot for spot in self.spots if not self._is_usual(spot)]
        if path == REST:
            return Page(self.brew.name, list(self._blocks(rare)), pinned=pinned)
        if spot := self._line(path):
            return Page(spot.label, list(self._blocks(spot.inside(self.sight))), self.brew.name)
        shown = [s for s in self.spots if self._is_usual(s) or wording.is_set(s.slot, self.filled)]
        if unseen := [spot.label for spot in rare if spot not in shown]:
            note = joined(*unseen[:4], "…" if unseen[4:] else "")
            rest = [Row(say("brew-rest"), note=note, page=f"{self.key}/{REST}")]
        else:
            rest = []
        return Page(self.brew.name, [*self._blocks(shown), Block(parts=rest, buttons=buttons)], pinned=pinned)

    def _is_usual(self, spot: Spot) -> bool:
        return spot.path in ("name", "about", "hidden") or self.kind.is_usual(spot.path, self.filled)

    def _line(self, path: str) -> Spot | None:
        try:
            spot = field_edits.find(self.sight, self.kind.form, self.filled, path)
        except Refusal:
            return None
        return spot if spot.slot.shape == "group" and spot.slot.key.isdigit() else None

    def _draft(self, action: str, spot: Spot, **fields: str) -> Draft:
        return {"type": f"brew_{action}", "entry": self.brew.id, "field": spot.path, **fields}

    def _adding(self, spot: Spot) -> Button:
        full = spot.slot.shape != "group" and len(spot.value or ()) >= spot.slot.note.most
        refusal = say("brew-list-full", limit=spot.slot.note.most) if full else None
        return Button(say("action-brew-add"), self._draft("add", spot), refusal=refusal)

    def _blocks(
        self, spots: Iterable[Spot], title: Value = "", last: Iterable[Button] = ()
    ) -> Iterator[Block]:
        """Plain fields share a card, and whatever has parts gets one of its own."""
        run: list[Part] = []
        for spot in spots:
            fits = self.kind.fits(self.sight.ruleset, spot.path, self.filled)
            if not (fits or wording.is_set(spot.slot, spot.holder)):
                continue
            if part := self._part(spot):
                run.append(part)
                continue
            if run:
                yield Block(title, run)
                run, title = [], ""
            yield from self._compound(spot)
        if run or last:
            yield Block(title, run, buttons=list(last))

    def _compound(self, spot: Spot) -> Iterator[Block]:
        inside = list(spot.inside(self.sight))
        if spot.slot.shape == "group":
            away = Button(say("brew-drop-part", part=spot.label), self._draft("drop", spot))
            yield from self._blocks(inside, spot.label, [away])
        elif spot.slot.shape == "list":
            rows = [
                Row(
                    line.label,
                    buttons=[Button(say("action-brew-drop"), self._draft("drop", spot, place=line.slot.key))],
                    page=f"{self.key}/{line.path}",
                )
                for line in inside
            ]
            yield Block(spot.label, rows, spot.slot.hint, [self._adding(spot)])
        elif self._has_few(spot):
            yield Block(spot.label, [self._number(each, "") for each in inside], spot.slot.hint)
        else:
            counted = [self._number(each, "") for each in inside if wording.is_set(each.slot, each.holder)]
            yield Block(spot.label, counted, spot.slot.hint, [self._adding(spot)])

    def _part(self, spot: Spot) -> Part | None:
        slot, value = spot.slot, spot.value
        if slot.shape == "number":
            return self._number(spot, slot.hint)
        if spot.path == "hidden" and value:
            # A switch would not ask first.
            reveal = Button(say("action-reveal-note"), {**self._draft("set", spot), "value": False})
            return Row(spot.label, note=slot.hint, buttons=[reveal])
        if slot.is_simple:
            choices = field_edits.options(self.sight, slot)
            now = (
                str(value or field_edits.NONE)
                if slot.shape == "choice"
                else wording.shown(self.sight, slot, value)
            )
            draft, long = self._draft("set", spot), slot.shape == "prose"
            return FormField(
                spot.label, draft, now, hint=slot.hint, choices=choices, long=long, optional=not slot.required
            )
        if slot.shape in ("several", "sequence"):
            drop = [Button(say("action-brew-drop"), self._draft("drop", spot))] if value else []
            now = wording.shown(self.sight, slot, value)
            return Row(spot.label, now, slot.hint, [self._adding(spot), *drop])
        if value is None if slot.shape == "group" else not value and not self._has_few(spot):
            return Row(spot.label, note=slot.hint, buttons=[self._adding(spot)])
        return None

    def _has_few(self, spot: Spot) -> bool:
        slot = spot.slot
        return slot.shape == "counts" and not slot.note.folded and len(slot.choices(self.sight)) <= _FEW

    def _number(self, spot: Spot, hint: Value) -> Part:
        slot, value = spot.slot, spot.value
        if slot.note.die:
            faces = sorted({value, *(n for n in _FACES if n >= slot.least)})
            dice = [Option(str(n), wording.number(slot, n)) for n in faces]
            return FormField(spot.label, self._draft("set", spot), str(value), hint=hint, choices=dice)
        if value is None or slot.is_optional or slot.most > _NUDGED:
            now = "" if value is None else str(value)
            return FormField(spot.label, self._draft("set", spot), now, hint=hint, optional=not slot.required)
        outside = say("number-outside", field=spot.label, least=slot.least, most=slot.most)
        less, more = (
            Button(
                sign,
                {**self._draft("set", spot, value=str(n)), "was": value},
                refusal=None if slot.least <= n <= slot.most else outside,
            )
            for sign, n in (("−1", value - 1), ("+1", value + 1))
        )
        return Counter(spot.label, wording.number(slot, value), less, more, hint)
