"""What the book leaves to the GM, as data that can be edited in play: classes, hazards and blueprints."""

from collections.abc import Mapping
from typing import Literal, get_args

from pydantic import Field

from rules.engine.language.phrases import Phrase, Text, say
from rules.engine.state.emblems import Emblem
from rules.engine.state.facts import Element
from rules.engine.state.frozen import Frozen

Pool = Literal["parameters", "proficiencies", "skills"]
POOLS: tuple[Pool, ...] = get_args(Pool)
Preparation = Literal["smoke", "oil", "decoction", "tincture", "ointment"]
Trade = Literal["weaponsmith", "armourer", "cook", "tailor", "cobbler", "medicine"]
TRADES: tuple[Trade, ...] = get_args(Trade)
#: A later workplace allows all the work that an earlier one does.
Workplace = Literal["field", "camp", "workshop"]
WORKPLACES: tuple[Workplace, ...] = get_args(Workplace)


class Calling(Frozen):
    """A character class. Its points come with each level, and are doubled at the first."""

    name: Text
    #: Without one, the class has the emblem of what it is best at.
    emblem: Emblem | None = None
    proficiency_points: int = 2
    skill_points: int = 2
    #: A ready-made first level: parameters, proficiencies and skills by their keys.
    ranks: Mapping[str, int] = Field(default_factory=dict)
    cards: tuple[str, ...] = ()
    #: What the GM can hand out on approving a character.
    kit: tuple[str, ...] = ()
    #: The money that comes with the kit. The book names none.
    purse: int = 50

    @property
    def gains(self) -> Phrase:
        return say("farlands-calling-gains", proficiencies=self.proficiency_points, skills=self.skill_points)


class Arms(Frozen):
    """A proficiency."""

    name: Text


class Hazard(Frozen):
    """A fall, fire, poison or the like. Armour does not lessen its damage."""

    name: Text
    save: str = ""
    difficulty: int = 12
    #: A save only halves the damage. Otherwise it avoids everything.
    halves: bool = False
    damage: str = "0"
    #: Only a magic hazard touches the incorporeal, with half of its damage.
    magic: bool = False
    #: The damage is dealt once for each so many full metres.
    per_metres: int = 0
    #: What the damage counts as, for the facts of whoever meets it.
    elements: tuple[Element, ...] = ()
    #: Points of damage to all that is worn.
    wear: int = 0
    status: str = ""
    level: int = 1
    #: For a poison or a disease: every `interval` rounds brings a bout, in which a failed Fortitude save
    #: costs one die of these faces for each level.
    faces: int = 0
    interval: int = 1
    #: The status ends after so many bouts; with 0, only a cure ends it.
    bouts: int = 0
    changes: str = "nothing"
    amount: int = 0


class Blueprint(Frozen):
    name: Text
    #: The key of the item that is made, under the blueprint's name. Empty for an item with no numbers.
    item: str = ""
    count: int = 1
    trade: Trade = "weaponsmith"
    #: The least rank in the trade.
    rank: int = 1
    difficulty: int = 12
    minutes: int = 120
    place: Workplace = "field"
    materials: Mapping[str, int] = Field(default_factory=dict)
    #: A dish or a remedy: everyone knows how to make it, but must roll every time.
    recipe: bool = False


class Remedy(Frozen):
    """What a preparation of herbs does. Smoke reaches the whole party, and a harmful oil coats a weapon."""

    form: Preparation
    health: str = "0"
    mana: str = "0"
    cures: tuple[str, ...] = ()
    hazard: str = ""
