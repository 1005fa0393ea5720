"""The search, the desk and long lists under a thumb."""

from playwright.sync_api import expect


def test_the_gm_finds_a_tool_in_two_taps(venue):
    venue.gather("farlands")
    gm = venue.phone("gm")
    gm.tap("#find")
    expect(gm("#query")).to_be_focused()
    gm("#query").fill("мечи")
    expect(gm('.block[data-key="Вещи"]')).to_be_visible()
    gm.check("search")
    gm("#query").fill("лестницу")
    gm.tap(".block .button", "Лестница")
    expect(gm("#panel-title")).to_contain_text("Лестница")
    gm.tab("party")
    expect(gm('[data-fragment="fitting"] .tool')).to_have_count(6)
    gm.check("desk")
    gm.tap('.fold[data-key="maps"] summary')
    venue.act("gm", "npc", name="Волк")
    expect(gm('[data-fragment="party"]')).to_contain_text("Волк")
    expect(gm('.tool[data-page="encounters"]')).to_be_visible()
    gm.check("desk-maps")
    gm.tab("game")
    gm.check("game-tab")


def test_a_long_page_and_a_long_step_have_groups_and_a_filter(venue):
    hero, _ = venue.gather("farlands")
    gm = venue.phone("gm")
    gm.open_page("trade")
    gm.tap('[data-page="prices"]')
    shown = gm(".blank:visible")
    gm.tap("#page-filter .button", "Еда и питьё")
    expect(shown.first).to_contain_text("Паёк")
    gm.check("filter-page")
    gm("#page-filter input").fill("кольчугу")
    expect(shown).to_have_count(1)
    venue.act("gm", "price", name="rope", value=3)
    expect(shown).to_have_text(["Кольчуга"])
    gm.tab("party")
    gm.tool("set")
    gm.choose(hero)
    expect(gm("#panel .button[value]").first).to_have_attribute("value", "money")
    gm.tap("#panel .group-chips .button", "Параметры")
    expect(gm("#panel .button[value]:visible").first).to_have_attribute("value", "build")
    gm.check("filter-step")
