"""The pinned message that says where things stand."""

from tests.backend.bot.test_walks_in_chat import cellar
from tests.backend.club import ANYA, BORIS, GM, OWNER


async def promote(club, chat=None, **how):
    club.telegram.members.promote_bot(OWNER, chat or club.group, **how)
    await club.settle()


async def test_one_silent_pinned_message_follows_the_game(club):
    await promote(club)
    await club.gather()
    [status] = club.statuses()
    assert status.pinned
    assert status.silent
    assert status.text.startswith("👉 Ждём: Мастер\nНовой сцены пока нет")
    await club.say(GM, "/scene Дверь заперта.")
    assert status.text.startswith("👉 Ждём: Аня, Boris\nСцена ждёт ответов.")
    await club.say(ANYA, "/say Стучу.")
    assert status.text.startswith("👉 Ждём: Boris\n")
    edits = status.edits
    await club.say(BORIS, "/roll d6")
    await club.restart()
    assert status.edits == edits
    await club.say(BORIS, "/say Жду.")
    assert status.text.startswith("👉 Ждём: Мастер\n")
    assert club.statuses() == [status]


async def test_the_deadline_is_in_each_readers_own_time(club):
    await club.start_fight()
    await club.act(GM, "table_pace", setting="deadline", value="48h")
    [status], due = club.statuses(), club.db.value("SELECT due_at FROM timers")
    assert "Раунд 1" in status.text
    for message in (status, club.keyboard()):
        assert int(due) in [each["unix_time"] for each in message.entities if each["type"] == "date_time"]
    await club.act(GM, "pause", paused=True)
    assert status.text.startswith("⏸")
    assert "срок:" not in status.text


async def test_a_deleted_status_comes_back_pinned(club):
    await promote(club)
    await club.gather()
    for command in ("/scene Дверь заперта.", "/turn"):
        [old] = club.statuses()
        club.telegram.delete(old)
        await club.say(GM, command)
        [new] = club.statuses()
        assert new.id != old.id
        assert new.pinned


async def test_with_no_right_to_pin_it_asks_until_the_right_is_given(club):
    await promote(club, may_pin=False)
    await club.gather()
    [status] = club.statuses()
    assert not status.pinned
    assert "Закрепите его" in status.text
    await promote(club)
    assert status.pinned
    assert "Закрепите его" not in status.text


async def test_an_admin_may_pin_it_by_hand_and_unpin_it_for_good(club):
    await club.gather()
    [status] = club.statuses()
    club.telegram.members.pin(OWNER, status)
    await club.settle()
    assert "Закрепите его" not in status.text
    club.telegram.chats.pin(status, False)
    await promote(club)
    await club.say(GM, "/scene Дверь заперта.")
    assert not status.pinned


async def test_it_moves_with_the_campaign_and_goes_when_that_ends(club):
    await promote(club)
    await club.gather()
    [old], other = club.statuses(), club.telegram.add_group("Новая")
    await promote(club, other)
    club.clock.now += 3 * 24 * 3600
    await club.say(GM, "/movehere", other)
    await club.press(GM, "Перенести сюда", club.keyboard(other))
    assert (old.text, old.pinned, old.buttons) == ("Эта кампания здесь больше не идёт.", False, [])
    assert [status.pinned for status in club.statuses(other)] == [True]
    await club.say(GM, "/endgame", other)
    await club.press(GM, "Закрыть кампанию", club.keyboard(other))
    assert club.statuses(other) == []


async def test_it_follows_a_group_that_becomes_a_supergroup(club):
    await club.gather()
    club.group = club.telegram.members.migrate(club.group)
    await club.settle()
    assert len(club.statuses()) == 1


async def test_it_shows_loot_and_open_shops_but_nothing_hidden(club):
    await club.gather()
    [status] = club.statuses()
    edits = status.edits
    await club.act(GM, "shop", name="Кузница")
    await club.whisper(GM, "/npc Тень hidden")
    assert status.edits == edits
    await club.act(GM, "loot", item="money", count=30)
    assert "Есть добыча" in status.text
    shop = next(record for record in club.campaign.world.records.values() if record.kind == "shop")
    await club.act(GM, "edit_shop", shop=shop.id, field="open")
    assert "Открыто: Кузница" in status.text


async def test_nobody_is_awaited_while_the_party_is_free_to_explore(club):
    await cellar(club, "farlands")
    [status] = club.statuses()
    assert status.text.startswith("👣 Отряд исследует карту")
    assert "Ждём" not in status.text
    await club.say(ANYA, "/move J4")
    assert status.text.startswith("👉 Ждём: Мастер\nОтряд ждёт мастера")
