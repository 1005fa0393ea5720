"""One person's share of campaigns, characters and disk."""

import io
import shutil
from types import SimpleNamespace

import pytest

from backend.store.campaign import shares
from backend.table.export import importer
from backend.table.members import membership
from rules.engine.language.phrases import Refusal
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.store.exports import sample
from tests.backend.table.test_damage import unpack
from tests.backend.web.test_pictures import upload

PERSON = membership.Person(GM.id, GM.first_name, "ru")


def start_many(club, count, person=PERSON):
    return [membership.start(club.table, person, -person.id, n, "farlands", demo=False) for n in range(count)]


async def test_one_person_runs_twenty_campaigns_whether_made_or_imported(club):
    club.table.before_commit.clear()
    first, *_ = start_many(club, 20)
    command = importer.bring_in(club.db, io.BytesIO(sample()), GM.id).command
    for typed in ("/newgame trepet", command):
        assert "Открытых кампаний у вас уже 20" in await club.say(GM, typed)
    assert "/join" in await club.say(ANYA, "/newgame trepet", club.telegram.add_group("Соседи"))
    membership.close(club.table, first, GM.id)
    assert "выберите персонажа" in await club.say(GM, command)


async def test_closed_campaigns_count_until_they_are_deleted(club, monkeypatch):
    monkeypatch.setattr(shares, "MOST_KEPT", 2)
    for _ in range(2):
        await club.say(GM, "/newgame trepet")
        membership.close(club.table, club.campaign, GM.id)
    assert "вместе с закрытыми, уже 2" in await club.say(GM, "/newgame trepet")
    assert (await club.request(GM, "DELETE", f"?confirm={club.campaign_id}"))[0] == 200
    assert "/join" in await club.say(GM, "/newgame trepet")


@pytest.mark.parametrize("heir_has_room", [True, False])
async def test_a_campaign_that_is_handed_over_counts_for_the_heir_if_they_have_room(
    club, monkeypatch, heir_has_room
):
    monkeypatch.setattr(shares, "MOST_OPEN", 1)
    if not heir_has_room:
        await club.say(ANYA, "/newgame trepet", club.telegram.add_group("Её стол"))
    await club.gather()
    await club.act(GM, "handover", member=ANYA.id)
    assert (
        "/join" in await club.say(GM, "/newgame trepet", club.telegram.add_group("Новый"))
    ) == heir_has_room
    assert "уже 1" in await club.say(ANYA, "/newgame trepet", club.telegram.add_group("Ещё"))


async def test_a_player_takes_eight_characters_and_leaving_does_not_start_the_count_afresh(club):
    await club.say(GM, "/newgame farlands")
    for number in range(8):
        await club.say(ANYA, f"/join Герой {number}")
    assert "не больше 8 персонажей" in await club.say(ANYA, "/join Лишний")
    await club.act(ANYA, "leave_table")
    assert "не больше 8 персонажей" in await club.say(ANYA, "/join Лишний")
    assert "играет" in await club.say(ANYA, "/join Герой 3")
    assert "играет" in await club.say(BORIS, "/join Лишний")
    await club.act(GM, "seat", creature=club.creature("Лишний").id, member=ANYA.id)


async def test_the_weights_follow_what_is_stored_as_if_it_were_unpacked(club):
    await club.start_fight()
    await upload(club, GM)
    await club.act(GM, "remove", creature=club.creature("Манекен").id)
    weights = club.db.run("SELECT entities_bytes, entries_bytes, pictures_bytes FROM campaigns").fetchone()
    unpack(club)
    entities = [4096 + len(body.encode()) for (body,) in club.db.run("SELECT body FROM entities")]
    sql = "SELECT events || dice || replaced || coalesce(request, '') FROM entries"
    entries = [1024 + len(text.encode()) for (text,) in club.db.run(sql)]
    (picture,) = club.db.run("SELECT body FROM pictures").fetchone()
    assert tuple(weights) == (sum(entities), sum(entries), len(picture))


async def test_a_full_share_stops_pictures_and_new_campaigns_before_it_stops_play(club):
    await club.gather()
    others = start_many(club, 3, membership.Person(ANYA.id, "Аня", "ru"))
    sql = "UPDATE campaigns SET owner = ?, entries_bytes = ? WHERE id = ?"
    for other in others:
        club.db.run(sql, GM.id, 700 * shares.MIB, other.id)
    assert (await upload(club, BORIS))[1]["error"]["code"] == "share-disk-full"
    assert "долю диска, 2" in await club.say(GM, "/newgame trepet", club.telegram.add_group("Новый"))
    with pytest.raises(Refusal, match="share-disk-full"):
        importer.bring_in(club.db, io.BytesIO(sample()), GM.id)
    await club.act(BORIS, "roll", expression="d6")
    club.db.run("UPDATE campaigns SET entries_bytes = 900 * 1024 * 1024 WHERE id != ?", club.campaign_id)
    assert "долю диска" in await club.say(ANYA, "/roll d6")


async def test_a_full_campaign_takes_nothing_more_but_can_be_left_and_closed(club):
    await club.gather()
    club.db.run("UPDATE campaigns SET entries_bytes = ?", 950 * shares.MIB)
    assert (await upload(club, GM))[1]["error"]["code"] == "pictures-crowd-out"
    await club.act(ANYA, "roll", expression="d6")
    club.db.run("UPDATE campaigns SET entries_bytes = ?", 1024 * shares.MIB)
    length = club.log_length()
    assert "достигла предела" in await club.say(ANYA, "/roll d6")
    assert club.log_length() == length
    await club.act(ANYA, "leave_table")
    membership.close(club.table, club.campaign, GM.id)
    assert not club.campaign.row.is_open


async def test_a_state_at_its_limit_can_only_shrink(club):
    await club.gather()
    await club.say(GM, "/npc Волк")
    club.db.run("UPDATE campaigns SET entities_bytes = ?", 129 * shares.MIB)
    assert (await club.post(GM, {"type": "save_encounter", "name": "Ещё"}))[1]["error"][
        "code"
    ] == "state-too-large"
    await club.act(ANYA, "roll", expression="d6")
    await club.act(GM, "remove", creature=club.creature("Волк").id)


async def test_pictures_and_imports_are_refused_while_there_is_still_disk_for_play(club, monkeypatch):
    await club.gather()
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=150 * shares.MIB))
    assert (await upload(club, ANYA))[1]["error"]["code"] == "disk-nearly-full"
    with pytest.raises(Refusal, match="disk-nearly-full"):
        importer.bring_in(club.db, io.BytesIO(sample()), GM.id)
    await club.act(ANYA, "roll", expression="d6")
