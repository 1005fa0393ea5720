"""The app's list of campaigns."""

import re

from playwright.sync_api import expect

from backend.store.campaign import campaigns


def test_the_list_gives_the_group_and_date_and_the_gm_renames_from_it(venue):
    venue.gather("farlands")
    chat_id = venue.campaign.row.chat_id

    def name_group():
        with venue.table.db.transaction():
            campaigns.name_chat(venue.table.db, chat_id, "Пятничный стол")

    venue.do(name_group)
    gm, anya = venue.phone("gm"), venue.phone("anya")
    gm.tap("#campaigns")
    expect(gm("#panel-body button small").first).to_have_text(
        re.compile(r"Пятничный стол · \d.*20\d\d.*\d:\d\d")
    )
    gm.check("campaigns")
    gm.press("Переименовать")
    gm.answer("Тени над рекой")
    for phone in (gm, anya):
        expect(phone("#campaigns span")).to_have_text("Тени над рекой")
