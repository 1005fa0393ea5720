"""The bundle that comes after the first screen."""

from playwright.sync_api import expect


def test_the_table_is_drawn_without_the_extras_and_the_story_gets_them_once_the_link_is_back(venue):
    venue.gather("trepet")
    phone = venue.blank_phone()
    phone.page.route("**/extras.js", lambda route: route.abort())
    phone.open(venue.link("anya"))
    expect(phone(".token").first).to_be_visible()
    with phone.page.expect_event("requestfailed"):
        phone.tap('[data-go="log"]')
    expect(phone("#log-menu")).to_be_hidden()

    phone.page.unroute("**/extras.js")
    phone.tap('[data-go="map"]')
    phone.tap('[data-go="log"]')
    expect(phone("#log")).to_contain_text("Новая кампания")
    expect(phone('#log-actions [data-action="say"]')).to_be_visible()
