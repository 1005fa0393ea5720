import random

import pytest

from backend.store.campaign import log
from backend.table.campaign import action_types
from rules.engine.language.phrases import Refusal
from rules.engine.steps.offers import walk
from tests.backend.club import ANYA, BORIS, GM


async def newest(club, person=GM):
    return (await club.get(person, "/log"))["entries"][0]


async def test_undo_puts_the_state_back_and_leaves_the_roll_in_the_log(club):
    await club.start_fight()
    before = club.campaign.world
    club.chance.script.append(19)
    await club.say(ANYA, "/attack Манекен")
    assert club.creature("Манекен").health < before.creatures[club.creature("Манекен").id].health
    assert "Мастер отменяет" in await club.say(GM, "/undo")
    assert club.campaign.world == before
    _, attack, *_ = (await club.get(ANYA, "/log"))["entries"]
    assert attack["undone"]
    assert "19" in "".join(attack["lines"])
    await club.restart()
    assert club.campaign.world == before


async def test_repeated_undo_steps_back_but_never_through_membership(club):
    await club.gather()
    await club.say(GM, "/npc Волк")
    await club.say(BORIS, "/join Второй")
    await club.say(GM, "/give Ира мяч")
    for _ in range(2):
        await club.say(GM, "/undo")
    assert [creature["name"] for creature in (await club.get(GM))["creatures"]] == ["Ира", "Глеб", "Второй"]
    assert "нечего" in await club.say(GM, "/undo")


async def test_an_older_entry_goes_alone_if_nothing_later_touched_the_same(club):
    await club.gather()
    await club.say(GM, "/give Ира мяч")
    entry = await newest(club)
    await club.say(GM, "/give Глеб сачок")
    await club.act(GM, "undo", entry=entry["id"])
    assert "мяч" not in await club.say(ANYA, "/inv")
    assert "сачок" in await club.say(BORIS, "/inv")
    assert (await club.post(GM, {"type": "undo", "entry": entry["id"]}))[1]["error"]["code"] == "cannot-undo"


async def test_otherwise_the_gm_is_shown_what_goes_with_it(club):
    await club.gather()
    before = club.campaign.world
    await club.say(GM, "/npc Волк")
    entry = await newest(club)
    await club.say(GM, "/fight")
    status, body = await club.post(GM, {"type": "undo", "entry": entry["id"]})
    assert (status, body["error"]["code"]) == (409, "undo-takes-later")
    assert "Бой!" in body["error"]["message"]
    await club.act(GM, "undo", entry=entry["id"], with_later=True)
    assert club.campaign.world == before


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_undo_restores_the_state_exactly_after_any_action(club, game):
    await club.say(GM, f"/newgame {game} demo")
    club.table.before_commit.clear()
    rng, seen = random.Random(5), set()
    for _ in range(250):
        campaign = club.campaign
        viewer = campaign.viewer(GM.id)
        progress = any_offer(campaign, viewer, rng)
        try:
            progress = finish(campaign.sight(viewer), progress, rng)
            if progress is None or progress.action["type"] == "undo":
                continue
            club.table.act(campaign, GM.id, progress.action)
        except Refusal as refusal:
            # The GM's desk may ask for a creature first, and only then find that it has nothing to edit.
            # A call waits for its answer, and the item whose die it names may be dropped meanwhile.
            is_die_gone = refusal.code == "trepet-call-die-gone"
            # Strike tries a target only once it is chosen.
            is_late = is_die_gone or progress.action_type.type_name() == "strike"
            assert is_late or progress.action_type.menu in ("gm", "sheet", "page")
            continue
        seen.add(progress.action["type"])
        if rng.random() < 0.4 or progress.action["type"] == "remove":
            club.table.act(club.campaign, GM.id, {"type": "undo"})
            club.table.forget(campaign.id)
            assert club.campaign.world == campaign.world, progress.action
    assert len(seen) > sum(action.menu != "page" for action in action_types(game).values()) / 3


def any_offer(campaign, viewer, rng):
    """The action is drawn first: listing every offer would cost more than playing one."""
    types = list(campaign.ruleset.actions.values())
    weights = [{"main": 12, "more": 3}.get(each.menu, 1) for each in types]
    while True:
        (drawn,) = rng.choices(types, weights)
        if offers := [offer for offer in campaign.offers_of(viewer, drawn) if not offer.refusal]:
            return rng.choice(offers).progress


def finish(sight, progress, rng):
    """Random choices to the end. None at a step that offers nothing but typing."""
    while step := progress.step:
        if not step.open_options:
            return None
        option = rng.choice(step.open_options)
        progress = walk(
            sight, progress.action_type, {**option.also, **progress.draft, step.field: option.value}
        )
    return progress


async def test_undoing_the_newest_entry_by_its_id_reads_no_older_one(club, monkeypatch):
    await club.gather()
    for _ in range(5):
        await club.act(GM, "set", creature=club.creature("Ира").id, field="money", value="+1")
    newest, read, kept = log.newest(club.db, club.campaign.row).id, [], log._replaced
    monkeypatch.setattr(log, "_replaced", lambda *given: read.append(given[-1]["id"]) or kept(*given))

    await club.act(GM, "undo", entry=newest)

    assert set(read) == {newest}
