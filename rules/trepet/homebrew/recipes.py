"""A GM's own recipes."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rules.engine.display.pages import Button
from rules.engine.language.phrases import Phrase, Value, say
from rules.engine.ruleset import AnyRuleset
from rules.engine.steps.buttons import button
from rules.features.homebrew.fields import Data, FieldSpec
from rules.features.homebrew.kinds import Kind
from rules.trepet.book import GameSight
from rules.trepet.crafts import bench
from rules.trepet.crafts.actions import Teach
from rules.trepet.gear.items import Family
from rules.trepet.tables import Recipe


class Recipes(Kind):
    name, plural = "recipe", "recipes"
    place, attribute = ("recipes",), "recipes"
    model = Recipe
    usual = ("makes", "count", "materials", "tools", "craft", "stages", "common")
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        "Recipe.makes": FieldSpec(refers="item", instead=str, optional=True, explained=True),
        "Recipe.count": FieldSpec(limits=(1, 999), label="batch"),
        "Recipe.craft": FieldSpec(lambda sight: sight.book.crafts, explained=True),
        "Recipe.tools": FieldSpec(refers="item"),
        "Recipe.materials": FieldSpec(refers="item", limits=(0, 999)),
        "Recipe.stock": FieldSpec(
            instead=Mapping[Family, int], words="trepet-family", limits=(0, 30), explained=True
        ),
        "Recipe.quality": FieldSpec(label="best_quality"),
        "Recipe.points": FieldSpec(limits=(1, 10)),
        "Recipe.minutes": FieldSpec(limits=(1, 1440), label="work_minutes"),
        "Recipe.flaw": FieldSpec(words="trepet-flaw"),
        "Stage.low": FieldSpec(limits=(1, 200), start=10),
        "Stage.high": FieldSpec(limits=(1, 200), start=15),
        "Stage.tool": FieldSpec(refers="item"),
    }

    def data_of(self, ruleset: AnyRuleset, key: str) -> Data:
        data = super().data_of(ruleset, key)
        return data | {"stock": dict([data["stock"]])} if "stock" in data else data

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        stock = next(iter(data.get("stock", {}).items()), None)
        return {"makes": data["name"].ru, **data, "stock": stock}

    def is_usual(self, key: str, data: Data) -> bool:
        return key in self.usual and (key != "stages" or "craft" in data)

    def mended(self, ruleset: AnyRuleset, data: Data, changed: str) -> Data:
        stages = data.get("stages", [])
        if changed == "craft":
            first = {"name": data["name"], "low": 10, "high": 15}
            stages = (stages or [first]) if "craft" in data else []
        for stage in stages:
            if changed.endswith(".low"):
                stage["high"] = max(stage["low"], stage["high"])
            elif changed.endswith(".high"):
                stage["low"] = min(stage["low"], stage["high"])
        family = changed.removeprefix("stock.")
        if changed.startswith("stock.") and family in data.get("stock", ()):
            data = data | {"stock": {family: data["stock"][family]}}
        return data | {"stages": stages}

    def problem(self, ruleset: AnyRuleset, data: Data) -> tuple[str, Phrase] | None:
        stages = data.get("stages", ())
        if bool(stages) != ("craft" in data):
            return "stages", say("trepet-brew-stages-with-craft")
        if any(stage["low"] > stage["high"] for stage in stages):
            return "stages", say("trepet-brew-stage-backwards")
        return ("stock", say("trepet-brew-one-stock")) if len(data.get("stock", ())) > 1 else None

    def summary(self, sight: GameSight, key: str) -> Value:
        return bench.needs(sight, sight.book.recipes[key])

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return [button(Teach, recipe=key, primary=True)]
