"""Who sits at the table, and whom they play."""

from tests.backend.club import ANYA, BORIS, GM, OWNER, STRANGER


async def code(club, person, kind, **fields):
    return (await club.post(person, {"type": kind, **fields}))[1]["error"]["code"]


def roles(club):
    return {member.name: member.role for member in club.campaign.members.values()}


async def test_a_mule_is_handed_over_sides_with_the_party_and_is_taken_back(club):
    await club.gather()
    await club.say(GM, "/npc Мул")
    mule = club.creature("Мул").id
    assert await code(club, ANYA, "seat", creature=mule, member=ANYA.id) == "gm-only"
    await club.act(GM, "seat", creature=mule, member=ANYA.id)
    await club.restart()
    assert [sheet["name"] for sheet in (await club.get(ANYA))["characters"]] == ["Ира", "Мул"]
    assert "💬 Мул: иа" in await club.whisper(ANYA, "/say Мул: иа")
    await club.say(GM, "/set Мул сторона враги")
    assert len((await club.get(ANYA))["characters"]) == 1
    await club.say(GM, "/undo")
    await club.act(GM, "seat", creature=mule, member=0)
    await club.restart()
    assert await code(club, ANYA, "say", speaker=mule, text="иа") == "not-your-creature"
    await club.act(GM, "npc", name="Тень", hidden=True)
    assert await code(club, GM, "seat", creature=club.creature("Тень").id, member=ANYA.id) == "seat-hidden"


async def test_a_request_may_name_a_member_whom_no_button_lists(club):
    await club.gather()
    await club.say(GM, "/npc Мул")
    mule = club.creature("Мул").id
    await club.act(GM, "seat", creature=mule, member=ANYA.id)
    assert await code(club, GM, "seat", creature=mule, member=ANYA.id) == "nothing-changes"
    await club.say(GM, "/set Мул сторона враги")
    await club.act(GM, "seat", creature=mule, member=ANYA.id)
    assert club.creature("Мул").side == "party"
    assert await code(club, GM, "seat", creature=mule, member=-1) == "member-unknown"
    assert await code(club, GM, "admit", member=ANYA.id) == "not-an-applicant"
    assert await code(club, GM, "admit", member=STRANGER.id) == "member-unknown"
    assert await code(club, GM, "role", member=ANYA.id, role="player") == "nothing-changes"
    assert await code(club, GM, "handover", member=GM.id) == "nothing-changes"
    await club.act(GM, "role", member=BORIS.id, role="gm")
    await club.act(GM, "handover", member=BORIS.id)
    assert [gm.user_id for gm in club.campaign.gms] == [BORIS.id]


async def test_a_second_gm_sees_secrets_is_awaited_and_is_never_undone(club):
    await club.start_fight()
    await club.act(GM, "npc", name="Тень", hidden=True)
    await club.act(GM, "role", member=BORIS.id, role="gm")
    assert "Тень" in str(await club.get(BORIS))
    await club.whisper(BORIS, "/undo")
    assert roles(club)["Boris"] == "gm"
    await club.say(ANYA, "/end")
    assert "Ждём: Мастер, Boris" in await club.say(BORIS, "/end")


async def test_the_campaign_is_handed_over_but_never_left_without_a_gm(club):
    await club.gather()
    for kind, fields in (("leave_table", {}), ("role", {"member": GM.id, "role": "player"})):
        assert await code(club, GM, kind, **fields) == "last-gm"
    await club.say(GM, "/seats")
    for button in ("Передать кампанию", "Аня", "Да"):
        await club.press(GM, button)
    assert roles(club) == {"Мастер": "player", "Аня": "gm", "Boris": "player"}
    assert await code(club, GM, "fight") == "gm-only"


async def test_a_leavers_character_waits_with_the_gm_and_a_removed_member_is_shut_out(club):
    await club.gather()
    await club.say(ANYA, "/leave")
    await club.press(ANYA, "Да")
    assert (await club.request(ANYA, "GET", ""))[0] == 404
    assert "у мастера" in await club.say(STRANGER, "/join Ира")
    assert "теперь играет: Ира" in await club.say(ANYA, "/join Ира")
    await club.act(GM, "remove_member", member=BORIS.id)
    await club.restart()
    assert (await club.request(BORIS, "GET", "/log"))[0] == 404
    assert "у мастера" in await club.say(BORIS, "/join Глеб")
    await club.act(GM, "seat", creature=club.creature("Глеб").id, member=-1)
    assert "теперь играет: Глеб" in await club.say(STRANGER, "/join Глеб")


async def test_an_applicant_watches_until_the_gm_admits_them(club):
    await club.start_fight()
    await club.whisper(GM, "/start")
    await club.act(GM, "joining", value="approval")
    assert "просится за стол (Лука)" in await club.say(STRANGER, "/join Лука")
    assert "Лука" in club.bot_messages(GM.id)[-1].text
    assert (await club.get(STRANGER))["role"] == "watcher"
    assert await code(club, STRANGER, "roll", expression="d6") == "only-watching"
    await club.say(GM, "/seats")
    await club.press(GM, "Принять")
    assert club.creature("Лука").id in (await club.get(STRANGER))["fight"]["order"]
    assert roles(club)["Чужой"] == "player"


async def test_a_full_table_takes_applications_and_a_closed_one_nobody(club):
    await club.gather()
    await club.act(GM, "seat_count", value=2)
    assert "Мест нет" in await club.say(STRANGER, "/join Лука")
    assert "теперь играет: Вторая" in await club.say(ANYA, "/join Вторая")
    await club.act(GM, "joining", value="closed")
    assert "закрыт" in await club.say(OWNER, "/join Лука")
    assert "Хозяйка" not in roles(club)


async def test_the_owner_takes_over_only_when_every_gm_has_left(club):
    await club.gather()
    await club.act(GM, "role", member=BORIS.id, role="gm")
    campaign_id = club.campaign.id
    club.telegram.members.leave(GM, club.group)
    assert "только владелец" in await club.say(ANYA, "/takeover")
    assert "Boris" in await club.say(OWNER, "/takeover")
    club.telegram.members.leave(BORIS, club.group, announce=False)
    assert "Хозяйка теперь мастер" in await club.say(OWNER, "/takeover")
    assert {m.name: m.role for m in club.table.campaign(campaign_id).members.values()} == {
        "Аня": "player",
        "Хозяйка": "gm",
    }


async def test_a_table_with_no_gm_says_how_to_get_one(club):
    await club.start_fight()
    club.telegram.members.leave(GM, club.group)
    await club.say(ANYA, "/end")
    assert "/takeover" in await club.say(BORIS, "/end")


async def test_seats_and_joining_are_set_by_typing_and_only_by_the_gm(club):
    await club.gather()
    for person, text in ((GM, "/seats 4"), (GM, "/seats закрыт"), (ANYA, "/seats 9"), (GM, "/seats 999")):
        assert await club.say(person, text)
    assert (club.campaign.row.settings.seats, club.campaign.row.settings.joining) == (4, "closed")
