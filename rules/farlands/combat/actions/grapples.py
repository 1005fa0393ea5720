"""The grapple, what a hold allows, and the escape from one."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, Sum, Value, say
from rules.engine.referee.referee import Referee
from rules.engine.referee.rolls import signed
from rules.engine.scene import footsteps
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.conditions import need_captive, without
from rules.farlands.character.profile import Profile, weight_of
from rules.farlands.character.targets import ask_foe
from rules.farlands.combat import ground, strikes
from rules.farlands.combat.blows import Blow, Exchange, weapon_bonus
from rules.farlands.combat.paid_action import Hostile, PaidAction
from rules.farlands.gear import hands
from rules.farlands.gear.hands import Arm
from rules.farlands.state import SIZES, USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Status

_GRAPPLE_PENALTY = {1: -3, 2: -5, 3: -8}
#: Against one who is dazed, or can take no actions.
_REELING = 5
_BODY_WEIGHT = {
    "minute": 0.02,
    "tiny": 0.1,
    "small": 0.5,
    "medium": 1,
    "large": 4,
    "huge": 16,
    "colossal": 64,
}


def _can_grapple(sight: GameSight, actor: Fighter) -> None:
    profile = Profile(sight, actor)
    if profile.has("grappling") or not profile.opponents:
        raise Irrelevant("farlands-not-engaged")
    if not any(map(profile.reaches, profile.opponents)):
        raise Irrelevant.of(ground.out_of_reach(actor, profile.opponents[0]))
    profile.forbid("no_attack")


def _grips(profile: Profile, foe: Fighter) -> dict[str, tuple[Arm, Sum]]:
    """The ways to take hold, `hand` and `weapon`, each with its bonus. The better comes first."""
    me, target = profile.fighter, Profile(profile.sight, foe)
    Exchange(profile.sight, Blow(attacker=me.id, target=foe.id), profile).check()
    if SIZES.index(foe.size) > SIZES.index(me.size) and not profile.waives("skill"):
        raise Refusal("farlands-too-large", who=foe.name).waivable("skill")
    if foe.status("grappled") or "incorporeal" in target.flags:
        raise Refusal("farlands-wrong-target", who=foe.name).waivable("target")
    arm = hands.melee_arm(profile) or hands.BARE
    arms = {"hand" if arm.weapon.natural else "weapon": arm}
    if len(me.held) < 2 and not arm.weapon.two_handed:
        arms.setdefault("hand", hands.BARE)
    reeling = target.flags.get("main_only") or target.flags.get("no_actions")
    grips = {}
    for means, each in arms.items():
        penalty = -2 if each.weapon.natural else _GRAPPLE_PENALTY[each.weapon.length]
        bonus = weapon_bonus(profile, each.weapon, "melee").plus(penalty, say("farlands-grip"))
        if reeling:
            bonus = bonus.plus(_REELING, reeling.name)
        grips[means] = each, profile.attack(bonus, {"melee", "grapple"})
    return dict(sorted(grips.items(), key=lambda grip: -grip[1][1].total))


class Grapple(Hostile, type="grapple"):
    """Seize an adjacent enemy that is no larger: an attack roll against its Athletics."""

    target: str
    means: Literal["hand", "weapon"] | None = Field(None, description="By default the likelier one.")

    icon = "hand-fist"
    commands = ("grapple",)
    cost = "main"
    actor_conditions = (_can_grapple,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(foe: Fighter) -> Value:
            return actor.guard(signed(max(bonus.total for _, bonus in _grips(profile, foe).values())))

        foe = yield from ask_foe(self, profile, profile.opponents, hint)
        grips = _grips(profile, foe)
        ways = [
            Option(key, a.name, actor.guard(signed(b.total)), names=(key,)) for key, (a, b) in grips.items()
        ]
        means = yield Step("means", say("farlands-ask-grip"), ways, default=ways[0].value, obvious=True)
        arm, bonus = grips[means]

        def change(play: GamePlay) -> None:
            if arm.in_main_hand and not harm.bears(play, actor, "broken_arm"):
                return
            me = play.fresh(actor)
            if "helpless" not in Profile(play, foe).flags:
                rolled = checks.roll_d20(play, me, play.book.statuses["grappled"].name, bonus)
                if not checks.oppose(play, me, rolled, foe, "athletics"):
                    return
            if not ground.adjacent(play, me, foe):
                _drag_in(play, me, foe)
            statuses.inflict(play, me, Status(key="grappling", other=foe.id, means=arm.id), quietly=True)
            statuses.inflict(play, foe, Status(key="grappled", other=me.id), quietly=True)
            play.tell("farlands-seized", who=me, target=foe)

        return change


def _drag_in(play: GamePlay, holder: Fighter, foe: Fighter) -> None:
    """The GM has allowed a hold from afar, and a hold lasts only between neighbours."""
    near = (cell for cell in holder.cell.around() if play.map.is_beside(holder.cell, cell))
    free = (cell for cell in near if play.hooks(Referee).is_free(play, cell))
    if cell := min(free, key=lambda c: (c.x - foe.cell.x) ** 2 + (c.y - foe.cell.y) ** 2, default=None):
        play.tell("pushed", who=foe, cell=cell.label)
        footsteps.arrive(play, foe, cell)


def _can_hurl(sight: GameSight, actor: Fighter) -> None:
    profile, foe = Profile(sight, actor), need_captive(sight, actor)
    profile.forbid("no_attack")
    mass, limit = _BODY_WEIGHT[foe.size] * (25 + 5 * foe.rank("build")), profile.load_limit.total
    too_heavy = mass > limit or mass + weight_of(actor.items) >= 2 * limit
    if too_heavy and not profile.waives("skill"):
        raise Refusal("farlands-too-heavy", who=foe.name).waivable("skill")


class Hurl(Hostile, type="hurl"):
    """Throw the held enemy, as many metres as Athletics beats 10 + its Build + its Vitality."""

    icon = "redo"
    cost = "main"
    actor_conditions = (_can_hurl,)

    def uses_arm(self, profile: Profile) -> bool:
        return True

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        return partial(self._hurl, actor, need_captive(sight, actor))

    @staticmethod
    def _hurl(actor: Fighter, foe: Fighter, play: GamePlay) -> None:
        me = play.fresh(actor)
        difficulty = 10 + foe.rank("build") + foe.rank("vitality")
        rolled = checks.roll_check(play, me, "athletics", {"manoeuvre"})
        shown = foe.guard(difficulty, say("farlands-difficulty-untold"))
        if not checks.tell_check(play, me, rolled, difficulty, shown):
            return
        distance = (rolled.total or 0) - difficulty
        way, cell, flown = ground.towards(me.cell, foe.cell, me.facing), foe.cell, 0
        while flown < distance and play.map.is_open(ahead := cell.step(way)):
            if play.map.is_walled_off(cell, ahead) or any(not other.dead for other in play.at(ahead)):
                break
            cell, flown = ahead, flown + ground.metres(cell, ahead)
        statuses.lift(play, me, "grappling", "hostage", quietly=True)
        statuses.lift(play, foe, "grappled", quietly=True)
        code = "farlands-hurled-into" if flown < distance else "farlands-hurled"
        play.tell(code, who=me, target=foe, metres=flown, cell=cell.label)
        footsteps.arrive(play, foe, cell)
        statuses.knock_down(play, foe)
        dice = checks.throw(play, me, "damage", checks.Dice(max(1, distance // 3), 6))
        fall = strikes.resisted(Profile(play, foe), dice, magic=False)
        harm.hurt(play, foe, fall.total, fall)


class Hostage(PaidAction, type="hostage"):
    """Hold the captive in front as a living shield."""

    icon = "shield-user"
    cost = "on_move"
    actor_conditions = (need_captive, without("hostage"))

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        shield = Status(key="hostage", other=need_captive(sight, actor).id)
        return lambda play: statuses.inflict(play, actor, shield)


class LetGo(PaidAction, type="let_go"):
    """Release the held enemy, at no cost."""

    icon = "hand"
    actor_conditions = (need_captive,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        return lambda play: statuses.lift(play, actor, "grappling", "hostage")


def _can_struggle(sight: GameSight, actor: Fighter) -> None:
    profile = Profile(sight, actor)
    if not profile.is_cured_by("escape"):
        raise Irrelevant("farlands-not-held")
    profile.forbid("paralysed")


class Escape(PaidAction, type="escape"):
    """Break out of a hold or of bonds with Athletics: opposed if someone is holding."""

    icon = "unlink"
    commands = ("escape",)
    while_bound = True
    cost = "main"
    actor_conditions = (_can_struggle,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()

        def change(play: GamePlay) -> None:
            if (hold := actor.status("grappled")) and (holder := sight.find(hold.other)):
                free = checks.contest(play, actor, "athletics", holder, "athletics")
            else:
                free = checks.check(play, actor, "athletics", USUAL_DIFFICULTY)
            if free:
                statuses.cure(play, actor, "escape")

        return change
