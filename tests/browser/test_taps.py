"""A tap does one thing, once, and the screen says what became of it."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.bad_link import BadLink
from tests.browser.test_homebrew import FIELDS, create

ATTACK = '#turn-actions [data-action="attack"]'
END = '#turn-actions [data-action="end"]'


def attack(phone):
    phone.tap(ATTACK)
    while phone("#panel").is_visible() and phone('#outcome:is([data-outcome^="un"])').is_hidden():
        phone.tap("#panel-body .button[value]:not(.refused)")


def test_an_attack_whose_answer_is_lost_is_said_to_be_saved_and_the_next_is_a_new_one(venue):
    venue.face_an_enemy("farlands")
    link = BadLink(venue, "anya")
    phone = link.phone
    link.befall("actions", "lose answer and link")
    attack(phone)
    expect(phone("#outcome")).to_contain_text("Выясняем, сохранилось ли")
    expect(phone("#table")).not_to_contain_text("Не сохранено")
    phone.check("outcome-unknown")
    link.mend()
    expect(phone("#outcome")).to_contain_text("Связь вернулась: сохранено")
    expect(phone("#panel")).to_be_hidden()
    phone.check("outcome-saved")
    attack(phone)
    assert venue.logged("anya") == ["attack", "attack"]
    expect(phone("#outcome")).to_be_hidden()


@pytest.mark.parametrize("fate", ["lose answer", "hang answer"])
def test_a_saved_tap_is_never_called_unsaved(venue, fate):
    venue.face_an_enemy("farlands")
    link = BadLink(venue, "anya")
    link.befall("actions", fate, "lose answer")
    link.phone.tap(END)
    assert venue.logged("anya") == ["end"]
    for told in ("#outcome", "#panel"):
        expect(link.phone(told)).to_be_hidden()


def test_a_tap_called_unsaved_cannot_arrive_late_and_is_repeated_as_it_was(venue):
    venue.face_an_enemy("farlands")
    link = BadLink(venue, "anya")
    phone = link.phone
    link.befall("actions", "hold")
    attack(phone)
    expect(phone("#outcome")).to_contain_text("Не сохранено")
    phone.check("outcome-unsaved")
    assert set(link.release()) == {409}
    assert venue.logged("anya") == []

    link.befall("choices", "lose request")
    phone.double_tap(phone("#outcome .button", "Повторить"))
    assert venue.logged("anya") == ["attack"]
    first, last = link.sent[0], link.sent[-1]
    assert (last["action"], last["key"] == first["key"]) == (first["action"], False)
    expect(phone("#panel")).to_be_hidden()


def test_a_saved_tap_is_not_told_of_above_a_later_failure(venue):
    venue.face_an_enemy("farlands")
    link = BadLink(venue, "anya")
    link.befall("actions", "lose answer and link")
    attack(link.phone)
    link.mend()
    expect(link.phone("#outcome")).to_contain_text("сохранено")
    link.befall("choices", "lose request")
    link.phone.tap(ATTACK)
    link.phone.tap("#panel-body .button[value]")
    expect(link.phone("#failure")).to_contain_text("Сервер не ответил")
    expect(link.phone("#outcome")).to_be_hidden()


def test_an_unsaved_tap_is_not_offered_again_while_its_repeat_is_on_the_way(venue):
    venue.face_an_enemy("farlands")
    link = BadLink(venue, "anya")
    link.befall("actions", "lose request")
    link.phone.tap(END)
    expect(link.phone("#outcome")).to_contain_text("Не сохранено")
    link.befall("actions", "hang answer")
    link.phone(END).tap()
    link.phone("body.sending").wait_for(state="attached")
    assert link.phone("#outcome").is_hidden()


def test_a_refused_tap_cannot_arrive_late_by_an_earlier_try(venue):
    hero, _ = venue.gather("farlands")
    link = BadLink(venue, "anya")
    link.befall("actions", "hold", "pass")
    venue.act("gm", "set", creature=hero, field="money", value=50)

    def empty_the_purse_first(second_try):
        venue.act("gm", "set", creature=hero, field="money", value=5)
        second_try.continue_()

    link.phone.page.route("**/actions", empty_the_purse_first, times=1)
    link.phone.tab("gear")
    link.phone.tap("[data-purse]")
    link.phone.tap('#panel [data-action="pay"]')
    while not link.phone("#typed").count():
        link.phone.tap("#panel-body .button[value]")
    link.phone.answer(9)
    expect(link.phone("#failure .warning")).to_be_visible()
    venue.act("gm", "set", creature=hero, field="money", value=50)
    assert link.release() == [409]
    assert venue.creature(hero).money == 50


def test_a_tap_in_doubt_is_settled_after_a_reload(venue):
    venue.face_an_enemy("farlands")
    link = BadLink(venue, "anya")
    link.befall("actions", "lose answer and link")
    link.phone.tap(END)
    link.phone.page.reload()
    expect(link.phone("#outcome")).to_contain_text("Конец ходаСвязь вернулась: сохранено")


def test_waiting_shows_before_any_answer(venue):
    venue.face_an_enemy("farlands")
    link = BadLink(venue, "anya")
    link.befall("actions", "hang")
    link.phone(END).tap()
    assert link.phone("#pending").is_visible()
    expect(link.phone("#pending span")).to_be_visible()
    link.phone.shot("pending")


@pytest.mark.parametrize(
    ("game", "label"),
    [("farlands", "Атака"), ("farlands", "Ещё"), ("trepet", "Комбинация"), ("trepet", "Ещё")],
)
def test_the_second_tap_does_nothing_whatever_slides_under_the_finger(venue, game, label):
    venue.face_an_enemy(game)
    phone = venue.phone("anya")
    phone.tap("#turn-actions button", label)
    opened = phone("#panel").inner_text()
    for gap in (0.15, 0.25):
        phone.close_panel()
        phone.double_tap(phone("#turn-actions button", label), gap)
        assert phone("#panel").is_visible()
        assert phone("#panel").inner_text() == opened
    assert venue.logged("anya") == []


def test_a_double_tap_deletes_one_encounter(venue):
    venue.gather("farlands")
    for name in ("Брод", "Засада", "Мост"):
        venue.act("gm", "save_encounter", name=name)
    gm = venue.phone("gm")
    gm.open_page("encounters")
    gm.double_tap(gm(".row", "Засада").locator('[data-draft*="delete_encounter"]'))
    assert "delete_encounter" not in venue.logged("gm")
    gm.double_tap(gm("#panel .risky"))
    expect(gm(".row", "Засада")).to_have_count(0)
    assert venue.logged("gm").count("delete_encounter") == 1


def test_a_tap_repeated_on_a_slow_link_does_not_answer_the_question_that_has_just_come(venue):
    venue.gather("farlands")
    link = BadLink(venue, "gm")
    gm = link.phone
    gm.tab("party")
    gm.tool("remove")
    link.slow_down(800)
    spot = gm.middle(gm("#panel-body .button[value]").last)
    gm.touch(spot, time.time())
    unanswered = time.time()
    gm("#panel .risky").wait_for()
    gm.touch(spot, unanswered + 0.7)
    gm.rest()
    assert "remove" not in venue.logged("gm")
    gm.tap("#panel .risky")
    assert "remove" in venue.logged("gm")


def test_a_double_tap_leaves_the_reason_for_a_refusal_on_the_screen(venue):
    venue.start("trepet", demo=False)
    venue.join("anya", "Ника")
    phone = venue.phone("anya")
    phone.open_page("form")
    phone.double_tap(phone("main .button.refused").first)
    assert phone("#toast").is_visible()


def test_a_quick_tap_elsewhere_and_a_slower_one_on_the_same_spot_both_count(venue):
    venue.face_an_enemy("farlands")
    gm = venue.phone("gm")
    zoom, tab, whole = gm.middle(gm("#zoom")), gm.middle(gm('[data-go="log"]')), gm.cell_size()
    start = time.time()
    gm.touch(zoom, start)
    assert gm.cell_size() > whole
    gm.touch(zoom, start + 0.4)
    assert gm.cell_size() == whole
    gm.touch(tab, start + 0.5)
    expect(gm("#log")).to_be_visible()


def tap_thrice(link, counter):
    link.slow_down(250)
    plus, start = link.phone.middle(counter.locator(".nudge").last), time.time() - 1
    for number in range(3):
        link.phone.touch(plus, start + 0.15 * number)
    link.phone.rest()


def test_three_quick_taps_on_a_counter_give_three(venue):
    venue.start("farlands", demo=False)
    hero = venue.join("anya", "Ира")
    link = BadLink(venue, "anya")
    link.phone.open_page(f"build/{hero}")
    link.phone.press("Всё с нуля")
    link.phone.finish()
    counter = link.phone(".counter", "Среднее оружие")
    expect(counter.locator("b")).to_have_text("0")
    tap_thrice(link, counter)
    expect(counter.locator("b")).to_have_text("3")


def test_three_quick_taps_give_three_in_a_homebrew_form(venue):
    venue.gather("farlands")
    link = BadLink(venue, "gm")
    starter, bonus = FIELDS["farlands"]
    create(link.phone, "Предметы", "Коса", starter)
    counter = link.phone(".counter", bonus)
    tap_thrice(link, counter)
    expect(counter.locator("b")).to_have_text("3")


def test_three_quick_taps_give_three_seats(venue):
    venue.gather("trepet")
    link = BadLink(venue, "gm")
    link.phone.open_page("table-seats")
    tap_thrice(link, link.phone(".counter"))
    expect(link.phone(".counter b")).to_have_text("3")


def test_a_step_whose_terms_have_changed_is_shown_afresh(venue):
    hero = venue.face_an_enemy("farlands")
    phone = venue.phone("anya")
    phone.tap(ATTACK)
    phone.press("Разбойник")
    expect(phone("#panel-body")).to_contain_text("атака +6")
    venue.act("gm", "status", creature=hero, status="prone")
    phone.press("Обычная атака")
    expect(phone("#failure .warning")).to_be_visible()
    expect(phone("#panel-body .button[value]").first).to_have_text("Разбойникатака +2")
    phone.check("terms-changed")
    assert venue.logged("anya") == []
    phone.finish()
    assert venue.logged("anya") == ["attack"]
