"""The shared features that both games list before their own, in the order of the menus."""

from rules.features.adventure.feature import ADVENTURE
from rules.features.bestiary.feature import BESTIARY
from rules.features.character_import.feature import CHARACTER_IMPORT
from rules.features.creatures.feature import CREATURES
from rules.features.doors.feature import DOORS
from rules.features.fight.feature import FIGHT
from rules.features.game_time.feature import GAME_TIME
from rules.features.gear.feature import GEAR
from rules.features.homebrew.feature import HOMEBREW
from rules.features.house_rules.feature import HOUSE_RULES
from rules.features.journal.feature import JOURNAL
from rules.features.map_editor.feature import MAP_EDITOR
from rules.features.maps.feature import MAPS
from rules.features.overruling.feature import OVERRULING
from rules.features.plans.feature import AUTOPLAY, PLANS
from rules.features.random_tables.feature import RANDOM_TABLES
from rules.features.requests.feature import REQUESTS
from rules.features.rolls.feature import ROLLS
from rules.features.split_party.feature import SPLIT_PARTY
from rules.features.story.feature import STORY
from rules.features.strike.feature import STRIKE
from rules.features.tactics.feature import TACTICS
from rules.features.things.feature import MAP_THINGS
from rules.features.trade.feature import TRADE
from rules.features.walks.feature import WALKS

SHARED_FEATURES = (
    ROLLS,
    GEAR,
    FIGHT,
    CREATURES,
    MAP_EDITOR,
    MAPS,
    WALKS,
    DOORS,
    MAP_THINGS,
    GAME_TIME,
    OVERRULING,
    REQUESTS,
    STORY,
    SPLIT_PARTY,
    TRADE,
    JOURNAL,
    BESTIARY,
    CHARACTER_IMPORT,
    ADVENTURE,
    TACTICS,
    PLANS,
    STRIKE,
    AUTOPLAY,
    HOMEBREW,
    RANDOM_TABLES,
    HOUSE_RULES,
)
