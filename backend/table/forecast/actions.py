"""The action that starts a forecast."""

from typing import Literal

from pydantic import Field

from backend.table.table_action import SecretHouseAction, TableEdit
from rules.engine.language.phrases import say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option, Step, Steps
from rules.features.encounters import encounters

#: Stands for the present map where an encounter's id would.
HERE = "here"
USUAL_RUNS, MOST_RUNS = 100, 1000


class AskForecast(SecretHouseAction):
    """Have a fight played many times in the background. The figures appear on the GM's `forecast` page."""

    type: Literal["forecast"] = "forecast"
    encounter: str = Field(HERE, description="A saved encounter's id, or `here` for the present map.")
    runs: int = Field(USUAL_RUNS, ge=10, le=MOST_RUNS)

    label = "action-forecast"
    icon = "chart-no-axes-column"

    def steps(self, sight: AnySight) -> Steps:
        saved = [Option(each.id, each.name, each.summary) for each in encounters.saved(sight)]
        yield Step(
            "encounter", say("ask-forecast"), [Option(HERE, say("forecast-here")), *saved], obvious=True
        )

    def arrange(self, edit: TableEdit) -> None:
        """Nothing changes: `Table.act` hands it to the forecasts."""
