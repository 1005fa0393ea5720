"""A whole turn through a link that drops and delays at random, with every tap doubled."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.bad_link import BadLink
from tests.seeds import SEEDS

FATES = {"pass": 6, "lose answer": 2, "lose request": 1, "hold": 2}
RETRY = ":is(#outcome, #failure) .button:visible"
#: The taps after a move that end in a blow at the bandit, and the action that they come to.
ATTACKS = {
    "farlands": (["Атака", "Разбойник", "Рука"], "attack"),
    "trepet": (["север", "Комбинация", "Атака+Мент", "Левая нога"], "combo"),
}


class Player:
    def __init__(self, venue, game, seed):
        self.venue, self.rng = venue, random.Random(f"{game} {seed}")
        # Chance alone may spare all four actions of the turn.
        self.lost_try = 1 + seed % 4
        self.link = BadLink(venue, "anya")
        self.phone = self.link.phone

    def tap(self, target):
        """Does what the screen says until the tap has gone through."""
        self._tap_twice(target)
        while True:
            expect(self.phone('#outcome[data-outcome="unknown"]')).to_be_hidden()
            if not self.phone(RETRY).count():
                break
            self._tap_twice(self.phone(RETRY).first)
        self.phone.rest()

    def press(self, text):
        within = "#panel-body" if self.phone("#panel").is_visible() else "main"
        self.tap(self.phone(f"{within} button:visible", text).first)

    def _tap_twice(self, target):
        self._look()
        # Any request may meet a spell in which nothing gets through, so that every try of it fails.
        spell = self.rng.choices(["lose answer", "hold"], k=1) * self.rng.choice([0, 0, 4])
        fates = [*self.rng.choices(list(FATES), list(FATES.values()), k=self.rng.randrange(2)), *spell]
        fates += self.rng.choices(list(FATES), list(FATES.values()), k=3)
        lags = [self.rng.choice([0, 20, 125]) for _ in range(8)]
        self.link.make_erratic(fates, lags, [self.rng.random() < 0.15 for _ in fates], self.lost_try)
        point = target() if callable(target) else target
        self.phone.double_tap(point, self.rng.uniform(0.15, 0.25), is_answered=self.rng.random() < 0.7)

    def _look(self):
        """The screen moves while the link's strip comes and goes, and a player aims at a still one."""
        self.link.make_erratic([], [], [])
        self.link.await_socket()
        expect(self.phone("#offline")).to_be_hidden()
        self.venue.settle()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["trepet", "farlands"])
def test_the_log_holds_exactly_what_was_chosen(venue, game, seed):
    hero = venue.face_an_enemy(game)
    player = Player(venue, game, seed)
    phone, (taps, blow) = player.phone, ATTACKS[game]

    player.press("Идти")
    player.tap(lambda: phone.point("F6"))
    player.tap(phone(".confirm"))
    for text in taps:
        player.press(text)
    player.tap(phone('[data-go="log"]'))
    player.tap(phone('#log-actions [data-action="say"]'))
    phone("#typed").fill("Сдавайся!")
    player.tap(phone(".typing .send"))
    player.tap(phone('[data-go="map"]'))
    player.press("Конец хода")

    player.link.release()
    assert venue.logged("anya") == ["move", blow, "say", "end"]
    assert venue.creature(hero).cell.label == "F6"
    venue.settle()
    phone.tab("log")
    expect(phone("#log .post", "Сдавайся!")).to_have_count(1)
    expect(phone("#log .entry", taps[-1].lower())).to_have_count(1)
    keys = {sent["key"] for sent in player.link.sent}
    assert len(player.link.sent) > len(keys) >= 4, "the link lost nothing"
