"""Commands and buttons that start, join, open and close a campaign."""

from backend.bot import groups, pages, relocation, shelf
from backend.bot.heard import NeedsErrand
from backend.bot.letters import Button, Keyboard, in_rows, plain
from backend.bot.links import ADDED
from backend.bot.menus import press_data
from backend.bot.visit import Visit
from backend.store import campaigns, shares, usernames
from backend.table import games, membership
from backend.table.campaign import PARTY, Campaign
from content.wording import Reader
from rules.core.choices import Forbidden
from rules.core.names import LONGEST_NAME, by_prefix, exactly, fold
from rules.core.phrases import LANGUAGES, Refusal, joined

_DEMO = ("demo", "демо")


def new_game(visit: Visit, words: list[str]) -> None:
    read = visit.read
    if visit.private:
        raise Refusal("group-only")
    if visit.heard.document or (visit.heard.reply and visit.heard.reply.document):
        raise Refusal("import-in-private")
    if not visit.heard.anonymous:
        need_allowance(visit)
    if visit.find_campaign():
        raise Refusal("campaign-already-open")
    if words[:1] == ["import"]:
        code = "".join(words[1:]).lower()
        campaign = membership.adopt(visit.host.table, visit.person, visit.chat_id, visit.thread_id, code)
        _open(visit, campaign)
        return
    demo = any(fold(word) in _DEMO for word in words)
    typed = " ".join(word for word in words if fold(word) not in _DEMO)
    if not typed:
        rows = [
            [
                Button(
                    text=read.say(f"button-game-{kind}", game=read.say(game)),
                    data=press_data("game", "", game, kind),
                )
            ]
            for kind in ("demo", "blank")
            for game in games.GAMES
        ]
        visit.answer(
            [plain(read.say("ask-game"))], [*rows, relocation.offer(visit.host, visit.person.id, read)]
        )
        return
    named = [(game, [game, *(Reader(language).say(game) for language in LANGUAGES)]) for game in games.GAMES]
    found = exactly(typed, named) or by_prefix(typed, named)
    if len(found) != 1:
        raise Refusal("game-unknown", text=typed[:40], games=joined(*games.GAMES))
    if visit.pressed:
        visit.answer([plain(f"✔ {read.say(found[0])}")])
    campaign = membership.start(
        visit.host.table, visit.person, visit.chat_id, visit.thread_id, found[0], demo=demo
    )
    _open(visit, campaign)


def _open(visit: Visit, campaign: Campaign) -> None:
    membership.name_chat(visit.host.table, visit.chat_id, visit.heard.chat_title)
    visit.answer(*_invitation(visit, campaign), anew=True)


def game_pressed(visit: Visit, arguments: list[str]) -> None:
    new_game(visit, [word for word in arguments if word != "blank"])


def join(visit: Visit, words: list[str]) -> None:
    campaign = visit.campaign()
    if words:
        membership.join_as(visit.host.table, campaign, visit.person, " ".join(words))
        if visit.private:
            visit.answer([plain(visit.read.say("told-in-group"))])
    else:
        visit.answer(*_invitation(visit, campaign))


def take_pressed(visit: Visit, arguments: list[str]) -> None:
    campaign, table = visit.campaign(), visit.host.table
    if visit.person.id in campaign.members and visit.viewer(campaign).creatures:
        # Otherwise one hasty thumb takes every ready-made character.
        raise Refusal("has-character-already")
    if arguments:
        campaign = membership.take(table, campaign, visit.person, arguments[0])
    else:
        campaign = membership.join_as(table, campaign, visit.person, visit.person.name[:LONGEST_NAME])
    visit.answer(*_invitation(visit, campaign))


def watch_pressed(visit: Visit, arguments: list[str]) -> None:
    membership.watch(visit.host.table, visit.campaign(), visit.person)


def take_over(visit: Visit, words: list[str]) -> None:
    if visit.private:
        raise Refusal("takeover-in-group")
    campaign = visit.campaign()
    if visit.found is None:
        need_allowance(visit)
        raise NeedsErrand(campaign.id)
    if not visit.found.is_owner:
        raise Forbidden("owner-only")
    membership.take_over(visit.host.table, campaign, visit.person, visit.found.gone)


def app(visit: Visit, words: list[str]) -> None:
    campaign, links, read = visit.campaign(), visit.host.links, visit.read
    visit.viewer(campaign)
    if links.public_url is None:
        raise Refusal("no-public-url")
    rows = [links.to_app(campaign.id, read, private=visit.private)]
    fallback = links.to_private_chat(campaign.id, read.say("button-app-in-private"))
    if not visit.private and links.opens_app_from_group:
        rows.append([fallback])
    visit.answer([plain(read.say("app-offer", title=campaign.row.title))], rows)


def start(visit: Visit, words: list[str]) -> None:
    """A private chat's first message. A link from a group carries the campaign's id, which grants nothing."""
    if not visit.private:
        _start_in_group(visit, words)
        return
    db, read = visit.host.table.db, visit.read
    own = [row for row, _ in campaigns.of_user(db, visit.person.id) if row.is_open]
    add = [Button(text=read.say("button-add-to-group"), url=visit.host.links.to_new_group)]
    wanted, _, draft_id = "".join(words[:1]).partition("-")
    if words and not any(row.id == wanted for row in own):
        raise Refusal("not-a-member")
    if not own:
        visit.answer([plain(read.say("welcome"))], [add])
        return
    current = next(row for row in own if not words or row.id == wanted)
    campaigns.choose(db, current.id, visit.person.id)
    if draft_id:
        campaign = visit.host.table.campaign(current.id)
        home = visit.menus(campaign).stored(draft_id).get("@home", pages.address(pages.INDEX))
        pages.show(visit, campaign, home)
        return
    others = [row for row in own[: shares.MOST_OPEN] if row is not current]
    lines, labels = shelf.listed(visit, others)
    rows = [
        [Button(text=text, data=press_data("choose", row.id))]
        for row, text in zip(others, labels, strict=True)
    ]
    told = [read.say("current-campaign", title=current.title)]
    if others:
        told += [shelf.whereabouts(visit, current), "", read.say("other-campaigns"), *lines]
    visit.answer(map(plain, told), [visit.host.links.to_app(current.id, read, private=True), add, *rows])


def _start_in_group(visit: Visit, words: list[str]) -> None:
    if campaign := visit.find_campaign():
        visit.answer(*_invitation(visit, campaign))
    elif words != [ADDED] or not groups.was_greeted(visit.host, visit.chat_id):
        visit.answer(*groups.greeting(visit.host, visit.person))


def choose_pressed(visit: Visit, arguments: list[str]) -> None:
    start(visit, [visit.campaign_id])


def mute_pressed(visit: Visit, arguments: list[str]) -> None:
    kind, read = "".join(arguments), visit.read
    visit.host.table.act(visit.campaign(), visit.person.id, {"type": "mute", "kind": kind}, "private")
    visit.answer([plain(read.say("alerts-muted", kind=read.say(f"alerts-{kind}")))], anew=True)


def need_allowance(visit: Visit) -> None:
    allowed, bound = visit.host.allowed_gms, usernames.of_user(visit.host.table.db, visit.person.id)
    if allowed and allowed.isdisjoint((str(visit.person.id), *bound)):
        raise Forbidden("not-an-allowed-gm", id=str(visit.person.id))


def _invitation(visit: Visit, campaign: Campaign) -> tuple[list[str], Keyboard]:
    read, free = campaign.group_reader, membership.unclaimed(campaign)[:20]
    heroes = [
        Button(text=f"🙋 {read(hero.name)}", data=press_data("take", campaign.id, hero.id)) for hero in free
    ]
    sight = campaign.sight(PARTY)
    lines = [plain(read.say("invitation", free=len(free)))]
    lines += [
        plain(f"• {read(hero.name)} — {read(campaign.ruleset.sheet(sight, hero).subtitle)}") for hero in free
    ]
    new = Button(text=read.say("button-new-character"), data=press_data("take", campaign.id))
    watch = Button(text=read.say("button-watch"), data=press_data("watch", campaign.id))
    rows = [*in_rows(heroes), [new, watch], visit.host.links.to_app(campaign.id, read, private=visit.private)]
    return [*lines, "", plain(read.say("invitation-gm"))], rows
