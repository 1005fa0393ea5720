"""Things and money changing hands, in both games."""

import pytest

from rules.engine.display.marks import known_marks
from rules.engine.gear.heaps import heaps, leave
from rules.engine.state.grid import Cell
from tests.rules.engine.party import Party, player
from tests.rules.harness import word


def sources(game, creature):
    found = heaps(game.sight(player(creature)))
    word(found)
    return {source.id: source for source in found}


def test_part_of_a_stack_is_handed_over(game):
    game.act("give", creature=game.ira, item="Орех", count=5)
    nuts = game.item(game.ira, "Орех").id
    game.act("hand", by=player(game.ira), item=nuts, to=game.bob, count=2)
    assert (game.count(game.ira, "Орех"), game.count(game.bob, "Орех")) == (3, 2)
    assert "Ира → Боб: Орех ×2" in game.said(gm=False)
    assert game.refused("hand", by=player(game.ira), item=nuts, to=game.bob, count=4) == "not-so-many"
    assert game.refused("hand", by=player(game.ira), item=nuts, to=game.orc) == "not-a-companion"
    assert game.refused("hand", by=player(game.bob), item=nuts, to=game.ira) == "item-not-owned"


def test_in_a_fight_handing_needs_ones_turn_and_a_neighbour(game):
    game.act("give", creature=game.ira, item="Орех", count=5)
    hand = {"by": player(game.ira), "item": game.item(game.ira, "Орех").id, "to": game.bob}
    game.fight_until(game.bob)
    assert game.refused("hand", **hand) == "own-turn-only"
    while game.sight().current.id != game.ira:
        game.act("end")
    game.act("place", creature=game.bob, cell="D2")
    assert game.refused("hand", **hand) == "too-far-to-reach"
    assert game.refused("stash", by=hand["by"], item=hand["item"]) == "after-the-fight"


def test_a_stack_splits_in_two(game):
    game.act("give", creature=game.ira, item="Орех", count=5)
    nuts = game.item(game.ira, "Орех").id
    assert game.refused("split", by=player(game.ira), item=nuts, count=5) == "split-too-many"
    game.act("split", by=player(game.ira), item=nuts, count=2)
    assert [item.count for item in game[game.ira].items if item.name.ru == "Орех"] == [3, 2]


def test_every_listed_item_survives_the_stash(game):
    loose = [(key, item) for key, item in game.ruleset.items.items() if not item.natural]
    for key, item in loose[:: len(loose) // 8]:
        game.act("loot", item=key, heap="stash")
        assert sources(game, game.ira)["stash"].items[-1].but(id="") == item.but(place="packed")


def test_two_players_get_one_last_potion_between_them(game):
    game.act("give", creature=game.ira, item="Эликсир")
    game.act("stash", by=player(game.ira), item=game.item(game.ira, "Эликсир").id)
    (potion,) = sources(game, game.bob)["stash"].items
    game.act("take", by=player(game.bob), heap="stash", item=potion.id)
    assert game.refused("take", by=player(game.ira), heap="stash", item=potion.id) == "item-gone"
    assert (game.count(game.ira, "Эликсир"), game.count(game.bob, "Эликсир")) == (0, 1)
    assert not game.world.records


def test_only_the_fallen_in_view_can_be_looted(game):
    game.act("give", creature=game.orc, item="Ключ").act("set", creature=game.orc, field="money", value=7)
    assert list(sources(game, game.ira)) == ["stash"]
    assert game.refused("take", by=player(game.ira), heap=game.orc, item="money") == "item-gone"
    game.fell(game.orc)
    game.change(game.orc, hidden=True)
    assert list(sources(game, game.ira)) == ["stash"]
    game.change(game.orc, hidden=False)
    game.act("take", by=player(game.ira), heap=game.orc, item="all")
    assert (game.count(game.ira, "Ключ"), game[game.ira].money, game[game.orc].money) == (1, 7, 0)
    assert list(sources(game, game.ira)) == ["stash"]


def test_fangs_are_not_loot():
    game = Party("farlands")
    beast = next(c for c in game.ruleset.bestiary.values() if c.items and all(i.natural for i in c.items))
    game.fell(game.add(beast, "A1"))
    assert list(sources(game, game.ira)) == ["stash"]


def test_what_is_dropped_lies_on_its_cell(game):
    stone = game.ruleset.item_type(id="stone", name="Камень")
    game.arrange(lambda play: leave(play, Cell.parse("F6"), stone))
    game.fight_until(game.ira)
    _, heap = sources(game, game.ira).values()
    assert (heap.cell.label, heap.refusal.code) == ("F6", "too-far-to-reach")
    assert Cell.parse("F6") in [mark.cell for mark in known_marks(game.sight())]
    game.act("loot", item="clear", heap=heap.id)
    assert not game.world.records


def test_money_is_neither_made_nor_lost(game):
    game.change(game.ira, money=0)
    game.change(game.bob, money=0)
    ira = player(game.ira)
    game.act("loot", item="money", count=30)
    game.act("take", by=ira, heap=list(sources(game, game.ira))[1], item="money")
    game.act("pay", by=ira, to=game.bob, amount=10).act("pay", by=ira, to="stash", amount=5)
    game.act("pay", by=ira, to="away", amount=1)
    assert "тратит" in game.said()
    assert game.refused("pay", by=ira, to="away", amount=15) == "not-so-many"
    assert (game[game.ira].money, game[game.bob].money, sources(game, game.ira)["stash"].money) == (14, 10, 5)


@pytest.mark.parametrize(("value", "money"), [("+5", 25), ("-20", 0), ("12000", 12000)])
def test_the_gm_sets_money(game, value, money):
    game.change(game.ira, money=20)
    assert game.refused("set", creature=game.ira, field="money", value="-21") == "number-outside"
    assert game.act("set", creature=game.ira, field="money", value=value)[game.ira].money == money
