"""What each limit comes to when the GM waives it."""

import json

import pytest

from rules.engine.sight import Viewer
from rules.features.overruling import waivers
from rules.features.trade import shops
from tests.rules.engine.party import GAMES, Party, player
from tests.rules.farlands.duel import ARCHER, FAR, FIELD, HERO, RULES, Duel, gear
from tests.rules.farlands.road import Road as Trail
from tests.rules.farlands.road import carrying
from tests.rules.trepet.arena import ALCHEMIST, duel, item, key, pair
from tests.rules.trepet.road import Road, packed


def allow(game, actor, kind, /, dice=(), **draft):
    return game.act("allow", creature=actor, attempt=json.dumps({"type": kind, **draft}), dice=dice)


def test_a_shot_needs_neither_a_bolt_nor_reloading_and_takes_none():
    game = Duel(ARCHER.but(items=(gear("crossbow", fired=1),)), at=FAR)
    assert game.refused("attack", target=game.bandit) == "farlands-no-ammunition"
    allow(game, game.hero, "attack", target=game.bandit, aim="torso", dice=[2])
    assert game.told("attacked")
    assert "(без нужных средств)" in game.said()
    assert [(each.key, each.fired) for each in game[game.hero].items] == [("crossbow", 1)]
    assert game[game.hero].turn.main


@pytest.mark.parametrize("name", GAMES)
def test_a_short_purse_is_emptied_for_one_piece_and_a_sold_out_ware_is_found(name):
    game = Party(name).act("shop", name="У брода")
    shop = shops.known(game.sight())[0].id
    game.act("stock", shop=shop, goods="knife").act("edit_shop", shop=shop, field="open")
    (stocked,) = shops.known(game.sight())
    game.arrange(lambda play: play.keep(stocked.with_lot(stocked.lots[0].but(left=0))))
    game.change(game.ira, money=4, items=())
    allow(game, game.ira, "buy", shop=shop, lot=stocked.lots[0].id)
    assert (game[game.ira].money, game.count(game.ira, "Нож"), game[game.ira].permit) == (0, 1, None)
    assert shops.known(game.sight())[0].lots[0].left == 0


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("aimed", "ira", "orc"), [("D2", "E2", "H8"), ("H8", "H8", "I8"), ("F2", "F2", "H8")]
)
def test_a_move_gets_past_a_wall_and_never_ends_in_one_or_on_another(name, aimed, ira, orc):
    game = Party(name, ["...#......"] * 9)
    game.fight_until(game.ira)
    allow(game, game.ira, "move", cell=aimed, as_typed=True)
    assert (game[game.ira].cell.label, game[game.orc].cell.label) == (ira, orc)
    assert "(сквозь преграды)" in game.said()


def test_a_charge_vaults_a_wall():
    game = Duel(at=("C5", "J5"), rows=[row[:5] + "#" + row[6:] for row in FIELD])
    allow(game, game.hero, "charge", target=game.bandit, as_typed=True, dice=[1])
    assert (game[game.hero].cell.label, bool(game.told("attacked"))) == ("K5", True)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("fate", ["down", "dead"])
def test_the_fallen_take_one_action_and_stay_as_they_were(name, fate):
    game = Party(name)
    game.fight_until(game.ira)
    game.change(game.bob, **({"health": 0} if name == "farlands" else {"life": "unconscious"}))
    if fate == "dead":
        game.fell(game.bob)
    allow(game, game.bob, "move")
    game.act("move", by=player(game.bob), cell="C3")
    assert (game[game.bob].cell.label, game.sight().fight.current) == ("C3", game.ira)
    assert game.ruleset.is_out(game[game.bob])
    assert game.ruleset.is_dead(game[game.bob]) == (fate == "dead")


def test_a_friend_is_struck_and_the_dead_are_healed():
    game = Duel(HERO.but(items=(*HERO.items, gear("healing_potion", "ready"))), others=[(HERO, "B5")])
    (friend,) = game.others
    game.act("allow", creature=game.hero, limit="target").attack(2, target=friend, by=game.player)
    assert game.told("attacked")
    game.act("endfight").change(friend, health=0, dead=True)
    game.act("allow", creature=game.hero, limit="target")
    game.act(
        "use", by=game.player, item=game.item(game.hero, "healing_potion").id, target=friend, dice=[2, 3]
    )
    assert (game[friend].dead, game[friend].health) == (False, 5)


def test_trepet_strikes_a_friend():
    game, first, second, _ = pair(second="E4", foe="A1")
    game.act("allow", creature=first, limit="target")
    game.lucky("А+Ф").idly("attack", target=second)
    assert sum(game[second].wounds.values()) > 0


def test_unlucky_dice_count_as_lucky_once_and_are_spent():
    game, hero, dummy = duel()
    allow(game.lucky(""), hero, "attack", target=dummy, combination=key("А+Ф"), place="torso")
    assert "(с неудачными кубами)" in game.said()
    assert game[dummy].wounds["torso"] > 0
    assert ([t.die for t in game[hero].bout.pool if t.spent], game.ready(hero)) == (
        ["attack", "physical"],
        [],
    )


def test_a_full_belt_takes_one_more():
    game = Trail(carrying(gear("sword"), knife=1).but(slots=1))
    assert game.cannot("equip", item=game.id_of("knife"), place="ready") == "farlands-no-free-slot"
    allow(game, game.hero, "equip", item=game.id_of("knife"), place="ready")
    assert game.item(game.hero, "knife").place == "ready"


def test_armour_comes_off_in_a_fight():
    game = Duel()
    allow(game, game.hero, "equip", item=game.item(game.hero, "medium_armour").id, place="packed")
    assert game.item(game.hero, "medium_armour").place == "packed"
    game, hero, _ = duel(ALCHEMIST.but(items=(item("knife", "packed"),)))
    allow(game, hero, "equip", item=game.gear(hero, "knife").id, to="ready")
    assert game.gear(hero, "knife").place == "ready"


def test_a_thing_is_made_without_the_trade_its_tools_or_all_its_materials():
    game = Trail(carrying(metal=1))
    allow(game, game.hero, "craft", blueprint="sword", dice=[20])
    assert (game.count("metal"), game.count("sword") or game.me.making.key) in ((0, 1), (0, "sword"))
    assert game.cannot("craft", blueprint="sword") == "farlands-trade-too-low"


def test_trepet_work_begun_without_tools_goes_on_without_them():
    game = Road(ALCHEMIST.but(items=packed(iron=1)))
    allow(game, game.me, "craft", recipe="sword", sure=True)
    assert (game.owned(), game.do("craft", move="roll", dice=[5]).hero.work.total) == ({}, 5)


def test_a_spell_above_ones_rank_is_cast():
    spell = next(card for card in RULES.book.cards.values() if card.is_spell and card.attack)
    game = Duel(HERO.but(items=(), cards=(spell.but(action="main"),), skills={}), at=FAR)
    allow(game, game.hero, "cast", card=spell.key, target=game.bandit, dice=[2])
    assert (bool(game.told("attacked")), game[game.hero].mana >= 0) == (True, True)


def test_what_is_done_once_a_day_is_done_again():
    game = Trail().act("camp").do("chore", 10, chore="bed")
    assert game.cannot("chore", chore="bed") == "farlands-chore-done"
    assert allow(game, game.hero, "chore", chore="bed", dice=[20]).told("checked")


def test_experience_and_points_run_down_to_nothing_and_no_further():
    game = Road().do("check", die_names="physical", dice=[6])
    allow(game, game.me, "spend", way="reroll", dice=[1])
    assert (game.hero.experience, game.hero.failed_check) == (0, ())
    game = Trail()
    before = game.me.rank("agility")
    allow(allow(game, game.hero, "train", trait="agility", ranks=1), game.hero, "confirm_build")
    assert (game.me.rank("agility"), set(game.me.points.values())) == (before + 1, {0})


def test_leave_to_cross_without_a_boat_lasts_for_that_route():
    game = Road(land=[".~.", ".~.", ".~."], free_travel=True)
    allow(game, game.me, "travel", cell="C1").do("travel", cell="C1", stretch="whole")
    assert (game.land.party.label, game.hero.permit) == ("C1", None)
    assert game.no("travel", cell="A1", stretch="whole") == "travel-needs-boat"


def open_shop(game, goods):
    game.act("shop", name="У брода")
    shop = shops.known(game.sight())[0].id
    game.act("stock", shop=shop, goods=goods).act("edit_shop", shop=shop, field="open")
    return {"shop": shop, "lot": shops.known(game.sight())[0].lots[0].id}


@pytest.mark.parametrize("name", GAMES)
def test_leave_to_pay_short_buys_only_as_many_as_the_gm_has_seen(name):
    game = Party(name)
    knife = open_shop(game, "knife")
    game.change(game.ira, money=4, items=())
    game.act("allow", creature=game.ira, limit="price")
    assert game.refused("buy", by=player(game.ira), count=5, **knife) == "too-little-money"
    assert game.act("buy", by=player(game.ira), **knife).count(game.ira, "Нож") == 1
    assert allow(game, game.ira, "buy", count=2, **knife).count(game.ira, "Нож") == 3


def test_a_worn_piece_on_the_shelf_does_not_cheapen_a_sound_one():
    game = Party("farlands")
    shop, sound = open_shop(game, "knife")["shop"], gear("knife")
    game.change(game.ira, money=0, items=(sound.but(id="worn", wear=5), sound.but(id="sound")))
    game.act("sell", by=player(game.ira), shop=shop, item="worn")
    assert game[game.ira].money == 1
    game.act("sell", by=player(game.ira), shop=shop, item="sound")
    assert game[game.ira].money == 1 + 5


def test_a_hold_from_afar_drags_its_target_in():
    game = Duel(at=("C5", "J5"))
    assert "grapple" not in game.offered()
    allow(game, game.hero, "grapple", target=game.bandit, means="hand", dice=[20, 1])
    assert (game[game.bandit].cell.label, game.has(game.bandit, "grappled")) == ("D5", True)


def test_the_unavailable_are_only_those_that_a_waiver_lets_through():
    game = Duel(ARCHER, at=FAR)
    turn = [action for action in game.ruleset.actions.values() if action.menu in ("main", "more")]
    listed = {action.type_name() for action, _ in waivers.barred(game.sight(game.player), turn)}
    assert {"grapple", "tumble"} <= listed
    # There is no ally to cover, no pile to pick up, and nothing to parry with.
    assert listed.isdisjoint({"guard", "pick_up", "parry"})


def test_a_limit_lifted_beforehand_serves_one_answer_to_a_called_check():
    game = Road()
    game.act("call", creature=game.me, actions="Ф").act("allow", creature=game.me, limit="status")
    assert game.answer("0", dice=[1]).hero.permit is None


@pytest.mark.parametrize("name", GAMES)
def test_the_groups_menus_are_the_same_with_a_secret_item_or_without(name):
    game = Party(name)
    game.fight_until(game.ira)

    def listed():
        sight = game.sight(Viewer(creatures=frozenset({game.ira}), in_public=True))
        turn = [action for action in game.ruleset.actions.values() if action.menu in ("main", "more")]
        return set(game.offered(sight.viewer)), [action for action, _ in waivers.barred(sight, turn)]

    before = listed()
    game.act("each", action="give", creatures=game.ira, item="sword", secret=True)
    assert listed() == before
