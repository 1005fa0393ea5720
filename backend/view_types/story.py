"""Views of the story: the log as scenes, posts and the mechanics between them."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from backend.view_types.log import CharacterChangesView, EntryView


class SpeakerView(TypedDict):
    """`portrait` is a picture's id, or empty. `hidden` tells a GM that the players read no name."""

    name: str
    emblem: str
    #: An inner voice has an emoji in place of the emblem.
    sign: NotRequired[str]
    portrait: str
    side: Literal["party", "enemy", "unknown"]
    hidden: bool


class PassageHead(TypedDict):
    """`id` is that of the passage's first entry. `secret` is set if the group chat has not heard it."""

    id: str
    at: int
    group: str
    secret: bool
    unread: bool
    pictures: list[str]


class WrittenPassage(PassageHead):
    """`html`, `aside` and `note` are HTML, and any may be empty. `dice` has a line for each roll in them.

    `audience` names a whisper's hearers. `entry` has the attachments, and says what can be done with it.
    """

    html: str
    aside: str
    note: str
    dice: list[str]
    audience: str
    edited: bool
    entry: EntryView


class PostPassage(WrittenPassage):
    """The narrator is no `speaker`. A post that `continues` is the rest of its speaker's last one."""

    kind: Literal["post"]
    speaker: SpeakerView | None
    continues: bool


class ScenePassage(WrittenPassage):
    """The start of a chapter. `choices` are HTML, and `check` is the roll that the scene asks for.

    `title` is the scene's first line if that is a heading, and `html` then has the rest.
    """

    kind: Literal["scene"]
    title: str
    choices: list[str]
    check: str


class MechanicsPassage(PassageHead):
    """`gist` is the result in plain sentences, and `entries` are the working, oldest first."""

    kind: Literal["mechanics"]
    gist: list[str]
    entries: list[EntryView]


Passage: TypeAlias = ScenePassage | PostPassage | MechanicsPassage


class StoryView(TypedDict):
    """`order` has the ids of the entries, oldest first. A post about a turn stands by that turn instead."""

    passages: list[Passage]
    order: list[str]
    next: str | None


class CatchUpView(TypedDict):
    """`passages` tell the missed `entries` as a story. `earlier` counts those that came before them."""

    since: int | None
    passages: list[Passage]
    entries: list[EntryView]
    earlier: int
    characters: list[CharacterChangesView]


class RecapView(TypedDict):
    """`lines` are the gist of the newest turns. `earlier` lines and the `posts` are only counted."""

    lines: list[str]
    earlier: int
    posts: int
    characters: list[CharacterChangesView]


class SceneAnswerView(TypedDict):
    label: str
    draft: dict[str, int | str]
    chosen: bool


class AskedHeroView(TypedDict):
    name: str
    answer: str
    done: bool


class OpenSceneView(TypedDict):
    awaits_viewer: bool
    buttons: list[SceneAnswerView]
    heroes: list[AskedHeroView]


class VoiceView(TypedDict):
    value: str
    label: str


class VoicesView(TypedDict):
    """Whom the composer offers as a post's speaker, and as a whisper's hearer."""

    speakers: list[VoiceView]
    hearers: list[VoiceView]
