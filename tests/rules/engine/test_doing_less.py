"""What grows with a campaign is worked out only when it is wanted."""

from backend.table import games
from rules.engine.action import CreatureAction
from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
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
