"""A group's first evening, from `/newgame` to the end of a fight, through the sandbox page."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Phone
from tests.program import Program

WORDS = {
    "ru": {
        "attack": "Атака",
        "move": "Идти",
        "end": "Конец хода",
        "over": "Бой окончен",
        "gift": "Карта <клада>",
    },
    "en": {
        "attack": "Attack",
        "move": "Move",
        "end": "End turn",
        "over": "The fight is over",
        "gift": "A <b>map",
    },
}
HEALTH = {"trepet": "torso", "farlands": "health"}
FRAIL = {"trepet": ("torso", "head"), "farlands": ("health",)}


class Evening:
    def __init__(self, page, language):
        self.page, self.words = page, WORDS[language]
        self.group = page.locator('[data-pane="group"]')
        self.gm, *self.players = (Phone(page, name) for name in ("gm", "player1", "player2"))
        self.heroes = {}

    def revision(self):
        return self.gm.app.locator("body").get_attribute("data-revision")

    def catch_up(self, revision):
        """Waits until the GM's phone has heard of a change, and every phone shows the same last entry."""
        # An app behind the chat is minimised, and hears nothing.
        for phone in (self.gm, *self.players):
            if phone.pane.get_attribute("data-showing") != "app":
                phone.view("app")
        expect(self.gm.app.locator("body")).not_to_have_attribute("data-revision", revision)
        # A phone that has just come back fetches its last entries after it has the revision.
        rows = [phone.app.locator("#latest > div").first for phone in (self.gm, *self.players)]
        for _ in range(200):
            if len(shown := {row.get_attribute("data-entry") for row in rows}) == 1:
                return
            self.page.wait_for_timeout(100)
        pytest.fail(f"the phones show different last entries: {shown}")

    def battle(self):
        """All that the GM's map tab says of the fight."""
        tokens = self.gm.app.locator(".token").evaluate_all(
            "all => all.map(n => n.dataset.cell + n.dataset.mark)"
        )
        return tokens, self.gm.app.locator("#banner, #tray").all_text_contents()

    def is_over(self):
        return self.gm.app.locator("[data-current]").count() == 0

    def whose_turn(self):
        return self.heroes.get(self.gm.app.locator("#banner b").text_content(), self.gm)

    def can(self, action):
        return (
            self.whose_turn().app.locator(f'#turn-actions [data-action="{action}"]:not(.refused)').count() > 0
        )

    def finish_in_app(self, phone):
        """Takes the first open option of each step that is left."""
        phone.rest()
        while phone.app.locator("#panel").is_visible():
            phone.app.locator("#panel .button:not(.refused)").first.click()
            phone.rest()

    def by_grid(self, phone, action):
        revision = self.revision()
        phone.tab("map")
        if action == "move":
            phone.tap(".token.up")
            phone.rest()
            short_cuts = phone.app.locator(".short-cuts .button")
            if not short_cuts.count():
                phone.app.locator("#panel-close").click()
                return
            cell = short_cuts.first.get_attribute("value")
            if phone.app.locator(f'[data-reach~="{cell}"]').count():
                phone.tap_cell(cell)
                expect(phone.app.locator(".confirm")).to_contain_text(cell)
        elif action == "attack":
            phone.app.locator('#turn-actions [data-action="attack"]').click()
            phone.rest()
            if phone.app.locator("#panel:not([hidden]) .button:not(.refused)[value]").count():
                target = phone.app.locator("#panel .button:not(.refused)").first.get_attribute("value")
                if phone.app.locator(f'[data-target="{target}"]').count():
                    phone.tap(f'.token[data-key="{target}"]')
        else:
            # A double tap must pass one turn only, though the next turn's button is in the same place.
            before = phone.app.locator("#latest > div").first.get_attribute("data-entry")
            phone.app.locator('#turn-actions [data-action="end"]').dblclick(delay=50)
            phone.rest()
            expect(phone.app.locator("#latest > div").nth(1)).to_have_attribute("data-entry", before)
        self.finish_in_app(phone)
        self.catch_up(revision)

    def by_chat(self, phone, action):
        revision = self.revision()
        phone.view("group")
        expect(phone.pane.locator(".message:has(.keyboard)").last).to_contain_text(
            self.gm.app.locator("#banner b").text_content()
        )
        button = phone.buttons().filter(has_text=self.words[action])
        while True:
            before = phone.pane.locator(".messages").text_content()
            button.click()
            expect(phone.pane.locator(".messages")).not_to_have_text(before)
            if not phone.buttons().filter(has_text="‹").count():
                break
            button = phone.buttons().first
            if phone.buttons().filter(has_text="⭐").count() and len(button.text_content()) <= 3:
                # Only the keypad, with no short cut above it: there is no better place to attack from.
                button, revision = phone.buttons().last, None
        if revision:
            self.catch_up(revision)

    def step(self, moved):
        """One action, whose type it gives. The first player uses the chat, the others the grid."""
        phone = self.whose_turn()
        if self.gm.app.locator("#tray .question").count():
            revision = self.revision()
            self.gm.tab("map")
            self.gm.app.locator("#turn-actions .answer").first.click()
            self.finish_in_app(self.gm)
            self.catch_up(revision)
            return "answer"
        action = "attack" if self.can("attack") else "move" if self.can("move") and not moved else "end"
        (self.by_chat if phone is self.players[0] else self.by_grid)(phone, action)
        return action

    def play(self, until):
        moved = False
        for _ in range(150):
            action = self.step(moved)
            moved = action != "end" and (moved or action == "move")
            if until(action):
                return
        pytest.fail("the fight does not get there")


@pytest.mark.parametrize(("game", "language"), [("trepet", "ru"), ("farlands", "en")])
def test_a_group_plays_its_first_fight(game, language, tmp_path, browser):
    with Program(tmp_path) as program, browser.new_page(viewport={"width": 1500, "height": 900}) as page:
        crashes = []
        page.on("pageerror", lambda error: crashes.append(error))
        page.goto(f"{program.address}?lang={language}")
        evening = Evening(page, language)
        gm, players, words = evening.gm, evening.players, evening.words

        # The GM starts the adventure; each player takes a character and opens the app from the group.
        gm.send(f"/newgame {game} demo")
        for phone in players:
            free = phone.pane.locator(".keyboard button", has_text="🙋")
            for taken in evening.heroes:
                expect(free.filter(has_text=taken)).to_have_count(0)
            button = free.first
            name = button.text_content().removeprefix("🙋 ")
            button.click()
            expect(evening.group.locator(".keyboard button", has_text=f"🙋 {name}")).to_have_count(0)
            evening.heroes[name] = phone
        for phone in (gm, *players):
            phone.press("📱")
            expect(phone.app.locator(".token")).to_have_count(4)
        for name, phone in evening.heroes.items():
            phone.tab("sheet")
            expect(phone.app.locator('[data-tab="sheet"] h1')).to_have_text(name)
            phone.tab("gear")
            expect(phone.app.locator(".item").first).to_be_visible()

        # The fight starts, and goes on to its first attack.
        revision = evening.revision()
        gm.send("/fight")
        expect(evening.group).to_contain_text("▶️")
        evening.catch_up(revision)
        assert not evening.is_over()
        shown = []

        def attacked(action):
            shown.append(evening.battle())
            return action == "attack"

        attacked("")
        evening.play(until=attacked)

        # The GM undoes it, on the GM's phone.
        assert shown[-1] != shown[-2]
        gm.tab("log")
        gm.app.locator("#log .undo").first.click()
        expect(players[0].app.locator("#latest .undone")).to_have_count(1)
        expect(gm.app.locator("#log .undone")).to_have_count(1)
        assert evening.battle() == shown[-2]

        # A change of health and a gift reach the player's open phone.
        name, phone = list(evening.heroes.items())[1]
        field = HEALTH[game]
        phone.tab("sheet")
        phone.app.locator("body").evaluate("() => { window.notReloaded = true }")
        gm.tab("party")
        gm.app.locator(".creature", has_text=name).click()
        gm.app.locator("#panel .to-sheet").click()
        expect(gm.app.locator('[data-tab="sheet"] h1')).to_have_text(name)
        gm.app.locator(f'.meter[data-field="{field}"]').click()
        gm.app.locator('#panel [data-action="set"]').click()
        gm.app.locator("#panel input").fill("7")
        gm.app.locator("#panel input").press("Enter")
        expect(phone.app.locator(f'.meter[data-field="{field}"]')).to_contain_text(" 7/")
        phone.tab("gear")
        gm.tab("gear")
        gm.app.locator('#gear-actions [data-action="give"]').click()
        gm.app.locator("#panel input").fill(f"{words['gift']} 1")
        gm.app.locator("#panel input").press("Enter")
        expect(phone.app.locator(".item", has_text=words["gift"])).to_be_visible()
        expect(evening.group).to_contain_text(words["gift"])

        # The program stops and starts. The open phones come back by themselves, to the same turn.
        before = [
            gm.app.locator(f'[data-fragment="{part}"]').text_content()
            for part in ("banner", "tokens", "tray")
        ]
        assert program.stop() == ""
        expect(phone.app.locator("#offline")).to_be_visible()
        program.start()
        expect(page.locator("body")).to_have_attribute("data-connection", "online")
        for each in (gm, *players):
            each.view("app")
            expect(each.app.locator("#offline")).to_be_hidden()
            expect(each.app.locator("#latest > div").first).to_contain_text(words["gift"])
        after = [
            gm.app.locator(f'[data-fragment="{part}"]').text_content()
            for part in ("banner", "tokens", "tray")
        ]
        assert after == before
        assert phone.app.locator("body").evaluate("() => window.notReloaded")

        # The fight goes on until one side is down. The GM weakens the enemies, or it would take minutes.
        for enemy in gm.app.locator(".token.enemy:not(.health-0)").all():
            for part in FRAIL[game]:
                revision = evening.revision()
                gm.send(f"/set {enemy.get_attribute('data-name')} {part} 1")
                evening.catch_up(revision)
        evening.play(until=lambda action: evening.is_over())
        expect(evening.group).to_contain_text(words["over"])
        assert 2 in [gm.app.locator(f".token.{side}.health-0").count() for side in ("party", "enemy")]
        assert program.stop() == ""
        assert not crashes
