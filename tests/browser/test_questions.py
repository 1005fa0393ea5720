from playwright.sync_api import expect


def test_a_reaction_with_many_answers_is_readable_and_answered_on_the_phone(venue):
    venue.start("trepet", "en")
    hero = venue.join("anya", "Veresk")
    venue.act("anya", "zone", order="ask")
    venue.act("gm", "place", creature=hero, cell="E4")
    # The adventure's minus to initiative would put the bandit last.
    venue.act("gm", "bonus", creature=venue.creature("Bandit").id, amount=0)
    # Initiative for Veresk, Mirta, the bandit and the thug.
    venue.act("gm", "dice", faces="2 2 2 2 2 2  1 1 1 1 1  6 6 6 6 6  1 1 1")
    venue.act("gm", "fight")
    venue.act("gm", "dice", faces="1 1 1 1 1 1 1")
    venue.act("gm", "move", cell="E2")
    phone = venue.phone("anya")
    phone.tap("#turn-actions .answer")
    expect(phone("#panel-title")).to_have_text("Answer")
    answers = phone("#panel .button")
    assert answers.count() > 10
    assert min(answers.evaluate_all("all => all.map(node => node.offsetWidth)")) > 100
    phone.check("reaction")
    phone.tap("#panel .button")
    expect(phone.latest).to_contain_text("Veresk: Mag+Attack+Phys+Ment")
    phone.tap("#turn-actions .answer")
    phone.tap("#panel .button")
    expect(phone.latest).to_contain_text("Veresk → Bandit")
