"""Files sent to the bot. Each kind is asked about twice: before the courier fetches it, and after."""

from backend.bot import moving
from backend.bot.heard import Document, Errand, Findings
from backend.bot.visit import Host, Visit
from rules.core.phrases import Phrase, Refusal


def receive(visit: Visit, document: Document) -> None:
    """Refuse it, raise `NeedsErrand` to have it fetched, or answer with `visit.found` once it has been."""
    if not moving.is_export(document):
        raise Refusal("document-unknown", name=document.name[:60])
    moving.receive(visit, document)


async def fetched(host: Host, errand: Errand, document: Document, raw: bytes) -> Findings | Phrase:
    """The slow part, outside any transaction."""
    return await moving.take_in(host.table.db, errand.heard.sender_id, raw)
