"""A fighter's numbers as they stand now, each with its breakdown."""

from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cache, cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from rules.engine.language.phrases import Limit, Phrase, Refusal, Sum, Value, joined, say
from rules.engine.memo import Memo
from rules.engine.referee.permits import is_waived_now
from rules.engine.referee.pins import pinned
from rules.engine.state.maps import Light
from rules.engine.state.modifiers import Modifier, modified
from rules.farlands.book import Check, Cure, Flag, Parameter, StatusRule
from rules.farlands.combat import ground
from rules.farlands.gear.items import Attire, Gear
from rules.farlands.homebrew import lookups
from rules.farlands.state import Fighter, GameSight, Status, full_health, full_mana
from rules.features.bestiary import facts

LEVEL = say("farlands-level-term")
_RANK, _ARMOUR = say("farlands-rank"), say("farlands-armour")
_PARALYSED = -5
#: The flags that the GM's waiver of statuses lifts.
_FORBIDDING = {
    *("no_move", "no_run", "no_ram", "no_attack", "no_cast", "no_focus", "no_main_arm"),
    *("main_only", "one_action", "bound", "flees", "no_actions", "paralysed"),
}
LIGHTEST, HEAVY = 0.5, 10


@cache
def name_of(parameter: Parameter) -> Phrase:
    return say(f"farlands-{parameter}")


def short(parameter: Parameter) -> Phrase:
    return say(f"farlands-{parameter}-short")


def rule_of(sight: GameSight, status: Status) -> StatusRule:
    soft = status.key == "stunned" and sight.options.stun == "soft"
    return status.rule or sight.book.statuses["softly_stunned" if soft else status.key]


def weight_of(items: tuple[Gear, ...]) -> float:
    return sum(item.weight * item.count for item in items if item.weight >= LIGHTEST)


def _dressed(item: Gear, attire: Attire) -> Iterator[Modifier]:
    """Worn-out footwear slows its wearer, and rags give them away."""
    slower, louder = (item.wear_penalty, 0) if attire.on == "feet" else (0, item.wear_penalty)
    if speed := attire.speed - slower:
        yield Modifier(of=("speed",), add=speed)
    if stealth := attire.stealth - louder:
        yield Modifier(of=("skill",), when=("stealth",), add=stealth)


@lru_cache(maxsize=256)
def _plain(key: str) -> Status:
    return Status(key=key)


class Condition(NamedTuple):
    """A status in force, whether it is stored or follows from the state."""

    status: Status
    rule: StatusRule

    @property
    def title(self) -> Value:
        level = self.status.level
        return joined(self.rule.name, level, separator=" ×") if level > 1 else self.rule.name


Gathered = tuple[dict[str, Condition], dict[Flag, StatusRule], list[tuple[Modifier, Value]]]
_gathered = Memo[Gathered](256)
#: Every field that `Profile._gather_all` reads. The others, such as the turn, change several times an action.
_gathered_from = attrgetter(
    "health", "statuses", "items", "cards", "parameters", "level", "extra_health", "pins"
)


class Profile:
    conditions: dict[str, Condition]
    flags: dict[Flag, StatusRule]
    _modifiers: list[tuple[Modifier, Value]]

    def __init__(self, sight: GameSight, fighter: Fighter) -> None:
        self.sight = sight
        self.fighter = fighter
        light = ground.light_on(sight, fighter.cell, fighter.night_vision)
        waived = bool(fighter.permit) and is_waived_now(sight, fighter, "status")
        self.conditions, self.flags, self._modifiers = _gathered.get(
            # With secret homebrew entries, the GM and the players each have their own ruleset.
            (fighter.id, sight.ruleset),
            (_gathered_from(fighter), light, waived, sight.options),
            lambda: self._gather_all(light, waived),
        )
        if fighter.facts:
            # Facts differ from viewer to viewer, so they stay out of the memo.
            self._modifiers = [*self._modifiers, *facts.modifiers(sight, fighter)]

    def _gather_all(self, light: Light, waived: bool) -> Gathered:
        self.conditions = {}
        self._gather(self.fighter.statuses, waived)
        # The stored statuses set the limits of health and load, from which the others follow.
        if following := self._following(light):
            self._gather(map(_plain, following), waived)
        return self.conditions, self.flags, self._modifiers

    def _gather(self, statuses: Iterable[Status], waived: bool) -> None:
        found = dict(self.conditions)
        waiting = list(statuses)
        for status in waiting:
            if status.key not in found:
                rule = rule_of(self.sight, status)
                found[status.key] = Condition(status, rule)
                waiting += map(_plain, rule.implies)
        replaced = {key for _, rule in found.values() for key in rule.replaces}
        self.conditions = {key: condition for key, condition in found.items() if key not in replaced}
        self.flags = {flag: rule for _, rule in self.conditions.values() for flag in rule.flags}
        if waived:
            self.flags = {flag: rule for flag, rule in self.flags.items() if flag not in _FORBIDDING}
        self._modifiers = [
            (m.but(add=m.add * status.level) if rule.stacks else m, rule.name)
            for status, rule in self.conditions.values()
            for m in rule.modifiers
        ]
        self._modifiers += [
            (m, c.name) for c in self.fighter.cards if c.action == "passive" for m in c.modifiers
        ]
        self._modifiers += [
            (m, item.name)
            for item in self.fighter.items
            if item.attire and item.place == "worn"
            for m in _dressed(item, item.attire)
        ]

    def _following(self, light: Light) -> list[str]:
        fighter = self.fighter
        weight, limit = weight_of(fighter.items), 25 + 5 * fighter.rank("build") + self.change("load")
        limit = fighter.pins.get("load", limit)
        awkward = sum(item.count for item in fighter.items if item.bulky or item.weight > HEAVY)
        unharnessed = awkward > 1 and not any(item.harness for item in fighter.items)
        holds = {
            "unconscious": fighter.health <= 0,
            "wounded": 3 * fighter.health <= self.max_health,
            "prostration": self.has("blind") and self.has("deaf"),
            "lightly_loaded": weight > limit or unharnessed,
            "heavily_loaded": weight > 1.25 * limit,
            "overloaded": weight > 1.5 * limit,
            "dim_light": light == "dim",
            "darkness": light == "dark",
        }
        return [key for key, held in holds.items() if held]

    def has(self, key: str) -> bool:
        return key in self.conditions

    def is_cured_by(self, cure: Cure) -> bool:
        return any(cure in rule.cures for _, rule in self.conditions.values())

    def waives(self, limit: Limit) -> bool:
        return is_waived_now(self.sight, self.fighter, limit)

    def reaches(self, other: Fighter) -> bool:
        return ground.adjacent(self.sight, self.fighter, other) or self.waives("range")

    def forbid(self, *flags: Flag) -> None:
        """Refuse, naming the status, if any of these is in force."""
        for flag in flags:
            if (rule := self.flags.get(flag)) and not self.waives("status"):
                who = self.fighter.name
                raise Refusal("farlands-status-forbids", who=who, status=rule.name).waivable("status")

    def modify(self, base: Sum, number: str, tags: Set[str] = frozenset()) -> Sum:
        if not self._modifiers:
            return base
        return modified(base, number, self._modifiers, {*tags, *self.conditions})

    def change(self, number: str) -> int:
        """What the modifiers add to a number that has no breakdown."""
        if not self._modifiers:
            return 0
        return sum(m.add for m, _ in self._modifiers if m.applies(number, self.conditions.keys()))

    def parameter(self, parameter: Parameter) -> int:
        if "paralysed" in self.flags and parameter in ("build", "agility"):
            return _PARALYSED
        return max(0, self.fighter.rank(parameter) + self.change(parameter))

    def plus(self, base: Sum, *parameters: Parameter) -> Sum:
        for parameter in parameters:
            base = base.plus(self.parameter(parameter), name_of(parameter))
        return base

    @cached_property
    def level(self) -> Sum:
        return Sum.of(self.fighter.level, LEVEL)

    @property
    def max_health(self) -> int:
        fighter = self.fighter
        whole = full_health(fighter.level, fighter.parameters) + fighter.extra_health
        return fighter.pins.get("max_health", max(0, max(1, whole) + self.change("max_health")))

    @property
    def max_mana(self) -> int:
        return self.fighter.pins.get("max_mana", full_mana(self.fighter.level, self.fighter.parameters))

    @property
    def load_limit(self) -> Sum:
        base = Sum.of(25).plus(
            5 * self.fighter.rank("build"), joined("(5 × ", name_of("build"), ")", separator="")
        )
        return pinned(self.fighter, "load", self.modify(base, "load"))

    @cached_property
    def speed(self) -> Sum:
        speed = self.modify(self.plus(Sum.of(12), "build", "agility"), "speed").at_least(0)
        rule = self.flags.get("no_move")
        return pinned(self.fighter, "speed", speed.becomes(0, rule.name) if rule else speed)

    @property
    def initiative(self) -> Sum:
        initiative = self.modify(self.plus(self.level, "agility", "perception"), "initiative")
        return pinned(self.fighter, "initiative", initiative)

    def attack(self, base: Sum, tags: Set[str] = frozenset({"melee", "weapon"})) -> Sum:
        """The attack bonus with any weapon or spell, before the circumstances of one blow."""
        return pinned(self.fighter, "attack", self.modify(base, "attack", tags))

    def defence(self, tags: Set[str] = frozenset(), lost: Set[Flag] = frozenset()) -> Sum:
        """`lost` names the bonuses that this attack takes away, besides those that statuses do."""
        lost = {*lost, *self.flags}
        defence = Sum.of(self.sight.options.defence_base)
        if "no_level_defence" not in lost:
            defence = defence.plus(self.fighter.level, LEVEL)
        if "no_agility_defence" not in lost or self.parameter("agility") < 0:
            defence = self.plus(defence, "agility")
        if "no_perception_defence" not in lost:
            defence = self.plus(defence, "perception")
        return pinned(self.fighter, "defence", self.modify(defence, "defence", tags))

    @property
    def armour(self) -> Gear | None:
        return next((item for item in self.fighter.items if item.place == "worn" and item.armour), None)

    @property
    def absorption(self) -> Sum:
        worn = self.armour
        base = Sum.of(worn.armour.absorption, worn.name) if worn and worn.armour else Sum.of(0)
        base = base.plus(self.fighter.natural_armour, say("farlands-hide"))
        return pinned(self.fighter, "absorption", self.modify(base, "absorption").at_least(0))

    @property
    def armour_penalty(self) -> int:
        worn = self.armour
        penalty = worn.armour.penalty + worn.wear_penalty if worn and worn.armour else 0
        penalty += sum(item.wear_penalty for item in self.fighter.held if item.shield)
        return max(0, penalty - self.fighter.skills.get("armour", 0))

    @cached_property
    def checks(self) -> Mapping[str, Check]:
        sight = self.sight
        # The first table sets the order. The last lets the GM's entry replace a made-up skill.
        return {
            **sight.ruleset.printed.book.checks,
            **lookups.made_up_skills(sight),
            **self.fighter.own_skills,
            **sight.book.checks,
        }

    def bonus(self, key: str, tags: Set[str] = frozenset()) -> Sum:
        """What is added to the d20 of a skill or a save."""
        check = self.checks[key]
        levelled = check.kind == "save" or self.sight.options.level_in_skills
        bonus = self.plus(self.level if levelled else Sum(terms=()), *check.parameters)
        trained = check.tags[0] if "variant" in check.tags else key
        bonus = bonus.plus(self.fighter.skills.get(trained, 0), _RANK)
        if "hampered" in check.tags:
            bonus = bonus.plus(-self.armour_penalty, _ARMOUR)
        return pinned(self.fighter, f"total_{key}", self.modify(bonus, check.kind, {key, *check.tags, *tags}))

    def failing(self, key: str) -> StatusRule | None:
        """The status that makes this check fail without a roll."""
        tags = {key, *self.checks[key].tags}
        return next((rule for _, rule in self.conditions.values() if tags.intersection(rule.fails)), None)

    @property
    def magic(self) -> Sum:
        rank = self.fighter.skills.get("magic", 0)
        return self.plus(self.level, "intellect").plus(rank, self.checks["magic"].name)

    @property
    def can_act(self) -> bool:
        """Whether the fighter can use its body. A paralysed caster cannot, but still `takes_turns`."""
        is_alive = not self.fighter.dead or self.waives("status")
        return is_alive and self.flags.keys().isdisjoint(("no_actions", "paralysed"))

    @property
    def takes_turns(self) -> bool:
        thinking = self.fighter.has_spells and self.flags.keys().isdisjoint(("no_actions", "no_cast"))
        return self.can_act or (thinking and not self.fighter.dead)

    @property
    def alert(self) -> bool:
        """A fighter that is in view, able to act and on its guard holds a control zone and can parry."""
        return self.can_act and not self.fighter.hidden and "off_guard" not in self.flags

    @property
    def reactions_left(self) -> int:
        return max(0, self.parameter("agility") - self.fighter.reactions_used)

    @property
    def opponents(self) -> list[Fighter]:
        """Whom the fighter may attack: its foes, and with the GM's waiver its own side and the dead."""
        if not self.waives("target"):
            return self.foes
        others = (other for other in self.sight.creatures if other.id != self.fighter.id)
        return self.foes + [other for other in others if other not in self.foes]

    @property
    def foes(self) -> list[Fighter]:
        """Living enemies, the nearest first."""
        return self._foes_among(self.sight.creatures)

    def _foes_among(self, creatures: Iterable[Fighter]) -> list[Fighter]:
        me = self.fighter
        foes = [other for other in creatures if other.side != me.side and not other.dead]
        return sorted(foes, key=lambda foe: (foe.health <= 0, ground.metres(me.cell, foe.cell)))

    @cached_property
    def engaged_by(self) -> list[Fighter]:
        """The enemies in whose control zones the fighter stands. Nobody engages one who is unseen."""
        if self.fighter.unnoticed:
            return []
        near = (other for other in self.sight.creatures if ground.adjacent(self.sight, self.fighter, other))
        return [foe for foe in self._foes_among(near) if Profile(self.sight, foe).alert]
