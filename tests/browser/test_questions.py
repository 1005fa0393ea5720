from playwright.sync_api import expect, sync_playwright

from tests.browser.stage import Phone, launch
from tests.program import Program


def test_a_reaction_with_many_answers_is_readable_and_answered_on_the_phone(tmp_path):
    with Program(tmp_path) as program, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1500, "height": 900})
        page.goto(f"{program.address}?lang=en")
        gm, player = Phone(page, "gm"), Phone(page, "player1")
        for phone, command, reply in (
            (gm, "/newgame trepet demo", "take a character"),
            (player, "/join Veresk", "now plays"),
            (player, "/zone ask", "zone: Ask me"),
            (gm, "/place Veresk E4", "now on E4"),
            # Initiative for Veresk, Mirta, the bandit and the thug.
            (gm, "/dice 2 2 2 2 2 2  1 1 1 1 1  6 6 6 6 6  1 1 1", "will show"),
            (gm, "/fight", "Bandit is up"),
            (gm, "/dice 1 1 1 1 1 1 1", "show: 1 1 1 1 1 1 1"),
            (gm, "/move E2", "❓"),
        ):
            phone.send(command)
            expect(phone.pane).to_contain_text(reply)
        player.press("📱")
        player.app.locator("#turn-actions .answer").click()
        expect(player.app.locator("#panel-title")).to_have_text("Answer")
        answers = player.app.locator("#panel .button")
        assert answers.count() > 10
        assert min(answer.bounding_box()["width"] for answer in answers.all()) > 100
        answers.first.click()
        player.rest()
        expect(player.app.locator("#log li").first).to_contain_text("Veresk: Mag+A+P+M")
        player.app.locator("#turn-actions .answer").click()
        answers.first.click()
        expect(player.app.locator("#log li").first).to_contain_text("Veresk → Bandit")
