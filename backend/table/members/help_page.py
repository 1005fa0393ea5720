"""The page that says where help is, and which language is used where."""

from backend.table.member_sight import MemberSight, member_route
from rules.engine.display.pages import Block, Page, PageLink, Row
from rules.engine.language.phrases import say

HELP = "table-help"


def _link(sight: MemberSight) -> PageLink:
    return PageLink(HELP, say("page-help"), "circle-question-mark", say("page-help-about"))


def _page(sight: MemberSight) -> Page:
    rows = [
        Row(say(f"help-on-{topic}"), note=say(f"help-on-{topic}-text"))
        for topic in ("search", "terms", "commands", "language")
    ]
    language = say(f"language-{sight.campaign.row.language}")
    rows.append(Row(say("help-on-group-language"), language, say("help-on-group-language-text")))
    return Page(say("page-help"), [Block(parts=rows)])


HELP_ROUTE = member_route(HELP, _page, _link)
