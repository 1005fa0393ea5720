"""A fighter's dice: which it has, which faces are lucky, the roll and the rerolls."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import NamedTuple

from rules.engine.language.phrases import Refusal, Text, Value, dotted, say
from rules.engine.referee import rolls
from rules.engine.referee.permits import is_waived, is_waived_now
from rules.trepet.book import GROUP_SIZE, GamePlay, GameSight, change_bout
from rules.trepet.character import body, traits
from rules.trepet.gear import containers
from rules.trepet.gear.items import DIE_KINDS, DieKind, Gear
from rules.trepet.state import Fighter, Throw

USUAL_FACES = (1, 2, 3)


@dataclass(frozen=True)
class Die:
    id: str
    kind: DieKind
    name: Text
    short: Text
    faces: frozenset[int]
    item: Gear | None = None
    #: The GM lets the die serve whatever its face and its item's heft.
    blessed: bool = False

    @property
    def largest(self) -> int:
        """The size of the largest combination that the die may join."""
        return largest(self.item.heft if self.item and not self.blessed else 1)


def largest(heft: int) -> int:
    """The size of the largest combination that a thing of this Вес may join."""
    return GROUP_SIZE + 1 - heft


class Rolled(NamedTuple):
    die: Die
    face: int
    spent: bool = False

    @property
    def lucky(self) -> bool:
        return self.face in self.die.faces or self.die.blessed

    @property
    def ready(self) -> bool:
        return self.lucky and not self.spent


def lucky_faces(sight: GameSight, fighter: Fighter) -> dict[DieKind, frozenset[int]]:
    grades = [grade for _, grade in body.grades(sight, fighter)]
    added = {face for grade in grades for face in grade.adds_faces}
    dropped = {face for grade in grades for face in grade.drops_faces}
    hampered = ("physical", "defence") if containers.is_hampered(sight, fighter) else ()
    lucky = {}
    for kind in DIE_KINDS:
        faces = added.union(fighter.lucky.get(kind, USUAL_FACES))
        faces = stretched(faces, traits.bonus(sight, fighter, "faces", kind)) - dropped
        lucky[kind] = frozenset(stretched(faces, -(kind in hampered)))
    return lucky


def stretched(faces: set[int], change: int) -> set[int]:
    """Gain the lowest unlucky faces, or lose the highest lucky ones."""
    if change < 0:
        return set(sorted(faces)[:change])
    return faces.union([face for face in range(1, 7) if face not in faces][:change]) if change else faces


def item_faces(item: Gear, best: int = 6) -> frozenset[int]:
    return frozenset(range(item.wear, min(item.quality, best) + 1))


def personal_dice(sight: GameSight, fighter: Fighter) -> list[Die]:
    dazed = body.worst_tier(sight, fighter, "head") == body.TRAUMA
    kinds = [kind for kind in fighter.dice if not (dazed and kind in ("mental", "social"))]
    # A second die of a kind is `attack2`.
    ids = [f"{kind}{n if (n := kinds[: at + 1].count(kind)) > 1 else ''}" for at, kind in enumerate(kinds)]
    return _personal(sight, fighter, list(zip(ids, kinds, strict=True)))


def dice_of(sight: GameSight, fighter: Fighter) -> list[Die]:
    """Everything that goes into the pool, in the order in which it is rolled."""
    gear = (item for item in fighter.items if item.die and body.is_in_use(sight, fighter, item))
    items = [Die(i.id, i.die, i.name, i.name, item_faces(i), i) for i in gear if i.die]
    return [*personal_dice(sight, fighter), *items, *focus_dice(sight, fighter)]


def focus_dice(sight: GameSight, fighter: Fighter) -> list[Die]:
    count = fighter.level("concentration")
    return _personal(sight, fighter, [(f"focus{n + 1}", "magic") for n in range(count)])


def _personal(sight: GameSight, fighter: Fighter, named: Sequence[tuple[str, DieKind]]) -> list[Die]:
    rules, lucky = sight.book.dice, lucky_faces(sight, fighter) if named else {}
    return [Die(name, kind, rules[kind].name, rules[kind].short, lucky[kind]) for name, kind in named]


def hand(sight: GameSight, fighter: Fighter, throws: Iterable[Throw] | None = None) -> list[Rolled]:
    """The rolled dice that still count: one is lost with its item, or by a trauma to the head."""
    dice = {die.id: die for die in dice_of(sight, fighter)}
    if fighter.permit and is_waived_now(sight, fighter, "dice"):
        dice = {name: replace(die, blessed=True) for name, die in dice.items()}
    thrown = fighter.bout.pool if throws is None else throws
    return [Rolled(_luckier(dice[t.die], t.luck), t.face, t.spent) for t in thrown if t.die in dice]


def _luckier(die: Die, luck: int) -> Die:
    return replace(die, faces=frozenset(stretched(set(die.faces), luck))) if luck else die


def begin(play: GamePlay, fighter: Fighter, kind: str, about: Value = "") -> rolls.RollInProgress:
    """A d6 has no sum to add to, so the GM's bonus to a roll is so many more lucky faces on each die."""
    roll = rolls.begin(play, fighter, kind, about)
    if roll.bonuses:
        play.tell("trepet-faces-shifted", who=fighter, bonuses=roll.named)
    return roll


def risk(play: GamePlay, fighter: Fighter, kind: str, least: int) -> tuple[int, int]:
    """A d6 that goes badly from the face `least`. Gives its face, and `least` with the GM's bonus."""
    roll = begin(play, fighter, kind)
    return roll.die(6), least + roll.shift


def throw(play: GamePlay, fighter: Fighter, dice: Iterable[Die]) -> tuple[Throw, ...]:
    roll = begin(play, fighter, "pool")
    return tuple(Throw(die=die.id, face=roll.die(6), luck=roll.shift) for die in dice)


def throw_again(play: GamePlay, fighter: Fighter, ids: Collection[str]) -> list[Rolled]:
    """Reroll these dice of the pool. They keep any bonus that they were first rolled with."""
    roll = begin(play, fighter, "pool")
    throws = tuple(
        t.but(face=roll.die(6), luck=t.luck + roll.shift) if t.die in ids else t
        for t in play.fresh(fighter).bout.pool
    )
    return hand(play, change_bout(play, fighter, pool=throws), (t for t in throws if t.die in ids))


def shown(rolled: Iterable[Rolled]) -> Value:
    return dotted(*(show_face(r.die.name, r.face, r.lucky) for r in rolled))


def show_face(name: Value, face: int, lucky: bool) -> Value:
    return say("trepet-die-lucky" if lucky else "trepet-die-unlucky", die=name, face=face)


def show_faces(faces: Iterable[int]) -> str:
    ordered = sorted(faces)
    if len(ordered) > 1 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"{ordered[0]}–{ordered[-1]}"
    return ", ".join(map(str, ordered)) or "—"


def odds(*lucky: frozenset[int]) -> str:
    """The chance that every one of these dice comes up lucky."""
    return f"{round(100 * prod(len(faces) / 6 for faces in lucky))}%"


def add_to_pool(play: GamePlay, fighter: Fighter, dice: Sequence[Die]) -> None:
    if dice:
        thrown = throw(play, fighter, dice)
        fighter = change_bout(play, fighter, pool=(*play.fresh(fighter).bout.pool, *thrown))
        play.tell("trepet-rolled", who=fighter, dice=shown(hand(play, fighter, thrown)))


def spend(play: GamePlay, fighter: Fighter, dice: Iterable[Die]) -> None:
    ids = {die.id for die in dice}
    pool = play.fresh(fighter).bout.pool
    change_bout(play, fighter, pool=tuple(t.but(spent=True) if t.die in ids else t for t in pool))


def pick(
    sight: GameSight,
    rolled: Sequence[Rolled],
    kinds: Sequence[DieKind],
    size: int,
    rank: Callable[[Die], int],
) -> tuple[Die, ...]:
    """Fill each slot with the best ranked die, or refuse with the reason why none fits."""
    picked: list[Die] = []
    for kind in kinds:
        alike = [r for r in rolled if r.die.kind == kind and not any(r.die is die for die in picked)]
        fitting = [r.die for r in alike if r.ready and r.die.largest >= size]
        if not fitting:
            raise shortage(sight.book.dice[kind].name, alike)
        picked.append(max(fitting, key=rank))
    return tuple(picked)


def heaviest(die: Die) -> int:
    """Spending the heaviest die that fits keeps those that can join larger combinations."""
    return die.item.heft if die.item else 0


def shortage(kind: Text, alike: Sequence[Rolled]) -> Refusal:
    for rolled in alike:
        if rolled.ready and (item := rolled.die.item):
            return Refusal("trepet-die-too-heavy", item=item.name, heft=item.heft).waivable("dice")
    if any(rolled.spent for rolled in alike):
        return Refusal("trepet-die-spent", die=kind).waivable("budget")
    if alike:
        return Refusal("trepet-die-not-lucky", die=kind).waivable("dice")
    return Refusal("trepet-die-missing", die=kind)


class Rerolls(NamedTuple):
    personal: int
    item: int
    either: int

    def of(self, die: Die) -> int:
        return self.either + (self.item if die.item else self.personal)

    def allow(self, die: Die) -> bool:
        return self.of(die) > 0


def rerolls_left(sight: GameSight, fighter: Fighter) -> Rerolls:
    tier = body.worst_tier(sight, fighter, "head")
    # A Травма costs two dice instead of rerolls.
    penalty = 0 if tier == body.TRAUMA else tier
    allowed = []
    for count in (
        max(0, fighter.personal_rerolls + traits.bonus(sight, fighter, "rerolls")),
        max(0, fighter.item_rerolls + traits.bonus(sight, fighter, "item_rerolls")),
        fighter.level("preparation"),
    ):
        allowed.append(max(0, count - penalty))
        penalty = max(0, penalty - count)
    personal = allowed[0] - fighter.bout.personal_rerolls_used
    item = allowed[1] - fighter.bout.item_rerolls_used
    either = max(int(is_waived(fighter, "repeat")), allowed[2] + min(0, personal) + min(0, item))
    return Rerolls(max(0, personal), max(0, item), either)


def reroll(play: GamePlay, fighter: Fighter, old: Rolled) -> None:
    new = throw_again(play, fighter, [old.die.id])
    if old.die.item:
        change_bout(play, fighter, item_rerolls_used=fighter.bout.item_rerolls_used + 1)
    else:
        change_bout(play, fighter, personal_rerolls_used=fighter.bout.personal_rerolls_used + 1)
    play.tell("trepet-rerolled", who=fighter, before=old.face, die=shown(new))
