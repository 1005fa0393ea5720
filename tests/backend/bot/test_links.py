"""Links to the bot, which a letter may need before the bot knows its name."""

import pytest

from backend.bot.menus.links import Links
from backend.bot.outgoing.messages import Outbox, OutgoingMessage
from content.wording import Reader
from tests.backend.club import ANYA, GM


@pytest.mark.parametrize(
    ("app_name", "has_main_app", "ending"),
    [("play", True, "/play?startapp=c1"), (None, True, "?startapp=c1"), (None, False, "?start=c1")],
)
async def test_a_link_written_before_the_sign_in_names_the_bot(club, app_name, has_main_app, ending):
    nameless = Links("https://kostyor.example")
    buttons = [*nameless.to_app("c1", Reader("en")), *nameless.to_private_chat("c1", Reader("en"))]
    with club.db.transaction():
        Outbox(club.db).post(club.group, OutgoingMessage(text="News", buttons=[buttons]))
    club.telegram.username, club.telegram.has_main_web_app = "renamed_bot", has_main_app
    await club.restart(mini_app_name=app_name)
    await club.settle()
    bot = "https://t.me/renamed_bot"
    assert [button.url for button in club.buttons()] == [bot + ending, f"{bot}?start=c1"]


@pytest.mark.parametrize(("username", "named"), [("own_bot", "чат с @own_bot,"), ("", "чат с ботом,")])
async def test_a_refusal_names_the_bot_only_once_it_has_a_name(club, username, named):
    await club.gather()
    club.telegram.block(GM)
    await club.act(ANYA, "whisper", text="Тайна")
    club.services.links.bot_username = username
    _, body = await club.post(GM, {"type": "pack_template", "template": "items.xlsx"})
    assert named in body["error"]["message"]
