import pytest

from rules.engine.language.names import clean_name, containing, exactly, meant, same, visible
from rules.engine.language.phrases import Refusal


def among(*names):
    return [(name, [name]) for name in names]


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Ира", "Ире, Иру, Ирой, иры"),
        ("Мул", "Мулу, Мула, Мулом"),
        ("Ёжик", "Ёжика, ежику"),
        ("Павел", "Павлу, Павла, Павлом"),
        ("Лев", "Льву"),
        ("Мешок", "мешка, мешков, мешки"),
        ("Стрелы", "стрела, стрел, стрелу"),
        ("Нож", "ножи, ножей"),
        ("Верёвка", "веревок, верёвку"),
        ("Зелье лечения", "зелья лечения, зелий лечения"),
        ("Короткий лук", "коротких лука, коротким луком"),
        ("Разбойник 2", "Разбойника 2, разбойнику 2"),
        ("Меч +2", "мечом +2, меча+2"),
        ("Гоблин-шаман", "гоблину-шаману"),
        ("Фаргрим", "Фаргриму, Фаргримом"),
        ("Грызок", "Грызка, Грызку"),
        ("Бран", "Брану, Браном"),
        ("Torch", "torches"),
        ("Knife", "knives"),
        ("Axe", "axes"),
        ("Arrows", "arrow"),
        ("Potion of healing", "potions of healing"),
    ],
)
def test_a_name_is_found_in_any_case_and_number(name, forms):
    for form in forms.split(", "):
        assert same(form, among("Олег", name, "Щит")) == [name], form


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Ира", "Ирина"),
        ("Стрелы", "стрелок"),
        ("Маг", "магия"),
        ("Волк", "волчица"),
        ("Пила", "пить"),
        ("Ключ", "ключица"),
        ("Разбойник", "Разбойника 2"),
        ("Разбойник 2", "Разбойника 3"),
        ("Меч 2", "меча +2"),
        ("Меч", "меча -2"),
        ("Зелье лечения", "зелья маны"),
        ("Bolt", "boot"),
    ],
)
def test_another_word_is_no_form_of_a_name(name, other):
    assert same(other, among(name)) == []


def test_an_exact_name_wins_over_a_form_and_a_longer_name():
    assert meant("Яна", among("Ян", "Яна", "Янара")) == ["Яна"]


def test_a_form_of_two_names_is_a_doubt():
    assert meant("Яну", among("Ян", "Яна")) == ["Ян", "Яна"]
    assert meant("Мула", among("Мул", "Мулан")) == ["Мул", "Мулан"]


def test_the_first_words_of_a_name_may_be_declined():
    assert meant("зелий", among("Зелье лечения", "Зелёный плащ")) == ["Зелье лечения"]


def test_a_name_holds_a_word_in_any_form():
    assert containing("луки", among("Короткий лук", "Лукошко", "Лук эльфов")) == [
        "Короткий лук",
        "Лук эльфов",
    ]


@pytest.mark.parametrize(
    "typed", ["Ира\u200b", "\u202eИра", "И\u00adра", "\u2066Ира\u2069", "\u3164Ира\u2800", "И\u200dр\ufe0fа"]
)
def test_invisible_characters_are_cleaned_and_ignored(typed):
    assert clean_name(typed) == "Ира"
    assert exactly("ира", among(typed)) == [typed]


@pytest.mark.parametrize("typed", ["\u3164", "\u200b\u200d", "\u2800 \uffa0", "\u0301", "\ufe0f", "\u115f"])
def test_a_name_with_nothing_visible_is_refused(typed):
    assert visible(typed) == ""
    with pytest.raises(Refusal, match="name-empty"):
        clean_name(typed)


@pytest.mark.parametrize(
    "emoji",
    [
        "👨\u200d👩\u200d👧",
        "❤\ufe0f\u200d🔥",
        "🧙🏽\u200d♀\ufe0f",
        "1\ufe0f\u20e3",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ],
)
def test_an_emoji_keeps_its_joiners(emoji):
    assert clean_name(f"{emoji}\u200d Ира") == f"{emoji} Ира"


def test_stored_twins_can_each_be_named():
    twins = among("Ира", "Ира\u200b")
    assert meant("ира", twins) == ["Ира"]
    assert meant("Ира\u200b", twins) == ["Ира\u200b"]
