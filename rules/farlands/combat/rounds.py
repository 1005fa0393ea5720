"""What happens by itself as fights, rounds and turns begin and end."""

from contextlib import suppress
from statistics import mean

from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.language.phrases import Refusal
from rules.engine.referee.rolls import begin
from rules.engine.steps.offers import answered
from rules.farlands.camp import sites
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground
from rules.farlands.combat.actions.stances import Defend, Parry
from rules.farlands.gear import hands
from rules.farlands.magic import spells
from rules.farlands.state import Fighter, GamePlay, GameSight, Round, Status, Turn
from rules.farlands.stealth import stealth_rolls
from rules.farlands.stealth.sneaks import Prowl


class FarlandsTurnHooks(TurnHooks):
    def enter_fight(self, play: GamePlay, creature: Fighter) -> None:
        is_caught = play.fight.surprised == creature.side and play.fight.round <= 1
        if is_caught and not stealth_rolls.is_forewarned(play, creature):
            statuses.inflict(play, creature, Status(key="surprised"), quietly=True)
            camp = sites.camp_of(play)
            if camp and camp.camper(creature).ready and creature.id not in camp.watches:
                statuses.inflict(play, creature, Status(key="asleep"), quietly=True)

    def initiative_round(self, sight: GameSight) -> int:
        return 2 if sight.fight.surprised else 1

    def roll_initiative(self, play: GamePlay, creature: Fighter) -> tuple[int, ...]:
        roll = begin(play, creature, "initiative")
        profile, face = Profile(play, creature), roll.die(8)
        score = checks.with_die(face, 8, roll.added(profile.initiative))
        play.tell("farlands-initiative-rolled", who=creature, score=creature.guard(score, score.total))
        return score.total, profile.parameter("agility"), profile.parameter("perception"), int(creature.hero)

    def turn_order(self, sight: GameSight) -> tuple[str, ...]:
        fight = sight.fight
        if sight.options.turn_order == "each":
            return fight.order

        def of_side(fighter: Fighter) -> tuple[float, bool]:
            side = [other for other in sight.combatants if other.side == fighter.side]
            # The party can work out the mean of those in view, so a hidden score in it would be noticed.
            counted = [other for other in side if not other.hidden] or side
            return mean(fight.ranks[other.id][0] for other in counted), fighter.side == "party"

        return tuple(fighter.id for fighter in sorted(sight.combatants, key=of_side, reverse=True))

    def start_round(self, play: GamePlay) -> None:
        caught = []
        for fighter in play.combatants:
            if fighter.round != Round():
                play.change(fighter, round=Round())
            if play.fight.round > 1 and (surprise := fighter.status("surprised")) and surprise.turns is None:
                statuses.lift(play, fighter, "surprised")
                caught.append(fighter.id)
            if play.fight.round > 1:
                with play.secretly(fighter.hidden):
                    statuses.wake_by_noise(play, fighter)
        play.change_fight(caught=tuple(caught))

    def start_turn(self, play: GamePlay, creature: Fighter) -> None:
        play.change(creature, turn=Turn())
        statuses.count_turn(play, creature, "start")
        harm.drain(play, creature)
        settle(play)

    def resume_turn(self, play: GamePlay, creature: Fighter) -> None:
        # A held action and the turn that it broke into each resume once.
        play.change_fight(waited=tuple(name for name in play.fight.waited if name != creature.id))

    def plays_by_sides(self, sight: GameSight) -> bool:
        return sight.options.sides

    def has_acted(self, sight: GameSight, creature: Fighter) -> bool:
        return creature.turn != Turn()

    def end_turn(self, play: GamePlay, creature: Fighter) -> None:
        if casting := creature.turn.casting:
            spells.take_effect(play, creature, casting.card, casting.target)
        play.change(creature, turn=Turn())
        if not creature.turn.borrowed:
            play.change(creature, reactions_used=0)
            statuses.count_turn(play, creature, "end")
        settle(play)

    def defend(self, play: GamePlay, creature: Fighter) -> None:
        """Defend and parry, as far as what is left of the turn allows. A broken arm is spared."""
        for stance in (Defend(),) if creature.status("broken_arm") else (Defend(), Parry()):
            with suppress(Refusal):
                answered(play, stance.steps(play), {})(play)

    def can_act(self, sight: GameSight, creature: Fighter) -> bool:
        return Profile(sight, creature).takes_turns

    def leave_fight(self, play: GamePlay, creature: Fighter) -> None:
        """Rounds are too short to outlast a fight. The living gather up their things, and reload."""
        statuses.cure(play, creature, "peace", quietly=True)
        if creature.side == "party":
            statuses.wake_by_noise(play, creature)
        timed = tuple(status for status in play.fresh(creature).statuses if status.turns is not None)
        statuses.expire(play, creature, timed)
        if "falls" not in Profile(play, play.fresh(creature)).flags:
            statuses.lift(play, creature, "prone", quietly=True)
        if own := [pile for pile in play.fight.piles if pile.owner == creature.id]:
            for pile in own:
                hands.recover(play, creature, pile)
            if not creature.dead:
                play.tell("farlands-gathered-up", who=creature)
        if not creature.dead:
            hands.load_all(play, creature, quietly=True)
        if prowl := play.record(Prowl, creature.id):
            play.discard(prowl)
        play.change(creature, turn=Turn(), round=Round(), reactions_used=0, reloading=0)


def settle(play: GamePlay) -> None:
    """End each status whose cause is gone, such as a hold on someone who is no longer adjacent."""
    stealth_rolls.keep_up(play)
    for fighter in play.creatures:
        if not fighter.statuses or fighter.dead:
            continue
        with play.secretly(fighter.hidden):
            profile = Profile(play, play.fresh(fighter))
            statuses.lift(play, fighter, *(s.key for s in profile.fighter.statuses if not _holds(profile, s)))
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
    return (
        bool(mutual)
        and holder.can_act
        and not captive.dead
        and ground.adjacent(holder.sight, holder.fighter, captive)
    )
