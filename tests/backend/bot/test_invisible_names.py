"""Invisible characters make no blank name, no twin and no name that cannot be typed."""

import pytest

from backend.sandbox import Person
from backend.store.campaign import campaigns
from rules.engine.gear.market import Market
from rules.engine.language.phrases import Text
from tests.backend.club import ANYA, BORIS, GM

FILLER, OVERRIDE = "\u3164", "\u202e"


def names(club):
    return [creature.name.ru for creature in club.campaign.world.creatures.values()]


async def test_a_character_is_never_blank_or_a_twin(club):
    await club.gather()
    await club.say(BORIS, f"/join {FILLER}")
    assert "Аня" in await club.say(BORIS, "/join Ира\u200b")
    assert OVERRIDE not in await club.say(BORIS, f"/join {OVERRIDE}Яр")
    assert names(club) == ["Ира", "Глеб", "Яр"]


async def test_a_creature_is_found_as_it_looks(club):
    await club.gather()
    await club.say(GM, "/npc Ё\u00adжик")
    assert names(club)[2:] == ["Ёжик"]
    for typed in ("Ёжик", "Ёжика"):
        before = club.log_length()
        await club.say(GM, f"/hurt {typed} 1")
        assert club.log_length() == before + 1


@pytest.mark.parametrize(("username", "shown"), [("ghost", "ghost"), (None, "id77")])
async def test_a_person_with_a_blank_name_goes_by_their_username(club, username, shown):
    await club.gather()
    person = Person(77, FILLER, "ru", username)
    assert f"{shown} теперь играет" in await club.say(person, "/join Яр")
    await club.act(person, "roll", expression="d6")
    assert club.campaign.members[77].name == shown


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"type": "quest"}, "title"),
        ({"type": "npc"}, "name"),
        ({"type": "loot"}, "item"),
        ({"type": "currency"}, "value"),
        ({"type": "table_rule", "text": "Так решили"}, "topic"),
    ],
)
async def test_every_kind_of_title_is_cleaned(club, fields, field):
    await club.gather()
    assert (await club.post(GM, {**fields, field: FILLER}))[1]["error"]["code"] == "name-empty"
    await club.post(GM, {**fields, field: f"{OVERRIDE}Ту\u200dман{FILLER}"})
    stored = "".join(entity.model_dump_json() for _, entity in club.campaign.world.entities())
    assert '"Туман"' in stored
    assert not {OVERRIDE, FILLER, "\u200d"} & set(stored)


async def test_a_name_that_was_stored_with_them_is_still_found(club):
    await club.gather()
    hero = club.creature("Глеб").but(name=Text.of(f"{OVERRIDE}Гл\u00adеб"))
    campaigns.put_entities(club.db, club.campaign_id, {f"creature:{hero.id}": hero})
    await club.restart()
    await club.say(GM, "/give Глебу 7 монет")
    await club.say(GM, "/give Ира 5 монет")
    await club.say(ANYA, "/pay Глеб 5")
    assert club.creature(f"{OVERRIDE}Гл\u00adеб").money == 12


def test_a_price_that_was_stored_under_an_emoji_is_kept():
    assert Market(prices={"=🗡\ufe0f кинжал": 5, "sword": 9}).prices == {"=🗡 кинжал": 5, "sword": 9}


@pytest.mark.parametrize("twin", ["Иpа", "ИPA", "Иρα", "Глeб"])
async def test_letters_of_another_alphabet_make_no_twin(club, twin):
    await club.gather()
    await club.say(ANYA if twin == "Глeб" else BORIS, f"/join {twin}")
    assert names(club) == ["Ира", "Глеб"]
    await club.say(GM, f"/npc {twin}")
    assert names(club)[-1] == f"{twin} 2"
