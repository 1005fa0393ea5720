"""How far each character's quests have brought it toward a level. The quests are in the journal."""

from collections.abc import Sequence

from rules.engine.display.pages import Block, Row
from rules.engine.language.phrases import joined, say
from rules.farlands.experience import points
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.features.journal.hooks import JournalHooks


class FarlandsJournalHooks(JournalHooks):
    def reward_quest(self, play: GamePlay, heroes: Sequence[Fighter], amount: int) -> None:
        for hero in heroes:
            points.credit(play, hero)

    def quest_progress(self, sight: GameSight) -> Block:
        rows = [
            Row(
                joined(hero.name, say("farlands-level-of", level=hero.level)),
                f"{hero.quests}/{hero.level}",
                progress=(hero.quests, hero.level),
            )
            for hero in sight.creatures
            if hero.hero and not hero.dead
        ]
        return Block(say("farlands-to-next-level"), rows, say("farlands-quests-rule"))
