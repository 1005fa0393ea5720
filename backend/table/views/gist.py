"""The gist of a run of events: the result in plain sentences. The events' own lines are the working."""

from collections.abc import Iterable

from backend.table.faults import contained
from backend.table.views.entries import lines
from content.wording import Reader
from rules.engine.display.gist_hooks import GistHooks
from rules.engine.display.retelling import Retelling
from rules.engine.play import Event
from rules.engine.ruleset import AnyRuleset


def gist(ruleset: AnyRuleset, events: Iterable[Event], author: str, read: Reader) -> list[str]:
    """A line for each turn, as this reader heard it. It is empty if the events are all working."""
    return lines(retold(ruleset, events, read), author, read)


def retold(ruleset: AnyRuleset, events: Iterable[Event], read: Reader) -> list[Event]:
    """The gist before it is worded. Events that cannot be retold, such as a damaged import's, are kept."""
    heard = read.heard(events)

    def retell() -> list[Event]:
        hooks, story = ruleset.hooks(GistHooks), Retelling(event.phrase for event in heard)
        for phrase in story:
            if phrase.code not in hooks.working:
                hooks.retell(story, phrase)
        return [Event(phrase=line) for line in story.lines()]

    return contained("a gist", retell, lambda: list(heard))
