"""The GM sets the story place and the mechanics topic in the app."""

from playwright.sync_api import expect

from backend.store.chat import places


def test_the_gm_makes_the_chat_the_story_and_picks_a_topic(venue):
    venue.gather("farlands")
    venue.do(lambda: places.name_topic(venue.table.db, -1, 6, "Кости <и> ходы"))
    gm = venue.phone("gm")
    gm.open_page("table-chat")
    gm.press("Считать каждое сообщение")
    expect(gm("button", "Считать только ответы")).to_be_visible()
    gm.fill("Тема для ходов и бросков", "Кости <и> ходы")
    gm.rest()
    gm.check("chat-page")
    settings = venue.campaign.row.settings
    assert (settings.story_place, settings.mechanics_topic) == (True, 6)
