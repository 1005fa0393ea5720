"""The actions and records of life outside battle."""

from rules.engine.action import Action
from rules.engine.state.world import Record
from rules.farlands.camp import chores, gm_actions, sites
from rules.farlands.crafts import inventions, production, remedies, repairs, upgrades
from rules.farlands.experience import class_points
from rules.farlands.experience.actions import ChooseCalling, ConfirmBuild, ReviewBuild, SetOrigin, Train
from rules.farlands.magic import miracles, spellbook
from rules.farlands.perils import actions as perils
from rules.farlands.perils import fires
from rules.farlands.stealth import actions as stealth
from rules.farlands.stealth import guesses
from rules.farlands.stealth.sneaks import Prowl
from rules.farlands.survival import actions as days

RECORDS: tuple[type[Record], ...] = (Prowl, sites.Camp, sites.Site)

ACTIONS: tuple[type[Action], ...] = (
    *(fires.Douse, fires.Smother, perils.ApplyHazard, perils.PassRounds),
    *(guesses.Guess, stealth.Sneak, stealth.ComeOut, stealth.RuleOnSighting, stealth.Ambush),
    *(days.Eat, days.PassTime),
    *(
        Train,
        ChooseCalling,
        SetOrigin,
        ConfirmBuild,
        ReviewBuild,
    ),
    *(
        gm_actions.MakeCamp,
        gm_actions.AdjustCamp,
        gm_actions.Report,
        gm_actions.RaiseAlarm,
        gm_actions.PassNight,
    ),
    *(
        gm_actions.BreakCamp,
        gm_actions.SetRoof,
        chores.Pitch,
        chores.DoChore,
        chores.KeepWatch,
        chores.TurnIn,
    ),
    *(
        repairs.Repair,
        repairs.Salvage,
        production.Craft,
        production.DrawBlueprint,
        production.GiveBlueprint,
        production.Invent,
    ),
    *(upgrades.ProposeUpgrade, upgrades.SetTerms, upgrades.Upgrade, remedies.Dose, remedies.AllowPoisoning),
    *(miracles.Pray, miracles.GrantMiracle, spellbook.Study, spellbook.Teach),
    *(class_points.SetClassPoints, inventions.AllowInvention),
)
