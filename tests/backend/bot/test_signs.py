"""The living, the fallen and the dead look different in the chat and on the app's map."""

import re

from backend.bot.menus import keypad
from backend.bot.notices import texts
from backend.table import views
from backend.table.campaign import PARTY
from rules.engine.steps.choices import Step
from tests.backend.club import GM


async def test_only_the_dead_get_a_skull(club):
    await club.gather()
    for command in ("/npc Волк", "/set Глеб ОЗ 0", "/set Волк Смерть да"):
        await club.say(GM, command)
    creatures = views.scene(club.campaign, PARTY, "ru")["creatures"]
    expected = {"Ира": "🔵", "Глеб": "💤", "Волк": "💀"}
    assert {c["name"]: texts.creature_line(c)[0] for c in creatures} == expected
    rows, _ = keypad.keypad(club.campaign.sight(PARTY), Step("cell", "", (), "cell"), None, "G7", ())
    keys = {key.cell: key.text for row in rows for key in row}
    assert {c["name"]: keys[c["cell"]] for c in creatures} == expected


async def test_only_the_dead_get_a_cross_on_the_map(club):
    await club.gather()
    for command in ("/npc Волк", "/set Глеб ОЗ 0", "/set Волк Смерть да"):
        await club.say(GM, command)
    socket = await club.socket(GM)
    await socket.send_json({"tab": "map"})
    while not (rows := (await socket.receive_json()).get("fragments", {}).get("tokens")):
        pass
    drawn = str(rows)
    tokens = re.findall(r'<g class="token [^>]*data-name="(\w+)".*?(✕|sign)', drawn, re.DOTALL)
    assert dict(tokens) == {"Ира": "sign", "Глеб": "sign", "Волк": "✕"}
