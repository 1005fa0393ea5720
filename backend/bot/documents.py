"""Files sent to the bot. Each kind is asked about twice: before the courier fetches it, and after."""

from backend.bot import moving, packs
from backend.bot.heard import Document, Errand, Findings
from backend.bot.visit import Host, Visit
from rules.core.phrases import Phrase, Refusal


def receive(visit: Visit, document: Document) -> None:
    """Refuse it, raise `NeedsErrand` to have it fetched, or answer with `visit.found` once it has been."""
    if moving.is_export(document):
        moving.receive(visit, document)
    elif packs.is_content(document):
        packs.receive(visit, document)
    else:
        raise Refusal("document-unknown", name=document.name[:60])


async def fetched(host: Host, errand: Errand, document: Document, fetch: moving.Fetch) -> Findings | Phrase:
    """The slow part, outside any transaction."""
    if not moving.is_export(document):
        return await packs.take_in(host, errand, document, await fetch(document.file_id))
    return await moving.take_in(host.table.db, errand.heard.sender_id, document, fetch)
