"""The numbers of an entry that can be corrected, and its request with the right one in place."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from backend.store.campaign.requests import Request
from backend.table.corrections import guesses, quantities
from backend.table.corrections.past import Past, restored
from backend.table.corrections.replay import Replayer
from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import Secret, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee import amounts
from rules.engine.referee.referee import Referee
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.state.rulings import DealtAmount
from rules.engine.state.world import Creature
from rules.features.overruling import merges

EVERYONE = "all"
_SHIFT = re.compile(r"([+−-]) *([0-9]+)")


@dataclass(frozen=True)
class Number:
    key: str
    #: Empty for a number that several creatures share.
    creature: str
    field: SheetField
    sign: int
    #: The size as its latest correction has it.
    size: int
    #: The number was `typed` into the action, `dealt` by the rules, is a `change` that the entry came to, or
    #: is one of the action's `quantities`.
    source: Literal["typed", "dealt", "change", "quantity"]
    #: The party has heard it, even of an enemy.
    seen: bool = False
    #: For a field that was set outright: the value, as its latest correction has it.
    value: int | None = None

    @property
    def label(self) -> Value:
        blow = self.key.split(":")[2:]
        return joined(self.field.label, f"({blow[0]})" if blow else "", separator=" ")

    def told(self, creature: Creature | None, value: Value, otherwise: Value = "") -> Value:
        """`value` for those who may know this number's size, and `otherwise` for the rest."""
        if self.seen:
            return value
        if self.source == "quantity":
            return Secret.of(value, otherwise)
        return creature.guard(value, otherwise) if creature else value

    @property
    def is_span(self) -> bool:
        return self.key == quantities.SPAN

    def size_for(self, value: int) -> int:
        """The size of the change that sets the field to that value. It is negative for the other way."""
        return self.sign * (value - int(str(self.field.value)))

    def shown(self, size: int | None = None) -> Value:
        """The number as the GM gave it or would give it: at this size, or else as it stands."""
        if self.value is not None:
            return self.value if size is None else int(str(self.field.value)) + self.sign * size
        size = self.size if size is None else size
        return clock.show_span(size) if self.is_span else size


class Numbers:
    def __init__(self, sight: AnySight, past: Past) -> None:
        self.sight, self.past = sight, past
        self.replayer = Replayer(past.ruleset, past.standing)
        self.first = guesses.request_of(self.replayer, past.moment)
        latest = past.request
        self.request = latest.but(amends=past.entry.id, rolls={}, passed=(), dice=(), after={})
        if not latest.action:
            self.request = self.request.but(action=self.first.action, viewer=self.first.viewer)
        self.all = self._listed()
        if latest.after:
            self._take_over(latest)

    def known(self) -> list[Number]:
        """The numbers of the creatures that the viewer knows. One that is corrected to 0 stays listed."""
        own = [number for number in self.all if self.sight.find(number.creature)]
        shared = [number for number in self.all if number.key == EVERYONE]
        typed = [number for number in self.all if number.source == "quantity"]
        # Beside a single creature, a shared number would betray a hidden one.
        return [*typed, *shared, *own] if len(own) > 1 else [*typed, *own]

    def corrected(self, number: Number, size: int) -> Request:
        request = self.request
        if number.source == "quantity":
            return request.but(action=quantities.changed(request.action, number.key, size), changes={})
        if number.source == "dealt":
            return request.but(amounts={**request.amounts, number.key: size})
        if number.source == "change":
            return request.but(changes={**request.changes, number.key: number.sign * size})
        sharing = {other.key for other in self.all if self._shares_typed(other)}
        return request.but(
            action={**request.action, **self._typed_as(number, size)},
            amounts={key: n for key, n in request.amounts.items() if key not in sharing},
            changes={key: n for key, n in request.changes.items() if key not in sharing},
        )

    def overruled(self, request: Request) -> Request:
        """A request with new verdicts, less each corrected amount that its roll now makes different."""
        old, new = (self._dealt(self._tried(each)) for each in (self.request, request))
        return request.but(amounts={k: n for k, n in request.amounts.items() if old.get(k) == new.get(k)})

    def _tried(self, request: Request) -> AnyPlay | None:
        plain = request.but(action=self.first.action, amounts={})
        return self.replayer.tried(self.past.entry.id, plain, self.past.before) if plain.action else None

    @staticmethod
    def _dealt(play: AnyPlay | None) -> dict[str, DealtAmount]:
        return amounts.by_key(play.amounts if play else ())

    def _listed(self) -> list[Number]:
        self._as_played = self._as_first_played()
        sharing = [number for number in self._as_played.values() if self._shares_typed(number)]
        is_single = len(sharing) == 1 or all(n.source == "change" for n in sharing)
        is_single = is_single and len(str(self.first.action.get("creatures", "")).split()) < 2
        listed = []
        for number in self._as_played.values():
            size = self._typed_size(self.request, number) if number in sharing else number.size
            size = {**self.request.amounts, **self.request.changes}.get(number.key, size or 0)
            source = "typed" if number in sharing and is_single else number.source
            value = self._value(number) if number in sharing else None
            listed.append(replace(number, size=abs(size), source=source, value=value))
        if sharing and not is_single and self._typed(self.first) is not None:
            size = self._typed(self.request) or 0
            listed.insert(0, replace(sharing[0], key=EVERYONE, creature="", size=size, source="typed"))
        return [*self._quantities(), *listed]

    def _value(self, number: Number) -> int | None:
        """What the action now sets the field to. None if it shifts the field instead."""
        if "field" not in self.first.action or self._typed(self.first) is not None:
            return None
        if number.key in self.request.changes:
            return int(str(number.field.value)) + self.request.changes[number.key]
        if self.request.action == self.first.action:
            return int(str(number.field.value)) + number.sign * number.size
        return int(self.request.action["value"])

    def _quantities(self) -> list[Number]:
        asked = str(self.request.action)
        named = (creature for name, creature in self.past.before.creatures.items() if name in asked)
        seen = all(creature.side == "party" and not creature.hidden for creature in named)
        return [
            Number(key, "", SheetField(key, say(f"amend-quantity-{key}"), size), 1, size, "quantity", seen)
            for key, size in quantities.of(self.past.ruleset, self.request.action).items()
        ]

    def _as_first_played(self) -> dict[str, Number]:
        past, play = self.past, self._tried(self.request)
        left, found = play.world if play else past.left, {}
        for key, amount in self._dealt(play).items():
            if amount.creature in past.before.creatures:
                field = merges.numbers(self.sight, past.before, amount.creature)[amount.field]
                found[key] = Number(
                    key, amount.creature, field, amount.sign, amount.size, "dealt", amount.seen
                )
        dealt_to = {number.creature for number in found.values()}
        for name, was in past.before.creatures.items():
            if left.creatures.get(name, was) == was:
                continue
            old, new = (merges.numbers(self.sight, world, name) for world in (past.before, left))
            keys = [key for key in new if key in old and old[key].value != new[key].value]
            # Pain and the like only follow from running fields, as all else does from a field that is set.
            own = (*past.ruleset.hooks(Referee).running_fields(self.sight, was), "money")
            main = [key for key in keys if key == self.first.action.get("field")]
            main = main or [key for key in keys if key in own]
            if not main and name not in dealt_to:
                main = keys
            for key in main:
                change = merges.change(old[key], new[key])
                sign = -1 if change < 0 else 1
                number = Number(f"{name}:{key}", name, old[key], sign, abs(change), "change")
                found.setdefault(number.key, number)
        return found

    def _shares_typed(self, number: Number) -> bool:
        """Whether it is the number that was typed into the action."""
        first, action = self._as_played.get(number.key), self.first.action
        if first is None:
            return False
        if "field" in action and "value" in action:
            return first.field.key == action["field"] and number.key.count(":") == 1
        return first.size == self._typed(self.first)

    @staticmethod
    def _typed(request: Request) -> int | None:
        """The number typed into the action. None for dice, and for a field that is set to a value."""
        amount, shift = str(request.action.get("amount")), _SHIFT.fullmatch(str(request.action.get("value")))
        if amount.isdecimal():
            return int(amount)
        return int(shift[2]) if shift else None

    def _typed_size(self, request: Request, number: Number) -> int | None:
        if (typed := self._typed(request)) is not None:
            return typed
        if request.action == self.first.action:
            return number.size
        return int(request.action["value"]) - int(str(number.field.value))

    def _typed_as(self, number: Number, size: int) -> dict[str, int | str]:
        if "amount" in self.first.action:
            return {"amount": type(self.first.action["amount"])(size)}
        if self._typed(self.first) is not None:
            return {"value": f"{'-' if number.sign < 0 else '+'}{size}"}
        value = int(str(number.field.value)) + number.sign * size
        return {"value": max(number.field.minimum, min(number.field.maximum, value))}

    def _take_over(self, latest: Request) -> None:
        """An earlier version's correction kept only its result, which shows the numbers that it changed."""
        past, play = self.past, self._tried(self.request)
        left, due = play.world if play else past.left, restored(past.ruleset, past.left, latest.after)
        for number in self.all:
            if number.key.count(":") == 1 and number.creature in left.creatures.keys() & due.creatures.keys():
                old, new = (
                    merges.numbers(self.sight, w, number.creature)[number.field.key] for w in (left, due)
                )
                if merges.change(old, new):
                    self.request = self.corrected(number, abs(merges.change(number.field, new)))
        self.all = self._listed()


def whose(creature: Creature | None, number: Number) -> Value:
    if number.source == "quantity":
        return number.label
    return joined(creature.name, number.label, separator=": ") if creature else say("amend-everyone")
