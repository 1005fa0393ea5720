"""The forecast: its sums, its page and its command."""

import asyncio
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from backend.cli import main
from backend.table.forecast import jobs, sources, trials
from backend.table.forecast.tally import Tally, share
from backend.table.views import pages
from rules.features.tactics import simulation
from rules.features.tactics.simulation import Outcome
from tests.backend.club import ANYA, GM
from tests.rules.harness import Game


async def finished(club):
    async with asyncio.timeout(120):
        while (forecast := club.table.forecasts.latest(club.campaign.id)).state == "running":  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await club.settle()
    return forecast


def page_of(club, person):
    return pages.page(
        club.table, club.campaign, person.id, club.campaign.reader(person.id, "en"), None, "forecast"
    )


@pytest.mark.parametrize(
    ("hits", "runs", "low", "high"), [(50, 100, 0.404, 0.596), (0, 10, 0, 0.278), (81, 263, 0.255, 0.366)]
)
def test_a_share_has_wilsons_interval(hits, runs, low, high):
    estimate = share(n < hits for n in range(runs))
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=0.001)


def test_outcomes_add_up():
    tally = Tally(
        [
            Outcome("party", 2, frozenset()),
            Outcome("party", 4, frozenset("a")),
            Outcome("enemy", 6, frozenset("ab")),
        ]
    )
    assert [tally.won_by("party").value, tally.falls().value, tally.falls("b").value] == [2 / 3, 2 / 3, 1 / 3]
    assert (tally.rounds.value, tally.rounds.margin) == pytest.approx((4, 1.96 * 2 / 3**0.5))


def test_sides_that_cannot_meet_leave_it_undecided():
    ruleset = sources.games.ruleset("farlands")
    game = Game(ruleset, ("..#.",) * 4)
    game.add(ruleset.heroes["bran"], "A1")
    game.add(ruleset.bestiary["bandit"], "D1")
    assert trials.play(ruleset, game.world, 1, 0) == ("none", simulation.MOST_ROUNDS, frozenset())


async def test_the_page_fills_live_for_the_gm_alone_and_nothing_changes(club):
    await club.say(GM, "/newgame farlands demo")
    await club.say(ANYA, "/join Бран")
    await club.say(GM, "/dice 20 20")
    before, entries, said = club.campaign, club.log_length(), club.texts()
    socket = await club.socket(GM)
    await socket.send_json({"tab": "page", "page": "forecast"})
    await club.act(GM, "forecast", encounter="mill", runs=10)
    seen = ""
    while "10 из 10" not in seen:
        seen += await socket.receive_str(timeout=120)
    assert "Идёт расчёт" in seen
    await finished(club)
    rows = {part["title"]: part["value"] for part in page_of(club, GM)["blocks"][0]["parts"]}
    assert all("±" in rows[title] for title in ("The party wins", "Rounds", "A hero falls"))
    assert (club.campaign.world, club.campaign.members) == (before.world, before.members)
    assert (club.log_length(), club.texts()) == (entries, said)
    assert page_of(club, ANYA) is None
    assert (await club.post(ANYA, {"type": "forecast"}))[0] == 403


async def test_a_forecast_from_the_chat_is_answered_there_and_is_cut_off_in_time(club, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_SECONDS", 0.1)
    await club.say(GM, "/newgame trepet demo")
    await club.whisper(GM, "/pages")
    for text in ("Прогноз боя", "Текущая карта"):
        await club.press(GM, next(b for b in club.buttons(GM.id) if text in b.text), club.keyboard(GM.id))
    assert 0 < len((await finished(club)).outcomes) < 100
    assert "Отведённое время вышло" in club.bot_messages(GM.id)[-1].text


async def test_what_cannot_be_forecast_is_refused_with_its_reason(club, monkeypatch):
    async def refusal(**fields):
        return (await club.post(GM, {"type": "forecast", **fields}))[1]["error"]["code"]

    await club.gather()
    assert await refusal() == "forecast-needs-two-sides"
    await club.say(GM, "/npc Волк")
    assert await refusal(encounter="nowhere") == "encounter-unknown"
    assert await refusal(runs=10**6) == "request-field-too-large"
    monkeypatch.setattr(jobs, "MOST_AT_ONCE", 0)
    assert await refusal() == "forecasts-busy"
    monkeypatch.setattr(simulation, "MOST_COMBATANTS", 2)
    assert await refusal() == "forecast-too-many"


def test_the_command_repeats_itself_from_a_seed_and_never_loads_the_bot():
    arguments = ["simulate", "outpost", "--runs", "3", "--seed", "5", "--json"]
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "backend", *arguments],
        capture_output=True,
        text=True,
        check=True,
    )
    assert "aiogram" not in run.stderr
    assert run.stdout == CliRunner().invoke(main, arguments).stdout
    assert json.loads(run.stdout)["heroes"].keys() == {"Veresk", "Mirta"}


def test_the_command_suggests_the_nearest_encounter():
    result = CliRunner().invoke(main, ["simulate", "brige"])
    assert result.exit_code == 1
    assert "nearest first: bridge" in result.stderr


async def test_a_suggested_turn_is_one_tap_on_the_card_and_one_undo(club):
    await club.say(GM, "/newgame farlands demo")
    await club.say(ANYA, "/join лад")
    assert club.campaign.player_of(club.creature("Лада").id).user_id == ANYA.id
    await club.act(GM, "bonus", creature=club.creature("Разбойник").id, amount=0)
    club.chance.script.extend([1, 2, 8, 3, 1])
    await club.say(GM, "/fight")
    before, entries = club.campaign.world, club.log_length()
    auto = next(button for button in club.buttons() if "Бот:" in button.text)
    assert "мастер" in await club.press(ANYA, auto)
    await club.press(GM, auto)
    assert club.creature("Разбойник").cell != before.creatures[club.creature("Разбойник").id].cell
    assert club.log_length() == entries + 1
    await club.say(GM, "/undo")
    assert club.campaign.world == before
