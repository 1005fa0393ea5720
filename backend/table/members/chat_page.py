"""The page on which the GM sets the story place and the mechanics topic."""

from backend.table.member_sight import MemberSight, member_route
from backend.table.members.topics import NO_TOPIC, SetMechanicsTopic, SetStoryPlace, listed, other_campaign
from rules.engine.display.pages import Block, BlockPart, FormField, Page, PageLink, Row
from rules.engine.language.phrases import Value, say
from rules.engine.steps.buttons import button
from rules.engine.steps.choices import Option

CHAT = "table-chat"


def _posts(sight: MemberSight) -> Value:
    return say("story-place-all" if sight.settings.story_place else "story-place-replies")


def _link(sight: MemberSight) -> PageLink | None:
    return PageLink(CHAT, say("page-chat"), "messages-square", _posts(sight)) if sight.viewer.gm else None


def _page(sight: MemberSight) -> Page:
    is_on = sight.settings.story_place
    toggle = button(
        SetStoryPlace, say("story-place-stop" if is_on else "story-place-start"), enabled=not is_on
    )
    posts = Row(
        say("story-place"), _posts(sight), say("story-place-about"), [toggle] if sight.viewer.gm else []
    )
    return Page(say("page-chat"), [Block("", [posts, _mechanics(sight)])])


def _mechanics(sight: MemberSight) -> BlockPart:
    db, row, label = sight.table.db, sight.campaign.row, say(SetMechanicsTopic.label)
    topics, chosen = listed(db, row), row.settings.mechanics_topic
    shown = say("mechanics-none") if chosen is None else topics[chosen]
    if not sight.viewer.gm:
        return Row(label, shown)
    free = [Option(str(each), name) for each, name in topics.items() if not other_campaign(db, row, each)]
    if not free:
        return Row(label, shown, say("mechanics-needs-topics"))
    choices = [Option(NO_TOPIC, say("mechanics-none")), *free]
    return FormField(label, SetMechanicsTopic.draft(), shown, hint=say("mechanics-about"), choices=choices)


CHAT_ROUTE = member_route(CHAT, _page, _link)
