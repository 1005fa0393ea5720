"""Turning what a file says into an entry's form, field by field."""

import re
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from backend.packs.nodes import Node
from backend.packs.problems import Problem, Where
from backend.packs.vocabulary import Field, Vocabulary, Words, one_of, spelt
from rules.core.fractions import refuse_ambiguous
from rules.core.homebrew import filling
from rules.core.homebrew.slots import Data, Slot, started
from rules.core.phrases import LANGUAGES, Refusal, Value, joined, say

_YES_OR_NO = Words(
    [
        (True, ["yes", "да", "true", "истина", "y", "д", "on", "1", "+", "x", "х", "✓", "✔"]),
        (False, ["no", "нет", "false", "ложь", "n", "н", "off", "0"]),
    ]
)
_BLANKS = ("-", "—", "–", "n/a", "na", "н/д", "null", "nan", "none", "нет")
_DICE = re.compile(r"([0-9]{1,3}) ?[dдк] ?([0-9]{1,3})", re.IGNORECASE)
_PIECES = re.compile(r"(?:\([^()]*\)|[^,])+")
_NOTED = re.compile(r"(.*?) ?\(([^()]*)\)")
_COUNTED = re.compile(r"(.*?)(?:[ :=]+[x×х*]? ?|×)([+−–-]?[0-9]+)")


def _unknown(node: Node, text: str, advice: Value) -> Problem:
    return Problem(joined(say("pack-unknown-value", text=text[:40]), advice, separator=" "), node.where)


def _at(node: Node, where: Where, name: str) -> Node:
    field = ".".join(filter(None, (where.field, name)))
    return replace(node, where=node.where._replace(field=field))


def _spread(group: Slot, field: Field, node: Node) -> list[tuple[Field, Node]]:
    """«2d6» for a die gives its faces, and how many of it the field beside it counts."""
    *outer, slot = field.path
    count = (outer[0] if outer else group).part("dice")
    if not (slot.note.die and count and (dice := _DICE.fullmatch(node.text))):
        return [(field, node)]
    return [(field, replace(node, value=dice[2])), (Field((*outer, count)), replace(node, value=dice[1]))]


class Filler:
    """It goes on past a bad field, so that the GM hears of them all at once."""

    def __init__(self, words: Vocabulary, problems: list[Problem]) -> None:
        self.words, self.problems = words, problems

    def fill(self, group: Slot, data: Data, fields: Iterable[tuple[Node, Node]], where: Where) -> Data:
        known, seen = self.words.fields(group), set()
        for key, given in fields:
            node, field = _at(given, where, key.text), known.find(key.text)
            try:
                if field is None:
                    why = joined(say("pack-unknown-field"), known.advice(key.text), separator=" ")
                    raise Problem(why, node.where._replace(row=key.where.row))
                if field.keys in seen:
                    raise Problem(say("pack-field-twice"), node.where)
                seen.add(field.keys)
                for part, value in _spread(group, field, node):
                    self._put(part, data, value)
            except Problem as problem:
                self.problems.append(problem)
        return data

    def _put(self, field: Field, data: Data, node: Node) -> None:
        *outer, slot = field.path
        if self._is_blank(slot, node):
            return
        holder = data.get(outer[0].key) if outer else data
        value = self.value(slot, node, (holder or {}).get(slot.key))
        # A rope with «no» under «Two-handed» is no weapon.
        if holder is None and value not in (slot.default, 0, None):
            holder = data[outer[0].key] = deepcopy(started(outer[0]))
        if holder is not None and value is None:
            holder.pop(slot.key, None)
        elif holder is not None:
            holder[slot.key] = value

    def _is_blank(self, slot: Slot, node: Node) -> bool:
        if slot.shape in ("text", "prose", "flag") or node.text.casefold() not in _BLANKS:
            return node.is_empty or (slot.shape == "flag" and node.text in _BLANKS[:3])
        return slot.shape != "choice" or self.words.values(slot).find(node.text) is None

    def value(self, slot: Slot, node: Node, old: Any = None) -> Any:
        if node.flaw:
            raise Problem(node.flaw, node.where)
        try:
            return self._simple(slot, node) if slot.is_simple else self._compound(slot, node, old)
        except Refusal as refusal:
            raise Problem(refusal.phrase, node.where) from None

    def _simple(self, slot: Slot, node: Node) -> Any:
        if slot.shape in ("text", "prose") and node.is_mapping:
            texts = {key.text.lower(): filling.read(slot, text.text) for key, text in node.pairs}
            if not texts or set(texts) - set(LANGUAGES):
                raise Problem(say("pack-one-of", choices=joined(*LANGUAGES)), node.where)
            return {language: texts.get(language) or next(iter(texts.values())) for language in LANGUAGES}
        if not isinstance(node.value, str):
            raise Problem(say("pack-not-simple"), node.where)
        if slot.shape == "choice":
            return self._choice(slot, node, node.text)
        if slot.shape == "flag":
            return self._flag(node)
        return (
            self._number(slot, node) if slot.shape in ("number", "decimal") else filling.read(slot, node.text)
        )

    def _flag(self, node: Node) -> bool:
        if (flag := _YES_OR_NO.find(node.text)) is None:
            raise _unknown(
                node, node.text, say("pack-one-of", choices=joined(say("brew-yes"), say("brew-no")))
            )
        return flag

    def _number(self, slot: Slot, node: Node) -> int | float:
        text = node.text
        # «1,5 кг» under «Вес, кг».
        if unit := re.fullmatch(r"(.*[0-9])\s*([^\W\d]+)\.?", text[:40]):
            units = [label.partition(", ")[2] for label in spelt(slot.label)]
            text = unit[1] if unit[2].lower() in (*units, *slot.note.units) else text
        if "," in text and not node.decimal_comma:
            refuse_ambiguous(text)
        return slot.read_number(text)

    def _choice(self, slot: Slot, node: Node, text: str) -> str:
        if (found := self.words.values(slot).find(text)) is None:
            raise _unknown(node, text, self.words.advice(slot, text))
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
        if slot.shape == "list":
            return [self._line(slot, member) for member in members]
        if slot.shape == "counts":
            return dict(self._count(slot, member) for member in members)
        chosen = [self._simple(replace(slot, shape="choice"), member) for member in members]
        return chosen if slot.shape == "sequence" else list(dict.fromkeys(chosen))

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
        if re.search("[;\n]", text):
            pieces = re.split("[;\n]", text)
        elif head.shape != "text" and self.words.values(head).find(text) and not text[0].isdigit():
            pieces = [text]
        else:
            pieces = _PIECES.findall(text.replace("+", ",") if slot.shape == "sequence" else text)
        return [replace(node, value=" ".join(piece.split())[:300]) for piece in pieces if piece.strip()]

    def _split(self, head: Slot, node: Node) -> tuple[str, str, str]:
        """«Стрелы 20 (под рукой)», or `{arrows: 20}`: the name, the number and what is in brackets."""
        if len(node.pairs) == 1 and isinstance(node.pairs[0][1].value, str):
            return node.pairs[0][0].text, node.pairs[0][1].text, ""
        if not isinstance(node.value, str):
            raise Problem(say("pack-not-simple"), node.where)

        def is_name(text: str) -> bool:
            return head.shape != "text" and self.words.values(head).find(text) is not None

        text, notes = node.text[:300], ""
        if not is_name(text) and (noted := _NOTED.fullmatch(text)):
            text, notes = noted[1], noted[2]
        counted = None if is_name(text) else _COUNTED.fullmatch(text)
        return (counted[1], counted[2], notes) if counted else (text, "", notes)

    def _count(self, slot: Slot, node: Node) -> tuple[str, int | float]:
        name, amount, _ = self._split(slot, node)
        key = self._choice(slot, node, name)
        return key, self._number(one_of(slot, key), replace(node, value=amount or "1"))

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
