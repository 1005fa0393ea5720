"""Which Instant card can meet a blow after its d20 is rolled."""

from collections.abc import Set

from rules.engine.language.phrases import Refusal
from rules.farlands.book import Card
from rules.farlands.character.profile import Profile
from rules.farlands.combat.blows import Exchange
from rules.farlands.combat.strikes import Hit
from rules.farlands.magic import spells
from rules.farlands.state import GameSight


def can_use(profile: Profile, card: Card) -> bool:
    """A card that is already in force would add nothing."""
    try:
        spells.check_caster(profile, card)
    except Refusal:
        return False
    return not profile.has(f"card:{card.key}")


def _adds(card: Card, number: str, tags: Set[str]) -> int:
    return sum(modifier.add for modifier in card.modifiers if modifier.applies(number, tags))


def answer_to(sight: GameSight, hit: Hit) -> Card | None:
    """The target's cheapest card that would lower the blow's tier, or absorb some of it."""
    foe = sight.creature(hit.blow.target)
    if hit.tier == "miss" or foe.order("instant") == "never":
        return None
    exchange = Exchange(sight, hit.blow)
    if exchange.unseen:
        return None

    def helps(card: Card) -> bool:
        gain = max(0, _adds(card, "defence", exchange.tags))
        absorbs = not hit.blow.spell and _adds(card, "absorption", frozenset()) > 0
        return absorbs or hit.tier_against(sight, gain) != hit.tier

    instants = (card for card in foe.cards if card.action == "instant" and card.target != "enemy")
    fit = [card for card in instants if helps(card) and can_use(exchange.target, card)]
    return min(fit, key=lambda card: card.mana, default=None)
