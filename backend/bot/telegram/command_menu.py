"""Keeps Telegram's command menu of each chat to that chat's game, and the GM's commands to the GM."""

import asyncio
import logging
import zlib
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import BotCommand, BotCommandScopeChat, BotCommandScopeChatMember

from backend.bot.handlers import help_command
from backend.store.campaign import campaigns
from backend.store.chat import tracked_messages
from backend.table.table import Change, Table
from content.wording import Reader, language_of
from rules.engine.language.phrases import Language

logger = logging.getLogger(__name__)

_KEY = "menu"
_EVERYONE = 0
#: In a group only its sender sees such a command, and even a bot that is no admin may answer them alone.
_EPHEMERAL = ("help", "sheet", "inv", "menu", "pages", "find", "log", "catchup", "me")


class _Menu(NamedTuple):
    games: tuple[str, ...]
    language: Language
    gm: bool = False
    private: bool = False


async def set_default(bot: Bot) -> None:
    """Set the menu of chats that have no campaign."""
    for code in (None, "en"):
        try:
            await bot.set_my_commands(_commands(_Menu((), language_of(code))), language_code=code)
        except AiogramError as error:
            logger.warning("The command menu was not updated: %s", error)


class CommandMenu:
    """A menu is a convenience, so it stays out of the outbox: one that fails waits for the next command."""

    def __init__(self, bot: Bot, table: Table) -> None:
        self._bot = bot
        self._table = table
        self._due: dict[int, None] = {}
        self._task: asyncio.Task[None] | None = None
        table.after_commit.append(self._follow)

    def check(self, chat_id: int) -> None:
        self._due[chat_id] = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work(), name="command menus")

    async def stop(self) -> None:
        self._table.after_commit.remove(self._follow)
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    def _follow(self, change: Change) -> None:
        before, after = change.before, change.after
        if before.members is after.members and before.row is after.row:
            return
        if before.row.chat_id != after.row.chat_id:
            self.check(before.row.chat_id)
            self.check(after.row.chat_id)
        was, now = ({(m.user_id, m.role) for m in c.members.values()} for c in (before, after))
        changed = was ^ now if before.row.is_open == after.row.is_open else was | now
        if changed:
            # A private chat that has no menu yet may never have been opened.
            with_menu = (user for user, _ in changed if tracked_messages.under(self._table.db, user, _KEY))
            for chat_id in (after.row.chat_id, *with_menu):
                self.check(chat_id)

    async def _work(self) -> None:
        while self._due:
            del self._due[chat_id := next(iter(self._due))]
            try:
                await self._update(chat_id)
            except AiogramError as error:
                logger.info("The command menu of chat %s was not updated: %s", chat_id, error)

    async def _update(self, chat_id: int) -> None:
        db, wanted = self._table.db, dict(self._wanted(chat_id))
        known = {int(reader): digest for reader, digest in tracked_messages.under(db, chat_id, _KEY).items()}
        for reader in {**wanted, **known}:
            menu = wanted.get(reader)
            if menu and known.get(reader) == _digest(menu):
                continue
            scope = (
                BotCommandScopeChat(chat_id=chat_id)
                if reader == _EVERYONE
                else BotCommandScopeChatMember(chat_id=chat_id, user_id=reader)
            )
            if menu:
                await self._bot.set_my_commands(_commands(menu), scope)
                with db.transaction():
                    tracked_messages.put(db, chat_id, f"{_KEY}:{reader}", _digest(menu))
            else:
                await self._bot.delete_my_commands(scope)
                with db.transaction():
                    tracked_messages.drop(db, chat_id, f"{_KEY}:{reader}")

    def _wanted(self, chat_id: int) -> Iterator[tuple[int, _Menu]]:
        table = self._table
        if chat_id > 0:
            if current := next((row for row, _ in campaigns.of_user(table.db, chat_id) if row.is_open), None):
                campaign = table.campaign(current.id)
                me = campaign.members[chat_id]
                yield _EVERYONE, _Menu((current.ruleset,), campaign.language_of(me), me.role == "gm", True)
            return
        # Telegram has no scope for a topic, so a forum lists the games of all its topics.
        here = [table.campaign(name) for name in campaigns.all_open_in_chat(table.db, chat_id)]
        if here:
            menu = _Menu(tuple(sorted({campaign.row.ruleset for campaign in here})), here[0].row.language)
            yield _EVERYONE, menu
            yield from ((gm.user_id, menu._replace(gm=True)) for campaign in here for gm in campaign.gms)


@cache
def _commands(menu: _Menu) -> list[BotCommand]:
    listed = help_command.menu(Reader(menu.language), menu.games, gm=menu.gm, private=menu.private)
    hidden = _EPHEMERAL if menu.games and not menu.private else ()
    return [
        BotCommand(command=command, description=text, is_ephemeral=command in hidden or None)
        for command, text in listed
    ]


@cache
def _digest(menu: _Menu) -> int:
    """The menu's checksum. It is stored as a message's id, and is negative so that it matches none."""
    return -1 - zlib.crc32(
        str([(each.command, each.description, each.is_ephemeral) for each in _commands(menu)]).encode()
    )
