"""The GM deletes a campaign from the app."""

from playwright.sync_api import expect

from backend.store import campaigns


def test_only_the_gm_may_delete_the_campaign_and_is_asked_first(venue):
    venue.gather("farlands")
    gm, anya = venue.phone("gm"), venue.phone("anya")
    anya.tap("#campaigns")
    expect(anya("#panel-body button")).to_have_count(1)
    anya.close_panel()

    gm.tap("#campaigns")
    spot = gm("#panel-body button", "Удалить").bounding_box()
    gm.press("Удалить")
    gm.check("delete-campaign")
    # The second half of a double tap.
    gm.page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    expect(gm("#panel")).to_be_hidden()
    assert venue.campaign.row.is_open

    gm.tap("#campaigns")
    gm.press("Удалить")
    gm.press("Да, удалить")
    expect(gm("#notice-text")).to_contain_text("Кампания удалена")
    expect(anya("#notice-text")).to_be_visible()
    assert venue.do(lambda: campaigns.find(venue.table.db, venue.id)) is None
