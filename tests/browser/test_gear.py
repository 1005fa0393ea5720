"""Things and money changing hands."""

import pytest
from playwright.sync_api import expect


def own(phone, name):
    return phone('[data-fragment="gear"] .item', name)


def do_with(phone, row, action):
    phone.close_panel()
    row.first.tap()
    phone.tap(f'#panel [data-action="{action}"]')


@pytest.mark.parametrize("game", ["trepet", "farlands"])
def test_things_and_money_change_hands(venue, game):
    hero, friend = venue.gather(game)
    venue.act("gm", "give", creature=hero, item="Орех", count=6)
    venue.act("gm", "set", creature=hero, field="money", value=30)
    anya, boris = venue.phone("anya"), venue.phone("boris")
    anya.tab("gear")
    boris.tab("gear")

    do_with(anya, own(anya, "Орех"), "split")
    anya.answer("9")
    expect(anya("#failure")).to_contain_text("Орех ×6")
    expect(anya("#typed")).to_have_value("9")
    anya.answer("2")
    expect(own(anya, "Орех").locator(".count")).to_have_text(["×4", "×2"])

    do_with(anya, own(anya, "×4"), "hand")
    if anya(f'#panel [value="{friend}"]').count():
        anya.choose(friend)
    anya.answer("3")
    expect(own(boris, "Орех").locator(".count")).to_have_text("×3")

    anya.tap(".purse")
    anya.tap('#panel [data-action="pay"]')
    anya.choose("stash")
    anya.answer("12")
    do_with(boris, boris('[data-fragment="heaps"] [data-item="money"]'), "take")
    boris.answer("5")
    assert (venue.creature(hero).money, venue.creature(friend).money) == (18, 5)

    weight = anya(".load .gauge b").first.text_content()
    do_with(anya, own(anya, "Меч"), "drop")
    anya.finish()
    expect(anya(".load .gauge b").first).not_to_have_text(weight)
    expect(boris('[data-fragment="heaps"] .item', "Меч")).to_be_visible()
    do_with(anya, anya('[data-fragment="heaps"] .item', "Меч"), "take")
    expect(anya(".load .gauge b").first).to_have_text(weight)


def test_two_players_reach_for_the_last_potion(venue):
    venue.gather("farlands")
    venue.act("gm", "loot", item="Последнее зелье", heap="stash")
    phones = [venue.phone(who) for who in ("anya", "boris")]
    for phone in phones:
        phone.tab("gear")
        phone.tap('[data-fragment="heaps"] .item')
    for phone in phones:
        phone.tap('#panel [data-action="take"]')
    expect(own(phones[0], "Последнее зелье")).to_have_count(1)
    expect(phones[1]("#failure")).to_contain_text("Брать нечего")
    expect(phones[1](".item", "Последнее зелье")).to_have_count(0)
