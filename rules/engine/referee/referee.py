"""The questions that improvising, overruling and correcting ask a game. Each has a plain default."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.engine.display.sheet import SheetField
from rules.engine.feature import Hooks
from rules.engine.language.phrases import LIMITS, Limit, Value
from rules.engine.play import AnyPlay
from rules.engine.scene import footsteps
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Asking, Draft, Option, Step


class Referee(Hooks):
    #: The main kinds of roll, besides `free`. Each has a message `roll-kind-KIND`.
    main_roll_kinds: ClassVar[tuple[str, ...]] = ("attack", "check", "initiative")
    #: Secondary kinds of roll, besides `tie`. Only a bonus that names their kind applies to them.
    secondary_roll_kinds: ClassVar[tuple[str, ...]] = ("damage",)
    #: The kinds of roll whose result counts only until the turn passes.
    turn_roll_kinds: ClassVar[tuple[str, ...]] = ("initiative", "tie")
    #: The ways in which a blow can land, the worst first.
    tiers: ClassVar[Mapping[str, Value]] = {}
    #: The limits that this game's refusals name, for the GM's menu of waivers.
    limits: ClassVar[tuple[Limit, ...]] = LIMITS
    #: Events that tell the party something which it cannot forget.
    revealing_events: ClassVar[tuple[str, ...]] = ()
    #: Events that show how a blow's number became a loss. A correction of the number tells them again.
    damage_events: ClassVar[tuple[str, ...]] = ()
    #: A creature's attributes that stand behind its `running_fields`.
    running_attributes: ClassVar[tuple[str, ...]] = ()
    #: A creature's attributes that mean nothing once the turn has passed.
    turn_attributes: ClassVar[tuple[str, ...]] = ()
    #: A check may be rolled in secret, since its result leaves no mark on the sheet.
    checks_in_secret: ClassVar[bool] = False

    def costs(self, sight: AnySight, actor: Any) -> Sequence[Option]:
        """What an improvised action can cost, besides nothing and the whole turn."""
        return ()

    def pay(self, play: AnyPlay, actor: Any, cost: str) -> None:
        """`cost` is one of `costs`, `free`, or `turn`, after which the turn ends."""

    def ask_check(self, sight: AnySight, actor: Any, none: Option) -> Asking[None]:
        """Steps for `check`, which lists `none` first, and perhaps for `difficulty`."""
        yield Step("check", "", [none], obvious=True)

    def roll_check(self, play: AnyPlay, actor: Any, check: str, difficulty: int | None) -> bool:
        return True

    def adapt_outcome_step(self, action: str, step: Step) -> Step | None:
        """Adapts a step of `hurt`, `heal` or `status` to an improvised outcome. None leaves it out."""
        return step

    def split_outcome(self, sight: AnySight, action: str, target: Any, fields: Draft) -> Sequence[Draft]:
        """The fields of each `hurt`, `heal` or `status` that one outcome becomes for one target."""
        return [fields]

    def is_free(self, sight: AnySight, cell: Cell) -> bool:
        """Whether a creature can be pushed to the cell."""
        return sight.map.is_open(cell) and all(sight.ruleset.is_out(other) for other in sight.at(cell))

    def displace(self, play: AnyPlay, creature: Any, cell: Cell) -> None:
        footsteps.arrive(play, creature, cell)

    def lend_budget(self, play: AnyPlay, creature: Any) -> Mapping[str, Any]:
        """Give the creature a whole turn's budget for one action. Returns what it had spent, as JSON."""
        return {}

    def restore_budget(self, play: AnyPlay, creature: Any, spent: Mapping[str, Any]) -> None:
        """Restore what `lend_budget` returned, once the permitted action is over."""

    def pinnable_fields(self, sight: AnySight, creature: Any) -> Sequence[SheetField]:
        """The derived numbers that the GM can pin. Their keys differ from those of `Ruleset.fields`."""
        return ()

    def repin(self, play: AnyPlay, creature: Any, pins: Mapping[str, int]) -> None:
        play.change(creature, pins=pins)

    def running_fields(self, sight: AnySight, creature: Any) -> Sequence[str]:
        """The fields that run up and down in play, such as health. A correction adds to them."""
        return ()

    def shift_running_field(self, play: AnyPlay, creature: Any, field: SheetField, amount: int) -> None:
        """Corrects a running field. A loss goes through the rules, since it may kill; a gain is just set."""
        if amount < 0:
            play.ruleset.shift_field(play, creature, field.key, amount)
        elif isinstance(field.value, int):
            play.ruleset.set_field(play, creature, field.key, min(field.maximum, field.value + amount))

    def revive(self, play: AnyPlay, creature: Any) -> None:
        """Runs when a correction gives a dead creature back some of the health whose loss killed it."""
