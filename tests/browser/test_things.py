"""Chests, traps and pins under a thumb."""

from playwright.sync_api import expect


def test_a_tap_on_a_chest_leads_to_opening_and_emptying_it(venue):
    hero, _ = venue.gather("farlands", "en")
    venue.act("gm", "new_map", size="10")
    gm = venue.phone("gm")
    gm.tab("party")
    gm.tool("container")
    gm.tap_cell("C3")
    gm.tap(".confirm")
    gm.choose("closed")
    venue.act("gm", "loot", item="Crown", cell="C3")
    venue.act("gm", "trap", cell="H2")
    venue.act("gm", "room", cells="B2-D4", words="Dust lies thick. GM: it is a tomb")
    gm.tab("map")
    gm.check("things")
    gm.tap_cell("C3")
    expect(gm('[data-fragment="page"]')).to_contain_text("Crown")
    gm.check("chest-gm")

    anya = venue.phone("anya")
    expect(anya("#board .mark")).to_have_count(1)
    anya.tap_cell("C3")
    expect(anya('[data-fragment="page"]')).to_contain_text("Nobody knows")
    anya.press("Open")
    expect(anya('[data-fragment="page"]')).to_contain_text("Crown")
    anya.check("chest")
    anya.press("Take")
    anya.finish()
    assert "Crown" in [item.name.en for item in venue.creature(hero).items]
