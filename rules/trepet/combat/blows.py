"""One blow: where it can land, what gets through, and what it leaves behind."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rules.engine.language.phrases import Sum, Value, joined, say
from rules.engine.referee import amounts, rolls
from rules.engine.referee.permits import is_waived_now
from rules.engine.state.facts import Fact
from rules.engine.state.modifiers import modified
from rules.features.bestiary import facts
from rules.trepet.book import GamePlay, GameSight, Location
from rules.trepet.character import body, numbers, statuses, wounds
from rules.trepet.combat import ground
from rules.trepet.gear import missiles
from rules.trepet.gear.items import DamageType, Gear
from rules.trepet.state import Fighter, Status
from rules.trepet.survival import will

UNARMED: tuple[DamageType, ...] = ("blunt",)
#: The book has no roll to hit. A GM who overrules a blow picks one of these fractions of its force.
TIERS = {"miss": (0, 1), "half": (1, 2), "full": (1, 1), "double": (2, 1)}


@dataclass(frozen=True)
class Blow:
    force: Sum
    #: A blow with no type meets only the base level of armour.
    types: tuple[DamageType, ...] = ()
    pierces: bool = False
    ranged: bool = False
    #: For the target's facts: what the blow counts as besides its types, and its weapon's key.
    tags: frozenset[str] = frozenset()
    weapon: str = ""


def struck_with(
    sight: GameSight, attacker: Fighter, weapon: Gear | None, blow: Blow, *, is_spell: bool = False
) -> Blow:
    """The blow with all that facts may ask of it. Close up, a torch in either hand adds its fire."""
    tags = {"spell"} if is_spell else set()
    if weapon:
        tags |= {
            *weapon.elements,
            *missiles.elements(sight, attacker, weapon),
            *(tag.effect for tag in weapon.tags),
        }
    elif not is_spell:
        tags.add("unarmed")
    if not blow.ranged and any(item.place == "held" and item.key == "torch" for item in attacker.items):
        tags.add("fire")
    return replace(blow, tags=frozenset(tags), weapon=weapon.key if weapon else "")


def _answering(sight: GameSight, blow: Blow, target: Fighter, at: Location) -> dict[str, Fact]:
    if not (target.facts and blow.force.total):
        return {}
    tags = {*blow.tags, *blow.types}
    tags |= {tag for tag, holds in (("pierce", blow.pierces), ("ranged", blow.ranged)) if holds}
    return facts.answering(sight, target, facts.Cause(frozenset(tags), blow.weapon, at.part))


@dataclass(frozen=True)
class Impact:
    #: The damage before armour, which anyone at the table can work out.
    unarmoured: Sum
    damage: Sum
    drained: int


#: Why a hit location cannot be struck.
Miss = Literal["unreachable", "lost", "covered", "unseen", "too-weak"]


def places(sight: GameSight, attacker: Fighter, target: Fighter, force: int) -> dict[str, Miss | None]:
    quarter = ground.quarter(target, attacker.cell)
    sheltered = ground.cover(sight, attacker, attacker.cell, target.cell) == "partial"

    anywhere = is_waived_now(sight, attacker, "range")
    is_blind = body.banned(sight, attacker, "sight")

    def miss(at: Location) -> Miss | None:
        if quarter not in at.quarters and not anywhere:
            return "unreachable"
        if at.part in target.wounds and not body.health(sight, target, at.part):
            return "lost"
        if anywhere:
            return None
        if at.low and sheltered:
            return "covered"
        if at.least and is_blind:
            return "unseen"
        return "too-weak" if force < at.least else None

    return {key: miss(at) for key, at in body.body_of(sight, target).locations.items()}


def impact(sight: GameSight, blow: Blow, target: Fighter, at: Location) -> Impact:
    total, effects = blow.force, sight.book.effects
    if not total.total:
        return Impact(total, total, 0)
    total = total.plus(at.bonus, at.name)
    if sight.options.wall_as_printed:
        total = modified(total, "exposure", numbers.modifiers(sight, target))
    total = total.times(2 if target.status("mark") else 1, effects["mark"].name)
    if target.facts:
        total = facts.changed(total, _answering(sight, blow, target, at).values())
    drained = 0
    if not blow.pierces:
        if blow.ranged:
            for term in numbers.granted(sight, target, "dodge").terms:
                total = total.plus(-min(term.amount, total.total), term.label)
        drained = min(target.defence, total.total)
        total = total.plus(-drained, effects["defence"].name)
    stopped = min(body.armour(sight, target, at.part, blow.types), total.total)
    return Impact(total, total.plus(-stopped, say("trepet-armour")), drained)


def working(attacker: Fighter | None, blow: Blow, target: Fighter, hit: Impact) -> Value:
    """The sum of a blow, without the numbers of whichever of the two is an enemy."""
    seen = hit.damage if target.side == "party" else hit.unarmoured
    if attacker and attacker.side != "party":
        seen = Sum(terms=(*numbers.folded(blow.force).terms, *seen.terms[len(blow.force.terms) :]))
    # The party sees what an enemy's armour has stopped, which may be less than it could.
    public = seen.plus(hit.damage.total - seen.total, say("trepet-armour"))
    full = target.guard(hit.damage, public)
    return attacker.guard(full, public) if attacker else full


def land(
    play: GamePlay,
    attacker: Fighter | None,
    blow: Blow,
    target: Fighter,
    at: Location,
    reflected: bool = False,
    was_awake: bool = False,
) -> None:
    if attacker and not reflected:
        blow = _overruled(play, attacker, blow, target)
    target = play.fresh(target)
    hit, blow = _corrected(play, attacker, blow, target, at)
    damage, answering = hit.damage.total, _answering(play, blow, target, at)
    told = working(attacker, blow, target, hit)
    if attacker:
        code = "trepet-hit" if damage else "trepet-stopped"
        play.tell(code, who=attacker, target=target, place=at.name, damage=told)
    else:
        play.tell("trepet-hurt", target=target, place=at.name, damage=told)
    if hit.drained:
        target = statuses.drain_defence(play, target, hit.drained)
    lost = min(damage, body.health(play, target, at.part))
    wounds.suffer(play, target, at.part, damage, was_awake=was_awake)
    if at.injury and lost >= at.injury.level and play.fresh(target).alive and play.in_fight:
        statuses.add(play, target, Status(key=at.injury.effect, part=at.part, turns=1))
    facts.set_off(play, target, answering, is_wounded=damage > 0)
    facts.show(play, *filter(None, (attacker, target)))
    will.after_blow(play, attacker, target, damage, blocked=bool(hit.drained and not damage))
    turned_back = target.status("reflection") and target.defence and blow.force.total and not blow.pierces
    if turned_back and attacker and not reflected and play.fresh(attacker).awake:
        back = Blow(Sum.of(target.defence, play.book.effects["reflection"].name))
        land(play, target, back, attacker, torso(play, attacker), reflected=True)


def land_on_each(
    play: GamePlay, attacker: Fighter | None, blow: Blow, target: Fighter, locations: Iterable[Location]
) -> None:
    """One blow to several parts. Mercy judges it as a whole."""
    was_awake = play.fresh(target).awake
    for at in locations:
        if play.fresh(target).alive:
            land(play, attacker, blow, target, at, was_awake=was_awake)


def _corrected(
    play: GamePlay, attacker: Fighter | None, blow: Blow, target: Fighter, at: Location
) -> tuple[Impact, Blow]:
    """The impact and blow after any correction by the GM, of a `hurt`'s force or of an attack's damage."""
    if attacker is None:
        force = amounts.taken(play, target, at.part, blow.force.total)
        if force != blow.force.total:
            blow = replace(blow, force=Sum.of(force))
        return impact(play, blow, target, at), blow
    hit = impact(play, blow, target, at)
    damage = amounts.taken(play, target, at.part, hit.damage.total)
    if damage != hit.damage.total:
        hit = Impact(amounts.shown(hit.unarmoured, damage), amounts.shown(hit.damage, damage), hit.drained)
    return hit, blow


def _overruled(play: GamePlay, attacker: Fighter, blow: Blow, target: Fighter) -> Blow:
    about = joined(rolls.kind_name("damage"), target.called, separator=" → ")
    roll = rolls.begin(play, attacker, "damage", about)
    force, tier = roll.added(blow.force).at_least(0), roll.land("full")
    (times, over), name = TIERS[tier], say(f"trepet-blow-{tier}")
    return replace(blow, force=force.times(times, name).over(over, name))


def torso(sight: GameSight, fighter: Fighter) -> Location:
    return body.body_of(sight, fighter).locations["torso"]
