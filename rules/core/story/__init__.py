"""Play by post: scenes, posts and secrets."""

from rules.core.action import Action
from rules.core.world import Record

STORY_ACTIONS: tuple[type[Action], ...] = ()
STORY_RECORDS: tuple[type[Record], ...] = ()
