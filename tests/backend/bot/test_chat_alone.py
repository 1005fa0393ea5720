"""Whole fights with no public address, and so with no app."""

import pytest

from backend.table.campaign import PARTY
from tests.backend.club import ANYA, BORIS, GM, OWNER, STRANGER

PEOPLE = {person.id: person for person in (GM, ANYA, BORIS, STRANGER, OWNER)}
#: What a player in a hurry presses: the first of these that the card offers.
WANTED = ("Атака", "Комбинация", "Идти", "Конец хода")


def awaited(club):
    """Whom the card mentions last."""
    return PEOPLE[int(club.keyboard().html.rpartition("tg://user?id=")[2].partition('"')[0])]


async def play_turn(club):
    """By the card's buttons alone: close in, strike and end the turn, answering whatever is asked."""
    turn, tried = club.campaign.sight(PARTY).fight.turn, set()
    while (sight := club.campaign.sight(PARTY)).in_fight and sight.fight.turn == turn:
        buttons = [button for button in club.buttons() if button.data]
        options = [button for button in buttons if button.data.startswith("option")]
        offers = [
            b
            for word in WANTED
            for b in buttons
            if word in b.text and b.data.startswith("offer") and word not in tried
        ]
        button = (options or offers or buttons[-1:])[0]
        tried.update(word for word in WANTED[:-1] if word in button.text and not options)
        assert await club.press(awaited(club), button) == ""


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_the_starter_fight_is_played_to_its_end(club, game):
    await club.restart(public_url=None)
    await club.say(GM, f"/newgame {game} demo")
    invitation = club.keyboard().id
    for person in (ANYA, BORIS):
        (message,) = [each for each in club.bot_messages() if each.id == invitation]
        await club.press(person, message.buttons[0][0], message)
    # A second enemy would only make it longer.
    spare = [c for c in club.campaign.sight(PARTY).creatures if c.side == "enemy"][-1]
    await club.say(GM, f"/remove {spare.name.ru}")
    await club.say(GM, "/fight")
    for _ in range(80):
        if not club.campaign.sight(PARTY).in_fight:
            break
        await play_turn(club)
    messages = club.bot_messages()
    assert any("Бой окончен" in message.text for message in messages)
    links = [b for m in messages for row in m.buttons for b in row if b.url or b.web_app]
    # These lead to the private chat, and none to the app.
    assert [link.text for link in links] == ["👉 Вступить в игру"] * 2
    rounds = [int(message.text.removeprefix("🗺 Раунд ")) for message in messages if message.photo]
    assert rounds == sorted({1, *rounds})


@pytest.mark.usefixtures("real_maps")
async def test_a_round_of_four_a_side_keeps_within_telegrams_limit_and_leaves_the_story_in_sight(club):
    await club.say(GM, "/newgame farlands")
    for person in (ANYA, BORIS, STRANGER, OWNER):
        await club.say(person, f"/join Герой {person.id}")
        await club.say(GM, "/npc Разбойник")
    await club.say(GM, "/fight")
    await club.wait(1)
    before, calls = len(club.bot_messages()), len(club.telegram.calls)
    while club.campaign.sight(PARTY).fight.round == 1:
        await play_turn(club)
    to_group = [call for call in club.telegram.calls[calls:] if call.params.get("chat_id") == club.group]
    # The stand-in refuses the 21st message or edit of any minute.
    assert len(to_group) > 20
    assert [call.method for call in to_group if not call.ok] == []
    # At most a card for each turn, and the next round's map.
    assert len(club.bot_messages()) - before <= 9
    assert sum("→" in message.text for message in club.bot_messages()[before - 1 :]) >= 4
