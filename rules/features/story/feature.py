"""What the feature brings to a game, which must also list `ROLLS` and `FIGHT`."""

from rules.engine.feature import Feature
from rules.engine.state.posted_scenes import PostedScene
from rules.features.story.orders import PlayOrder
from rules.features.story.posts import Say, Voice
from rules.features.story.scenes import CloseScene, PostScene, Respond
from rules.features.story.whispers import BlindRoll, GmRoll, Whisper

STORY = Feature(
    actions=(Say, PostScene, Respond, CloseScene, Whisper, GmRoll, BlindRoll, PlayOrder),
    records=(PostedScene, Voice),
)
