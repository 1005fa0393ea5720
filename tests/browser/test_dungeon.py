"""A dungeon from a file or a bare picture to play, and the GM's taps on the way."""

import io
import json

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.backend.packs import map_files
from tests.backend.packs.map_files import points
from tests.browser.test_doors import tap_edge

#: Six rooms in two rows, in the order in which their doors join them.
ROOMS = ("A1-D4", "E1-H4", "I1-L4", "I5-L8", "E5-H8", "A5-D8")
DOORS = ("D2/E2", "H2/I2", "J4/J5", "H5/I5", "D6/E6")
WORDS = ("A porch.", "A kitchen.", "A library.", "A chapel.", "A barracks.", "A treasury.")


def plan():
    image = Image.new("RGB", (600, 400), "#a89878")
    pen = ImageDraw.Draw(image)
    for at in range(0, 600, 50):
        width = 1 if at % 200 else 5
        pen.line((at, 0, at, 400), "#403020", width)
        pen.line((0, at, 600, at), "#403020", width)
    image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()


def universal_vtt():
    """The six rooms in the dark, with a lamp in each."""
    doors = (((4, 1), (4, 2)), ((8, 1), (8, 2)), ((9, 4), (10, 4)), ((8, 4), (8, 5)), ((4, 5), (4, 6)))
    return map_files.vtt(
        resolution={"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 12, "y": 8}, "pixels_per_grid": 50},
        line_of_sight=[points((4, 0), (4, 8)), points((8, 0), (8, 8)), points((0, 4), (12, 4))],
        portals=[{"bounds": points(*ends), "closed": True} for ends in doors],
        lights=[{"position": {"x": x, "y": y}, "range": 4} for x in (1.5, 6.5, 10.5) for y in (2.5, 6.5)],
        image=map_files.picture((600, 400)),
    )


def one_page_dungeon():
    rooms = [{"x": 1 + 4 * n, "y": -1, "w": 3, "h": 3} for n in range(6)]
    doors = [{"x": 4 * n, "y": 0, "type": 1 if n else 3} for n in range(6)]
    return json.dumps({"rects": [*rooms, *(d | {"w": 1, "h": 1} for d in doors)], "doors": doors}).encode()


def counting(phone):
    """A drag counts as a tap."""
    phone.page.evaluate("() => { window.taps = 0; addEventListener('pointerdown', () => taps++, true) }")
    return phone


def taps(phone):
    """With the one that picks the file in the phone's own dialog."""
    return phone.page.evaluate("() => taps") + 1


def pick_file(phone, selector, name, body):
    with phone.page.expect_file_chooser() as picker:
        phone.tap(selector)
    picker.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": body})


def bring_in(gm, name, body):
    gm.open_page("encounters")
    pick_file(gm, "[data-upload]", name, body)


def walk(phone, cell):
    phone.tap_cell(cell)
    phone.tap(".confirm")


def assert_playable(venue):
    venue.settle()
    ground = venue.sight.map
    assert len(ground.doors) == 5
    assert ground.fog
    assert not ground.awaits_party
    assert all(hero.cell not in ground.fog for hero in venue.sight.companions)


def test_two_players_explore_an_imported_map_until_a_trap_and_a_patrol_call_the_gm(venue):
    bran, vesna = venue.gather("farlands", "en")
    gm = venue.phone("gm")
    bring_in(gm, "manor.dd2vtt", universal_vtt())
    gm.press("Prepare")
    expect(gm("#groups [aria-pressed=true]")).to_contain_text("Off stage")
    for cells, words in zip(ROOMS, WORDS, strict=True):
        venue.act("gm", "room", cells=cells, words=words)
    venue.act("gm", "trap", cell="H5", hazard="trap", difficulty="sealed")
    venue.act("gm", "npc", name="Goblin", cells="H8")
    venue.act("gm", "patrol", creature=venue.creature("Goblin").id, cells="G8 H7")
    gm.check("dungeon-prepared")
    venue.act("gm", "load_encounter", encounter=venue.campaign.world.maps[venue.creature("Goblin").scene].id)
    venue.act("gm", "enter", cell="B2")
    asleep = venue.logged("gm")

    anya, boris = venue.phone("anya"), venue.phone("boris")
    tap_edge(anya, "D2", "E2")
    expect(boris("#board .door.open")).to_have_count(1)
    walk(anya, "G2")
    walk(boris, "J3")
    walk(boris, "K6")
    walk(anya, "J5")
    venue.settle()
    anya.check("dungeon-explored")
    expect(anya('.token[data-name="Goblin"]')).to_have_count(0)
    assert not venue.sight.scene.hold

    # The trap's save fails.
    venue.dice.script.append(1)
    walk(anya, "F5")
    for phone in (anya, boris):
        expect(phone('.token[data-name="Goblin"]')).to_be_visible()
        expect(phone('.token[data-name="Bran"]')).to_have_attribute("data-cell", "H5")
    anya.check("dungeon-halted")
    assert venue.creature(bran).status("entangled")
    assert venue.creature(vesna).cell.label == "K6"
    assert venue.logged("gm") == asleep

    boris.tab("log")
    for words in WORDS[:5]:
        expect(boris("#log")).to_contain_text(words)
    expect(boris("body")).not_to_contain_text(WORDS[5])
    expect(gm('#turn-actions [data-action="release_party"]')).to_be_visible()
    gm.check("dungeon-calls-gm")


@pytest.mark.parametrize(
    ("name", "make", "entrance"), [("a.json", one_page_dungeon, "B3"), ("a.dd2vtt", universal_vtt, "G3")]
)
def test_a_file_is_playable_in_five_taps(venue, name, make, entrance):
    venue.gather("farlands", "en")
    gm = counting(venue.phone("gm"))
    bring_in(gm, name, make())
    if make is universal_vtt:
        picture = gm("img[data-spot]")
        expect(picture).to_have_js_property("naturalWidth", 600)
        gm.check("map-file-entrance")
        box = picture.bounding_box()
        picture.tap(position={"x": box["width"] * 0.55, "y": box["height"] * 0.3})
    else:
        gm.press("Take the party there")
    expect(gm("#board-frame")).to_be_visible()
    assert venue.creature("Bran").cell.label == entrance
    assert_playable(venue)
    assert taps(gm) <= 5


def test_a_bare_picture_is_playable_in_thirty_taps(venue):
    venue.start("farlands", "en", demo=False)
    venue.join("anya", "Ira")
    gm = counting(venue.phone("gm"))
    gm.tab("party")
    gm.tool("backdrop")
    pick_file(gm, "#panel-body .primary", "plan.png", plan())
    gm.choose(10)
    gm.choose("true")
    gm.tab("party")
    gm.tool("fit_grid")
    expect(gm("#panel output")).to_have_text("12.0")
    gm.tap(".confirm")
    gm.tab("party")
    gm.tool("wall")
    for room in ROOMS:
        gm.rest()
        gm.drag(tuple(map(gm.point, room.split("-"))))
    for door in DOORS:
        tap_edge(gm, *door.split("/"))
    gm.close_panel()
    gm.tap('[data-action="enter"]')
    gm.tap_cell("B2")
    gm.tap(".confirm")
    assert_playable(venue)
    gm.shot("dungeon-drawn")
    assert taps(gm) <= 30


@pytest.mark.parametrize(
    ("game", "box", "upper", "stairs", "lower"),
    [("farlands", "E2", "H4 I7", "C8", "G3"), ("trepet", "E6", "C3 D3", "I2", "I5")],
)
def test_the_starter_dungeon_is_entered_from_the_adventures_page(venue, game, box, upper, stairs, lower):
    hero, _ = venue.gather(game)
    gm, anya = venue.phone("gm"), venue.phone("anya")
    gm.open_page("adventure")
    gm.tap('[data-page="adventure/6"]')
    gm.press("Загрузить")
    gm.finish()
    venue.act("anya", "lead")
    anya.tap_cell(box)
    anya.press("Открыть")
    anya.press("Взять")
    anya.choose("all")
    torch = next(item for item in venue.creature(hero).items if item.key == "torch")
    hand = {"to": "left_arm"} if game == "trepet" else {"place": "held"}
    venue.act("anya", "equip", item=torch.id, **hand)
    anya.tab("map")
    for cell in upper.split():
        walk(anya, cell)
    anya.check(f"starter-{game}-upper")
    venue.act("gm", "place", creature=hero, cell=stairs)
    anya.press("Пройти по лестнице")
    anya.finish()
    walk(anya, lower)
    venue.settle()
    assert venue.sight.scene.hold.call
    anya.check(f"starter-{game}-lower")
    gm.tab("map")
    gm.check(f"starter-{game}-gm")
