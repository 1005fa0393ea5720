from playwright.sync_api import expect

from backend.table.views import choices
from rules.features.trade import shops


def test_a_refusal_is_waived_a_number_pinned_and_the_game_rolled_back(venue):
    hero, _ = venue.gather("farlands")
    venue.give_turn_to(hero)
    start = venue.creature(hero).cell
    gm, anya = venue.phone("gm"), venue.phone("anya")
    venue.act("anya", "face", facing="s")
    anya.tab("log")
    anya.tap("#log .take-back")
    expect(anya("#log .undone")).to_have_count(1)

    anya.tab("map")
    anya.tap('#turn-actions [data-action="attack"]')
    anya("#toast .waiver").wait_for()
    anya.check("waiver-offered")
    anya.tap("#toast .waiver")
    venue.settle()
    gm.tab("map")
    gm.tap("#turn-actions .answer")
    gm.check("waiver-asked")
    gm.choose("yes")
    venue.settle()
    anya.tap('#turn-actions [data-action="attack"]')
    venue.dice.script.append(2)
    anya.finish()
    assert venue.creature(hero).cell == start

    gm.tab("log")
    gm.amend()
    gm.shot("amend-blow")
    gm.choose("tier")
    gm.shot("amend-tier")
    gm.choose("full")
    gm.choose("call")
    expect(gm.latest).to_contain_text("Промах → Полный")
    expect(gm("#toast")).to_contain_text("Промах → Полный")
    expect(gm.entry(1)).to_contain_text("Исправлено: Промах → Полный")
    gm.shot("amend-tiered")
    gm.amend(1)
    gm.choose("rollback")
    gm.check("rollback-preview")
    gm.choose("keep")
    expect(gm("#log .undone")).to_have_count(3)
    assert venue.campaign.world.entered.kept[0] == (20, 2)

    gm.tab("sheet")
    gm.tap(".stat", "КЗ")
    gm.tap('#panel-body [data-action="set"]')
    gm.answer(20)
    expect(gm(".stat", "КЗ")).to_contain_text("закреплено")
    gm.check("pinned")


def test_a_crowded_creature_card_keeps_its_rarer_tools_in_drawers(venue):
    hero, _ = venue.gather("trepet")
    gm = venue.phone("gm")
    gm.tap_cell(venue.creature(hero).cell.label)
    expect(gm("#panel-body .tools > *")).to_have_count(8)
    gm.check("card-grouped")
    reached = set(gm("#panel-body [data-action]").evaluate_all("all => all.map(n => n.dataset.action)"))
    for drawer in ("token", "body", "sheet"):
        gm.tap(f'[data-drawer="{drawer}"]')
        gm.check(f"card-{drawer}")
        reached |= set(gm("#panel-body [data-action]").evaluate_all("all => all.map(n => n.dataset.action)"))
        gm.tap("#panel-back")
    assert reached == {*choices.for_several("trepet"), "place", "seat"}


def test_a_greyed_button_of_a_page_leads_to_the_gm(venue):
    hero, _ = venue.gather("farlands")
    venue.act("gm", "shop", name="У брода")
    shop = max(shops.known(venue.sight), key=lambda shop: shop.number).id
    venue.act("gm", "stock", shop=shop, goods="sword")
    venue.act("gm", "edit_shop", shop=shop, field="open")
    venue.act("gm", "set", creature=hero, field="money", value=5)
    gm, anya = venue.phone("gm"), venue.phone("anya")
    anya.tab("game")
    anya.press("У брода")
    anya.tap(".row .refused")
    anya("#toast .waiver").wait_for()
    anya.check("waiver-in-shop")
    anya.tap("#toast .waiver")
    venue.settle()
    gm.tap("#turn-actions .answer")
    gm.shot("waiver-of-price")
    gm.choose("yes")
    venue.settle()
    assert venue.creature(hero).money == 0
    venue.give_turn_to(hero)
    anya.tab("map")
    anya.press("Ещё")
    anya.tap('#panel-body [data-action="plead"]')
    anya.check("limits")
