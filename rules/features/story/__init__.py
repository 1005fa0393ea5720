"""Play by post: scenes, posts, secrets and standing orders."""

from rules.engine.action import Action
from rules.engine.state.world import Record
from rules.features.adventure.prepared import PreparedScene
from rules.features.story.orders import PlayOrder
from rules.features.story.posted_scenes import PostedScene
from rules.features.story.posts import Say, Voice
from rules.features.story.scenes import CloseScene, PostScene, Respond
from rules.features.story.whispers import BlindRoll, GmRoll, Whisper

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
STORY_RECORDS: tuple[type[Record], ...] = (PostedScene, PreparedScene, Voice)
