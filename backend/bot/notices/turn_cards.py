"""Tells the group what happened. A turn is one card that is edited, to stay within Telegram's limits."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from backend.bot.menus.keyboards import BARRED, ON_CARD, Menus, belongs_to_turn, keep, press_button
from backend.bot.menus.links import Links
from backend.bot.notices import story_cards, texts
from backend.bot.notices.preparation import is_preparation
from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import (
    Button,
    Keyboard,
    Outbox,
    OutgoingMessage,
    bold,
    length,
    pages,
    paragraphs,
)
from backend.store.campaign.log import Entry
from backend.store.chat import cards
from backend.store.chat.cards import Card
from backend.table import views
from backend.table.campaign import PARTY, Campaign, action_types
from backend.table.deadlines import waits
from backend.table.history.undo import headline
from backend.table.members import split_party
from backend.table.table import Change, Table
from content.wording import Reader
from rules.engine.language.phrases import Refusal
from rules.engine.play import Event
from rules.engine.sight import Viewer
from rules.engine.state.world import Scene

#: A card offers all that anyone may press, and shows only what the party knows.
CARD_VIEWER = Viewer(gm=True, in_public=True)
# The rest of a message is kept for the roster and an open menu.
_LONGEST_STORY = 1800


class TurnCards:
    def __init__(self, table: Table, outbox: Outbox, links: Links) -> None:
        self.table = table
        self.db = outbox.db
        self.outbox = outbox
        self.links = links

    def announce(self, change: Change) -> None:
        """Each group that is in view has a card of its own. The story goes on the one where it ended."""
        if is_preparation(change):
            change = replace(change, entry=replace(change.entry, events=()))
        in_view = split_party.in_view(change.after)
        ended_in = next((event.scene for event in reversed(change.entry.events) if not event.gm_only), "")
        home = ended_in if ended_in in in_view else ""
        untold = replace(change.entry, events=(), action=change.entry.action if _alters_pace(change) else "")
        for group in dict.fromkeys((*split_party.in_view(change.before), *in_view)):
            if group != home:
                self._announce(replace(change, entry=untold, turn_starts_at=None), group)
        self._announce(change, home)

    def _announce(self, change: Change, group: str) -> None:
        campaign = change.after
        same_turn = _turn(change.before, group) == _turn(campaign, group)
        if same_turn and not (change.entry.is_public or _alters_pace(change) or _alters_view(change, group)):
            return
        story, opening = story_of(change, campaign.group_reader)
        card = cards.live(self.db, campaign.id, group)
        # An edit notifies nobody, and is easily missed by one who has just typed below the card.
        stays = card is not None and not change.undone and not _asks_anew(change, group)
        goes_on = same_turn and not opening and _needs_card(campaign, group)
        if card and _is_part_of_turn(change):
            stays = stays and change.via != "group-command" and length(card.lines + story) <= _LONGEST_STORY
            self.update(campaign, card, story if stays else (), is_live=stays and goes_on)
            if stays:
                story = ()
            elif same_turn:
                story, opening = (), story + opening
        elif card and (not (stays and goes_on) or _alters_view(change, group) or _alters_pace(change)):
            self.update(campaign, card, is_live=stays and goes_on)
        if not _needs_card(campaign, group) or length(opening) > _LONGEST_STORY:
            story, opening = story + opening, ()
        if not story_cards.tells_of(change):
            self._notice(change, story)
        if _opens_round(change, group):
            self._show_map(campaign, group)
        if not (stays and goes_on):
            self._open(campaign, group, opening, silent=not _calls_another(change, group))

    def move_down(self, campaign: Campaign) -> None:
        """Repeat the live cards at the bottom of the chat."""
        for group in split_party.in_view(campaign):
            if card := cards.live(self.db, campaign.id, group):
                self.update(campaign, card, is_live=False)
            self._open(campaign, group, ())

    def show(self, campaign: Campaign, card: Card, *menu: str, silent: bool = True) -> None:
        self.outbox.post_to_group(campaign.row, OutgoingMessage(card=card.id, menu=menu, silent=silent))

    def draw(self, campaign: Campaign, card: Card, menu: tuple[str, ...]) -> tuple[str, Keyboard]:
        if not card.is_live:
            # A bare heading that never went out need not go now.
            return "\n".join(card.lines) if card.message_id or card.lines[1:] else "", ()
        read = campaign.group_reader
        viewer = replace(CARD_VIEWER, scene=card.scene)
        menus = Menus(self.db, campaign, viewer, read, ON_CARD, card.menu_version)
        question: list[str] = []
        keyboard: Keyboard = ()
        match menu:
            case ("list", name) if name in ("more", f"more{BARRED}") and menus.offered("more"):
                keyboard = menus.listing(name)
            case ("step", draft_id, page):
                # The game may have moved on while this edit waited its turn.
                with suppress(Refusal):
                    question, keyboard = menus.step(menus.resume(draft_id), draft_id, page)
        if not keyboard:
            sight = campaign.sight(Viewer(scene=card.scene))
            whose = [sight.scene_id] if sight.is_split else []
            to_map = press_button(read.say("button-map"), "map", campaign.id, *whose)
            keyboard = [*menus.turn(), [to_map, *self.links.to_app(campaign.id, read)]]
        standing = texts.standing(self.table, campaign, Viewer(scene=card.scene), read)
        return pages([*card.lines, "", *standing, "", *question])[0], keyboard

    def _open(self, campaign: Campaign, group: str, lines: tuple[str, ...], *, silent: bool = True) -> None:
        if not _needs_card(campaign, group):
            return
        viewer = Viewer(scene=group)
        up = campaign.sight(viewer).current
        title = quotes.naming(self.db, campaign, up, texts.heading(campaign, viewer, campaign.group_reader))
        heading = "\n".join((*texts.group_line(campaign, viewer), title))
        self.show(campaign, cards.add(self.db, campaign.id, (heading, *lines), group), silent=silent)

    def update(self, campaign: Campaign, card: Card, more: tuple[str, ...] = (), *, is_live: bool) -> None:
        cards.update(self.db, card, more, is_live=is_live)
        self.show(campaign, card)

    def _notice(self, change: Change, lines: tuple[str, ...]) -> None:
        campaign = change.after
        read = campaign.group_reader
        is_join = change.entry.action == "join"
        buttons = self.links.to_app(campaign.id, read) if is_join else self.again(change, read)
        heading = texts.group_line_of(campaign, change.entry.events) if lines else []
        heading = quotes.marked(change.entry, read, heading)
        self.outbox.post_lines_to_group(campaign.row, [*heading, *lines], [buttons])

    def again(self, change: Change, read: Reader) -> list[Button]:
        """The button that repeats a free roll, if this was one."""
        rolled = any(event.phrase.code in ("rolled", "creature-rolled") for event in change.entry.events)
        if not (change.action and change.action.is_free_roll and rolled):
            return []
        draft_id = keep(self.db, change.after.id, change.action.model_dump(exclude_none=True))
        return [press_button(read.say("button-again"), "again", change.after.id, draft_id)]

    def _show_map(self, campaign: Campaign, group: str) -> None:
        read, scene = campaign.group_reader, views.scene(campaign, Viewer(scene=group), campaign.row.language)
        caption = bold(read.say("round-map", round=campaign.sight(Viewer(scene=group)).fight.round))
        self.outbox.post_to_group(campaign.row, OutgoingMessage(text=caption, picture=scene))


def story_of(change: Change, read: Reader) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What happened before the turn that is now on began, and what since. A heading names that turn."""
    events, author = change.entry.events, change.entry.author
    split = len(events) if change.turn_starts_at is None else change.turn_starts_at
    opening = [event for event in events[split:] if event.phrase.code != "turn-began"]

    def worded(told: Sequence[Event]) -> tuple[str, ...]:
        texts = (
            f"🔒 {text}" if is_withheld(event, change.entry) and not text.startswith("🔒") else text
            for event in told
            for text in views.lines([event], author, read)
        )
        lines = (line for text in texts for line in paragraphs(text))
        return tuple(quotes.marked(change.entry, read, lines))

    # A hidden creature's turn begins before the open one, and is what the GM's heading names.
    story = [event for event in events[:split] if not (event.gm_only and event.phrase.code == "turn-began")]
    return worded(story), worded(opening)


def is_withheld(event: Event, entry: Entry) -> bool:
    """Whether the event was kept from those who heard the rest of its entry."""
    if not event.gm_only or event.aside or (widest := headline(entry)) is None:
        return False
    return not widest.gm_only or widest.aside or set(event.to) < set(widest.to)


def _opens_round(change: Change, group: str) -> bool:
    before, after = _turn(change.before, group), _turn(change.after, group)
    return after is not None and not change.undone and (before is None or after[0] > before[0])


def _calls_another(change: Change, group: str) -> bool:
    """Whether the group has begun to wait for someone other than whoever has just acted."""
    known = {wait.key for wait in waits.everywhere(change.before, PARTY)}
    fresh = (wait for wait in waits.of(change.after, Viewer(scene=group)) if wait.key not in known)
    return any(m.user_id != change.entry.user_id for wait in fresh for m in wait.people(change.after))


def _alters_pace(change: Change) -> bool:
    action_type = action_types(change.after.row.ruleset).get(change.entry.action)
    # A takeover is logged, but is no action.
    return action_type.alters_pace if action_type else change.entry.action == "takeover"


def _scene(campaign: Campaign, group: str) -> Scene[Any] | None:
    """The group's scene. None for a group that is gone or hidden, or has become the main one."""
    return campaign.sight(Viewer(scene=group)).scene if group in split_party.in_view(campaign) else None


def _alters_view(change: Change, group: str) -> bool:
    if change.before.stamp == change.after.stamp:
        return False
    language, viewer = change.after.row.language, Viewer(scene=group)
    before, after = (
        _scene(c, group) and views.scene(c, viewer, language) for c in (change.before, change.after)
    )
    return before != after


def _turn(campaign: Campaign, group: str) -> tuple[int, str] | None:
    scene = _scene(campaign, group)
    return (scene.fight.round, scene.fight.turn) if scene and scene.fight else None


def _needs_card(campaign: Campaign, group: str) -> bool:
    scene = _scene(campaign, group)
    return bool(campaign.row.is_open and scene and (scene.fight or scene.questions))


def _is_part_of_turn(change: Change) -> bool:
    action_type = change.after.ruleset.actions.get(change.entry.action)
    return action_type is not None and belongs_to_turn(action_type)


def _asks_anew(change: Change, group: str) -> bool:
    scenes = (_scene(campaign, group) for campaign in (change.before, change.after))
    before, after = ({question.id for question in scene.questions} if scene else set() for scene in scenes)
    return bool(after - before)
