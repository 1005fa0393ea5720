"""Seeded play outside battle, through whatever the pages and the offers put before each viewer."""

import random
from collections import Counter

from rules.engine.display import router
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.tasks import SCENE
from rules.engine.language.phrases import Refusal
from rules.engine.steps.choices import Option
from rules.engine.steps.offers import offers, walk
from rules.features.adventure.demo import stage_demo
from rules.features.requests import gm_requests
from rules.trepet.character import body
from rules.trepet.combat.feature import COMBAT
from rules.trepet.gear import containers
from rules.trepet.gear.actions.storage import Depot
from tests.rules.harness import GM, word
from tests.rules.trepet.arena import RULES, Arena, player, read
from tests.rules.trepet.road import ANSWERS

CHAPTERS = [
    action
    for action in RULES.actions.values()
    if action.__module__.startswith("rules.trepet.") and (action not in COMBAT.actions or action is Depot)
]
OTHERS = [RULES.actions[kind] for kind in ("use", "equip", "drop", "give", "call", "answer", "check", "heal")]
TYPED = {"stages": "Нагрев 3-9 нож", "value": "3", "cells": "B2-C3", "die_names": "Ф+М"}
#: What only the world can say, when the choices are all made.
LATE = {
    "trepet-too-heavy",
    "trepet-backpack-full",
    "trepet-not-awake",
    "trepet-gm-has-control",
    "trepet-call-die-gone",
}


def staged(seed):
    game = Arena()
    game.dice.random = random.Random(seed)
    game.arrange(stage_demo)
    heroes = [creature.id for creature in game.sight().creatures if creature.hero]
    for field, value in ANSWERS.items():
        for hero in heroes:
            game.act("form", actor=hero, field=field, value=value)
    # Random play seldom gets as far as an ending, so one hero starts with a period on offer.
    game.act("form_send", actor=heroes[1])
    game.act("decide", matter=gm_requests.waiting(game.sight(), "form")[0].id, verdict="approve")
    for move in ("fill", "offer"):
        game.act("period", creature=heroes[1], period=1, move=move)
    for hero in heroes:
        game.set(hero, "experience", 40).act("give", creature=hero, item="mule")
    return game, [GM, GM, *map(player, heroes)]


def chooser(rng):
    def choose(step):
        word([step.prompt, step.options[:8]])
        if step.open_options and (step.accepts != "text" or rng.random() < 0.8):
            return rng.choice(step.open_options[:30])
        if step.accepts in ("text", "cell"):
            return Option(TYPED.get(step.field, "Нечто"), "")
        return None

    return choose


def buttons(game, viewer):
    """The drafts of every button on every page that this viewer can reach."""
    sight = game.sight(viewer)
    own = next((game[name] for name in viewer.creatures), None)
    keys, found = (
        [link.key for link in router.links(sight, own, "game")],
        RULES.hooks(DisplayHooks).atlas_buttons(sight),
    )
    for key in keys:
        page = router.page(sight, own, key)
        assert page, key
        word(page)
        for part in (part for block in page.blocks for part in (block, *block.parts)):
            found += getattr(part, "buttons", ())
            # The page of the scene is the table's, which the rules alone cannot draw.
            if (linked := getattr(part, "page", "")) and linked not in (*keys, SCENE):
                keys.append(linked)
    return [button.draft for button in found if not button.refusal and button.draft["type"] != "portrait"]


def check(game):
    sight = game.sight()
    for hero in sight.creatures:
        ids = [item.id for item in hero.items]
        assert len(set(ids)) == len(ids)
        assert all(item.inside in (None, *ids) and item.count > 0 for item in hero.items)
        assert all(0 < abs(points) < 10 for points in hero.points.values())
        assert all(0 < lost <= body.most_health(sight, hero, part) for part, lost in hero.wounds.items())
        assert (hero.experience >= 0, containers.load(hero) <= 50) == (True, True)


def test_whatever_is_offered_can_be_done_and_is_told():
    played = Counter()
    for seed in range(2):
        (game, viewers), rng = staged(seed), random.Random(seed)
        for turn in range(130):
            viewer = rng.choice(viewers)
            sight = game.sight(viewer)
            if turn % 13 == 0:
                drafts = buttons(game, viewer)
            else:
                listed = offers(sight, [*CHAPTERS, *OTHERS])
                drafts = [{"type": o.progress.action["type"], **o.start} for o in listed if not o.refusal]
            draft = dict(min(drafts, key=lambda draft: played[draft["type"]] + 3 * rng.random()))
            kind = draft.pop("type")
            played[kind] += 0.5
            try:
                progress = walk(sight, RULES.actions[kind], draft, chooser(rng))
            except Refusal as refusal:
                word(refusal.phrase)
                continue
            try:
                assert game.act(kind, by=viewer, **progress.action).events, kind
            except Refusal as refusal:
                if refusal.code not in LATE:
                    raise
            played[kind] += 0.5
            check(game)
        game.show_everything()
    # The demo's heroes are ready-made, so they have no quick start.
    assert {action.type_name() for action in CHAPTERS} - {kind for kind, n in played.items() if n >= 1} == {
        "quick_start"
    }


def test_every_label_of_a_sheet_has_an_article():
    game, _ = staged(0)
    hero = game.sight().creatures[0].id
    game.act("trait", creature=hero, trait="keen").act("ail", creature=hero, ailment="poison")
    game.set(hero, "control", "gm").set(hero, "will_tokens", 1).act(
        "status", creature=hero, effect="slow", rounds=2
    )
    titles = {
        read(name)
        for article in RULES.hooks(DisplayHooks).articles()
        for name in (article.title, *article.names)
    }
    sheet = RULES.hooks(DisplayHooks).sheet(game.sight(), game[hero])
    labels = [stat.term or stat.label for section in sheet.sections for stat in section.stats]
    assert {read(label) for label in (*labels, *(meter.label for meter in sheet.meters))} - titles == set()
