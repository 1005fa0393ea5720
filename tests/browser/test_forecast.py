"""The GM runs the starter adventure from a phone: a scene, a forecast and a suggested turn."""

from playwright.sync_api import expect


def test_the_gm_posts_a_scene_forecasts_the_fight_and_lets_an_enemy_play_itself(venue):
    venue.gather("trepet")
    gm = venue.phone("gm")
    gm.open_page("adventure")
    gm.check("adventure")
    gm.press("Отправить сцену")
    expect(gm(".block h2").first).to_have_text("2. Костяные бирки")
    gm.tap('[data-page="adventure/4"]')
    gm.check("adventure-scene")

    gm.open_page("forecast")
    gm.check("forecast-empty")
    gm.press("Текущая карта")
    expect(gm(".row", "Победа отряда")).to_contain_text("±", timeout=60_000)
    gm.check("forecast-running")
    venue.act("gm", "forecast", runs=10)
    expect(gm(".row", "Сыграно боёв")).to_contain_text("10 из 10", timeout=60_000)
    gm.check("forecast-done")

    bandit = venue.creature("Bandit")
    venue.give_turn_to(bandit.id)
    gm.tab("map")
    gm.check("suggested-turn")
    gm.press("Бот:")
    expect(gm("#banner")).not_to_contain_text("Разбойник")
    assert venue.creature("Bandit").cell != bandit.cell
