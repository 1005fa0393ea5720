"""Undoing, correcting and rolling back while the party is split."""

import pytest

from tests.backend.club import ANYA, BORIS, GM
from tests.backend.table.test_amending import done, refusal, told


@pytest.fixture
async def party(club):
    await club.gather()
    club.ira, club.gleb = club.creature("Ира").id, club.creature("Глеб").id
    return club


async def split(club, secrecy="open"):
    entry = await done(club, GM, "split_party", creatures=club.gleb, secrecy=secrecy)
    await club.act(GM, "turn_to", group=club.creature("Глеб").scene)
    return entry


async def test_a_rollback_leaves_the_other_group_its_play_and_its_own_dice(party):
    await split(party)
    entry = await done(party, ANYA, "roll", 77, expression="1d100")
    await done(party, GM, "set", creature=party.gleb, field="money", value=9)
    await done(party, GM, "dice", faces="5")
    await done(party, GM, "amend", entry=entry, how="rollback", dice="keep")
    assert party.creature("Глеб").money == 9
    await done(party, BORIS, "roll", 12, expression="2d100")
    assert "17" in await told(party)
    await done(party, ANYA, "roll", expression="1d100")
    assert "77" in await told(party)


async def test_correcting_an_old_entry_tells_nothing_of_one_who_is_now_hidden(party):
    entry = await done(party, GM, "hurt", creature=party.gleb, amount=2)
    await split(party, "hidden")
    await done(party, GM, "hurt", creature=party.gleb, amount=1)
    await done(party, GM, "amend", entry=entry, how="correct", amount=1, reason="sum")
    assert ("→" in await told(party, BORIS), "→" in await told(party, ANYA)) == (True, False)


async def test_a_hidden_group_hears_of_a_correction_by_what_it_heard_of_the_entry(party):
    await split(party, "hidden")
    await party.whisper(GM, "/npc Тень")
    shadow = party.creature("Тень").id
    await done(party, GM, "hide", creature=shadow)
    party.chance.script.extend([1, 8])
    await party.whisper(GM, "/fight")
    outcome = {"1": "hurt", "1.target": party.gleb, "1.amount": "2", "2": "done"}
    turn = party.campaign.sight(party.campaign.viewer(GM.id)).fight.turn
    entry = await done(party, GM, "improvise", turn=turn, words="яд", cost="free", outcome=outcome)
    await done(party, GM, "amend", entry=entry, how="correct", amount=1, reason="sum")
    assert ("→" in await told(party, BORIS), "Тень" in await told(party, BORIS)) == (True, False)


async def test_initiative_is_overruled_though_the_other_group_has_gone_on(party):
    await split(party)
    await party.say(GM, "/npc Страж")
    entry = await done(party, GM, "fight", 5, 4)
    await done(party, GM, "set", creature=party.ira, field="money", value=9)
    await done(party, GM, "amend", entry=entry, how="bonus", cast=1, amount=9, name="засада")
    fight = party.campaign.world.scenes[party.creature("Глеб").scene].fight
    assert (fight.order[0], party.creature("Ира").money) == (party.creature("Страж").id, 9)


async def test_a_bare_undo_in_a_new_group_takes_back_the_split_and_nothing_older(party):
    await party.say(GM, "/quest Найти брод")
    records = party.campaign.world.records
    await split(party)
    await party.say(GM, "/undo")
    assert (len(party.campaign.world.scenes), party.campaign.world.records) == (1, records)


async def test_undoing_a_split_strands_nobody_who_came_over_later(party):
    await party.act(GM, "bring_over", name="Вера")
    home, entry = party.creature("Ира").scene, await split(party)
    await party.act(GM, "regroup", group=home, creatures=party.ira, to=party.creature("Глеб").scene)
    await party.act(GM, "undo", entry=entry, with_later=True)
    assert {creature.scene for creature in party.campaign.world.creatures.values()} == {home}


async def test_a_split_is_not_cancelled_from_under_the_new_groups_loot(party):
    entry = await split(party)
    await party.act(GM, "loot", item="Рубин")
    assert await refusal(party, GM, "amend", entry=entry, how="cancel", reason="sum") == "correction-outdated"


async def test_a_cancelled_purchase_goes_back_on_the_shelf_after_others_have_bought(party):
    await party.act(GM, "shop", name="У брода")
    (shop,) = [record for record in party.campaign.world.records.values() if record.kind == "shop"]
    await party.act(GM, "stock", shop=shop.id, goods="rope")
    (lot,) = party.campaign.world.records[shop.key].lots
    await party.act(GM, "edit_lot", shop=shop.id, lot=lot.id, field="left", value=2)
    await party.act(GM, "edit_shop", shop=shop.id, field="open")
    for hero in (party.ira, party.gleb):
        await party.act(GM, "set", creature=hero, field="money", value=25)
    entry = await done(party, ANYA, "buy", shop=shop.id, lot=lot.id)
    await party.act(BORIS, "buy", shop=shop.id, lot=lot.id)
    await party.act(GM, "amend", entry=entry, how="cancel", reason="sum")
    assert (party.creature("Ира").money, party.campaign.world.records[shop.key].lots[0].left) == (25, 1)


async def test_undoing_one_groups_entered_dice_leaves_the_others_theirs(party):
    await split(party)
    entered = await done(party, GM, "dice", faces="17 18")
    await party.act(GM, "turn_to", group=party.creature("Ира").scene)
    await done(party, GM, "dice", faces="4 5")
    rolled = await done(party, ANYA, "roll", expression="d20")
    await party.act(GM, "undo", entry=entered)
    scenes = [party.creature(name).scene for name in ("Ира", "Глеб")]
    assert [party.campaign.world.entered.of(scene) for scene in scenes] == [(5,), ()]
    await party.act(GM, "undo", entry=rolled)
    assert [party.campaign.world.entered.of(scene) for scene in scenes] == [(4, 5), ()]


async def test_dice_entered_before_the_split_are_undone_in_order(party):
    await done(party, GM, "dice", faces="4 5")
    await split(party)
    first = await done(party, ANYA, "roll", expression="d20")
    await done(party, BORIS, "roll", expression="d20")
    assert await refusal(party, GM, "undo", entry=first) == "undo-takes-later"
    await party.act(GM, "undo", entry=first, with_later=True)
    assert party.campaign.world.entered.faces == (4, 5)
