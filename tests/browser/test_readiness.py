"""The ticks in the order of turns, and the recap under the map."""

import time

from playwright.sync_api import expect


def test_the_order_ticks_whoever_has_planned_and_only_the_gm_sees_the_enemies(venue):
    hero = venue.face_an_enemy("farlands")
    venue.act("anya", "end")
    boris, gm = venue.phone("boris"), venue.phone("gm")
    expect(boris("#order .planned")).to_have_count(0)
    venue.act("anya", "plan", intent="attack", target=venue.creature("Разбойник").id)
    expect(boris(f'#order [data-key="{hero}"] .planned')).to_be_visible()
    gm.open_page("plans")
    gm.press("Автоигра")
    gm.check("autoplay-who")
    gm.choose("all")
    gm.check("autoplay-span")
    gm.choose("round")
    venue.settle()
    gm.check("autoplay-page")
    gm.tab("map")
    assert gm("#order .planned").count() > 1
    expect(boris("#order .planned")).to_have_count(1)
    gm.check("ready-gm")
    boris.check("ready")
    boris.open_page("plans")
    expect(boris("[data-fragment=page]")).to_contain_text("мастер")
    boris.check("ready-page")


def test_whoever_comes_back_reads_a_recap_beside_the_map_until_they_act(venue):
    hero = venue.face_an_enemy("farlands")
    venue.act("anya", "end")
    while (up := venue.sight.current).id != hero:
        venue.act("gm", "end" if up.hero else "auto")
    venue.table.clock = lambda: time.time() + 7200
    anya = venue.phone("anya")
    expect(anya("#recap")).to_contain_text("Разбойник")
    expect(anya("#board")).to_be_visible()
    anya.check("recap")
    anya.tap("#recap-lines button")
    expect(anya("#panel .passages")).to_be_visible()
    anya.close_panel()
    venue.act("anya", "end")
    expect(anya("#recap")).to_be_hidden()
