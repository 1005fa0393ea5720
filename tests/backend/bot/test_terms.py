"""No action is done on other terms than its button showed, and no warning is passed unseen."""

import pytest

from rules.features.trade.shops import Shop
from tests.backend.club import ANYA, BORIS, GM


async def choices(club, person, draft):
    return await club.request(person, "POST", "/choices", json={"draft": draft})


def picked(choice, value):
    option = next(option for option in choice["step"]["options"] if option["value"] == value)
    return {**option.get("also", {}), **choice["draft"], choice["step"]["field"]: value}


async def press_opening(club, person, opening, chat=None):
    button = next(button for button in club.buttons(chat) if button.text.startswith(opening))
    return await club.press(person, button, club.keyboard(chat))


@pytest.fixture
async def shop(club):
    """Ира has five swords worth 60 each, and the open shop pays half."""
    await club.gather()
    await club.act(GM, "give", creature=club.creature("Ира").id, item="Кинжал", count=5)
    await club.act(GM, "set", creature=club.creature("Ира").id, field="money", value=0)
    await club.act(GM, "price", name="Кинжал", value=60)
    await club.act(GM, "shop", name="Кузня")
    (made,) = (record for record in club.campaign.world.records.values() if isinstance(record, Shop))
    await club.act(GM, "edit_shop", shop=made.id, field="open")
    return made.id


async def asked_how_many(club):
    dagger = next(item for item in club.creature("Ира").items if item.name.ru == "Кинжал")
    _, wares = await choices(club, ANYA, {"type": "sell"})
    _, counts = await choices(club, ANYA, picked(wares, dagger.id))
    assert counts["step"]["options"][0]["hint"] == "30 монет"
    return counts


async def test_a_sale_is_done_at_the_price_shown(club, shop):
    _, whole = await choices(club, ANYA, picked(await asked_how_many(club), 1))
    assert (await club.post(ANYA, whole["action"]))[0] == 200
    assert club.creature("Ира").money == 30


@pytest.mark.parametrize("count", [1, 4])
async def test_a_sale_is_refused_once_the_price_has_changed(club, shop, count):
    counts = await asked_how_many(club)
    _, whole = await choices(club, ANYA, counts["draft"] | {"count": count})
    await club.act(GM, "edit_shop", shop=shop, field="pays", value=10)
    for status, body in (await choices(club, ANYA, whole["draft"]), await club.post(ANYA, whole["action"])):
        assert (status, body["error"]["code"]) == (409, "terms-changed")
    assert club.creature("Ира").money == 0


async def test_a_whole_draft_can_be_posted_as_the_action(club, shop):
    assert (await club.post(ANYA, picked(await asked_how_many(club), 1)))[0] == 200


async def test_a_change_to_another_item_leaves_a_sale_alone(club, shop):
    _, whole = await choices(club, ANYA, picked(await asked_how_many(club), 1))
    await club.act(GM, "give", creature=club.creature("Ира").id, item="Меч")
    assert (await club.post(ANYA, whole["action"]))[0] == 200


async def test_an_old_button_in_the_chat_names_the_new_price_and_asks(club, shop):
    await club.whisper(ANYA, "/pages")
    for opening in ("Кузня", "Продать", "Кинжал"):
        await press_opening(club, ANYA, opening, ANYA.id)
    menu = club.keyboard(ANYA.id)
    await club.act(GM, "edit_shop", shop=shop, field="pays", value=10)
    await club.press(ANYA, "1 · 30 монет", menu)
    assert club.creature("Ира").money == 0
    assert "Условия изменились" in club.keyboard(ANYA.id).text
    while club.buttons(ANYA.id)[0].text == "Да, точно":
        assert club.creature("Ира").money == 0
        await press_opening(club, ANYA, "Да", ANYA.id)
    assert club.creature("Ира").money == 6


async def test_a_pages_button_holds_to_what_its_row_said(club, shop):
    await club.act(GM, "stock", shop=shop, source="own", goods="Свеча", price=2, count=9)
    await club.act(GM, "set", creature=club.creature("Ира").id, field="money", value=50)
    await club.say(ANYA, "/pages")
    await press_opening(club, ANYA, "Кузня")
    page = club.keyboard()
    lot = club.campaign.world.records[f"shop:{shop}"].lots[0].id
    await club.act(GM, "edit_lot", shop=shop, lot=lot, field="price", value=20)
    await club.press(ANYA, "Свеча · Купить", page)
    assert "Теперь: Свеча · 20 монет" in club.keyboard().text


async def test_an_attack_is_refused_once_its_odds_have_changed(club):
    await club.start_fight()
    attack = next(offer for offer in (await club.get(ANYA))["actions"] if offer["type"] == "attack")
    _, aims = await choices(club, ANYA, picked(attack, club.creature("Манекен").id))
    _, whole = await choices(club, ANYA, picked(aims, "torso"))
    await club.act(GM, "bonus", creature=club.creature("Ира").id, amount=-5, name="Туман")
    status, body = await club.post(ANYA, whole["action"])
    assert (status, body["error"]["code"]) == (409, "terms-changed")


@pytest.fixture
async def potion(club):
    await club.start_fight()
    await club.act(GM, "give", creature=club.creature("Ира").id, item="healing_potion")
    return next(item.id for item in club.creature("Ира").items if item.potion)


async def test_an_items_own_use_is_offered_before_what_suits_any_item(club, potion):
    offers = await club.get(ANYA, f"/screens/creatures/{club.creature('Ира').id}/items/{potion}")
    assert len(offers) > 1
    assert offers[0]["type"] == "drink"


async def test_a_potion_drunk_from_the_gear_warns_of_the_enemy_beside_one(club, potion):
    offers = await club.get(ANYA, f"/screens/creatures/{club.creature('Ира').id}/items/{potion}")
    _, asked = await choices(club, ANYA, next(o["draft"] for o in offers if o["type"] == "drink"))
    assert "Ударить может: Манекен" in asked["step"]["prompt"]
    _, how = await choices(club, ANYA, picked(asked, asked["step"]["options"][0]["value"]))
    assert how["step"]["field"] == "action"


async def test_a_warning_that_its_button_showed_is_not_asked_again(club, potion):
    _, potions = await choices(club, ANYA, {"type": "drink"})
    assert potions["step"]["options"][0]["risky"]
    assert (await choices(club, ANYA, picked(potions, potion)))[1]["step"]["field"] == "action"


async def test_a_typed_command_that_would_provoke_asks_first(club, potion):
    entries = club.log_length()
    assert "Ударить может: Манекен" in await club.say(ANYA, "/drink зелье")
    assert await club.press(BORIS, "Да, точно")
    assert club.log_length() == entries
    await club.press(ANYA, "Да, точно")
    assert club.log_length() == entries + 1
