"""The GM changes the map and the campaign's options."""

from dataclasses import replace
from typing import Any, Literal, get_args

from pydantic import Field, ValidationError

from rules.core.action import GmAction
from rules.core.actions.fields import read_number
from rules.core.choices import Option, Step, Steps
from rules.core.phrases import Phrase, Refusal, Value, joined, say
from rules.core.play import AnyPlay
from rules.core.sight import AnySight


class Paint(GmAction):
    """Change the terrain of a cell."""

    type: Literal["paint"] = "paint"
    terrain: str = Field(description="A symbol of the map's legend.")
    cell: str

    label = "action-paint"
    commands = ("paint",)

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        legend = [Option(symbol, terrain.name) for symbol, terrain in sight.map.legend.items()]
        terrain = sight.map.legend[(yield Step("terrain", say("ask-terrain"), legend))]
        taken = {creature.cell for creature in sight.creatures if terrain.blocks}
        free = [cell.label for cell in sight.map.cells() if cell not in taken]
        yield Step("cell", say("ask-cell"), [Option(label, label) for label in free], "cell")

    def perform(self, play: AnyPlay) -> None:
        ground, cell = play.map, play.map.cell(self.cell)
        terrain = ground.legend.get(self.terrain)
        if terrain is None:
            raise Refusal("not-an-option")
        if terrain.blocks and play.known().at(cell):
            raise Refusal("cell-taken", cell=cell.label)
        rows = list(ground.rows)
        rows[cell.y] = rows[cell.y][: cell.x] + self.terrain + rows[cell.y][cell.x + 1 :]
        play.put_map(ground.but(rows=tuple(rows)))
        play.tell("cell-painted", cell=cell.label, terrain=terrain.name)


class SetOption(GmAction):
    """Change one of the campaign's options."""

    type: Literal["option"] = "option"
    option: str
    value: bool | int | str

    label = "action-option"
    commands = ("option",)

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        keys = sight.ruleset.options_type.model_fields
        options = [Option(key, _title(sight, key), _shown(sight, key), names=(key,)) for key in keys]
        key = yield Step("option", say("ask-option"), options)
        prompt = say("ask-option-value", about=_title(sight, key, "-about"), now=_shown(sight, key))
        if choices := _choices(sight, key):
            yield Step("value", prompt, choices)
        else:
            yield Step("value", prompt, [Option(shift, shift) for shift in ("-1", "+1")], "text")

    def perform(self, play: AnyPlay) -> None:
        key, value = self.option, self.value
        if key not in play.ruleset.options_type.model_fields:
            raise Refusal("not-an-option")
        if not (choices := _choices(play, key)):
            number, relative = read_number(value, _title(play, key))
            value = int(number) + (getattr(play.options, key) if relative else 0)
        elif value not in (choice.value for choice in choices):
            raise Refusal(
                "choice-needed", field=_title(play, key), choices=joined(*(c.label for c in choices))
            )
        changed = {**play.world.settings.options, key: value}
        try:
            play.ruleset.options_from(changed)
        except ValidationError:
            limits = play.ruleset.options_type.model_json_schema()["properties"][key]
            least, most = limits.get("minimum", "…"), limits.get("maximum", "…")
            raise Refusal("number-outside", field=_title(play, key), least=least, most=most) from None
        play.world = replace(play.world, settings=play.world.settings.but(options=changed))
        play.tell("option-set", option=_title(play, key), value=_shown(play, key))


def _title(sight: AnySight, key: str, suffix: str = "") -> Phrase:
    return say(f"{sight.ruleset.name}-option-{key}{suffix}")


def _choices(sight: AnySight, key: str) -> list[Option]:
    annotation: Any = sight.ruleset.options_type.model_fields[key].annotation
    if annotation is bool:
        return [
            Option(True, say("option-on"), names=("on", "yes", "да")),
            Option(False, say("option-off"), names=("off", "no", "нет")),
        ]
    return [Option(value, _title(sight, key, f"-{value}"), names=(value,)) for value in get_args(annotation)]


def _shown(sight: AnySight, key: str) -> Value:
    value: int = getattr(sight.options, key)
    return next((choice.label for choice in _choices(sight, key) if choice.value == value), value)
