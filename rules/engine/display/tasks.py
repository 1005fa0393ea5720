"""What waits for one person. Most tasks come from the table's waits and the pages that wait."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rules.engine.display.pages import Button, Row
from rules.engine.language.phrases import Value, say
from rules.engine.sight import AnySight

#: The key of the table's page of the scene, from which a player writes a post.
SCENE = "table-scene"
#: Stands where a page's key would, for a task that is done in the story.
STORY = "@log"


@dataclass(frozen=True)
class Task:
    title: Value
    #: The key of the page on which it is done, or `BOARD` or `STORY`.
    page: str
    #: Does the whole task at one press, in the chat.
    button: Button | None = None


@dataclass(frozen=True)
class TaskSource:
    """A feature's extension, which adds tasks that a waiting page's link cannot express."""

    find: Callable[[AnySight], Iterable[Task]]
    #: The codes of events after which the chat names the next step for the player of their `who`.
    leads_on_after: tuple[str, ...] = ()
    #: The codes of events with which a character is handed in, after which the chat calls the GM.
    calls_gm_after: tuple[str, ...] = ()


def into_play() -> Row:
    """Where the making of a character ends."""
    return Row(say("task-play"), note=say("task-play-how"), page=SCENE)
