"""The GM's answer to a player's invention."""

from typing import Literal

from pydantic import Field

from rules.engine.language.names import exactly
from rules.engine.language.phrases import Refusal, say
from rules.engine.steps.choices import Option, Step
from rules.farlands.presets import TRADES, Trade
from rules.farlands.prompts import ask_number
from rules.farlands.state import GamePlay, GameSight
from rules.features.homebrew import storage
from rules.features.requests.actions import Decision, Plan
from rules.features.requests.records import GmRequest

_MATERIALS = (
    *("wood", "leather", "cloth", "metal", "star_metal", "scrap"),
    *("meat", "rations", "healing_herb", "poison_herb"),
)


def _need_unlisted(sight: GameSight, name: str) -> None:
    if exactly(name, [(b, (b.name.ru, b.name.en)) for b in sight.book.blueprints.values()]):
        raise Refusal("name-taken", name=name)


class AllowInvention(Decision):
    """Add what a player has thought up to the list of blueprints. `brew_set` sets the rest."""

    type: Literal["allow_invention"] = "allow_invention"
    request: str
    trade: Trade
    material: str
    units: int = Field(2, ge=1, le=99)

    label = "farlands-action-allow-invention"
    icon = "lightbulb"
    button = "gm-request-allow"

    @classmethod
    def plan_for(cls, sight: GameSight, request: GmRequest) -> Plan:
        asker, name = sight.creature(request.creature), request.detail
        _need_unlisted(sight, name)
        trades = [Option(t, sight.book.checks[t].name) for t in TRADES]
        trade = yield Step("trade", say("farlands-brew-trade"), trades)
        materials = [Option(m, sight.ruleset.items[m].name) for m in _MATERIALS]
        material = yield Step("material", say("farlands-ask-material"), materials)
        units = yield ask_number("units", "units", (1, 2, 3, 5), default=2)

        def allow(play: GamePlay) -> None:
            storage.add(play, "recipe", {"name": name, "trade": trade, "materials": {material: units}})
            play.tell("farlands-invention-allowed", who=asker, item=name, trade=play.book.checks[trade].name)

        return allow
