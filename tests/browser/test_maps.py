"""The GM brings in a map file and prepares another off stage, and a player takes the stairs."""

from playwright.sync_api import expect

from tests.backend.packs.map_files import dungeon


def test_a_file_becomes_a_map_and_stairs_lead_to_one_made_off_stage(venue):
    venue.gather("farlands")
    gm, anya = venue.phone("gm"), venue.phone("anya")
    gm.open_page("encounters")
    gm.check("maps")
    with gm.page.expect_file_chooser() as picker:
        gm.tap("[data-upload]")
    picker.value.set_files({"name": "tomb.json", "mimeType": "application/json", "buffer": dungeon()})
    expect(gm(".row", "Tomb of Ash")).to_contain_text("13×5")
    gm.check("map-file-preview")
    gm.press("Перевести туда отряд")
    expect(gm("#board-frame")).to_be_visible()
    expect(anya("[data-fragment=ground] svg")).to_have_attribute("data-width", "13")

    gm.open_page("encounters")
    gm.press("Новая карта за кулисами")
    gm.choose("8×8")
    gm.finish()
    expect(gm("#groups [aria-pressed=true]")).to_contain_text("За кулисами")
    expect(gm("[data-fragment=ground] svg")).to_have_attribute("data-width", "8")
    expect(anya("#groups")).to_be_hidden()
    tomb = venue.campaign.world.maps[venue.campaign.world.settings.scene].id
    venue.act("gm", "stairs", cell="B2", encounter=tomb, to_cell="C3")
    gm.check("off-stage")
    gm.press("Вернуться к отряду")
    expect(gm("#groups")).to_be_hidden()

    expect(anya("#turn-actions")).to_contain_text("Пройти по лестнице")
    anya.check("stairs")
    anya.press("Пройти по лестнице")
    anya.finish()
    expect(anya("[data-fragment=ground] svg")).to_have_attribute("data-width", "8")
    gm.open_page("encounters")
    gm.check("maps-listed")
