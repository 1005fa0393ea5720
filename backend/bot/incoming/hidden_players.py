"""A player who is with a hidden group is answered in private, even for a command sent in the group chat."""

from dataclasses import replace

from backend.bot.handlers import help_command
from backend.bot.incoming.context import ChatContext
from backend.bot.outgoing.messages import OutgoingMessage, plain
from backend.store.campaign import campaigns
from backend.store.chat import private_messages
from backend.table.campaign import Campaign

#: These commands of the bot's own are about the group chat itself.
_OF_THE_CHAT = ("newgame", "join", "takeover", "movehere", "mechanics", "endgame", "start", "app")


def moved_to_private(context: ChatContext) -> ChatContext:
    """The command as if it were sent in the private chat, if that is where it belongs."""
    incoming, command, user_id = context.incoming, context.incoming.command, context.person.id
    if context.private or incoming.anonymous or command is None or command.name in _OF_THE_CHAT:
        return context
    campaign = context.find_campaign()
    if campaign is None or not is_hidden(campaign, user_id):
        return context
    db, read = context.db, context.read
    way = [context.services.links.to_private_chat(campaign.id, read)]
    elsewhere = plain(read.say("answered-in-private"))
    action_type = help_command.by_command([campaign.row.ruleset]).get(command.name)
    if action_type and action_type.is_speech and incoming.has_content:
        context.say("hidden-in-public", way)
    elif private_messages.is_unreachable(db, user_id):
        context.answer([elsewhere], way)
    else:
        nod = OutgoingMessage(text=elsewhere, reply_to=incoming.message_id, reaction="👌", silent=True)
        context.send(nod)
    campaigns.choose(db, campaign.id, user_id)
    # The group's message ids would name other messages in the private chat.
    incoming = incoming.but(message_id=0, album="", reply=incoming.reply and incoming.reply.but(message_id=0))
    return replace(
        context,
        chat_id=user_id,
        thread_id=0,
        message_id=0,
        private=True,
        campaign_id=campaign.id,
        incoming=incoming,
    )


def is_hidden(campaign: Campaign, user_id: int) -> bool:
    if len(campaign.world.scenes) < 2 or user_id not in campaign.members:
        return False
    viewer = campaign.viewer(user_id)
    if viewer.gm or not campaign.sight(viewer).scene.hidden:
        return False
    # A second character in view is played from the group, and so is a mule in its turn.
    public = campaign.sight(campaign.viewer(user_id, in_public=True))
    in_view = [creature for name in viewer.creatures if (creature := public.find(name))]
    return not any(creature.hero or creature == public.current for creature in in_view)
