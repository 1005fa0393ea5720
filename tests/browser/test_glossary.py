"""A first turn's tips, and a tap on a term."""

import re

import pytest
from playwright.sync_api import expect

UNDERLINED = "[...(CSS.highlights.get('term') ?? [])]"


@pytest.mark.usefixtures("newcomers")
@pytest.mark.parametrize(
    ("game", "term", "meaning"),
    [("farlands", "Основное", "главное действие"), ("trepet", "МП", "очки движения")],
)
def test_a_newcomer_reads_the_tips_and_taps_a_term(venue, game, term, meaning):
    venue.face_an_enemy(game)
    phone = venue.phone("anya")
    page = phone.page
    expect(page.locator("#tips")).to_contain_text("Первый ход 1/4")
    phone.check(f"tips-{game}")
    for _ in range(3):
        page.get_by_role("button", name="Дальше").press("Enter")
    page.get_by_role("button", name="Понятно").tap()
    expect(page.locator("#tips")).to_be_hidden()

    venue.act("anya", "say", text=f"Моё {term} и ОЗ")
    expect(page.locator("#latest")).to_contain_text("Моё")
    page.wait_for_function(f"() => {UNDERLINED}.some((range) => String(range) === '{term}')")
    assert not page.evaluate(f"{UNDERLINED}.some((range) => range.startContainer.data.includes('Моё'))")
    box = page.evaluate(f"{UNDERLINED}.find((range) => String(range) === '{term}').getBoundingClientRect()")
    page.wait_for_timeout(400)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#panel .rule").first).to_contain_text(meaning)
    phone.check(f"term-{game}")


def test_a_page_underlines_its_terms_and_a_step_spells_out_those_on_its_buttons(venue):
    hero, _ = venue.gather("farlands")
    gm = venue.phone("gm")
    gm.tab("party")
    gm.tool("set")
    gm.choose(hero)
    expect(gm("#panel .options")).to_have_attribute("data-legend", re.compile("ОЗ — очки здоровья"))
    gm.close_panel()

    gm.open_page("options")
    term = f"{UNDERLINED}.find((range) => String(range) === 'КЗ')"
    gm.page.wait_for_function(f"() => {term}")
    gm.page.evaluate(f"{term}.startContainer.parentElement.scrollIntoView({{block: 'center'}})")
    gm.check("terms-on-page")
    box = gm.page.evaluate(f"{term}.getBoundingClientRect()")
    gm.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(gm("#panel .rule").first).to_contain_text("класс защиты")
