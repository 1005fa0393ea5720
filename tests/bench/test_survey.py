from backend.table import campaign
from rules.engine.action import GmAction
from rules.engine.steps.choices import Option, Step
from tests.backend import shortcuts
from tests.bench import survey
from tests.bench.tour import MeteredClub, Tour


class Yawn(GmAction, type="yawn"):
    width: int

    label = "action-undo"

    def steps(self, sight):
        yield Step("width", "", [Option(1, "1"), Option(2, "2")])
        return lambda play: play.change_scene(clock=play.scene.clock + 1) or play.tell("narration", text="…")


async def test_a_new_action_is_found_and_timed_with_its_steps_and_its_undo(
    quick_database, aiohttp_client, monkeypatch
):
    shortcuts.blank_maps(monkeypatch)
    monkeypatch.setitem(campaign.action_types("farlands"), "yawn", Yawn)
    async with MeteredClub(quick_database, aiohttp_client) as club:
        await survey.seat_demo(club, "farlands")
        before = club.campaign.world
        await (tour := Tour(club, "action yawn")).run()

        assert set(tour.costs) == {"step yawn", "step yawn after width", "action yawn", "undo yawn"}
        assert all(0 < cost.hold <= cost.cpu for cost in tour.costs.values())
        assert club.campaign.world.creatures.keys() == before.creatures.keys()


async def test_an_action_that_only_another_opens_is_reached(quick_database, aiohttp_client, monkeypatch):
    shortcuts.blank_maps(monkeypatch)
    async with MeteredClub(quick_database, aiohttp_client) as club:
        await survey.seat_demo(club, "farlands")
        before = club.campaign.world
        await (tour := Tour(club, "action break_camp", openers={"camp"})).run()

        assert {"action break_camp", "undo break_camp"} <= set(tour.costs)
        assert club.campaign.world == before
