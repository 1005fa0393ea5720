"""What every job needs: a place, a tool, materials, time and a check."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from rules.engine.action import Mutation
from rules.engine.language.phrases import Refusal, Text, Value, dotted, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock
from rules.engine.state import recipes
from rules.engine.steps.choices import Option, Step, Sure, insist
from rules.farlands.camp import shifts, sites
from rules.farlands.character import checks, harm
from rules.farlands.character.conditions import DowntimeAction
from rules.farlands.character.profile import Profile
from rules.farlands.gear import hands, wear
from rules.farlands.gear.items import Gear
from rules.farlands.presets import Workplace
from rules.farlands.state import Fighter, GamePlay, GameSight

#: The minutes lost on a job that a broken arm will not bear.
_FALSE_START = 30


def can_work(sight: GameSight, actor: Fighter) -> None:
    Profile(sight, actor).forbid("no_actions", "paralysed", "blind", "no_focus")


class Job(DowntimeAction):
    sure: Sure = True

    actor_conditions = (*DowntimeAction.actor_conditions, can_work)

    def _as_actor(self, actor: Fighter, change: Mutation, play: GamePlay) -> None:
        shifts.work(partial(self._if_arm_bears, actor, change), play)

    def _if_arm_bears(self, actor: Fighter, change: Mutation, play: GamePlay) -> None:
        if harm.bears(play, actor, "broken_arm"):
            super()._as_actor(actor, change, play)
        else:
            sites.spend_time(play, actor, _FALSE_START)


def need_rank(profile: Profile, trade: str, rank: int) -> None:
    if profile.fighter.skills.get(trade, 0) < rank and not profile.waives("skill"):
        raise Refusal("farlands-trade-too-low", trade=profile.checks[trade].name, rank=rank).waivable("skill")


def need_place(sight: GameSight, fighter: Fighter, place: Workplace) -> None:
    if not sites.is_fit_for(sight, place) and not is_waived(fighter, "supply"):
        raise Refusal(f"farlands-needs-{place}").waivable("supply")


def need_materials(sight: GameSight, fighter: Fighter, materials: Mapping[str, int]) -> None:
    """Refuse for lack of materials. If the GM waives that, the job uses up whatever there is."""
    if not is_waived(fighter, "supply"):
        insist(recipes.lacking(fighter.items, materials, sight.ruleset.items))


def consume(play: GamePlay, fighter: Fighter, materials: Mapping[str, int]) -> None:
    play.change(fighter, items=recipes.consumed(play.fresh(fighter).items, materials))


def show_materials(sight: GameSight, materials: Mapping[str, int]) -> Value:
    return joined(*(hands.listed(sight, key, count).counted for key, count in materials.items() if count))


def party_gear(sight: GameSight, first: Fighter) -> dict[str, tuple[Fighter, Gear]]:
    """The items that a worker can work on, by id, with their owners: their own, then companions'."""
    owners = [first, *(other for other in sites.party(sight) if other.id != first.id)]
    return {i.id: (owner, i) for owner in owners for i in owner.items if owner is first or not i.is_concealed}


def party_item(sight: GameSight, worker: Fighter, item_id: str) -> tuple[Fighter, Gear]:
    found = party_gear(sight, worker).get(item_id)
    if found is None:
        raise Refusal("farlands-item-unknown")
    return found


def party_items(
    sight: GameSight, worker: Fighter, fits: Callable[[Gear], object], given: str | None = None
) -> list[Gear]:
    """The items that a step lists: those that fit, or only the given one, whose hint says if it does not."""
    if given:
        return [party_item(sight, worker, given)[1]]
    return [item for _, item in party_gear(sight, worker).values() if fits(item)]


def with_owners(sight: GameSight, worker: Fighter, step: Step) -> Step:
    """Add the owner to each item's label. The worker's own items can be typed without it."""
    gear = party_gear(sight, worker)

    def is_open_for_own(name: Text) -> bool:
        namesakes = (item for item in worker.items if item.name == name)
        return any(not option.refusal for item in namesakes for option in step.options_for(item.id))

    def labelled(option: Option) -> Option:
        owner, item = gear[str(option.value)]
        names = option.names if owner.id == worker.id or not is_open_for_own(item.name) else ()
        label = dotted(option.label, owner.name)
        return replace(option, label=label, names=(*names, joined(item.name, owner.name, separator=" ")))

    return step.with_each(labelled)


def terms(profile: Profile, trade: str, difficulty: int | None, minutes: int, tool: Gear | None) -> Value:
    """A job's hint: its check with the odds, and its time."""
    check = say("farlands-no-check")
    if difficulty is not None:
        bonus = profile.bonus(trade).total - (tool.wear_penalty if tool else 0)
        odds = f"{5 * max(0, min(20, 21 + bonus - difficulty))}%"
        check = say("farlands-job-check", trade=profile.checks[trade].name, difficulty=difficulty, odds=odds)
    return dotted(check, clock.show_span(minutes))


def attempt(
    play: GamePlay, fighter: Fighter, trade: str, difficulty: int, minutes: int, tool: Gear | None, why: Value
) -> tuple[bool, int]:
    """Whether the job succeeds, and the face of the d20. The time goes either way, and a 20 halves it."""
    rolled = wear.check_with(play, fighter, trade, tool)
    passed = checks.tell_check(play, fighter, rolled, difficulty, difficulty, why)
    sites.spend_time(play, fighter, minutes // 2 if rolled.face == 20 else minutes)
    wear.blunt(play, fighter, tool, rolled)
    return passed, rolled.face


def tell(play: GamePlay, fighter: Fighter, outcome: str, /, **values: Value) -> None:
    """Tell a job's result by the message `farlands-job-OUTCOME`, and note it for the camp's morning."""
    done = say(f"farlands-job-{outcome}", **values)
    play.tell("farlands-worked", who=fighter, what=done)
    if not any(item.is_concealed for item in fighter.items):
        sites.note(play, fighter, done)
