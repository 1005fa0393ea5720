"""Files sent to the bot. Each is handled twice: before it is downloaded, and after."""

from backend import worker
from backend.bot.handlers import exports
from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.incoming.messages import Document, FetchResult, NeedsFetch, TelegramFetch
from backend.bot.menus import pages
from backend.bot.outgoing.messages import bold
from backend.packs import intake, problems
from backend.table.export.layout import FETCHED_MIB
from rules.engine.language.phrases import Phrase, Refusal
from rules.features.homebrew.pages import preview_of

#: The reader of a GM's content goes by what is inside, and says what to do with an `.xls`.
_CONTENT = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".yaml", ".yml", ".json")


def receive(context: ChatContext, document: Document) -> None:
    """Refuse the file, raise `NeedsFetch` to have it downloaded, or answer with `context.found` after it."""
    if exports.is_export(document):
        exports.receive(context, document)
        return
    if not document.name.lower().endswith((*_CONTENT, *problems.VTT_SUFFIXES)):
        raise Refusal("document-unknown", name=document.name[:60])
    # Content is for the sender's current campaign, which the answer names.
    campaign, user_id = context.campaign(), context.person.id
    intake.check(campaign, user_id, document.name, document.size)
    if document.size > FETCHED_MIB * problems.MIB:
        raise Refusal("map-file-too-large-for-chat", limit=FETCHED_MIB, most=problems.LARGEST_MAP_MIB)
    if not (context.found and context.found.pending):
        raise NeedsFetch(campaign.id, document=document)
    after = intake.hold(context.table, campaign.id, user_id, context.found.pending, "private").after
    preview = pages.address(preview_of(context.found.pending))
    pages.show(context, after, preview, story=[f"🔥 {bold(campaign.row.title)}"])


async def fetched(
    services: BotServices, fetch: TelegramFetch, document: Document, download: exports.Download
) -> FetchResult | Phrase:
    """Download and read the file, outside any transaction."""
    if not exports.is_export(document):
        with worker.scratch_file() as path:
            await download(document.file_id, path)
            campaign, sender = services.table.campaign(fetch.campaign_id), fetch.incoming.sender_id
            pending = await intake.read(services.table.db, campaign, sender, document.name, path)
        return FetchResult(pending=pending)
    return await exports.import_file(services.table.db, fetch.incoming.sender_id, document, download)
