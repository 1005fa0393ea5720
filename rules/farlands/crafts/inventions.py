"""The GM's answer to a player's invention."""

from typing import Literal

from pydantic import Field

from rules.core.choices import Option, Step, Steps
from rules.core.homebrew import keeping
from rules.core.names import exactly
from rules.core.phrases import Refusal, say
from rules.farlands.actions.choosing import ask_number
from rules.farlands.actions.ruling import Ruling
from rules.farlands.presets import TRADES, Trade
from rules.farlands.requests import Request
from rules.farlands.state import Fighter, Table, View

_MATERIALS = (
    *("wood", "leather", "cloth", "metal", "star_metal", "scrap"),
    *("meat", "rations", "healing_herb", "poison_herb"),
)


def _need_unlisted(sight: View, name: str) -> None:
    if exactly(name, [(b, (b.name.ru, b.name.en)) for b in sight.book.blueprints.values()]):
        raise Refusal("name-taken", name=name)


class AllowInvention(Ruling):
    """Add what a player has thought up to the list of blueprints. `brew_set` sets the rest."""

    type: Literal["allow_invention"] = "allow_invention"
    trade: Trade
    material: str
    units: int = Field(2, ge=1, le=99)

    label = "farlands-action-allow-invention"
    icon = "lightbulb"
    topic = "invention"

    @classmethod
    def ask(cls, sight: View, request: Request) -> Steps:
        _need_unlisted(sight, request.words)
        yield Step(
            "trade", say("farlands-brew-trade"), [Option(t, sight.book.checks[t].name) for t in TRADES]
        )
        yield Step(
            "material",
            say("farlands-ask-material"),
            [Option(m, sight.ruleset.items[m].name) for m in _MATERIALS],
        )
        yield ask_number("units", "units", (1, 2, 3, 5), default=2)

    def rule(self, play: Table, request: Request, asker: Fighter) -> None:
        if self.material not in _MATERIALS:
            raise Refusal("not-an-option")
        _need_unlisted(play, request.words)
        blueprint = {"name": request.words, "trade": self.trade, "materials": {self.material: self.units}}
        keeping.add(play, "recipe", blueprint)
        play.tell(
            "farlands-invention-allowed",
            who=asker,
            item=request.words,
            trade=play.book.checks[self.trade].name,
        )
