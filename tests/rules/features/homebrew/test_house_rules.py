"""The options on their page, and what `/rule` says of whose a rule is."""

import pytest

from backend.table import games
from backend.table.views import reference
from content.wording import Reader
from rules.engine.display import router
from rules.engine.display.pages import FormField
from rules.engine.sight import Viewer
from rules.farlands.combat.tiers import bands_of
from rules.trepet.gear import containers
from tests.rules.cauldron import Cauldron
from tests.rules.harness import GM, Game, word
from tests.rules.trepet import arena

RU = Reader("ru", knows_secrets=True)


def table(name="farlands"):
    return Game(games.ruleset(name))


def parts(game, viewer=GM):
    page = router.page(game.sight(viewer), None, "options")
    word(page)
    return [part for block in page.blocks for part in block.parts]


def fill(game, label, text):
    blank = next(p for p in parts(game) if isinstance(p, FormField) and RU(p.label).startswith(label))
    return game.act(blank.draft["type"], **blank.draft, **{blank.field: text})


def found(game, text, viewer=GM):
    return [
        (RU(f.article.title), f.article.source, RU(f.ruled)) for f in reference.find(text, game.sight(viewer))
    ]


@pytest.mark.parametrize("name", games.GAMES)
def test_every_option_is_on_the_page_with_its_default_and_players_can_only_read_it(name):
    game = table(name)
    blanks = [part for part in parts(game) if isinstance(part, FormField)]
    assert {b.draft["option"] for b in blanks if "option" in b.draft} == set(
        game.ruleset.options_type.model_fields
    )
    assert all("По умолчанию" in RU(blank.hint) for blank in blanks)
    assert [(row.title, row.buttons) for row in parts(game, Viewer())] == [(b.label, ()) for b in blanks]


def test_a_hit_band_is_a_free_field_and_the_table_follows_it():
    game = fill(table(), "Скользящий от", "-2")
    assert (bands_of(game.sight().options), game.sight().options.hit_bands) == ((-2, 0, 10), "custom")
    assert "−2" in game.said(gm=False)
    fill(game.act("option", option="hit_bands", value="strict"), "Превосходный от", "12")
    assert bands_of(game.sight().options) == (0, 5, 12)
    assert game.refused("option", option="full_from", value=13) == "farlands-bands-out-of-order"
    assert game.refused("option", option="defence_base", value="31") == "number-outside"


@pytest.mark.parametrize(("name", "label"), [("trepet", "Сон"), ("farlands", "Боец")])
def test_the_other_numbers_are_on_the_same_page_and_everyone_hears_of_a_change(name, label):
    game = fill(table(name), label, "7")
    assert "7" in game.said(gm=False)
    assert [part.value for part in parts(game) if RU(getattr(part, "label", "")).endswith("✎")] == ["7"]


def test_a_rule_is_the_books_ours_or_this_tables():
    game = table("trepet")
    assert [found(game, text)[0][1] for text in ("А+Ф", "Боль", "Меч", "Базовые МП")] == [
        "book",
        "settled",
        "ours",
        "ours",
    ]
    Cauldron(game.act("option", option="mercy", value=False)).new("combination", "А+Ф")
    assert found(game, "Атака Физический") == [("А+Ф", "table", "")]
    assert ("Пощада", "table", "") in found(game, "пощада")


def test_a_table_ruling_goes_with_its_rule_in_any_language_or_stands_alone():
    game = table("trepet").act("table_rule", topic="cover", text="Кусты не укрывают")
    assert game.said(gm=False) == "⚖️ Решение стола · cover: Кусты не укрывают"
    assert [ruled for *_, ruled in found(game, "Укрытие", Viewer())] == [
        "⚖️ За этим столом: Кусты не укрывают"
    ]
    game.act("table_rule", topic="Рыбалка", text="Раз в день")
    assert found(game, "рыбалк", Viewer()) == [("Рыбалка", "table", "")]
    assert found(fill(game, "Рыбалка", ""), "рыбалка") == []
    assert game.refused("table_rule", topic="Рыбалка", text="Да", by=Viewer()) == "gm-only"


def test_players_find_open_entries_but_no_secret_one_and_no_creature():
    game = table()
    Cauldron(game).new("item", "Коса смерти").set(about="Острая")
    Cauldron(game).new("item", "Перстень Моргота").set(hidden=True)
    Cauldron(game).new("creature", "Болотник")
    asked = ("Коса смерти", "Перстень Моргота", "Болотник", "Мародёр")
    assert [len(found(game, text)) for text in asked] == [1, 1, 1, 1]
    for viewer in (Viewer(), Viewer(gm=True, in_public=True)):
        assert [len(found(game, text, viewer)) for text in asked] == [1, 0, 0, 0]


def test_the_loads_and_the_cost_of_getting_up_follow_the_table():
    game, hero, foe = arena.duel(getting_up=4, comfortable_load=50, base_mp=6)
    assert containers.limits(game.sight(), game[hero]) == (50, 50)
    game.act("status", creature=foe, effect="knockdown").until(foe)
    assert game[foe].bout.mp_spent == 4
