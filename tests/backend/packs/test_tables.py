"""Bestiaries and price lists as GMs keep them."""

import pytest

from backend.packs import reader
from backend.table import games
from content.wording import Reader
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.gear.market import Market
from rules.engine.language.phrases import LANGUAGES
from rules.engine.referee.referee import Referee
from rules.engine.scene import placement
from rules.features.creatures.fields import fields_of
from rules.features.homebrew.kinds import kind_named
from tests.backend.packs.test_reading import entries, read, refused, workbook
from tests.rules.harness import Game

GAMES = ["trepet", "farlands"]


def warnings(*given, **how):
    parcel = read(*given, **how)
    assert all(Reader("ru")(warning) for warning in parcel.warnings)
    return "\n".join(map(Reader("en"), parcel.warnings))


def on_the_map(body, game, file="бестиарий.csv"):
    """The file's first creature, once the file is added and the creature is placed."""
    table, parcel = Game(games.ruleset(game)), read(body, file, game)
    assert hasattr(parcel, "entries"), Reader("en")(parcel)
    table.arrange(lambda play: play.keep(parcel))
    table.act("pack_apply", token=parcel.token)
    table.arrange(lambda play: placement.spawn(play, play.ruleset.bestiary[parcel.entries[0].entry]))
    return table.sight(), table.sight().creatures[-1]


def numbers(sight, creature):
    derived = sight.hooks(Referee).pinnable_fields(sight, creature)
    return {field.key: field.value for field in (*fields_of(sight, creature), *derived)}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("body", "file"),
    [
        ("name,hp,ac,damage\nBog rat,30,14,1d6", "monsters.csv"),
        ("name,hp,ac,damage\nBog rat,30,14,1d6", "list.csv"),
        ("name,speed\nBog rat,6", "creatures.csv"),
        ("name,speed\nBog rat,6", "list.csv"),
        ("name,health\nBog rat,6", "monsters.csv"),
        ("name,damage\nBog rat,1d6", "SwampNPCs_v2.csv"),
        ("имя;вес\nКрыса;2", "список монстров.csv"),
        ("Бестиарий болот;\nимя;урон\nКрыса;1к4", "list.csv"),
        ("Monster,weight\nBog rat,2", "list.csv"),
        (workbook(("Враги леса", [["name", "damage"], ["Bog rat", "1d6"]])), "loot.xlsx"),
        ("- {name: Bog rat, speed: 6}", "monsters.yaml"),
    ],
    ids=lambda given: given if isinstance(given, str) and "\n" not in given else "",
)
def test_a_list_of_creatures_is_read_as_creatures(game, body, file):
    assert [brew.sort for brew in read(body, file, game).entries] == ["creature"]


@pytest.mark.parametrize("file", ["monster loot.csv", "зелья.csv", "list.csv"])
def test_a_list_of_items_stays_one(file):
    assert [brew.sort for brew in read("name,weight,price\nTusk,1,5", file).entries] == ["item"]


def test_a_name_and_columns_that_disagree_are_asked_about():
    assert "the name says creatures" in refused("name,weight,price\nMule,200,8", "animals.csv")


@pytest.mark.parametrize(
    "header",
    [
        "Имя;ОЗ;КЗ;Уровень;Скорость;С;Л;Ж",
        "name;hp;ac;level;speed;Bld;Agi;Vit",
        "name;Health;defence;Lvl;Speed (m);build;agility;vitality",
    ],
)
def test_a_creatures_main_numbers_are_pinned(header):
    sight, rat = on_the_map(f"{header}\nКрыса;30;17;2;0;1;3;2", "farlands")
    wanted = {"health": 30, "defence": 17, "level": 2, "speed": 0, "build": 1, "agility": 3, "vitality": 2}
    assert numbers(sight, rat).items() >= wanted.items()
    assert rat.pins == {"max_health": 30, "defence": 17, "speed": 0}


def test_a_body_part_has_the_whole_number_that_its_column_gives():
    body = (
        "Имя;Тело;Класс;ОЗ;Голова;Скорость;МЭ;Броня;Броня: Голова;Атака\nКрыса;Зверь;Ходок;30;2;9;4;1;3;1–4"
    )
    sight, rat = on_the_map(body, "trepet")
    wanted = {"torso": 30, "head": 2, "forelegs": 8, "mp": 9, "mana": 4, "armour_torso": 1, "armour_head": 3}
    assert numbers(sight, rat).items() >= wanted.items()
    assert (rat.lucky, "magic" in rat.dice) == ({"attack": (1, 2, 3, 4)}, True)
    assert "“Beast” has no part “Left arm”" in refused("name;body;Left arm\nA;beast;3", game="trepet")


def test_a_trait_does_not_add_to_the_whole_number():
    pack = (
        "creatures: [{name: A, WP: 7, traits: B}]\ntraits: [{name: B, modifiers: [{of: [health], add: 2}]}]"
    )
    assert numbers(*on_the_map(pack, "trepet", "a.yaml"))["torso"] == 7


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_label_of_a_sheet_is_a_column(game, language):
    sight, creature = on_the_map("name\nA", game)
    sheet, words = sight.hooks(DisplayHooks).sheet(sight, creature), reader.Vocabulary(sight)
    shown = [*sheet.meters, *sight.hooks(Referee).pinnable_fields(sight, creature)]
    shown += [stat for section in sheet.sections for stat in section.stats if stat.field or stat.roll]
    labels = {Reader(language, True)(each.label) for each in shown}
    assert len(labels) > 15
    assert [
        label for label in labels if not words.field(kind_named(sight.ruleset, "creature").form, label)
    ] == []


STAT_BLOCKS = """Name,Size,Type,Armor Class (AC),HP,Speed,STR,DEX,CON,INT,CR,Attack,Damage,Gear
Boss,Small,goblin,"17 (mail, shield)",21 (6d6),"30 ft., fly 60 ft.",10,14,10,12,1/4,+4,5 (1d6 + 2) cut,
Wyrm,Gargantuan,dragon,22,546,40 ft.,30,10,29,18,24,+17,2d10,"2 knives, 20 arrows, 12 gp"
"""


def test_another_games_stat_blocks_give_what_this_one_has():
    _, boss = on_the_map(STAT_BLOCKS, "farlands")
    assert boss.pins == {"defence": 17, "max_health": 21, "speed": 9, "attack": 4}
    assert (boss.size, boss.rank("intellect")) == ("small", 0)
    assert [(i.place, i.natural, i.weapon.dice, i.weapon.faces) for i in boss.items] == [("held", True, 1, 6)]
    wyrm = entries(STAT_BLOCKS)[1][1]
    assert (wyrm["items"], wyrm["money"]) == (
        [{"key": "knife", "count": 2}, {"key": "arrows", "count": 20}],
        12,
    )
    told = warnings(STAT_BLOCKS)
    assert all(
        part in told for part in ("STR, DEX, CON, INT", "“30 ft” is 9 m", "+2 in", "fly 60 ft.", "“CR”")
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("cell", ["3 факела", "факел x3", "Факелы (3)", "torches 3", "факел — 3 шт."])
def test_gear_is_counted_as_commands_count_it(game, cell):
    assert entries(f"имя;вещи\nА;{cell}", "враги.csv", game)[0][1]["items"] == [{"key": "torch", "count": 3}]


def test_a_plus_in_an_items_name_is_no_count():
    assert "“Меч +1” is not a known value" in refused("creatures: [{name: A, items: Меч +1}]", "a.yaml")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("heading", "cell", "weight"),
    [
        *(("weight", cell, 0.5) for cell in ("1/2", "½", "500 g", "500г", "0,5 кг.", "500 граммов", "½ kg")),
        ("weight", "1/4", 0.25),
        ("вес", "1 кг 200 г", 1.2),
        ("weight", "2 lb", 0.907),
        ("weight", "1 1/2 lbs.", 0.68),
        ("Вес (г)", "500", 0.5),
        ("Weight, lb", "2", 0.907),
        ("weight_lb", "3 kg", 3),
    ],
)
def test_a_weight_is_read_in_kilograms(game, heading, cell, weight):
    assert entries(f"name;{heading}\nA;{cell}", game=game) == [("A", {"weight": weight})]


def prices(heading, *cells, **how):
    body = f"name;{heading}\n" + "".join(f"A{n};{cell}\n" for n, cell in enumerate(cells))
    return [data["price"] for _, data in entries(body, **how)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "cells",
    [
        ("5 gp", "1gp", "1,500 gp"),
        ("5 зм", "1 з.м.", "1 500"),
        ("5 золотых", "1 золотая монета", "1500 зол."),
        ("5 крон", "1 крона", "1500 крон"),
        ("5 silver pieces", "1 sp", "1500 sp"),
        ("$5", "$1", "$1,500"),
    ],
)
def test_one_coin_throughout_is_the_games_coin(game, cells):
    assert prices("Цена", *cells, game=game) == [5, 1, 1500]


def test_mixed_coins_are_converted_into_the_one_that_is_named():
    assert prices("Price (sp)", "2 gp 5 sp", "3", "20 cp", "1 cp") == [25, 3, 2, 1]
    assert "rounded up: “1 cp” is 1 sp" in warnings("name;Price (sp)\nA;1 cp")
    assert prices("цена", "2 зм", "3 см", records=[Market(currency=("см",) * 3)]) == [20, 3]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("name;price\nA;5 gp\nB;3 sp\nC;1 cp\nD;2 sp", "several coins (gp, sp, cp)"),
        ("name;price\nA;5\nB;3 sp", "several coins (sp, coins)"),
        ("name;price\nA;5 крон\nB;3 гроша", "their rates are not known"),
        (
            workbook(*((c, [["name", "price"], [c, f"5 {c}"]]) for c in ("gp", "sp"))),
            "several coins (gp, sp)",
        ),
        ("name;price\nA;5k\nB;6k", "Write it in coins"),
        ("name;weight\nA;2 stones\nB;3 stones", "Write it in kg"),
    ],
    ids=range(6),
)
def test_a_unit_that_cannot_be_converted_is_told_once(body, said):
    told, _ = refused(body).splitlines()
    assert said in told


@pytest.mark.parametrize(
    ("cell", "dice", "told"),
    [("1d8 piercing", 1, "“piercing”"), ("1d8+1", 1, "such as +1"), ("2к8, рубящий", 2, "“рубящий”")],
)
def test_what_follows_a_die_is_left_out_with_a_warning(cell, dice, told):
    ((_, data),) = entries(body := f"name;damage\nA;{cell}")
    assert (data["weapon"]["dice"], data["weapon"]["faces"]) == (dice, 8)
    assert told in warnings(body)


def test_a_game_with_no_damage_dice_takes_the_type():
    assert entries("name;damage\nA;1d8+1 bludgeoning", game="trepet")[0][1]["damage"] == ["blunt"]


@pytest.mark.parametrize(("cell", "metres"), [("20/60", 20), ("30 ft", 9), ("20/60 фт.", 6), ("15 м", 15)])
def test_a_range_is_the_usual_one_in_metres(cell, metres):
    assert entries(f"name;damage;thrown;range\nA;d4;yes;{cell}")[0][1]["weapon"]["metres"] == metres


def test_what_may_not_be_meant_is_told():
    assert "no unit is read in kg" in warnings("name;weight\nA;2 lb\nB;3")
    assert "“Weapon: Range, m” does nothing for A" in warnings("name;damage;range\nA;d4;20")


@pytest.mark.parametrize(
    ("game", "column", "cell"),
    [
        ("farlands", "kind", "tool"),
        ("farlands", "con", "3"),
        ("trepet", "con", "3"),
        ("farlands", "stealth", "disadvantage"),
        ("farlands", "length", "10 m"),
        ("farlands", "magic", "yes"),
        ("farlands", "range", "30"),
        ("trepet", "type", "Simple melee"),
        ("trepet", "quality", "rare"),
        ("trepet", "height", "3"),
    ],
)
def test_an_everyday_column_is_left_out_with_a_warning(game, column, cell):
    body = f"name,{column},weight\nA,{cell},2"
    assert entries(body, game=game) == [("A", {"weight": 2})]
    assert f"“{column}” is left out" in warnings(body, game=game)


def test_a_light_dagger_gives_no_light():
    body = "name,damage,light\nDagger,1d4,yes\nCandle,,yes"
    assert [data.get("light") for _, data in entries(body)] == [None, True]
    assert "“light” is left out for Dagger" in warnings(body)
    assert "“light” is read as “Gives light” for Candle" in warnings(body)
    assert entries(body.replace("light", "Gives light"))[0][1]["light"]


def test_a_lone_number_under_a_dies_name_is_no_lucky_face():
    assert entries("имя;Защита;Атака\nА;3;+5", "враги.csv", "trepet") == [("А", {})]


@pytest.mark.parametrize("game", GAMES)
def test_no_hint_is_nothing_like_the_word(game):
    told = refused("items: [{name: A, hp: 3, dex: 2, con: 1, rarity: x}]", "a.yaml", game)
    assert (told.count("there is no such field."), "Did you mean" in told) == (4, False)


def test_headings_within_a_list_and_a_second_description_are_left_out():
    body = "Weapon,Cost,Notes,Description\nSimple Weapons\nA,1,x,y\nЕда:\nB,2\nC,3\nD,4\nBiscuits\nE,5"
    assert [name for name, _ in entries(body)] == ["A", "B", "C", "D", "Biscuits", "E"]
    assert read(body).entries[0].about.en == "y"
    assert warnings(body).count("is left out") == 3
