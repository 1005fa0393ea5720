"""What the feature brings to a game, which must also list `ROLLS` and `FIGHT`."""

from rules.engine.feature import Feature, PageRoute
from rules.engine.state.posted_scenes import PostedScene
from rules.features.story import drafts
from rules.features.story.drafts import DraftScene, DropDraft
from rules.features.story.orders import PlayOrder
from rules.features.story.posts import Say, Voice
from rules.features.story.prepared_scenes import PreparedScene
from rules.features.story.scenes import CloseScene, PostScene, Respond
from rules.features.story.whispers import BlindRoll, GmRoll, Whisper

STORY = Feature(
    actions=(
        Say,
        PostScene,
        Respond,
        CloseScene,
        DraftScene,
        DropDraft,
        Whisper,
        GmRoll,
        BlindRoll,
        PlayOrder,
    ),
    records=(PostedScene, Voice, PreparedScene),
    pages=(
        PageRoute(drafts.PAGE, drafts.page, drafts.links, access="gm_in_private", section="desk", rank=1),
    ),
)
