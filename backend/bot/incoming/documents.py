"""Files sent to the bot. Each is handled twice: before it is downloaded, and after."""

from backend.bot.handlers import exports, packs
from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.incoming.messages import Document, FetchResult, TelegramFetch
from backend.packs import intake
from rules.engine.language.phrases import Phrase, Refusal


def receive(context: ChatContext, document: Document) -> None:
    """Refuse the file, raise `NeedsFetch` to have it downloaded, or answer with `context.found` after it."""
    if exports.is_export(document):
        exports.receive(context, document)
    elif packs.is_content(document):
        packs.receive(context, document)
    else:
        raise Refusal("document-unknown", name=document.name[:60])


async def fetched(
    services: BotServices, fetch: TelegramFetch, document: Document, download: exports.Download
) -> FetchResult | Phrase:
    """Download and read the file, outside any transaction."""
    if not exports.is_export(document):
        raw = await download(document.file_id)
        campaign = services.table.campaign(fetch.campaign_id)
        return FetchResult(pending=await intake.read(campaign, document.name, raw))
    return await exports.import_file(services.table.db, fetch.incoming.sender_id, document, download)
