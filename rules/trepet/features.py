"""The actions of «Трепет», in the order in which they are offered."""

from rules.engine.action import Action
from rules.engine.feature import Feature
from rules.trepet.character.actions.adjustments import Luck, TagItem
from rules.trepet.character.actions.checks import Call, Check
from rules.trepet.character.actions.health import Heal, Hurt, SetStatus
from rules.trepet.character.actions.recovery import Mana, Rouse, Wake
from rules.trepet.character.voices import AskEgo, AskRatio
from rules.trepet.combat.actions.combinations import Attack, Combo, Reroll
from rules.trepet.combat.actions.moves import Face, Move
from rules.trepet.combat.actions.orders import Wait, Zone
from rules.trepet.crafts.actions import Craft, Teach
from rules.trepet.display.pages import ROUTES
from rules.trepet.experience.awards import Award
from rules.trepet.experience.purchases import Spend
from rules.trepet.gear.actions.consumables import Use
from rules.trepet.gear.actions.storage import Depot, Drop, Equip, Unpack
from rules.trepet.hooks import HOOKS
from rules.trepet.house_rules.pages import Tune
from rules.trepet.origin.form import Fill, Send
from rules.trepet.origin.periods import Choose, Prepare
from rules.trepet.origin.trait_actions import GiveTrait, TakeTrait
from rules.trepet.people.gm_actions import AddPerson, EditPerson
from rules.trepet.people.talks import EndTalk, Note, Talk
from rules.trepet.records import RECORDS
from rules.trepet.survival.actions import Camp, Care, Routine
from rules.trepet.survival.hazards import Ail, Breath, Sense, Weather
from rules.trepet.topics import TOPICS, Decide
from rules.trepet.travel.actions import Halt, March, Travel
from rules.trepet.travel.map_editor import MarkPlace, PaintAtlas, PlaceParty, RevealAtlas, SizeAtlas

ACTIONS: tuple[type[Action], ...] = (
    Attack,
    Combo,
    Move,
    Reroll,
    Face,
    Wait,
    Rouse,
    Unpack,
    Check,
    Zone,
    Use,
    Equip,
    Drop,
    Mana,
    SetStatus,
    Hurt,
    Heal,
    Call,
    Wake,
    Luck,
    TagItem,
    Depot,
    Decide,
    *(Travel, March, Halt, Camp, Care),
    *(Routine, Ail, Weather, Breath, Sense),
    *(SizeAtlas, PaintAtlas, MarkPlace, RevealAtlas, PlaceParty),
    *(Fill, Send, Prepare, Choose, GiveTrait, TakeTrait),
    *(Craft, Teach),
    *(Talk, EndTalk, Note, AddPerson, EditPerson),
    *(Award, Spend, AskEgo, AskRatio),
    Tune,
)

GAME = Feature(actions=ACTIONS, records=RECORDS, pages=ROUTES, hooks=HOOKS, extensions=TOPICS)
