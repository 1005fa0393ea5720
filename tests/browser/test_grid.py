"""The battle grid under a thumb."""

from playwright.sync_api import expect


def test_a_large_map_pinches_and_pans_and_no_drag_moves_a_token(venue):
    hero, _ = venue.gather("farlands")
    venue.act("gm", "resize", size="20x20")
    venue.give_turn_to(hero)
    phone, start = venue.phone("anya"), venue.creature(hero).cell
    x, y = phone.point(start.label)
    size = phone.cell_size()
    phone.drag(((x - 20, y), (x - 40, y)), ((x + 20, y), (x + 40, y)))
    assert abs(phone.cell_size() - 2 * size) < 1
    assert phone.cell_size() >= 44

    x, y = phone.point(start.label)
    phone.drag(((x, y), (x - 60, y - 50)))
    assert [round(n) for n in phone.point(start.label)] == [round(x - 60), round(y - 50)]
    expect(phone("#panel")).to_be_hidden()
    assert venue.creature(hero).cell == start
    # The coordinates stay at the edges, over their own columns.
    label = phone("#columns span", "E").bounding_box()
    assert abs(label["x"] + label["width"] / 2 - phone.point("E1")[0]) < 1
    assert label["y"] == phone("#board-frame").bounding_box()["y"]

    venue.act("gm", "endfight")
    phone.tap("#zoom")
    for corner, about in (("A1", "Дерево: не пройти, укрытие"), ("T20", "Земля")):
        phone.tap_cell(corner)
        expect(phone("#toast, #panel .confirm", about).first).to_contain_text(corner)
    phone.close_panel()
    phone.tap("#zoom")
    assert phone.cell_size() >= 44


def test_a_whole_turn_is_played_on_the_grid(venue):
    hero, _ = venue.gather("farlands", "en")
    enemy = venue.creature("Marauder").id
    venue.act("gm", "option", option="defence_known", value="always")
    venue.act("gm", "place", creature=enemy, cell="E4")
    venue.give_turn_to(hero)
    phone = venue.phone("anya")
    expect(phone(".aim")).to_have_count(0)

    phone.tap_cell("E6")
    phone.tap_cell("E5")
    expect(phone("#reach polyline")).to_have_attribute("points", "45,45 45,55")
    expect(phone(".confirm")).to_contain_text("2 m")
    assert venue.creature(hero).cell.label == "E6"
    phone.tap(".confirm")
    assert venue.creature(hero).cell.label == "E5"

    # +6 against 14 and 1 for its weapon, and the lightest hit comes four short: a 5 or better.
    expect(phone(f'[data-target="{enemy}"] text')).to_have_text("80%")
    phone.check("aim")
    phone.tap_cell("E4")
    venue.dice.script.extend([10, 2, 2, 2])
    phone.tap('#panel [data-action="attack"]')
    phone.finish()
    expect(phone("#toast")).to_contain_text("Marauder")
    assert venue.creature(enemy).health < 30
    phone.tap('#turn-actions [data-action="end"]')
    expect(phone("#banner b")).not_to_have_text("Bran")
    expect(phone('[data-tab="map"]')).to_be_visible()


def test_the_gm_can_play_a_players_turn(venue):
    hero, _ = venue.gather("farlands")
    venue.give_turn_to(hero)
    gm = venue.phone("gm")
    gm.tap(".stand-in")
    expect(gm('#turn-actions [data-action="move"]')).to_be_visible()
    gm.tap_cell("E5")
    gm.tap(".confirm")
    assert venue.creature(hero).cell.label == "E5"
    gm.tap('#turn-actions [data-action="end"]')
    assert venue.sight.current.id != hero


def test_a_path_warns_of_the_attack_that_it_provokes(venue):
    hero, _ = venue.gather("farlands", "en")
    venue.act("gm", "place", creature=venue.creature("Marauder").id, cell="E5")
    venue.give_turn_to(hero)
    phone = venue.phone("anya")
    phone.tap_cell("E6")
    cell = phone("#reach .risky").first.get_attribute("data-reach").split()[0]
    expect(phone(f'#reach .warning[data-reach~="{cell}"]')).to_have_count(1)
    phone.tap_cell(cell)
    expect(phone(".confirm.risky")).to_contain_text("Marauder")
    phone.check("provokes")


def test_the_gm_paints_places_and_lifts_the_fog(venue):
    venue.gather("trepet")
    gm, player = venue.phone("gm"), venue.phone("anya")
    gm.tap('#turn-actions [data-action="paint"]')
    gm.choose("#")
    gm.drag((gm.point("A5"), gm.point("B5")))
    gm.tap_cell("J1")
    gm.check("brush")
    gm.tap(".confirm")
    gm.choose(".")
    gm.tap_cell("B5")
    gm.tap(".confirm")
    gm.close_panel()
    rows = venue.sight.map.rows
    assert (rows[4][:2], rows[0][9]) == ("#.", "#")

    gm.tap('#turn-actions [data-action="fog"]')
    gm.choose("cover")
    gm.tap('[data-tool="rectangle"]')
    gm.drag((gm.point("A1"), gm.point("J3")))
    gm.tap(".confirm")
    gm.tap('#turn-actions [data-action="npc"]')
    gm.choose("bandit")
    gm.choose("false")
    gm.tap_cell("C1")
    gm.tap_cell("D1")
    gm.tap(".confirm")
    gm.choose("false")
    venue.settle()
    expect(gm(".token.enemy")).to_have_count(4)
    expect(player(".token.enemy")).to_have_count(0)
    player.tap_cell("J1")
    expect(player("#panel .confirm")).to_have_text("J1Туман")
    player.close_panel()
    gm.check("fog-gm")
    player.check("fog-player")

    gm.tap('#turn-actions [data-action="fog"]')
    gm.choose("lift")
    gm.tap_cell("C1")
    gm.tap(".confirm")
    expect(player(".token.enemy")).to_have_attribute("data-cell", "C1")
