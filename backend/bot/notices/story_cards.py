"""Tells the group of posts, and keeps the card of the scene that waits for its answers."""

from dataclasses import replace

from backend.bot.menus.keyboards import press_button, shortened
from backend.bot.notices import texts
from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import Keyboard, Outbox, OutgoingMessage, in_rows, pages, paragraphs, plain
from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.chat import outbox, tracked_messages
from backend.table import views
from backend.table.campaign import PARTY, Campaign
from backend.table.deadlines import waits
from backend.table.history.post_edits import POSTS
from backend.table.members import pages as member_pages
from backend.table.table import Change, Table
from rules.engine.scene import groups
from rules.engine.sight import Viewer
from rules.engine.state.posted_scenes import PostedScene
from rules.features.story import scenes
from rules.features.story.post_text import ROLLED
from rules.features.story.posted_scenes import asked, posted_scene_of

#: A longer scene goes whole in messages of its own, and its card only quotes the opening.
_ON_CARD = 900
_QUOTED = 200
_MOST_ANSWERS = 20
#: The card shows these events, so they need no message.
_CARD_EVENTS = ("scene-chosen", "scene-passed", "scene-closed", "order-passed")
_NOT_ECHOED = ("post-picture", "scene-choice", "scene-check")


def tells_of(change: Change) -> bool:
    """Whether `StoryCards` tells the group all that it needs of the change."""
    events = change.entry.events
    return change.entry.action in POSTS or all(event.phrase.code in _CARD_EVENTS for event in events)


class StoryCards:
    def __init__(self, table: Table, outbox: Outbox) -> None:
        self.table = table
        self.outbox = outbox

    def announce(self, change: Change) -> None:
        before, after = change.before, change.after
        quotes.take_down(self.outbox, change)
        old, new = scenes_in_view(before), scenes_in_view(after) if after.row.is_open else {}
        for token, posted in old.items():
            if token not in new:
                self._post_card(before, posted, _card(before, posted))
        entry = replace(change.entry, events=tuple(e for e in change.entry.events if not e.gm_only))
        if entry.action in POSTS and entry.events:
            self._echo(after, entry, is_there=change.via == "group-command")
        elif change.reworded and self._is_out(after, f"echo:{change.reworded.id}"):
            self._echo_words(after, change.reworded)
        else:
            self._post_pictures(after, entry)
        for token, posted in new.items():
            self._follow(change, old.get(token), posted)

    def _follow(self, change: Change, old: PostedScene | None, new: PostedScene) -> None:
        before, after = change.before, change.after
        if old is None or old != new or _pace(before, old) != _pace(after, new):
            # A scene that was typed in the group has made its own sound.
            self.show(after, new, silent=old is not None or change.via == "group-command")
        if old and _is_answered(after, new) and not _is_answered(before, old):
            done = f"{plain(after.group_reader.say('scene-all-answered'))} {texts.mentions(after.gms)}"
            self.outbox.post_to_group(after.row, OutgoingMessage(text=done, silent=False))

    def show(
        self, campaign: Campaign, posted: PostedScene, *, ages: bool = False, silent: bool = True
    ) -> None:
        """Post or edit the scene's card. `ages` adds how long it has waited, which only `/turn` asks for."""
        read = campaign.group_reader
        buttons = [
            press_button(shortened(read(o.label)), "respond", campaign.id, posted.token, str(o.value))
            for o in scenes.answers(posted)
        ]
        waiting = texts.waiting(self.table, campaign, _audience(posted), read, ages=ages)
        lines = [*_card(campaign, posted), "", *waiting, f"<i>{plain(read.say('scene-how'))}</i>"]
        self._post_card(campaign, posted, lines, in_rows(buttons), silent=silent)

    def move_down(self, campaign: Campaign, posted: PostedScene) -> None:
        self.retire(campaign, posted)
        self.show(campaign, posted, ages=True)

    def retire(self, campaign: Campaign, posted: PostedScene) -> None:
        """Cut the card down to its opening, so that the next one is a new message."""
        db, chat_id, tracking_key = self.table.db, campaign.row.chat_id, f"scene:{posted.token}"
        if message_id := tracked_messages.message(db, chat_id, tracking_key):
            # A reply to the old card is still a post.
            tracked_messages.drop(db, chat_id, tracking_key)
            tracked_messages.put(db, chat_id, f"{tracking_key}:{message_id}", message_id)
            text = self._mark(campaign, posted) + _opening(campaign, posted)
            self.outbox.post_to_group(campaign.row, OutgoingMessage(text=text, edit=message_id))

    def _echo(self, campaign: Campaign, entry: Entry, *, is_there: bool) -> None:
        """What was typed in the group is there already, and only its dice are news."""
        if not is_there:
            self._post_pictures(campaign, entry)
            self._echo_words(campaign, entry)
        rolls = [event for event in entry.events if event.phrase.code in ROLLED]
        read = campaign.group_reader
        lines = quotes.marked(entry, read, map(plain, views.lines(rolls, entry.author, read)))
        self.outbox.post_lines_to_group(campaign.row, lines)

    def _echo_words(self, campaign: Campaign, entry: Entry) -> None:
        read, tracking_key = campaign.group_reader, f"echo:{entry.id}"
        words = [e for e in entry.events if e.phrase.code not in (*_NOT_ECHOED, *ROLLED)]
        if entry.action == "scene" and len(read(words[0].phrase.values["text"])) <= _ON_CARD:
            words = [event for event in words[1:] if event.phrase.code != "post-edited"]
        lines = [line for text in views.lines(words, entry.author, read) for line in paragraphs(text)]
        heading = texts.group_line_of(campaign, entry.events) if lines else []
        lines = quotes.marked(entry, read, [*heading, *lines])
        # A scene's card rings for the scene.
        self.outbox.post_lines_to_group(
            campaign.row, lines, tracking_key=tracking_key, silent=entry.action == "scene"
        )
        # An edit may have made it shorter.
        number = max(1, len(pages(lines)))
        while self._is_out(campaign, key := f"{tracking_key}:{number}"):
            self.outbox.post_to_group(campaign.row, OutgoingMessage(tracking_key=key, delete=True))
            number += 1

    def _is_out(self, campaign: Campaign, key: str) -> bool:
        db, chat_id = self.table.db, campaign.row.chat_id
        return bool(tracked_messages.message(db, chat_id, key) or outbox.holds(db, chat_id, key))

    def _post_pictures(self, campaign: Campaign, entry: Entry) -> None:
        for picture in entry.pictures:
            mark = quotes.mark(entry.id, campaign.group_reader)
            self.outbox.post_to_group(campaign.row, OutgoingMessage(photo=picture, text=mark))

    def _post_card(
        self,
        campaign: Campaign,
        posted: PostedScene,
        lines: list[str],
        buttons: Keyboard = (),
        *,
        silent: bool = True,
    ) -> None:
        text, key = self._mark(campaign, posted) + pages(lines)[0], f"scene:{posted.token}"
        self.outbox.post_to_group(
            campaign.row, OutgoingMessage(text=text, buttons=buttons, tracking_key=key, silent=silent)
        )

    def _mark(self, campaign: Campaign, posted: PostedScene) -> str:
        entry_id = log.scene_entry(self.table.db, campaign.id, posted.token)
        return quotes.mark(entry_id, campaign.group_reader) if entry_id else ""


def scenes_in_view(campaign: Campaign) -> dict[str, PostedScene]:
    """The posted scene of each group that is in view, by its token."""
    found = map(posted_scene_of, groups.each(campaign.sight(PARTY)))
    return {posted.token: posted for posted in found if posted}


def _audience(posted: PostedScene) -> Viewer:
    return Viewer(scene=posted.id)


def _pace(campaign: Campaign, posted: PostedScene) -> object:
    return campaign.row.settings, [wait.key for wait in waits.of(campaign, _audience(posted))]


def _is_answered(campaign: Campaign, posted: PostedScene) -> bool:
    return any(wait.kind == "gm" for wait in waits.of(campaign, _audience(posted)))


def _opening(campaign: Campaign, posted: PostedScene) -> str:
    text = campaign.group_reader(posted.text)
    return f"🎬 {plain(text) if len(text) <= _ON_CARD else plain(text, _QUOTED)}"


def _card(campaign: Campaign, posted: PostedScene) -> list[str]:
    read = campaign.group_reader
    lines = [*texts.group_line(campaign, _audience(posted)), _opening(campaign, posted)]
    if posted.choices or posted.check:
        lines.append("")
    lines += [plain(f"{number}. {choice}") for number, choice in enumerate(posted.choices, 1)]
    if posted.check:
        lines.append(plain(read.say("scene-check", check=posted.check)))
    answers = [
        plain(f"{'✅' if posted.is_answered_by(hero.id) else '◻️'} {read(hero.name)} — {given}", 70)
        for hero in asked(campaign.sight(_audience(posted)))[:_MOST_ANSWERS]
        if (given := read(member_pages.answer_of(posted, hero.id)))
    ]
    return [*lines, "", *answers] if answers else lines
