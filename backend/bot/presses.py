"""Routes a button press. A button may be days old, so who, which turn and which choice are checked anew."""

from collections.abc import Callable
from dataclasses import replace

from backend.bot import commands, lobby, looking
from backend.bot.letters import plain
from backend.bot.menus import ON_CARD, offer_digest, option_digest
from backend.bot.visit import Visit
from backend.store import cards, receipts
from rules.core.action import TurnAction
from rules.core.choices import Forbidden, Option, Stale
from rules.core.offers import Progress, walk

_SIMPLE: dict[str, Callable[[Visit, list[str]], None]] = {
    "game": lobby.game_pressed,
    "take": lobby.take_pressed,
    "choose": lobby.choose_pressed,
    "endgame": lobby.end_game,
    "show": looking.page_pressed,
    "map": looking.battle_map,
    "turn": looking.turn_pressed,
    "mute": lobby.mute_pressed,
    "roll": commands.roll_outside,
}


def run(visit: Visit, operation: str, arguments: list[str]) -> None:
    if operation in _SIMPLE:
        _SIMPLE[operation](visit, arguments)
        return
    match arguments:
        case [owner, beat, *rest] if beat.isascii() and beat.isdigit():
            _MenuPress(visit, owner, int(beat)).follow(operation, rest)
        case _:
            raise Stale("button-stale")


class _MenuPress:
    """A press in a menu of actions, which stands either on the turn card or in a message of its own."""

    def __init__(self, visit: Visit, owner: str, beat: int) -> None:
        self.visit = visit
        self.beat = beat
        self.db = visit.host.table.db
        self.campaign = visit.campaign()
        self.menus = visit.menus(self.campaign, beat)
        self.key = f"press:{visit.chat_id}:{visit.message_id}:{beat}"
        self.card = cards.live(self.db, self.campaign.id) if owner == ON_CARD else None
        if owner == ON_CARD and not (self.card and self.card.message_id == visit.message_id):
            raise Stale("button-stale")
        if owner not in (ON_CARD, self.menus.owner) and not self.menus.viewer.gm:
            raise Forbidden("not-your-menu")

    def follow(self, operation: str, arguments: list[str]) -> None:
        if receipts.find(self.db, self.key):
            raise Stale("button-used")
        match operation, arguments:
            case "offer", [name]:
                self._go_on(self._offer(name))
            case "option", [draft_id, name]:
                step = self.menus.resume(draft_id).step
                option = next((o for o in step.options if option_digest(o) == name), None) if step else None
                if option is None:
                    raise Stale("button-stale")
                self._go_on(self.menus.resume(draft_id, option))
            case "cell", [draft_id, label]:
                self._go_on(self.menus.resume(draft_id, Option(label, label)))
            case "page", [draft_id, page]:
                self._ask(self.menus.resume(draft_id), page)
            case "list", [name]:
                self._list(name)
            case "cancel", [] if self.card is None:
                self.visit.answer([plain(self.menus.read.say("cancelled"))])
            case _:
                raise Stale("button-stale")

    def _offer(self, name: str) -> Progress:
        # Look among all that anyone could press, so that the wrong person is told why they may not.
        viewer = self.menus.viewer
        for offer in self.campaign.offers(replace(viewer, gm=True, in_public=not viewer.knows_secrets)):
            if offer_digest(offer) == name:
                return walk(self.campaign.sight(viewer), offer.progress.action_type, offer.start)
        raise Stale("button-stale")

    def _go_on(self, progress: Progress) -> None:
        if progress.step:
            self._ask(progress)
            return
        receipts.claim(self.db, self.key)
        if self.card is None and not self.visit.private:
            self.visit.answer([plain(f"✔ {self.menus.title(progress)}")])
        after = self.visit.act(self.campaign, progress, self.beat).after
        if self.card and cards.live(self.db, after.id) == self.card:
            # The group saw no change, but the card still needs its next beat.
            self.visit.host.cards.update(after, self.card, is_live=True)

    def _ask(self, progress: Progress, page: str = "") -> None:
        draft_id = self.menus.keep(progress)
        if self.card:
            self.visit.host.cards.show(self.campaign, self.card, "step", draft_id, page)
        else:
            self.visit.answer(*self.menus.step(progress, draft_id, page))

    def _list(self, name: str) -> None:
        if self.card:
            # Only whoever is up or asked may leaf through what the whole group sees.
            if not self.menus.offered("question"):
                TurnAction.authorise(self.campaign.sight(self.menus.viewer))
            self.visit.host.cards.show(self.campaign, self.card, "list", name)
        elif name == "more":
            self.visit.answer([plain(self.menus.read.say("ask-desk"))], self.menus.listing(name))
        elif self.visit.private:
            self.visit.show_turn(self.campaign, beat=self.beat)
        else:
            self.visit.answer([plain(self.menus.read.say("cancelled"))])
