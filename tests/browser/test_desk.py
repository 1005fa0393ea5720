"""The GM's desk."""

import io
import re
from collections import Counter

import pytest
from PIL import Image
from playwright.sync_api import expect

GAMES = ["trepet", "farlands"]
# Reads one pixel of the picture under the grid, as the phone holds it.
PIXEL = """async (node, x) => {
  const image = Object.assign(new Image(), { src: node.getAttribute("href") });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(image.width * x, 2, 1, 1).data[0];
}"""


def red_picture():
    output = io.BytesIO()
    Image.new("RGB", (400, 400), "red").save(output, "PNG")
    return output.getvalue()


def for_both(gm, action, heroes):
    gm.tap(f'#desk-actions [data-action="{action}"]')
    for hero in heroes:
        gm.choose(hero)
    gm.tap(".confirm")


@pytest.mark.parametrize("game", GAMES)
def test_the_gm_acts_on_several_at_once_openly_or_in_secret(venue, game):
    heroes = venue.gather(game)
    gm, anya, boris = (venue.phone(who) for who in ("gm", "anya", "boris"))
    gm.tab("party")
    boris.tab("party")
    vitals = boris(".creature[data-hero] .vitals")
    before = vitals.all_text_contents()
    for_both(gm, "hurt", heroes)
    while gm("#panel").is_visible():
        gm.answer(4) if gm("#typed").count() else gm.tap("#panel-body .button[value]:not(.refused)")
    for row, unhurt in zip(vitals.all(), before, strict=True):
        expect(row).not_to_have_text(unhurt)

    gm.tab("log")
    gm.tap("#log .undo")
    expect(vitals).to_have_text(before)

    gm.tab("party")
    for_both(gm, "call", heroes)
    gm.finish()
    for phone in (anya, boris):
        phone.tab("party")
        phone.tap("#answers .answer")
        phone.finish()
    assert venue.sight.scene.questions == ()

    gm.tap("#desk-actions .secrecy")
    for_both(gm, "give", heroes[:1])
    gm.answer("Чёрная метка")
    gm.answer(1)
    anya.tab("gear")
    expect(anya(".item", "Чёрная метка")).to_contain_text("отряд не знает")
    boris.tap(f'[data-fragment="party"] [data-token="{heroes[0]}"]')
    expect(boris(".hero h1")).to_have_text(venue.creature(heroes[0]).name.ru)
    boris.tab("gear")
    expect(boris(".load h1")).to_have_text(venue.creature(heroes[0]).name.ru)
    assert "Чёрная метка" not in boris.page.content()


def test_giving_asks_for_a_count_and_a_filter_makes_no_item(venue):
    hero = venue.gather("farlands")[0]
    gm = venue.phone("gm")

    def give(text):
        for_both(gm, "give", [hero])
        gm.answer(text)

    def carried():
        return Counter(item.key for item in venue.creature(hero).items for _ in range(item.count))

    before = carried()
    gm.tab("party")
    give("Зелье лечения 3")
    expect(gm("#panel")).to_be_hidden()
    give("кольч")
    expect(gm("#panel .prompt")).to_have_text("Сколько?")
    gm.shot("give-count")
    gm.answer(2)
    expect(gm("#panel")).to_be_hidden()
    give("щит")
    expect(gm("#panel-body .button[value]")).to_have_count(3)
    gm.shot("give-doubt")
    gm.choose("heavy_shield")
    gm.answer(1)
    expect(gm("#panel")).to_be_hidden()
    assert carried() - before == {"healing_potion": 3, "medium_armour": 2, "heavy_shield": 1}


def test_the_gm_looks_as_a_player_and_shares_the_table(venue):
    venue.gather("farlands")
    venue.act("gm", "npc", name="Тень", hidden=True)
    venue.act("gm", "npc", name="Мул")
    gm, anya = venue.phone("gm"), venue.phone("anya")
    gm.tab("party")
    gm.tap("#look-as")
    gm.press("Аня")
    expect(gm(".token")).to_have_count(5)
    expect(gm("#latest")).to_contain_text("Мул")
    assert "Тень" not in gm.page.content()
    gm.check("guise")
    gm.tab("log")
    gm.tap('#log-actions [data-action="roll"]')
    gm.choose("d20")
    expect(gm("#failure")).to_contain_text("глазами игрока")
    gm.tap("#guise")
    expect(gm(".token")).to_have_count(6)

    gm.tab("party")
    gm.tap(".creature", "Мул")
    gm.tap('#panel [data-action="seat"]')
    gm.press("Аня")
    anya.tab("sheet")
    anya.tap("#cast button", "Мул")
    expect(anya(".hero h1")).to_have_text("Мул")
    expect(anya(".roll").first).to_be_attached()

    gm.open_page("table-seats")
    gm.press("Изменить роль")
    gm.press("Аня")
    gm.choose("gm")
    gm.press("Да, точно")
    expect(anya('[data-go="party"]')).to_have_text("Пульт")
    expect(anya(".token")).to_have_count(6)


def test_an_option_is_set_and_an_encounter_kept_for_later(venue):
    venue.gather("farlands")
    gm = venue.phone("gm")
    gm.open_page("options")
    gm.fill("База КЗ", "11")
    expect(gm(".token.party").first).to_have_attribute("data-mark", re.compile("КЗ 16"))

    gm.open_page("encounters")
    gm.tap('[data-draft*="save_encounter"]')
    gm.answer("<Засада>")
    venue.act("gm", "remove", creature=venue.creature("Мародёр").id)
    expect(gm(".token.enemy")).to_have_count(1)
    gm(".row", "<Засада>").locator('[data-draft*="load_encounter"]').tap()
    gm.rest()
    gm.finish()
    expect(gm(".token.enemy")).to_have_count(2)


def test_pictures_are_uploaded_and_fog_hides_part_of_one(venue):
    venue.gather("trepet")
    gm, anya = venue.phone("gm"), venue.phone("anya")
    anya.tab("sheet")
    anya.tap("button.portrait")
    anya.upload(b"not a picture")
    expect(anya("#failure")).to_contain_text("JPEG")
    anya.upload(bytes(21 * 1024 * 1024))
    expect(anya("#failure")).to_contain_text("20 МБ")
    anya.upload(red_picture())
    expect(anya(".portrait img")).to_be_visible()
    expect(gm(".token image[data-ready]")).to_have_count(1)

    gm.tab("party")
    gm.tool("backdrop")
    gm.upload(red_picture())
    gm.answer(10)
    gm.finish()
    venue.act("gm", "fog", mode="cover", cells="A1-C2")
    ground = '[data-fragment="ground"] image[data-ready]'
    assert gm(ground).evaluate(PIXEL, 0.1) > 240
    assert anya(ground).evaluate(PIXEL, 0.1) < 80
    assert anya(ground).evaluate(PIXEL, 0.9) > 240


def test_the_bar_leads_to_bringing_the_party_in_before_any_fight(venue):
    venue.gather("farlands")
    venue.act("gm", "new_map", size="8", fog=True)
    gm = venue.phone("gm")
    expect(gm("#turn-actions .primary")).to_have_text("Ввести отряд")
    gm.check("map-awaits-party")
    venue.act("gm", "enter", cell="B2")
    expect(gm("#turn-actions .primary")).to_have_text("Начать бой")


def test_a_cell_of_a_world_map_just_made_is_picked_on_that_map(venue):
    venue.start("trepet", demo=False)
    gm = venue.phone("gm")
    gm.tab("party")
    venue.act("gm", "atlas", width=12, height=12)
    venue.settle()
    gm.tool("atlas_party")
    expect(gm("body")).to_have_attribute("data-surface", "atlas")
