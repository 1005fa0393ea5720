"""Cuts a message into its rolls: one to a line, or with commas, semicolons or «и» between."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.engine.dice import words
from rules.engine.dice.limits import MAX_LENGTH
from rules.engine.dice.spellings import DICE, comment_at, first_dice, fold, tidy, unbracketed
from rules.engine.language.names import exactly
from rules.engine.language.phrases import Refusal

# A comma between digits belongs to a fraction, unless dice follow it.
_SEPARATOR = re.compile(rf"; ?|(?<![0-9]), ?|,(?![0-9]) ?|,(?={DICE})| (?:и|and) ")
_BULLET = re.compile(r"(?:[-–—•*]|[0-9]{1,2}[.)]) ")


class TypedRoll(NamedTuple):
    text: str
    #: The name of the saved roll that this text comes from, if any.
    name: str = ""


def split(text: str, saved: Mapping[str, str]) -> list[TypedRoll]:
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    text, parts = unbracketed(text), []
    for typed in [tidy(text)] if _saved_as(text, saved) else _rolls(text, saved):
        if name := _saved_as(typed, saved):
            first, *rest = _rolls(saved[name], {})
            advantage = "" if exactly(typed, [(name, [name])]) else words.without_advantage(typed)[1].text
            parts += [
                TypedRoll(f"{advantage} {first}".strip(), name),
                *(TypedRoll(more, name) for more in rest),
            ]
        else:
            parts.append(TypedRoll(typed))
    return parts


def _saved_as(text: str, saved: Mapping[str, str]) -> str:
    """The saved roll that `text` names, perhaps with advantage."""
    if not saved:
        return ""
    named = [(name, [name]) for name in saved]
    return next(iter(exactly(text, named) or exactly(words.without_advantage(tidy(text))[0], named)), "")


def _rolls(text: str, saved: Mapping[str, str]) -> list[str]:
    """A piece with no dice is a label: of the roll before it, or of the next if it is a heading."""
    lines = [line for line in map(tidy, text.splitlines()) if line]
    if len(lines) > 1 and all(_BULLET.match(line) for line in lines):
        lines = [line.partition(" ")[2] for line in lines]
    pieces = [piece for line in lines for piece in _pieces(line)]
    if len(pieces) < 2:
        return [tidy(text)]
    rolling = [bool(_holds_dice(piece) or _saved_as(piece, saved)) for _, piece in pieces]
    rolls: list[str] = []
    is_heading = False
    for place, (separator, piece) in enumerate(pieces):
        last, new_line = rolls[-1] if rolls else "", separator == "\n"
        heads = not rolling[place] and any(rolling[place:])
        heads = heads and (not rolls or piece.endswith(":") or (new_line and not rolling[0]))
        if not rolls:
            rolls.append(piece)
        elif new_line and _goes_on(last, piece):
            rolls[-1] += f" {piece}"
        elif is_heading:
            rolls[-1] += (" " if last.endswith(":") else ": ") + piece if new_line else separator + piece
        elif rolling[place] or heads or (new_line and piece[0].isdigit()):
            rolls.append(piece)
        else:
            rolls[-1] += (" " if new_line else separator) + piece
        is_heading = not rolling[place] and (heads or is_heading)
    return rolls


def _holds_dice(piece: str) -> bool:
    return bool(first_dice(piece[: comment_at(piece)]) or re.match(rf"{DICE}(?! ?\w)", fold(piece)))


def _goes_on(line: str, next_line: str) -> bool:
    """Whether a formula runs over the line break."""
    before, after = fold(line), fold(next_line)
    if comment_at(line) < len(line):
        return False
    return before[-1] in "+-*/({," or after[0] in "+-*/)}"


def _pieces(line: str) -> Iterator[tuple[str, str]]:
    """The line's pieces, each after its separator. Brackets, and all after `#`, stay whole."""
    folded, start, before = fold(line), 0, "\n"
    for found in _SEPARATOR.finditer(folded):
        piece = line[start : found.start()]
        if comment_at(piece) < len(piece):
            break
        if len(re.findall(r"[(\[{]", piece)) > len(re.findall(r"[)\]}]", piece)):
            continue
        if piece.strip():
            yield before, piece.strip()
            before = line[found.start() : found.end()]
        start = found.end()
    if line[start:].strip():
        yield before, line[start:].strip()
