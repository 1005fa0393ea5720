"""How a game retells its events for someone with no rulebook."""

from typing import ClassVar

from rules.engine.display.retelling import Retelling
from rules.engine.feature import Hooks
from rules.engine.language.phrases import Joined, Phrase, joined, say

_WALKS = ("walked", "walked-ahead")


class GistHooks(Hooks):
    """The log holds events of earlier releases too, so a variable that is added later may be missing."""

    #: The events that only the working shows.
    working: ClassVar[frozenset[str]] = frozenset()

    def retell(self, story: Retelling, event: Phrase) -> None:
        """Add one event to the story. An event that nobody retells keeps its own words."""
        values = event.values
        match event.code:
            case "turn-began":
                story.new_turn(values["who"])
            case "turn-skipped":
                story.each(values["who"], say("gist-skips"), "⏭")
            case "fight-started":
                story.new_line()
                story.sentence(say("gist-fight-starts"), "⚔️")
            case "side-surprised":
                story.sentence(say("gist-surprised", side=values["side"]))
            case "initiative-order" if isinstance(order := values["order"], Joined):
                names = (place.values["who"] for place in order.parts if isinstance(place, Phrase))
                story.sentence(say("gist-order", names=joined(*names)), "⚔️")
            case "creature-added" if story.coming("creature-added"):
                for added in (event, *story.take("creature-added")):
                    story.each(added.values["who"], say("gist-appears"), "👹")
            case "pushed":
                story.does(values["who"], say("gist-is-thrown-back"), link="so")
            case "walked" | "walked-ahead" | "walk-cut-short" if story.coming(*_WALKS, who=values["who"]):
                pass
            case "plan-stopped" if story.goes_on:
                pass
            case "roll-shifted" | "turn-taken" | "plan-played":
                pass
            case _:
                story.keep(event)
