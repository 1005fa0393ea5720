"""Splitting and merging the party, and fights for a part of it."""

from rules.core.action import Action
from rules.core.party.fighting import JoinFight, StartSkirmish
from rules.core.party.splitting import EditGroup, MergeGroups, Regroup, SplitParty

PARTY_ACTIONS: tuple[type[Action], ...] = (
    SplitParty,
    Regroup,
    MergeGroups,
    EditGroup,
    StartSkirmish,
    JoinFight,
)
