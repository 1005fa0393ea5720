"""A journey to a settlement, as the group reads it."""

from tests.backend.club import GM


async def test_a_journey_is_told_in_order_and_ends_with_the_place(club):
    await club.say(GM, "/newgame farlands demo")
    for occasion in ("road", "camp"):
        await club.act(GM, "event_chance", occasion=occasion, value=0)
    await club.say(GM, "/travel Фактория")
    await club.press(GM, "Весь путь")
    told = next(message.text for message in club.bot_messages() if "Частокол" in message.text)
    beats = ("Ночь позади", "приходит на новое место: B11, Фактория", "Частокол", "Агафья", "Открыта лавка")
    assert sorted(beats, key=told.index) == list(beats)
