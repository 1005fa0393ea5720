"""Odd input for everything that reads what people send. Each try is refused in words or done, and soon."""

import io
import random
import zipfile
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import quote

from backend.bot.handlers import help_command
from backend.bot.incoming import commands
from backend.table.members.templates import TEMPLATES
from tests.backend.club import ANYA, GM
from tests.backend.guards.examples import ODD_TEXTS, odd
from tests.backend.process.arranging import REHEARSED

#: These would unseat the caller or leave nothing to play with, and the last starts a process.
LEFT_OUT = ("leave_table", "leave", "remove_member", "handover", "role", "endgame", "forecast")
_PIECES = "d д к D 1 2 6 20 100 999 999999999 0 + - − * / ( ) ! kh kl r >= < = % f # x против ² , . атака"
_DICE = [*_PIECES.split(), "\n"]


@contextmanager
def naming(given):
    """A hang is a time-out of the hall's."""
    try:
        yield
    except Exception as error:
        error.add_note(f"Given: {given!r:.2000}")
        raise


def is_done(status, body):
    assert status < 500
    assert status == 200 or body["error"]["message"]
    return status == 200 or body["error"]["code"] == REHEARSED


async def dice(hall, seed, tries):
    """Like the others, gives how many tries were not refused. Each die shows its lowest or highest face."""
    rng, done = random.Random(seed), 0
    hall.levers.seed, hall.levers.armed = -seed, True
    for _ in range(tries):
        pieces = [rng.choice(_DICE) for _ in range(rng.randint(1, 6))] * rng.choice([1, 1, 1, 1, 3, 60])
        with naming(text := rng.choice(["", "d20", "4d6"]) + rng.choice(["", " "]).join(pieces)):
            done += is_done(*await hall.send(rng.choice([ANYA, GM]), {"type": "roll", "expression": text}))
    return done


async def set_table(hall, game, seed):
    hall.levers.seed = seed
    await hall.say(GM, f"/newgame {game} demo")
    await hall.press(ANYA, hall.buttons()[0])
    await hall.whisper(GM, "/start")


def _meaningful(hall):
    creatures = list(hall.campaign.world.creatures.values())
    return creatures, [item for creature in creatures for item in creature.items][:10]


async def typed_commands(hall, seed, tries):
    rng, entries = random.Random(seed), hall.log_length()
    names = [
        n for n in (*commands.OWN, *help_command.by_command([hall.campaign.row.ruleset])) if n not in LEFT_OUT
    ]
    for _ in range(tries):
        creatures, items = _meaningful(hall)
        known = [thing.name.ru for thing in (*creatures, *creatures, *items)] + ["1", "3", "C3", "ОЗ", "off"]
        words = [rng.choice(known if rng.random() < 0.6 else ODD_TEXTS) for _ in range(rng.randrange(5))]
        text, person = f"/{rng.choice(names)} {' '.join(words)}"[:4096], rng.choice([GM, GM, ANYA])
        with naming(text):
            said = await hall.say(person, text, rng.choice([hall.group, person.id]))
            assert "Что-то сломалось" not in said
    return hall.log_length() - entries


async def described_requests(hall, seed, tries):
    """Routes, parameters and bodies all come from the OpenAPI description that the server gives."""
    rng, done = random.Random(seed), 0
    root = await (await hall.web.get("/api/openapi.json")).json()
    routes = [
        (m, path, d) for path, ways in root["paths"].items() for m, d in ways.items() if "security" in d
    ]
    weights = [3 * len(routes) if path.endswith("/actions") else 1 for _, path, _ in routes]
    for method, path, described in rng.choices(routes, weights, k=tries):
        creatures, items = _meaningful(hall)
        known = [thing.id for thing in (*creatures, *creatures, *items)] + ["C3", "health", "give", "2"]
        given = {
            "headers": {"Authorization": f"tma {hall.init_data(rng.choice([GM, GM, ANYA]))}"},
            "params": {},
        }
        path = path.replace("{id}", hall.campaign.id)
        for parameter in described["parameters"]:
            value = str(odd(parameter["schema"], root, rng, known))[:200]
            path = path.replace(f"{{{parameter['name']}}}", quote(value.replace(".", "_") or "_", safe=""))
            if parameter["in"] == "query" and rng.random() < 0.4:
                given["params"][parameter["name"]] = value
        content = described.get("requestBody", {}).get("content", {})
        if "application/json" in content:
            given["json"] = body = odd(content["application/json"]["schema"], root, rng, known)
            if isinstance(body, dict) and "key" in body:
                body["key"] = str(rng.random())
            if any(f"'type': '{name}'" in str(body) for name in LEFT_OUT):
                continue
        with naming((method, path, given["params"], given.get("json"))):
            async with hall.web.request(method, path, **given) as response:
                assert response.status < 500
                assert response.ok or (await response.json())["error"]["message"]
                done += response.ok
    await hall.settle()
    return done


def mangled(raw, rng):
    raw = bytearray(raw)
    for _ in range(rng.choice([1, 1, 2, 8])):
        start = rng.randrange(len(raw) + 1)
        end, text = start + rng.choice([0, 1, 1, 4, 40]), rng.choice([*ODD_TEXTS, *'[]{}":,;&*!-', "null"])
        raw[start:end] = rng.choice([b"", rng.randbytes(1), text.encode(), raw[start:end] * 2])
    return bytes(raw)


def spoiled(raw, rng):
    """An archive is mostly spoiled inside, or no try would get past its checksums."""
    if not raw.startswith(b"PK") or rng.random() < 0.2:
        return mangled(raw, rng)
    with zipfile.ZipFile(io.BytesIO(raw)) as source, zipfile.ZipFile(output := io.BytesIO(), "w") as target:
        victim = rng.choice(source.namelist())
        for name in source.namelist():
            target.writestr(name, mangled(source.read(name), rng) if name == victim else source.read(name))
    return output.getvalue()


async def packs(hall, seed, tries):
    rng, done, files = random.Random(seed), 0, []
    for name in TEMPLATES:
        reader = replace(GM, language_code=rng.choice(["ru", "en"]))
        files.append((name, await (await hall.call(reader, "GET", f"/templates/{name}")).read()))
    for name, whole in rng.choices(files, k=tries):
        with naming(raw := spoiled(whole, rng)):
            done += is_done(*await hall.request(GM, "POST", "/packs", params={"name": name}, data=raw))
    return done


async def campaign_files(hall, seed, tries):
    """Gives the bot's answers, and first the one to the file as it came."""
    await hall.whisper(GM, "/export")
    rng, whole, answers = random.Random(seed), hall.bot_messages(GM.id)[-1].document, []
    for number, raw in enumerate([whole, *(spoiled(whole, rng) for _ in range(tries))]):
        with naming(f"campaign file {number} of seed {seed}"):
            answers.append(await hall.say(GM, "", GM.id, document=("game.zip", raw)))
    return answers
