import random
import re
from typing import get_args

import pytest

from backend.bot.outgoing.messages import excerpt, pages, paragraphs
from backend.sandbox.telegram.contents import read_text
from content.markup import html
from content.wording import Reader
from rules.engine.language.phrases import Secret, joined, say
from rules.engine.language.prose import Prose, Span, Style


def prose(text, *spans):
    return Prose.of(text, (Span(style=s, start=a, end=b, url="".join(url)) for s, a, b, *url in spans))


def styles(text):
    """Each character, with the styles that it has."""
    return [(c, {s.style for s in text.spans if s.start <= n < s.end}) for n, c in enumerate(text.text)]


def random_prose(chance, length, count):
    text = "".join(chance.choices("ab я😀<&\n ", k=length))
    starts = (chance.randrange(length) for _ in range(count))
    kinds = get_args(Style)
    return prose(
        text, *((chance.choice(kinds), a, a + chance.randint(1, 9), "https://e.org/?a&b") for a in starts)
    )


@pytest.mark.parametrize("seed", range(20))
def test_cutting_and_joining_leave_each_character_its_styles(seed):
    chance = random.Random(seed)
    whole, cut = random_prose(chance, 30, 8), chance.randrange(30)
    assert styles(whole[cut:]) == styles(whole)[cut:]
    assert styles(whole[:cut] + whole[cut:]) == styles(whole)
    assert whole.strip().text == whole.text.strip()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (prose("<b>**a**&"), "&lt;b&gt;**a**&amp;"),
        (prose("abc", ("bold", 0, 2), ("italic", 1, 3)), "<b>a<i>b</i></b><i>c</i>"),
        (prose("abc", ("bold", 0, 3), ("quote", 1, 2)), "<b>a</b><blockquote><b>b</b></blockquote><b>c</b>"),
        (prose("ab", ("code", 0, 2), ("spoiler", 1, 2)), '<code>a</code><span class="tg-spoiler">b</span>'),
        (
            prose("a", ("link", 0, 1, 'https://e.org/"><i>')),
            '<a href="https://e.org/&quot;&gt;&lt;i&gt;">a</a>',
        ),
        (prose("a", ("link", 0, 1, "tg://user?id=1")), '<a href="tg://user?id=1">a</a>'),
        (prose("a!", ("link", 0, 1, "javascript:x(<)")), "a (javascript:x(&lt;))!"),
        (prose("a", ("link", 0, 1, " https://e.org")), "a ( https://e.org)"),
        (
            prose("a", ("link", 0, 1, "ftp://e"), ("spoiler", 0, 1)),
            '<span class="tg-spoiler">a (ftp://e)</span>',
        ),
    ],
)
def test_html(text, expected):
    assert html(text) == expected


@pytest.mark.parametrize("seed", range(10))
def test_an_excerpt_is_whole_html_within_its_length(seed):
    chance = random.Random(seed)
    whole = "a" + random_prose(chance, 300, 10 * seed)
    sent = read_text({"text": excerpt(html(whole), 100), "parse_mode": "HTML"}, "too long").text
    assert len(sent) <= 101
    assert sent.endswith("…")
    assert whole.text.startswith(sent[:-1])


def test_plain_wording_masks_a_spoiler_and_prose_keeps_it():
    post = say("posted", who="Ира", text=prose("это он сам", ("spoiler", 4, 10)))
    assert Reader("ru")(post) == "💬 Ира: это ▒▒ ▒▒▒"
    assert html(Reader("ru").prose(post)) == '💬 Ира: это <span class="tg-spoiler">он сам</span>'


def test_formatted_words_in_a_secret_stay_secret():
    secret = say("narration", text=Secret.of(prose("тайна", ("bold", 0, 5)), "нет"))
    assert [html(Reader("ru", knows).prose(secret)) for knows in (False, True)] == ["нет", "<b>тайна</b>"]


def test_a_roll_does_not_break_the_quote_that_it_stands_in():
    roll = say("post-roll", formula="1d6", totals=4)
    text = joined(prose("a ", ("quote", 0, 2)), roll, prose(" b", ("quote", 0, 2)), separator="")
    assert html(Reader("en").prose(text)) == "<blockquote>a [🎲 1d6 = 4] b</blockquote>"


@pytest.mark.parametrize(("length", "count"), [(9000, 0), (9000, 40), (3000, 700)])
def test_telegram_takes_any_long_text_whole_and_bares_no_spoiler(length, count):
    whole, shown = random_prose(random.Random(count), length, count), ""
    for page in pages(paragraphs(whole)):
        sent = read_text({"text": page, "parse_mode": "HTML"}, "too long")
        units = bytearray(sent.text.encode("utf-16-le"))
        for entity in (entity for entity in sent.entities if entity["type"] == "spoiler"):
            part = slice(2 * entity["offset"], 2 * (entity["offset"] + entity["length"]))
            # An emoji is two units, so its mask is padded with a space.
            hidden = re.sub(r"\S", lambda c: "▒" + " " * (c[0] > "\uffff"), units[part].decode("utf-16-le"))
            units[part] = hidden.encode("utf-16-le")
        shown += units.decode("utf-16-le")
    assert "".join(shown.split()) == "".join(whole.masked.split())
