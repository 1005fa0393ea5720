"""What doors, locks and searches cost in «Дальние края», and their checks."""

from collections.abc import Mapping

from rules.engine.language.names import exactly
from rules.engine.language.phrases import Sum, Value, joined, say
from rules.engine.referee.rolls import signed
from rules.engine.scene.locks import Effort, LockHooks
from rules.engine.state.doors import Difficulty
from rules.farlands.book import Cost
from rules.farlands.character import checks
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight

_COSTS: Mapping[Effort, Cost] = {
    "handle": "on_move",
    "key": "main",
    "force": "main",
    "search": "main",
    "pick": "full",
}
_DIFFICULTIES = {"easy": 8, "usual": USUAL_DIFFICULTY, "hard": 18}
#: The book has no skill for locks, but a GM may add one under any of these names.
_PICKING = ("Взлом", "Взлом замков", "Lockpicking")


def _cost(profile: Profile, effort: Effort) -> Cost:
    """With no action on the move left, a door takes an Extra one."""
    is_hurried = effort == "handle" and not budget.on_move_left(profile, profile.fighter.turn)
    return "extra" if is_hurried else _COSTS[effort]


def _check(profile: Profile, effort: Effort) -> str | None:
    """The key of the effort's skill or save. None for picking by bare Agility."""
    if effort != "pick":
        return "athletics" if effort == "force" else "notice"
    named = [(key, (each.name.ru, each.name.en)) for key, each in profile.checks.items() if each.parameters]
    return next((key for name in _PICKING for key in exactly(name, named)), None)


def _agility(profile: Profile) -> tuple[Value, Sum]:
    base = profile.level if profile.sight.options.level_in_skills else Sum(terms=())
    return say("farlands-agility"), profile.modify(profile.plus(base, "agility"), "skill")


class FarlandsLockHooks(LockHooks):
    def price(self, sight: GameSight, actor: Fighter, effort: Effort) -> Value:
        profile = Profile(sight, actor)
        budget.after(profile, cost := _cost(profile, effort))
        return budget.cost_name(cost)

    def pay(self, play: GamePlay, actor: Fighter, effort: Effort) -> None:
        budget.pay(play, actor, _cost(Profile(play, actor), effort))

    def describe(self, sight: GameSight, actor: Fighter, effort: Effort) -> Value:
        profile = Profile(sight, actor)
        profile.forbid("no_actions", "bound")
        if effort in ("handle", "key"):
            return ""
        key = _check(profile, effort)
        name, bonus = (profile.checks[key].name, profile.bonus(key)) if key else _agility(profile)
        return joined(name, actor.guard(signed(bonus.total)), separator=" ")

    def succeeds(self, play: GamePlay, actor: Fighter, effort: Effort, difficulty: Difficulty) -> bool:
        profile, needed = Profile(play, actor), _DIFFICULTIES[difficulty]
        if key := _check(profile, effort):
            rolled = checks.roll_check(play, actor, key)
        else:
            rolled = checks.roll_d20(play, actor, *_agility(profile))
        return checks.tell_check(play, actor, rolled, needed, checks.secret(needed))
