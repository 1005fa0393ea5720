"""What combat, character and gear bring to the game. They share one list, which orders a turn's menu."""

from rules.engine.feature import Feature
from rules.trepet.character.actions.adjustments import Luck, TagItem
from rules.trepet.character.actions.checks import Call, Check
from rules.trepet.character.actions.health import Heal, Hurt, SetStatus
from rules.trepet.character.actions.recovery import BringRound, Mana, Rouse, Wake
from rules.trepet.character.fonts import DrawMana, Font, PlaceFont
from rules.trepet.combat.actions.combinations import Attack, Combo, Reroll
from rules.trepet.combat.actions.moves import Face, Move
from rules.trepet.combat.actions.orders import Wait, Zone
from rules.trepet.combat.bestiary import TrepetBestiaryHooks
from rules.trepet.combat.hostilities import TrepetHostilityHooks
from rules.trepet.combat.intents import TrepetPlanHooks
from rules.trepet.combat.locks import TrepetLockHooks
from rules.trepet.combat.rounds import TrepetTurnHooks
from rules.trepet.combat.strike_hooks import TrepetStrikeHooks
from rules.trepet.combat.tactics import TrepetTacticsHooks
from rules.trepet.combat.walks import TrepetWalkHooks
from rules.trepet.gear.actions.consumables import Use
from rules.trepet.gear.actions.modifications import Modify
from rules.trepet.gear.actions.storage import Depot, Drop, Equip, Unpack
from rules.trepet.gear.transfers import TrepetItemHooks
from rules.trepet.referee import TrepetReferee

COMBAT = Feature(
    actions=(
        *(Attack, Combo, Move, Reroll, Face, Wait, Rouse, Unpack, Check, Zone, Use, Equip, Drop, Mana),
        *(BringRound, DrawMana, PlaceFont, SetStatus, Hurt, Heal, Call, Wake, Luck, TagItem, Depot, Modify),
    ),
    records=(Font,),
    hooks=(
        TrepetPlanHooks,
        TrepetStrikeHooks,
        TrepetTurnHooks,
        TrepetTacticsHooks,
        TrepetItemHooks,
        TrepetReferee,
        TrepetWalkHooks,
        TrepetLockHooks,
        TrepetBestiaryHooks,
        TrepetHostilityHooks,
    ),
)
