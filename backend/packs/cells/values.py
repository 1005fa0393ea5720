"""Turning what a file says into an entry's form, field by field."""

import re
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from backend.packs import random_tables
from backend.packs.cells import amounts, lines, measures
from backend.packs.cells.coins import Coinage
from backend.packs.formats.nodes import Node
from backend.packs.notices import Notices
from backend.packs.problems import Problem, Where
from backend.packs.vocabulary import Field, Vocabulary, Words
from rules.engine.language.counts import is_money, read_counted
from rules.engine.language.phrases import LANGUAGES, Refusal, Value, joined, say
from rules.features.homebrew import field_edits
from rules.features.homebrew.fields import Data, EntryField, started
from rules.features.random_tables.kind import ROWS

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


def _is_of_faces(field: EntryField) -> bool:
    return field.shape == "several" and bool(field.values) and all(map(str.isdigit, field.values))


def _at(node: Node, where: Where, name: str) -> Node:
    target = ".".join(filter(None, (where.field, name)))
    return replace(node, where=node.where._replace(field=target))


class Filler:
    """Fills in an entry's form. A bad field does not stop it, so that the GM hears of them all at once."""

    def __init__(self, words: Vocabulary, problems: list[Problem], notices: Notices) -> None:
        self.words, self.problems, self.notices = words, problems, notices
        self.coinage = Coinage((), ())

    def fill(self, group: EntryField, data: Data, fields: Iterable[tuple[Node, Node]], where: Where) -> Data:
        seen = set()
        for key, given in fields:
            node, target = _at(given, where, key.text), self.words.field(group, key.text)
            try:
                if target is None:
                    raise Problem(self.words.unknown(group, key.text), node.where._replace(row=key.where.row))
                if target.keys in seen:
                    raise Problem(say("pack-field-twice"), node.where)
                seen.add(target.keys)
                self._take(group, target, data, node)
            except Problem as problem:
                self.problems.append(problem)
        return data

    def trial(self, group: EntryField, target: Field, node: Node) -> Problem | None:
        """What reading the cell would come up against. Nothing is kept or told."""
        apart = Filler(self.words, [], Notices())
        if target.is_bare and _is_of_faces(target.path[-1]) and re.fullmatch(r"\W?[0-9]+", node.text):
            # «Защита 3» is some other game's number sooner than one lucky face.
            return Problem(say("pack-not-faces", text=node.text[:40]))
        try:
            apart._take(group, target, {}, node)
        except Problem as problem:
            return problem
        return next(iter(apart.problems), None)

    def _take(self, group: EntryField, target: Field, data: Data, node: Node) -> None:
        *outer, field = target.path
        node, count = replace(node, unit=target.unit), (outer[0] if outer else group).part("dice")
        if field.spec.die and count and (dice := measures.read_dice(node.text)):
            # «2d6» gives the die's faces, and how many of it the field beside it counts.
            self._put(target, data, replace(node, value=dice.faces))
            self._put(Field((*outer, count)), data, replace(node, value=dice.number))
            if dice.bonus:
                self.notices.once("pack-bonus-ignored", node, bonus=dice.bonus, text=node.text[:40])
            if dice.remark:
                self.notices.of_remark(node, dice.remark)
        elif field.key == "damage" and field.shape == "several" and (dice := measures.read_dice(node.text)):
            # The game has types of damage, and no dice for it.
            self._put(target, data, replace(node, value=dice.remark or node.text))
            self.notices.of_remark(node, node.text.replace(dice.remark, "").strip())
        elif field.key == "items" and (purse := group.part("money")) and not self.is_blank(field, node):
            self._take_gear(target, Field((purse,)), data, node)
        else:
            self._put(target, data, node)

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

    def _put(self, target: Field, data: Data, node: Node) -> None:
        *outer, field = target.path
        if self.is_blank(field, node):
            return
        holder = data.get(outer[0].key) if outer else data
        value = self.value(field, node, (holder or {}).get(field.key))
        # A rope with «no» under «Two-handed» is no weapon.
        if holder is None and (value not in (field.default, 0, None) or field.spec.numbers):
            holder = data[outer[0].key] = deepcopy(started(outer[0]))
        if holder is not None and value is None:
            holder.pop(field.key, None)
        elif holder is not None and field.spec.numbers and field.shape == "counts":
            holder[field.key] = {**holder.get(field.key, {}), **value}
        elif holder is not None:
            holder[field.key] = value

    def is_blank(self, field: EntryField, node: Node) -> bool:
        if field.shape in ("text", "prose", "flag") or node.text.casefold() not in _BLANKS:
            return node.is_empty or (field.shape == "flag" and node.text in _BLANKS[:3])
        return field.shape != "choice" or self.words.values(field).find(node.text) is None

    def value(self, field: EntryField, node: Node, old: Any = None) -> Any:
        if node.flaw:
            raise Problem(node.flaw, node.where, is_slip=True)
        try:
            return self._simple(field, node) if field.is_simple else self._compound(field, node, old)
        except Refusal as refusal:
            raise Problem(refusal.phrase, node.where) from None

    def _simple(self, field: EntryField, node: Node) -> Any:
        if field is ROWS:
            node = random_tables.as_list(node)
        if field.shape in ("text", "prose") and node.is_mapping:
            texts = {key.text.lower(): field_edits.read(field, text.written) for key, text in node.pairs}
            if not texts or set(texts) - set(LANGUAGES):
                raise Problem(say("pack-one-of", choices=joined(*LANGUAGES)), node.where)
            return {language: texts.get(language) or next(iter(texts.values())) for language in LANGUAGES}
        if not isinstance(node.value, str):
            raise Problem(say("pack-not-simple"), node.where)
        if field.shape == "choice":
            return self._choice(field, node, node.text)
        if field.shape == "flag":
            return self._flag(node)
        if field.shape in ("number", "decimal"):
            return amounts.read_number(field, node, self.coinage, self.notices)
        return field_edits.read(field, node.written if field.shape == "prose" else node.text)

    def _flag(self, node: Node) -> bool:
        if (flag := _YES_OR_NO.find(node.text)) is None:
            raise _unknown(
                node, node.text, say("pack-one-of", choices=joined(say("brew-yes"), say("brew-no")))
            )
        return flag

    def _choice(self, field: EntryField, node: Node, text: str) -> str:
        known = self.words.values(field)
        if (found := known.find(text)) is None and (found := known.declined(text)) is None:
            raise _unknown(node, text, self.words.advice(field, text), is_slip=known.slip(text) is not None)
        return found

    def _compound(self, field: EntryField, node: Node, old: Any) -> Any:
        if field.shape == "group":
            start = deepcopy(started(field) if old is None else old)
            if node.is_mapping:
                return self.whole(field, self.fill(field, start, node.pairs, node.where), node.where)
            if _YES_OR_NO.find(node.text) is None:
                raise Problem(say("pack-not-fields"), node.where)
            return start if self._flag(node) else None
        members = self._members(field, node)
        if len(members) > field.spec.most:
            raise Refusal("brew-list-full", limit=field.spec.most)
        read, problems = [], []
        for member in members:
            try:
                read.append(self._member(field, member))
            except Problem as problem:
                problems.append(problem)
        if problems:
            problems[0].is_slip |= bool(read)
            raise problems[0]
        if field.shape == "counts":
            return dict(read)
        return list(dict.fromkeys(read)) if field.shape == "several" else read

    def _member(self, field: EntryField, node: Node) -> Any:
        if field.shape == "list":
            return self._line(field, node)
        if field.shape == "counts":
            return self._count(field, node)
        return self._simple(replace(field, shape="choice"), node)

    def whole(self, group: EntryField, data: Data, where: Where) -> Data:
        for part in group.parts:
            if part.required and data.get(part.key) in (None, *([[]] if part.shape == "several" else ())):
                self.problems.append(Problem(say("brew-needed"), _at(Node("", where), where, part.key).where))
        return data

    def _members(self, field: EntryField, node: Node) -> list[Node]:
        """The members of a YAML list or mapping, or of a text with `;` or commas between them."""
        if node.is_mapping:
            is_one = field.shape == "list" and any(
                self.words.fields(field).find(k.text) for k, _ in node.pairs
            )
            return [node] if is_one else [replace(node, value=[pair]) for pair in node.pairs]
        if not isinstance(node.value, str):
            return [replace(each, where=each.where._replace(field=node.where.field)) for each in node.members]
        text, head = node.text[:4000], field.parts[0] if field.shape == "list" else field
        if _is_of_faces(field):
            spread = _SPAN.sub(lambda span: " ".join(map(str, range(int(span[1]), int(span[2]) + 1))), text)
            pieces = re.split(r"[\s,;]+", spread or text)
        else:
            text = text.replace("+", ",") if field.shape == "sequence" else text
            pieces = lines.pieces(text, self._names(head))
        return [replace(node, value=" ".join(piece.split())[:300]) for piece in pieces if piece.strip()]

    def _names(self, head: EntryField) -> Words[str]:
        return Words([]) if head.shape == "text" else self.words.values(head)

    def _split(self, head: EntryField, node: Node) -> tuple[str, str, str]:
        """The name, the number and the notes of a text, or of `{arrows: 20}`."""
        if len(node.pairs) == 1 and isinstance(node.pairs[0][1].value, str):
            return node.pairs[0][0].text, node.pairs[0][1].text, ""
        if not isinstance(node.value, str):
            raise Problem(say("pack-not-simple"), node.where)
        # «Меч +1» is an item's name, unless its number can be below zero.
        is_signed = head.spec.refers != "item" or head.least < 0
        return lines.split(node.text[:300], self._names(head), is_signed=is_signed)

    def _count(self, field: EntryField, node: Node) -> tuple[str, int | float]:
        name, amount, notes = self._split(field, node)
        key = self._choice(field, node, name)
        if notes:
            self.notices.of_remark(node, notes)
        (one,) = field.counted(self.words.sight, [key])
        given = amount or ("" if field.spec.numbers else "1")
        return key, self.value(one, replace(node, value=given, is_mapping=False))

    def _line(self, field: EntryField, node: Node) -> Data:
        head, known, line = field.parts[0], self.words.fields(field), deepcopy(started(field))
        if len(node.pairs) > 1 or any(known.find(key.text) for key, _ in node.pairs):
            return self.whole(field, self.fill(field, line, node.pairs, node.where), node.where)
        name, amount, notes = self._split(head, node)
        plain = replace(node, is_mapping=False)
        line[head.key] = self.value(
            head, replace(plain, value=name.replace("/", ";") if head.shape == "several" else name)
        )
        if amount and field.amount is None:
            raise _unknown(node, f"{name} {amount}", self.words.advice(head, name))
        if amount and field.amount:
            line[field.amount.key] = self.value(field.amount, replace(plain, value=amount))
        for note in filter(None, map(str.strip, notes.split(","))):
            part, text = self._noted(field, node, note)
            value = self.value(part, replace(plain, value=text))
            line[part.key] = [*line.get(part.key, ()), *value] if part.shape == "several" else value
        return line

    def _noted(self, field: EntryField, node: Node, note: str) -> tuple[EntryField, str]:
        """«в руках», or with its field «кроме: в темноте»."""
        label, colon, text = note.partition(":")
        if colon and (target := self.words.fields(field).find(label)):
            return target.path[0], text.strip()
        choosing = [part for part in field.parts[1:] if part.shape in ("choice", "several")]
        part = next((part for part in choosing if self.words.values(part).find(note)), None)
        if part is None:
            raise _unknown(node, note, self.words.advice(choosing[0], note) if choosing else "")
        return part, note
