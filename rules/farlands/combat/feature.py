"""Combat, the character and its gear. They are one feature because their actions interleave in the menus."""

from collections.abc import Iterable
from statistics import mean

from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.feature import Feature
from rules.engine.scene.item_hooks import ItemHooks
from rules.engine.state.items import Item
from rules.farlands.character.actions import checks, health, medicine, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import rounds, tactics
from rules.farlands.combat.actions import (
    attacks,
    breakthroughs,
    charges,
    grapples,
    light,
    moves,
    reactions,
    stances,
)
from rules.farlands.gear import containers, hands
from rules.farlands.gear.actions import adjustments, bags, equipment, potions, reloads
from rules.farlands.gear.items import Gear
from rules.farlands.magic import card_actions, grants
from rules.farlands.perils import traps
from rules.farlands.referee import FarlandsReferee
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.features.tactics.hooks import TacticsHooks
from rules.features.tactics.wishes import Wish


class FarlandsItemHooks(ItemHooks):
    def grant_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        if isinstance(item, Gear):
            hands.receive(play, creature, item)

    def remove_item(self, play: GamePlay, creature: Fighter, item: Gear, count: int) -> Item:
        return containers.remove_item(play, creature, item, count)

    def pick_up_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        if isinstance(item, Gear):
            containers.pick_up_item(play, creature, item)

    def pay_for_handling(self, play: GamePlay, creature: Fighter, item: Gear) -> None:
        containers.handle(play, play.fresh(creature), item)


class FarlandsTurnHooks(TurnHooks):
    def enter_fight(self, play: GamePlay, creature: Fighter) -> None:
        rounds.enter_fight(play, creature)

    def initiative_round(self, sight: GameSight) -> int:
        return 2 if sight.fight.surprised else 1

    def roll_initiative(self, play: GamePlay, creature: Fighter) -> tuple[int, ...]:
        return rounds.roll_initiative(play, creature)

    def turn_order(self, sight: GameSight) -> tuple[str, ...]:
        fight = sight.fight
        if sight.options.turn_order == "each":
            return fight.order

        def of_side(fighter: Fighter) -> tuple[float, bool]:
            scores = (fight.ranks[other.id][0] for other in sight.combatants if other.side == fighter.side)
            return mean(scores), fighter.side == "party"

        return tuple(fighter.id for fighter in sorted(sight.combatants, key=of_side, reverse=True))

    def start_round(self, play: GamePlay) -> None:
        rounds.start_round(play)

    def start_turn(self, play: GamePlay, creature: Fighter) -> None:
        rounds.start_turn(play, creature)

    def resume_turn(self, play: GamePlay, creature: Fighter) -> None:
        # A held action and the turn that it broke into each resume once.
        play.change_fight(waited=tuple(name for name in play.fight.waited if name != creature.id))

    def end_turn(self, play: GamePlay, creature: Fighter) -> None:
        rounds.end_turn(play, creature)

    def defend(self, play: GamePlay, creature: Fighter) -> None:
        stances.stand_guard(play, creature)

    def can_act(self, sight: GameSight, creature: Fighter) -> bool:
        return Profile(sight, creature).takes_turns

    def leave_fight(self, play: GamePlay, creature: Fighter) -> None:
        rounds.leave_fight(play, creature)


class FarlandsTacticsHooks(TacticsHooks):
    def wishes(self, sight: GameSight, creature: Fighter) -> Iterable[Wish]:
        return tactics.wishes(sight, creature)


COMBAT = Feature(
    actions=(
        attacks.Attack,
        moves.Move,
        card_actions.Cast,
        # Those that are offered only when they are pressing come first.
        moves.StandUp,
        reloads.Reload,
        grapples.Escape,
        attacks.Finish,
        medicine.FirstAid,
        stances.Shake,
        attacks.Wrestle,
        grapples.Hurl,
        grapples.Hostage,
        grapples.LetGo,
        attacks.PairAttack,
        attacks.TakeAim,
        stances.Defend,
        stances.RaiseShield,
        stances.LowerShield,
        stances.Parry,
        stances.Guard,
        potions.Drink,
        card_actions.Read,
        charges.Charge,
        charges.Ram,
        grapples.Grapple,
        attacks.Throw,
        moves.Withdraw,
        moves.BackAway,
        breakthroughs.SlipPast,
        breakthroughs.Shove,
        stances.Tumble,
        stances.DropProne,
        reactions.Hold,
        equipment.Draw,
        equipment.Stow,
        bags.PickUp,
        reloads.Regrip,
        bags.DropBag,
        moves.Face,
        checks.MakeCheck,
        reactions.Release,
        card_actions.Invoke,
        card_actions.Use,
        traps.WorkFree,
        medicine.Treat,
        equipment.Equip,
        bags.Pack,
        bags.Drop,
        reactions.SetOrders,
        health.Hurt,
        health.Heal,
        checks.CallCheck,
        checks.Contest,
        statuses.SetStatus,
        light.SetLight,
        grants.GiveCard,
        grants.NewCard,
        grants.NewSkill,
        adjustments.EditItem,
    ),
    hooks=(FarlandsReferee, FarlandsItemHooks, FarlandsTurnHooks, FarlandsTacticsHooks),
)
