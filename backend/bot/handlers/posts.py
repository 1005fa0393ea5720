"""Which messages are posts and scenes, and whose."""

from rapidfuzz.distance import OSA

from backend.bot.handlers import scene_drafts, unkept_posts
from backend.bot.handlers.post_content import (
    acknowledge,
    goes_on,
    has_story,
    post,
    post_scene,
    record,
    reword,
)
from backend.bot.incoming import hidden_players, replies
from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import IncomingMessage
from backend.store.campaign import campaigns
from backend.store.chat import places, tracked_messages
from backend.table.campaign import Campaign
from backend.table.members.member_actions import TurnTo
from rules.engine.language import phrases
from rules.engine.language.phrases import Refusal
from rules.engine.steps.choices import Draft, Forbidden
from rules.engine.steps.offers import walk
from rules.features.story import post_text
from rules.features.story.posted_scenes import asked, posted_scene_of
from rules.features.story.posts import Say, own_creatures
from rules.features.story.scenes import PostScene, Respond

_COMMANDS = (*Say.commands, *PostScene.commands)


def say(context: ChatContext, words: list[str]) -> None:
    campaign, incoming = context.campaign(), context.incoming
    earlier = incoming.reply
    if incoming.has_content:
        post(context, _turned_to_answer(context, campaign, incoming), incoming)
    elif earlier and earlier.sender_id and earlier.has_content:
        _adopt(context, campaign, earlier)
    else:
        context.begin(campaign, walk(context.sight(campaign), Say, {}))


def scene(context: ChatContext, words: list[str]) -> None:
    campaign = context.campaign()
    progress = walk(context.sight(campaign), PostScene, {})
    if not context.private and context.thread_id == campaign.row.settings.mechanics_topic:
        raise Refusal("scene-in-mechanics")
    if context.incoming.has_content:
        if not context.private:
            # Players will reply to the GM's message.
            context.services.stories.mention_privacy(campaign)
        post_scene(context, campaign, context.incoming)
    else:
        context.begin(campaign, progress)


def is_post(context: ChatContext) -> bool:
    """With no command, a message is a post in a story place, in reply to the story, or as a post's rest."""
    if goes_on(context):
        return True
    if context.private:
        return False
    campaign = context.find_campaign()
    is_story_place = (
        campaign and campaign.row.settings.story_place and campaign.row.thread_id == context.thread_id
    )
    return bool(is_story_place or replies.answered(context, campaign, context.incoming))


def is_meant_as_post(context: ChatContext) -> bool:
    """In a private chat, and under a menu, words with no command may be the answer to a question."""
    incoming = context.incoming
    if incoming.command:
        return incoming.command.name in _COMMANDS or has_mistyped_command(context)
    return not (context.private or (incoming.reply and incoming.reply.typing_button)) and is_post(context)


def has_mistyped_command(context: ChatContext) -> bool:
    """Words after `/sey`, where they would be a post with no command at all, are for no other bot."""
    command = context.incoming.command
    if command is None or command.addressee or not context.incoming.has_content:
        return False
    return any(OSA.distance(command.name, name) == 1 for name in _COMMANDS) and is_post(context)


def record_if_post(context: ChatContext) -> bool:
    """Record a message with no command if it is a post, or say why not. Gives whether it was one."""
    if scene_drafts.record_rest(context):
        return True
    if not is_post(context):
        return False
    if _is_chatter(context):
        if not context.private:
            unkept_posts.note(context)
        return False
    campaign = _writers_campaign(context)
    if not context.private:
        campaign = _turned_to_answer(context, campaign, context.incoming)
    if choice := _choice(context, campaign):
        context.play(campaign, choice)
        acknowledge(context, context.incoming)
    else:
        record(context, campaign)
    return True


def _choice(context: ChatContext, campaign: Campaign) -> Draft | None:
    """A player's bare «2» under a scene with numbered choices picks that one."""
    incoming, sight = context.incoming, context.sight(campaign)
    posted, number = posted_scene_of(sight), incoming.text.strip().rstrip(".)")
    if posted is None or sight.viewer.gm or incoming.has_media or goes_on(context):
        return None
    if number not in (str(place + 1) for place in range(len(posted.choices))):
        return None
    if incoming.reply and not replies.is_to_scene(context, campaign, posted.token):
        return None
    heroes = [hero for hero in asked(sight) if sight.viewer.controls(hero.id)]
    return Respond.draft(scene=posted.token, actor=heroes[0].id, answer=number) if heroes else None


def _is_chatter(context: ChatContext) -> bool:
    """An aside alone, in `((…))` or after `//`, is chatter. So is a picture or an album under it."""
    incoming, key = context.incoming, f"aside:{context.person.id}:{context.incoming.album}"
    is_aside = incoming.text.lstrip().startswith("//") or not post_text.parts(incoming.text).story
    if incoming.text and is_aside and not goes_on(context):
        if incoming.album:
            tracked_messages.put(context.db, context.chat_id, key, incoming.message_id)
        return True
    is_asides_album = incoming.album and tracked_messages.message(context.db, context.chat_id, key)
    return bool(is_asides_album) or not has_story(incoming)


def _writers_campaign(context: ChatContext) -> Campaign:
    """The campaign in which this message may be a post."""
    db, campaign = context.db, context.find_campaign()
    if campaign is None:
        has_moved = places.has(db, context.chat_id, context.thread_id, "vacated")
        is_elsewhere = has_moved or campaigns.all_open_in_chat(db, context.chat_id)
        raise Refusal("no-campaign" if is_elsewhere else "post-after-the-end")
    if context.incoming.anonymous:
        raise Refusal("anonymous-sender")
    member = campaign.members.get(context.person.id)
    if member is None or (member.role != "gm" and not campaign.viewer(member.user_id).creatures):
        raise Forbidden("post-needs-character")
    if not context.private and hidden_players.is_hidden(campaign, member.user_id):
        raise Refusal("post-while-hidden")
    return campaign


def _turned_to_answer(context: ChatContext, campaign: Campaign, incoming: IncomingMessage) -> Campaign:
    """In a split party, a reply is written in the group that it answers, if its writer can be there."""
    answered, sight = replies.answered(context, campaign, incoming), context.sight(campaign)
    if answered and answered.scene != sight.scene_id and answered.scene in sight.own_scenes:
        return context.play(campaign, TurnTo.draft(group=answered.scene)).after
    return campaign


def respond_pressed(context: ChatContext, arguments: list[str]) -> None:
    campaign = context.campaign()
    draft = dict(zip(("scene", "answer"), arguments, strict=False))
    progress = walk(context.sight(campaign), Respond, draft)
    if progress.step:
        context.begin(campaign, progress)
    else:
        context.play(campaign, progress.action)
        context.notices.append(phrases.say("scene-noted"))


def _adopt(context: ChatContext, campaign: Campaign, earlier: IncomingMessage) -> None:
    """`/say` in reply to an earlier message records it, or takes in what it has been edited to since."""
    viewer, speaker = context.viewer(campaign), ""
    if tracked_messages.named(context.db, context.chat_id, earlier.message_id, "post"):
        reword(context, earlier)
        acknowledge(context, context.incoming)
        return
    if earlier.sender_id != context.person.id:
        if not viewer.gm or earlier.sender_id not in campaign.members:
            raise Forbidden("not-your-message")
        author = campaign.sight(campaign.viewer(earlier.sender_id, in_public=True))
        speaker = next((creature.id for creature in own_creatures(author)), "")
    post(context, campaign, earlier, speaker=speaker)
    if not context.private:
        context.services.stories.mention_privacy(campaign)
