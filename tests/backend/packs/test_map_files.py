"""Universal VTT and One Page Dungeon files: what is read of them, and their way into a campaign."""

import base64
import io
import math

import pytest
from click.testing import CliRunner
from PIL import Image

from backend.cli import main
from backend.packs.maps import picture as scaling
from backend.packs.maps import reader
from backend.table import tasks
from content.wording import Reader
from rules.engine.scene import saved_maps
from rules.engine.state.grid import Cell
from rules.features.things.pins import Pin
from tests.backend.club import ANYA, GM
from tests.backend.packs.map_files import dungeon, picture, points, vtt


def read(raw):
    return reader.read("trepet", "keep.dd2vtt", raw).pending.map


def doors(ground):
    return {door.at.label: door.state for door in ground.doors}


def test_a_vtt_gives_walls_doors_and_lights():
    ground = read(vtt()).map
    assert sorted(edge.label for edge in ground.walls) == [f"D{row}/E{row}" for row in (1, 2, 4, 5, 6)]
    assert (doors(ground), ground.light, len(ground.fog)) == ({"D3/E3": "closed"}, "dark", 48)
    assert [(lamp.cell.label, lamp.bright, lamp.dim) for lamp in ground.lamps] == [("G2", 2, 4)]


def test_a_cropped_export_keeps_what_lies_on_it():
    crop = {"map_origin": {"x": 2, "y": 2}, "map_size": {"x": 4, "y": 4}}
    ground = read(vtt(resolution=crop)).map
    assert sorted(edge.label for edge in ground.walls) == ["B2/C2", "B3/C3", "B4/C4"]
    assert (doors(ground), ground.lamps) == ({"B1/C1": "closed"}, ())


@pytest.mark.parametrize("corners", [3, 4, 7, 40])
def test_a_wall_at_any_angle_leaves_no_gap(corners):
    turns = [2 * math.pi * n / corners for n in (*range(corners), 0)]
    ring = points(*((3.5 + 2 * math.cos(turn), 2.5 + 2 * math.sin(turn)) for turn in turns))
    ground, reached = read(vtt(line_of_sight=[ring], portals=[])).map, [Cell(3, 2)]
    for cell in reached:
        reached += [near for near in cell.around() if near not in reached and ground.can_step(cell, near)]
    assert len(reached) > 1
    assert all(math.dist(cell, (3, 2)) <= 2.01 for cell in reached)


@pytest.mark.parametrize(
    ("ends", "edges"), [((2.05, 2.4), ["D3/E3"]), ((1.49, 2.51), ["D2/E2", "D3/E3"]), ((2, 2), [])]
)
def test_a_door_is_at_least_a_cell_wide(ends, edges):
    portal = {"bounds": points(*((4, y) for y in ends)), "closed": False}
    assert doors(read(vtt(portals=[portal])).map) == dict.fromkeys(edges, "open")


@pytest.mark.parametrize("form", ["PNG", "WEBP", "JPEG"])
def test_a_picture_is_scaled_down(form):
    body = reader.read("trepet", "a.uvtt", vtt(image=picture((5120, 64), form))).picture
    assert Image.open(io.BytesIO(body)).size == (2560, 32)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_one_page_dungeon_is_cut_out_of_rock(encoding):
    saved = read(dungeon().decode().encode(encoding))
    assert saved.map.rows == ("#" * 13, "##===#===####", "#===========#", "##===#==~####", "#" * 13)
    assert (saved.name, doors(saved.map)) == ("Tomb of Ash", {"F3": "closed", "J3": "secret"})
    assert [cell.label for cell in saved.entrances] == ["B3"]
    assert [thing.body["cell"] for thing in saved.things if thing.kind == "stairs"] == [[11, 2]]


def test_rooms_become_pins_whose_notes_only_the_gm_reads():
    pins = [Pin.model_validate(thing.body) for thing in read(dungeon()).things if thing.kind == "pin"]
    assert [(pin.cell.label, len(pin.cells), pin.note and pin.note.en) for pin in pins] == [
        ("D3", 9, None),
        ("H3", 9, "1. A chest holds gems."),
        ("B3", 0, "Nobody has come back."),
    ]
    assert not any(pin.known_to(frozenset()) for pin in pins)


CUT_PICTURE = base64.b64encode(base64.b64decode(picture((900, 900)))[:900]).decode()
BAD = {
    "cut short": vtt()[:-40],
    "not valid JSON": b"\x89PNG\xff\xfe",
    "neither a Universal VTT": b"[1]",
    "101×6 cells": vtt(resolution={"map_size": {"x": 101, "y": 6}}),
    "field “resolution.map_size”": vtt(resolution={}),
    "field “line_of_sight.0.0.x”": vtt(line_of_sight=[points((math.nan, 0), (1, 1))]),
    "the picture is damaged": vtt(image=CUT_PICTURE),
    "is not PNG, WebP or JPEG": vtt(image=picture(form="GIF")),
    "far more points": b'{"rects": [' + b"0," * 600_000,
    "5003×4 cells": dungeon(rects=[{"x": x, "y": 0, "w": 1, "h": 1} for x in (0, 5000)]),
    "lies outside": dungeon(doors=[{"x": 50, "y": 0, "type": 1}]),
    "field “rects”": dungeon(rects=[]),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_the_cause(cause):
    refusal = reader.read("farlands", "a.dd2vtt", BAD[cause])
    assert cause in Reader("en")(refusal)
    assert "Ничего не добавлено" in Reader("ru")(refusal)


def test_a_picture_with_too_many_pixels_is_not_decoded(monkeypatch):
    monkeypatch.setattr(scaling, "MOST_MEGAPIXELS", 1)
    refusal = reader.read("farlands", "a.dd2vtt", vtt(image=picture((1001, 1000))))
    assert "over 1 megapixels" in Reader("en")(refusal)


def test_the_command_prints_the_title_the_size_and_the_counts(tmp_path):
    printed = []
    for name, raw, game in (("Keep.df2vtt", vtt(), ["--ruleset", "trepet"]), ("a.json", dungeon(), [])):
        (tmp_path / name).write_bytes(raw)
        printed.append(CliRunner().invoke(main, ["content", "check", str(tmp_path / name), *game]))
    assert [result.stdout for result in printed] == [
        "Keep\n8×6 · walls: 5 · doors: 1 · lights: 1\n",
        "Tomb of Ash\n13×5 · rooms: 2 · doors: 2 · notes: 1 · stairs: 1\n",
    ]


async def upload(club, body, name="Keep.dd2vtt", person=GM):
    return await club.request(person, "POST", f"/packs?name={name}", data=io.BytesIO(body))


def map_names(club):
    return [saved.name for saved in saved_maps.listed(club.campaign.sight(club.campaign.viewer(GM.id)))]


async def test_an_uploaded_map_is_the_gms_secret_until_the_party_goes_there(club):
    await club.gather()
    before, listed = await club.get(ANYA), map_names(club)
    assert (await upload(club, vtt(), person=ANYA))[0] == 403
    assert (await upload(club, vtt()[:-9]))[0] == 422
    _, read = await upload(club, vtt(padding="x" * 2**21))
    assert [(entry["kind"], entry["name"]) for entry in read["entries"]] == [("map", "Keep")]
    await club.restart()
    assert map_names(club) == listed
    assert "encounters/file" in [task.page for task in tasks.from_pages(club.table, club.campaign, GM.id)]
    await club.act(GM, "pack_apply", token=read["token"], then="prepare")
    ground = club.campaign.sight(club.campaign.viewer(GM.id)).map
    assert (ground.width, len(ground.walls), await club.get(ANYA)) == (8, 5, before)
    assert (await club.call(ANYA, "GET", f"/pictures/{ground.picture}")).status == 404
    await club.act(GM, "load_encounter", encounter=ground.id)
    await club.act(GM, "enter", cell="B2")
    assert (await club.call(ANYA, "GET", f"/pictures/{ground.picture}")).status == 200


async def test_a_file_sent_to_the_bot_is_one_press_from_play(club):
    await club.gather()
    await club.whisper(GM, "/start")
    assert "комнат: 2" in await club.say(GM, "", GM.id, document=("tomb.json", dungeon()))
    await club.press(GM, "Перевести туда отряд", club.keyboard(GM.id))
    known = await club.get(ANYA)
    assert (known["map"]["width"], known["creatures"][0]["cell"]) == (13, "B3")
    await club.act(GM, "undo")
    assert "Tomb of Ash" not in map_names(club)
