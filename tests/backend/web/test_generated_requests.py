"""Whatever fits an action's schema, or nearly does, is played or refused: never a crash."""

import random

import pytest

from backend.table.campaign import action_types
from rules.engine.language.phrases import Refusal
from rules.engine.steps.offers import walk
from tests.backend.club import ANYA, GM
from tests.rules.harness import word

JUNK = ["", "x", "A1", "ZZ999", "-1", "+9999", "0", "off", "<b>", 0, -1, 1, 99, 10**9, True]
#: These would end the fight, or unseat the caller.
LEFT_OUT = ("endfight", "remove", "dice", "leave_table", "remove_member", "handover", "role")


def spoiled(sight, action_type, rng):
    """A draft from the offered choices, with now and then a value that was not offered."""
    known = [creature.id for creature in sight.creatures] + [i.id for c in sight.creatures for i in c.items][
        :8
    ]
    progress = walk(sight, action_type, next(iter(action_type.drafts(sight)), {}))
    while step := progress.step:
        listed = step.options and rng.random() < 0.8
        value = rng.choice(step.options).value if listed else rng.choice(JUNK + known)
        progress = walk(sight, action_type, {**progress.draft, step.field: value})
    action = progress.action
    fields = [name for name in action_type.model_fields if name not in ("type", "turn")]
    if fields and rng.random() < 0.5:
        action[rng.choice(fields)] = rng.choice(JUNK + known)
    return action


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_generated_actions_are_played_or_refused_in_words(club, game):
    await club.say(GM, f"/newgame {game} demo")
    await club.press(ANYA, club.buttons()[0])
    await club.say(GM, "/fight")
    club.table.before_commit.clear()
    rng, played = random.Random(2), 0
    types = [action for name, action in action_types(game).items() if name not in LEFT_OUT]
    for _ in range(1500):
        campaign, person = club.campaign, rng.choice([GM, GM, GM, ANYA])
        try:
            action = spoiled(campaign.sight(campaign.viewer(person.id)), rng.choice(types), rng)
            change = club.table.act(campaign, person.id, action)
        except Refusal as refusal:
            word(refusal.phrase)
            continue
        word([event.phrase for event in change.entry.events])
        played += 1
        if played % 25 == 0:
            club.table.forget(campaign.id)
            assert club.campaign.world == change.after.world
            await club.get(person)
    assert played > 100
