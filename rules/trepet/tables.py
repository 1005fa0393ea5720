"""The tables of life outside battle, as validated content."""

from collections.abc import Mapping
from typing import Literal, Self

from pydantic import Field, model_validator

from rules.engine.language.phrases import Text
from rules.engine.state.frozen import Frozen
from rules.features.travel.hooks import WorldTerrain
from rules.trepet.character.personal_state import Flaw, Stage
from rules.trepet.gear.items import Face, Family, Trait


class Routine(Frozen):
    """Something of everyday life that adds points to states."""

    name: Text
    points: Mapping[str, int]
    #: By state: the level below which the routine cannot take it, and the level above which it does nothing.
    down_to: Mapping[str, int] = Field(default_factory=dict)
    up_to: Mapping[str, int] = Field(default_factory=dict)
    #: Беспристрастность stops the Стресс that the routine adds.
    natural: bool = False


class LandRule(WorldTerrain):
    #: Points for each cell entered.
    drift: Mapping[str, int]


class Recipe(Frozen):
    """Things are named by their keys in the item list, or a plain one by its name."""

    name: Text
    makes: str
    count: int = Field(1, ge=1)
    #: A recipe with no craft has no stages either, and needs no roll.
    craft: str | None = None
    stages: tuple[Stage, ...] = ()
    #: Tools needed besides those of the stages.
    tools: tuple[str, ...] = ()
    materials: Mapping[str, int] = Field(default_factory=dict)
    #: A family of materials and a count. The material chosen from it sets the product's properties.
    stock: tuple[Family, int] | None = None
    #: The Качество of flawless work, if not that of the listed item.
    quality: Face | None = None
    points: int = Field(3, ge=1)
    flaw: Flaw = "quality"
    #: Every hero knows the recipe.
    common: bool = False
    #: How long the work takes, if not an hour a stage, or a quarter of an hour for a simple thing.
    minutes: int | None = Field(None, ge=1)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.craft) != bool(self.stages) or any(stage.low > stage.high for stage in self.stages):
            raise ValueError("a craft needs stages, each from low to high, and only a craft has any")
        return self

    @property
    def span(self) -> int:
        return self.minutes or 60 * len(self.stages) or 15

    @property
    def all_tools(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*(stage.tool for stage in self.stages if stage.tool), *self.tools)))


class StockEnding(Frozen):
    """An ending that suits any life period."""

    text: Text
    trait: str
    item: str


class Query(Frozen):
    """A field of the questionnaire."""

    label: Text
    #: What the answer is for.
    about: Text | None = None
    section: Literal["basics", "look", "nature", "history"]
    #: How many answers the field takes, with commas between; 0 for free text.
    count: int = 0
    #: The stem of its choices' messages, and their keys.
    choices: tuple[str, tuple[str, ...]] | None = None
    long: bool = False


class Sample(Frozen):
    """A ready-made hero's questionnaire, from which a quick start takes the missing answers."""

    about: Text
    choices: Mapping[str, str]
    texts: Mapping[str, Text]


class Tables(Frozen):
    routines: Mapping[str, Routine]
    #: The terrains of the world map, by their symbols.
    lands: Mapping[str, LandRule]
    crafts: Mapping[str, Text]
    recipes: Mapping[str, Recipe]
    traits: Mapping[str, Trait]
    endings: tuple[StockEnding, ...]
    questionnaire: Mapping[str, Query]
    #: By the key of the ready-made hero.
    quick_starts: Mapping[str, Sample]
    #: What each purchase costs, in ОО.
    prices: Mapping[str, int]
