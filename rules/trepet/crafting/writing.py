"""The GM makes up a recipe."""

import re
from collections import Counter
from typing import Literal, get_args

from pydantic import Field

from rules.core.choices import Option, Step
from rules.core.names import clean_name, exactly
from rules.core.phrases import Refusal, Text, joined, say
from rules.trepet.book import Act, View
from rules.trepet.crafting import bench
from rules.trepet.crafting.skill import OwnRecipe
from rules.trepet.guided import (
    Deed,
    GmSecret,
    ask_number,
    worded,
)
from rules.trepet.origin.library import MOST_OWN
from rules.trepet.personal import Flaw, Stage
from rules.trepet.planning import Asking
from rules.trepet.tables import Recipe
from rules.trepet.things import Gear

_SIMPLE, _NONE = "simple", "-"
_MOST_PARTS, _HIGHEST = 10, 200
_STAGE = re.compile(r"(.+?)[\s:]+([0-9]{1,3})\s*[-–—]\s*([0-9]{1,3})(?:[\s,:]+(.+))?")
_COUNTED = re.compile(r"(.+) [xх×*]?([1-9][0-9]{0,2})")


class WriteRecipe(GmSecret):
    """Make up a recipe. It replaces the GM's own recipe for the same thing."""

    type: Literal["recipe"] = "recipe"
    makes: str = Field(description="A listed item or any name, perhaps with a count: `Bandage 3`.")
    craft: str = Field(description="A craft's key, or `simple` for one with no roll.")
    materials: str = Field(description="Such as `Iron 2, Charcoal`.")
    tools: str | None = Field(None, description="For a simple recipe: names with commas between, or `-`.")
    stages: str | None = Field(
        None, description="One a line: `Heating 31-35 Forge`. The tool may be left out."
    )
    points: int | None = Field(None, description="Quality points.")
    flaw: Flaw | None = None

    label = "trepet-action-recipe"
    icon = "notebook-pen"
    shelf = "story"

    @classmethod
    def plan(cls, sight: View) -> Asking[Deed]:
        listed = [Option(key, item.name) for key, item in sight.ruleset.items.items() if not item.natural]
        product, count = _counted(sight, (yield Step("makes", say("trepet-ask-makes"), listed, "text")))
        crafts = [Option(key, name) for key, name in sight.book.crafts.items()]
        craft = yield Step("craft", say("trepet-ask-craft"), [*crafts, Option(_SIMPLE, say("trepet-simple"))])
        materials = Counter[str]()
        for part in _parts((yield Step("materials", say("trepet-ask-materials"), accepts="text")), ",;\n"):
            material, amount = _counted(sight, part)
            materials[bench.key_of(material)] += amount
        makes = product.key or product.name.ru
        recipe = Recipe(name=product.name, makes=makes, count=count, materials=materials)
        if craft == _SIMPLE:
            typed = yield Step(
                "tools", say("trepet-ask-tools"), [Option(_NONE, say("trepet-no-tools"))], "text", _NONE
            )
            tools = () if typed == _NONE else _parts(typed, ",;\n")
            recipe = recipe.but(tools=tuple(_key(sight, tool) for tool in tools))
        else:
            typed = yield Step("stages", say("trepet-ask-stages"), accepts="text", long=True)
            stages = tuple(_stage(sight, line) for line in _parts(typed, ";\n"))
            points = yield from ask_number("points", say("trepet-ask-quality-points"), range(1, 6), 1, 10, 3)
            fitting = {
                "quality": True,
                "damage": product.damage,
                "armour": product.covers,
                "count": count > 1,
            }
            flaws = worded("flaw", (flaw for flaw in get_args(Flaw) if fitting[flaw]))
            flaw = yield Step("flaw", say("trepet-ask-flaw"), flaws, default="quality", obvious=True)
            recipe = recipe.but(craft=craft, stages=stages, points=points, flaw=flaw)

        def deed(play: Act) -> None:
            own = play.records(OwnRecipe)
            same = exactly(recipe.name.ru, [(record, [record.recipe.name.ru]) for record in own])
            if not same and len(own) >= MOST_OWN:
                raise Refusal("trepet-list-full", limit=MOST_OWN)
            play.keep(
                same[0].but(recipe=recipe) if same else OwnRecipe(id=play.chance.new_id(), recipe=recipe)
            )
            with play.secretly():
                play.tell(
                    "trepet-recipe-written",
                    recipe=joined(recipe.name, bench.needs(play, recipe), separator=" · "),
                )

        return deed


def _parts(typed: str, separators: str) -> list[str]:
    parts = [part.strip() for part in re.split(f"[{separators}]", typed) if part.strip()]
    if not 1 <= len(parts) <= _MOST_PARTS:
        raise Refusal("trepet-list-size", most=_MOST_PARTS)
    return parts


def _key(sight: View, name: str) -> str:
    return bench.key_of(bench.thing(sight, clean_name(name)))


def _counted(sight: View, typed: str) -> tuple[Gear, int]:
    name = clean_name(typed)
    found = _COUNTED.fullmatch(name)
    return bench.thing(sight, found[1] if found else name), int(found[2]) if found else 1


def _stage(sight: View, line: str) -> Stage:
    found = _STAGE.fullmatch(" ".join(line.split())[:120])
    if not found or not 1 <= int(found[2]) <= int(found[3]) <= _HIGHEST:
        raise Refusal("trepet-stage-unreadable", text=line[:40], most=_HIGHEST)
    tool = _key(sight, found[4]) if found[4] else ""
    return Stage(name=Text.of(clean_name(found[1])), low=int(found[2]), high=int(found[3]), tool=tool)
