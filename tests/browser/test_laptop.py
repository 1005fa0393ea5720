"""The wide layout, the mouse and the keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.clients import NativeClient


def cell_of(venue, creature):
    return venue.creature(creature).cell.label


def look(laptop, name):
    """At both sizes. It ends at the larger."""
    for size in ((1024, 700), (1400, 900)):
        laptop.resize(*size)
        laptop.check(f"laptop-{name}-{size[0]}")


def test_the_gm_selects_drags_and_hurts_several_beside_the_story(venue):
    first, second = venue.gather("trepet")
    venue.act("gm", "place", creature=first, cell="B7")
    venue.act("gm", "place", creature=second, cell="C8")
    venue.act("gm", "light", light="dark")
    gm = venue.laptop("gm", "dark")
    panes = [gm(f'[data-tab="{tab}"]').bounding_box() for tab in ("map", "party", "log")]
    assert panes[0]["x"] + panes[0]["width"] <= panes[1]["x"] < panes[2]["x"]
    look(gm, "gm")

    gm.page.keyboard.down("Shift")
    gm.drag_cells("A6", "B8")
    gm.tap_cell("C8")
    gm.page.keyboard.up("Shift")
    expect(gm("#panel-title")).to_have_text("Выбрано: 2")
    assert gm("#panel").bounding_box()["x"] >= panes[1]["x"]
    look(gm, "selection")

    before = venue.logged("gm")
    gm.drag_cells("B7", "C8")
    assert (cell_of(venue, first), cell_of(venue, second)) == ("C8", "D9")
    assert venue.logged("gm") == [*before, "place"]

    vitals = [gm(f'#tokens [data-key="{hero}"]').get_attribute("data-mark") for hero in (first, second)]
    gm.key("KeyW", "ц")
    gm.answer(3)
    gm.finish()
    for hero, old in zip((first, second), vitals, strict=True):
        expect(gm(f'#tokens [data-key="{hero}"]')).not_to_have_attribute("data-mark", old)
    expect(gm("#log [data-entry]").last).to_have_attribute(
        "data-entry", gm.latest.get_attribute("data-entry")
    )

    gm.key("Digit7", "?")
    expect(gm("#panel .keys")).to_contain_text("WУрон")
    gm.shot("laptop-keys")


def test_a_players_drag_is_a_walk_and_then_a_move(venue):
    hero, other = venue.gather("farlands")
    venue.act("gm", "place", creature=hero, cell="B7")
    anya = venue.laptop("anya")
    expect(anya('[data-tab="sheet"]')).to_be_visible()
    stood = cell_of(venue, other)
    anya.drag_cells(stood, "B9")
    anya.drag_cells("B7", "B8")
    expect(anya(f'#tokens [data-key="{hero}"]')).to_have_attribute("data-cell", "B8")

    venue.give_turn_to(hero)
    anya.drag_cells("B8", "C8")
    expect(anya(f'#tokens [data-key="{hero}"]')).to_have_attribute("data-cell", "C8")
    assert (venue.logged("anya"), cell_of(venue, other)) == (["walk", "move"], stood)
    anya.tap_cell(cell_of(venue, "Разбойник"))
    look(anya, "player")

    anya.close_panel()
    anya.resize(600, 800)
    expect(anya('[data-tab="log"]')).to_be_hidden()
    expect(anya('[data-go="map"]')).to_have_attribute("aria-current", "true")


@pytest.mark.parametrize("version", ["7.10", "8.0"])
def test_a_desktop_client_is_asked_for_its_full_screen_if_it_has_one(venue, version):
    venue.gather("farlands")
    client = NativeClient(venue)
    app = client.phone
    app.page.add_init_script("Object.defineProperty(screen, 'width', { value: 1440 })")
    client.open(venue.link("anya").replace("=weba", "=tdesktop").replace("=8.0", f"={version}"))
    expect(app.latest).to_be_attached()
    asked = [event["eventType"] for event in client.heard]
    assert ("web_app_request_fullscreen" in asked) == (version == "8.0")
    expect(app('[href$="laptop.css"]')).to_have_count(0)
    if version == "8.0":
        client.tell("fullscreen_changed", is_fullscreen=True)
        app.tap("#full-screen")
        client.hears("web_app_exit_fullscreen")


def test_a_large_map_that_arrives_behind_another_tab_opens_on_the_party(venue):
    hero, _ = venue.gather("farlands")
    anya = venue.phone("anya")
    venue.act("gm", "resize", size="24x24")
    venue.act("gm", "place", creature=hero, cell="M13")
    anya.tab("sheet")
    venue.act("gm", "resize", size="26x26")
    anya.tab("map")
    frame = anya("#board-frame").bounding_box()
    middle = (frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2)
    assert anya.point("M13") == pytest.approx(middle, abs=anya.cell_size() / 2)


def test_the_gm_hides_and_removes_a_selection_and_a_new_map_opens_whole(venue):
    hero, _ = venue.gather("farlands")
    venue.act("gm", "new_map", size="12x12")
    venue.act("gm", "place", creature=hero, cell="D2")
    venue.act("gm", "npc", name="Тень", cells="B2 C2")
    gm = venue.laptop("gm")
    gm.page.keyboard.down("Shift")
    gm.drag_cells("A1", "D2")
    gm.page.keyboard.up("Shift")
    gm.press("Скрыть или показать")
    expect(gm("#tokens .concealed")).to_have_count(2)

    gm.page.keyboard.down("Shift")
    gm.tap_cell("H2")
    gm.page.keyboard.up("Shift")
    gm.shot("laptop-staging")
    gm.press("Убрать существо")
    expect(gm("#panel .prompt")).to_contain_text("Тень, Тень 2: убрать")
    gm.finish()
    expect(gm("#tokens .token")).to_have_count(2)

    whole = gm.cell_size()
    gm.key("Equal", "=")
    assert gm.cell_size() > whole
    venue.act("gm", "new_map", size="12x12")
    assert gm.cell_size() == pytest.approx(whole, rel=0.05)


def test_each_bar_keeps_to_one_row_on_a_small_laptop(venue):
    venue.gather("trepet")
    gm = venue.laptop("gm")
    expect(gm("#log-actions button")).to_have_count(5)
    for width in (1400, 1024):
        gm.resize(width, 700)
        for bar in ("#turn-actions", "#desk-actions", "#log-actions"):
            rows = {each.bounding_box()["y"] for each in gm(f"{bar} button").all()}
            assert len(rows) == 1, (width, bar)
    gm.check("laptop-bars")
