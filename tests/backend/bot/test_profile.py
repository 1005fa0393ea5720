"""What the bot sets for itself in Telegram."""

import asyncio

import pytest

from tests.backend.club import BORIS, GM

TEXTS = ("description", "short_description")


async def set_up(club, **settings):
    """Lets the present run finish with its profile, and starts another if any setting is given."""
    await asyncio.gather(*(task for task in asyncio.all_tasks() if task.get_name() == "profile"))
    if settings:
        await club.restart(**settings)
        await set_up(club)


@pytest.mark.parametrize("name", TEXTS)
async def test_it_describes_itself_in_both_languages(club, name):
    await set_up(club)
    assert "tabletop RPG" in club.telegram.profile.shown(name, "en")
    assert "олев" in club.telegram.profile.shown(name, "ru")


@pytest.mark.parametrize("language", ["", "en"])
async def test_what_the_owner_wrote_stays_and_is_not_hidden(club, language):
    await set_up(club)
    club.telegram.profile.texts |= {(name, language): "Our club" for name in TEXTS}
    await set_up(club, mini_app_name=None)
    assert [club.telegram.profile.shown(name, "en") for name in TEXTS] == ["Our club"] * 2
    assert (club.telegram.profile.shown("description", "ru") == "Our club") == (language == "")


async def test_the_menu_button_follows_the_address_and_goes_with_it(club):
    await set_up(club, public_url="https://other.example")
    button = club.telegram.menu_buttons[None]
    assert (button["text"], button["web_app"]["url"]) == ("Стол · Table", "https://other.example/")
    await set_up(club, public_url=None)
    assert club.telegram.menu_buttons[None] == {"type": "default"}


async def test_it_asks_only_to_be_an_admin_who_pins_and_offers_a_link_that_adds_it(club):
    await set_up(club)
    assert club.telegram.profile.group_rights == ["can_manage_chat", "can_pin_messages"]
    await club.whisper(BORIS, "/start")
    (button,) = club.buttons(BORIS.id)
    assert button.text == "➕ Add to a group"
    assert button.url == "https://t.me/kostyor_sandbox_bot?startgroup=added&admin=manage_chat+pin_messages"


async def test_a_part_that_fails_costs_nothing_else(club):
    await set_up(club)
    club.expects_trouble = True
    club.telegram.profile.texts.clear()
    club.telegram.fail_next("setChatMenuButton", 429, "Too Many Requests: retry after 900", 900)
    club.telegram.fail_next("setMyDefaultAdministratorRights", 404, "Not Found")
    club.telegram.fail_next("getMyDescription", 502, "Bad Gateway")
    await set_up(club, mini_app_name=None)
    assert {name for name, _ in club.telegram.profile.texts} == {"short_description"}
    assert "1d6" in await club.say(GM, "/r d6")
