import asyncio
import re

import pytest

from backend.table.campaign import action_types
from backend.table.games import GAMES
from tests.backend.club import ANYA, BORIS, GM, STRANGER

ROLL = {"type": "roll", "expression": "1d20"}


async def test_the_shell_is_public_and_its_files_load(club):
    shell = await club.web.get("/")
    assert shell.headers["Cache-Control"] == "no-store"
    assert "frame-ancestors 'self' https://web.telegram.org" in shell.headers["Content-Security-Policy"]
    files = set(re.findall(r'"(static/[^"]+)"', await shell.text()))
    assert len(files) == 4
    assert {(await club.web.get(f"/{path}")).status for path in [*files, "healthz"]} == {200}
    assert (await club.web.get("/sandbox/")).status == 404


async def test_campaigns_are_listed_with_the_callers_role(club):
    await club.gather()
    for person, roles in ((GM, ["gm"]), (ANYA, ["player"]), (STRANGER, [])):
        answer = await club.web.get(
            "/api/campaigns", headers={"Authorization": f"tma {club.init_data(person)}"}
        )
        known = {"id": club.campaign.id, "title": "Дальние края. Разведка", "ruleset": "farlands"}
        known |= {"group": "Костёр", "started_at": pytest.approx(club.clock.now, abs=600), "open": True}
        assert await answer.json() == [known | {"role": role} for role in roles]


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", ""), ("GET", "/log"), ("GET", "/rules"), ("POST", "/actions"), ("POST", "/choices")],
)
async def test_no_sign_in_is_401_and_a_stranger_gets_404(club, method, path):
    await club.gather()
    for headers in ({}, {"Authorization": "tma nonsense"}, {"Authorization": f"Bearer {club.init_data(GM)}"}):
        answer = await club.web.request(method, f"/api/campaigns/{club.campaign.id}{path}", headers=headers)
        assert (answer.status, (await answer.json())["error"]["code"]) == (401, "sign-in-needed")
    status, body = await club.request(STRANGER, method, path, json={"key": "k", "action": ROLL})
    assert (status, body["error"]["code"]) == (404, "campaign-unknown")


async def test_each_reads_the_view_in_their_own_language(club):
    await club.start_fight()
    russian, english = await club.get(ANYA), await club.get(BORIS)
    assert [view["characters"][0]["name"] for view in (russian, english)] == ["Ира", "Глеб"]
    assert [view["creatures"][2]["vitals"] for view in (russian, english)] == ["без ран", "unhurt"]
    assert {"move", "attack", "end"} <= {action["type"] for action in russian["actions"]}
    assert {"move", "attack", "end", "set", "undo"}.isdisjoint(
        action["type"] for action in english["actions"]
    )


async def test_a_script_can_play_from_the_offers_alone(club):
    await club.start_fight()
    choice = next(action for action in (await club.get(ANYA))["actions"] if action["type"] == "attack")
    while step := choice["step"]:
        option = next(option for option in step["options"] if "refusal" not in option)
        draft = choice["draft"] | option.get("also", {}) | {step["field"]: option["value"]}
        _, choice = await club.request(ANYA, "POST", "/choices", json={"draft": draft})
    assert (await club.post(ANYA, choice["action"]))[0] == 200
    assert "Ира → Манекен" in club.keyboard().text


async def test_a_key_applies_once_even_after_a_restart(club):
    await club.gather()
    first = await club.post(ANYA, ROLL, key="k")
    entries = club.log_length()
    await club.post(BORIS, ROLL, key="k")
    await club.restart()
    assert await club.post(ANYA, dict(reversed(ROLL.items())), key="k") == first
    assert club.log_length() == entries + 1
    status, body = await club.post(ANYA, ROLL | {"expression": "1d6"}, key="k")
    assert (status, body["error"]["code"]) == (409, "key-reused")


async def withdraw(club, person, key):
    return await club.request(person, "POST", "/withdrawals", json={"key": key})


async def test_withdrawing_a_key_tells_of_a_saved_action_and_leaves_it_saved(club):
    await club.gather()
    _, done = await club.post(ANYA, ROLL, key="k")
    assert await withdraw(club, ANYA, "k") == (200, {"saved": True, **done})
    assert await club.post(ANYA, ROLL, key="k") == (200, done)
    assert (await withdraw(club, BORIS, "k"))[1]["saved"] is False
    await club.post(ANYA, {"type": "leave_table", "sure": True}, key="last")
    assert (await withdraw(club, ANYA, "last"))[1]["saved"] is True
    assert (await withdraw(club, ANYA, "other"))[0] == 404


async def test_a_withdrawn_action_that_arrives_late_is_refused(club):
    await club.gather()
    entries = club.log_length()
    assert [(await withdraw(club, ANYA, "k"))[1]["saved"] for _ in range(2)] == [False, False]
    await club.restart()
    status, body = await club.post(ANYA, ROLL, key="k")
    assert (status, body["error"]["code"]) == (409, "key-withdrawn")
    assert club.log_length() == entries


async def test_an_offer_of_a_past_turn_is_409(club):
    await club.start_fight()
    end = next(action["action"] for action in (await club.get(ANYA))["actions"] if action["type"] == "end")
    assert [(await club.post(ANYA, end))[0] for _ in range(2)] == [200, 409]


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{", 400, "request-not-json"),
        (b"[]", 400, "request-not-json"),
        (b'{"key": "\\ud800", "action": {}}', 400, "request-not-json"),
        (b" " * 270_000, 413, "request-too-large"),
        (b'{"action": {"type": "end"}}', 422, "request-field-missing"),
        (b'{"key": "k", "action": 5}', 422, "request-field-invalid"),
        (b'{"key": "k", "action": {"type": ["roll"]}}', 422, "action-unknown"),
        (b'{"key": "k", "action": {"type": "roll"}}', 422, "request-field-missing"),
        (b'{"key": "k", "action": {"type": "end", "x": 1}}', 422, "request-field-unknown"),
        (b'{"key": "k", "action": {"type": "move", "cell": "?"}}', 422, "cell-unreadable"),
        (b'{"key": "k", "action": {"type": "endfight"}}', 403, "gm-only"),
    ],
    ids=lambda value: str(value)[:50],
)
async def test_a_malformed_request_names_its_cause_and_changes_nothing(club, body, status, code):
    await club.start_fight()
    entries = club.log_length()
    got, answer = await club.request(ANYA, "POST", "/actions", data=body)
    assert (got, answer["error"]["code"]) == (status, code)
    assert answer["error"]["message"]
    assert club.log_length() == entries


async def test_the_log_pages_back_without_gaps(club):
    await club.gather()
    club.table.before_commit.clear()
    await asyncio.gather(*(club.act(ANYA, "roll", expression=f"d6 #n{number}") for number in range(40)))
    first = await club.get(BORIS, "/log")
    second = await club.get(BORIS, f"/log?before={first['next']}")
    assert len({entry["id"] for entry in first["entries"] + second["entries"]}) == 43
    assert second["next"] is None
    assert "A new campaign" in second["entries"][-1]["lines"][0]
    assert (await club.request(BORIS, "GET", "/log?before=x"))[0] == 422


async def test_the_description_has_every_route_and_action(club):
    described = await (await club.web.get("/api/openapi.json")).json()
    served = {route.resource.canonical for route in club.web.app.router.routes()}
    assert set(described["paths"]) == {path for path in served if not re.match("/static|.*/screens/", path)}
    schemas = described["components"]["schemas"]
    for game in GAMES:
        for name in action_types(game):
            assert (schemas.get(f"{game}.{name}") or schemas[name])["properties"]["type"]["const"] == name
    for reference in re.findall(r"'#/([^']+)'", str(described)):
        found = described
        for part in reference.split("/"):
            found = found[part]


async def test_only_the_gm_may_look_as_a_player_and_never_acts_as_one(club):
    await club.gather()
    await club.act(GM, "npc", name="Тень", hidden=True)
    assert await club.get(GM, f"?as={ANYA.id}") == await club.get(ANYA)
    assert await club.get(GM, f"/log?as={ANYA.id}") == await club.get(ANYA, "/log")
    assert (await club.request(ANYA, "GET", f"?as={GM.id}"))[0] == 403
    assert (await club.request(GM, "GET", f"?as={STRANGER.id}"))[0] == 404
    await club.request(GM, "POST", f"/actions?as={ANYA.id}", json={"key": "k", "action": ROLL})
    assert (await club.get(ANYA, "/log"))["entries"][0]["author"] == "Мастер"
