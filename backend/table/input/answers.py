"""Reads typed text as the answer to one step, alike in a command, in a reply and in the app."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from content.wording import Reader
from rules.engine.action import Action
from rules.engine.gear import market
from rules.engine.language.counts import MONEY, Counted, is_all, is_money, read_count, read_counted, spaced
from rules.engine.language.names import containing, cut_short, ends_in_word, exactly, fold, meant, same
from rules.engine.language.phrases import LANGUAGES, Refusal, Value, joined, say
from rules.engine.language.word_forms import is_singular, singular
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell, read_place
from rules.engine.steps.choices import Draft, Option, Step
from rules.engine.steps.offers import Progress

LEADING_SIGNS = re.compile(r"^[^\w\s]+\s+")
MOST_SUGGESTED, _MOST_RUN_TOGETHER = 12, 8
_AMOUNT = re.compile(
    r"[-−]?[0-9½¼¾][-0-9.,/½¼¾]*[кk]?|[0-9]*[dкд][0-9]+(?:[+-][0-9]+)?"
    r"|пол|полтор[аы]|половин[ау]|несколько|(?:не)?много|half|some|several|few|many",
    re.IGNORECASE,
)
#: Words before a name that mean nothing: «ещё факел», «по 10 монет».
_FILLER = re.compile(r"^(?:(?:ещ[её]|по|another|more) )+")
_AT_CELL = re.compile(r"(?P<name>.+?) (?P<at>(?:на|в|at|on) )?(?P<cell>[^\W0-9]{1,2}[0-9]{1,3})")
#: A number after these may be no count: «Ключ от комнаты 12».
_NUMBERED = ("номер", "комната", "камера", "дверь", "дом", "на", "number", "room", "cell", "door", "for")
#: From this size on, a number after a name in the singular may be part of the name.
_DOUBTFUL_COUNT = 100
_BETWEEN_NAMES = re.compile(r"[,;] | и | and |\n")
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")


class Doubt(Refusal):
    """Text that reads in several ways. Each option of the `question` is one, with all that it settles."""

    def __init__(self, text: str, question: Progress) -> None:
        assert question.step
        labels = (option.label for option in question.step.options)
        super().__init__("word-ambiguous", text=text[:40], choices=joined(*labels))
        self.question = question

    @classmethod
    def over(cls, text: str, progress: Progress, step: Step, readings: Sequence[Option]) -> "Doubt":
        asked = Step(step.field, say("ask-meant", text=text[:60]), readings, noun=step.noun)
        return cls(text, replace(progress, step=asked))


def spellings(option: Option, knows_secrets: bool, *more: Value) -> list[str]:
    """All that the option may be typed as, in either language."""
    values = (option.label, *option.names, *more)
    names = [Reader(language, knows_secrets)(value) for value in values for language in LANGUAGES]
    return list(dict.fromkeys(names + [LEADING_SIGNS.sub("", name) for name in names]))


def whole_number(text: str) -> int | None:
    return int(folded) if _WHOLE_NUMBER.fullmatch(folded := fold(text)) else None


def count_in(sight: AnySight, text: str, *, of_money: bool) -> int | None:
    """A bare count, or a sum such as «10 монет»."""
    counted = read_counted(spaced(text))
    if of_money and counted.count is not None and is_money(counted, market.of(sight).currency):
        return counted.count
    return read_count(text)


def is_all_money(sight: AnySight, text: str) -> bool:
    """«Все деньги», `all coins`."""
    first, _, rest = text.partition(" ")
    return is_all(first) and is_money(Counted(rest), market.of(sight).currency)


def read_answer(sight: AnySight, progress: Progress, text: str) -> Option:
    """A whole message as the answer to the step that `progress` waits at."""
    step, text = progress.step, text.strip()
    if step is None or step.accepts not in ("text", "number", "cell"):
        raise Refusal("not-an-option")
    if not text:
        raise Refusal("post-empty")
    named = [(option, spellings(option, sight.viewer.knows_secrets)) for option in step.options]
    if step.noun:
        found = Catalogue(sight, progress.action_type, step, named).readings(text, filters=True)
        if len(found) > 1:
            raise Doubt.over(text, progress, step, found)
        return found[0]
    if found := exactly(text, named):
        return found[0]
    if step.accepts == "cell" and not step.many:
        if step.surface == "atlas" and not any(map(str.isdigit, text)):
            raise Refusal("travel-unknown-place", name=text[:60])
        text = (read_place(text) if step.edges else Cell.parse(text)).label
    if step.accepts != "number":
        return Option(text, text)
    if (number := whole_number(text)) is None and (number := count_in(sight, text, of_money=True)) is None:
        raise Refusal("whole-number-needed", text=text[:20])
    return Option(number, "")


def read_choice(sight: AnySight, choices: Sequence[Option], text: str) -> Option:
    """A whole message as one of a field's choices, which may be declined or cut short."""
    named = [(option, spellings(option, sight.viewer.knows_secrets)) for option in choices]
    found = meant(text, named) or containing(text, named)
    found = [option for option in found if not option.refusal] or found
    if len(found) != 1:
        offered = [option.label for option in found or choices if not option.refusal]
        listed = joined(*offered[:MOST_SUGGESTED], "…" if offered[MOST_SUGGESTED:] else "")
        raise Refusal("word-ambiguous" if found else "word-unknown", text=text[:40], choices=listed)
    if found[0].refusal:
        raise Refusal.of(found[0].refusal)
    return found[0]


class Catalogue:
    """The list of a step that takes one of its names or a new one, with a count if its action has one."""

    def __init__(
        self, sight: AnySight, action_type: type[Action], step: Step, named: list[tuple[Option, list[str]]]
    ) -> None:
        self.sight, self.noun, self.named = sight, step.noun, named
        self.count_field = "" if step.noun == "term" else action_type.count_field()
        self.is_placed = step.noun == "creature" and "cells" in action_type.model_fields
        self.money = [option for option in step.options if option.value == MONEY]

    def readings(self, text: str, *, filters: bool = False) -> list[Option]:
        """All that the text may mean. Text that `filters` may be any part of a listed line."""
        if found := exactly(text, self.named):
            return found[:1]
        if placed := self._placed(text, filters):
            return placed
        text = _FILLER.sub("", text) if self.count_field else text
        counted = self._counted(text)
        if counted.quoted:
            found = exactly(counted.name, self.named)
            return [self._with_count(found[0], counted) if found else self._own(counted)]
        holding = self._holding_number(text, counted)
        if found := self._listed(counted):
            readings = [self._with_count(option, self._of_bundle(option, counted)) for option in found]
            is_doubtful = counted.is_dated and self.noun == "item" and found != self.money
            return [*readings, *holding, *([self._own(Counted(text))] if is_doubtful else [])]
        if counted.is_dated and self.noun == "item":
            return [*holding, self._own(Counted(text))]
        self.refuse_several(text)
        self._refuse_odd_count(text)
        if numbered := self._numbered(text, counted):
            return numbered
        cut = cut_short(counted.name, self.named)
        # «Молот» is a word of its own, and so may be no «Молоток».
        if len(cut) == 1 and not ends_in_word(counted.name):
            return [self._with_count(cut[0], counted)]
        near = [self._with_count(option, counted) for option in self._near(counted, cut, filters)]
        return [
            *self._counted_in_words(text),
            *holding,
            *(option for option in near if option.value not in {each.value for each in holding}),
            self._own(counted),
            *self._with_own_number(text, counted),
        ]

    def lists(self, text: str) -> bool:
        """Whether all of the text is a listed name, with or without a count."""
        return bool(same(text, self.named) or self._listed(read_counted(text)))

    def _counted(self, text: str) -> Counted:
        if same(text, self.named):
            return Counted(text, quoted=read_counted(text).quoted)
        if self._listed(read_counted(spaced(text))):
            text = spaced(text)
        counted = read_counted(text, numbered=self.noun == "creature" or not self.count_field)
        if counted.count is None or self.count_field:
            return counted
        if self._listed(counted):
            raise Refusal("count-unwanted", text=text[:40])
        return Counted(text)

    def _listed(self, counted: Counted) -> list[Option]:
        if found := exactly(counted.name, self.named)[:1] or same(counted.name, self.named):
            return found
        return self.money if self._is_money(counted) else []

    def _is_money(self, counted: Counted) -> bool:
        return is_money(counted, market.of(self.sight).currency)

    def _of_bundle(self, option: Option, counted: Counted) -> Counted:
        """«Стрелу» is one arrow, and not the list's twenty."""
        item = self.sight.ruleset.items.get(str(option.value)) if self.noun == "item" else None
        is_one = item and item.count > 1 and counted.count is None and is_singular(counted.name)
        return replace(counted, count=1) if is_one and self.count_field else counted

    def refuse_several(self, text: str) -> None:
        parts = [read_counted(part) for part in _BETWEEN_NAMES.split(text, maxsplit=3)]
        listed = [part for part in parts if self._listed(part)]
        known = [part for part in parts if part in listed or containing(part.name, self.named)]
        if len(parts) > 1 and listed and (len(known) > 1 or any(part.count for part in listed)):
            raise Refusal("one-name-at-a-time")
        # A command's lines reach here as one. «Гоблин Лучник» and «Болты арбалета» are single names.
        words = text.split()
        if not self.count_field or len(words) > _MOST_RUN_TOGETHER:
            return
        for cut in range(1, len(words)):
            first, second = read_counted(" ".join(words[:cut])), read_counted(" ".join(words[cut:]))
            is_apart = second.count or (self.noun == "item" and exactly(second.name, self.named))
            if is_apart and self._listed(first) and self._listed(second):
                raise Refusal("one-name-at-a-time")

    def _placed(self, text: str, filters: bool) -> list[Option]:
        """«Волк C5» and «Часовой на C5», but not «Волк x2». «Агент K9» may be a name, and reads both ways."""
        found = _AT_CELL.fullmatch(text) if self.is_placed else None
        if not found or (not found["at"] and read_count(found["cell"])):
            return []
        is_sure = found["at"] or self.lists(found["name"])
        try:
            cell = (Cell.parse if is_sure else self.sight.map.cell)(found["cell"]).label
        except Refusal:
            if is_sure:
                raise
            return []
        where: Draft = {"on_cells": True, "cells": cell}
        placed = [replace(o, also={**o.also, **where}) for o in self.readings(found["name"], filters=filters)]
        if is_sure:
            return placed
        shown = (replace(o, label=say("npc-at-cell", name=o.label, cell=cell)) for o in placed)
        return [*shown, self._own(Counted(text))]

    def _counted_in_words(self, text: str) -> list[Option]:
        """«Три факела» may be a title, or have its capital from a phone's keyboard."""
        counted = read_counted(text[:1].lower() + text[1:])
        if not (self.count_field and counted.count and text[:1].isupper()):
            return []
        return [self._with_count(option, counted) for option in self._listed(counted)]

    def _with_own_number(self, text: str, counted: Counted) -> list[Option]:
        """«Ключ 237» may be one key, and so is «Ключ 12» if the party has one of that name."""
        if not counted.is_bare:
            return []
        is_many = (
            self.noun == "item" and (counted.count or 0) >= _DOUBTFUL_COUNT and is_singular(counted.name)
        )
        if is_many or self._carried(text) or same(counted.name.rpartition(" ")[2], [("", _NUMBERED)]):
            return [self._own(Counted(text))]
        return []

    def _holding_number(self, text: str, counted: Counted) -> list[Option]:
        """The listed names that the number is part of, as in «Зелье 2 уровня» for «зелье 2»."""
        return containing(text, self.named)[:MOST_SUGGESTED] if counted.is_bare else []

    def _carried(self, name: str) -> list[str]:
        """The party's plain items that go by this name."""
        unknown = self.sight.unknown_items
        carried = (i for c in self.sight.companions for i in c.items if not i.key and i.id not in unknown)
        return same(name, {item.name.ru: [item.name.ru] for item in carried}.items())

    def _refuse_odd_count(self, text: str) -> None:
        """«1,5 факела» and «2d6 монет» are no names."""
        first, _, rest = text.partition(" ")
        if _AMOUNT.fullmatch(first) and self._listed(replace(read_counted(rest), count=1)):
            raise Refusal("count-unreadable", text=text[:40])

    def _numbered(self, text: str, counted: Counted) -> list[Option]:
        """«Гоблин 3» is one goblin of that name, and «гоблины 3» are three."""
        split = read_counted(text)
        if self.noun != "creature" or counted.count is not None or split.count is None:
            return []
        if found := exactly(split.name, self.named):
            return [replace(found[0], label=text, also={"number": split.count})]
        return [self._with_count(option, split) for option in self._listed(split)]

    def _near(self, counted: Counted, cut: list[Option], filters: bool) -> list[Option]:
        name = counted.name
        if read_count(name) is not None and self.money:
            return [self._with_count(self.money[0], Counted(name, read_count(name)))]
        found = list(cut)
        # «Зелье» is a fine name for a plain item, but «3 зелья» are more likely from the list.
        if filters or counted.count is not None or singular(name) != name:
            found += containing(name, self.named)
        if counted.count and any(self._is_money(Counted(word)) for word in name.split()):
            found += self.money
        if filters:
            found += [o for o, names in self.named if _holds([*names, *self._hints(o)], fold(name))]
        distinct = {option.value: option for option in found if not option.refusal}
        return list(distinct.values())[:MOST_SUGGESTED]

    def _hints(self, option: Option) -> list[str]:
        return [Reader(language, self.sight.viewer.knows_secrets)(option.hint) for language in LANGUAGES]

    def _own(self, counted: Counted) -> Option:
        # A creature's invented name may look declined: «Мару».
        name = counted.title if self.noun == "item" or counted.declined else counted.name
        if self.noun == "item" and not counted.quoted:
            # More of a plain item that the party has already joins its stack.
            alike = self._carried(counted.name)
            name = alike[0] if len(alike) == 1 else name
        return self._with_count(Option(name, name, say("not-in-the-list")), counted)

    def _with_count(self, option: Option, counted: Counted) -> Option:
        if counted.count is None:
            return option
        label = say("item-counted", name=option.label, count=counted.count)
        return replace(option, label=label, also={**option.also, self.count_field: counted.count})


def _holds(texts: Iterable[str], folded: str) -> bool:
    return any(folded in fold(text) for text in texts)
