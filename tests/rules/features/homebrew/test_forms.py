"""The forms keep up with the games' models, and whatever they let a GM write can be played.

`BREW_SEEDS=50` fills in and plays that many sets of entries.
"""

import os
import random
from contextlib import suppress

import pytest

from backend.table import games
from content.wording import Reader, codes
from rules.engine.display import router
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import Counter, FormField, Row
from rules.engine.language.phrases import Refusal
from rules.engine.steps.offers import walk
from rules.features.adventure.demo import stage_demo
from rules.features.homebrew import wording
from rules.features.homebrew.entries import entries_of
from rules.features.homebrew.kinds import choices_of, kind_named, kinds_of
from tests.rules.cauldron import Cauldron
from tests.rules.harness import Game, word

KINDS = [(game, kind.name) for game in games.GAMES for kind in kinds_of(games.ruleset(game))]
word_of = Reader("ru", True)
SEEDS = range(int(os.environ.get("BREW_SEEDS", "1")))


@pytest.mark.parametrize(("name", "kind"), KINDS)
def test_every_field_and_every_choice_has_a_label(name, kind):
    sight, known = Game(games.ruleset(name)).sight(), set(codes("ru"))
    fields = list(kind_named(sight.ruleset, kind).form.walk())[1:]
    assert [field.code for field in fields if field.code not in known] == []
    for field in fields:
        word(field.hint)
        if field.shape in ("choice", "several", "sequence", "counts"):
            assert choices_of(sight, field), f"{field.code} has no choices"
            word(list(choices_of(sight, field).values()))


@pytest.mark.parametrize(("name", "kind"), KINDS)
def test_every_built_in_entry_reads_the_same_from_its_form(name, kind):
    ruleset = games.ruleset(name)
    kind, sight = kind_named(ruleset, kind), Game(ruleset).sight()
    entries = {}
    for key, title in kind.copyable(ruleset).items():
        data = kind.data_of(ruleset, key)
        word(wording.facts(sight, kind, data))
        assert kind.problem(ruleset, data) is None, key
        data = kind.named(ruleset, data, title.ru) | {"name": title}
        entries[key] = {field: value for field, value in data.items() if field in kind.model.model_fields}
    rebuilt = kind.listed(type(ruleset)(kind.merged(ruleset.content, entries)))
    # Not copied: other names to look it up by, what only the engine fills in, and what its bearer decides.
    apart = {"names", "varies", "arm"}
    for key in entries:
        assert rebuilt[key].model_dump(exclude=apart) == kind.listed(ruleset)[key].model_dump(exclude=apart)


@pytest.mark.parametrize(("name", "kind"), KINDS)
def test_a_number_that_may_be_empty_can_be_emptied_on_its_form(name, kind):
    game = Game(games.ruleset(name))
    entry = Cauldron(game).new(kind, "A+P" if kind == "combination" else "Новинка")
    before, key = (
        kind_named(game.ruleset, kind).listed(game.ruleset)[entry.key],
        f"brew/{kind}/{entry.record.number}",
    )

    def parts():
        pages = (router.page(game.sight(), None, each) for each in (key, f"{key}/*"))
        return [part for page in pages for block in page.blocks for part in block.parts]

    empty = [p for p in parts() if isinstance(p, FormField) and not p.choices and not word_of(p.value)]
    assert empty
    for blank in empty:
        entry.set(**{blank.draft["field"]: "2"})
        filled = next(p for p in parts() if isinstance(p, FormField) and p.draft == blank.draft)
        assert (word_of(filled.value), filled.optional) == ("2", True)
        entry.set(**{blank.draft["field"]: ""})
    assert (
        kind_named(game.ruleset, kind).listed(game.ruleset)[entry.key],
        entry.record.about.ru,
    ) == (before, "")


def test_a_die_whose_lucky_faces_are_all_taken_off_has_the_usual_ones():
    entry = Cauldron(Game(games.ruleset("trepet"))).new("creature", "Крыса")
    assert entry.add("lucky").add("lucky.attack", "4").drop("lucky.attack", 0).record.data == {"lucky": {}}


def drafts_on(game, key, rng):
    page = router.page(game.sight(), None, key)
    word(page)
    for block in page.blocks:
        yield from (button.draft for button in block.buttons)
        for part in block.parts:
            if isinstance(part, FormField) and part.choices:
                yield {**part.draft, "value": rng.choice(part.choices).value}
            elif isinstance(part, FormField) and part.draft["field"] != "name":
                yield {**part.draft, "value": rng.choice(["", "0", "1", "2", "-3", "-99", "7", "1,5"])}
            elif isinstance(part, Counter):
                yield rng.choice([part.less, part.more]).draft
            elif isinstance(part, Row):
                yield from (button.draft for button in part.buttons)
                if part.page and not key.endswith("*"):
                    yield from drafts_on(game, part.page, rng)


def follow(game, draft, rng):
    def choose(step):
        return rng.choice(step.open_options) if step.open_options else None

    with suppress(Refusal):
        progress = walk(game.sight(), game.ruleset.actions[draft["type"]], draft, choose)
        game.act(
            draft["type"], **(progress.action | ({progress.step.field: "Этап"} if progress.step else {}))
        )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", games.GAMES)
def test_entries_filled_in_at_random_can_be_used_deleted_and_played_with(name, seed):
    game, rng = Game(games.ruleset(name), seed=seed), random.Random(seed)
    game.arrange(stage_demo)
    for kind in kinds_of(game.ruleset):
        title = "Ф+Ф" if kind.name == "combination" else f"Своё {kind.name}"
        entry = Cauldron(game).new(kind.name, title, "new:" + rng.choice(list(kind.starters)))
        before = entry.record
        for edits in range(20):
            # A form with one field may have been filled in and emptied again.
            if edits >= 7 and entry.record != before:
                break
            drafts = list(drafts_on(game, f"brew/{kind.name}/{before.number}", rng))
            follow(
                game,
                rng.choice([d for d in drafts if d["type"] in ("brew_set", "brew_add", "brew_drop")]),
                rng,
            )
        assert entry.record != before
        for button in kind.uses(game.ruleset, entry.key) * 3:
            follow(game, {**button.draft, **({"cell": "A1"} if kind.name == "terrain" else {})}, rng)
    game.act("fight")
    in_use = set()
    for turn in range(16):
        if turn == 8:
            for record in entries_of(game.world):
                if kind_named(game.ruleset, record.sort).why_kept(game.sight(), record.entry):
                    in_use.add((record.sort, record.entry))
                else:
                    Cauldron(game, record.id).delete()
        if game.sight().in_fight:
            game.play_at_random(rng)
    assert game.ruleset.own_entries.keys() == in_use
    sight = game.sight()
    word([game.ruleset.hooks(DisplayHooks).sheet(sight, creature) for creature in sight.creatures])
