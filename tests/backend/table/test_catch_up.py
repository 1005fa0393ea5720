"""Catching up runs from what was last read, and holds all that has become of one's character."""

import pytest

from backend.table.games import GAMES
from rules.engine.steps.offers import walk
from tests.backend.club import ANYA, BORIS, GM


async def changes(club):
    return [line for each in (await club.get(ANYA, "/catchup"))["characters"] for line in each["changes"]]


async def caught_up(club, game):
    await club.gather(game)
    await club.whisper(ANYA, "/catchup")
    return club.creature("Ира")


async def with_first_choices(club, kind, **draft):
    """Gives the label of each option that it took."""
    campaign = club.campaign
    sight, action = campaign.sight(campaign.viewer(GM.id)), campaign.action_type(kind)
    progress = walk(sight, action, draft, lambda step: step.open_options[0])
    await club.post(GM, progress.action)
    return {step.field: campaign.group_reader(option.label) for step, option in progress.made}


@pytest.mark.parametrize("way", ["group", "private", "api"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_press_is_not_reading_but_catching_up_is(club, game, way):
    async def catch_up():
        if way == "api":
            return str(await club.get(ANYA, "/catchup"))
        return await club.say(ANYA, "/catchup", ANYA.id if way == "private" else None)

    await club.gather(game)
    await club.say(GM, "/say Воет волк.")
    await club.act(ANYA, "roll", expression="d6")
    assert "Воет волк" in await catch_up()
    await club.say(BORIS, "/say Вставай!")
    await club.say(ANYA, "/say Встаю.")
    await club.restart()
    again = await catch_up()
    assert [words in again for words in ("Воет волк", "Вставай", "Встаю")] == [False, True, False]


async def test_reading_in_the_group_leaves_the_secrets_unread(club):
    await caught_up(club, "farlands")
    await club.whisper(GM, "/whisper Ира снится клад")
    assert "ничего не пропустили" in await club.say(ANYA, "/catchup")
    assert "снится клад" in await club.whisper(ANYA, "/catchup")
    assert "ничего не пропустили" in await club.whisper(ANYA, "/catchup")


async def test_a_gm_who_looks_as_a_player_reads_nothing_for_them(club):
    await caught_up(club, "farlands")
    await club.say(GM, "/say Воет волк.")
    assert await club.get(GM, f"/catchup?as={ANYA.id}") == await club.get(ANYA, "/catchup")


async def test_changes_come_to_one_line_and_hold_nothing_hidden(club):
    ira = await caught_up(club, "farlands")
    for value in ("-1", "-2"):
        await club.act(GM, "set", creature=ira.id, field="health", value=value)
    await club.act(GM, "npc", name="Тень", hidden=True)
    await club.act(ANYA, "roll", expression="d6")
    await club.act(BORIS, "say", text="Вставай!")
    missed = await club.get(ANYA, "/catchup")
    assert [entry["author"] for entry in missed["entries"]] == ["Мастер", "Мастер", "Boris"]
    assert missed["characters"][0]["changes"] == [f"ОЗ {ira.health} → {ira.health - 3}"]


@pytest.mark.parametrize(
    ("game", "kind", "field", "heading"),
    [
        ("trepet", "teach", "recipe", "Рецепт"),
        ("trepet", "trait", "trait", "Черты"),
        ("farlands", "card", "card", "Способности и заклинания"),
    ],
)
async def test_what_is_learned_is_among_the_changes(club, game, kind, field, heading):
    ira = await caught_up(club, game)
    chosen = await with_first_choices(club, kind, creature=ira.id)
    assert [line for line in await changes(club) if line.startswith(f"+ {heading}: {chosen[field]}")]


async def test_so_is_a_blueprint_which_is_an_item(club):
    ira = await caught_up(club, "farlands")
    chosen = await with_first_choices(club, "give_blueprint", creature=ira.id)
    (line,) = await changes(club)
    assert line.startswith(f"+ Чертёж «{chosen['blueprint']}»")


async def test_so_are_a_pinned_number_a_bonus_and_an_items_numbers(club):
    await caught_up(club, "farlands")
    for command in ("/set Ира КЗ 20", "/bonus Ира +2 высота", "/item Ира меч грани 10"):
        await club.say(GM, command)
    told = "\n".join(await changes(club))
    assert all(part in told for part in ("КЗ 15 → 20", "высота (+2)", "Меч теперь"))


@pytest.mark.parametrize("game", GAMES)
async def test_a_secret_gift_is_shown_as_one_and_only_in_private(club, game):
    ira = await caught_up(club, game)
    await club.act(GM, "each", action="give", creatures=ira.id, secret=True, item="Куриный бог")
    await club.act(GM, "give", creature=ira.id, item="Ложка")
    assert "Куриный бог" not in await club.say(ANYA, "/catchup")
    told = await club.whisper(ANYA, "/catchup")
    assert all("🤫" in line for line in told.splitlines() if "Куриный бог" in line)
    assert "+ Куриный бог (🤫 втайне: отряд не знает) · + Ложка\n" in told


async def test_a_peek_marks_nothing_as_read(club):
    await caught_up(club, "farlands")
    await club.say(GM, "/say Воет волк.")
    for route in ("/catchup?peek=yes", "/catchup"):
        assert "Воет волк" in str(await club.get(ANYA, route))
    assert (await club.get(ANYA, "/catchup"))["entries"] == []
