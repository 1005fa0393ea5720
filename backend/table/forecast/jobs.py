"""The forecasts under way and the latest results. They live in memory only."""

import asyncio
import logging
import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from backend import worker
from backend.table import long_work
from backend.table.campaign import Campaign, NotFound
from backend.table.forecast import trials
from backend.table.forecast.actions import HERE
from backend.table.forecast.tally import Tally
from rules.engine.language.phrases import Refusal, Text, Value, say
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.sight import Sight, Viewer
from rules.engine.state.world import World
from rules.features.tactics import simulation
from rules.features.tactics.simulation import Outcome

logger = logging.getLogger(__name__)

#: The processor time that one forecast may take.
MOST_SECONDS = 60
MOST_AT_ONCE = 8
_REMEMBERED = 256


@dataclass
class Forecast:
    campaign_id: str
    user_id: int
    #: The forecast was asked for in the chat, where no page redraws itself.
    by_chat: bool
    encounter: str
    title: Value
    heroes: Mapping[str, Text]
    runs: int
    outcomes: list[Outcome] = field(default_factory=list)
    #: `cut`: its time ran out first.
    state: Literal["running", "done", "cut", "failed"] = "running"

    @property
    def tally(self) -> Tally | None:
        return Tally(self.outcomes) if len(self.outcomes) > 1 else None


class Forecasts:
    def __init__(self) -> None:
        #: Told after each batch of fights.
        self.watchers: list[Callable[[Forecast], None]] = []
        self._latest: OrderedDict[str, Forecast] = OrderedDict()
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def latest(self, campaign_id: str) -> Forecast | None:
        return self._latest.get(campaign_id)

    def start(self, campaign: Campaign, user_id: int, encounter_id: str, runs: int, *, by_chat: bool) -> None:
        """The new forecast takes the place of the campaign's last one, finished or not."""
        saved = "" if encounter_id == HERE else encounter_id
        # With the party split, it is the fight of the group that the GM is running.
        scene = campaign.sight(campaign.viewer(user_id)).scene_id

        def set_stage() -> tuple[World[Any, Any], bytes]:
            world = campaign.world.but(settings=campaign.world.settings.but(scene=scene))
            world = simulation.set_stage(campaign.ruleset, world, saved, trials.SeededChance("stage"))
            return world, trials.pack(world)

        world, packed = long_work.result_of(("forecast", scene, saved), campaign.world, set_stage)
        if len(self._tasks.keys() - {campaign.id}) >= MOST_AT_ONCE:
            raise Refusal("forecasts-busy")
        sight = Sight(campaign.ruleset, world, Viewer(gm=True))
        encounter = sight.record(SavedMap, saved)
        heroes = simulation.heroes(sight)
        title = encounter.title if encounter else say("forecast-here")
        forecast = Forecast(campaign.id, user_id, by_chat, encounter_id, title, heroes, runs)
        self.forget(campaign.id)
        self._latest[campaign.id] = forecast
        if len(self._latest) > _REMEMBERED:
            self._latest.popitem(last=False)
        run = self._run(forecast, campaign.row.ruleset, packed)
        self._tasks[campaign.id] = asyncio.create_task(run)

    def forget(self, campaign_id: str) -> None:
        self._latest.pop(campaign_id, None)
        if task := self._tasks.pop(campaign_id, None):
            task.cancel()

    def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    async def _run(self, forecast: Forecast, game: str, packed: bytes) -> None:
        seed, spent = secrets.randbits(32), 0.0
        try:
            while (left := range(len(forecast.outcomes), forecast.runs)) and spent < MOST_SECONDS:
                self._tell(forecast)
                batch = await worker.BACKGROUND.run(trials.play_batch, game, packed, seed, left)
                forecast.outcomes += batch.outcomes
                spent += batch.seconds
            forecast.state = "cut" if left else "done"
        except trials.TooSlow:
            forecast.state = "cut"
        except Exception:
            logger.exception("The forecast of campaign %s failed", forecast.campaign_id)
            forecast.state = "failed"
        del self._tasks[forecast.campaign_id]
        self._tell(forecast)

    def _tell(self, forecast: Forecast) -> None:
        # The campaign may have been deleted meanwhile.
        with suppress(NotFound):
            for watcher in self.watchers:
                watcher(forecast)
