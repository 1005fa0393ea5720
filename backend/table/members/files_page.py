"""The page that takes a campaign out as a file, or brings one in."""

from backend.table.member_sight import MemberSight, member_route
from backend.table.members.file_actions import SendExport
from backend.table.members.member_actions import SendChronicle
from rules.engine.display.pages import Block, Page, PageLink, Row
from rules.engine.language.phrases import say
from rules.engine.steps.buttons import button

FILES = "table-files"


def _link(sight: MemberSight) -> PageLink:
    return PageLink(FILES, say("page-files"), "archive")


def _page(sight: MemberSight) -> Page:
    blocks = [
        Block(note=say("files-export"), buttons=[button(SendExport, primary=True)]),
        Block(parts=[Row(say("action-import"), note=say("files-import"), upload="imports")]),
        Block(note=say("files-chronicle"), buttons=[button(SendChronicle)]),
    ]
    return Page(say("page-files"), blocks)


FILES_ROUTE = member_route(FILES, _page, _link, "gm")
