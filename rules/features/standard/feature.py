"""What the feature brings to a game. A game's own action of the same type, listed later, replaces one."""

from rules.engine.feature import Feature
from rules.features.standard.checks import Call, Check
from rules.features.standard.combat import Attack, Move
from rules.features.standard.health import Heal, Hurt, SetStatus
from rules.features.standard.hooks import PlainDisplay

STANDARD = Feature(actions=(Attack, Move, Check, Hurt, Heal, SetStatus, Call), hooks=(PlainDisplay,))
