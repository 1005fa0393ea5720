"""What the table must know of a split party."""

from dataclasses import replace
from typing import Any

from backend.store.campaign.campaigns import Member
from backend.table.campaign import PARTY, Campaign
from backend.table.deadlines import waits
from backend.view_types.scene import GroupView
from content.wording import Reader
from rules.engine.action import TurnAction
from rules.engine.display import router
from rules.engine.display.pages import PageLink
from rules.engine.gear.heaps import Heap
from rules.engine.scene import groups
from rules.engine.sight import AnySight
from rules.engine.state.maps import BattleMap
from rules.engine.state.things import Thing
from rules.engine.state.world import World
from rules.features.rolls.actions import Roll


def in_view(campaign: Campaign) -> list[str]:
    """The groups that the group chat follows: "" for the main one, and the others' scenes."""
    return campaign.once("in view", lambda: [group.group for group in groups.each(campaign.sight(PARTY))])


def waiting_pages(campaign: Campaign, group: AnySight) -> list[PageLink]:
    """The game's pages on which something waits for the viewer of this group."""

    def build() -> list[PageLink]:
        own = [creature for creature in group.creatures if creature.id in group.viewer.creatures]
        return [link for c in own or [None] for link in router.links(group, c, "game") if link.waiting]

    return campaign.once(("waiting pages", group.viewer), build)


def may_stir_pages(action: object, before: Campaign, after: Campaign) -> bool:
    """Asking every page is slow, and a blow or a roll makes one wait only through a record."""
    return not isinstance(action, TurnAction | Roll) or before.world.records is not after.world.records


def switches(campaign: Campaign, user_id: int, read: Reader, *, in_public: bool = False) -> list[GroupView]:
    """The groups that this member may turn to, if there are several."""
    if len(campaign.world.scenes) < 2:
        return []
    sight = campaign.sight(campaign.viewer(user_id, in_public=in_public))
    if len(scenes := sight.own_scenes) < 2:
        return []
    me = campaign.members[user_id]

    def is_awaited(group: AnySight) -> bool:
        listed = waits.of(campaign, replace(sight.viewer, scene=group.group))
        return any(me in wait.people(campaign) for wait in listed) or bool(waiting_pages(campaign, group))

    return [
        {
            "id": group.scene_id,
            "name": read(group.group_name),
            "current": group.scene_id == sight.scene_id,
            "hidden": group.scene.hidden,
            "fighting": group.in_fight,
            "waiting": group.scene_id != sight.scene_id and is_awaited(group),
        }
        for group in map(sight.turned_to, scenes)
    ]


def turned(before: Campaign, after: Campaign, user_id: int) -> dict[int, Member]:
    """The members who go along with a change of groups, so that what they write next stays there."""
    old, new = before.world, after.world
    if len(new.scenes) < 2 or (old.scenes is new.scenes and old.creatures is new.creatures):
        return {}
    # Those who sit a fight out have not gone anywhere.
    hidden = {name for name, scene in new.scenes.items() if scene.hidden and not scene.sits_out}
    gone_into_hiding = [
        now
        for name, was in old.creatures.items()
        if (now := new.creatures.get(name))
        and now.scene in hidden
        and not (now.scene == was.scene and old.scenes[was.scene].hidden)
    ]
    found = {}
    if opened := [name for name, scene in new.scenes.items() if scene.off_stage and name not in old.scenes]:
        gm = after.members[user_id]
        return {user_id: replace(gm, settings=gm.settings.but(group=opened[0]))}
    for member in after.members.values():
        here = member.settings.group
        is_actor = member.role == "gm" and member.user_id == user_id
        followed = [c for c in gone_into_hiding if is_actor or (c.hero and c.id in member.creatures)]
        if here in old.scenes and here not in new.scenes:
            followed += [now for n, now in new.creatures.items() if _was_in(old, n, here)]
        if followed and followed[0].scene != here:
            found[member.user_id] = replace(member, settings=member.settings.but(group=followed[0].scene))
    return found


def _was_in(world: World[Any, Any], creature_id: str, scene_id: str) -> bool:
    return creature_id in world.creatures and world.creatures[creature_id].scene == scene_id


def _is_another(was: BattleMap, now: BattleMap) -> bool:
    return (was.width, was.height) != (now.width, now.height) or was.id not in ("", now.id)


def entangled(before: Campaign, after: Campaign) -> list[str]:
    """Entities that a change left alone, but that must not be undone apart from it."""
    old, new, keys = before.world, after.world, []
    # Turn orders name creatures, and a group's creatures and own records need their scene.
    ways = ((old, new), (new, old))
    peopled = {
        c.scene
        for a, b in ways
        for n, c in a.creatures.items()
        if n not in b.creatures or b.creatures[n].scene != c.scene
    }
    if len(new.scenes) > 1 and old.records is not new.records:
        changed = (r for a, b in ways for key, r in a.records.items() if b.records.get(key) is not r)
        peopled |= {name for record in changed for name in record.owners} - {new.settings.scene}
    for name, ground in new.maps.items():
        was = old.maps.get(name)
        if was is None or _is_another(was, ground):
            # An older move could leave a creature off a resized map, or on the cell of another map.
            keys += [f"creature:{c.id}" for c in new.creatures.values() if c.scene == name]
            kinds = (alike for alike in new.records.by_type if isinstance(alike[0], Heap | Thing))
            keys += [record.key for alike in kinds for record in alike if name in record.owners]
            peopled.add(name)
    return [*keys, *(f"scene:{name}" for name in new.scenes if name in peopled)]
