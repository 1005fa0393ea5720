"""A player who is with a hidden group is answered in private, even for a command sent in the group chat."""

from dataclasses import replace

from backend.bot.incoming.context import ChatContext
from backend.bot.outgoing.messages import OutgoingMessage, plain
from backend.store.campaign import campaigns
from backend.store.chat import private_messages
from backend.table.campaign import Campaign

#: They are about the group chat itself.
_OF_THE_CHAT = ("newgame", "join", "takeover", "movehere", "endgame", "start", "app")
_WITH_WORDS = ("say", "whisper")


def taken_aside(context: ChatContext) -> ChatContext:
    """The visit as if it were made in the private chat, if that is where it belongs."""
    heard, command, user_id = context.heard, context.heard.command, context.person.id
    if context.private or heard.anonymous or command is None or command.name in _OF_THE_CHAT:
        return context
    campaign = context.find_campaign()
    if campaign is None or not _is_hidden(campaign, user_id):
        return context
    db, read = context.host.table.db, context.read
    way = [[context.host.links.to_private_chat(campaign.id, read.say("button-in-private"))]]
    elsewhere = plain(read.say("answered-in-private"))
    if command.name in _WITH_WORDS and (heard.body or heard.photo):
        context.answer([plain(read.say("hidden-in-public"))], way)
    elif private_messages.is_unreachable(db, user_id):
        context.answer([elsewhere], way)
    else:
        nod = OutgoingMessage(text=elsewhere, reply_to=heard.message_id, reaction="👌", silent=True)
        context.host.postbox.post(context.chat_id, nod.but(thread_id=context.thread_id))
    campaigns.choose(db, campaign.id, user_id)
    # The group's message ids would name other messages in the private chat.
    heard = heard.but(message_id=0, album="", reply=heard.reply and heard.reply.but(message_id=0))
    return replace(
        context,
        chat_id=user_id,
        thread_id=0,
        message_id=0,
        private=True,
        campaign_id=campaign.id,
        heard=heard,
    )


def _is_hidden(campaign: Campaign, user_id: int) -> bool:
    if len(campaign.world.scenes) < 2 or user_id not in campaign.members:
        return False
    viewer = campaign.viewer(user_id)
    if viewer.gm or not campaign.sight(viewer).scene.hidden:
        return False
    # A second character in view is played from the group, and so is a mule in its turn.
    public = campaign.sight(campaign.viewer(user_id, in_public=True))
    in_view = [creature for name in viewer.creatures if (creature := public.find(name))]
    return not any(creature.hero or creature == public.current for creature in in_view)
