"""Playing a turn by the buttons of its card."""

import random

import pytest

from backend.table.campaign import PARTY
from tests.backend.club import ANYA, BORIS, GM, STRANGER
from tests.backend.evening import visible


def button(club, text, chat=None):
    return next(button for button in club.buttons(chat) if text in button.text)


async def test_a_turn_is_one_message_that_mentions_whoever_is_up(club):
    await club.start_fight()
    card, sent = club.keyboard(), len(club.bot_messages())
    assert f'href="tg://user?id={ANYA.id}"' in card.html
    await club.press(ANYA, "Атака")
    while "‹ Назад" in [button.text for button in club.buttons()]:
        await club.press(ANYA, club.buttons()[0])
    assert "Ира → Манекен" in card.text
    assert len(club.bot_messages()) == sent
    await club.press(ANYA, "Конец хода")
    assert not card.buttons
    assert "Ира → Манекен" in card.text
    assert "ходит Глеб" in club.keyboard().text
    assert f'href="tg://user?id={BORIS.id}"' in club.keyboard().html


async def test_the_keypad_moves_and_explains_a_cell_that_it_cannot_reach(club):
    await club.start_fight()
    await club.say(GM, "/paint стена D6")
    await club.press(ANYA, "Идти")
    assert await club.press(ANYA, "⬛")
    await club.press(ANYA, "F6")
    while "‹ Назад" in [button.text for button in club.buttons()]:
        await club.press(ANYA, club.buttons()[0])
    assert club.creature("Ира").cell.label == "F6"


async def test_a_typed_action_brings_the_card_down(club):
    await club.start_fight()
    old = club.keyboard()
    await club.say(ANYA, "/attack манекен")
    assert old not in club.bot_messages()
    assert club.keyboard() is club.bot_messages()[-1]
    assert "Ира → Манекен" in club.keyboard().text


async def test_a_typed_turn_leaves_one_sentence_and_a_fold(club):
    await club.start_fight()
    before = club.keyboard().id
    await club.say(ANYA, "/move F6")
    await club.fix_dice(1)
    await club.say(ANYA, "/attack манекен")
    await club.say(ANYA, "/end")
    finished, _ = (message for message in club.bot_messages() if message.id >= before)
    assert visible(finished) == ["⚔️ Ира подходит и бьёт, но Манекен уходит от удара.", "▸"]
    assert "1 (d20)" in finished.text


async def test_enemies_who_act_in_a_row_share_a_message_within_telegrams_limit(club):
    await club.gather()
    await club.say(GM, "/npc 12 гоблинов")
    for hero in ("Ира", "Глеб"):
        await club.say(GM, f"/set {hero} Ж 20")
    await club.fix_dice(8, 8, *[1] * 12)
    await club.say(GM, "/fight")
    while club.campaign.sight(PARTY).current.hero:
        await club.act(GM, "end")
    card = club.keyboard()
    for _ in range(12):
        assert club.keyboard() is card
        assert len(visible(card)) <= 8
        await club.press(GM, "Бот:")
    assert not card.buttons
    assert all(f"Гоблин {number}" in "\n".join(visible(card)) for number in range(2, 13))
    assert "Начало расчёта — в журнале" in card.text


async def test_a_card_that_the_first_release_stored_keeps_its_story(club):
    await club.start_fight()
    club.db.run("UPDATE cards SET lines = ?", '["<b>Раунд 1</b>", "Ира достаёт: Нож"]')
    card = club.keyboard()
    await club.act(ANYA, "attack", target=club.creature("Манекен").id)
    assert ("Ира достаёт: Нож" in card.text, "Ира → Манекен" in card.text) == (True, True)


async def test_the_rolls_of_a_scene_share_a_message(club):
    await club.gather()
    await club.say(GM, "/scene Следы.\nпроверка: Выживание 12")
    card = club.keyboard()
    await club.fix_dice(20, 19)
    for person in (ANYA, BORIS):
        await club.press(person, "🎲", card)
    (rolls,) = (message for message in club.bot_messages() if "d20" in message.text)
    assert visible(rolls) == ["🎲 Ира и Глеб проходят проверку «Выживание».", "▸"]


async def test_a_double_or_stale_press_passes_one_turn(club):
    await club.start_fight()
    card, end, attack = club.keyboard(), button(club, "Конец хода"), button(club, "Атака")
    first, second = (club.telegram.press(GM, card, end) for _ in range(2))
    await club.settle()
    assert club.telegram.answers[first] == ""
    assert club.telegram.answers[second]
    assert await club.press(GM, attack, card)
    assert "ходит Глеб" in club.keyboard().text


async def test_a_double_press_makes_one_attack(club):
    await club.start_fight()
    await club.press(ANYA, "Атака")
    card, strike, entries = club.keyboard(), club.buttons()[0], club.log_length()
    for _ in range(2):
        club.telegram.press(ANYA, card, strike)
    await club.settle()
    assert club.log_length() == entries + 1


async def test_the_wrong_person_is_told_so_in_their_own_language(club):
    await club.start_fight()
    card = club.keyboard()
    edits = card.edits
    assert await club.press(BORIS, "Ещё") == "It is Ира's turn. Wait for yours."
    assert "/join" in await club.press(STRANGER, "Конец хода")
    assert await club.press(BORIS, "Атака") == "It is Ира's turn. Wait for yours."
    assert next(message for message in club.bot_messages() if message.id == card.id).edits == edits


async def test_a_press_on_a_card_that_has_moved_down_leaves_its_story(club):
    await club.start_fight()
    await club.act(ANYA, "attack", target=club.creature("Манекен").id)
    old, end = club.keyboard(), button(club, "Конец хода")
    await club.say(BORIS, "/turn")
    assert "устарела" in await club.press(ANYA, end, old)
    assert "Ира → Манекен" in old.text


async def test_someone_elses_roll_leaves_an_open_menu_alone(club):
    await club.start_fight()
    await club.press(ANYA, "Ещё")
    await club.act(BORIS, "roll", expression="d6")
    assert button(club, "Назад")


async def test_the_answers_of_two_questions_say_whose_they_are(club):
    await club.gather()
    for name in ("Ира", "Глеб"):
        await club.say(GM, f"/set {name} ОЗ -99")
    answers = [b.text.split(":")[0] for b in club.buttons() if b.data and b.data.startswith("option")]
    assert answers == ["Ира", "Ира", "Глеб", "Глеб"]


async def test_a_long_roster_keeps_whoever_is_up(club):
    await club.start_fight()
    for _ in range(17):
        await club.act(GM, "npc", name="Гоблин")
    for _ in range(19):
        await club.act(GM, "end")
        assert "⭐" in club.keyboard().text
    assert "и ещё 4" in club.keyboard().text


async def test_buttons_survive_a_restart(club):
    await club.start_fight()
    await club.press(ANYA, "Идти")
    await club.restart()
    assert await club.press(ANYA, "F6") == ""
    assert club.keyboard().edits >= 2


async def test_the_gm_plays_a_hidden_creature_in_private(club):
    await club.start_fight()
    club.chance.script.append(3)
    await club.whisper(GM, "/npc Тень hidden")
    await club.say(ANYA, "/end")
    assert "ходит Манекен" in await club.say(BORIS, "/end")
    assert "Втайне ходит Тень" in club.bot_messages(GM.id)[-1].text
    assert "ходит Тень" in await club.whisper(GM, "/turn")
    await club.press(GM, "Конец хода", club.keyboard(GM.id))
    assert "ходит Манекен" in club.keyboard(GM.id).text
    assert "ходит Манекен" in club.keyboard().text
    assert "Тень" not in str([message.html for message in club.bot_messages()])


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_any_button_of_a_card_leads_somewhere_within_telegrams_limits(club, game):
    await club.say(GM, f"/newgame {game} demo")
    rng, start = random.Random(1), club.log_length()
    for _ in range(80):
        if not club.campaign.sight(club.campaign.viewer(GM.id)).in_fight:
            await club.say(GM, "/undo" if club.log_length() > start else "/fight")
        choices = [b for b in club.buttons() if b.data and b.data.startswith(("offer", "option", "list"))]
        assert await club.press(GM, rng.choice(choices)) == ""
    assert club.log_length() > start + 10
    assert not [call for call in club.telegram.calls if not call.ok and "edit" not in call.method.lower()]
