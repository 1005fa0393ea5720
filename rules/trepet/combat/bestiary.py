"""The game's answers about facts. The book names strengths and weaknesses but has no rule for them."""

from rules.engine.language.phrases import Refusal, Value, dotted
from rules.features.bestiary.hooks import BestiaryHooks
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import checks, statuses
from rules.trepet.character.conditions import need_able
from rules.trepet.state import Fighter, Status


def _mental_die(sight: GameSight, actor: Fighter) -> checks.NamedDie:
    die = next((die for die in checks.dice_of(sight, actor) if die.id == "mental"), None)
    if die is None:
        raise Refusal("trepet-cannot-examine", who=actor.name)
    return die


class TrepetBestiaryHooks(BestiaryHooks):
    def has_status(self, fighter: Fighter, status: str) -> bool:
        return any(own.key == status for own in fighter.statuses)

    def inflict(self, play: GamePlay, fighter: Fighter, status: str, rounds: int) -> None:
        if play.in_fight:
            level = rounds if play.book.effects[status].levelled else 1
            turns = None if status == "knockdown" else rounds
            statuses.add(play, fighter, Status(key=status, level=level, turns=turns))

    def examination(self, sight: GameSight, actor: Fighter) -> Value:
        need_able(sight, actor)
        die = _mental_die(sight, actor)
        return dotted(die.name, checks.odds(actor, [die]))

    def examine(self, play: GamePlay, actor: Fighter, target: Fighter) -> bool:
        passed = checks.roll(play, actor, [_mental_die(play, actor)])
        # A check that ОО mend later would teach nothing. They buy the knowledge itself.
        play.change(actor, failed_check=())
        return passed
