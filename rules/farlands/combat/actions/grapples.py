"""Seizing an enemy, what a hold allows, and breaking free."""

from typing import Literal

from rules.engine.language.phrases import Refusal, Sum, say
from rules.engine.referee.referee import Referee
from rules.engine.steps.choices import Irrelevant, Steps
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.profile import Profile, weight_of
from rules.farlands.character.targets import foe_of, which_target
from rules.farlands.combat import ground, strikes
from rules.farlands.combat.blows import Blow, Exchange, weapon_bonus
from rules.farlands.combat.paid_action import Hostile, PaidAction
from rules.farlands.gear import hands
from rules.farlands.state import SIZES, USUAL_DIFFICULTY, Fighter, GamePlay, Status

_GRAPPLE_PENALTY = {1: -3, 2: -5, 3: -8}
_BODY_WEIGHT = {
    "minute": 0.02,
    "tiny": 0.1,
    "small": 0.5,
    "medium": 1,
    "large": 4,
    "huge": 16,
    "colossal": 64,
}


class Grapple(Hostile):
    """Seize an adjacent enemy that is no larger: an attack roll against its Athletics."""

    type: Literal["grapple"] = "grapple"
    target: str

    label = "farlands-action-grapple"
    icon = "hand-fist"
    commands = ("grapple",)
    cost = "main"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if profile.has("grappling") or not profile.opponents:
            raise Irrelevant("farlands-not-engaged")
        if not any(map(profile.reaches, profile.opponents)):
            nearest = profile.opponents[0]
            metres = ground.metres(profile.fighter.cell, nearest.cell)
            raise Irrelevant("farlands-out-of-reach", who=nearest.name, metres=metres).waivable("range")
        profile.forbid("no_attack")

    @classmethod
    def bonus(cls, profile: Profile, foe: Fighter) -> Sum:
        me, target = profile.fighter, Profile(profile.sight, foe)
        Exchange(profile.sight, Blow(attacker=me.id, target=foe.id), profile).check()
        if SIZES.index(foe.size) > SIZES.index(me.size) and not profile.waives("skill"):
            raise Refusal("farlands-too-large", who=foe.name).waivable("skill")
        if foe.status("grappled") or "incorporeal" in target.flags:
            raise Refusal("farlands-wrong-target", who=foe.name).waivable("target")
        arm = hands.melee_arm(profile) or hands.BARE
        # A free hand takes hold unless the weapon's own skill makes up for its clumsiness.
        arms = [arm, hands.BARE] if len(me.held) < 2 and not arm.weapon.two_handed else [arm]
        grips = [
            weapon_bonus(profile, weapon, "melee").plus(
                -2 if weapon.natural else _GRAPPLE_PENALTY[weapon.length], say("farlands-grip")
            )
            for weapon, _ in arms
        ]
        return profile.attack(max(grips, key=lambda grip: grip.total), {"melee", "grapple"})

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield which_target(
            profile.opponents, lambda foe: profile.fighter.guard(checks.signed(cls.bonus(profile, foe).total))
        )

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, foe = profile.fighter, foe_of(profile, self.target)
        bonus, target = self.bonus(profile, foe), Profile(play, foe)
        if "helpless" not in target.flags:
            rolled = checks.roll_d20(play, me, play.book.statuses["grappled"].name, bonus)
            if not checks.oppose(play, me, rolled, foe, "athletics"):
                return
        if not ground.adjacent(me, foe):
            _drag_in(play, me, foe)
        statuses.inflict(play, me, Status(key="grappling", other=foe.id), quietly=True)
        statuses.inflict(play, foe, Status(key="grappled", other=me.id), quietly=True)
        play.tell("farlands-seized", who=me, target=foe)


def _drag_in(play: GamePlay, holder: Fighter, foe: Fighter) -> None:
    """The GM has allowed a hold from afar, and a hold lasts only between neighbours."""
    free = (cell for cell in holder.cell.around() if play.hooks(Referee).is_free(play, cell))
    if cell := min(free, key=lambda c: (c.x - foe.cell.x) ** 2 + (c.y - foe.cell.y) ** 2, default=None):
        play.tell("pushed", who=play.change(foe, cell=cell), cell=cell.label)


def captive(profile: Profile) -> Fighter:
    held = statuses.captive_of(profile)
    if held is None:
        raise Irrelevant("farlands-holding-nobody")
    return held


class Hurl(Hostile):
    """Throw the held enemy, as many metres as Athletics beats 10 + its Build + its Vitality."""

    type: Literal["hurl"] = "hurl"

    label = "farlands-action-hurl"
    icon = "redo"
    cost = "main"

    @classmethod
    def check(cls, profile: Profile) -> None:
        foe, limit = captive(profile), profile.load_limit.total
        profile.forbid("no_attack")
        mass = _BODY_WEIGHT[foe.size] * (25 + 5 * foe.rank("build"))
        if (mass > limit or mass + weight_of(profile.fighter.items) >= 2 * limit) and not profile.waives(
            "skill"
        ):
            raise Refusal("farlands-too-heavy", who=foe.name).waivable("skill")

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, foe = profile.fighter, captive(profile)
        difficulty = 10 + foe.rank("build") + foe.rank("vitality")
        rolled = checks.roll_check(play, me, "athletics", {"manoeuvre"})
        if not checks.tell_check(
            play, me, rolled, difficulty, foe.guard(difficulty, say("farlands-difficulty-untold"))
        ):
            return
        distance = (rolled.total or 0) - difficulty
        way, cell, flown = ground.towards(me.cell, foe.cell, me.facing), foe.cell, 0
        while flown < distance and play.map.is_open(ahead := cell.step(way)):
            if any(not other.dead for other in play.at(ahead)):
                break
            cell, flown = ahead, flown + ground.metres(cell, ahead)
        statuses.lift(play, me, "grappling", "hostage", quietly=True)
        statuses.lift(play, foe, "grappled", quietly=True)
        play.tell(
            "farlands-hurled", who=me, target=play.change(foe, cell=cell), metres=distance, cell=cell.label
        )
        statuses.knock_down(play, foe)
        dice = checks.throw(play, me, "damage", checks.Dice(max(1, distance // 3), 6))
        fall = strikes.resisted(Profile(play, foe), dice, magic=False)
        harm.hurt(play, foe, fall.total, fall)


class Hostage(PaidAction):
    """Hold the captive in front as a living shield."""

    type: Literal["hostage"] = "hostage"

    label = "farlands-action-hostage"
    icon = "shield-user"
    cost = "on_move"

    @classmethod
    def check(cls, profile: Profile) -> None:
        captive(profile)
        if profile.has("hostage"):
            raise Irrelevant("nothing-changes")

    def do(self, play: GamePlay, profile: Profile) -> None:
        statuses.inflict(play, profile.fighter, Status(key="hostage", other=captive(profile).id))


class LetGo(PaidAction):
    """Release the held enemy, at no cost."""

    type: Literal["let_go"] = "let_go"

    label = "farlands-action-let-go"
    icon = "hand"

    @classmethod
    def check(cls, profile: Profile) -> None:
        captive(profile)

    def do(self, play: GamePlay, profile: Profile) -> None:
        statuses.lift(play, profile.fighter, "grappling", "hostage")


class Escape(PaidAction):
    """Break out of a hold or of bonds with Athletics: opposed if someone is holding."""

    type: Literal["escape"] = "escape"

    label = "farlands-action-escape"
    icon = "unlink"
    commands = ("escape",)
    while_bound = True
    cost = "main"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not any("escape" in rule.cures for _, rule in profile.conditions.values()):
            raise Irrelevant("farlands-not-held")
        profile.forbid("paralysed")

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, holder = profile.fighter, statuses.holder_of(profile)
        if holder:
            free = checks.contest(play, me, "athletics", holder, "athletics")
        else:
            free = checks.check(play, me, "athletics", USUAL_DIFFICULTY)
        if free:
            statuses.cure(play, me, "escape")
