"""Links to the bot, which a letter may need before the bot knows its name."""

import pytest

from backend.bot.letters import Letter, Postbox
from backend.bot.links import Links
from content.wording import Reader


@pytest.mark.parametrize(
    ("app_name", "has_main_app", "ending"),
    [("play", True, "/play?startapp=c1"), (None, True, "?startapp=c1"), (None, False, "?start=c1")],
)
async def test_a_link_written_before_the_sign_in_names_the_bot(club, app_name, has_main_app, ending):
    nameless = Links("https://kostyor.example")
    buttons = [*nameless.to_app("c1", Reader("en")), nameless.to_private_chat("c1", "Chat")]
    with club.db.transaction():
        Postbox(club.db).post(club.group, Letter(text="News", buttons=[buttons]))
    club.telegram.username, club.telegram.has_main_web_app = "renamed_bot", has_main_app
    await club.restart(mini_app_name=app_name)
    await club.settle()
    bot = "https://t.me/renamed_bot"
    assert [button.url for button in club.buttons()] == [bot + ending, f"{bot}?start=c1"]
