"""A creature's facts in a GM's files."""

import re
from pathlib import Path

import pytest

from backend.table import games
from backend.table.games import GAMES
from tests.backend.packs.test_reading import read
from tests.backend.packs.test_tables import on_the_map, warnings
from tests.rules.harness import Game

DOCS = Path(__file__).parents[3] / "docs"

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.mark.parametrize("page", ["play/bestiary.md", "ru/play/bestiary.md"])
def test_the_guides_pack_gives_a_creature_its_own_fact_and_a_stock_one(game, page):
    (pack,) = re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    table, parcel = Game(games.ruleset(game)), read(pack, "pack.yaml", game)
    table.arrange(lambda play: play.keep(parcel))
    ruleset = table.act("pack_apply", token=parcel.token).ruleset
    own, stock = ruleset.bestiary[parcel.entries[-1].entry].facts
    assert (ruleset.facts[own].weapons, ruleset.facts[own].damage, stock) == (
        ("club",),
        "double",
        "flammable",
    )


def test_a_table_names_facts_in_a_column(game):
    _, creature = on_the_map('Имя;Особенности\nУпырь;"Боится огня, Не выносит серебра"', game)
    assert creature.facts == ("flammable", "silver_bane")


def test_an_unknown_fact_is_named(game):
    assert "Боится щекотки" in warnings("Имя;Особенности\nУпырь;Боится щекотки", "бестиарий.csv", game)
