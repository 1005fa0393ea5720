"""Plays the rules alone, with scripted or seeded dice, and checks what must hold after every action."""

import random
from collections import deque
from dataclasses import fields, is_dataclass

import pytest

from content.wording import Reader
from rules.engine import decision
from rules.engine.display import router
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.marks import known_marks
from rules.engine.language.phrases import LANGUAGES, Joined, Phrase, Refusal, Secret, Sum, Text
from rules.engine.play import Play
from rules.engine.scene import placement
from rules.engine.sight import Sight, Viewer
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.steps.offers import offers, walk
from rules.features.homebrew.entries import ruleset_of

GM = Viewer(gm=True)


def decide(ruleset, world, viewer, action, chance):
    return decision.play_out(Play(ruleset, world, viewer, chance), action)


class Dice:
    """Shows the scripted faces in order. Past them it needs a seed, so a stray roll fails the test."""

    def __init__(self, seed=None):
        self.script = deque()
        self.random = None if seed is None else random.Random(seed)
        self.ids = 0

    def roll(self, faces):
        if not self.script:
            assert self.random, f"an unscripted d{faces} was rolled"
            return self.random.randint(1, faces)
        face = self.script.popleft()
        assert face <= faces, f"the scripted {face} does not fit a d{faces}"
        return face

    def new_id(self):
        self.ids += 1
        return f"id{self.ids}x"


class Game:
    def __init__(self, ruleset, rows=None, *, seed=None, **options):
        self.printed = ruleset
        self.dice = Dice(seed)
        self.world = decision.new_world(ruleset, Text.of("Test"), self.dice)
        self.events = []
        if rows:
            self.arrange(lambda play: play.put_map(BattleMap(rows=tuple(rows), legend=ruleset.terrain)))
        for option, value in options.items():
            self.act("option", option=option, value=value)

    @property
    def ruleset(self):
        return ruleset_of(self.printed, self.world)

    def arrange(self, change):
        """Set the stage by hand, outside any action. Gives what `change(play)` gave."""
        play = Play(self.ruleset, self.world, GM, self.dice)
        result = change(play)
        self.world = play.world
        return result

    def add(self, creature, cell, **changes):
        """Put a creature on a cell such as "C5", and give its id."""
        return self.arrange(lambda play: placement.spawn(play, creature.but(**changes), Cell.parse(cell))).id

    def change(self, creature_id, **changes):
        self.arrange(lambda play: play.change(self[creature_id], **changes))

    def __getitem__(self, creature_id):
        return self.world.creatures[creature_id]

    def sight(self, viewer=GM):
        return Sight.of(self.ruleset, self.world, viewer)

    def act(self, kind, /, *, dice=(), by=GM, **given):
        """Play an action, which must use every scripted die."""
        self.dice.script = deque(dice)
        action = self.ruleset.actions[kind].model_validate(given)
        play = decide(self.ruleset, self.world, by, action, self.dice)
        assert not self.dice.script, f"dice left unrolled: {list(self.dice.script)}"
        word([event.phrase for event in play.events])
        before = dict(self.world.entities())
        for key, entity in play.world.entities():
            if before.get(key) is not entity:
                stored = self.ruleset.entity_type(key).model_validate_json(
                    entity.model_dump_json(warnings="error")
                )
                assert stored == entity, f"{key} changes when it is stored"
        self.world, self.events = play.world, play.events
        return self

    def refused(self, kind, /, **given):
        """The code with which an action is refused."""
        with pytest.raises(Refusal) as caught:
            self.act(kind, **given)
        word(caught.value.phrase)
        return caught.value.code

    def said(self, language="ru", *, gm=True):
        """The last action's events, as the GM or a player reads them."""
        read = Reader(language, knows_secrets=gm)
        return "\n".join(read(event.phrase) for event in self.events if gm or not event.gm_only)

    def offered(self, viewer=GM):
        return {o.progress.action_type.type_name(): o for o in offers(self.sight(viewer)) if not o.refusal}

    def step(self, kind, /, by=GM, **draft):
        """The next choice of an action, given these."""
        return walk(self.sight(by), self.ruleset.actions[kind], draft).step

    def play_at_random(self, rng, weights=None):
        """One action of whoever is up or asked, chosen only from what is offered. Gives its type.

        `weights` makes some types likelier; the default is 1.
        """
        sight = self.sight()
        legal = [offer for offer in offers(sight) if not offer.refusal and _moves_the_fight_on(offer)]
        assert legal, "a dead end: nothing is offered"
        (offer,) = rng.choices(
            legal, [(weights or {}).get(o.progress.action_type.type_name(), 1) for o in legal]
        )
        progress = offer.progress
        if progress.action_type.shortcut == "on_token":
            # To keep the frame fast, its targets are tried only on the tap. So one may be refused, in words.
            tapped = {**offer.start, progress.step.field: rng.choice(progress.step.options).value}
            try:
                progress = walk(sight, progress.action_type, tapped)
            except Refusal as refusal:
                word(refusal.phrase)
                return self.play_at_random(rng, {**(weights or {}), progress.action_type.type_name(): 0})
        while step := progress.step:
            word([step.prompt, step.options[:12]])
            featured = [option for option in step.open_options if option.featured]
            option = rng.choice(featured if featured and rng.random() < 0.7 else step.open_options)
            progress = walk(
                sight, progress.action_type, {**progress.draft, **option.also, step.field: option.value}
            )
        kind = progress.action_type.type_name()
        self.act(kind, **progress.action)
        return kind

    def show_everything(self):
        """Word every sheet, token, item and offer, as the GM and as a player."""
        for viewer in (GM, Viewer(creatures=frozenset(c.id for c in self.sight().creatures if c.hero))):
            sight, ruleset = self.sight(viewer), self.ruleset
            word([known_marks(sight), [offer.refusal for offer in offers(sight)]])
            word(
                [
                    atlas := ruleset.hooks(DisplayHooks).atlas(sight),
                    atlas and ruleset.hooks(DisplayHooks).atlas_buttons(sight),
                    [
                        (link, router.page(sight, None, link.key))
                        for link in router.links(sight, None, "desk")
                    ],
                ]
            )
            for own in (None, *(c for c in sight.creatures if viewer.controls(c.id))):
                links = router.links(sight, own, "game")
                word([links, [router.page(sight, own, link.key) for link in links]])
            if sight.current:
                word(ruleset.hooks(DisplayHooks).turn_budget(sight, sight.current))
            for c in sight.creatures:
                word(
                    [
                        ruleset.hooks(DisplayHooks).sheet(sight, c),
                        ruleset.hooks(DisplayHooks).token_summary(sight, c),
                        ruleset.fields(sight, c),
                    ]
                )
                word(ruleset.hooks(DisplayHooks).inventory(sight, c))
                word(
                    [
                        ruleset.hooks(DisplayHooks).describe_load(sight, c),
                        [ruleset.hooks(DisplayHooks).describe_item(item) for item in c.items],
                    ]
                )


def _moves_the_fight_on(offer):
    action_type = offer.progress.action_type
    if not action_type.by_the_book or action_type.type_name() == "auto":
        return False
    return action_type.menu in ("main", "more", "question") or action_type.type_name() == "next_round"


def word(thing):
    """Word every phrase inside `thing` in both languages. A missing message or variable raises."""
    if isinstance(thing, Phrase | Secret | Joined | Sum):
        for language in LANGUAGES:
            Reader(language, knows_secrets=True)(thing)
            Reader(language)(thing)
    elif isinstance(thing, list | tuple):
        for part in thing:
            word(part)
    elif is_dataclass(thing):
        word([getattr(thing, field.name) for field in fields(thing)])
