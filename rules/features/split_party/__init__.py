"""Splitting and merging the party, and fights for a part of it."""

from rules.engine.action import Action
from rules.features.split_party.actions import EditGroup, MergeGroups, Regroup, SplitParty
from rules.features.split_party.skirmish import JoinFight, StartSkirmish

PARTY_ACTIONS: tuple[type[Action], ...] = (
    SplitParty,
    Regroup,
    MergeGroups,
    EditGroup,
    StartSkirmish,
    JoinFight,
)
