"""Commands that show something and change nothing."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from backend.bot.handlers import recaps
from backend.bot.incoming import subjects
from backend.bot.incoming.context import ChatContext
from backend.bot.menus import pages, task_buttons
from backend.bot.menus.keyboards import Menus, press_button, shortened
from backend.bot.menus.ways_on import ways_on
from backend.bot.notices import texts
from backend.bot.outgoing.messages import OutgoingMessage, bold, in_rows, plain
from backend.store import receipts
from backend.store.campaign import campaigns
from backend.table import search, tasks, views
from backend.table.campaign import PARTY, Campaign
from backend.table.members import split_party
from backend.table.members.member_actions import TurnTo
from backend.table.views import reference
from backend.view_types.scene import GroupView
from backend.view_types.sheet import SheetView
from rules.engine.display.tasks import SCENE
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, joined
from rules.engine.sight import Viewer
from rules.engine.steps.choices import Stale
from rules.features.house_rules.table_rulings import RecordRule
from rules.features.story.posted_scenes import posted_scene_of

_WORLD = ("world", "мир", "мира")
_PAGES: dict[str, Callable[[SheetView], list[str]]] = {"sheet": texts.sheet, "inv": texts.inventory}


def page_pressed(context: ChatContext, arguments: list[str]) -> None:
    match arguments:
        case [page, creature_id] if page in _PAGES:
            _show(context, page, creature_id)
        case _:
            raise Refusal("button-stale")


def show_named(page: str, context: ChatContext, words: list[str]) -> None:
    campaign, read, name = context.campaign(), context.read, " ".join(words)
    viewer = context.viewer(campaign)
    present = campaign.sight(viewer).creatures
    open_to_view = [creature for creature in present if views.knows_numbers(viewer, creature)]
    if name:
        found = subjects.named_side(campaign.sight(viewer), name) or subjects.find_creatures(name, present)
        if not found:
            raise subjects.unknown_name(name, open_to_view)
    else:
        found = views.own(campaign, viewer) or open_to_view
    if not found:
        raise Refusal("no-character")
    if len(found) == 1:
        _show(context, page, found[0].id)
        return
    buttons = [press_button(read(c.name), "show", campaign.id, page, c.id) for c in found]
    context.say("ask-whose-sheet" if page == "sheet" else "ask-whose-items", in_rows(buttons))


def _show(context: ChatContext, page: str, creature_id: str) -> None:
    campaign, read = context.campaign(), context.read
    view = views.sheet(campaign, context.viewer(campaign), read.language, creature_id)
    other = "inv" if page == "sheet" else "sheet"
    flip = press_button(read.say(f"button-{other}"), "show", campaign.id, other, creature_id)
    to_app = context.services.links.to_app(campaign.id, read, private=context.private)
    context.answer(_PAGES[page](view), [[flip, *to_app]])


def turn(context: ChatContext, words: list[str]) -> None:
    _show_turn(context, campaign := context.campaign())
    if not context.private:
        context.services.status.show(campaign, always=True)
    elif not context.sight(campaign).in_fight:
        _show_queue(context, campaign)


def _show_queue(context: ChatContext, campaign: Campaign) -> None:
    viewer = context.viewer(campaign)
    if viewer.gm and (queue := split_party.waiting_pages(campaign, campaign.sight(viewer))):
        pages.show(context, campaign, pages.address(queue[0].key))


def _show_turn(context: ChatContext, campaign: Campaign) -> None:
    viewer, read = context.viewer(campaign), context.read
    sight = campaign.sight(viewer)
    posted, has_card = posted_scene_of(sight), sight.in_fight or sight.scene.questions
    if switches := split_party.switches(campaign, context.person.id, read) if context.private else []:
        _offer_groups(context, campaign, switches)
    recaps.send_if_due(context, campaign)
    if context.private and has_card:
        context.show_turn(campaign)
    elif context.private and posted:
        pages.show(context, campaign, pages.address(SCENE))
    elif posted or has_card:
        if posted:
            context.services.stories.move_down(campaign, posted)
        context.services.cards.move_down(campaign)
    else:
        roster = [texts.creature_line(c) for c in views.scene(campaign, viewer, read.language)["creatures"]]
        me = campaign.members[context.person.id] if context.private else None
        waiting = texts.waiting(context.table, campaign, viewer, read, me)
        heading = texts.heading(campaign, viewer, read)
        context.answer(
            [heading, *roster, "", plain(read.say("no-scene")), *waiting],
            in_rows(ways_on(context.db, campaign, context.viewer(campaign), read)),
        )


def _offer_groups(context: ChatContext, campaign: Campaign, switches: list[GroupView]) -> None:
    buttons = [
        press_button(shortened(_group_label(each)), "group", campaign.id, each["id"])
        for each in switches
        if not each["current"]
    ]
    here = next(each["name"] for each in switches if each["current"])
    context.say("group-you-are-with", in_rows(buttons), group=here)


def _group_label(group: GroupView) -> str:
    signs = {"❗": group["waiting"], "🤫": group["hidden"], "⚔️": group["fighting"]}
    return "".join(sign for sign, applies in signs.items() if applies) + group["name"]


def group_pressed(context: ChatContext, arguments: list[str]) -> None:
    """Turn to a group, and show where it stands."""
    campaign = context.play(context.campaign(), TurnTo.draft(group="".join(arguments))).after
    _show_turn(replace(context, pressed=False), campaign)


def turn_pressed(context: ChatContext, arguments: list[str]) -> None:
    """The turn button of a private alert, which is left unedited. Makes this the current campaign."""
    campaign, context = context.campaign(), replace(context, pressed=False)
    campaigns.choose(context.db, campaign.id, context.person.id)
    turn(context, [])
    # Outside a fight, the turn's answer in private has brought the queue already.
    if not context.private or context.sight(campaign).in_fight:
        _show_queue(context, campaign)


def show_map(context: ChatContext, words: list[str]) -> None:
    """The battle map in a fight or among doors, and otherwise the world map if there is one."""
    campaign, read = context.campaign(), context.read
    viewer, asked_for = context.viewer(campaign), fold(" ".join(words))
    if (group := "".join(words)) in campaign.sight(viewer).world.scenes:
        # From the card of a group that is in view, so it is drawn as the group chat knows it.
        viewer, asked_for = Viewer(scene=group), ""
    atlas = views.atlas(campaign, viewer, read.language)
    if asked_for in _WORLD and atlas is None:
        raise Refusal("no-atlas-here")
    picture: Mapping[str, object]
    is_in_play = campaign.sight(viewer).in_fight or campaign.sight(viewer).map.doors
    if atlas and (asked_for in _WORLD or not (asked_for or is_in_play)):
        text, picture, other = [bold(atlas["title"]), plain(atlas["note"], 800)], {"atlas": atlas}, "battle"
        buttons = [
            press_button(each["label"], "begin", campaign.id, context.menus(campaign).store(each["draft"]))
            for each in atlas["buttons"]
            if not each["refusal"]
        ]
    else:
        picture = scene = views.scene(campaign, viewer, read.language)
        sight = campaign.sight(viewer)
        title = read(sight.group_name) if sight.scene.off_stage else scene["scene"]
        text, other = [bold(title)], "world"
        buttons = ways_on(context.db, campaign, context.viewer(campaign), read)
    if atlas:
        buttons.append(press_button(read.say(f"button-map-{other}"), "map", campaign.id, other))
    context.send(OutgoingMessage(text="\n".join(text).strip(), picture=picture, buttons=in_rows(buttons)))


def begin_pressed(context: ChatContext, arguments: list[str]) -> None:
    """Begin an action in a new message, since the button's own may be a picture, which takes no menu."""
    campaign = context.campaign()
    progress = context.menus(campaign).resume("".join(arguments))
    key = f"begin:{context.chat_id}:{context.message_id}:{''.join(arguments)}"
    if progress.step is None and not receipts.claim(context.db, key):
        raise Stale("button-stale")
    context.begin(campaign, progress)


def desk(context: ChatContext, words: list[str]) -> None:
    show_desk(context, context.menus(context.campaign()))


def show_desk(context: ChatContext, menus: Menus) -> None:
    campaign, read = menus.campaign, context.read
    lines, rows = [plain(read.say("ask-desk"))], menus.listing("desk")
    # What waits for a member may be a secret from the group.
    if context.private and (waiting := tasks.of(context.table, campaign, context.person.id)):
        lines.insert(0, plain(read.say("task-waiting", tasks=joined(*(task.title for task in waiting)))))
        rows = [*task_buttons.rows(context.db, campaign, waiting, read), *rows]
    context.answer(lines, rows)


def find(context: ChatContext, words: list[str]) -> None:
    if not words:
        raise Refusal("find-needs-words")
    pages.show(context, context.campaign(), pages.address(search.key_of(" ".join(words))))


def rule(context: ChatContext, words: list[str]) -> None:
    campaign, read = context.find_campaign(), context.read
    if not words:
        raise Refusal("rule-needs-a-name")
    topic, equals, ruling = context.incoming.body.partition("=")
    if campaign and equals and topic.strip():
        context.act(campaign, RecordRule.draft(topic=topic, text=ruling))
        return
    # Anyone may look a rule up, member or not.
    viewer = context.viewer(campaign) if campaign and context.person.id in campaign.members else PARTY
    sight = campaign.sight(viewer) if campaign else None
    found = reference.find(" ".join(words), sight)
    if not found:
        raise Refusal("rule-unknown", text=" ".join(words)[:40])
    lines = []
    for each in found:
        title = read(each.article.title) + ("" if campaign else f" · {read.say(each.game)}")
        lines += [f"📖 {bold(title)}", f"<i>{plain(read(each.origin))}</i>", plain(read(each.article.body))]
        lines += [plain(read(each.ruled)), ""] if each.ruled else [""]
    if sight and sight.viewer.gm:
        lines.append(f"<i>{plain(read.say('rule-how-to-record', topic=found[0].article.title))}</i>")
    # A rule is looked up to be shown to the table.
    context.answer(lines, to_all=True)
