"""The people whom a place can hold. They are the journal's, unless a game keeps cards of its own."""

from collections.abc import Mapping
from typing import Any

from rules.engine.feature import Hooks
from rules.engine.language.phrases import Text
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.features.journal import notes
from rules.features.journal.notes import Note


class PeopleHooks(Hooks):
    def names(self, sight: AnySight) -> Mapping[str, Text]:
        """Everyone whom the viewer knows of, by id."""
        return {note.id: note.title for note in notes.listed(sight, "person")}

    def page(self, person_id: str) -> str:
        return f"{notes.PAGE}/{person_id}"

    def add(self, play: AnyPlay, name: Text) -> str:
        """Gives the id of a new person, whom the party has not met."""
        return notes.add(play, Note(topic="person", title=name)).id

    def add_written(self, play: AnyPlay, key: str, entry: Mapping[str, Any]) -> str:
        """As `add`, for a person of the starter adventure."""
        return notes.add(play, Note.model_validate({**entry, "topic": "person"})).id

    def introduce(self, play: AnyPlay, person_id: str) -> bool:
        """Tell the party of someone whom it has not met. False if it has."""
        note = play.record(Note, person_id)
        if note is None or note.shown:
            return False
        notes.announce(play, play.keep(note.but(shown=True)))
        return True
