"""The round's one Attack action: which weapon strikes next, and what that costs."""

from typing import NamedTuple

from rules.engine.language.phrases import Refusal
from rules.farlands.character import statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget, ground
from rules.farlands.combat.blows import Blow, Edge, Manner
from rules.farlands.gear import hands
from rules.farlands.gear.hands import Arm
from rules.farlands.gear.items import Aim
from rules.farlands.state import Fighter, Turn


class Swing(NamedTuple):
    arm: Arm
    manner: Manner
    edges: tuple[Edge, ...]
    #: The turn once the attack is paid for.
    turn: Turn

    def at(self, attacker: Fighter, target: Fighter, aim: Aim = "torso") -> Blow:
        return Blow(
            attacker=attacker.id,
            target=target.id,
            manner=self.manner,
            weapon=self.arm.id,
            aim=aim,
            edges=self.edges,
        )


def pair_edges(arm: Arm, other: Arm) -> tuple[Edge, ...]:
    if arm.weapon.length == 1:
        return ()
    return ("uneven_pair",) if other.weapon.length == 1 else ("medium_pair",)


def usual_arm(profile: Profile, target: Fighter | None) -> tuple[Arm, Manner]:
    """With a blade in one hand and a pistol in the other, the distance decides. In a hold, the grip does."""
    if target and (captive := statuses.captive_of(profile)) and captive.id == target.id:
        return hands.holding_arm(profile), "melee"
    melee, ranged = hands.melee_arm(profile), hands.ranged_arm(profile)
    if ranged and (melee is None or (target and not ground.adjacent(profile.sight, profile.fighter, target))):
        return ranged, "shot"
    return melee or hands.BARE, "melee"


def pool(profile: Profile, arm: Arm, full: bool, at_least: int = 1) -> int:
    """The number of main-hand attacks. Two empty hands strike in pairs, if nothing else has struck."""
    both_hands = not profile.fighter.held and hands.main_arm_works(profile) and not profile.has("broken_arm")
    doubled = arm.item is None and both_hands and at_least == 1 and not profile.fighter.turn.armed
    return budget.attack_count(profile, max(arm.weapon.length, at_least), full) * (2 if doubled else 1)


def next_swing(profile: Profile, arm: Arm, manner: Manner, pair: bool = False) -> Swing:
    """The Main action's attacks come first, then the off hand, and only then the Full action's."""
    profile.forbid("no_actions", "no_attack")
    turn = profile.fighter.turn
    second = hands.second_arm(profile) if manner == "melee" and arm.item else None
    if turn.spell_attack:
        raise Refusal("farlands-attacks-spent").waivable("budget")
    if not turn.attacks:
        # Two short weapons cost nothing, so they need no declaring.
        paired = second is not None and (pair or arm.weapon.length == second.weapon.length == 1)
        turn = budget.after(profile, "main").but(paired=paired)
    elif pair and not turn.paired:
        raise Refusal("farlands-pair-too-late").waivable("budget")
    second = second if turn.paired else None
    if turn.attacks >= pool(profile, arm, turn.full, turn.length):
        if second and not turn.off_hand_struck:
            return Swing(second, manner, pair_edges(second, arm), turn.but(off_hand_struck=True))
        if turn.attacks >= pool(profile, arm, True, turn.length):
            raise Refusal("farlands-attacks-spent").waivable("budget")
        if turn.extra or not budget.can_be_full(profile, turn):
            raise Refusal("farlands-attack-needs-full").waivable("budget")
        turn = turn.but(extra=True, full=True)
    length, armed = max(turn.length, arm.weapon.length), turn.armed or arm.item is not None
    turn = turn.but(attacks=turn.attacks + 1, length=length, armed=armed)
    return Swing(arm, manner, pair_edges(arm, second) if second else (), turn)


def attacks_left(profile: Profile) -> tuple[int, int]:
    """The attacks left with the usual weapon: as things stand, and if the action is made a Full one."""
    usual = more = 0
    arm, manner = usual_arm(profile, None)
    was_full = profile.fighter.turn.full
    while True:
        try:
            turn = next_swing(profile, arm, manner).turn
        except Refusal:
            return usual, usual + more
        if turn.full and not was_full:
            more += 1
        else:
            usual += 1
        profile = Profile(profile.sight, profile.fighter.but(turn=turn))
