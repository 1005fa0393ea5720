"""Reads the words after a command as answers to an action's steps, so that no command has a parser."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile

from rapidfuzz import fuzz

from backend.table.input.answers import (
    MOST_SUGGESTED,
    Catalogue,
    Doubt,
    count_in,
    is_all_money,
    spellings,
    whole_number,
)
from rules.engine.action import Action
from rules.engine.gear import containers
from rules.engine.language.counts import ARTICLES, is_all, read_count, read_counted
from rules.engine.language.names import containing, cut_short, exactly, fold, meant, same
from rules.engine.language.phrases import Joined, Refusal, joined, say
from rules.engine.scene.clock import NoSpan
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell, read_place
from rules.engine.state.world import by_name
from rules.engine.steps.choices import Draft, Option, Scalar, Step
from rules.engine.steps.offers import Progress, walk
from rules.features.gear.loot import CELL
from rules.features.overruling.waivers import AS_TYPED

MOST_NAME_WORDS, _MOST_OPTION_WORDS, _MOST_COUNT_WORDS = 4, 10, 5
_INTO = ("на", "в", "to", "into")
_PREPOSITIONS = (*_INTO, "к", "для", "из", "с", "у", "from")
#: «На 5», «по 10», «сл 15».
_BEFORE_NUMBER = re.compile(r"(?:на|по|by|for) |(?:сл|dc|vs|против)\.? ?", re.IGNORECASE)
#: The words that may follow a number, for each unit that an action's `number_unit` can name.
_UNITS = {
    "health": ("урон", "хп", "оз", "ор", "hp", "damage", "dmg"),
    "rounds": ("раунд", "round"),
    "metres": ("м", "метр", "m", "metre", "meter"),
}
_FOR_ROUNDS = re.compile(r"(?: на| for)? [0-9]+ (?:раунд\w*|rounds?)$", re.IGNORECASE)
_CELL = re.compile(r"[a-zавсенкмортх]{1,2}[0-9]{1,3}")
#: A word of a list of cells, such as `B2-F6,`. A dash may stand alone.
_CELLS = re.compile(rf"(?:{_CELL.pattern}|[-–—:,;])+")
_EDGE = re.compile(r"\S+ ?/ ?\S+")
_MOST_SPARED = 3
_ALIKE, _SHORTEST_PLACE = 55, 3

_Named = list[tuple[Option, list[str]]]


class Unread(Refusal):
    """Words were left that no step took."""


class _Fork(Exception):
    """A name that reads in several ways. The rest of the words is read once for each."""

    def __init__(self, text: str, step: Step, readings: list[Option]) -> None:
        self.text, self.step, self.readings = text, step, readings


def is_preposition(word: str) -> bool:
    return fold(word) in _PREPOSITIONS


@dataclass(frozen=True)
class Command:
    sight: AnySight
    action_type: type[Action]
    words: Sequence[str]
    #: The fields that are known before any word is read.
    start: Draft
    noted: dict[str, Scalar]
    #: The action whose steps are walked, if the command's own is done through another.
    through: type[Action] | None = None
    #: Steps that are asked even if they have a default.
    asked: tuple[str, ...] = ()

    def read(self) -> Progress:
        # Free text takes all that is left, unless its last words answer later steps: `/npc Тень hidden`.
        spared = max(0, min(len(self.words) - 1, _MOST_SPARED))
        while True:
            reading = _Reading(self, spared)
            try:
                return self._follow(reading)
            except (Unread, NoSpan):
                if not reading.left:
                    raise
                spared = reading.left - 1

    def _follow(self, reading: "_Reading") -> Progress:
        try:
            return reading.progress()
        except _Fork as fork:
            step, spared = fork.step, reading.spared
            ends = [_Reading(self, spared, {step.field: option}).progress() for option in fork.readings]
            options = [replace(o, also=end.draft) for o, end in zip(fork.readings, ends, strict=True)]
            before = ends[0].made[: [made.field for made, _ in ends[0].made].index(step.field)]
            so_far = Progress(ends[0].action_type, self.start, None, before)
            raise Doubt.over(fork.text, so_far, step, options) from None


@dataclass
class _Reading:
    """One pass over a command's words."""

    command: Command
    #: How many of the last words free text leaves to later steps.
    spared: int
    #: By field, the reading that is taken of a doubtful name.
    settled: dict[str, Option] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.sight, self.action_type = self.command.sight, self.command.action_type
        self.noted, self.words = self.command.noted, list(self.command.words)
        self.noted.clear()
        self.noted.update(self.command.start)
        self.count_field = self.action_type.count_field()
        #: A count that stood before its step's turn, as in `/hand 3 стрелы Олегу`.
        self.count: int | None = None
        self.after_free_text = False
        #: How many words free text did leave.
        self.left = 0
        #: The options that the next word has failed to match.
        self.tried: list[Option] = []

    def progress(self) -> Progress:
        action_type = self.action_type
        progress = walk(self.sight, self.command.through or action_type, self.command.start, self.choose)
        if self.count is not None and progress.step:
            progress = replace(progress, draft={**progress.draft, self.count_field: self.count})
        elif self.count is not None:
            self.words.insert(0, str(self.count))
        if not self.words:
            return progress
        text = " ".join(self.words)[:40]
        if progress.step and progress.step.field == "target" and action_type.in_play:
            self._refuse_target()
        if progress.step and progress.step.field == self.count_field and self.words[0][0].isdigit():
            raise Unread("whole-number-needed", text=text)
        if choices := [option for option in self.tried if option.refusal is None]:
            unknown = self._unknown_words()
            if progress.step and progress.step.field == "item" and is_all(" ".join(unknown)):
                raise Unread("one-item-at-a-time", choices=_suggested(progress.step.open_options))
            # A name is not mended by the sums that a later step suggests.
            if read_count(unknown[0]) is None:
                choices = [option for option in choices if not _is_number(option)] or choices
            raise Unread("word-unknown", text=" ".join(unknown)[:40], choices=nearest(unknown[0], choices))
        if not action_type.commands:
            # Another command has passed its words on, and only a command has an example.
            raise Unread("word-unwanted", text=text)
        raise Unread("word-extra", text=text, usage=say(f"{action_type.label}-usage"))

    def _unknown_words(self) -> list[str]:
        """The words that are left, less the count and the recipient that stand beside them."""
        words = self.words
        if len(words) > 1 and read_count(words[-1]) is not None:
            words = words[:-1]
        if self.action_type.recipient:
            creatures = by_name(self.sight.creatures)
            return [word for word in words if not same(word, creatures)] or words
        return words

    def _refuse_target(self) -> None:
        """A creature that is there but not on offer, such as a friend: the GM may allow it."""
        for count in range(min(len(self.words), MOST_NAME_WORDS), 0, -1):
            if len(found := meant(" ".join(self.words[:count]), by_name(self.sight.creatures))) == 1:
                self.noted.update({"target": found[0].id, AS_TYPED: count == len(self.words)})
                raise Unread("not-a-target", who=found[0].name).waivable("target")

    def choose(self, step: Step) -> Option | None:
        # After free text, «на 100» is more likely its end: «Вексель на 100».
        if step.field in ("amount", "rounds") or (step.accepts == "number" and not self.after_free_text):
            self._drop_lead()
        if step.field == self.count_field:
            option = self._count(step)
        else:
            option = self._match(step) if self.words and not step.preset else None
        if option:
            self._drop_unit(step)
            self.tried = []
            self.noted.update({**option.also, step.field: option.value, AS_TYPED: not self.words})
            return option
        if self.words or self.count is not None:
            self.tried += _nameable(step)
        if step.default is None or step.field in self.command.asked:
            return None
        return next(iter(step.options_for(step.default)), Option(step.default, ""))

    def _drop_lead(self) -> None:
        # As a command's first word, «По» is more likely a name.
        if len(self.words) < len(self.command.words) and (lead := _BEFORE_NUMBER.match(" ".join(self.words))):
            rest = " ".join(self.words)[lead.end() :].split()
            if rest and (re.match(r"[+-]?[dкд]?[0-9]", fold(rest[0])) or read_count(rest[0])):
                self.words, self.after_free_text = rest, False

    def _drop_unit(self, step: Step) -> None:
        field, unit = self.action_type.number_unit or ("", "")
        if step.field == field and self.words and same(self.words[0], [(field, _UNITS[unit])]):
            self.words.pop(0)

    def _count(self, step: Step) -> Option | None:
        # Free text has been given the count that stood beside it.
        if self.count is None and not self.after_free_text:
            self._hold_count()
            if self.count is None and self.words:
                return self._match(step)
        count, self.count = self.count, None
        return None if count is None else Option(count, count)

    def _hold_count(self) -> None:
        if not self.count_field or self.count is not None:
            return
        of_money = self.count_field == "amount"
        if of_money and is_all_money(self.sight, " ".join(self.words[:2])):
            del self.words[1]
        for length in range(min(len(self.words), _MOST_COUNT_WORDS), 0, -1):
            if (count := count_in(self.sight, " ".join(self.words[:length]), of_money=of_money)) is not None:
                del self.words[:length]
                self.count = self.noted[self.count_field] = count
                return

    def _match(self, step: Step) -> Option | None:
        named = [(option, self._names(option)) for option in _nameable(step)]
        if step.accepts == "picture":
            return None
        if step.accepts == "cell" and step.many:
            return self._cells()
        if step.accepts == "text":
            return self._name(step, named) if step.noun else self._free_text(step, named)
        # `/check Атлетика +2` has a modifier and no difficulty.
        is_signed = fold(self.words[0]).startswith(("+", "-"))
        if step.field == "difficulty" and step.default is not None and is_signed:
            return None
        if found := self._take(named, whole=True):
            return found
        # «Всё» of one thing is its count, which the next step takes.
        if step.field == "item" and len(step.options) == 1 and is_all(" ".join(self.words)):
            return step.options[0]
        # After free text, a signed number is part of it: «Меч +2».
        if step.accepts == "number" and (number := whole_number(self.words[0])) is not None:
            if self.after_free_text and not self.words[0].isdigit():
                return None
            self.words.pop(0)
            return Option(number, number)
        if step.accepts == "cell":
            return self._cell(step, named)
        if self.after_free_text and (on_cell := self._into_container(step)):
            return on_cell
        if self.after_free_text:
            # «Мешок с добычей» is one name, but «меч в запасы» is not.
            return self._after_preposition(named) if fold(self.words[0]) in _INTO else self._alias(step)
        # «24» is not 240 cut short.
        return self._loosely(
            step, [pair for pair in named if step.accepts != "number" or not _is_number(pair[0])]
        )

    def _cells(self) -> Option:
        """Takes all the words, but for those that an action has a text for: `/room B2-F6 A cold hall`."""
        count = len(self.words)
        if "words" in self.action_type.model_fields:
            count = max(1, len([*takewhile(_CELLS.fullmatch, map(fold, self.words))]))
        cells, self.words = " ".join(self.words[:count]), self.words[count:]
        return Option(cells, cells)

    def _into_container(self, step: Step) -> Option | None:
        """«Ключ A1» is a name, so a bare cell is a place only if it has a container."""
        on_cell = next((option for option in step.options if option.value == CELL), None)
        if not (on_cell and _CELL.fullmatch(fold(self.words[0]))):
            return None
        with suppress(Refusal):
            if containers.on(self.sight, Cell.parse(self.words[0])):
                self.after_free_text = False
                return on_cell
        return None

    def _loosely(self, step: Step, named: _Named) -> Option | None:
        is_idle = step.obvious and len(step.open_options) == 1
        if step.accepts == "option" and not is_idle:
            self._hold_count()
        if step.field == self.action_type.recipient and self.words:
            # «Пот» is somebody's name sooner than «Потратить» cut short, and what is spent is gone.
            named = [pair for pair in named if pair[0].value != step.default]
            if len(self.words[0]) < _SHORTEST_PLACE and not is_preposition(self.words[0]):
                named = [pair for pair in named if pair[0].creature]
        if found := self._after_preposition(named):
            return found
        # One letter of a name is no reason to spend a word on a step that needs none.
        if not self.words or (is_idle and len(self.words[0]) < 3):
            return None
        return self._take(named, whole=False) or self._by_inner_word(step, named)

    def _by_inner_word(self, step: Step, named: _Named) -> Option | None:
        """«Ключ» is «Костяной ключ», if no other item has the word."""
        if step.field != "item" or len(found := containing(self.words[0], named)) != 1:
            return None
        self.words.pop(0)
        return found[0]

    def _after_preposition(self, named: _Named) -> Option | None:
        """«В запасы», «на клетку», «на C3», `the torch`."""
        if len(self.words) < 2 or not (is_preposition(first := self.words[0]) or first in (*ARTICLES, "the")):
            return None
        if len(meant(" ".join(self.words[:2]), named)) != 1:
            self.words.pop(0)
        if found := self._take(named, whole=False):
            self.after_free_text = False
            return found
        on_cell = [option for option, _ in named if option.value == CELL]
        if on_cell and _CELL.fullmatch(fold(self.words[0])):
            self.after_free_text = False
            return on_cell[0]
        self.words.insert(0, first)
        return None

    def _alias(self, step: Step) -> Option | None:
        """The last word of a name, such as «Сундук добычи», must not pass for a form of some label."""
        aliases = [(o, [name for name in o.names if isinstance(name, str)]) for o in step.options]
        if len(found := same(self.words[0], aliases)) != 1:
            return None
        self.words.pop(0)
        return found[0]

    def _spare(self, most: int) -> str:
        """Takes the words of a free text, all but as many as it may leave."""
        count = len(self.words) - min(self.spared, most, len(self.words) - 1)
        text, self.words = " ".join(self.words[:count]), self.words[count:]
        self.after_free_text, self.left = True, max(self.left, len(self.words))
        return text

    def _free_text(self, step: Step, named: _Named) -> Option:
        everything = " ".join(self.words)
        rounds = _FOR_ROUNDS.search(everything) if "rounds" in self.action_type.model_fields else None
        most_left = len(rounds[0].split()) if rounds else 1
        text = self._spare(0 if step.takes_rest or exactly(everything, named) else most_left)
        # Any text is valid here, so only a word that is plainly cut short stands for a listed one.
        found = exactly(text, named)[:1] or cut_short(text, named)
        return found[0] if len(found) == 1 else Option(text, text)

    def _name(self, step: Step, named: _Named) -> Option:
        catalogue = Catalogue(self.sight, self.action_type, step, named)
        if is_preposition(self.words[0]) and catalogue.lists(" ".join(self.words[1:])):
            self.words.pop(0)
        everything = " ".join(self.words)
        is_whole = read_counted(everything).quoted or catalogue.lists(everything)
        if not is_whole:
            catalogue.refuse_several(everything)
        text = self._spare(0 if is_whole else 3)
        if step.field in self.settled:
            return self.settled[step.field]
        if len(readings := catalogue.readings(text)) > 1:
            raise _Fork(text, step, readings)
        return readings[0]

    def _cell(self, step: Step, featured: _Named) -> Option | None:
        # «С 5» is a cell, typed in Cyrillic.
        if len(self.words) > 1 and is_preposition(self.words[0]) and not self.words[1].isdigit():
            self.words.pop(0)
        if step.edges and (edge := _EDGE.match(text := " ".join(self.words))):
            self.words, label = text[edge.end() :].split(), read_place(edge[0]).label
            return Option(label, label)
        for count in (1, 2):
            with suppress(Refusal):
                label = Cell.parse(" ".join(self.words[:count])).label
                del self.words[:count]
                plain = (option for option in step.options if option.value == label and not option.featured)
                return next(plain, Option(label, label))
        if found := self._take(featured, whole=False):
            return found
        if step.surface == "atlas":
            raise Refusal("travel-unknown-place", name=" ".join(self.words)[:60])
        if near := meant(self.words[0], by_name(self.sight.creatures)):
            raise Refusal("no-short-cut", who=near[0].name)
        raise Refusal("cell-unreadable", text=self.words[0][:20])

    def _take(self, named: _Named, *, whole: bool) -> Option | None:
        """The option that the longest run of words names."""
        pairs = [(pair, pair[1]) for pair in named]
        for length in range(min(len(self.words), _MOST_OPTION_WORDS), 0, -1):
            text = " ".join(self.words[:length])
            if found := exactly(text, pairs) if whole else meant(text, pairs):
                if whole and any(option.creature for option, _ in found):
                    # A creature that is called «Отряд» or «Общак» can be named in no other way.
                    found = [pair for pair in found if pair[0].creature]
                options = [option for option, _ in found]
                if not _are_alike(found):
                    raise Refusal("word-ambiguous", text=text[:40], choices=_suggested(options))
                del self.words[:length]
                option = self._fitting(options)
                self._note_stack(text, option)
                return option
        return None

    def _fitting(self, alike: list[Option]) -> Option:
        """The first open option. Of several stacks, the first that has as many as the words ask for."""
        if len(alike) == 1:
            return alike[0]
        sizes = {item.id: item.count for creature in self.sight.creatures for item in creature.items}
        wanted = self.count or next(filter(None, map(read_count, self.words)), 1)
        if any(map(is_all, self.words)):
            wanted = max(sizes.get(str(option.value), 0) for option in alike)
        return min(alike, key=lambda o: (o.refusal is not None, sizes.get(str(o.value), wanted) < wanted))

    def _note_stack(self, text: str, option: Option) -> None:
        """«Стрелы ×20» is the label of a stack, and the count in it is meant too."""
        if self.count_field and self.count is None and not option.creature:
            counted, bare = read_counted(text), replace(option, label="")
            if counted.count is not None and same(counted.name, [(option, self._names(bare))]):
                self.count = self.noted[self.count_field] = counted.count

    def _names(self, option: Option) -> list[str]:
        creature = self.sight.find(option.creature) if option.creature else None
        return spellings(option, self.sight.viewer.knows_secrets, *([creature.name] if creature else []))


def _nameable(step: Step) -> list[Option]:
    return [option for option in step.options if step.accepts != "cell" or option.featured]


def _is_number(option: Option) -> bool:
    return isinstance(option.value, int) and option.label in (option.value, str(option.value))


def _are_alike(found: _Named) -> bool:
    """Two stacks of one thing, or two ways to one creature, leave no doubt."""
    shared = set.intersection(*({fold(name) for name in names if name} for _, names in found))
    return len(found) == 1 or (bool(shared) and len({option.creature for option, _ in found}) == 1)


def nearest(typed: str, options: Sequence[Option]) -> Joined:
    def likeness(option: Option) -> float:
        best = max(fuzz.ratio(fold(typed[:40]), fold(name)) for name in spellings(option, False))
        # Options that are nothing like the word keep their order.
        return best if best >= _ALIKE else 0

    return _suggested(sorted(options, key=likeness, reverse=True))


def _suggested(options: Sequence[Option]) -> Joined:
    return joined(*(o.label for o in options[:MOST_SUGGESTED]), "…" if options[MOST_SUGGESTED:] else "")
