"""How Strike comes at an enemy: from the spot, after reloading, by a walk or a charge, or with a spell."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rules.engine.language.phrases import Refusal, Sum, Value, dotted, say
from rules.engine.state.grid import Cell
from rules.engine.steps.offers import Progress
from rules.farlands.book import Card
from rules.farlands.character.profile import Profile
from rules.farlands.combat import assault, causes, ground, strikes
from rules.farlands.combat.blows import Exchange, dice_count
from rules.farlands.combat.tactics import step_up_to, strides_of, usable
from rules.farlands.gear import hands
from rules.farlands.magic import spells
from rules.farlands.state import Fighter, GameSight
from rules.features.bestiary import facts
from rules.features.strike.hooks import StrikeHooks
from rules.features.tactics.distances import steps_to
from rules.features.tactics.wishes import Wish


class FarlandsStrikeHooks(StrikeHooks):
    def has_blows(self, sight: GameSight, creature: Fighter) -> bool:
        me = Profile(sight, creature)
        try:
            assault.next_swing(me, *assault.usual_arm(me, None))
        except Refusal:
            return any(_harmful_cards(me))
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

    def spells(self, sight: GameSight, creature: Fighter, target: Fighter) -> Iterator[Sequence[Wish]]:
        me = Profile(sight, creature)
        cards = [card for card in _harmful_cards(me) if _spares_others(me, card, target)]
        cards.sort(key=lambda card: (-_spell_worth(me, card, target), card.mana))
        casts = [(card, Wish("cast", {"card": card.key, "target": target.id})) for card in cards]
        yield from ([cast] for _, cast in casts)
        if not me.engaged_by:
            with suppress(Refusal):
                yield from ([*_find_a_shot(me, target, card.metres), cast] for card, cast in casts)

    def worth(self, sight: GameSight, actor: Fighter, blow: Progress) -> float:
        me, foe = Profile(sight, actor), sight.creature(str(blow.draft["target"]))
        if card := _card_of(actor, blow):
            return _spell_worth(me, card, foe)
        if blow.action_type.type_name() == "charge":
            weapon = (hands.melee_arm(me) or hands.BARE).weapon
            return _average(dice_count(me, weapon), weapon.faces).total
        swing = assault.next_swing(me, *assault.usual_arm(me, foe))
        exchange, weapon = Exchange(sight, swing.at(actor, foe), me), swing.arm.weapon
        damage = strikes.resisted(
            exchange.target, _average(dice_count(me, weapon), weapon.faces), weapon.magic
        )
        return facts.changed(damage, causes.answering(exchange).values()).total

    def price(self, sight: GameSight, actor: Fighter, spell: Progress) -> Value:
        card = _card_of(actor, spell)
        if card is None or not card.mana:
            return ""
        return actor.guard(say("farlands-spends-mana", mana=card.mana, left=actor.mana))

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
        steps = steps_to(sight.map, [target.cell])
        closer = [cell for cell in strides if steps(cell) < steps(creature.cell)]
        if closer:
            best = min(closer, key=lambda cell: (len(strides[cell].threats), steps(cell), strides[cell].rank))
            yield Wish("move", {"cell": best.label})

    def foretell(self, sight: GameSight, actor: Fighter, blow: Progress) -> Value:
        me = Profile(sight, actor)
        if card := _card_of(actor, blow):
            return _foretell_spell(me, card, blow)
        _, target = blow.made[0]
        if blow.action_type.type_name() == "charge":
            return target.hint
        foe = sight.creature(str(target.value))
        swing = assault.next_swing(me, *assault.usual_arm(me, foe))
        name, weapon = swing.arm.name, swing.arm.weapon
        deals = say("farlands-weapon-deals", weapon=name, dice=f"{dice_count(me, weapon)}d{weapon.faces}")
        unknown = Exchange(sight, swing.at(me.fighter, foe), me).if_known("", say("farlands-no-odds"))
        return dotted(me.fighter.guard(deals, name), target.hint, unknown)


def _card_of(actor: Fighter, blow: Progress) -> Card | None:
    return next((card for card in actor.cards if card.key == blow.draft.get("card")), None)


def _harmful_cards(me: Profile) -> Iterator[Card]:
    """Those that this turn can pay for. A scroll is gone once read, so it is left to the player."""
    return (
        card for card, wish in usable(me) if wish.type == "cast" and card.target == "enemy" and card.damage
    )


def _spares_others(me: Profile, card: Card, target: Fighter) -> bool:
    return all(other.side == target.side for other in spells.caught(me.sight, card, target))


def _average(count: int, faces: int) -> Sum:
    return Sum.of(count * (faces + 1) // 2)


def _spell_worth(me: Profile, card: Card, foe: Fighter) -> float:
    """Defence and armour are left out, here as for a weapon: which way comes first would tell of them."""
    damage = strikes.resisted(
        Profile(me.sight, foe), _average(spells.dice_count(me, card), card.damage), True
    )
    cause = facts.Cause(frozenset(causes.of_card(me.sight, card)))
    return facts.changed(damage, facts.answering(me.sight, foe, cause).values()).total


def _foretell_spell(me: Profile, card: Card, cast: Progress) -> Value:
    _, target = cast.made[-1]
    deals = say(
        "farlands-weapon-deals", weapon=card.name, dice=f"{spells.dice_count(me, card)}d{card.damage}"
    )
    odds: Value = say("farlands-save-halves", save=target.hint) if card.save else ""
    if card.attack:
        blow = spells.spell_blow(me.fighter, card, me.sight.creature(str(target.value)))
        odds = dotted(target.hint, Exchange(me.sight, blow, me).if_known("", say("farlands-no-odds")))
    is_late = card.action == "full" and card.is_spell
    return dotted(me.fighter.guard(deals, card.name), odds, say("farlands-lands-at-end") if is_late else "")


def _has_shot(me: Profile, cell: Cell, target: Fighter, metres: int) -> bool:
    is_in_range = 2 * ground.CELL <= ground.metres(cell, target.cell) <= metres
    return is_in_range and ground.cover(me.sight.map, cell, target.cell) != "full"


def _find_a_shot(me: Profile, target: Fighter, metres: int) -> Iterator[Wish]:
    """The shortest move that gives a line of fire, and leaves the Main action."""
    strides = strides_of(me)
    cells = sorted((cell for cell in strides if not strides[cell].paid.main), key=lambda c: strides[c].rank)
    if cell := next((cell for cell in cells if _has_shot(me, cell, target, metres)), None):
        yield Wish("move", {"cell": cell.label})
