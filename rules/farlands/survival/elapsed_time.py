"""What a span of game time does to the scene and to everyone in it."""

from collections.abc import Iterator, Set
from typing import Any, NamedTuple

from rules.engine.gear import containers, heaps
from rules.engine.gear.containers import Container
from rules.engine.gear.heaps import Heap
from rules.engine.language.phrases import say
from rules.engine.play import Event
from rules.engine.scene import clock
from rules.engine.scene.time_hooks import IN_BED, Manner
from rules.farlands.camp import sites
from rules.farlands.character import statuses
from rules.farlands.character.profile import Profile
from rules.farlands.state import NEEDS, Fighter, GamePlay, Need
from rules.farlands.stealth.sneaks import Prowl
from rules.farlands.survival import care, days, sleep


class _Stage(NamedTuple):
    minutes: int
    asleep: bool
    #: The party wakes from a night's sleep at its end.
    wakes: bool = False


def _stages(start: int, minutes: int, manner: Manner) -> Iterator[_Stage]:
    """The span in parts of a day at most, so that companions share their supplies day by day."""
    in_bed, at = manner in IN_BED, start
    for morning in clock.mornings(start, minutes, manner):
        bedtime = at if in_bed else max(at, morning - clock.NIGHT)
        if bedtime > at:
            yield _Stage(bedtime - at, asleep=False)
        yield _Stage(morning - bedtime, asleep=True, wakes=True)
        at = morning
    for moment in range(at, start + minutes, clock.DAY):
        yield _Stage(min(clock.DAY, start + minutes - moment), in_bed)


def _summed(stages: list[_Stage]) -> Iterator[_Stage]:
    """All the waking hours as one stage, and all the sleep as another."""
    for asleep in dict.fromkeys(stage.asleep for stage in stages):
        alike = [stage for stage in stages if stage.asleep == asleep]
        yield _Stage(sum(stage.minutes for stage in alike), asleep, any(stage.wakes for stage in alike))


def _is_bystander(fighter: Fighter) -> bool:
    """Time only ages such a creature's things, which comes to the same in any number of stages."""
    return fighter.side != "party" and not fighter.hero and (fighter.dead or not fighter.statuses)


def live(play: GamePlay, minutes: int, manner: Manner) -> None:
    """`manner` is how the party spends the time."""
    before, first = play.creatures, len(play.events)
    told: dict[str, list[Event]] = {fighter.id: [] for fighter in before}

    def go_through(stage: _Stage, fighters: list[Fighter]) -> None:
        for fighter in fighters:
            mark = len(play.events)
            with play.secretly(fighter.hidden):
                _go_through(play, fighter, stage, manner)
            told[fighter.id] += play.events[mark:]
            del play.events[mark:]

    stages = list(_stages(play.scene.clock, minutes, manner))
    day_by_day = [fighter for fighter in before if not _is_bystander(fighter)]
    for stage in stages:
        go_through(stage, day_by_day)
        age_heaps(play, stage.minutes)
    for stage in _summed(stages):
        go_through(stage, list(filter(_is_bystander, before)))
    of_heaps, play.events = play.events[first:], play.events[:first]
    for fighter in before:
        mark = len(play.events)
        play.events += told[fighter.id]
        with play.secretly(fighter.hidden):
            days.work(play, play.fresh(fighter), minutes)
            days.condense(play, fighter, mark)
    play.events += of_heaps
    apply_to_scene(play, minutes)
    if minutes >= (clock.NIGHT if manner in IN_BED else clock.DAY):
        sites.start_afresh(play)


def _go_through(play: GamePlay, fighter: Fighter, stage: _Stage, manner: Manner) -> None:
    of_the_party = fighter.side == "party"
    lodged = manner == "lodging" and of_the_party
    met: Set[Need] = {"sleepy"} if stage.asleep else set()
    if lodged:
        care.satisfy(play, fighter, "hunger", "thirst")
        met = set(NEEDS)
    is_idle = stage.asleep or manner == "rest" or (manner == "work" and not fighter.worked)
    days.live(play, fighter, stage.minutes, is_idle, met)
    if not stage.wakes or play.fresh(fighter).dead:
        return
    sleep.wake(play, fighter)
    if stage.minutes < clock.NIGHT:
        return
    me = play.fresh(fighter)
    profile = Profile(play, me)
    drained = me.mana < profile.max_mana
    if not (of_the_party and (drained or me.health < profile.max_health)):
        return
    if lodged:
        meditates = drained and me.skills.get("meditation") and not me.rested
        sleep.restore(play, me, meditated=sleep.meditate(play, me) if meditates else 0)
    else:
        sleep.restore(play, me, say("farlands-no-bed") if me in sleep.bedless(play) else "")


def age_heaps(play: GamePlay, minutes: int) -> None:
    """What nobody carries ages as in a pack. Only the stash's losses are told."""
    heap: Heap[Any]
    for heap in play.records(Heap):
        if not heap.scene:
            _age(play, heap, minutes)
    age_map(play, minutes)


def age_map(play: GamePlay, minutes: int) -> None:
    holders: list[Heap[Any] | Container[Any]] = [*heaps.lying(play), *containers.listed(play)]
    for holder in holders:
        _age(play, holder, minutes)


def _age(play: GamePlay, holder: Heap[Any] | Container[Any], minutes: int) -> None:
    if any(item.keeps or item.guise for item in holder.items):
        mark = len(play.events)
        items = [days.aged(play, item, minutes, holder.title) for item in holder.items]
        heaps.refill(play, holder, tuple(item for item in items if item.count), holder.money)
        if holder.id != heaps.STASH:
            del play.events[mark:]


def apply_to_scene(play: GamePlay, minutes: int) -> None:
    """The fallen get up, stealth ends, and cells that a miracle has reshaped turn back."""
    for fighter in play.creatures:
        if fighter.status("prone") and Profile(play, fighter).can_act:
            statuses.lift(play, fighter, "prone", quietly=True)
    for prowl in play.records(Prowl):
        if (hider := play.find(prowl.id)) is None or hider.scene == play.scene_id:
            play.discard(prowl)
    sites.restore_cells(play, minutes)
