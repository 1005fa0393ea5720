"""What time does by itself: МЭ return, ailments bite, and each midnight heals and brings hunger."""

from collections.abc import Mapping
from math import ceil

from rules.engine.language.phrases import joined, say
from rules.engine.scene import clock
from rules.engine.scene.clock import DAY, HOUR
from rules.engine.scene.time_hooks import Manner
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body, numbers, statuses, traits, wounds
from rules.trepet.character.grades import TOP_LEVEL
from rules.trepet.origin import library
from rules.trepet.requests import triggers
from rules.trepet.state import Fighter
from rules.trepet.survival import ailments, meals, nights, senses, tracks

#: The points that a day costs at the least.
DAILY = {"hunger": 8, "thirst": 12}
#: What pays for one day. A new hero starts with it.
PROVISIONS = {"rations": 1, "water": 2}
#: A day costs as much as this many cells of plain, so a trait's change to a cell counts this many times.
_CELLS_A_DAY = 4
#: After this many minutes a hero who held their breath has breathed again.
_BREATHES_AFTER = 10
_OVERHEATED, _WASTING = 6, 8
_QUARTERS = 4


def live(play: GamePlay, minutes: int, manner: Manner) -> None:
    """Takes everyone through the span a day at a time, and tells what it came to for each."""
    start, before = play.scene.clock, play.creatures
    end, mornings = start + minutes, clock.mornings(start, minutes, manner)
    midnights = range(start - start % DAY + DAY, end + 1, DAY)
    healed: dict[str, set[str]] = {fighter.id: set() for fighter in before}

    def dine(daily: bool = False) -> None:
        if manner != "fast":
            meals.serve(play, lodged=manner == "lodging", daily=daily)

    for fighter in before:
        with play.secretly(fighter.hidden):
            _recover(play, fighter, minutes)
    if minutes >= HOUR or midnights:
        dine()
    day_by_day = list(filter(_feels_the_days, before))
    for then in sorted({*midnights, *mornings, end}):
        for fighter in day_by_day:
            with play.secretly(fighter.hidden):
                _ail(play, fighter, play.scene.clock, then)
                if then in midnights and play.fresh(fighter).alive:
                    healed[fighter.id] |= _regenerate(play, play.fresh(fighter))
                    _end_day(play, play.fresh(fighter))
                    if manner == "toil" and fighter.hero:
                        nights.stay_up(play, fighter)
                if then in mornings and fighter.hero and play.fresh(fighter).alive:
                    nights.sleep(play, fighter)
        play.change_scene(clock=then)
        if then in midnights:
            dine(daily=True)
    cause = say("trepet-morning") if manner in ("camp", "fast") else clock.show_span(minutes)
    for fighter in before:
        _tell_of_healing(play, fighter, healed[fighter.id])
        tracks.report_moved(play, fighter, cause)
        if midnights and fighter.hero:
            _tell_of_wasting(play, play.fresh(fighter))


def _feels_the_days(fighter: Fighter) -> bool:
    """A crowded map has dozens of creatures to which a day does nothing."""
    is_changing = fighter.ailments or fighter.wounds or any(trait.lasts for trait in fighter.traits)
    return fighter.hero or fighter.side == "party" or bool(is_changing)


def _recover(play: GamePlay, fighter: Fighter, minutes: int) -> None:
    if fighter.failed_check:
        play.change(fighter, failed_check=())
    if minutes >= _BREATHES_AFTER and (fighter.states.get("breath") or "breath" in fighter.points):
        senses.breathe(play, fighter)
    if statuses.lacks_mana(play, fighter):
        rate = numbers.mana_rate(play, fighter)
        statuses.gain_mana(play, fighter, rate.times(minutes, say("trepet-minutes")))


def _ail(play: GamePlay, fighter: Fighter, start: int, end: int) -> None:
    while start < end and (now := play.fresh(fighter)).alive:
        then = min(end, (start // HOUR + 1) * HOUR) if now.ailments else end
        if then % HOUR == 0:
            # Outside a fight there is a hand free to press the wound, so a round's loss takes an hour.
            ailments.tick(play, fighter, "round", "hour")
        library.age(play, fighter, then - start)
        start = then


def thirstier(sight: GameSight, fighter: Fighter, points: int) -> int:
    return ceil(points * 1.5) if body.state_level(sight, fighter, "heat") >= _OVERHEATED else points


def wear(play: GamePlay, fighter: Fighter, points: Mapping[str, int]) -> None:
    """Add points that come by themselves, and count them towards what the day costs."""
    today = {key: fighter.today.get(key, 0) + points.get(key, 0) for key in DAILY}
    tracks.add(play, play.change(fighter, today=today), points, natural=True)


def _end_day(play: GamePlay, fighter: Fighter) -> None:
    ailments.tick(play, fighter, "day")
    if not fighter.hero:
        return
    if any(body.state_level(play, fighter, key) == TOP_LEVEL for key in DAILY):
        # The GM spared the hero, and nobody has seen to the cause since.
        wounds.kill(play, fighter)
    due = {key: n + _CELLS_A_DAY * traits.bonus(play, fighter, key) for key, n in DAILY.items()}
    due["thirst"] = thirstier(play, fighter, due["thirst"])
    unpaid = {key: max(0, n - fighter.today.get(key, 0)) for key, n in due.items()}
    tracks.add(play, fighter, unpaid, natural=True)
    play.change(fighter, today={})


def _tell_of_wasting(play: GamePlay, after: Fighter) -> None:
    starved = [play.book.states[key].name for key in DAILY if body.state_level(play, after, key) >= _WASTING]
    if starved and after.alive:
        triggers.send(
            play, "wasting", after, say("trepet-matter-wasting", who=after.name, states=joined(*starved))
        )


def regeneration(sight: GameSight, fighter: Fighter) -> int:
    """How many quarters of an ОР the fighter regains in a day."""
    if fighter.ailments:
        return 0
    rate = numbers.adjusted(sight, fighter, "regeneration", fighter.regeneration)
    worst = max(body.state_level(sight, fighter, key) for key in ("hunger", "thirst", "stress", "fatigue"))
    quarters = max(0, rate.total) * _QUARTERS
    if worst > 7:
        return quarters // 8
    return quarters // 2 if worst > 5 else quarters


def _regenerate(play: GamePlay, before: Fighter) -> set[str]:
    """Gives the parts that have healed."""
    if not wounds.worst_first(play, before):
        return set()
    whole, left = divmod(before.mending + regeneration(play, before), _QUARTERS)
    fighter = before
    for _ in range(whole):
        for part in wounds.worst_first(play, fighter)[:1]:
            fighter = wounds.set_health(play, fighter, part, body.health(play, fighter, part) + 1)
    play.change(fighter, mending=left if wounds.worst_first(play, fighter) else 0)
    return {part for part, lost in before.wounds.items() if fighter.wounds.get(part) != lost}


def _tell_of_healing(play: GamePlay, before: Fighter, healed: set[str]) -> None:
    if healed:
        fighter = play.fresh(before)
        listed = (part for part in body.body_of(play, fighter).parts if part in healed)
        with play.secretly(fighter.side != "party" or fighter.hidden):
            parts = joined(*(body.health_line(play, fighter, part) for part in listed))
            play.tell("trepet-regenerated", who=fighter, parts=parts)
