"""An album of files has its caption on the last one, so its command comes after the rest of it."""

from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import IncomingMessage, MediaFile
from backend.store.chat import tracked_messages


class Albums:
    """Keeps each chat's newest album that has no caption yet. Only in memory: it may be mere chatter."""

    def __init__(self) -> None:
        self._bare: dict[int, list[IncomingMessage]] = {}

    def completed(self, context: ChatContext) -> IncomingMessage:
        """The message, with the files that came before it in its album and were passed over."""
        incoming = context.incoming
        if not incoming.album:
            return incoming
        held = self._bare.pop(context.chat_id, [])
        earlier = [each for each in held if each.album == incoming.album and each != incoming]
        if tracked_messages.message(context.db, context.chat_id, f"album:{incoming.album}"):
            return incoming
        if not incoming.text:
            self._bare[context.chat_id] = [*earlier, incoming]
        if not (incoming.text and earlier):
            return incoming
        files: list[MediaFile] = []
        for each in (*earlier, incoming):
            files += [MediaFile(kind="picture", file_id=each.photo)] if each.photo else []
            files += each.files
        blurred = any(each.blurred for each in (*earlier, incoming))
        return incoming.but(photo="", files=tuple(files), blurred=blurred)
