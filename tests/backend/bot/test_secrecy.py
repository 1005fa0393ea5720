"""A secret that is typed carelessly, answered or undone stays with those whom it was meant for."""

import pytest

from backend.table import views
from content.wording import Reader
from rules.engine.steps.offers import walk
from rules.features.creatures.each import Each
from rules.features.journal.notes import Note
from tests.backend.bot.test_hidden_players import told
from tests.backend.bot.test_posting import story
from tests.backend.bot.test_readers import hide
from tests.backend.club import ANYA, BORIS, GM, STRANGER


@pytest.fixture(params=["trepet", "farlands"])
async def club(club, request):
    await club.gather(request.param)
    await club.say(STRANGER, "/join Ася")
    for person in (GM, ANYA, BORIS, STRANGER):
        await club.whisper(person, "/start")
    return club


async def known_to_boris(club):
    return f"{club.texts()}{club.texts(BORIS.id)}{await story(club, BORIS)}{await club.get(BORIS)}"


def secret_items(club, name):
    return [(item.name.ru, item.count) for item in club.creature(name).items if item.secret]


@pytest.mark.parametrize(
    "typed",
    [
        "Ира Перстень тайно",
        "Ире втайне Перстень",
        "по секрету Ире Перстень",
        "Перстень Ире, в тайне",
        "Ира Перстень (secretly)",
    ],
)
async def test_a_gift_that_says_secretly_is_secret(club, typed):
    assert "В группе не объявлено" in await club.whisper(GM, f"/give {typed}")
    assert secret_items(club, "Ира") == [("Перстень", 1)]
    assert "Перстень" not in await known_to_boris(club)


async def test_a_secret_gift_to_several_with_a_doubtful_name_stays_secret(club):
    await club.whisper(GM, "/give Ире и Асе 50 втайне")
    before = [club.creature(name).money for name in ("Ира", "Ася")]
    await club.press(GM, club.buttons(GM.id)[0], club.keyboard(GM.id))
    assert [club.creature(name).money - 50 for name in ("Ира", "Ася")] == before
    assert "получает" not in str(club.texts())


@pytest.mark.parametrize("command", ["/drop", "/stash"])
async def test_parting_with_a_secret_item_in_view_asks_first(club, command):
    await club.whisper(GM, "/give Ира Перстень втайне")
    assert "Отряд узнает о вещи «Перстень»" in await club.whisper(ANYA, f"{command} Перстень")
    assert "Перстень" not in await known_to_boris(club)
    await club.press(ANYA, club.buttons(ANYA.id)[0], club.keyboard(ANYA.id))
    assert ("Перстень" in str(club.texts()), secret_items(club, "Ира")) == (True, [])


async def test_taking_a_secret_item_in_hand_asks_first(club):
    await club.whisper(GM, "/give Ира копьё втайне")
    assert "Отряд узнает о вещи «Копьё»" in await club.whisper(ANYA, "/equip копьё")
    assert secret_items(club, "Ира")
    await club.press(ANYA, "Да, точно", club.keyboard(ANYA.id))
    assert not secret_items(club, "Ира")


async def test_a_command_that_cannot_be_secret_does_nothing(club):
    length = club.log_length()
    assert "В группе это увидят все" in await club.say(GM, "/give Ира нож тайно")
    assert "Добычу видит весь отряд" in await club.whisper(GM, "/loot Алмаз тайно")
    assert "в кавычки" in await club.whisper(GM, "/give Ира Dark secret")
    assert club.log_length() == length
    await club.whisper(GM, '/give Ира "Dark secret"')
    assert "Ира получает: Dark secret" in str(club.texts())


async def test_a_creature_that_is_added_secretly_is_hidden(club):
    assert "В группе не объявлено" in await club.whisper(GM, "/npc Упырь тайно")
    assert "в кавычки" in await club.whisper(GM, "/npc Упырь secret")
    assert "Упырь" not in await known_to_boris(club)
    assert "Появляется Хранитель тайн " in await club.say(GM, "/npc Хранитель тайн")


@pytest.mark.parametrize("typed", ["d20 тайно", "втайне d20", "d20+1 secret", "d20 мастеру: краду"])
async def test_a_roll_that_says_secretly_is_hidden(club, typed):
    assert "Скрытый бросок" in await club.whisper(ANYA, f"/r {typed}")
    assert "1d20" not in await known_to_boris(club)


async def test_a_label_that_only_ends_in_secretly_is_a_label(club):
    assert "Ира · крадусь тайно" in await club.say(ANYA, "/r d20 крадусь тайно")


async def test_a_secret_bonus_keeps_its_name_off_the_roll(club):
    await club.whisper(GM, "/bonus Ира -2 проклятие втайне")
    assert "проклятие" in str(club.texts(ANYA.id))
    assert "−2 решение мастера" in await club.say(ANYA, "/r d20")
    assert "проклятие" not in await known_to_boris(club)


async def test_a_note_in_a_quest_becomes_its_secret_part(club):
    await club.whisper(GM, "/quest Найти обоз\nМастеру: украл староста")
    await club.press(GM, club.buttons(GM.id)[0], club.keyboard(GM.id))
    [quest] = [record for record in club.campaign.world.records.values() if isinstance(record, Note)]
    assert (quest.title.ru, quest.secret.ru) == ("Найти обоз", "украл староста")
    edit = {"type": "edit_note", "note": quest.id, "field": "text", "value": "Пропал.\nGM: виноват староста"}
    assert (await club.post(GM, edit))[1]["error"]["code"] == "note-in-open-part"
    assert "староста" not in await known_to_boris(club)


async def test_the_answer_in_private_marks_what_the_others_were_not_told(club):
    answer = await club.whisper(ANYA, "/say Иду\nМастеру: краду")
    assert answer.endswith("Объявлено в группе. Кроме того, что отмечено 🔒.")
    assert "🔒" not in await club.whisper(ANYA, "/whisper Глеб: верь мне")
    await club.whisper(GM, "/npc Упырь скрыт")
    lines = (await club.whisper(GM, "/fight")).splitlines()
    assert {("Упырь" in line, "🔒" in line) for line in lines if "инициатива" in line} == {
        (True, True),
        (False, False),
    }


async def test_a_bare_undo_in_the_group_passes_over_a_players_whisper(club):
    await club.say(GM, "/npc Упырь")
    await club.whisper(ANYA, "/whisper краду ключ")
    assert "отменяет: 👹 Появляется Упырь" in await club.say(GM, "/undo")
    assert "краду ключ" in await story(club, ANYA)


async def test_an_undo_in_the_group_passes_over_the_gms_secret_and_says_so_in_private(club):
    await club.say(GM, "/npc Упырь")
    plain = await club.say(GM, "/undo")
    await club.say(GM, "/npc Упырь")
    await club.whisper(GM, "/give Ира Перстень втайне")
    before = club.texts(GM.id)
    assert await club.say(GM, "/undo") == plain
    assert "тайные записи остались" in club.said_since(before, GM.id)
    assert secret_items(club, "Ира") != []
    await club.whisper(GM, "/undo")
    assert secret_items(club, "Ира") == []


@pytest.mark.parametrize("command", ["/gmroll d20", "/dice 17"])
async def test_a_secret_that_was_typed_in_the_group_is_undone_from_there(club, command):
    await club.say(GM, "/npc Упырь")
    await club.say(GM, command)
    await club.say(GM, "/undo")
    undone = [entry["undone"] for entry in (await club.get(GM, "/log"))["entries"][:3]]
    assert undone == [False, True, False]


async def test_taking_back_in_the_group_passes_over_a_whisper(club):
    await club.say(ANYA, "/say Иду к двери")
    await club.whisper(ANYA, "/whisper краду ключ")
    assert "пост" in await club.say(ANYA, "/oops")
    assert "краду ключ" in await story(club, ANYA)


async def test_a_rollback_in_the_group_says_that_secrets_go_too(club):
    await club.say(GM, "/npc Упырь")
    await club.whisper(GM, "/whisper Ира: сон")
    await club.say(GM, "/npc Леший")
    await club.say(GM, "/log")
    listing = club.bot_messages()[-1]
    await club.press(GM, listing.buttons[0][0], listing)
    await club.press(GM, next(button for button in club.buttons() if "Откатить" in button.text))
    assert "сделано втайне, если такое было" in club.keyboard().text


@pytest.mark.parametrize("typed", ["/whisper краду ключ", "/say Иду\nМастеру: краду ключ"])
async def test_a_reply_to_a_whisper_or_note_is_a_whisper_back(club, typed):
    await hide(club, "Глеб")
    await club.whisper(ANYA, typed)
    await club.say(GM, "Ключ твой", GM.id, reply_to=told(club, GM, "краду ключ"))
    answer = await club.say(ANYA, "Прячу ключ", ANYA.id, reply_to=told(club, ANYA, "Ключ твой"))
    assert "🤫 Ира → Мастер: Прячу ключ" in answer
    assert "ключ" not in (await known_to_boris(club)).lower()
    assert "только: Глеб и мастер" in await club.whisper(GM, "/say Капает вода")


async def test_a_reply_to_the_whispers_of_several_names_its_readers_first(club):
    await club.whisper(ANYA, "/whisper краду ключ")
    await club.whisper(BORIS, "/whisper I watch her")
    asked = await club.say(GM, "Ключ твой", GM.id, reply_to=told(club, GM, "краду ключ"))
    assert ("Прочтут только: Глеб" in asked, "Ключ твой" in await known_to_boris(club)) == (True, False)
    await club.press(GM, club.buttons(GM.id)[0], club.keyboard(GM.id))
    assert "Глеб: Ключ твой" in await story(club, BORIS)


async def test_a_reply_that_takes_the_gm_to_another_group_says_so(club):
    await hide(club, "Глеб")
    await club.act(GM, "turn_to", group=club.creature("Ира").scene)
    await club.whisper(BORIS, "/say Крадусь")
    answer = await club.say(GM, "Скрипит пол", GM.id, reply_to=told(club, GM, "Крадусь"))
    assert "Теперь вы с группой «Глеб»" in answer


async def test_a_whisper_reaches_those_who_are_joined_by_and(club):
    assert "🤫 Ира → Глеб, Ася: бежим" in await club.whisper(ANYA, "/whisper Глебу и Асе: бежим")


async def test_someone_in_another_group_is_not_called_unknown(club):
    await hide(club, "Глеб")
    assert "Ира сейчас в другой группе" in await club.whisper(GM, "/give Ире нож")
    assert "только: Ира и мастер" in await club.whisper(GM, "/whisper Ира: сон")
    assert "Ира сейчас в другой группе" in await club.whisper(GM, "/whisper Ира, Глеб: сон")
    assert "Ира is with another group" in await club.whisper(BORIS, "/whisper Ира: hello")
    assert "сон" not in await story(club, BORIS)
    assert "другой группе" not in await club.say(GM, "/give Глебу нож")


async def test_the_question_about_secrecy_promises_just_what_is_kept(club):
    ira = club.creature("Ира").id
    gm = club.campaign.sight(club.campaign.viewer(GM.id))
    step = walk(gm, Each, {"action": "give", "creatures": ira, "secret": True}).made[-1][0]
    asked = Reader("ru")(step.prompt)
    assert "Подарка и броска спутники не увидят, но здоровье, статусы и числа на листе видны" in asked

    def sheet():
        return views.sheet(club.campaign, club.campaign.viewer(BORIS.id), "ru", ira)

    async def news():
        return club.texts(), club.texts(BORIS.id), await story(club, BORIS)

    told, whole, own = await news(), sheet(), club.texts(ANYA.id)
    await club.act(GM, "each", action="give", creatures=ira, secret=True, item="Перстень")
    assert ("Перстень" in club.said_since(own, ANYA.id), sheet()) == (True, whole)
    await club.act(GM, "each", action="hurt", creatures=ira, secret=True, amount=2)
    assert sheet() != whole
    assert await news() == told


@pytest.mark.parametrize("typed", ["Глеб беги", "Глебу, беги", "глеб:беги"])
async def test_a_whisper_that_opens_with_a_companions_name_waits_to_hear_for_whom_it_is(club, typed):
    entries = club.log_length()
    assert "Кому?" in await club.whisper(ANYA, f"/whisper {typed}")
    assert club.log_length() == entries
    await club.press(ANYA, "Глеб", club.keyboard(ANYA.id))
    assert "Ира → Глеб: беги" in await story(club, BORIS)
