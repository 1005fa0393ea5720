"""«Трепет» as a table plays it in the chat, with scripted dice."""

from tests.backend.club import ANYA, BORIS, GM

#: Ира's six dice, then five each for Глеб and the bandit: they act in this order.
INITIATIVE = "666666 55555 44444"


def roll(club, faces):
    club.chance.script.extend(int(face) for face in faces.replace(" ", ""))


async def gather(club):
    """Ира, a ходок, stands face to face with a bandit, and Глеб, an алхимик, stands at her right."""
    await club.gather("trepet")
    await club.say(GM, "/set Ира класс ходок")
    await club.say(GM, "/npc Разбойник")
    for name, cell, facing in (("Разбойник", "B2", "s"), ("Ира", "B3", "n"), ("Глеб", "C3", "n")):
        await club.act(GM, "place", creature=club.creature(name).id, cell=cell)
        await club.act(GM, "set", creature=club.creature(name).id, field="facing", value=facing)


async def fight(club, pool):
    """Ира is up, with these faces on А, З, Ф, М, С and Маг."""
    await gather(club)
    roll(club, INITIATIVE + pool)
    await club.say(GM, "/fight")


async def tap(club, person, *labels):
    for label in labels:
        await club.press(person, next(button for button in club.buttons() if label in button.text))


async def test_a_combination_is_typed_in_any_natural_way(club):
    await fight(club, "161666")
    for typed in (
        "/combo Атака+Физический Разбойник торс",
        "/combo атака + физический",
        "/combo А Ф",
        "/combo атака физ разб",
        "/combo Attack+Physical bandit torso",
        "/attack Разбойник",
        "/attack разбойник АФ торс",
    ):
        assert "Ира → Разбойник · Торс: урон 3" in await club.say(ANYA, typed), typed
        # Three is a bruise, which takes one more.
        assert club.creature("Разбойник").wounds == {"torso": 4}
        await club.say(GM, "/undo")


async def test_a_refusal_names_its_rule_and_spends_nothing(club):
    await fight(club, "111611")
    await club.say(GM, "/set Ира МЭ 1")
    before = club.campaign.world
    for typed, rule in {
        "/combo А+Ф+З": "Комбинации А+Ф+З нет",
        "/combo А+Ф+М": "Нужен удачный куб «Ментальный»",
        "/combo Маг+А": "нужно 2, есть 1",
        "/combo А+Ф Разбойник спина": "Спина: отсюда не достать",
        "/combo А+Ф Разбойник голова": "нужен удар от 4",
        "/attack Разбойник Ф+А": "не наносит урона",
        "/move L12": "а осталось 6",
    }.items():
        assert rule in await club.say(ANYA, typed), typed
    assert club.campaign.world == before


async def test_the_reference_forgives_spaces_and_a_typo_but_invents_no_combination(club):
    await club.say(GM, "/newgame trepet")
    for typed, answer in {
        "атака + физичский": "Двойная комбинация: Урон 3.",
        "ПРОКОЛЛ": "Удар минует защиту",
        "Атака+Социальный": "других комбинаций, кроме этих, нет",
    }.items():
        assert answer in await club.say(ANYA, f"/rule {typed}")


async def test_a_push_a_shield_and_a_theft_by_buttons(club):
    await fight(club, "111111")
    await tap(club, ANYA, "Атака", "Физ+Атака+Мент+Защита", "Торс")
    assert club.creature("Разбойник").cell.label == "B1"
    await club.say(GM, "/undo")
    await club.say(ANYA, "/combo Маг+Ф+М")
    await tap(club, ANYA, "Атака", "Меч")
    assert club.creature("Ира").mana == 6
    for who in (ANYA, BORIS, GM, ANYA):
        await club.say(who, "/end")
    roll(club, "1111")
    assert (
        "🎲 Разбойник: Защита 1✓ · Физический 1✓ · Ментальный 1✓ · Социальный 1✓"
        in (await club.say(BORIS, "/end")).splitlines()
    )
    roll(club, "616661")
    await club.say(GM, "/end")
    await tap(club, ANYA, "Комбинация", "Маг+Защита", "C2", "D2", "Готово")
    assert "Встаёт щит на 3 р.: C2, D2" in club.keyboard().text


async def test_waiting_and_a_group_combination_by_buttons(club):
    await fight(club, "161666")
    roll(club, "61661 666666")
    await tap(club, ANYA, "Ещё", "Подождать")
    await tap(club, BORIS, "Конец хода")
    await tap(club, GM, "Конец хода")
    assert "Глеб бережёт для групповой комбинации: Защита, Социальный" in club.keyboard().text
    await tap(club, ANYA, "Комбинация", "Ярость")
    assert [club.creature(name).level("fury") for name in ("Ира", "Глеб")] == [1, 1]


async def test_an_ambush_and_a_death_that_only_the_gm_confirms(club):
    await gather(club)
    await club.say(GM, "/option mercy off")
    await club.say(GM, "/place Разбойник C2")
    await club.say(GM, "/menu")
    roll(club, INITIATIVE + "161166")
    await tap(club, GM, "Начать бой", "отряд")
    await tap(club, GM, "Атака", "Глеб", "Атака+Физ+Мент", "Лицо")
    await tap(club, BORIS, "Оставить без сознания")
    assert club.creature("Глеб").life == "dying"
    await tap(club, GM, "Подтвердить смерть")
    assert club.creature("Глеб").life == "dead"


async def test_the_owner_of_a_personal_zone_is_asked_before_the_step(club):
    await fight(club, "666666")
    await club.say(ANYA, "/zone спрашивать")
    await club.say(BORIS, "/zone не бить")
    await club.say(ANYA, "/end")
    await club.say(BORIS, "/end")
    roll(club, "161666")
    await club.say(GM, "/move B1")
    await club.press(GM, "Да, точно")
    assert club.creature("Разбойник").cell.label == "B2"
    await tap(club, ANYA, "Атака+Физ", "Левая нога")
    bandit = club.creature("Разбойник")
    assert (bandit.wounds, bandit.cell.label) == ({"left_leg": 3}, "B1")


async def test_neither_the_group_nor_a_players_app_learns_a_secret(club):
    await gather(club)
    for field, value in (("most_torso", 77), ("most_mana", 71)):
        await club.act(GM, "set", creature=club.creature("Разбойник").id, field=field, value=value)
    await club.act(GM, "npc", name="Тень", hidden=True)
    roll(club, INITIATIVE + "11111 161666")
    await club.say(GM, "/fight")
    await tap(club, ANYA, "Атака", "Атака+Физ", "Торс", "Конец хода")
    await club.say(BORIS, "/end")
    await club.say(GM, "/end")
    await club.act(GM, "end")
    chat = [(m.text, [b.text for row in m.buttons for b in row]) for m in club.bot_messages()]
    public = str([chat, await club.get(ANYA), await club.get(ANYA, "/log")])
    private = str([await club.get(GM), await club.get(GM, "/log")])
    assert [(secret in public, secret in private) for secret in ("Тень", "/77", "/71")] == [(False, True)] * 3


async def test_the_demo_in_english(club):
    await club.say(BORIS, "/newgame trepet demo")
    await club.say(ANYA, "/join Veresk")
    assert "Stress 4 → 6" in await club.say(BORIS, "/set Veresk Stress +2")
    roll(club, "24")
    assert "Physical 2✓ · Mental 4✗" in await club.say(ANYA, "/check P M")
    roll(club, INITIATIVE + "111 6611661")
    await club.say(BORIS, "/fight")
    await club.say(ANYA, "/move bandit")
    assert "Bandit dies" in await club.say(ANYA, "/combo attack physical mental bandit head")


async def test_a_called_check_is_typed_and_rolled_by_button(club):
    await gather(club)
    await club.say(GM, "/give Ира линза")
    await club.say(GM, "/call Ира Уйти; Осмотреть: М / линза")
    roll(club, "5")
    await tap(club, ANYA, "Линза · 83%")
    assert any("Линза 5✓ — успех" in text for text in club.texts().values())


async def test_a_journey_and_a_camp_need_only_the_chat(club):
    await gather(club)
    await club.act(GM, "atlas", width=12, height=4)
    for occasion in ("road", "camp"):
        await club.act(GM, "event_chance", occasion=occasion, value=0)
    assert "Ира: Усталость 4→5" in await club.say(ANYA, "/travel K3")
    await tap(club, ANYA, "Предложить")
    assert "K3" in await club.whisper(GM, "/decide да весь")
    assert "Ира: Усталость 5→4" in await club.say(GM, "/camp")
    await tap(club, GM, "Разбить лагерь")
    assert any("Подъём: День 2, 08:00" in text for text in club.texts().values())


async def test_a_question_to_ego_is_answered_away_from_the_group(club):
    await gather(club)
    await club.whisper(ANYA, "/start")
    await club.say(ANYA, "/ego Чем здесь пахнет?")
    await club.whisper(GM, "/decide ответить Гарью и мокрой шерстью")
    assert any("Ego: Гарью и мокрой шерстью" in text for text in club.texts(ANYA.id).values())
    assert not any("Гарью" in text for text in club.texts().values())
    assert "Один вопрос на пост" in await club.say(ANYA, "/ratio Почему?")


async def test_a_modification_a_state_and_a_cone_by_typing(club):
    await gather(club)
    for gift in ("Стальные накладки", "Кожаная куртка"):
        await club.say(GM, f"/give Глеб {gift}")
    await club.say(BORIS, "/modify Стальные накладки Кожаная куртка")
    worn = [item for item in club.creature("Глеб").items if item.fitted]
    assert [item.against for item in worn] == [{"slashing": 1, "piercing": 1, "chopping": 1}]
    await club.say(GM, "/set Разбойник Голод 6")
    assert club.creature("Разбойник").states == {"hunger": 6}
    await club.say(GM, "/hurt Разбойник 1 обе ноги дробящий 5 конус")
    assert club.creature("Разбойник").wounds == {}
    assert club.creature("Ира").wounds == {"right_leg": 1, "left_leg": 1}


async def test_the_reference_tells_of_the_setting_and_of_the_books_loopholes(club):
    await club.gather("trepet")
    assert "колонисты" in await club.say(ANYA, "/rule Зольник")
    assert "Щит 8" in await club.say(GM, "/rule лазейки")


async def test_the_sheet_names_the_grade_of_each_state(club):
    await gather(club)
    await club.say(GM, "/set Ира Радость 7")
    sheet = await club.say(ANYA, "/sheet")
    assert ("Радость 7 (Вдохновение)" in sheet, "Воля 3 (Сомнение)" in sheet) == (True, True)


async def test_a_fainted_friend_is_watered_and_roused_outside_a_fight(club):
    await gather(club)
    await club.say(GM, "/give Глеб вода")
    roll(club, "6")
    await club.say(GM, "/set Ира боль +8")
    for line in ("/use вода Ира", "/rouse Ира"):
        await club.say(BORIS, line)
    assert (club.creature("Ира").life, club.creature("Ира").states["thirst"]) == ("awake", 1)


async def test_an_overshot_stage_waits_for_a_reroll(club):
    await gather(club)
    await club.act(GM, "teach", creature=club.creature("Глеб").id, recipe="healing_draught", kit="full")
    await club.say(GM, "/set Глеб ОО 3")
    assert "2 ч" in await club.say(BORIS, "/craft целебный отвар")
    club.chance.script.extend([11, 12, 3])
    for line in ("/craft бросить", "/craft бросить", "/xp переброс куба", "/craft хватит"):
        await club.say(BORIS, line)
    gleb = club.creature("Глеб")
    assert (gleb.work.stage, gleb.work.lost, gleb.experience) == (1, 0, 2)
