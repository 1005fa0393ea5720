"""Tells the group of posts, and keeps the card of the scene that waits for its answers."""

from dataclasses import replace

from backend.bot.menus.keyboards import press_data, shortened
from backend.bot.notices import group_labels, texts
from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import Button, Outbox, OutgoingMessage, in_rows, pages, paragraphs, plain
from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.chat import outbox, tracked_messages
from backend.table import views
from backend.table.campaign import PARTY, Campaign
from backend.table.deadlines import waits
from backend.table.history.post_edits import POSTS
from backend.table.members import pages as house_pages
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
#: The card shows these, so they need no message.
_CARD_EVENTS = ("scene-chosen", "scene-passed", "scene-closed", "order-passed")
_NOT_ECHOED = ("post-picture", "scene-choice", "scene-check")


def tells_of(change: Change) -> bool:
    """Whether `StoryCards` says all that the group needs of it."""
    events = change.entry.events
    return change.entry.action in POSTS or all(event.phrase.code in _CARD_EVENTS for event in events)


class StoryCards:
    def __init__(self, table: Table, postbox: Outbox) -> None:
        self.table = table
        self.postbox = postbox

    def announce(self, change: Change) -> None:
        before, after = change.before, change.after
        quotes.take_down(self.postbox, change)
        old, new = cues(before), cues(after) if after.row.is_open else {}
        for token, cue in old.items():
            if token not in new:
                self._close(before, cue)
        entry = replace(change.entry, events=tuple(e for e in change.entry.events if not e.gm_only))
        if entry.action in POSTS and entry.events:
            self._echo(after, entry, is_there=change.via == "group-command")
        elif change.reworded and self._is_out(after, f"echo:{change.reworded.id}"):
            self._echo_words(after, change.reworded)
        else:
            self._post_pictures(after, entry)
        for token, cue in new.items():
            self._follow(change, old.get(token), cue)

    def _follow(self, change: Change, old: PostedScene | None, new: PostedScene) -> None:
        before, after = change.before, change.after
        if old is None or old != new or _pace(before, old) != _pace(after, new):
            self.show(after, new)
        if old and _is_answered(after, new) and not _is_answered(before, old):
            done = f"{plain(after.group_reader.say('scene-all-answered'))} {texts.mentions(after.gms)}"
            self._post(after, OutgoingMessage(text=done))

    def show(self, campaign: Campaign, cue: PostedScene, *, ages: bool = False) -> None:
        """How long it has waited would go stale on a card that stands, so only `/turn` says that."""
        read = campaign.group_reader
        buttons = [
            Button(
                text=shortened(read(o.label)),
                data=press_data("respond", campaign.id, cue.token, str(o.value)),
            )
            for o in scenes.answers(cue)
        ]
        waiting = texts.waiting(self.table, campaign, _audience(cue), read, ages=ages)
        lines = [*_card(campaign, cue), "", *waiting, f"<i>{plain(read.say('scene-how'))}</i>"]
        outgoing = OutgoingMessage(text=pages(lines)[0], buttons=in_rows(buttons), slot=f"scene:{cue.token}")
        self._post_card(campaign, cue, outgoing)

    def move_down(self, campaign: Campaign, cue: PostedScene) -> None:
        self.retire(campaign, cue)
        self.show(campaign, cue, ages=True)

    def retire(self, campaign: Campaign, cue: PostedScene) -> None:
        """Cut the card down to its opening, so that the next one is a new message."""
        db, chat_id, slot = self.table.db, campaign.row.chat_id, f"scene:{cue.token}"
        if message_id := tracked_messages.message(db, chat_id, slot):
            # A reply to the old card is still a post.
            tracked_messages.drop(db, chat_id, slot)
            tracked_messages.put(db, chat_id, f"{slot}:{message_id}", message_id)
            self._post_card(campaign, cue, OutgoingMessage(text=_opening(campaign, cue), edit=message_id))

    def _close(self, campaign: Campaign, cue: PostedScene) -> None:
        self._post_card(
            campaign, cue, OutgoingMessage(text=pages(_card(campaign, cue))[0], slot=f"scene:{cue.token}")
        )

    def _echo(self, campaign: Campaign, entry: Entry, *, is_there: bool) -> None:
        """What was typed in the group is there already, and only its dice are news."""
        if not is_there:
            self._post_pictures(campaign, entry)
            self._echo_words(campaign, entry)
        rolls = [event for event in entry.events if event.phrase.code in ROLLED]
        read = campaign.group_reader
        lines = quotes.marked(entry, read, map(plain, views.lines(rolls, entry.author, read)))
        self.postbox.post_lines(
            campaign.row.chat_id, OutgoingMessage(thread_id=campaign.row.thread_id), lines
        )

    def _echo_words(self, campaign: Campaign, entry: Entry) -> None:
        read, slot = campaign.group_reader, f"echo:{entry.id}"
        words = [e for e in entry.events if e.phrase.code not in (*_NOT_ECHOED, *ROLLED)]
        if entry.action == "scene" and len(read(words[0].phrase.values["text"])) <= _ON_CARD:
            words = [event for event in words[1:] if event.phrase.code != "post-edited"]
        lines = [line for text in views.lines(words, entry.author, read) for line in paragraphs(text)]
        lines = quotes.marked(
            entry, read, [*group_labels.whose(campaign, entry.events), *lines] if lines else []
        )
        self.postbox.post_lines(
            campaign.row.chat_id, OutgoingMessage(thread_id=campaign.row.thread_id, slot=slot), lines
        )
        # An edit may have made it shorter.
        number = max(1, len(pages(lines)))
        while self._is_out(campaign, f"{slot}:{number}"):
            self._post(campaign, OutgoingMessage(slot=f"{slot}:{number}", delete=True))
            number += 1

    def _is_out(self, campaign: Campaign, slot: str) -> bool:
        db, chat_id = self.table.db, campaign.row.chat_id
        return bool(tracked_messages.message(db, chat_id, slot) or outbox.holds(db, chat_id, slot))

    def _post_pictures(self, campaign: Campaign, entry: Entry) -> None:
        for picture in entry.pictures:
            self._post(
                campaign, OutgoingMessage(photo=picture, text=quotes.mark(entry.id, campaign.group_reader))
            )

    def _post_card(self, campaign: Campaign, cue: PostedScene, outgoing: OutgoingMessage) -> None:
        entry_id = log.scene_entry(self.table.db, campaign.id, cue.token)
        mark = quotes.mark(entry_id, campaign.group_reader) if entry_id else ""
        self._post(campaign, outgoing.but(text=mark + outgoing.text))

    def _post(self, campaign: Campaign, outgoing: OutgoingMessage) -> None:
        self.postbox.post(campaign.row.chat_id, outgoing.but(thread_id=campaign.row.thread_id))


def cues(campaign: Campaign) -> dict[str, PostedScene]:
    """The posted scene of each group that is in view, by its token."""
    return {cue.token: cue for group in groups.each(campaign.sight(PARTY)) if (cue := posted_scene_of(group))}


def _audience(cue: PostedScene) -> Viewer:
    return Viewer(scene=cue.id)


def _pace(campaign: Campaign, cue: PostedScene) -> object:
    return campaign.row.settings, [wait.key for wait in waits.of(campaign, _audience(cue))]


def _is_answered(campaign: Campaign, cue: PostedScene) -> bool:
    return any(wait.kind == "gm" for wait in waits.of(campaign, _audience(cue)))


def _opening(campaign: Campaign, cue: PostedScene) -> str:
    text = campaign.group_reader(cue.text)
    return f"🎬 {plain(text) if len(text) <= _ON_CARD else plain(text, _QUOTED)}"


def _card(campaign: Campaign, cue: PostedScene) -> list[str]:
    read = campaign.group_reader
    lines = [*group_labels.group_line(campaign, _audience(cue)), _opening(campaign, cue)]
    lines += [""] * bool(cue.choices or cue.check)
    lines += [plain(f"{number}. {choice}") for number, choice in enumerate(cue.choices, 1)]
    if cue.check:
        lines.append(plain(read.say("scene-check", check=cue.check)))
    answers = [
        plain(f"{'✅' if cue.is_answered_by(hero.id) else '◻️'} {read(hero.name)} — {given}", 70)
        for hero in asked(campaign.sight(_audience(cue)))[:_MOST_ANSWERS]
        if (given := read(house_pages.answer_of(cue, hero.id)))
    ]
    return [*lines, "", *answers] if answers else lines
