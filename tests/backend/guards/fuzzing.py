"""Odd input for everything that reads what people send. Each try is refused in words or done, and soon."""

import io
import random
import signal
import zipfile
from contextlib import contextmanager
from urllib.parse import quote

from backend.bot import commands, helping
from backend.packs import reading, templates
from backend.table.house.templates import TEMPLATES
from backend.table.moving import packing, unpacking
from rules.core.actions.rolls import roll_freely
from rules.core.phrases import Phrase, Refusal
from tests.backend.club import ANYA, GM
from tests.backend.guards.examples import ODD_TEXTS, odd
from tests.rules.harness import word

#: Of the processor's time and not the clock's, so that a busy machine is not taken for a hang.
HANG_SECONDS = 10
#: These would unseat the caller or leave nothing to play with, and the last starts a process.
LEFT_OUT = ("leave_table", "leave", "remove_member", "handover", "role", "endgame", "forecast")
_PIECES = "d д к D 1 2 6 20 100 999 999999999 0 + - − * / ( ) ! kh kl r >= < = % f # x против ² , . атака"
_DICE = [*_PIECES.split(), "\n"]


class Hang(BaseException):
    pass


@contextmanager
def soon(given):
    def alarm(*frame):
        raise Hang(given)

    usual = signal.signal(signal.SIGVTALRM, alarm)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    except Refusal as refusal:
        word(refusal.phrase)
    except Exception as error:
        error.add_note(f"Given: {given!r:.2000}")
        raise
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


def dice(seed, tries):
    """Like the others, gives how many tries were not refused."""
    rng, done = random.Random(seed), 0
    for _ in range(tries):
        pieces = [rng.choice(_DICE) for _ in range(rng.randint(1, 6))] * rng.choice([1, 1, 1, 1, 3, 60])
        with soon(text := rng.choice(["", "d20", "4d6"]) + rng.choice(["", " "]).join(pieces)):
            word(roll_freely(text, lambda faces: rng.choice([1, faces])))
            done += 1
    return done


async def set_table(club, game):
    await club.say(GM, f"/newgame {game} demo")
    await club.press(ANYA, club.buttons()[0])
    await club.whisper(GM, "/start")


def _meaningful(club):
    creatures = list(club.campaign.world.creatures.values())
    return creatures, [item for creature in creatures for item in creature.items][:10]


async def typed_commands(club, seed, tries):
    rng, entries = random.Random(seed), club.log_length()
    names = [
        n for n in (*commands.OWN, *helping.by_command([club.campaign.row.ruleset])) if n not in LEFT_OUT
    ]
    for _ in range(tries):
        creatures, items = _meaningful(club)
        known = [thing.name.ru for thing in (*creatures, *creatures, *items)] + ["1", "3", "C3", "ОЗ", "off"]
        words = [rng.choice(known if rng.random() < 0.6 else ODD_TEXTS) for _ in range(rng.randrange(5))]
        text, person = f"/{rng.choice(names)} {' '.join(words)}"[:4096], rng.choice([GM, GM, ANYA])
        with soon(text):
            said = await club.say(person, text, rng.choice([club.group, person.id]))
            assert "Что-то сломалось" not in said
    return club.log_length() - entries


async def described_requests(club, seed, tries):
    """Routes, parameters and bodies all come from the OpenAPI description that the server gives."""
    rng, done = random.Random(seed), 0
    root = await (await club.web.get("/api/openapi.json")).json()
    routes = [
        (m, path, d) for path, ways in root["paths"].items() for m, d in ways.items() if "security" in d
    ]
    weights = [3 * len(routes) if path.endswith("/actions") else 1 for _, path, _ in routes]
    for method, path, described in rng.choices(routes, weights, k=tries):
        creatures, items = _meaningful(club)
        known = [thing.id for thing in (*creatures, *creatures, *items)] + ["C3", "health", "give", "2"]
        given = {
            "headers": {"Authorization": f"tma {club.init_data(rng.choice([GM, GM, ANYA]))}"},
            "params": {},
        }
        path = path.replace("{id}", club.campaign.id)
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
        with soon((method, path, given["params"], given.get("json"))):
            async with club.web.request(method, path, **given) as response:
                assert response.status < 500
                assert response.ok or (await response.json())["error"]["message"]
                done += response.ok
    await club.settle()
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


def packs(game, seed, tries):
    rng, done = random.Random(seed), 0
    files = [templates.write(game, name, rng.choice(["ru", "en"]), []) for name in TEMPLATES]
    for file in rng.choices(files, k=tries):
        with soon(raw := spoiled(file.body, rng)):
            found = reading.read(game, file.name, raw, [])
            word(found if isinstance(found, Phrase) else found.summaries)
            done += not isinstance(found, Phrase)
    return done


def campaign_files(club, seed, tries):
    rng, done = random.Random(seed), 0
    packing.write(club.db, club.campaign.id, whole := io.BytesIO())
    for number in range(tries):
        with soon(f"campaign file {number} of seed {seed}"):
            unpacking.bring_in(club.db, io.BytesIO(spoiled(whole.getvalue(), rng)), GM.id)
            done += 1
    return done
