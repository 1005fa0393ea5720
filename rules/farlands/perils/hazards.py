"""What a hazard does to whoever meets it."""

from collections.abc import Iterator

from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.scene import clock
from rules.engine.state.grid import Cell
from rules.farlands.book import Book, Drain, modifiers_of
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.profile import Condition, Profile
from rules.farlands.gear import hands, wear
from rules.farlands.gear.items import Gear
from rules.farlands.presets import Hazard
from rules.farlands.state import MINUTE, Fighter, GamePlay, GameSight, Status


def lingering(book: Book, hazard: Hazard) -> Status:
    """The status that a hazard leaves. One that `varies`, such as poison, takes the hazard's numbers."""
    rule, status = book.statuses[hazard.status], Status(key=hazard.status, level=hazard.level)
    if "breathless" in rule.flags:
        return status.but(difficulty=hazard.difficulty)
    if not rule.varies:
        return status
    own = rule.but(
        name=hazard.name if rule.treatment else rule.name,
        modifiers=modifiers_of(hazard.changes, hazard.amount) or rule.modifiers,
        drain=Drain(faces=hazard.faces, save="fortitude") if hazard.faces else None,
    )
    status = status.but(rule=own, difficulty=hazard.difficulty, interval=hazard.interval)
    if hazard.bouts and not hazard.faces:
        # With no damage to roll, the status just lasts as long as its bouts would have.
        return status.but(minutes=-(-hazard.bouts * hazard.interval // MINUTE))
    return status.but(bouts=hazard.bouts or None)


def apply(play: GamePlay, fighter: Fighter, hazard: Hazard, metres: int = 0) -> None:
    bodiless = Profile(play, play.fresh(fighter)).flags.get("incorporeal")
    if bodiless and not hazard.magic:
        play.tell("farlands-hazard-passed", who=fighter, hazard=hazard.name)
        return
    saved = False
    # There is nothing left for an addict to resist, and a made save would deny the dose its relief.
    hooked = hazard.status == "addicted" and (fighter.status("addicted") or fighter.status("withdrawal"))
    if hazard.save and not hooked:
        saved = checks.secret_check(play, fighter, hazard.save, hazard.difficulty, hazard.name)
    else:
        play.tell("farlands-hazard-met", who=fighter, hazard=hazard.name)
    if saved and not hazard.halves:
        return
    dice, times = checks.read_dice(hazard.damage), metres // hazard.per_metres if hazard.per_metres else 1
    if times and (dice.number or dice.flat):
        scaled = checks.Dice(min(checks.MOST_DICE, dice.number * times), dice.faces, dice.flat * times)
        thrown = checks.throw(play, fighter, "harm", scaled, hazard.name)
        damage = thrown.over(2 if saved else 1, say("farlands-saved"))
        if bodiless:
            damage = damage.over(2, bodiless.name)
        harm.hurt_by(play, fighter, damage, hazard.elements)
    for item in play.fresh(fighter).items:
        if hazard.wear and item.place == "worn" and item.durability:
            wear.damage(play, fighter, item, hazard.wear)
    if hazard.status and not play.fresh(fighter).dead:
        if hazard.status == "addicted":
            statuses.lift(play, fighter, "withdrawal")
        statuses.inflict(play, fighter, lingering(play.book, hazard))


def burst(play: GamePlay, grenade: Gear, cell: Cell) -> None:
    """A grenade's hazard meets everyone on its cell or beside it."""
    play.tell("farlands-burst", item=grenade.name, cell=cell.label)
    if hazard := play.book.hazards.get(grenade.burst):
        for victim in play.creatures:
            if not victim.dead and play.map.is_beside(cell, victim.cell):
                with play.secretly(victim.hidden):
                    apply(play, victim, hazard)


def envenom(play: GamePlay, attacker: Fighter, item_id: str, victim: Fighter) -> None:
    """A coated weapon poisons the first one whom it wounds."""
    weapon = play.fresh(attacker).item(item_id)
    if weapon and weapon.coating:
        hands.update(play, attacker, weapon.but(coating=""))
        if (hazard := play.book.hazards.get(weapon.coating)) and not play.fresh(victim).dead:
            apply(play, victim, hazard)


def afflictions(sight: GameSight) -> Iterator[tuple[Fighter, Condition]]:
    """Each status that goes on harming its bearer as time passes."""
    for fighter in sight.creatures:
        if not fighter.statuses:
            continue
        for condition in Profile(sight, fighter).conditions.values():
            if condition.rule.drain or "breathless" in condition.rule.flags:
                yield fighter, condition


def show_interval(rounds: int) -> Value:
    if rounds % MINUTE:
        return say("farlands-rounds-to-go", rounds=rounds)
    return clock.show_span(rounds // MINUTE)


def _parts(sight: GameSight, hazard: Hazard) -> Iterator[Value]:
    if hazard.save:
        save, halves = sight.book.checks[hazard.save].name, "yes" if hazard.halves else "no"
        yield say("farlands-hazard-save", save=save, difficulty=hazard.difficulty, halves=halves)
    if hazard.damage != "0":
        per = say("farlands-hazard-per", metres=hazard.per_metres) if hazard.per_metres else ""
        yield joined(hazard.damage, per, separator=" ")
    if hazard.wear:
        yield say("farlands-hazard-wear", points=hazard.wear)
    if rule := sight.book.statuses.get(hazard.status):
        yield rule.name
        if rule.varies and hazard.faces:
            bouts = f"×{hazard.bouts}" if hazard.bouts else ""
            dice = joined(f"{hazard.level}d{hazard.faces}", bouts, separator=" ")
            yield say("farlands-hazard-bouts", dice=dice, interval=show_interval(hazard.interval))


def describe(sight: GameSight, hazard: Hazard) -> Value:
    return dotted(*_parts(sight, hazard))
