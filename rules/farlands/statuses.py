"""Setting, lifting and expiring statuses."""

from collections.abc import Callable

from rules.core.effects import Moment, tick
from rules.core.phrases import Value, joined, say
from rules.farlands import hands
from rules.farlands.book import Span, StatusRule
from rules.farlands.profile import Condition, Profile, rule_of
from rules.farlands.state import Fighter, Status, Table

MOST_LEVELS = 30


def until_next_turn(key: str, other: str = "", level: int = 1, trigger: str = "") -> Status:
    return Status(key=key, turns=1, ends="start", other=other, level=level, trigger=trigger)


def described(condition: Condition) -> Value:
    turns = condition.status.turns
    if turns is None or condition.status.ends == "start":
        return condition.title
    return joined(condition.title, say("farlands-rounds-left", rounds=turns), separator=" ")


def inflict(play: Table, fighter: Fighter, status: Status, quietly: bool = False) -> Fighter:
    """A repeat keeps the longer timer and the higher level, or adds a level to a status that stacks."""
    fighter, rule = play.fresh(fighter), rule_of(play, status)
    if old := fighter.status(status.key):
        level = old.level + status.level if rule.stacks else max(old.level, status.level)
        turns = None if old.turns is None or status.turns is None else max(old.turns, status.turns)
        status = status.but(level=min(level, MOST_LEVELS), turns=turns)
    play.change(fighter, statuses=(*(s for s in fighter.statuses if s.key != status.key), status))
    if not quietly:
        play.tell("farlands-status-set", who=fighter, status=described(Condition(status, rule)))
    if "drops_all" in rule.flags:
        hands.drop(play, fighter, *fighter.held)
    if "falls" in rule.flags:
        knock_down(play, fighter, quietly=True)
    return play.fresh(fighter)


def knock_down(play: Table, fighter: Fighter, quietly: bool = False) -> None:
    if not play.fresh(fighter).status("prone"):
        inflict(play, fighter, Status(key="prone"), quietly)


def lift(play: Table, fighter: Fighter, *keys: str, quietly: bool = False) -> Fighter:
    fighter = play.fresh(fighter)
    lifted = [status for status in fighter.statuses if status.key in keys]
    if not lifted:
        return fighter
    if not quietly:
        names = joined(*(rule_of(play, status).name for status in lifted))
        play.tell("farlands-status-lifted", who=fighter, status=names)
    return play.change(fighter, statuses=tuple(s for s in fighter.statuses if s not in lifted))


def lift_where(
    play: Table, fighter: Fighter, ends: Callable[[StatusRule], bool], quietly: bool = False
) -> Fighter:
    keys = [status.key for status in play.fresh(fighter).statuses if ends(rule_of(play, status))]
    return lift(play, fighter, *keys, quietly=quietly)


def cure(play: Table, fighter: Fighter, means: str, quietly: bool = False) -> Fighter:
    return lift_where(play, fighter, lambda rule: means in rule.cures, quietly)


def expire(play: Table, fighter: Fighter, expired: tuple[Status, ...]) -> None:
    lift(play, fighter, *(status.key for status in expired))
    for status in expired:
        if then := rule_of(play, status).then:
            inflict(play, fighter, Status(key=then))


def run_out(play: Table, fighter: Fighter) -> None:
    """End everything that is counted in rounds."""
    expire(play, fighter, tuple(s for s in play.fresh(fighter).statuses if s.turns is not None))


def count_turn(play: Table, fighter: Fighter, moment: Moment) -> None:
    fighter = play.fresh(fighter)
    if fighter.statuses:
        lasting, expired = tick(fighter.statuses, moment)
        play.change(fighter, statuses=(*lasting, *expired))
        expire(play, fighter, expired)


def holder_of(profile: Profile) -> Fighter | None:
    status = profile.fighter.status("grappled")
    return profile.sight.find(status.other) if status else None


def captive_of(profile: Profile) -> Fighter | None:
    status = profile.fighter.status("grappling")
    return profile.sight.find(status.other) if status else None


def let_pass(play: Table, fighter: Fighter, span: Span) -> None:
    """Hours and days deepen some statuses, ease others and end the rest."""
    run_out(play, fighter)
    for status in play.fresh(fighter).statuses:
        rule = rule_of(play, status)
        if span not in rule.after:
            continue
        then = rule.after[span]
        deepens = then == status.key and status.level < (rule.last_level or MOST_LEVELS + 1)
        lift(play, fighter, status.key, quietly=deepens)
        if deepens:
            inflict(play, fighter, status.but(level=min(status.level + 1, MOST_LEVELS)))
        elif then and then != status.key:
            inflict(play, fighter, Status(key=then))
