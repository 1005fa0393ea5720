"""Downloads files and checks members for handlers, which may not wait, and then runs the handler again."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest

from backend.bot.handlers import documents
from backend.bot.incoming import reception
from backend.bot.incoming.context import BotServices
from backend.bot.incoming.messages import FetchResult, TelegramFetch
from backend.bot.outgoing import failures
from backend.bot.outgoing.messages import OutgoingMessage, from_row
from backend.bot.telegram.updates import is_in_chat
from backend.pictures import uploads
from backend.store.chat import outbox
from backend.store.chat.outbox import OutboxRow
from backend.store.database import when_there_is_room
from rules.engine.language.phrases import Phrase, Refusal, say

logger = logging.getLogger(__name__)

_PHOTO_SECONDS = 30
_FILE_SECONDS = 300
#: An album comes as separate messages, and nothing marks the last.
_ALBUM_PAUSE = 1

_Fetched = tuple[OutgoingMessage, FetchResult | Phrase]


class Fetcher:
    def __init__(self, bot: Bot, services: BotServices, sleep: Callable[[float], Awaitable[None]]) -> None:
        self._bot = bot
        self._services = services
        self._db = services.table.db
        self._sleep = sleep
        #: Results by outbox row, so that one failed download does not repeat the rest of its album.
        self._found: dict[int, FetchResult | Phrase] = {}

    async def run(self, chat_id: int, first: OutboxRow, fetch: TelegramFetch, *, is_last_try: bool) -> None:
        """An album's photos are recorded in one transaction, so that no post comes between them."""
        rows, album = {first: fetch}, fetch.incoming.album
        while True:
            for queued, each in rows.items():
                if queued.id not in self._found:
                    self._found[queued.id] = await self._outcome(chat_id, each, is_last_try)
            if album:
                await self._sleep(_ALBUM_PAUSE)
                rows |= self._of_album(chat_id, album)
            if all(queued.id in self._found for queued in rows):
                break
        await when_there_is_room(partial(self._resume, chat_id, list(rows)))

    def _of_album(self, chat_id: int, album: str) -> dict[OutboxRow, TelegramFetch]:
        fetches = {queued: from_row(queued).fetch for queued in outbox.waiting(self._db, chat_id)}
        return {queued: each for queued, each in fetches.items() if each and each.incoming.album == album}

    def _resume(self, chat_id: int, rows: list[OutboxRow]) -> None:
        with self._db.transaction():
            waiting = [row for row in rows if row.id in self._found and outbox.done(self._db, row)]
            for outgoing, found in _as_posts((from_row(each), self._found[each.id]) for each in waiting):
                reception.resume(self._services, chat_id, outgoing, found)
        for queued in rows:
            self._found.pop(queued.id, None)

    async def _outcome(self, chat_id: int, fetch: TelegramFetch, is_last_try: bool) -> FetchResult | Phrase:
        try:
            return await self._ask(chat_id, fetch)
        except Refusal as refusal:
            return refusal.phrase
        except failures.POSTPONEMENTS:
            raise
        except Exception as error:
            cause, reason = failures.of(error)
            if cause == "unanswered" and not is_last_try:
                raise
            if cause == "bug":
                logger.exception("A fetch in chat %s failed", chat_id)
                return say("internal-error")
            if cause == "unanswered":
                logger.warning("A fetch for chat %s was given up (%s)", chat_id, reason)
        if fetch.document:
            return say("import-not-fetched")
        return say("photo-not-fetched" if fetch.photo else "members-not-checked")

    async def _ask(self, chat_id: int, fetch: TelegramFetch) -> FetchResult | Phrase:
        user_id = fetch.incoming.sender_id
        if fetch.document:
            return await documents.fetched(self._services, fetch, fetch.document, self._download)
        if fetch.photo:
            raw = await self._download(fetch.photo, _PHOTO_SECONDS)
            return FetchResult(pictures=(await uploads.add(self._db, fetch.campaign_id, user_id, raw),))
        if fetch.only_waits:
            return FetchResult()
        if fetch.members:
            gone = [member for member in fetch.members if not await self._is_known(chat_id, member)]
            return FetchResult(gone=tuple(gone))
        if (await self._bot.get_chat_member(chat_id, user_id)).status != "creator":
            return FetchResult()
        gms = self._services.table.campaign(fetch.campaign_id).gms
        gone = [gm.user_id for gm in gms if not await self._is_in(chat_id, gm.user_id)]
        return FetchResult(is_owner=True, gone=tuple(gone))

    async def _is_in(self, chat_id: int, user_id: int) -> bool:
        return is_in_chat(await self._bot.get_chat_member(chat_id, user_id))

    async def _is_known(self, chat_id: int, user_id: int) -> bool:
        """Whether the user is in the group. Telegram refuses the question about someone who never was."""
        try:
            return await self._is_in(chat_id, user_id)
        except TelegramBadRequest:
            return False

    async def _download(self, file_id: str, seconds: int = _FILE_SECONDS) -> bytes:
        raw = await self._bot.download(file_id, timeout=seconds)
        return raw.read() if raw else b""


def _as_posts(album: Iterable[_Fetched]) -> list[_Fetched]:
    """A photo with no caption of its own joins the message before it, so that an album is one post."""
    posts: list[_Fetched] = []
    for outgoing, found in album:
        if not (posts and _is_bare_photo(outgoing)):
            posts.append((outgoing, found))
            continue
        first, earlier = posts[-1]
        if isinstance(earlier, FetchResult) and isinstance(found, FetchResult):
            posts[-1] = first, earlier.but(pictures=earlier.pictures + found.pictures)
        # A caption that is lost with its photo may have made the album a secret, so the rest goes too.
        elif isinstance(earlier, FetchResult) or _is_bare_photo(first):
            posts.append((outgoing, found))
    return posts


def _is_bare_photo(outgoing: OutgoingMessage) -> bool:
    return bool(outgoing.fetch and outgoing.fetch.photo and not outgoing.fetch.incoming.text)
