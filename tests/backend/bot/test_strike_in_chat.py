"""An ordinary turn by the buttons of its card, with the presses counted."""

import pytest

from tests.backend.club import ANYA, BORIS, GM


async def apart(club, game, up):
    """Ира and a bandit with two cells between them, at the turn of `up`."""
    await club.gather(game)
    await club.act(GM, "npc", name="Разбойник", cells="E3")
    for name, cell in (("Ира", "E6"), ("Глеб", "K11")):
        await club.act(GM, "place", creature=club.creature(name).id, cell=cell)
    await club.say(GM, "/fight")
    while up_now(club) != up:
        await club.act(GM, "end")


def up_now(club):
    (scene,) = club.campaign.world.scenes.values()
    return club.campaign.world.creatures[scene.fight.current].name.ru


def played(club, count):
    return [action for (action,) in club.db.run("SELECT action FROM entries ORDER BY seq")][-count:]


@pytest.mark.parametrize(("who", "up", "target"), [(ANYA, "Ира", "Разбойник"), (GM, "Разбойник", "Ира")])
async def test_a_turn_in_farlands_is_three_presses(club, who, up, target):
    await apart(club, "farlands", up)
    await club.fix_dice(3, 3)
    await club.press(who, target)
    assert "Идти: " in club.keyboard().text
    await club.press(who, "Подойти и ударить")
    assert club.creature(up).turn.attacks
    await club.press(who, "Конец хода")
    assert played(club, 2) == ["strike", "end"]
    assert club.creature(up).cell.distance(club.creature(target).cell) == 1


@pytest.mark.parametrize(("who", "up", "target"), [(ANYA, "Ира", "Разбойник"), (GM, "Разбойник", "Ира")])
async def test_a_turn_in_trepet_is_four_presses_with_a_reroll(club, who, up, target):
    await apart(club, "trepet", "Глеб")
    club.chance.roll = lambda faces: 6
    while up_now(club) != up:
        await club.act(GM, "end")
    await club.press(who, target)
    club.chance.roll = lambda faces: 1
    await club.press(who, "Переброс")
    await club.press(who, "Подойти и ударить")
    await club.press(who, "Конец хода")
    assert played(club, 3) == ["strike", "strike", "end"]
    assert club.creature(up).cell.distance(club.creature(target).cell) == 1


async def test_the_command_strikes_at_once_and_out_of_turn_offers_a_plan(club):
    await apart(club, "farlands", "Ира")
    await club.say(BORIS, "/strike Разбойник")
    assert any("план" in str(button).lower() for button in club.buttons())
    await club.say(ANYA, "/strike Разбойник")
    assert club.creature("Ира").turn.attacks


async def test_a_typed_strike_shows_a_spells_mana_before_spending_it(club):
    await club.say(GM, "/newgame farlands demo")
    await club.say(ANYA, "/join Ярош")
    await club.say(GM, "/fight")
    while club.campaign.sight(club.campaign.viewer(GM.id)).current.name.ru != "Ярош":
        await club.act(GM, "end")
    assert "Тратит ману: 2 из 8" in await club.say(ANYA, "/strike Разбойник")
    assert club.creature("Ярош").mana == 8
    await club.press(ANYA, "Ледяной луч")
    assert club.creature("Ярош").mana == 6
