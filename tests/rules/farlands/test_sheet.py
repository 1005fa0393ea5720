"""The sheet, the inventory, and what the GM does to anyone."""

import zipfile
from importlib.resources import files

import pytest

from content.wording import Reader
from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.phrases import LANGUAGES, Refusal
from tests.rules.farlands.duel import BANDIT, HERO, MAIL, RULES, Duel, gear

RU = Reader("ru")


def stats(game, name):
    return [
        stat
        for section in RULES.hooks(DisplayHooks).sheet(game.sight(), game[name]).sections
        for stat in section.stats
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_of_a_sheet_has_an_article(language):
    read = Reader(language)
    game = Duel(RULES.heroes["vesna"], RULES.bestiary["warlock"])
    game.afflict(game.hero, "Метка", changes="rolls", amount=-1).afflict(game.hero, "hunger", level=2)
    game.act("new_skill", creature=game.hero, name="Верховая езда", parameter="agility")
    game.act("new_card", creature=game.hero, name="Искра", kind="attack")
    labels = {
        read(stat.term or stat.label) for name in (game.hero, game.bandit) for stat in stats(game, name)
    }
    labels |= {
        read(meter.label) for meter in RULES.hooks(DisplayHooks).sheet(game.sight(), game[game.hero]).meters
    }
    assert labels - {read(article.title) for article in RULES.hooks(DisplayHooks).articles()} == set()


def test_every_icon_exists():
    with files("lucide").joinpath("lucide.zip").open("rb") as file:
        names = {name.removesuffix(".svg") for name in zipfile.ZipFile(file).namelist()}
    used = {action.icon for action in RULES.actions.values()} | set(
        map(RULES.hooks(DisplayHooks).item_icon, RULES.items.values())
    )
    assert used - names == set()


def test_a_status_shows_its_time_and_whether_it_harms():
    game = Duel()
    game.afflict(game.hero, "frightened", rounds=2).afflict(game.hero, "invisible").act("defend")
    shown = {RU(stat.label): (RU(stat.note), stat.alarming) for stat in stats(game, game.hero)}
    assert shown["Испуг"] == ("2 раунда", True)
    assert shown["Невидимость"] == ("", False)
    assert shown["В защите"] == ("до своего хода", False)


def test_a_target_carries_its_odds_only_for_those_who_know_its_defence():
    game = Duel()
    (target,) = game.step("attack", by=game.player).options
    assert (RU(target.odds), Reader("ru", knows_secrets=True)(target.odds)) == ("", "90%")


def test_the_inventory_weighs_each_container_and_names_the_burden():
    sack = gear("heavy_armour", "packed", container="sack")
    game = Duel(HERO.but(items=(gear("sword"), MAIL, gear("tent", "packed"), sack)), fight=False)
    inventory = RULES.hooks(DisplayHooks).inventory(game.sight(), game[game.hero])
    assert [(gauge.value, gauge.maximum) for gauge in inventory.gauges] == [(38, 35), (2, 6)]
    assert [(RU(c.title), c.gauges[0].value) for c in inventory.containers[2:]] == [
        ("Рюкзак", 8),
        ("Мешок", 18),
    ]
    assert RU(inventory.burden).startswith("Лёгкая нагрузка")


def test_nobody_takes_in_more_than_one_and_a_half_limits():
    game = Duel(fight=False)
    plate = gear("heavy_armour", "packed", id="plate", count=2)
    game.arrange(lambda play: RULES.hooks(ItemHooks).pick_up_item(play, game[game.hero], plate))
    with pytest.raises(Refusal, match="cannot-carry"):
        game.arrange(
            lambda play: RULES.hooks(ItemHooks).pick_up_item(play, game[game.hero], gear("tent", "packed"))
        )


@pytest.mark.parametrize(("key", "spent"), [("sword", (False, True)), ("rope", (True, True))])
def test_handing_over_costs_an_extra_action_or_a_full_one_from_the_pack(key, spent):
    game = Duel(HERO.but(items=(gear("sword"), gear("rope", "packed"))))
    game.arrange(
        lambda play: RULES.hooks(ItemHooks).pay_for_handling(play, game[game.hero], game.item(game.hero, key))
    )
    assert (game[game.hero].turn.main, game[game.hero].turn.extra) == spent


def test_an_absent_players_turn_goes_on_defending_and_parrying():
    game = Duel()
    for _ in range(2):
        game.arrange(lambda play: RULES.hooks(TurnHooks).defend(play, game[game.hero]))
    assert [status.key for status in game[game.hero].statuses] == ["defending", "parrying"]


def test_the_gm_hurts_by_a_number_or_by_dice_through_armour():
    game = Duel(bandit=BANDIT, fight=False)
    assert game.act("hurt", creature=game.hero, amount=3)[game.hero].health == 15
    assert (
        game.act("hurt", creature=game.hero, amount="2д6", armour=True, dice=[5, 5])[game.hero].health == 12
    )
    assert game.act("hurt", creature=game.hero, amount="d6+1", dice=[2])[game.hero].health == 9
    assert game.refused("hurt", creature=game.hero, amount="много") == "farlands-dice-unreadable"
    assert game.refused("hurt", creature=game.hero, amount=-3) == "farlands-dice-unreadable"


def test_the_gm_heals_and_only_magic_mends_a_fracture():
    game = Duel(HERO.but(health=8), fight=False)
    game.afflict(game.hero, "broken_arm").afflict(game.hero, "bleeding")
    game.act("heal", creature=game.hero, amount="1d6+1", dice=[3])
    assert (game[game.hero].health, [s.key for s in game[game.hero].statuses]) == (12, ["broken_arm"])
    assert not game.act("heal", creature=game.hero, amount=1, magic=True)[game.hero].statuses
