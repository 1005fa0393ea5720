"""Random events on the party's cell. A place has none: what happens there is the GM's to say."""

from rules.engine.play import AnyPlay
from rules.features.random_tables import events
from rules.features.random_tables.tables import Occasion
from rules.features.travel import world_map
from rules.features.travel.world_map import Realm


def on_the_road(play: AnyPlay) -> bool:
    """Whether an event meets the party on the cell that it has just entered."""
    return _check(play, "road", 0)


def in_camp(play: AnyPlay, minutes: int) -> bool:
    """Whether an event keeps the party from a night of this length. The middle of the night is its hour."""
    events.need_none_waiting(play)
    return _check(play, "camp", minutes // 2)


def _check(play: AnyPlay, occasion: Occasion, ahead: int) -> bool:
    land = play.record(Realm)
    if land and land.place(land.party):
        return False
    return events.check(play, occasion, world_map.ground(play, land, land.party).look if land else "", ahead)
