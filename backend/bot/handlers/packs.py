"""A GM's files of content in the private chat: templates going out, and filled ones coming back."""

from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.incoming.messages import Document, NeedsFetch
from backend.bot.menus import pages
from backend.bot.outgoing.messages import Export, OutgoingMessage, bold, plain
from backend.packs import intake
from backend.store.chat import private_messages
from backend.table.members.templates import SendTemplate
from backend.table.table import Change
from content.wording import Reader
from rules.engine.language.phrases import Refusal
from rules.features.homebrew.pages import PREVIEW

#: The reader goes by what is inside, and says what to do with an `.xls`.
_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".yaml", ".yml", ".json")


def is_content(document: Document) -> bool:
    return document.name.lower().endswith(_ENDINGS)


def receive(context: ChatContext, document: Document) -> None:
    """For the sender's current campaign, which the answer names."""
    campaign, user_id = context.campaign(), context.person.id
    intake.check(campaign, user_id, document.name, document.size)
    if not (context.found and context.found.pending):
        raise NeedsFetch(campaign.id, document=document)
    after = intake.hold(context.table, campaign.id, user_id, context.found.pending, "private").after
    pages.show(context, after, pages.address(PREVIEW), story=[f"🔥 {bold(campaign.row.title)}"])


def send_template(services: BotServices, change: Change) -> None:
    if not isinstance(change.action, SendTemplate):
        return
    campaign, user_id = change.after, change.entry.user_id
    if private_messages.is_unreachable(services.table.db, user_id):
        raise Refusal("private-chat-closed", bot=services.links.bot_name)
    language = campaign.language_of(campaign.members[user_id])
    file = Export(campaign_id=campaign.id, form=change.action.template, language=language)
    services.outbox.post(
        user_id, OutgoingMessage(text=plain(Reader(language).say("pack-template-caption")), export=file)
    )
