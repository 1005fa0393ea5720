"""Exporting a campaign, and importing it again."""

import io
import json
import zipfile
from contextlib import closing

import pytest
from click.testing import CliRunner

from backend.cli import main
from backend.store import formats
from backend.store.campaign import arrivals, log
from backend.store.database import Database
from backend.table import views
from backend.table.export import archive, importer, layout
from backend.table.members import membership
from backend.table.table import Table
from content.wording import Reader
from rules.engine.language.phrases import Refusal
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.store.exports import digest, exported, play_a_little, sample
from tests.backend.store.samples import SAMPLES

GAMES = ("trepet", "farlands")
PERSON = membership.Person(GM.id, GM.first_name, "ru")


def members(raw):
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, body in parts.items():
            archive.writestr(name, body)
    return file.getvalue()


@pytest.fixture
def db(tmp_path):
    with closing(Database(tmp_path / "other.db")) as opened:
        yield opened


@pytest.mark.parametrize("game", GAMES)
async def test_export_then_import_on_another_server_gives_an_equal_campaign(club, db, game):
    await play_a_little(club, game)
    original = club.campaign
    file = exported(club.db, original.id)
    arrival = importer.bring_in(db, io.BytesIO(file), GM.id)
    assert arrival.pictures == 1
    assert Table(db).campaign(arrival.code).world == original.world
    assert members(exported(db, arrival.code)) == members(file)
    assert {column["name"] for column in db.run("PRAGMA table_info(entries)")} == {
        *layout.Line.model_fields,
        "seq",
        "campaign_id",
        "is_public",
        "version",
        "spared",
        "uploads",
    }
    for sql in (
        "SELECT id, user_id, author, action, at, is_public, can_undo, undone_by, events, dice FROM entries",
        "SELECT id, retractable, request FROM entries",
        "SELECT creature_id, kind, id FROM mentions JOIN entries USING (seq) ORDER BY 1, 2, 3",
        "SELECT id, width, height, body FROM pictures",
        "SELECT picture_id FROM post_pictures",
    ):
        assert [*map(tuple, db.run(sql))] == [*map(tuple, club.db.run(sql))] != []


async def test_the_gm_moves_a_campaign_to_another_group_through_the_chat(club):
    await club.whisper(GM, "/start")
    await play_a_little(club, "farlands")
    original, other = club.campaign, club.telegram.add_group("Другой стол", owner=GM)
    assert "только мастер" in await club.say(ANYA, "/export")
    await club.say(GM, "/export")
    assert not any(message.document for message in club.bot_messages())
    sent = club.bot_messages(GM.id)[-1]
    file = (sent.document_name, sent.document)
    assert "из группы удалите" in await club.say(GM, "/newgame", other, document=file)
    command = (await club.say(GM, "", GM.id, document=file)).splitlines()[-1]
    assert "Бран" in await club.say(GM, command, other)
    await club.say(BORIS, "/join Бран", other)

    copy = club.campaign
    assert (copy.row.chat_id, copy.members.keys()) == (other, {GM.id, BORIS.id})
    (bran,) = (copy.world.creatures[name] for name in copy.members[BORIS.id].creatures)
    assert bran.but(portrait="") == original.world.creatures[bran.id].but(portrait="")
    headers = {"Authorization": f"tma {club.init_data(BORIS)}"}
    assert (await club.web.get(f"/api/campaigns/{copy.id}/pictures/{bran.portrait}", headers=headers)).ok
    assert "Мастер отменяет" in await club.say(GM, "/undo", other)
    assert club.table.campaign(original.id).world == original.world
    assert "нет загруженной" in await club.say(GM, command, club.telegram.add_group("Третий", owner=GM))


@pytest.mark.parametrize("secrecy", ["open", "hidden"])
async def test_a_character_who_was_away_from_the_main_group_is_claimed_again(club, secrecy):
    await club.gather()
    ira = club.creature("Ира").id
    await club.act(GM, "split_party", creatures=ira, secrecy=secrecy)
    arrival = importer.bring_in(club.db, io.BytesIO(exported(club.db, club.campaign.id)), GM.id)
    club.group = club.telegram.add_group("Другой стол", owner=GM)
    assert ("Ира" in await club.say(GM, arrival.command)) == (secrecy == "open")
    if secrecy == "open":
        await club.press(ANYA, next(button for button in club.buttons() if "Ира" in button.text))
    else:
        assert "просится за стол (Ира)" in await club.say(ANYA, "/join ира")
        assert club.campaign.player_of(ira) is None
        await club.act(GM, "admit", member=ANYA.id)
    assert (club.campaign.id, club.campaign.player_of(ira).user_id) == (arrival.code, ANYA.id)


async def upload(club, raw, name="a.zip"):
    return await club.request(GM, "POST", "/imports", params={"name": name}, data=io.BytesIO(raw))


async def test_the_app_takes_the_file_itself(club):
    await club.gather()
    before = club.campaign
    status, answer = await upload(club, sample())
    assert (status, club.campaign.id, club.campaign.world) == (200, before.id, before.world)
    assert "загружена" in answer["message"]
    membership.close(club.table, club.campaign, GM.id)
    await club.say(GM, answer["command"])
    assert answer["command"] == f"/newgame import {club.campaign.id}"


async def test_a_file_that_cannot_be_taken_is_refused_in_the_app(club, monkeypatch):
    async def refusal(*file):
        return (await upload(club, *file))[1]["error"]["code"]

    await club.gather()
    assert await refusal(b"PK") == "import-not-an-export"
    assert await refusal(sample(), "a.kostyor.zip.1of2") == "import-parts-in-chat"
    monkeypatch.setattr(layout, "FETCHED_MIB", 0)
    assert await refusal(sample()) == "import-too-large-for-app"
    await club.restart(allowed_gms="1")
    assert await refusal(sample()) == "not-an-allowed-gm"
    assert club.db.table("campaigns").count == 1


async def test_a_file_that_cannot_be_taken_is_refused_in_the_chat(club, monkeypatch):
    assert "не прочесть" in await club.say(GM, "", GM.id, document=("notes.pdf", b"%PDF"))
    assert "не файл кампании" in await club.say(GM, "", GM.id, document=("a.zip", b"PK"))
    monkeypatch.setattr(layout, "FETCHED_MIB", 0)
    assert "kostyor import" in await club.say(GM, "", GM.id, document=("a.zip", sample()))
    await club.restart(allowed_gms="1")
    assert str(GM.id) in await club.say(GM, "", GM.id, document=("a.zip", sample()))
    assert not club.db.run("SELECT * FROM campaigns").fetchall()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("version", range(1, formats.VERSION + 1))
def test_a_released_export_opens_whole(db, game, version):
    table, expected = Table(db), json.loads((SAMPLES / f"{version}.exports.json").read_text("utf-8"))[game]
    arrival = importer.bring_in(db, io.BytesIO(sample(game, version)), GM.id)
    campaign = membership.adopt(table, PERSON, -1, 0, arrival.code)
    expected["records"] = sorted(
        key for old in expected["records"] for key in formats.current(game, old, version, None)
    )
    assert digest(campaign, arrival) == expected
    assert all(views.entry(e, Reader("en", True))["lines"] for e in log.page(db, campaign.row, public=False))
    table.act(campaign, GM.id, {"type": "end"})
    while any(log.undoable(db, campaign.row, 1)):
        table.act(table.campaign(campaign.id), GM.id, {"type": "undo"})
    view = views.whole(table.campaign(campaign.id), GM.id, "en")
    assert (view["fight"], len(view["creatures"])) == (None, 4)


def manifest_with(change):
    def spoil(parts):
        change(manifest := json.loads(parts[layout.MANIFEST]))
        parts[layout.MANIFEST] = json.dumps(manifest)

    return spoil


def last_line_with(**fields):
    def spoil(parts):
        *lines, last = parts[layout.LOG].splitlines()
        parts[layout.LOG] = b"\n".join([*lines, json.dumps(json.loads(last) | fields).encode()])

    return spoil


def creature_with(**fields):
    return manifest_with(
        lambda m: next(e for k, e in m["entities"].items() if k.startswith("creature:")).update(fields)
    )


SPOILT = {
    "not a campaign's file": lambda parts: parts.pop(layout.LOG),
    "Upgrade Kostyor": manifest_with(lambda m: m.update(version=formats.VERSION + 1)),
    "plays: trepet, farlands": manifest_with(lambda m: m.update(ruleset="chess")),
    "field entities.settings": manifest_with(lambda m: m["entities"].pop("settings")),
    "field entities.spaceship:1": manifest_with(lambda m: m["entities"].update({"spaceship:1": {}})),
    ".money. A whole number is needed": creature_with(money="lots"),
    "at odds with the rest": creature_with(cell=[999, 999]),
    "does not have: “dragon”.": creature_with(body="dragon"),
    "field events.0.phrase": last_line_with(events=[{}]),
    "field dice": last_line_with(dice=[[6, 7, False]]),
    "field replaced.dice.faces": last_line_with(replaced={"dice": {"faces": 1}}),
    "log.jsonl, line 1: the JSON breaks": lambda parts: parts.update({layout.LOG: "{"}),
    "deeper than 64": lambda parts: parts.update({layout.LOG: "[" * 65 + "]" * 65}),
    "line 1: over 33 MB": lambda parts: parts.update({layout.LOG: " " * 34 * layout.MIB}),
    "300 times its size": lambda parts: parts.update({"padding": bytes(60 * layout.MIB)}),
    "pictures/a-1x1.jpg: not a JPEG": lambda parts: parts.update({"pictures/a-1x1.jpg": "<svg/>"}),
}


@pytest.mark.parametrize("reason", SPOILT)
def test_a_spoilt_file_is_refused_with_its_reason_and_leaves_nothing(db, reason, monkeypatch):
    # So that earlier entries are already written when the last is refused.
    monkeypatch.setattr(importer, "_ROWS_AT_A_TIME", 5)
    SPOILT[reason](parts := members(sample()))
    with pytest.raises(Refusal) as refused:
        importer.bring_in(db, io.BytesIO(zipped(parts)), GM.id)
    assert reason in Reader("en")(refused.value.phrase)
    for table in ("campaigns", "arrivals", "entities", "entries", "mentions", "pictures"):
        assert not db.run(f"SELECT * FROM {table}").fetchall()


def test_a_file_waits_until_its_sender_brings_another_or_its_days_are_up(db, monkeypatch):
    first, second = (importer.bring_in(db, io.BytesIO(sample()), GM.id).code for _ in range(2))
    assert [arrivals.is_waiting(db, code) for code in (first, second)] == [False, True]
    assert db.run("SELECT count(*) FROM campaigns").fetchone()[0] == 1
    monkeypatch.setattr(arrivals, "DAYS", 0)
    with pytest.raises(Refusal, match="import-code-unknown"):
        membership.adopt(Table(db), PERSON, -1, 0, second)


def test_the_commands_import_export_and_simulate_a_file(db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.zip").write_bytes(sample())

    def run(*arguments):
        return CliRunner().invoke(main, arguments, env={"DATABASE_PATH": str(db.path), "BOT_TOKEN": "1:a"})

    code = run("import", "in.zip").stdout.split()[-1]
    membership.adopt(Table(db), PERSON, -1, 0, code)
    assert code in run("export").stdout
    assert run("export", "огонёк в зольнике", "out.zip").exit_code == 0
    assert "exists" in run("export", code, "out.zip").stderr
    assert code in run("export", "nothing").stderr
    assert json.loads(run("simulate", "out.zip", "--runs", "2", "--json").stdout)["runs"] == 2
    assert "Костяной мост" in run("simulate", "out.zip", "--encounter", "мост").stderr


@pytest.mark.parametrize(("depth", "is_too_deep"), [(layout.DEEPEST - 1, False), (layout.DEEPEST, True)])
def test_brackets_inside_strings_add_no_depth(depth, is_too_deep):
    innermost = json.dumps(["", "[[", "a", "", '"]', "{", "\\", "]]]"])
    assert archive._is_too_deep(("[" * depth + innermost + "]" * depth).encode()) == is_too_deep


@pytest.mark.parametrize(
    "spoilt",
    [
        {"seen": ["++", "+"]},
        {"seen": ["++"]},
        {"rows": ["..", "."]},
        {"rows": [], "seen": []},
        {"rows": ["." * 41], "seen": ["+" * 41]},
        {"rows": ["..", ".Ж"]},
        {"party": [2, 0]},
        {"route": [[0, 2]]},
        {"places": [{"cell": [5, 5], "name": "Хутор"}]},
    ],
)
def test_a_world_map_that_does_not_hold_together_is_refused(db, spoilt):
    def bring_in(realm):
        manifest_with(lambda m: m["entities"].update({"realm:": realm}))(parts := members(sample()))
        return importer.bring_in(db, io.BytesIO(zipped(parts)), GM.id)

    sound = {"rows": ["..", ".."], "seen": ["++", "+?"], "party": [0, 0]}
    assert bring_in(sound).entries
    with pytest.raises(Refusal) as refused:
        bring_in(sound | spoilt)
    cause = "a terrain that this Kostyor does not know: “Ж”." if "Ж" in str(spoilt) else "entities.realm:"
    assert cause in Reader("en")(refused.value.phrase)


@pytest.mark.parametrize("fault", [IndexError("tuple index out of range"), KeyError((1, 2)), KeyError()])
def test_a_fault_that_names_nothing_is_refused_in_plain_words(db, fault, monkeypatch):
    monkeypatch.setattr(importer.salvage, "fault", lambda *_: fault)
    with pytest.raises(Refusal) as refused:
        importer.bring_in(db, io.BytesIO(sample()), GM.id)
    assert Reader("ru")(refused.value.phrase).startswith("Кампанию не открыть: её части не сходятся")
