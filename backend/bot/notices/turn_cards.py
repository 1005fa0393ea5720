"""Tells the group what happened. A turn is one card that is edited, to stay within Telegram's limits."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from backend.bot.menus import task_buttons
from backend.bot.menus.keyboards import BARRED, ON_CARD, Menus, belongs_to_turn, digest, keep, press_button
from backend.bot.menus.links import Links
from backend.bot.notices import accounts, first_turn, runs, story_cards, texts
from backend.bot.notices.accounts import Account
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
)
from backend.store.chat import card_turns, cards, tracked_messages
from backend.store.chat.cards import Card, Excerpt
from backend.table import views
from backend.table.campaign import PARTY, Campaign, NotFound, action_types
from backend.table.deadlines import waits
from backend.table.faults import contained
from backend.table.history.post_edits import POSTS
from backend.table.members import split_party
from backend.table.table import Change, Table
from backend.view_types.scene import SceneView
from content.wording import Reader
from rules.engine.combat import bands
from rules.engine.language.phrases import Refusal
from rules.engine.sight import Viewer
from rules.engine.state.world import Scene
from rules.features.fight.actions import TakeTurn
from rules.features.plans.playing import PlayPlan
from rules.features.plans.records import is_gms

#: A card offers all that anyone may press, and shows only what the party knows.
CARD_VIEWER = Viewer(gm=True, in_public=True)
# The rest of a message is kept for the roster and an open menu.
_LONGEST_STORY = 1800
#: Each excerpt is read from the log whenever its card is drawn.
_MOST_EXCERPTS = 80
_LIVE_LINES = 8
#: What is left of a card that has moved down, if it is too old for Telegram to delete.
_MOVED = "⬇️"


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
        is_news = change.entry.is_public or _alters_pace(change) or _is_handed_back(change, group)
        if same_turn and not (is_news or _alters_view(change, group)):
            return
        read, needs_card = campaign.group_reader, _needs_card(campaign, group)
        story, opening = accounts.excerpts_of(change, read, is_whole=not needs_card)
        if length(opening.lines) > _LONGEST_STORY:
            story, opening = accounts.excerpts_of(change, read, is_whole=True)
        card = cards.live(self.db, campaign.id, group)
        is_on_card = bool(card and _is_part_of_turn(change) and self._has_room(change, card, story))
        goes_on = needs_card and not change.undone and same_turn and not opening.lines
        more: tuple[Excerpt, ...] = (story,) if is_on_card else ()
        if is_on_card and _shares_card(change, group):
            goes_on, more = True, (story, self._headed(campaign, group, opening))
        elif card and _is_part_of_turn(change) and not is_on_card:
            goes_on = False
        rings = _calls_another(change, group)
        # An edit notifies nobody, and is easily missed by one who has just typed below the card.
        is_missed = is_on_card and change.via == "group-command" and (goes_on or bool(story.lines))
        # So is an edit above the receipt of a plan that was made once its turn had come.
        is_missed = is_missed or bool(is_on_card and card and card.message_id and _is_partys_plan(change))
        # A plan's post stands above the turn that it describes.
        is_below = change.via == "clock" and change.entry.action in POSTS
        calls = _asks_anew(change, group) or (rings and (not same_turn or _is_handed_back(change, group)))
        moves = is_missed or (goes_on and (calls or is_below))
        is_altered = is_on_card or not goes_on or _alters_view(change, group) or _alters_pace(change)
        if card and not is_on_card and _ends_fight(change, group) and self._is_unplayed(campaign, card):
            self._remove(campaign, card)
        elif card and is_altered and not moves:
            self.update(campaign, card, more, is_live=goes_on)
            if goes_on and not same_turn:
                self._note_turn(campaign, card)
        if not is_on_card and not story_cards.tells_of(change):
            self._notice(change, accounts.of_excerpt(change, story, read).lines(read))
        if card and moves:
            moved = self._move(campaign, card, more, is_live=goes_on, silent=not rings)
            self._note_turn(campaign if goes_on else change.before, moved)
        if _opens_round(change, group):
            is_first = _turn(change.before, group) is None
            if is_first:
                fighters = campaign.sight(Viewer(scene=group)).fight.order
                card_turns.outdate(self.db, campaign.row.chat_id, fighters)
            self._show_map(campaign, group, is_first=is_first)
        if not (card and goes_on):
            self._open(campaign, group, opening, silent=not rings)

    def move_down(self, campaign: Campaign) -> None:
        """Bring the live cards to the bottom of the chat."""
        for group in split_party.in_view(campaign):
            card = cards.live(self.db, campaign.id, group)
            if card and _needs_card(campaign, group):
                self._note_turn(campaign, self._move(campaign, card, (), is_live=True, silent=True))
            elif card:
                self.update(campaign, card, is_live=False)
            else:
                self._open(campaign, group, Excerpt("", 0, 0, ()))

    def show(self, campaign: Campaign, card: Card, *menu: str, silent: bool = True) -> None:
        self.outbox.post_to_group(campaign.row, OutgoingMessage(card=card.id, menu=menu, silent=silent))

    def draw(self, campaign: Campaign, card: Card, menu: tuple[str, ...]) -> tuple[str, Keyboard]:
        if not card.is_live:
            # A bare heading that never went out need not go now.
            is_bare = sum(len(part.lines) for part in card.excerpts) <= 1
            lines = self.as_closed(campaign, card)
            text = "\n".join(lines) or _MOVED
            return text if card.message_id or (lines and not is_bare) else "", ()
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
            keyboard = [*menus.turn(), [*menus.to_plans(), to_map, *self.links.to_app(campaign.id, read)]]
        return pages(self._live_lines(campaign, card, question))[0], keyboard

    def update(self, campaign: Campaign, card: Card, more: Sequence[Excerpt] = (), *, is_live: bool) -> None:
        if more:
            card = replace(card, lines=(), excerpts=(*card.excerpts, *more))
        cards.update(self.db, replace(card, is_live=is_live))
        self.show(campaign, card)

    def as_closed(self, campaign: Campaign, card: Card) -> tuple[str, ...]:
        """The card's lines without its buttons. One that has moved down the chat has none."""
        if card.lines or not any(part.entry_id or part.lines for part in card.excerpts):
            return card.lines
        account = accounts.of_excerpts(self.db, campaign, card.excerpts)
        if not account.gist:
            account = Account(account.working[:1], account.working[1:])
        elif len(account.working) == 1:
            # A heading alone is not worth a fold.
            account = Account(account.gist, ())
        place = texts.group_line(campaign, Viewer(scene=card.scene)) if _scene(campaign, card.scene) else []
        return (*place, *account.lines(campaign.group_reader))

    def written_out(self, card: Card) -> tuple[str, ...]:
        """The lines of a closed card that waits in a long queue. They are stored, to be drawn only once."""
        if card.lines:
            return card.lines
        try:
            campaign = self.table.campaign(card.campaign_id)
        except NotFound:
            return ()
        if lines := contained("a card", lambda: self.as_closed(campaign, card), tuple[str, ...]):
            cards.update(self.db, replace(card, lines=lines))
        return lines

    def _open(self, campaign: Campaign, group: str, opening: Excerpt, *, silent: bool = True) -> None:
        if _needs_card(campaign, group):
            first_turn.post_tips(self.outbox, campaign, group)
            excerpts = [self._headed(campaign, group, opening)]
            self._note_turn(campaign, self._add(campaign, group, excerpts, is_live=True, silent=silent))

    def _note_turn(self, campaign: Campaign, card: Card) -> None:
        turn = card_turns.Turn.of(campaign.sight(Viewer(scene=card.scene)))
        if card.message_id:
            card_turns.move_on(self.db, campaign.row.chat_id, card.message_id, turn)
        else:
            card_turns.note(self.db, campaign.row.chat_id, card.id, turn)

    def _move(
        self, campaign: Campaign, card: Card, more: Sequence[Excerpt], *, is_live: bool, silent: bool
    ) -> Card:
        """The story goes with the card, so that a turn stays one message."""
        self._remove(campaign, card)
        # A card that has not gone out yet has not rung either.
        silent = silent and card.message_id is not None
        return self._add(campaign, card.scene, (*card.excerpts, *more), is_live=is_live, silent=silent)

    def _remove(self, campaign: Campaign, card: Card) -> None:
        cards.update(self.db, replace(card, lines=(), excerpts=(), is_live=False))
        self.outbox.post_to_group(campaign.row, OutgoingMessage(card=card.id, delete=True))

    def _is_unplayed(self, campaign: Campaign, card: Card) -> bool:
        return len(card.excerpts) == 1 and not accounts.of_excerpts(self.db, campaign, card.excerpts).gist

    def _add(
        self, campaign: Campaign, group: str, excerpts: Sequence[Excerpt], *, is_live: bool, silent: bool
    ) -> Card:
        card = cards.add(self.db, campaign.id, excerpts, group, is_live=is_live)
        self.show(campaign, card, silent=silent)
        return card

    def _heading(self, campaign: Campaign, group: str) -> str:
        viewer = Viewer(scene=group)
        title = texts.heading(campaign, viewer, campaign.group_reader)
        return quotes.naming(self.db, campaign, campaign.sight(viewer).current, title)

    def _headed(self, campaign: Campaign, group: str, opening: Excerpt) -> Excerpt:
        return opening._replace(lines=(self._heading(campaign, group), *opening.lines))

    def _has_room(self, change: Change, card: Card, story: Excerpt) -> bool:
        if len(card.excerpts) >= _MOST_EXCERPTS:
            return False
        # A gist is never twice as long as its working, so a short card need not be retold to be measured.
        working = length(line for part in card.excerpts for line in part.lines)
        if 2 * (working + length(story.lines)) <= _LONGEST_STORY:
            return True
        more = accounts.of_excerpt(change, story, change.after.group_reader)
        if 2 * working + length(more.gist) <= _LONGEST_STORY:
            return True
        told = accounts.of_excerpts(self.db, change.after, card.excerpts)
        return length([*told.gist, *more.gist]) <= _LONGEST_STORY

    def _live_lines(self, campaign: Campaign, card: Card, menu: Sequence[str]) -> list[str]:
        """What the next press needs stays in sight. The roster and the earlier story are in the fold."""
        read, viewer = campaign.group_reader, Viewer(scene=card.scene)
        account, roster = (
            accounts.of_excerpts(self.db, campaign, card.excerpts),
            texts.roster(campaign, viewer, read),
        )
        head = [*texts.group_line(campaign, viewer), self._heading(campaign, card.scene)]
        asked = texts.questions(campaign, viewer, read)
        up = [line for line in roster if line.startswith("⭐")]
        means = _one_line(texts.means(campaign, viewer, read))
        foot = _one_line(texts.waiting(self.table, campaign, viewer, read))
        # One line is the fold's.
        room = _LIVE_LINES - 1 - _count([*head, *foot, *menu])
        shown = asked[: max(1, room)]
        state: list[str] = []
        for line in (*means, *up):
            if _count([*shown, *state, line]) <= room:
                state.insert(0, line)
        story: list[str] = []
        for line in reversed(account.gist):
            if _count([*shown, *state, *story, line]) > room:
                break
            story.insert(0, line)
        hidden = [*asked[len(shown) :], *roster, "", *account.gist[: len(account.gist) - len(story)]]
        if account.working == (head[-1],):
            account = Account(account.gist, ())
        above = [*head, *story, *state, *shown, *foot]
        return [*above, *account.fold(read, [*above, *menu], hidden), *menu]

    def _notice(self, change: Change, lines: tuple[str, ...]) -> None:
        campaign = change.after
        read = campaign.group_reader
        if lines and (run := runs.so_far(self.db, change)):
            runs.show(self.outbox, campaign, run)
            return
        is_join = change.entry.action == "join"
        buttons = self.links.to_app(campaign.id, read) if is_join else self.again(change, read)
        heading = texts.group_line_of(campaign, change.entry.events) if lines else []
        heading = quotes.marked(change.entry, read, heading)
        for line, onward in task_buttons.next_steps(change, self.links) if lines else ():
            lines, buttons = (*lines, line), [*onward, *self.links.to_app(campaign.id, read)]
        self.outbox.post_lines_to_group(campaign.row, [*heading, *lines], [buttons])

    def again(self, change: Change, read: Reader) -> list[Button]:
        """The button that repeats a free roll, if this was one."""
        rolled = any(event.phrase.code in ("rolled", "creature-rolled") for event in change.entry.events)
        if not (change.action and change.action.is_free_roll and rolled):
            return []
        draft_id = keep(self.db, change.after.id, change.action.model_dump(exclude_none=True))
        return [press_button(read.say("button-again"), "again", change.after.id, draft_id)]

    def _show_map(self, campaign: Campaign, group: str, *, is_first: bool) -> None:
        """A fight opens with its map. A later round has one only if something on it has moved."""
        read, scene = campaign.group_reader, views.scene(campaign, Viewer(scene=group), campaign.row.language)
        chat_id, kind, layout = campaign.row.chat_id, f"map:{campaign.id}:{group}", _layout(scene)
        shown = [key.rpartition(":")[2] for key in tracked_messages.under(self.db, chat_id, kind)]
        if layout in shown and not is_first:
            return
        for old in shown:
            tracked_messages.drop(self.db, chat_id, f"{kind}:{old}")
        tracked_messages.put(self.db, chat_id, f"{kind}:{layout}", tracked_messages.NO_MESSAGE)
        caption = bold(read.say("round-map", round=campaign.sight(Viewer(scene=group)).fight.round))
        self.outbox.post_to_group(campaign.row, OutgoingMessage(text=caption, picture=scene))


def _layout(scene: SceneView) -> str:
    """A digest of the ground and of who stands or lies where. Wounds are on the card."""
    tokens = [(c["id"], c["cell"], c["facing"], c["health"] > 0, c["dead"]) for c in scene["creatures"]]
    return digest(json.dumps([scene["map"], sorted(tokens)], sort_keys=True))


def _one_line(lines: Sequence[str]) -> list[str]:
    return [" · ".join(lines)] if lines else []


def _count(lines: Sequence[str]) -> int:
    return sum(line.count("\n") + 1 for line in lines if line)


def _shares_card(change: Change, group: str) -> bool:
    """Whether the turn has passed, within a round, between enemies, in a band, or to one who took it."""
    before, after = _turn(change.before, group), _turn(change.after, group)
    if not (before and after) or before == after or before[0] != after[0]:
        return False
    ups = [campaign.sight(Viewer(scene=group)).current for campaign in (change.before, change.after)]
    if isinstance(change.action, TakeTurn) or bands.are_mates(*ups):
        return True
    return all(up is not None and up.side != "party" for up in ups)


def _is_partys_plan(change: Change) -> bool:
    action = change.action
    return isinstance(action, PlayPlan) and not is_gms(change.before.world.creatures[action.actor])


def _ends_fight(change: Change, group: str) -> bool:
    return _turn(change.before, group) is not None and not _needs_card(change.after, group)


def _opens_round(change: Change, group: str) -> bool:
    before, after = _turn(change.before, group), _turn(change.after, group)
    return after is not None and not change.undone and (before is None or after[0] > before[0])


def _calls_another(change: Change, group: str) -> bool:
    """Whether the group has begun to wait for someone other than whoever has just acted."""
    if change.before.stamp == change.after.stamp:
        return False
    known = {wait.key for wait in waits.everywhere(change.before, PARTY)}
    fresh = (wait for wait in waits.of(change.after, Viewer(scene=group)) if wait.key not in known)
    return any(m.user_id != change.entry.user_id for wait in fresh for m in wait.people(change.after))


def _is_handed_back(change: Change, group: str) -> bool:
    """Whether a turn that was due to play itself now waits for a person."""
    turn = _turn(change.before, group)
    return bool(turn and turn[1] in waits.due_in(change.before) and _calls_another(change, group))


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
