"""Creatures that the GM leaves to their tactics."""

import pytest

from backend.table.deadlines import waits
from tests.backend.club import ANYA, BORIS, GM


async def ambush(club, game="farlands", hidden=False):
    """Ира and Глеб, who are hard to kill, against two bandits. The second may be hidden."""
    await club.gather(game)
    await club.say(GM, "/npc Разбойник")
    await club.say(GM, "/npc Разбойник")
    first, second = (c for c in club.campaign.world.creatures.values() if not c.hero)
    for creature, cell in zip(
        (club.creature("Ира"), club.creature("Глеб"), first, second), ("A1", "B1", "L12", "K12"), strict=True
    ):
        await club.act(GM, "place", creature=creature.id, cell=cell)
    if hidden:
        await club.act(GM, "hide", creature=second.id)
    await club.act(GM, "fight")
    return first, second


def awaited(club):
    return [wait.player.name if wait.player else "GM" for wait in waits.everywhere(club.campaign)]


def fight(club):
    return club.campaign.sight(waits.GM).fight


async def heroes_pass(club):
    """Gives whether a player was up."""
    person = {"Аня": ANYA, "Boris": BORIS}.get(awaited(club)[-1])
    if person:
        await club.act(person, "end")
    return bool(person)


def turns_played(club):
    return club.db.run("SELECT count(*) FROM entries WHERE action = 'auto'").fetchone()[0]


@pytest.mark.parametrize("game", ["farlands", "trepet"])
@pytest.mark.parametrize("hidden", [False, True])
async def test_for_the_fight_the_gm_is_never_waited_for(club, game, hidden):
    await ambush(club, game, hidden)
    await club.say(GM, "/autoplay all")
    for _ in range(4):
        assert "GM" not in awaited(club)
        assert await heroes_pass(club)
    assert fight(club).round == 3
    assert turns_played(club) >= 4


@pytest.mark.parametrize("hidden", [False, True])
async def test_for_a_round_is_one_turn_of_each(club, hidden):
    await ambush(club, hidden=hidden)
    await club.say(GM, "/autoplay все раунд")
    while "GM" not in awaited(club):
        await heroes_pass(club)
    assert turns_played(club) == 2


async def test_one_may_be_left_out_and_its_owed_turn_holds_up_nobody(club):
    _, lurker = await ambush(club, hidden=True)
    await club.act(GM, "autoplay", creature=lurker.id, span="off")
    await club.whisper(GM, "/autoplay Разбойник")
    for _ in range(4):
        assert await heroes_pass(club)
    assert turns_played(club) >= 2
    assert club.campaign.world.creatures[lurker.id].cell == lurker.cell.parse("K12")


@pytest.mark.parametrize("words", ["off", "all off", "враги выкл", "всем разбойникам стоп"])
async def test_it_is_turned_off(club, words):
    await ambush(club)
    await club.say(GM, "/autoplay враги")
    await club.say(GM, f"/autoplay {words}")
    played = turns_played(club)
    while await heroes_pass(club):
        assert fight(club).round < 3
    assert turns_played(club) == played


async def test_it_is_the_gms_and_not_for_heroes_and_ends_with_the_fight(club):
    await ambush(club)
    assert "выбирает его игрок" in await club.say(GM, "/autoplay Ира")
    assert (await club.post(ANYA, {"type": "autoplay"}))[0] == 403
    await club.say(GM, "/autoplay all")
    assert "втоигра" not in str(await club.get(ANYA, "/log"))
    await club.say(GM, "/endfight")
    assert not [key for key in club.campaign.world.records if key.startswith("autoplay")]


async def test_an_undone_turn_waits_until_the_gm_asks_again(club):
    await club.start_fight()
    await club.say(GM, "/autoplay Манекен")
    await club.say(ANYA, "/end")
    await club.say(BORIS, "/end")
    assert awaited(club) == ["Аня"]
    await club.say(GM, "/undo")
    assert awaited(club) == ["GM"]
    await club.say(GM, "/autoplay Манекен")
    assert awaited(club) == ["Аня"]


@pytest.mark.parametrize("game", ["farlands", "trepet"])
async def test_a_heros_death_waits_for_the_gm_while_the_fight_goes_on(club, game):
    await ambush(club, game)
    await club.say(GM, "/autoplay all")
    # In «Трепет» the first deadly blow only knocks a hero out.
    for _ in range(2):
        await club.say(GM, "/hurt Ира 90" if game == "farlands" else "/hurt Ира 90 голова")
    round_was = fight(club).round
    await club.act(BORIS, "end")
    (question,) = club.campaign.sight(waits.GM).scene.questions
    assert question.kind == "death"
    assert awaited(club) == ["GM", "Boris"]
    assert fight(club).round > round_was


async def test_a_creature_on_autoplay_takes_its_own_reaction(club):
    await club.start_fight()
    await club.fix_dice(1)
    await club.act(GM, "npc", name="Разбойник", cells="B2")
    bandit = club.creature("Разбойник")
    await club.act(GM, "orders", actor=bandit.id, order="ask")
    await club.act(GM, "place", creature=club.creature("Ира").id, cell="B3")
    await club.act(ANYA, "move", cell="B8")
    assert awaited(club) == ["GM"]
    await club.say(GM, "/autoplay all round")
    assert awaited(club) == ["Аня"]
    assert club.creature("Разбойник").reactions_used == 1


async def test_tactics_take_over_a_stopped_plan_unless_it_says_to_wait(club):
    await club.start_fight()
    await club.say(GM, "/autoplay all")
    for if_gone, person in (("nearest", "Аня"), ("wait", "GM")):
        dummy = club.creature("Манекен")
        await club.act(GM, "place", creature=dummy.id, cell="B2")
        await club.act(GM, "plan_fallback", actor=dummy.id, if_gone=if_gone)
        await club.act(GM, "plan", actor=dummy.id, intent="move", cell="A1")
        await club.act(GM, "place", creature=club.creature("Глеб").id, cell="A1")
        await club.act(ANYA, "end")
        await club.act(BORIS, "end")
        assert awaited(club) == [person]
        await club.act(GM, "place", creature=club.creature("Глеб").id, cell="L12")


async def test_enemies_share_no_cell_while_one_beside_their_target_is_free(club):
    await club.gather()
    await club.act(GM, "place", creature=club.creature("Глеб").id, cell="L12")
    await club.act(GM, "place", creature=club.creature("Ира").id, cell="F8")
    await club.act(GM, "npc", name="Гоблин", count=3, cells="F3 F4 F5")
    await club.say(GM, "/set Ира Ж 20")
    await club.act(GM, "fight")
    await club.say(GM, "/autoplay all round")
    while "GM" not in awaited(club):
        await heroes_pass(club)
    cells = {c.cell for c in club.campaign.world.creatures.values() if not c.hero}
    assert [cell.distance(club.creature("Ира").cell) for cell in cells] == [1, 1, 1]
