"""Sleep, and what a night's rest restores."""

from collections.abc import Iterable

from rules.engine.gear import heaps
from rules.engine.language.phrases import Sum, Value, joined, say
from rules.engine.referee.rolls import begin
from rules.engine.scene.clock import HOUR
from rules.farlands.camp import sites
from rules.farlands.character import checks, harm
from rules.farlands.character.profile import Profile, name_of, rule_of
from rules.farlands.gear import hands
from rules.farlands.gear.items import Gear
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.survival import care, days

#: From one morning to the next bedtime.
_WAKING = 16 * HOUR


def bedless(sight: GameSight) -> list[Fighter]:
    """Who has no bed. Bedding serves its owner first; spare places and the stash's go to the rest."""
    if sites.site_of(sight).roof != "none":
        return []
    party, camp = sites.party(sight), sites.camp_of(sight)
    places = {c.id: bool(camp and camp.camper(c).chores.get("bed")) + _places(sight, c.items) for c in party}
    spare = sum(max(0, count - 1) for count in places.values()) + _places(sight, heaps.stash(sight).items)
    return [c for c in party if not places[c.id]][spare:]


def _places(sight: GameSight, items: Iterable[Gear]) -> int:
    return sum(hands.with_traits(sight, i).sleeps * i.count for i in items if not i.is_concealed)


def wake(play: GamePlay, fighter: Fighter) -> None:
    """End whatever a night's sleep ends."""
    for status in play.fresh(fighter).statuses:
        if "night" in rule_of(play, status).after:
            days.turn_over(play, fighter, status, "night")
    care.satisfy(play, fighter, "sleepy")


def recovery(profile: Profile) -> tuple[Sum, Sum]:
    """The health and the mana that a night restores."""
    me, generous = profile.fighter, profile.sight.options.rest == "generous"
    health = say("farlands-by-level", times="2 × " if generous else "", parameter=name_of("vitality"))
    mana = say("farlands-by-level", times="", parameter=name_of("resolve"))
    return (
        Sum.of(2).plus((2 if generous else 1) * me.level * me.rank("vitality"), health),
        Sum.of(int(generous)).plus(me.level * me.rank("resolve"), mana),
    )


def meditate(play: GamePlay, fighter: Fighter) -> int:
    """Roll Meditation, and give the mana that it adds to the night's."""
    rolled = checks.roll_check(play, fighter, "meditation")
    checks.tell_check(play, fighter, rolled, 10, 10)
    if not (count := checks.dice_for(rolled)):
        return 0
    roll = begin(play, fighter, "healing")
    return roll.shifted(sum(roll.die(4) for _ in range(count)), least=0)


def restore(play: GamePlay, fighter: Fighter, poorly: Value = "", meditated: int = 0) -> None:
    """Give a night's health and mana. `poorly`, if any, is why they are halved."""
    before = play.fresh(fighter)
    if before.dead or before.status("petrified") or harm.death_questions(play, before):
        return
    if before.rested:
        play.tell("farlands-rested-already", who=before)
        return
    profile = Profile(play, before)
    health, mana = recovery(profile)
    health = health.plus(before.meal, say("farlands-meal")).over(2 if poorly else 1, poorly)
    mana = mana.plus(meditated, profile.checks["meditation"].name).over(2 if poorly else 1, poorly)
    if lack := next((profile.conditions[key] for key in ("hunger", "thirst") if profile.has(key)), None):
        health = health.becomes(0, lack.rule.name)
    now = play.change(
        before,
        health=min(profile.max_health, before.health + health.total),
        mana=min(profile.max_mana, before.mana + mana.total),
        meal=0,
        rested=_WAKING,
    )
    workings = []
    if before.health < profile.max_health:
        workings.append(joined(say("farlands-health-short"), health, separator=" +"))
    if before.mana < profile.max_mana:
        workings.append(joined(say("farlands-mana-short"), mana, separator=" +"))
    play.tell(
        "farlands-rested",
        who=now,
        health=harm.health_of(Profile(play, now)),
        mana=say("farlands-mana-left", mana=now.mana, most=profile.max_mana),
        working=joined(*(joined("↳", line, separator=" ") for line in workings), separator="\n"),
    )
    harm.notice(play, before)
