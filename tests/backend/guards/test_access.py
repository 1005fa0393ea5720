"""Every route, action and button, tried by every kind of person against the table in access.py."""

import inspect
import re
import time
from collections import defaultdict
from contextlib import suppress

import pytest

from backend.bot import choosing, presses
from backend.bot.menus import keep, mark
from backend.bot.visit import Visit
from backend.sandbox import Person, StandIn
from backend.table import membership
from backend.table.campaign import action_types
from backend.table.games import GAMES
from rules.core.choices import Forbidden
from rules.core.phrases import Refusal
from tests.backend.club import ANYA, BORIS, GM, OWNER, STRANGER
from tests.backend.guards import access
from tests.backend.guards.examples import plainest

SPECTATOR, REMOVED = Person(21, "Зритель"), Person(22, "Изгнанник")
CAST = dict(zip(access.PEOPLE, (GM, ANYA, BORIS, SPECTATOR, REMOVED, OWNER, STRANGER), strict=True))


def classes(table):
    return {name: kind for kind, names in table.items() for name in names.split()}


def insist_on_listed(table, existing, listed):
    missing, gone = sorted(set(existing) - set(listed)), sorted(set(listed) - set(existing))
    assert missing == [], (
        f"Add `{' '.join(missing)}` to {table} in tests/backend/guards/access.py, each under those who may "
        f"use it: {', '.join(access.ALLOWED)}."
    )
    assert not gone, f"Remove `{' '.join(gone)}` from {table} in tests/backend/guards/access.py."


async def seat_everyone(club, game="farlands"):
    await club.gather(game)
    await club.say(OWNER, f"/newgame {game}", club.telegram.add_group("Соседи"))
    await club.say(REMOVED, "/join Лишний")
    membership.watch(club.table, club.campaign, membership.Person(SPECTATOR.id, SPECTATOR.first_name, "ru"))
    await club.act(GM, "remove_member", member=REMOVED.id)


async def post_of_the_gm(club):
    await club.act(GM, "say", text="Пост мастера")
    return (await club.get(GM, "/log"))["entries"][0]["id"]


def record(club, kind):
    return next(each for each in club.campaign.world.records.values() if each.kind == kind)


def is_let_in(club, attempt):
    """True if it is done, False if the person is shut out, None for another refusal. Nothing is kept."""

    class Done(Exception):
        pass

    try:
        with suppress(Done), club.db.transaction():
            attempt()
            raise Done
    except Refusal as refusal:
        return False if isinstance(refusal, Forbidden) or refusal.code == "not-a-member" else None
    return True


def wrongs(name, kind, tried):
    """`tried` has each person's outcomes, one for each state of the game."""
    for who, outcomes in tried.items():
        if who in access.ALLOWED[kind] and set(outcomes) == {False}:
            yield f"{name} is listed under {kind!r}, but shuts out the {who}"
        if who not in access.ALLOWED[kind] and (True in outcomes or False not in outcomes):
            yield f"{name} is listed under {kind!r}, but does not shut out the {who}"


async def knock(club, route, init_data, **named):
    """Gives the status and the refusal's code. A socket's refusal is given the status of its like."""
    method, _, path = route.replace("~", "/api/campaigns/{id}").partition(":")
    if path == "/ws":
        async with club.web.ws_connect(path) as socket:
            await socket.send_json({"auth": init_data, "campaign": named["id"]})
            code = (await socket.receive_json()).get("error", {}).get("code", "")
        return 401 if code.startswith("sign-in") else 404 if code else 200, code
    headers = {} if init_data is None else {"Authorization": f"tma {init_data}"}
    path = path.format_map(defaultdict(lambda: "x", named))
    async with club.web.request(method, path, headers=headers) as response:
        assert club.telegram.token.partition(":")[2] not in f"{response.headers}{await response.read()}"
        is_refusal = response.status >= 400 and response.content_type == "application/json"
        return response.status, (await response.json())["error"]["code"] if is_refusal else ""


async def test_every_route(club):
    listed = classes(access.ROUTES)
    existing = [
        f"{route.method}:{route.resource.canonical}".replace("/api/campaigns/{id}", "~")
        for route in club.web.app.router.routes()
        if route.method != "HEAD"
    ]
    insist_on_listed("ROUTES", existing, listed)
    await seat_everyone(club)
    named = {"id": club.campaign.id, "creature": club.creature("Ира").id}
    named["entry"] = await post_of_the_gm(club)
    other_bot, real = StandIn(), club.init_data(GM)
    false_papers = (
        *(None, "", "%", "hash=я"),
        club.init_data(STRANGER).replace(f"%3A{STRANGER.id}", f"%3A{GM.id}"),
        real.replace("hash=", "hash=0"),
        other_bot.init_data(GM),
        club.telegram.init_data(GM, auth_date=time.time() - 49 * 3600),
    )
    other_bot.close()
    entries = club.log_length()
    for route, kind in listed.items():
        for papers in false_papers:
            assert ((await knock(club, route, papers, **named))[0] == 401) == (kind != "public"), route
        for who, person in CAST.items():
            status, code = await knock(club, route, club.init_data(person), **named)
            if who in access.ALLOWED[kind]:
                assert status not in (401, 403, 500), (route, who, code)
                assert code != "campaign-unknown", (route, who)
            elif who in access.ALLOWED["members"]:
                assert status == 403, (route, who, code)
            else:
                assert (status, code) == (404, "campaign-unknown"), (route, who)
        if route.startswith("GET:~"):
            assert (await knock(club, f"{route}?as={GM.id}", club.init_data(ANYA), **named))[0] == 403, route
    assert club.log_length() == entries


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


@pytest.mark.parametrize("game", GAMES)
async def test_every_action(club, game):
    await seat_everyone(club, game)
    club.table.heralds.clear()
    club.table.forecasts.start = lambda *given, **more: None
    hero, tried = club.creature("Ира").id, defaultdict(lambda: defaultdict(list))
    heroes = f"{hero} {club.creature('Глеб').id}"
    await club.act(GM, "each", action="give", creatures=heroes, item="записка", secret=True)
    named = {"creature": hero, "picture": "", "entry": await post_of_the_gm(club)}

    def try_all(actor):
        campaign = club.campaign
        for name in listed_actions(game):
            schema = action_types(game)[name].model_json_schema()
            fields = plainest(schema, schema) | {"type": name}
            fields |= {field: value for field, value in named.items() if field in fields}
            fields |= {"actor": actor} if "actor" in schema["properties"] else {}
            for who, person in CAST.items():
                act = lambda: club.table.act(campaign, person.id, fields)  # noqa: B023, E731
                tried[name][who].append(is_let_in(club, act))

    # Some actions refuse everyone alike until there is a shop, an open form or a camp.
    await club.act(GM, "shop", name="Лавка")
    await club.act(GM, "edit_shop", shop=record(club, "shop").id, field="open")
    await club.act(GM, "bring_over", name="Старожил")
    await club.act(GM, "seat", creature=club.creature("Старожил").id, member=ANYA.id)
    try_all(club.creature("Старожил").id)
    if game == "farlands":
        await club.act(GM, "camp")
        try_all(hero)
        await club.act(GM, "undo")
    await club.act(GM, "npc", name="Манекен")
    await club.act(GM, "fight")
    while (up := club.campaign.sight(club.campaign.viewer(GM.id)).current) and up.id != hero:
        await club.act(GM, "end")
    try_all(hero)
    found = [w for name, kind in listed_actions(game).items() for w in wrongs(name, kind, tried[name])]
    assert not found, "\n".join(found)


async def test_every_button(club):
    listed = classes(access.BUTTONS)
    in_menus = re.findall(r'case "(\w+)", ', inspect.getsource(choosing.Choosing))
    insist_on_listed("BUTTONS", [*presses._SIMPLE, *in_menus], [name.split(":")[0] for name in listed])
    await seat_everyone(club)
    campaign, found = club.campaign, []
    draft = keep(club.db, campaign.id, {"type": "mute", "kind": "turn"})
    for button, kind in listed.items():
        operation, *arguments = button.format(draft=draft, hero=club.creature("Ира").id).split(":")
        if operation in in_menus:
            arguments = [mark(ANYA.id), "0", *(arguments or [draft])]
        tried = {}
        for who, person in CAST.items():
            presser = membership.Person(person.id, person.first_name, "ru")
            visit = Visit(club.host, presser, "", club.group, 0, 1, False, True, campaign.id)
            tried[who] = [is_let_in(club, lambda: presses.run(visit, operation, arguments))]  # noqa: B023
        found += wrongs(button, kind, tried)
    assert not found, "\n".join(found)


async def test_only_the_one_who_is_up_or_the_gm_may_use_the_turn_card(club):
    await club.start_fight()
    await club.say(REMOVED, "/join Лишний")
    await club.act(GM, "remove_member", member=REMOVED.id)
    card, entries = club.keyboard(), club.log_length()
    for button in (b for row in card.buttons for b in row if b.data and ":*:" in b.data):
        for person in (BORIS, REMOVED, STRANGER):
            assert await club.press(person, button, card), (button, person)
    assert club.log_length() == entries


async def test_removing_a_player_closes_their_socket_before_they_hear_more(club):
    await club.gather()
    socket = await club.socket(BORIS)
    await socket.receive_json()
    club.table.act(club.campaign, GM.id, {"type": "remove_member", "member": BORIS.id})
    club.table.act(club.campaign, GM.id, {"type": "say", "text": "Теперь без него"})
    assert [list(message.json()) async for message in socket] == [["error"]]


async def test_a_forwarded_link_grants_nothing(club):
    await club.gather()
    await club.say(GM, "/app")
    for link in (button.url for button in club.buttons()):
        parameter = link.rpartition("=")[2]
        assert "Ира" not in await club.whisper(STRANGER, f"/start {parameter}")
        assert not club.bot_messages(STRANGER.id)[-1].buttons
        launched = club.telegram.init_data(STRANGER, start_param=parameter, auth_date=time.time())
        assert await knock(club, "GET:~", launched, id=parameter) == (404, "campaign-unknown")
    assert STRANGER.id not in club.campaign.members


async def test_allowed_gms_limits_who_starts_a_campaign_by_command_or_button(club):
    await club.restart(allowed_gms=f"@somebody, {GM.id}")
    assert str(STRANGER.id) in await club.say(STRANGER, "/newgame trepet")
    await club.say(GM, "/newgame")
    assert str(STRANGER.id) in await club.press(STRANGER, club.buttons()[0])
    assert club.log_length() == 0
    assert await club.press(GM, club.buttons()[0]) == ""
    assert club.campaign.gms[0].user_id == GM.id


async def test_the_page_lets_only_telegram_frame_it_and_runs_no_inline_script(club):
    response = await club.web.get("/")
    policy = dict(
        rule.strip().split(" ", 1) for rule in response.headers["Content-Security-Policy"].split(";")
    )
    assert policy["frame-ancestors"].split() == ["'self'", "https://web.telegram.org"]
    assert policy["script-src"].split() == ["'self'"]
    assert "X-Frame-Options" not in response.headers
