"""Taking a campaign along: its file goes to the GM in private, and comes back the same way."""

import logging

from backend.bot import lobby
from backend.bot.heard import Document, Findings, NeedsErrand
from backend.bot.letters import Export, Letter, plain
from backend.bot.visit import Visit
from backend.store import bulletins
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.moving import layout, packing, unpacking
from backend.worker import BACKGROUND
from content.wording import Reader
from rules.core.choices import Forbidden
from rules.core.phrases import Language, Phrase, Refusal, say

logger = logging.getLogger(__name__)

#: The `Export.form` of the whole campaign.
WHOLE = "campaign"


def export(visit: Visit, words: list[str]) -> None:
    host, gm, campaign = visit.host, visit.person, visit.campaign()
    if not visit.viewer(campaign).gm:
        raise Forbidden("export-gm-only")
    if bulletins.is_unreachable(host.table.db, gm.id):
        raise Refusal("private-chat-closed", bot=host.links.bot_username)
    caption = plain(campaign.row.title)
    wanted = Export(campaign_id=campaign.id, form=WHOLE, language=gm.language)
    host.postbox.post(gm.id, Letter(text=caption, export=wanted))
    if not visit.private:
        way = host.links.to_private_chat(campaign.id, visit.read.say("button-in-private"))
        visit.answer([plain(visit.read.say("export-sent-privately"))], [[way]])


async def written(
    db: Database, campaign: Campaign, user_id: int, language: Language
) -> tuple[bytes | None, str]:
    """The file, if it can go, and what is said with it. Its reader may have stopped being a GM meanwhile."""
    read = Reader(language)
    if all(gm.user_id != user_id for gm in campaign.gms):
        return None, plain(read.say("gm-only"))
    try:
        body = await BACKGROUND.run(packing.for_the_chat, db.path, campaign.id)
    except Exception:
        logger.exception("The export of campaign %s failed", campaign.id)
        return None, plain(read.say("internal-error"))
    if body is None:
        return None, plain(read.say("export-too-large", limit=layout.SENT_MIB, id=campaign.id))
    caption = read.say("export-campaign", title=campaign.row.title)
    if len(body) > layout.FETCHED_MIB * layout.MIB:
        caption += " " + read.say("export-campaign-large", limit=layout.FETCHED_MIB)
    return body, plain(caption)


def is_export(document: Document) -> bool:
    """Phones rename a second download to `NAME.kostyor (1).zip`."""
    return document.name.lower().endswith(".zip")


def receive(visit: Visit, document: Document) -> None:
    if visit.found:
        visit.answer([plain(visit.read(visit.found.news)), f"<code>{plain(visit.found.command)}</code>"])
        return
    if not visit.private:
        raise Refusal("import-in-private")
    lobby.need_allowance(visit)
    if document.size > layout.FETCHED_MIB * layout.MIB:
        raise Refusal("import-too-large-for-chat", limit=layout.FETCHED_MIB)
    raise NeedsErrand("", document=document)


async def take_in(db: Database, user_id: int, raw: bytes) -> Findings | Phrase:
    try:
        arrival = await BACKGROUND.run(unpacking.from_the_chat, db.path, raw, user_id)
    except Exception:
        logger.exception("An import failed")
        return say("import-failed")
    return arrival if isinstance(arrival, Phrase) else Findings(news=arrival.news, command=arrival.command)
