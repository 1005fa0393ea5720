"""The game's own `check`, asked for by name where a formula might stand: `[[Внимание]]`, `/roll Ф+М`."""

import re
from collections.abc import Iterable
from typing import cast

from rules.engine.action import CreatureAction
from rules.engine.dice.spellings import first_dice
from rules.engine.dice.words import without_advantage
from rules.engine.language.names import exactly, meant, same
from rules.engine.language.phrases import Refusal, Text, joined
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.standard import Check
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.offers import answered, walk

_SUGGESTED, _MOST_NAME_WORDS = 20, 4
_CHECK = re.compile(
    r"(?:проверк[ау] )?(?:на )?(?P<name>.*?)(?: check)?(?: ?(?P<sign>[-+−–]) ?(?P<modifier>[0-9]{1,2}))?"
    r"(?:(?: (?:vs|против|dc|сл)\.? ?| ?(?:>=|≥) ?| )(?P<difficulty>[0-9]{1,2}))?",
    re.IGNORECASE,
)


def is_named(sight: AnySight, actor: Creature, words: str) -> bool:
    """Whether the words are a check's whole name, perhaps with a modifier and a difficulty."""
    if not _is_prose(words):
        return False
    try:
        step = _first_step(sight, actor)
    except Refusal:
        return False
    if step is None:
        return False
    if exactly(words, _spelt(step)):
        return True
    name = _parts(words)["name"]
    # A game that takes any text here may join several names, and reads the rest itself.
    opening = re.split(r" ?[+,]", name)[0] if step.accepts == "text" else name
    return bool(same(opening, _spelt(step))) and not without_advantage(words)[1].kinds


def refuse_unrollable(sight: AnySight, actor: Creature | None, words: str) -> None:
    """For words that are no formula: say why no check can be rolled, if that is the cause."""
    if not _is_prose(words):
        return
    if actor:
        _first_step(sight, actor)
        _refuse_additions(sight, actor, words)
    elif any(is_named(sight, hero, words) for hero in sight.creatures if hero.hero):
        raise Refusal("check-needs-character", text=words[:40])


def _refuse_additions(sight: AnySight, actor: Creature, words: str) -> None:
    """A check's name with words that no check takes: «Атлетика с помехой», «Атлетика на стену»."""
    plain, advantage = without_advantage(words)
    if advantage.kinds and is_named(sight, actor, plain):
        name = _parts(plain)["name"]
        if value := _value_named(name, sight.ruleset.roll_values(sight, actor)):
            raise Refusal("check-advantage-as-formula", name=value, text=advantage.text)
        raise Refusal("check-takes-no-advantage", name=name[:40], text=advantage.text)
    parts = words.split()
    for count in range(min(len(parts) - 1, _MOST_NAME_WORDS), 0, -1):
        if is_named(sight, actor, name := " ".join(parts[:count]).rstrip(",:")):
            raise Refusal("check-takes-no-label", name=name[:40], text=" ".join(parts[count:])[:40])


def refuse_bare_value(words: str, values: Iterable[str]) -> None:
    """«Ловкость» or «Ловкость сл 12» asks for a roll, and would come back as a number with no die."""
    if not _is_prose(words):
        return
    parts = _parts(words)
    if "modifier" not in parts and (value := _value_named(parts["name"], values)):
        raise Refusal("value-is-no-check", name=value)


def _value_named(typed: str, values: Iterable[str]) -> str:
    return next(iter(same(typed, [(name, [name]) for name in values])), "")


def read(sight: AnySight, actor: Creature, words: str) -> CreatureAction:
    left = _parts(words)

    def choose(step: Step) -> Option | None:
        if "name" in left:
            # An item's own name may end in a number.
            if whole := exactly(words, _spelt(step)):
                left.clear()
                return whole[0]
            return _named(step, left.pop("name"))
        if step.field in left:
            return Option(int(left.pop(step.field)), "")
        return None if step.default is None else Option(step.default, "")

    check = sight.ruleset.actions[Check.type_name()]
    progress = walk(sight, check, {"actor": actor.id}, choose)
    if progress.step or left or progress.draft.get("difficulty") == 0:
        raise Refusal("scene-check-unreadable", text=words[:40])
    return cast("CreatureAction", check.read(progress.action))


def roll(play: AnyPlay, actor: Creature, words: str) -> None:
    """Rolls the check that the words name. The result is as secret as whatever asked for it."""
    if (play.is_secret or play.is_private) and not play.hooks(Referee).checks_in_secret:
        raise Refusal("check-in-secret")
    known = play.known()
    check = read(known, actor, words)
    with play.secretly(play.is_secret or actor.hidden):
        answered(known, check.ask(known, known.creature(actor.id)), dict(check))(play)


def _is_prose(words: str) -> bool:
    return words.strip()[:1].isalpha() and not first_dice(words)


def _first_step(sight: AnySight, actor: Creature) -> Step | None:
    return walk(sight, sight.ruleset.actions[Check.type_name()], {"actor": actor.id}).step


def _parts(words: str) -> dict[str, str]:
    """The name, and the numbers under the fields of `check` that take them."""
    found = _CHECK.fullmatch(" ".join(words.split()))
    assert found
    parts = {"name": found["name"]}
    if found["modifier"]:
        parts["modifier"] = ("" if found["sign"] == "+" else "-") + found["modifier"]
    if found["difficulty"]:
        parts["difficulty"] = found["difficulty"]
    return parts


def _spelt(step: Step) -> list[tuple[Option, list[str]]]:
    def spellings(option: Option) -> list[str]:
        names = [Text.of(name) if isinstance(name, str) else name for name in (option.label, *option.names)]
        return [text for name in names if isinstance(name, Text) for text in (name.ru, name.en)]

    return [(option, spellings(option)) for option in step.options]


def _named(step: Step, typed: str) -> Option:
    found = exactly(typed, _spelt(step))[:1] or meant(typed, _spelt(step))
    if len(found) == 1:
        return found[0]
    if step.accepts == "text":
        return Option(typed, typed)
    near = found or step.options[:_SUGGESTED]
    raise Refusal("word-unknown", text=typed[:40], choices=joined(*(option.label for option in near)))
