"""An ordinary turn in the app, with the taps counted."""

import pytest
from playwright.sync_api import expect


def apart(venue, game):
    hero = venue.face_an_enemy(game)
    venue.act("gm", "place", creature=venue.creature("Разбойник").id, cell="G3")
    return hero


def taps(phone):
    return phone.page.evaluate("() => clicks")


@pytest.mark.parametrize("who", ["anya", "gm"])
def test_a_turn_in_farlands_is_three_taps(venue, who):
    actor, target = apart(venue, "farlands"), venue.creature("Разбойник").id
    if who == "gm":
        actor, target = target, actor
        venue.give_turn_to(actor)
    phone = venue.phone(who)
    phone.check(f"turn-farlands-{who}")
    phone.tap_cell(venue.creature(target).cell.label)
    expect(phone(".strike .confirm")).to_have_text("Подойти и ударить")
    expect(phone("#reach .picked")).to_be_attached()
    phone.check(f"strike-farlands-{who}")
    venue.dice.script.extend([3, 3])
    phone.tap(".strike .confirm")
    expect(phone('#turn-actions .primary[data-action="end"]')).to_be_visible()
    assert venue.creature(actor).turn.attacks
    phone.tap('#turn-actions [data-action="end"]')
    assert (venue.logged(who)[-2:], taps(phone)) == (["strike", "end"], 3)


def test_a_turn_in_trepet_is_four_taps_with_a_reroll(venue):
    venue.dice.roll = lambda faces: 6
    hero = apart(venue, "trepet")
    anya = venue.phone("anya")
    anya.check("turn-trepet")
    anya.tap_cell("G3")
    venue.dice.roll = lambda faces: 1
    anya.shot("strike-trepet-unlucky")
    anya.choose("improve")
    expect(anya(".strike .confirm")).to_contain_text("ударить", ignore_case=True)
    anya.check("strike-trepet")
    anya.choose("blows")
    anya.tap('#turn-actions [data-action="end"]')
    assert (venue.logged("anya"), taps(anya)) == (["strike", "strike", "end"], 4)
    assert venue.creature(hero).cell.label != "E6"
