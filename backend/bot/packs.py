"""A GM's files of content in the private chat: templates going out, and filled ones coming back."""

from backend.bot import pages
from backend.bot.heard import Document, Errand, Findings, NeedsErrand
from backend.bot.letters import Export, Letter, bold, plain
from backend.bot.visit import Host, Visit
from backend.packs import intake
from backend.store import bulletins
from backend.table.house.templates import SendTemplate
from backend.table.table import Change
from content.wording import Reader
from rules.core.homebrew.pages import PREVIEW
from rules.core.phrases import Phrase, Refusal

#: The reader goes by what is inside, and says what to do with an `.xls`.
_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".yaml", ".yml", ".json")


def is_content(document: Document) -> bool:
    return document.name.lower().endswith(_ENDINGS)


def receive(visit: Visit, document: Document) -> None:
    """For the sender's current campaign, which the answer names."""
    campaign, user_id = visit.campaign(), visit.person.id
    intake.check(campaign, user_id, document.name, document.size)
    if not (visit.found and visit.found.parcel):
        raise NeedsErrand(campaign.id, document=document)
    after = intake.hold(visit.host.table, campaign.id, user_id, visit.found.parcel, "private").after
    pages.show(visit, after, pages.address(PREVIEW), story=[f"🔥 {bold(campaign.row.title)}"])


async def take_in(host: Host, errand: Errand, document: Document, raw: bytes) -> Findings | Phrase:
    try:
        return Findings(parcel=await intake.read(host.table.campaign(errand.campaign_id), document.name, raw))
    except Refusal as refusal:
        return refusal.phrase


def send_template(host: Host, change: Change) -> None:
    if not isinstance(change.action, SendTemplate):
        return
    campaign, user_id = change.after, change.entry.user_id
    if bulletins.is_unreachable(host.table.db, user_id):
        raise Refusal("private-chat-closed", bot=host.links.bot_name)
    language = campaign.language_of(campaign.members[user_id])
    file = Export(campaign_id=campaign.id, form=change.action.template, language=language)
    host.postbox.post(user_id, Letter(text=plain(Reader(language).say("pack-template-caption")), export=file))
