"""Out of turn, the buttons, the tokens and the grid make a plan."""

from playwright.sync_api import expect

from rules.features.plans.records import Plan


def test_a_few_taps_make_a_plan_that_plays_itself(venue):
    hero = venue.face_an_enemy("farlands")
    venue.act("anya", "end")
    anya, gm = venue.phone("anya"), venue.phone("gm")
    anya.check("plan-empty")
    anya.tap('#turn-actions [data-action="plan-attack"]')
    anya.check("plan-target")
    anya.tap_cell("E5")
    expect(anya("#turn-actions .plan")).to_contain_text("Разбойник")
    anya.check("plan-made")
    anya.tap("#turn-actions .plan")
    anya.press("ждать меня")
    anya.check("plan-page")
    anya.press("Отменить план")
    anya.tab("map")

    anya.tap_cell("E5")
    anya.check("plan-on-a-token")
    anya.close_panel()
    anya.tap_cell("E7")
    anya.check("plan-move")
    anya.tap(".confirm")
    expect(anya("#turn-actions .plan")).to_contain_text("E7")

    enemy = next(c for c in venue.sight.combatants if c.side == "enemy" and c != venue.sight.current)
    gm.tap_cell(enemy.cell.label)
    gm.check("plan-on-a-token-gm")
    gm.tap('#panel-body [data-action="plans"]')
    gm.press("Защита")
    gm.open_page("plans")
    gm.check("plan-page-gm")
    assert venue.sight.record(Plan, enemy.id).is_ready
    assert venue.sight.record(Plan, hero).intents[0].draft == {"cell": "E7"}
