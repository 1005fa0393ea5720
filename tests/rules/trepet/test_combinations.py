"""Every combination is played, and the table is compared with what the book lists for it."""

import pytest

from rules.engine.state.grid import Cell
from tests.rules.trepet.arena import DUMMY, KINDS, RULES, WALKER, Arena, key

SOLO = {
    "А": "damage 1",
    "З": "defence 1",
    "Ф": "push 1",
    "М": "preparation 1",
    "С": "slow 1",
    "Маг": "restoration 1",
    "А+З": "damage 2, defence 1",
    "А+Ф": "damage 3",
    "А+М": "damage 1, pierce",
    "З+А": "damage 1, defence 2",
    "З+Ф": "defence 3",
    "З+М": "defence 2, aid 1",
    "Ф+А": "push 3",
    "Ф+С": "weakening 1",
    "Ф+Маг": "restoration 3",
    "М+С": "erosion 1",
    "М+Маг": "concentration 1",
    "С+З": "fortification 1",
    "С+М": "empowerment 1",
    "Маг+А": "damage 3, ranged 5, mana 2",
    "Маг+З": "shield 3, mana 2",
    "Маг+М": "preparation 3, mana 2",
    "А+Ф+М": "damage 6",
    "А+М+С": "damage 3, empowerment 2",
    "А+М+Ф": "damage 3, pierce",
    "З+Ф+М": "defence 5",
    "З+С+А": "damage 3, defence 3",
    "З+Маг+М": "defence 3, fortification 3, mana 1",
    "З+Ф+С": "defence 3, rooting 3",
    "Ф+А+Маг": "damage 2, push 4, mana 1",
    "Ф+А+М": "damage 2, retreat 1",
    "Ф+З+С": "defence 3, aid 2",
    "Ф+М+С": "empowerment 2, fortification 2, aid 2",
    "М+А+З": "cleansing 2",
    "М+С+З": "cleansing 2, aid 6",
    "С+М+А": "weakening 2, erosion 2, ranged 6",
    "Маг+Ф+А": "damage 6, ranged 3, mana 4",
    "Маг+С+А": "damage 4, ranged 10, mana 4",
    "Маг+Ф+М": "theft 2, ranged 10, mana 4",
    "Маг+М+З": "shield 8, mana 4",
    "Маг+Маг+Ф": "restoration 5",
    "А+Ф+М+С": "damage 6, weakening 3, push 2",
    "А+М+З+Ф": "damage 4, defence 4, pierce, rooting 2",
    "А+Ф+З+С": "damage 5, swap, push 2, haste 2",
    "З+Ф+М+С": "defence 6, rooting 2",
    "З+Ф+С+М": "defence 8, taunt 8",
    "З+С+А+Ф": "defence 5, rooting 1, reflection 1",
    "Ф+А+М+З": "damage 4, push 6, knockdown",
    "Ф+З+С+М": "defence 2, haste 4, fortification 2",
    "Ф+А+Маг+М": "damage 3, push 3, multiattack, mana 3",
    "М+А+Маг+С": "retreat 3, empowerment 6, mana 3",
    "М+А+С+З": "retreat 1, haste 8",
    "М+З+Ф+С": "defence 5, preparation 4",
    "С+А+З+Ф": "fortification 3, empowerment 3, ranged 5, multieffect",
    "С+З+М+А": "defence 5, ranged 3, multieffect",
    "Маг+А+Ф+М": "damage 10, ranged 2, mana 6",
    "Маг+З+Ф+М": "slow 4, ranged 10, disorientation 1, multiattack, mana 6",
    "Маг+С+М+Ф": "healing 3, healing 3, healing 3",
    "Маг+С+З+М": "defence 5, concentration 3, retreat 3, mana 4",
    "Маг+Ф+Маг+М": "retreat 3, restoration 10",
    "А+З+Ф+М+С": "damage 10, haste 5, multiattack",
    "З+А+Ф+М+С": "defence 15, rooting 2, taunt 10",
    "Ф+М+А+З+С": "fortification 5, empowerment 5, haste 5, ranged 5, multieffect",
    "М+А+З+Ф+С": "defence 10, cleansing 10, restoration 10, preparation 10",
    "С+А+Ф+З+М": "slow 10, shatter 5, ranged 10, retreat 3, multiattack",
    "Маг+А+Ф+М+Маг": "theft 10, mark 2, ranged 10, multiattack, mana 10",
}
FORMATIONS = {
    "А+Ф и А+Ф": ("phalanx", 2),
    "З+М и А+М": ("wall", 2),
    "Ф+М+З и Ф+М+З": ("scatter", 2),
    "З+М+А и Ф+З+С": ("entrenchment", 2),
    "А+М+С и Ф+З+М": ("aim", 2),
    "Ф+А+З и Ф+А+З": ("whirlwind", 2),
    "С+М+Ф и Маг+Маг+Ф": ("wellspring", 3),
}
STANCES = {"Ф+А и С+З": ("fury", 1), "С+М и З+Ф+М": ("carapace", 2), "З+С и А+Ф+М": ("trance", 2)}

BOONS = {"preparation", "concentration", "fortification", "empowerment", "rooting", "haste", "reflection"}
HARMS = {"slow", "weakening", "erosion", "theft", "disorientation", "shatter", "mark", "knockdown"}
MAGE = WALKER.but(dice=(*KINDS.values(), "magic"), most_mana=30, feels_pain=False, toughness={"torso": 80})
START = Cell(12, 12)


def test_the_book_has_these_76_and_no_others():
    assert len(SOLO) + len(FORMATIONS) + len(STANCES) == 76
    assert set(RULES.book.combinations) == {key(name) for name in (*SOLO, *FORMATIONS, *STANCES)}


@pytest.mark.parametrize("name", SOLO)
def test_a_combination_does_what_the_book_lists_and_nothing_else(name):
    n = {}
    for effect, _, level in (dose.partition(" ") for dose in SOLO[name].split(", ")):
        n[effect] = n.get(effect, 0) + int(level or 1)
    reach = n.get("ranged", 1)
    game = Arena(["." * 25] * 25)
    hero = game.add(MAGE.but(wounds={"torso": 12}), START.label)
    ally = game.add(MAGE, START.step("e", n.get("aid", reach)).label)
    foe = game.add(DUMMY, START.step("n", reach).label)
    flanker = game.add(DUMMY.but(facing="e"), START.step("w", reach).label)
    far = game.add(DUMMY, START.step("n", reach + 1).step("e").label)
    game.begin().protect(foe, 1)
    for friend in (hero, ally):
        game.afflict(friend, "slow", 12)
    hostile = bool(n.keys() & (HARMS | {"damage", "push"}))
    if hostile:
        assert game.no_combo(name, target=far) == "trepet-out-of-reach"

    game.combo(
        name,
        dice=[6] * n.get("concentration", 0),
        target=foe,
        place="torso",
        places={flanker: "torso"},
        ally=ally,
        retreat=n.get("retreat"),
        steal={"1": "attack", "2": "social"},
        shield={str(at + 1): Cell(11 + at, 13).label for at in range(n.get("shield", 0))},
    )

    assert game.ready(hero) == []
    assert game[hero].mana == 10 - n.get("mana", 0) + n.get("restoration", 0)
    assert game[hero].wounds == {"torso": 12 - n.get("healing", 0)}
    assert game[hero].cell == (START.step("n") if "swap" in n else START.step("s", n.get("retreat", 0)))
    assert sum(len(barrier.cells) for barrier in game.sight().fight.barriers) == n.get("shield", 0)
    for friend, helped in ((hero, "aid" not in n), (ally, "aid" in n or "multieffect" in n)):
        got = n if helped else {}
        assert game[friend].defence == got.get("defence", 0)
        boons = {boon: got[boon] for boon in BOONS & got.keys()}
        assert game.levels(friend) == {"slow": 12 - got.get("cleansing", 0), **boons}
    for enemy, struck in ((foe, True), (flanker, "multiattack" in n), (far, False)):
        got = n if struck else {}
        blocked = enemy == foe and "damage" in n and "pierce" not in n
        assert game[enemy].wounds.get("torso", 0) == got.get("damage", 0) - blocked
        taunt = {"taunt": n["taunt"]} if "taunt" in n else {}
        assert game.levels(enemy) == {harm: got[harm] for harm in HARMS & got.keys()} | taunt
    pushed = n.get("push", 0)
    assert game[foe].cell == (START.step("s", pushed) if "swap" in n else START.step("n", reach + pushed))
    assert game[flanker].cell == START.step("w", reach + pushed * ("multiattack" in n))


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("name", [*FORMATIONS, *STANCES])
def test_a_group_combination_takes_a_half_from_each_partner(name, swapped):
    saved, own = name.split(" и ")[:: -1 if swapped else 1]
    game = Arena()
    first, second, third = (game.add(MAGE, cell) for cell in ("A1", "T20", "K10"))
    game.add(DUMMY, "E5")
    game.begin().lucky(saved).until(second).lucky(own).act("combo", combination=key(name))

    assert game.ready(first) == game.ready(second) == []
    formed = [(f.key, f.level, f.side) for f in game.sight().fight.formations]
    assert formed == ([(*FORMATIONS[name], "party")] if name in FORMATIONS else [])
    assert game.levels(first) == game.levels(second) == dict([STANCES[name]] if name in STANCES else [])
    assert game.levels(third) == {}
