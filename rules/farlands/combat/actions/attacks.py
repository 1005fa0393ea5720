"""Attacks with weapons and bare hands."""

from fractions import Fraction
from functools import partial
from typing import ClassVar, Literal, get_args

from pydantic import Field

from rules.engine.action import Menu
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.engine.steps.prompts import Prospect, need_a_choice, tried
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import foe_of, which_target
from rules.farlands.combat import assault, budget, ground, sequence, strikes
from rules.farlands.combat.assault import Swing
from rules.farlands.combat.blows import BYPASSES, Blow, Bypass, Exchange
from rules.farlands.combat.paid_action import Hostile, PaidAction, provoking
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import owned, which_item
from rules.farlands.gear.hands import Arm
from rules.farlands.gear.items import Aim, Gear
from rules.farlands.state import Fighter, GamePlay

#: Out from behind high cover, and back.
_STEP_OUT = 2 * ground.CELL


def percent(share: Fraction) -> Value:
    whole, rest = divmod(100 * share.numerator, share.denominator)
    return say("farlands-and-a-half", whole=whole) if rest else whole


def odds_hint(exchange: Exchange) -> Value:
    shares = joined(*map(percent, exchange.odds.values()), separator="/")
    bonus = say("farlands-attack-of", bonus=checks.signed(exchange.next_bonus))
    return exchange.if_known(joined(shares, "%", separator=""), bonus)


def hit_hint(exchange: Exchange) -> Value:
    chance = say("farlands-hit-chance", percent=percent(1 - exchange.odds["miss"]))
    return exchange.if_known(chance, say("farlands-attack-of", bonus=checks.signed(exchange.next_bonus)))


def prospect(exchange: Exchange, hint: Value) -> Prospect:
    return Prospect(hint, exchange.if_known(f"{int(100 * (1 - exchange.odds['miss']))}%"))


def odds_in_words(exchange: Exchange) -> Value:
    shares = {tier: percent(share) for tier, share in exchange.odds.items()}
    return exchange.if_known(say("farlands-odds", **shares), say("farlands-odds-unknown"))


_BYPASS = Field(None, description="The check for getting past a guard; by default the better one.")


def _how_to_bypass(profile: Profile) -> Step:
    bonuses = {key: profile.bonus(key).total for key in BYPASSES}
    options = [
        Option(
            key,
            say(f"farlands-bypass-{key}"),
            profile.fighter.guard(checks.signed(bonus)),
            names=(key, profile.sight.book.checks[key].name),
        )
        for key, bonus in bonuses.items()
    ]
    return Step("bypass", say("farlands-ask-bypass"), options, default=max(bonuses, key=bonuses.__getitem__))


class _Attack(Hostile):
    target: str
    aim: Aim = Field("torso", description="`weapon` is for melee only, and `weak_point` for missiles.")
    bypass: Bypass | None = _BYPASS
    call_off: bool = Field(False, description="If a guard stops the attack, do not strike the guard.")

    brazen = False

    @classmethod
    def swing(cls, profile: Profile, target: Fighter | None, item: Gear | None) -> Swing:
        return assault.next_swing(profile, *assault.usual_arm(profile, target))

    @classmethod
    def plan(cls, profile: Profile, target: Fighter, aim: Aim, item: Gear | None) -> tuple[Swing, Exchange]:
        swing = cls.swing(profile, target, item)
        exchange = Exchange(profile.sight, swing.at(profile.fighter, target, aim), profile)
        exchange.check()
        if exchange.stepping_out:
            swing = swing._replace(turn=budget.after_moving(profile, _STEP_OUT, swing.turn))
        return swing, exchange

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield from cls.aiming(profile, None)

    @classmethod
    def aiming(cls, profile: Profile, item: Gear | None) -> Steps:
        cls.swing(profile, None, item)
        sight, key = profile.sight, (cls, profile.fighter.id, item and item.id)
        hint = partial(cls._target_hint, profile, item)
        target = sight.creature((yield sight.once(key, lambda: which_target(profile.opponents, hint))))
        # Not `yield from`: each step is sent its answer, which a list cannot take.
        for step in sight.once((key, target.id), lambda: cls._details(profile, target, item)):  # noqa: UP028
            yield step

    @classmethod
    def _details(cls, profile: Profile, target: Fighter, item: Gear | None) -> list[Step]:
        swing, exchange = cls.plan(profile, target, "torso", item)
        unfit = "weak_point" if exchange.melee else "weapon"

        def hint(aim: Aim) -> Value:
            return odds_hint(exchange if aim == "torso" else cls.plan(profile, target, aim, item)[1])

        options = [
            tried(
                Option(aim, say(f"farlands-aim-{aim}-button"), names=(aim, say(f"farlands-aim-{aim}"))),
                partial(hint, aim),
            )
            for aim in get_args(Aim)
            if aim != unfit
        ]
        heading = say("farlands-ask-aim", weapon=swing.arm.name, target=target.name)
        steps = [
            Step("aim", joined(heading, odds_in_words(exchange), separator="\n"), options, default="torso")
        ]
        if exchange.melee and exchange.guards:
            ways = [Option(False, say("farlands-strike-guard")), Option(True, say("farlands-call-off"))]
            steps += (
                _how_to_bypass(profile),
                Step("call_off", say("farlands-ask-call-off"), ways, default=False),
            )
        return steps

    @classmethod
    def _target_hint(cls, profile: Profile, item: Gear | None, target: Fighter) -> Prospect:
        swing, exchange = cls.plan(profile, target, "torso", item)
        hint = joined(
            hit_hint(exchange),
            budget.cost_name("full") if swing.turn.full and not profile.fighter.turn.full else "",
            say("farlands-edge-guarded") if exchange.guards else "",
            say("farlands-from-cover") if exchange.stepping_out else "",
            separator=" · ",
        )
        return prospect(exchange, hint) if exchange.melee else provoking(profile, prospect(exchange, hint))

    def do(self, play: GamePlay, profile: Profile) -> None:
        self.attack(play, profile, None)

    def attack(self, play: GamePlay, profile: Profile, item: Gear | None) -> None:
        me = profile.fighter
        swing, exchange = self.plan(profile, foe_of(profile, self.target), self.aim, item)
        turn = swing.turn
        if swing.arm.in_main_hand and not harm.bears(play, me, "broken_arm"):
            return
        budget.commit(play, me, turn.but(braced=play.fresh(me).turn.braced))
        if exchange.stepping_out:
            play.tell("farlands-stepped-out", who=me, cell=exchange.stepping_out.label)
        first = sequence.awaited(play, me, "act") if exchange.melee else sequence.openings(play, profile)
        sequence.run(play, *first, exchange.blow.but(bypass=self.bypass, call_off=self.call_off))


class Attack(_Attack):
    """Make the next attack of the round with the weapon in hand, spending no more actions than it needs."""

    type: Literal["attack"] = "attack"

    label = "farlands-action-attack"
    icon = "swords"
    menu: ClassVar[Menu] = "main"
    commands = ("attack",)


class PairAttack(_Attack):
    """Open the round's attacks with a weapon in each hand: one more attack, at the pair's penalty."""

    type: Literal["pair_attack"] = "pair_attack"

    label = "farlands-action-pair"
    icon = "swords"

    @classmethod
    def swing(cls, profile: Profile, target: Fighter | None, item: Gear | None) -> Swing:
        arm = hands.melee_arm(profile)
        if arm is None or hands.second_arm(profile) is None:
            raise Irrelevant("farlands-no-pair")
        return assault.next_swing(profile, arm, "melee", pair=True)


class Wrestle(_Attack):
    """Make an unarmed attack or a wrestling throw on a held enemy, whatever is in the hands."""

    type: Literal["wrestle"] = "wrestle"

    label = "farlands-action-wrestle"
    icon = "biceps-flexed"

    @classmethod
    def swing(cls, profile: Profile, target: Fighter | None, item: Gear | None) -> Swing:
        captive = statuses.captive_of(profile)
        if captive is None:
            raise Irrelevant("farlands-holding-nobody")
        if target and target.id != captive.id:
            raise Refusal("farlands-wrong-target", who=target.name).waivable("target")
        return assault.next_swing(profile, hands.BARE, "melee")


class Throw(_Attack):
    """Throw a weapon that is in hand or within reach."""

    type: Literal["throw"] = "throw"
    item: str

    label = "farlands-action-throw"
    icon = "axe"
    commands = ("throw",)
    exposes_item = True

    @staticmethod
    def _flies(profile: Profile, item: Gear) -> bool:
        fit = item.weapon and not item.natural and (item.weapon.throwable or profile.waives("skill"))
        return bool(fit) and (item.place != "packed" or profile.waives("moment"))

    @classmethod
    def swing(cls, profile: Profile, target: Fighter | None, item: Gear | None) -> Swing:
        if item is None or item.weapon is None or not cls._flies(profile, item):
            raise Refusal("farlands-cannot-throw").waivable("skill")
        if item.place == "held" and item not in hands.usable(profile):
            profile.forbid("no_main_arm")
        return assault.next_swing(profile, Arm(item.weapon, item), "throw")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        me = profile.fighter
        missiles = [item for item in me.items if cls._flies(profile, item)]

        def hint(item: Gear) -> Value:
            swing = cls.swing(profile, None, item)
            need_a_choice(
                which_target(profile.opponents, lambda foe: cls.plan(profile, foe, "torso", item)[0].arm.name)
            )
            return say("farlands-metres", metres=swing.arm.weapon.metres)

        yield from cls.aiming(profile, owned(me, (yield which_item(missiles, hint))))

    def do(self, play: GamePlay, profile: Profile) -> None:
        self.attack(play, profile, owned(profile.fighter, self.item))


class Finish(Hostile):
    """Finish off an adjacent helpless enemy, with no roll unless someone guards it."""

    type: Literal["finish"] = "finish"
    target: str
    bypass: Bypass | None = _BYPASS

    label = "farlands-action-finish"
    icon = "skull"
    commands = ("finish",)
    cost = "main"

    @classmethod
    def victims(cls, profile: Profile) -> list[Fighter]:
        near = filter(profile.reaches, profile.opponents)
        if profile.waives("skill"):
            return list(near)
        spared = profile.sight.options.death == "heroes_fall"
        return [f for f in near if "helpless" in Profile(profile.sight, f).flags and not (spared and f.hero)]

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not cls.victims(profile):
            raise Irrelevant("farlands-nobody-helpless").waivable("range", "skill")
        profile.forbid("no_attack")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        target = yield which_target(cls.victims(profile), lambda _: None)
        if Exchange(profile.sight, Blow(attacker=profile.fighter.id, target=target)).guards:
            yield _how_to_bypass(profile)

    def do(self, play: GamePlay, profile: Profile) -> None:
        target = foe_of(profile, self.target)
        if target not in self.victims(profile):
            raise Refusal("farlands-nobody-helpless").waivable("range", "skill")
        blow = Blow(attacker=profile.fighter.id, target=target.id, bypass=self.bypass)
        if strikes.stopping_guard(play, Exchange(play, blow)):
            play.tell("farlands-called-off", who=profile.fighter)
            return
        play.tell("farlands-finishes", who=profile.fighter, target=target)
        harm.kill(play, target, ask=target.health > 0)


class TakeAim(PaidAction):
    """Aim at one enemy: +4 to the next shot or throw at it, in this turn or the next."""

    type: Literal["aim"] = "aim"
    target: str

    label = "farlands-action-aim"
    icon = "crosshair"
    commands = ("aim",)
    cost = "extra"

    @classmethod
    def check(cls, profile: Profile) -> None:
        throwable = any(
            i.weapon and i.weapon.throwable and i.place != "packed" for i in profile.fighter.items
        )
        if not (throwable or hands.ranged_arm(profile)):
            raise Irrelevant("farlands-nothing-to-shoot")
        profile.forbid("no_attack", "blind")
        if profile.engaged_by and not profile.waives("range"):
            raise Refusal("farlands-enemy-too-close", who=profile.engaged_by[0].name).waivable("range")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield which_target(profile.foes, lambda _: None)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, target = profile.fighter, foe_of(profile, self.target)
        statuses.inflict(
            play, me, statuses.until_next_turn("aiming", target.id).but(ends="end"), quietly=True
        )
        play.tell("farlands-took-aim", who=me, target=target)
