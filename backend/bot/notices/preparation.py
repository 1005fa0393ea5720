"""The GM's preparation is in the log and the app, but the group chat is not told of it."""

from backend.table.campaign import PARTY, Campaign, action_types
from backend.table.table import Change
from rules.engine.scene import groups
from rules.features.creatures.each import Each

#: Preparation may set these off: a lamp shows a room, whose words are posted once, or a file moves the party.
_NEWS = ("narration", "map-changed")


def is_preparation(change: Change) -> bool:
    """Undoing preparation is preparation too."""
    own = change.action.action if isinstance(change.action, Each) else change.entry.action
    types = action_types(change.after.row.ruleset)
    names = [entry.action for entry in change.undone] or [own]
    kinds = {types[name].preparation if name in types else "" for name in names}
    if "" in kinds or _heroes(change.before) != _heroes(change.after):
        return False
    if any(event.phrase.code in _NEWS and not event.gm_only for event in change.entry.events):
        return False
    return kinds == {"always"} or not _touches_fight(change)


def _heroes(campaign: Campaign) -> set[str]:
    """A hero's leaving is news, however it came about."""
    return {creature.id for creature in campaign.world.creatures.values() if creature.hero}


def _touches_fight(change: Change) -> bool:
    """Only an event of a split party names its group."""
    scenes = {event.scene for event in change.entry.events if event.group}
    in_view = (group for c in (change.before, change.after) for group in groups.each(c.sight(PARTY)))
    return any(group.in_fight and (not scenes or group.scene_id in scenes) for group in in_view)
