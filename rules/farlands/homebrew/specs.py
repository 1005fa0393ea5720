"""The choices and limits of fields that several kinds of homebrew share."""

from collections.abc import Mapping

from rules.engine.language.phrases import Text, Value, say
from rules.farlands.character import checks
from rules.farlands.presets import TRADES
from rules.farlands.state import GameSight
from rules.features.homebrew.fields import Choices, FieldSpec

TRADE = FieldSpec(lambda sight: {trade: sight.book.checks[trade].name for trade in TRADES})
MATERIALS = FieldSpec(refers="item", limits=(0, 999))
SMALL = FieldSpec(limits=(0, 20))


def checks_of(kind: str) -> Choices:
    """The checks of one kind, "save" or "skill". With "", all of them."""
    return lambda sight: {
        key: check.name
        for key, check in sight.book.checks.items()
        if kind in ("", check.kind) and "variant" not in check.tags
    }


def check_tags(sight: GameSight) -> Mapping[str, Value]:
    return {tag: say(f"farlands-brew-when-{tag}") for tag in ("sight", "hearing", "lit", "craft", "hampered")}


def open_statuses(sight: GameSight) -> dict[str, Text]:
    return {key: rule.name for key, rule in sight.book.statuses.items() if not rule.internal}


def dice_formula(typed: str) -> str:
    return checks.read_dice(typed).shown
