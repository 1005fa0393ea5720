"""Making a band, and going ahead of an ally, under a thumb."""

from playwright.sync_api import expect


def test_the_gm_makes_a_band_and_a_player_goes_ahead_of_an_ally(venue):
    venue.start("farlands", demo=False)
    heroes = {venue.join("anya", "Ира"): "anya", venue.join("boris", "Глеб"): "boris"}
    venue.act("gm", "npc", name="Гоблин", count=3)
    venue.act("gm", "option", option="sides", value=True)
    venue.act("gm", "option", option="turn_order", value="sides")
    gm = venue.phone("gm")
    gm.tab("party")
    gm.tool("band")
    gm.check("band")
    gm.press("Гоблин ×3")
    gm.tap(".confirm")
    expect(gm.latest).to_contain_text("Шайка")

    venue.act("gm", "fight")
    first, second = (name for name in venue.sight.fight.order if name in heroes)
    venue.give_turn_to(first)
    player = venue.phone(heroes[second])
    expect(player("#banner.mine")).to_contain_text(venue.creature(second).name.ru)
    player.check("sides")
    player.tap('#turn-actions [data-action="take_turn"]')
    expect(player('#turn-actions [data-action="end"]')).to_be_visible()
    assert venue.sight.current.id == second
