"""What destroys or reveals asks first."""

import pytest

from rules.core.actions.looting import CLEAR
from rules.core.encounters import saved
from rules.core.journal import notes
from tests.rules.core.party import Party


def asks(game, kind, /, **draft):
    step = game.step(kind, **draft)
    return step is not None and step.field == "sure"


@pytest.mark.parametrize("kind", ["load_encounter", "delete_encounter"])
def test_an_encounter_is_loaded_or_deleted_only_after_a_question(game, kind):
    game.act("save_encounter", name="Брод")
    assert asks(game, kind, encounter=saved(game.sight())[0].id)


def test_saving_asks_only_over_another_encounter(game):
    assert not asks(game, "save_encounter", name="Брод")
    assert asks(game.act("save_encounter", name="Брод"), "save_encounter", name="брод")


def test_a_new_map_asks_only_if_something_would_be_cleared_away(game):
    assert asks(game, "new_map", size="8", fog=False)
    assert not asks(game.act("remove", creature=game.orc), "new_map", size="8", fog=False)


def test_a_smaller_map_asks_only_if_it_cuts_off_what_is_painted(game):
    assert not asks(game, "resize", size="9")
    wall = next(symbol for symbol, terrain in game.ruleset.terrain.items() if terrain.blocks)
    assert asks(game.act("paint", terrain=wall, cell="L12"), "resize", size="9")


@pytest.mark.parametrize("part", ["entry", "secret"])
def test_revealing_an_entry_or_its_secret_asks(game, part):
    game.act("note", topic="place", title="Мельница")
    note = notes.listed(game.sight())[0].id
    game.act("edit_note", note=note, field="secret", value="Мельник — оборотень")
    assert asks(game, "reveal_note", note=note, part=part)


def test_lifting_all_the_fog_and_ending_a_fight_ask(game):
    assert asks(game.act("fog", mode="cover", cells="A12"), "fog", mode="lift_all")
    assert asks(game.act("fight"), "endfight")


def test_a_class_replaces_points_placed_by_hand_only_after_a_question():
    game = Party("farlands")
    choice = {"actor": game.ira, "calling": "scout"}
    assert not asks(game, "calling", **choice)
    assert not asks(game.act("calling", actor=game.ira, calling="blank"), "calling", **choice)
    assert asks(game.act("train", actor=game.ira, trait="agility"), "calling", **choice)
    assert not asks(game.act("calling", **choice), "calling", actor=game.ira, calling="blank")


def test_removing_or_revealing_a_creature_asks_and_hiding_does_not(game):
    assert asks(game, "remove", creature=game.orc)
    assert not asks(game, "hide", creature=game.orc)
    assert asks(game.act("hide", creature=game.orc), "hide", creature=game.orc)


def test_showing_a_secret_item_and_clearing_a_heap_ask(game):
    game.act("each", action="give", creatures=game.ira, secret=True, item="Ключ")
    assert asks(game, "show", actor=game.ira, item=game.item(game.ira, "Ключ").id)
    heap = game.act("loot", item="Ключ").step("loot", item=CLEAR).options[0].value
    assert asks(game, "loot", item=CLEAR, heap=heap)


def test_bringing_a_hidden_group_into_view_asks(game):
    main = game.sight().scene_id
    hidden = game.act("split_party", creatures=game.ira, secrecy="hidden")[game.ira].scene
    assert asks(game, "edit_group", group=hidden, field="secrecy", value="open")
    assert asks(game, "regroup", group=hidden, creatures=game.ira, to=main)
    assert asks(game, "merge_groups", group=hidden, to=main)
