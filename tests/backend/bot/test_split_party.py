"""A split party, a shop and the journal, through the chat and the API."""

import pytest

from backend.store.campaign import timers
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.web.test_pictures import fetch, upload

END = "⏭ Конец хода"


async def split(club, secrecy, game="farlands"):
    """Глеб goes off, and the GM turns to him."""
    await club.say(GM, f"/newgame {game} demo")
    await club.say(ANYA, "/join Ира")
    await club.say(BORIS, "/join Глеб")
    for person in (GM, ANYA, BORIS):
        await club.whisper(person, "/start")
    await club.act(GM, "split_party", creatures=club.creature("Глеб").id, secrecy=secrecy)
    await turn_to(club, "Глеб")


async def turn_to(club, name):
    await club.act(GM, "turn_to", group=club.creature(name).scene)


def cards(club):
    return [m for m in club.bot_messages() if END in str(m.buttons)]


def turn_of(club, name):
    return club.campaign.world.scenes[club.creature(name).scene].fight.turn


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_nothing_of_a_hidden_group_reaches_the_chat_or_the_other_player(club, game):
    await split(club, "hidden", game)
    picture = (await upload(club, GM))[1]["id"]

    async def seen():
        chats = [[repr(m) for m in club.bot_messages(chat)] for chat in (None, ANYA.id)]
        return chats, await club.get(ANYA), await club.get(ANYA, "/log")

    before = await seen()
    await club.act(GM, "scene", text="Тайный ход\n1. Войти", pictures=[picture])
    await club.whisper(BORIS, "/say Крадусь [[d6]] ((вне роли))")
    post = (await club.get(BORIS, "/log"))["entries"][0]["id"]
    await club.act(BORIS, "reword", entry=post, text="Крадусь тише ((вне игры))")
    for command in (
        "/quest Выкрасть ключ",
        "/loot Рубин",
        "/time 2h",
        "/npc Страж",
        "/fight",
        "/end",
        "/undo",
    ):
        await club.whisper(GM, command)
    assert club.campaign.world.scenes[club.creature("Глеб").scene].fight
    assert await seen() == before
    assert (await fetch(club, ANYA, picture), (await fetch(club, BORIS, picture)).size) == (404, (200, 100))
    assert "Тайный ход" in "".join(club.texts(BORIS.id).values())
    assert "Крадусь" in "".join(club.texts(GM.id).values())

    assert "втайне" in await club.say(BORIS, "/say Я тут")
    asked = [
        await club.say(person, command) for person in (GM, BORIS) for command in ("/turn", "/log", "/pages")
    ]
    await club.act(GM, "merge_groups", group=club.creature("Глеб").scene, to=club.creature("Ира").scene)
    everything = repr([asked, await seen()])
    assert not [secret for secret in ("Тайный ход", "Крадусь", "Страж") if secret in everything]
    assert "Глеб" in [creature["name"] for creature in (await club.get(ANYA))["creatures"]]


async def test_two_fights_have_a_card_and_a_timer_each_and_do_not_disturb_one_another(club):
    await split(club, "open")
    await club.say(GM, "/npc Страж")
    await club.say(GM, "/fight")
    await turn_to(club, "Ира")
    await club.say(GM, "/fight")
    theirs, ours = cards(club)
    assert ("Страж" in theirs.text, "Страж" in ours.text, theirs.text.startswith("📍 Глеб")) == (
        True,
        False,
        True,
    )
    assert len(timers.of_campaign(club.db, club.campaign.id)) == 2
    turn = turn_of(club, "Глеб")
    await club.say(GM, "/end")
    assert (cards(club)[0].text, turn_of(club, "Глеб")) == (theirs.text, turn)
    assert "другой группы" in await club.press(ANYA, END, theirs)

    our_turn = turn_of(club, "Ира")
    await club.press(GM, END, theirs)
    assert (turn_of(club, "Глеб") != turn, turn_of(club, "Ира")) == (True, our_turn)
    # The newest entry is the other group's, and stays.
    turn = turn_of(club, "Глеб")
    await turn_to(club, "Ира")
    await club.say(GM, "/undo")
    assert (turn_of(club, "Глеб"), turn_of(club, "Ира") != our_turn) == (turn, True)


async def test_each_group_is_waited_for_and_the_gm_switches_from_the_private_chat(club):
    await split(club, "open")
    await club.say(GM, "/pace напоминание 1ч")
    await club.say(GM, "/scene Развилка\n1. Налево")
    card = club.keyboard()
    await club.whisper(GM, "/turn")
    switch = next(m for m in reversed(club.bot_messages(GM.id)) if "Вы с группой" in m.text)
    await club.press(GM, switch.buttons[0][0].text, switch)
    await club.say(GM, "/scene Привал")
    reminded = await club.wait(12)
    assert ("Аня" in reminded, "Boris" in reminded) == (True, True)
    await club.press(BORIS, "1. Налево", card)
    assert "✅ Глеб — Налево" in club.texts()[card.id]


async def test_a_split_is_undone_with_all_that_was_left_in_the_new_group(club):
    await split(club, "hidden")
    entry = (await club.get(GM, "/log"))["entries"][0]["id"]
    await club.act(GM, "loot", item="Рубин")
    await club.act(GM, "undo", entry=entry, with_later=True)
    await club.restart()
    world = club.campaign.world
    assert (len(world.scenes), [record for record in world.records.values() if record.group]) == (1, [])


async def test_a_handout_is_served_only_once_it_is_shown(club):
    await club.gather()
    picture = (await upload(club, GM))[1]["id"]
    await club.act(GM, "note", topic="handout", title="Письмо", picture=picture)
    assert await fetch(club, ANYA, picture) == 404
    (note,) = (record for record in club.campaign.world.records.values() if record.kind == "note")
    await club.act(GM, "reveal_note", note=note.id)
    assert (await fetch(club, ANYA, picture)).size == (200, 100)
    await club.say(ANYA, "/pages")
    for button in ("Дневник отряда", "Письмо ›", "🖼 Показать картинку"):
        await club.press(ANYA, button)
    assert len([message for message in club.bot_messages() if message.photo]) == 2


async def test_shopping_by_the_chats_buttons(club):
    await club.gather()
    await club.say(GM, "/set Ира деньги 25")
    await club.act(GM, "shop", name="У брода")
    (shop,) = (record for record in club.campaign.world.records.values() if record.kind == "shop")
    await club.act(GM, "stock", shop=shop.id, goods="rope")
    await club.act(GM, "edit_shop", shop=shop.id, field="open")
    await club.say(ANYA, "/pages")
    for button in ("У брода", "Верёвка · Купить", "2 · 12 монет"):
        await club.press(ANYA, button)
    assert club.creature("Ира").money == 13


async def test_a_rollback_leaves_what_another_group_did_meanwhile(club):
    await split(club, "open")
    await club.say(GM, "/set Глеб деньги 5")
    entry = (await club.get(GM, "/log"))["entries"][0]["id"]
    await club.act(GM, "set", creature=club.creature("Ира").id, field="money", value=7)
    await club.say(GM, "/time 1h")
    await club.act(GM, "amend", entry=entry, how="rollback", dice="keep")
    gleb = club.creature("Глеб")
    assert (gleb.money, club.campaign.world.scenes[gleb.scene].clock, club.creature("Ира").money) == (
        0,
        480,
        7,
    )
