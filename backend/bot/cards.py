"""Tells the group what happened. A turn is one card that is edited, to stay within Telegram's limits."""

from collections.abc import Sequence

from backend.bot import stories, texts
from backend.bot.letters import Button, Keyboard, Letter, Postbox, bold, length, pages, paragraphs
from backend.bot.links import Links
from backend.bot.menus import ON_CARD, Menus, belongs_to_turn, keep, press_data
from backend.store import cards
from backend.store.cards import Card
from backend.table import views
from backend.table.campaign import PARTY, Campaign
from backend.table.table import Change, Table
from content.wording import Reader
from rules.core.phrases import Refusal
from rules.core.play import Event
from rules.core.sight import Viewer

#: A card offers all that anyone may press, and shows only what the party knows.
CARD_VIEWER = Viewer(gm=True, in_public=True)
# The rest of a message is kept for the roster and an open menu.
_LONGEST_STORY = 1800
_ROLLS = ("roll", "gmroll", "blind")


class Cards:
    def __init__(self, table: Table, postbox: Postbox, links: Links) -> None:
        self.table = table
        self.db = postbox.db
        self.postbox = postbox
        self.links = links

    def announce(self, change: Change) -> None:
        campaign = change.after
        same_turn = _turn(change.before) == _turn(campaign)
        if same_turn and not change.entry.is_public and not change.alters_party_view:
            return
        story, opening = story_of(change, campaign.group_reader)
        card = cards.live(self.db, campaign.id)
        # An edit notifies nobody, and is easily missed by one who has just typed below the card.
        stays = card is not None and not change.undone and not _asks_anew(change)
        goes_on = same_turn and not opening and _needs_card(campaign)
        if card and _is_part_of_turn(change):
            stays = stays and change.via != "group-command" and length(card.lines + story) <= _LONGEST_STORY
            self.update(campaign, card, story if stays else (), is_live=stays and goes_on)
            if stays:
                story = ()
            elif same_turn:
                story, opening = (), story + opening
        elif card and (not (stays and goes_on) or change.alters_party_view or _alters_pace(change)):
            self.update(campaign, card, is_live=stays and goes_on)
        if not _needs_card(campaign) or length(opening) > _LONGEST_STORY:
            story, opening = story + opening, ()
        if not stories.tells_of(change):
            self._notice(change, story)
        if _opens_round(change):
            self._show_map(campaign)
        if not (stays and goes_on):
            self._open(campaign, opening)

    def move_down(self, campaign: Campaign) -> None:
        """Repeat the live card at the bottom of the chat."""
        if card := cards.live(self.db, campaign.id):
            self.update(campaign, card, is_live=False)
        self._open(campaign, ())

    def show(self, campaign: Campaign, card: Card, *menu: str) -> None:
        self.postbox.post(
            campaign.row.chat_id, Letter(thread_id=campaign.row.thread_id, card=card.id, menu=menu)
        )

    def draw(self, campaign: Campaign, card: Card, menu: tuple[str, ...]) -> tuple[str, Keyboard]:
        if not card.is_live:
            # A bare heading that never went out need not go now.
            return "\n".join(card.lines) if card.message_id or card.lines[1:] else "", ()
        read = campaign.group_reader
        menus = Menus(self.db, campaign, CARD_VIEWER, read, ON_CARD, card.beat)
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
        lines = [*card.lines, "", *texts.standing(self.table, campaign, PARTY, read), "", *question]
        return pages(lines)[0], keyboard

    def _open(self, campaign: Campaign, lines: tuple[str, ...]) -> None:
        if not _needs_card(campaign):
            return
        heading = texts.heading(campaign, PARTY, campaign.group_reader)
        self.show(campaign, cards.add(self.db, campaign.id, (heading, *lines)))

    def update(self, campaign: Campaign, card: Card, more: tuple[str, ...] = (), *, is_live: bool) -> None:
        cards.update(self.db, card, more, is_live=is_live)
        self.show(campaign, card)

    def _notice(self, change: Change, lines: tuple[str, ...]) -> None:
        campaign = change.after
        read = campaign.group_reader
        buttons = self.links.to_app(campaign.id, read) if change.entry.action == "join" else []
        if change.entry.action == "roll":
            buttons = self.again(change, read)
        envelope = Letter(thread_id=campaign.row.thread_id, buttons=[buttons] if buttons else ())
        self.postbox.post_lines(campaign.row.chat_id, envelope, lines)

    def again(self, change: Change, read: Reader) -> list[Button]:
        """The button that repeats a free roll, if this was one."""
        rolled = any(event.phrase.code in ("rolled", "creature-rolled") for event in change.entry.events)
        if change.action is None or change.entry.action not in _ROLLS or not rolled:
            return []
        draft_id = keep(self.db, change.after.id, change.action.model_dump(exclude_none=True))
        return [Button(text=read.say("button-again"), data=press_data("again", change.after.id, draft_id))]

    def _show_map(self, campaign: Campaign) -> None:
        read, scene = campaign.group_reader, views.scene(campaign, PARTY, campaign.row.language)
        caption = bold(read.say("round-map", round=scene["fight"]["round"]))
        letter = Letter(thread_id=campaign.row.thread_id, text=caption, picture=scene, silent=True)
        self.postbox.post(campaign.row.chat_id, letter)


def story_of(change: Change, read: Reader) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What happened before the turn that is now on began, and what since. A heading names that turn."""
    events, author = change.entry.events, change.entry.author
    split = len(events) if change.turn_starts_at is None else change.turn_starts_at
    opening = [event for event in events[split:] if event.phrase.code != "turn-began"]

    def worded(told: Sequence[Event]) -> tuple[str, ...]:
        return tuple(line for text in views.lines(told, author, read) for line in paragraphs(text))

    return worded(events[:split]), worded(opening)


def _opens_round(change: Change) -> bool:
    before, after = _turn(change.before), _turn(change.after)
    return after is not None and not change.undone and (before is None or after[0] > before[0])


def _alters_pace(change: Change) -> bool:
    return change.entry.action in ("pause", "table_pace", "away", "role", "handover", "takeover")


def _turn(campaign: Campaign) -> tuple[int, str] | None:
    sight = campaign.sight(PARTY)
    return (sight.fight.round, sight.fight.turn) if sight.in_fight else None


def _needs_card(campaign: Campaign) -> bool:
    sight = campaign.sight(PARTY)
    return campaign.row.is_open and (sight.in_fight or bool(sight.scene.questions))


def _is_part_of_turn(change: Change) -> bool:
    action_type = change.after.ruleset.actions.get(change.entry.action)
    return action_type is not None and belongs_to_turn(action_type)


def _asks_anew(change: Change) -> bool:
    before, after = ({q.id for q in c.sight(PARTY).scene.questions} for c in (change.before, change.after))
    return bool(after - before)
