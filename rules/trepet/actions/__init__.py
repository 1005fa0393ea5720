"""The actions of «Трепет», in the order in which they are offered."""

from rules.core.action import Action
from rules.trepet.actions.belongings import Depot, Drop, Equip, Unpack
from rules.trepet.actions.checks import Call, Check
from rules.trepet.actions.combinations import Attack, Combo, Reroll
from rules.trepet.actions.effects import Heal, Hurt, SetStatus
from rules.trepet.actions.moves import Face, Move
from rules.trepet.actions.orders import Wait, Zone
from rules.trepet.actions.recovery import Mana, Rouse, Wake
from rules.trepet.actions.tuning import Luck, TagItem
from rules.trepet.actions.using import Use
from rules.trepet.crafting.actions import Craft, Teach
from rules.trepet.experience.awards import Award
from rules.trepet.experience.spending import Spend
from rules.trepet.house_page import Tune
from rules.trepet.origin.form import Fill, Send
from rules.trepet.origin.granting import GiveTrait, TakeTrait
from rules.trepet.origin.periods import Choose, Prepare
from rules.trepet.people.talking import EndTalk, Note, Talk
from rules.trepet.people.writing import AddPerson, EditPerson
from rules.trepet.survival.actions import Camp, Care, Routine
from rules.trepet.survival.hazards import Ail, Breath, Sense, Weather
from rules.trepet.topics import Decide
from rules.trepet.travel.actions import Halt, March, Travel
from rules.trepet.travel.drawing import MarkPlace, PaintAtlas, PlaceParty, RevealAtlas, SizeAtlas
from rules.trepet.voices import AskEgo, AskRatio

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
