"""Files sent to the bot. Each kind is asked about twice: before the courier fetches it, and after."""

from backend.bot.handlers import exports, packs
from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.incoming.messages import Document, FetchResult, TelegramFetch
from rules.engine.language.phrases import Phrase, Refusal


def receive(context: ChatContext, document: Document) -> None:
    """Refuse it, raise `NeedsErrand` to have it fetched, or answer with `visit.found` once it has been."""
    if exports.is_export(document):
        exports.receive(context, document)
    elif packs.is_content(document):
        packs.receive(context, document)
    else:
        raise Refusal("document-unknown", name=document.name[:60])


async def fetched(
    host: BotServices, errand: TelegramFetch, document: Document, fetch: exports.Fetch
) -> FetchResult | Phrase:
    """The slow part, outside any transaction."""
    if not exports.is_export(document):
        return await packs.pick_up_item(host, errand, document, await fetch(document.file_id))
    return await exports.pick_up_item(host.table.db, errand.heard.sender_id, document, fetch)
