import json
import zlib

import pytest

from backend.table import pacing
from backend.web.mini_app.sockets import Socket
from tests.backend.club import ANYA, BORIS, GM, STRANGER


async def test_a_frame_comes_at_once_and_then_only_what_changed(club):
    await club.gather()
    socket = await club.socket(ANYA)
    await socket.receive_json()
    await socket.send_json({"tab": "gear"})
    first = await socket.receive_json()
    assert first["revision"] == (await club.get(ANYA))["revision"]
    await club.say(GM, "/give Ира <i>мяч</i>")
    frame = await socket.receive_json()
    assert frame["revision"] == first["revision"] + 1
    assert list(frame["fragments"]) == ["gear"]
    assert "&lt;i&gt;мяч" in str(frame["fragments"]["gear"])
    assert frame["entries"][0]["lines"] == ["🎁 Ира получает: <i>мяч</i>"]


async def test_an_entry_comes_with_its_gist_in_the_place_of_its_html(club):
    await club.gather()
    socket = await club.socket(ANYA)
    await socket.receive_json()
    await club.act(GM, "fight")
    (entry,) = (await socket.receive_json())["entries"]
    assert entry["gist"] == (await club.get(ANYA, "/story"))["passages"][-1]["gist"][-len(entry["gist"]) :]
    assert len(str(entry["gist"])) < len(str(entry["lines"]))
    assert "html" not in entry


async def test_only_a_long_frame_is_deflated_and_only_for_a_phone_that_asks(club):
    await club.start_fight()
    plain, asking = await club.socket(ANYA), await club.web.ws_connect("/ws")
    await asking.send_json({"auth": club.init_data(ANYA), "campaign": club.campaign_id, "deflate": True})
    text, packed = await plain.receive_str(), await asking.receive_bytes()
    assert json.loads(zlib.decompress(packed)) == json.loads(text)
    assert len(packed) < len(text.encode()) / 2
    await club.act(ANYA, "roll", expression="d6")
    assert await asking.receive_json() == await plain.receive_json()


@pytest.mark.parametrize("seconds", [0, 60])
async def test_every_phone_has_a_change_before_anybody_has_new_offers(club, monkeypatch, seconds):
    monkeypatch.setattr(pacing, "SLICE", seconds)
    await club.start_fight()
    sockets = {person: await club.socket(person, offers_apart=True) for person in (ANYA, GM, BORIS)}
    for socket in sockets.values():
        assert "actions" in await socket.receive_json()
    sent, tell = [], Socket.tell
    monkeypatch.setattr(Socket, "tell", lambda socket, frame: sent.append(frame) or tell(socket, frame))
    await club.act(ANYA, "end")
    change, offers = [await sockets[BORIS].receive_json() for _ in range(2)]
    assert (change["offers_follow"], len(change["entries"]), "actions" in change) == (True, 1, False)
    assert offers["revision"] == change["revision"]
    assert {"move", "end"} <= {offer.get("type") for offer in offers["actions"] if type(offer) is dict}
    for _ in range(2):
        await sockets[GM].receive_json()
    assert ["entries" in frame for frame in sent] == [True, True, True, False, False]
    await club.act(ANYA, "roll", expression="d6")
    assert "offers_follow" not in await sockets[BORIS].receive_json()


async def test_a_name_is_never_markup_in_any_fragment(club):
    await club.say(GM, "/newgame trepet")
    await club.say(ANYA, "/join <img src=x>'\"")
    await club.say(GM, "/fight")
    socket = await club.socket(GM)
    first = await socket.receive_json()
    await socket.send_json({"all": True})
    fragments = first["fragments"] | (await socket.receive_json())["fragments"]
    assert "&lt;img" in str(fragments["sheet"])
    assert "<img" not in str(fragments)


async def test_an_onlooker_is_sent_only_the_token_that_changed(club):
    await club.start_fight()
    socket = await club.socket(BORIS)
    await socket.receive_json()
    await club.act(GM, "set", creature=club.creature("Ира").id, field="health", value=3)
    frame = await socket.receive_json()
    (token,) = [row for row in frame["fragments"]["tokens"] if isinstance(row, str)]
    assert "Ира" in token
    assert "HP 3/" in token
    assert not {"sheet", "party", "ground"} & frame["fragments"].keys()


async def test_a_blow_that_makes_a_hero_falter_marks_the_gms_game_tab(club):
    await club.gather("trepet")
    await club.say(GM, "/npc Чучело")
    ira, dummy = club.creature("Ира").id, club.creature("Чучело").id
    for name, cell in ((ira, "E5"), (dummy, "E6")):
        await club.act(GM, "place", creature=name, cell=cell)
    for name, field, value in ((ira, "will", 1), (ira, "facing", "s"), (dummy, "facing", "n")):
        await club.act(GM, "set", creature=name, field=field, value=value)
    club.chance.script.extend([*[1] * 5, *[3] * 5, *[6] * 5, *[1] * 5])
    await club.act(GM, "fight")
    socket = await club.socket(GM)
    assert [task["title"] for task in (await socket.receive_json())["tasks"]] == ["Ваш ход"]
    club.chance.script.append(4)
    await club.act(GM, "attack", target=ira, combination="attack+physical", place="torso")
    assert "waiting" in [task["page"] for task in (await socket.receive_json())["tasks"]]


async def test_only_a_gm_may_look_as_another(club):
    await club.gather()
    await club.act(GM, "npc", name="Тень", hidden=True)
    frames = {}
    for person in (GM, BORIS):
        socket = await club.web.ws_connect("/ws")
        hello = {"auth": club.init_data(person), "campaign": club.campaign.id, "as": ANYA.id, "all": True}
        await socket.send_json(hello)
        frames[person] = await socket.receive_json()
    assert frames[BORIS]["error"]["code"] == "gm-only"
    assert frames[GM]["seat"]["role"] == "player"
    assert "Тень" not in str(frames[GM])


async def test_everyone_sees_simultaneous_actions_in_one_order(club):
    await club.gather()
    sockets = [await club.socket(person) for person in (GM, ANYA, BORIS)]
    for person in (GM, ANYA, BORIS, ANYA, GM):
        club.telegram.say(person, club.group, "/r d20")
    orders = []
    for socket in sockets:
        orders.append([])
        while len(orders[-1]) < 5:
            orders[-1] += [entry["id"] for entry in (await socket.receive_json())["entries"]]
    assert orders[0] == orders[1] == orders[2]


@pytest.mark.parametrize(("hello", "code"), [("[", "request-not-json"), ('{"auth": 1}', "sign-in-needed")])
async def test_a_bad_first_message_is_told_why_and_closed(club, hello, code):
    socket = await club.web.ws_connect("/ws")
    await socket.send_str(hello)
    assert (await socket.receive_json())["error"]["code"] == code
    await socket.receive()
    assert socket.closed


async def test_a_stranger_gets_no_frame(club):
    await club.gather()
    assert (await (await club.socket(STRANGER)).receive_json())["error"]["code"] == "campaign-unknown"


async def test_a_wide_screen_is_sent_each_open_tab_and_no_other(club):
    await club.gather()
    socket = await club.socket(ANYA)
    await socket.receive_json()
    await socket.send_json({"tab": "party", "beside": ["gear", "nonsense", {}]})
    drawn = (await socket.receive_json())["fragments"]
    assert {"party", "gear"} <= drawn.keys()
    assert "sheet" not in drawn
    await socket.send_json({"beside": []})
    await socket.receive_json()
    await club.say(GM, "/give Ира мяч")
    assert "gear" not in (await socket.receive_json())["fragments"]
