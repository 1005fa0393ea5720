"""The roll that a scene asks for: the game's own `check`, or any dice formula."""

import re

from rules.engine import dice
from rules.engine.action import Action
from rules.engine.dice.spellings import first_dice, unbracketed
from rules.engine.language.phrases import Refusal
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import checks
from rules.engine.steps.offers import perform
from rules.features.rolls.actions import Roll
from rules.features.story.posted_scenes import asked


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
    perform(play, _action(play.known(), hero, words))


def _action(sight: AnySight, hero: Creature, words: str) -> Action:
    words = unbracketed(words)
    if checks.is_named(sight, hero, words):
        return checks.read(sight, hero, words)
    values = sight.ruleset.roll_values(sight, hero)
    checks.refuse_bare_value(words, values)
    try:
        dice.roll(words, lambda faces: 1 + faces // 3, values)
    except Refusal:
        # A check may end in its difficulty; a digit anywhere else marks a formula, however faulty.
        if first_dice(words) or re.search(r"[0-9][^0-9]|[-+]$", words):
            raise
        return checks.read(sight, hero, words)
    return Roll(expression=words, actor=hero.id)
