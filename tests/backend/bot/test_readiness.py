"""Who has planned, the reminder to the rest, and the recap for whoever comes back."""

from tests.backend.bot.test_pace import hour_of, noon
from tests.backend.club import ANYA, BORIS, GM


def status(club):
    return club.statuses()[-1].text


def reminders(club):
    return [message for message in club.bot_messages() if "ждёт ваших планов" in message.text]


def is_mentioned(person, message):
    return f"id={person.id}" in message.html


async def fight_view(club, person):
    return (await club.get(person))["fight"]


async def lurker(club):
    await club.whisper(GM, "/npc Тень hidden")
    shade = club.creature("Тень")
    assert shade.hidden
    assert shade.id in (await fight_view(club, GM))["order"]
    return shade


async def test_the_card_the_status_and_the_app_show_who_has_planned(club):
    await club.start_fight()
    assert "Есть план" not in club.keyboard().text + status(club)
    await club.act(BORIS, "plan", intent="attack", target=club.creature("Манекен").id)
    line = "📝 Есть план: Глеб · пока нет: Ира, мастер"
    assert line in status(club)
    assert line in club.keyboard().text
    (plan,) = (await fight_view(club, ANYA))["plans"].values()
    assert "Манекен" in plan
    assert f"📝 {plan}" in club.keyboard().text
    assert line in await club.whisper(ANYA, "/plan")
    await club.act(BORIS, "plan_off")
    assert "Есть план" not in club.keyboard().text + status(club)


async def test_the_party_learns_that_the_gm_is_ready_but_not_what_is_planned(club):
    await club.start_fight()
    dummy = club.creature("Манекен")
    await club.whisper(GM, "/plan Манекен attack Ира")
    assert "Есть план: мастер · пока нет: Ира, Глеб" in status(club)
    assert (await fight_view(club, ANYA))["plans"] == {}
    assert "Ира" in (await fight_view(club, GM))["plans"][dummy.id]
    await club.act(GM, "plan_off", actor=dummy.id)
    await club.act(GM, "autoplay")
    assert "Есть план: мастер" in club.keyboard().text
    assert "Автоигра" not in club.keyboard().text + str(await club.get(ANYA))
    assert "Автоигра до конца боя" in await club.whisper(GM, "/plan")


async def test_a_hidden_creatures_plan_or_the_lack_of_one_shows_nowhere(club):
    await club.start_fight()
    shade = await lurker(club)

    async def seen():
        return club.texts(), status(club), await club.get(ANYA)

    for is_dummy_planned in (False, True):
        if is_dummy_planned:
            await club.act(GM, "autoplay", creature=club.creature("Манекен").id)
        before = await seen()
        for span in ("fight", "off"):
            await club.act(GM, "autoplay", creature=shade.id, span=span)
            assert await seen() == before
    assert "Есть план: мастер" in status(club)
    await club.say(ANYA, "/remind")
    assert "Мастер" not in reminders(club)[0].text


async def test_the_clock_reminds_all_at_once_and_once_a_round(club):
    noon(club)
    await club.start_fight()
    await club.whisper(BORIS, "/start")
    await club.say(GM, "/pace напоминание 3ч")
    assert await club.wait(2) == ""
    await club.restart()
    await club.wait(2)
    (sent,) = reminders(club)
    assert all(is_mentioned(person, sent) for person in (ANYA, BORIS, GM))
    private = club.bot_messages(BORIS.id)[-1]
    assert "Round 1 needs a plan: Глеб" in private.text
    await club.press(BORIS, "📝 Plan", private)
    assert "Глеб" in club.keyboard(BORIS.id).text
    await club.press(BORIS, "📝 План", sent)
    assert "Глеб" in club.keyboard().text
    await club.wait(48)
    assert len(reminders(club)) == 1


async def test_the_clock_leaves_out_the_ready_and_waits_for_quiet_hours_to_end(club):
    noon(club)
    await club.start_fight()
    # His night is from 14:00 to 23:00 by the table's clock.
    await club.act(BORIS, "time_zone", value="+9")
    await club.say(GM, "/pace напоминание 3ч")
    await club.say(GM, "/autoplay all")
    await club.wait(5)
    assert reminders(club) == []
    await club.wait(7)
    (sent,) = reminders(club)
    assert (hour_of(sent), is_mentioned(BORIS, sent), is_mentioned(GM, sent)) == (23, True, False)


async def test_lacking_a_plan_has_no_deadline_even_for_one_who_is_away(club):
    noon(club)
    await club.start_fight()
    await club.say(GM, "/pace напоминание 3ч")
    await club.say(BORIS, "/away 3д")
    await club.wait(24)
    assert not is_mentioned(BORIS, reminders(club)[0])
    assert "Глеб" not in club.bot_messages()[-1].text


async def test_a_reminder_by_hand_wakes_nobody_and_goes_once_an_hour(club):
    noon(club)
    await club.start_fight()
    await club.whisper(BORIS, "/start")
    await club.act(BORIS, "time_zone", value="+12")
    await club.say(GM, "/remind")
    (sent,) = reminders(club)
    assert ("Boris" in sent.text, is_mentioned(BORIS, sent), is_mentioned(ANYA, sent)) == (True, False, True)
    private = club.bot_messages(BORIS.id)[-1]
    assert ("Round 1 needs a plan: Глеб" in private.text, private.silent) == (True, True)
    assert "уже напоминали" in await club.say(ANYA, "/remind")
    await club.wait(1.1)
    await club.act(BORIS, "plan", intent="attack", target=club.creature("Манекен").id)
    await club.act(GM, "autoplay")
    assert "Напоминать некому" in await club.say(ANYA, "/remind")
    await club.act(BORIS, "remind")
    assert len(reminders(club)) == 2


async def test_a_hidden_groups_reminder_stays_out_of_the_group_chat(club):
    await club.start_fight()
    await club.act(GM, "endfight")
    await club.whisper(BORIS, "/start")
    await club.act(GM, "split_party", creatures=club.creature("Глеб").id, secrecy="hidden")
    await club.act(GM, "turn_to", group=club.creature("Глеб").scene)
    await club.whisper(GM, "/npc Страж")
    await club.fix_dice(1, 8)
    await club.act(GM, "fight")
    await club.act(GM, "table_pace", setting="remind_after", value="3h")
    before = club.texts(), status(club), await club.get(ANYA)
    await club.act(GM, "remind")
    await club.wait(4)
    assert sum("needs a plan" in message.text for message in club.bot_messages(BORIS.id)) == 2
    assert (club.texts(), status(club), await club.get(ANYA)) == before


async def a_round_without_boris(club):
    await club.start_fight()
    await club.act(BORIS, "plan", intent="attack", target=club.creature("Манекен").id)
    await club.wait(5)
    await club.act(GM, "autoplay")
    await club.say(ANYA, "/say Держитесь!")
    await club.say(ANYA, "/attack Манекен")
    await club.say(ANYA, "/end")


def recaps(club, person):
    return [message for message in club.bot_messages(person.id) if message.text.startswith("📜")]


async def test_whoever_comes_back_in_private_reads_one_recap_with_the_map(club):
    await a_round_without_boris(club)
    await club.whisper(BORIS, "/turn")
    (recap,) = recaps(club, BORIS)
    assert recap.photo
    _, ira, gleb, dummy, *_, posts = recap.text.splitlines()
    assert ("Ира" in ira, "Глеб" in gleb, "Манекен" in dummy) == (True, True, True)
    assert "New posts: 1" in posts
    await club.wait(5)
    await club.whisper(BORIS, "/plan")
    assert len(recaps(club, BORIS)) == 1
    assert "Держитесь" in await club.whisper(BORIS, "/catchup")
    await club.whisper(ANYA, "/turn")
    assert len(recaps(club, ANYA)) == 1


async def test_the_apps_recap_is_told_once_and_keeps_the_gms_secrets(club):
    await a_round_without_boris(club)
    shade = await lurker(club)
    await club.act(GM, "hurt", creature=shade.id, amount=1)
    assert await club.get(ANYA, "/screens/recap") is None
    recap = await club.get(BORIS, "/screens/recap")
    assert "Тень" not in str(recap)
    assert recap == await club.get(BORIS, "/screens/recap")
    await club.request(BORIS, "POST", "/screens/recap", json={})
    await club.wait(5)
    assert await club.get(BORIS, "/screens/recap") is None


async def test_a_long_absence_still_fits_one_caption_and_tells_how_the_fight_ended(club):
    await club.start_fight()
    for _ in range(16):
        await club.say(GM, "/hurt Глеб 1")
        await club.act(GM, "end")
    await club.act(GM, "endfight")
    await club.wait(1)
    await club.whisper(BORIS, "/turn")
    (recap,) = recaps(club, BORIS)
    assert "The fight is over" in recap.text
    assert "🩹 Глеб" in recap.text
    assert "What came before: /catchup" in recap.text
    assert len(recap.text.splitlines()) <= 15
