"""Four players and the GM visit a fight against seven enemies once a day, in random order."""

import random
from collections import Counter
from dataclasses import dataclass, field

from backend.table import games
from rules.engine.combat import due
from rules.engine.language.phrases import Refusal
from rules.engine.sight import Viewer
from rules.features.adventure.demo import add_hero, stage_demo
from rules.features.plans.actions import planners
from rules.features.plans.records import Plan
from rules.features.tactics.hooks import TacticsHooks
from rules.features.tactics.wishes import Wish, first_open
from tests.rules.harness import GM, Game, decide

#: With the starter adventure's two of each, these make four heroes and seven enemies.
HEROES = {"trepet": ("Ждан", "Ольха"), "farlands": ("Лада", "Ярош")}
ENEMIES = {"trepet": {"archer": 1, "wolf": 2, "deadman": 2}, "farlands": {"goblin": 3, "wolf": 2}}


@dataclass
class Tally:
    """A day's round is the one that is open at dawn. Rounds that run ahead of it earn nothing."""

    on_time: int = 0
    late: int = 0
    days: int = 0
    #: Every round that was finished, those that ran ahead included.
    played: int = 0
    #: What each late round was waiting for at the end of its day.
    causes: Counter = field(default_factory=Counter)

    @property
    def share(self):
        return self.on_time / (self.on_time + self.late)

    def __str__(self):
        rounds = f"{self.on_time} of {self.on_time + self.late} rounds ({self.share:.0%}) within their day"
        return f"{rounds}; {self.played} rounds in {self.days} days; late for {dict(self.causes)}"


class Week(Game):
    """`players` and `gm` say how people get ahead: by "plans", by "autoplay", or not at all."""

    def __init__(self, name, seed, players=None, gm=None):
        super().__init__(games.ruleset(name), seed=seed)
        self.players, self.gm, self.rng = players, gm, random.Random(seed)
        self.arrange(stage_demo)
        for hero in HEROES[name]:
            self.arrange(lambda play, hero=hero: add_hero(play, hero))
        for key, count in ENEMIES[name].items():
            self.act("npc", name=self.ruleset.bestiary[key].name.en, count=count)
        present = self.sight().creatures
        assert Counter(creature.hero for creature in present) == {True: 4, False: 7}
        self.people = [GM, *(Viewer(creatures=frozenset({c.id})) for c in present if c.hero)]
        self.round = 1
        self.act("fight")

    def live(self, tally, days=60):
        """Plays the fight to its end."""
        overdue = None
        for _ in range(days):
            at_dawn = self.round
            for person in self.rng.sample(self.people, len(self.people)):
                self.visit(person)
            is_over = not self.sight().in_fight
            tally.days += 1
            if at_dawn != overdue and (is_over or self.round > at_dawn):
                tally.on_time += 1
            elif at_dawn != overdue:
                overdue = at_dawn
                tally.late += 1
                tally.causes[self.cause()] += 1
            if is_over:
                break
        tally.played += self.round

    def cause(self):
        sight = self.sight()
        if question := sight.blocking_question:
            return question.kind
        if plan := sight.current and sight.record(Plan, sight.current.id):
            return plan.stopped.code if plan.stopped else "pause"
        return "pause" if due.is_paused(sight) else "no plan"

    def visit(self, person):
        """Does all that waits for this person, plans the next turn, and leaves until tomorrow."""
        has_lifted = False
        for _ in range(1000):
            sight = self.sight(person)
            if not sight.in_fight:
                return
            if due.is_paused(sight) and not has_lifted:
                has_lifted = self.send(person, "go_on")
            elif not (self.answer(sight) or self.take_turn(sight) or self.look_ahead(sight)):
                return
        raise AssertionError("the visit never ends")

    def answer(self, sight):
        for question in sight.scene.questions:
            is_mine = sight.viewer.gm if question.for_gm else self.plays(sight.viewer, question.creature)
            if is_mine and question.answers:
                return self.send(
                    sight.viewer, "answer", question=question.id, answer=question.answers[0].value
                )
        return False

    def take_turn(self, sight):
        """The GM never plays for a hero. The game's tactics stand in for a person's judgement."""
        up = sight.current
        if not up or sight.blocking_question or due.is_paused(sight) or not self.plays(sight.viewer, up.id):
            return False
        action = first_open(sight, [*sight.hooks(TacticsHooks).wishes(sight, up), Wish("end")])
        self.play(sight.viewer, action)
        return True

    def look_ahead(self, sight):
        way = self.gm if sight.viewer.gm else self.players
        if way == "autoplay":
            self.gm = None
            return self.send(GM, "autoplay", creature="all")
        own = (c for c in planners(sight) if way and self.plays(sight.viewer, c.id))
        unplanned = (c for c in own if not sight.record(Plan, c.id))
        return any(self.plan(sight, creature) for creature in unplanned)

    def plan(self, sight, creature):
        """An attack on one of the two nearest enemies, or failing that a defence. No default is changed."""
        foes = [c for c in sight.creatures if c.side != creature.side and not sight.ruleset.is_out(c)]
        foes.sort(key=lambda foe: foe.cell.distance(creature.cell))
        intents = [{"intent": "attack", "target": foe.id} for foe in self.rng.sample(foes[:2], len(foes[:2]))]
        for intent in (*intents, {"intent": "defend"}, {"intent": "end"}):
            try:
                return self.send(sight.viewer, "plan", actor=creature.id, **intent)
            except Refusal:
                continue
        return False

    def plays(self, person, creature_id):
        return not self[creature_id].hero if person.gm else creature_id in person.creatures

    def send(self, person, kind, /, **fields):
        self.play(person, self.ruleset.actions[kind].model_validate(fields))
        return True

    def play(self, person, action):
        """The action, and then all that is due, as the table plays it."""
        while action:
            self.world = decide(self.ruleset, self.world, person, action, self.dice).world
            sight = self.sight()
            self.round = sight.fight.round if sight.in_fight else self.round
            action, person, *_ = next(iter(due.everywhere(sight).values()), (None, None))


def measure(name, seeds, players=None, gm=None):
    tally = Tally()
    for seed in seeds:
        Week(name, seed, players, gm).live(tally)
    return tally
