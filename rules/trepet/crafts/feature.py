"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.crafts import pages
from rules.trepet.crafts.actions import Craft, Teach
from rules.trepet.display.hero_pages import HeroPage

CRAFTS = Feature(
    actions=(Craft, Teach), pages=(HeroPage("craft", "anvil", pages.workshop, pages.summary).route(),)
)
