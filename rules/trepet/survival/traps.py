"""The book lists no traps, so these are made of its damage, bleeding and poison."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.engine.language.phrases import say
from rules.engine.steps.choices import Option
from rules.features.things.traps import TrapHooks
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.character.actions.health import WHOLE_BODY, hurt
from rules.trepet.character.personal_state import Ailment
from rules.trepet.gear.items import AilmentKind, DamageType
from rules.trepet.state import Fighter
from rules.trepet.survival import ailments


class _Hazard(NamedTuple):
    damage: int
    damage_type: DamageType
    part: str
    #: It follows only if the blow wounds.
    ailment: AilmentKind | None = None


_HAZARDS = {
    "spikes": _Hazard(4, "piercing", "right_leg"),
    "blade": _Hazard(4, "slashing", "torso", "bleeding"),
    "dart": _Hazard(2, "piercing", "torso", "poison"),
    "rockfall": _Hazard(2, "blunt", WHOLE_BODY),
}
_HOURS = 3


class TrepetTrapHooks(TrapHooks):
    def hazards(self, sight: GameSight) -> Sequence[Option]:
        return [
            Option(key, say(f"trepet-trap-{key}"), say(f"trepet-trap-{key}-hint", damage=each.damage), (key,))
            for key, each in _HAZARDS.items()
        ]

    def spring(self, play: GamePlay, victim: Fighter, hazard: str) -> None:
        found = _HAZARDS.get(hazard, _HAZARDS["spikes"])
        hurt(play, victim, found.damage, found.part, found.damage_type)
        now = play.fresh(victim)
        if (
            found.ailment
            and now.alive
            and now.wounds != victim.wounds
            and found.part in body.body_of(play, now).parts
        ):
            ailments.inflict(
                play, now, Ailment(kind=found.ailment, part=found.part, loss=1, pace="hour", times=_HOURS)
            )
