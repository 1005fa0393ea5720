"""What destroys or reveals asks first."""

import pytest

from rules.engine.scene.saved_maps import listed
from rules.features.gear.loot import CLEAR
from rules.features.journal import notes
from rules.features.trade import shops
from tests.rules.cauldron import Cauldron
from tests.rules.engine.party import Party


def asks(game, kind, /, **draft):
    step = game.step(kind, **draft)
    return step is not None and step.field == "sure"


@pytest.mark.parametrize("kind", ["load_encounter", "delete_encounter"])
def test_an_encounter_is_loaded_or_deleted_only_after_a_question(game, kind):
    game.act("save_encounter", name="Брод")
    assert asks(game, kind, encounter=listed(game.sight())[0].id)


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


def test_a_picture_asks_before_it_cuts_the_paint_or_replaces_another(game):
    square, other, wide = (
        f"{digit * 16}-{size}" for digit, size in (("a", "600x600"), ("b", "600x600"), ("c", "600x300"))
    )
    assert not asks(game, "backdrop", picture=wide, columns=12, fog=False)
    wall = next(symbol for symbol, terrain in game.ruleset.terrain.items() if terrain.blocks)
    assert asks(game.act("paint", terrain=wall, cell="L12"), "backdrop", picture=wide, columns=12, fog=False)
    game.act("backdrop", picture=square, columns=12)
    assert not asks(game, "backdrop", picture=square, columns=15, fog=False)
    assert asks(game, "backdrop", picture=other, columns=12, fog=False)
    assert asks(game, "backdrop", picture="")


def test_a_picture_does_not_promise_to_show_what_stays_in_the_fog(game):
    def first_answer():
        return game.step("backdrop", picture=f"{'a' * 16}-600x600", columns=12).options[0].label.code

    assert first_answer() == "map-open"
    game.act("fog", mode="cover", cells="A12")
    assert first_answer() == "map-fog-stays"


def test_a_fight_asks_only_if_the_party_has_not_been_brought_in(game):
    assert not asks(game, "fight", surprised="none")
    game.act("new_map", size="8", fog=True).act("npc", name="Тень")
    assert asks(game, "fight", surprised="none")


def test_opening_a_shop_asks_and_closing_it_does_not(game):
    assert asks(game.act("shop", name="Лавка"), "edit_shop", field="open")
    game.act("edit_shop", shop=shops.known(game.sight())[0].id, field="open")
    assert game.step("edit_shop", field="close") is None


def test_an_own_entry_asks_before_it_is_revealed_or_loses_a_part(game):
    entry = Cauldron(game).new("item", "Коса", "sword").id
    assert not asks(game, "brew_set", entry=entry, field="hidden", value=True)
    game.act("brew_set", entry=entry, field="hidden", value=True)
    assert asks(game, "brew_set", entry=entry, field="hidden", value=False)


def test_removing_a_part_of_an_entry_asks():
    game = Party("farlands")
    assert asks(game, "brew_drop", entry=Cauldron(game).new("item", "Коса", "sword").id, field="weapon")


def test_forgetting_a_roll_and_striking_a_ruling_ask(game):
    assert asks(game.act("save_roll", name="Засада", expression="2d6"), "forget_roll", name="Засада")
    game.act("table_rule", topic="Отдых", text="Только в тепле")
    assert asks(game, "table_rule", topic="Отдых", text="-")
    assert not asks(game, "table_rule", topic="Отдых", text="Где угодно")


def test_the_world_map_asks_before_it_loses_a_place_or_paint():
    game = Party("trepet").act("atlas", width=12, height=12)
    place = {"name": "Логово", "visibility": "hidden", "cell": "C1"}
    assert not asks(game, "atlas_place", **place)
    assert asks(game.act("atlas_place", **place), "atlas_place", name="-", cell="C1")
    assert asks(game, "atlas_place", name="Брод", visibility="open", cell="C1")
    assert not asks(game, "atlas", width=10, height=10)
    land = game.step("atlas_paint").options[1].value
    assert asks(game.act("atlas_paint", land=land, cells="L12"), "atlas", width=10, height=10)


def test_taking_a_trait_away_asks():
    game = Party("trepet")
    game.act("trait", creature=game.ira, trait="sturdy")
    assert asks(game, "untrait", creature=game.ira, trait="Sturdiness")


def test_saving_a_roll_asks_only_over_its_namesake(game):
    assert not asks(game, "save_roll", expression="2d6", name="Засада")
    assert asks(
        game.act("save_roll", name="Засада", expression="2d6"), "save_roll", expression="d8", name="засада"
    )
    assert "заменён: d8 (было: 2d6)" in game.act("roll", expression="засада = d8").said()


@pytest.mark.parametrize("heroes", ["party", "nobody"])
def test_closing_a_quest_asks(game, heroes):
    quest = notes.open_quests(game.act("quest", title="Найти мельника").sight())[0].id
    assert asks(game, "finish_quest", quest=quest, heroes=heroes, reward=3)


def test_a_skirmish_asks_only_if_the_party_has_not_been_brought_in(game):
    assert not asks(game, "skirmish", creatures=game.ira, surprised="none")
    game.act("new_map", size="8", fog=True).act("npc", name="Тень")
    assert asks(game, "skirmish", creatures=game.ira, surprised="none")
