"""One table at a time, on a server with nothing else to do."""

import asyncio
import time
from itertools import product

from backend.table.games import GAMES
from rules.engine.state.grid import Cell
from tests.bench import stock
from tests.bench.figures import Figure, percentile, ratio
from tests.bench.floor import floor
from tests.bench.players import Players
from tests.bench.rig import Rig

ATTACKS = 100
LONG_LOG, SHORT_LOG = 100_000, 100
#: Lets the bot finish its card, as it does between a person's taps.
_BREATH = 0.04
_TIMED = (("An attack", "attack", 6), ("Passing the turn", "end", 6), ("A move", "move", 4))


async def fight(rig, battles, attacks, between=None):
    """Plays one battle after another until there have been this many attacks, and gives what was played."""
    played = []
    for stocked in battles:
        players = await Players(rig, stocked).connect()
        for _ in range(60):
            if not players.is_fighting:
                break
            played.append(await players.fight_on())
            await asyncio.sleep(_BREATH)
            if between and played[-1].kind == "attack":
                await between(players)
            if len(of_kind(played, "attack")) == attacks:
                return played
    return played


def of_kind(played, kind):
    return [each.seconds for each in played if each.kind == kind]


async def _moves(rig, stocked):
    """Whoever is up takes one step, with no enemy beside them, and ends their turn."""
    players, played = await Players(rig, stocked).connect(), []
    for _ in range(ATTACKS // 2):
        played.append(await players.step_aside())
        await asyncio.sleep(_BREATH)
        await players.fight_on(("answer", "end", "next_round"))
        await asyncio.sleep(_BREATH)
    return played


async def actions(folder):
    rig = Rig(folder)
    battles = {game: rig.battles([game] * 15) for game in GAMES}
    walked = {game: rig.battles([game], apart=6)[0] for game in GAMES}
    figures, floors, rolls = [], [], []
    async with rig.running(), floor(folder) as change:

        async def between(players):
            floors.append(await change())
            rolls.append((await players.roll()).seconds)
            await asyncio.sleep(_BREATH)

        for game in GAMES:
            await fight(rig, battles[game][:1], 10)
            played = await fight(rig, battles[game][1:], ATTACKS, between)
            played += await _moves(rig, walked[game])
            for name, kind, target in _TIMED:
                figures.append(ratio(f"{name}, {game}", of_kind(played, kind), floors, target))
                later = [each.until_offers for each in played if each.kind == kind]
                figures.append(ratio(f"{name}, until the new offers have come, {game}", later, floors, None))
            attacks = [each for each in played if each.kind == "attack"]
            for whom, limit, sizes in (
                ("onlooker", 2, [each.to_onlooker for each in attacks]),
                ("actor", 8, [each.to_actor for each in attacks]),
            ):
                sent, unpacked = [size.sent / 1000 for size in sizes], max(size.unpacked for size in sizes)
                name = f"An attack's largest frame to the {whom}, {game}"
                detail = f"median {percentile(sent, 0.5):.1f} kB; at most {unpacked / 1000:.1f} kB unpacked"
                figures.append(Figure(name, max(sent), "kB", limit, detail))
    return [*figures, ratio("A plain roll", rolls, floors, 4)]


async def start(folder):
    """The first start is not counted: it may have to compile the program."""
    rig, served, played = Rig(folder), [], []
    [stocked] = rig.battles(["farlands"])
    for _ in range(6):
        async with rig.running(with_bot=False):
            started = time.perf_counter()
            await Players(rig, stocked).gm.connect(rig.session, stocked.id)
            served.append(rig.start_up)
            played.append(rig.start_up + time.perf_counter() - started)
    return [
        Figure("From start to serving the app", percentile(served[1:], 0.5), "s", 1),
        Figure("From start to a campaign's first frame", percentile(played[1:], 0.5), "s"),
    ]


async def scale(folder):
    return [*await _large_battle(folder), *await _long_log(folder)]


async def _large_battle(folder):
    rig, figures = Rig(folder), []
    usual = {game: rig.battles([game] * 6) for game in GAMES}
    large = {game: rig.battles([game] * 3, a_side=40, size=60, murky=True) for game in GAMES}
    async with rig.running():
        for game in GAMES:
            small, big = [
                of_kind(await fight(rig, battles[game], 40), "attack") for battles in (usual, large)
            ]
            figures.append(ratio(f"An attack among 80 on 60×60, {game}", big, small, 5))
    return figures


async def sight(folder):
    """A hero walks cell by cell into the unknown, and in turn another walks the same map without sight."""
    rig, figures = Rig(folder), []
    with rig.stocking() as table:
        pairs = {
            game: [
                stock.dungeon(table, game, chat=rig.telegram.add_group("Стол"), sight=on)
                for on in (True, False)
            ]
            for game in GAMES
        }
    async with rig.running():
        for game, pair in pairs.items():
            tables, steps = [await Players(rig, stocked).connect() for stocked in pair], ([], [])
            for x, side in product(range(5, 55), (0, 1)):
                step = {"type": "walk", "cell": Cell(x, stock.AISLE).label}
                steps[side].append(await tables[side].act(tables[side].seats[1], step))
                await asyncio.sleep(_BREATH)
            name = f"A step with sight on a dark 60×60 map against one without, {game}"
            figures.append(ratio(name, *(of_kind(played, "walk") for played in steps), 2))
            largest = max(step.to_onlooker.sent for step in steps[0]) / 1000
            figures.append(Figure(f"That step's largest frame to an onlooker, {game}", largest, "kB"))
    return figures


def _lengthen(rig, length):
    """Repeats the newest entry."""
    with rig.stocking() as table, table.db.transaction():
        columns = [row["name"] for row in table.db.run("PRAGMA table_info(entries)")]
        copied = ", ".join(name for name in columns if name not in ("seq", "id"))
        table.db.run(
            f"""WITH RECURSIVE numbers(n) AS (
                SELECT count(*) + 1 FROM entries UNION SELECT n + 1 FROM numbers WHERE n < ?)
            INSERT INTO entries (id, {copied}) SELECT hex(randomblob(8)), {copied}
            FROM numbers, (SELECT * FROM entries ORDER BY seq DESC LIMIT 1)""",
            length,
        )


async def _long_log(folder):
    rigs = [Rig(folder, "long"), Rig(folder, "short")]
    battles = [rig.battles(["farlands"])[0] for rig in rigs]
    acts, pages, starts = ([[], []] for _ in range(3))
    for rig, length in zip(rigs, (LONG_LOG, SHORT_LOG), strict=True):
        _lengthen(rig, length)
    for _ in range(3):
        async with rigs[0].running(), rigs[1].running():
            tables = [
                await Players(rig, stocked).connect() for rig, stocked in zip(rigs, battles, strict=True)
            ]
            for side in (0, 1) * 40:
                acts[side].append((await tables[side].roll()).seconds)
                started = time.perf_counter()
                await tables[side].request(tables[side].onlooker, "log")
                pages[side].append(time.perf_counter() - started)
                await asyncio.sleep(_BREATH / 2)
            for side in (0, 1):
                starts[side].append(rigs[side].start_up)
    measured = (("A roll", acts), ("The log's first page", pages), ("Start-up", starts))
    return [ratio(f"{name} with 100,000 entries against 100", *sides, 1.2) for name, sides in measured]


def _is_card(message):
    return any("Конец хода" in button.text for row in message.buttons or () for button in row)


async def press(folder):
    """The press is «Конец хода» on a turn card, with no app open."""
    rig, presses, floors = Rig(folder), [], []
    battles = rig.battles(list(GAMES) * 25)
    async with rig.running(), floor(folder) as change:
        for stocked in battles:
            gm = rig.person(stocked.users[0])
            rig.telegram.say(gm, stocked.chat, "/turn")
            async with asyncio.timeout(30):
                while not (cards := [*filter(_is_card, rig.telegram.messages(stocked.chat))]):  # noqa: ASYNC110
                    await asyncio.sleep(_BREATH)
            await asyncio.sleep(_BREATH)
            floors.append(await change())
            rig.answered.clear()
            started = time.perf_counter()
            query = rig.telegram.press(gm, cards[-1], "Конец хода")
            await rig.answered.wait()
            presses.append(time.perf_counter() - started)
            await asyncio.sleep(2 * _BREATH)
            assert not rig.telegram.answers[query]
    return [ratio("A button press, from its update to its answer", presses, floors, 10)]
