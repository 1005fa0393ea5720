"""Views of a post's voices, videos, stickers and files."""

from collections.abc import Iterable

from backend.view_types.log import AttachmentView
from content.wording import Reader
from rules.engine.play import Event
from rules.features.story import attached

_SHOWN_AS = {"video_note": "video", "animation": "video", "document": "file"}


def attachments(events: Iterable[Event], read: Reader) -> list[AttachmentView]:
    return [
        {
            "kind": _SHOWN_AS.get(found.kind, found.kind),
            "label": read(event.phrase),
            "seconds": found.seconds,
            "id": found.clip,
            "thumbnail": found.thumbnail,
            "blurred": attached.is_blurred(event),
        }
        for event in read.heard(events)
        if (found := attached.attachment_of(event))
    ]
