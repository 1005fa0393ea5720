"""A player proposes an invention, and the GM turns it into a blueprint."""

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, say
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import ask_number
from rules.farlands.character.conditions import DowntimeAction
from rules.farlands.presets import TRADES, Trade
from rules.farlands.requests import propose
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.features.homebrew import storage
from rules.features.requests import gm_requests
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest

_MATERIALS = (
    *("wood", "leather", "cloth", "metal", "star_metal", "scrap"),
    *("meat", "rations", "healing_herb", "poison_herb"),
)


class Invent(DowntimeAction, type="invent"):
    """Propose making something that no list has. The GM answers by adding it to the list."""

    name: str

    icon = "lightbulb"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        # A request that repeats an earlier one needs no room, and `file` refuses any other.
        if not self.is_request:
            gm_requests.need_room(sight, actor)
        name = clean_name((yield Step("name", say("farlands-ask-invention"), accepts="text")))
        return lambda play: propose(play, "invention", actor, name, detail=name)


class AllowInvention(Decision, type="allow_invention"):
    """Add what a player has thought up to the list of blueprints. `brew_set` sets the rest."""

    request: str
    trade: Trade
    material: str
    units: int = Field(2, ge=1, le=99)

    icon = "lightbulb"
    button = "gm-request-allow"
    takes_long = True

    def ask(self, sight: GameSight, request: GmRequest) -> Steps:
        asker, name = sight.creature(request.creature), request.detail
        if exactly(name, [(b, (b.name.ru, b.name.en)) for b in sight.book.blueprints.values()]):
            raise Refusal("name-taken", name=name)
        trades = [Option(t, sight.book.checks[t].name) for t in TRADES]
        trade = yield Step("trade", say("farlands-brew-trade"), trades)
        materials = [Option(m, sight.ruleset.items[m].name) for m in _MATERIALS]
        material = yield Step("material", say("farlands-ask-material"), materials)
        units = yield from ask_number("units", say("farlands-ask-units"), (1, 2, 3, 5), 1, 99, default=2)

        def change(play: GamePlay) -> None:
            storage.add(play, "recipe", {"name": name, "trade": trade, "materials": {material: units}})
            play.tell("farlands-invention-allowed", who=asker, item=name, trade=play.book.checks[trade].name)

        return change
