"""A player walks by tapping the map."""

from playwright.sync_api import expect


def test_two_taps_walk_and_a_meeting_gives_the_gm_a_button(venue):
    venue.gather("farlands")
    venue.act("gm", "new_map", size="12x8", fog=True)
    venue.act("gm", "paint", terrain="#", cell="F1-F8")
    venue.act("gm", "door", at="F4")
    venue.act("gm", "npc", name="Страж", cells="K4")
    venue.act("gm", "enter", cell="B4")
    gm, anya = venue.phone("gm"), venue.phone("anya")
    anya.check("walk-at-rest")
    anya.tap_cell("J4")
    anya.check("walk-into-the-fog")
    anya.tap(".confirm")
    expect(anya('.token[data-name="Страж"]')).to_be_visible()
    assert venue.sight.scene.hold.call
    anya.check("walk-halted")
    expect(gm("#tray")).to_contain_text("На виду: Страж")
    expect(anya("#tray")).to_be_empty()
    gm.check("walk-halted-gm")
    gm.tap('#turn-actions [data-action="release_party"]')
    anya.tap_cell("D2")
    anya.check("walk-path")
    anya.tap(".confirm")
    expect(anya('.token[data-name="Бран"]')).to_have_attribute("data-cell", "D2")


def test_the_view_follows_a_hero_who_walks_off_the_screen(venue):
    venue.gather("farlands")
    venue.act("gm", "new_map", size="40x8", fog=True)
    venue.act("gm", "enter", cell="B4")
    anya = venue.phone("anya")
    hero = anya('.token[data-name="Бран"]')
    expect(hero).to_be_in_viewport()
    venue.act("anya", "walk", cell="AL4")
    expect(hero).to_have_attribute("data-cell", "AL4")
    expect(hero).to_be_in_viewport()


def test_a_known_wall_is_not_offered_as_a_place_to_go(venue):
    venue.gather("farlands")
    venue.act("gm", "new_map", size="12x8", fog=True)
    venue.act("gm", "paint", terrain="#", cell="F1-F8")
    venue.act("gm", "enter", cell="B4")
    anya = venue.phone("anya")
    anya.tap_cell("F2")
    expect(anya("#toast")).to_contain_text("Стена: не пройти")
    expect(anya(".confirm")).to_have_count(0)
