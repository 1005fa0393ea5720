"""The roll that a scene asks for: the game's own `check`, or any dice formula."""

from rules.core import dice
from rules.core.action import Action
from rules.core.actions.rolls import Roll
from rules.core.choices import Option, Step
from rules.core.names import by_prefix, exactly
from rules.core.offers import walk
from rules.core.phrases import Refusal, Text, joined
from rules.core.play import AnyPlay
from rules.core.sight import AnySight
from rules.core.story.cue import asked
from rules.core.world import Creature

_SUGGESTED = 20


def verify(sight: AnySight, words: str) -> None:
    """Refuse what no character could roll."""
    refusals = []
    for hero in asked(sight):
        try:
            _action(sight, hero, words)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return
    raise next(iter(refusals), Refusal("scene-check-needs-heroes"))


def roll(play: AnyPlay, hero: Creature, words: str) -> None:
    _action(play.known(), hero, words).perform(play)


def _action(sight: AnySight, hero: Creature, words: str) -> Action:
    try:
        dice.roll(words, lambda faces: 1 + faces // 3, sight.ruleset.roll_values(sight, hero))
    except Refusal:
        # A check may end in its difficulty; a digit anywhere else marks a formula, however faulty.
        if any(letter.isdigit() for letter in words.rstrip("0123456789")) or words[-1] in "+-":
            raise
        return _game_check(sight, hero, words)
    return Roll(expression=words, actor=hero.id)


def _game_check(sight: AnySight, hero: Creature, words: str) -> Action:
    name, _, last = words.rpartition(" ")
    numbers = [int(last)] if name and last.isascii() and last.isdigit() and len(last) < 3 else []
    names = [name if numbers else words]

    def choose(step: Step) -> Option | None:
        if names:
            return _named(step, names.pop())
        if numbers and step.accepts == "number":
            return Option(numbers.pop(), "")
        return None if step.default is None else Option(step.default, "")

    check = sight.ruleset.actions["check"]
    progress = walk(sight, check, {"actor": hero.id}, choose)
    if progress.step or numbers or last.strip("0") == "":
        raise Refusal("scene-check-unreadable", text=words[:40])
    return check.model_validate(progress.action)


def _named(step: Step, typed: str) -> Option:
    def spellings(option: Option) -> list[str]:
        names = [Text.of(name) if isinstance(name, str) else name for name in (option.label, *option.names)]
        return [text for name in names if isinstance(name, Text) for text in (name.ru, name.en)]

    named = [(option, spellings(option)) for option in step.options]
    found = exactly(typed, named)[:1] or by_prefix(typed, named)
    if len(found) == 1:
        return found[0]
    if step.accepts == "text":
        return Option(typed, typed)
    near = found or step.options[:_SUGGESTED]
    raise Refusal("word-unknown", text=typed[:40], choices=joined(*(option.label for option in near)))
