"""How far each character's quests have brought it toward a level. The quests are in the journal."""

from rules.engine.display.pages import Block, Row
from rules.engine.language.phrases import joined, say
from rules.farlands.state import GameSight


def progress(sight: GameSight) -> Block:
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
