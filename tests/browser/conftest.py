import logging

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.stage import launch
from tests.browser.venue import Venue


# Not for the whole run: Playwright keeps an event loop going, which the async tests cannot share.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def venue(browser, quick_database, caplog):
    opened = Venue(browser, quick_database)
    yield opened
    opened.close()
    assert [crash for phone in opened.phones for crash in phone.crashes] == []
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
