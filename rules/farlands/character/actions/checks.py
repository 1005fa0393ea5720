"""Checks and saves: those that a player makes, and those that the GM calls for."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction
from rules.engine.language.names import exactly
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.state.world import Answer, Question
from rules.engine.steps.choices import Option, Step, Steps, creature_option
from rules.engine.steps.prompts import tried, which_creature
from rules.farlands.character.checks import Rolled, oppose, roll_check, rollable, secret, signed, tell_check
from rules.farlands.character.profile import Profile
from rules.farlands.gear import hands, wear
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight

LADDER = (5, 8, 12, 18, 23, 30)
PARTY = "party"
_MOST_CALLS = 30

Difficulty = Annotated[int, Field(ge=1, le=99)]
Circumstances = Annotated[int, Field(ge=-30, le=30, description="A bonus or penalty for the circumstances.")]

#: The book checks no parameter alone. Whoever asks to roll this one means Notice.
_PERCEPTION = ("Восприятие", "Perception")
#: Who rolls, with other ways to type each.
_ROLLERS = {"player": (), "now": (), "secretly": (say("farlands-roller-secretly-also"),)}


def _which_check(
    sight: GameSight, fighter: Fighter | None, field: str = "check", equipped: bool = False
) -> Step:
    """With no fighter, it is for the whole party."""
    profile = Profile(sight, fighter or next(c for c in sight.creatures if c.hero))

    def hint(key: str) -> Value:
        if equipped:
            wear.tool_for(profile, key)
        return profile.fighter.guard(signed(profile.bonus(key).total)) if fighter else ""

    checks = profile.checks.items()
    # A table's own skill may be called Perception, and then the word is that skill's.
    is_taken = any(
        exactly(word, [(key, (c.name.ru, c.name.en)) for key, c in checks]) for word in _PERCEPTION
    )
    also = {} if is_taken else {"notice": _PERCEPTION}
    options = [
        tried(Option(key, check.name, names=(key, *also.get(key, ()))), partial(hint, key))
        for key, check in checks
        if check.parameters
    ]
    return Step(field, say("farlands-ask-check"), options)


def how_hard() -> Step:
    ladder = [Option(rung, str(rung), say(f"farlands-ladder-{rung}")) for rung in LADDER]
    return Step("difficulty", say("farlands-ask-difficulty"), ladder, "number", default=USUAL_DIFFICULTY)


def circumstances() -> Step:
    return Step("modifier", say("farlands-ask-modifier"), accepts="number", default=0, typed_only=True)


def _roll(
    play: GamePlay,
    fighter: Fighter,
    key: str,
    difficulty: int,
    modifier: int,
    shown: Value,
    with_tool: bool = True,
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


class MakeCheck(CreatureAction):
    """Roll a skill or a save against a difficulty that everyone sees."""

    type: Literal["check"] = "check"
    check: str
    difficulty: int = Field(USUAL_DIFFICULTY, ge=0, le=99, description="With 0, only the total is told.")
    modifier: Circumstances = 0

    label = "farlands-action-check"
    icon = "dices"
    commands = ("check",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield _which_check(sight, actor, equipped=True)
        ladder = how_hard()
        yield replace(ladder, options=[*ladder.options, Option(0, say("farlands-no-difficulty"))])
        yield circumstances()

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        wear.tool_for(Profile(play, actor), self.check)
        _roll(play, actor, self.check, self.difficulty, self.modifier, self.difficulty)


class CallCheck(GmAction):
    """Call for a skill or a save against a difficulty that only the GM sees."""

    type: Literal["call"] = "call"
    creature: str = Field(description="A creature's id, or `party` for every living hero.")
    check: str
    difficulty: Difficulty = USUAL_DIFFICULTY
    modifier: Circumstances = 0
    roller: Literal["player", "now", "secretly"] = "player"
    tool: bool = Field(True, description="Whether a skill that takes a tool fails without it.")

    label = "farlands-action-call"
    icon = "dices"
    shelf = "story"
    subject = "creature"
    commands = ("call",)

    def steps(self, sight: GameSight) -> Steps:
        anyone = which_creature(sight)
        if not sight.viewer.knows_secrets:
            raise Refusal("secret-in-public")
        party = [Option(PARTY, say("farlands-whole-party"), names=(PARTY, say("side-party")))]
        called = yield Step(
            "creature", anyone.prompt, [*party * any(c.hero for c in sight.creatures), *anyone.options]
        )
        key = yield _which_check(sight, sight.find(called))
        yield how_hard()
        yield circumstances()
        if (skill := sight.book.checks.get(key)) and skill.tool:
            ways = [
                Option(True, hands.listed(sight, skill.tool).name),
                Option(False, say("farlands-tool-waived")),
            ]
            yield Step("tool", say("farlands-ask-tool"), ways, default=True)
        rollers = [
            Option(who, say(f"farlands-roller-{who}"), names=(who, *also)) for who, also in _ROLLERS.items()
        ]
        yield Step("roller", say("farlands-ask-roller"), rollers, default="player")

    def perform(self, play: GamePlay) -> None:
        key, shown = self.check, secret(self.difficulty)
        heroes = [c for c in play.creatures if c.hero and not c.dead]
        called = heroes if self.creature == PARTY else [play.known().creature(self.creature)]
        if not called:
            raise Refusal("no-creatures")
        for fighter in called:
            if self.roller != "player" or not fighter.hero:
                with play.secretly(self.roller == "secretly"):
                    _roll(play, fighter, key, self.difficulty, self.modifier, shown, self.tool)
                continue
            if len(play.scene.questions) >= _MOST_CALLS:
                raise Refusal("farlands-too-many-calls", limit=_MOST_CALLS)
            name = rollable(Profile(play, fighter), key).name
            values = {"who": fighter.name, "check": name, "difficulty": shown}
            play.tell("farlands-check-called", **values)
            play.ask(
                Question(
                    kind="check",
                    creature=fighter.id,
                    blocking=False,
                    data={
                        "check": key,
                        "difficulty": self.difficulty,
                        "modifier": self.modifier,
                        "tool": self.tool,
                    },
                    prompt=say("farlands-check-called", **values),
                    answers=(Answer(value="roll", label=say("farlands-roll-it")),),
                )
            )


def answer_call(play: GamePlay, question: Question) -> None:
    called = CallCheck.model_validate({**question.data, "creature": question.creature})
    fighter, shown = play.creature(called.creature), secret(called.difficulty)
    # A made-up skill leaves the game with the last hero who has it.
    if called.check in Profile(play, fighter).checks:
        _roll(play, fighter, called.check, called.difficulty, called.modifier, shown, called.tool)


class Contest(GmAction):
    """Roll an opposed check. The first creature began it, and wins a tie."""

    type: Literal["contest"] = "contest"
    creature: str
    check: str
    opponent: str
    against: str
    modifier: Circumstances = 0

    label = "farlands-action-contest"
    icon = "scale"
    shelf = "story"
    commands = ("contest",)

    def steps(self, sight: GameSight) -> Steps:
        if len(sight.creatures) == 1:
            raise Refusal("farlands-no-targets")
        first = sight.creature((yield which_creature(sight)))
        yield _which_check(sight, first)
        others = [creature_option(other) for other in sight.creatures if other.id != first.id]
        second = sight.creature((yield Step("opponent", say("farlands-ask-opponent"), others)))
        yield _which_check(sight, second, "against")
        yield circumstances()

    def perform(self, play: GamePlay) -> None:
        first, second = (play.known().creature(name) for name in (self.creature, self.opponent))
        if first.id == second.id:
            raise Refusal("farlands-wrong-target", who=second.name).waivable("target")
        rolled = roll_check(play, first, self.check, {"opposed"}, self.modifier)
        oppose(play, first, rolled, second, self.against)
