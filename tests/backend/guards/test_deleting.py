"""A GM deletes a campaign for good."""

import io
import sqlite3
import subprocess
from contextlib import closing

import pytest
from PIL import Image

from backend.store.campaign import erasures
from tests.backend.club import ANYA, BORIS, GM, STRANGER
from tests.backend.process.site import until

SECRET = "Сокровенное"


async def play_beside_neighbours(hall):
    await hall.say(STRANGER, "/newgame trepet", hall.telegram.add_group("Соседи"))
    await hall.start_fight()
    await hall.say(GM, "/scene Мост")
    await hall.say(ANYA, "/say Иду")
    await hall.whisper(GM, f"/whisper Ира {SECRET}")
    await hall.act(GM, "npc", name=SECRET, hidden=True)
    sql = """SELECT events FROM entries WHERE action IN ('whisper', 'npc')
             UNION ALL SELECT body FROM entities WHERE key LIKE 'creature:%'"""
    # The secret is packed in these rows, so each is known by its end, which is its checksum.
    hall.traces = [SECRET.encode(), *(stored[-12:] for (stored,) in hall.db.run(sql))]
    assert all(trace in files(hall) for trace in hall.traces[1:3])
    return hall.campaign_id


async def close(hall):
    await hall.say(GM, "/endgame")
    await hall.press(GM, "Закрыть")


def files(hall):
    """Read by another process: closing a file here would drop the locks that `hall.db` holds on it."""
    return subprocess.check_output(["cat", *hall.path.parent.glob("kostyor.db*")])


async def assert_nothing_is_left(hall, campaign_id):
    await until(lambda: not erasures.unfinished(hall.db))
    await hall.settle()
    tables = [name for (name,) in hall.db.run("SELECT name FROM sqlite_master WHERE type = 'table'")]
    rows = [tuple(row) for name in tables for row in hall.db.run(f"SELECT * FROM {name}")]
    assert [row for row in rows if campaign_id in str(row)] == []
    assert "Новая кампания" in await hall.say(GM, "/newgame trepet")
    await until(lambda: not any(trace in files(hall) for trace in hall.traces))
    assert STRANGER.first_name.encode() in files(hall)


@pytest.mark.parametrize("closed", [False, True])
async def test_from_the_chat_it_leaves_nothing_in_the_files_and_the_others_stay(hall, closed):
    campaign_id, socket = await play_beside_neighbours(hall), await hall.socket(ANYA)
    await socket.receive_json()
    if closed:
        await close(hall)
    await hall.say(GM, "/endgame")
    await hall.press(GM, "🗑")
    await hall.press(GM, "Отмена")
    await hall.say(GM, "/endgame")
    await hall.press(GM, "🗑")
    for person in (BORIS, STRANGER):
        assert await hall.press(person, "Да, удалить")
    assert hall.campaign_id == campaign_id
    assert await hall.press(GM, "Да, удалить") == ""
    assert [message.json() async for message in socket][-1]["error"]["code"] == "campaign-unknown"
    assert sum("удалена" in text for text in hall.texts().values()) == 1
    await assert_nothing_is_left(hall, campaign_id)


@pytest.mark.parametrize("closed", [False, True])
async def test_over_http_it_needs_confirming_and_an_open_campaigns_group_is_told(hall, closed):
    campaign_id = await play_beside_neighbours(hall)
    if closed:
        await close(hall)
    for query in ("", "?confirm=yes"):
        status, body = await hall.request(GM, "DELETE", query)
        assert (status, body["error"]["code"]) == (422, "delete-unconfirmed")
    # As a backup does, which keeps the journal from being emptied.
    with closing(sqlite3.connect(hall.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM entries").fetchone()
        assert [(await hall.erase(person))[0] for person in (ANYA, STRANGER, GM)] == [403, 404, 200]
        await until(lambda: not erasures.unfinished(hall.db))
    await hall.settle()
    assert sum("удалена" in text for text in hall.texts().values()) == (not closed)
    await assert_nothing_is_left(hall, campaign_id)


def lengthen(path, campaign_id, entries):
    """Copies of its newest entry, which holds the secret, and pictures that end in it."""
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "JPEG")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TEMP TABLE last AS SELECT * FROM entries ORDER BY seq DESC LIMIT 1")
        for number in range(entries):
            db.execute("UPDATE last SET seq = seq + 1, id = ?", [f"copy{number}"])
            db.execute("INSERT INTO entries SELECT * FROM last")
        body = picture.getvalue() + bytes(20_000) + SECRET.encode()
        sql = "INSERT INTO pictures VALUES (?, ?, ?, 0, 8, 8, ?, 1)"
        db.executemany(sql, [(f"picture{number}", campaign_id, GM.id, body) for number in range(20)])


async def test_a_long_campaign_vanishes_at_once_and_is_erased_while_others_play_and_after_a_kill(hall):
    campaign_id = await play_beside_neighbours(hall)
    await hall.stop()
    lengthen(hall.path, campaign_id, 5000)
    await hall.start()
    assert (await hall.erase())[0] == 200
    for person, path, status in ((GM, f"/{campaign_id}", 404), (STRANGER, "", 200)):
        headers = {"Authorization": f"tma {hall.init_data(person)}"}
        assert (await hall.web.get(f"/api/campaigns{path}", headers=headers)).status == status
    await hall.kill()
    assert hall.log_length() > 100
    await hall.start()
    await assert_nothing_is_left(hall, campaign_id)
