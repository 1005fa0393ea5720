import pytest

from rules.engine.language.counts import Counted, is_money, read_count, read_counted


@pytest.mark.parametrize(
    ("typed", "title", "count"),
    [
        ("3 факела", "факел", 3),
        ("три факела", "факел", 3),
        ("двадцать пять стрел", "стрела", 25),
        ("пару факелов", "факел", 2),
        ("2 дюжины стрел", "стрела", 24),
        ("a dozen arrows", "arrow", 12),
        ("a couple of torches", "torch", 2),
        ("a lens", "lens", 1),
        ("1 200 монет", "монета", 1200),
        ("одну бусину", "бусина", 1),
        ("старую карту", "старая карта", None),
        ("пару сапог", "пара сапог", None),
        ("Письмо другу", "Письмо другу", None),
        ("рагу", "рагу", None),
        ("десять метров верёвки", "десять метров верёвки", None),
        ("факел 2 шт", "факел", 2),
        ("факел 2шт.", "факел", 2),
        ("2 шт факелов", "факел", 2),
        ("факел (2)", "факел", 2),
        ("стрелы×20", "стрелы", 20),
        ("стрелы — 20", "стрелы", 20),
        ("Гоблин x2", "Гоблин", 2),
        ("Гоблин х 2", "Гоблин", 2),
        ("x2 Гоблин", "Гоблин", 2),
        ("2x Гоблин", "Гоблин", 2),
        ("torches 3", "torches", 3),
        ("3 bags of salt", "bag of salt", 3),
        ("5 Старых ключей от башни", "Старый ключ от башни", 5),
        ("2 ножниц", "ножницы", 2),
        ("2 кг муки", "2 кг муки", None),
        ("Меч +2", "Меч +2", None),
        ("Меч + 2", "Меч + 2", None),
        ("Меч -1", "Меч -1", None),
        ("Меч +2 3", "Меч +2", 3),
        ("Верёвка (15 м)", "Верёвка (15 м)", None),
        ("Три топора", "Три топора", None),
        ("Таверна «Кабан»", "Таверна «Кабан»", None),
        ('"Ключ 12"', "Ключ 12", None),
        ("«Ключ 12» 3", "Ключ 12", 3),
        ("2 „3 камня“", "3 камня", 2),
    ],
)
def test_a_count_is_read_on_either_side(typed, title, count):
    counted = read_counted(typed)
    assert (counted.title, counted.count) == (title, count)


def test_a_creatures_number_is_part_of_its_name():
    assert read_counted("Разбойник 2", numbered=True) == Counted("Разбойник 2")
    assert read_counted("Разбойник x2", numbered=True) == Counted("Разбойник", 2)


@pytest.mark.parametrize(
    ("typed", "count"),
    [("3", 3), ("x3", 3), ("3 шт", 3), ("1 000", 1000), ("две", 2), ("+3", None), ("1,5", None)],
)
def test_a_count_alone(typed, count):
    assert read_count(typed) == count


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("сто двадцать один", 121),
        ("две тысячи триста", 2300),
        ("Пятнадцать", 15),
        ("twenty-five", 25),
        ("two hundred and five", 205),
        ("два три", None),
        ("двадцать десять", None),
        ("двадцать сто", None),
        ("дюжина два", None),
        ("hundred and", None),
        ("-пять", None),
        ("a", None),
    ],
)
def test_a_number_in_words(typed, count):
    assert read_count(typed) == count


@pytest.mark.parametrize(
    "typed", ["50 монет", "монеты 30", "1 монету", "5 золотых", "10 gp", "7 coins", "3 кроны"]
)
def test_coins_are_money(typed):
    assert is_money(read_counted(typed), ("крона", "кроны", "крон"))


@pytest.mark.parametrize("typed", ["3 древние монеты", '"монета"', "золото", "2 золотых кольца", "3 кроны"])
def test_other_things_are_not_money(typed):
    assert not is_money(read_counted(typed))
