from rules.engine.feature import Feature
from rules.features.fight.actions import EndFight, EndTurn, Enlist, NextRound, Reply, StartFight, TakeTurn

FIGHT = Feature(
    actions=(Reply, StartFight, NextRound, Enlist, EndFight, TakeTurn, EndTurn),
)
