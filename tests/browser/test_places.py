"""The GM fills a place, and the party reaches the starter settlement through a fight on the road."""

import pytest
from playwright.sync_api import expect

from backend.table.games import GAMES
from rules.features.travel.world_map import Realm

SETTLEMENTS = {
    "trepet": ("M5", "Кузня Горана", "Мирка", "Прилавок Мирки", "Равнина"),
    "farlands": ("B11", "Фактория", "Агафья", "Амбар Агафьи", "Дорога"),
}


def on_the_world_map(phone):
    phone.tab("map")
    phone.tap("#surfaces [data-surface=atlas]")


@pytest.mark.parametrize("game", GAMES)
def test_to_a_settlement_through_a_fight_on_the_road(venue, game):
    cell, name, keeper, shop, terrain = SETTLEMENTS[game]
    venue.start(game)
    venue.join("anya")
    phone, gm = venue.phone("anya"), venue.phone("gm", "dark")

    gm.open_page("places")
    gm.check(f"{game}-places")
    gm.press(name)
    gm.fill("Описание", "Над крышами вьётся дым.")
    gm.press("Добавить человека")
    gm.answer("Сторож Фома")
    expect(gm("main")).to_contain_text("Сторож Фома")
    gm.check(f"{game}-place-for-the-gm")

    venue.act("gm", "event_chance", occasion="road", value=100)
    venue.act("gm", "event_chance", occasion="camp", value=0)
    on_the_world_map(gm)
    gm.check(f"{game}-world-map")
    venue.act("gm", "travel", cell=cell, stretch="plan")
    gm.tap("#journey button", "Дальше")
    gm.check(f"{game}-journey-ahead")
    gm.choose("whole")
    phone.tab("log")
    expect(phone("main")).to_contain_text("Что-то останавливает отряд")
    gm.open_page("waiting")
    gm.press("Рассказать отряду")

    venue.act("gm", "npc", name="Волк")
    venue.act("gm", "fight")
    phone.tab("map")
    phone.check(f"{game}-fight-on-the-road")
    assert venue.sight.map.legend["."].name.ru == terrain
    venue.act("gm", "endfight")
    venue.act("gm", "event_chance", occasion="road", value=0)
    phone.tab("log")
    expect(phone("body")).not_to_contain_text("Фома")

    on_the_world_map(gm)
    gm.tap("#journey button", "Дальше")
    gm.choose("whole")
    for words in ("Над крышами вьётся дым.", "Сторож Фома", shop):
        expect(phone("main")).to_contain_text(words)
    phone.check(f"{game}-arrival")
    assert (venue.sight.record(Realm).party.label, venue.sight.map.id) == (cell, f"place-{cell}")
    phone.open_page("places")
    phone.press(name)
    expect(phone("main")).to_contain_text(keeper)
    phone.check(f"{game}-place")
    phone.press(shop)
    expect(phone("main")).to_contain_text("Верёвка")


def test_a_new_world_map_opens_and_a_tap_on_a_place_offers_the_journey(venue):
    venue.start("farlands", demo=False)
    venue.join("anya", "Ника")
    gm = venue.phone("gm")
    gm.open_page("places")
    gm.tap("main [data-opens]")
    gm.choose("12")
    gm.choose("12")
    expect(gm("body")).to_have_attribute("data-surface", "atlas")
    gm.tap("#journey button", "Новое место")
    gm.answer("Брод")
    gm.choose("open")
    gm.tap_cell("H6")
    gm.tap("#panel .confirm")

    gm.tap_cell("G7")
    expect(gm("#toast")).to_contain_text("G7 · Равнина")
    gm.tap_cell("H6")
    expect(gm("#panel .prompt")).to_contain_text("Брод")
    gm.check("journey-by-a-tap")
    gm.tap("#panel .confirm")
    gm.choose("plan")
    assert venue.sight.record(Realm).route[-1].label == "H6"
    gm.check("journey-marked")
