"""What the bot sets for itself in Telegram at each start, so that its owner need not in BotFather."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import ChatAdministratorRights, MenuButtonDefault, MenuButtonWebApp, WebAppInfo

from backend.bot.menus.links import ADMIN_RIGHTS
from content.wording import Reader
from rules.engine.language.phrases import LANGUAGES

logger = logging.getLogger(__name__)


async def set_up(bot: Bot, public_url: str | None) -> None:
    """Each part is a convenience, so one that fails waits for the next start and stops no other."""

    async def description(language: str | None) -> str:
        return (await bot.get_my_description(language)).description

    async def short_description(language: str | None) -> str:
        return (await bot.get_my_short_description(language)).short_description

    parts: dict[str, Callable[[], Awaitable[object]]] = {
        "menu button": partial(bot.set_chat_menu_button, menu_button=_menu_button(public_url)),
        "admin rights": partial(bot.set_my_default_administrator_rights, _rights()),
        "description": partial(_describe, "bot-description", description, bot.set_my_description),
        "short description": partial(
            _describe, "bot-short-description", short_description, bot.set_my_short_description
        ),
    }
    for name, part in parts.items():
        try:
            await part()
        except AiogramError as error:
            logger.warning("The bot's %s could not be set: %s", name, error)


def _menu_button(public_url: str | None) -> MenuButtonDefault | MenuButtonWebApp:
    if public_url is None:
        return MenuButtonDefault()
    # Telegram keeps one button for all languages.
    text = " · ".join(Reader(language).say("bot-menu-button") for language in LANGUAGES)
    return MenuButtonWebApp(text=text, web_app=WebAppInfo(url=public_url))


def _rights() -> ChatAdministratorRights:
    return ChatAdministratorRights.model_validate(
        {name: name.removeprefix("can_") in ADMIN_RIGHTS for name in ChatAdministratorRights.model_fields}
    )


async def _describe(
    code: str,
    read: Callable[[str | None], Awaitable[str]],
    write: Callable[[str, str | None], Awaitable[bool]],
) -> None:
    """Russian is for every language but English. What the owner wrote stays, and no text of ours hides it."""
    russian, english = Reader("ru").say(code), Reader("en").say(code)
    for_everyone, in_english = await read(None), await read("en")
    if for_everyone not in ("", russian):
        if in_english == english:
            await write("", "en")
        return
    if not for_everyone:
        await write(russian, None)
    if in_english in ("", russian):
        await write(english, "en")
