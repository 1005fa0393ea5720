"""What the minutes do to a creature: to its statuses, its needs, its work and its things."""

from collections.abc import Iterator, Set
from operator import is_not

from rules.engine.gear import supplies
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.scene import clock
from rules.engine.state import recipes
from rules.farlands.book import Span
from rules.farlands.camp import sites
from rules.farlands.character import harm, statuses
from rules.farlands.character.profile import Profile, rule_of
from rules.farlands.gear import hands, item_fields
from rules.farlands.gear.items import Gear
from rules.farlands.perils import hazards
from rules.farlands.state import HOUR, MINUTE, NEEDS, Fighter, GamePlay, Need, Status
from rules.farlands.survival import care, meals

WORKING_DAY = 8 * clock.HOUR
#: For each span, the field of `Status` that counts its minutes.
_COUNTED: dict[Span, str] = {"rest_hour": "idle", "rest_four_hours": "idle", "toil": "active", "day": "age"}
_MOST_TOLD = 8
_ALWAYS_TOLD = (
    "farlands-at-deaths-door",
    "farlands-died",
    "farlands-work-finished",
    "farlands-work-shelved",
    "farlands-spoiled",
    "farlands-burnt-out",
    "farlands-guise-ended",
)


def condense(play: GamePlay, before: Fighter, first: int) -> None:
    """Tell a long run of a creature's events, such as weeks of hunger, as one result.

    They are the play's events from `first` on. The log still has every die.
    """
    told = play.events[first:]
    if len(told) <= _MOST_TOLD and sum(event.phrase.code == "farlands-rested" for event in told) < 2:
        return
    del play.events[first:]
    profile = Profile(play, play.fresh(before))
    old, new = harm.health_of(Profile(play, before)), harm.health_of(profile)
    health = joined(old, new, separator=" → ") if old != new else new
    shown = joined(*(c.title for key, c in profile.conditions.items() if profile.fighter.status(key)))
    play.tell("farlands-time-told", who=before, state=dotted(before.guard(health), shown))
    play.events += [event for event in told if event.phrase.code in _ALWAYS_TOLD]


def live(
    play: GamePlay, fighter: Fighter, minutes: int, idle: bool = False, met: Set[Need] = frozenset()
) -> None:
    """Take one creature through the minutes. `met` names the needs that are provided for meanwhile."""
    _end_rounds(play, fighter, minutes * MINUTE)
    if play.fresh(fighter).status("petrified"):
        met = frozenset(NEEDS)
    for need in meals.LACKING:
        if fighter.hero and need not in met and play.fresh(fighter).status(need):
            _dine(play, fighter, need, is_missed=minutes >= clock.HOUR)
    left = minutes
    while left and not (me := play.fresh(fighter)).dead and (me.hero or me.statuses):
        step = max(1, min(left, *_waits(play, me, idle, met), clock.DAY))
        _count_statuses(play, me, step, idle, met)
        _count_needs(play, me, step, _unmet(play, me, met))
        _waste(play, me)
        if not harm.death_questions(play, me):
            # Out of a fight, what works each round works each hour.
            harm.suffer(play, me, step * MINUTE, least_interval=HOUR)
        left -= step
    if rested := play.fresh(fighter).rested:
        play.change(fighter, rested=max(0, rested - minutes))
    items = play.fresh(fighter).items
    older = [aged(play, item, minutes, fighter) if item.guise or item.keeps else item for item in items]
    if any(map(is_not, older, items)):
        play.change(fighter, items=tuple(item for item in older if item.count > 0))
    if "sleepy" not in met:
        _burn(play, fighter, minutes)


def _dine(play: GamePlay, fighter: Fighter, need: Need, is_missed: bool = True) -> list[Need]:
    """Gives the needs that a meal has met."""
    if play.fresh(fighter).dead:
        return []
    met = meals.serve(play, fighter, need)
    if is_missed and not met:
        supplies.lack(play, fighter, meals.LACKING[need])
    return met


def _end_rounds(play: GamePlay, fighter: Fighter, rounds: int) -> None:
    if play.fresh(fighter).status("suffocating"):
        for _ in range(min(rounds, HOUR)):
            harm.choke(play, fighter)
    statuses.cure(play, fighter, "dousing")
    for status in play.fresh(fighter).statuses:
        if status.turns is not None and status.turns > rounds:
            statuses.put(play, fighter, status.but(turns=status.turns - rounds))
        elif status.turns is not None:
            statuses.expire(play, fighter, (status,))


def _spans(play: GamePlay, status: Status, idle: bool, met: Set[Need]) -> dict[Span, int]:
    """The minutes still to go of each span that is running."""
    running = () if status.key in met else ("age", "idle" if idle else "active")
    spans = (span for span in rule_of(play, status).after if _COUNTED.get(span) in running)
    return {span: statuses.SPANS[span] - getattr(status, _COUNTED[span]) for span in spans}


def _unmet(play: GamePlay, fighter: Fighter, met: Set[Need]) -> list[Need]:
    """The needs whose minutes are counted. One that has become a status is timed by that status."""
    counted = fighter.hero and play.options.needs
    return [need for need in NEEDS if counted and need not in met and not fighter.status(need)]


def _waits(play: GamePlay, fighter: Fighter, idle: bool, met: Set[Need]) -> Iterator[int]:
    """The minutes until each thing that is going to happen."""
    for need in _unmet(play, fighter, met):
        yield clock.DAY - fighter.unmet.get(need, 0)
    for status in fighter.statuses:
        yield from _spans(play, status, idle, met).values()
        if status.minutes is not None:
            yield status.minutes
        if rule_of(play, status).drain and not harm.death_questions(play, fighter):
            yield -((status.elapsed - max(status.interval, HOUR)) // MINUTE)


def _count_statuses(play: GamePlay, fighter: Fighter, step: int, idle: bool, met: Set[Need]) -> None:
    for key in [status.key for status in fighter.statuses]:
        if (status := play.fresh(fighter).status(key)) is None:
            continue
        due = next((span for span, left in _spans(play, status, idle, met).items() if left <= step), None)
        if rule_of(play, status).after and key not in met:
            rested = {"idle": status.idle + step} if idle else {"idle": 0, "active": status.active + step}
            status = status.but(age=status.age + step, **rested)
        if status.minutes is not None:
            status = status.but(minutes=max(0, status.minutes - step))
        statuses.put(play, fighter, status)
        if status.minutes == 0:
            care.run_out(play, fighter, status)
        elif due:
            turn_over(play, fighter, status, due)


def turn_over(play: GamePlay, fighter: Fighter, status: Status, span: Span) -> None:
    """A span of time deepens a status, eases it or ends it."""
    rule = rule_of(play, status)
    then = rule.after[span]
    deepens = then == status.key and status.level < (rule.last_level or statuses.MOST_LEVELS + 1)
    statuses.lift(play, fighter, status.key, quietly=deepens)
    if deepens:
        # A fracture's level only counts its days.
        deeper = status.but(level=min(status.level + 1, statuses.MOST_LEVELS), age=0)
        statuses.inflict(play, fighter, deeper, quietly=not rule.stacks)
    elif then and then != status.key:
        preset = play.book.hazards.get(then)
        new = hazards.lingering(play.book, preset) if preset and preset.status == then else Status(key=then)
        statuses.inflict(play, fighter, new)


def _count_needs(play: GamePlay, fighter: Fighter, step: int, needs: list[Need]) -> None:
    unmet = {**fighter.unmet, **{need: fighter.unmet.get(need, 0) + step for need in needs}}
    due = [need for need in needs if unmet[need] >= clock.DAY]
    if needs:
        meal = 0 if "hunger" in due else play.fresh(fighter).meal
        play.change(fighter, unmet={**unmet, **dict.fromkeys(due, 0)}, meal=meal)
    met: list[Need] = []
    for need in due:
        if need in meals.LACKING and need not in met:
            met += _dine(play, fighter, need)
        if need not in met:
            statuses.inflict(play, fighter, Status(key=need))


def _waste(play: GamePlay, before: Fighter) -> None:
    """Health follows its maximum down day by day, so that a bout or a meal meets what is really left."""
    now = play.fresh(before)
    if now.statuses:
        # The later profile is made last, since only one is kept for each fighter.
        had_any = Profile(play, before).max_health > 0
        harm.fit_health(play, Profile(play, now), had_any=had_any)


def _working_minutes(since: int) -> int:
    return since // clock.DAY * WORKING_DAY + min(since % clock.DAY, WORKING_DAY)


def work(play: GamePlay, fighter: Fighter, minutes: int) -> None:
    """Long work takes at most a working day out of each day, and needs its place and a fit worker."""
    if fighter.worked:
        fighter = play.change(fighter, worked=max(0, fighter.worked - minutes))
    if fighter.dead or not (fighter.busy or fighter.shelved):
        return
    can_go_on = Profile(play, fighter).can_act and sites.is_fit_for(play, fighter.making_at)
    if fighter.making and can_go_on:
        fighter = play.change(fighter, busy=fighter.busy + fighter.shelved, shelved=0)
    elif fighter.making and not fighter.shelved:
        play.change(fighter, busy=0, shelved=fighter.busy)
        play.tell("farlands-work-shelved", who=fighter, item=fighter.making.name)
        return
    start = play.scene.clock - fighter.shift_from
    worked = _working_minutes(start + minutes) - _working_minutes(start)
    fighter = play.change(fighter, busy=max(0, fighter.busy - worked))
    if fighter.making and not (fighter.busy or fighter.shelved):
        play.change(fighter, making=None)
        play.tell("farlands-work-finished", who=fighter, item=hands.gain(play, fighter, fighter.making))


def aged(play: GamePlay, item: Gear, minutes: int, keeper: Fighter | Value) -> Gear:
    """The item after the minutes, with a count of 0 if it has gone bad. `keeper` may be a heap's title."""

    def tell(code: str, name: Value) -> None:
        play.tell(
            code,
            who=keeper,
            item=keeper.guard(name, say("something")) if isinstance(keeper, Fighter) else name,
        )

    if guise := item.guise:
        if guise.minutes > minutes:
            item = item.but(guise=guise.but(minutes=guise.minutes - minutes))
        else:
            tell("farlands-guise-ended", item.name)
            item = item_fields.without_guise(item)
    if minutes < clock.HOUR and not (isinstance(keeper, Fighter) and keeper.side == "party"):
        # Only when an hour strikes, or each step of the party would store every enemy and chest anew.
        minutes = (play.scene.clock % clock.HOUR + minutes) // clock.HOUR * clock.HOUR
    if item.keeps > minutes:
        return item.but(keeps=item.keeps - minutes) if minutes else item
    if item.keeps:
        tell("farlands-spoiled", item.counted)
        return item.but(count=0)
    return item


def _burn(play: GamePlay, fighter: Fighter, minutes: int) -> None:
    """A light burns while it is held. A lamp is refilled from the pack, and a torch is gone."""
    for held in play.fresh(fighter).held:
        item = hands.with_traits(play, held)
        if not item.burns:
            continue
        items, burnt = play.fresh(fighter).items, item.burnt + minutes
        refills = min(burnt // item.burns, recipes.owned(items, item.fuel)) if item.fuel else 0
        play.change(fighter, items=recipes.consumed(items, {item.fuel: refills} if refills else {}))
        burnt = min(item.burns, burnt - refills * item.burns)
        out = burnt == item.burns
        hands.update(play, fighter, item.but(burnt=burnt, count=0 if out and not item.fuel else item.count))
        if out and item.lit:
            play.tell("farlands-burnt-out", who=fighter, item=item.name)
