"""A dark map on a player's phone and on the GM's."""

from playwright.sync_api import expect


def test_the_gm_lights_a_lamp_and_a_walk_leaves_dimmed_ground_behind(venue):
    venue.gather("farlands", "en")
    venue.act("gm", "new_map", size="14x10", fog=True)
    venue.act("gm", "paint", terrain="#", cell="F1-F4 F6-F10")
    venue.act("gm", "light", light="dark")
    venue.act("gm", "lamp", cells="B2")
    venue.act("gm", "enter", cell="C5")
    gm, anya = venue.phone("gm"), venue.phone("anya")
    gm.tab("party")
    gm.tool("lamp")
    gm.choose("brazier")
    gm.tap_cell("L8")
    gm.tap(".confirm")
    venue.settle()
    assert [lamp.cell.label for lamp in venue.sight.map.lamps] == ["B2", "L8"]
    lamps = '#board [fill="url(#look-lamp)"]'
    expect(anya(lamps)).to_have_count(1)
    gm.check("lamps")

    for hero, cell in zip(venue.sight.companions, ("I7", "I4"), strict=True):
        venue.act("gm", "walk", actor=hero.id, cell=cell)
    expect(anya(lamps)).to_have_count(2)
    expect(anya("#board .mark.unseen")).to_be_attached()
    anya.check("out-of-sight")
