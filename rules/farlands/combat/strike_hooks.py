"""How Strike comes at an enemy: from the spot, after reloading, by a walk, or by a charge."""

from collections.abc import Iterator, Sequence

from rules.engine.language.phrases import Refusal, Value, dotted, say
from rules.engine.state.grid import Cell
from rules.engine.steps.offers import Progress
from rules.farlands.character.profile import Profile
from rules.farlands.combat import assault, ground
from rules.farlands.combat.blows import Exchange, dice_count
from rules.farlands.combat.tactics import step_up_to, strides_of
from rules.farlands.gear import hands
from rules.farlands.state import Fighter, GameSight
from rules.features.strike.hooks import StrikeHooks
from rules.features.tactics.distances import NO_WAY, steps_to
from rules.features.tactics.wishes import Wish


class FarlandsStrikeHooks(StrikeHooks):
    def has_blows(self, sight: GameSight, creature: Fighter) -> bool:
        me = Profile(sight, creature)
        try:
            assault.next_swing(me, *assault.usual_arm(me, None))
        except Refusal:
            return False
        return True

    def readying(self, sight: GameSight, creature: Fighter) -> Iterator[Wish]:
        if creature.status("prone") and not creature.status("lying_flat"):
            yield Wish("stand")

    def openings(self, sight: GameSight, creature: Fighter, target: Fighter) -> Iterator[Sequence[Wish]]:
        yield ()
        me = Profile(sight, creature)
        ranged = hands.ranged_arm(me)
        if ranged and ranged.item and ranged.item.unloaded:
            yield [Wish("reload")]
        if ground.adjacent(sight, creature, target):
            return
        try:
            if ranged:
                yield [*_find_a_shot(me, target, ranged.weapon.metres)]
            if hands.melee_arm(me) or not ranged:
                yield [*step_up_to(me, strides_of(me), target)]
                yield [Wish("charge", {"target": target.id})]
        except Refusal:
            return

    def nearer(self, sight: GameSight, creature: Fighter, target: Fighter) -> Iterator[Wish]:
        me = Profile(sight, creature)
        if ground.adjacent(sight, creature, target):
            return
        ranged = hands.ranged_arm(me)
        if ranged and ranged.item and ranged.item.unloaded:
            yield Wish("reload")
        if ranged and _has_shot(me, creature.cell, target, ranged.weapon.metres):
            return
        try:
            strides = strides_of(me)
        except Refusal:
            return
        steps = steps_to(sight.map, frozenset({target.cell}))
        closer = [cell for cell in strides if steps.get(cell, NO_WAY) < steps.get(creature.cell, NO_WAY)]
        if closer:
            best = min(closer, key=lambda cell: (len(strides[cell].threats), steps[cell], strides[cell].rank))
            yield Wish("move", {"cell": best.label})

    def foretell(self, sight: GameSight, actor: Fighter, blow: Progress) -> Value:
        me = Profile(sight, actor)
        _, target = blow.made[0]
        if blow.action_type.type_name() == "charge":
            return target.hint
        foe = sight.creature(str(target.value))
        swing = assault.next_swing(me, *assault.usual_arm(me, foe))
        name, weapon = swing.arm.name, swing.arm.weapon
        deals = say("farlands-weapon-deals", weapon=name, dice=f"{dice_count(me, weapon)}d{weapon.faces}")
        unknown = Exchange(sight, swing.at(me.fighter, foe), me).if_known("", say("farlands-no-odds"))
        return dotted(me.fighter.guard(deals, name), target.hint, unknown)


def _has_shot(me: Profile, cell: Cell, target: Fighter, metres: int) -> bool:
    is_in_range = 2 * ground.CELL <= ground.metres(cell, target.cell) <= metres
    return is_in_range and ground.cover(me.sight.map, cell, target.cell) != "full"


def _find_a_shot(me: Profile, target: Fighter, metres: int) -> Iterator[Wish]:
    """The shortest move that gives a line of fire, and leaves the Main action."""
    strides = strides_of(me)
    cells = sorted((cell for cell in strides if not strides[cell].paid.main), key=lambda c: strides[c].rank)
    if cell := next((cell for cell in cells if _has_shot(me, cell, target, metres)), None):
        yield Wish("move", {"cell": cell.label})
