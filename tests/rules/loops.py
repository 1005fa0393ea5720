"""A seeded search for what players can gain again and again, with no GM, while the clock stands still.

It plays short runs of the actions on offer. Goods that a run uses up are counted at what the shop asks, and
goods that it makes at what the shop pays, so one craft stands for the whole of buying, making and selling.
A run that loses nothing and gains something is played several times more, with the party hurt and drained
anew before each. What still gains is a loop; what is allowed once a day, or uses up its source, is not.
"""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from rules.engine import decision
from rules.engine.gear.heaps import Heap
from rules.engine.gear.market import price_key
from rules.engine.language.phrases import Refusal
from rules.engine.play import Play
from rules.engine.sight import Sight, Viewer
from rules.engine.steps.choices import Option
from rules.engine.steps.offers import offers, walk
from rules.features.trade import shops
from tests.rules.harness import GM

_MOST_TRIES, _LONGER_RUNS, _REPEATS = 20, 80, 4
#: What losing a thing costs when the shop has none.
_PRICELESS = 10**6


class Move(NamedTuple):
    """An action by the labels of its choices, which outlast the ids of used and bought items."""

    action: type
    choices: tuple


@dataclass
class Search:
    game: object
    #: A hero's numbers, of which more is better.
    gauges: Callable
    #: Gives a hero with its wounds, spent mana and worn gear back.
    drained: Callable

    def __post_init__(self):
        self.ruleset, self.start, self.random = self.game.ruleset, self.game.world, self.game.dice.random
        self.party = Viewer(creatures=frozenset(c.id for c in self.start.creatures.values() if c.hero))
        self.gm_sight = self.game.sight()
        (self.shop,) = shops.open_here(self.gm_sight)
        self.asked = {price_key(lot.item): lot.price for lot in shops.on_sale(self.gm_sight, self.shop)}
        #: The types of the actions that were played.
        self.played = set()
        self._path, self._chosen = [], Counter()

    def loops(self, only=None):
        """What each loop gains, by the types of its actions. `only` names those that a run may open with."""
        offered = offers(Sight.of(self.ruleset, self.start, self.party))
        actions = [offer.progress.action_type for offer in offered if not offer.refusal]
        actions = [action for action in actions if not only or action.type_name() in only]
        found, tried, free = {}, set(), []

        def try_run(kinds):
            world, run = self.start, []
            for kind in kinds:
                self._path = [kind]
                if made := self._play(world, kind, self._any_choice):
                    world = made[0]
                    run.append(made[1])
            names = tuple(move.action.type_name() for move in run)
            if run and world is not self.start and str(run) not in tried:
                tried.add(str(run))
                free.append(run[0].action)
                is_known = run[1:] and any((name,) in found for name in names)
                if not is_known and self._gains(self.start, world) and (gains := self._lasting(run)):
                    found[names] = gains | found.get(names, set())

        for action in actions:
            for _ in range(_MOST_TRIES):
                known = len(self._chosen)
                try_run([action])
                try_run([action])
                if len(self._chosen) == known:
                    break
        openers = list(dict.fromkeys(free))
        everything = [a for a in self.ruleset.actions.values() if a.in_play or a in actions]
        for _ in range(_LONGER_RUNS):
            first = self.random.choice(openers)
            # The same action often goes on with its work, and another may only now be on offer.
            pools = self.random.choices([[first], openers, everything], k=self.random.randint(1, 3))
            try_run([first, *map(self.random.choice, pools)])
        return found

    def _any_choice(self, step):
        """One of the options that have been chosen least often after the same choices."""
        if options := step.open_options:
            self.random.shuffle(options)
            option = min(options, key=lambda option: self._chosen[(*self._path, option.value)])
            self._path.append(option.value)
            self._chosen[tuple(self._path)] += 1
            return option
        return {"text": Option("1", "1"), "number": Option(1, 1)}.get(step.accepts)

    def _play(self, world, action, choose):
        """The world after the action and its move. None if it is refused, takes time or starts a fight."""
        sight = Sight.of(self.ruleset, world, self.party)
        with suppress(Refusal):
            progress = walk(sight, action, {}, choose)
            if progress.step:
                return None
            play = Play(self.ruleset, world, self.party, self.game.dice)
            decision.play_out(play, action.read(progress.action), sight)
            self.played.add(action.type_name())
            if play.scene.clock == sight.scene.clock and not play.in_fight:
                return play.world, Move(action, tuple((s.field, option) for s, option in progress.made))
        return None

    def _lasting(self, run):
        """What the run gains when it is repeated: nothing, unless it still does so in the last two times."""
        world, gains = self.start, []
        for _ in range(_REPEATS):
            world = before = self._drain(world)
            for move in run:
                if made := self._play(world, move.action, _as_before(move)):
                    world = made[0]
            gains.append(self._gains(before, world))
        return set() if None in gains else gains[-1] | gains[-2]

    def _drain(self, world):
        play = Play(self.ruleset, world, GM, self.game.dice)
        for name in self.party.creatures:
            play.put(self.drained(world.creatures[name]))
        return play.world

    def _gains(self, before, after):
        """The names of what has grown, or None if anything has shrunk."""
        (had, goods_had, _), (has, goods, pieces) = self._holdings(before), self._holdings(after)
        has.subtract(had)
        used, made = goods_had - goods, goods - goods_had
        has["money"] -= sum(self.asked.get(key, _PRICELESS) * count for key, count in used.items())
        has["money"] += sum(shops.offer_for(self.gm_sight, self.shop, pieces[k], n) for k, n in made.items())
        if min(has.values()) < 0:
            return None
        is_free = made and not used and self._money(after) >= self._money(before)
        return set(+has) | ({"goods"} if is_free else set())

    def _holdings(self, world):
        """The party's numbers, its goods by key, and the newest piece of each."""
        numbers, goods, pieces = Counter(), Counter(), {}
        for name in self.party.creatures:
            numbers.update(self.gauges(Sight(self.ruleset, world, GM), world.creatures[name]))
        for holder in self._holders(world):
            numbers["money"] += holder.money
            for item in holder.items:
                goods[price_key(item)] += item.count
                pieces[price_key(item)] = item
        return numbers, goods, pieces

    def _holders(self, world):
        heaps = [record for record in world.records.values() if isinstance(record, Heap)]
        return [*world.creatures.values(), *heaps]

    def _money(self, world):
        return sum(holder.money for holder in self._holders(world))


def _as_before(move):
    """Chooses what the move chose: by value, or else by label."""
    chosen = dict(move.choices)

    def choose(step):
        if not (old := chosen.get(step.field)):
            return None
        same = [option for option in step.open_options if option.value == old.value]
        same = same or [option for option in step.open_options if option.label == old.label]
        return same[0] if same else None if step.accepts == "option" else old

    return choose
