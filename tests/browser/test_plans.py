"""Out of turn, the buttons, the tokens and the grid make a plan."""

import pytest
from playwright.sync_api import expect

from rules.engine.combat import due, sides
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


def taps(phone):
    return phone.page.evaluate("() => clicks")


@pytest.mark.parametrize("game", ["farlands", "trepet"])
def test_the_gm_plans_a_move_in_three_taps(venue, game):
    venue.face_an_enemy(game)
    enemy = next(c for c in venue.sight.combatants if c.side == "enemy" and c.cell.label != "E5")
    venue.act("gm", "place", creature=enemy.id, cell="G3")
    gm = venue.phone("gm")
    gm.tap_cell("G3")
    gm.check(f"plan-card-{game}")
    gm.tap('#panel-body [data-action="plan-move"]')
    gm.tap_cell("G2")
    expect(gm.latest).to_contain_text("G2")
    assert venue.sight.record(Plan, enemy.id).intents[0].draft["cell"] == "G2"
    assert taps(gm) == 3


def test_the_gm_plans_a_named_combination_in_three_taps(venue):
    hero = venue.face_an_enemy("trepet")
    gm = venue.phone("gm")
    gm.tap_cell("E5")
    gm.check("plan-card-combination")
    gm.tap('#panel-body [data-action="plan-combo"]', venue.creature(hero).name.ru)
    gm.choose("attack+physical")
    expect(gm.latest).to_contain_text("Атака+Физ")
    (intent,) = venue.sight.record(Plan, venue.creature("Разбойник").id).intents
    assert (intent.type, intent.draft["target"], taps(gm)) == ("combo", hero, 3)


def test_a_plans_post_is_written_with_formatting(venue):
    hero = venue.face_an_enemy("farlands")
    venue.act("anya", "end")
    anya = venue.phone("anya")
    anya.tap("#turn-actions .plan")
    anya.press("Пост")
    anya("#typed").fill("Ни **шагу** назад!")
    anya.check("plan-post")
    expect(anya("#panel input[type=file], #panel .note:visible")).to_have_count(0)
    anya.tap(".composer .send")
    expect(anya.latest).to_contain_text("приложен пост")
    post = venue.sight.record(Plan, hero).post
    assert (post.text, len(post.spans)) == ("Ни шагу назад!", 1)


@pytest.mark.parametrize("game", ["farlands", "trepet"])
def test_with_sides_on_a_plan_takes_two_taps_and_goes_ahead_of_the_ally(venue, game):
    venue.start(game, demo=False)
    heroes = {venue.join("anya", "Ира"): "anya", venue.join("boris", "Глеб"): "boris"}
    venue.act("gm", "npc", name="Разбойник", cells="G6")
    venue.act("gm", "option", option="sides", value=True)
    if game == "farlands":
        venue.act("gm", "option", option="turn_order", value="sides")
    venue.act("gm", "fight")
    first, second = (name for name in venue.sight.fight.order if name in heroes)
    venue.give_turn_to(first)
    assert second in [creature.id for creature in sides.may_act(venue.sight)]
    player = venue.phone(heroes[second])
    player.tap('#turn-actions [data-action="plan-attack"]')
    if player("#panel").is_visible():
        player.tap_cell("G6")
    expect(player("#turn-actions .plan")).to_contain_text("Разбойник")
    assert taps(player) <= 2
    (found,) = due.everywhere(venue.sight).values()
    assert (found.action.type, found.action.actor) == ("take_turn", second)
