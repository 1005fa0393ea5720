"""Scenes that wait to be posted: a starter adventure's, and those that the GM has drafted."""

from rules.engine.language.prose import Span
from rules.engine.sight import AnySight
from rules.engine.state.attachments import Attachment
from rules.engine.state.world import Record

#: The fields that a prepared scene takes from the action that drafts it, and gives to the one that posts it.
WRITING = ("spans", "note", "note_from", "pictures", "attachments", "blurred")


class PreparedScene(Record):
    """A scene's text in the campaign's language, as the GM would type it."""

    kind = "prepared"
    number: int
    title: str
    text: str
    spans: tuple[Span, ...] = ()
    note: str = ""
    note_from: int | None = None
    pictures: tuple[str, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    blurred: bool = False
    #: The GM wrote it, so it is gone once posted. An adventure's scene stays, and is marked `posted`.
    is_draft: bool = False
    advice: str = ""
    #: The ids of the saved encounters that the scene may take place in.
    encounters: tuple[str, ...] = ()
    posted: bool = False

    def known_to(self, creatures: frozenset[str]) -> None:
        return None


def listed(sight: AnySight, *, drafts: bool) -> list[PreparedScene]:
    alike = (scene for scene in sight.records(PreparedScene) if scene.is_draft == drafts)
    return sorted(alike, key=lambda scene: scene.number)
