"""Which messages are posts and scenes, and whose."""

from backend.bot.handlers.post_content import (
    acknowledge,
    goes_on,
    has_content,
    has_story,
    post,
    post_scene,
    record,
    reword,
)
from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import IncomingMessage
from backend.store.chat import places, tracked_messages
from backend.table.campaign import Campaign
from rules.engine.language import phrases
from rules.engine.language.phrases import Refusal
from rules.engine.steps.choices import Forbidden
from rules.engine.steps.offers import walk
from rules.features.story.posts import Say, own_creatures
from rules.features.story.scenes import PostScene, Respond


def say(context: ChatContext, words: list[str]) -> None:
    campaign, incoming = context.campaign(), context.incoming
    earlier = incoming.reply
    if has_content(incoming):
        post(context, campaign, incoming)
    elif earlier and earlier.sender_id and has_content(earlier):
        _adopt(context, campaign, earlier)
    else:
        context.begin(campaign, walk(context.sight(campaign), Say, {}))


def scene(context: ChatContext, words: list[str]) -> None:
    campaign = context.campaign()
    progress = walk(context.sight(campaign), PostScene, {})
    if has_content(context.incoming):
        post_scene(context, campaign, context.incoming)
    else:
        context.begin(campaign, progress)


def is_post(context: ChatContext) -> bool:
    """With no command, a message is a post if it answers a scene or goes on with one."""
    reply = context.incoming.reply
    to_scene = reply and tracked_messages.named(context.db, context.chat_id, reply.message_id, "scene")
    return bool(to_scene or goes_on(context))


def record_if_post(context: ChatContext) -> bool:
    """Record a message with no command if it is a post. Gives whether it was one."""
    incoming = context.incoming
    # An aside alone is chatter.
    if not (is_post(context) and has_story(incoming)):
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
    record(context, campaign)
    return True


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
