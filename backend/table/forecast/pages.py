"""The GM's page of the forecast."""

from backend.table.forecast.actions import HERE, MOST_RUNS, AskForecast
from backend.table.forecast.jobs import Forecast
from backend.table.forecast.tally import Estimate
from backend.table.member_sight import MemberSight, member_route
from content.wording import Reader
from rules.engine.display.pages import Block, Page, PageLink, Row
from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene import saved_maps
from rules.engine.steps.buttons import button
from rules.features.tactics.simulation import MOST_ROUNDS

KEY = "forecast"
#: Each verdict, with the lowest chance to win that earns it.
_VERDICTS = (("easy", 0.95), ("fair", 0.75), ("hard", 0.45), ("deadly", 0))


def _link(sight: MemberSight) -> PageLink:
    latest = sight.table.forecasts.latest(sight.campaign.id)
    summary: Value = say("forecast-summary")
    if latest and latest.state != "running" and latest.tally:
        summary = say("forecast-last", title=latest.title, chance=_percent(latest.tally.won_by("party")))
    return PageLink(KEY, say("page-forecast"), "chart-no-axes-column", summary)


def _page(sight: MemberSight) -> Page:
    latest = sight.table.forecasts.latest(sight.campaign.id)
    busy = say("not-in-a-fight") if sight.in_fight else None
    fights = [button(AskForecast, say("forecast-here"), primary=latest is None, encounter=HERE)]
    for saved in saved_maps.listed(sight):
        fights.append(button(AskForecast, saved.title, hint=saved.summary, refusal=busy, encounter=saved.id))
    choice = Block(say("ask-forecast"), buttons=fights)
    if latest is None:
        return Page(say("page-forecast"), [choice], say("forecast-lead"))
    finer = []
    if latest.state == "done" and latest.runs < MOST_RUNS:
        finer.append(button(AskForecast, say("forecast-finer"), encounter=latest.encounter, runs=MOST_RUNS))
    result = Block(latest.title, rows(latest), buttons=finer)
    return Page(say("page-forecast"), [result, choice, Block(note=say("forecast-small-print"))])


FORECAST_ROUTE = member_route(KEY, _page, _link, "gm_in_private", "desk")


def rows(forecast: Forecast) -> list[Row]:
    played, tally = len(forecast.outcomes), forecast.tally
    is_running = forecast.state == "running"
    progress = Row(
        say("forecast-played"),
        say("forecast-count", played=played, runs=forecast.runs),
        "" if forecast.state == "done" else say(f"forecast-{forecast.state}"),
        progress=(played, forecast.runs) if is_running else None,
    )
    if tally is None:
        return [progress]
    wins, rounds, undecided = tally.won_by("party"), tally.rounds, tally.won_by("none")
    verdict = next(name for name, least in _VERDICTS if wins.value >= least)
    length = say("forecast-rounds-value", mean=_tenths(rounds.value), margin=_tenths(rounds.margin))
    each = [joined(name, _percent(tally.falls(key)), separator=" ") for key, name in forecast.heroes.items()]
    by_hero = joined(*each, separator=" · ") if len(each) > 1 else ""
    found = [
        progress,
        Row(say("forecast-wins"), _percent(wins), "" if is_running else say(f"forecast-{verdict}")),
        Row(say("forecast-rounds"), length),
        Row(say("forecast-falls"), _percent(tally.falls()), by_hero),
    ]
    if undecided.value:
        note = say("forecast-undecided-about", rounds=MOST_ROUNDS)
        found.append(Row(say("forecast-undecided"), _percent(undecided), note))
    return found


def in_words(forecast: Forecast, read: Reader) -> list[str]:
    """A heading, then a line for each figure."""
    lines = [
        joined(joined(r.title, r.value, separator=": "), r.note, separator=" — ") for r in rows(forecast)
    ]
    return [read(joined(say("page-forecast"), forecast.title, separator=" · ")), *map(read, lines)]


def _percent(chance: Estimate) -> Value:
    return say("forecast-percent", value=round(100 * chance.value), margin=max(1, round(100 * chance.margin)))


def _tenths(number: float) -> Value:
    whole, tenth = divmod(round(10 * number), 10)
    return say("forecast-tenths", whole=whole, tenth=tenth)
