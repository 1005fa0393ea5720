"""Reads a campaign from the store, with as much of it as can be read."""

import asyncio
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from backend.store import damage
from backend.store.campaign import campaigns, log
from backend.store.campaign.campaigns import CampaignRow, EntityRow, Member
from backend.store.campaign.settings import LOST_MEMBER_SETTINGS, LOST_TABLE_SETTINGS
from backend.store.database import Database, DiskFull
from backend.table import games, views
from backend.table.campaign import Campaign, NotFound
from backend.table.integrity import placeholders, stored_entities
from backend.table.integrity.unknown_keys import Trial, try_record
from backend.table.interning import slimmed
from backend.table.pacing import Pacer
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Creature, World
from rules.features.homebrew.entries import HomebrewEntry, merged

_VIEWER = Member(1, "", "gm")
_MOST_LOST_KEYS = 20
#: A campaign that cannot be shown is tried without each of so many suspects, and of these kinds first.
_MOST_TRIED, _TRIED_FIRST = 10, ("settings", "map", "scene")


class Reading(NamedTuple):
    entities: dict[str, Frozen]
    #: The keys of the entities that are missing, or have a placeholder.
    lost: set[str]
    #: The keys of rows that are well formed, but have no checksum or a wrong one.
    suspects: set[str]

    def losing(self, keys: set[str]) -> "Reading":
        rest = {key: entity for key, entity in self.entities.items() if key not in keys}
        return self._replace(entities=rest, lost=self.lost | keys)

    def add(self, game: str, row: EntityRow, *, lazily: bool = False) -> None:
        """`lazily` leaves parts of a row for later, if it is known to be sound."""
        is_sound = row.is_vouched_for
        parse = stored_entities.of_sound_row if lazily and is_sound else stored_entities.of_row
        try:
            # The doctor reads a database whose rows no revision has renamed or split yet.
            found = parse(game, row)
        except damage.UNREADABLE:
            self.lost.add(row.key)
        else:
            self.entities.update(found)
            if not is_sound:
                self.suspects.update(found)


async def parsed_in_slices(db: Database, campaign_id: str) -> Reading | None:
    """The slow part of `read`, between whose slices other tables play. None if there is nothing to parse."""
    row = campaigns.find(db, campaign_id)
    if row is None or row.ruleset not in games.GAMES:
        return None
    parsed, pacer = Reading({}, set(), set()), Pacer()
    for each in list(campaigns.entity_rows(db, row.id)):
        await pacer.give_way()
        parsed.add(row.ruleset, each, lazily=True)
    entries = [entity for entity in parsed.entities.values() if type(entity) is HomebrewEntry]
    if entries and not parsed.suspects:
        # Merging checks all the game's lists again, which cannot be cut into slices.
        await asyncio.to_thread(merged, games.ruleset(row.ruleset), entries)
    return parsed


def read(db: Database, campaign_id: str, parsed: Reading | None = None) -> Campaign:
    row = campaigns.find(db, campaign_id)
    if row is None:
        raise NotFound("campaign-unknown")
    members = campaigns.members(db, campaign_id)
    for user_id, member in members.items():
        if member.settings is not LOST_MEMBER_SETTINGS:
            members[user_id] = replace(member, settings=slimmed(member.settings))
    if row.ruleset not in games.GAMES:
        damage.report(damage.place("campaigns.ruleset", row.id))
        row = with_known_game(row, campaigns.entity_rows(db, row.id))
        return Campaign(row, members, _blank(row), db, is_sealed=True)
    parsed = parsed or _parsed(row.ruleset, campaigns.entity_rows(db, row.id), lazily=True)
    entities, lost, suspects = _sifted(row, parsed, closely=damage.has_had(db, row.id))
    for key in sorted(lost):
        damage.report(damage.place("entities.body", key, row.id))
    if suspects and not lost:
        db.after_commit(lambda: _vouch_for(db, campaign_id))
    copies = {key: _last_copy(db, row, key) for key in sorted(lost)}
    campaign = Campaign(row, members, World.of(entities), db, copies)
    return sealed(campaign) if lost and fault(row, campaign.world) else campaign


def entities_from(row: CampaignRow, rows: Iterable[EntityRow]) -> Reading:
    """Reads and tries everything."""
    return _sifted(row, _parsed(row.ruleset, rows), closely=True)


def exported(db: Database, row: CampaignRow) -> tuple[Reading, Exception | None]:
    """As `entities_from`, with its `fault`. A world that is shown, of vouched rows, is not tried."""
    if not damage.has_had(db, row.id):
        parsed = _parsed(row.ruleset, campaigns.entity_rows(db, row.id), lazily=True)
        is_whole = not (parsed.lost or parsed.suspects or _whole(row, parsed, closely=False).lost)
        if is_whole and not fault(row, World.of(parsed.entities)):
            return parsed, None
    reading = entities_from(row, campaigns.entity_rows(db, row.id))
    return reading, fault(row, World.of(reading.entities))


def _sifted(row: CampaignRow, parsed: Reading, *, closely: bool) -> Reading:
    """`closely` tries every sheet, as is done anyway once a row is lost or a suspect."""
    if doubted := parsed.entities.keys() if closely else parsed.suspects:
        parsed = parsed.losing(_unfit(row, parsed, doubted))
    reading = _whole(row, parsed, closely=closely or bool(parsed.suspects))
    if (suspects := reading.suspects - reading.lost) and fault(row, World.of(reading.entities)):
        for key in sorted(suspects, key=_rank)[:_MOST_TRIED]:
            tried = _whole(row, parsed.losing({key}), closely=True)
            if not fault(row, World.of(tried.entities)):
                return tried
    return reading


def with_known_game(row: CampaignRow, rows: Iterable[EntityRow]) -> CampaignRow:
    """If the game's name is damaged, the row gets that of the game which can read the most entities."""
    if row.ruleset in games.GAMES:
        return row
    kept = list(rows)
    return replace(row, ruleset=min(games.GAMES, key=lambda game: len(_parsed(game, kept).lost)))


def is_damaged(campaign: Campaign) -> bool:
    return bool(campaign.damaged) or campaign.row.settings is LOST_TABLE_SETTINGS


def fault(row: CampaignRow, world: World[Any, Any]) -> Exception | None:
    """Why the world cannot be shown, such as a status or a body that no list has."""
    try:
        campaign = _on_trial(row, world)
        ruleset = campaign.ruleset
        for record in world.records.values():
            try_record(ruleset, record)
        views.whole(campaign, _VIEWER.user_id, row.language)
    except Exception as error:
        return error
    return None


def sealed(campaign: Campaign) -> Campaign:
    """The campaign with an empty world, in which it can only be closed, exported and deleted."""
    row = campaign.row
    return Campaign(row, campaign.members, _blank(row), campaign.db, campaign.damaged, is_sealed=True)


def _blank(row: CampaignRow) -> World[Any, Any]:
    return World.of(_completed(row, {}, ()))


def _parsed(game: str, rows: Iterable[EntityRow], *, lazily: bool = False) -> Reading:
    parsed = Reading({}, set(), set())
    for row in rows:
        parsed.add(game, row, lazily=lazily)
    return parsed


def _unfit(row: CampaignRow, parsed: Reading, tried: Collection[str]) -> set[str]:
    entities = _completed(row, parsed.entities, parsed.lost)
    world = World.of(entities)
    unfit = parsed.suspects.intersection(stored_entities.misfits(world))
    encounters = {key: entities[key] for key in tried if isinstance(entities.get(key), SavedMap)}
    if encounters and not fault(row, world):
        trial = Trial(_on_trial(row, world).ruleset, world)
        unfit |= {key for key, e in encounters.items() if not trial.passes({key: e.model_dump(mode="json")})}
    return unfit


def _whole(row: CampaignRow, parsed: Reading, *, closely: bool) -> Reading:
    entities = _completed(row, parsed.entities, parsed.lost)
    lost = parsed.lost | (entities.keys() - parsed.entities.keys())
    if lost or closely:
        entities = _fitted(row, entities, lost)
    return parsed._replace(entities=entities, lost=lost)


def _completed(row: CampaignRow, sound: Mapping[str, Frozen], lost: Collection[str]) -> dict[str, Frozen]:
    return placeholders.completed(games.ruleset(row.ruleset), sound, lost)


def _rank(key: str) -> tuple[int, str]:
    kind = key.partition(":")[0]
    return _TRIED_FIRST.index(kind) if kind in _TRIED_FIRST else len(_TRIED_FIRST), key


def _vouch_for(db: Database, campaign_id: str) -> None:
    # Without new checksums, the campaign is only read closely once more.
    with suppress(DiskFull):
        campaigns.vouch_for(db, campaign_id)


def _on_trial(row: CampaignRow, world: World[Any, Any]) -> Campaign:
    return Campaign(replace(row, is_open=True), {_VIEWER.user_id: _VIEWER}, world)


def _fitted(row: CampaignRow, entities: dict[str, Frozen], lost: set[str]) -> dict[str, Frozen]:
    """Creatures that name a lost homebrew entry go without it, and are added to `lost`."""
    for name in World.of(entities).creatures:
        key, creature = f"creature:{name}", _shown(row, entities, name)
        if creature is not entities[key]:
            lost.add(key)
            entities = {k: e for k, e in (entities | {key: creature}).items() if e is not None}
    return _completed(row, entities, lost - entities.keys())


def _shown(row: CampaignRow, entities: dict[str, Any], name: str) -> Creature | None:
    creature: Creature = entities[f"creature:{name}"]
    for _ in range(_MOST_LOST_KEYS):
        campaign = _on_trial(row, World.of(entities | {f"creature:{name}": creature}))
        gm = replace(campaign.viewer(_VIEWER.user_id), scene=creature.scene)
        try:
            views.sheet(campaign, gm, row.language, name)
        except KeyError as error:
            with suppress(*damage.UNREADABLE):
                creature = placeholders.without(creature, error.args[0])
        except damage.UNREADABLE:
            break
        else:
            return creature
    return None


def _last_copy(db: Database, row: CampaignRow, key: str) -> Frozen | None:
    for image in log.images_of(db, row, key):
        with suppress(*damage.UNREADABLE):
            if not placeholders.is_marker(copy := stored_entities.entity(row.ruleset, key, image)):
                return copy
    return None
