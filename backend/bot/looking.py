"""Commands that show something and change nothing."""

from collections.abc import Callable
from dataclasses import replace

from backend.bot import pages, texts, typed
from backend.bot.letters import Button, Letter, bold, in_rows, plain
from backend.bot.menus import press_data, shortened
from backend.bot.visit import Visit
from backend.store import campaigns, receipts
from backend.table import apart, reference, views
from backend.table.campaign import PARTY, Campaign
from backend.table.house import pages as house_pages
from backend.table.views import View
from rules.core.choices import Stale
from rules.core.names import fold
from rules.core.party.page import TURN_TO
from rules.core.phrases import Refusal
from rules.core.sight import AnySight, Viewer
from rules.core.story.cue import cue_of

_WORLD = ("world", "мир", "мира")
_PAGES: dict[str, Callable[[View], list[str]]] = {"sheet": texts.sheet, "inv": texts.inventory}


def sheet(visit: Visit, words: list[str]) -> None:
    _show_named(visit, "sheet", " ".join(words))


def inventory(visit: Visit, words: list[str]) -> None:
    _show_named(visit, "inv", " ".join(words))


def page_pressed(visit: Visit, arguments: list[str]) -> None:
    match arguments:
        case [page, creature_id] if page in _PAGES:
            _show(visit, page, creature_id)
        case _:
            raise Refusal("button-stale")


def _show_named(visit: Visit, page: str, name: str) -> None:
    campaign, read = visit.campaign(), visit.read
    viewer = visit.viewer(campaign)
    present = campaign.sight(viewer).creatures
    open_to_view = [creature for creature in present if views.knows_numbers(viewer, creature)]
    if name:
        if not (
            found := typed.named_side(campaign.sight(viewer), name) or typed.find_creatures(name, present)
        ):
            raise typed.unknown_name(name, open_to_view)
    else:
        found = views.own(campaign, viewer) or open_to_view
    if not found:
        raise Refusal("no-character")
    if len(found) == 1:
        _show(visit, page, found[0].id)
        return
    buttons = [Button(text=read(c.name), data=press_data("show", campaign.id, page, c.id)) for c in found]
    visit.answer([plain(read.say("ask-creature"))], in_rows(buttons))


def _show(visit: Visit, page: str, creature_id: str) -> None:
    campaign, read = visit.campaign(), visit.read
    view = views.sheet(campaign, visit.viewer(campaign), read.language, creature_id)
    other = "inv" if page == "sheet" else "sheet"
    flip = Button(text=read.say(f"button-{other}"), data=press_data("show", campaign.id, other, creature_id))
    visit.answer(
        _PAGES[page](view), [[flip, *visit.host.links.to_app(campaign.id, read, private=visit.private)]]
    )


def turn(visit: Visit, words: list[str]) -> None:
    _show_turn(visit, visit.campaign())


def _show_turn(visit: Visit, campaign: Campaign) -> None:
    viewer, read = visit.viewer(campaign), visit.read
    sight = campaign.sight(viewer)
    cue, has_card = cue_of(sight), sight.in_fight or sight.scene.questions
    if switches := apart.switches(campaign, visit.person.id, read) if visit.private else []:
        _offer_groups(visit, campaign, switches)
    if visit.private and has_card:
        visit.show_turn(campaign)
    elif visit.private and cue:
        pages.show(visit, campaign, pages.address(house_pages.SCENE))
    elif cue or has_card:
        if cue:
            visit.host.stories.move_down(campaign, cue)
        visit.host.cards.move_down(campaign)
    else:
        roster = [texts.creature_line(c) for c in views.scene(campaign, viewer, read.language)["creatures"]]
        me = campaign.members[visit.person.id] if visit.private else None
        waiting = texts.waiting(visit.host.table, campaign, viewer, read, me)
        visit.answer(
            [texts.heading(campaign, viewer, read), *roster, "", plain(read.say("no-scene")), *waiting]
        )


def _offer_groups(visit: Visit, campaign: Campaign, switches: list[View]) -> None:
    buttons = [
        Button(
            text=shortened(
                "❗" * each["waiting"] + "🤫" * each["hidden"] + "⚔️" * each["fighting"] + each["name"]
            ),
            data=press_data("group", campaign.id, each["id"]),
        )
        for each in switches
        if not each["current"]
    ]
    here = next(each["name"] for each in switches if each["current"])
    visit.answer([plain(visit.read.say("group-you-are-with", group=here))], in_rows(buttons))


def group_pressed(visit: Visit, arguments: list[str]) -> None:
    """Turn to a group, and show where it stands."""
    campaign = visit.play(visit.campaign(), {"type": TURN_TO, "group": "".join(arguments)}).after
    _show_turn(replace(visit, pressed=False), campaign)


def turn_pressed(visit: Visit, arguments: list[str]) -> None:
    """Under a private message, whose news must stay as it is. What is typed next is for this campaign."""
    campaign, visit = visit.campaign(), replace(visit, pressed=False)
    campaigns.choose(visit.host.table.db, campaign.id, visit.person.id)
    turn(visit, [])
    viewer = visit.viewer(campaign)
    if viewer.gm and (queue := apart.waiting_pages(campaign, campaign.sight(viewer))):
        pages.show(visit, campaign, pages.address(queue[0].key))


def show_map(visit: Visit, words: list[str]) -> None:
    """The world map, if the game has one and no fight is on, and otherwise the battle map."""
    campaign, read = visit.campaign(), visit.read
    viewer, asked_for = visit.viewer(campaign), fold(" ".join(words))
    if (group := "".join(words)) in campaign.sight(viewer).world.scenes:
        # From the card of a group that is in view, so it is drawn as the group chat knows it.
        viewer, asked_for = Viewer(scene=group), ""
    atlas = views.atlas(campaign, viewer, read.language)
    if asked_for in _WORLD and atlas is None:
        raise Refusal("no-atlas-here")
    if atlas and (asked_for in _WORLD or not (asked_for or campaign.sight(viewer).in_fight)):
        text, picture, other = [bold(atlas["title"]), plain(atlas["note"], 800)], {"atlas": atlas}, "battle"
        buttons = [
            Button(
                text=each["label"],
                data=press_data("begin", campaign.id, visit.menus(campaign).store(each["draft"])),
            )
            for each in atlas["buttons"]
            if not each["refusal"]
        ]
    else:
        picture = scene = views.scene(campaign, viewer, read.language)
        text, buttons, other = [bold(scene["scene"])], [], "world"
    if atlas:
        buttons.append(
            Button(text=read.say(f"button-map-{other}"), data=press_data("map", campaign.id, other))
        )
    letter = Letter(
        thread_id=visit.thread_id, text="\n".join(text).strip(), picture=picture, buttons=in_rows(buttons)
    )
    visit.host.postbox.post(visit.chat_id, letter)


def begin_pressed(visit: Visit, arguments: list[str]) -> None:
    """Under a picture, which cannot be rewritten into a menu."""
    campaign = visit.campaign()
    progress = visit.menus(campaign).resume("".join(arguments))
    key = f"begin:{visit.chat_id}:{visit.message_id}:{''.join(arguments)}"
    if progress.step is None and not receipts.claim(visit.host.table.db, key):
        raise Stale("button-stale")
    visit.begin(campaign, progress)


def desk(visit: Visit, words: list[str]) -> None:
    visit.answer([plain(visit.read.say("ask-desk"))], visit.menus(visit.campaign()).listing("desk"))


def _sight(visit: Visit, campaign: Campaign) -> AnySight:
    """Anyone may look a rule up, member or not."""
    return campaign.sight(visit.viewer(campaign) if visit.person.id in campaign.members else PARTY)


def rule(visit: Visit, words: list[str]) -> None:
    campaign, read = visit.find_campaign(), visit.read
    if not words:
        raise Refusal("rule-needs-a-name")
    topic, equals, ruling = visit.heard.body.partition("=")
    sight = _sight(visit, campaign) if campaign else None
    if campaign and equals and topic.strip():
        visit.act(campaign, {"type": "table_rule", "topic": topic, "text": ruling})
        return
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
    visit.answer(lines)
