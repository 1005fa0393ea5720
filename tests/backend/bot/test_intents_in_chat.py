"""Intents of «Трепет» and standing choices, from the chat."""

import pytest

from rules.features.plans.records import Plan
from tests.backend.club import ANYA, BORIS, GM


async def skirmish(club):
    """Вереск is up, and Мирта, whom Boris plays, comes next."""
    await club.say(GM, "/newgame trepet demo")
    await club.say(ANYA, "/join Вереск")
    await club.say(BORIS, "/join Мирта")
    await club.fix_dice(*[6] * 6, *[5] * 5)
    await club.say(GM, "/fight")


def intents(club):
    return club.campaign.sight(club.campaign.viewer(GM.id)).record(Plan, club.creature("Мирта").id).intents


async def test_three_taps_plan_the_hardest_blow_and_it_plays_itself(club):
    await skirmish(club)
    for word in ("План", "Атака", "Разбойник"):
        await club.press(BORIS, next(button for button in club.buttons() if word in button.text))
    await club.fix_dice(1, 6, 1, 1, 6, 6)
    assert "Мирта: Атака+Физ+Мент" in await club.say(ANYA, "/end")
    assert club.creature("Разбойник").wounds


@pytest.mark.parametrize(
    "taps", [("Комбинация", "Атака+Физ ", "Громила"), ("План", "Комбинация · Громила", "Атака+Физ ")]
)
async def test_three_taps_from_the_card_plan_a_combination(club, taps):
    await skirmish(club)
    for word in taps:
        await club.press(BORIS, next(button for button in club.buttons() if word in button.text))
    assert intents(club)[0].draft == {"combination": "attack+physical", "target": club.creature("Громила").id}


@pytest.mark.parametrize(
    ("typed", "kinds", "chosen"),
    [
        ("/plan атака Разбойник голова", ["attack"], {"place": "face"}),
        ("/plan combo P+S Bandit; hit Bandit head", ["combo", "attack"], {"combination": "physical+social"}),
        (
            "/plan комбо А+Ф+М Разбойник; защита",
            ["combo", "defend"],
            {"combination": "attack+physical+mental"},
        ),
    ],
)
async def test_typed_intents(club, typed, kinds, chosen):
    await skirmish(club)
    await club.say(BORIS, typed)
    assert [intent.type for intent in intents(club)] == kinds
    assert chosen.items() <= intents(club)[0].draft.items()


async def test_a_player_chooses_whether_a_fight_waits_for_their_saves(club):
    await club.start_fight()
    await club.say(ANYA, "/orders спасброски спрашивать")
    await club.say(BORIS, "/orders saves ask")
    assert "roll for me" in await club.whisper(BORIS, "/orders saves always")
    await club.whisper(GM, "/call отряд Стойкость 15")
    asked = club.campaign.sight(club.campaign.viewer(GM.id)).scene.questions
    assert [question.creature for question in asked] == [club.creature("Ира").id]
