"""Every page of the real games, leafed through in the group by people who know secrets."""

import pytest

from backend.table.campaign import PARTY
from rules.trepet.people.cards import Person
from tests.backend.club import ANYA, GM

SECRET = "Шшш"


async def leaf_through(club, person, chat):
    """The text and buttons of all that `/pages` leads to. Like rows of one page are opened once or twice."""
    await club.say(person, "/pages", chat)
    message, shown, pressed = club.keyboard(chat), [], set()
    ahead = [button for row in message.buttons for button in row]
    while ahead:
        button = ahead.pop()
        if (button.data or "").startswith("open:") and button.text not in pressed:
            pressed.add(button.text)
            assert await club.press(person, button, message) == ""
            buttons = [button for row in message.buttons for button in row]
            shown += [message.text, *(button.text for button in buttons)]
            ahead += [*buttons[:2], *buttons[-4:]]
    return "\n".join(shown)


async def keep_secrets(club, game):
    await club.say(GM, f"/newgame {game} demo")
    await club.say(ANYA, "/join Ира")
    hero = club.creature("Ира").id
    await club.whisper(GM, f"/npc {SECRET}-тень hidden")
    await club.act(GM, "save_encounter", name=f"{SECRET}-засада")
    await club.act(GM, "each", action="give", creatures=hero, item=f"{SECRET}-кольцо", secret=True)
    await club.whisper(ANYA, f"/whisper {SECRET}-шёпот")
    return hero


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_no_page_tells_the_group_a_secret(club, game):
    hero = await keep_secrets(club, game)
    if game == "trepet":
        await club.act(ANYA, "form", actor=hero, field="strengths", value=f"{SECRET}-анкета")
        goran = next(p for p in club.campaign.sight(PARTY).records(Person) if p.name.ru == "Горан")
        for field in ("lever", "stereotype"):
            await club.act(GM, "person_edit", person=goran.id, field=field, value=f"{SECRET}-{field}")
        await club.whisper(ANYA, f"/ego {SECRET}-вопрос")
        await club.act(GM, "person", name=f"{SECRET}-незнакомец")
    assert SECRET in await leaf_through(club, GM, GM.id)
    for person in (ANYA, GM):
        shown = await leaf_through(club, person, club.group)
        assert "Места за столом" in shown
        assert SECRET not in shown
