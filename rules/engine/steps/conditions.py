"""Conditions that many actions list in `Action.conditions`."""

from rules.engine.language.phrases import Refusal
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Irrelevant


def in_a_fight(sight: AnySight) -> None:
    if not sight.in_fight:
        raise Irrelevant("no-fight")


def between_fights(sight: AnySight) -> None:
    if sight.in_fight:
        raise Irrelevant("not-in-a-fight").waivable("moment")


def no_question(sight: AnySight) -> None:
    if question := sight.blocking_question:
        raise Refusal("question-first", question=question.prompt)


def not_held(sight: AnySight) -> None:
    """For an action that moves the party, which waits while a question is open or the GM holds it."""
    no_question(sight)
    if sight.scene.hold and not sight.viewer.gm:
        raise Refusal("party-is-held")


def may_handle_things(sight: AnySight) -> None:
    """Outside a fight, the GM's hold keeps players from doors, searches and traps."""
    if sight.scene.hold and not (sight.viewer.gm or sight.in_fight):
        raise Refusal("party-is-held")


def in_private(sight: AnySight) -> None:
    """For an action whose steps name what only the GM knows."""
    if not sight.viewer.knows_secrets:
        raise Refusal("secret-in-public")


def on_stage(sight: AnySight) -> None:
    """For an action that needs the party, and so makes no sense on a map that the GM is preparing."""
    if sight.scene.off_stage:
        raise Irrelevant("not-off-stage")
