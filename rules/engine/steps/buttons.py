"""Makes a page's button from an action."""

from dataclasses import replace

from rules.engine.action import Action
from rules.engine.display.pages import Button
from rules.engine.language.phrases import Phrase, Refusal, Value, say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Scalar
from rules.engine.steps.offers import walk


def button(
    action: type[Action],
    label: Value = "",
    /,
    *,
    hint: Value = "",
    refusal: Phrase | None = None,
    primary: bool = False,
    opens: str = "",
    terms: Value | None = None,
    **fields: Scalar,
) -> Button:
    """Starts the action with these fields. The label is the action's own unless one is given."""
    return Button(label or say(action.label), action.draft(**fields), hint, refusal, primary, opens, terms)


def checked(sight: AnySight, made: Button) -> Button:
    """The button, greyed with the reason if its action's steps refuse it.

    This walks the steps. A page with a button for each option of one step gives `button` that option's
    refusal instead.
    """
    fields = {name: value for name, value in made.draft.items() if name != "type"}
    try:
        walk(sight, sight.ruleset.actions[str(made.draft["type"])], fields)
    except Refusal as refusal:
        return replace(made, refusal=refusal.phrase, primary=False)
    return made
