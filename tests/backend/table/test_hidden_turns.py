"""The same fight is played with a hidden creature and without, and the players get the same of both."""

import json
import random
import re
import shutil

import pytest

from backend.table.games import GAMES
from rules.engine.play import Rehearsal
from rules.engine.referee.rolls import RollInProgress
from tests.backend import shortcuts
from tests.backend.club import ANYA, BORIS, GM, Club
from tests.seeds import SEEDS

STEPS = 8
OPENINGS = {
    "plain": ("/fight",),
    "ambush": ("/fight отряд",),
    "unseen ambush": ("/remove Манекен", "/fight отряд", "/npc Манекен"),
}


def two_cups(seed):
    """Secret rolls have a cup of their own, so that the open ones fall alike in both fights."""
    cups = {secret: random.Random(f"{seed} {secret}") for secret in (False, True)}

    def die(casting, faces):
        if isinstance(casting.play.chance, Rehearsal):
            return casting.play.roll(faces)
        casting.play.chance.roll = lambda faces: cups[casting.play.rolls[casting.place].secret].randint(
            1, faces
        )
        return casting.play.roll(faces)

    return die


class Witness:
    """Plays as the party and its GM do in the open, and keeps all that the players are sent."""

    def __init__(self, club, seed):
        self.club, self.rng, self.got = club, random.Random(seed), []
        self.ids = []
        new_id = club.chance.new_id
        club.chance.new_id = lambda: self.ids.append(new_id()) or self.ids[-1]

    async def note(self, *things):
        club = self.club
        # The socket has sent all that was due by the time a request is answered.
        revision, frames = (await club.get(ANYA))["revision"], []
        await self.socket.send_json({})
        while not frames or frames[-1] != {"fragments": {}, "entries": [], "revision": revision}:
            frames.append(await self.socket.receive_json())
        chats = [
            [(m.html, m.edits, [[b.text for b in row] for row in m.buttons]) for m in club.bot_messages(chat)]
            for chat in (club.group, ANYA.id, BORIS.id)
        ]
        routes = [await club.get(ANYA, path) for path in ("", "/log", "/luck")]
        self.got.append(
            self._alike(json.dumps([things, frames, chats, routes], ensure_ascii=False, indent=0))
        )

    def _alike(self, text):
        """Ids are random and the clock runs, so neither is compared."""
        text = re.sub("|".join(map(re.escape, self.ids)), "ID", text)
        return re.sub(r'"at": \d+|\d\d:\d\d|\(\d+ \w+\)', "TIME", text).splitlines()

    async def play(self, game, hidden, opening, *, gm_keeps_up):
        club = self.club
        await club.gather(game)
        await club.whisper(BORIS, "/start")
        await club.say(GM, "/npc Манекен")
        await club.act(GM, "table_pace", setting="remind_after", value="3h")
        for cell in hidden:
            await club.act(GM, "npc", name="Тень", hidden=True, cells=cell)
        self.socket = await club.socket(ANYA)
        await self.socket.receive_json()
        await self.socket.send_json({"tab": "party", "all": True})
        await self.socket.receive_json()
        for command in OPENINGS[opening]:
            await club.say(GM, command)
        for step in range(STEPS):
            await self.note(await club.post(BORIS, {"type": "move", "cell": "Z99"}))
            while gm_keeps_up and club.campaign.sight(club.campaign.viewer(GM.id)).current.hidden:
                await club.act(GM, "end")
            if step % 5 == 1:
                await club.say(ANYA, "/turn")
                await club.wait(hours=24)
            up = (await club.get(ANYA))["fight"]["current"]
            person = {club.creature("Ира").id: ANYA, club.creature("Глеб").id: BORIS}.get(up, GM)
            if self.rng.random() < 0.5:
                await club.say(person, "/end")
            else:
                # A reminder, with a button of its own, may stand below the card.
                card = next(m for m in reversed(club.bot_messages()) if len(m.buttons) > 1)
                await club.press(person, "Конец хода", card)
        await club.say(GM, "/remove Манекен")
        await self.note()
        return self.got


@pytest.mark.parametrize(
    ("opening", "gm_keeps_up"),
    [("plain", True), ("plain", False), ("ambush", False), ("unseen ambush", True)],
)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", SEEDS)
async def test_players_get_the_same_with_hidden_creatures_as_without(
    quick_database, aiohttp_client, monkeypatch, game, seed, opening, gm_keeps_up
):
    shortcuts.blank_maps(monkeypatch)
    accounts = []
    for hidden in ((), ("A1", "L12", "A12")):
        monkeypatch.setattr(RollInProgress, "die", two_cups(seed))
        path = shutil.copy(quick_database, quick_database.with_stem(str(len(hidden))))
        async with Club(path, aiohttp_client) as club:
            club.clock.now -= club.clock.now % 86400 - 12 * 3600
            accounts.append(await Witness(club, seed).play(game, hidden, opening, gm_keeps_up=gm_keeps_up))
    for plain, haunted in zip(*accounts, strict=True):
        assert plain == haunted
    assert all(sign in str(plain) for sign in ("Раунд 3", "⏰", "tokens", "Бой окончен"))
    assert "слово за мастером" not in str(plain).lower()


async def ambushed(club):
    """Тень, beside Глеб, is owed a turn while he is up."""
    await club.start_fight()
    await club.whisper(GM, "/start")
    await club.fix_dice(8)
    await club.act(GM, "npc", name="Тень", hidden=True, cells="G5")
    await club.say(ANYA, "/end")
    assert await whose_turn(club) == ("Глеб", "Тень")


async def whose_turn(club):
    """For a player, and for the GM."""
    views = [await club.get(person) for person in (ANYA, GM)]
    return tuple(club.campaign.world.creatures[view["fight"]["current"]].name.ru for view in views)


async def test_a_blow_from_hiding_gets_a_card_and_the_open_turn_comes_back(club):
    await ambushed(club)
    assert "Втайне ходит Тень" in club.bot_messages(GM.id)[-1].text
    await club.whisper(GM, "/attack Глеб")
    assert club.keyboard().text.startswith("▶️ Раунд 1 · ходит Тень")
    await club.press(GM, "Конец хода")
    assert club.keyboard().text.startswith("▶️ Раунд 1 · ходит Глеб")
    await club.press(BORIS, "Конец хода")
    assert await whose_turn(club) == ("Манекен", "Манекен")


async def test_the_gm_is_called_to_a_turn_that_their_own_press_in_the_group_has_begun(club):
    await club.start_fight()
    await club.whisper(GM, "/start")
    await club.fix_dice(8)
    await club.act(GM, "npc", name="Тень", hidden=True)
    assert "Тень" not in await club.say(GM, "/end")
    assert "Втайне ходит Тень" in club.bot_messages(GM.id)[-1].text


async def test_an_owed_turn_outlasts_a_restart_an_undo_and_a_correction(club):
    await ambushed(club)
    ira = club.creature("Ира")
    await club.act(GM, "hurt", creature=ira.id, amount=5)
    entry = (await club.get(ANYA, "/log"))["entries"][0]["id"]
    await club.restart()
    await club.whisper(GM, "/attack Глеб")
    await club.act(GM, "undo")
    assert await whose_turn(club) == ("Глеб", "Тень")
    await club.act(GM, "move", cell="H6")
    await club.act(GM, "amend", entry=entry, how="correct", number=f"{ira.id}:health", amount=2, reason="sum")
    assert await whose_turn(club) == ("Глеб", "Тень")
    assert (club.creature("Ира").health, club.creature("Тень").cell.label) == (ira.health - 2, "H6")


@pytest.mark.parametrize("game", GAMES)
async def test_nothing_shows_of_what_a_creature_does_after_it_vanishes_in_its_turn(club, game):
    await club.gather(game)
    await club.say(GM, "/npc Тень")
    await club.say(GM, "/fight отряд")
    await club.say(GM, "/hide Тень")
    assert re.match(r"▶️ Раунд \d · ходит (Ира|Глеб)", club.keyboard().text)

    async def seen():
        return (
            [(m.html, m.edits) for m in club.bot_messages()],
            await club.get(ANYA),
            await club.get(ANYA, "/log"),
        )

    before = await seen()
    await club.act(GM, "move", cell=(club.creature("Тень").cell.around()[0]).label)
    await club.act(GM, "end")
    assert await seen() == before


async def test_an_undo_in_the_group_takes_the_open_turn_back_with_the_secrets_built_on_it(club):
    await ambushed(club)
    await club.act(GM, "end")
    before = club.texts(GM.id)
    said = await club.say(GM, "/undo")
    assert ("отменяет: конец хода" in said, said.count("отменяет"), "Тень" in said) == (True, 1, False)
    assert await whose_turn(club) == ("Ира", "Ира")
    assert "отменяет: конец хода" in club.said_since(before, GM.id)


@pytest.mark.parametrize("command", ["/hide Тень", "/attack Глеб"])
async def test_an_undone_reveal_leaves_the_name_on_no_card_and_in_no_log(club, command):
    await ambushed(club)
    if command == "/hide Тень":
        await club.act(GM, "hide", creature=club.creature("Тень").id, hidden=False)
    else:
        await club.whisper(GM, command)
    assert "ходит Тень" in club.keyboard().text
    await club.act(GM, "undo")
    assert "Тень" not in str([club.texts(), await club.get(ANYA, "/log")])
    assert "Тень" in str((await club.get(GM, "/log"))["entries"][1])
