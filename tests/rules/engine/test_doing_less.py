"""What grows with a campaign is worked out only when it is wanted."""

import pytest

from backend.table import games
from rules.engine.action import CreatureAction
from rules.engine.combat.routes import Routes
from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
from rules.engine.steps.choices import Irrelevant, Reach, Tried
from rules.engine.steps.offers import offers, walk
from rules.farlands.character.profile import Profile
from rules.features.homebrew import entries, storage, wording
from rules.features.homebrew.kinds import kind_named
from rules.features.journal import notes
from tests.rules.harness import Game


def crowd():
    game = Game(games.ruleset("trepet"), ["." * 10] * 2, seed=1)
    return game, [game.add(game.ruleset.bestiary["bandit"], f"{column}1") for column in "ABCDEFGHIJ"]


def test_creatures_are_tried_as_actors_only_when_they_are_listed_or_chosen(monkeypatch):
    (game, bandits), tried = crowd(), []
    monkeypatch.setattr(CreatureAction, "probe", lambda self, sight, actor: tried.append(actor.id))

    step = game.step("equip")
    assert tried == bandits[:2]
    assert [option.value for option in step.options] == tried == bandits

    tried.clear()
    assert game.step("equip", actor=bandits[5]).field == "item"
    assert tried == [bandits[5]]


@pytest.mark.parametrize("name", games.GAMES)
@pytest.mark.parametrize("has_secret", [False, True])
def test_a_move_is_offered_without_a_search_and_then_searched_once(name, has_secret, monkeypatch):
    game, searches, search = Game(games.ruleset(name), ["." * 10] * 10, seed=1), [], Routes.__init__
    hero, ring = next(iter(game.ruleset.heroes.values())), game.ruleset.items["rope"].concealed()
    game.add(hero.but(items=(ring,) if has_secret else ()), "A1")
    game.add(game.ruleset.bestiary["bandit"], "J10")
    game.act("fight")
    sight = game.sight(Viewer(gm=True, in_public=True))
    monkeypatch.setattr(Routes, "__init__", lambda *given: searches.append(1) or search(*given))

    [offer] = offers(sight, [game.ruleset.actions["move"]])
    assert (offer.refusal, searches, bool(sight.unknown_items)) == (None, [], has_secret)

    assert isinstance(offer.progress.step.options, Reach)
    cell, count = offer.progress.step.options[-1].value, len(searches)
    walk(sight, offer.progress.action_type, {"cell": cell})
    assert len(searches) == count > 0


def test_only_a_changed_record_is_filtered_again(monkeypatch):
    (game, _), filtered, known_to = crowd(), [], notes.Note.known_to
    note = notes.Note(topic="place", title=Text.of("Брод"), secret=Text.of("Засада"), shown=True)
    first, second = (game.arrange(lambda play: notes.add(play, note)) for _ in range(2))
    game.sight(Viewer())
    monkeypatch.setattr(
        notes.Note, "known_to", lambda self, own: filtered.append(self.id) or known_to(self, own)
    )

    game.arrange(lambda play: play.keep(first.but(shown=False)))

    assert game.sight(Viewer()).records(notes.Note) == [second.but(secret=notes.NOTHING)]
    assert filtered == [first.id]


def test_a_secret_record_leaves_the_players_records_as_they_were():
    game, _ = crowd()
    note = notes.Note(topic="place", title=Text.of("Брод"), shown=True)
    shown = game.arrange(lambda play: notes.add(play, note))
    known = game.sight(Viewer()).world.records

    game.arrange(lambda play: notes.add(play, note.but(shown=False)))
    assert game.sight(Viewer()).world.records is known

    game.arrange(lambda play: play.discard(shown))
    assert game.sight(Viewer()).records(notes.Note) == []


@pytest.mark.parametrize("action", ["rouse", "feed", "treat"])
def test_a_list_of_carers_does_not_examine_each_patient_for_each_carer(action, monkeypatch):
    game, made, init = Game(games.ruleset("farlands"), ["." * 20] * 2, seed=1), [], Profile.__init__
    bandits = [game.add(game.ruleset.bestiary["bandit"], f"{column}1") for column in "ABCDEFGHIJKLMNOPQRST"]
    monkeypatch.setattr(Profile, "__init__", lambda *given: made.append(1) or init(*given))

    with pytest.raises(Irrelevant):
        game.step(action)

    assert len(bandits) <= len(made) <= 6 * len(bandits)


def test_homebrew_entries_are_not_looked_through_when_another_record_changes(monkeypatch):
    (game, _), merged, tolerant = crowd(), [], entries._tolerant
    monkeypatch.setattr(entries, "_tolerant", lambda *given: merged.append(given) or tolerant(*given))
    kind = kind_named(game.ruleset, "item")

    def add_item(play, name):
        ledger = storage.ledger_of(play)
        data = kind.named(play.ruleset, wording.data_of(play, kind, "rope"), name)
        storage.keep(play, ledger, [added := ledger.add(kind, data)])
        return added.entry

    first = game.arrange(lambda play: add_item(play, "Леска"))
    assert first in game.ruleset.items
    merged.clear()
    game.arrange(lambda play: notes.add(play, notes.Note(topic="place", title=Text.of("Брод"))))
    assert first in game.ruleset.items
    assert not merged

    assert game.arrange(lambda play: add_item(play, "Трос")) in game.ruleset.items


@pytest.mark.parametrize("name", games.GAMES)
def test_a_chosen_item_is_tried_without_its_namesakes(name, monkeypatch):
    game, made, option = Game(games.ruleset(name), ["." * 3], seed=1), set(), Tried._option
    swords = tuple(game.ruleset.items["sword"].but(place="packed") for _ in range(6))
    hero = game.add(next(iter(game.ruleset.heroes.values())).but(items=swords), "A1")
    ids = [item.id for item in game.sight().creature(hero).items]
    monkeypatch.setattr(Tried, "_option", lambda self, value: made.add(value) or option(self, value))

    walk(game.sight(), game.ruleset.actions["equip"], {"actor": hero, "item": ids[-1]})

    assert made.intersection(ids) == {ids[-1]}
