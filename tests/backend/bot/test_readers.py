"""Whoever writes is told who will read it, and the text never lands with anyone else."""

import pytest

from tests.backend.bot.test_posting import photo, send, story
from tests.backend.club import ANYA, BORIS, GM, STRANGER

EVERYONE = "👁 Прочтут все, в общем чате."
GLEB = "🤫 Прочтут только: Глеб и мастер."


@pytest.fixture(params=["trepet", "farlands"])
async def club(club, request):
    await club.gather(request.param)
    await club.say(STRANGER, "/join Ася")
    for person in (GM, ANYA, BORIS):
        await club.whisper(person, "/start")
    return club


async def hide(club, *names):
    ids = " ".join(club.creature(name).id for name in names)
    await club.act(GM, "split_party", creatures=ids, secrecy="hidden")
    return club.creature(names[0]).scene


async def choose(club, person, **draft):
    return await club.request(person, "POST", "/choices", json={"draft": draft})


async def readers(club, person, **draft):
    return (await choose(club, person, **draft))[1]["step"]["readers"]


async def in_the_open(club):
    return f"{club.texts()}{club.texts(ANYA.id)}{await story(club, ANYA)}"


async def test_a_secret_split_takes_the_gm_along(club):
    await hide(club, "Глеб")
    assert await readers(club, GM, type="scene") == GLEB
    await club.act(GM, "scene", text="Тайный ход")
    assert "Это видят только: Глеб и мастер." in await club.whisper(GM, "/say Тайный знак")
    assert "Это видят только: Глеб и мастер." in await club.whisper(GM, "/scene Тайная дверь")
    assert ("Тайн" in await in_the_open(club), (await story(club, BORIS)).count("Тайн")) == (False, 3)


async def test_an_open_split_leaves_the_gm_in_place_and_names_the_group(club):
    await club.act(GM, "split_party", creatures=club.creature("Глеб").id)
    assert await readers(club, GM, type="scene") == f"{EVERYONE} Группа: Ира, Ася."
    assert "Объявлено в группе." in await club.whisper(GM, "/say Утро")


async def test_the_gm_follows_every_move_into_hiding(club):
    main = club.creature("Ира").scene
    first = await hide(club, "Глеб")
    await club.act(GM, "turn_to", group=main)
    await club.act(GM, "regroup", group=main, creatures=club.creature("Ася").id, to=first)
    both = "🤫 Прочтут только: Глеб, Ася и мастер."
    assert await readers(club, GM, type="scene") == both
    await hide(club, "Ася")
    await club.act(GM, "undo")
    assert await readers(club, GM, type="scene") == both
    second = await hide(club, "Ася")
    await club.act(GM, "merge_groups", group=second, to=first)
    assert await readers(club, GM, type="scene") == both
    await club.act(GM, "merge_groups", group=first, to=main)
    assert await readers(club, GM, type="scene") == EVERYONE
    await club.act(GM, "undo")
    assert await readers(club, GM, type="scene") == both
    await club.act(GM, "edit_group", group=first, field="secrecy", value="open")
    await club.act(GM, "turn_to", group=main)
    await club.act(GM, "edit_group", group=first, field="secrecy", value="hidden")
    assert await readers(club, GM, type="scene") == both


async def test_a_player_with_two_characters_goes_with_the_one_who_hides(club):
    await club.say(ANYA, "/join Лада")
    await hide(club, "Лада")
    await club.whisper(ANYA, "/say Крадусь")
    assert ("Лада: Крадусь" in await story(club, GM), "Крадусь" in str(club.texts())) == (True, False)


async def test_each_composer_and_private_prompt_names_its_readers(club):
    gleb = club.creature("Глеб").id
    assert await readers(club, ANYA, type="say") == EVERYONE
    assert await readers(club, ANYA, type="whisper", to="gm") == "🔒 Прочтёт только мастер."
    assert await readers(club, GM, type="whisper", to=gleb) == GLEB
    assert await readers(club, GM, type="quest") == EVERYONE
    assert "не увидят" in await readers(club, GM, type="note", topic="place")
    assert EVERYONE in await club.whisper(ANYA, "/say")
    assert "Прочт" not in await club.say(ANYA, "/say")
    await hide(club, "Глеб")
    assert GLEB in await club.whisper(GM, "/scene")
    assert "Only Глеб and the GM will read this" in await club.whisper(BORIS, "/say")


async def merge(club, group):
    await club.act(GM, "merge_groups", group=group, to=club.creature("Ира").scene)


async def reveal(club, group):
    await club.act(GM, "edit_group", group=group, field="secrecy", value="open")


async def undo(club, group):
    await club.act(GM, "undo")


async def add_one(club, group):
    await club.act(
        GM, "regroup", group=club.creature("Ира").scene, creatures=club.creature("Ира").id, to=group
    )


@pytest.mark.parametrize("move", [merge, reveal, undo, add_one])
async def test_a_half_written_text_waits_when_its_readers_change(club, move):
    group = await hide(club, "Глеб")
    composer = (await choose(club, BORIS, type="say"))[1]["draft"]
    whole = (await choose(club, BORIS, **composer, text="Краду ключ"))[1]["action"]
    await club.whisper(GM, "/scene")
    prompt = club.keyboard(GM.id)
    await move(club, group)
    assert (await choose(club, BORIS, **composer, text="Краду ключ"))[0] == 409
    assert (await club.post(BORIS, whole))[0] == 409
    asked = await club.say(GM, "Краденый ключ", GM.id, reply_to=prompt, photo=photo())
    assert ("Ира" if move is add_one else "Прочтут все") in asked
    assert "Крад" not in await in_the_open(club)
    await club.press(GM, "Отправить им", club.keyboard(GM.id))
    (entry, *_) = (await club.get(ANYA, "/log"))["entries"]
    assert (entry["lines"][0], len(entry["pictures"])) == ("🎬 Краденый ключ", 1)


async def test_a_post_that_waited_for_an_answer_still_follows_its_edits(club):
    message = await send(club, ANYA, "/say Иду.\nМастеру - краду", ANYA.id)
    await club.press(ANYA, "Записка", club.keyboard(ANYA.id))
    club.telegram.edit(message, "/say Бегу.")
    await club.settle()
    assert "Ира: Бегу." in await story(club)


async def test_a_question_about_a_note_does_not_outlive_the_posts_readers(club):
    group = await hide(club, "Глеб")
    await club.whisper(BORIS, "/say Крадусь.\nGM - and steal")
    question = club.keyboard(BORIS.id)
    await merge(club, group)
    await club.press(BORIS, "A note", question)
    assert ("Everyone will read this" in question.text, "Крадусь" in await in_the_open(club)) == (True, False)
