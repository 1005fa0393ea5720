"""Who has planned, and whose plan the round still lacks. A hidden creature counts only in the GM's lists."""

from rules.engine.language.phrases import Value
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.features.plans import autoplay
from rules.features.plans.records import Plan, is_gms


def ready(whole: AnySight) -> dict[str, Value]:
    """What each creature will do by itself, in the order of turns. The GM's creatures are among them."""
    found: dict[str, Value] = {}
    for creature in _standing(whole):
        plan = whole.record(Plan, creature.id)
        if plan and plan.is_ready:
            found[creature.id] = plan.label
        elif autoplay.is_on(whole, creature):
            found[creature.id] = autoplay.label(whole, creature)
    return found


def unplanned(whole: AnySight) -> list[Creature]:
    """The creatures in view that have a turn left in this round, and will need a person for it."""
    planned = whole.derived(ready)
    seen = (c for c in _standing(whole) if not c.hidden and c.id not in planned)
    return [creature for creature in seen if autoplay.coming_round(whole, creature) <= whole.fight.round]


def is_gm_ready(whole: AnySight) -> bool:
    """All that the party learns of the GM's plans."""
    planned = (whole.creature(name) for name in whole.derived(ready))
    return any(is_gms(c) and not c.hidden for c in planned) and not any(map(is_gms, unplanned(whole)))


def _standing(whole: AnySight) -> list[Creature]:
    return [c for c in whole.combatants if not whole.ruleset.is_out(c)] if whole.in_fight else []
