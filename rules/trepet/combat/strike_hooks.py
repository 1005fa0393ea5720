"""How Strike comes at an enemy with the dice that have fallen, and the reroll that it suggests."""

from collections.abc import Iterator, Sequence

from rules.engine.language.phrases import Value, dotted, say
from rules.engine.steps.offers import Progress
from rules.features.strike.hooks import StrikeHooks
from rules.features.tactics.wishes import Wish
from rules.trepet.book import GameSight
from rules.trepet.character import numbers
from rules.trepet.combat import hopes, intents, plans, tactics
from rules.trepet.combat.attempts import arsenal_of
from rules.trepet.state import Fighter


class TrepetStrikeHooks(StrikeHooks):
    def has_blows(self, sight: GameSight, actor: Fighter) -> bool:
        arsenal = arsenal_of(sight, actor)
        if plans.damaging(arsenal):
            return True
        if any(rolled.spent for rolled in arsenal.hand):
            return False
        is_apart = all(foe.cell.distance(actor.cell) > 1 for foe in arsenal.enemies if foe.awake)
        if is_apart and not actor.bout.moved and numbers.mp_left(sight, actor):
            return True
        return any("damage" in combination.levels for combination in hopes.with_rerolls(arsenal))

    def openings(self, sight: GameSight, actor: Fighter, target: Fighter) -> Iterator[Sequence[Wish]]:
        arsenal, ways = arsenal_of(sight, actor), tactics.ways_of(sight, actor)
        made = plans.damaging(arsenal)
        stands = [*tactics.stands(arsenal, made, target, ways)]
        stands.sort(key=lambda pair: intents.merit(pair[0], made, target, actor), reverse=True)
        # A free strike is risked only when no safe place reaches the target.
        for there, _ in sorted(stands, key=lambda pair: len(pair[1].threats)):
            yield [*tactics.go_to(actor, there.actor.cell, there.actor.facing)]
        yield ()

    def nearer(self, sight: GameSight, actor: Fighter, target: Fighter) -> Iterator[Wish]:
        return intents.nearer(arsenal_of(sight, actor), target)

    def improvements(self, sight: GameSight, actor: Fighter, target: Fighter) -> Iterator[Wish]:
        wishes = intents.hardest_blow(arsenal_of(sight, actor), {"target": target.id}, may_walk=True)
        return (wish for wish in wishes if wish.type == "reroll")

    def foretell(self, sight: GameSight, actor: Fighter, blow: Progress) -> Value:
        chosen = {step.field: option for step, option in blow.made}
        target = sight.creature(str(chosen["target"].value))
        combination, place = sight.book.combinations[str(chosen["combination"].value)], chosen["place"]
        besides = sight.book.listed([dose for dose in combination.effects if dose.effect != "damage"])
        unseen = target.guard("", say("trepet-before-armour"))
        # The line already begins with «Атака», which is all that a lone die's name would say.
        name = chosen["combination"].label if combination.size > 1 else ""
        return dotted(name, place.label, place.hint, unseen, besides)
