"""A flyer that cannot move falls, and a swimmer drowns."""

from rules.farlands.character import statuses
from rules.farlands.character.profile import Profile
from rules.farlands.perils import hazards
from rules.farlands.state import GamePlay, Status

#: The height of each level of the status `flying`.
_METRES = 3


def sink_and_fall(play: GamePlay) -> None:
    for fighter in play.creatures:
        flight = fighter.status("flying")
        is_afloat = fighter.status("swimming") and not fighter.status("suffocating")
        if not (flight or is_afloat) or Profile(play, fighter).flags.keys().isdisjoint(
            ("paralysed", "senseless")
        ):
            continue
        with play.secretly(fighter.hidden):
            if flight:
                fallen = statuses.lift(play, fighter, "flying")
                hazards.apply(play, fallen, play.book.hazards["fall"], _METRES * flight.level)
            else:
                statuses.inflict(play, fighter, Status(key="suffocating"))
