"""A post's voice, video, sticker or file. A clip is its stored sound or video, with the id `TOKEN.FORMAT`."""

import re
from typing import Literal

from pydantic import Field

from rules.engine.state.frozen import Frozen

#: By Telegram's names, since each kind is passed on by a method of its own.
Kind = Literal["voice", "audio", "video", "video_note", "animation", "sticker", "document"]
CLIP_TYPES = {"ogg": "audio/ogg", "mp3": "audio/mpeg", "mp4": "video/mp4", "webm": "video/webm"}
LONGEST_TITLE = 200

_CLIP = rf"[0-9a-f]{{1,32}}\.(?:{'|'.join(CLIP_TYPES)})"


class Attachment(Frozen):
    kind: Kind
    clip: str = Field("", pattern=f"^(?:{_CLIP})?$", description="The id of its stored sound or video.")
    thumbnail: str = Field("", max_length=60, description="A picture's id.")
    seconds: int = Field(0, ge=0, le=10**9)
    title: str = Field("", max_length=LONGEST_TITLE, description="A file's name, or a sticker's emoji.")
    # The pattern keeps out an address, which Telegram would fetch.
    file_id: str = Field(
        "", pattern=r"^[A-Za-z0-9_-]*$", max_length=300, description="Telegram's, to pass it on in the chat."
    )


def is_clip(name: str) -> bool:
    return re.fullmatch(_CLIP, name) is not None
