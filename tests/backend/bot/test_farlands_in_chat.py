"""«Дальние края» as a table plays it: typed commands and buttons, with scripted dice."""

import json

import pytest

from tests.backend.club import ANYA, BORIS, GM


async def rolling(club, dice, person, text):
    club.chance.script.extend(dice)
    said = await club.say(person, text)
    assert not club.chance.script, said
    return said


async def tap(club, person, *labels, dice=()):
    """Gives the group's whole chat afterwards."""
    club.chance.script.extend(dice)
    for label in labels:
        await club.press(person, next(button for button in club.buttons() if label in button.text))
    assert not club.chance.script
    return chat(club)


def chat(club):
    return "\n".join(message.text for message in club.bot_messages())


async def meet(club, *commands, fight="/fight"):
    """Ира on G8, Глеб on F8 and the bandit on G5, acting in that order."""
    await club.gather()
    for person, command in ((GM, "/npc Разбойник"), *commands):
        await club.say(person, command)
    await rolling(club, [8, 5, 1], GM, fight)


async def test_checks_fields_and_statuses_are_typed(club):
    await club.gather()
    assert "Атлетика, Сл 12 — успех\n↳ 12 = 7 (d20)" in await rolling(club, [7], ANYA, "/check Атлетика")
    assert "Стойкость, Сл 14 — провал" in await rolling(club, [8], ANYA, "/check Стойкость 14")
    await club.say(GM, "/set Ира С 3")
    assert "ОЗ 17/20" in await club.say(GM, "/set Ира ОЗ -3")
    assert "Испуг (2 раунда)" in await club.say(GM, "/status Ира Испуг 2")
    assert "− 2 Испуг" in await rolling(club, [7], ANYA, "/check Воля")
    assert "снято — Испуг" in await club.say(GM, "/status Ира Испуг off")
    await club.say(GM, "/status Ира Проклятие 3")
    await tap(club, GM, "КЗ", "−2")
    assert "КЗ 13" in await club.say(ANYA, "/sheet")
    await club.say(GM, "/newskill Ира Верховая езда Л")
    assert "11 = 7 (d20) + 1 уровень + 2 Ловкость + 1 умение" in await rolling(
        club, [7], ANYA, "/check верховая"
    )
    assert "Атлетики врага не крупнее" in await club.say(ANYA, "/rule захват")


async def test_a_called_save_keeps_its_difficulty_secret(club):
    await club.gather()
    await club.whisper(GM, "/call Ира Стойкость 77")
    assert "Стойкость, Сл скрыта — провал" in await tap(club, ANYA, "Бросить", dice=[20])
    assert "77" not in chat(club)
    assert "Сл 77" not in json.dumps(await club.get(ANYA, "/log"), ensure_ascii=False)
    assert "Сл 77" in json.dumps(await club.get(GM, "/log"), ensure_ascii=False)


async def test_a_given_weapon_is_the_one_that_strikes(club):
    await meet(club, (GM, "/give Ира меч"), (ANYA, "/equip меч"), (GM, "/give Ира клевец"))
    assert "Меч" in [item.name.ru for item in club.creature("Ира").held]
    assert "слишком далеко: 6 м" in await club.say(ANYA, "/attack Разбойник")
    await club.say(ANYA, "/draw клевец")
    await club.say(ANYA, "/move Разбойник")
    before = club.campaign.world
    said = await rolling(club, [10, 1, 2, 3], ANYA, "/attack Разбойник")
    assert (
        "(Клевец): Полный удар\n↳ атака 16 = 10 (d20) + 1 уровень + 2 Ловкость + 3 Владение\n↳ КЗ 15" in said
    )
    assert club.creature("Разбойник").health == 10
    await club.say(GM, "/undo")
    assert club.campaign.world == before
    said = await rolling(club, [14, 1, 1, 1, 9, 2], ANYA, "/attack Разбойник голова")
    assert "урон 6" in said
    assert "Оглушение (2 раунда)" in said


async def test_a_reaction_and_a_death_wait_for_their_buttons(club):
    await meet(club, (ANYA, "/orders все спрашивать"), (GM, "/item Ира меч длина 3"), (GM, "/place Глеб A12"))
    for person, command in ((ANYA, "/end"), (BORIS, "/end"), (GM, "/move Ира")):
        await club.say(person, command)
    await club.press(GM, "Да, точно")
    assert "Ира: Первый удар!" in await tap(club, ANYA, "Да", dice=[1])
    await tap(club, GM, "Атака", "Ира", "Голова", dice=[19, 8, 8, 8])
    assert not club.creature("Ира").dead
    assert "☠️ Ира погибает." in await tap(club, GM, "Погибает")


async def test_an_ambush_in_the_dark_shows_no_hidden_creature(club):
    await club.gather()
    await club.say(GM, "/npc Разбойник")
    await club.whisper(GM, "/npc Лучник скрыто")
    await club.say(GM, "/light темнота")
    await club.say(ANYA, "/equip факел")
    await club.say(GM, "/fight враги")
    await club.say(ANYA, "/move Разбойник")
    said = await rolling(club, [5, 1, 1, 1], ANYA, "/attack Разбойник")
    assert "Полный удар\n↳ атака 11 = 5 (d20) + 1 уровень + 2 Ловкость + 3 Владение\n" in said
    await club.say(ANYA, "/end")
    assert "Раунд 2 · ходит Ира" in await rolling(club, [8, 5, 2, 1], BORIS, "/end")
    seen = json.dumps([await club.get(ANYA), await club.get(ANYA, "/log")], ensure_ascii=False)
    assert "Лучник" not in chat(club) + seen


async def test_a_crossbow_is_reloaded_and_an_enemy_seized_by_buttons(club):
    await meet(club, (GM, "/give Ира арбалет"), (GM, "/give Ира болты"), (ANYA, "/equip арбалет"))
    await tap(club, ANYA, "Атака", "Обычная", dice=[1])
    assert "нужна перезарядка" in await club.say(ANYA, "/attack Разбойник")
    assert "можно стрелять" in await tap(club, ANYA, "Ещё", "Перезарядка")
    await club.say(ANYA, "/end")
    await tap(club, BORIS, "Идти", "Разбойник")
    said = await tap(club, BORIS, "Ещё", "Захват", "Кулаки", dice=[12, 10])
    assert "Глеб → Разбойник: захват!" in said


async def test_a_player_who_asked_for_it_braces_after_the_enemys_roll(club):
    await meet(club, (GM, "/card Ира Собраться"), (ANYA, "/orders мгновенная защита спрашивать"))
    for person, command in ((ANYA, "/move Разбойник"), (ANYA, "/end"), (BORIS, "/end")):
        await club.say(person, command)
    assert "«Собраться» за 3 ОМ?" in await rolling(club, [10], GM, "/attack Ира")
    assert "Ира уходит от удара" in await tap(club, ANYA, "Да")
    assert (club.creature("Ира").health, club.creature("Ира").mana) == (18, 3)


async def test_finishing_off_and_reloading_are_typed_outside_a_fight_too(club):
    await meet(club)
    await club.say(GM, "/hurt Разбойник 16")
    assert "Перезаряжать нечего" in await club.say(ANYA, "/reload")
    await club.say(ANYA, "/finish Разбойник")
    assert club.creature("Разбойник").dead


async def test_the_demo_is_played_in_english(club):
    await club.say(BORIS, "/newgame farlands demo")
    await tap(club, ANYA, "Vesna")
    await rolling(club, [1, 8, 3, 1], BORIS, "/fight")
    said = await tap(club, ANYA, "Ability", "Fire arrow", "Bandit", dice=[8, 1, 2, 3])
    assert (
        "Vesna → Bandit (Fire arrow): a Full hit\n↳ attack 13 = 8 (d20) + 1 level + 2 Intellect + 2 Magic"
        in said
    )
    assert "Bandit: damage 6" in said
    assert "MP 4/6" in said


async def test_a_day_on_the_road_is_played_by_commands_and_pages(club):
    await club.say(GM, "/newgame farlands demo")
    await club.say(ANYA, "/join Бран")
    assert "Уйдёт из припасов: Паёк" in await club.say(GM, "/time сутки")
    await tap(club, GM, "Пусть идёт время")
    await club.say(GM, "/status Бран Голод")
    assert "снято — Голод" in await club.say(ANYA, "/eat паёк")
    assert "урон 3" in await rolling(club, [1, 1, 2], GM, "/hazard Бран падение 6")
    assert "(1 ч)" in await club.say(GM, "/status Бран Глухота 1ч")
    assert "на привале" in await club.say(GM, "/time 1ч привал")
    assert "на постое" in await club.say(GM, "/time 1д постой")
    await club.say(GM, "/item Бран меч Повреждения 4")
    assert "только в мастерской" in await club.say(ANYA, "/repair меч")
    assert "Оружейник 1" in await club.say(ANYA, "/craft меч")
    assert "замечает" not in await club.say(ANYA, "/sneak замерев")
    await club.act(GM, "event_chance", occasion="camp", value=0)
    await club.say(GM, "/camp 8")
    await club.say(GM, "/pages")
    assert "Ночь в лагере позади" in await tap(club, GM, "Привал", "Ночь проходит", "Пусть идёт время")


@pytest.mark.parametrize("word", ["тайно", "втайне"])
async def test_a_secret_check_is_typed_with_either_word(club, word):
    await club.gather()
    await club.whisper(GM, f"/call Ира Стойкость 15 {word}")
    assert "Стойкость, Сл 15" in str(await club.get(GM, "/log"))
    assert not club.campaign.sight(club.campaign.viewer(GM.id)).scene.questions
