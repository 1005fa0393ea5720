"""Play by post: scenes, posts, secrets and standing orders."""

from rules.core.action import Action
from rules.core.prepared import PreparedScene
from rules.core.story.cue import Cue
from rules.core.story.orders import PlayOrder
from rules.core.story.posts import Say, Voice
from rules.core.story.scenes import CloseScene, PostScene, Respond
from rules.core.story.secrets import BlindRoll, GmRoll, Whisper
from rules.core.world import Record

STORY_ACTIONS: tuple[type[Action], ...] = (
    Say,
    PostScene,
    Respond,
    CloseScene,
    Whisper,
    GmRoll,
    BlindRoll,
    PlayOrder,
)
STORY_RECORDS: tuple[type[Record], ...] = (Cue, PreparedScene, Voice)
