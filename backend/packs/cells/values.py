"""Turning what a file says into an entry's form, field by field."""

import re
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from backend.packs.cells import amounts, lines, measures
from backend.packs.cells.coins import Coinage
from backend.packs.formats.nodes import Node
from backend.packs.notices import Notices
from backend.packs.problems import Problem, Where
from backend.packs.vocabulary import Field, Vocabulary, Words
from rules.engine.language.counts import is_money, read_counted
from rules.engine.language.phrases import LANGUAGES, Refusal, Value, joined, say
from rules.features.homebrew import field_edits
from rules.features.homebrew.slots import Data, Slot, started

_YES_OR_NO = Words(
    [
        (True, ["yes", "да", "true", "истина", "y", "д", "on", "1", "+", "x", "х", "✓", "✔"]),
        (False, ["no", "нет", "false", "ложь", "n", "н", "off", "0"]),
    ]
)
_BLANKS = ("-", "—", "–", "n/a", "na", "н/д", "null", "nan", "none", "нет")
_SPAN = re.compile(r"([0-9]) ?[-–—] ?([0-9])")


def _unknown(node: Node, text: str, advice: Value, *, is_slip: bool = False) -> Problem:
    why = joined(say("pack-unknown-value", text=text[:40]), advice, separator=" ")
    return Problem(why, node.where, is_slip=is_slip)


def _is_of_faces(slot: Slot) -> bool:
    return slot.shape == "several" and bool(slot.values) and all(map(str.isdigit, slot.values))


def _at(node: Node, where: Where, name: str) -> Node:
    field = ".".join(filter(None, (where.field, name)))
    return replace(node, where=node.where._replace(field=field))


class Filler:
    """It goes on past a bad field, so that the GM hears of them all at once."""

    def __init__(self, words: Vocabulary, problems: list[Problem], notices: Notices) -> None:
        self.words, self.problems, self.notices = words, problems, notices
        self.coinage = Coinage((), ())

    def fill(self, group: Slot, data: Data, fields: Iterable[tuple[Node, Node]], where: Where) -> Data:
        seen = set()
        for key, given in fields:
            node, field = _at(given, where, key.text), self.words.field(group, key.text)
            try:
                if field is None:
                    raise Problem(self.words.unknown(group, key.text), node.where._replace(row=key.where.row))
                if field.keys in seen:
                    raise Problem(say("pack-field-twice"), node.where)
                seen.add(field.keys)
                self._take(group, field, data, node)
            except Problem as problem:
                self.problems.append(problem)
        return data

    def trial(self, group: Slot, field: Field, node: Node) -> Problem | None:
        """What reading the cell would come up against. Nothing is kept or told."""
        apart = Filler(self.words, [], Notices())
        if field.is_bare and _is_of_faces(field.path[-1]) and re.fullmatch(r"\W?[0-9]+", node.text):
            # «Защита 3» is some other game's number sooner than one lucky face.
            return Problem(say("pack-not-faces", text=node.text[:40]))
        try:
            apart._take(group, field, {}, node)
        except Problem as problem:
            return problem
        return next(iter(apart.problems), None)

    def _take(self, group: Slot, field: Field, data: Data, node: Node) -> None:
        *outer, slot = field.path
        node, count = replace(node, unit=field.unit), (outer[0] if outer else group).part("dice")
        if slot.note.die and count and (dice := measures.read_dice(node.text)):
            # «2d6» gives the die's faces, and how many of it the field beside it counts.
            self._put(field, data, replace(node, value=dice.faces))
            self._put(Field((*outer, count)), data, replace(node, value=dice.number))
            if dice.bonus:
                self.notices.once("pack-bonus-ignored", node, bonus=dice.bonus, text=node.text[:40])
            if dice.remark:
                self.notices.of_remark(node, dice.remark)
        elif slot.key == "damage" and slot.shape == "several" and (dice := measures.read_dice(node.text)):
            # The game has types of damage, and no dice for it.
            self._put(field, data, replace(node, value=dice.remark or node.text))
            self.notices.of_remark(node, node.text.replace(dice.remark, "").strip())
        elif slot.key == "items" and (purse := group.part("money")) and not self.is_blank(slot, node):
            self._take_gear(field, Field((purse,)), data, node)
        else:
            self._put(field, data, node)

    def _take_gear(self, gear: Field, purse: Field, data: Data, node: Node) -> None:
        """Coins among a creature's gear are its money."""
        known, things = self.words.values(gear.path[0].parts[0]), []
        for member in self._members(gear.path[0], node):
            counted = read_counted(member.text[:300])
            is_listed = known.find(member.text) or known.find(counted.name)
            if counted.count and not is_listed and is_money(counted, self.coinage.currency):
                self._put(purse, data, member)
            else:
                things.append(member)
        self._put(gear, data, replace(node, value=things, is_mapping=False))

    def _put(self, field: Field, data: Data, node: Node) -> None:
        *outer, slot = field.path
        if self.is_blank(slot, node):
            return
        holder = data.get(outer[0].key) if outer else data
        value = self.value(slot, node, (holder or {}).get(slot.key))
        # A rope with «no» under «Two-handed» is no weapon.
        if holder is None and (value not in (slot.default, 0, None) or slot.note.numbers):
            holder = data[outer[0].key] = deepcopy(started(outer[0]))
        if holder is not None and value is None:
            holder.pop(slot.key, None)
        elif holder is not None and slot.note.numbers and slot.shape == "counts":
            holder[slot.key] = {**holder.get(slot.key, {}), **value}
        elif holder is not None:
            holder[slot.key] = value

    def is_blank(self, slot: Slot, node: Node) -> bool:
        if slot.shape in ("text", "prose", "flag") or node.text.casefold() not in _BLANKS:
            return node.is_empty or (slot.shape == "flag" and node.text in _BLANKS[:3])
        return slot.shape != "choice" or self.words.values(slot).find(node.text) is None

    def value(self, slot: Slot, node: Node, old: Any = None) -> Any:
        if node.flaw:
            raise Problem(node.flaw, node.where, is_slip=True)
        try:
            return self._simple(slot, node) if slot.is_simple else self._compound(slot, node, old)
        except Refusal as refusal:
            raise Problem(refusal.phrase, node.where) from None

    def _simple(self, slot: Slot, node: Node) -> Any:
        if slot.shape in ("text", "prose") and node.is_mapping:
            texts = {key.text.lower(): field_edits.read(slot, text.written) for key, text in node.pairs}
            if not texts or set(texts) - set(LANGUAGES):
                raise Problem(say("pack-one-of", choices=joined(*LANGUAGES)), node.where)
            return {language: texts.get(language) or next(iter(texts.values())) for language in LANGUAGES}
        if not isinstance(node.value, str):
            raise Problem(say("pack-not-simple"), node.where)
        if slot.shape == "choice":
            return self._choice(slot, node, node.text)
        if slot.shape == "flag":
            return self._flag(node)
        if slot.shape in ("number", "decimal"):
            return amounts.read_number(slot, node, self.coinage, self.notices)
        return field_edits.read(slot, node.written if slot.shape == "prose" else node.text)

    def _flag(self, node: Node) -> bool:
        if (flag := _YES_OR_NO.find(node.text)) is None:
            raise _unknown(
                node, node.text, say("pack-one-of", choices=joined(say("brew-yes"), say("brew-no")))
            )
        return flag

    def _choice(self, slot: Slot, node: Node, text: str) -> str:
        known = self.words.values(slot)
        if (found := known.find(text)) is None and (found := known.declined(text)) is None:
            raise _unknown(node, text, self.words.advice(slot, text), is_slip=known.slip(text) is not None)
        return found

    def _compound(self, slot: Slot, node: Node, old: Any) -> Any:
        if slot.shape == "group":
            start = deepcopy(started(slot) if old is None else old)
            if node.is_mapping:
                return self.whole(slot, self.fill(slot, start, node.pairs, node.where), node.where)
            if _YES_OR_NO.find(node.text) is None:
                raise Problem(say("pack-not-fields"), node.where)
            return start if self._flag(node) else None
        members = self._members(slot, node)
        if len(members) > slot.note.most:
            raise Refusal("brew-list-full", limit=slot.note.most)
        read, problems = [], []
        for member in members:
            try:
                read.append(self._member(slot, member))
            except Problem as problem:
                problems.append(problem)
        if problems:
            problems[0].is_slip |= bool(read)
            raise problems[0]
        if slot.shape == "counts":
            return dict(read)
        return list(dict.fromkeys(read)) if slot.shape == "several" else read

    def _member(self, slot: Slot, node: Node) -> Any:
        if slot.shape == "list":
            return self._line(slot, node)
        if slot.shape == "counts":
            return self._count(slot, node)
        return self._simple(replace(slot, shape="choice"), node)

    def whole(self, group: Slot, data: Data, where: Where) -> Data:
        for part in group.parts:
            if part.required and data.get(part.key) in (None, *([[]] if part.shape == "several" else ())):
                self.problems.append(Problem(say("brew-needed"), _at(Node("", where), where, part.key).where))
        return data

    def _members(self, slot: Slot, node: Node) -> list[Node]:
        """Of a YAML list or mapping, or of a text with `;` or commas between them."""
        if node.is_mapping:
            is_one = slot.shape == "list" and any(self.words.fields(slot).find(k.text) for k, _ in node.pairs)
            return [node] if is_one else [replace(node, value=[pair]) for pair in node.pairs]
        if not isinstance(node.value, str):
            return [replace(each, where=each.where._replace(field=node.where.field)) for each in node.members]
        text, head = node.text[:4000], slot.parts[0] if slot.shape == "list" else slot
        if _is_of_faces(slot):
            spread = _SPAN.sub(lambda span: " ".join(map(str, range(int(span[1]), int(span[2]) + 1))), text)
            pieces = re.split(r"[\s,;]+", spread or text)
        else:
            text = text.replace("+", ",") if slot.shape == "sequence" else text
            pieces = lines.pieces(text, self._names(head))
        return [replace(node, value=" ".join(piece.split())[:300]) for piece in pieces if piece.strip()]

    def _names(self, head: Slot) -> Words[str]:
        return Words([]) if head.shape == "text" else self.words.values(head)

    def _split(self, head: Slot, node: Node) -> tuple[str, str, str]:
        """Of a text, or of `{arrows: 20}`."""
        if len(node.pairs) == 1 and isinstance(node.pairs[0][1].value, str):
            return node.pairs[0][0].text, node.pairs[0][1].text, ""
        if not isinstance(node.value, str):
            raise Problem(say("pack-not-simple"), node.where)
        # «Меч +1» is an item's name, unless its number can be below zero.
        is_signed = head.note.refers != "item" or head.least < 0
        return lines.split(node.text[:300], self._names(head), is_signed=is_signed)

    def _count(self, slot: Slot, node: Node) -> tuple[str, int | float]:
        name, amount, notes = self._split(slot, node)
        key = self._choice(slot, node, name)
        if notes:
            self.notices.of_remark(node, notes)
        (one,) = slot.counted(self.words.sight, [key])
        given = amount or ("" if slot.note.numbers else "1")
        return key, self.value(one, replace(node, value=given, is_mapping=False))

    def _line(self, slot: Slot, node: Node) -> Data:
        head, known, line = slot.parts[0], self.words.fields(slot), deepcopy(started(slot))
        if len(node.pairs) > 1 or any(known.find(key.text) for key, _ in node.pairs):
            return self.whole(slot, self.fill(slot, line, node.pairs, node.where), node.where)
        name, amount, notes = self._split(head, node)
        plain = replace(node, is_mapping=False)
        line[head.key] = self.value(
            head, replace(plain, value=name.replace("/", ";") if head.shape == "several" else name)
        )
        if amount and slot.amount is None:
            raise _unknown(node, f"{name} {amount}", self.words.advice(head, name))
        if amount and slot.amount:
            line[slot.amount.key] = self.value(slot.amount, replace(plain, value=amount))
        for note in filter(None, map(str.strip, notes.split(","))):
            part, text = self._noted(slot, node, note)
            value = self.value(part, replace(plain, value=text))
            line[part.key] = [*line.get(part.key, ()), *value] if part.shape == "several" else value
        return line

    def _noted(self, slot: Slot, node: Node, note: str) -> tuple[Slot, str]:
        """«в руках», or with its field «кроме: в темноте»."""
        label, colon, text = note.partition(":")
        if colon and (field := self.words.fields(slot).find(label)):
            return field.path[0], text.strip()
        choosing = [part for part in slot.parts[1:] if part.shape in ("choice", "several")]
        part = next((part for part in choosing if self.words.values(part).find(note)), None)
        if part is None:
            raise _unknown(node, note, self.words.advice(choosing[0], note) if choosing else "")
        return part, note
