"""Posts, scenes and whispers as people type them: with line breaks, photos, replies and edits."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from backend.bot import typed
from backend.bot.heard import Heard, NeedsErrand
from backend.bot.letters import Letter, plain
from backend.bot.menus import digest
from backend.bot.visit import Visit
from backend.store import log, outbox, receipts, slots
from backend.store.log import Entry
from backend.table import terms
from backend.table.campaign import Campaign
from rules.core.choices import Forbidden
from rules.core.names import LONGEST_NAME, exactly
from rules.core.offers import walk
from rules.core.phrases import LANGUAGES, Refusal, Text, Value
from rules.core.sight import AnySight
from rules.core.story import notes, writing
from rules.core.story.posts import NARRATOR, Say, own_creatures
from rules.core.story.scenes import PostScene, Respond
from rules.core.story.secrets import THE_GM, Whisper
from rules.core.world import Creature, by_name

#: A post that follows its author's last one this soon, with nothing between, is the rest of it.
CONTINUES_SECONDS = 600
#: Telegram cuts a longer text into several messages, of which only the first has the command.
_CUT_FROM = 3500
_CUT_SECONDS = 10
_NAMED = re.compile(rf"([^\W\d_][^\n:\[\]()]{{0,{LONGEST_NAME - 1}}}):\s+(.*)", re.DOTALL)
_MOST_NAME_WORDS = 3
_BETWEEN_NAMES = re.compile(r",| и | and ")


def say(visit: Visit, words: list[str]) -> None:
    campaign, heard = visit.campaign(), visit.heard
    earlier = heard.reply
    if heard.body or heard.photo:
        post(visit, campaign, heard)
    elif earlier and earlier.sender_id and (earlier.body or earlier.photo):
        _adopt(visit, campaign, earlier)
    else:
        visit.begin(campaign, walk(campaign.sight(visit.viewer(campaign)), Say, {}))


def scene(visit: Visit, words: list[str]) -> None:
    campaign, heard = visit.campaign(), visit.heard
    progress = walk(campaign.sight(visit.viewer(campaign)), PostScene, {})
    if not heard.body and not heard.photo:
        visit.begin(campaign, progress)
        return
    _keep_order(visit, campaign, heard)
    _send(visit, campaign, heard, {"type": "scene", "text": heard.body, **pictures(visit, campaign, heard)})


def whisper(visit: Visit, words: list[str]) -> None:
    campaign, text = visit.campaign(), visit.heard.body
    sight = campaign.sight(visit.viewer(campaign))
    progress = walk(sight, Whisper, {})
    party = [creature for creature in sight.world.creatures.values() if creature.side == "party"]
    named = _NAMED.fullmatch(text)
    listed = _hearers(sight, named[1], party) if named else [[]]
    if named and all(listed):
        to, text = " ".join(dict.fromkeys(c.id for found in listed for c in found)), named[2]
    elif not sight.viewer.gm:
        # Without the colon, a name that opens a player's whisper is its subject, not its hearer.
        to = THE_GM
    elif text:
        hearers, text = typed.split_name(sight, text, party)
        to = " ".join(hearer.id for hearer in hearers)
    else:
        visit.begin(campaign, progress)
        return
    if text.strip():
        whisper_to(visit, campaign, to, text)
    else:
        visit.begin(campaign, walk(sight, Whisper, {"to": to}) if visit.heard.body else progress)


def _hearers(sight: AnySight, names: str, party: list[Creature]) -> list[list[Creature]]:
    """Those whom each name means. A name may itself hold «и»."""
    whole = typed.find_in_full(sight, names, party)
    return [whole] if whole else [typed.find_in_full(sight, n, party) for n in _BETWEEN_NAMES.split(names)]


def whisper_to(visit: Visit, campaign: Campaign, to: str, text: str, *, asks: bool = False) -> None:
    """With `asks`, the writer is first shown who would read it."""
    fields = {"type": "whisper", "to": to, "text": text}
    sight = campaign.sight(visit.viewer(campaign))
    group = sight.scene_named(fields, Whisper.aimed_by)
    for hearer in filter(None, map(sight.find, to.split())):
        if hearer.scene != group:
            raise Refusal("with-another-group", who=hearer.name)
    if (to == THE_GM and not asks) or not _asks_first(visit, campaign, visit.heard, fields, asks=asks):
        visit.act(campaign, fields)


def is_post(visit: Visit) -> bool:
    """With no command, a message is a post if it answers a scene or goes on with one."""
    reply = visit.heard.reply
    to_scene = reply and slots.named(visit.host.table.db, visit.chat_id, reply.message_id, "scene")
    return bool(to_scene or _is_in_album(visit) or _cut_post(visit))


def overhear(visit: Visit) -> bool:
    """Record a message that `is_post`. Gives whether it was taken for one."""
    heard = visit.heard
    campaign = visit.find_campaign() if is_post(visit) else None
    # An aside alone is chatter.
    if campaign is None or not (heard.photo or writing.parts(heard.text).story):
        return False
    if heard.anonymous:
        raise Refusal("anonymous-sender")
    member = campaign.members.get(visit.person.id)
    # An onlooker's comment is ordinary chatter.
    if member is None or (member.role != "gm" and not campaign.viewer(member.user_id).creatures):
        return False
    cut = _cut_post(visit)
    in_note = cut and any(event.phrase.code == "post-note" for event in cut.events)
    if in_note or slots.message(visit.host.table.db, visit.chat_id, f"noted:{heard.album}"):
        # The cut fell inside a private note, or the album is a note's, and so is the rest.
        fields = {"type": "say", "note": heard.text or "🖼", **pictures(visit, campaign, heard)}
        remember(visit, campaign, heard, visit.act(campaign, fields).entry)
    else:
        post(visit, campaign, heard, is_rest=bool(cut or _is_in_album(visit)))
    return True


def edited(visit: Visit) -> None:
    """The chronicle follows an edit of a post. No other edit does anything."""
    with suppress(Refusal), visit.host.table.db.transaction():
        _reword(visit, visit.heard)


def respond_pressed(visit: Visit, arguments: list[str]) -> None:
    campaign = visit.campaign()
    draft = dict(zip(("scene", "answer"), arguments, strict=False))
    progress = walk(campaign.sight(visit.viewer(campaign)), Respond, draft)
    if progress.step:
        visit.begin(campaign, progress)
    else:
        visit.play(campaign, progress.action)
        visit.notify("scene-noted")


def _is_in_album(visit: Visit) -> bool:
    album = visit.heard.album
    return bool(album and slots.message(visit.host.table.db, visit.chat_id, f"album:{album}"))


def _cut_post(visit: Visit) -> Entry | None:
    """The long post that this person made a moment ago, in this chat."""
    table = visit.host.table
    cut = slots.message(table.db, visit.chat_id, f"cut:{visit.person.id}")
    named = cut and slots.named(table.db, visit.chat_id, cut, "post")
    if not named:
        return None
    campaign_id, _, entry_id = named.partition(":")
    entry = log.find(table.db, table.campaign(campaign_id).row, entry_id)
    return entry if entry and abs(table.clock() - entry.at) < _CUT_SECONDS else None


def post(
    visit: Visit,
    campaign: Campaign,
    heard: Heard,
    *,
    is_rest: bool = False,
    speaker: str = "",
    asks: bool = False,
) -> None:
    """With `asks`, the writer is first shown who would read it."""
    table, sight = visit.host.table, campaign.sight(visit.viewer(campaign))
    with sight.discreetly():
        Say.authorise(sight)
    _keep_order(visit, campaign, heard)
    last = log.newest(table.db, campaign.row)
    is_fresh = last and last.action == "say" and abs(table.clock() - last.at) < CONTINUES_SECONDS
    spoke_last = _who(last) if last and is_fresh and last.user_id == visit.person.id else None
    named, text = _speaker(sight, heard.body)
    if is_rest and spoke_last is not None:
        named, text = _id_of(sight, spoke_last), heard.body
    fields: dict[str, Any] = {"type": "say", "speaker": named or speaker, "text": text}
    own = [] if sight.viewer.gm else own_creatures(sight)
    now_speaks = fields["speaker"] or (own[0].id if own else "")
    fields["continues"] = spoke_last is not None and _id_of(sight, spoke_last) == now_speaks
    _send(visit, campaign, heard, fields | pictures(visit, campaign, heard), asks=asks)


def _keep_order(visit: Visit, campaign: Campaign, heard: Heard) -> None:
    """Words wait behind an earlier post whose photo is still being fetched."""
    # The rest of a text that Telegram has cut is known only once its first part is recorded.
    may_wait = not (visit.found or visit.pressed or heard.photo) and len(heard.text) < _CUT_FROM
    if may_wait and not _cut_post(visit) and outbox.has_errand(visit.host.table.db, visit.chat_id):
        raise NeedsErrand(campaign.id, only_waits=True)


def pictures(visit: Visit, campaign: Campaign, heard: Heard) -> dict[str, Any]:
    """The message's photo, as an action's field."""
    return {"pictures": [picture]} if (picture := visit.picture(campaign, heard)) else {}


def _send(
    visit: Visit, campaign: Campaign, heard: Heard, fields: dict[str, Any], *, asks: bool = False
) -> None:
    if not _asks_first(visit, campaign, heard, fields, asks=asks):
        sent(visit, campaign, heard, visit.act(campaign, fields).entry)


def _asks_first(
    visit: Visit, campaign: Campaign, heard: Heard, fields: dict[str, Any], *, asks: bool = False
) -> bool:
    """Ask whether some of the text is a note, and with `asks` about its readers. Gives whether it did."""
    sight = campaign.sight(visit.viewer(campaign))
    if not asks and next(notes.ask(fields["text"], by_gm=sight.viewer.gm), None) is None:
        return False
    draft = {name: value for name, value in fields.items() if name != "type"}
    if draft.get("speaker") == "":
        draft["speaker"] = NARRATOR if sight.viewer.gm else own_creatures(sight)[0].id
    progress = walk(sight, campaign.action_type(fields["type"]), draft)
    step = next(step for step, _ in progress.made if step.field == "text")
    # The answer may come after the groups have changed.
    stamp = terms.unseen(step) if asks else terms.of_step(step, visit.read)
    hold(visit, heard, fields["text"])
    visit.begin(campaign, replace(progress, draft={**progress.draft, **stamp}))
    return True


def hold(visit: Visit, heard: Heard, text: str) -> None:
    """Note the message whose text waits for its writer's answer. What may be the rest of it waits too."""
    if heard.message_id:
        slots.put(
            visit.host.table.db, visit.chat_id, f"held:{digest(visit.person.id, text)}", heard.message_id
        )
        _keep_album_private(visit, heard)
        _note_cut(visit, heard)


def is_held(visit: Visit) -> bool:
    """Whether this person's last long text, which Telegram may have cut, is still waiting."""
    db = visit.host.table.db
    cut = slots.message(db, visit.chat_id, f"cut:{visit.person.id}")
    return bool(cut and slots.named(db, visit.chat_id, cut, "held"))


def release(visit: Visit, campaign: Campaign, text: str, entry: Entry) -> None:
    """A text that was held has become this post."""
    db, key = visit.host.table.db, f"held:{digest(visit.person.id, text)}"
    if message_id := slots.message(db, visit.chat_id, key):
        slots.drop(db, visit.chat_id, key)
        remember(visit, campaign, Heard(message_id=message_id), entry)


def sent(visit: Visit, campaign: Campaign, heard: Heard, entry: Entry) -> None:
    """Answer the message that has become this post or scene."""
    remember(visit, campaign, heard, entry)
    codes = {event.phrase.code for event in entry.events}
    if visit.private:
        return
    if heard.album and not receipts.claim(visit.host.table.db, f"album:{visit.chat_id}:{heard.album}"):
        # One answer does for the whole album.
        return
    if "post-note" in codes:
        visit.answer([plain(visit.read.say("note-in-public"))])
    elif entry.action == "say" and codes.isdisjoint(writing.ROLLED):
        _acknowledge(visit, heard)


def _keep_album_private(visit: Visit, heard: Heard) -> None:
    if heard.album:
        slots.put(visit.host.table.db, visit.chat_id, f"noted:{heard.album}", heard.message_id)


def _adopt(visit: Visit, campaign: Campaign, earlier: Heard) -> None:
    """`/say` in reply to an earlier message records it, or takes in what it has been edited to since."""
    viewer, speaker = visit.viewer(campaign), ""
    if slots.named(visit.host.table.db, visit.chat_id, earlier.message_id, "post"):
        _reword(visit, earlier)
        _acknowledge(visit, visit.heard)
        return
    if earlier.sender_id != visit.person.id:
        if not viewer.gm or earlier.sender_id not in campaign.members:
            raise Forbidden("not-your-message")
        author = campaign.sight(campaign.viewer(earlier.sender_id, in_public=True))
        speaker = next((creature.id for creature in own_creatures(author)), "")
    post(visit, campaign, earlier, speaker=speaker)


def _reword(visit: Visit, heard: Heard) -> None:
    table = visit.host.table
    campaign_id, _, entry_id = (
        slots.named(table.db, visit.chat_id, heard.message_id, "post") or ""
    ).partition(":")
    if not entry_id:
        return
    visit = replace(visit, campaign_id=campaign_id)
    campaign, text = visit.campaign(), heard.body
    entry, named = log.find(table.db, campaign.row, entry_id), _NAMED.fullmatch(text)
    if entry and named and exactly(named[1], [(entry, _spellings(_who(entry)))]):
        text = named[2]
    fields = {"type": "reword", "entry": entry_id, "text": text}
    if not _asks_first(visit, campaign, heard, fields):
        visit.play(campaign, fields)


def remember(visit: Visit, campaign: Campaign, heard: Heard, entry: Entry) -> None:
    """Note which message a post came in, so that an edit of it finds the entry."""
    db = visit.host.table.db
    if not heard.message_id:
        return
    slots.put(db, visit.chat_id, f"post:{campaign.id}:{entry.id}", heard.message_id)
    if any(e.phrase.code == "post-picture" and e.gm_only and not e.aside for e in entry.events):
        _keep_album_private(visit, heard)
    if entry.action == "scene" and not visit.private:
        slots.put(db, visit.chat_id, f"scene:{entry.id}", heard.message_id)
    _note_cut(visit, heard)


def _note_cut(visit: Visit, heard: Heard) -> None:
    db = visit.host.table.db
    if len(heard.text) >= _CUT_FROM:
        slots.put(db, visit.chat_id, f"cut:{visit.person.id}", heard.message_id)
    else:
        slots.drop(db, visit.chat_id, f"cut:{visit.person.id}")


def _acknowledge(visit: Visit, heard: Heard) -> None:
    text = plain(visit.read.say("post-recorded"))
    letter = Letter(
        thread_id=visit.thread_id, text=text, reply_to=heard.message_id, reaction="✍", silent=True
    )
    visit.host.postbox.post(visit.chat_id, letter)


def _speaker(sight: AnySight, text: str) -> tuple[str, str]:
    """`NAME: words` speaks as one of one's own creatures, or for the GM as anyone at all."""
    named = _NAMED.fullmatch(text)
    if not named:
        return "", text
    if found := exactly(named[1], by_name(c for c in sight.creatures if sight.viewer.controls(c.id))):
        return found[0].id, named[2]
    is_name = sight.viewer.gm and len(named[1].split()) <= _MOST_NAME_WORDS and not {*".,!?"} & {*named[1]}
    if not is_name or notes.has_note(f"{named[1]}:", by_gm=True):
        return "", text
    return named[1].strip(), named[2]


def _who(entry: Entry) -> Value:
    return entry.events[0].phrase.values.get("who", "")


def _spellings(name: Value) -> list[str]:
    return [name.read(language) for language in LANGUAGES] if isinstance(name, Text) else [str(name)]


def _id_of(sight: AnySight, name: Value) -> str:
    return next((c.id for c in sight.creatures if c.name == name), name if isinstance(name, str) else "")
