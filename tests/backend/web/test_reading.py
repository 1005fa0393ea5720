"""The chronicle, a sheet's history and the dice chart: each holds only what its reader may know."""

import pytest

from backend.table.history import chronicle, luck, sheet_history
from tests.backend.club import ANYA, BORIS, GM


def do(club, person, kind, **fields):
    """Straight through the table, without waiting for the chat."""
    club.table.before_commit.clear()
    return club.table.act(club.campaign, person.id, {"type": kind, **fields})


async def changes(club, person, name="Ира"):
    path, found, before = f"/creatures/{club.creature(name).id}/history", [], ""
    while True:
        page = await club.get(person, path + before)
        found += page["entries"]
        if not page["next"]:
            return found
        before = f"?before={page['next']}"


async def story(club, person, form):
    headers = {"Authorization": f"tma {club.init_data(person)}"}
    path = f"/api/campaigns/{club.campaign.id}/chronicle?format={form}"
    return await (await club.web.get(path, headers=headers)).text()


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_a_history_says_who_changed_what(club, game, monkeypatch):
    await club.gather(game)
    ira = club.creature("Ира")
    do(club, GM, "give", creature=ira.id, item="Орех", count=2)
    do(club, GM, "place", creature=ira.id, cell="A1")
    do(club, GM, "set", creature=ira.id, field="money", value="+7")
    do(club, GM, "undo")
    do(club, GM, "each", action="give", creatures=ira.id, item="Яд", secret=True)
    do(club, ANYA, "stash", item=next(i.id for i in club.creature("Ира").items if i.name.ru == "Орех"))
    own = await changes(club, ANYA)
    assert [(entry["author"], *entry["changes"], entry["undone"]) for entry in own] == [
        ("Аня", "− Орех", False),
        ("Мастер", "+ Яд (🤫 втайне: отряд не знает)", False),
        ("Мастер", f"Деньги {ira.money + 7} → {ira.money}", False),
        ("Мастер", f"Деньги {ira.money} → {ira.money + 7}", True),
        ("Мастер", "+ Орех ×2", False),
        ("Аня", "Лист заведён", False),
    ]
    assert len(await changes(club, BORIS)) == 5
    assert "Яд" not in repr(await changes(club, BORIS))
    monkeypatch.setattr(sheet_history, "MOST_READ", 2)
    assert await changes(club, ANYA) == own


async def test_a_history_has_wounds_and_statuses_but_not_an_enemys(club):
    await club.start_fight()
    ira, dummy = club.creature("Ира"), club.creature("Манекен")
    do(club, GM, "set", creature=ira.id, field="health", value="-1")
    do(club, GM, "status", creature=ira.id, status="blind", rounds=3)
    for _ in range(4):
        do(club, GM, "end")
    blinded, hurt, *_ = await changes(club, ANYA)
    assert hurt["changes"] == [f"ОЗ {ira.health} → {ira.health - 1}"]
    assert blinded["changes"][0].startswith("+ ")
    assert (await club.request(ANYA, "GET", f"/creatures/{dummy.id}/history"))[0] == 403
    assert (await club.request(ANYA, "GET", f"/creatures/{ira.id}/history?before=x"))[0] == 422
    assert await changes(club, GM, "Манекен")


async def test_a_search_matches_only_what_the_reader_reads(club, monkeypatch):
    await club.gather()
    do(club, GM, "npc", name="Страж")
    do(club, GM, "give", creature=club.creature("Страж").id, item="Ёлочный ключ")
    for _ in range(4):
        do(club, ANYA, "roll", expression="d6")
    assert len((await club.get(GM, "/log?q=КЛЮЧ елочн"))["entries"]) == 1
    assert await club.get(ANYA, "/log?q=ключ") == {"entries": [], "next": None}
    monkeypatch.setattr(chronicle, "MOST_SEARCHED", 3)
    first = await club.get(GM, "/log?q=ключ")
    assert not first["entries"]
    assert (await club.get(GM, f"/log?q=ключ&before={first['next']}"))["entries"]


async def test_the_story_is_escaped_in_order_and_without_secrets_or_what_was_undone(club):
    await club.gather()
    do(club, ANYA, "say", text="<script>x</script> [link](http://a)\n# Title\n1. one")
    do(club, GM, "npc", name="Тень", hidden=True)
    do(club, GM, "npc", name="Ошибка")
    do(club, GM, "undo")
    do(club, BORIS, "say", text="Last word")
    page, text = await story(club, ANYA, "html"), await story(club, ANYA, "md")
    assert "&lt;script&gt;x&lt;/script&gt;" in page
    assert "\\<script\\>x\\</script\\> \\[link\\](http://a)  \n\\# Title  \n1\\. one" in text
    for document in (page, text):
        assert document.index("link") < document.index("Last word")
        assert "Тень" not in document
        assert "Ошибка" not in document
    assert "Тень" in await story(club, GM, "md")
    assert (await club.request(ANYA, "GET", "/chronicle?format=pdf"))[0] == 422


async def test_the_chart_counts_only_thrown_dice_that_the_reader_may_know(club):
    await club.gather()
    club.chance.script.extend([1, 1, 4, 2, 3, 3])
    do(club, ANYA, "roll", expression="3d4")
    do(club, GM, "gmroll", expression="d4")
    do(club, ANYA, "blind", expression="d4")
    do(club, ANYA, "say", text="Тихо\nмастеру: [[d4]]")
    do(club, GM, "dice", faces="4")
    do(club, ANYA, "roll", expression="d4")
    assert [(await club.get(p, "/luck"))["dice"][0]["counts"] for p in (ANYA, GM)] == [
        [2, 0, 0, 1],
        [2, 1, 2, 1],
    ]


@pytest.mark.parametrize(
    ("counts", "verdict"),
    # For a d6, the tables give χ² = 11.07 at 5% and 15.09 at 1%; these are 9.8, 12.8 and 16.2.
    [
        ([1] * 6, "few"),
        ([17, 3, 10, 10, 10, 10], "usual"),
        ([18, 2, 10, 10, 10, 10], "unusual"),
        ([19, 1, 10, 10, 10, 10], "rare"),
    ],
)
def test_the_verdict_follows_the_tables(counts, verdict):
    assert luck.verdict(counts) == verdict
