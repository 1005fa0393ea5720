"""In the private chat, an answer to a scene or a post is a post, and one to a whisper is a whisper."""

from dataclasses import replace

from backend.bot.handlers.post_content import is_held, post
from backend.bot.handlers.whispers import whisper_to
from backend.bot.incoming.context import ChatContext
from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.chat import quotes
from backend.table.campaign import Campaign
from backend.table.history import withdrawal
from backend.table.history.post_edits import POSTS
from backend.table.history.undo import headline
from backend.table.members.member_actions import TurnTo
from rules.engine.sight import AnySight, Viewer
from rules.features.story.posted_scenes import posted_scene_of, yet_to_answer
from rules.features.story.whispers import THE_GM


def record_if_reply(context: ChatContext) -> bool:
    """Gives whether the message was taken for a post or a whisper."""
    incoming, db = context.incoming, context.db
    shown = quotes.shown_in(db, context.chat_id, incoming.reply.message_id) if incoming.reply else []
    if shown:
        context = replace(context, campaign_id=shown[-1][0])
    campaign = context.find_campaign()
    if campaign is None or not incoming.has_content:
        return False
    found = (log.find(db, campaign.row, entry_id) for _, entry_id in shown)
    answered = [entry for entry in found if entry] if shown else _awaiting(context, campaign)
    confidants = [_confided_by(entry, context.viewer(campaign)) for entry in answered]
    if shown and confidants and (to := confidants[-1]):
        is_clear = len(set(confidants)) == 1 and len(to.split()) == 1
        whisper_to(context, campaign, to, incoming.text.strip(), asks=not is_clear)
        return True
    posts = [entry for entry in answered if entry.action in POSTS]
    if not posts or (told := headline(posts[-1])) is None:
        return False
    sight = context.sight(campaign)
    if told.scene != sight.scene_id and told.scene in sight.own_scenes:
        campaign = context.play(campaign, TurnTo.draft(group=told.scene)).after
        sight = context.sight(campaign)
        context.say("turned-by-reply", group=sight.group_name)
    is_clear = all(_had_these_readers(sight, entry) for entry in answered) and not is_held(context)
    post(context, campaign, incoming, asks=not is_clear)
    return True


def _confided_by(entry: Entry, viewer: Viewer) -> str:
    """The others who shared the entry's whisper or note with the viewer, as a whisper's `to`."""
    secrets = [
        event
        for event in entry.events
        if event.phrase.code in ("whispered", "post-note")
        and (viewer.gm or event.is_heard_by(viewer.creatures))
    ]
    # The writer of a post with a note is more likely going on with the post.
    if not secrets or (entry.action in POSTS and not viewer.gm):
        return ""
    others = " ".join(name for name in secrets[-1].to if name not in viewer.creatures)
    return others or ("" if viewer.gm else THE_GM)


def _awaiting(context: ChatContext, campaign: Campaign) -> list[Entry]:
    """The last words told to a player whom a hidden group's scene waits for: in private, few use Reply."""
    viewer = context.viewer(campaign)
    sight = campaign.sight(viewer)
    posted = posted_scene_of(sight)
    if not (sight.scene.hidden and posted and yet_to_answer(sight, posted, viewer.creatures)):
        return []
    entries = log.page(context.db, campaign.row, public=True, told=viewer.creatures) or []
    private = (e for e in entries if not e.is_public and not e.undone_by and withdrawal.has_words(e.events))
    return [entry] if (entry := next(private, None)) else []


def _had_these_readers(sight: AnySight, entry: Entry) -> bool:
    """Whether all that the viewer was told of it went to just those who would read the answer."""
    if entry.undone_by:
        return False
    viewer, hearers = sight.viewer, {creature.id for creature in sight.companions}
    told = [event for event in entry.events if viewer.gm or event.is_heard_by(viewer.creatures)]
    if sight.scene.hidden:
        return all(event.aside and set(event.to) == hearers for event in told)
    return not any(event.gm_only for event in told)
