"""What a combination would do after all modifiers, as far as the table may know it."""

from collections.abc import Iterable, Sequence

from rules.engine.language.phrases import UNTOLD, Sum, Value, dotted, joined, say
from rules.engine.steps.choices import Option
from rules.features.bestiary import facts
from rules.trepet.book import Combination, noted
from rules.trepet.character import body, numbers
from rules.trepet.combat import ground
from rules.trepet.combat.attempts import Arsenal, Attempt
from rules.trepet.combat.blows import Impact
from rules.trepet.gear.items import Dose
from rules.trepet.state import Fighter

_NAMED_EFFECTS = 2
_AIMING = ("pierce", "ranged", "multiattack")


def best_place(arsenal: Arsenal, attempt: Attempt, target: Fighter) -> tuple[tuple[int, ...], str]:
    """The best location's merit and key: most damage, then frailest vital part. A foe's armour is unseen."""
    shape = body.body_of(arsenal.sight, target)

    def merit(key: str, hit: Impact) -> tuple[int, ...]:
        part = shape.parts[shape.locations[key].part]
        damage = hit.damage if target.side == "party" else hit.unarmoured
        return damage.total, hit.drained, part.vital, -part.health

    rated = ((merit(key, hit), key) for key, hit in arsenal.impacts(attempt, target).items())
    return max(rated, key=lambda pair: pair[0])


def strongest(arsenal: Arsenal, attempts: Iterable[Attempt], target: Fighter) -> Attempt:
    """Of the attempts that reach the target, the most damage for the least мана and the fewest dice."""

    def merit(attempt: Attempt) -> tuple[int, ...]:
        damage = best_place(arsenal, attempt, target)[0][:2] if attempt.has("damage") else (0, 0)
        return *damage, -attempt.level("mana"), -attempt.combination.size

    return max((attempt for attempt in attempts if not arsenal.hindrance(attempt, target)), key=merit)


def most_damage(arsenal: Arsenal, attempts: Iterable[Attempt], target: Fighter) -> Value:
    """The best damage as it is written on the target's token: «−6»."""
    able = (a for a in attempts if a.has("damage") and not arsenal.hindrance(a, target))
    most = max((best_place(arsenal, attempt, target)[0][0] for attempt in able), default=None)
    return "" if most is None else arsenal.actor.guard(-most)


def outcome(arsenal: Arsenal, attempt: Attempt, target: Fighter | None = None) -> Value:
    """The attempt's effects, each at the level that it would have."""
    doses = [dose for dose in attempt.doses if not (target and dose.effect == "ranged")]
    foretold = _foretold(arsenal, attempt, doses, target)
    if target and attempt.is_throw(arsenal.actor, target):
        return joined(foretold, say("trepet-by-throw"))
    return foretold


def idle_outcome(arsenal: Arsenal, attempt: Attempt) -> Value:
    """What is left of a hostile combination with nobody to aim at."""
    book = arsenal.book
    doses = [d for d in attempt.doses if not book.is_hostile(d) and d.effect not in _AIMING]
    return say("trepet-idle", effects=_foretold(arsenal, attempt, doses, None))


def _foretold(arsenal: Arsenal, attempt: Attempt, doses: Sequence[Dose], target: Fighter | None) -> Value:
    exact = joined(*(_dose(arsenal, attempt, dose, target) for dose in doses))
    return arsenal.actor.guard(exact, arsenal.book.listed(doses))


def _dose(arsenal: Arsenal, attempt: Attempt, dose: Dose, target: Fighter | None) -> Value:
    aimed = None
    if arsenal.book.is_hostile(dose):
        aimed = (attempt.swing, target.id if target else None)
        if target and facts.immunity(arsenal.sight, target, dose.effect):
            return noted(arsenal.book.effects[dose.effect].name, say("fact-will-not-take"))
    key = (dose.effect, dose.level, aimed)
    if key not in arsenal.forecasts:
        arsenal.forecasts[key] = arsenal.book.dosed(dose.effect, _level(arsenal, attempt, dose, target))
    return arsenal.forecasts[key]


def _level(arsenal: Arsenal, attempt: Attempt, dose: Dose, target: Fighter | None) -> Value:
    sight, actor, kind = arsenal.sight, arsenal.actor, arsenal.book.effects[dose.effect].kind
    if dose.effect == "damage" and target:
        hits = arsenal.impacts(attempt, target).values()
        return target.guard(_span([h.damage.total for h in hits]), _span([h.unarmoured.total for h in hits]))
    if dose.effect == "damage":
        return arsenal.blow(attempt, None).force.total
    if dose.effect == "defence":
        return numbers.defence_gain(sight, actor, Sum.of(dose.level)).total
    if kind in ("boon", "stance") or dose.effect in ("restoration", "cleansing"):
        return numbers.boon_level(sight, actor, dose.level).total
    if kind == "harm":
        return numbers.harm_level(sight, actor, attempt.weapon, target, dose.level).total
    return dose.level


def _span(totals: Sequence[int]) -> Value:
    least, most = min(totals), max(totals)
    return most if least == most else f"{least}–{most}"


def place_options(arsenal: Arsenal, attempt: Attempt, target: Fighter) -> list[Option]:
    sight, actor, book = arsenal.sight, arsenal.actor, arsenal.book
    shape = body.body_of(sight, target)
    hits, misses = arsenal.impacts(attempt, target), arsenal.places(attempt, target)
    facing = [key for key, miss in misses.items() if miss != "unreachable"]
    situation: dict[str, Value] = {
        "quarter": ground.quarter(target, actor.cell),
        "places": joined(*(shape.locations[key].name for key in facing)),
        "force": actor.guard(arsenal.blow(attempt, target).force.total, UNTOLD),
    }
    # «Голова» means whichever side of it is turned to the attacker.
    turned = {shape.locations[key].part: key for key in reversed((*facing, *shape.locations))}
    options = []
    for key, at in shape.locations.items():
        stands_for_part = at.part not in shape.locations and turned[at.part] == key
        names = (key, shape.parts[at.part].name) if stands_for_part else (key,)
        if hit := hits.get(key):
            health = body.health_line(sight, target, at.part)
            known = dotted(book.dosed("damage", hit.damage), health)
            hint = actor.guard(target.guard(known, book.dosed("damage", hit.unarmoured)))
            options.append(Option(key, at.name, hint, names))
        else:
            miss = say(f"trepet-place-{misses[key]}", place=at.name, least=at.least, **situation)
            refusal = miss.waivable("range")
            options.append(Option(key, at.name, names=names, refusal=refusal, unlisted=key not in facing))
    return open_first(options)


def open_first(options: Sequence[Option]) -> list[Option]:
    return sorted(options, key=lambda option: (option.refusal is not None, option.unlisted))


def prospect(arsenal: Arsenal, combination: Combination) -> Value:
    """The chief effects of a combination that is yet to be rolled, at their levels before modifiers."""
    doses = sorted(combination.effects, key=lambda dose: dose.effect != "damage")
    return arsenal.book.listed(doses[:_NAMED_EFFECTS])
