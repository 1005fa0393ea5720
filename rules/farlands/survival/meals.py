"""Heroes eat and drink by themselves, from what the party carries."""

from rules.engine.gear import supplies
from rules.engine.gear.supplies import Supply
from rules.farlands.camp import sites
from rules.farlands.character.profile import Profile
from rules.farlands.gear.items import Food
from rules.farlands.state import Fighter, GamePlay, GameSight, Need
from rules.farlands.survival import care
from rules.features.travel import world_map

#: The needs that a meal meets, each with what is lacking if it does not.
LACKING: dict[Need, str] = {"hunger": "food", "thirst": "water"}


def has_water(sight: GameSight) -> bool:
    """In a camp the GM has said; elsewhere the world map does."""
    camp = sites.camp_of(sight)
    return camp.water if camp else world_map.is_by_water(sight)


def best(sight: GameSight, eater: Fighter, need: Need) -> tuple[Supply, Food] | None:
    """The best dish for hunger, and plain water before any dish for thirst."""
    fare = supplies.at_hand(sight, eater, lambda item: not item.remedy and bool(care.food_of(sight, item)))
    larder = [
        (supply, food)
        for supply in fare
        if (food := care.food_of(sight, supply.item)) and need in care.needs_met_by(food)
    ]
    sign = -1 if need == "hunger" else 1
    return min(larder, key=lambda found: (sign * found[1].rest, found[0].distance), default=None)


def serve(play: GamePlay, eater: Fighter, need: Need) -> list[Need]:
    """One meal or drink, if there is any and somebody can give it. Gives the needs that it has met."""
    if not any(Profile(play, c).can_act for c in (play.fresh(eater), *sites.party(play))):
        return []
    if need == "thirst" and has_water(play):
        care.satisfy(play, eater, need)
        return [need]
    if (found := best(play, eater, need)) is None:
        return []
    supply, food = found
    supplies.use(play, eater, supply)
    care.satisfy(play, eater, *care.needs_met_by(food), meal=food.rest)
    return care.needs_met_by(food)
