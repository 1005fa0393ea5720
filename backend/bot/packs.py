"""A GM's files of content in the private chat: templates going out, and filled ones coming back."""

from backend.bot.letters import Export, Letter, plain
from backend.bot.visit import Host
from backend.store import bulletins
from backend.table.house.templates import SendTemplate
from backend.table.table import Change
from content.wording import Reader
from rules.core.phrases import Refusal


def send_template(host: Host, change: Change) -> None:
    if not isinstance(change.action, SendTemplate):
        return
    campaign, user_id = change.after, change.entry.user_id
    if bulletins.is_unreachable(host.table.db, user_id):
        raise Refusal("private-chat-closed", bot=host.links.bot_username)
    language = campaign.language_of(campaign.members[user_id])
    file = Export(campaign_id=campaign.id, form=change.action.template, language=language)
    host.postbox.post(user_id, Letter(text=plain(Reader(language).say("pack-template-caption")), export=file))
