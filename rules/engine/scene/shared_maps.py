"""Groups of a split party on one map. A creature that none of them sees is with whichever has moved last."""

from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature


def _unseen(there: AnySight) -> list[Creature]:
    fighting = there.fight.order if there.in_fight else ()
    return [c for c in there.creatures if c.fogged and c.side != "party" and c.id not in fighting]


def _others(sight: AnySight) -> list[str]:
    ground = sight.map
    if not (sight.has_other_scenes and ground.id and sight.world.settings.sight):
        return []
    maps = sorted(sight.world.maps.items())
    size = (ground.id, ground.width, ground.height)
    return [name for name, m in maps if name != sight.scene_id and (m.id, m.width, m.height) == size]


def _hand_over(play: AnyPlay, source: str, target: str) -> None:
    taken = {creature.cell for creature in play.turned_to(target).creatures}
    for creature in _unseen(play.turned_to(source)):
        if creature.cell not in taken:
            play.change(creature, scene=target)


def gather(play: AnyPlay, mover: Creature) -> None:
    """Before one of the party steps or opens a door: their group gets whoever they might come upon."""
    for name in _others(play) if mover.side == "party" else ():
        _hand_over(play, name, play.scene_id)


def bequeath(play: AnyPlay) -> None:
    """Before this group leaves the map: the unseen stay in play for a group that remains."""
    for name in _others(play)[:1]:
        _hand_over(play, play.scene_id, name)
