from tests.backend.club import ANYA, BORIS, GM


async def press(club, person, *texts, message=None):
    for text in texts:
        message = message or club.keyboard()
        button = next(b for row in message.buttons for b in row if text in b.text)
        notice, message = await club.press(person, button, message), None
    return notice


async def test_an_improvised_action_is_ruled_on_from_the_card_and_undone_at_once(club):
    await club.start_fight()
    assert "ждёт решения мастера" in await club.say(ANYA, "/try опрокидываю жаровню")
    asked, entries = club.campaign.world, club.log_length()
    assert await press(club, BORIS, "Основное")
    club.chance.script.append(20)
    await press(
        club, GM, "Основное", "Атлетика", "12", "Урон", "Манекен", "3", "Толчок", "Манекен", "На 1", "Бросить"
    )
    dummy = club.creature("Манекен")
    assert (dummy.health, dummy.cell.label) == (asked.creatures[dummy.id].health - 3, "G4")
    assert club.log_length() == entries + 1
    await club.say(GM, "/undo")
    assert club.campaign.world == asked


async def test_a_number_is_pinned_and_a_bonus_named_by_command(club):
    await club.gather()
    assert "закреплено" in await club.say(GM, "/set Ира КЗ 20")
    assert "КЗ 20 📌" in await club.say(ANYA, "/sheet")
    assert "снова по правилам" in await club.say(GM, "/set Ира КЗ auto")
    assert "📌" not in await club.say(ANYA, "/sheet")
    assert "+2 с разбега · Атака" in await club.say(GM, "/bonus Ира +2 с разбега атака")
    assert "−1 густой дым · Ближайший бросок" in await club.say(GM, "/bonus Ира -1 густой дым")


async def test_a_refused_command_goes_to_the_gm_by_a_button(club):
    await club.start_fight()
    await club.say(GM, "/place Манекен A1")
    assert "далеко" in await club.say(ANYA, "/attack Манекен")
    await press(club, ANYA, "Попросить мастера", message=club.bot_messages()[-1])
    before = club.texts()
    club.chance.script.append(2)
    await press(club, GM, "разрешить")
    assert "2 (d20)" in club.said_since(before)


async def test_the_log_leads_to_a_correction(club):
    await club.start_fight()
    whole = club.creature("Манекен").health
    await club.say(GM, "/hurt Манекен 5")
    await club.say(ANYA, "/end")
    await club.say(GM, "/log")
    listing = club.bot_messages()[-1]
    await club.press(GM, [b for row in listing.buttons for b in row][-2], listing)
    await press(club, GM, "Исправить число", "−3")
    assert "не тот кубик" in await club.say(GM, "не тот кубик", reply_to=club.keyboard())
    assert club.creature("Манекен").health == whole - 3
