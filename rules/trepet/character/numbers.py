"""A fighter's derived numbers, each with its breakdown."""

from rules.engine.language.phrases import Sum, Value, say
from rules.engine.referee.pins import pinned
from rules.engine.state.modifiers import Modifier, modified
from rules.features.bestiary import facts
from rules.trepet.book import GameSight
from rules.trepet.character import body, traits
from rules.trepet.combat import formations
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter

#: By the book's letter, whoever stands in a Wall takes more damage.
_PRINTED_WALL = (Modifier(of=("exposure", "upkeep"), add=1),)


def modifiers(
    sight: GameSight, fighter: Fighter, target: Fighter | None = None
) -> list[tuple[Modifier, Value]]:
    found: list[tuple[Modifier, Value]] = []
    levelled = [(s.key, s.level) for s in fighter.statuses]
    levelled += [(f.key, f.level) for f in formations.working(sight, fighter, target)]
    for key, level in levelled:
        effect = sight.book.effects[key]
        own = _PRINTED_WALL if key == "wall" and sight.options.wall_as_printed else effect.modifiers
        found += [(modifier.but(add=modifier.add * level), effect.name) for modifier in own]
    for track, grade in body.grades(sight, fighter):
        found += [(modifier, grade.name or track.name) for modifier in grade.modifiers]
    found += traits.modifiers(sight, fighter)
    found += facts.modifiers(sight, fighter)
    for item in fighter.items:
        if item.modifiers and body.is_in_use(sight, fighter, item):
            found += [(modifier, item.name) for modifier in item.modifiers]
    return found


def adjusted(sight: GameSight, fighter: Fighter, number: str, base: int) -> Sum:
    return modified(Sum.of(base), number, modifiers(sight, fighter))


def granted(sight: GameSight, fighter: Fighter, number: str) -> Sum:
    """A number that is 0 unless something, usually a formation, gives it."""
    return modified(Sum(terms=()), number, modifiers(sight, fighter))


def base_mp(sight: GameSight, fighter: Fighter) -> int:
    return sight.options.base_mp if fighter.base_mp is None else fighter.base_mp


def mp(sight: GameSight, fighter: Fighter) -> Sum:
    total = Sum.of(base_mp(sight, fighter))
    for leg in body.parts_of(sight, fighter, "leg"):
        if tier := body.tier(sight, fighter, leg):
            total = total.plus(-tier, body.tier_name(tier))
    return pinned(fighter, "mp", modified(total, "mp", modifiers(sight, fighter)).at_least(0))


def mp_left(sight: GameSight, fighter: Fighter) -> int:
    return max(0, mp(sight, fighter).total - fighter.bout.mp_spent)


def most_mana(sight: GameSight, fighter: Fighter) -> Sum:
    return adjusted(sight, fighter, "mana", fighter.most_mana).at_least(0)


def mana_rate(sight: GameSight, fighter: Fighter) -> Sum:
    """МЭ regained in a minute."""
    return pinned(fighter, "mana_rate", adjusted(sight, fighter, "mana_rate", 2).at_least(0))


def force(
    sight: GameSight,
    attacker: Fighter,
    base: Sum,
    weapon: Gear | None = None,
    ranged: bool = False,
    target: Fighter | None = None,
) -> Sum:
    """Outgoing damage: all that depends on the attacker."""
    holding = body.arms_holding(sight, attacker, weapon) if weapon else []
    tiers = [body.tier(sight, attacker, arm) for arm in holding or body.parts_of(sight, attacker, "arm")]
    tier = max(tiers) if holding else min(tiers, default=0)
    total = base.plus(-(body.pain(sight, attacker) // 2), say("trepet-pain"))
    total = total.plus(-tier, body.tier_name(tier))
    if weapon:
        total = total.plus(weapon.edge, weapon.name)
    tags = {tag for tag, holds in (("weapon", weapon), ("ranged", ranged)) if holds}
    return modified(total, "damage", modifiers(sight, attacker, target), tags).at_least(0)


def defence_gain(sight: GameSight, receiver: Fighter, base: Sum) -> Sum:
    total = base.plus(-((body.pain(sight, receiver) + 1) // 2), say("trepet-pain"))
    total = modified(total, "defence", modifiers(sight, receiver)).at_least(0)
    ban = body.banned(sight, receiver, "defence")
    return total.becomes(0, ban) if ban else total


def boon_level(sight: GameSight, receiver: Fighter, level: int) -> Sum:
    total = adjusted(sight, receiver, "boon", level)
    ban = body.banned(sight, receiver, "boons")
    return total.becomes(0, ban) if ban else total


def harm_level(
    sight: GameSight, attacker: Fighter, weapon: Gear | None, target: Fighter | None, level: int
) -> Sum:
    total = modified(Sum.of(level), "harm", modifiers(sight, attacker), {"weapon"} if weapon else set())
    if target and body.pain(sight, target) >= body.AGONY:
        return total.plus((total.total + 1) // 2, say("trepet-agony"))
    return total


def folded(whole: Sum) -> Sum:
    """An enemy's sum for the party: the level that its combination has shown, and the rest as one term."""
    level = whole.terms[0].amount
    return Sum.of(level).plus(whole.total - level, say("trepet-hidden-terms"))
