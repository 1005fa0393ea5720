"""Attacks with weapons and bare hands."""

from collections.abc import Hashable
from fractions import Fraction
from functools import partial
from typing import Any, get_args

from pydantic import Field

from rules.engine import standard
from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, Value, dotted, joined, say
from rules.engine.referee.rolls import signed
from rules.engine.steps.choices import Irrelevant, Option, Step, Tried, creature_option
from rules.engine.steps.prompts import Prospect, need_any, tried
from rules.farlands.character import harm, statuses
from rules.farlands.character.conditions import need_captive
from rules.farlands.character.profile import LIGHTEST, Profile
from rules.farlands.character.targets import ask_foe
from rules.farlands.combat import assault, budget, causes, ground, sequence, strikes
from rules.farlands.combat.assault import Swing
from rules.farlands.combat.blows import BYPASSES, MELEE_ONLY, Blow, Bypass, Exchange
from rules.farlands.combat.paid_action import Hostile, PaidAction, provoking
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import ask_item
from rules.farlands.gear.hands import Arm
from rules.farlands.gear.items import Aim, Gear
from rules.farlands.state import Fighter, GamePlay, GameSight

#: The metres that it takes to step out from behind high cover, and back.
_STEP_OUT = 2 * ground.CELL


def percent(share: Fraction) -> Value:
    whole, rest = divmod(100 * share.numerator, share.denominator)
    return say("farlands-and-a-half", whole=whole) if rest else whole


def _odds_or_bonus(exchange: Exchange, odds: Value) -> Value:
    return exchange.if_known(odds, say("farlands-attack-of", bonus=signed(exchange.next_bonus)))


def odds_hint(exchange: Exchange) -> Value:
    hits = 1 - exchange.odds["miss"]
    chance = say(
        "farlands-hit-chance", percent=percent(hits), solid=percent(hits - exchange.odds["glancing"])
    )
    return dotted(_odds_or_bonus(exchange, chance), causes.foretold(exchange))


def prospect(exchange: Exchange, hint: Value) -> Prospect:
    return Prospect(hint, exchange.if_known(f"{int(100 * (1 - exchange.odds['miss']))}%"))


_AIMS = [
    Option(aim, say(f"farlands-aim-{aim}-button"), names=(aim, say(f"farlands-aim-{aim}")))
    for aim in get_args(Aim)
]
#: For a request, which needs no odds.
_ANY_AIM = Step("aim", "", _AIMS)
_BYPASS = Field(None, description="The check for getting past a guard; by default the better one.")


def _how_to_bypass(profile: Profile) -> Step:
    bonuses = {key: profile.bonus(key).total for key in BYPASSES}
    options = []
    for key, bonus in bonuses.items():
        hint, name = profile.fighter.guard(signed(bonus)), profile.sight.book.checks[key].name
        options.append(Option(key, say(f"farlands-bypass-{key}"), hint, names=(key, name)))
    return Step("bypass", say("farlands-ask-bypass"), options, default=max(bonuses, key=bonuses.__getitem__))


def pay_for_swing(play: GamePlay, attacker: Fighter, swing: Swing) -> bool:
    """False, with nothing paid, if a broken arm gives way first."""
    if swing.arm.in_main_hand and not harm.bears(play, attacker, "broken_arm"):
        return False
    budget.commit(play, attacker, swing.turn)
    return True


class _Attack(Hostile):
    target: str
    aim: Aim = Field("torso", description="`groin`, `weapon`, `shield` and `armour` are for melee only.")
    bypass: Bypass | None = _BYPASS
    call_off: bool = Field(False, description="If a guard stops the attack, do not strike the guard.")

    ends_stealth = False

    def swing(self, profile: Profile, target: Fighter | None, item: Gear | None) -> Swing:
        return assault.next_swing(profile, *assault.usual_arm(profile, target))

    def work_out(
        self, profile: Profile, target: Fighter, aim: Aim, item: Gear | None
    ) -> tuple[Swing, Exchange]:
        swing = self.swing(profile, target, item)
        exchange = Exchange(profile.sight, swing.at(profile.fighter, target, aim), profile)
        exchange.check()
        if exchange.stepping_out:
            swing = swing._replace(turn=budget.after_moving(profile, _STEP_OUT, swing.turn))
        return swing, exchange

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        return self.ask_blow(Profile(sight, actor), None)

    def ask_blow(self, profile: Profile, item: Gear | None) -> Steps:
        sight = profile.sight
        if self.is_request:
            target = yield from ask_foe(self, profile, ())
            aim = yield _ANY_AIM
        else:
            # An offer is walked once for each target and aim, and the odds are costly.
            key = (type(self), profile.fighter.id, item and item.id)
            target = sight.creature((yield self._targets(profile, item, key)))
            aim = yield sight.once((key, target.id), lambda: self._aims(profile, target, item))
        swing, exchange = self.work_out(profile, target, aim, item)
        blow = exchange.blow
        if exchange.melee and exchange.guards:
            bypass = yield _how_to_bypass(profile)
            ways = [Option(False, say("farlands-strike-guard")), Option(True, say("farlands-call-off"))]
            call_off = yield Step("call_off", say("farlands-ask-call-off"), ways, default=False)
            blow = blow.but(bypass=bypass, call_off=call_off)

        def change(play: GamePlay) -> None:
            me = play.fresh(profile.fighter)
            if not pay_for_swing(play, me, swing):
                return
            if exchange.stepping_out:
                play.tell("farlands-stepped-out", who=me, cell=exchange.stepping_out.label)
            first = sequence.awaited(play, me, "act") if exchange.melee else sequence.openings(play, profile)
            sequence.run(play, *first, blow)

        return change

    def _targets(self, profile: Profile, item: Gear | None, key: Hashable) -> Step:
        def hint(target: Fighter) -> Prospect:
            swing, exchange = self.work_out(profile, target, "torso", item)
            notes = dotted(
                odds_hint(exchange),
                budget.cost_name("full") if swing.turn.full and not profile.fighter.turn.full else "",
                say("farlands-edge-guarded") if exchange.guards else "",
                say("farlands-from-cover") if exchange.stepping_out else "",
            )
            found = prospect(exchange, notes)
            return found if exchange.melee else provoking(profile, found)

        def option(name: str) -> Option:
            trial = partial(tried, creature_option(foes[name]), partial(hint, foes[name]))
            return profile.sight.once((key, "target", name), trial)

        self.swing(profile, None, item)
        if not (foes := {foe.id: foe for foe in profile.opponents}):
            raise Irrelevant("farlands-no-targets")
        return Step("target", say("farlands-ask-target"), Tried(foes, option))

    def _aims(self, profile: Profile, target: Fighter, item: Gear | None) -> Step:
        swing, exchange = self.work_out(profile, target, "torso", item)
        aims = [option for option in _AIMS if exchange.melee or option.value not in MELEE_ONLY]

        def hint(aim: Any) -> Value:
            return odds_hint(exchange if aim == "torso" else self.work_out(profile, target, aim, item)[1])

        options = [tried(option, partial(hint, option.value)) for option in aims]
        shares = {tier: percent(share) for tier, share in exchange.odds.items()}
        odds = exchange.if_known(say("farlands-odds", **shares), say("farlands-odds-unknown"))
        heading = say("farlands-ask-aim", weapon=swing.arm.name, target=target.name)
        return Step("aim", joined(heading, odds, separator="\n"), options, default="torso")


class Attack(standard.Attack, _Attack):
    """Make the next attack of the round with the weapon in hand, spending no more actions than it needs."""


class PairAttack(_Attack, type="pair_attack"):
    """Open the round's attacks with a weapon in each hand: one more attack, at the pair's penalty."""

    label = "farlands-action-pair"
    icon = "swords"

    def swing(self, profile: Profile, target: Fighter | None, item: Gear | None) -> Swing:
        arm = hands.melee_arm(profile)
        if arm is None or hands.second_arm(profile) is None:
            raise Irrelevant("farlands-no-pair")
        return assault.next_swing(profile, arm, "melee", pair=True)


class Wrestle(_Attack, type="wrestle"):
    """Make an unarmed attack or a wrestling throw on a held enemy, whatever is in the hands."""

    icon = "biceps-flexed"

    def swing(self, profile: Profile, target: Fighter | None, item: Gear | None) -> Swing:
        captive = need_captive(profile.sight, profile.fighter)
        if target and target.id != captive.id:
            raise Refusal("farlands-wrong-target", who=target.name).waivable("target")
        return assault.next_swing(profile, hands.BARE, "melee")


class Throw(_Attack, type="throw"):
    """Throw a weapon, or anything else of some weight, that is in hand or within reach."""

    item: str

    icon = "axe"
    commands = ("throw",)
    exposes_item = True

    @staticmethod
    def _flies(profile: Profile, item: Gear) -> bool:
        has_heft = bool(item.weapon or item.burst) or item.weight >= LIGHTEST or profile.waives("skill")
        fit = has_heft and not item.natural and item.place != "worn"
        return fit and (item.place != "packed" or profile.waives("moment"))

    def swing(self, profile: Profile, target: Fighter | None, item: Gear | None) -> Swing:
        if item is None or not self._flies(profile, item):
            raise Refusal("farlands-cannot-throw").waivable("skill")
        if item.place == "held" and not item.off_hand:
            profile.forbid("no_main_arm")
        return assault.next_swing(profile, Arm(item.in_flight, item), "throw")

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(item: Gear) -> Value:
            swing = self.swing(profile, None, item)
            if not profile.opponents:
                raise Irrelevant("farlands-no-targets")
            need_any(profile.opponents, lambda foe: self.work_out(profile, foe, "torso", item))
            return say("farlands-metres", metres=swing.arm.weapon.metres)

        missiles = sorted(
            (i for i in actor.items if self._flies(profile, i)), key=lambda i: not (i.sticks or i.burst)
        )
        item = yield from ask_item(self, actor, missiles, hint)
        return (yield from self.ask_blow(profile, item))


def helpless_foes(sight: GameSight, actor: Fighter) -> list[Fighter]:
    """Those who can be finished off. In a fight they must be within reach."""
    profile = Profile(sight, actor)
    near = [foe for foe in profile.opponents if not sight.in_fight or profile.reaches(foe)]
    if not profile.waives("skill"):
        spared = sight.options.death == "heroes_fall"
        near = [foe for foe in near if "helpless" in Profile(sight, foe).flags and not (spared and foe.hero)]
    if not near:
        raise Irrelevant("farlands-nobody-helpless").waivable("range", "skill")
    profile.forbid("no_attack")
    return near


class Finish(Hostile, type="finish"):
    """Finish off an adjacent helpless enemy, with no roll unless someone guards it."""

    target: str
    bypass: Bypass | None = _BYPASS

    icon = "skull"
    commands = ("finish",)
    cost = "main"
    actor_conditions = (helpless_foes,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile, helpless = Profile(sight, actor), helpless_foes(sight, actor)
        target = yield from ask_foe(self, profile, helpless)
        if target not in helpless:
            raise Refusal("farlands-nobody-helpless").waivable("range", "skill")
        blow = Blow(attacker=actor.id, target=target.id)
        if Exchange(sight, blow).guards:
            blow = blow.but(bypass=(yield _how_to_bypass(profile)))

        def change(play: GamePlay) -> None:
            if strikes.stopping_guard(play, Exchange(play, blow)):
                play.tell("farlands-called-off", who=actor)
                return
            finish(actor, target, play)

        return change


def finish(actor: Fighter, target: Fighter, play: GamePlay) -> None:
    play.tell("farlands-finishes", who=actor, target=target)
    harm.kill(play, target, ask=target.health > 0)


def _can_aim(sight: GameSight, actor: Fighter) -> None:
    profile = Profile(sight, actor)
    throwable = any(i.weapon and i.weapon.throwable and i.place != "packed" for i in actor.items)
    if not (throwable or hands.ranged_arm(profile)):
        raise Irrelevant("farlands-nothing-to-shoot")
    profile.forbid("no_attack", "blind")
    if profile.engaged_by and not profile.waives("range"):
        raise Refusal("farlands-enemy-too-close", who=profile.engaged_by[0].name).waivable("range")


class TakeAim(PaidAction, type="aim"):
    """Aim at one enemy: +4 to the next shot or throw at it, in this turn or the next."""

    target: str

    icon = "crosshair"
    commands = ("aim",)
    cost = "extra"
    actor_conditions = (_can_aim,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        target = yield from ask_foe(self, profile, profile.foes)

        def change(play: GamePlay) -> None:
            aiming = statuses.until_next_turn("aiming", target.id).but(ends="end")
            statuses.inflict(play, actor, aiming, quietly=True)
            play.tell("farlands-took-aim", who=actor, target=target)

        return change
