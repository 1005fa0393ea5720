"""Posts, scenes and whispers as people type them: with line breaks, photos, replies and edits."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from backend.bot.incoming import subjects
from backend.bot.incoming.arguments import MOST_NAME_WORDS
from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import IncomingMessage, NeedsFetch
from backend.bot.menus.keyboards import digest
from backend.bot.outgoing.messages import OutgoingMessage, plain
from backend.store import receipts
from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.chat import outbox, places, tracked_messages
from backend.table.campaign import Campaign
from backend.table.history.actions import Reword
from backend.table.input import terms
from rules.engine.language import phrases
from rules.engine.language.names import LONGEST_NAME, exactly, same
from rules.engine.language.phrases import LANGUAGES, Refusal, Text, Value
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, by_name
from rules.engine.steps import gm_notes
from rules.engine.steps.choices import Forbidden, Option, Step
from rules.engine.steps.offers import Progress, walk
from rules.features.story import post_text
from rules.features.story.posts import NARRATOR, Say, own_creatures
from rules.features.story.scenes import PostScene, Respond
from rules.features.story.whispers import THE_GM, Whisper

#: A post that follows its author's last one this soon, with nothing between, is the rest of it.
CONTINUES_SECONDS = 600
#: Telegram cuts a longer text into several messages, of which only the first has the command.
_CUT_FROM = 3500
_CUT_SECONDS = 10
_NAMED = re.compile(rf"([^\W\d_][^\n:\[\]()]{{0,{LONGEST_NAME - 1}}}):\s+(.*)", re.DOTALL)
_MOST_NAME_WORDS = 3
_WORD = re.compile(r"[^\s:,!]+")
_BETWEEN_NAMES = re.compile(r",| и | and ")


def say(context: ChatContext, words: list[str]) -> None:
    campaign, incoming = context.campaign(), context.incoming
    earlier = incoming.reply
    if incoming.body or incoming.photo:
        post(context, campaign, incoming)
    elif earlier and earlier.sender_id and (earlier.body or earlier.photo):
        _adopt(context, campaign, earlier)
    else:
        context.begin(campaign, walk(context.sight(campaign), Say, {}))


def scene(context: ChatContext, words: list[str]) -> None:
    campaign, incoming = context.campaign(), context.incoming
    progress = walk(context.sight(campaign), PostScene, {})
    if not incoming.body and not incoming.photo:
        context.begin(campaign, progress)
        return
    _keep_order(context, campaign, incoming)
    fields = {**PostScene.draft(text=incoming.body), **pictures(context, campaign, incoming)}
    if not _asks_first(context, campaign, incoming, fields):
        sent(context, campaign, incoming, context.act(campaign, fields).entry)


def whisper(context: ChatContext, words: list[str]) -> None:
    campaign, text = context.campaign(), context.incoming.body
    sight = context.sight(campaign)
    progress = walk(sight, Whisper, {})
    party = [creature for creature in sight.world.creatures.values() if creature.side == "party"]
    named = _NAMED.fullmatch(text)
    listed = _hearers(sight, named[1], party) if named else [[]]
    if named and all(listed):
        to, text = " ".join(dict.fromkeys(c.id for found in listed for c in found)), named[2]
    elif not sight.viewer.gm:
        if _asks_for_whom(context, campaign, [c for c in party if c.id not in sight.viewer.creatures]):
            return
        to = THE_GM
    elif text:
        hearers, text = subjects.split_name(sight, text, party)
        to = " ".join(hearer.id for hearer in hearers)
    else:
        context.begin(campaign, progress)
        return
    if text.strip():
        whisper_to(context, campaign, to, text)
    else:
        context.begin(campaign, walk(sight, Whisper, {"to": to}) if context.incoming.body else progress)


def _asks_for_whom(context: ChatContext, campaign: Campaign, companions: list[Creature]) -> bool:
    """A name that opens a player's whisper may be its hearer or its subject. Gives whether it asked which."""
    text, options = context.incoming.body, []
    for word in reversed([*islice(_WORD.finditer(text), MOST_NAME_WORDS)]):
        rest = text[word.end() :].lstrip(" \n:,!—–-")
        for companion in same(text[: word.end()].lstrip("@"), by_name(companions)):
            options.append(Option(companion.id, companion.name, also={"text": rest} if rest else {}))
        if options:
            options.append(Option(THE_GM, phrases.say("role-gm"), also={"text": text}))
            question = Progress(Whisper, {}, Step("to", phrases.say("ask-whisper-to"), options), ())
            context.answer(*context.menus(campaign).readings(question))
            return True
    return False


def _hearers(sight: AnySight, names: str, party: list[Creature]) -> list[list[Creature]]:
    """The creatures that each name means. A name may itself hold «и»."""
    whole = subjects.find_in_full(sight, names, party)
    return [whole] if whole else [subjects.find_in_full(sight, n, party) for n in _BETWEEN_NAMES.split(names)]


def whisper_to(context: ChatContext, campaign: Campaign, to: str, text: str, *, asks: bool = False) -> None:
    """With `asks`, the writer is first shown who would read the text."""
    fields = Whisper.draft(to=to, text=text)
    sight = context.sight(campaign)
    group = sight.scene_named(fields, Whisper.aimed_by)
    for hearer in filter(None, map(sight.find, to.split())):
        if hearer.scene != group:
            raise Refusal("with-another-group", who=hearer.name)
    if (to == THE_GM and not asks) or not _asks_first(context, campaign, context.incoming, fields, asks=asks):
        context.act(campaign, fields)


def is_post(context: ChatContext) -> bool:
    """With no command, a message is a post if it answers a scene or goes on with one."""
    reply = context.incoming.reply
    to_scene = reply and tracked_messages.named(context.db, context.chat_id, reply.message_id, "scene")
    return bool(to_scene or _is_in_album(context) or _cut_post(context))


def record_if_post(context: ChatContext) -> bool:
    """Record a message with no command if it is a post. Gives whether it was one."""
    incoming = context.incoming
    # An aside alone is chatter.
    if not (is_post(context) and (incoming.photo or post_text.parts(incoming.text).story)):
        return False
    if (campaign := context.find_campaign()) is None:
        if places.has(context.db, context.chat_id, context.thread_id, "vacated"):
            raise Refusal("no-campaign")
        return False
    if incoming.anonymous:
        raise Refusal("anonymous-sender")
    member = campaign.members.get(context.person.id)
    # An onlooker's comment is ordinary chatter.
    if member is None or (member.role != "gm" and not campaign.viewer(member.user_id).creatures):
        return False
    cut = _cut_post(context)
    in_note = cut and any(event.phrase.code == "post-note" for event in cut.events)
    if in_note or tracked_messages.message(context.db, context.chat_id, f"noted:{incoming.album}"):
        # The cut fell inside a private note, or the album is a note's, and so is the rest.
        fields = {**Say.draft(note=incoming.text or "🖼"), **pictures(context, campaign, incoming)}
        remember(context, campaign, incoming, context.act(campaign, fields).entry)
    else:
        post(context, campaign, incoming, is_rest=bool(cut or _is_in_album(context)))
    return True


def edited(context: ChatContext) -> None:
    """The chronicle follows an edit of a post. No other edit does anything."""
    with suppress(Refusal), context.db.transaction():
        _reword(context, context.incoming)


def respond_pressed(context: ChatContext, arguments: list[str]) -> None:
    campaign = context.campaign()
    draft = dict(zip(("scene", "answer"), arguments, strict=False))
    progress = walk(context.sight(campaign), Respond, draft)
    if progress.step:
        context.begin(campaign, progress)
    else:
        context.play(campaign, progress.action)
        context.notices.append(phrases.say("scene-noted"))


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
    if not _asks_first(context, campaign, incoming, fields, asks=asks):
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


def _asks_first(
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
        _acknowledge(context, incoming)


def _keep_album_private(context: ChatContext, incoming: IncomingMessage) -> None:
    if incoming.album:
        _track(context, f"noted:{incoming.album}", incoming)


def _adopt(context: ChatContext, campaign: Campaign, earlier: IncomingMessage) -> None:
    """`/say` in reply to an earlier message records it, or takes in what it has been edited to since."""
    viewer, speaker = context.viewer(campaign), ""
    if tracked_messages.named(context.db, context.chat_id, earlier.message_id, "post"):
        _reword(context, earlier)
        _acknowledge(context, context.incoming)
        return
    if earlier.sender_id != context.person.id:
        if not viewer.gm or earlier.sender_id not in campaign.members:
            raise Forbidden("not-your-message")
        author = campaign.sight(campaign.viewer(earlier.sender_id, in_public=True))
        speaker = next((creature.id for creature in own_creatures(author)), "")
    post(context, campaign, earlier, speaker=speaker)


def _reword(context: ChatContext, incoming: IncomingMessage) -> None:
    table = context.table
    tracked = tracked_messages.named(table.db, context.chat_id, incoming.message_id, "post")
    campaign_id, _, entry_id = (tracked or "").partition(":")
    if not entry_id:
        return
    context = replace(context, campaign_id=campaign_id)
    campaign, text = context.campaign(), incoming.body
    entry, named = log.find(table.db, campaign.row, entry_id), _NAMED.fullmatch(text)
    if entry and named and exactly(named[1], [(entry, _spellings(_who(entry)))]):
        text = named[2]
    fields = Reword.draft(entry=entry_id, text=text)
    if not _asks_first(context, campaign, incoming, fields):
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


def _acknowledge(context: ChatContext, incoming: IncomingMessage) -> None:
    text = plain(context.read.say("post-recorded"))
    context.send(OutgoingMessage(text=text, reply_to=incoming.message_id, reaction="✍", silent=True))


def _speaker(sight: AnySight, text: str) -> tuple[str, str]:
    """`NAME: words` speaks as one of one's own creatures, or for the GM as anyone at all."""
    named = _NAMED.fullmatch(text)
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
