"""The party travels to a place through a random event, and Ego speaks when it gets there."""

from playwright.sync_api import expect

from rules.features.travel.world_map import Realm


def test_to_a_place_through_a_random_event(venue):
    venue.start("trepet", demo=False)
    venue.join("anya", "Ника")
    venue.act("gm", "atlas", width=5, height=5)
    venue.act("gm", "atlas_party", cell="A1")
    venue.act("gm", "atlas_place", cell="C1", name="Брод")
    venue.act("gm", "table_switch", table="road", on=False)
    phone, gm = venue.phone("anya"), venue.phone("gm", "dark")

    gm.open_page("lines")
    gm.press("Брод")
    gm.fill("Ego", "Здесь тонули.")
    gm.check("voice-lines")
    gm.open_page("tables")
    gm.fill("На каждую клетку пути", "100%")
    gm.press("Новая таблица")
    gm.answer("Тракт")
    gm.answer("1-6 На дороге спят 2 волка")
    gm.check("random-tables")
    gm.press("Тракт")
    gm.press("Строки, местность")
    gm.tap(".row:has-text('Даёт события') button")
    gm.choose("road")
    gm.tap("#panel .primary")
    gm.check("random-table-form")

    venue.act("gm", "travel", cell="C1", stretch="whole")
    assert venue.sight.record(Realm).party.label == "B1"
    phone.tab("log")
    expect(phone("main")).to_contain_text("Что-то останавливает отряд")
    expect(phone("body")).not_to_contain_text("волка")
    gm.open_page("waiting")
    expect(gm("main")).to_contain_text("Для боя: Волк ×2")
    gm.check("random-event")
    gm.press("Рассказать отряду")
    expect(phone("main")).to_contain_text("На дороге спят 2 волка")

    gm.tab("map")
    gm.tap("#surfaces [data-surface=atlas]")
    gm.tap("#journey button", "Дальше")
    gm.choose("whole")
    expect(phone("main")).to_contain_text("Ego: Здесь тонули.")
    phone.check("ego-on-arrival")
    assert venue.sight.record(Realm).party.label == "C1"
