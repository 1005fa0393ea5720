"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.features.requests.topics import Watchlist
from rules.trepet.display.hero_pages import HeroPage
from rules.trepet.requests.actions import topic
from rules.trepet.survival import pages, topics
from rules.trepet.survival.actions import Camp, Care, Routine
from rules.trepet.survival.hazards import Ail, Breath, Sense, Weather
from rules.trepet.survival.time_hooks import TrepetTimeHooks
from rules.trepet.survival.traps import TrepetTrapHooks

SURVIVAL = Feature(
    actions=(Camp, Care, Routine, Ail, Weather, Breath, Sense),
    pages=(HeroPage("states", "tent", pages.states, pages.summary).route(),),
    hooks=(
        TrepetTimeHooks,
        TrepetTrapHooks,
    ),
    extensions=(
        topic("flaw", topics.judge_flaw),
        topic("control", topics.judge_control),
        topic("wasting", topics.judge_wasting),
        topic("camp", topics.judge_camp),
        Watchlist("", topics.taken_over),
    ),
)
