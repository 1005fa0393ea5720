"""What comes with a post's words: their formatting, pictures and attachments."""

from typing import Annotated, ClassVar, TypeAlias

from pydantic import Field, ValidationError

from rules.engine.action import Action
from rules.engine.language.phrases import Value
from rules.engine.language.prose import Span
from rules.engine.play import AnyPlay, Event
from rules.engine.state.attachments import Attachment

MOST_PICTURES = 10
MOST_SPANS = 1000
Spans: TypeAlias = Annotated[
    tuple[Span, ...], Field(max_length=MOST_SPANS, description="The formatting of the text beside it.")
]
#: The events that show a picture or an attachment.
SHOWN = ("post-picture", "post-attachment")


class Writing(Action):
    """A post, a scene or a whisper. Each has a `text` of its own."""

    spans: Spans = ()
    pictures: tuple[str, ...] = Field((), max_length=MOST_PICTURES, description="Ids of uploaded pictures.")
    attachments: tuple[Attachment, ...] = Field(
        (), max_length=MOST_PICTURES, description="Voices, videos, stickers and files that came by the chat."
    )
    blurred: bool = Field(False, description="The pictures and videos are under a spoiler.")

    #: Whether the app offers to add pictures.
    takes_media: ClassVar[bool] = True

    @property
    def has_media(self) -> bool:
        return bool(self.pictures or self.attachments)

    def tell_media(self, play: AnyPlay) -> None:
        cover: dict[str, Value] = {"blurred": 1} if self.blurred else {}
        for picture in self.pictures:
            play.tell("post-picture", picture=picture, **cover)
        for each in self.attachments:
            minutes, seconds = divmod(each.seconds, 60)
            length = f"{minutes}:{seconds:02}" if each.seconds else ""
            about = " ".join(filter(None, (each.title, length)))
            play.tell("post-attachment", about=about, **each.model_dump(), **cover)


def attachment_of(event: Event) -> Attachment | None:
    if event.phrase.code != "post-attachment":
        return None
    values = event.phrase.values
    try:
        return Attachment.model_validate({name: values.get(name) for name in Attachment.model_fields})
    except ValidationError:
        # An imported log may hold anything.
        return None


def is_blurred(event: Event) -> bool:
    return event.phrase.code in SHOWN and bool(event.phrase.values.get("blurred"))
