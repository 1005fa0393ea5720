"""The action that starts a forecast."""

from pydantic import Field

from backend.table.table_action import TableAction, TableSight, TableSteps
from rules.engine.action import GmAction
from rules.engine.language.phrases import Refusal, say
from rules.engine.scene import saved_maps
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.conditions import in_private

#: Stands for the present map where an encounter's id would.
HERE = "here"
USUAL_RUNS, MOST_RUNS = 100, 1000


class AskForecast(TableAction, GmAction, type="forecast"):
    """Have a fight played many times in the background. The figures appear on the GM's `forecast` page."""

    encounter: str = Field(HERE, description="A saved encounter's id, or `here` for the present map.")
    runs: int = Field(USUAL_RUNS, ge=10, le=MOST_RUNS)

    icon = "chart-no-axes-column"
    conditions = (in_private,)

    def ask(self, sight: TableSight) -> TableSteps:
        options = [Option(HERE, say("forecast-here"))]
        options += [Option(each.id, each.title, each.summary) for each in saved_maps.listed(sight)]
        unknown = Refusal("encounter-unknown")
        encounter = yield Step("encounter", say("ask-forecast"), options, obvious=True, if_unlisted=unknown)
        return lambda edit: edit.start_forecast(encounter, self.runs)
