"""Every action of the game, in the order in which they are offered."""

from rules.engine.feature import Feature
from rules.farlands import journey
from rules.farlands.display.pages import ROUTES
from rules.farlands.hooks import HOOKS
from rules.farlands.topics import TOPICS

GAME = Feature(
    actions=journey.ACTIONS,
    records=journey.RECORDS,
    pages=ROUTES,
    hooks=HOOKS,
    extensions=TOPICS,
)
