from playwright.sync_api import expect

from tests.browser.overruling import correct_old_mistake, improvise_in_fight


def test_improvising_and_correcting_in_trepet(venue):
    hero, _ = venue.gather("trepet")
    venue.give_turn_to(hero)
    gm, anya = venue.phone("gm"), venue.phone("anya")
    improvise_in_fight(venue, anya, gm)
    correct_old_mistake(venue, gm)


def test_a_refusal_is_waived_a_number_pinned_and_the_game_rolled_back(venue):
    hero, _ = venue.gather("farlands")
    venue.give_turn_to(hero)
    start = venue.creature(hero).cell
    gm, anya = venue.phone("gm"), venue.phone("anya")
    venue.act("anya", "face", facing="s")
    anya.tab("log")
    anya.tap("#log .take-back")
    expect(anya("#log li.undone")).to_have_count(1)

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
    gm.tap("#log .amend")
    gm.shot("amend-blow")
    gm.choose("tier")
    gm.shot("amend-tier")
    gm.choose("full")
    gm.choose("call")
    expect(gm("#log li").first).to_contain_text("Промах → Полный")
    gm.shot("amend-tiered")
    gm.tap("#log li:nth-child(2) .amend")
    gm.choose("rollback")
    gm.check("rollback-preview")
    gm.choose("keep")
    expect(gm("#log li.undone")).to_have_count(3)
    assert venue.campaign.world.entered.kept[0] == (20, 2)

    improvise_in_fight(venue, anya, gm)

    gm.tab("sheet")
    gm.tap(".stat", "КЗ")
    gm.tap('#panel-body [data-action="set"]')
    gm.answer(20)
    expect(gm(".stat", "КЗ")).to_contain_text("закреплено")
    gm.check("pinned")
