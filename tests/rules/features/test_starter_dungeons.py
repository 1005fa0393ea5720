"""Each starter adventure's dungeon, as its two ready-made heroes find it."""

import pytest

from backend.table import games
from backend.table.forecast import trials
from rules.engine.gear import containers
from rules.engine.language.phrases import LANGUAGES
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell
from rules.features.adventure.demo import stage_demo
from rules.features.tactics import simulation
from rules.features.tactics.suggestion import play_turn
from rules.features.things.pins import Pin
from rules.features.things.traps import Trap, TrapHooks
from tests.rules.harness import Game

#: What the leader does. A locked door is tried before its key is found, and `secret` searches until it shows.
ROUTES = {
    "farlands": "loot E2, torch, walk H4, walk G7, locked F7, loot K8, key F7, walk D7, onward, "
    "walk B7, climb, walk K3, fight, walk H4, walk H7, onward, walk F7, secret E7, walk D7, loot B7",
    "trepet": "loot E6, torch, walk C3, locked E3/F3, loot B4, key E3/F3, walk H3, onward, "
    "walk I4, secret I5, walk I7, loot G8, walk J3, climb, walk H5, fight, walk G5, walk D5, onward, loot B7",
}
each_game = pytest.mark.parametrize("name", ROUTES)


class Delve(Game):
    def __init__(self, name, language="en"):
        super().__init__(games.ruleset(name), seed=1)
        self.world = self.world.but(settings=self.world.settings.but(sight=True))
        self.arrange(lambda play: stage_demo(play, language))
        self.hero = self.sight().companions[0].id
        self.player, self.calls = Viewer(creatures=frozenset([self.hero])), 0
        self.act("load_encounter", encounter=self.ruleset.demo.scenes[-1].encounters[0])

    def do(self, kind, **given):
        return self.act(kind, by=self.player, actor=self.hero, **given)

    def door(self, at):
        ground = self.sight().map
        return ground.door(ground.place(at)).state

    def walk(self, cell):
        # A hero who notices a trap stops short of it.
        for _ in range(3):
            if self[self.hero].cell.label != cell and not self.sight().scene.hold:
                self.do("walk", cell=cell)

    def loot(self, cell):
        self.do("open", door=cell)
        self.do("take", heap=containers.on(self.sight(), Cell.parse(cell)).id, item="all")

    def torch(self):
        torch = next(item for item in self[self.hero].items if item.key == "torch")
        hand = {"to": "left_arm"} if self.ruleset.name == "trepet" else {"place": "held", "off_hand": True}
        self.do("equip", item=torch.id, **hand)
        assert self.ruleset.shines(self[self.hero])

    def locked(self, at):
        assert self.do("open", door=at).door(at) == "locked"

    def key(self, at):
        assert self.do("open", door=at, method="key").door(at) == "open"

    def secret(self, at):
        assert self.door(at) == "secret"
        assert any(self.do("search").door(at) != "secret" for _ in range(10))

    def climb(self):
        self.above = self.sight().records(Pin)
        self.do("climb")

    def onward(self):
        assert self.sight().scene.hold.call
        self.act("release_party")

    def fight(self):
        assert self.sight().scene.hold.call
        self.act("fight")
        while self.sight().in_fight:
            self.arrange(play_turn)
        assert not any(map(self.ruleset.is_out, self.sight().companions))


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_heroes_see_every_room_and_call_the_gm_three_times(name, language):
    game = Delve(name, language)
    game.do("lead")
    for step in ROUTES[name].split(", "):
        verb, *place = step.split()
        getattr(game, verb)(*place)
    pins = [*game.above, *game.sight().records(Pin)]
    assert sum(pin.read for pin in pins) == sum(bool(pin.words) for pin in pins) >= 6
    assert [pin.entered for pin in pins if pin.calls] == [True]


@each_game
def test_a_trap_names_a_hazard_of_its_game(name):
    sight = Delve(name).sight()
    (trap,) = sight.records(Trap)
    assert trap.hazard in [option.value for option in sight.hooks(TrapHooks).hazards(sight)]


@each_game
def test_the_patrol_is_beaten_nine_times_in_ten(name):
    game = Delve(name)
    (lower,) = (key for key, level in game.ruleset.demo.dungeon.items() if level.cast)
    world = simulation.set_stage(game.ruleset, game.world, lower, game.dice)
    assert sum(trials.play(game.ruleset, world, 1, run).winner == "party" for run in range(10)) >= 9
