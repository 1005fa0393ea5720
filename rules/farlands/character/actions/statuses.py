"""The GM sets, lifts and makes up statuses."""

from functools import partial

from pydantic import Field

from rules.engine import standard
from rules.engine.action import Steps
from rules.engine.language.fractions import read_number
from rules.engine.language.names import clean_name, exactly, meant
from rules.engine.language.phrases import Refusal, Text, joined, say
from rules.engine.scene import clock
from rules.engine.steps.choices import Asking, Option, Step
from rules.engine.steps.prompts import ask_number, which_creature
from rules.farlands.book import NOTHING, StatusRule, modifiers_of
from rules.farlands.character import statuses
from rules.farlands.character.actions.effect_steps import CHANGES, OFF, Amount, ask_effect, own_key
from rules.farlands.character.profile import Profile
from rules.farlands.character.statuses import MOST_LEVELS, MOST_ROUNDS
from rules.farlands.state import DAY, HOUR, USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Status

LASTING = "lasting"
_BY_CLOCK = {"1h": ("1h", "1ч"), "8h": ("8h", "8ч"), "1d": ("1d", "1д")}
_MOST_MODIFIERS = 12
_INTERVALS = [
    *(Option(rounds, str(rounds)) for rounds in (1, 2, 3, 10)),
    Option(HOUR, say("farlands-hour")),
    Option(DAY, say("farlands-span-day")),
]


def _known_statuses(sight: GameSight, fighter: Fighter) -> dict[str, StatusRule]:
    """The creature's own statuses, then the book's, then any that were made up for other creatures."""
    own = {status.key: status.rule or sight.book.statuses[status.key] for status in fighter.statuses}
    listed = {key: rule for key, rule in sight.book.statuses.items() if not rule.internal}
    made_up = {
        s.key: s.rule for c in sight.creatures for s in c.statuses if s.rule and s.key.startswith("own:")
    }
    return own | {key: rule for key, rule in (listed | made_up).items() if key not in own}


def _status_named(known: dict[str, StatusRule], typed: str) -> str:
    """The key of the status that the words name, or nothing for a new name."""
    named = [(key, (key, rule.name.ru, rule.name.en, *rule.names)) for key, rule in known.items()]
    found = exactly(typed, named)[:1] or meant(typed, named)
    if len(found) > 1:
        raise Refusal("farlands-status-ambiguous", choices=joined(*(known[key].name for key in found)))
    return found[0] if found else ""


class SetStatus(standard.SetStatus):
    """Set or lift a status. A name that no list has makes up a new one, given what it `changes`."""

    status: str
    rounds: int | str = Field(
        LASTING,
        description="A number of the bearer's turns, a span of the clock such as `8h`, `lasting` or `off`.",
    )
    level: int = Field(1, ge=1, le=MOST_LEVELS, description="Dice of bleeding, days of hunger.")
    changes: str | None = Field(None, description=CHANGES)
    amount: Amount = 0
    difficulty: int | None = Field(None, ge=1, le=99, description="Of a poison's save and of its treatment.")
    interval: int = Field(
        1, ge=1, le=DAY, description=f"Rounds between a poison's saves; {HOUR} are an hour."
    )

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        known = _known_statuses(sight, fighter)
        options = [
            Option(key, rule.name, "✓" if fighter.status(key) else "", names=(key, *rule.names))
            for key, rule in known.items()
        ]
        typed = yield Step("status", say("farlands-ask-status"), options, "text")
        key = _status_named(known, typed)
        rule = known.get(key)
        rounds = yield _how_long(sight, fighter, key, rule)
        if rounds == OFF:
            return lambda play: statuses.lift(play, fighter, key)
        statuses.need_room(fighter)
        turns, minutes = _read_timer(rounds)
        status = Status(key=key or own_key(clean_name(typed)), turns=turns, minutes=minutes)
        status = yield from self._ask_strength(status, rule)
        rule = yield from self._ask_rule(typed, rule)
        return partial(_set, fighter, status.but(rule=None if rule == sight.book.statuses.get(key) else rule))

    def _ask_strength(self, status: Status, rule: StatusRule | None) -> Asking[Status]:
        """A request may give a level and a difficulty to any status, and need not give a poison's."""
        level, difficulty, interval = self.level, self.difficulty, 1
        if rule and (rule.stacks or rule.drain):
            level = yield from ask_number("level", say("farlands-ask-level"), (1, 2, 3), 1, MOST_LEVELS, 1)
        if rule and rule.drain and rule.drain.save:
            if difficulty or not self.is_request:
                prompt, usual = say("farlands-ask-difficulty"), (8, 12, 15, 18)
                difficulty = yield from ask_number("difficulty", prompt, usual, 1, 99, USUAL_DIFFICULTY)
            interval = yield Step("interval", say("farlands-ask-interval"), _INTERVALS, "number", default=1)
        return status.but(level=level, difficulty=difficulty, interval=interval)

    def _ask_rule(self, typed: str, known: StatusRule | None) -> Asking[StatusRule]:
        if known is None:
            if self.is_request and self.changes is None:
                raise Refusal("farlands-status-unknown", text=typed[:40])
            modifiers = modifiers_of(*(yield from ask_effect("new-status", None)))
            return StatusRule(name=Text.of(clean_name(typed)), modifiers=modifiers, varies=True)
        if known.internal or (not known.varies and modifiers_of(self.changes, self.amount)):
            raise Refusal("farlands-status-fixed", status=known.name)
        modifiers = modifiers_of(*(yield from ask_effect("changes", NOTHING))) if known.varies else ()
        return known.but(modifiers=(*known.modifiers, *modifiers)[-_MOST_MODIFIERS:])


def _how_long(sight: GameSight, fighter: Fighter, key: str, rule: StatusRule | None) -> Step:
    if fighter.status(key):
        absent = None
    elif rule and Profile(sight, fighter).has(key):
        absent = say("farlands-status-follows", status=rule.name)
    else:
        absent = say("farlands-status-absent", who=fighter.name)
    spans = [Option(OFF, say("farlands-rounds-off"), names=(OFF, "выкл", "нет"), refusal=absent)]
    if not (rule and rule.internal):
        spans.append(Option(LASTING, say("farlands-rounds-lasting"), names=(LASTING,)))
        spans += [Option(rounds, str(rounds)) for rounds in (1, 2, 3, 5, 10)]
        spans += [
            Option(s, clock.show_span(clock.read_span(s)), names=names) for s, names in _BY_CLOCK.items()
        ]
    return Step("rounds", say("farlands-ask-rounds"), spans, "number", default=LASTING)


def _read_timer(typed: int | str) -> tuple[int | None, int | None]:
    """A status's turns and minutes, of which one at most is set."""
    if typed == LASTING:
        return None, None
    if isinstance(typed, str) and typed[:1].isdigit() and typed[-1].isalpha():
        return None, clock.read_span(typed)
    name = say("farlands-rounds")
    rounds, _ = read_number(typed, name)
    if not 1 <= rounds <= MOST_ROUNDS:
        raise Refusal("number-outside", field=name, least=1, most=MOST_ROUNDS)
    return rounds, None


def _set(fighter: Fighter, status: Status, play: GamePlay) -> None:
    if old := fighter.status(status.key):
        # The GM's timer overrules the old one, even if it is shorter.
        statuses.put(play, fighter, old.but(turns=status.turns, minutes=status.minutes))
        status = status.but(other=old.other)
    statuses.inflict(play, fighter, status)
