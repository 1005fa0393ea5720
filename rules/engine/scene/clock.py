"""Game time. A scene counts minutes from the midnight that opens its first day."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from rules.engine.language.counts import read_count
from rules.engine.language.fractions import read_fraction
from rules.engine.language.names import fold
from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.play import AnyPlay, SameDice
from rules.engine.scene.time_hooks import IN_BED, Manner, TimeHooks
from rules.engine.state.maps import Light
from rules.engine.state.world import Creature

HOUR, DAY = 60, 24 * 60
NIGHT = 8 * HOUR
#: Neither book gives the hours of daylight.
_DAWN, _DUSK = 6 * HOUR, 22 * HOUR
LONGEST_DAYS = 30

_UNITS = {
    1: r"m|mins?|minutes?|м|мин|минут[аыу]?|минутк[аиу]|минуток",
    HOUR: r"h|hrs?|hours?|ч|час(?:а|ов|ик|ика)?",
    DAY: r"d|days?|д|дн|день|дня|дней|сут|сутки|суток",
    7 * DAY: r"w|wks?|weeks?|н|нед|недел[яиюь]",
}
_PART = re.compile(
    r"(?P<number>[0-9]{1,5}(?:[.,/][0-9]{1,2})?[¼½¾]?|[¼½¾]|[a-zа-я]+(?= ))?? ?"
    rf"(?P<unit>{'|'.join(_UNITS.values())})(?![a-zа-я])\.?(?:,| и| and)? ?"
)
_WORDED = {"полчаса": "30 м", "half an hour": "30 m", "полдня": "12 ч", "полтора": "1,5", "полторы": "1,5"}
#: An hour of the day or a date. `1.25 ч` is neither, but `1.30 ч` may well mean half past.
_MOMENT = re.compile(
    r"[0-9](?::[0-9]{2}|[ap]m\b| [ap]m\b)|^[0-9]{1,4}(?:[./-][0-9]{1,4}){2}$"
    r"|^[0-9]{1,2}(?:\.[0-9]{2}|/[0-9]+)$|[0-9]\.(?!25|50|75)[0-5][0-9] ?[hч]|^(?:до|until|till) "
)
_TIME = re.compile(r"([01]?[0-9]|2[0-3])(?:[:. ]([0-5][0-9]))?(?: ?([ap])m)?")


class NoSpan(Refusal):
    """The text is no span of time, though it may become one with the words that follow it."""


class Deadly(Refusal):
    """The time that an action needs would kill a hero."""


class _Peril(Refusal):
    """A roll that may kill lies ahead. It never leaves `_try`."""


def stop_before_roll(play: AnyPlay, warning: Phrase) -> None:
    """Call before a roll that may kill a hero. Time stops short of it, unless the party pushes on.

    Stopping only for a bad face would let the party roll until it had a good one.
    """
    if play.upkeep.is_on_trial and not play.upkeep.pushes_on:
        raise _Peril.of(warning)


def advance(play: AnyPlay, minutes: int, manner: Manner = "active", *, may_kill: bool = False) -> int:
    """The one way in which time passes. Gives the minutes that did.

    It stops on the last full hour before a hero would die. An action in which no time can pass is refused.
    """
    start, chance = play.scene.clock, play.chance

    def live(play: AnyPlay, span: int = minutes) -> None:
        play.hooks(TimeHooks).live(play, span, manner)
        play.change_scene(clock=start + span)
        play.upkeep = play.upkeep._replace(minutes=play.upkeep.minutes + span)

    if may_kill:
        live(play)
        return minutes
    play.chance = dice = SameDice(chance)
    try:
        if not (stop := _try(play, live)):
            return minutes
        before = best = play.checkpoint()
        spans = range(-start % HOUR or HOUR, minutes, HOUR)
        while spans:
            middle = len(spans) // 2
            dice.rewind()
            if sooner := _try(play, partial(live, span=spans[middle])):
                stop, spans = sooner, spans[:middle]
            else:
                best, spans = play.checkpoint(), spans[middle + 1 :]
                play.restore(before)
        play.restore(best)
    finally:
        play.chance = chance
    _stop(play, stop)
    return play.scene.clock - start


def spend(play: AnyPlay, minutes: int, manner: Manner = "active") -> None:
    """As `advance`, for work that is done whole or refused."""
    if advance(play, minutes, manner) < minutes and play.upkeep.stop:
        raise Deadly.of(play.upkeep.stop)


def attempt(play: AnyPlay, stage: Callable[[AnyPlay], object]) -> bool:
    """Plays one stage of a longer passage, whole or not at all. False if it would have killed a hero."""
    before = play.checkpoint()
    if stop := _try(play, stage) or play.upkeep.stop:
        play.restore(before)
        _stop(play, stop)
    return not stop


def _try(play: AnyPlay, change: Callable[[AnyPlay], object]) -> Phrase | None:
    """Makes the change, unless heroes die or may die of it: then it is taken back, and gives why."""
    hooks, before = play.hooks(TimeHooks), play.checkpoint()
    living = [c for c in play.companions if c.hero and not hooks.is_lost(play, c)]
    was_on_trial, play.upkeep = play.upkeep.is_on_trial, play.upkeep._replace(is_on_trial=True)
    try:
        change(play)
    except _Peril as peril:
        play.restore(before)
        return peril.phrase
    finally:
        play.upkeep = play.upkeep._replace(is_on_trial=was_on_trial)
    deaths = [_death(play, hero) for hero in living if hooks.is_lost(play, play.fresh(hero))]
    if not deaths:
        return None
    play.restore(before)
    return say("time-stopped", deaths=joined(*deaths))


def _death(play: AnyPlay, before: Creature) -> Phrase:
    """A cause, such as a bleeding, may have ended with the life that it took."""
    hooks = play.hooks(TimeHooks)
    cause = hooks.cause_of_death(play, play.fresh(before)) or hooks.cause_of_death(play, before)
    return say("time-death", who=before.name, cause=cause or say("time-death-by-harm"))


def _stop(play: AnyPlay, stop: Phrase) -> None:
    if not play.upkeep.minutes:
        raise Deadly.of(stop)
    play.upkeep = play.upkeep._replace(stop=stop)


def daylight(moment: int) -> Light:
    """The light in the open. It is dark all night, and the day's first and last hours are twilight."""
    time = moment % DAY
    if not _DAWN <= time < _DUSK:
        return "dark"
    return "bright" if _DAWN + HOUR <= time < _DUSK - HOUR else "dim"


def night_from(moment: int) -> int:
    """Minutes until eight in the morning, and a full night at the least."""
    return max(NIGHT, (8 * HOUR - moment - 1) % DAY + 1)


def mornings(start: int, minutes: int, manner: Manner) -> list[int]:
    """The moments of a span at which the party has slept a night.

    A span that is spent in bed has one for its first eight hours, and one for each day after. Any other
    of an hour or more has one for each 04:00 that it crosses, so that spans in a row miss none.
    """
    end, half = start + minutes, NIGHT // 2
    if minutes < (NIGHT if manner in IN_BED else HOUR) or manner in ("toil", "work"):
        return []
    if manner in IN_BED:
        return [*range(start + DAY, end - NIGHT + 1, DAY), end]
    middles = range(start + (half - start - 1) % DAY + 1, end + 1, DAY)
    return [min(end, max(start + NIGHT, middle + half)) for middle in middles]


def read_span(typed: str) -> int:
    """Minutes, from `8`, `1,5 ч`, `1h30`, «на неделю» or `2 дня 4 часа`. A bare number is hours."""
    text = re.sub(r"^(?:на|через|for) |^\+", "", fold(typed[:80]))
    for words, number in _WORDED.items():
        text = text.replace(words, number)
    if _MOMENT.search(text):
        raise NoSpan("span-is-moment", text=typed[:20])
    if (minutes := _minutes(text)) is None:
        raise NoSpan("span-unreadable", text=typed[:20])
    if not 1 <= round(minutes) <= LONGEST_DAYS * DAY:
        raise NoSpan("span-outside", days=LONGEST_DAYS)
    return round(minutes)


def _minutes(text: str) -> Fraction | None:
    total, unit, at = Fraction(0), 0, 0
    while part := _PART.match(text, at):
        number = part["number"] or "1"
        count = 1 if number in ("a", "an") else read_count(number) or read_fraction(number)
        # Only a whole word, such as «час», needs no number.
        if count is None or not (part["number"] or (part[0] == text and len(text) > 2)):
            return None
        unit = next(size for size, names in _UNITS.items() if re.fullmatch(names, part["unit"]))
        total, at = total + count * unit, part.end()
    if at and at == len(text):
        return total
    # A last number is in the next unit down. With no space after days it is dice: `2d6`.
    smaller = {0: HOUR, HOUR: 1, DAY: HOUR if text[:at].endswith(" ") else None}.get(unit)
    last = read_fraction(text[at:]) if re.fullmatch(r"[0-9]{1,5}(?:[.,][0-9]{1,2})?", text[at:]) else None
    return total + last * smaller if smaller and last is not None else None


def read_time(typed: str) -> int:
    """Minutes since midnight, from `14:30`, `14.30`, `9` or `2pm`."""
    found = _TIME.fullmatch(fold(typed))
    if not found or (found[3] and not 1 <= int(found[1]) <= 12):
        raise Refusal("time-unreadable", text=typed[:20])
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return hour * HOUR + int(found[2] or 0)


def show_span(minutes: int) -> Value:
    parts = {"days": minutes // DAY, "hours": minutes % DAY // HOUR, "minutes": minutes % HOUR}
    shown = [say(f"span-{unit}", count=count) for unit, count in parts.items() if count]
    return joined(*shown, separator=" ") if shown else say("span-minutes", count=0)


def show_moment(clock: int) -> Value:
    return say("clock-moment", day=clock // DAY + 1, time=f"{clock % DAY // HOUR:02}:{clock % HOUR:02}")
