"""Off stage: a hidden scene with no players, in which the GM prepares a map with the usual actions."""

from typing import Any

from rules.engine.gear.heaps import Heap
from rules.engine.language.phrases import Refusal
from rules.engine.play import AnyPlay
from rules.engine.scene import placement, saved_maps
from rules.engine.scene.saved_maps import AnySavedMap, SavedMap
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.things import Thing
from rules.engine.state.world import Record, Scene, World
from rules.engine.steps.conditions import between_fights

MOST_OFF_STAGE = 4


def stage(sight: AnySight) -> AnySight:
    """The view from the party's side: this group's, or off stage the main group's."""
    return sight.turned_to(sight.world.settings.scene) if sight.scene.off_stage else sight


def prepare(play: AnyPlay, saved: AnySavedMap) -> None:
    """Unpacks a map into a new scene off stage, and plays on there. A map that the GM had open is closed."""
    if play.scene.off_stage:
        close(play)
    world, name = play.world, play.chance.new_id()
    if sum(scene.off_stage for scene in world.scenes.values()) >= MOST_OFF_STAGE:
        raise Refusal("too-many-off-stage", limit=MOST_OFF_STAGE)
    play.place_events()
    number = 1 + max(scene.number for scene in world.scenes.values())
    scene: Scene[Any] = Scene(
        title=play.scene.title,
        clock=play.scene.clock,
        name=saved.name,
        number=number,
        hidden=True,
        off_stage=True,
    )
    play.world = world.but(scenes={**world.scenes, name: scene}, maps={**world.maps, name: saved.map})
    play.scene_id = name
    saved_maps.enter(play, saved)
    play.tell("map-opened", name=saved.title)


def close(play: AnyPlay) -> None:
    """Packs the map of this off-stage scene and drops the scene. The play goes on in the main group's."""
    name = play.scene_id
    saved_maps.leave(play)
    play.place_events()
    world = play.world
    play.world = world.but(
        scenes={key: scene for key, scene in world.scenes.items() if key != name},
        maps={key: ground for key, ground in world.maps.items() if key != name},
        entered=world.entered.within(world.scenes.keys() - {name}),
        records={key: record for key, record in world.records.items() if name not in record.owners},
    )
    play.scene_id = world.settings.scene


def put_away(play: AnyPlay, map_id: str) -> None:
    """Closes the map if it is open off stage."""
    for name in [there.scene_id for there in saved_maps.scenes_on(play, map_id) if there.scene.off_stage]:
        if name == play.scene_id:
            close(play)
        else:
            # What has been told so far is this group's, and must not be taken for the hidden scene's.
            play.place_events()
            with play.within(name):
                close(play)


def bring_on(play: AnyPlay, map_id: str, arrival: Cell | None = None) -> None:
    """Takes this group to a saved map, even one that is open off stage, and keeps the one that it leaves."""
    put_away(play, map_id)
    if play.map.id == map_id:
        saved_maps.clear(play)
    else:
        saved_maps.leave(play)
    saved: AnySavedMap | None = play.record(SavedMap, map_id)
    if saved is None:
        raise Refusal("encounter-unknown")
    saved_maps.enter(play, saved, arrival)


def check_party_can_go(sight: AnySight) -> None:
    party = stage(sight)
    between_fights(party)
    saved_maps.need_room(party, saved_maps.needs_record(party))


def take_party(play: AnyPlay, saved: AnySavedMap) -> None:
    """The GM takes this group to a saved map, or from off stage the main group."""
    if play.scene.off_stage:
        close(play)
    play.tell("map-changed")
    bring_on(play, saved.id)
    with play.secretly():
        play.tell("encounter-loaded", name=saved.title)
    placement.ask_for_entrance(play)


def check(play: AnyPlay, before: World[Any, Any]) -> None:
    """Refuses a change off stage that the map could not keep, such as a hero, a fight or a note."""
    changed = (record for key, record in play.world.records.items() if before.records.get(key) is not record)
    strays = [record for record in changed if play.scene_id in record.owners and not _is_packed(record)]
    if strays or play.in_fight or any(map(placement.travels, play.creatures)):
        raise Refusal("not-off-stage")


def _is_packed(record: Record) -> bool:
    return isinstance(record, Thing) or (isinstance(record, Heap) and bool(record.scene))
