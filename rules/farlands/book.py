"""The game's tables as validated data: checks, statuses and cards."""

from collections.abc import Mapping
from typing import Literal, Self, get_args

from pydantic import Field, model_validator

from rules.engine.language.phrases import Refusal, Text
from rules.engine.state.facts import Element
from rules.engine.state.frozen import Frozen
from rules.engine.state.modifiers import Modifier
from rules.farlands.presets import Arms, Blueprint, Calling, Hazard
from rules.features.travel.hooks import WorldTerrain

Parameter = Literal["build", "agility", "vitality", "resolve", "intellect", "perception"]
PARAMETERS: tuple[Parameter, ...] = get_args(Parameter)
Cost = Literal["main", "extra", "full", "on_move", "quick", "instant"]
Span = Literal["rest_hour", "rest_four_hours", "toil", "night", "day"]
Cure = Literal["damage", "healing", "magic", "shake", "escape", "antidote", "peace", "dousing"]

#: What a modifier can change. `incoming` is the bonus of whoever attacks the bearer, and `recovery`
#: is health gained or lost as each of the bearer's turns starts.
NUMBERS = (
    *("attack", "defence", "damage", "skill", "save", "speed", "initiative", "absorption", "pierce"),
    *("recovery", "max_health", "load", "incoming", *PARAMETERS),
)

#: What the GM may choose instead of one number: none, or attacks, skills and saves together.
NOTHING, ROLLS = "nothing", "rolls"

#: What a status can do besides changing numbers.
Flag = Literal[
    "no_actions",
    "no_reactions",
    "no_move",
    "no_run",
    "no_ram",
    "no_attack",
    "no_cast",
    # No Medicine and no crafts.
    "no_focus",
    "no_main_arm",
    "main_only",
    "one_action",
    "no_level_defence",
    "no_agility_defence",
    "no_perception_defence",
    "helpless",
    # Without a timer, the status puts the bearer out of the fight.
    "disabling",
    # No parry, no reactions and no control zone.
    "off_guard",
    # Nothing but struggling and mental actions.
    "bound",
    "senseless",
    # No actions but spells, and Build and Agility of −5.
    "paralysed",
    "falls",
    "drops_all",
    "flees",
    "blind",
    "invisible",
    "incorporeal",
    "breathless",
]


def modifiers_of(changes: str | None, amount: int) -> tuple[Modifier, ...]:
    if changes in (None, NOTHING):
        return ()
    if changes not in (ROLLS, *NUMBERS):
        raise Refusal("not-an-option")
    return (Modifier(of=("attack", "skill", "save") if changes == ROLLS else (changes,), add=amount),)


class Check(Frozen):
    """A skill or a save."""

    name: Text
    about: Text = Text.of("")
    kind: Literal["skill", "save"] = "skill"
    #: Empty for a skill that is never rolled.
    parameters: tuple[Parameter, ...] = ()
    #: The names by which modifiers pick the check, besides its key.
    tags: tuple[str, ...] = ()
    #: The key of an item without which the check cannot be tried.
    tool: str = ""


class Rule(Frozen):
    name: Text
    about: Text = Text.of("")
    #: Other names that a person may type.
    names: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()

    @model_validator(mode="after")
    def _changes_known_numbers(self) -> Self:
        if unknown := {number for modifier in self.modifiers for number in modifier.of} - set(NUMBERS):
            raise ValueError(f"no such numbers: {sorted(unknown)}")
        return self


class Drain(Frozen):
    """One die of damage per level as each turn starts, unless the save is made."""

    faces: int
    save: str | None = None


class StatusRule(Rule):
    flags: tuple[Flag, ...] = ()
    #: Checks with any of these tags fail without a roll.
    fails: tuple[str, ...] = ()
    implies: tuple[str, ...] = ()
    #: Milder statuses that do not count while this one does.
    replaces: tuple[str, ...] = ()
    #: A repeat adds a level, and the modifiers count once per level.
    stacks: bool = False
    drain: Drain | None = None
    #: The status that follows when this one's timer runs out.
    then: str | None = None
    #: The status that follows after a span of time. None ends this one, and its own key adds a level.
    after: Mapping[Span, str | None] = Field(default_factory=dict)
    last_level: int | None = None
    #: What ends the status, besides its timer and the GM.
    cures: tuple[Cure, ...] = ()
    #: The difficulty at which Medicine ends the status.
    treatment: int | None = None
    #: The GM adds an effect, which depends on the substance.
    varies: bool = False
    #: Only the rules set the status: the GM can just lift it.
    internal: bool = False

    @property
    def harms(self) -> bool:
        """Whether the status is bad for its bearer. A stance never is, since it was chosen."""
        if self.internal and "peace" in self.cures:
            return False
        lowers = any(m.divide > 1 or (m.add > 0 if "incoming" in m.of else m.add < 0) for m in self.modifiers)
        hinders = set(self.flags) - {"invisible", "incorporeal"}
        return bool(lowers or hinders or self.drain or self.then or self.treatment)


class Card(Rule):
    """An ability or a spell. Its modifiers last `rounds`, or always if it is passive."""

    key: str = ""
    #: A spell's level; 0 for an ability.
    level: int = Field(0, ge=0, le=20)
    mana: int = Field(0, ge=0, le=99)
    action: Cost | Literal["passive"] = "main"
    target: Literal["self", "ally", "enemy"] = "self"
    metres: int = 30
    radius: int = 0
    attack: bool = False
    save: str | None = None
    #: Faces of its (Intellect + level) dice of damage, or of healing.
    damage: int = 0
    healing: int = 0
    #: What its damage counts as, for the facts of whoever it strikes.
    elements: tuple[Element, ...] = ()
    status: str | None = None
    rounds: int = 1

    @property
    def is_spell(self) -> bool:
        return self.level > 0


Plenty = Literal["usual", "rich", "barren"]


class LandRule(WorldTerrain):
    #: How much a camp finds here.
    plenty: Plenty = "usual"


class Book(Frozen):
    checks: Mapping[str, Check]
    statuses: Mapping[str, StatusRule]
    cards: Mapping[str, Card]
    classes: Mapping[str, Calling]
    proficiencies: Mapping[str, Arms]
    hazards: Mapping[str, Hazard]
    blueprints: Mapping[str, Blueprint]
    lands: Mapping[str, LandRule]
    #: Actions and general rules, for looking up.
    reference: Mapping[str, Rule]

    @model_validator(mode="after")
    def _refers_to_itself(self) -> Self:
        for key, rule in self.statuses.items():
            for other in (*rule.implies, *rule.replaces, rule.then, *rule.after.values()):
                if other and other not in self.statuses:
                    raise ValueError(f"statuses.{key}: no status {other}")
        for key, card in self.cards.items():
            if card.status not in (None, *self.statuses) or card.save not in (None, *self.checks):
                raise ValueError(f"cards.{key}: no such status or save")
        for key, hazard in self.hazards.items():
            if hazard.status not in ("", *self.statuses) or hazard.save not in ("", *self.checks):
                raise ValueError(f"hazards.{key}: no such status or save")
        return self
