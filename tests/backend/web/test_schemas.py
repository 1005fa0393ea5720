"""Real responses fit the published schemas, with no field that those leave out."""

import copy
import io

import pytest
from jsonschema import Draft202012Validator

from backend.table.games import GAMES
from tests.backend.club import ANYA, GM
from tests.backend.packs.test_sending import LIST
from tests.backend.random_play import RandomPlay
from tests.backend.store.exports import sample
from tests.backend.web.test_pictures import RED

BASE = "/api/campaigns/{id}"


class CheckedApi:
    """Takes the place of `club.request`, and validates each response."""

    def __init__(self, club, described):
        self.club, self.described, self.send = club, described, club.request
        self.components = copy.deepcopy(described["components"])
        # The published objects are open, so that a later release may add a field.
        for schema in self.components["schemas"].values():
            schema["additionalProperties"] = False
        self.answered = set()

    async def request(self, person, method, path="", **options):
        status, body = await self.send(person, method, path, **options)
        route = BASE + path.partition("?")[0]
        if route.endswith("/history"):
            route = BASE + "/creatures/{creature}/history"
        if "/screens/" not in route:
            self.check(method, route, status, body)
        return status, body

    def check(self, method, route, status, body):
        responses = self.described["paths"][route][method.lower()]["responses"]
        schema = responses.get(str(status), responses["4XX"])["content"]["application/json"]["schema"]
        Draft202012Validator(schema | {"components": self.components}).validate(body)
        if status == 200:
            self.answered.add((method, route))

    def json_routes(self):
        return {
            (method.upper(), route)
            for route, methods in self.described["paths"].items()
            for method, operation in methods.items()
            if "application/json" in operation["responses"].get("200", {}).get("content", {})
        }


@pytest.mark.parametrize("game", GAMES)
async def test_every_json_response_fits_its_schema(club, game, monkeypatch):
    api = CheckedApi(club, await (await club.web.get("/api/openapi.json")).json())
    monkeypatch.setattr(club, "request", api.request)
    play = RandomPlay(club, seed=1)
    await play.open(game)
    _, picture = await club.request(GM, "POST", "/pictures", data=io.BytesIO(RED))
    await club.act(GM, "say", text="Мост", pictures=[picture["id"]])
    await club.act(ANYA, "roll", expression="3d6")
    await club.say(GM, "/fight")
    for _ in range(25):
        await play.step()

    (hero,) = club.campaign.members[ANYA.id].creatures
    for person in (GM, ANYA):
        for path in (
            "",
            "/log",
            "/story",
            "/catchup",
            "/luck",
            "/rules?q=атака",
            f"/creatures/{hero}/history",
        ):
            assert await club.get(person, path)
        listed = await club.web.get(
            "/api/campaigns", headers={"Authorization": f"tma {club.init_data(person)}"}
        )
        api.check("GET", "/api/campaigns", listed.status, await listed.json())
    assert (await club.post(ANYA, {"type": "roll", "expression": []}))[1]["error"]["field"]
    await club.request(ANYA, "POST", "/withdrawals", json={"key": "lost"})
    await club.request(GM, "POST", "/packs?name=a.csv", data=io.BytesIO(LIST))
    await club.request(GM, "POST", "/imports?name=a.zip", data=io.BytesIO(sample()))
    await club.request(GM, "DELETE", f"?confirm={club.campaign.id}")
    assert api.answered == api.json_routes()
