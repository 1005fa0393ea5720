"""The actions and records of life outside battle."""

from rules.core.action import Action
from rules.core.requests.actions import Decline
from rules.core.world import Record
from rules.farlands.camp import chores, hosting, sites
from rules.farlands.crafts import dosing, inventions, making, mending, upgrading
from rules.farlands.days import actions as days
from rules.farlands.growth import building, class_points
from rules.farlands.magic import miracles, spellbook
from rules.farlands.perils import actions as perils
from rules.farlands.stealth import actions as stealth
from rules.farlands.stealth.prowl import Prowl

RECORDS: tuple[type[Record], ...] = (Prowl, sites.Camp, sites.Site)

ACTIONS: tuple[type[Action], ...] = (
    *(perils.Douse, perils.Smother, perils.ApplyHazard, perils.PassRounds),
    *(stealth.Guess, stealth.Sneak, stealth.ComeOut, stealth.RuleOnSighting, stealth.Ambush),
    *(days.Eat, days.PassTime),
    *(
        building.Train,
        building.ChooseCalling,
        building.SetOrigin,
        building.ConfirmBuild,
        building.ReviewBuild,
    ),
    *(hosting.MakeCamp, hosting.AdjustCamp, hosting.Report, hosting.RaiseAlarm, hosting.PassNight),
    *(hosting.BreakCamp, hosting.SetRoof, chores.Pitch, chores.DoChore, chores.KeepWatch, chores.TurnIn),
    *(
        mending.Repair,
        mending.Salvage,
        making.Craft,
        making.DrawBlueprint,
        making.GiveBlueprint,
        making.Invent,
    ),
    *(upgrading.ProposeUpgrade, upgrading.SetTerms, upgrading.Upgrade, dosing.Dose, dosing.AllowPoisoning),
    *(miracles.Pray, miracles.GrantMiracle, spellbook.Study, spellbook.Teach, Decline),
    *(class_points.SetClassPoints, inventions.AllowInvention),
)
