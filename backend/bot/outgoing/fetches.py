"""Downloads files and checks members for handlers, which may not wait, and then runs the handler again."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from aiogram import Bot
from aiogram.exceptions import TelegramAPIError, TelegramBadRequest
from aiohttp import ClientError

from backend import worker
from backend.bot.handlers import documents
from backend.bot.incoming import reception
from backend.bot.incoming.context import BotServices
from backend.bot.incoming.messages import FetchResult, MediaFile, TelegramFetch
from backend.bot.outgoing import failures
from backend.bot.outgoing.messages import OutgoingMessage, from_row
from backend.bot.telegram.updates import is_in_chat
from backend.pictures import clips, uploads
from backend.store.chat import outbox
from backend.store.chat.outbox import OutboxRow
from backend.store.database import when_there_is_room
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.state.attachments import Attachment

logger = logging.getLogger(__name__)

_PHOTO_SECONDS = 30
_CLIP_SECONDS = 60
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
            return await self._ask(chat_id, fetch, is_last_try)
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
        return say("photo-not-fetched" if fetch.photo or fetch.files else "members-not-checked")

    async def _ask(self, chat_id: int, fetch: TelegramFetch, is_last_try: bool) -> FetchResult | Phrase:
        user_id = fetch.incoming.sender_id
        if fetch.document:
            return await documents.fetched(self._services, fetch, fetch.document, self._download)
        if fetch.photo or fetch.files:
            return await self._media(fetch, is_last_try)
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

    async def _media(self, fetch: TelegramFetch, is_last_try: bool) -> FetchResult:
        """A picture that cannot be kept refuses its post. Any other file is recorded without its clip."""
        photo = [MediaFile(kind="picture", file_id=fetch.photo)] if fetch.photo else []
        found = FetchResult(blurred=fetch.incoming.blurred)
        for file in (*photo, *fetch.files):
            if file.kind == "picture":
                uploads.check_size(file.size)
                found = found.but(pictures=(*found.pictures, await self._picture(fetch, file.file_id)))
                continue
            kept = Attachment(kind=file.kind, seconds=file.seconds, title=file.title, file_id=file.file_id)
            if file.kind not in ("sticker", "document"):
                try:
                    kept = kept.but(clip=await self._clip(fetch, file, is_last_try))
                except Refusal as refusal:
                    found = found.but(news=say("clip-not-kept", reason=refusal.phrase))
            if file.thumbnail:
                with suppress(Refusal, TelegramAPIError, ClientError, TimeoutError):
                    kept = kept.but(thumbnail=await self._picture(fetch, file.thumbnail))
            found = found.but(attachments=(*found.attachments, kept))
        return found

    async def _picture(self, fetch: TelegramFetch, file_id: str) -> str:
        with worker.scratch_file() as path:
            await self._download(file_id, path, _PHOTO_SECONDS)
            uploads.check_size(path.stat().st_size)
            return await uploads.add_file(self._db, fetch.campaign_id, fetch.incoming.sender_id, path)

    async def _clip(self, fetch: TelegramFetch, file: MediaFile, is_last_try: bool) -> str:
        clips.check_size(file.size)
        with worker.scratch_file() as path:
            try:
                await self._download(file.file_id, path, _CLIP_SECONDS)
            except failures.POSTPONEMENTS:
                raise
            except (TelegramAPIError, ClientError, TimeoutError) as error:
                if failures.of(error).cause == "unanswered" and not is_last_try:
                    raise
                raise Refusal("clip-not-fetched") from None
            return clips.add_file(self._db, fetch.campaign_id, fetch.incoming.sender_id, path)

    async def _is_in(self, chat_id: int, user_id: int) -> bool:
        return is_in_chat(await self._bot.get_chat_member(chat_id, user_id))

    async def _is_known(self, chat_id: int, user_id: int) -> bool:
        """Whether the user is in the group. Telegram refuses the question about someone who never was."""
        try:
            return await self._is_in(chat_id, user_id)
        except TelegramBadRequest:
            return False

    async def _download(self, file_id: str, path: Path, seconds: int = _FILE_SECONDS) -> None:
        await self._bot.download(file_id, path, timeout=seconds)


def _as_posts(album: Iterable[_Fetched]) -> list[_Fetched]:
    """A file with no caption of its own joins the message next to it, so that an album is one post."""
    posts: list[_Fetched] = []
    for outgoing, found in album:
        if not (posts and (_is_bare(outgoing) or _is_bare(posts[-1][0]))):
            posts.append((outgoing, found))
            continue
        first, earlier = posts[-1]
        if isinstance(earlier, FetchResult) and isinstance(found, FetchResult):
            posts[-1] = first if _is_bare(outgoing) else outgoing, _together(earlier, found)
        elif not _is_bare(outgoing) and isinstance(earlier, FetchResult):
            posts[-1] = outgoing, found
        # A caption that is lost with its photo may have made the album a secret, so the rest goes too.
        elif isinstance(earlier, FetchResult) or _is_bare(first):
            posts.append((outgoing, found))
    return posts


def _together(earlier: FetchResult, later: FetchResult) -> FetchResult:
    return FetchResult(
        pictures=earlier.pictures + later.pictures,
        attachments=earlier.attachments + later.attachments,
        blurred=earlier.blurred or later.blurred,
        news=earlier.news or later.news,
    )


def _is_bare(outgoing: OutgoingMessage) -> bool:
    fetch = outgoing.fetch
    return bool(fetch and (fetch.photo or fetch.files) and not fetch.incoming.text)
