"""Work moves the clock. Companions work side by side, so it moves only as far as the longest has worked."""

from functools import partial

from rules.engine.action import Mutation
from rules.engine.scene import clock, previews
from rules.engine.steps.choices import Asking
from rules.farlands.camp import sites
from rules.farlands.character.profile import Profile
from rules.farlands.state import Fighter, GamePlay, GameSight


def _longest(sight: GameSight) -> int:
    return max((c.worked for c in sites.party(sight)), default=0)


def _is_at_risk(sight: GameSight, fighter: Fighter, minutes: int) -> bool:
    rules = (condition.rule for condition in Profile(sight, fighter).conditions.values())
    is_ailing = any(rule.drain or "breathless" in rule.flags or "day" in rule.after for rule in rules)
    return is_ailing or any(unmet + minutes >= clock.DAY for unmet in fighter.unmet.values())


def ask_if_risky(sight: GameSight, worker: Fighter, minutes: int) -> Asking[None]:
    """Shows what the job's time will do, if a companion is ailing or a meal falls due in it."""
    ahead = worker.worked + minutes - _longest(sight)
    if ahead <= 0 or sight.in_fight or minutes > sites.time_left(sight, worker):
        return
    if any(_is_at_risk(sight, c, ahead) for c in sites.party(sight)):
        yield previews.confirmation(sight, partial(clock.spend, minutes=ahead, manner="work"))


def work(job: Mutation, play: GamePlay, *, quietly_for: Fighter | None = None) -> None:
    """Does a job and passes its time, or is refused if a hero would not live through that."""
    before = _longest(play)
    job(play)
    minutes, party = _longest(play) - before, sites.party(play)
    if minutes <= 0 or play.in_fight:
        return
    values = {"span": clock.show_span(minutes), "now": clock.show_moment(play.scene.clock + minutes)}
    if quietly_for:
        with play.privately(quietly_for):
            play.tell("time-passed", **values)
    else:
        play.tell("time-passed", **values)
    clock.spend(play, minutes, "work")
    # These minutes were no break from work.
    for fighter in party:
        play.change(fighter, worked=fighter.worked)
