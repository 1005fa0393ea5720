"""Commands and buttons that start, join, open and close a campaign."""

from backend.bot.handlers import groups, relocation, what_now
from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import NeedsFetch
from backend.bot.menus import campaign_list, pages, task_buttons
from backend.bot.menus.keyboards import press_button
from backend.bot.menus.links import ADDED
from backend.bot.outgoing.messages import Button, Keyboard, in_rows, plain
from backend.store.campaign import campaigns, shares
from backend.store.chat import places
from backend.table import games, tasks
from backend.table.campaign import PARTY, Campaign
from backend.table.members import membership
from backend.table.members.allowance import need_allowance
from backend.table.members.member_actions import Mute
from content.wording import Reader
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.names import LONGEST_NAME, by_prefix, exactly, fold
from rules.engine.language.phrases import LANGUAGES, Refusal, joined
from rules.engine.steps.choices import Forbidden

_DEMO = ("demo", "демо")


def new_game(context: ChatContext, words: list[str]) -> None:
    read = context.read
    if context.private:
        raise Refusal("group-only")
    if context.incoming.document or (context.incoming.reply and context.incoming.reply.document):
        raise Refusal("import-in-private")
    if not context.incoming.anonymous:
        need_allowance(context.db, context.services.allowed_gms, context.person.id)
    if context.find_campaign():
        raise Refusal("campaign-already-open")
    if words[:1] == ["import"]:
        code = "".join(words[1:]).lower()
        campaign = membership.adopt(context.table, context.person, context.chat_id, context.thread_id, code)
        _open(context, campaign)
        return
    demo = any(fold(word) in _DEMO for word in words)
    typed = " ".join(word for word in words if fold(word) not in _DEMO)
    if not typed:
        rows = [
            [press_button(read.say(f"button-game-{kind}", game=read.say(game)), "game", "", game, kind)]
            for kind in ("demo", "blank")
            for game in games.GAMES
        ]
        context.say("ask-game", [*rows, relocation.offer(context.services, context.person.id, read)])
        return
    named = [(game, [game, *(Reader(language).say(game) for language in LANGUAGES)]) for game in games.GAMES]
    found = exactly(typed, named) or by_prefix(typed, named)
    if len(found) != 1:
        raise Refusal("game-unknown", text=typed[:40], games=joined(*games.GAMES))
    if context.pressed:
        context.answer([plain(f"✔ {read.say(found[0])}")])
    campaign = membership.start(
        context.table, context.person, context.chat_id, context.thread_id, found[0], demo=demo
    )
    _open(context, campaign)


def _open(context: ChatContext, campaign: Campaign) -> None:
    membership.name_chat(context.table, context.chat_id, context.incoming.chat_title)
    places.put(context.db, context.chat_id, context.thread_id, "vacated", False)
    context.answer(*_invitation(context, campaign), anew=True, to_all=True)


def game_pressed(context: ChatContext, arguments: list[str]) -> None:
    new_game(context, [word for word in arguments if word != "blank"])


def join(context: ChatContext, words: list[str]) -> None:
    campaign = context.campaign()
    if words:
        campaign = membership.join_as(context.table, campaign, context.person, " ".join(words))
        if context.private:
            waiting = tasks.of(context.table, campaign, context.person.id)
            buttons = task_buttons.rows(context.db, campaign, waiting, context.read)
            context.answer([plain(context.read(context.announced(campaign)))], buttons)
    else:
        context.answer(*_invitation(context, campaign), to_all=True)


def take_pressed(context: ChatContext, arguments: list[str]) -> None:
    campaign, table = context.campaign(), context.table
    if context.person.id in campaign.members and context.viewer(campaign).creatures:
        # Otherwise one player could take every ready-made character by tapping quickly.
        raise Refusal("has-character-already")
    if arguments:
        campaign = membership.take(table, campaign, context.person, arguments[0])
    else:
        campaign = membership.join_as(table, campaign, context.person, context.person.name[:LONGEST_NAME])
    context.answer(*_invitation(context, campaign), to_all=True)


def watch_pressed(context: ChatContext, arguments: list[str]) -> None:
    membership.watch(context.table, context.campaign(), context.person)


def take_over(context: ChatContext, words: list[str]) -> None:
    if context.private:
        raise Refusal("takeover-in-group")
    campaign = context.campaign()
    if context.found is None:
        need_allowance(context.db, context.services.allowed_gms, context.person.id)
        raise NeedsFetch(campaign.id)
    if not context.found.is_owner:
        raise Forbidden("owner-only")
    membership.take_over(context.table, campaign, context.person, context.found.gone)


def app(context: ChatContext, words: list[str]) -> None:
    campaign, links, read = context.campaign(), context.services.links, context.read
    context.viewer(campaign)
    if links.public_url is None:
        raise Refusal("no-public-url")
    rows = [links.to_app(campaign.id, read, private=context.private)]
    if not context.private and links.opens_app_from_group:
        rows.append(links.to_private_chat(campaign.id, read, "button-app-in-private"))
    context.say("app-offer", rows, title=campaign.row.title)


def start(context: ChatContext, words: list[str]) -> None:
    """A private chat's first message. A link from a group carries the campaign's id, which grants nothing."""
    if not context.private:
        _start_in_group(context, words)
        return
    db, read = context.db, context.read
    own = [row for row, _ in campaigns.of_user(db, context.person.id) if row.is_open]
    add = [Button(text=read.say("button-add-to-group"), url=context.services.links.to_new_group)]
    wanted, _, draft_id = "".join(words[:1]).partition("-")
    if words and not any(row.id == wanted for row in own):
        raise Refusal("not-a-member")
    if not own:
        context.say("welcome", [add])
        return
    current = next(row for row in own if not words or row.id == wanted)
    campaigns.choose(db, current.id, context.person.id)
    if draft_id == task_buttons.NOW:
        what_now.show_next(context, context.table.campaign(current.id))
        return
    if draft_id:
        campaign = context.table.campaign(current.id)
        home = context.menus(campaign).stored(draft_id).get("@home", pages.address(pages.INDEX))
        pages.show(context, campaign, home)
        return
    others = [row for row in own[: shares.MOST_OPEN] if row is not current]
    lines, rows = campaign_list.listed(context, others, "choose")
    told = [read.say("current-campaign", title=current.title)]
    if others:
        told += [campaign_list.whereabouts(context, current), "", read.say("other-campaigns"), *lines]
    to_app = context.services.links.to_app(current.id, read, private=True)
    context.answer(map(plain, told), [to_app, add, *rows])


def _start_in_group(context: ChatContext, words: list[str]) -> None:
    if campaign := context.find_campaign():
        context.answer(*_invitation(context, campaign), to_all=True)
    elif words != [ADDED] or not groups.was_greeted(context.services, context.chat_id):
        context.answer(*groups.greeting(context.services, context.person), to_all=True)


def choose_pressed(context: ChatContext, arguments: list[str]) -> None:
    start(context, [context.campaign_id])


def mute_pressed(context: ChatContext, arguments: list[str]) -> None:
    kind, read = "".join(arguments), context.read
    context.table.act(context.campaign(), context.person.id, Mute.draft(kind=kind), "private")
    context.say("alerts-muted", kind=read.say(f"alerts-{kind}"), anew=True)


def _invitation(context: ChatContext, campaign: Campaign) -> tuple[list[str], Keyboard]:
    read, free = campaign.group_reader, membership.unclaimed(campaign)[:20]
    heroes = [press_button(f"🙋 {read(hero.name)}", "take", campaign.id, hero.id) for hero in free]
    sight, display = campaign.sight(PARTY), campaign.ruleset.hooks(DisplayHooks)
    lines = [plain(read.say("invitation", free=len(free)))]
    lines += [plain(f"• {read(hero.name)} — {read(display.sheet(sight, hero).subtitle)}") for hero in free]
    new = press_button(read.say("button-new-character"), "take", campaign.id)
    watch = press_button(read.say("button-watch"), "watch", campaign.id)
    to_app = context.services.links.to_app(campaign.id, read, private=context.private)
    return [*lines, "", plain(read.say("invitation-gm"))], [*in_rows(heroes), [new, watch], to_app]
