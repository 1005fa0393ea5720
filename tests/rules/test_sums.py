"""In seeded random fights, a player who reads only the text can check every sum in it."""

import re

import pytest

from tests.rules.farlands.test_random_play import FIGHTING, skirmish, take_any
from tests.rules.harness import GM
from tests.rules.trepet.test_random_play import WEIGHTS, staged
from tests.seeds import SEEDS

SUM = re.compile(r"(−?\d+) = ([^\n·,]+)")
STEP = re.compile(r"(?:^\(*| ([+−×÷→]) )(−?\d+)")
BLOW = re.compile(r"(мимо|\w+ удар!?)\n↳ атака (−?\d+) = (\d+) \(d20\).*\n↳ КЗ (−?\d+)")
DAMAGE = re.compile(r"урон (\d+) · .*\n↳ \d+d\d+: ([\d ]+\d|\d)(.*?) → (\d+)(?: = (.*))?")


def number(text):
    return int(text.replace("−", "-"))


def worked(text):
    """Left to right, as the brackets show. Division rounds down."""
    total = 0
    for sign, amount in STEP.findall(text):
        n = number(amount)
        if sign == "÷":
            total //= n
        else:
            total = {"": n, "→": n, "+": total + n, "−": total - n, "×": total * n}[sign]
    return total


def check_sums(text):
    sums = SUM.findall(text)
    for total, working in sums:
        assert worked(working) == number(total), text
        assert not re.search(r"→ −?\d+$|\?", working.strip()), f"a step with no reason: {text}"
    return len(sums)


def tier_by_the_table(face, margin):
    if face == 1 or (margin < -4 and face < 20):
        return "мимо"
    if margin < 0:
        return "Скользящий удар"
    return "Критический удар!" if face == 20 else "Превосходный удар!" if margin >= 10 else "Полный удар"


def check_damage(dealt, thrown, notes, total, working):
    faces = thrown.split()
    named = re.search(r"кост[ьи] ([\d, ]+) не в счёт", notes)
    dropped = named[1].split(", ") if named else []
    kept = faces[: len(faces) - len(dropped)]
    assert [*kept, *dropped] == faces
    assert [amount for _, amount in STEP.findall(working or total)][: len(kept)] == kept
    assert dealt == total


@pytest.mark.parametrize("seed", SEEDS)
def test_farlands_blows_follow_from_the_dice_and_numbers_shown(seed):
    sums = blows = wounds = 0
    for fight in range(4):
        rng, game = skirmish(f"{seed}-{fight}", 2, 2)
        game.act("fight")
        for _ in range(40):
            text = game.said(gm=False)
            sums += check_sums(text)
            for tier, attack, face, defence in BLOW.findall(text):
                assert tier == tier_by_the_table(int(face), number(attack) - number(defence)), text
                blows += 1
            for parts in DAMAGE.findall(text):
                check_damage(*parts)
                wounds += 1
            if not game.sight().in_fight:
                break
            take_any(game, rng, GM, FIGHTING)
    assert min(sums, blows, wounds) >= 3


@pytest.mark.parametrize("seed", SEEDS)
def test_trepet_sums_add_up_with_an_enemys_numbers_hidden(seed):
    sums = 0
    for fight in range(4):
        game, rng = staged(f"{seed}-{fight}")
        for _ in range(30):
            text = game.said(gm=False)
            sums += check_sums(text)
            assert not re.search(r"урон \d+ \(", text)
            if not game.sight().in_fight:
                break
            game.play_at_random(rng, WEIGHTS)
    assert sums >= 15
