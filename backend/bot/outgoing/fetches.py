"""Asks Telegram what a message's handler could not wait for, and has the message handled again."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest

from backend.bot.incoming import documents, reception
from backend.bot.incoming.context import BotServices
from backend.bot.incoming.messages import FetchResult, TelegramFetch
from backend.bot.outgoing import failures
from backend.bot.outgoing.messages import OutgoingMessage, opened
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


class Errands:
    def __init__(self, bot: Bot, host: BotServices, sleep: Callable[[float], Awaitable[None]]) -> None:
        self._bot = bot
        self._host = host
        self._db = host.table.db
        self._sleep = sleep
        #: By parcel, so that one failed download does not repeat the rest of its album.
        self._found: dict[int, FetchResult | Phrase] = {}

    async def run(self, chat_id: int, first: OutboxRow, errand: TelegramFetch, *, is_last_try: bool) -> None:
        """An album's photos are recorded in one transaction, so that no post comes between them."""
        parcels, album = {first: errand}, errand.heard.album
        while True:
            for queued, each in parcels.items():
                if queued.id not in self._found:
                    self._found[queued.id] = await self._outcome(chat_id, each, is_last_try)
            if album:
                await self._sleep(_ALBUM_PAUSE)
                parcels |= self._of_album(chat_id, album)
            if all(queued.id in self._found for queued in parcels):
                break
        await when_there_is_room(partial(self._resume, chat_id, list(parcels)))

    def _of_album(self, chat_id: int, album: str) -> dict[OutboxRow, TelegramFetch]:
        errands = {queued: opened(queued).errand for queued in outbox.waiting(self._db, chat_id)}
        return {queued: each for queued, each in errands.items() if each and each.heard.album == album}

    def _resume(self, chat_id: int, parcels: list[OutboxRow]) -> None:
        with self._db.transaction():
            waiting = [
                queued for queued in parcels if queued.id in self._found and outbox.done(self._db, queued)
            ]
            for outgoing, found in _as_posts((opened(each), self._found[each.id]) for each in waiting):
                reception.resume(self._host, chat_id, outgoing, found)
        for queued in parcels:
            self._found.pop(queued.id, None)

    async def _outcome(self, chat_id: int, errand: TelegramFetch, is_last_try: bool) -> FetchResult | Phrase:
        try:
            return await self._ask(chat_id, errand)
        except Refusal as refusal:
            return refusal.phrase
        except failures.POSTPONEMENTS:
            raise
        except Exception as error:
            cause, reason = failures.of(error)
            if cause == "unanswered" and not is_last_try:
                raise
            if cause == "bug":
                logger.exception("An errand in chat %s failed", chat_id)
                return say("internal-error")
            if cause == "unanswered":
                logger.warning("A fetch for chat %s was given up (%s)", chat_id, reason)
        if errand.document:
            return say("import-not-fetched")
        return say("photo-not-fetched" if errand.photo else "members-not-checked")

    async def _ask(self, chat_id: int, errand: TelegramFetch) -> FetchResult | Phrase:
        user_id = errand.heard.sender_id
        if errand.document:
            return await documents.fetched(self._host, errand, errand.document, self._fetch)
        if errand.photo:
            raw = await self._fetch(errand.photo, _PHOTO_SECONDS)
            return FetchResult(pictures=((await uploads.add(self._db, errand.campaign_id, user_id, raw)).id,))
        if errand.only_waits:
            return FetchResult()
        if errand.members:
            gone = [member for member in errand.members if not await self._is_known(chat_id, member)]
            return FetchResult(gone=tuple(gone))
        if (await self._bot.get_chat_member(chat_id, user_id)).status != "creator":
            return FetchResult()
        gms = self._host.table.campaign(errand.campaign_id).gms
        gone = [gm.user_id for gm in gms if not await self._is_in(chat_id, gm.user_id)]
        return FetchResult(is_owner=True, gone=tuple(gone))

    async def _is_in(self, chat_id: int, user_id: int) -> bool:
        member = await self._bot.get_chat_member(chat_id, user_id)
        return member.status not in ("left", "kicked") and getattr(member, "is_member", True)

    async def _is_known(self, chat_id: int, user_id: int) -> bool:
        """As `_is_in`, for someone who may never have been in the group, and whom Telegram then refuses."""
        try:
            return await self._is_in(chat_id, user_id)
        except TelegramBadRequest:
            return False

    async def _fetch(self, file_id: str, seconds: int = _FILE_SECONDS) -> bytes:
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
    return bool(outgoing.errand and outgoing.errand.photo and not outgoing.errand.heard.text)
