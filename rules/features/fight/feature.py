from rules.engine.feature import Feature
from rules.features.fight.actions import EndFight, EndTurn, Enlist, NextRound, Reply, StartFight

FIGHT = Feature(
    actions=(Reply, StartFight, NextRound, Enlist, EndFight, EndTurn),
)
