"""A split party. Each group is a scene, with a map, a clock and records of its own."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import product
from typing import Any

from rules.engine.combat import turns
from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.gear import heaps
from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import clock, fog, placement, saved_maps
from rules.engine.sight import AnySight
from rules.engine.state.maps import BattleMap
from rules.engine.state.posted_scenes import PostedScene
from rules.engine.state.things import Thing
from rules.engine.state.world import Creature, EnteredDice, Record, World
from rules.engine.steps.choices import insist

MOST_GROUPS = 6
#: A group that sat a fight out rejoins by itself, unless its clock is off by more minutes than this.
_NEARBY = clock.HOUR


def each(sight: AnySight) -> Iterator[AnySight]:
    """The view from every group that the viewer knows of, the main one first."""
    scenes = {name: scene for name, scene in sight.world.scenes.items() if not scene.off_stage}
    for name in sorted(scenes, key=lambda name: (name != sight.world.settings.scene, scenes[name].number)):
        yield sight if name == sight.scene_id else sight.turned_to(name)


def names(creatures: Collection[Creature]) -> Value:
    return joined(*(creature.name for creature in creatures))


def why_busy(sight: AnySight) -> Phrase | None:
    """Why nobody can leave now, if so: a waiting reaction must find its creatures when it is answered."""
    question = sight.blocking_question
    return say("question-first", question=question.prompt) if question else None


def split_off(play: AnyPlay, leaving: Collection[Creature], *, hidden: bool = False) -> str:
    """Splits off a new group, with a copy of this one's map, things and clock. Gives the new scene's id."""
    world, name = play.world, play.chance.new_id()
    number = 1 + max(scene.number for scene in world.scenes.values())
    scene = play.scene.but(fight=None, questions=(), name="", number=number, hidden=hidden, sits_out="")
    own = [record for record in world.records.values() if record.group == play.group]
    taken = [record.parted() if record.sharing == "own" else record for record in own]
    # A hidden group's versions of `learned` records are copied too. The shared versions need no copy.
    copies = [r.but(group=name) for r in taken if r and (r.sharing == "own" or r.group)]
    copies += [thing.but(scene=name, group=name) for thing in play.records(Thing)]
    # The id tells that both groups are on one map.
    ground = play.map if play.map.id else play.map.but(id=f"map-{name}")
    play.world = world.but(
        scenes={**world.scenes, name: scene},
        maps={**world.maps, play.scene_id: ground, name: ground},
        records={**world.records, **{copy.key: copy for copy in copies}},
    )
    _carry(play, leaving, name)
    return name


def move(play: AnyPlay, movers: Collection[Creature], target: str) -> None:
    """Take some of this group, or all of it, to another."""
    source, there = play.scene_id, play.turned_to(target)
    insist(why_busy(play))
    if there.in_fight and there.blocking_question:
        raise Refusal("group-is-busy", group=there.group_name)
    whole = len(movers) == len(play.companions)
    vanish = there.scene.hidden and not (whole and not play.group)
    who, to = names(movers), there.group_name
    if not whole and (vanish or play.scene.hidden):
        play.tell("group-left", who=who)
    elif vanish and not play.scene.hidden:
        play.tell("group-out-of-sight", who=who)
    if not whole:
        source = split_off(play, movers, hidden=play.scene.hidden)
    play.place_events()
    merge(play, source, target)
    with play.within(target):
        play.tell("group-joined", who=who, group=to, now=clock.show_moment(play.scene.clock))


def merge(play: AnyPlay, source: str, target: str) -> None:
    """Moves the source's members to the target's scene. The group that is behind in time catches up."""
    play.place_events()
    with play.within(source):
        if play.in_fight:
            turns.finish_fight(play)
    _catch_up(play, source, target)
    if play.world.settings.scene == source:
        set_hidden(play, target, hidden=False)
    with play.within(source):
        arriving = [creature for creature in play.creatures if placement.travels(creature)]
        is_one_map = _is_one_map(play.map, play.world.maps[target])
        same_ground = is_one_map or play.map.rows == play.world.maps[target].rows
        # On one map, what the group has yet to find is still there to be found.
        unseen = [c for c in saved_maps.residents(play) if is_one_map and c.fogged]
        loot = [heap for heap in heaps.lying(play) if is_one_map or heap.cell not in play.map.fog]
        things, explored = saved_maps.things(play) if is_one_map else [], play.map
        for heap in loot:
            play.discard(heap)
        _carry(play, unseen, target)
        if is_one_map and not saved_maps.residents(play):
            saved_maps.clear(play)
        else:
            saved_maps.leave(play)
        _carry(play, arriving, target)
    _dissolve(play, source, target)
    with play.within(target):
        for heap in loot:
            heaps.put(play, heaps.loot(play, heap.cell if same_ground else None).joined(heap))
        own = {(thing.kind, thing.id): thing for thing in play.records(Thing)}
        for thing in things:
            play.keep(own.get((thing.kind, thing.id), thing).joined(thing).but(scene=target))
        if is_one_map:
            play.lift_fog(play.map.fog - explored.fog)
        placement.admit(play, arriving, keep_cells=same_ground)
        for creature in arriving:
            if play.in_fight and not play.ruleset.is_dead(creature):
                play.tell("creature-enlisted", who=creature)
                turns.enlist(play, play.fresh(creature))
        _settle_scene(play)


def _is_one_map(ours: BattleMap, theirs: BattleMap) -> bool:
    if not (ours.id or theirs.id):
        return ours.rows == theirs.rows
    return (ours.id, ours.width, ours.height) == (theirs.id, theirs.width, theirs.height)


def set_hidden(play: AnyPlay, scene_id: str, *, hidden: bool) -> None:
    """Hides a group or shows it. One that comes into view shares its `learned` records."""
    play.place_events()
    world = play.world
    play.world = world.but(scenes={**world.scenes, scene_id: world.scenes[scene_id].but(hidden=hidden)})
    if not hidden and world.scenes[scene_id].hidden:
        # The group's scene was posted in secret, and its card would now show it to all.
        if posted := play.record(PostedScene, scene_id):
            play.discard(posted)
        _hand_over(play, [r for r in world.records.values() if r.sharing == "learned"], scene_id, "")


def lag(sight: AnySight, source: str, target: str) -> int:
    """How many minutes the source is behind the target; negative if it is ahead."""
    return sight.world.scenes[target].clock - sight.world.scenes[source].clock


def is_near(sight: AnySight) -> bool:
    """Whether a group that sat a fight out is still near enough to rejoin by itself."""
    here, there = sight.scene, sight.world.scenes.get(sight.scene.sits_out)
    return there is not None and here.hidden == there.hidden and abs(here.clock - there.clock) <= _NEARBY


def settle(play: AnyPlay) -> None:
    """After any action: settles this group's scene, and brings back groups that sat out an ended fight."""
    _settle_scene(play)
    if not play.is_split:
        return
    for name, scene in play.world.scenes.items():
        fighters = play.world.scenes.get(scene.sits_out)
        if not scene.sits_out or name not in play.world.scenes or (fighters and fighters.fight):
            continue
        with play.within(name):
            # With a fight or a meeting of its own, it is left for the GM to bring back.
            returns = is_near(play) and not play.in_fight and len(play.creatures) == len(play.companions)
            play.change_scene(sits_out="")
            if returns:
                play.tell("group-rejoined", who=names(play.companions))
        if returns:
            move_posted_scene(play, name, scene.sits_out)
            merge(play, name, scene.sits_out)


def move_posted_scene(play: AnyPlay, source: str, target: str) -> None:
    """Moves a posted scene to another group, along with those who are answering it."""
    if posted := play.record(PostedScene, source):
        play.discard(posted)
        play.keep(posted.but(id=target))


def sync_records(play: AnyPlay, before: World[Any, Any]) -> None:
    """Updates the other groups' versions of the records that this action has changed."""
    records = dict(play.world.records)
    if play.world.records is before.records or before.scenes.keys() != play.world.scenes.keys():
        return
    others = [sight.group for sight in each(play) if sight.scene_id != play.scene_id]
    _sync_things(play, before, records)
    for key, record in play.world.records.items():
        old = before.records.get(key)
        if record.sharing == "common" or record is old or isinstance(record, Thing):
            continue
        for group in [*others, play.group] if record.sharing == "learned" else others:
            version = records.get(record.but(group=group).key) if group != record.group else None
            if version and old:
                records[version.key] = version.following(old, record, openly=not play.scene.hidden)
            elif not old and not version and record.sharing == "own" and (copy := record.parted()):
                records[copy.but(group=group).key] = copy.but(group=group)
    play.world = play.world.but(records=records)


def _sync_things(play: AnyPlay, before: World[Any, Any], records: dict[str, Record]) -> None:
    """The other groups on this map get what has become of its things. A hidden group tells them little."""
    if before.maps[play.scene_id].id != play.map.id:
        return
    openly, now = not play.scene.hidden, play.world.records
    here = {key: r for key, r in {**before.records, **now}.items() if r.group == play.group}
    changed = [
        r for key, r in here.items() if isinstance(r, Thing) and before.records.get(key) is not now.get(key)
    ]
    for twin, thing in product(saved_maps.twins(play), changed):
        copy, old = thing.but(scene=twin.scene_id, group=twin.group), before.records.get(thing.key)
        if thing.key in now and old and copy.key in records:
            records[copy.key] = records[copy.key].following(old, thing, openly=openly)
        elif openly and thing.key in now:
            records[copy.key] = copy
        elif openly:
            records.pop(copy.key, None)


def _settle_scene(play: AnyPlay) -> None:
    play.ruleset.settle(play)
    fog.settle(play)
    turns.settle(play)
    fog.settle(play)


def _carry(play: AnyPlay, creatures: Collection[Creature], target: str) -> None:
    """Moves creatures to another scene: out of this one's fight, and with their open questions."""
    moving = {creature.id for creature in creatures}
    for creature in creatures:
        if play.in_fight and creature.id in play.fight.order:
            play.hooks(TurnHooks).leave_fight(play, play.fresh(creature))
            turns.dismiss(play, creature)
        play.change(creature, scene=target)
    asked = [question for question in play.scene.questions if question.creature in moving]
    play.withdraw(*asked)
    scene = play.world.scenes[target]
    scenes = {**play.world.scenes, target: scene.but(questions=(*scene.questions, *asked))}
    play.world = play.world.but(scenes=scenes)


def _catch_up(play: AnyPlay, source: str, target: str) -> None:
    behind = lag(play, source, target)
    if abs(behind) > clock.LONGEST_DAYS * clock.DAY:
        raise Refusal("groups-too-far-apart", days=clock.LONGEST_DAYS)
    with play.within(source if behind > 0 else target):
        # No hours pass in the middle of a fight: a latecomer takes its time as it is.
        if behind and not play.in_fight:
            play.tell("group-waited", group=play.group_name, span=clock.show_span(abs(behind)))
            # A hero at death's door must be able to reach the others.
            with suppress(clock.Deadly):
                clock.advance(play, abs(behind))


def _dissolve(play: AnyPlay, source: str, target: str) -> None:
    """Drop an emptied scene. If it was the main one, the target takes its place."""
    world = play.world
    was_main = world.settings.scene == source
    ours, theirs = ("" if name == world.settings.scene else name for name in (source, target))
    own = [record for record in world.records.values() if record.sharing == "own"]
    _hand_over(play, own, ours, theirs)
    if was_main:
        _hand_over(play, [r for r in play.world.records.values() if r.sharing == "own"], theirs, "")
    else:
        learned = [record for record in world.records.values() if record.sharing == "learned"]
        _hand_over(play, learned, source, target if world.scenes[target].hidden else "")
    world = play.world
    records = {
        key: record.but(scene=target) if getattr(record, "scene", "") == source else record
        for key, record in world.records.items()
        if record.id != source
    }
    play.world = world.but(
        settings=world.settings.but(scene=target) if was_main else world.settings,
        scenes={name: scene for name, scene in world.scenes.items() if name != source},
        maps={name: ground for name, ground in world.maps.items() if name != source},
        entered=_joined_dice(world, source, target),
        records=records,
    )
    if play.scene_id == source:
        play.scene_id = target


def _joined_dice(world: World[Any, Any], source: str, target: str) -> EnteredDice:
    waiting = world.entered
    if source != waiting.scene and source not in waiting.others:
        return waiting
    own = waiting.of(target) if target == waiting.scene or target in waiting.others else ()
    return waiting.entering(target, own + waiting.of(source)).within(world.scenes.keys() - {source})


def _hand_over(play: AnyPlay, candidates: list[Record], source: str, target: str) -> None:
    """Merges the versions of records whose `group` is `source` into those of `target`."""
    records = dict(play.world.records)
    for record in (record for record in candidates if record.group == source):
        del records[record.key]
        arrived = record.but(group=target)
        there = records.get(arrived.key)
        records[arrived.key] = there.joined(arrived) if there else arrived
    play.world = play.world.but(records=records)
