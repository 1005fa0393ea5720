"""The checks and effects of abilities, spells, scrolls and potions."""

from rules.engine.language.phrases import UNTOLD, Refusal, Sum, dotted, joined, say
from rules.engine.referee.referee import Referee
from rules.farlands.book import Card, StatusRule
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import causes, ground, strikes
from rules.farlands.combat.blows import Blow, Exchange
from rules.farlands.combat.tiers import Tier
from rules.farlands.gear.items import Potion
from rules.farlands.state import Fighter, GamePlay, GameSight, Status
from rules.farlands.stealth import sneaks


def save_difficulty(profile: Profile, card: Card) -> Sum:
    return Sum(terms=(*Sum.of(5).terms, *profile.magic.terms)).plus(card.level, say("farlands-spell-level"))


def dice_count(profile: Profile, card: Card) -> int:
    return max(1, profile.parameter("intellect") + card.level)


def spell_blow(caster: Fighter, card: Card, target: Fighter) -> Blow:
    return Blow(attacker=caster.id, target=target.id, manner="spell", spell=card)


def check_caster(profile: Profile, card: Card, from_scroll: bool = False) -> None:
    """Refuse a fighter who cannot use the card. A scroll needs neither mana nor a rank in Magic."""
    me = profile.fighter
    profile.forbid("no_actions")
    if card.action == "passive":
        raise Refusal("farlands-card-passive", card=card.name)
    if card.target == "enemy":
        profile.forbid("no_attack")
    if card.is_spell:
        profile.forbid("no_cast")
        if profile.armour_penalty and not profile.waives("skill"):
            raise Refusal("farlands-armour-forbids-magic").waivable("skill")
    else:
        profile.forbid("paralysed")
    if from_scroll:
        profile.forbid("blind", "bound")
        if profile.has("darkness") and not profile.waives("status"):
            raise Refusal("farlands-too-dark-to-read").waivable("status")
    elif card.level > me.skills.get("magic", 0) and not profile.waives("skill"):
        raise Refusal("farlands-magic-too-low", level=card.level).waivable("skill")
    elif card.mana > me.mana and not profile.waives("budget"):
        left = me.guard(me.mana, UNTOLD)
        raise Refusal("farlands-too-little-mana", needed=card.mana, left=left).waivable("budget")


def targets(profile: Profile, card: Card) -> list[Fighter]:
    me = profile.fighter
    if profile.waives("target"):
        return profile.sight.creatures
    if card.target == "ally":
        return [other for other in profile.sight.creatures if other.side == me.side and not other.dead]
    return profile.foes if card.target == "enemy" else [me]


def check_target(profile: Profile, card: Card, target: Fighter) -> None:
    me = profile.fighter
    if all(other.id != target.id for other in targets(profile, card)):
        raise Refusal("farlands-wrong-target", who=target.name).waivable("target")
    if card.attack:
        Exchange(profile.sight, spell_blow(me, card, target), profile).check()
    elif card.target == "ally" and target.side == me.side and not profile.sight.in_fight:
        # Between fights companions are within reach of one another, as for Medicine and potions.
        return
    elif target.id != me.id:
        distance = ground.metres(me.cell, target.cell)
        too_far = distance > card.metres and not ground.adjacent(profile.sight, me, target)
        if too_far and not profile.waives("range"):
            refusal = Refusal("farlands-out-of-range", who=target.name, metres=distance, limit=card.metres)
            raise refusal.waivable("range")
        if ground.cover(profile.sight.map, me.cell, target.cell) == "full" and not profile.waives("range"):
            raise Refusal("farlands-full-cover", who=target.name).waivable("range")
        if card.save:
            profile.forbid("blind")
            if "invisible" in Profile(profile.sight, target).flags and not profile.waives("range"):
                raise Refusal("farlands-target-unseen", who=target.name).waivable("range")
            view = ground.view_of(profile.sight, me, target.cell)
            if view.light == "dark" and not profile.waives("range"):
                cause = "haze" if view.is_hazy else "dark"
                raise Refusal("farlands-no-eye-contact", who=target.name, cause=cause).waivable("range")


def spend_mana(play: GamePlay, fighter: Fighter, card: Card, target: Fighter) -> None:
    me = play.change(fighter, mana=max(0, fighter.mana - card.mana))
    left = say("farlands-mana-left", mana=me.mana, most=Profile(play, me).max_mana)
    who = joined(me.name, "" if target.id == me.id else target.called, separator=" → ")
    play.tell("farlands-card-used", who=who, card=dotted(card.name, me.guard(left)))


def target_now(play: GamePlay, caster: Fighter, card: Card, target_id: str) -> Fighter | None:
    """The card has been paid for, but the world may have changed since it was begun. Then it fizzles."""
    profile = Profile(play, play.fresh(caster))
    try:
        profile.forbid("no_actions")
        if card.is_spell:
            profile.forbid("no_cast")
        target = play.creature(target_id)
        check_target(profile, card, target)
    except Refusal:
        play.tell("farlands-card-fizzled", who=caster, card=card.name)
        return None
    return target


def after_hit(play: GamePlay, caster: Fighter, card: Card, target: Fighter, tier: Tier) -> None:
    if tier not in ("miss", "glancing"):
        _linger(play, caster, card, target)


def take_effect(play: GamePlay, caster: Fighter, card: Card, target_id: str) -> None:
    if (target := target_now(play, caster, card, target_id)) is None:
        return
    if card.attack:
        after_hit(play, caster, card, target, strikes.strike(play, spell_blow(caster, card, target)))
        return
    profile = Profile(play, play.fresh(caster))
    if card.target == "enemy":
        sneaks.end(play, caster)
    count, faces = dice_count(profile, card), card.damage or card.healing
    kind = "damage" if card.damage else "healing"
    dice = checks.throw(play, caster, kind, checks.Dice(count if faces else 0, faces))
    for other in caught(play, card, target):
        with play.secretly(other.hidden):
            _affect(play, profile, card, other, dice)


def caught(sight: GameSight, card: Card, target: Fighter) -> list[Fighter]:
    if not card.radius:
        return [target]
    near = [c for c in sight.creatures if not c.dead and ground.metres(c.cell, target.cell) <= card.radius]
    return [c for c in near if ground.cover(sight.map, target.cell, c.cell) != "full"]


def _affect(play: GamePlay, caster: Profile, card: Card, target: Fighter, dice: Sum) -> None:
    difficulty = save_difficulty(caster, card).total
    saved = bool(card.save and checks.check(play, target, card.save, difficulty, card.name, caster.fighter))
    if card.damage:
        damage = dice.over(2 if saved else 1, say("farlands-saved"))
        damage = strikes.resisted(Profile(play, target), damage, magic=True)
        harm.hurt_by(play, target, damage, causes.of_card(play, card))
    elif card.healing:
        raise_up(play, caster, target)
        harm.heal(play, target, dice, magic=card.is_spell)
    if not saved:
        _linger(play, caster.fighter, card, target)


def raise_up(play: GamePlay, healer: Profile, patient: Fighter) -> None:
    """Healing that the GM lets reach the dead brings them back."""
    if play.fresh(patient).dead and healer.waives("target"):
        play.hooks(Referee).revive(play, patient)
        play.tell("farlands-raised-up", who=patient)


def _linger(play: GamePlay, caster: Fighter, card: Card, target: Fighter) -> None:
    if play.fresh(target).dead:
        return
    # Begun in the bearer's own turn, an effect counts that turn as its first round.
    own_turn = play.in_fight and play.fight.current == target.id
    lasting = Status(key="", turns=card.rounds, ends="start" if own_turn else "end", other=caster.id)
    if card.status:
        statuses.inflict(play, target, lasting.but(key=card.status))
    if card.modifiers:
        rule = StatusRule(name=card.name, about=card.about, modifiers=card.modifiers)
        statuses.inflict(play, target, lasting.but(key=f"card:{card.key}", rule=rule))


def swallow(play: GamePlay, fighter: Fighter, potion: Potion) -> None:
    if potion.health:
        harm.heal(play, fighter, checks.throw(play, fighter, "healing", checks.Dice(potion.health, 6)))
        statuses.lift(play, fighter, "deaf")
    if potion.mana:
        harm.restore_mana(play, fighter, checks.throw(play, fighter, "healing", checks.Dice(potion.mana, 6)))
    if potion.antidote:
        statuses.cure(play, fighter, "antidote")
