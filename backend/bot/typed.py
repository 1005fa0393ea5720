"""Reads the words after a command as answers to an action's steps, so that no command has a parser."""

import re
from collections.abc import Sequence
from contextlib import suppress

from rapidfuzz import fuzz

from content.wording import Reader
from rules.core.action import Action
from rules.core.choices import Option, Scalar, Step, creature_option
from rules.core.grid import Cell
from rules.core.names import by_prefix, exactly, fold, meant
from rules.core.offers import Progress, walk
from rules.core.overruling.allowing import AS_TYPED
from rules.core.phrases import LANGUAGES, Joined, Refusal, Value, joined, say
from rules.core.sight import AnySight
from rules.core.world import Creature, by_name

_MOST_SUGGESTED = 12
LEADING_SIGNS = re.compile(r"^[^\w\s]+\s+")
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,6})")
_COUNT = re.compile(r"[xх×*]?([0-9]{1,6})")
_TOWARDS = ("на", "в", "к", "to")
_SHORTEST_CUT = 4
_ALIKE = 55


class _Unread(Refusal):
    """Words were left that no step took."""


def read_words(
    sight: AnySight, action_type: type[Action], words: Sequence[str], noted: dict[str, Scalar] | None = None
) -> Progress:
    """As far as the words lead; buttons ask for the rest. `noted` keeps what was read before a refusal."""
    noted = {} if noted is None else noted
    action_type.authorise(sight)
    if len(words) > 1:
        # Free text takes all that is left, unless its last word answers the next step: `/npc Тень hidden`.
        try:
            return _Reading(sight, words, noted, keep_last=True).through(action_type)
        except _Unread:
            pass
    return _Reading(sight, words, noted, keep_last=False).through(action_type)


def read_answer(sight: AnySight, step: Step, text: str) -> Option:
    """A whole message as the answer to one step that takes text or a number."""
    text = text.strip()
    if not text:
        raise Refusal("post-empty")
    if found := exactly(
        text, [(option, _names(option, sight.viewer.knows_secrets)) for option in step.options]
    ):
        return found[0]
    if step.accepts != "number":
        return Option(text, text)
    if not (digits := _WHOLE_NUMBER.fullmatch(fold(text))):
        raise Refusal("whole-number-needed", text=text[:20])
    return Option(int(digits[1]), "")


def find_creatures(typed: str, among: Sequence[Creature]) -> list[Creature]:
    return meant(typed, by_name(among))


def unknown_name(typed: str, among: Sequence[Creature]) -> Refusal:
    return Refusal("word-unknown", text=typed[:40], choices=_nearest(typed, [*map(creature_option, among)]))


def split_name(text: str, among: Sequence[Creature]) -> tuple[Creature, str]:
    """The creature that the first words name, and the rest of the text as it was typed."""
    ends = [word.end() for word in re.finditer(r"\S+", text)][:4]
    for end in reversed(ends):
        if found := find_creatures(typed := text[:end].rstrip(":,"), among):
            if len(found) > 1:
                raise Refusal("word-ambiguous", text=typed[:40], choices=joined(*(c.name for c in found)))
            return found[0], text[end:].strip()
    raise unknown_name(text[: ends[0]], among)


class _Reading:
    def __init__(
        self, sight: AnySight, words: Sequence[str], noted: dict[str, Scalar], *, keep_last: bool
    ) -> None:
        noted.clear()
        self.noted = noted
        self.sight = sight
        self.words = list(words)
        self.keep_last = keep_last
        self.after_free_text = False
        #: The options that the next word has failed to match.
        self.tried: list[Option] = []

    def through(self, action_type: type[Action]) -> Progress:
        progress = walk(self.sight, action_type, next(iter(action_type.drafts(self.sight)), {}), self.choose)
        if not self.words:
            return progress
        text = " ".join(self.words)[:40]
        if progress.step and progress.step.field == "target" and action_type.in_play:
            self._refuse_target()
        if choices := [option for option in self.tried if option.refusal is None]:
            raise _Unread("word-unknown", text=text, choices=_nearest(self.words[0], choices))
        if not action_type.commands:
            # Another command has passed its words on, and only a command has an example.
            raise _Unread("word-unwanted", text=text)
        raise _Unread("word-extra", text=text, usage=say(f"{action_type.label}-usage"))

    def _refuse_target(self) -> None:
        """A creature that is there but not on offer, such as a friend: the GM may allow it."""
        for count in range(min(len(self.words), 4), 0, -1):
            if len(found := find_creatures(" ".join(self.words[:count]), self.sight.creatures)) == 1:
                self.noted.update({"target": found[0].id, AS_TYPED: count == len(self.words)})
                raise _Unread("not-a-target", who=found[0].name)

    def choose(self, step: Step) -> Option | None:
        if self.words and (option := self._match(step)):
            self.tried = []
            self.noted.update({**option.also, step.field: option.value, AS_TYPED: not self.words})
            return option
        self.tried += [option for option in step.options if step.accepts != "cell" or option.featured]
        if step.default is None:
            return None
        return next((o for o in step.options if o.value == step.default), Option(step.default, ""))

    def _match(self, step: Step) -> Option | None:
        named = [
            (option, self._names(option))
            for option in step.options
            if step.accepts != "cell" or option.featured
        ]
        if step.accepts == "picture":
            return None
        if step.accepts == "cell" and step.many:
            cells, self.words = " ".join(self.words), []
            return Option(cells, cells)
        if step.accepts == "text":
            return self._free_text(named)
        if found := self._take(named, whole=True):
            return found
        # After a name, a signed number is part of that name: «Меч +2».
        pattern = _COUNT if self.after_free_text else _WHOLE_NUMBER
        if step.accepts == "number" and (digits := pattern.fullmatch(fold(self.words[0]))):
            self.words.pop(0)
            return Option(number := int(digits[1]), number)
        if step.accepts == "cell":
            return self._cell(step, named)
        # One letter of a name is no reason to spend a word on a step that needs none.
        skippable = step.obvious and len(step.open_options) == 1 and len(self.words[0]) < 3
        return None if skippable or self.after_free_text else self._take(named, whole=False)

    def _free_text(self, named: list[tuple[Option, list[str]]]) -> Option:
        whole = exactly(" ".join(self.words), named)
        count = len(self.words) - (self.keep_last and not whole and len(self.words) > 1)
        text, self.words = " ".join(self.words[:count]), self.words[count:]
        self.after_free_text = True
        if found := exactly(text, named):
            return found[0]
        # Any text is a valid name here, so only a word that is plainly cut short stands for a listed one.
        cut = len(fold(text))
        longer = [(o, [n for n in names if fold(n)[cut : cut + 1].isalpha()]) for o, names in named]
        found = by_prefix(text, longer) if cut >= _SHORTEST_CUT else []
        return found[0] if len(found) == 1 else Option(text, text)

    def _cell(self, step: Step, featured: list[tuple[Option, list[str]]]) -> Option | None:
        if len(self.words) > 1 and fold(self.words[0]) in _TOWARDS:
            self.words.pop(0)
        for count in (1, 2):
            with suppress(Refusal):
                label = Cell.parse(" ".join(self.words[:count])).label
                del self.words[:count]
                plain = (option for option in step.options if option.value == label and not option.featured)
                return next(plain, Option(label, label))
        if found := self._take(featured, whole=False):
            return found
        if near := by_prefix(self.words[0], by_name(self.sight.creatures)):
            raise Refusal("no-short-cut", who=near[0].name)
        raise Refusal("cell-unreadable", text=self.words[0][:20])

    def _take(self, named: list[tuple[Option, list[str]]], *, whole: bool) -> Option | None:
        """The option that the longest run of words names."""
        for count in range(min(len(self.words), 10), 0, -1):
            text = " ".join(self.words[:count])
            if found := exactly(text, named) if whole else meant(text, named):
                if len({option.creature for option in found} if whole else found) > 1:
                    raise Refusal("word-ambiguous", text=text[:40], choices=_suggested(found))
                del self.words[:count]
                return min(found, key=lambda option: option.refusal is not None)
        return None

    def _names(self, option: Option) -> list[str]:
        creature = self.sight.find(option.creature) if option.creature else None
        return _names(option, self.sight.viewer.knows_secrets, *([creature.name] if creature else []))


def _names(option: Option, knows_secrets: bool, *more: Value) -> list[str]:
    values = (option.label, *option.names, *more)
    names = [Reader(language, knows_secrets)(value) for value in values for language in LANGUAGES]
    return names + [LEADING_SIGNS.sub("", name) for name in names]


def _nearest(typed: str, options: Sequence[Option]) -> Joined:
    def likeness(option: Option) -> float:
        best = max(fuzz.ratio(fold(typed[:40]), fold(name)) for name in _names(option, False))
        # Those that are nothing like it keep their order.
        return best if best >= _ALIKE else 0

    return _suggested(sorted(options, key=likeness, reverse=True))


def _suggested(options: Sequence[Option]) -> Joined:
    return joined(*(o.label for o in options[:_MOST_SUGGESTED]), "…" if options[_MOST_SUGGESTED:] else "")
