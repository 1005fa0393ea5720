"""What happens by itself as fights, rounds and turns begin and end."""

from rules.engine.referee.rolls import begin
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground
from rules.farlands.gear import hands
from rules.farlands.magic import spells
from rules.farlands.state import Fighter, GamePlay, Round, Status, Turn
from rules.farlands.stealth import stealth_rolls
from rules.farlands.stealth.sneaks import Prowl


def enter_fight(play: GamePlay, fighter: Fighter) -> None:
    if (
        play.fight.surprised == fighter.side
        and play.fight.round <= 1
        and not stealth_rolls.is_forewarned(play, fighter)
    ):
        statuses.inflict(play, fighter, Status(key="surprised"), quietly=True)


def roll_initiative(play: GamePlay, fighter: Fighter) -> tuple[int, ...]:
    casting = begin(play, fighter, "initiative")
    profile, face = Profile(play, fighter), casting.die(8)
    score = checks.with_die(face, 8, casting.added(profile.initiative))
    play.tell("farlands-initiative-rolled", who=fighter, score=fighter.guard(score, score.total))
    return score.total, profile.parameter("agility"), profile.parameter("perception"), int(fighter.hero)


def start_round(play: GamePlay) -> None:
    caught = []
    for fighter in play.combatants:
        if fighter.round != Round():
            play.change(fighter, round=Round())
        if play.fight.round > 1 and (surprise := fighter.status("surprised")) and surprise.turns is None:
            statuses.lift(play, fighter, "surprised")
            caught.append(fighter.id)
    play.change_fight(caught=tuple(caught))


def start_turn(play: GamePlay, fighter: Fighter) -> None:
    play.change(fighter, turn=Turn())
    statuses.count_turn(play, fighter, "start")
    harm.drain(play, fighter)
    settle(play)


def end_turn(play: GamePlay, fighter: Fighter) -> None:
    if casting := fighter.turn.casting:
        spells.take_effect(play, fighter, casting.card, casting.target)
    play.change(fighter, turn=Turn())
    if not fighter.turn.borrowed:
        play.change(fighter, reactions_used=0)
        statuses.count_turn(play, fighter, "end")
    settle(play)


def leave_fight(play: GamePlay, fighter: Fighter) -> None:
    """Rounds are too short to outlast a fight. The living gather up what they dropped or threw."""
    statuses.cure(play, fighter, "peace", quietly=True)
    statuses.run_out(play, fighter)
    if "falls" not in Profile(play, play.fresh(fighter)).flags:
        statuses.lift(play, fighter, "prone", quietly=True)
    if own := [pile for pile in play.fight.piles if pile.owner == fighter.id]:
        for pile in own:
            hands.recover(play, fighter, pile)
        if not fighter.dead:
            play.tell("farlands-gathered-up", who=fighter)
    if prowl := play.record(Prowl, fighter.id):
        play.discard(prowl)
    play.change(fighter, turn=Turn(), round=Round(), reactions_used=0, reloading=0)


def settle(play: GamePlay) -> None:
    """End whatever has lost its footing, however that came about."""
    stealth_rolls.keep_up(play)
    for fighter in play.creatures:
        if not fighter.statuses or fighter.dead:
            continue
        with play.secretly(fighter.hidden):
            _settle(play, Profile(play, play.fresh(fighter)))


def _settle(play: GamePlay, profile: Profile) -> None:
    fighter = profile.fighter
    statuses.lift(play, fighter, *(s.key for s in fighter.statuses if not _holds(profile, s)))
    harm.fit_health(play, profile)


def _holds(profile: Profile, status: Status) -> bool:
    me, other = profile.fighter, profile.sight.find(status.other)
    match status.key:
        case "grappled" if status.other:
            return other is not None and _grips(Profile(profile.sight, other), me)
        case "grappling" | "hostage":
            return other is not None and _grips(profile, other)
        case "charmed" if status.other:
            if other is None or other.dead or other.hidden or "blind" in profile.flags:
                return False
            return ground.cover(profile.sight.map, me.cell, other.cell) != "full"
        case "lying_flat":
            return me.status("prone") is not None
        case "shield_raised":
            return profile.can_act and any(item.shield for item in me.held)
        case "guarding" | "parrying" | "defending" | "waiting" | "aiming":
            return profile.can_act
    return True


def _grips(holder: Profile, captive: Fighter) -> bool:
    grip, held = holder.fighter.status("grappling"), captive.status("grappled")
    mutual = grip and held and (grip.other, held.other) == (captive.id, holder.fighter.id)
    return bool(mutual) and holder.can_act and not captive.dead and ground.adjacent(holder.fighter, captive)
