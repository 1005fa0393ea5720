"""The game's answers about facts, which the book does not have."""

from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.referee.rolls import signed
from rules.farlands.character import checks, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Status
from rules.features.bestiary.hooks import BestiaryHooks


def _best_skill(profile: Profile) -> str:
    return max(("survival", "magic"), key=lambda key: profile.bonus(key).total)


class FarlandsBestiaryHooks(BestiaryHooks):
    def has_status(self, fighter: Fighter, status: str) -> bool:
        return fighter.status(status) is not None

    def inflict(self, play: GamePlay, fighter: Fighter, status: str, rounds: int) -> None:
        statuses.inflict(play, fighter, Status(key=status, turns=rounds))

    def examination(self, sight: GameSight, actor: Fighter) -> Value:
        profile = Profile(sight, actor)
        profile.forbid("no_actions")
        if sight.in_fight:
            budget.after(profile, "extra")
        key = _best_skill(profile)
        check = joined(profile.checks[key].name, signed(profile.bonus(key).total), separator=" ")
        difficulty = say("farlands-examine-difficulty", difficulty=USUAL_DIFFICULTY)
        return dotted(check, difficulty, budget.cost_name("extra") if sight.in_fight else "")

    def examine(self, play: GamePlay, actor: Fighter, target: Fighter) -> bool:
        if play.in_fight:
            budget.pay(play, actor, "extra")
        return checks.check(play, actor, _best_skill(Profile(play, actor)), USUAL_DIFFICULTY)
