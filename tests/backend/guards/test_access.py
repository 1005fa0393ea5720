"""Every route, action and button, tried by every kind of person against the table in access.py."""

import asyncio
import inspect
import re
import time
from collections import defaultdict

import pytest
from aiohttp import web

from backend import sandbox
from backend.bot.incoming import presses
from backend.bot.menus import menu_session
from backend.sandbox import Person, StandIn
from backend.sandbox.telegram.keyboards import Button
from backend.table.campaign import action_types
from backend.table.games import GAMES
from backend.web.app import create_app
from content.wording import Reader
from tests.backend.club import ANYA, BORIS, GM, OWNER, STRANGER
from tests.backend.guards import access
from tests.backend.guards.examples import plainest
from tests.backend.process.arranging import REHEARSED, rehearsal

SPECTATOR, REMOVED = Person(21, "Зритель"), Person(22, "Изгнанник")
CAST = dict(zip(access.PEOPLE, (GM, ANYA, BORIS, SPECTATOR, REMOVED, OWNER, STRANGER), strict=True))
#: The refusals of a button that are about who pressed it.
SHUT_OUT = ("not-a-member", "not-your-menu", "gm-only", "only-watching")


def classes(table):
    return {name: kind for kind, names in table.items() for name in names.split()}


def insist_on_listed(table, existing, listed):
    missing, gone = sorted(set(existing) - set(listed)), sorted(set(listed) - set(existing))
    assert missing == [], (
        f"Add `{' '.join(missing)}` to {table} in tests/backend/guards/access.py, each under those who may "
        f"use it: {', '.join(access.ALLOWED)}."
    )
    assert not gone, f"Remove `{' '.join(gone)}` from {table} in tests/backend/guards/access.py."


async def seat_everyone(hall, game="farlands"):
    await hall.gather(game)
    await hall.say(OWNER, f"/newgame {game}", hall.telegram.add_group("Соседи"))
    await hall.say(REMOVED, "/join Лишний")
    await hall.press(SPECTATOR, Button(text="", data=f"watch:{hall.campaign_id}"), hall.bot_messages()[-1])
    assert hall.campaign.members[SPECTATOR.id].role == "watcher"
    await hall.act(GM, "remove_member", member=REMOVED.id)


async def post_of_the_gm(hall):
    await hall.act(GM, "say", text="Пост мастера")
    return (await hall.get(GM, "/log"))["entries"][0]["id"]


def record(hall, kind):
    return next(each for each in hall.campaign.world.records.values() if each.kind == kind)


async def may_act(hall, person, action):
    """True if it is done, False if the person is shut out, None for another refusal. In a rehearsal."""
    status, body = await hall.send(person, action)
    assert 400 < status < 500, (action, body)
    code = body["error"]["code"]
    return False if status == 403 or code == "campaign-unknown" else code == REHEARSED or None


async def may_press(hall, person, data, message):
    """As `may_act`. All that Telegram learns of a refusal is its words."""
    notice = await hall.press(person, Button(text="", data=data), message)
    read = Reader(person.language_code)
    return False if notice in map(read.say, SHUT_OUT) else notice in ("", read.say(REHEARSED)) or None


def wrongs(name, kind, tried):
    """`tried` has each person's outcomes, one for each state of the game."""
    for who, outcomes in tried.items():
        if who in access.ALLOWED[kind] and set(outcomes) == {False}:
            yield f"{name} is listed under {kind!r}, but shuts out the {who}"
        if who not in access.ALLOWED[kind] and (True in outcomes or False not in outcomes):
            yield f"{name} is listed under {kind!r}, but does not shut out the {who}"


async def knock(hall, route, init_data, **named):
    """Gives the status and the refusal's code. A socket's refusal is given the status of its like."""
    method, _, path = route.replace("~", "/api/campaigns/{id}").partition(":")
    if path == "/ws":
        async with hall.web.ws_connect(path) as socket:
            await socket.send_json({"auth": init_data, "campaign": named["id"]})
            code = (await socket.receive_json()).get("error", {}).get("code", "")
        return 401 if code.startswith("sign-in") else 404 if code else 200, code
    headers = {} if init_data is None else {"Authorization": f"tma {init_data}"}
    path = path.format_map(defaultdict(lambda: "x", named))
    async with hall.web.request(method, path, headers=headers) as response:
        assert hall.telegram.token.partition(":")[2] not in f"{response.headers}{await response.read()}"
        is_refusal = response.status >= 400 and response.content_type == "application/json"
        return response.status, (await response.json())["error"]["code"] if is_refusal else ""


async def test_every_route(hall):
    listed = classes(access.ROUTES)
    existing = [
        f"{route.method}:{route.resource.canonical}".replace("/api/campaigns/{id}", "~")
        for route in create_app(hall.table, "").router.routes()
        if route.method != "HEAD"
    ]
    insist_on_listed("ROUTES", existing, listed)
    await seat_everyone(hall)
    named = {"id": hall.campaign.id, "creature": hall.creature("Ира").id}
    named["entry"] = await post_of_the_gm(hall)
    other_bot, real = StandIn(), hall.init_data(GM)
    false_papers = (
        *(None, "", "%", "hash=я"),
        hall.init_data(STRANGER).replace(f"%3A{STRANGER.id}", f"%3A{GM.id}"),
        real.replace("hash=", "hash=0"),
        other_bot.init_data(GM),
        hall.telegram.init_data(GM, auth_date=time.time() - 49 * 3600),
    )
    other_bot.close()
    entries = hall.log_length()
    for route, kind in listed.items():
        for papers in false_papers:
            assert ((await knock(hall, route, papers, **named))[0] == 401) == (kind != "public"), route
        for who, person in CAST.items():
            status, code = await knock(hall, route, hall.init_data(person), **named)
            if who in access.ALLOWED[kind]:
                assert status not in (401, 403, 500), (route, who, code)
                assert code != "campaign-unknown", (route, who)
            elif who in access.ALLOWED["members"]:
                assert status == 403, (route, who, code)
            else:
                assert (status, code) == (404, "campaign-unknown"), (route, who)
        if route.startswith("GET:~"):
            assert (await knock(hall, f"{route}?as={GM.id}", hall.init_data(ANYA), **named))[0] == 403, route
    assert hall.log_length() == entries


def listed_actions(game):
    return {
        name.removeprefix(f"{game}."): kind
        for name, kind in classes(access.ACTIONS).items()
        if name.removeprefix(f"{game}.") in action_types(game)
    }


def test_every_action_is_listed():
    names = classes(access.ACTIONS)
    existing = [f"{g}.{n}" if f"{g}.{n}" in names else n for g in GAMES for n in action_types(g)]
    insist_on_listed("ACTIONS", existing, names)


@pytest.mark.arranged(steps=[rehearsal])
@pytest.mark.parametrize("game", GAMES)
async def test_every_action(hall, game):
    await seat_everyone(hall, game)
    hero, tried = hall.creature("Ира").id, defaultdict(lambda: defaultdict(list))
    heroes = f"{hero} {hall.creature('Глеб').id}"
    await hall.act(GM, "each", action="give", creatures=heroes, item="записка", secret=True)
    named = {"creature": hero, "picture": "", "entry": await post_of_the_gm(hall)}

    schemas = {name: action_types(game)[name].model_json_schema() for name in listed_actions(game)}

    async def try_all(actor, people=access.ALLOWED["members"]):
        entries, hall.levers.armed = hall.log_length(), True
        for name, schema in schemas.items():
            fields = plainest(schema, schema) | {"type": name}
            fields |= {field: value for field, value in named.items() if field in fields}
            fields |= {"actor": actor} if "actor" in schema["properties"] else {}
            outcomes = await asyncio.gather(*(may_act(hall, CAST[who], fields) for who in people))
            for who, outcome in zip(people, outcomes, strict=True):
                tried[name][who].append(outcome)
        hall.levers.armed = False
        assert hall.log_length() == entries

    # Some actions refuse everyone alike until there is a shop, an open form or a camp.
    await hall.act(GM, "shop", name="Лавка")
    await hall.act(GM, "edit_shop", shop=record(hall, "shop").id, field="open")
    await hall.act(GM, "bring_over", name="Старожил")
    await hall.act(GM, "seat", creature=hall.creature("Старожил").id, member=ANYA.id)
    await try_all(hall.creature("Старожил").id)
    if game == "farlands":
        await hall.act(GM, "camp")
        await try_all(hero)
        await hall.act(GM, "undo")
    await hall.act(GM, "npc", name="Манекен")
    await hall.act(GM, "fight")
    while (up := hall.campaign.sight(hall.campaign.viewer(GM.id)).current) and up.id != hero:
        await hall.act(GM, "end")
    await try_all(hero, access.PEOPLE)
    found = [w for name, kind in listed_actions(game).items() for w in wrongs(name, kind, tried[name])]
    assert not found, "\n".join(found)


@pytest.mark.arranged(steps=[rehearsal])
async def test_every_button(hall):
    listed = classes(access.BUTTONS)
    in_menus = re.findall(r'case "(\w+)", ', inspect.getsource(menu_session.MenuSession))
    insist_on_listed("BUTTONS", [*presses._SIMPLE, *in_menus], [name.split(":")[0] for name in listed])
    await seat_everyone(hall)
    campaign, hero, found = hall.campaign, hall.creature("Ира").id, []
    await hall.say(ANYA, "/leave")
    menu = hall.keyboard()
    _, _, owner, menu_version, draft, *_ = menu.buttons[0][0].data.split(":")
    hall.levers.armed = True
    for button, kind in listed.items():
        operation, *arguments = button.format(draft=draft, hero=hero).split(":")
        if operation in in_menus:
            arguments = [owner, menu_version, *(arguments or [draft])]
        data = ":".join([operation, campaign.id, *arguments])
        # The GM goes last, since the last button deletes the campaign.
        tried = {who: [await may_press(hall, CAST[who], data, menu)] for who in reversed(CAST)}
        found += wrongs(button, kind, tried)
    assert not found, "\n".join(found)


async def test_only_the_one_who_is_up_or_the_gm_may_use_the_turn_card(hall):
    await hall.start_fight()
    await hall.say(REMOVED, "/join Лишний")
    await hall.act(GM, "remove_member", member=REMOVED.id)
    card, entries = hall.keyboard(), hall.log_length()
    for button in (b for row in card.buttons for b in row if b.data and ":*:" in b.data):
        for person in (BORIS, REMOVED, STRANGER):
            assert await hall.press(person, button, card), (button, person)
    assert hall.log_length() == entries


async def test_removing_a_player_closes_their_socket_before_they_hear_more(hall):
    await hall.gather()
    socket = await hall.socket(BORIS)
    await socket.receive_json()
    await hall.send(GM, {"type": "remove_member", "member": BORIS.id})
    await hall.send(GM, {"type": "say", "text": "Теперь без него"})
    assert [list(message.json()) async for message in socket] == [["error"]]


async def test_a_forwarded_link_grants_nothing(hall):
    await hall.gather()
    await hall.say(GM, "/app")
    for link in (button.url for button in hall.buttons()):
        parameter = link.rpartition("=")[2]
        assert "Ира" not in await hall.whisper(STRANGER, f"/start {parameter}")
        assert not hall.bot_messages(STRANGER.id)[-1].buttons
        launched = hall.telegram.init_data(STRANGER, start_param=parameter, auth_date=time.time())
        assert await knock(hall, "GET:~", launched, id=parameter) == (404, "campaign-unknown")
    assert STRANGER.id not in hall.campaign.members
    await hall.whisper(ANYA, "/app")
    assert any(button.web_app for button in hall.buttons(ANYA.id))
    assert hall.telegram.token.partition(":")[2] not in str(hall.telegram.calls)


@pytest.mark.arranged(ALLOWED_GMS=f"@somebody, {GM.id}")
async def test_allowed_gms_limits_who_starts_a_campaign_by_command_or_button(hall):
    assert str(STRANGER.id) in await hall.say(STRANGER, "/newgame trepet")
    await hall.say(GM, "/newgame")
    assert str(STRANGER.id) in await hall.press(STRANGER, hall.buttons()[0])
    assert hall.log_length() == 0
    assert await hall.press(GM, hall.buttons()[0]) == ""
    assert hall.campaign.gms[0].user_id == GM.id


async def test_the_page_lets_only_telegram_frame_it_and_runs_no_inline_script(hall):
    response = await hall.web.get("/")
    policy = dict(
        rule.strip().split(" ", 1) for rule in response.headers["Content-Security-Policy"].split(";")
    )
    assert policy["frame-ancestors"].split() == [
        "'self'",
        "https://web.telegram.org",
        "https://weba.telegram.org",
        "https://webk.telegram.org",
        "https://webz.telegram.org",
    ]
    assert (policy["default-src"], policy["script-src"]) == ("'self'", "'self'")
    assert "X-Frame-Options" not in response.headers


async def test_with_a_token_no_route_of_the_sandbox_is_there(hall):
    sandbox.install(pretend := web.Application(), hall.telegram)
    routes = [(route.method, route.resource.canonical) for route in pretend.router.routes()]
    assert len(routes) > 5
    for method, path in routes:
        path = path.format_map(defaultdict(lambda: "getMe", token=hall.telegram.token))
        assert (await hall.web.request(method, path)).status == 404, path
    assert "sandbox" not in await (await hall.web.get("/api/openapi.json")).text()
