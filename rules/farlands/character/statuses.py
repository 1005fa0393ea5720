"""How statuses are set, lifted and run out."""

from collections.abc import Callable, Mapping

from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.scene import clock
from rules.engine.state.effects import Moment, tick
from rules.farlands.book import StatusRule
from rules.farlands.character.profile import Condition, Profile, rule_of
from rules.farlands.gear import hands
from rules.farlands.state import Fighter, GamePlay, Status
from rules.features.bestiary import facts

MOST_LEVELS, MOST_ROUNDS, _MOST_STATUSES = 30, 999, 60
#: In minutes.
SPANS: Mapping[str, int] = {
    "rest_hour": 60,
    "rest_four_hours": 240,
    "toil": 120,
    "night": 480,
    "day": clock.DAY,
}


def until_next_turn(key: str, other: str = "", level: int = 1, trigger: str = "") -> Status:
    return Status(key=key, turns=1, ends="start", other=other, level=level, trigger=trigger)


def described(condition: Condition) -> Value:
    turns, minutes = condition.status.turns, condition.status.minutes
    if minutes is not None:
        left = say("farlands-span-left", span=clock.show_span(minutes))
        return joined(condition.title, left, separator=" ")
    if turns is None or condition.status.ends == "start":
        return condition.title
    return joined(condition.title, say("farlands-rounds-left", rounds=turns), separator=" ")


def breath(fighter: Fighter) -> int:
    """The rounds for which a fighter can hold its breath."""
    return 5 + fighter.rank("build") + fighter.rank("vitality")


def time_left(profile: Profile, condition: Condition) -> Value:
    status, rule = condition
    if "breathless" in rule.flags:
        if status.bouts is not None:
            return say("farlands-rounds-to-live", rounds=status.bouts)
        return say("farlands-breath-left", rounds=max(0, breath(profile.fighter) - status.elapsed))
    if status.turns is not None:
        last = status.ends == "start" and status.turns == 1
        return say("farlands-until-next-turn") if last else say("farlands-rounds-to-go", rounds=status.turns)
    if status.minutes is not None:
        return clock.show_span(status.minutes)
    if status.bouts is not None:
        return say("farlands-bouts-left", bouts=status.bouts)
    if rule.last_level:
        return clock.show_span(max(1, rule.last_level + 1 - status.level) * clock.DAY - status.age)
    if "day" in rule.after:
        return say("farlands-worse-in", span=clock.show_span(clock.DAY - status.age))
    rest = next((SPANS[span] for span in ("rest_hour", "rest_four_hours") if span in rule.after), 0)
    if rest:
        return say("farlands-rest-needed", span=clock.show_span(rest - status.idle))
    return say("farlands-until-morning") if "night" in rule.after else ""


def need_room(fighter: Fighter) -> None:
    if len(fighter.statuses) >= _MOST_STATUSES:
        raise Refusal("farlands-too-many", who=fighter.name, limit=_MOST_STATUSES)


def put(play: GamePlay, fighter: Fighter, status: Status) -> None:
    """Replace a status that the fighter has, with nothing told and nothing set off."""
    current = play.fresh(fighter).statuses
    play.change(fighter, statuses=tuple(status if s.key == status.key else s for s in current))


def inflict(play: GamePlay, fighter: Fighter, status: Status, quietly: bool = False) -> Fighter:
    """A repeat keeps the longer timer and the higher level, or adds a level to a status that stacks."""
    fighter, rule = play.fresh(fighter), rule_of(play, status)
    if not quietly and facts.wards_off(play, fighter, status.key, rule.name):
        return fighter
    if old := fighter.status(status.key):
        level = old.level + status.level if rule.stacks else max(old.level, status.level)
        turns = None if old.turns is None or status.turns is None else max(old.turns, status.turns)
        minutes = None if old.minutes is None or status.minutes is None else max(old.minutes, status.minutes)
        status = status.but(level=min(level, MOST_LEVELS), turns=turns, minutes=minutes)
    play.change(fighter, statuses=(*(s for s in fighter.statuses if s.key != status.key), status))
    if not quietly:
        play.tell("farlands-status-set", who=fighter, status=described(Condition(status, rule)))
    if "drops_all" in rule.flags:
        hands.drop(play, fighter, *fighter.held)
    if "falls" in rule.flags:
        knock_down(play, fighter, quietly=True)
    return play.fresh(fighter)


def knock_down(play: GamePlay, fighter: Fighter, quietly: bool = False) -> None:
    if not play.fresh(fighter).status("prone"):
        inflict(play, fighter, Status(key="prone"), quietly)


def lift(play: GamePlay, fighter: Fighter, *keys: str, quietly: bool = False) -> Fighter:
    fighter = play.fresh(fighter)
    lifted = [status for status in fighter.statuses if status.key in keys]
    if not lifted:
        return fighter
    if not quietly:
        names = joined(*(rule_of(play, status).name for status in lifted))
        play.tell("farlands-status-lifted", who=fighter, status=names)
    return play.change(fighter, statuses=tuple(s for s in fighter.statuses if s not in lifted))


def lift_where(
    play: GamePlay, fighter: Fighter, ends: Callable[[StatusRule], bool], quietly: bool = False
) -> Fighter:
    keys = [status.key for status in play.fresh(fighter).statuses if ends(rule_of(play, status))]
    return lift(play, fighter, *keys, quietly=quietly)


def cure(play: GamePlay, fighter: Fighter, means: str, quietly: bool = False) -> Fighter:
    return lift_where(play, fighter, lambda rule: means in rule.cures, quietly)


def wake_by_noise(play: GamePlay, fighter: Fighter) -> None:
    """A sleep that has a timer is an enchanted one, which only damage or a shake cuts short."""
    sleep = play.fresh(fighter).status("asleep")
    if sleep and sleep.turns is None and sleep.minutes is None:
        lift(play, fighter, "asleep")


def expire(play: GamePlay, fighter: Fighter, expired: tuple[Status, ...]) -> None:
    lift(play, fighter, *(status.key for status in expired))
    for status in expired:
        if then := rule_of(play, status).then:
            inflict(play, fighter, Status(key=then))


def count_turn(play: GamePlay, fighter: Fighter, moment: Moment) -> None:
    fighter = play.fresh(fighter)
    if fighter.statuses:
        lasting, expired = tick(fighter.statuses, moment)
        play.change(fighter, statuses=(*lasting, *expired))
        expire(play, fighter, expired)


def captive_of(profile: Profile) -> Fighter | None:
    status = profile.fighter.status("grappling")
    return profile.sight.find(status.other) if status else None
