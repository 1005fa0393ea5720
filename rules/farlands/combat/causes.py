"""What an attack or a spell counts as, for the facts of its target."""

from rules.engine.language.phrases import Value, joined
from rules.engine.state.facts import Fact
from rules.farlands.book import Card
from rules.farlands.combat.blows import Exchange
from rules.farlands.gear import hands
from rules.farlands.state import GameSight
from rules.features.bestiary import facts, wording


def of_card(sight: GameSight, card: Card) -> set[str]:
    # A card that was dealt before cards had elements has only its key.
    elements = card.elements or sight.book.cards.get(card.key, card).elements
    return {*elements, "spell", "magic"} if card.is_spell else set(elements)


def answering(exchange: Exchange) -> dict[str, Fact]:
    """The target's facts that this attack sets off. In melee, a lit torch in either hand adds its fire."""
    blow, foe = exchange.blow, exchange.target.fighter
    if not foe.facts or blow.aim == "weapon":
        return {}
    tags, key = {"melee" if exchange.melee else "ranged"}, ""
    if blow.spell:
        tags |= of_card(exchange.sight, blow.spell)
    else:
        weapon, item = exchange.arm
        tags |= {"weapon", "thrown" if blow.manner == "throw" else weapon.proficiency}
        if item:
            tags, key = tags | set(item.elements), item.key
        if blow.manner == "shot" and (shot := hands.ammunition(exchange.attacker.fighter, weapon)):
            tags |= set(shot.elements)
        if weapon.magic:
            tags.add("magic")
    if exchange.melee and any(held.key == "torch" and held.lit for held in exchange.attacker.fighter.held):
        tags.add("fire")
    return facts.answering(exchange.sight, foe, facts.Cause(frozenset(tags), key, blow.aim))


def foretold(exchange: Exchange) -> Value:
    """For a preview, which has no damage to change: what the target's facts will do."""
    return joined(*(wording.effect(exchange.sight, fact) for fact in answering(exchange).values()))
