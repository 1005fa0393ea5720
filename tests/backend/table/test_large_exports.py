"""Whatever a campaign holds comes back from its export, and a file that holds more is refused."""

import io
import json
import random
from contextlib import closing

import pytest
from click.testing import CliRunner
from PIL import Image

from backend.cli import main
from backend.store.campaign import campaigns, log, shares
from backend.store.database import Database
from backend.table.export import archive, importer, layout
from backend.table.games import GAMES
from backend.table.table import Table
from rules.engine.language.phrases import Refusal, Text
from tests.backend.club import ANYA, GM
from tests.backend.random_play import RandomPlay
from tests.backend.store.exports import exported, play_a_little, sample
from tests.backend.table.test_export import members, zipped
from tests.backend.web.test_pictures import encoded, upload
from tests.seeds import SEEDS


@pytest.fixture
def other(tmp_path):
    with closing(Database(tmp_path / "other.db")) as opened:
        yield opened


def holdings(db, campaign_id):
    campaign = Table(db).campaign(campaign_id)
    (first,) = db.run("SELECT id FROM entries WHERE campaign_id = ? ORDER BY seq", campaign_id).fetchone()
    sql = "SELECT id, width, height, body FROM pictures WHERE campaign_id = ? AND used"
    pictures = sorted(map(tuple, db.run(sql, campaign_id)))
    logged = [(k.entry, k.replaced, k.dice, k.request) for k in log.since(db, campaign.row, first, 10_000)]
    return campaign.row.title, campaign.world, logged, pictures


def assert_comes_back(club, other):
    arrival = importer.bring_in(other, io.BytesIO(exported(club.db, club.campaign_id)), GM.id)
    assert holdings(other, arrival.code) == holdings(club.db, club.campaign_id)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
async def test_after_random_play_export_then_import_is_equal(club, other, game, seed):
    play = RandomPlay(club, f"export {seed}")
    await play.open(game)
    for number in range(3):
        _, picture = await upload(club, GM, encoded(Image.new("RGB", (20 + number, 20), "teal")))
        if club.campaign.sight(club.campaign.viewer(GM.id)).scene.off_stage:
            await club.act(GM, "close_map")
        await club.act(GM, "say", text="Смотрите", pictures=[picture["id"]])
        for _ in range(50):
            await play.step()
        await club.post(GM, {"type": "undo"})
    assert len(+play.done) > 20
    assert_comes_back(club, other)


def crowd(club, creatures):
    """Each weighs as much as one with 200 stacks, but in one long name, which is far quicker to read."""
    wolf = club.creature("Волк")
    item = next(iter(club.campaign.ruleset.items.values()))
    items = (item.but(id="i", place="packed", name=Text.of(random.Random(1).randbytes(100).hex() * 330)),)
    herd = {f"creature:w{n}": wolf.but(id=f"w{n}", items=items) for n in range(creatures)}
    with club.db.transaction():
        campaigns.put_entities(club.db, club.campaign_id, herd)
    club.table.forget(club.campaign_id)


async def test_a_campaign_with_all_its_encounters_full_comes_back(club, other):
    await club.gather()
    await club.say(GM, "/npc Волк")
    crowd(club, 7)
    for number in range(40):
        await club.act(GM, "save_encounter", name=f"Бой {number}")
    assert shares.state_weight(club.db, club.campaign_id) > 34 * shares.MIB
    assert_comes_back(club, other)


async def test_a_campaign_that_packs_as_tightly_as_a_bomb_comes_back(club, other, monkeypatch):
    await club.gather()
    for _ in range(40):
        await club.send(ANYA, {"type": "say", "text": "z" * 4000})
    monkeypatch.setattr(layout, "FREE_MIB", 0)
    tight = exported(club.db, club.campaign_id)
    monkeypatch.setattr(layout, "EXPANSION", sum(map(len, members(tight).values())) // len(tight) - 1)
    assert_comes_back(club, other)


async def test_a_change_too_large_for_a_file_is_refused_when_it_is_made(club, monkeypatch):
    await club.gather()
    await club.say(GM, "/npc Волк")
    crowd(club, 10)
    monkeypatch.setattr(shares, "ROW_MIB", 1)
    for action in ({"type": "save_encounter", "name": "Орда"}, {"type": "new_map", "size": "20x20"}):
        assert (await club.post(GM, action))[1]["error"]["code"] == "change-too-large"


async def test_a_file_too_large_for_telegram_goes_both_ways_in_parts(club, monkeypatch, tmp_path):
    await club.whisper(GM, "/start")
    await play_a_little(club, "trepet")
    original = club.campaign
    monkeypatch.setattr(layout, "PART_BYTES", len(exported(club.db, original.id)) // 3 + 100)
    club.telegram.fail_next("sendDocument", 502, "Bad Gateway")
    await club.whisper(GM, "/export")
    first, second, third = [(m.document_name, m.document) for m in club.bot_messages(GM.id) if m.document]
    assert "Жду ещё: 1, 2" in await club.say(GM, "", GM.id, document=third)
    await club.restart()
    renamed = (first[0].replace(".1of3", " (1).1of3"), first[1])
    assert "Жду ещё: 2." in await club.say(GM, "", GM.id, document=renamed)
    code = (await club.say(GM, "", GM.id, document=second)).split()[-1]
    assert club.table.campaign(code).world.scenes == original.world.scenes

    for name, body in (first, second, third):
        (tmp_path / name).write_bytes(body)
    paths = [str(tmp_path / name) for name, _ in (third, first, second)]
    settings = {"DATABASE_PATH": str(tmp_path / "far.db"), "BOT_TOKEN": "1:a"}
    assert "not all the parts" in CliRunner().invoke(main, ["import", *paths[:2]], env=settings).stderr
    code = CliRunner().invoke(main, ["import", *paths], env=settings).stdout.split()[-1]
    with closing(Database(tmp_path / "far.db")) as far:
        assert holdings(far, code) == holdings(club.db, original.id)


def with_entities(text):
    parts = members(sample())
    return parts | {layout.MANIFEST: parts[layout.MANIFEST].replace(b'"entities":{', b'"entities":{' + text)}


@pytest.mark.parametrize(
    ("parts", "code"),
    [
        (lambda: with_entities(b'"a":"' + b"x" * 3 * shares.MIB + b'",'), "import-part-too-large"),
        (lambda: with_entities(b'"a":' + b"[" * 100_000), "import-too-deep"),
        (lambda: with_entities(b'"dice":{},' * 3000), "import-part-too-large"),
        (lambda: with_entities(b" " * 9 * shares.MIB), "import-part-too-large"),
        (lambda: {layout.MANIFEST: '{"' + "x" * 2 * shares.MIB, layout.LOG: ""}, "import-part-too-large"),
        (lambda: with_entities(b'"a" 1,'), "import-not-json"),
        (lambda: members(sample()) | {f"{n:0200}": "" for n in range(5000)}, "import-not-an-export"),
    ],
)
def test_a_file_that_holds_more_than_any_campaign_is_refused(other, monkeypatch, parts, code):
    monkeypatch.setattr(layout, "ROW_MIB", 2)
    monkeypatch.setattr(layout, "MANIFEST_MIB", 8)
    with pytest.raises(Refusal, match=code):
        importer.bring_in(other, io.BytesIO(zipped(parts())), GM.id)
    assert not other.run("SELECT * FROM campaigns").fetchall()


def test_a_manifest_reads_alike_however_it_is_spaced_and_wherever_a_read_ends(monkeypatch):
    rng = random.Random(1)
    data = {
        f"ключ {n}": rng.choice([1.5e-7, 'a"}\\', {"б": [n, None]}, [], True, "я" * n]) for n in range(300)
    }
    monkeypatch.setattr(archive, "_READ_BYTES", 7)
    for indent in (None, 2):
        text = json.dumps({"entities": data, "title": {"entities": 1}}, indent=indent, ensure_ascii=False)
        file = io.BytesIO(zipped({layout.MANIFEST: text, layout.LOG: ""}))
        assert dict(archive.Archive(file).entities()) == data


@pytest.mark.parametrize(
    "text", [b"", b'{"title": "a', b"{} {}", b'{"title": "\xff"}', b'{"version": 1e999}']
)
def test_a_manifest_that_is_not_json_is_refused(text):
    with pytest.raises(Refusal, match="import-not-json"):
        archive.Archive(io.BytesIO(zipped({layout.MANIFEST: text, layout.LOG: ""}))).manifest()
