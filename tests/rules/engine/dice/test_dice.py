import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.wording import Reader
from rules.engine.dice import Rolled, roll
from rules.engine.language.phrases import Refusal

RU, EN = Reader("ru"), Reader("en")
SHEET = {"Л": 2, "Ловкость": 2, "Dex": 2, "КЗ": 15, "Ур": 1, "Ношение брони": 1, "С": 3, "В": -1, "Счёт": 4}


def rolled(text, *faces):
    """Roll with exactly these faces: one too few or too many fails the test."""
    left = list(faces)

    def die(sides):
        assert 1 <= left[0] <= sides
        return left.pop(0)

    result = roll(text, die, SHEET)
    assert not left
    return result


def highest(sides):
    return sides


def untouched(sides):
    raise AssertionError("a die was rolled")


def refusal(text, die=untouched):
    with pytest.raises(Refusal) as caught:
        roll(text, die, SHEET)
    assert RU(caught.value.phrase) != EN(caught.value.phrase)
    return caught.value


@pytest.mark.parametrize(
    ("text", "faces", "formula", "total"),
    [
        ("D6", [4], "1d6", 4),
        ("к6", [4], "1d6", 4),
        ("2К6+1", [3, 4], "2d6 + 1", 8),
        ("1d20+1д4", [11, 3], "1d20 + 1d4", 14),
        (" 2 d 6\u00a0+\u202f1\u200b\n", [3, 4], "2d6 + 1", 8),
        ("d%", [73], "1d100", 73),
        ("2+3*4", [], "2 + 3 × 4", 14),
        ("(d6+1)×2", [4], "(1d6 + 1) × 2", 10),
        ("3d6x10", [1, 2, 3], "3d6 × 10", 60),
        ("d6 х 2", [3], "1d6 × 2", 6),
        ("d20÷2", [7], "1d20 ÷ 2", 3),
        ("(d4-8)/2", [1], "(1d4 − 8) ÷ 2", -4),
        ("d20-2-3", [10], "1d20 − 2 − 3", 5),
        ("d20+-2", [10], "1d20 + −2", 8),
        ("4d6kh3", [2, 6, 1, 5], "4d6kh3", 13),
        ("4d6k3", [2, 6, 1, 5], "4d6kh3", 13),
        ("4d6d1", [2, 6, 1, 5], "4d6dl1", 13),
        ("4d6pl1", [2, 6, 1, 5], "4d6dl1", 13),
        ("4d6 DH 2", [2, 6, 1, 5], "4d6dh2", 3),
        ("4d6dh1dl1", [2, 6, 1, 5], "4d6dh1dl1", 7),
        ("2d20 kl + 1", [15, 4], "2d20kl1 + 1", 5),
        ("d20+1 adv", [4, 15], "2d20kh1 + 1", 16),
        ("d20+1 dis", [4, 15], "2d20kl1 + 1", 5),
        ("d6r", [1, 1, 4], "1d6rr1", 4),
        ("d6r1r2", [2, 1, 2, 5], "1d6rr1rr2", 5),
        ("2d6ro<3", [2, 3, 1], "2d6ro<3", 4),
        ("d6ro<=6", [6, 2], "1d6ro≤6", 2),
        ("d6!", [6, 6, 2], "1d6!", 14),
        ("d6x", [6, 2], "1d6!", 8),
        ("d6e6", [6, 2], "1d6!6", 8),
        ("d6!>=5+1", [5, 6, 4], "1d6!≥5 + 1", 16),
        ("3d10cs>=7+1", [7, 6, 10], "3d10cs≥7 + 1", 3),
        ("d20+л", [13], "1d20 + Л", 15),
        ("d20 - ЛОВКОСТЬ", [13], "1d20 − Ловкость", 11),
        ("d20+dex+@ур", [13], "1d20 + Dex + Ур", 16),
        ("d20+счет", [13], "1d20 + Счёт", 17),
        ("d20-ношение  брони", [13], "1d20 − Ношение брони", 12),
        ("d20-В", [13], "1d20 − В", 14),
        ("2 d6 + 1 d4", [3, 4, 2], "2d6 + 1d4", 9),
        ("d20\n+5", [10], "1d20 + 5", 15),
        ("d20 плюс Л минус 1", [10], "1d20 + Л − 1", 11),
        ("d00", [73], "1d100", 73),
        ("3d6 e6", [6, 2, 3, 4], "3d6!6", 15),
        ("2d10 ie9", [9, 2, 10, 1], "2d10!≥9", 22),
        ("2d6+1 exploding", [6, 2, 3], "2d6! + 1", 12),
        ("6d10 t7", [7, 6, 10, 1, 3, 8], "6d10cs≥7", 3),
        ("5d10 t8 f1", [8, 9, 10, 1, 3], "5d10cs≥8f1", 2),
        ("3d10 t8 f2", [8, 2, 1], "3d10cs≥8f≤2", -1),
        ("4d6 mi2", [1, 6, 1, 3], "4d6min2", 13),
        ("2d6max4", [6, 3], "2d6max4", 7),
        ("4d6 ir2", [2, 6, 3, 5, 1, 4], "4d6rr≤2", 18),
        ("4d6 d1", [2, 6, 1, 5], "4d6dl1", 13),
        ("4dF+2", [1, 2, 3, 3], "4dF + 2", 3),
        ("(1d6, 1d8)kh1", [3, 7], "(1d6, 1d8)kh1", 7),
        ("{d6+2,d8}kl+1", [3, 7], "(1d6 + 2, 1d8)kl1 + 1", 6),
        ("2d20 adv", [15, 4], "2d20kh1", 15),
        ("d20ro1 adv", [1, 4, 15], "2d20ro1kh1", 15),
        ("d20+5 adv dis", [15], "1d20 + 5", 20),
        ("2d20 с помехой с преимуществом", [15], "1d20", 15),
    ],
)
def test_a_formula_is_rolled_as_meant_and_echoed_as_read(text, faces, formula, total):
    result = rolled(text, *faces)
    assert (result.formula, result.totals, result.label) == (formula, (total,), "")


@pytest.mark.parametrize("shape", ["d20+5 {}", "d20 {} +5", "{} d20+5", "d20+5, {}", "d20+5 ({})"])
@pytest.mark.parametrize(
    ("words", "total"),
    [
        *((words, 20) for words in ("adv", "Advantage", "with advantage", "с преимуществом", "преимущество")),
        *((words, 9) for words in ("dis", "disadvantage", "с помехой", "помеха")),
    ],
)
def test_advantage_may_stand_anywhere(shape, words, total):
    result = rolled(shape.format(words), 15, 4)
    assert (result.totals, result.label) == ((total,), "")


@pytest.mark.parametrize("shape", ["4d6 {} + 1", "4d6+1 {}", "4d6+1 ({})"])
@pytest.mark.parametrize(
    ("words", "total"),
    [
        *(
            (words, 14)
            for words in ("drop lowest", "drop the lowest die", "drop 1", "keep 3", "keep best three")
        ),
        *((words, 14) for words in ("без меньшего", "отбросить худший", "оставить 3 лучших")),
        *(("drop 2 highest", 4), ("keep lowest", 2), ("take the worse", 2), ("взять лучший", 7)),
    ],
)
def test_dice_are_kept_and_dropped_in_words(shape, words, total):
    result = rolled(shape.format(words), 2, 6, 1, 5)
    assert (result.totals, result.label) == ((total,), "")


@pytest.mark.parametrize(
    "text", ["d20+5\nd8+3", "d20+5, d8+3", "d20+5,1d8+3", "d20+5; d8+3", "d20+5 и d8+3", "- d20+5\n- d8+3"]
)
def test_rolls_share_a_message_and_stay_apart(text):
    result = rolled(text, 15, 4)
    assert (result.formula, result.totals) == ("1d20 + 5; 1d8 + 3", (20, 7))


@pytest.mark.parametrize(
    "text",
    [
        "атака d20+5, урон d8",
        "d20+5 атака\nd8 урон",
        "атака:\nd20+5\nурон:\nd8",
        "d20+5\nатака\nd8\nурон",
        "d20+5 # атака\nd8 # урон",
    ],
)
def test_each_of_several_rolls_has_its_label(text):
    shown = "2 броска\nатака · 1d20 + 5: [15] + 5 = 20\nурон · 1d8: [4] = 4"
    assert RU(rolled(text, 15, 4).told()) == shown


def test_a_line_break_never_joins_a_number_to_a_die():
    assert rolled("d20+\n5\nd8", 15, 4).totals == (20, 4)
    assert refusal("2\nd6").code == "dice-stray"


def test_a_bonus_to_the_next_roll_goes_to_the_first_of_several():
    assert roll("d20, d8", highest, extra=2).totals == (22, 8)


@pytest.mark.parametrize("dash", "-−–—")
@pytest.mark.parametrize("shape", ["1d20{}3", "1d20 {} 3", "1d20 {}3"])
def test_any_dash_before_a_number_subtracts(dash, shape):
    result = rolled(shape.format(dash), 10)
    assert (result.totals, result.label) == ((7,), "")


@pytest.mark.parametrize(
    ("text", "total", "label"),
    [
        ("1D20+4 внимание", 9, "внимание"),
        ("d20 + 5 - атака", 10, "атака"),
        ("d20+5—Атака", 10, "Атака"),
        ("d20 - яд", 5, "яд"),
        ("d20+5, атака", 10, "атака"),
        ("d20 - 3 атака", 2, "атака"),
        ("d20+5 - в голову", 10, "в голову"),
        ("d20 - С атака", 2, "атака"),
        ("d20+2 к атаке", 7, "к атаке"),
        ("d20+Л Ловкость", 7, "Ловкость"),
        ("d20[fire]+1", 6, "fire"),
        ("d20 # меч +1", 5, "меч +1"),
        ("d20 # adv, d8 e6", 5, "adv, d8 e6"),
        ("d20+4 к 2 целям", 9, "к 2 целям"),
        ("d20 к 2-м целям", 5, "к 2-м целям"),
        ("d20-2[помеха]", 3, "помеха"),
        ("атака d20+5", 10, "атака"),
        ("атака: Л+d20", 7, "атака"),
        ("Ловкость d20+Л", 7, "Ловкость"),
        ("Гоблин 2: d20", 5, "Гоблин 2"),
        ("Гоблин 2 - d20", 5, "Гоблин 2"),
        ("атака d20 мечом", 5, "атака, мечом"),
    ],
)
def test_a_label_stands_before_or_after_the_formula(text, total, label):
    result = rolled(text, 5)
    assert (result.totals, result.label) == ((total,), label)


@pytest.mark.parametrize(
    "label",
    [
        *("крит", "дверь", "damage", "reaction", "кто первый", "khopesh", "dex save", "escape", "x-ray"),
        *("хитрость", "слух", "против яда", "vs poison", "противник", "2-я атака", "ходы 1-2", "(яд)"),
        *("plate", "disarm", "🎲", "{x} <b>", "roll 2", "к бою!"),
        *("атака на E6", "move to D4", "без помехи", "take advantage of him", "keep low", "атака и урон"),
        *("odd noise", "стрела #2", "атака против 2 гоблинов"),
    ],
)
def test_a_label_may_begin_like_notation(label):
    result = rolled(f"d6 {label}", 6)
    assert (result.formula, result.totals, result.label) == ("1d6", (6,), label)


@pytest.mark.parametrize(
    "target",
    [
        ">=6",
        " ≥ 6",
        " vs 6",
        " против 6",
        " сл 6",
        " СЛ6",
        " dc 6",
        " vs DC 6",
        " взлом сл 6",
        " сложность 6",
        " взлом (dc 6)",
        " взлом сл 6 тихо",
        " взлом против КЗ 6",
    ],
)
def test_a_bonus_counts_against_a_target(target):
    result = rolled(f"1d20+5{target}", 9)
    assert result.totals == (14,)
    assert RU(result.result).endswith("[9] + 5 = 14 ≥ 6 — успех")


@pytest.mark.parametrize(
    ("text", "faces", "shown"),
    [
        ("d20+Л", [13], "1d20 + Л: [13] + 2 = 15"),
        ("d20+В", [13], "1d20 + В: [13] + (−1) = 12"),
        ("2+2", [], "2 + 2 = 4"),
        ("4d6kh3", [2, 6, 1, 5], "4d6kh3: [2, 6, (1), 5] = 13"),
        ("2d6r1", [1, 3, 1, 4], "2d6rr1: [1→1→4, 3] = 7"),
        ("2d6!", [6, 3, 2], "2d6!: [6!, 2, 3] = 11"),
        ("1d20>=10", [10], "1d20 ≥ 10: [10] = 10 ≥ 10 — success"),
        ("1d20>10", [10], "1d20 > 10: [10] = 10 ≤ 10 — failure"),
        ("d%<=45", [46], "1d100 ≤ 45: [46] = 46 > 45 — failure"),
        ("2d20kh1>=15", [3, 16], "2d20kh1 ≥ 15: [(3), 16] = 16 ≥ 15 — success"),
        ("2d6>=7", [3, 4], "2d6 ≥ 7: [3, 4] = 7 ≥ 7 — success"),
        ("2d6 vs 5", [3, 4], "2d6 vs 5: [3, 4] = 7 ≥ 5 — success"),
        ("d20 vs кз", [14], "1d20 vs КЗ: [14] = 14 < 15 — failure"),
        ("d20 vs d8+3", [9, 5], "1d20 vs 1d8 + 3: [9] = 9 ≥ 8 ([5] + 3) — success"),
        ("5d10>=7", [7, 6, 10, 1, 3], "5d10 ≥ 7: [7✓, 6, 10✓, 1, 3] = 2 successes"),
        ("2d10>=7 vs 2", [7, 6], "2d10 ≥ 7 vs 2: [7✓, 6] = 1 success < 2 — failure"),
        ("3dF", [1, 2, 3], "3dF: [−, 0, +] = 0"),
        ("2d6mi2", [1, 4], "2d6min2: [1→2, 4] = 6"),
        ("3d10 t8 f1", [9, 8, 1], "3d10cs≥8f1: [9✓, 8✓, 1✗] = 1 success"),
        ("(d6, d8)kh1", [3, 7], "(1d6, 1d8)kh1: {([3]), [7]} = 7"),
        ("2x d6+1", [2, 5], "2x 1d6 + 1:\n1) [2] + 1 = 3\n2) [5] + 1 = 6"),
    ],
)
def test_the_result_shows_every_die(text, faces, shown):
    assert EN(rolled(text, *faces).result) == shown


@pytest.mark.parametrize(
    ("hits", "words"), [(0, "успехов"), (1, "успех"), (3, "успеха"), (11, "успехов"), (21, "успех")]
)
def test_successes_take_russian_plurals(hits, words):
    result = rolled("21d6>=5", *[5] * hits, *[4] * (21 - hits))
    assert result.totals == (hits,)
    assert RU(result.result).endswith(f"= {hits} {words}")


@pytest.mark.parametrize("text", ["3x2d6", "3х 2к6", "3#2d6", "3 2d6"])
def test_each_repeat_has_its_total(text):
    assert rolled(text, 1, 2, 3, 4, 5, 6).totals == (3, 7, 11)


def test_dice_are_asked_for_in_reading_order():
    asked = []
    roll("2x d4 + 2d6 * (d8 - d10) vs d12", lambda sides: asked.append(sides) or 1)
    assert asked == [4, 6, 6, 8, 10, 12] * 2


REFUSED = {
    "empty": ["", " \n"],
    "unfinished": ["1d20+", "d20 -", "d20*", "d20>=", "d20 vs", "d20 сл", "d20+()", "d20+*2"],
    "no-faces": ["2d", "d", "2к", "2d+3", "d20+2d", "2 d damage"],
    "no-formula": ["атака", "+5", "adv"],
    "no-dice": ["2 кубика", "d20\n5", "4d6kh\n3"],
    "zero-faces": ["1d0"],
    "zero-dice": ["0d6"],
    "zero-divisor": ["1/0", "d20/0", "d20+1/(Л-2)"],
    "fraction": ["d6*1.5", "d6+0,5", "d6*1,5+d4"],
    "unknown-name": [
        "d20+Х",
        "d20 - Х",
        "d20-Лов",
        "d20 - Хитрость + 2",
        "d20 vs Х",
        "d20+5 + атака",
        "Лов+d20",
        "Лов + d20",
    ],
    "stray": ["d20 5", "d20 d6", "d20+2Л", "d20+5 kh1", "d20 (+5)", "d6^2", "2(d6)"],
    "modifier-in-label": [
        "d20 атака +5",
        "d20 атака−2",
        "d20 атака - 2",
        "d20 яд + Л",
        "d20 яд +d4",
        "8d6 fire /2",
    ],
    "brackets": ["(d20", "d20)"],
    "label-in-brackets": ["(d20 атака)"],
    "target-in-brackets": ["(5d10>=7)+1"],
    "in-label": ["d20+5 урон d8", "d20 урон 2к6", "d20 урон на d8", "атака d20 урон 4dF", "d20 x -b 1d4"],
    "modifier-unknown": [
        *("2d20 max", "4d6 L", "4d6 взять лучший для силы", "5d10 успехи от 7", "3d6 взрыв на 6"),
        *(
            "4d6kz3",
            "d6!!",
            "d6 !!",
            "d6!p",
            "4d6k>3",
            "4d6 p1",
            "d20cf<2",
            "8d6s",
            "8d6 sd",
            "d6ra1",
            "d6 xo",
        ),
        *(
            "10d10>7f1",
            "5d10>=8 f1",
            "5d10 f1",
            "d20 ea",
            "d20 &{tracker}",
            "6d6 even",
            "6d10 b1",
            "5d10 km2",
        ),
        *("d6 reroll 1s", "d6 переброс единиц", "d20 атака x2", "d20 атака 2 раза", "4d6 - lowest", "p 4d6"),
        *("4dF!", "{4d6+3d8}kh1", "4d6 статы kh3", "2d6+2d8 урон drop lowest", "d20 атака плюс 5", "3d6 е6"),
    ],
    "advantage-needs-d20": ["d6 adv", "2d6 с помехой", "2d20kl1 adv"],
    "count-or-bonus": ["d20+5 d8", "d20+4 к 2", "d20+4 к2 целям", "d20 vs 15 d8"],
    "count-or-label": ["гоблин 2 d20+3", "гоблин 2 1d20", "два d6", "Л d6"],
    "explode-from": ["3d10 e8"],
    "explode-or-label": ["d20 ! attack"],
    "critical": ["1d20cs>19+5", "2d20kh1cs20+5"],
    "function": ["floor(d6/2)", "max (d6, d8)", "d20+abs(Л)"],
    "pool-compared": ["{d6, d8}>4"],
    "two-targets": ["d20>=5>=6"],
    "count-or-total": ["5d10>=7+1"],
    "times-or-explode": ["d10x10"],
    "none-kept": ["4d6kh0", "2d6dl2", "(d6, d8)dl2"],
    "no-such-face": ["d6r7", "d6!>=8"],
    "endless-reroll": ["d1r", "d6r<=6", "d2r1r2", "d6r>3r<4"],
    "endless-explosion": ["d1!", "d6!>0"],
    "too-long": ["d6 " + "я" * 298],
    "too-many": ["9999999d999999999", "1001d6", "500d6+501d6", "11x 100d6", "600d6, 600d6"],
    "too-many-faces": ["d1000001"],
    "repeats": ["31x d6", "0x d6", "16x d6, 15x d6"],
    "number-too-big": ["d6+1000001"],
    "total-too-big": ["d6+1000000*1000000*2"],
    "too-deep": ["(" * 11 + "d6" + ")" * 11],
}


@pytest.mark.parametrize(("text", "cause"), [(t, cause) for cause, texts in REFUSED.items() for t in texts])
def test_bad_text_is_refused_before_any_die_is_rolled(text, cause):
    assert refusal(text).code == f"dice-{cause}"


def test_an_unknown_name_is_named():
    assert "«Х»" in RU(refusal("d20+Х").phrase)


def test_a_divisor_that_rolls_zero_is_refused():
    assert refusal("10/(d6-6)", highest).code == "dice-zero-divisor"


@pytest.mark.parametrize("text", ["d6!", "d6r6"])
def test_explosions_and_rerolls_count_towards_the_limit(text):
    asked = []
    assert refusal(text, lambda sides: asked.append(sides) or 6).code == "dice-too-many"
    assert len(asked) == 1000


@pytest.mark.parametrize(
    ("text", "repeats", "total"),
    [
        ("1000d1000000", 1, 10**9),
        ("30x 33d1000000 vs 5", 30, 33 * 10**6),
        (",".join(["33d999999"] * 30), 30, 33 * 999999),
        ("30x d20+5 vs 15", 30, 25),
        ("30x d6" + "+КЗ" * 98, 30, 6 + 15 * 98),
        ("30x d6cs*-1000000*1000000>1000000*-1000000+0*d6" + "ke1" * 84, 30, -(10**12)),
    ],
)
def test_the_largest_rolls_fit_and_give_every_total(text, repeats, total):
    result = roll(text, highest, SHEET)
    assert result.totals == (total,) * repeats
    for reader in (RU, EN):
        shown = reader(result.result)
        assert len(shown) <= 3000
        assert shown.count(reader(total)) >= repeats


def test_a_long_chain_of_rerolls_is_shortened():
    shown = EN(rolled("d1000r<1000", *[999] * 999, 1000).result)
    assert len(shown) <= 3000
    assert "→…→1000] = 1000\nNot every die" in shown


def test_a_long_word_of_near_modifiers_is_a_label():
    label = "а " + "kh1" * 90 + "z"
    assert rolled(f"d6 {label}", 4).label == label


def test_a_roll_survives_storage():
    result = rolled("2x 2d10>=7 vs 1 яд", 7, 1, 2, 3)
    assert RU(Rolled.model_validate_json(result.model_dump_json()).result) == RU(result.result)


BITS = [*"dдкkhlrxхe!%+-−—*/()<>=≥#[]{},.@ 0126İ²", "d6", "4d6", "100d20", "30x", "cs", "ro", " vs ", "сл"]
BITS += ["\n", ";", ", ", "dF", " t", " f1", "mi2", " keep ", " lowest", " и ", " exploding", ":", "kh1"]
NEAR_NOTATION = st.lists(st.sampled_from([*BITS, *SHEET, "атака", " adv"]), max_size=12).map("".join)


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.text() | NEAR_NOTATION | NEAR_NOTATION.map("3d6".__add__), st.randoms(use_true_random=True))
def test_any_text_gives_a_result_or_a_refusal_in_both_languages(text, random):
    try:
        said = roll(text, lambda sides: random.randint(1, sides), SHEET).result
    except Refusal as refused:
        said = refused.phrase
    for reader in (RU, EN):
        assert 0 < len(reader(said)) <= 3000
