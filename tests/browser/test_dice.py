"""The dice as controls, and what the grid shows of a blow."""

from playwright.sync_api import expect


def test_a_tap_rerolls_a_die_and_a_blow_shows_its_dice_and_its_damage(venue):
    venue.dice.roll = lambda faces: 6
    venue.face_an_enemy("trepet")
    venue.act("gm", "place", creature=venue.creature("Разбойник").id, cell="G3")
    anya = venue.phone("anya")
    anya.check("dice-unlucky")
    venue.dice.roll = lambda faces: 1
    anya.tap('.die[data-key="attack"]')
    expect(anya('.die.lucky[data-key="attack"]')).to_contain_text("Атака")
    assert venue.logged("anya")[-1] == "reroll"
    anya.tap_cell("G3")
    expect(anya(".strike .confirm .dice-row")).to_contain_text("Атака 1")
    anya.check("dice-taken")
    anya.page.emulate_media(reduced_motion="no-preference")
    anya.choose("blows")
    expect(anya(".floater")).to_be_visible()
    toast, board = anya("#toast").bounding_box(), anya("#board-frame").bounding_box()
    assert toast["y"] + toast["height"] <= board["y"]
    anya.shot("dice-struck")
