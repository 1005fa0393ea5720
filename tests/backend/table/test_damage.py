"""A damaged row costs only itself."""

import io
import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from backend.cli import main
from backend.doctor import database
from backend.settings import Settings
from backend.store import columns, damage, formats, packing
from backend.store.campaign import campaigns
from backend.store.campaign.images import Images
from backend.store.database import Database
from backend.table.export import importer, layout, writer
from backend.table.games import GAMES
from backend.table.integrity import salvage
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.store.exports import play_a_little
from tests.backend.store.samples import play
from tests.backend.table.test_export import members

CUT = "substr({0}, 1, length({0}) / 2)"
SPOILS = (CUT, "'null'", "'[7]'", "CAST(x'22ff22' AS TEXT)")


@pytest.fixture(autouse=True)
def _expecting_trouble(club):
    club.expects_trouble = True
    damage.report.cache_clear()


async def spoil(club, column, where, *values, how=CUT):
    """With the server stopped. Gives the bytes that the first such row then holds."""
    table, name = column.split(".")
    if how.startswith("json_set"):
        unpack(club)
    await club.stop()
    with closing(sqlite3.connect(club.path)) as db, db:
        sql = f"UPDATE {table} SET {name} = {how.format(name)} WHERE {where} RETURNING CAST({name} AS BLOB)"
        (body,), *_ = db.execute(sql, values).fetchall()
    await club.restart()
    return body


def unpack(club):
    """Stores every state row and entry as plain JSON, which SQL can change."""
    for row in list(campaigns.entity_rows(club.db, club.campaign_id)):
        sql = "UPDATE entities SET body = CAST(? AS TEXT), spared = 0 WHERE key = ?"
        club.db.run(sql, row.body, row.key)
    images = Images(club.db.run, club.campaign_id)
    for entry in club.db.run("SELECT * FROM entries").fetchall():
        whole = formats.to_json(dict(columns.replaced(images, club.campaign.row.ruleset, entry)))
        events, request = packing.text(entry["events"]), entry["request"] and packing.text(entry["request"])
        sql = "UPDATE entries SET replaced = ?, events = ?, request = ?, spared = 0 WHERE id = ?"
        club.db.run(sql, whole, events, request, entry["id"])


def diagnosis(club):
    findings = database.examine(Settings(_env_file=None, bot_token="1:a", database_path=club.path))
    return [finding for finding in findings if finding.subject in ("Database", "Rows")]


def carried(club):
    """The export's warnings and its damaged rows, once it has been imported."""
    warnings = writer.write(club.db, club.campaign_id, file := io.BytesIO())
    with closing(Database(club.path.with_name("other.db"))) as other:
        importer.bring_in(other, file, GM.id)
    kept = map(json.loads, members(file.getvalue())[layout.DAMAGED].splitlines())
    return [warning.code for warning in warnings], {row["row"]: row["body"] for row in kept}


def set_aside(club):
    return [body for (body,) in club.db.run("SELECT body FROM damaged_rows")]


@pytest.mark.parametrize("game", GAMES)
async def test_a_campaign_opens_and_plays_without_any_one_entity(club, game):
    await play(club, game)
    rows = club.db.run("SELECT key, body FROM entities").fetchall()
    # One of each kind, and every creature.
    chosen = {
        key if key.startswith("creature:") else key.partition(":")[0]: (key, body) for key, body in rows
    }
    put = "UPDATE entities SET body = {} WHERE key = ?1"
    for number, (key, body) in enumerate(chosen.values()):
        club.db.run(put.format(SPOILS[number % len(SPOILS)].format("body")), key)
        club.table.forget(club.campaign_id)
        assert (list(club.campaign.damaged), club.campaign.is_sealed) == ([key], False)
        assert "Тень" not in str([await club.get(person) for person in (ANYA, BORIS)])
        await club.get(GM)
        await club.act(ANYA, "roll", expression="d6")
        assert not set_aside(club), key
        club.db.run(put.format("?2"), key, body)


@pytest.mark.parametrize("game", GAMES)
async def test_a_damaged_hero_is_named_everywhere_and_the_gm_takes_its_last_copy(club, game, caplog):
    await club.whisper(GM, "/start")
    await club.gather(game)
    await club.say(GM, "/give Ира свеча")
    ira = club.creature("Ира")
    await club.say(GM, "/give Ира ключ")
    body = await spoil(club, "entities.body", "key = ?", key := f"creature:{ira.id}")
    where = f"entities.body of {key} in campaign {club.campaign_id}"
    (finding,) = diagnosis(club)
    assert (finding.verdict, where in finding.text) == ("problem", True)

    assert "Часть данных кампании повреждена" in await club.say(BORIS, "/roll d6")
    assert where in caplog.text
    assert "не участвует в игре: существо Ира" in str(club.texts(GM.id))
    assert [creature["name"] for creature in (await club.get(BORIS))["creatures"]] == ["Глеб"]
    as_text = body.decode(errors="backslashreplace")
    assert carried(club) == (["export-damaged"], {f"entities.body of {key}": as_text})
    await club.say(GM, "/time 1d")
    await club.say(GM, "/fight")
    await club.say(GM, "/endfight")
    await club.restart()
    assert "повреждена" not in await club.say(BORIS, "/roll d6")

    await club.whisper(GM, "/pages")
    for text in ("Повреждённые данные", "Исправить", "Взять копию"):
        await club.press(GM, next(b for b in club.buttons(GM.id) if text in b.text), club.keyboard(GM.id))
    assert (club.creature("Ира"), club.campaign.player_of(ira.id).user_id) == (ira, ANYA.id)
    assert set_aside(club) == [body]
    assert [(finding.verdict, where in finding.text) for finding in diagnosis(club)] == [
        ("ok", False),
        ("note", True),
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["scene", "map", "settings", "dice", "creature"])
async def test_play_goes_on_over_stand_ins_and_what_it_writes_over_is_kept(club, game, kind):
    await play_a_little(club, game)
    body = await spoil(club, "entities.body", "key LIKE ?", f"{kind}%")
    for command in (
        "/turn",
        "/map",
        "/end",
        "/end",
        "/undo",
        "/endfight",
        "/npc Гость",
        "/fight",
        "/end",
        "/undo",
    ):
        assert "сломалось" not in await club.say(GM, command)
    assert carried(club)[0] == ["export-damaged"] if club.campaign.damaged else body in set_aside(club)
    for key in club.campaign.damaged:
        await club.act(GM, "mend_row", key=key, restore=False)
    assert (body in set_aside(club), diagnosis(club)[0].verdict) == (True, "ok")
    assert "Повреждённая запись" not in str((await club.get(GM))["creatures"])


async def test_a_creature_goes_without_a_homebrew_status_that_is_lost(club):
    await club.gather()
    await club.act(GM, "brew", kind="status", name="Икота")
    await club.say(GM, "/status Ира Икота")
    ira = club.creature("Ира")
    assert ira.statuses
    await spoil(club, "entities.body", "key LIKE 'brew:%'")
    assert club.creature("Ира") == ira.but(statuses=())
    await club.act(GM, "mend_row", key=min(club.campaign.damaged), restore=False)
    assert (await club.get(ANYA))["characters"][0]["name"] == "Ира"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("kind", "path", "value"),
    [
        ("creature", "statuses", [{"key": "gone"}]),
        ("creature", "cell", [999, 999]),
        ("settings", "options.gone", 1),
        ("map", "rows", []),
    ],
)
async def test_a_well_formed_row_that_makes_no_sense_costs_only_itself(club, game, kind, path, value):
    await club.gather(game)
    await club.say(GM, "/npc Манекен")
    await club.say(GM, "/fight")
    ira = club.creature("Ира")
    key = {"creature": f"creature:{ira.id}", "map": f"map:{ira.scene}"}.get(kind, kind)
    how = f"json_set({{0}}, '$.{path}', json('{json.dumps(value)}'))".replace('{"', '{{"').replace(
        '"}', '"}}'
    )
    await spoil(club, "entities.body", "key = ?", key, how=how)
    assert f"entities.body of {key} in" in diagnosis(club)[0].text
    for _ in range(2):
        for person in (GM, ANYA, BORIS):
            await club.get(person)
        assert (list(club.campaign.damaged), club.campaign.is_sealed) == ([key], False)
        await club.restart()
    assert list(carried(club)[1]) == [f"entities.body of {key}"]
    assert "Бой окончен" in await club.say(GM, "/endfight")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("has_checksums", [True, False])
async def test_an_encounter_is_lost_only_if_its_creatures_cannot_be_shown(club, game, has_checksums):
    await club.say(GM, f"/newgame {game} demo")
    await spoil(club, "entities.body", "key LIKE 'encounter:%'", how="json_set({0}, '$.name', 'Засада')")
    assert not club.campaign.damaged
    key = min(key for key in club.campaign.world.records if key.startswith("encounter:"))
    how = "json_set({0}, '$.creatures[0].statuses', json_array(json_object('key', 'gone')))"
    if not has_checksums:
        club.db.run("UPDATE entities SET checksum = NULL")
    await spoil(club, "entities.body", "key = ?", key, how=how)
    assert (list(club.campaign.damaged), key in diagnosis(club)[0].text) == ([key], True)


async def test_an_old_copy_of_a_hero_that_cannot_be_shown_spoils_no_catch_up(club):
    await club.gather()
    await club.say(GM, "/give Ира ключ")
    ira = club.creature("Ира").id
    how = f"json_set({{0}}, '$.\"creature:{ira}\".statuses', json_array(json_object('key', 'gone')))"
    await spoil(club, "entries.replaced", "action = 'give'", how=how)
    assert "ключ" in str((await club.get(ANYA, "/catchup"))["entries"]).lower()
    await club.get(ANYA, f"/creatures/{ira}/history")


@pytest.mark.parametrize(
    ("game", "path", "value"),
    [
        *((game, "statuses", "json_array(json_object('key', 'gone'))") for game in GAMES),
        ("trepet", "body", "'gone'"),
        ("farlands", "scene", "'gone'"),
        ("trepet", "traits", "json_array('gone')"),
    ],
)
async def test_an_undo_image_that_names_unknown_content_is_named_and_refused(club, game, path, value):
    await club.gather(game)
    await club.say(GM, "/give Ира ключ")
    entry, world = (await club.get(GM, "/log"))["entries"][0]["id"], club.campaign.world
    how = f"json_set({{0}}, '$.\"creature:{club.creature('Ира').id}\".{path}', {value})"
    await spoil(club, "entries.replaced", "id = ?", entry, how=how)
    assert diagnosis(club)[0].text.count("entries.") == 1
    assert f"entries.replaced of {entry} in campaign" in diagnosis(club)[0].text
    assert "повреждена" in await club.say(GM, "/undo")
    for action in ({"type": "undo"}, {"type": "amend", "entry": entry, "how": "cancel", "reason": "зря"}):
        assert (await club.post(GM, action))[1]["error"]["code"] == "entry-damaged"
    assert club.campaign.world == world
    await club.say(GM, "/give Глеб ключ")
    assert "отменяет" in await club.say(GM, "/undo")


@pytest.mark.parametrize("path", ["code", "values.item.code"])
async def test_an_event_with_an_unknown_message_is_named_and_costs_only_its_entry(club, path):
    await club.gather()
    await club.say(GM, "/give Ира ключ")
    entry = (await club.get(GM, "/log"))["entries"][0]["id"]
    await club.say(GM, '/say {"code":"gone"}')
    await spoil(club, "entries.events", "id = ?", entry, how=f"json_set({{0}}, '$[0].phrase.{path}', 'lost')")
    assert diagnosis(club)[0].text.count("entries.") == 1
    assert f"entries.events of {entry} in campaign" in diagnosis(club)[0].text
    for route in ("/log", "/catchup", "/chronicle?format=md"):
        text = await (await club.call(ANYA, "GET", route)).text()
        assert ("не читается" in text, "gone" in text, "lost" in text) == (True, True, False), route
    assert list(carried(club)[1]) == [f"entries.events of {entry}"]


async def test_a_last_copy_that_names_unknown_content_is_not_taken(club):
    await club.gather()
    await club.say(GM, "/give Ира ключ")
    key = f"creature:{club.creature('Ира').id}"
    how = f"json_set({{0}}, '$.\"{key}\".statuses', json_array(json_object('key', 'gone')))"
    await spoil(club, "entries.replaced", "action = 'give'", how=how)
    await spoil(club, "entities.body", "key = ?", key)
    _, answer = await club.post(GM, {"type": "mend_row", "key": key, "restore": True})
    assert answer["error"]["code"] == "damage-copy-unfit"


async def test_a_fighter_whose_row_is_gone_keeps_its_place(club):
    await club.start_fight()
    club.db.run("DELETE FROM entities WHERE key = ?", key := f"creature:{club.creature('Ира').id}")
    await club.restart()
    assert list(club.campaign.damaged) == [key]
    assert list(carried(club)[1]) == [f"entities.body of {key}"]
    assert "Бой окончен" in await club.say(GM, "/endfight")


async def test_only_rows_that_the_server_cannot_vouch_for_are_tried_and_only_once(club, monkeypatch):
    await club.start_fight()
    world, tried = club.campaign.world, []
    monkeypatch.setattr(salvage, "fault", lambda row, world: tried.append(world))
    assert (salvage.read(club.db, club.campaign_id).world, tried) == (world, [])
    club.db.run("UPDATE entities SET checksum = NULL")
    assert [salvage.read(club.db, club.campaign_id).world for _ in range(2)] == [world, world]
    assert tried == [world]


@pytest.mark.parametrize("value", ["''", "'gone'"])
@pytest.mark.parametrize("column", ["campaigns.ruleset", "campaigns.language", "members.role", "entries.at"])
async def test_a_damaged_plain_column_is_named_and_locks_no_group(club, column, value):
    await club.start_fight()
    await club.whisper(GM, "/start")
    world = club.campaign.world
    await spoil(club, column, f"user_id = {ANYA.id}" if column == "members.role" else "TRUE", how=value)
    (finding,) = diagnosis(club)
    assert (f"{column} of" in finding.text, "entities.body" in finding.text) == (True, False)
    for path in ("", "/log", "/catchup", "/chronicle"):
        for person in (GM, ANYA):
            assert (await club.call(person, "GET", path)).status == 200
    writer.write(club.db, club.campaign_id, file := io.BytesIO())
    assert club.table.campaign(importer.bring_in(club.db, file, GM.id).code).world == world
    await club.say(GM, "/endgame")
    await club.press(GM, club.buttons()[0])
    assert "/join" in await club.say(GM, "/newgame trepet")


async def test_a_row_spoilt_while_its_campaign_is_in_memory_does_not_spread_to_the_log(club):
    await club.gather()
    ira = club.creature("Ира")
    club.db.run("UPDATE entities SET body = '{' WHERE key = ?", f"creature:{ira.id}")
    await club.say(GM, "/give Ира ключ")
    await club.act(GM, "undo")
    assert (club.creature("Ира"), set_aside(club)) == (ira, [b"{"])


@pytest.mark.parametrize("ending", ["close", "delete"])
@pytest.mark.parametrize("how", [CUT, """replace({0}, '"body":"', '"body":"x')"""])
async def test_closing_deleting_and_starting_afresh_need_no_readable_state(club, ending, how):
    await play_a_little(club, "trepet")
    await spoil(club, "entities.body", "TRUE", how=how)
    old = club.campaign_id
    assert diagnosis(club)[0].verdict == "problem"
    if ending == "close":
        await club.say(GM, "/endgame")
        await club.press(GM, club.buttons()[0])
    else:
        assert (await club.request(GM, "DELETE", f"?confirm={old}"))[0] == 200
    assert "/join" in await club.say(GM, "/newgame farlands")
    assert campaigns.open_in_chat(club.db, club.group, 0) not in (old, None)


async def test_a_campaign_that_cannot_be_shown_says_so_and_changes_nothing(club):
    await club.start_fight()
    await spoil(club, "entities.body", "key = 'dice'")
    settings = club.campaign.world.settings.but(options={"gone": 1})
    campaigns.put_entities(club.db, club.campaign_id, {"settings": settings})
    club.table.forget(club.campaign_id)
    stored = [*map(tuple, club.db.run("SELECT * FROM entities"))]
    for person, command in ((GM, "/npc Волк"), (GM, "/undo"), (BORIS, "/join Новый")):
        assert "играть в неё нельзя" in await club.say(person, command)
    assert [*map(tuple, club.db.run("SELECT * FROM entities"))] == stored
    assert writer.write(club.db, club.campaign_id, io.BytesIO())[-1].code == "export-unfit"


@pytest.mark.parametrize("how", SPOILS)
@pytest.mark.parametrize("column", ["events", "dice", "replaced", "request"])
async def test_a_damaged_entry_costs_only_itself(club, column, how):
    await club.start_fight()
    await club.say(ANYA, "/attack Манекен")
    (entry,) = club.db.run("SELECT id FROM entries WHERE request IS NOT NULL ORDER BY seq DESC").fetchone()
    await club.say(GM, "/give Глеб ключ")
    await spoil(club, f"entries.{column}", "id = ?", entry, how=how)
    assert f"entries.{column} of {entry} in campaign" in diagnosis(club)[0].text
    for path in ("/catchup", "/chronicle", "/luck", f"/creatures/{club.creature('Ира').id}/history"):
        for person in (GM, ANYA):
            assert (await club.call(person, "GET", path)).status == 200
    lines = {each["id"]: each["lines"] for each in (await club.get(ANYA, "/log"))["entries"]}
    assert (lines[entry] == ["⚠️ Эта запись повреждена и не читается."]) == (column == "events")
    assert list(carried(club)[1]) == [f"entries.{column} of {entry}"]
    assert (await club.post(GM, {"type": "amend", "entry": entry}))[0] < 500
    await club.act(GM, "undo")
    status, answer = await club.post(GM, {"type": "undo"})
    assert answer["error"]["code"] == "entry-damaged" if column == "replaced" else status == 200


async def test_a_damaged_secret_stays_with_those_who_heard_it(club):
    await club.gather()
    await club.whisper(GM, "/whisper Ира За вами следят")
    await spoil(club, "entries.events", "action = 'whisper'")
    seen = [str(await club.get(person, "/log")) for person in (GM, ANYA, BORIS)]
    assert ["не читается" in log for log in seen] == [True, True, False]


@pytest.mark.parametrize(
    "column", ["campaigns.customs", "members.habits", "cards.lines", "bulletins.lines", "drafts.body"]
)
async def test_a_damaged_row_of_the_tables_own_is_named_and_stops_nothing(club, column, caplog):
    await club.whisper(ANYA, "/start")
    await club.start_fight()
    await club.whisper(GM, "/whisper Ира За вами следят")
    await club.say(ANYA, "/attack")
    body = await spoil(club, column, "TRUE")
    assert column in diagnosis(club)[0].text
    assert "сломалось" not in (await club.press(ANYA, club.buttons()[0]) or "")
    await club.act(GM, "end")
    await club.act(GM, "seat_count", value=3)
    assert "сломалось" not in await club.say(ANYA, "/roll d6")
    assert {record.name for record in caplog.records if record.levelname == "ERROR"} == {
        "backend.store.damage"
    }
    assert f"{column} of" in caplog.text
    assert (body in set_aside(club)) == (column in ("campaigns.customs", "members.habits"))


@pytest.mark.parametrize("table", ["outbox", "inbox"])
async def test_a_damaged_message_holds_up_no_other(club, table, caplog):
    await club.gather()
    club.db.insert(table, chat_id=club.group, body="{")
    assert f"{table}.body of" in diagnosis(club)[0].text
    await club.restart()
    assert "d6" in (await club.say(ANYA, "/roll d6")).replace("д6", "d6")
    assert f"{table}.body of" in caplog.text


async def test_the_export_and_the_backup_say_what_is_damaged(club, tmp_path):
    await club.whisper(GM, "/start")
    await play_a_little(club, "farlands")
    await spoil(club, "pictures.body", "TRUE")
    assert "Повреждённых записей на сервере: 1 (pictures.body" in await club.whisper(GM, "/export")
    for command in (["export", club.campaign_id], ["backup"]):
        settings = {"DATABASE_PATH": str(club.path), "BOT_TOKEN": "1:a"}
        ended = CliRunner().invoke(main, [*command, str(tmp_path / command[0])], env=settings)
        assert (ended.exit_code, "pictures.body of" in ended.stderr) == (0, True)
