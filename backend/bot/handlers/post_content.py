"""Turns a message into a post: its words, formatting, files and album, the parts of a cut text, and edits."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from backend.bot.handlers import cut_texts, unkept_posts
from backend.bot.incoming import replies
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
from rules.engine.language.phrases import LANGUAGES, Refusal, Text, Value, say
from rules.engine.language.prose import LONGEST_ADDRESS, Prose
from rules.engine.sight import AnySight
from rules.engine.state.world import by_name
from rules.engine.steps import gm_notes
from rules.engine.steps.offers import walk
from rules.features.story import post_text
from rules.features.story.attached import MOST_PICTURES, MOST_SPANS, SHOWN
from rules.features.story.posts import NARRATOR, Say, own_creatures
from rules.features.story.scenes import PostScene, read_script
from rules.features.story.whispers import THE_GM, Whisper

#: A post that follows its author's last one this soon, with nothing between, is the rest of it.
CONTINUES_SECONDS = 600
NAMED = re.compile(rf"([^\W\d_][^\n:\[\]()]{{0,{LONGEST_NAME - 1}}}):\s+(.*)", re.DOTALL)
_MOST_NAME_WORDS = 3
#: An edit that is refused for one of these has lost nothing.
_IDLE_EDITS = ("nothing-changes", "campaign-closed", "campaign-elsewhere", "campaign-unknown")


def has_story(incoming: IncomingMessage) -> bool:
    """Whether the message holds more than asides."""
    return bool(incoming.has_media or incoming.unkept or post_text.parts(incoming.text).story)


def goes_on(context: ChatContext) -> bool:
    """Whether the message is the rest of an album, or of a text that Telegram has cut."""
    return bool(_is_in_album(context) or cut_texts.continued(context))


def record(context: ChatContext, campaign: Campaign) -> None:
    """Keep a message with no command as a post, or as the rest of one."""
    incoming = context.incoming
    if cut := cut_texts.continued(context):
        _record_rest(replace(context, campaign_id=cut.campaign_id), cut)
    elif tracked_messages.message(context.db, context.chat_id, f"noted:{incoming.album}"):
        _record_note(context, campaign)
    else:
        post(context, campaign, incoming, is_rest=_is_in_album(context))


def _record_rest(context: ChatContext, cut: cut_texts.Cut) -> None:
    """The rest of a cut text has the readers that its first part ended with."""
    campaign, incoming = context.campaign(), context.incoming
    first = _entry_of(context, campaign, cut.message_id)
    is_held = bool(tracked_messages.named(context.db, context.chat_id, cut.message_id, "held"))
    if cut.in_note and cut.to != THE_GM:
        _record_note(context, campaign)
    elif cut.to:
        whisper(context, campaign, cut.to, incoming.body, asks=is_held)
    elif first and first.action == PostScene.type_name() and _has_choices(incoming):
        post_scene(context, campaign, incoming, is_rest=True)
    else:
        # Someone else's post may have come between the halves.
        speaker = _id_of(context.sight(campaign), _who(first)) if first else ""
        post(context, campaign, incoming, is_rest=True, speaker=speaker, asks=is_held)


def _has_choices(rest: IncomingMessage) -> bool:
    script = read_script(rest.prose, 0, is_rest=True)
    return bool(script.choices or script.check)


def _record_note(context: ChatContext, campaign: Campaign) -> None:
    """The cut fell inside a private note, or the album is a note's, and so is the rest."""
    incoming = context.incoming
    fields = contents(context, campaign, incoming, incoming.body)
    fields |= Say.draft(note=incoming.body or "🖼")
    fields["note_spans"] = fields.pop("spans", [])
    remember(context, campaign, incoming, context.act(campaign, fields).entry, in_note=True)


def post_scene(
    context: ChatContext, campaign: Campaign, incoming: IncomingMessage, *, is_rest: bool = False
) -> None:
    _keep_order(context, campaign, incoming)
    fields = {**PostScene.draft(text=incoming.body), **contents(context, campaign, incoming, incoming.body)}
    if is_rest:
        fields["continues"] = True
    if not asks_first(context, campaign, incoming, fields):
        _keep(context, campaign, incoming, fields)


def whisper(context: ChatContext, campaign: Campaign, to: str, text: str, *, asks: bool = False) -> None:
    """With `asks`, the writer is first shown who would read the text."""
    incoming = context.incoming
    Whisper.authorise(context.sight(campaign))
    fields = {**Whisper.draft(to=to, text=text), **contents(context, campaign, incoming, text)}
    if (to == THE_GM and not asks) or not asks_first(context, campaign, incoming, fields, asks=asks):
        remember(context, campaign, incoming, context.act(campaign, fields).entry, to=to)


def edited(context: ChatContext) -> None:
    """The chronicle follows an edit of a post. No other edit does anything."""
    incoming = context.incoming
    heard = tracked_messages.named(context.db, context.chat_id, incoming.message_id, "heard")
    # Telegram reports a reaction as an edit, which would undo one made in the app.
    if heard and heard.endswith(_digest(incoming)):
        return
    if heard:
        _note_heard(context, heard.partition(":")[0], incoming)
    if tracked_messages.named(context.db, context.chat_id, incoming.message_id, "whisper"):
        context.say("whisper-not-edited")
        return
    try:
        with context.db.transaction():
            reword(context, incoming)
    except Refusal as refusal:
        if refusal.code not in _IDLE_EDITS:
            context.say("edit-not-kept", reason=refusal.phrase)


def _is_in_album(context: ChatContext) -> bool:
    album = context.incoming.album
    return bool(album and tracked_messages.message(context.db, context.chat_id, f"album:{album}"))


def _entry_of(context: ChatContext, campaign: Campaign, message_id: int) -> Entry | None:
    named = tracked_messages.named(context.db, context.chat_id, message_id, "post")
    return log.find(context.db, campaign.row, named.partition(":")[2]) if named else None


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
    named, text = _speaker(sight, incoming.prose.part(incoming.body), by_command=bool(incoming.command))
    if is_rest and spoke_last is not None:
        named, text = _id_of(sight, spoke_last), incoming.body
    fields: dict[str, Any] = {**Say.draft(speaker=named or speaker, text=text)}
    own = [] if sight.viewer.gm else own_creatures(sight)
    answered = replies.answered(context, campaign, incoming)
    if answered and answered.turn and not is_rest:
        fields |= {"turn_of": answered.turn.creature, "turn_round": answered.turn.round}
        spoke_last = None
        if not fields["speaker"] and any(creature.id == answered.turn.creature for creature in own):
            fields["speaker"] = answered.turn.creature
    now_speaks = fields["speaker"] or (own[0].id if own else "")
    fields["continues"] = spoke_last is not None and _id_of(sight, spoke_last) == now_speaks
    fields |= contents(context, campaign, incoming, text)
    if not asks_first(context, campaign, incoming, fields, asks=asks):
        _keep(context, campaign, incoming, fields)


def _keep_order(context: ChatContext, campaign: Campaign, incoming: IncomingMessage) -> None:
    """Words wait behind an earlier post whose photo is still being fetched."""
    # The rest of a text that Telegram has cut is known only once its first part is recorded.
    goes_at_once = context.found or context.pressed or incoming.has_media or cut_texts.is_long(incoming)
    if not (goes_at_once or cut_texts.continued(context)) and outbox.has_fetch(context.db, context.chat_id):
        raise NeedsFetch(campaign.id, only_waits=True)


def formatting(incoming: IncomingMessage, text: str) -> dict[str, Any]:
    """The spans of these words of the message, as an action's field. Refuses what no post can keep."""
    if incoming.unkept == "link":
        raise Refusal("post-link-too-long", limit=LONGEST_ADDRESS)
    if incoming.unkept:
        raise Refusal("post-unkept", kind=incoming.unkept)
    if len(text) > gm_notes.LONGEST_POST:
        raise Refusal("post-too-long", limit=gm_notes.LONGEST_POST)
    spans = incoming.prose.part(text).spans
    if len(spans) > MOST_SPANS:
        raise Refusal("post-too-many-spans", limit=MOST_SPANS)
    return {"spans": [span.model_dump(exclude_defaults=True) for span in spans]} if spans else {}


def contents(
    context: ChatContext, campaign: Campaign, incoming: IncomingMessage, text: str
) -> dict[str, Any]:
    """All that goes with these words of the message, and of the rest of its album, as an action's fields."""
    fields = formatting(incoming, text)
    pictures = sum(file.kind == "picture" for file in incoming.files)
    if max(pictures + bool(incoming.photo), len(incoming.files) - pictures) > MOST_PICTURES:
        raise Refusal("post-too-many-files", limit=MOST_PICTURES)
    found = context.media(campaign, incoming)
    if found.news:
        context.answer([plain(context.read(found.news))])
    media = {
        "pictures": list(found.pictures),
        "attachments": [each.model_dump(exclude_defaults=True) for each in found.attachments],
        "blurred": found.blurred,
    }
    return fields | {name: value for name, value in media.items() if value}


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
    hold(context, campaign, incoming, fields["text"], fields.get("to", ""))
    context.begin(campaign, replace(progress, draft={**progress.draft, **stamp}))
    return True


def hold(
    context: ChatContext, campaign: Campaign, incoming: IncomingMessage, text: str, to: str = ""
) -> None:
    """Note the message whose text waits for its writer's answer. What may be the rest of it waits too."""
    if incoming.message_id:
        _track(context, context.held_key(text), incoming)
        _keep_album_private(context, incoming)
        _note_heard(context, campaign.id, incoming)
        in_note = _ends_in_note(context, campaign, incoming, even_doubtful=False)
        cut_texts.note(context, incoming, campaign.id, in_note=in_note, to=to)


def is_held(context: ChatContext) -> bool:
    """Whether this person's last long text, which Telegram may have cut, is still waiting."""
    cut = cut_texts.newest(context)
    return bool(cut and tracked_messages.named(context.db, context.chat_id, cut.message_id, "held"))


def release(context: ChatContext, campaign: Campaign, text: str, entry: Entry) -> None:
    """A text that was held has become this post."""
    db, key = context.db, context.held_key(text)
    if message_id := tracked_messages.message(db, context.chat_id, key):
        tracked_messages.drop(db, context.chat_id, key)
        remember(context, campaign, IncomingMessage(message_id=message_id), entry)


def _keep(
    context: ChatContext, campaign: Campaign, incoming: IncomingMessage, fields: Mapping[str, Any]
) -> None:
    try:
        entry = context.act(campaign, fields).entry
    except Refusal as refusal:
        # The message still stands in the chat, so a bare reason would read as a remark on a part of it.
        raise refusal.because(say("post-not-kept", reason=refusal.phrase)) from None
    sent(context, campaign, incoming, entry)


def sent(context: ChatContext, campaign: Campaign, incoming: IncomingMessage, entry: Entry) -> None:
    """Answer the message that has become this post or scene."""
    remember(context, campaign, incoming, entry)
    codes = {event.phrase.code for event in entry.events}
    if context.private:
        return
    if incoming.album and not receipts.claim(context.db, f"album:{context.chat_id}:{incoming.album}"):
        # One answer does for the whole album.
        return
    if "post-note" in codes and not context.is_ephemeral:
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
    if entry and entry.undone_by:
        return
    if entry and named and exactly(named[1], [(entry, _spellings(_who(entry)))]):
        text = named[2]
    fields = {**Reword.draft(entry=entry_id, text=text), **formatting(incoming, text)}
    is_all_note = entry and all(e.gm_only and not e.aside for e in entry.events)
    if is_all_note and not gm_notes.has_note(text, by_gm=context.viewer(campaign).gm):
        # The rest of a cut note has no mark of its own.
        fields |= {"text": "", "note": text, "note_spans": fields.pop("spans", [])}
    if not asks_first(context, campaign, incoming, fields):
        context.play(campaign, fields)


def remember(
    context: ChatContext,
    campaign: Campaign,
    incoming: IncomingMessage,
    entry: Entry,
    *,
    in_note: bool = False,
    to: str = "",
) -> None:
    """Note which message a post or a whisper came in, so that an edit or the rest of it finds the entry."""
    if not incoming.message_id:
        return
    unkept_posts.forget(context)
    kind = "whisper" if entry.action == Whisper.type_name() else "post"
    _track(context, f"{kind}:{campaign.id}:{entry.id}", incoming)
    if any(e.phrase.code in SHOWN and e.gm_only and not e.aside for e in entry.events):
        _keep_album_private(context, incoming)
    if entry.action == "scene" and not context.private:
        _track(context, f"scene:{entry.id}", incoming)
    if incoming.date:
        _note_heard(context, campaign.id, incoming)
    if any(event.phrase.code == "post-note" for event in entry.events):
        in_note = in_note or _ends_in_note(context, campaign, incoming, even_doubtful=True)
    cut_texts.note(context, incoming, campaign.id, in_note=in_note, to=to)


def _track(context: ChatContext, key: str, incoming: IncomingMessage) -> None:
    tracked_messages.put(context.db, context.chat_id, key, incoming.message_id)


def _ends_in_note(
    context: ChatContext, campaign: Campaign, incoming: IncomingMessage, *, even_doubtful: bool
) -> bool:
    by_gm = context.viewer(campaign).gm
    return gm_notes.ends_in_note(incoming.body, by_gm=by_gm, even_doubtful=even_doubtful)


def _digest(incoming: IncomingMessage) -> str:
    return f"{incoming.message_id}:{digest(incoming.prose.model_dump_json())}"


def _note_heard(context: ChatContext, campaign_id: str, incoming: IncomingMessage) -> None:
    if earlier := tracked_messages.named(context.db, context.chat_id, incoming.message_id, "heard"):
        tracked_messages.drop(context.db, context.chat_id, f"heard:{earlier}")
    _track(context, f"heard:{campaign_id}:{_digest(incoming)}", incoming)


def acknowledge(context: ChatContext, incoming: IncomingMessage) -> None:
    text = plain(context.read.say("post-recorded"))
    context.send(OutgoingMessage(text=text, reply_to=incoming.message_id, reaction="✍", silent=True))


def _speaker(sight: AnySight, prose: Prose, *, by_command: bool) -> tuple[str, str]:
    """`NAME: words` speaks as one of one's own creatures, or for the GM as anyone at all."""
    text = prose.text
    named = NAMED.fullmatch(text)
    # A speaker's name stands in the open.
    if not named or prose[: named.end(1)].has_spoiler:
        return "", text
    if found := exactly(named[1], by_name(c for c in sight.creatures if sight.viewer.controls(c.id))):
        return found[0].id, named[2]
    is_name = sight.viewer.gm and len(named[1].split()) <= _MOST_NAME_WORDS and not {*".,!?"} & {*named[1]}
    if not is_name or gm_notes.has_note(f"{named[1]}:", by_gm=True):
        return "", text
    # Speech opens with a capital, and «Внимание: завтра не играем» has no speaker.
    if not by_command and named[2][:1].islower():
        return "", text
    return named[1].strip(), named[2]


def _who(entry: Entry) -> Value:
    return entry.events[0].phrase.values.get("who", "")


def _spellings(name: Value) -> list[str]:
    return [name.read(language) for language in LANGUAGES] if isinstance(name, Text) else [str(name)]


def _id_of(sight: AnySight, name: Value) -> str:
    return next((c.id for c in sight.creatures if c.name == name), name if isinstance(name, str) else "")
