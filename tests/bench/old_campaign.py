"""A seeded campaign that is a year old and near the limits.

`python -m tests.bench.old_campaign FOLDER` leaves a database of each game there.
"""

import itertools
import random
import sys
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from backend.sandbox import StandIn
from backend.store.database import Database
from backend.table import games
from backend.table.members import membership
from backend.table.members.membership import Person
from backend.table.table import Table
from rules.engine.language.phrases import Refusal, Text
from rules.engine.scene import fog, placement, saved_maps
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.steps.offers import walk
from rules.features.homebrew import storage, wording
from rules.features.homebrew.kinds import kind_named
from rules.features.journal import notes
from rules.features.trade.shops import MOST_SHOPS, Shop
from rules.features.travel import world_map
from tests.rules.harness import Dice

#: The GM and the first two players are the club's.
GM, PLAYERS = 11, (12, 13, 21, 22, 23, 24)
ENTRIES, ENEMIES, HOMEBREW, SAVED_MAPS, SIZE = 5000, 54, 500, 40, 60
_YEAR, _FIGHTS, _FIGHT_ENTRIES = 365 * 24 * 3600, 12, 50
_WORDS = """дорога уходит в туман и отряд молча идёт за проводником мимо старой мельницы где вчера горел свет
стражник смотрит на нас долго потом кивает ворота скрипят пахнет дымом хлебом мокрой шерстью
я проверяю ремни достаю карту спрашиваю хозяина о караване который пропал у брода три дня назад"""
_SYLLABLES = ("ба", "ве", "го", "ду", "жи", "зо", "ка", "ле", "ми", "но", "пу", "ра", "си", "то")


class _Chance(Dice):
    def new_id(self):
        return f"{self.random.getrandbits(48):012x}"


def build(path, game):
    """The campaign lives in the first group that a `StandIn` adds, and ends outside a fight."""
    with closing(Database(path)) as db:
        db.run("PRAGMA synchronous = OFF")
        year = _Year(db, game)
        year.furnish()
        year.play()
        db.run("DELETE FROM timers")
        db.empty_journal()


class _Year:
    def __init__(self, db, game):
        self.rng, self.now = random.Random(1), time.time() - _YEAR
        self.table = Table(db, _Chance(seed=1), lambda: self.now)
        self.names = ("".join(parts).title() for parts in itertools.product(_SYLLABLES, repeat=3))
        chat = StandIn().add_group("Костёр")
        self.id = membership.start(self.table, Person(GM, "Мастер", "ru"), chat, 0, game, demo=True).id
        self.logged = 1

    @property
    def campaign(self):
        return self.table.campaign(self.id)

    def act(self, user, kind, /, **fields):
        self.table.act(self.campaign, user, {"type": kind, **fields})
        self.logged += 1
        self.now = min(self.now + _YEAR / ENTRIES, time.time())

    def stage(self, change):
        def mutation(edit):
            change(edit.play)
            edit.play.tell("narration", text="…")

        self.table.edit(self.campaign, GM, "stage", mutation, "app")

    def text(self, words):
        return " ".join(self.rng.choices(_WORDS.split(), k=words)).capitalize() + "."

    # What the campaign holds

    def furnish(self):
        with suppress(Refusal):
            self.act(GM, "endfight")
        self.act(GM, "new_map", size=f"{SIZE}x{SIZE}")
        for change in (self._write_homebrew, self._write_journal, self._save_maps, self._fill_map):
            self.stage(change)
        self.act(GM, "save_encounter", name="Город")
        for user, hero in zip(PLAYERS, membership.unclaimed(self.campaign), strict=False):
            membership.take(self.table, self.campaign, Person(user, f"Игрок {user}", "ru"), hero.id)
        self.act(GM, "atlas", width=world_map.LARGEST, height=world_map.LARGEST)
        self.act(GM, "atlas_reveal", cells=f"A1-{Cell(world_map.LARGEST - 1, world_map.LARGEST - 1).label}")
        # One short of the limit, so that adding one can be timed.
        while len(self._records(Shop)) < MOST_SHOPS - 1:
            self.act(GM, "shop", name=f"Лавка {next(self.names)}")
        ruleset = self.campaign.ruleset
        priced = [key for key in ruleset.items if ruleset.prices.get(key)]
        for shop in (shop for shop in self._records(Shop) if not shop.lots):
            self.act(GM, "stock", shop=shop.id, goods=" ".join(self.rng.sample(priced, 50)))

    def _records(self, kind):
        return self.campaign.sight(self.campaign.viewer(GM)).records(kind)

    def _write_homebrew(self, play):
        ledger, added = storage.ledger_of(play), []
        for sort, count in (("item", HOMEBREW * 4 // 5), ("creature", HOMEBREW // 5)):
            kind = kind_named(play.ruleset, sort)
            for like in itertools.islice(itertools.cycle(kind.copyable(play.ruleset)), count):
                data = {**wording.data_of(play, kind, like), "hidden": self.rng.random() < 0.1}
                added.append(ledger.add(kind, kind.named(play.ruleset, data, next(self.names))))
        storage.keep(play, ledger, added)

    def _write_journal(self, play):
        topics = itertools.cycle(notes.topics(play))
        # One short of the limit, so that adding one can be timed.
        for _ in range(notes.MOST_NOTES - 1 - len(play.records(notes.Note))):
            title, text, secret = (Text.of(self.text(words)) for words in (3, 50, 15))
            shown = self.rng.random() < 0.8
            notes.add(
                play, notes.Note(topic=next(topics), title=title, text=text, secret=secret, shown=shown)
            )

    def _laden(self, play, creature):
        listed = list(play.ruleset.printed.items.values())
        stacks = self.rng.sample(listed, self.rng.randint(20, 45) - len(creature.items))
        if creature.hero:
            # An overloaded hero could not move.
            stacks = [item.but(weight=0) for item in stacks]
        items = (*creature.items, *(item.but(place="packed") for item in stacks))
        return creature.but(items=tuple(item.but(id=play.chance.new_id()) for item in items))

    def _enemy(self, play):
        return self._laden(play, play.ruleset.bestiary[self.rng.choice(("bandit", "archer"))])

    def _ground(self, play, size):
        """Trees and rocks, with the first eight rows clear."""
        symbols = ["." if y < 8 else "." * 30 + "To," for y in range(size)]
        rows = tuple("".join(self.rng.choices(row, k=size)) for row in symbols)
        return BattleMap(rows=rows, legend=play.ruleset.terrain)

    def _save_maps(self, play):
        for number in range(SAVED_MAPS):
            enemies = [
                self._enemy(play).but(
                    id=play.chance.new_id(), name=Text.of(next(self.names)), cell=Cell(x, 4), arrival=x
                )
                for x in range(1, 9)
            ]
            entrances = [Cell(x, 3) for x in range(1, 7)]
            ground = self._ground(play, 20)
            play.keep(
                saved_maps.made(f"map{number}", f"Засада {number}", ground, enemies, entrances=entrances)
            )

    def _fill_map(self, play):
        ground = self._ground(play, SIZE)
        play.put_map(ground.but(id=play.map.id, fog=ground.area))
        heroes = [creature for creature in play.creatures if creature.hero]
        for x, hero in enumerate(heroes):
            play.put(self._laden(play, hero).but(cell=Cell(x + 1, 3)))
        templates = itertools.cycle(play.ruleset.heroes.values())
        for x in range(len(heroes), len(PLAYERS)):
            hero = self._laden(play, next(templates)).but(name=Text.of(next(self.names)))
            placement.spawn(play, hero, Cell(x + 1, 3))
        clear = [
            Cell(x, y) for y, row in enumerate(ground.rows) for x in range(SIZE) if y > 8 and row[x] == "."
        ]
        for cell in [*(Cell(x, 4) for x in range(1, 7)), *self.rng.sample(clear, ENEMIES - 6)]:
            placement.spawn(play, self._enemy(play).but(met=True), cell)
        fog.settle(play)

    # Its log

    def play(self):
        town = next(each.id for each in self._records(saved_maps.SavedMap) if each.name == "Город")
        mend = partial(_mend, [hero for hero in self.campaign.world.creatures.values() if hero.hero])
        for number in range(_FIGHTS):
            self._live_until(ENTRIES * (number + 1) // (_FIGHTS + 1))
            self.act(GM, "load_encounter", encounter=f"map{number}")
            self._fight()
            self.act(GM, "load_encounter", encounter=town)
            self.stage(mend)
        self._live_until(ENTRIES)
        self.stage(mend)
        self.act(GM, "edit_shop", shop=self._records(Shop)[-1].id, field="open")
        for item in ("money", "rope"):
            self.act(GM, "loot", item=item, count=12)

    def _live_until(self, length):
        while self.logged < length:
            user = self.rng.choice(PLAYERS)
            (hero,) = self.campaign.members[user].creatures
            cell = Cell(self.rng.randrange(12), self.rng.randrange(4)).label
            happenings = {
                35: (user, "say", {"text": self.text(40)}),
                15: (GM, "say", {"text": self.text(90)}),
                34: (user, "roll", {"expression": self.rng.choice(("d20+3", "2d6", "3d8+1"))}),
                8: (user, "walk", {"actor": hero, "cell": cell}),
                4: (GM, "set", {"creature": hero, "field": "money", "value": "+5"}),
                2: (GM, "give", {"creature": hero, "item": self.rng.choice(("torch", "rope"))}),
                1: (GM, "time", {"span": "10m"}),
            }
            by, kind, fields = happenings[self.rng.choices(list(happenings), list(happenings))[0]]
            # Such as a step onto a cell that is taken.
            with suppress(Refusal):
                self.act(by, kind, **fields)

    def _fight(self):
        """Heroes attack and move. Enemies only move, so that the party lives through the year."""
        self.act(GM, "fight")
        for _ in range(_FIGHT_ENTRIES):
            viewer = self.campaign.viewer(GM)
            sight = self.campaign.sight(viewer)
            if not sight.in_fight:
                return
            kinds = {"answer", "next_round", "end", "move"}
            if sight.current and sight.current.hero:
                kinds.add("attack")
            offers = self.campaign.offers(viewer, "main", "more", "question")
            wanted = [o for o in offers if not o.refusal and o.progress.action_type.type_name() in kinds]
            with suppress(Refusal, IndexError):
                progress = self.rng.choice(wanted).progress
                while step := progress.step:
                    option = self.rng.choice(step.open_options)
                    draft = {**progress.draft, **option.also, step.field: option.value}
                    progress = walk(sight, progress.action_type, draft)
                self.act(GM, progress.action_type.type_name(), **progress.action)
        self.act(GM, "endfight")


def _mend(heroes, play):
    """Heroes get back the health that they began with, so that they stay on their feet all year."""
    for hero in heroes:
        now = play.creature(hero.id)
        play.put(hero.but(cell=now.cell, items=now.items, money=now.money))


if __name__ == "__main__":
    for name in sys.argv[2:] or games.GAMES:
        build(Path(sys.argv[1]) / f"{name}.db", name)
