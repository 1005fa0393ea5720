"""What a span of game time does to the scene and to everyone in it."""

from typing import Literal

from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene import clock
from rules.farlands.camp import sites
from rules.farlands.character import statuses
from rules.farlands.character.profile import Profile
from rules.farlands.perils import hazards
from rules.farlands.state import NEEDS, Fighter, GamePlay, GameSight
from rules.farlands.stealth.sneaks import Prowl
from rules.farlands.survival import care, days, sleep

Manner = Literal["active", "rest", "sleep", "lodging"]


def _lodge(play: GamePlay, fighter: Fighter, minutes: int) -> None:
    """A lodger is fed and housed, and has a full night for the first eight hours and for each day after."""
    care.satisfy(play, fighter, "hunger", "thirst")
    while minutes:
        stay = minutes if minutes < clock.DAY + sleep.NIGHT else clock.DAY
        days.live(play, fighter, stay, idle=True, met=frozenset(NEEDS))
        me = play.fresh(fighter)
        if stay >= sleep.NIGHT and not me.dead:
            sleep.wake(play, me)
            drained = me.skills.get("meditation") and me.mana < Profile(play, me).max_mana and not me.rested
            sleep.restore(play, me, meditated=sleep.meditate(play, me) if drained else 0)
        minutes -= stay


def apply(play: GamePlay, minutes: int, manner: Manner = "active") -> None:
    """`manner` is how the party spends the time. The caller moves the clock."""
    for fighter in play.creatures:
        with days.condensed(play, fighter):
            if manner == "lodging" and fighter.side == "party":
                _lodge(play, fighter, minutes)
                continue
            asleep = manner in ("sleep", "lodging")
            days.live(play, fighter, minutes, manner != "active", {"sleepy"} if asleep else frozenset())
            if asleep and minutes >= sleep.NIGHT and not play.fresh(fighter).dead:
                sleep.wake(play, fighter)
    apply_to_scene(play, minutes)
    if minutes >= (sleep.NIGHT if manner in ("sleep", "lodging") else clock.DAY):
        sites.start_afresh(play)


def apply_to_scene(play: GamePlay, minutes: int) -> None:
    """The fallen get up, stealth ends, and cells that a miracle has reshaped turn back."""
    for fighter in play.creatures:
        if fighter.status("prone") and Profile(play, fighter).can_act:
            statuses.lift(play, fighter, "prone", quietly=True)
    for prowl in play.records(Prowl):
        if (hider := play.find(prowl.id)) is None or hider.scene == play.scene_id:
            play.discard(prowl)
    sites.restore_cells(play, minutes)


def warning(sight: GameSight) -> Value:
    """Names the members of the party whom the coming hours will harm."""
    harmed = [
        joined(c.name, condition.title, separator=": ")
        for c, condition in hazards.afflictions(sight)
        if c.side == "party"
    ]
    return say("farlands-time-warning", harmed=joined(*harmed, separator="; ")) if harmed else ""
