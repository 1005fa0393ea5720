"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.display.hero_pages import HeroPage
from rules.trepet.requests.actions import topic
from rules.trepet.voices import pages
from rules.trepet.voices.actions import AskEgo, AskRatio, judge
from rules.trepet.voices.journal import Journal

VOICES = Feature(
    actions=(AskEgo, AskRatio),
    records=(Journal,),
    pages=(HeroPage("journal", "brain", pages.page, private=True).route(),),
    extensions=(topic("voice", judge, readers="asker"),),
)
