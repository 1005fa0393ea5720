"""Launch data that names no language."""

import time
from urllib.parse import quote

from playwright.sync_api import expect

from backend.sandbox import Person
from backend.sandbox.telegram.launch import sign_launch
from tests.browser.venue import IDS, TOKEN


def test_without_a_language_the_app_takes_the_campaigns(venue):
    venue.gather("trepet", "en")
    data = sign_launch(TOKEN, Person(IDS["anya"], "Anya", None), int(time.time()), venue.id)
    phone = venue.blank_phone("anya").open(f"{venue.address}#tgWebAppData={quote(data)}")
    expect(phone('[data-go="party"]')).to_have_text("Party")
    expect(phone("html")).to_have_attribute("lang", "en")
    expect(phone("#latest")).to_contain_text("now plays")
