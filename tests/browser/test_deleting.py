"""The GM deletes a campaign from the app."""

from playwright.sync_api import expect

from backend.store.campaign import campaigns


def test_only_the_gm_may_delete_the_campaign_and_is_asked_first(venue):
    venue.gather("farlands")
    gm, anya = venue.phone("gm"), venue.phone("anya")
    anya.tap("#campaigns")
    expect(anya("#panel-body button")).to_have_count(1)
    anya.close_panel()

    gm.tap("#campaigns")
    gm.double_tap(gm("#panel-body button", "Удалить"))
    gm.check("delete-campaign")
    assert venue.campaign.row.is_open
    gm.press("Да, удалить")
    expect(gm("#notice-text")).to_contain_text("Кампания удалена")
    expect(anya("#notice-text")).to_be_visible()
    assert venue.do(lambda: campaigns.find(venue.table.db, venue.id)) is None
