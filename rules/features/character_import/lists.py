"""A player adds to a form with one of the GM's actions, and the GM lists what the party already knows."""

import re

from pydantic import ConfigDict, Field

from rules.engine.action import GmAction, Steps
from rules.engine.display.pages import Button
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.offers import perform, steps_for
from rules.features.character_import.actions import FormAction
from rules.features.character_import.hooks import ImportHooks
from rules.features.journal import notes
from rules.features.journal.actions import AddNote
from rules.features.journal.notes import Note, Topic

_BULLET = re.compile(r"^\s*(?:[-–—•*]|[0-9]{1,3}[.)])\s+")
_TITLE_ENDS = re.compile(r":|\s[-–—]\s")


class WriteIn(FormAction, type="write_in"):
    """On an open form, do one of the GM's actions to the character. Add that action's other fields."""

    model_config = ConfigDict(extra="allow")

    action: str = Field(description="One that the form offers, such as `status`.")

    icon = "pencil"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        actions, names = sight.ruleset.actions, sight.hooks(ImportHooks).form(sight, actor).actions
        options = [Option(name, say(actions[name].label)) for name in names]
        inner = actions[(yield Step("action", say("ask-each-action"), options))]
        # A request's other fields are checked by the inner action's schema and steps, as it is done.
        if not self.is_request:
            yield from steps_for(sight, inner, actor.id)
        return lambda play: perform(play, inner.read({**(self.model_extra or {}), "creature": actor.id}))


def write_in_buttons(sight: AnySight, hero: Creature, *actions: str) -> list[Button]:
    """For a game's form: a button for each of these `Form.actions`."""
    return [
        button(WriteIn, say(sight.ruleset.actions[name].label), actor=hero.id, action=name)
        for name in actions
    ]


def known_topics(sight: AnySight) -> list[Topic]:
    """The journal's topics that can be listed; none if the game has no journal."""
    if not sight.ruleset.has(AddNote):
        return []
    return [topic for topic in ("place", "person", "quest") if topic in notes.topics(sight)]


class ListKnown(GmAction, type="list_known"):
    """Put in the journal what the party already knows. A title that is there already is skipped."""

    topic: Topic
    text: str = Field(
        max_length=4000, description='One to a line, such as "The ford: a toll is taken there".'
    )

    icon = "list-plus"
    menu = "page"
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        topics = [Option(topic, say(f"veterans-known-{topic}")) for topic in known_topics(sight)]
        topic = yield Step("topic", say("ask-note-topic"), topics)
        lines = yield Step("text", say("ask-known-list"), accepts="text", long=True)

        def change(play: AnyPlay) -> None:
            taken, added = {fold(note.title.ru) for note in notes.listed(play, topic) if note.shown}, []
            for line in filter(str.strip, lines.splitlines()):
                name, *about = _TITLE_ENDS.split(_BULLET.sub("", line), maxsplit=1)
                title, text = notes.read_title(name), notes.read_text("".join(about))
                if fold(title.ru) not in taken:
                    taken.add(fold(title.ru))
                    notes.add(play, Note(topic=topic, title=title, text=text, shown=True))
                    added.append(title)
            if not added:
                raise Refusal("nothing-changes")
            play.tell("known-listed", topic=say(f"veterans-known-{topic}"), titles=joined(*added))

        return change
