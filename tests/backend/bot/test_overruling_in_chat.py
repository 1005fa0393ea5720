from tests.backend.club import ANYA, BORIS, GM


async def press(club, person, *texts, message=None):
    for text in texts:
        message = message or club.keyboard()
        buttons = [button for row in message.buttons for button in row]
        button = next((b for b in buttons if text in b.text), None)
        assert button, (text, [b.text for b in buttons])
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


async def ask_and_allow(club):
    await press(club, ANYA, "Попросить мастера", message=club.bot_messages()[-1])
    before = club.texts()
    await press(club, GM, "разрешить")
    return club.said_since(before)


async def test_an_option_that_a_menu_greys_out_leads_to_the_gm(club):
    await club.start_fight()
    await club.say(GM, "/npc Тень")
    await club.say(GM, "/place Тень A1")
    card = club.keyboard()
    await press(club, ANYA, "Атак", "Недоступное")
    assert [button.text for button in club.buttons()] == ["Тень · 🔒", "‹ Назад"]
    assert "далеко" in await press(club, ANYA, "Тень")
    assert club.bot_messages()[-1].id != card.id
    assert "мастер разрешает" in await ask_and_allow(club)
    assert club.creature("Ира").permit.limits == ("range",)


async def test_an_action_that_the_turn_leaves_out_leads_to_the_gm(club):
    await club.start_fight()
    await press(club, ANYA, "Ещё", "Недоступное", "Перекат")
    club.chance.script.append(20)
    assert "без умения" in await ask_and_allow(club)
    assert club.creature("Ира").status("tumbling")


async def test_a_greyed_button_of_a_page_leads_to_the_gm(club):
    await club.gather()
    await club.act(GM, "shop", name="У брода")
    shop = next(record.id for record in club.campaign.world.records.values() if record.kind == "shop")
    await club.act(GM, "stock", shop=shop, goods="rope")
    await club.act(GM, "edit_shop", shop=shop, field="open")
    await club.whisper(ANYA, "/pages")
    for text in ("У брода", "Недоступное", "Верёвка", "Попросить мастера"):
        await press(club, ANYA, text, message=club.bot_messages(ANYA.id)[-1])
    await club.whisper(GM, "/turn")
    await press(club, GM, "разрешить", message=club.keyboard(GM.id))
    assert any(item.key == "rope" for item in club.creature("Ира").items)


async def test_an_undo_preview_in_the_group_is_the_same_with_secret_entries_or_without(club):
    await club.gather()
    await club.say(GM, "/set Ира деньги 5")
    previews = []
    for _ in range(2):
        await club.say(GM, "/log")
        log = club.bot_messages()[-1]
        await club.press(GM, [b for row in log.buttons for b in row if "✏️" in b.text][-1], log)
        ways = [button.text for button in club.buttons()]
        await press(club, GM, "Отменить")
        previews.append((ways, club.keyboard().text, [button.text for button in club.buttons()]))
        await club.act(
            GM, "each", action="give", creatures=club.creature("Ира").id, item="knife", secret=True
        )
    assert previews[0] == previews[1]


async def test_a_table_of_four_is_brought_over_in_the_chat_in_a_few_messages_each(club):
    await club.say(GM, "/newgame farlands")
    for name in ("Седой", "Рыжая", "Старый Ян", "Мила"):
        await club.act(GM, "bring_over", name=name)
        said = await club.whisper(
            GM, f"/copy {name} ОЗ 20, уровень: 4\nЖ 3; Атлетика 2, класс Заклинатель, деньги 120"
        )
        hero = club.creature(name)
        assert (hero.level, hero.health, hero.skills, hero.money) == (4, 20, {"athletics": 2}, 120), said
    await club.say(ANYA, "/join Мила")
    before = club.campaign.world
    assert "Плавание" in await club.whisper(ANYA, "/copy уровень 5, Плаваниеее 3")
    assert club.campaign.world == before
    await club.whisper(ANYA, "/copy уровень 5, Л 2")
    assert (club.creature("Мила").level, club.creature("Мила").rank("agility")) == (5, 2)


async def test_a_blow_at_a_friend_goes_to_the_gm(club):
    await club.start_fight()
    assert "не цель" in await club.say(ANYA, "/attack Глеб")
    club.chance.script.append(2)
    assert "(по любой цели, дальше обычного)" in await ask_and_allow(club)
