"""The GM sets, lifts and makes up statuses."""

from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.names import clean_name, exactly, meant
from rules.engine.language.phrases import Refusal, Text, joined, say
from rules.engine.scene import clock
from rules.engine.steps.choices import Option, Step, Steps
from rules.engine.steps.prompts import which_creature
from rules.farlands.book import NOTHING, StatusRule, modifiers_of
from rules.farlands.character import statuses
from rules.farlands.character.actions.effect_steps import (
    CHANGES,
    MOST_ROUNDS,
    OFF,
    Amount,
    ask_effect,
    own_key,
)
from rules.farlands.character.profile import Profile
from rules.farlands.prompts import ask_number
from rules.farlands.state import DAY, HOUR, USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Status
from rules.features.creatures.fields import read_number

LASTING = "lasting"
_BY_CLOCK = {"1h": ("1h", "1ч"), "8h": ("8h", "8ч"), "1d": ("1d", "1д")}
_MOST_MODIFIERS = 12


def _known_statuses(sight: GameSight, fighter: Fighter) -> dict[str, StatusRule]:
    """The creature's own first, then the book's, then those made up for anyone else."""
    own = {status.key: status.rule or sight.book.statuses[status.key] for status in fighter.statuses}
    listed = {key: rule for key, rule in sight.book.statuses.items() if not rule.internal}
    made_up = {
        s.key: s.rule for c in sight.creatures for s in c.statuses if s.rule and s.key.startswith("own:")
    }
    return own | {key: rule for key, rule in (listed | made_up).items() if key not in own}


def _status_named(known: dict[str, StatusRule], typed: str) -> str:
    """Its key, or nothing for a new name."""
    named = [(key, (key, rule.name.ru, rule.name.en, *rule.names)) for key, rule in known.items()]
    found = exactly(typed, named)[:1] or meant(typed, named)
    if len(found) > 1:
        raise Refusal("farlands-status-ambiguous", choices=joined(*(known[key].name for key in found)))
    return found[0] if found else ""


def _intervals() -> list[Option]:
    rounds = [Option(number, str(number)) for number in (1, 2, 3, 10)]
    return [*rounds, Option(HOUR, say("farlands-hour")), Option(DAY, say("farlands-span-day"))]


class SetStatus(GmAction):
    """Set or lift a status. A name that no list has makes up a new one, given what it `changes`."""

    type: Literal["status"] = "status"
    creature: str
    status: str
    rounds: int | str = Field(
        LASTING,
        description="A number of the bearer's turns, a span of the clock such as `8h`, `lasting` or `off`.",
    )
    level: int = Field(1, ge=1, le=statuses.MOST_LEVELS, description="Dice of bleeding, days of hunger.")
    changes: str | None = Field(None, description=CHANGES)
    amount: Amount = 0
    difficulty: int | None = Field(None, ge=1, le=99, description="Of a poison's save and of its treatment.")
    interval: int = Field(
        1, ge=1, le=DAY, description=f"Rounds between a poison's saves; {HOUR} are an hour."
    )

    label = "farlands-action-status"
    icon = "activity"
    subject = "creature"
    commands = ("status",)

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_creature(sight)))
        known = _known_statuses(sight, fighter)
        options = [
            Option(key, rule.name, "✓" if fighter.status(key) else "", names=(key, *rule.names))
            for key, rule in known.items()
        ]
        key = _status_named(known, (yield Step("status", say("farlands-ask-status"), options, "text")))
        rule = known.get(key)
        absent = None if fighter.status(key) else _absence(sight, fighter, key, rule).phrase
        spans = [Option(OFF, say("farlands-rounds-off"), names=(OFF, "выкл", "нет"), refusal=absent)]
        if not (rule and rule.internal):
            spans += [Option(LASTING, say("farlands-rounds-lasting"), names=(LASTING,))]
            spans += [Option(rounds, str(rounds)) for rounds in (1, 2, 3, 5, 10)]
            spans += [
                Option(span, clock.show_span(clock.read_span(span)), names=names)
                for span, names in _BY_CLOCK.items()
            ]
        if (yield Step("rounds", say("farlands-ask-rounds"), spans, "number", default=LASTING)) == OFF:
            return
        if rule and (rule.stacks or rule.drain):
            yield ask_number("level", "level", (1, 2, 3), default=1)
        if rule and rule.drain and rule.drain.save:
            yield ask_number("difficulty", "difficulty", (8, 12, 15, 18), default=USUAL_DIFFICULTY)
            yield Step("interval", say("farlands-ask-interval"), _intervals(), "number", default=1)
        if rule is None:
            yield from ask_effect("new-status", None)
        elif rule.varies:
            yield from ask_effect("changes", NOTHING)

    def perform(self, play: GamePlay) -> None:
        known = play.known()
        fighter = known.creature(self.creature)
        rules = _known_statuses(known, fighter)
        key = _status_named(rules, self.status)
        if self.rounds == OFF:
            if not fighter.status(key):
                raise _absence(play, fighter, key, rules.get(key))
            statuses.lift(play, fighter, key)
            return
        statuses.need_room(fighter)
        key = key or own_key(clean_name(self.status))
        rule = self._rule(rules.get(key))
        own = None if rule == play.book.statuses.get(key) else rule
        old, (turns, minutes) = fighter.status(key), self._timer()
        status = Status(
            key=key, turns=turns, minutes=minutes, level=self.level, difficulty=self.difficulty, rule=own
        )
        if rule.drain and rule.drain.save:
            status = status.but(interval=self.interval)
        if old:
            # The GM's timer overrules the old one, even if it is shorter.
            statuses.put(play, fighter, old.but(turns=turns, minutes=minutes))
            status = status.but(other=old.other)
        statuses.inflict(play, fighter, status)

    def _timer(self) -> tuple[int | None, int | None]:
        """Turns, or minutes."""
        if self.rounds == LASTING:
            return None, None
        if isinstance(self.rounds, str) and self.rounds[:1].isdigit() and self.rounds[-1].isalpha():
            return None, clock.read_span(self.rounds)
        name = say("farlands-rounds")
        rounds, _ = read_number(self.rounds, name)
        if not 1 <= rounds <= MOST_ROUNDS:
            raise Refusal("number-outside", field=name, least=1, most=MOST_ROUNDS)
        return rounds, None

    def _rule(self, known: StatusRule | None) -> StatusRule:
        modifiers = modifiers_of(self.changes, self.amount)
        if known is None:
            if self.changes is None:
                raise Refusal("farlands-status-unknown", text=self.status[:40])
            return StatusRule(name=Text.of(clean_name(self.status)), modifiers=modifiers, varies=True)
        if known.internal or (modifiers and not known.varies):
            raise Refusal("farlands-status-fixed", status=known.name)
        return known.but(modifiers=(*known.modifiers, *modifiers)[-_MOST_MODIFIERS:])


def _absence(sight: GameSight, fighter: Fighter, key: str, rule: StatusRule | None) -> Refusal:
    if rule and Profile(sight, fighter).has(key):
        return Refusal("farlands-status-follows", status=rule.name)
    return Refusal("farlands-status-absent", who=fighter.name)
