"""Typed commands, as people really type them."""

import io
import re

import pytest
from PIL import Image

from backend.bot.handlers import help_command
from backend.bot.incoming import commands
from rules.engine.action import Action, GmAction, TurnAction
from tests.backend.club import ANYA, BORIS, GM, STRANGER


@pytest.mark.parametrize("game", ["trepet", "farlands"])
@pytest.mark.usefixtures("real_maps")
async def test_every_command_answers_without_arguments_in_and_out_of_a_fight(club, game):
    await club.say(GM, f"/newgame {game} demo")
    await club.press(ANYA, club.buttons()[0])
    actions = help_command.by_command([game])
    listed = dict.fromkeys([*commands.OWN, *(c for c in actions if c not in ("fight", "endfight", "leave"))])
    for opening in ("/help", "/fight"):
        await club.say(GM, opening)
        # One refusal stands for all the actions that need a fight, and one for all that need a GM.
        for command in listed:
            kind = actions.get(command, Action)
            if opening == "/fight" or command == "move" or not issubclass(kind, TurnAction):
                assert await club.say(GM, f"/{command}"), command
                if command == "undo" or not issubclass(kind, GmAction):
                    assert await club.whisper(ANYA, f"/{command}"), command


async def test_a_campaign_starts_in_its_creators_language_and_only_once(club):
    assert "A new campaign of Trepet, run by Boris" in await club.say(BORIS, "/newgame TREPET demo")
    assert "already running" in await club.say(GM, "/newgame farlands")


async def test_newgame_alone_asks_with_buttons(club):
    await club.say(GM, "/newgame")
    await club.press(GM, "Трепет: вводное")
    assert club.campaign.row.ruleset == "trepet"
    assert len(club.campaign.world.creatures) == 4


async def test_a_closed_campaign_makes_room_for_another_and_stays_readable(club):
    await club.gather()
    first = club.campaign.id
    await club.say(GM, "/endgame")
    assert await club.press(ANYA, "Закрыть") == "Это может только мастер."
    await club.press(GM, "Закрыть")
    assert (await club.get(ANYA))["characters"][0]["name"] == "Ира"
    assert (await club.post(ANYA, {"type": "roll", "expression": "d6"}))[1]["error"][
        "code"
    ] == "campaign-closed"
    await club.say(GM, "/newgame trepet")
    assert club.campaign.id != first


async def test_only_allowed_gms_start_campaigns(club):
    await club.restart(allowed_gms=f"{GM.id}, @someone")
    assert "ALLOWED_GMS" in await club.say(ANYA, "/newgame trepet")
    assert "Новая кампания" in await club.say(GM, "/newgame trepet")


async def test_a_ready_made_character_goes_to_one_player(club):
    await club.say(GM, "/newgame farlands demo")
    invitation = club.keyboard()
    bran, vesna, *_ = invitation.buttons[0]
    await club.press(ANYA, bran, invitation)
    assert "plays Bran already" in await club.press(BORIS, bran, invitation)
    assert "уже есть персонаж" in await club.press(ANYA, vesna, invitation)
    assert "Весна" in await club.say(BORIS, "/join ves")
    assert len(club.campaign.world.creatures) == 4


async def test_a_new_character_joins_a_fight_that_is_on(club):
    await club.start_fight()
    await club.say(STRANGER, "/join Поздний")
    assert club.creature("Поздний").id in (await club.get(STRANGER))["fight"]["order"]


async def test_rolling_needs_no_campaign(club):
    club.chance.script.extend([10, 4])
    assert "= 7" in await club.say(STRANGER, "/roll 1d20−3")
    assert "внимание" in await club.whisper(STRANGER, "/r Д6 внимание")


async def test_a_roll_reads_the_sheet_and_entered_dice_are_marked(club):
    await club.gather()
    await club.say(GM, "/set ира Л 3")
    await club.say(GM, "/dice 12")
    said = await club.say(ANYA, "/r d20+Л")
    assert "= 15" in said
    assert "введены вручную" in said


async def test_an_entered_face_that_fits_no_die_is_refused_and_kept(club):
    await club.gather()
    await club.say(GM, "/dice 17")
    assert "/dice off" in await club.say(ANYA, "/r d6")
    assert "[17]" in await club.say(ANYA, "/r d20")


async def test_set_overrules_or_goes_through_the_rules(club):
    await club.gather()
    await club.say(GM, "/set Ира ОЗ 8")
    assert "ОЗ 8 → 6" in await club.say(GM, "/set Ира hp −2")
    assert "ОЗ 6/" in await club.say(ANYA, "/sheet")


async def test_set_alone_asks_each_step_with_buttons(club):
    await club.gather("trepet")
    await club.say(GM, "/set")
    await club.press(GM, "Ира")
    head = next(button for button in club.buttons() if button.text.startswith("Голова"))
    assert await club.press(ANYA, head) == "Это чужое меню. Отправьте команду сами."
    assert "чужое меню" in await club.press(ANYA, "Отмена")
    await club.press(GM, head)
    prompt, button = club.keyboard(), next(button for button in club.buttons() if button.text == "−1")
    await club.press(GM, button, prompt)
    assert "Уже сделано" in await club.press(GM, button, prompt)
    assert re.search(r"Голова (4/5|6/7)", await club.say(ANYA, "/sheet"))


async def test_give_takes_listed_and_plain_items_with_a_count(club):
    await club.gather()
    await club.say(GM, "/give ира ВЕРЕВКА")
    await club.say(GM, "/give Ира ключ от склепа 3")
    said = await club.say(ANYA, "/inv")
    assert "Верёвка" in said
    assert "ключ от склепа ×3" in said


@pytest.mark.parametrize(
    ("typed", "given"),
    [
        ("стрелы 10", "Стрелы ×10"),
        ("Меч +2", "Меч +2"),
        ("верё x2", "Верёвка ×2"),
        ("зелье", "зелье"),
        ("ключ ×3", "ключ ×3"),
    ],
)
async def test_give_tells_a_count_from_a_name(club, typed, given):
    await club.gather()
    assert (await club.say(GM, f"/give Ира {typed}")).splitlines()[0] == f"🎁 Ира получает: {given}"


@pytest.mark.parametrize("typed", ["Тень скрытая", "hidden Тень", "Тень hidden C5", "Тень (hidden)"])
async def test_a_misplaced_hidden_never_announces_the_creature(club, typed):
    await club.gather()
    assert await club.whisper(GM, f"/npc {typed}")
    assert "Тень" not in str([message.text for message in club.bot_messages()])


async def test_a_hidden_creature_makes_way_for_a_namesake_in_view(club):
    await club.gather()
    await club.whisper(GM, "/npc Волк hidden")
    assert "Появляется Волк (" in await club.say(GM, "/npc Волк")
    assert club.creature("Волк 2").hidden
    assert club.creature("Волк 2").cell != club.creature("Волк").cell


async def test_a_mistyped_character_can_be_removed_and_another_taken(club):
    await club.say(GM, "/newgame farlands demo")
    invitation = club.keyboard()
    await club.say(ANYA, "/join Брна")
    await club.say(GM, "/remove Брна")
    assert await club.press(ANYA, "Бран", invitation) == ""
    assert "Бран" in await club.say(ANYA, "/check Атлетика")


async def test_a_private_roll_says_that_the_group_sees_it(club):
    await club.gather()
    assert "Объявлено в группе" in await club.whisper(GM, "/roll d20")
    assert "🎲 Мастер · 1d20" in await club.say(ANYA, "/log")


@pytest.mark.parametrize("typed", ["на C5", "с 5"])
async def test_a_cell_may_be_typed_loosely(club, typed):
    await club.gather()
    await club.say(GM, f"/place Ира {typed}")
    assert club.creature("Ира").cell.label == "C5"


async def test_a_russian_name_may_be_declined(club):
    await club.gather()
    for command in ("/npc Разбойник", "/npc Разбойник"):
        await club.say(GM, command)
    assert "Ира получает" in await club.say(GM, "/give Ире мяч")
    assert "Глеб получает" in await club.say(GM, "/give Глебу мяч")
    assert "Разбойник 2 покидает" in await club.say(GM, "/remove разбойника 2")


async def test_npc_numbers_namesakes_and_a_name_may_end_in_a_number(club):
    await club.gather()
    for command in ("/npc разбойник", "/npc Bandit", "/npc Гоблин 7"):
        await club.say(GM, command)
    names = [creature["name"] for creature in (await club.get(GM))["creatures"]]
    assert names[2:] == ["Разбойник", "Разбойник 2", "Гоблин 7"]
    await club.say(GM, "/set разбойник 2 ОЗ 2")
    assert [club.creature(name).health == 2 for name in names[2:4]] == [False, True]


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Д’Артаньян", "д'артаньян"), ("<3", "<3"), ("A&B", "a&b"), ("*[x] _y_", "*[x]"), ("Алёна", "алена")],
)
async def test_a_name_is_found_however_typed_and_shown_as_it_is(club, name, typed):
    await club.say(GM, "/newgame trepet")
    assert name in await club.say(ANYA, f"/join {name}")
    for command in (f"/sheet {typed}", f"/give {typed} <b>x", "/fight", "/log"):
        assert name in await club.say(GM, command)


@pytest.mark.parametrize(
    ("who", "command", "cause"),
    [
        (ANYA, "/atack", "/attack"),
        (ANYA, "/combo А+Ф", "нет команды /combo"),
        (ANYA, "/attack дракон", "«дракон»"),
        (ANYA, "/move туда", "«туда» — не клетка"),
        (ANYA, "/move Z99", "A1 до L12"),
        (ANYA, "/end сейчас", "«сейчас»"),
        (ANYA, "/roll 1d20+", "1d20"),
        (ANYA, "/undo", "только мастер"),
        (ANYA, "/set Ира ОЗ 99", "только мастер"),
        (ANYA, "/sheet Манекен", "только мастер"),
        (BORIS, "/attack Манекен", "Сейчас ходит Ира"),
        (BORIS, "/join Ира", "уже играет Аня"),
        (BORIS, "/join Манекен", "занято"),
        (BORIS, "/join " + "я" * 49, "48"),
        (STRANGER, "/end", "/join"),
        (STRANGER, "/sheet", "/join"),
        (GM, "/fight", "уже идёт"),
        (GM, "/set Ира ОЗ много", "«много» — не число"),
        (GM, "/set Ира ОЗ =-2", "можно от 0"),
        (GM, "/set Ира хвост 2", "«хвост»"),
        (GM, "/give Ира стрела 0", "хотя бы 1"),
        (GM, "/dice 3 x", "«x»"),
        (GM, "/npc Тень hidden", "В группе это увидят все"),
        (GM, "/hide Ира", "Ира — персонаж игрока"),
        (ANYA, "/move Глеб", "Назовите клетку"),
    ],
)
async def test_bad_input_names_its_cause_and_changes_nothing(club, who, command, cause):
    await club.start_fight()
    world, entries = club.campaign.world, club.log_length()
    assert cause in await club.say(who, command)
    assert (club.campaign.world, club.log_length()) == (world, entries)


async def test_chatter_other_bots_and_anonymous_admins(club):
    club.telegram.privacy_mode = False
    assert await club.say(ANYA, "привет") == ""
    assert await club.say(ANYA, "/roll@other_bot d6") == ""
    assert "анонимность" in await club.say(GM, "/newgame trepet", anonymous=True)
    assert "d6" in await club.say(ANYA, f"/ROLL@{club.telegram.username} d6")


async def test_the_largest_roll_fits_a_message(club):
    await club.gather()
    club.chance.script.extend([6] * 1000)
    assert "6000" in re.sub(r"\s", "", await club.say(ANYA, "/r 1000d6"))


async def test_rule_forgives_a_typo_and_works_with_no_campaign(club):
    assert "📖 Прокол · Трепет" in await club.say(ANYA, "/rule пракол")
    assert "📖 Атака+Физический" in await club.say(ANYA, "/rule атака + физический")
    assert "не нашлось" in await club.say(ANYA, "/rule щщщщщ")


@pytest.mark.usefixtures("real_maps")
async def test_the_map_comes_as_a_picture_without_hidden_creatures(club):
    await club.gather()
    await club.say(ANYA, "/map")
    before = club.bot_messages()[-1].photo
    await club.whisper(GM, "/npc Тень hidden")
    await club.say(GM, "/map")
    await club.whisper(GM, "/map")
    assert Image.open(io.BytesIO(before)).width > 800
    assert club.bot_messages()[-1].photo == before != club.bot_messages(GM.id)[-1].photo


async def test_the_app_opens_by_a_link_in_a_group_and_a_button_in_private(club):
    await club.gather()
    bot, campaign = f"https://t.me/{club.telegram.username}", club.campaign.id
    await club.say(ANYA, "/app")
    assert [button.url for button in club.buttons()] == [
        f"{bot}?startapp={campaign}",
        f"{bot}?start={campaign}",
    ]
    await club.whisper(ANYA, f"/start {campaign}")
    assert club.buttons(ANYA.id)[0].web_app == f"https://kostyor.example/?campaign={campaign}"
    assert "не в этой кампании" in await club.whisper(STRANGER, f"/start {campaign}")

    for settings, link in (({"mini_app_name": "table"}, f"{bot}/table?startapp"), ({}, f"{bot}?start")):
        club.telegram.has_main_web_app = False
        await club.restart(**settings)
        await club.say(ANYA, "/app")
        assert club.buttons()[0].url == f"{link}={campaign}"
    await club.restart(public_url=None)
    assert "PUBLIC_URL" in await club.say(ANYA, "/app")


async def test_a_spare_word_after_the_number_of_seats_is_named(club):
    await club.gather()
    assert await club.say(GM, "/seats 3 места") == "Не понимаю «места». Отправьте команду без этого."


@pytest.mark.parametrize(
    ("game", "command", "answer"),
    [
        ("trepet", "/luck Ира Атака 1 - 4", "удачные грани 1–4"),
        ("farlands", "/option Полный от + 2", "Полный от: 2"),
        ("farlands", "/item Ира меч Пробой + 2", "Пробой 2"),
        ("farlands", "/item Ира меч Пробой очень много", "«очень много» — не число"),
    ],
)
async def test_a_value_that_ends_a_command_is_read_whole(club, game, command, answer):
    await club.gather(game)
    await club.say(GM, "/give Ира меч")
    assert answer in await club.say(GM, command)


@pytest.mark.parametrize(("game", "command"), [("farlands", "equip"), ("trepet", "craft")])
async def test_when_nobody_may_act_the_waiver_goes_to_the_one_whom_the_gm_named(club, game, command):
    await club.gather(game)
    await club.say(GM, "/npc Манекен")
    await club.say(GM, "/fight")
    current = club.campaign.sight(club.campaign.viewer(GM.id)).current
    waiting = "Глеб" if current.name.ru == "Ира" else "Ира"
    await club.say(GM, f"/give {waiting} меч")
    await club.say(GM, f"/{command} {waiting} меч")
    await club.press(GM, "🔓 Разрешить вопреки правилам", club.bot_messages()[-1])
    assert [c.name.ru for c in club.campaign.world.creatures.values() if c.permit] == [waiting]


async def test_the_gm_stashes_coins_for_a_character_who_carries_no_items(club):
    await club.gather()
    await club.say(GM, "/give Глеб верёвка")
    await club.say(GM, "/set Ира деньги 30")
    await club.act(GM, "review_build", creature=club.creature("Ира").id, verdict="approve")
    for item in club.creature("Ира").items:
        await club.act(GM, "drop", actor=club.creature("Ира").id, item=item.id)
    assert not club.creature("Ира").items
    await club.say(GM, "/stash Ира 10 монет")
    assert club.creature("Ира").money == 20


async def test_loot_for_a_cell_that_is_not_given_asks_for_the_cell(club):
    await club.gather()
    _, body = await club.post(GM, {"type": "loot", "item": "Ключ", "heap": "cell"})
    assert body["error"]["code"] == "choice-missing"
    assert "Какая клетка?" in body["error"]["message"]
