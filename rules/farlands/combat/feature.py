"""Combat, the character and its gear. They are one feature because their actions interleave in the menus."""

from rules.engine.feature import Feature
from rules.farlands.character.actions import checks, health, medicine, statuses
from rules.farlands.character.actions.companions import Feed, Rouse
from rules.farlands.combat.actions import (
    aftermath,
    attacks,
    breakthroughs,
    charges,
    grapples,
    moves,
    reactions,
    stances,
)
from rules.farlands.combat.bestiary import FarlandsBestiaryHooks
from rules.farlands.combat.intents import FarlandsPlanHooks
from rules.farlands.combat.locks import FarlandsLockHooks
from rules.farlands.combat.rounds import FarlandsTurnHooks
from rules.farlands.combat.strike_hooks import FarlandsStrikeHooks
from rules.farlands.combat.tactics import FarlandsTacticsHooks
from rules.farlands.gear.actions import adjustments, bags, equipment, potions
from rules.farlands.gear.containers import FarlandsItemHooks
from rules.farlands.magic import card_actions, grants
from rules.farlands.perils.actions import WorkFree
from rules.farlands.referee import FarlandsReferee

COMBAT = Feature(
    actions=(
        attacks.Attack,
        moves.Move,
        card_actions.Cast,
        # Actions that are offered only when they are urgent come first.
        moves.StandUp,
        equipment.Reload,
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
        equipment.Regrip,
        bags.DropBag,
        moves.Face,
        checks.MakeCheck,
        reactions.Release,
        card_actions.Invoke,
        card_actions.Use,
        aftermath.Dispatch,
        aftermath.Load,
        aftermath.ShakeAwake,
        WorkFree,
        medicine.Treat,
        Rouse,
        Feed,
        equipment.Equip,
        bags.Pack,
        bags.Drop,
        reactions.SetOrders,
        health.Hurt,
        health.Heal,
        checks.CallCheck,
        checks.Contest,
        statuses.SetStatus,
        grants.GiveCard,
        grants.NewCard,
        grants.NewSkill,
        adjustments.EditItem,
    ),
    hooks=(
        FarlandsBestiaryHooks,
        FarlandsReferee,
        FarlandsItemHooks,
        FarlandsTurnHooks,
        FarlandsLockHooks,
        FarlandsTacticsHooks,
        FarlandsPlanHooks,
        FarlandsStrikeHooks,
    ),
)
