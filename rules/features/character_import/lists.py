"""What is written in by the list, and what a player writes in with one of the GM's own actions."""

import re
from typing import ClassVar, Literal

from pydantic import ConfigDict, Field

from rules.engine.action import Action, GmAction, Menu
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step, Steps
from rules.engine.steps.offers import perform
from rules.features.character_import.actions import Filling
from rules.features.character_import.hooks import ImportHooks
from rules.features.creatures.each import steps_for
from rules.features.journal import notes
from rules.features.journal.notes import Note, Topic

_BULLET = re.compile(r"^\s*(?:[-–—•*]|[0-9]{1,3}[.)])\s+")
_TITLE_ENDS = re.compile(r":|\s[-–—]\s")


def _offered(sight: AnySight, hero: Creature) -> dict[str, type[Action]]:
    return {name: sight.ruleset.actions[name] for name in sight.hooks(ImportHooks).form(sight, hero).actions}


class WriteIn(Filling):
    """On an open form, do one of the GM's actions to the character. Add that action's other fields."""

    model_config = ConfigDict(extra="allow")

    type: Literal["write_in"] = "write_in"
    action: str = Field(description="One that the form offers, such as `status`.")

    label = "action-write-in"
    icon = "pencil"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        offered = _offered(sight, actor)
        options = [Option(name, say(action.label)) for name, action in offered.items()]
        yield from steps_for(
            sight, offered[(yield Step("action", say("ask-each-action"), options))], actor.id
        )

    def fill(self, play: AnyPlay, hero: Creature) -> None:
        inner = _offered(play.known(), hero).get(self.action)
        if inner is None:
            raise Refusal("not-an-option")
        perform(play, inner.read({**(self.model_extra or {}), "creature": hero.id}))


def known_topics(sight: AnySight) -> list[Topic]:
    return [topic for topic in ("place", "person", "quest") if topic in notes.topics(sight)]


class ListKnown(GmAction):
    """Put in the journal what the party already knows. A title that is there already is skipped."""

    type: Literal["list_known"] = "list_known"
    topic: Topic
    text: str = Field(
        max_length=4000, description='One to a line, such as "The ford: a toll is taken there".'
    )

    label = "action-list-known"
    icon = "list-plus"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        topics = [Option(topic, say(f"veterans-known-{topic}")) for topic in known_topics(sight)]
        yield Step("topic", say("ask-note-topic"), topics)
        yield Step("text", say("ask-known-list"), accepts="text", long=True)

    def perform(self, play: AnyPlay) -> None:
        if self.topic not in known_topics(play):
            raise Refusal("not-an-option")
        taken = {fold(note.title.ru) for note in notes.listed(play, self.topic) if note.shown}
        added = []
        for line in filter(str.strip, self.text.splitlines()):
            name, *about = _TITLE_ENDS.split(_BULLET.sub("", line), maxsplit=1)
            title, text = notes.read_title(name), notes.read_text("".join(about))
            if fold(title.ru) not in taken:
                taken.add(fold(title.ru))
                added.append(
                    notes.add(play, Note(topic=self.topic, title=title, text=text, shown=True)).title
                )
        if not added:
            raise Refusal("nothing-changes")
        play.tell("known-listed", topic=say(f"veterans-known-{self.topic}"), titles=joined(*added))
