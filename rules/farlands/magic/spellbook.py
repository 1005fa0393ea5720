"""A character asks to learn a spell, and the GM allows it."""

from rules.engine.action import Steps
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.referee.permits import is_waived
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.farlands.book import Card
from rules.farlands.character.conditions import LivingAction
from rules.farlands.magic import grants
from rules.farlands.requests import propose
from rules.farlands.state import Fighter, GameSight
from rules.features.requests import gm_requests
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest


def which_spell(sight: GameSight, fighter: Fighter) -> Step:
    known = {card.key for card in fighter.cards}
    asked = {request.detail for request in gm_requests.waiting(sight, "spell", fighter)}

    def why_not(card: Card) -> Phrase | None:
        if card.level > fighter.skills.get("magic", 0) and not is_waived(fighter, "skill"):
            return say("farlands-magic-too-low", level=card.level).waivable("skill")
        return say("farlands-asked-already") if card.key in asked else None

    cards = [card for card in sight.book.cards.values() if card.is_spell and card.key not in known]
    options = [Option(card.key, card.name, refusal=why_not(card)) for card in cards]
    return Step("card", say("farlands-ask-card"), options, if_unlisted=Refusal("farlands-card-unknown"))


class Study(LivingAction, type="study"):
    """Ask the GM to let a character write a listed spell into its book."""

    card: str

    icon = "book-open"
    menu = "page"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if not actor.hero or not (actor.skills.get("magic") or is_waived(actor, "skill")):
            raise Irrelevant("farlands-magic-too-low", level=1).waivable("skill")
        gm_requests.need_room(sight, actor)
        card = sight.book.cards[(yield which_spell(sight, actor))]
        return lambda play: propose(play, "spell", actor, card.name, detail=card.key)


class Teach(Decision, type="teach"):
    """Let a character have the spell that it asked for."""

    request: str

    icon = "book-plus"
    button = "gm-request-allow"

    def ask(self, sight: GameSight, request: GmRequest) -> Steps:
        yield from ()
        return lambda play: grants.deal(
            play, play.creature(request.creature), play.book.cards[request.detail]
        )
