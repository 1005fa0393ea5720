"""What the chapter brings to the game."""

from rules.engine.feature import Feature, PageRoute
from rules.engine.scene.footsteps import StepTrigger
from rules.trepet.book import GamePlay
from rules.trepet.display.hero_pages import HeroPage
from rules.trepet.requests.actions import topic
from rules.trepet.voices import journal, line_pages, lines, pages
from rules.trepet.voices.actions import AskEgo, AskRatio, judge


def _after_action(play: GamePlay) -> None:
    journal.renew_question(play)
    lines.say_due(play)


VOICES = Feature(
    actions=(AskEgo, AskRatio, lines.PrepareLine, lines.SayLine),
    records=(journal.Journal, lines.Line),
    pages=(
        HeroPage("journal", "brain", pages.page, private=True).route(),
        PageRoute(line_pages.KEY, line_pages.page, line_pages.links, "gm_in_private", "desk", rank=2),
    ),
    extensions=(topic("voice", judge, readers="asker"), StepTrigger(lines.on_step)),
    after_action=_after_action,
)
