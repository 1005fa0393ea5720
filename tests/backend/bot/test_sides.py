"""Allies in any order, and bands, as the chat and the app play them."""

from backend.store.campaign import log
from backend.table.deadlines import waits
from backend.table.views import choices
from rules.engine.state.grid import Cell
from tests.backend.club import ANYA, BORIS, GM


async def start(club):
    """Ира is up, and Глеб may go ahead of her."""
    await club.start_fight()
    await club.say(GM, "/option sides on")


def up(club):
    return club.campaign.sight(waits.GM).current.name.ru


def awaited(club):
    return [wait.player.user_id if wait.player else "gm" for wait in waits.of(club.campaign)]


async def test_the_table_waits_for_both_and_a_command_takes_the_turn(club):
    await start(club)
    assert awaited(club) == [ANYA.id, BORIS.id]
    await club.say(BORIS, "/move G7")
    assert (up(club), club.creature("Глеб").cell.label) == ("Глеб", "G7")
    assert "Глеб" in await club.say(ANYA, "/now")
    await club.say(BORIS, "/end")
    assert (up(club), awaited(club)) == ("Ира", [ANYA.id])
    await club.say(ANYA, "/end")
    assert up(club) == "Манекен"


async def test_a_button_of_the_card_takes_the_turn_in_the_same_message(club):
    await start(club)
    await club.say(ANYA, "/turn")
    card = club.keyboard()
    assert "в любом порядке: Ира, Глеб" in card.text
    await club.press(BORIS, "Атак")
    assert up(club) == "Глеб"
    assert club.keyboard().id == card.id


async def test_a_mistyped_command_takes_no_turn_if_no_dice_were_rolled(club):
    await start(club)
    entries = club.log_length()
    await club.say(BORIS, "/move абракадабра")
    assert (up(club), club.log_length()) == ("Ира", entries)


async def test_dice_stand_although_the_command_that_rolled_them_is_refused(club):
    await club.gather("trepet")
    await club.say(GM, "/npc Манекен")
    await club.say(GM, "/option sides on")
    await club.act(GM, "fight", surprised="enemy")
    second = BORIS if up(club) == "Ира" else ANYA
    name = "Глеб" if second is BORIS else "Ира"
    assert "клетк" in await club.say(second, "/move абракадабра")
    rolled = club.creature(name).bout.pool
    assert rolled
    await club.say(second, "/undo")
    await club.say(second, "/move абракадабра")
    assert (up(club), club.creature(name).bout.pool) == (name, rolled)


async def test_the_app_offers_the_turn(club):
    await start(club)
    offers = choices.immediate(club.campaign, club.campaign.viewer(BORIS.id), "ru")
    assert "take_turn" in [offer.get("type") for offer in offers]
    for_gm = choices.immediate(club.campaign, club.campaign.viewer(GM.id), "ru")
    assert "main" not in [offer["menu"] for offer in for_gm], "the app would hide «Play for»"
    await club.act(BORIS, "take_turn")
    assert up(club) == "Глеб"


async def test_a_player_is_called_once_however_often_the_turn_changes_hands(club):
    await club.whisper(ANYA, "/start")
    await start(club)
    calls = club.texts(ANYA.id)
    assert any("👉" in text for text in calls.values())
    await club.say(BORIS, "/move G7")
    await club.say(BORIS, "/end")
    assert club.texts(ANYA.id) == calls


async def test_nobody_is_late_while_an_allys_turn_has_begun(club):
    await start(club)
    await club.say(GM, "/pace deadline 10h")
    await club.say(GM, "/pace order hold")
    await club.wait(9)
    await club.say(BORIS, "/move G7")
    await club.wait(1.1)
    assert up(club) == "Ира"
    await club.wait(1.1)
    assert up(club) == "Манекен"


async def test_a_plan_goes_ahead_and_its_undo_stands(club):
    await start(club)
    await club.say(BORIS, "/plan move G7")
    assert (up(club), club.creature("Глеб").cell.label) == ("Ира", "G7")
    for _ in range(2):
        await club.say(GM, "/undo")
        assert club.creature("Глеб").cell.label == "G6"
    assert awaited(club) == [ANYA.id, BORIS.id]


async def goblins(club, command):
    await club.gather()
    for line in command.split("; "):
        await club.say(GM, line)
    await club.fix_dice(1, 2, 8)
    await club.say(GM, "/fight")
    return [c for c in club.campaign.world.creatures.values() if not c.hero]


async def test_a_band_is_spawned_and_one_press_plays_it_in_one_message(club):
    band = await goblins(club, "/npc Гоблин x5 шайкой")
    assert len(band) == 5
    assert len({c.band for c in band}) == 1
    card, entries = club.keyboard(), club.log_length()
    await club.press(GM, "Бот:")
    assert (up(club), club.log_length()) == ("Глеб", entries + 1)
    told = next(m for m in club.bot_messages() if m.id == card.id).text
    assert all(c.name.ru in told for c in band)


async def test_namesakes_are_banded_by_their_name_and_share_a_plan(club):
    band = await goblins(club, "/npc Гоблин x3; /band всех гоблинов")
    await club.whisper(GM, "/plan Гоблин 2 move F4")
    assert up(club) == "Глеб"
    cells = {club.campaign.world.creatures[c.id].cell for c in band}
    assert len(cells) == 3
    assert all(cell.distance(Cell.parse("F4")) <= 1 for cell in cells)


async def test_the_gm_is_called_once_while_a_band_goes_ahead(club):
    await club.gather()
    for line in ("/npc Вожак", "/npc Гоблин x3", "/band Гоблин", "/option sides on"):
        await club.say(GM, line)
    await club.fix_dice(1, 2, 8, 6)
    await club.whisper(GM, "/start")
    await club.say(GM, "/fight")
    await club.whisper(GM, "/plan Гоблин move F4")
    assert (up(club), club.campaign.sight(waits.GM).fight.queue[0]) == ("Вожак", club.creature("Глеб").id)
    assert not any("Вожак" in text for text in club.texts(GM.id).values())


async def test_a_band_is_made_of_those_named(club):
    await club.gather()
    await club.say(GM, "/npc Гоблин x3")
    await club.say(GM, "/npc Вожак")
    await club.say(GM, "/band Вожак, Гоблин 2")
    assert [c.name.ru for c in club.campaign.world.creatures.values() if c.band] == ["Гоблин 2", "Вожак"]


async def test_a_blow_in_a_turn_that_was_taken_can_be_corrected_later(club):
    await start(club)
    health = club.creature("Манекен").health
    await club.fix_dice(11, 3, 7, 1, 1)
    await club.say(BORIS, "/attack Манекен")
    draft = {"type": "amend", "entry": log.newest(club.db, club.campaign.row).id, "how": "tier"}
    assert club.creature("Манекен").health < health
    await club.say(BORIS, "/end")
    step = (await club.request(GM, "POST", "/choices", json={"draft": draft}))[1]["step"]
    roll = {step["field"]: step["options"][0]["value"]}
    await club.act(GM, "amend", **draft, **roll | {"tier": "miss"}, reason="call")
    assert (club.creature("Манекен").health, up(club), awaited(club)) == (health, "Ира", [ANYA.id])
