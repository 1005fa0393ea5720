"""The log keeps differences and large state rows are packed, yet a damaged row costs only itself."""

import io

import pytest

from backend.store import damage
from backend.table.export import importer, writer
from backend.table.games import GAMES
from tests.backend.club import ANYA, GM
from tests.backend.table.test_damage import CUT, carried, diagnosis, set_aside, spoil

FLIPPED = "CAST(substr({0}, 1, 60) || 'x' || substr({0}, 62) AS BLOB)"
#: Zstandard's mark, and a header that claims an exabyte.
HUGE = "x'28b52ffde00000000000000010010000'"


@pytest.fixture(autouse=True)
def _expecting_trouble(club):
    club.expects_trouble = True
    damage.report.cache_clear()


async def pay(club, name, times=1):
    """Gives the last entry's id."""
    for _ in range(times):
        await club.act(GM, "set", creature=club.creature(name).id, field="money", value="+1")
    return club.db.value("SELECT id FROM entries ORDER BY seq DESC")


def log_bytes(db, campaign_id):
    sql = """SELECT (SELECT total(length(replaced)) FROM entries WHERE campaign_id = ?1)
                  + (SELECT total(length(body)) FROM bases WHERE campaign_id = ?1)"""
    return db.value(sql, campaign_id)


@pytest.mark.parametrize("game", GAMES)
async def test_a_small_change_of_a_hero_takes_little_room_also_after_an_import(club, game):
    await club.gather(game)
    await pay(club, "Ира")
    before = log_bytes(club.db, club.campaign_id)
    await pay(club, "Ира", 10)
    after = log_bytes(club.db, club.campaign_id)
    assert after - before < 10 * 120
    writer.write(club.db, club.campaign_id, file := io.BytesIO())
    assert log_bytes(club.db, importer.bring_in(club.db, file, GM.id).code) == after


async def test_a_hero_who_outgrows_a_base_gets_another_and_every_change_is_undone(club):
    await club.gather()
    selves = []
    for item in list(club.campaign.ruleset.items)[:25]:
        selves.append(club.creature("Ира"))
        await club.act(GM, "give", creature=selves[0].id, item=item)
    assert 1 < club.db.value("SELECT max(number) FROM bases") < 10
    await club.restart()
    for was in reversed(selves):
        await club.act(GM, "undo")
        assert club.creature("Ира") == was


@pytest.mark.parametrize("how", [CUT, FLIPPED, HUGE, "'text'", "7"])
@pytest.mark.parametrize("copy", [0, 1])
async def test_a_damaged_base_is_named_and_costs_nothing(club, copy, how):
    await club.gather()
    ira = club.creature("Ира")
    await pay(club, "Ира", 2)
    await spoil(club, "bases.body", "copy = ?", copy, how=how)
    text = diagnosis(club)[0].text
    assert (f"bases.body of creature:{ira.id} in campaign" in text, "entries." in text) == (True, False)
    await pay(club, "Ира")
    for _ in range(3):
        await club.act(GM, "undo")
    assert club.creature("Ира") == ira


async def test_without_its_base_an_entry_is_damaged_and_later_ones_are_sound(club):
    await club.gather()
    entry = await pay(club, "Ира")
    ira = club.creature("Ира")
    await spoil(club, "bases.body", "TRUE")
    await pay(club, "Ира")
    await club.act(GM, "undo")
    assert club.creature("Ира") == ira
    assert (await club.post(GM, {"type": "undo"}))[1]["error"]["code"] == "entry-damaged"
    assert f"entries.replaced of {entry}" in carried(club)[1]


async def test_an_entry_is_undone_past_a_damaged_difference_of_another_creature(club, caplog):
    await club.gather()
    ira, older, entry = club.creature("Ира"), await pay(club, "Ира"), await pay(club, "Глеб", 2)
    await spoil(club, "entries.replaced", "id = ?", entry, how="replace({0}, ':KLUv', ':KLUw')")
    await club.act(GM, "undo", entry=older)
    assert club.creature("Ира") == ira
    assert (await club.post(GM, {"type": "undo"}))[1]["error"]["code"] == "entry-damaged"
    assert f"entries.replaced of {entry}" in caplog.text


async def test_a_damaged_difference_costs_no_other_entry(club):
    await club.gather()
    _, entry, _ = [await pay(club, "Ира") for _ in range(3)]
    await spoil(club, "entries.replaced", "id = ?", entry, how="replace({0}, ':KLUv', ':KLUw')")
    assert list(carried(club)[1]) == [f"entries.replaced of {entry}"]
    await club.get(ANYA, f"/creatures/{club.creature('Ира').id}/history")
    await club.act(GM, "undo")
    assert (await club.post(GM, {"type": "undo"}))[1]["error"]["code"] == "entry-damaged"


@pytest.mark.parametrize("how", [CUT, FLIPPED, HUGE])
async def test_a_damaged_packed_row_has_its_last_copy_in_the_log(club, how):
    await club.gather()
    await pay(club, "Ира")
    ira = club.creature("Ира")
    await pay(club, "Ира")
    key = f"creature:{ira.id}"
    body = await spoil(club, "entities.body", "key = ? AND typeof(body) = 'blob'", key, how=how)
    assert (club.campaign.damaged, list(carried(club)[1])) == ({key: ira}, [f"entities.body of {key}"])
    await club.act(GM, "mend_row", key=key, restore=True)
    assert (club.creature("Ира"), set_aside(club)) == (ira, [body])


@pytest.mark.parametrize("how", [FLIPPED, HUGE])
async def test_a_post_is_packed_and_a_changed_byte_in_it_is_found(club, how):
    await club.gather()
    await club.say(ANYA, f"/say {(words := 'Дорога уходит в туман, и отряд молча идёт за проводником.')}")
    entry, size = club.db.run("SELECT id, length(events) FROM entries ORDER BY seq DESC").fetchone()
    assert size < len(words.encode()) + 40
    await spoil(club, "entries.events", "id = ?", entry, how=how)
    assert list(carried(club)[1]) == [f"entries.events of {entry}"]
