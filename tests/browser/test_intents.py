"""The intents of «Трепет» in the app."""

from playwright.sync_api import expect


def test_a_few_taps_plan_a_blow_and_a_combination(venue):
    venue.face_an_enemy("trepet")
    venue.act("anya", "end")
    anya = venue.phone("anya")
    anya.check("intent-empty")
    anya.tap('#turn-actions [data-action="plan-attack"]')
    anya.check("intent-target")
    anya.tap_cell("E5")
    expect(anya("#turn-actions .plan")).to_contain_text("Атака · Разбойник")
    anya.tap('#turn-actions [data-action="plan-combo"]')
    anya.check("intent-combination")
    anya.press("Защита 5")
    expect(anya("#turn-actions .plan")).to_contain_text("Защита+Физ+Мент")
    anya.check("intent-made")
