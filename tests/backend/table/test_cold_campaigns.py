"""A campaign that is not in memory is read in slices, and without its saved maps' creatures."""

import asyncio
from threading import current_thread, main_thread
from unittest.mock import patch

import orjson
import pytest

from backend.store import formats
from backend.store.campaign.campaigns import EntityRow
from backend.table import interning, pacing
from backend.table.games import GAMES, ruleset
from backend.table.integrity import salvage, stored_entities
from rules.engine.scene import saved_maps
from rules.features.homebrew import entries
from tests.backend.club import ANYA, GM


@pytest.fixture
def parsed(monkeypatch):
    """The keys of the rows that have been parsed whole. Each row is a slice."""
    keys, of_row = [], stored_entities.of_row
    monkeypatch.setattr(
        stored_entities, "of_row", lambda game, row: keys.append(row.key) or of_row(game, row)
    )
    monkeypatch.setattr(pacing, "SLICE", 0)
    monkeypatch.setattr(pacing, "PAUSE", 0)
    return keys


@pytest.mark.parametrize("game", GAMES)
async def test_a_saved_maps_creatures_are_parsed_only_when_it_is_entered_or_left(club, game, parsed):
    await club.say(GM, f"/newgame {game} demo")
    world = club.campaign.world
    saved = next(
        m
        for m in saved_maps.listed(club.campaign.sight(club.campaign.viewer(GM.id)))
        if m.creatures and not m.in_play
    )
    await club.restart()
    await club.get(GM)
    await club.whisper(GM, "/maps")
    assert "settings" in parsed
    assert [key for key in parsed if key.startswith("encounter:")] == []
    await club.act(GM, "load_encounter", encounter=saved.id)
    left = f"encounter:{world.maps[world.settings.scene].id}"
    assert {key for key in parsed if key.startswith("encounter:")} - {left} == {saved.key}
    await club.act(GM, "undo")
    await club.restart()
    assert club.campaign.world == world


@pytest.mark.parametrize("way", ["route", "socket", "message"])
async def test_no_way_in_reads_a_campaign_in_one_go(club, way, monkeypatch):
    await club.gather()
    club.table.forget(campaign_id := club.campaign_id)
    monkeypatch.setattr(salvage, "_parsed", lambda *_, **__: pytest.fail("read in one go"))
    if way == "route":
        assert (await club.get(ANYA))["id"] == campaign_id
    elif way == "socket":
        assert "error" not in await (await club.socket(ANYA)).receive_json()
    else:
        assert "1d6" in await club.say(ANYA, "/roll 1d6")


async def test_phones_that_ask_at_once_share_one_reading(club, parsed):
    await club.gather()
    club.table.forget(club.campaign_id)
    parsed.clear()
    await asyncio.gather(*(club.table.cache.warm(club.campaign_id) for _ in range(3)))
    assert parsed.count("settings") == 1


async def test_a_change_between_two_slices_is_not_lost(club, parsed):
    await club.gather()
    ira, campaign_id = club.creature("Ира"), club.campaign_id
    club.table.forget(campaign_id)
    parsed.clear()
    warming = asyncio.create_task(club.table.cache.warm(campaign_id))
    for _ in range(5):
        await asyncio.sleep(0)
    assert (bool(parsed), warming.done()) == (True, False)
    club.table.act(club.campaign, GM.id, {"type": "set", "creature": ira.id, "field": "money", "value": "+5"})
    club.table.forget(campaign_id)
    await warming
    assert club.creature("Ира").money > ira.money


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("creatures_come_last", [True, False])
async def test_a_saved_map_counts_its_creatures_without_reading_them(club, game, creatures_come_last):
    await club.say(GM, f"/newgame {game} demo")
    saved = next(m for m in club.campaign.world.records.values() if m.kind == "encounter" and m.creatures)
    decoy = '],"creatures":[{"id":"x","arrival":1}]'
    saved = saved.but(name=decoy, creatures=(*saved.creatures, saved.creatures[0].but(band=decoy)))
    data = saved.model_dump(mode="json")
    if not creatures_come_last:
        data["entrances"] = data.pop("entrances")
    body = orjson.dumps(data)
    row = EntityRow(saved.key, formats.VERSION, body.decode(), None)
    with patch.object(orjson, "loads", wraps=orjson.loads) as loads:
        read = stored_entities.of_sound_row(game, row)[saved.key]
        assert len(read.creatures) == len(saved.creatures)
    assert (body in [call.args[0] for call in loads.call_args_list]) != creatures_come_last
    assert read == saved


async def test_homebrew_is_merged_off_the_loop(club, monkeypatch):
    await club.gather()
    await club.act(GM, "brew", kind="creature", like="wolf", name="Крысюк")
    club.table.forget(club.campaign_id)
    entries._tolerant.cache_clear()
    entries.with_entries.cache_clear()
    threads, built = [], entries._built
    monkeypatch.setattr(entries, "_built", lambda *given: threads.append(current_thread()) or built(*given))
    await club.get(GM)
    assert "Крысюк" in [each.name.ru for each in club.campaign.ruleset.bestiary.values()]
    assert [thread is main_thread() for thread in threads] == [False]


@pytest.mark.parametrize("game", GAMES)
def test_stacks_alike_are_parsed_once_and_keep_their_own_ids_and_secrets(game):
    rules = ruleset(game)
    rope = rules.items["rope"]
    items = (rope.but(id="a"), rope.but(id="b"), rope.but(id="c", count=7), rope.but(id="d").concealed())
    creature = rules.bestiary["bandit"].but(id="x", items=(*items, rope.but(id="e").concealed()))
    interning._item_fields.cache_clear()

    read = stored_entities.entity(game, "creature:x", creature.model_dump(mode="json"))

    assert read == creature
    assert interning._item_fields.cache_info().misses == 2
    assert [item.name.item_id for item in read.secret_items] == ["d", "e"]
    assert not any(hasattr(item.name, "item_id") for item in read.items[:3])


@pytest.mark.parametrize("fault", [{"id": 5}, {"count": "many"}, {"wings": 2}])
def test_a_damaged_stack_is_refused_beside_a_sound_one(fault):
    rules = ruleset("trepet")
    stored = rules.bestiary["bandit"].but(id="x").model_dump(mode="json")
    stored["items"].append(stored["items"][0] | fault)
    with pytest.raises(ValueError, match=next(iter(fault))):
        stored_entities.entity("trepet", "creature:x", stored)
