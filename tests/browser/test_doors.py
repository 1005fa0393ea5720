"""Walls and doors under a thumb."""

import io
import random

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from rules.engine.state.grid import read_place


def between(phone, one, other):
    return [(a + b) / 2 for a, b in zip(phone.point(one), phone.point(other), strict=True)]


def tap_edge(phone, one, other):
    phone.rest()
    phone.page.touchscreen.tap(*between(phone, one, other))
    phone.rest()


def test_the_gm_drags_a_room_and_taps_a_door_which_a_player_opens(venue):
    venue.gather("farlands", "en")
    venue.act("gm", "new_map", size="10")
    gm = venue.phone("gm")
    gm.tab("party")
    gm.tool("wall")
    gm.drag((gm.point("B2"), gm.point("D4")))
    expect(gm("#walls")).to_be_attached()
    assert len(venue.sight.map.walls) == 12
    tap_edge(gm, "C4", "C5")
    gm.tap('[data-tool="secret"]')
    tap_edge(gm, "D3", "E3")
    gm.tap('[data-tool="locked"]')
    gm.tap_cell("H2")
    gm.tap('[data-tool="wall"]')
    gm.drag((between(gm, "F1", "G2"), between(gm, "F4", "G5")))
    gm.tap('[data-tool="erase"]')
    gm.drag((gm.point("A2"), gm.point("B2")))
    venue.settle()
    gm.check("drafting")
    ground = venue.sight.map
    assert {d.at.label: d.state for d in ground.doors} == {
        "C4/C5": "closed",
        "D3/E3": "secret",
        "H2": "locked",
    }
    assert [read_place(at) in ground.walls for at in ("F2/G2", "F4/G4", "A2/B2")] == [True, True, False]

    gm.tab("party")
    gm.tool("door")
    tap_edge(gm, "B3", "A3")
    gm.choose("secret")
    gm.choose("hard")
    gm.choose("-")
    expect(gm("#board .door.secret")).to_have_count(2)

    anya = venue.phone("anya")
    expect(anya("#board .door")).to_have_count(2)
    expect(anya("#board .door.locked")).to_have_count(0)
    tap_edge(anya, "C4", "C5")
    expect(anya("#board .door.open")).to_have_count(1)
    anya.check("door-opened")
    tap_edge(anya, "C4", "C5")
    anya.press("Close a door")
    expect(anya("#board .door.open")).to_have_count(0)
    anya.tap_cell("H2")
    expect(anya("#board .door.locked")).to_have_count(1)
    anya.tap_cell("H2")
    anya.check("lock")
    venue.dice.script.append(20)
    anya.choose("force")
    expect(anya("#board .door.open")).to_have_count(1)


def plan_with_margins():
    """Cells of 47 px on speckled ground. The first lines are 20 px from the left and 33 px from the top."""
    rng = random.Random(1)
    image = Image.frombytes("L", (800, 590), bytes(rng.randrange(150, 200) for _ in range(800 * 590)))
    pen = ImageDraw.Draw(image)
    for at in range(0, 800, 47):
        pen.line((20 + at, 0, 20 + at, 590), 110)
        pen.line((0, 33 + at, 800, 33 + at), 110)
    pen.rectangle((114, 127, 396, 362), outline=20, width=6)
    image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()


def test_the_grid_finds_the_one_on_the_picture(venue):
    venue.gather("farlands", "en")
    venue.act("gm", "new_map", size="10")
    gm = venue.phone("gm")
    gm.tab("party")
    gm.tool("backdrop")
    gm.upload(plan_with_margins())
    gm.answer(10)
    gm.finish()
    gm.tab("party")
    gm.tool("fit_grid")
    expect(gm("#panel output")).to_have_text("17.0")
    gm.check("grid-fit")
    gm.tap(".confirm")
    ground = venue.sight.map
    assert (ground.width, ground.height) == (18, 13)
    assert ground.picture_box == pytest.approx((27 / 47, 14 / 47, 800 / 47, 590 / 47), abs=0.07)
    gm.shot("grid-fitted")
