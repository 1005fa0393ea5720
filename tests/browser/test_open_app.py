"""The app in a native client, with the bot running beside it: files, closing, and being left alone."""

from contextlib import AsyncExitStack

import pytest
from playwright.sync_api import expect

from backend.bot import services
from backend.bot.notices import reminders
from backend.bot.telegram.polling import running_bot
from backend.sandbox import StandIn
from backend.settings import Settings
from backend.store.chat import private_messages
from tests.backend import shortcuts
from tests.backend.club import ANYA, GM, serving
from tests.browser.clients import NativeClient
from tests.browser.test_desk import red_picture

GUARD = "web_app_setup_closing_behavior"


class Bot:
    """The venue's bot. Аня plays, and has a private chat with it."""

    def __init__(self, venue):
        self.venue, self.running = venue, AsyncExitStack()

    async def start(self):
        self.telegram = StandIn(rate_limits=False)
        self.group = self.telegram.add_group("Костёр", owner=GM)
        api = await self.running.enter_async_context(serving(self.telegram))
        settings = Settings(_env_file=None, bot_token=self.telegram.token, telegram_api_url=api)
        bot = await self.running.enter_async_context(
            running_bot(services.attach(self.venue.table, settings), settings, None)
        )
        await bot.tried.wait()
        self.services = bot.services
        self.telegram.say(ANYA, ANYA.id, "/start")

    def await_message(self, page, fits):
        for _ in range(1000):
            self.venue.do(lambda: reminders.tick(self.services))
            sent = self.venue.do(lambda: [m for m in self.telegram.messages(ANYA.id) if m.from_bot])
            if any(map(fits, sent)):
                return sent
            page.wait_for_timeout(20)
        raise AssertionError(sent)


@pytest.fixture
def bot(venue, monkeypatch):
    shortcuts.blank_maps(monkeypatch)
    bot = Bot(venue)
    venue.wait(bot.start())
    venue.start("farlands", chat=bot.group)
    bot.hero = venue.join("anya")
    yield bot
    venue.wait(bot.running.aclose())


def pick(phone, button, name):
    with phone.page.expect_file_chooser() as picker:
        phone.tap("#panel button", button)
    assert picker.value.element.get_attribute("accept") == "image/*,.heic,.heif"
    picker.value.set_files({"name": name, "mimeType": "", "buffer": red_picture()})


def test_closing_asks_first_while_text_or_a_picture_is_unsaved(venue):
    venue.gather("farlands")
    client = NativeClient(venue).open()
    phone, uploads = client.phone, []
    phone.page.route("**/pictures", lambda route: uploads.append(route))

    def is_guarded():
        return [e["eventData"] for e in client.heard if e["eventType"] == GUARD][-1]["need_confirmation"]

    def let_through():
        while not uploads:
            phone.page.wait_for_timeout(20)
        assert is_guarded()
        uploads.pop().continue_()
        client.hears(GUARD, need_confirmation=False)

    phone.tab("log")
    phone.tap("#log-actions [data-action=say]")
    phone("#typed").fill("Иду к двери")
    assert is_guarded()
    phone("#typed").fill("")
    assert not is_guarded()
    phone("[name=note]").fill("краду ключ")
    assert is_guarded()
    phone("[name=note]").fill("")

    # The upload goes on, and is guarded, after the composer is closed.
    pick(phone, "Картинка", "IMG_0001.HEIC")
    expect(phone(".uploading")).to_be_visible()
    client.tell("back_button_pressed")
    expect(phone("#panel")).to_be_hidden()
    let_through()
    phone.tap("#log-actions [data-action=say]")
    expect(phone(".attachments img[data-ready]")).to_be_visible()

    # So is one that waits for the connection.
    phone.page.route("**/pictures", lambda route: route.abort(), times=3)
    pick(phone, "Картинка", "b.png")
    expect(phone("#toast")).to_contain_text("когда")
    assert is_guarded()
    phone.page.evaluate("() => dispatchEvent(new Event('online'))")
    let_through()

    phone.tab("sheet")
    phone.tap("button.portrait")
    pick(phone, "Выбрать", "c.png")
    let_through()


def test_a_file_comes_from_the_bot_since_a_webview_may_save_none(venue, bot):
    client = NativeClient(venue).open()
    phone, downloads = client.phone, []
    phone.page.on("download", lambda download: downloads.append(download))
    phone.tab("log")
    phone.tap("#log-menu")
    phone.press("хронику")
    phone.choose("html")
    phone.press("Без бросков")
    sent = bot.await_message(phone.page, lambda message: message.document)
    assert sent[-1].document_name.endswith(".html")
    assert b"<body>" in sent[-1].document
    assert downloads == client.asked_elsewhere == []
    phone.shot("chronicle-sent")


def test_a_whisper_is_sent_unless_the_app_is_touched_after_it(venue, bot):
    client = NativeClient(venue).open()
    phone, clock = client.phone, venue.table.clock

    def whisper(text):
        venue.act("gm", "whisper", to=bot.hero, text=text)
        expect(phone("#latest")).to_contain_text(text)

    def await_held(count):
        while venue.do(lambda: len(private_messages.unseen(venue.table.db, venue.id, ANYA.id))) != count:
            phone.page.wait_for_timeout(20)

    whisper("Шорох")
    phone.tab("log")
    await_held(0)
    whisper("Скрип")
    phone.page.keyboard.press("Shift")
    await_held(0)

    whisper("Шаги")
    client.tell("visibility_changed", is_visible=False)
    bot.await_message(phone.page, lambda message: "Шаги" in message.text)
    client.tell("visibility_changed", is_visible=True)

    # Left open on a computer.
    whisper("Голоса")
    venue.table.clock = lambda: clock() + 300
    said = "".join(m.text for m in bot.await_message(phone.page, lambda message: "Голоса" in message.text))
    assert "Шорох" not in said
    assert "Скрип" not in said
