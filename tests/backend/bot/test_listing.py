"""Telegram's command menu, as each person sees it in each chat."""

import asyncio

from tests.backend.club import ANYA, BORIS, GM


async def menu(club, person, chat=None):
    await club.settle()
    await asyncio.gather(*(task for task in asyncio.all_tasks() if task.get_name() == "command menus"))
    shown = club.telegram.menus.shown(person, chat or club.group)
    return {item["command"]: item["description"] for item in shown}


async def test_with_no_campaign_the_menu_is_short_and_in_the_readers_language(club):
    assert list(await menu(club, ANYA)) == ["newgame", "roll", "rule", "help"]
    assert (await menu(club, ANYA))["roll"] == "Бросить кости"
    assert (await menu(club, BORIS))["roll"] == "Roll dice"


async def test_a_group_lists_its_own_game_and_only_the_gm_sees_the_gms_commands(club):
    await club.gather("trepet")
    player, gm = await menu(club, ANYA), await menu(club, GM)
    assert list(player)[:3] == ["turn", "say", "roll"]
    assert {"join", "attack", "combo", "end", "ego", "ratio", "catchup"} <= player.keys()
    assert not {"cast", "npc", "undo", "whisper", "newgame"} & player.keys()
    assert {"scene", "npc", "fight", "undo", "attack"} <= gm.keys()
    assert max(len(player), len(gm)) <= 45

    await club.act(GM, "handover", member=str(ANYA.id))
    assert "npc" in await menu(club, ANYA)
    assert "npc" not in await menu(club, GM)


async def test_the_menu_follows_a_new_game_and_a_private_chat_has_its_owners_language(club):
    await club.gather("trepet")
    await club.say(GM, "/endgame")
    await club.press(GM, club.buttons()[0])
    assert "newgame" in await menu(club, GM)
    await club.gather("farlands")
    await club.whisper(BORIS, "/start")
    group, private = await menu(club, BORIS), await menu(club, BORIS, BORIS.id)
    assert group.keys() & {"cast", "combo"} == {"cast"}
    assert (group["roll"], private["roll"]) == ("Бросить кости", "Roll dice")
    assert {"cast", "whisper", "me"} <= private.keys()


async def test_a_menu_is_sent_once_and_one_that_failed_goes_with_the_next_command(club):
    club.telegram.fail_next("setMyCommands", 500, "Internal Server Error")
    await club.gather()
    assert "cast" in await menu(club, ANYA)
    await club.restart()
    calls = len(club.telegram.calls)
    await club.say(ANYA, "/turn")
    assert "cast" in await menu(club, ANYA)
    assert "setMyCommands" not in [call.method for call in club.telegram.calls[calls:]]
