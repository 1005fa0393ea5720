"""The form on which a finished character is copied from its old sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.engine.display.pages import Block
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Value
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Record
from rules.engine.steps.choices import Forbidden, Irrelevant


@dataclass(frozen=True)
class Form:
    """What a game puts on the form. The name, the money and the gear are added for every game."""

    #: Titled runs of the keys of `Ruleset.fields`, in an order in which each limit is set before its value.
    fields: Sequence[tuple[Value, Sequence[str]]] = ()
    blocks: Sequence[Block] = ()
    #: Where the character goes beyond what the rules would have allowed. A warning refuses nothing.
    warnings: Sequence[Value] = ()
    budgets: Sequence[Stat] = ()
    hints: Mapping[str, Value] = field(default_factory=dict)
    #: The GM's actions that whoever fills the form may do to the character. Each asks for `creature` first.
    actions: Sequence[str] = ()


class OpenForm(Record):
    """While this record exists, the player may fill the form in too. Its id is the character's."""

    kind = "open_form"
    #: Higher for a form that was opened later.
    number: int = 0


def is_open(sight: AnySight, hero: Creature) -> bool:
    return sight.record(OpenForm, hero.id) is not None


def fillable(sight: AnySight) -> list[Creature]:
    return [c for c in sight.creatures if c.hero and sight.viewer.controls(c.id) and is_open(sight, c)]


def is_fighting(sight: AnySight, hero: Creature) -> bool:
    """A fight by post lasts for days, so a newcomer's form need not wait for its end."""
    return sight.in_fight and hero.id in sight.fight.order


def need_open(sight: AnySight, hero: Creature) -> None:
    if not is_open(sight, hero):
        raise Forbidden("form-closed", who=hero.name)
    if is_fighting(sight, hero):
        raise Irrelevant("not-in-a-fight").waivable("moment")
