"""What in a change concerns one member, as the lines of a private message."""

import re
from collections.abc import Iterator

from backend.bot.menus.keyboards import belongs_to_turn
from backend.bot.notices import accounts
from backend.bot.outgoing import media, quotes
from backend.bot.outgoing.messages import OutgoingMessage, bold, excerpt, plain
from backend.store.campaign.campaigns import Member
from backend.store.campaign.settings import Kind
from backend.store.chat.private_messages import Line
from backend.table import views
from backend.table.campaign import Campaign
from backend.table.deadlines import waits
from backend.table.deadlines.waits import Wait
from backend.table.history import sheet_history
from backend.table.members import split_party
from backend.table.table import Change
from backend.table.views.gist import gist
from content import markup
from content.wording import Reader
from rules.engine.display.pages import PageLink
from rules.engine.play import Event
from rules.engine.sight import Viewer
from rules.engine.state.world import Creature
from rules.features.requests import gm_requests

#: The secret events that are addressed to the GM.
_FOR_THE_GM = (
    "whispered",
    "post-note",
    "rolled-secretly",
    "rolled-blind",
    "lurkers-left",
    "table-rolled",
    "table-event",
)
_CALL = "👉"
_VOICE, _VOICE_SIGN = "inner-voice", "💭"
_TO_PAGES = " — /pages"
_MOST_CAUSES = 3
_MOST_CHANGES = 12


def news(change: Change, member: Member, *, only_urgent: bool) -> list[Line]:
    """The news for a member who did not make the change. Secrets and calls to act are urgent."""
    after, user_id = change.after, member.user_id
    if user_id not in change.before.members:
        return []
    read = after.reader(user_id, after.language_of(member))
    asks_pages = not only_urgent or split_party.may_stir_pages(change.action, change.before, after)
    return [
        *_secrets(change, member, read),
        *(() if only_urgent else _characters(change, member, read)),
        *_calls(change, member, read, asks_pages=asks_pages),
    ]


def brought_up_to_date(campaign: Campaign, member: Member, held: list[Line]) -> list[Line]:
    """News that has waited: its calls give way to what the table waits for now."""
    read = campaign.reader(member.user_id, campaign.language_of(member))
    viewer = campaign.viewer(member.user_id)
    kind: Kind = "gm" if viewer.gm else "turn"
    own = [wait for wait in waits.everywhere(campaign) if member in wait.people(campaign)]
    kept = [line for line in held if not _is_call(line)]
    called = [text for _, text in filter(_is_call, held)]
    calls: list[Line] = []
    if any(_TO_PAGES not in text for text in called):
        calls += [("turn" if wait.player else kind, _call(wait, read)) for wait in own]
    if any(_TO_PAGES in text for text in called):
        calls += [(kind, _page_call(line)) for line in _waiting_pages(campaign, viewer, read).values()]
    return [line for line in kept if own or line[0] != "reminder"] + calls


def own_secrets(change: Change, member: Member) -> list[Line]:
    """What was done in the group but cannot be shown there, for the one who did it."""
    if not change.via.startswith("group"):
        return []
    if member.role == "gm" and not (change.undone or _is_for_gm(change)):
        return []
    read = change.after.reader(member.user_id, change.after.language_of(member))
    return _worded("secret", change, [event for event in change.entry.events if event.gm_only], read)


def left_waiting(change: Change) -> list[PageLink]:
    """The GM's queue, if their own action has added to it, as a journey does with an event."""
    before, after, user_id = change.before, change.after, change.entry.user_id
    if user_id not in before.members or user_id not in after.members or not after.viewer(user_id).gm:
        return []
    sight = after.sight(after.viewer(user_id))
    added = (request for request in gm_requests.waiting(sight) if request.key not in before.world.records)
    # A request that lapses is on the turn's card.
    if all(request in gm_requests.of_the_turn(sight) for request in added):
        return []
    return split_party.waiting_pages(after, sight)[:1]


def own_calls(change: Change, member: Member) -> list[Line]:
    """What the GM's own action has led to and no card shows: a hidden creature's turn, or a request."""
    if member.role != "gm" or change.via == "app":
        return []
    if change.via == "private" and change.action and belongs_to_turn(type(change.action)):
        return []
    after = change.after
    read, creatures = after.reader(member.user_id, after.language_of(member)), after.world.creatures
    turns = (wait for wait in _fresh(change, member) if wait.kind == "turn" and wait.creature)
    calls = [_call(wait, read) for wait in turns if creatures[wait.creature].hidden]
    # In the private chat, the action's own answer has a button to the queue.
    if change.via != "private":
        calls += [_page_call(f"{read(link.title)}: {read(link.summary)}") for link in left_waiting(change)]
    return [("gm", call) for call in calls]


def media_aside(change: Change, member: Member) -> list[OutgoingMessage]:
    """The pictures and attachments of a hidden group, a whisper or a note, which the group has not seen."""
    if "secret" in member.settings.muted:
        return []
    private = (event for event in change.entry.events if event.gm_only)
    heard = (event for event in private if member.role == "gm" or event.is_heard_by(member.creatures))
    return list(media.messages(change.entry.id, heard, Reader(change.after.language_of(member))))


def _worded(kind: Kind, change: Change, events: list[Event], read: Reader) -> list[Line]:
    if not events:
        return []
    rest = [event for event in events if event.phrase.code != _VOICE]
    spoken = views.prose_lines((e for e in events if e.phrase.code == _VOICE), change.entry.author, read)
    lines = (*accounts.of_events(change, rest, read).lines(read), *map(markup.html, spoken))
    return [(kind, line) for line in lines]


def stands_alone(line: Line) -> bool:
    """An inner voice shares its message with no other news."""
    return quotes.bare(OutgoingMessage(text=line[1])).text.startswith(_VOICE_SIGN)


def _is_for_gm(change: Change) -> bool:
    return any(event.aside or event.phrase.code in _FOR_THE_GM for event in change.entry.events)


def _secrets(change: Change, member: Member, read: Reader) -> list[Line]:
    private = [event for event in change.entry.events if event.gm_only]
    if member.role == "gm" and _is_for_gm(change):
        group = next((read(event.group) for event in private if event.aside), "")
        heading: list[Line] = [("secret", f"🤫 {bold(group)}")] if group else []
        return heading + _worded("secret", change, private, read)
    return _worded("secret", change, [e for e in private if e.is_heard_by(read.confidants)], read)


def _characters(change: Change, member: Member, read: Reader) -> Iterator[Line]:
    before, after = (c.sight(c.viewer(member.user_id)) for c in (change.before, change.after))
    if (before.viewer.gm, before.viewer.creatures) != (after.viewer.gm, after.viewer.creatures):
        public = [event for event in change.entry.events if not event.gm_only]
        yield from _worded("sheet", change, public[:_MOST_CAUSES], read)
        return
    for name in sorted(after.viewer.creatures):
        old, new = before.world.creatures[name], after.world.creatures[name]
        if old == new:
            continue
        if told := _correction(change, new, read):
            yield from _worded("sheet", change, [event for event in told if not event.gm_only], read)
            continue
        state, things = sheet_history.between(change.before, change.after, member, name)
        if state:
            yield from _causes(change, new, read)
            yield "sheet", _summary("🩹", new, state, read)
        if things:
            yield "items", _summary("🎒", new, things, read)


def _correction(change: Change, creature: Creature, read: Reader) -> list[Event]:
    """A correction has its own words for what has changed, and they follow its reason."""
    heard = read.heard(change.entry.events)
    own = [e for e in heard if e.phrase.code == "corrected" and e.phrase.values["who"] == creature.name]
    return [*(event for event in heard if event.phrase.code == "correction"), *own] if own else []


def _causes(change: Change, creature: Creature, read: Reader) -> list[Line]:
    """What the group was told of the character."""
    events = (e for e in change.entry.events if not e.gm_only and e.phrase.code != "field-set")
    texts = gist(change.after.ruleset, events, change.entry.author, read)
    # The name must stand whole: «Гоблин» is not «Гоблин 2».
    name = re.compile(rf"(?<!\w){re.escape(read(creature.name))}(?!\w| \d)")
    named = [text for text in texts if change.undone or name.search(text)]
    return [("sheet", plain(text, 400)) for text in named[:_MOST_CAUSES]]


def _summary(sign: str, creature: Creature, changes: list[str], read: Reader) -> str:
    shown = " · ".join(changes[:_MOST_CHANGES]) + (" …" if len(changes) > _MOST_CHANGES else "")
    return f"{sign} <b>{plain(read(creature.name))}</b>: {plain(shown, 600)}"


def _fresh(change: Change, member: Member) -> list[Wait]:
    if change.before.stamp == change.after.stamp:
        return []
    known, after = {wait.key for wait in waits.everywhere(change.before)}, change.after
    return [w for w in waits.everywhere(after) if w.key not in known and member in w.people(after)]


def _call(wait: Wait, read: Reader) -> str:
    return f"{_CALL} {plain(read(wait.what), 400)}"


def _page_call(line: str) -> str:
    return f"{_CALL} {plain(line, 300)}{_TO_PAGES}"


def calls_to_page(line: Line) -> bool:
    return _is_call(line) and _TO_PAGES in line[1]


def _is_call(line: Line) -> bool:
    kind, text = line
    return kind != "secret" and quotes.bare(OutgoingMessage(text=text)).text.startswith(_CALL)


def _calls(change: Change, member: Member, read: Reader, *, asks_pages: bool) -> Iterator[Line]:
    """What has begun to wait for this member."""
    before, after = change.before, change.after
    viewer = after.viewer(member.user_id)
    kind: Kind = "gm" if viewer.gm else "turn"
    fresh = _fresh(change, member)
    opens_scene = change.entry.action == "scene" and change.entry.is_public
    if opens_scene and any(wait.kind == "scene" for wait in fresh):
        scene = views.prose_lines(change.entry.events, change.entry.author, read)
        yield "turn", excerpt("\n".join(map(markup.html, scene)), 900)
    if any(wait.kind == "turn" for wait in fresh):
        stops = [e for e in read.heard(change.entry.events) if e.phrase.code == "plan-stopped"]
        yield from _worded(kind, change, stops, read)
    for wait in fresh:
        yield "turn" if wait.player else kind, _call(wait, read)
    if viewer.gm:
        for other in after.members.values():
            earlier = before.members.get(other.user_id)
            if other.settings.wish and not (earlier and earlier.settings.wish == other.settings.wish):
                yield kind, plain(read.say("alert-applied", player=other.name, who=other.settings.wish))
    if asks_pages and (now_waiting := _waiting_pages(after, viewer, read)):
        waiting = _waiting_pages(before, before.viewer(member.user_id), read)
        for key, line in now_waiting.items():
            # A GM's queue can grow; a player's page would only repeat itself.
            if key not in waiting or (viewer.gm and line != waiting[key]):
                yield kind, _page_call(line)


def _waiting_pages(campaign: Campaign, viewer: Viewer, read: Reader) -> dict[str, str]:
    sight, found = campaign.sight(viewer), {}
    for scene in sight.own_scenes:
        group = sight if scene == sight.scene_id else sight.turned_to(scene)
        for link in split_party.waiting_pages(campaign, group):
            if link.alert == "":
                continue
            name = group.group_name if viewer.gm and group.group else ""
            named = (name, link.title, link.alert or link.summary)
            found[f"{group.group}:{link.key}"] = ": ".join(filter(None, map(read, named)))
    return found
