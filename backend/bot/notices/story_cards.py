"""Tells the group of posts, and keeps the card of the scene that waits for its answers."""

from collections.abc import Container
from dataclasses import replace

from backend.bot.menus.keyboards import press_button, shortened
from backend.bot.notices import texts
from backend.bot.notices.accounts import Account
from backend.bot.outgoing import media, quotes
from backend.bot.outgoing.messages import (
    Keyboard,
    Outbox,
    OutgoingMessage,
    bold,
    excerpt,
    in_rows,
    pages,
    paragraphs,
    plain,
)
from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.chat import outbox, places, tracked_messages
from backend.table import views
from backend.table.campaign import PARTY, Campaign
from backend.table.deadlines import waits
from backend.table.history.post_edits import POSTS
from backend.table.members import pages as member_pages
from backend.table.table import Change, Table
from content import markup
from rules.engine.language.prose import Prose
from rules.engine.scene import groups
from rules.engine.sight import Viewer
from rules.engine.state.posted_scenes import PostedScene
from rules.features.story import scenes
from rules.features.story.attached import SHOWN
from rules.features.story.post_text import ROLLED
from rules.features.story.posted_scenes import asked, posted_scene_of

#: How much of a scene its card quotes, in a place that does not have the scene's own message.
_QUOTED = 900
_MOST_ANSWERS = 20
#: The card shows these events, so they need no message.
_CARD_EVENTS = ("scene-chosen", "scene-passed", "scene-closed", "order-passed")
#: These are told in the story place, which they are about.
_PLACE_EVENTS = ("story-place-on", "story-place-off")


def tells_of(change: Change) -> bool:
    """Whether `StoryCards` tells the group all that it needs of the change."""
    events = change.entry.events
    return change.entry.action in POSTS or all(e.phrase.code in _CARD_EVENTS + _PLACE_EVENTS for e in events)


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
                self._close(change, posted)
                if change.undone:
                    self._withdraw_call(after, posted)
        entry = replace(change.entry, events=tuple(e for e in change.entry.events if not e.gm_only))
        if entry.action in POSTS and entry.events:
            self._tell(after, entry, is_there=change.via in ("group-command", "group-button"))
        elif change.reworded and self._is_out(after, f"echo:{change.reworded.id}"):
            self._echo_words(after, change.reworded)
        else:
            self._post_pictures(after, entry)
        for code in (event.phrase.code for event in entry.events if event.phrase.code in _PLACE_EVENTS):
            self.outbox.tell_group(after, code)
            if after.row.settings.story_place:
                self.mention_privacy(after, again=True)
        for token, posted in new.items():
            self._follow(change, old.get(token), posted)

    def mention_privacy(self, campaign: Campaign, *, again: bool = False) -> None:
        """Say, once in a chat, how to let the bot hear what privacy mode keeps from it."""
        db, chat_id = self.table.db, campaign.row.chat_id
        if again or not places.has(db, chat_id, 0, "hinted"):
            places.put(db, chat_id, 0, "hinted", True)
            text = plain(campaign.group_reader.say("privacy-withholds"))
            self.outbox.post_to_group(campaign.row, OutgoingMessage(text=text, if_unheard=True), story=True)

    def _follow(self, change: Change, old: PostedScene | None, new: PostedScene) -> None:
        before, after = change.before, change.after
        if old is None or old != new or _pace(before, old) != _pace(after, new):
            # A new scene's own message has made the sound.
            self.show(after, new, silent=old is not None or change.entry.action == "scene")
        if old and _is_answered(after, new) and not _is_answered(before, old):
            done = f"{plain(after.group_reader.say('scene-all-answered'))} {texts.mentions(after.gms)}"
            call = OutgoingMessage(text=done, tracking_key=f"answered:{new.token}", silent=False)
            self.outbox.post_to_group(after.row, call)
        elif old and _is_answered(before, old) and not _is_answered(after, new):
            self._withdraw_call(after, new)

    def _withdraw_call(self, campaign: Campaign, posted: PostedScene) -> None:
        """The scene no longer waits for the GM. The next call is a new message, so that it rings."""
        db, chat_id, key = self.table.db, campaign.row.chat_id, f"answered:{posted.token}"
        if message_id := tracked_messages.message(db, chat_id, key):
            tracked_messages.drop(db, chat_id, key)
            text = f"<i>{plain(campaign.group_reader.say('taken-down-here'))}</i>"
            self.outbox.post_to_group(campaign.row, OutgoingMessage(text=text, edit=message_id, delete=True))
        elif outbox.holds(db, chat_id, key):
            self.outbox.post_to_group(campaign.row, OutgoingMessage(tracking_key=key, delete=True))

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
        how = read.say("scene-how-anywhere" if campaign.row.settings.story_place else "scene-how")
        lines = [*self._heading(campaign, posted), *_answers(campaign, posted), *waiting]
        if not _is_answered(campaign, posted):
            lines.append(f"<i>{plain(how)}</i>")
        self._post_card(campaign, posted, lines, in_rows(buttons), silent=silent)

    def move_down(self, campaign: Campaign, posted: PostedScene) -> None:
        self._retire(campaign, posted, delete=True)
        self.show(campaign, posted, ages=True)

    def _retire(self, campaign: Campaign, posted: PostedScene, *, delete: bool) -> None:
        """Take the card away, so that the next one is a new message."""
        db, chat_id, tracking_key = self.table.db, campaign.row.chat_id, f"scene:{posted.token}"
        if message_id := tracked_messages.message(db, chat_id, tracking_key):
            # A reply to an old card that stays is still a post.
            tracked_messages.drop(db, chat_id, tracking_key)
            tracked_messages.put(db, chat_id, f"{tracking_key}:{message_id}", message_id)
            text = plain(campaign.group_reader.say("scene-card-moved"))
            gone = OutgoingMessage(text=text, edit=message_id, delete=delete)
            self.outbox.post_to_group(campaign.row, gone, story=True)

    def leave(self, campaign: Campaign, posted: PostedScene) -> None:
        """The campaign is moving away from the scene's message, so its next card quotes the scene."""
        self._retire(campaign, posted, delete=False)
        tracked_messages.drop(self.table.db, campaign.row.chat_id, f"told:{posted.token}")

    def _close(self, change: Change, posted: PostedScene) -> None:
        """The card stays only if it has something to show. An undone scene's card is taken down with it."""
        campaign, db, key = change.before, self.table.db, f"scene:{posted.token}"
        if (answers := _answers(campaign, posted)) or change.undone or not self._is_told(campaign, posted):
            self._post_card(campaign, posted, [*self._heading(campaign, posted), *answers])
            return
        is_sent = tracked_messages.message(db, campaign.row.chat_id, key)
        text = plain(campaign.group_reader.say("scene-closed")) if is_sent else ""
        gone = OutgoingMessage(text=text, tracking_key=key, delete=True)
        self.outbox.post_to_group(campaign.row, gone, story=True)

    def _is_told(self, campaign: Campaign, posted: PostedScene) -> bool:
        return bool(tracked_messages.message(self.table.db, campaign.row.chat_id, f"told:{posted.token}"))

    def _heading(self, campaign: Campaign, posted: PostedScene) -> list[str]:
        read = campaign.group_reader
        lines = [*texts.group_line(campaign, _audience(posted)), bold(read.say("scene-card"))]
        if self._is_told(campaign, posted):
            return lines
        scene = read.prose(posted.text)
        # Telegram has no quote within a quote.
        scene = Prose.of(scene.text, (span for span in scene.spans if span.style != "quote"))
        quoted = [excerpt(markup.html(scene), _QUOTED)]
        quoted += [plain(f"{number}. {choice}") for number, choice in enumerate(posted.choices, 1)]
        return [*lines, "<blockquote expandable>{}</blockquote>".format("\n".join(quoted))]

    def _tell(self, campaign: Campaign, entry: Entry, *, is_there: bool) -> None:
        """What was typed in the group is there already, and only its dice are news."""
        if is_there:
            lines = quotes.marked(entry, campaign.group_reader, _lines(campaign, entry, ROLLED))
            self.outbox.post_lines_to_group(campaign.row, lines, story=True)
        else:
            # A picture opens its post. A voice or a video follows the line that says whose it is.
            pictures = tuple(event for event in entry.events if event.phrase.code == "post-picture")
            rest = replace(entry, events=tuple(event for event in entry.events if event not in pictures))
            self._post_pictures(campaign, replace(entry, events=pictures))
            self._echo_words(campaign, entry)
            self._post_pictures(campaign, rest)
        if entry.events[0].phrase.code == "scene-posted":
            key = f"told:{entry.events[0].phrase.values['scene']}"
            tracked_messages.put(self.table.db, campaign.row.chat_id, key, tracked_messages.NO_MESSAGE)

    def _echo_words(self, campaign: Campaign, entry: Entry) -> None:
        read, tracking_key = campaign.group_reader, f"echo:{entry.id}"
        # With no words, the line that rings names the attachment.
        unsaid = SHOWN if entry.events[0].phrase.values.get("text") else ("post-picture",)
        worded = {event.phrase.code for event in entry.events} - {*unsaid, *ROLLED}
        lines = [*_lines(campaign, entry, worded), *_lines(campaign, entry, {"post-checked"})]
        # A roll's total stands amid the words, so its dice are only the working.
        lines += Account((), tuple(_lines(campaign, entry, {"post-rolled"}))).fold(read, ())
        heading = texts.group_line_of(campaign, entry.events) if lines else []
        lines = quotes.marked(entry, read, [*heading, *lines])
        self.outbox.post_lines_to_group(
            campaign.row, lines, tracking_key=tracking_key, silent=False, story=True
        )
        # An edit may have made it shorter.
        number = max(1, len(pages(lines)))
        while self._is_out(campaign, key := f"{tracking_key}:{number}"):
            self.outbox.post_to_group(
                campaign.row, OutgoingMessage(tracking_key=key, delete=True), story=True
            )
            number += 1

    def _is_out(self, campaign: Campaign, key: str) -> bool:
        db, chat_id = self.table.db, campaign.row.chat_id
        return bool(tracked_messages.message(db, chat_id, key) or outbox.holds(db, chat_id, key))

    def _post_pictures(self, campaign: Campaign, entry: Entry) -> None:
        for outgoing in media.messages(entry.id, entry.events, campaign.group_reader):
            self.outbox.post_to_group(campaign.row, outgoing, story=True)

    def _post_card(
        self,
        campaign: Campaign,
        posted: PostedScene,
        lines: list[str],
        buttons: Keyboard = (),
        *,
        silent: bool = True,
    ) -> None:
        db, row = self.table.db, campaign.row
        entry_id = log.scene_entry(db, campaign.id, posted.token)
        mark = quotes.mark(entry_id, campaign.group_reader) if entry_id else ""
        key = f"scene:{posted.token}"
        card = OutgoingMessage(text=mark + pages(lines)[0], buttons=buttons, tracking_key=key, silent=silent)
        if self._is_told(campaign, posted):
            # A card that has moved down the chat leads back to its scene.
            sent = (tracked_messages.message(db, row.chat_id, f"{k}:{entry_id}") for k in ("echo", "scene"))
            card = card.but(reply_to=next(filter(None, sent), None))
        self.outbox.post_to_group(row, card, story=True)


def scenes_in_view(campaign: Campaign) -> dict[str, PostedScene]:
    """The posted scene of each group that is in view, by its token."""
    found = map(posted_scene_of, groups.each(campaign.sight(PARTY)))
    return {posted.token: posted for posted in found if posted}


def _lines(campaign: Campaign, entry: Entry, codes: Container[str]) -> list[str]:
    events = [event for event in entry.events if event.phrase.code in codes]
    told = views.prose_lines(events, entry.author, campaign.group_reader)
    return [line for text in told for line in paragraphs(text)]


def _audience(posted: PostedScene) -> Viewer:
    return Viewer(scene=posted.id)


def _pace(campaign: Campaign, posted: PostedScene) -> object:
    return campaign.row.settings, [wait.key for wait in waits.of(campaign, _audience(posted))]


def _is_answered(campaign: Campaign, posted: PostedScene) -> bool:
    return any(wait.kind == "gm" for wait in waits.of(campaign, _audience(posted)))


def _answers(campaign: Campaign, posted: PostedScene) -> list[str]:
    """Those who have answered alike share a line."""
    read = campaign.group_reader
    names: dict[tuple[str, str], list[str]] = {}
    for hero in asked(campaign.sight(_audience(posted)))[:_MOST_ANSWERS]:
        if given := read(member_pages.answer_of(posted, hero.id)):
            sign = "✅" if posted.is_answered_by(hero.id) else "◻️"
            names.setdefault((sign, given), []).append(plain(read(hero.name), 30))
    return [f"{sign} {', '.join(alike)} — {plain(given, 60)}" for (sign, given), alike in names.items()]
