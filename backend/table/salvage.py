"""Reading a campaign from the store, with as much of it as can be read. Nothing is written."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import orjson

from backend.store import campaigns, damage, formats, log
from backend.store.campaigns import CampaignRow, Member
from backend.store.customs import LOST_CUSTOMS, LOST_HABITS
from backend.store.database import Database
from backend.table import games, stand_ins, stored, views
from backend.table.campaign import Campaign, NotFound
from backend.table.slim import slimmed
from rules.core.frozen import Frozen
from rules.core.world import Creature, World

_VIEWER = Member(1, "", "gm")
_MOST_LOST_KEYS = 20


def read(db: Database, campaign_id: str) -> Campaign:
    row = campaigns.find(db, campaign_id)
    if row is None:
        raise NotFound("campaign-unknown")
    members = {
        user_id: member if member.habits is LOST_HABITS else replace(member, habits=slimmed(member.habits))
        for user_id, member in campaigns.members(db, campaign_id).items()
    }
    entities, lost = entities_of(db, row)
    for key in sorted(lost):
        damage.report(damage.place("entities.body", key, row.id))
    copies = {key: _last_copy(db, row, key) for key in sorted(lost)}
    campaign = Campaign(row, members, World.of(entities), db, copies)
    return sealed(campaign) if lost and fault(row, campaign.world) else campaign


def entities_of(
    db: Database, row: CampaignRow, *, closely: bool = False
) -> tuple[dict[str, Frozen], set[str]]:
    rows = campaigns.entity_rows(db, row.id)
    return entities_from(row, rows, closely=closely or damage.has_had(db, row.id))


def entities_from(
    row: CampaignRow, rows: Iterable[tuple[str, int, str]], *, closely: bool
) -> tuple[dict[str, Frozen], set[str]]:
    """With stand-ins, and the keys of all that are not as stored. `closely` also tries every sheet."""
    sound, lost = {}, set()
    for key, version, body in rows:
        try:
            sound[key] = slimmed(stored.entity(row.ruleset, key, version, orjson.loads(body)))
        except damage.UNREADABLE:
            lost.add(key)
    entities = stand_ins.completed(games.ruleset(row.ruleset), sound, lost)
    lost |= entities.keys() - sound.keys()
    if lost or closely:
        entities = _fitted(row, entities, lost)
    return entities, lost


def is_damaged(campaign: Campaign) -> bool:
    return bool(campaign.damaged) or campaign.row.customs is LOST_CUSTOMS


def fault(row: CampaignRow, world: World[Any, Any]) -> Exception | None:
    """Why it cannot be shown, such as a status or a body that no list has."""
    try:
        views.whole(_on_trial(row, world), _VIEWER.user_id, row.language)
    except Exception as error:
        return error
    return None


def sealed(campaign: Campaign) -> Campaign:
    """With an empty world in which nothing can be done. It can still be closed, exported and deleted."""
    blank = stand_ins.completed(games.ruleset(campaign.row.ruleset), {}, ())
    return Campaign(
        campaign.row, campaign.members, World.of(blank), campaign.db, campaign.damaged, is_sealed=True
    )


def _on_trial(row: CampaignRow, world: World[Any, Any]) -> Campaign:
    return Campaign(replace(row, is_open=True), {_VIEWER.user_id: _VIEWER}, world)


def _fitted(row: CampaignRow, entities: dict[str, Frozen], lost: set[str]) -> dict[str, Frozen]:
    """Creatures that name a lost homebrew entry go without it, and are added to `lost`."""
    for name in World.of(entities).creatures:
        key, creature = f"creature:{name}", _shown(row, entities, name)
        if creature is not entities[key]:
            lost.add(key)
            entities = {k: e for k, e in (entities | {key: creature}).items() if e is not None}
    return stand_ins.completed(games.ruleset(row.ruleset), entities, lost - entities.keys())


def _shown(row: CampaignRow, entities: dict[str, Any], name: str) -> Creature | None:
    creature: Creature = entities[f"creature:{name}"]
    for _ in range(_MOST_LOST_KEYS):
        campaign = _on_trial(row, World.of(entities | {f"creature:{name}": creature}))
        gm = replace(campaign.viewer(_VIEWER.user_id), scene=creature.scene)
        try:
            views.sheet(campaign, gm, row.language, name)
        except KeyError as error:
            with suppress(*damage.UNREADABLE):
                creature = stand_ins.without(creature, error.args[0])
        except damage.UNREADABLE:
            break
        else:
            return creature
    return None


def _last_copy(db: Database, row: CampaignRow, key: str) -> Frozen | None:
    for image in log.images_of(db, row, key):
        with suppress(*damage.UNREADABLE):
            if not stand_ins.is_marker(copy := stored.entity(row.ruleset, key, formats.VERSION, image)):
                return copy
    return None
