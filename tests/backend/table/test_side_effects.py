"""What is secret does not show through what follows from it."""

import pytest

from backend.table.games import GAMES
from tests.backend.club import ANYA, BORIS, GM


async def known_to_players(club):
    chat = [(m.id, m.html) for m in club.bot_messages() + club.bot_messages(ANYA.id)]
    return [chat, *[await club.get(ANYA, path) for path in ("", "/log", "/luck")]]


@pytest.mark.parametrize("game", GAMES)
async def test_dice_entered_in_private_are_the_gms_own_business(club, game):
    await club.gather(game)
    before = await known_to_players(club)
    assert "покажут: 17" in await club.whisper(GM, "/dice 17")
    assert "[17]" in await club.whisper(GM, "/gmroll d20")
    await club.act(GM, "dice", faces="8 3")
    await club.act(GM, "undo")
    await club.whisper(GM, "/dice off")
    assert await known_to_players(club) == before


async def test_dice_entered_in_the_group_are_announced_there(club):
    await club.gather()
    assert "покажут: 17" in await club.say(GM, "/dice 17")


async def test_a_roll_is_marked_as_entered_only_if_a_die_in_view_was(club):
    await club.say(GM, "/newgame farlands")
    await club.act(GM, "npc", name="Тень", hidden=True)
    await club.say(ANYA, "/join Ира")
    await club.whisper(GM, "/dice 3")
    assert "вручную" not in await club.say(GM, "/fight")
    await club.whisper(GM, "/dice 4")
    assert "вручную" in await club.say(ANYA, "/r d6")


async def test_an_entered_face_that_does_not_fit_is_named_to_the_gm_alone(club):
    await club.gather()
    await club.whisper(GM, "/dice 17")
    assert "17" not in await club.say(ANYA, "/r d6") + await club.say(GM, "/r d6")
    status, refusal = await club.post(ANYA, {"type": "roll", "expression": "d6"})
    assert (status, "17" in str(refusal)) == (422, False)
    assert "17" in await club.whisper(GM, "/r d6")


async def test_the_groups_menu_does_not_say_whether_dice_are_waiting(club):
    await club.gather()
    await club.say(GM, "/dice")
    before = [button.text for button in club.buttons()]
    await club.whisper(GM, "/dice 17")
    await club.say(GM, "/dice")
    assert [button.text for button in club.buttons()] == before


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("way", ["stash", "hand", "show"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_secret_item_that_others_have_learned_of_is_not_taken_back(club, game, way, count):
    await club.gather(game)
    ira = club.creature("Ира").id
    await club.act(GM, "each", action="give", creatures=ira, secret=True, item="Куриный бог", count=count)
    item = next(item.id for item in club.creature("Ира").items if item.secret)
    await club.act(ANYA, way, item=item, **({"to": club.creature("Глеб").id} if way == "hand" else {}))
    status, refusal = await club.post(ANYA, {"type": "take_back"})
    assert (status, refusal["error"]["code"]) == (422, "take-back-revealed")
    assert "Куриный бог" in str(await club.get(BORIS, "/log"))


async def test_an_open_item_is_taken_back_whatever_else_its_owner_hides(club):
    await club.gather()
    ira = club.creature("Ира").id
    await club.act(GM, "each", action="give", creatures=ira, secret=True, item="Куриный бог")
    await club.act(GM, "give", creature=ira, item="Ложка")
    await club.act(ANYA, "stash", item=club.creature("Ира").items[-1].id)
    await club.act(ANYA, "take_back")
    assert "Ложка" in [item.name.ru for item in club.creature("Ира").items]


async def newest_lines(club, person, count):
    entries = (await club.get(person, "/log"))["entries"][:count]
    return "\n".join(line for entry in entries for line in entry["lines"])


@pytest.mark.parametrize("how", ["undo", "rollback", "cancel", "correct"])
@pytest.mark.parametrize("game", GAMES)
async def test_going_back_on_a_secret_action_tells_each_of_their_own(club, game, how):
    await club.gather(game)
    ira, gleb = club.creature("Ира").id, club.creature("Глеб").id
    fields = {"action": "set", "field": "money", "value": "+7", "secret": True}
    await club.act(GM, "each", creatures=f"{ira} {gleb}", **fields)
    entry = (await club.get(BORIS, "/log"))["entries"][0]["id"]
    more = {
        "undo": {},
        "rollback": {"dice": "keep"},
        "cancel": {"reason": "sum"},
        "correct": {"number": f"{gleb}:money", "amount": 3, "reason": "sum"},
    }
    await club.act(GM, "amend", entry=entry, how=how, **more[how])
    assert "Глеб" not in await newest_lines(club, ANYA, 1)
    assert "Ира" not in await newest_lines(club, BORIS, 1)
    assert (await club.get(BORIS, "/log"))["entries"][0]["id"] != entry
    assert "Глеб" in await newest_lines(club, BORIS, 1)
