"""Which combinations a hand of dice can make, with which weapon, and whom they can reach."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf
from typing import Any, NamedTuple, TypeVar

from rules.engine.language.phrases import UNTOLD, Phrase, Refusal, Sum, Value, say
from rules.engine.referee.permits import is_waived_now
from rules.trepet.book import Combination, GameSight
from rules.trepet.character import body, numbers
from rules.trepet.combat import blows, ground, pool
from rules.trepet.combat.blows import Blow, Impact, Miss
from rules.trepet.combat.pool import Die, Rolled
from rules.trepet.gear import missiles
from rules.trepet.gear.items import DamageType, DieKind, Dose, Gear
from rules.trepet.state import Fighter

T = TypeVar("T")


class Swing(NamedTuple):
    """The parts of an attempt that its damage depends on. Many combinations share one."""

    base: int
    weapon: str | None
    types: tuple[DamageType, ...]
    pierces: bool
    ranged: bool
    is_spell: bool


@dataclass(frozen=True)
class Attempt:
    """A combination with the dice that fill it and the weapon that lends its tags."""

    combination: Combination
    dice: tuple[Die, ...]
    weapon: Gear | None = None
    #: For a group combination: who supplies the other half, and with which dice.
    partner: Fighter | None = None
    partner_dice: tuple[Die, ...] = ()

    @cached_property
    def doses(self) -> tuple[Dose, ...]:
        return (*self.combination.effects, *(self.weapon.tags if self.weapon else ()))

    @cached_property
    def _levels(self) -> dict[str, int]:
        return {dose.effect: dose.level for dose in sorted(self.doses, key=lambda dose: dose.level)}

    @property
    def die_ids(self) -> list[str]:
        return [die.id for die in self.dice]

    def has(self, effect: str) -> bool:
        return effect in self._levels

    def level(self, effect: str) -> int:
        return self._levels.get(effect, 0)

    @cached_property
    def swing(self) -> Swing:
        types = self.weapon.damage if self.weapon else blows.UNARMED
        weapon = self.weapon.id if self.weapon else None
        return Swing(self.level("damage"), weapon, types, *map(self.has, ("pierce", "ranged", "mana")))

    @property
    def held_reach(self) -> int:
        """How far the attempt reaches while the weapon stays in the hand."""
        return max(1, self.level("ranged"))

    @property
    def reach(self) -> int:
        if self.weapon and not any(map(self.has, ("multiattack", "cone", "line"))):
            return max(self.held_reach, self.weapon.thrown)
        return self.held_reach

    def is_throw(self, actor: Fighter, target: Fighter) -> bool:
        return self.held_reach < actor.cell.distance(target.cell) <= self.reach


def promise(combination: Combination) -> tuple[int, int]:
    return combination.levels.get("damage", 0), combination.size


#: A hand's lucky, unspent dice: the kind of each, and the largest combination that it may join.
Ready = tuple[tuple[DieKind, int], ...]


def _ready(hand: Sequence[Rolled]) -> Ready:
    return tuple(sorted((rolled.die.kind, rolled.die.largest) for rolled in hand if rolled.ready))


@lru_cache(maxsize=4096)
def _fills(ready: Ready, kinds: tuple[DieKind, ...], size: int) -> bool:
    return Counter(kinds) <= Counter(kind for kind, largest in ready if largest >= size)


class Arsenal:
    """What a fighter can do with a hand. In a reaction, the only target is `against`, who moved."""

    def __init__(
        self,
        sight: GameSight,
        actor: Fighter,
        hand: Sequence[Rolled] | None = None,
        against: Fighter | None = None,
    ) -> None:
        self.sight, self.book, self.actor, self.against = sight, sight.book, actor, against
        self.hand = pool.hand(sight, actor) if hand is None else hand
        self._ready = _ready(self.hand)
        self._lacking = self.book.lacking(tuple(kind for kind, _ in self._ready))
        self._shortages: dict[DieKind, Phrase] = {}
        self._attempts: dict[str, list[Attempt]] = {}
        self._blows: dict[tuple[Swing, str], Blow] = {}
        self._hindrances: dict[tuple[Swing, int, int, bool, str], Phrase | None] = {}
        self._impacts: dict[tuple[Swing, str], dict[str, Impact]] = {}
        self._places: dict[tuple[int, str], dict[str, Miss | None]] = {}
        #: The wording of each effect's forecast, kept because many combinations share one.
        self.forecasts: dict[tuple[str, int, tuple[Swing, str | None] | None], Value] = {}
        self._built: dict[tuple[str, Hashable], Any] = {}

    def once(self, name: str, about: Hashable, build: Callable[[], T]) -> T:
        """Builds a step or its options once: the offer, each tap and the action all walk the same steps."""
        if (name, about) not in self._built:
            self._built[name, about] = build()
        built: T = self._built[name, about]
        return built

    @cached_property
    def enemies(self) -> list[Fighter]:
        if self.against:
            return [self.against]
        enemies = ground.enemies(self.sight, self.actor)
        if not is_waived_now(self.sight, self.actor, "target"):
            return enemies
        others = (c for c in self.sight.creatures if c.id != self.actor.id and not c.hidden)
        return enemies + [other for other in others if other not in enemies]

    @cached_property
    def mana(self) -> float:
        return inf if is_waived_now(self.sight, self.actor, "budget") else self.actor.mana

    @cached_property
    def weapons(self) -> list[Gear]:
        return body.weapons(self.sight, self.actor)

    @cached_property
    def saved(self) -> list[tuple[Fighter, list[Rolled]]]:
        """The dice that allies have left from their turns in this round."""
        allies = () if self.against else ground.allies(self.sight, self.actor)
        return [
            (ally, pool.hand(self.sight, ally)) for ally in allies if ally.bout.pool and not ally.bout.waiting
        ]

    def shortage(self, combination: Combination) -> Phrase | None:
        """The lucky die that the hand lacks. This cheap test rules out most combinations."""
        if (kind := self._lacking.get(combination.key)) is None:
            return None
        if kind not in self._shortages:
            alike = [rolled for rolled in self.hand if rolled.die.kind == kind and not rolled.ready]
            self._shortages[kind] = pool.shortage(self.book.dice[kind].name, alike).phrase
        return self._shortages[kind]

    def attempts(self, combination: Combination) -> list[Attempt]:
        """The ways to make the combination, one for each weapon or partner. Refuses if there is none."""
        if combination.key not in self._attempts:
            find = self._with_partners if combination.ally else self._alone
            self._attempts[combination.key] = find(combination)
        return self._attempts[combination.key]

    def _alone(self, combination: Combination) -> list[Attempt]:
        mana = combination.levels.get("mana", 0)
        is_blow = "damage" in combination.levels and not mana
        aims = self.is_hostile(combination) and "attack" in combination.dice
        weapons = [w for w in self.weapons if not self.unfit(w, combination)] if aims else []
        needs_die = self.sight.options.tags_need_die or not is_blow
        # Outside a blow, a weapon is worth a choice only for its tags.
        offered = [weapon for weapon in weapons if is_blow or weapon.tags or weapon.thrown]
        spares_weapons = mana or self.sight.options.tags_need_die or (needs_die and offered)
        plain = Attempt(combination, self._pick(combination, None, bool(spares_weapons)))
        if mana > self.mana:
            shown = self.actor.guard(self.actor.mana, UNTOLD)
            raise Refusal("trepet-mana-short", need=mana, mana=shown).waivable("budget")
        if not needs_die:
            return [Attempt(combination, plain.dice, weapon) for weapon in weapons] or [plain]
        spent = [weapon for weapon in weapons if any(die.item == weapon for die in plain.dice)]
        wielded = (weapon for weapon in weapons if weapon in offered or weapon in spent)
        tried = (Attempt(combination, self._pick(combination, w, True), w) for w in wielded)
        armed = [attempt for attempt in tried if any(die.item == attempt.weapon for die in attempt.dice)]
        if spent:
            return armed or [plain]
        # Of two attempts that are as good, the first is taken.
        return [*armed, plain] if is_blow else [plain, *armed]

    def unfit(self, weapon: Gear, combination: Combination) -> Phrase | None:
        """Why the weapon lends nothing to the combination."""
        is_heavy = pool.largest(weapon.heft) < combination.size
        if is_heavy and not is_waived_now(self.sight, self.actor, "dice"):
            return say("trepet-weapon-too-heavy", item=weapon.name, heft=weapon.heft).waivable("dice")
        return missiles.shortage(self.sight, self.actor, weapon)

    def _pick(self, combination: Combination, weapon: Gear | None, spares_weapons: bool) -> tuple[Die, ...]:
        def rank(die: Die) -> int:
            if spares_weapons and die.item and die.item.damage:
                return 99 if die.item == weapon else -1
            return pool.heaviest(die)

        return pool.pick(self.sight, self.hand, combination.dice, combination.size, rank)

    def _with_partners(self, combination: Combination) -> list[Attempt]:
        found, reasons = [], []
        for own, other in dict.fromkeys((combination.halves, combination.halves[::-1])):
            try:
                dice = pool.pick(self.sight, self.hand, own, combination.size, pool.heaviest)
            except Refusal as refusal:
                # Not the exception, whose traceback would tie the whole stack into a cycle.
                reasons.append(refusal.phrase)
                continue
            reasons.insert(0, say("trepet-no-partner"))
            for ally, saved in self.saved:
                try:
                    lent = pool.pick(self.sight, saved, other, combination.size, pool.heaviest)
                except Refusal:
                    continue
                found.append(Attempt(combination, dice, None, ally, lent))
        if not found:
            raise Refusal.of(reasons[0])
        return found

    def makeable(self) -> Sequence[Combination]:
        return self.once("makeable", "", lambda: self._makeable(self._ready))

    def _makeable(self, ready: Ready, but: Set[str] = frozenset()) -> list[Combination]:
        fillable = (c for c in self.book.fillable(ready) if c.key not in but)
        affordable = (c for c in fillable if c.levels.get("mana", 0) <= self.mana)
        return [c for c in affordable if not c.ally or self._finds_partner(c, ready)]

    def _finds_partner(self, combination: Combination, ready: Ready) -> bool:
        size, halves = combination.size, combination.halves
        return any(
            _fills(ready, own, size) and _fills(lent, other, size)
            for lent in self._lent
            for own, other in (halves, halves[::-1])
        )

    @cached_property
    def _lent(self) -> set[Ready]:
        return {_ready(hand) for _, hand in self.saved}

    def opened_by(self, rolled: Rolled) -> list[Combination]:
        """The combinations that this die would add by turning lucky, the most promising first."""
        if rolled.spent or rolled.lucky or not rolled.die.faces:
            return []
        ready = tuple(sorted((*self._ready, (rolled.die.kind, rolled.die.largest))))

        def opened() -> list[Combination]:
            return sorted(self._makeable(ready, but=self._made), key=promise, reverse=True)

        return self.once("opened", ready, opened)

    @cached_property
    def _made(self) -> set[str]:
        return {combination.key for combination in self.makeable()}

    def blow(self, attempt: Attempt, target: Fighter | None) -> Blow:
        key = (attempt.swing, target.id if target else "")
        if key not in self._blows:
            swing = attempt.swing
            ranged = swing.ranged or bool(target and attempt.is_throw(self.actor, target))
            force = numbers.force(self.sight, self.actor, Sum.of(swing.base), attempt.weapon, ranged, target)
            blow = Blow(force, swing.types, swing.pierces, ranged)
            self._blows[key] = blows.struck_with(
                self.sight, self.actor, attempt.weapon, blow, is_spell=swing.is_spell
            )
        return self._blows[key]

    def places(self, attempt: Attempt, target: Fighter) -> dict[str, Miss | None]:
        force = self.blow(attempt, target).force.total
        if (force, target.id) not in self._places:
            self._places[force, target.id] = blows.places(self.sight, self.actor, target, force)
        return self._places[force, target.id]

    def impacts(self, attempt: Attempt, target: Fighter) -> dict[str, Impact]:
        """What the blow would do at each location that it can reach."""
        key = (attempt.swing, target.id)
        if key not in self._impacts:
            locations, blow = body.body_of(self.sight, target).locations, self.blow(attempt, target)
            reached = (place for place, miss in self.places(attempt, target).items() if not miss)
            self._impacts[key] = {at: blows.impact(self.sight, blow, target, locations[at]) for at in reached}
        return self._impacts[key]

    def hindrance(self, attempt: Attempt, target: Fighter) -> Phrase | None:
        """Why the attempt cannot be aimed at this enemy."""
        size = attempt.combination.size if self.weapons and not attempt.weapon else 0
        key = (attempt.swing, attempt.reach, size, attempt.has("multiattack"), target.id)
        if key not in self._hindrances:
            self._hindrances[key] = self._hindrance(attempt, target)
        return self._hindrances[key]

    def _hindrance(self, attempt: Attempt, target: Fighter) -> Phrase | None:
        actor = self.actor
        taunt = actor.status("taunt")
        taunter = self.sight.find(taunt.source or "") if taunt else None
        is_taunted = taunter and taunter.awake and not taunter.hidden and taunter.side != actor.side
        if taunter and is_taunted and taunter != target and not is_waived_now(self.sight, actor, "status"):
            return say("trepet-taunted", who=taunter.name).waivable("status")
        if not is_waived_now(self.sight, actor, "range") and (reason := self._out_of_reach(attempt, target)):
            return reason
        if attempt.has("damage") and all(self.places(attempt, target).values()):
            return say("trepet-nowhere-to-hit", who=target.name).waivable("range")
        return None

    def _out_of_reach(self, attempt: Attempt, target: Fighter) -> Phrase | None:
        actor = self.actor
        distance = actor.cell.distance(target.cell)
        if distance > attempt.reach:
            return self._left_out(attempt, distance) or ground.too_far(
                self.sight, actor, target, attempt.reach
            )
        if distance > 1 and (blindness := body.banned(self.sight, actor, "sight")):
            return say("trepet-blind", cause=blindness).waivable("status", "range")
        if not attempt.has("multiattack") and not ground.is_in_front(actor.cell, actor.facing, target.cell):
            return say("trepet-not-in-front", who=target.name).waivable("range")
        if ground.cover(self.sight, actor, actor.cell, target.cell) == "full":
            return say("trepet-behind-cover", who=target.name).waivable("range")
        return None

    def _left_out(self, attempt: Attempt, distance: int) -> Phrase | None:
        """Why a weapon that would carry this blow so far takes no part in it."""
        if attempt.weapon or not attempt.has("damage") or attempt.has("mana"):
            return None
        reaching = (w for w in self.weapons if Attempt(attempt.combination, (), w).reach >= distance)
        return next(filter(None, (self.unfit(weapon, attempt.combination) for weapon in reaching)), None)

    def obstacle(self, attempts: Sequence[Attempt], target: Fighter) -> Phrase | None:
        """Why no attempt can be aimed at this enemy: the hindrance of the one that reaches farthest."""
        if any(self.hindrance(attempt, target) is None for attempt in attempts):
            return None
        return self.hindrance(max(attempts, key=lambda attempt: attempt.reach), target)

    def is_hostile(self, combination: Combination) -> bool:
        return combination.key in self.book.hostile

    def is_guard(self, combination: Combination) -> bool:
        """Whether the combination gives защита without МЭ or an enemy."""
        levels = combination.levels
        return "defence" in levels and not (self.is_hostile(combination) or {"mana", "taunt"} & set(levels))

    def best_guard(self) -> Combination | None:
        guards = filter(self.is_guard, self.makeable())
        return max(guards, key=lambda guard: (guard.levels["defence"], -guard.size), default=None)

    def needs_target(self, combination: Combination) -> bool:
        """Whether the combination would do nothing without a target."""
        rest = (dose for dose in combination.effects if not self.book.is_hostile(dose))
        return all(self.book.effects[dose.effect].kind == "trait" for dose in rest)


_recent: deque[Arsenal] = deque(maxlen=8)


def arsenal_of(sight: GameSight, actor: Fighter) -> Arsenal:
    """An arsenal shared by every viewer and offer of the same world. Never pass a `Play`, which changes."""
    for known in tuple(_recent):
        if known.book is sight.book and known.actor is actor and known.sight.world == sight.world:
            return known
    _recent.appendleft(arsenal := Arsenal(sight, actor))
    return arsenal
