"""The messages that pass a post's pictures and attachments on to a chat."""

from collections.abc import Iterable, Iterator

from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import OutgoingMessage
from content.wording import Reader
from rules.engine.play import Event
from rules.features.story import attached


def messages(entry_id: str, events: Iterable[Event], read: Reader) -> Iterator[OutgoingMessage]:
    """Each is marked with its entry, so that an undo takes it down."""
    for event in events:
        if event.phrase.code not in attached.SHOWN:
            continue
        marked = OutgoingMessage(text=quotes.mark(entry_id, read), blurred=attached.is_blurred(event))
        if event.phrase.code == "post-picture":
            yield marked.but(photo=str(event.phrase.values["picture"]))
        elif (attachment := attached.attachment_of(event)) and attachment.file_id:
            yield marked.but(attachment=attachment)
