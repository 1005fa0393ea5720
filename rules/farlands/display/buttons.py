"""What the game's pages share."""

from rules.engine.display.pages import Block, Button
from rules.engine.language.phrases import Refusal, say
from rules.engine.steps.choices import Option, Scalar, Step
from rules.engine.steps.offers import walk
from rules.farlands.state import GameSight


def button(sight: GameSight, label: str, kind: str, /, primary: bool = False, **draft: Scalar) -> Button:
    """Worded by `farlands-button-LABEL`, and greyed with the reason if the action would be refused."""
    try:
        walk(sight, sight.ruleset.actions[kind], draft)
    except Refusal as refusal:
        return Button(say(f"farlands-button-{label}"), {"type": kind, **draft}, refusal=refusal.phrase)
    return Button(say(f"farlands-button-{label}"), {"type": kind, **draft}, primary=primary)


def plain(label: str, kind: str, /, **draft: Scalar) -> Button:
    """One that needs no checking."""
    return Button(say(f"farlands-button-{label}"), {"type": kind, **draft})


def choosing(label: str, kind: str, step: Step, option: Option, /, **draft: Scalar) -> Button:
    """One that answers a step which has already been worked out."""
    whole = {"type": kind, **draft, step.field: option.value}
    return Button(say(f"farlands-button-{label}"), whole, refusal=option.refusal)


def filled(*blocks: Block) -> list[Block]:
    return [block for block in blocks if block.parts or block.buttons]
