"""Commands that show something and change nothing."""

from collections.abc import Callable
from dataclasses import replace

from backend.bot import texts
from backend.bot.letters import Button, Letter, bold, in_rows, plain
from backend.bot.menus import press_data
from backend.bot.visit import Visit
from backend.store import log
from backend.table import games, reference, views
from backend.table.views import View
from rules.core.names import by_prefix, declined, exactly
from rules.core.phrases import Refusal, joined
from rules.core.world import by_name

_LOG_ENTRIES = 10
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


def _show_named(visit: Visit, page: str, typed: str) -> None:
    campaign, read = visit.campaign(), visit.read
    viewer = visit.viewer(campaign)
    present = campaign.sight(viewer).creatures
    open_to_view = [creature for creature in present if views.knows_numbers(viewer, creature)]
    if typed:
        named = by_name(present)
        found = exactly(typed, named) or by_prefix(typed, named) or declined(typed, named)
        if not found:
            raise Refusal("word-unknown", text=typed[:40], choices=joined(*(c.name for c in open_to_view)))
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
    campaign, read = visit.campaign(), visit.read
    viewer = visit.viewer(campaign)
    sight = campaign.sight(viewer)
    if not sight.in_fight and not sight.scene.questions:
        roster = [texts.creature_line(c) for c in views.scene(campaign, viewer, read.language)["creatures"]]
        visit.answer([texts.heading(campaign, viewer, read), *roster, "", plain(read.say("no-fight"))])
    elif visit.private:
        visit.show_turn(campaign)
    else:
        visit.host.cards.move_down(campaign)


def turn_pressed(visit: Visit, arguments: list[str]) -> None:
    """Under a private message, whose news must stay as it is."""
    turn(replace(visit, pressed=False), [])


def battle_map(visit: Visit, words: list[str]) -> None:
    campaign, read = visit.campaign(), visit.read
    scene = views.scene(campaign, visit.viewer(campaign), read.language)
    letter = Letter(thread_id=visit.thread_id, text=bold(scene["scene"]), picture=scene)
    visit.host.postbox.post(visit.chat_id, letter)


def recent_log(visit: Visit, words: list[str]) -> None:
    campaign, read = visit.campaign(), visit.read
    public = not visit.viewer(campaign).knows_secrets
    entries = (log.page(visit.host.table.db, campaign.row, public=public, told=read.confidants) or [])[
        :_LOG_ENTRIES
    ]
    lines = [texts.log_entry(views.entry(entry, read)) for entry in reversed(entries)]
    visit.answer([bold(read.say("log-title")), *(f"\n{line}" for line in lines)])


def desk(visit: Visit, words: list[str]) -> None:
    visit.answer([plain(visit.read.say("ask-desk"))], visit.menus(visit.campaign()).listing("desk"))


def rule(visit: Visit, words: list[str]) -> None:
    campaign, read = visit.find_campaign(), visit.read
    if not words:
        raise Refusal("rule-needs-a-name")
    found = reference.look_up(" ".join(words), [campaign.row.ruleset] if campaign else list(games.GAMES))
    if not found:
        raise Refusal("rule-unknown", text=" ".join(words)[:40])
    lines = []
    for game, article in found:
        title = read(article.title) + ("" if campaign else f" · {read.say(game)}")
        lines += [f"📖 {bold(title)}", plain(read(article.body)), ""]
    visit.answer(lines)
