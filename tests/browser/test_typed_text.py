"""What is typed or attached stays on the phone until the server has it."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_link import BadLink
from tests.browser.test_desk import red_picture

SAY = '#log-actions [data-action="say"]'


def compose(phone):
    phone.tab("log")
    phone.tap(SAY)


def reload(phone):
    phone.page.reload()
    expect(phone('[data-fragment="sheet"] > *')).to_be_attached()


def stored(venue):
    return "".join(record.model_dump_json() for record in venue.campaign.world.records.values())


def open_questionnaire(venue):
    venue.start("trepet", demo=False)
    venue.join("anya", "Ника")
    link = BadLink(venue, "anya")
    link.phone.open_page("form")
    link.phone.press("История")
    expect(link.phone(".blank textarea").first).to_be_visible()
    return link


@pytest.mark.parametrize("leave", [lambda phone: phone.tap("#back"), reload], ids=["section", "reload"])
def test_answers_typed_offline_are_saved_from_elsewhere(venue, leave):
    link = open_questionnaire(venue)
    link.cut()
    link.phone.fill(0, "Детство у реки")
    expect(link.phone(".blank").first).to_contain_text("Сохранится, когда она вернётся")
    link.phone(".blank textarea").nth(1).fill("Пожар на мельнице")
    leave(link.phone)
    link.mend()
    link.phone.rest()
    assert ("Детство у реки" in stored(venue), "Пожар на мельнице" in stored(venue)) == (True, True)


def test_a_refused_answer_is_still_in_its_field_on_coming_back(venue):
    phone, long = open_questionnaire(venue).phone, "я" * 5000
    phone.fill(0, long)
    expect(phone(".blank [data-unsaved=refused]")).to_be_visible()
    reload(phone)
    phone.open_page("form")
    phone.press("История")
    expect(phone(".blank textarea").first).to_have_value(long)
    expect(phone(".blank .problem[data-local]")).to_be_visible()
    phone.fill(0, "Коротко")
    expect(phone(".blank .saved")).to_be_visible()


def test_a_post_outlasts_a_reload_and_goes_once_it_is_saved(venue):
    venue.gather("trepet")
    link = BadLink(venue, "anya")
    phone = link.phone
    compose(phone)
    phone("#typed").fill("Иду к мосту.")
    reload(phone)
    compose(phone)
    expect(phone("#typed")).to_have_text("Иду к мосту.")

    link.befall("actions", "lose answer and link")
    phone.tap(".typing .send")
    phone.tap(".typing .send")
    expect(phone("#toast")).to_contain_text("не отправлено")
    expect(phone("#typed")).to_have_text("Иду к мосту.")
    link.mend()
    expect(phone("#panel")).to_be_hidden()
    compose(phone)
    expect(phone("#typed")).to_have_text("")
    assert venue.logged("anya") == ["say"]


def test_a_post_that_is_mended_before_it_is_tried_again_goes_as_mended(venue):
    venue.gather("trepet")
    link = BadLink(venue, "anya")
    compose(link.phone)
    link.cut()
    link.phone.answer("Иду.")
    expect(link.phone("#failure .retry")).to_be_visible()
    link.phone("#typed").fill("Иду к мосту.")
    expect(link.phone("#failure .retry")).to_have_count(0)
    link.mend()
    link.phone.tap(".typing .send")
    expect(link.phone.latest).to_contain_text("Иду к мосту.")


def test_another_person_on_the_same_phone_does_not_get_the_text(venue):
    venue.gather("trepet")
    phone = venue.phone("anya")
    compose(phone)
    phone("#typed").fill("Краду ключ.")
    phone.page.goto("about:blank")
    compose(phone.open(venue.link("boris")))
    expect(phone("#typed")).to_have_text("")


def test_each_text_of_several_steps_outlasts_going_back_and_closing(venue):
    venue.gather("farlands")
    gm = venue.phone("gm")

    def begin():
        gm.open_page("options")
        gm.tap('main [data-draft*="table_rule"]')

    begin()
    gm.answer("Прыжки")
    gm("#typed").fill("Прыгать можно на 3 м.")
    gm.tap("#panel-back")
    gm.answer("Прыжки с разбега")
    expect(gm("#typed")).to_have_value("Прыгать можно на 3 м.")
    begin()
    expect(gm("#typed")).to_have_value("Прыжки с разбега")
    gm.tap(".typing button")
    gm.tap(".typing button")
    expect(gm.latest).to_contain_text("Прыгать можно на 3 м.")
    begin()
    expect(gm("#typed")).to_have_value("")


@pytest.mark.parametrize("fate", ["pass", "lose request"])
def test_a_picture_that_is_uploading_outlasts_the_composer(venue, fate):
    venue.gather("farlands")
    link = BadLink(venue, "anya")
    phone = link.phone
    compose(phone)
    link.befall("pictures", fate)
    link.slow_down(500)
    phone.upload(red_picture())
    phone.close_panel()
    if fate != "pass":
        expect(phone("#toast")).to_contain_text("загрузится, когда вернётся связь")
    link.slow_down(0)
    compose(phone)
    expect(phone(".attachments .square")).to_have_count(1)
    phone.check("attachment")
    link.befall("pictures", "pass")
    phone.answer("Вот следы.")
    expect(phone.entry().locator("img")).to_have_count(1)
    compose(phone)
    expect(phone(".attachments .square")).to_have_count(0)


def test_enter_goes_to_the_next_field_and_types_nothing_there(venue):
    venue.gather("farlands")
    venue.act("gm", "note", topic="person", title="Мельник")
    gm = venue.phone("gm")
    gm.open_page("notes")
    gm.press("Мельник")
    gm(".blank input").first.press("Enter")
    expect(gm(".blank textarea").first).to_be_focused()
    expect(gm(".blank textarea").first).to_have_value("")
