"""Voices, videos and stickers: what a person attaches, and how the Bot API spells it."""

from dataclasses import dataclass, field

from backend.sandbox.telegram.errors import Json

#: Each kind, and what a group's permissions call it.
KINDS = {
    "voice": "voice notes",
    "audio": "music",
    "video": "videos",
    "video_note": "video notes",
    "animation": "animations",
    "sticker": "stickers",
}
WITHOUT_CAPTION = ("video_note", "sticker")
_SIDE = 512


@dataclass(frozen=True)
class Media:
    kind: str
    body: bytes = field(repr=False)
    seconds: int = 0
    emoji: str = ""
    thumbnail: bytes | None = field(default=None, repr=False)

    def described(self, thumbnail_id: str | None) -> Json:
        """Its kind, and the fields of its object besides the file's own."""
        shape = {"width": _SIDE, "height": _SIDE}
        fields: Json = {"duration": self.seconds}
        if self.kind == "sticker":
            # A still sticker is a WebP picture.
            is_animated = not self.body.startswith(b"RIFF")
            fields = {"type": "regular", "emoji": self.emoji, "is_animated": is_animated, "is_video": False}
        if self.kind in ("sticker", "video", "animation"):
            fields |= shape
        if self.kind == "video_note":
            fields["length"] = _SIDE
        if thumbnail_id:
            fields["thumbnail"] = {"file_id": thumbnail_id, "file_unique_id": thumbnail_id, **shape}
        return {"kind": self.kind, "fields": fields}
