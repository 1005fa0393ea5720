"""Checks and saves: those that a player makes, and those that the GM calls for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from rules.engine import standard
from rules.engine.action import Action, GmAction, Steps
from rules.engine.language.names import exactly
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.referee.rolls import signed
from rules.engine.state.world import Answer, Question
from rules.engine.steps.choices import Asking, Option, Step, Tried, creature_option
from rules.engine.steps.conditions import in_private
from rules.engine.steps.prompts import tried, which_creature
from rules.farlands.character.checks import Rolled, oppose, roll_check, rollable, secret, tell_check
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import WHOLE_PARTY, living_heroes
from rules.farlands.gear import hands, wear
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight

LADDER = (5, 8, 12, 18, 23, 30)
_RUNGS = [Option(rung, str(rung), say(f"farlands-ladder-{rung}")) for rung in LADDER]
_MOST_CALLS = 30

Difficulty = Annotated[int, Field(ge=1, le=99)]
Circumstances = Annotated[int, Field(ge=-30, le=30, description="A bonus or penalty for the circumstances.")]

#: The book has no check of a parameter alone, so a roll of Perception means Notice.
_PERCEPTION = ("Восприятие", "Perception")
#: Who rolls, with other ways to type each.
_ROLLERS = {"player": (), "now": (), "secretly": (say("farlands-roller-secretly-also"),)}


def _ask_check(
    action: Action, sight: GameSight, fighter: Fighter | None, field: str = "check", equipped: bool = False
) -> Asking[str]:
    """The key of a skill or a save. With no fighter, the check is for the whole party."""
    profile = Profile(sight, fighter or next(c for c in sight.creatures if c.hero))
    options: Sequence[Option]
    if action.is_request:
        key = getattr(action, field)
        options = [Option(key, rollable(profile, key).name)]
    else:
        options = _check_options(profile, with_bonus=fighter is not None, equipped=equipped)
    return str((yield Step(field, say("farlands-ask-check"), options)))


def _need_fit(profile: Profile, key: str) -> None:
    """The senseless still make saves, but use no skill."""
    if profile.checks[key].kind == "skill":
        profile.forbid("senseless")
    wear.tool_for(profile, key)


def _check_options(profile: Profile, *, with_bonus: bool, equipped: bool) -> Tried:
    def hint(key: str) -> Value:
        if equipped:
            _need_fit(profile, key)
        return profile.fighter.guard(signed(profile.bonus(key).total)) if with_bonus else ""

    checks = profile.checks.items()
    # A table's own skill may be called Perception, and then the word is that skill's.
    names = [(key, (check.name.ru, check.name.en)) for key, check in checks]
    also = {} if any(exactly(word, names) for word in _PERCEPTION) else {"notice": _PERCEPTION}

    def option(key: str) -> Option:
        plain = Option(key, profile.checks[key].name, names=(key, *also.get(key, ())))
        return tried(plain, partial(hint, key))

    return Tried([key for key, check in checks if check.parameters], option)


def how_hard(*more: Option) -> Step:
    rungs = [*_RUNGS, *more]
    return Step("difficulty", say("farlands-ask-difficulty"), rungs, "number", default=USUAL_DIFFICULTY)


def circumstances() -> Step:
    return Step("modifier", say("farlands-ask-modifier"), accepts="number", default=0, typed_only=True)


def _roll(
    play: GamePlay, fighter: Fighter, key: str, difficulty: int, modifier: int, shown: Value, with_tool: bool
) -> None:
    check = rollable(Profile(play, fighter), key)
    needed = check.tool if with_tool else ""
    tool = wear.best(fighter, needed) if needed else None
    if needed and tool is None:
        lack = say("farlands-check-toolless", tool=hands.listed(play, needed).name)
        rolled = Rolled(None, check.name, lack)
    else:
        rolled = wear.check_with(play, fighter, key, tool, modifier)
    if difficulty:
        tell_check(play, fighter, rolled, difficulty, shown)
    else:
        play.tell("farlands-rolled", who=fighter, roll=rolled.shown)
    wear.blunt(play, fighter, tool, rolled)


class MakeCheck(standard.Check):
    """Roll a skill or a save against a difficulty that everyone sees."""

    check: str
    difficulty: int = Field(USUAL_DIFFICULTY, ge=0, le=99, description="With 0, only the total is told.")
    modifier: Circumstances = 0

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        key = yield from _ask_check(self, sight, actor, equipped=True)
        _need_fit(Profile(sight, actor), key)
        difficulty = yield how_hard(Option(0, say("farlands-no-difficulty")))
        modifier = yield circumstances()
        return lambda play: _roll(play, actor, key, difficulty, modifier, difficulty, with_tool=True)


class CallCheck(standard.Call):
    """Call for a skill or a save against a difficulty that only the GM sees."""

    creature: str = Field(description="A creature's id, or `party` for every living hero.")
    check: str
    difficulty: Difficulty = USUAL_DIFFICULTY
    modifier: Circumstances = 0
    roller: Literal["player", "now", "secretly"] = "player"
    tool: bool = Field(True, description="Whether a skill that takes a tool fails without it.")

    shelf = "story"

    def steps(self, sight: GameSight) -> Steps:
        anyone = which_creature(sight, say("ask-to-whom"))
        in_private(sight)
        heroes = living_heroes(sight)
        options = [WHOLE_PARTY, *anyone.options] if heroes else anyone.options
        one = sight.find((yield replace(anyone, options=options)))
        key = yield from _ask_check(self, sight, one)
        difficulty = yield how_hard()
        modifier = yield circumstances()
        tool = self.tool
        if (skill := sight.book.checks.get(key)) and skill.tool:
            name = hands.listed(sight, skill.tool).name
            ways = [Option(True, name), Option(False, say("farlands-tool-waived"))]
            tool = yield Step("tool", say("farlands-ask-tool"), ways, default=True)
        rollers = [
            Option(who, say(f"farlands-roller-{who}"), names=(who, *also)) for who, also in _ROLLERS.items()
        ]
        roller = yield Step("roller", say("farlands-ask-roller"), rollers, default="player")

        def change(play: GamePlay) -> None:
            for fighter in [one] if one else heroes:
                if roller == "player" and _rolls_by_hand(play, fighter, key):
                    _ask_player(play, fighter, check=key, difficulty=difficulty, modifier=modifier, tool=tool)
                    continue
                with play.secretly(roller == "secretly"):
                    _roll(play, fighter, key, difficulty, modifier, secret(difficulty), tool)

        return change


def _rolls_by_hand(sight: GameSight, fighter: Fighter, key: str) -> bool:
    """A save leaves nothing to decide, so a fight waits for it only at the player's wish."""
    is_save = rollable(Profile(sight, fighter), key).kind == "save"
    is_fighting = sight.in_fight and fighter.id in sight.fight.order
    return fighter.hero and (fighter.rolls_own_saves or not (is_save and is_fighting))


def _ask_player(play: GamePlay, hero: Fighter, **call: Any) -> None:
    """The question keeps the fields of the call, for `answer_call`."""
    if len(play.scene.questions) >= _MOST_CALLS:
        raise Refusal("farlands-too-many-calls", limit=_MOST_CALLS)
    name = rollable(Profile(play, hero), call["check"]).name
    values = {"who": hero.name, "check": name, "difficulty": secret(call["difficulty"])}
    play.tell("farlands-check-called", **values)
    prompt, roll = say("farlands-check-called", **values), Answer(value="roll", label=say("farlands-roll-it"))
    play.ask(
        Question(kind="check", creature=hero.id, blocking=False, data=call, prompt=prompt, answers=(roll,))
    )


def answer_call(play: GamePlay, question: Question) -> None:
    called = CallCheck.model_validate({**question.data, "creature": question.creature})
    fighter, shown = play.creature(called.creature), secret(called.difficulty)
    # A made-up skill leaves the game with the last hero who has it.
    if called.check in Profile(play, fighter).checks:
        _roll(play, fighter, called.check, called.difficulty, called.modifier, shown, called.tool)


class Contest(GmAction, type="contest"):
    """Roll an opposed check. The first creature began it, and wins a tie."""

    creature: str
    check: str
    opponent: str
    against: str
    modifier: Circumstances = 0

    icon = "scale"
    moments = ("talk",)
    shelf = "story"
    commands = ("contest",)

    def steps(self, sight: GameSight) -> Steps:
        if len(sight.creatures) == 1:
            raise Refusal("farlands-no-targets")
        first = sight.creature((yield which_creature(sight, say("farlands-ask-contestant"))))
        key = yield from _ask_check(self, sight, first)
        others = [creature_option(other) for other in sight.creatures if other.id != first.id]
        second = sight.creature((yield Step("opponent", say("farlands-ask-opponent"), others)))
        against = yield from _ask_check(self, sight, second, "against")
        modifier = yield circumstances()
        return lambda play: oppose(
            play, first, roll_check(play, first, key, {"opposed"}, modifier), second, against
        )
