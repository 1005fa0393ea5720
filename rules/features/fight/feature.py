from rules.engine.feature import Feature
from rules.features.fight import hostilities
from rules.features.fight.actions import EndFight, EndTurn, Enlist, NextRound, Reply, StartFight, TakeTurn
from rules.features.fight.hostilities import AnswerHostility, FirstBlow

FIGHT = Feature(
    actions=(Reply, AnswerHostility, StartFight, NextRound, Enlist, EndFight, TakeTurn, EndTurn, FirstBlow),
    extensions=(hostilities.TOPIC,),
)
