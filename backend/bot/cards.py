"""Tells the group what happened. A turn is one card that is edited, to stay within Telegram's limits."""

from backend.bot import texts
from backend.bot.letters import Button, Keyboard, Letter, Postbox, length, pages, plain
from backend.bot.links import Links
from backend.bot.menus import Menus, press_data
from backend.store import cards
from backend.store.cards import Card
from backend.table import views
from backend.table.campaign import PARTY, Campaign
from backend.table.table import Change
from rules.core.action import TurnAction
from rules.core.phrases import Refusal
from rules.core.play import Event
from rules.core.sight import Viewer

#: A card offers all that anyone may press, and shows only what the party knows.
CARD_VIEWER = Viewer(gm=True, in_public=True)
# The rest of a message is kept for the roster and an open menu.
_LONGEST_STORY = 1800


class Cards:
    def __init__(self, postbox: Postbox, links: Links) -> None:
        self.db = postbox.db
        self.postbox = postbox
        self.links = links

    def announce(self, change: Change) -> None:
        campaign, entry = change.after, change.entry
        if not entry.is_public and _turn(change.before) == _turn(campaign) and not _shows_more(change):
            return
        split = len(entry.events) if change.turn_starts_at is None else change.turn_starts_at
        story = _lines(campaign, entry.events[:split], entry.author)
        opening = _lines(campaign, tuple(e for e in entry.events[split:] if e.phrase.code != "turn-began"))
        card = cards.live(self.db, campaign.id)
        in_turn = card is not None and _is_part_of_turn(change)
        # An edit notifies nobody, and is easily missed by one who has just typed below the card.
        move_down = bool(change.undone) or _asks_anew(change) or (in_turn and change.via == "group-command")
        goes_on = _turn(change.before) == _turn(campaign) and not opening and _needs_card(campaign)
        if card and in_turn and not move_down and length((*card.lines, *story)) <= _LONGEST_STORY:
            self._update(campaign, card, story, is_live=goes_on)
            story = ()
        elif card:
            goes_on = goes_on and not move_down and not in_turn
            if not goes_on or change.via != "group-command" or _shows_more(change):
                self._update(campaign, card, is_live=goes_on)
        if card and goes_on:
            self._notice(change, story)
            return
        if in_turn and _turn(change.before) == _turn(campaign):
            story, opening = (), (*story, *opening)
        if not _needs_card(campaign) or length(opening) > _LONGEST_STORY:
            story, opening = (*story, *opening), ()
        self._notice(change, story)
        self._open(campaign, opening)

    def move_down(self, campaign: Campaign) -> bool:
        """Repeat the live card at the bottom of the chat. False if there is none to show."""
        if card := cards.live(self.db, campaign.id):
            self._update(campaign, card, is_live=False)
        return self._open(campaign, ())

    def show(self, campaign: Campaign, card: Card, *menu: str) -> None:
        self.postbox.post(
            campaign.row.chat_id, Letter(thread_id=campaign.row.thread_id, card=card.id, menu=menu)
        )

    def draw(self, campaign: Campaign, card: Card, menu: tuple[str, ...]) -> tuple[str, Keyboard]:
        if not card.is_live:
            return "\n".join(card.lines), ()
        read = campaign.group_reader
        menus = Menus(self.db, campaign, CARD_VIEWER, read, card.beat)
        question: list[str] = []
        keyboard: Keyboard = ()
        match menu:
            case ("list", "more") if menus.offered("more"):
                keyboard = menus.listing("more")
            case ("step", draft_id, page):
                try:
                    question, keyboard = menus.step(menus.resume(draft_id), draft_id, page)
                except Refusal:
                    # The game moved on while this edit waited its turn.
                    keyboard = ()
        if not keyboard:
            to_map = Button(text=read.say("button-map"), data=press_data("map", campaign.id))
            keyboard = [*menus.turn(), [to_map, *self.links.to_app(campaign.id, read)]]
        lines = [*card.lines, "", *texts.standing(campaign, PARTY, read), "", *question]
        return pages(lines)[0], keyboard

    def _open(self, campaign: Campaign, lines: tuple[str, ...]) -> bool:
        if not _needs_card(campaign):
            return False
        heading = texts.heading(campaign, PARTY, campaign.group_reader)
        self.show(campaign, cards.add(self.db, campaign.id, (heading, *lines)))
        return True

    def _update(self, campaign: Campaign, card: Card, more: tuple[str, ...] = (), *, is_live: bool) -> None:
        cards.update(self.db, card, more, is_live=is_live)
        self.show(campaign, card)

    def _notice(self, change: Change, lines: tuple[str, ...]) -> None:
        campaign = change.after
        welcome = (
            self.links.to_app(campaign.id, campaign.group_reader) if change.entry.action == "join" else []
        )
        envelope = Letter(thread_id=campaign.row.thread_id, buttons=[welcome] if welcome else ())
        self.postbox.post_lines(campaign.row.chat_id, envelope, lines)


def _lines(campaign: Campaign, events: tuple[Event, ...], author: str = "") -> tuple[str, ...]:
    read = campaign.group_reader
    # A roll with no character behind it goes under the name of whoever made it.
    phrases = [
        e.phrase.but(code="creature-rolled", values={**e.phrase.values, "who": author})
        if e.phrase.code == "rolled"
        else e.phrase
        for e in events
        if not e.gm_only
    ]
    return tuple(plain(text) for phrase in phrases if (text := read(phrase)))


def _turn(campaign: Campaign) -> tuple[int, str] | None:
    sight = campaign.sight(PARTY)
    return (sight.fight.round, sight.fight.turn) if sight.in_fight else None


def _needs_card(campaign: Campaign) -> bool:
    sight = campaign.sight(PARTY)
    return campaign.row.is_open and (sight.in_fight or bool(sight.scene.questions))


def _is_part_of_turn(change: Change) -> bool:
    action_type = change.after.ruleset.actions.get(change.entry.action)
    return action_type is not None and (issubclass(action_type, TurnAction) or action_type.menu == "question")


def _asks_anew(change: Change) -> bool:
    before, after = ({q.id for q in c.sight(PARTY).scene.questions} for c in (change.before, change.after))
    return bool(after - before)


def _shows_more(change: Change) -> bool:
    language = change.after.row.language
    return views.scene(change.before, PARTY, language) != views.scene(change.after, PARTY, language)
