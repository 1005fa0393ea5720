"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.display.hero_pages import HeroPage
from rules.trepet.experience import awards, grants, pages
from rules.trepet.experience.purchases import Spend
from rules.trepet.requests.actions import topic

EXPERIENCE = Feature(
    actions=(awards.Award, Spend),
    pages=(HeroPage("experience", "graduation-cap", pages.experience, pages.summary).route(),),
    hooks=(awards.TrepetJournalHooks,),
    extensions=(
        topic("deed", awards.judge, has_usual_answer=False),
        topic("purchase", grants.judge, readers="asker"),
    ),
)
