"""Every screen, in both games, fits a small phone. With SCREENSHOTS set, in both themes and languages too."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.handset import PICTURES

LOOKS = (
    list(product(("trepet", "farlands"), ("ru", "en"), ("light", "dark")))
    if PICTURES
    else [("trepet", "ru", "dark"), ("farlands", "en", "light")]
)
WOUNDS = {"trepet": {"head": "-2", "left_arm": "-6", "right_leg": "-4"}, "farlands": {"health": "-10"}}


@pytest.fixture(params=LOOKS, ids="-".join)
def look(request, venue):
    """A phone for whoever is asked for, and a check that names its picture."""
    game, language, theme = request.param
    hero, _ = venue.gather(game, language)
    for field, change in WOUNDS[game].items():
        venue.act("gm", "set", creature=hero, field=field, value=change)
    venue.act("gm", "loot", item="money", count=25, heap="stash")

    def open_phone(who):
        phone = venue.phone(who, theme)
        return phone, lambda name: phone.check(f"{game}-{language}-{theme}-{who}-{name}")

    return open_phone


def check_pages(phone, check):
    phone.tab("game")
    check("game")
    keys = phone('[data-fragment="links"] [data-page]').evaluate_all("all => all.map(n => n.dataset.page)")
    assert keys
    for key in keys:
        phone.open_page(key)
        expect(phone("#page-title")).not_to_be_empty()
        check(f"page-{key.split('/')[0]}")


def test_a_players_screens(venue, look):
    phone, check = look("anya")
    check("map")
    phone.tap("#legend")
    check("legend")
    phone.close_panel()
    if phone("#surfaces").is_visible():
        phone.tap('#surfaces [data-surface="atlas"]')
        check("atlas")

    phone.tab("sheet")
    check("sheet")
    phone(".roll").first.evaluate("node => node.scrollIntoView({ block: 'center' })")
    check("sheet-rolls")
    phone.tap(".tiles .stat[data-detail][data-term]")
    expect(phone(".breakdown")).to_contain_text(
        phone(".tiles .stat[data-detail][data-term] b").first.text_content()
    )
    expect(phone("#panel .rule p").first).not_to_be_empty()
    check("number")
    phone.close_panel()
    phone.tap("#sheet-actions > :last-child")
    expect(phone(".history li").first).to_contain_text("→")
    expect(phone(".history li").first).to_contain_text(venue.campaign.gms[0].name)
    check("history")
    phone.close_panel()
    phone.tap("#sheet-actions > :nth-child(2)")
    check("actions")

    phone.tab("gear")
    check("gear")
    phone.tap(".item")
    check("item")
    phone.tab("party")
    check("party")
    check_pages(phone, check)
    phone.tab("log")
    check("log")

    venue.give_turn_to(venue.campaign.sight(venue.campaign.viewer(phone.user_id)).creatures[0].id)
    phone.tab("map")
    check("turn")
    phone.tap_cell(phone(".token.up").get_attribute("data-cell"))
    phone.tap_cell(phone("#reach .open").first.get_attribute("data-reach").split()[0])
    check("path")
    phone.close_panel()
    phone.tap("#turn-actions .button:not([data-action])")
    check("more")


def test_the_gms_screens(venue, look):
    phone, check = look("gm")
    check("map")
    phone.tab("party")
    check("desk")
    phone('[data-fragment="tools"] .fold').last.scroll_into_view_if_needed()
    check("tools")
    phone.tap(".creature:not([data-hero])")
    check("creature")
    phone.close_panel()
    phone.tap('#desk-actions [data-action="status"]')
    check("several")
    phone.close_panel()
    phone.tool("npc")
    check("bestiary")
    check_pages(phone, check)
    phone.tab("log")
    check("log")
