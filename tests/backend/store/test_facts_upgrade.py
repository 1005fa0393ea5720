"""Creatures that were stored before kinds had facts gain those of their kind."""

import pytest

from backend.store import formats
from backend.table import games


def stored(ru, en):
    return {"name": {"ru": ru, "en": en}}


@pytest.mark.parametrize("game", ["trepet", "farlands"])
def test_a_stock_creature_gains_its_facts_on_the_map_and_on_a_saved_one(game):
    wolf, facts = stored("Волк 2", "Wolf 2"), list(games.ruleset(game).bestiary["wolf"].facts)
    assert facts
    assert formats.upgraded(game, "creature:a", 1, wolf)["facts"] == facts
    assert formats.upgraded(game, "encounter:a", 1, {"creatures": [wolf]})["creatures"][0]["facts"] == facts


def test_a_creature_that_somebody_has_named_stays_as_it_was():
    for creature in (stored("Волк", "Волк"), stored("Серый", "Серый")):
        assert formats.upgraded("trepet", "creature:a", 1, creature) == creature
