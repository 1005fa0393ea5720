"""One attack before it is rolled: whether it can be made, its bonus, the Defence it meets, its odds."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from math import ceil
from typing import Literal, get_args

from rules.engine.language.phrases import Refusal, Secret, Sum, Value, say
from rules.engine.referee import rolls
from rules.engine.referee.permits import is_waived_now
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import STRAIGHT, Cell
from rules.engine.steps.choices import Irrelevant
from rules.farlands.book import Card, Flag, Parameter
from rules.farlands.character import statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground, tiers
from rules.farlands.gear import hands
from rules.farlands.gear.hands import Arm
from rules.farlands.gear.items import Aim, Gear, Weapon
from rules.farlands.state import Fighter, GameSight, is_ambushed
from rules.farlands.stealth import sneaks

Manner = Literal["melee", "shot", "throw", "spell"]
Edge = Literal["charge", "counter", "uneven_pair", "medium_pair"]
Bypass = Literal["athletics", "reflex"]
BYPASSES: tuple[Bypass, ...] = get_args(Bypass)

_EDGES: Mapping[Edge, int] = {"charge": 4, "counter": 2, "uneven_pair": -2, "medium_pair": -4}
_AT_WEAPON = {1: -4, 2: -2, 3: -1}
_AIM_PENALTY: Mapping[Aim, int] = {"groin": -4, "shield": -1, "armour": -2}
#: The aims whose blow damages an item and not its bearer.
AT_GEAR: tuple[Aim, ...] = ("weapon", "shield", "armour")
MELEE_ONLY: tuple[Aim, ...] = ("groin", *AT_GEAR)
_UNAWARE: frozenset[Flag] = frozenset({"no_level_defence", "no_agility_defence", "no_perception_defence"})


class Blow(Frozen):
    do: Literal["blow"] = "blow"
    attacker: str
    target: str
    manner: Manner = "melee"
    #: An item's id; empty for bare hands.
    weapon: str = ""
    spell: Card | None = None
    aim: Aim = "torso"
    edges: tuple[Edge, ...] = ()
    #: The target is drinking or reading.
    exposed: bool = False
    #: How the attacker gets past a guard; None for the better of the two.
    bypass: Bypass | None = None
    #: Stopped by a guard, the attacker strikes nobody.
    call_off: bool = False
    #: The blow was made at a guessed cell, and has already found its target there.
    groped: bool = False


def weapon_bonus(profile: Profile, weapon: Weapon, manner: Manner) -> Sum:
    parameter: Parameter = "agility" if manner == "melee" else "perception"
    higher = profile.sight.options.melee_parameter == "higher"
    if manner == "melee" and higher and profile.parameter("build") > profile.parameter("agility"):
        parameter = "build"
    rank = profile.fighter.proficiencies.get("thrown" if manner == "throw" else weapon.proficiency, 0)
    bonus = profile.plus(profile.level, parameter).plus(rank, say("farlands-proficiency"))
    return bonus.plus(weapon.accuracy, say("farlands-accuracy"))


def dice_count(profile: Profile, weapon: Weapon) -> int:
    return weapon.dice or max(1, 1 + profile.parameter("build"))


def parry_bonus(profile: Profile) -> int | None:
    """None for a fighter who holds nothing to parry with."""
    arm = hands.parrying_arm(profile)
    me = profile.fighter
    return arm and me.pins.get("parry", me.proficiencies.get(arm.weapon.proficiency, 0) + arm.weapon.parry)


def defence_is_known(sight: GameSight, fighter: Fighter) -> bool:
    known = sight.options.defence_known
    return fighter.side == "party" or known == "always" or (known == "learned" and fighter.studied)


def shown_defence(sight: GameSight, fighter: Fighter, defence: Sum) -> Value:
    seen = defence.total if defence_is_known(sight, fighter) else say("farlands-defence-untold")
    return fighter.guard(defence, seen)


def guards_of(sight: GameSight, ally: Fighter) -> list[Fighter]:
    posted = [c for c in sight.creatures if (s := c.status("guarding")) and s.other == ally.id]
    return [guard for guard in posted if ground.adjacent(sight, guard, ally) and Profile(sight, guard).alert]


def lost_to_ambush(sight: GameSight, fighter: Fighter) -> frozenset[Flag]:
    return frozenset(sight.book.statuses["surprised"].flags if is_ambushed(sight, fighter) else ())


class Exchange:
    """A blow, worked out against the world as it stands."""

    def __init__(self, sight: GameSight, blow: Blow, attacker: Profile | None = None) -> None:
        self.sight, self.blow = sight, blow
        self.attacker = attacker or Profile(sight, sight.creature(blow.attacker))
        self.target = Profile(sight, sight.creature(blow.target))
        self.melee = blow.manner == "melee"
        self.anywhere = is_waived_now(sight, self.attacker.fighter, "range")
        self.metres = ground.metres(self.attacker.fighter.cell, self.target.fighter.cell)
        means = "spell" if blow.spell else "weapon"
        self.tags = {"melee" if self.melee else "ranged", means, f"at_{blow.aim}"}

    @cached_property
    def arm(self) -> Arm:
        if not self.blow.weapon:
            return hands.BARE
        item = self.attacker.fighter.item(self.blow.weapon)
        if item and self.blow.manner == "throw":
            return Arm(item.in_flight, item)
        weapon = (item.in_melee if self.melee else item.weapon) if item else None
        if weapon is None:
            raise Refusal("farlands-item-unknown")
        return Arm(weapon, item)

    def check(self) -> None:
        """Refuse a blow that cannot be made, whatever it would cost."""
        me, foe = self.attacker.fighter, self.target.fighter
        self.attacker.forbid("no_actions", "no_attack")
        if not self.blow.spell:
            self.attacker.forbid("paralysed")
        if (item := self.arm.item) and item.place != "held" and self.blow.manner != "throw":
            raise Refusal("farlands-item-unknown")
        if foe.dead and not self.attacker.waives("target"):
            raise Refusal("farlands-target-dead", who=foe.name).waivable("target", "status")
        if self.melee and not ground.adjacent(self.sight, me, foe) and not self.anywhere:
            raise Refusal.of(ground.out_of_reach(me, foe))
        if not self.melee:
            self._check_range()
        if self.cover == "full" and not self.anywhere:
            raise Refusal("farlands-full-cover", who=foe.name).waivable("range")
        if self.blow.aim in MELEE_ONLY and not self.melee:
            raise Refusal("not-an-option")
        if self.blow.aim in AT_GEAR and self.struck_gear is None:
            raise Irrelevant(f"farlands-no-{self.blow.aim}-to-strike", who=foe.name)
        self._check_hold()

    def _check_hold(self) -> None:
        """A held enemy is struck with what holds it or a bare hand, and what holds it strikes nobody else."""
        grip, item = self.attacker.fighter.status("grappling"), self.arm.item
        if grip is None or item is None or item.natural or self.attacker.waives("status"):
            return
        if grip.other == self.blow.target and item.id != grip.means:
            raise Refusal("farlands-not-what-holds", item=item.name).waivable("status")
        if grip.other != self.blow.target and item.id == grip.means:
            raise Refusal("farlands-busy-holding", item=item.name).waivable("status")

    def _check_range(self) -> None:
        me, foe, blow = self.attacker.fighter, self.target.fighter, self.blow
        limit = min(ground.SIGHT, blow.spell.metres if blow.spell else 2 * self.arm.weapon.metres)
        if self.metres > limit and not self.anywhere:
            too_far = Refusal("farlands-out-of-range", who=foe.name, metres=self.metres, limit=limit)
            raise too_far.waivable("range")
        if blow.spell:
            return
        prone = self.attacker.has("prone") and not is_waived_now(self.sight, me, "status")
        if prone and self.arm.weapon.proficiency != "crossbows":
            raise Refusal("farlands-prone-shot").waivable("status")
        crowded = self.attacker.engaged_by and not self.anywhere
        if crowded and (blow.aim != "torso" or not ground.adjacent(self.sight, me, foe)):
            raise Refusal("farlands-enemy-too-close", who=self.attacker.engaged_by[0].name).waivable("range")
        if blow.manner == "shot":
            hands.need_shot(me, self.arm)

    def _cover_from(self, cell: Cell) -> ground.Cover:
        return ground.cover(self.sight.map, cell, self.target.fighter.cell, self.target.has("prone"))

    @cached_property
    def stepping_out(self) -> Cell | None:
        """Where one who stands behind high cover steps out to shoot, and steps back from."""
        here, battle_map = self.attacker.fighter.cell, self.sight.map
        if self.melee or self.blow.spell or self._cover_from(here) != "full":
            return None
        near = filter(battle_map.holds, here.around())
        if not any(battle_map.terrain(c).cover == "full" or battle_map.is_walled_off(here, c) for c in near):
            return None
        taken = {c.cell for c in self.sight.creatures if not c.hidden and not c.dead}
        sides = (
            cell for cell in here.around(STRAIGHT) if battle_map.can_step(here, cell) and cell not in taken
        )
        return next((cell for cell in sides if self._cover_from(cell) != "full"), None)

    @cached_property
    def cover(self) -> ground.Cover:
        return self._cover_from(self.stepping_out or self.attacker.fighter.cell)

    @property
    def struck_gear(self) -> Gear | None:
        """The item that the blow is aimed at, if the target has one."""
        held = self.target.fighter.held
        if self.blow.aim == "weapon":
            return next((item for item in held if item.weapon and not item.natural), None)
        if self.blow.aim == "shield":
            return next((item for item in held if item.shield), None)
        return self.target.armour if self.blow.aim == "armour" else None

    @cached_property
    def unseen(self) -> bool:
        me = self.attacker.fighter
        return me.unnoticed or sneaks.escapes(self.sight, me, self.target.fighter)

    @property
    def frontal(self) -> bool:
        return ground.in_front(self.target.fighter, self.attacker.fighter.cell)

    @property
    def shield(self) -> Gear | None:
        is_up = self.target.has("shield_raised") and self.frontal and self.target.can_act
        if not is_up or self.blow.aim == "shield":
            return None
        return next((item for item in self.target.fighter.held if item.shield), None)

    @property
    def blind(self) -> bool:
        me, foe = self.attacker.fighter, self.target.fighter
        unseen = "invisible" in self.target.flags or sneaks.escapes(self.sight, foe, me)
        return not self.blow.groped and (unseen or "blind" in self.attacker.flags)

    @property
    def guards(self) -> list[Fighter]:
        """The guards who hinder this blow. None can step in front of an unseen attacker."""
        guards = [] if self.melee and self.unseen else guards_of(self.sight, self.target.fighter)
        return [
            guard
            for guard in guards
            if not self.melee or ground.adjacent(self.sight, guard, self.attacker.fighter)
        ]

    @cached_property
    def parry(self) -> int | None:
        """The bonus that the target parries with, if it does."""
        foe = self.target.fighter
        if self.blow.spell or self.blow.exposed or self.unseen or not self.target.alert:
            return None
        if is_ambushed(self.sight, foe):
            return None
        return parry_bonus(self.target) if not foe.round.parried or foe.status("parrying") else None

    @property
    def aim_penalty(self) -> int:
        match self.blow.aim:
            case "head":
                if "senseless" in self.target.flags:
                    return 0
                return -5 if self.melee else -4
            case "arm" | "leg":
                return -self.sight.options.limb_penalty
            case "weapon":
                struck = self.struck_gear
                return _AT_WEAPON[struck.weapon.length] if struck and struck.weapon else 0
            case "weak_point":
                return -5 if self.melee else -8
        return _AIM_PENALTY.get(self.blow.aim, 0)

    @cached_property
    def bonus(self) -> Sum:
        attacker, blow = self.attacker, self.blow
        bonus = attacker.magic if blow.spell else weapon_bonus(attacker, self.arm.weapon, blow.manner)
        bonus = self.target.modify(attacker.attack(bonus, self.tags), "incoming", self.tags)
        bonus = bonus.plus(self.aim_penalty, say(f"farlands-aim-{blow.aim}"))
        for edge, amount in (*((edge, _EDGES[edge]) for edge in blow.edges), *self._circumstances().items()):
            if amount:
                bonus = bonus.plus(amount, say(f"farlands-edge-{edge}"))
        return bonus

    def _circumstances(self) -> dict[str, int]:
        me, foe, arm = self.attacker.fighter, self.target.fighter, self.arm
        light, is_hazy = ground.view_of(self.sight, me, foe.cell)
        missile = self.blow.manner in ("shot", "throw")
        aiming, captive = me.status("aiming"), statuses.captive_of(self.attacker)
        found = {}
        if light == "dim":
            found["haze" if is_hazy else "dim"] = -2 if self.melee else -2 * max(1, ceil(self.metres / 10))
        if light == "dark":
            found["haze" if is_hazy else "dark"] = -5
        if "invisible" in self.attacker.flags and "blind" not in self.target.flags:
            found["invisible"] = 4
        if missile and self.metres > arm.weapon.metres:
            found["far"] = -4
        if missile and arm.weapon.two_handed and self.attacker.engaged_by:
            found["crowded"] = -4
        if missile and aiming and aiming.other == foe.id:
            found["aiming"] = 4
        if not self.melee and self.guards:
            found["guarded"] = -5
        if captive and captive.id == foe.id and not arm.weapon.natural:
            found["holding"] = -arm.weapon.length
        if arm.item:
            found["worn"] = -arm.item.wear_penalty
        return found

    @cached_property
    def bare_defence(self) -> Sum:
        """The Defence before a parry, cover and the penalty for drinking or reading."""
        lost = _UNAWARE if self.unseen else frozenset()
        if "invisible" in self.attacker.flags:
            lost |= {"no_agility_defence"}
        return self.target.defence(self.tags, lost | lost_to_ambush(self.sight, self.target.fighter))

    @cached_property
    def defence(self) -> Sum:
        target, defence = self.target, self.bare_defence.plus(self.parry or 0, say("farlands-parry"))
        if self.shield or self.cover == "partial":
            defence = defence.plus(2, self.shield.name if self.shield else say("farlands-cover"))
        if self.blow.exposed:
            opening = 5 + target.parameter("agility") + target.fighter.level
            defence = defence.plus(-opening, say("farlands-exposed"))
        return defence

    @property
    def next_bonus(self) -> int:
        """The attack bonus, with any that the GM has granted to the next roll."""
        return self.bonus.total + rolls.total(rolls.waiting(self.sight, self.attacker.fighter, "attack"))

    @cached_property
    def odds(self) -> Mapping[tiers.Tier, Fraction]:
        advantage = self.next_bonus - self.defence.total
        return tiers.odds(advantage, tiers.bands_of(self.sight.options), self.blind)

    def if_known(self, value: Value, otherwise: Value = "") -> Value:
        """Something worked out from both sides' numbers, for those who know both."""
        if not defence_is_known(self.sight, self.target.fighter):
            value = Secret.of(value, otherwise)
        return self.attacker.fighter.guard(value)
