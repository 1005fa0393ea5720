"""Turns a message into a post: its words, photos and album, the parts of a cut text, and edits."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import IncomingMessage, NeedsFetch
from backend.bot.menus.keyboards import digest
from backend.bot.outgoing.messages import OutgoingMessage, plain
from backend.store import receipts
from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.chat import outbox, tracked_messages
from backend.table.campaign import Campaign
from backend.table.history.actions import Reword
from backend.table.input import terms
from rules.engine.language.names import LONGEST_NAME, exactly
from rules.engine.language.phrases import LANGUAGES, Refusal, Text, Value
from rules.engine.sight import AnySight
from rules.engine.state.world import by_name
from rules.engine.steps import gm_notes
from rules.engine.steps.offers import walk
from rules.features.story import post_text
from rules.features.story.posts import NARRATOR, Say, own_creatures
from rules.features.story.scenes import PostScene

#: A post that follows its author's last one this soon, with nothing between, is the rest of it.
CONTINUES_SECONDS = 600
#: Telegram cuts a longer text into several messages, of which only the first has the command.
_CUT_FROM = 3500
_CUT_SECONDS = 10
NAMED = re.compile(rf"([^\W\d_][^\n:\[\]()]{{0,{LONGEST_NAME - 1}}}):\s+(.*)", re.DOTALL)
_MOST_NAME_WORDS = 3


def has_content(incoming: IncomingMessage) -> bool:
    return bool(incoming.body or incoming.photo)


def has_story(incoming: IncomingMessage) -> bool:
    """Whether the message holds more than asides."""
    return bool(incoming.photo or post_text.parts(incoming.text).story)


def goes_on(context: ChatContext) -> bool:
    """Whether the message is the rest of an album, or of a text that Telegram has cut."""
    return bool(_is_in_album(context) or _cut_post(context))


def record(context: ChatContext, campaign: Campaign) -> None:
    """Keep a message with no command as a post, or as the rest of one."""
    incoming = context.incoming
    cut = _cut_post(context)
    in_note = cut and any(event.phrase.code == "post-note" for event in cut.events)
    if in_note or tracked_messages.message(context.db, context.chat_id, f"noted:{incoming.album}"):
        # The cut fell inside a private note, or the album is a note's, and so is the rest.
        fields = {**Say.draft(note=incoming.text or "🖼"), **pictures(context, campaign, incoming)}
        remember(context, campaign, incoming, context.act(campaign, fields).entry)
    else:
        post(context, campaign, incoming, is_rest=bool(cut or _is_in_album(context)))


def post_scene(context: ChatContext, campaign: Campaign, incoming: IncomingMessage) -> None:
    _keep_order(context, campaign, incoming)
    fields = {**PostScene.draft(text=incoming.body), **pictures(context, campaign, incoming)}
    if not asks_first(context, campaign, incoming, fields):
        sent(context, campaign, incoming, context.act(campaign, fields).entry)


def edited(context: ChatContext) -> None:
    """The chronicle follows an edit of a post. No other edit does anything."""
    with suppress(Refusal), context.db.transaction():
        reword(context, context.incoming)


def _is_in_album(context: ChatContext) -> bool:
    album = context.incoming.album
    return bool(album and tracked_messages.message(context.db, context.chat_id, f"album:{album}"))


def _cut_post(context: ChatContext) -> Entry | None:
    """The long post that this person made a moment ago, in this chat."""
    table = context.table
    cut = tracked_messages.message(table.db, context.chat_id, f"cut:{context.person.id}")
    named = cut and tracked_messages.named(table.db, context.chat_id, cut, "post")
    if not named:
        return None
    campaign_id, _, entry_id = named.partition(":")
    entry = log.find(table.db, table.campaign(campaign_id).row, entry_id)
    return entry if entry and abs(table.clock() - entry.at) < _CUT_SECONDS else None


def post(
    context: ChatContext,
    campaign: Campaign,
    incoming: IncomingMessage,
    *,
    is_rest: bool = False,
    speaker: str = "",
    asks: bool = False,
) -> None:
    """With `asks`, the writer is first shown who would read the text."""
    table, sight = context.table, context.sight(campaign)
    with sight.discreetly():
        Say.authorise(sight)
    _keep_order(context, campaign, incoming)
    last = log.newest(table.db, campaign.row)
    is_fresh = last and last.action == "say" and abs(table.clock() - last.at) < CONTINUES_SECONDS
    spoke_last = _who(last) if last and is_fresh and last.user_id == context.person.id else None
    named, text = _speaker(sight, incoming.body)
    if is_rest and spoke_last is not None:
        named, text = _id_of(sight, spoke_last), incoming.body
    fields: dict[str, Any] = {**Say.draft(speaker=named or speaker, text=text)}
    own = [] if sight.viewer.gm else own_creatures(sight)
    now_speaks = fields["speaker"] or (own[0].id if own else "")
    fields["continues"] = spoke_last is not None and _id_of(sight, spoke_last) == now_speaks
    fields |= pictures(context, campaign, incoming)
    if not asks_first(context, campaign, incoming, fields, asks=asks):
        sent(context, campaign, incoming, context.act(campaign, fields).entry)


def _keep_order(context: ChatContext, campaign: Campaign, incoming: IncomingMessage) -> None:
    """Words wait behind an earlier post whose photo is still being fetched."""
    # The rest of a text that Telegram has cut is known only once its first part is recorded.
    may_wait = not (context.found or context.pressed or incoming.photo) and len(incoming.text) < _CUT_FROM
    if may_wait and not _cut_post(context) and outbox.has_fetch(context.db, context.chat_id):
        raise NeedsFetch(campaign.id, only_waits=True)


def pictures(context: ChatContext, campaign: Campaign, incoming: IncomingMessage) -> dict[str, Any]:
    """The message's photo, or all of its album, as an action's field."""
    return {"pictures": list(found)} if (found := context.pictures(campaign, incoming)) else {}


def asks_first(
    context: ChatContext,
    campaign: Campaign,
    incoming: IncomingMessage,
    fields: Mapping[str, Any],
    *,
    asks: bool = False,
) -> bool:
    """Ask whether some of the text is a note, and with `asks` about its readers. Gives whether it did."""
    sight = context.sight(campaign)
    if not asks and next(gm_notes.ask(fields["text"], by_gm=sight.viewer.gm), None) is None:
        return False
    draft = {name: value for name, value in fields.items() if name != "type"}
    if draft.get("speaker") == "":
        draft["speaker"] = NARRATOR if sight.viewer.gm else own_creatures(sight)[0].id
    progress = walk(sight, campaign.action_type(fields["type"]), draft)
    step = next(step for step, _ in progress.made if step.field == "text")
    # The answer may come after the groups have changed.
    stamp = terms.unseen(step) if asks else terms.of_step(step, context.read)
    hold(context, incoming, fields["text"])
    context.begin(campaign, replace(progress, draft={**progress.draft, **stamp}))
    return True


def hold(context: ChatContext, incoming: IncomingMessage, text: str) -> None:
    """Note the message whose text waits for its writer's answer. What may be the rest of it waits too."""
    if incoming.message_id:
        _track(context, f"held:{digest(context.person.id, text)}", incoming)
        _keep_album_private(context, incoming)
        _note_cut(context, incoming)


def is_held(context: ChatContext) -> bool:
    """Whether this person's last long text, which Telegram may have cut, is still waiting."""
    cut = tracked_messages.message(context.db, context.chat_id, f"cut:{context.person.id}")
    return bool(cut and tracked_messages.named(context.db, context.chat_id, cut, "held"))


def release(context: ChatContext, campaign: Campaign, text: str, entry: Entry) -> None:
    """A text that was held has become this post."""
    db, key = context.db, f"held:{digest(context.person.id, text)}"
    if message_id := tracked_messages.message(db, context.chat_id, key):
        tracked_messages.drop(db, context.chat_id, key)
        remember(context, campaign, IncomingMessage(message_id=message_id), entry)


def sent(context: ChatContext, campaign: Campaign, incoming: IncomingMessage, entry: Entry) -> None:
    """Answer the message that has become this post or scene."""
    remember(context, campaign, incoming, entry)
    codes = {event.phrase.code for event in entry.events}
    if context.private:
        return
    if incoming.album and not receipts.claim(context.db, f"album:{context.chat_id}:{incoming.album}"):
        # One answer does for the whole album.
        return
    if "post-note" in codes:
        context.say("note-in-public")
    elif entry.action == "say" and codes.isdisjoint(post_text.ROLLED):
        acknowledge(context, incoming)


def _keep_album_private(context: ChatContext, incoming: IncomingMessage) -> None:
    if incoming.album:
        _track(context, f"noted:{incoming.album}", incoming)


def reword(context: ChatContext, incoming: IncomingMessage) -> None:
    table = context.table
    tracked = tracked_messages.named(table.db, context.chat_id, incoming.message_id, "post")
    campaign_id, _, entry_id = (tracked or "").partition(":")
    if not entry_id:
        return
    context = replace(context, campaign_id=campaign_id)
    campaign, text = context.campaign(), incoming.body
    entry, named = log.find(table.db, campaign.row, entry_id), NAMED.fullmatch(text)
    if entry and named and exactly(named[1], [(entry, _spellings(_who(entry)))]):
        text = named[2]
    fields = Reword.draft(entry=entry_id, text=text)
    if not asks_first(context, campaign, incoming, fields):
        context.play(campaign, fields)


def remember(context: ChatContext, campaign: Campaign, incoming: IncomingMessage, entry: Entry) -> None:
    """Note which message a post came in, so that an edit of it finds the entry."""
    if not incoming.message_id:
        return
    _track(context, f"post:{campaign.id}:{entry.id}", incoming)
    if any(e.phrase.code == "post-picture" and e.gm_only and not e.aside for e in entry.events):
        _keep_album_private(context, incoming)
    if entry.action == "scene" and not context.private:
        _track(context, f"scene:{entry.id}", incoming)
    _note_cut(context, incoming)


def _track(context: ChatContext, key: str, incoming: IncomingMessage) -> None:
    tracked_messages.put(context.db, context.chat_id, key, incoming.message_id)


def _note_cut(context: ChatContext, incoming: IncomingMessage) -> None:
    if len(incoming.text) >= _CUT_FROM:
        _track(context, f"cut:{context.person.id}", incoming)
    else:
        tracked_messages.drop(context.db, context.chat_id, f"cut:{context.person.id}")


def acknowledge(context: ChatContext, incoming: IncomingMessage) -> None:
    text = plain(context.read.say("post-recorded"))
    context.send(OutgoingMessage(text=text, reply_to=incoming.message_id, reaction="✍", silent=True))


def _speaker(sight: AnySight, text: str) -> tuple[str, str]:
    """`NAME: words` speaks as one of one's own creatures, or for the GM as anyone at all."""
    named = NAMED.fullmatch(text)
    if not named:
        return "", text
    if found := exactly(named[1], by_name(c for c in sight.creatures if sight.viewer.controls(c.id))):
        return found[0].id, named[2]
    is_name = sight.viewer.gm and len(named[1].split()) <= _MOST_NAME_WORDS and not {*".,!?"} & {*named[1]}
    if not is_name or gm_notes.has_note(f"{named[1]}:", by_gm=True):
        return "", text
    return named[1].strip(), named[2]


def _who(entry: Entry) -> Value:
    return entry.events[0].phrase.values.get("who", "")


def _spellings(name: Value) -> list[str]:
    return [name.read(language) for language in LANGUAGES] if isinstance(name, Text) else [str(name)]


def _id_of(sight: AnySight, name: Value) -> str:
    return next((c.id for c in sight.creatures if c.name == name), name if isinstance(name, str) else "")
