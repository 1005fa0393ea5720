"""Only the story and what waits for someone make a sound, and preparation is not announced."""

from tests.backend.club import ANYA, BORIS, GM


def sounds(club):
    return [message.text for message in club.bot_messages() if not message.silent]


async def test_answers_rolls_and_a_scene_typed_in_the_group_are_silent(club):
    await club.gather()
    for person, command in ((ANYA, "/sheet"), (ANYA, "/fight"), (BORIS, "/roll d6"), (GM, "/scene Ночь.")):
        assert await club.say(person, command)
    assert sounds(club) == []


async def test_a_scene_and_a_post_from_the_app_ring_once_each(club):
    await club.gather()
    await club.act(GM, "scene", text="Ночь. " * 1500)
    assert len(sounds(club)) == 1
    await club.act(ANYA, "say", text="Стучу.")
    assert len(sounds(club)) == 2
    assert "Стучу." in sounds(club)[-1]


async def test_a_card_rings_only_when_it_calls_someone_else(club):
    await club.start_fight()
    await club.say(GM, "/turn")
    assert club.keyboard().silent
    await club.act(ANYA, "end")
    assert not club.keyboard().silent
    await club.act(GM, "end")
    assert "Манекен" in club.keyboard().text.split("\n")[0]
    assert club.keyboard().silent


async def test_an_edit_that_overtakes_its_card_keeps_the_sound(club):
    await club.start_fight()
    with club.db.transaction():
        change = club.table.act(club.campaign, ANYA.id, {"type": "end"})
        club.table.act(change.after, GM.id, {"type": "pause", "paused": True})
    await club.settle()
    assert not club.keyboard().silent


async def test_preparation_and_its_undoing_are_logged_but_not_announced(club):
    await club.gather()
    before = club.texts()
    await club.act(GM, "paint", cell="B2", terrain="#")
    await club.act(GM, "undo")
    await club.act(GM, "place", creature=club.creature("Ира").id, cell="C3")
    assert "В группе не объявлено" in await club.whisper(GM, "/npc Манекен")
    await club.act(GM, "loot", item="money", count=30)
    await club.act(GM, "table_pace", setting="deadline", value="48h")
    assert club.texts() == before
    assert "Манекен" in await club.say(ANYA, "/log")


async def test_a_gm_who_types_preparation_in_the_group_gets_a_receipt(club):
    await club.gather()
    assert "Манекен" in await club.say(GM, "/npc Манекен")
    assert club.bot_messages()[-1].reply_to


async def test_a_newcomer_to_a_fight_and_a_heros_leaving_are_news(club):
    await club.start_fight()
    assert "Объявлено в группе" in await club.whisper(GM, "/npc Волк")
    await club.act(GM, "endfight")
    before = club.texts()
    await club.act(GM, "remove", creature=club.creature("Глеб").id)
    assert "Глеб" in club.said_since(before)


async def test_a_round_has_a_map_only_if_something_has_moved(club):
    await club.start_fight()
    for cell in ("", "H6", ""):
        if cell:
            await club.act(GM, "place", creature=club.creature("Глеб").id, cell=cell)
        for person in (ANYA, BORIS, GM):
            await club.act(person, "end")
    assert "Раунд 4" in club.keyboard().text
    assert [m.text for m in club.bot_messages() if m.photo] == ["🗺 Раунд 1", "🗺 Раунд 3"]


async def test_a_post_from_the_app_has_its_dice_in_the_same_message(club):
    await club.gather()
    await club.fix_dice(17, 9)
    before = club.texts()
    await club.act(ANYA, "say", text="Прыгаю [[d20+1]] и смотрю [[Внимание сл 5]]")
    (post,) = (m for m in club.bot_messages() if m.id not in before)
    shown, fold = post.html.split("<blockquote expandable>")
    assert ("= 18]" in shown, "успех" in shown, "[17]" in shown, "[17]" in fold) == (True, True, False, True)
    await club.say(GM, "/undo")
    assert post.id not in club.texts()


async def test_a_note_rings_for_the_gm_and_only_the_answer_for_its_author(club):
    await club.gather()
    for person in (GM, ANYA):
        await club.whisper(person, "/start")
    await club.say(ANYA, "/say Иду.\nМастеру: краду ключ")
    copies = [[m.silent for m in club.bot_messages(p.id) if "краду" in m.text] for p in (GM, ANYA)]
    assert copies == [[False], [True]]
    await club.whisper(GM, "/whisper Ира Ключ у тебя.")
    assert [m.silent for m in club.bot_messages(ANYA.id) if "у тебя" in m.text] == [False]


async def test_the_call_to_the_gm_goes_with_an_undone_answer_and_rings_again(club):
    await club.gather()
    await club.say(GM, "/scene Ночь.")
    await club.say(ANYA, "/say Стучу.")
    for _ in range(2):
        await club.say(BORIS, "/say Жду.")
        assert ["Ваше слово" in text for text in sounds(club)] == [True]
        await club.say(GM, "/undo")
        assert "Ваше слово" not in str(club.texts())


async def test_the_group_is_told_that_the_party_is_taken_to_another_map(club):
    await club.gather()
    await club.act(GM, "new_map_off_stage", size="8x8", name="Склеп")
    crypt = club.campaign.sight(club.campaign.viewer(GM.id)).map.id
    await club.act(GM, "load_encounter", encounter=crypt)
    await club.settle()
    said = "\n".join(message.text for message in club.bot_messages())
    assert "Отряд приходит на новое место" in said
    assert "Склеп" not in said
