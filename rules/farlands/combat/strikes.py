"""An attack's roll and its damage."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, cast

from rules.engine.language.phrases import Refusal, Sum, Value, joined, say
from rules.engine.referee.rolls import added, amount, begin, kind_name, look_up
from rules.engine.state.facts import Fact
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import DIRECTIONS, Cell
from rules.engine.state.rulings import Bonus
from rules.farlands.character import checks, harm, statuses, wounds
from rules.farlands.character.profile import Profile
from rules.farlands.combat import breakdowns, causes, ground, tiers
from rules.farlands.combat.blows import AT_GEAR, BYPASSES, Blow, Exchange, defence_is_known, dice_count
from rules.farlands.combat.tiers import Tier
from rules.farlands.gear import hands, wear
from rules.farlands.perils import hazards
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.stealth import stealth_rolls
from rules.features.bestiary import facts


class Hit(Frozen):
    """An attack whose d20 is rolled, and whose outcome is yet to follow."""

    do: Literal["hit"] = "hit"
    blow: Blow
    tier: Tier
    face: int = 0
    #: The attack's total less the Defence. None if the tier does not come from it.
    margin: int | None = None
    #: The target's own Defence at the roll, where an Instant card may yet raise it.
    met: int | None = None

    def tier_against(self, sight: GameSight, gain: int) -> Tier:
        """The tier, had the Defence been so much higher."""
        if self.margin is None:
            return self.tier
        return tiers.tier_of(self.face, self.margin - gain, tiers.bands_of(sight.options))


def possible(play: GamePlay, blow: Blow) -> bool:
    try:
        Exchange(play, blow).check()
    except Refusal:
        return False
    return True


def strike(play: GamePlay, blow: Blow) -> Tier:
    """Make an attack that has been checked and paid for, with no pause between its roll and its outcome."""
    hit = attempt(play, blow)
    return conclude(play, hit) if hit else "miss"


def attempt(play: GamePlay, blow: Blow) -> Hit | None:
    """None if a guard has stopped the attack."""
    exchange = Exchange(play, blow)
    if guard := stopping_guard(play, exchange):
        if blow.call_off:
            play.tell("farlands-called-off", who=exchange.attacker.fighter)
            return None
        exchange = Exchange(play, blow.but(target=guard.id, aim="torso", exposed=False))
    return _roll(play, exchange)


def conclude(play: GamePlay, hit: Hit) -> Tier:
    blow, tier, face = hit.blow, hit.tier, hit.face
    exchange = Exchange(play, blow)
    me, foe = exchange.attacker.fighter, exchange.target.fighter
    gain = 0 if hit.met is None else exchange.bare_defence.total - hit.met
    if gain > 0 and (tier := hit.tier_against(play, gain)) != hit.tier:
        play.tell("farlands-blow-turned", who=foe, manner=blow.manner, tier=tier)
    pierce = exchange.arm.weapon.pierce + exchange.attacker.change("pierce")
    facing = ground.towards(me.cell, foe.cell, me.facing)
    if facing != me.facing or me.turn.unseen:
        play.change(me, facing=facing, turn=me.turn.but(unseen=False))
    statuses.lift(play, foe, "unaware")
    if blow.manner in ("shot", "throw"):
        statuses.lift(play, me, "aiming", quietly=True)
    if blow.manner == "shot":
        pierce += spend_shot(play, me, exchange.arm)
    if tier != "miss":
        _land(play, exchange, tier, pierce)
    item = exchange.arm.item and play.fresh(me).item(exchange.arm.id)
    if blow.manner == "throw" and item:
        stays = (item.sticks or item.burst) and tier not in ("miss", "glancing")
        cell = foe.cell if stays else _scatter(play, me, item.name, foe.cell)
        thrown = hands.take(play, me, item)
        fumbled = face == 1 and wear.is_due(play, thrown)
        if thrown.burst:
            hazards.burst(play, thrown, cell)
        else:
            hands.leave(play, me, cell, wear.damaged(play, me, thrown, 1) if fumbled else thrown)
    elif face == 1:
        wear.wear_down(play, me, item)
    stealth_rolls.after_attack(play, exchange)
    return tier


def stopping_guard(play: GamePlay, exchange: Exchange) -> Fighter | None:
    """The best of the target's guards, if a melee attacker fails to get past them."""
    if not exchange.melee or not (guards := exchange.guards):
        return None
    key = exchange.blow.bypass or max(BYPASSES, key=lambda key: exchange.attacker.bonus(key).total)
    best = max(guards, key=lambda guard: Profile(play, guard).bonus(key).total)
    play.tell("farlands-guard-steps-in", who=best, ally=exchange.target.fighter)
    return None if checks.contest(play, exchange.attacker.fighter, key, best, key, len(guards) - 1) else best


def _roll(play: GamePlay, exchange: Exchange) -> Hit:
    blow, me, foe = exchange.blow, exchange.attacker.fighter, exchange.target.fighter
    aim = "" if blow.aim == "torso" else say(f"farlands-aim-{blow.aim}")
    means = joined(blow.spell.name if blow.spell else exchange.arm.name, aim)
    about = joined(kind_name("attack"), foe.called, separator=" → ")
    roll = begin(play, me, "attack", about)
    if exchange.blind and not checks.finds_blindly(play, me) and roll.land("miss") == "miss":
        play.tell("farlands-missed-blindly", who=me, target=foe, means=means)
        return Hit(blow=blow, tier="miss")
    face = roll.die(20)
    attack, defence = checks.with_die(face, 20, roll.added(exchange.bonus)), exchange.defence
    rolled = tiers.tier_of(face, attack.total - defence.total, tiers.bands_of(play.options))
    tier = cast("Tier", roll.land(rolled))
    is_known = defence_is_known(play, foe)
    can_learn = me.side == "party" and play.options.defence_known == "learned"
    learns = can_learn and tier != "miss" and not is_known
    play.tell(
        "farlands-attacked",
        manner=blow.manner,
        who=me,
        target=foe,
        means=means,
        attack=breakdowns.attack(me, attack, face, rolled),
        defence=breakdowns.defence(exchange, is_known=is_known or learns),
        tier=tier,
    )
    facts.show(play, me, foe)
    if exchange.parry is not None:
        _spend_parry(play, foe)
    if learns:
        play.change(foe, studied=True)
        play.tell("farlands-studied", who=foe, defence=exchange.target.defence().total)
    margin = attack.total - defence.total if tier == rolled else None
    return Hit(blow=blow, tier=tier, face=face, margin=margin)


def _spend_parry(play: GamePlay, fighter: Fighter) -> None:
    stance = fighter.status("parrying")
    if not fighter.round.parried:
        play.change(fighter, round=fighter.round.but(parried=True))
    elif stance:
        statuses.lift(play, fighter, "parrying", quietly=stance.level > 1)
        if stance.level > 1:
            statuses.inflict(play, fighter, stance.but(level=stance.level - 1), quietly=True)


def spend_shot(play: GamePlay, me: Fighter, arm: hands.Arm) -> int:
    """Use up a projectile, and give its own Pierce."""
    weapon, item = arm
    if shot := hands.ammunition(me, weapon):
        hands.take(play, me, shot)
    if item and weapon.magazine:
        hands.update(play, me, item.but(fired=min(weapon.magazine, item.fired + 1)))
    return shot.ammunition.pierce if shot and shot.ammunition else 0


def _scatter(play: GamePlay, thrower: Fighter, name: Value, aimed: Cell) -> Cell:
    facing = tuple(DIRECTIONS)[look_up(play, thrower, "table", 8, say("farlands-roll-way")) - 1]
    distance = amount(play, thrower, "scatter", 6)
    cell = aimed
    for _ in range(ceil(distance / ground.CELL)):
        if play.map.is_open(ahead := cell.step(facing)) and not play.map.is_walled_off(cell, ahead):
            cell = ahead
    play.tell("farlands-scattered", item=name, way=say(f"facing-{facing}"), metres=distance, cell=cell.label)
    return cell


def _land(play: GamePlay, exchange: Exchange, tier: Tier, pierce: int) -> None:
    blow, attacker, foe = exchange.blow, exchange.attacker, exchange.target.fighter
    if blow.aim in AT_GEAR:
        if struck := exchange.struck_gear:
            wear.damage(play, foe, struck, {"glancing": 1, "full": 2}.get(tier, 4))
        return
    if blow.spell:
        count, faces = attacker.parameter("intellect") + blow.spell.level, blow.spell.damage
    else:
        count, faces = dice_count(attacker, exchange.arm.weapon), exchange.arm.weapon.faces
    if not faces:
        return
    roll = begin(play, attacker.fighter, "damage")
    dice = [roll.die(faces) for _ in range(max(1, count))]
    hostage = statuses.captive_of(exchange.target) if exchange.target.has("hostage") else None
    if hostage and (not exchange.frontal or hostage.id == blow.attacker):
        hostage = None
    cushion = Profile(play, hostage).parameter("build") if hostage else 0
    damage = _deal(play, exchange, tier, dice, faces, pierce, max(0, cushion), roll.bonuses)
    is_fended = exchange.shield is not None and tier == "glancing"
    if damage or not (is_fended or "incorporeal" in exchange.target.flags):
        wounds.wound(play, exchange, tier, damage)
    harm.risk_pain_shock(play, foe, damage)
    if not blow.spell:
        _dent(play, exchange, tier)
    if damage and (item := exchange.arm.item) and item.coating:
        hazards.envenom(play, attacker.fighter, item.id, foe)
    if hostage:
        on_hostage = Exchange(play, blow.but(target=hostage.id, aim="torso"), attacker)
        # A hostage's Absorption is its Build, unless its armour gives more.
        lacking = max(0, cushion - on_hostage.target.absorption.total)
        harm.risk_pain_shock(play, hostage, _deal(play, on_hostage, tier, dice, faces, pierce, lacking))


def _dent(play: GamePlay, exchange: Exchange, tier: Tier) -> None:
    """A raised shield takes the blow if it covers the place, and armour whatever gets past."""
    foe, shield = exchange.target.fighter, exchange.shield
    if shield and shield.shield and (tier == "glancing" or exchange.blow.aim in shield.shield.covers):
        wear.wear_down(play, foe, shield)
    if not (shield and tier == "glancing"):
        wear.wear_down(play, foe, exchange.target.armour)


def _deal(
    play: GamePlay,
    exchange: Exchange,
    tier: Tier,
    dice: list[int],
    faces: int,
    pierce: int,
    cushion: int = 0,
    bonuses: Sequence[Bonus] = (),
) -> int:
    me, foe = exchange.attacker.fighter, exchange.target.fighter
    absorption = 0 if exchange.blow.spell else exchange.target.absorption.total + cushion
    answering: dict[str, Fact] = {}

    def finish(through: Sum) -> Sum:
        whole = _damage(exchange, tier, added(through, bonuses))
        if whole.total > 0:
            answering.update(causes.answering(exchange))
        return facts.changed(whole, answering.values())

    damage, working = breakdowns.damage(
        foe,
        f"{len(dice)}d{faces}: {' '.join(map(str, dice))}",
        dice,
        tier,
        absorption=absorption,
        pierce=pierce,
        pierce_shown=me.guard(say("farlands-pierce-of", pierce=pierce), say("farlands-pierce-unknown")),
        finish=finish,
    )
    dealt = harm.hurt(play, foe, damage, working, shock=False)
    facts.set_off(play, foe, answering, is_wounded=dealt > 0)
    return dealt


def _damage(exchange: Exchange, tier: Tier, damage: Sum) -> Sum:
    blow, shield = exchange.blow, exchange.shield
    damage = exchange.attacker.modify(damage, "damage", exchange.tags)
    if shield and shield.shield:
        if tier == "glancing":
            return damage.becomes(0, shield.name)
        if blow.aim in shield.shield.covers:
            damage = damage.plus(-shield.shield.absorption, shield.name)
    damage = damage.at_least(0)
    if tier in ("superb", "critical"):
        damage = damage.times(2, say(f"farlands-tier-{tier}"))
    if blow.aim in ("head", "weak_point"):
        damage = damage.times(2, say(f"farlands-aim-{blow.aim}"))
    elif blow.aim in ("arm", "leg"):
        damage = damage.over(2, say(f"farlands-aim-{blow.aim}"))
    return resisted(exchange.target, damage, magic=bool(blow.spell) or exchange.arm.weapon.magic)


def resisted(target: Profile, damage: Sum, magic: bool) -> Sum:
    rule = target.flags.get("incorporeal")
    if rule is None:
        return damage
    return damage.over(2, rule.name) if magic else damage.becomes(0, rule.name)
