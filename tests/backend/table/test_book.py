"""The chronicle as a book, and catching up as a story."""

import asyncio
import re

import pytest
from markdown_it import MarkdownIt

from backend.store.campaign import pictures
from backend.table import pacing
from backend.table.book import chapters, media
from backend.table.history import chronicle_file
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.web.test_pictures import upload
from tests.backend.web.test_reading import do, story


@pytest.fixture
async def club(club, request):
    await club.gather(getattr(request, "param", "farlands"))
    return club


def span(text, words, style, **more):
    return {"style": style, "start": text.index(words), "end": text.index(words) + len(words), **more}


async def picture(club):
    return (await upload(club, GM))[1]["id"]


async def test_each_scene_is_a_chapter_and_the_contents_keep_a_spoiler(club):
    do(club, ANYA, "say", text="До всего.")
    do(club, GM, "scene", text="Переправа\nСтарик ждёт у воды.")
    do(club, GM, "table_pace", setting="deadline", value="12h")
    text = "На столбе висит тело старосты. Что делаете?"
    do(club, GM, "scene", text=text, spans=[span(text, "тело старосты", "spoiler")])
    book = await story(club, ANYA, "md")
    contents = [line for line in book.splitlines() if line.startswith("- [")]
    assert contents == [
        "- [Пролог](#chapter-1) До всего.",
        "- [Глава 1](#chapter-2) Переправа",
        "- [Глава 2](#chapter-3) На столбе висит",
    ]
    assert "Глава 1. Переправа\n\nСтарик ждёт у воды.\n\n## " in book
    assert "- Ира — Аня" in book
    page = await story(club, ANYA, "html")
    assert re.findall(r'href="#(chapter-\d)"', page) == re.findall(r'<section id="(.+?)"', page)
    assert page.count("тело старосты") == page.count('tabindex="0">тело старосты</span>') == 1


async def test_markdown_shows_just_what_was_written(club):
    text = "Раз два! три\n    <img src=x>\n\n- *не* список\nцитата\nконец ||тут||"
    spans = [
        span(text, "Раз", "bold"),
        span(text, "ва", "italic"),
        span(text, " три", "link", url="https://example.org/a_(b)?c&copy;"),
        span(text, "\n    <img src=x>\n", "underline"),
        span(text, "цитата", "quote"),
    ]
    do(club, ANYA, "say", text=text, spans=spans)
    assert MarkdownIt().render((await story(club, ANYA, "md")).partition("**Ира**  \n")[2]) == (
        "<p><strong>Раз</strong> д<i>ва</i>!"
        '<a href="https://example.org/a_%28b%29?c&amp;copy;"> три</a><br />\n'
        "<u>&lt;img src=x&gt;</u></p>\n<p>- *не* список</p>\n"
        "<blockquote>\n<p>цитата</p>\n</blockquote>\n<p>конец ||тут||</p>\n"
    )


async def test_names_and_titles_stay_text(club):
    evil = '<i x="1">'
    do(club, GM, "rename_campaign", title=evil)
    do(club, GM, "npc", name=evil)
    do(club, GM, "scene", text=f"А {evil} б\n{evil}\n1. {evil}\n2. нет")
    do(
        club,
        ANYA,
        "say",
        text=f"(({evil})) [[d6 # {evil}]]",
        attachments=[{"kind": "document", "title": evil}],
    )
    for page in (await story(club, GM, "html"), MarkdownIt().render(await story(club, GM, "md"))):
        assert "<i x" not in page
        assert page.count("&lt;i x") >= 7


async def test_a_reader_gets_only_their_own_secrets_and_pictures(club):
    do(
        club,
        GM,
        "whisper",
        to=club.creature("Ира").id,
        text="Клад под мостом.",
        pictures=[await picture(club)],
    )
    do(club, BORIS, "say", text="Сплю.\nмастеру: краду кошель")
    books = [await story(club, person, "html") for person in (ANYA, BORIS, GM)]
    await club.say(GM, "/chronicle")
    books.append(club.bot_messages()[-1].document.decode())
    assert [[word in book for word in ("Клад", "<img", "кошель", "private copy")] for book in books] == [
        [True, True, False, False],
        [False, False, True, True],
        [True, True, True, False],
        [False, False, False, False],
    ]
    assert ["Личный экземпляр" in book for book in books] == [True, False, True, False]


async def test_the_dice_stand_in_the_margin_or_are_left_out(club):
    club.chance.script.extend([5, 17])
    await club.say(ANYA, "/say Несу [[d6]] поленьев.")
    await club.say(ANYA, "/roll d20 удача")
    await club.say(ANYA, "/chronicle")
    margin = re.findall("<aside.*</aside>", club.bot_messages()[-1].document.decode(), re.DOTALL)
    assert all(roll in margin[0] for roll in ("1d6", "удача", "17"))
    await club.say(ANYA, "/chronicle без бросков")
    books = [club.bot_messages()[-1].document.decode()]
    await club.say(BORIS, "/chronicle no dice md")
    books.append(club.bot_messages()[-1].document.decode())
    await club.whisper(ANYA, "/start")
    await club.act(ANYA, "chronicle", dice=False)
    books += [club.bot_messages(ANYA.id)[-1].document.decode(), await story(club, ANYA, "html&dice=false")]
    for book in books:
        assert [words in book for words in ("Несу 5 поленьев.", "1d6", "удача")] == [True, False, False]
    assert "без бросков" in await club.say(ANYA, "/chronicle pdf")
    assert (await club.request(ANYA, "GET", "/chronicle?dice=maybe"))[1]["error"]["code"] == "choice-needed"


async def test_portraits_and_voices_are_inside_and_the_newest_pictures_get_the_room(club, monkeypatch):
    do(club, GM, "portrait", actor=club.creature("Ира").id, picture=await picture(club))
    shown = await picture(club)
    for words in ("Первая.", "Вторая."):
        do(club, GM, "say", text=words, pictures=[shown])
    pictures.add(club.db, club.campaign.id, ANYA.id, clip := "ab12.ogg", b"OggS" + bytes(20))
    do(club, ANYA, "say", text="Пою.", attachments=[{"kind": "voice", "seconds": 7, "clip": clip}])
    do(club, ANYA, "say", text="Молчу.")
    page = await story(club, ANYA, "html")
    assert (page.count("background-image"), page.count("drawn face-1")) == (1, 3)
    assert '0:07<audio controls preload="none" src="data:audio/ogg;base64,T2dnUw' in page
    first, _ = re.findall(r'src="(data:image.+?)"', page)
    monkeypatch.setattr(media, "PICTURES_MIB", 1.5 * len(first) / 2**20)
    older, newer = (await story(club, ANYA, "html")).split("Вторая.")
    assert ("<img" in older, "Картинка</p>" in older, "<img" in newer) == (False, True, True)


async def test_a_long_book_gives_way_to_other_tables_and_says_where_it_is_cut(club, monkeypatch):
    for number in range(70):
        do(club, ANYA, "say", text=f"Шаг {number}.")
    whole = await story(club, ANYA, "md")
    assert re.findall(r"Шаг (\d+)", whole) == [str(number) for number in range(70)]
    monkeypatch.setattr(pacing, "SLICE", 0)
    monkeypatch.setattr(pacing, "PAUSE", 0)
    monkeypatch.setattr(chapters, "MOST_ENTRIES", 30)
    writing, turns = asyncio.create_task(chronicle_file.story(club.db, club.campaign, None, "ru", "md")), 0
    while not writing.done():
        turns += 1
        await asyncio.sleep(0)
    cut = writing.result().body.decode()
    assert turns > 30
    assert ("последние 30 записей" in cut, "Шаг 39." in cut, "Шаг 40." in cut) == (True, False, True)


async def test_catching_up_opens_with_the_story_and_folds_the_mechanics(club):
    await club.whisper(ANYA, "/catchup")
    await club.say(GM, "/say Воет волк.")
    await club.say(GM, "/set Ира ОЗ -3")
    await club.say(BORIS, "/say Вставай!")
    missed = await club.get(ANYA, "/catchup?peek=1")
    assert [passage["kind"] for passage in missed["passages"]] == ["post", "mechanics", "post"]
    await club.say(ANYA, "/catchup")
    told = club.bot_messages()[-1].html
    assert re.search(r"Воет волк.\n<blockquote expandable>.*15.*</blockquote>\n\n.*Вставай!", told, re.DOTALL)


async def test_the_mechanics_shrink_before_a_missed_post_is_left_out(club):
    await club.say(ANYA, "/catchup")
    watchers = list(club.table.before_commit)
    do(club, GM, "say", text="Воет волк.")
    for number in range(60):
        do(
            club,
            GM,
            "give",
            creature=club.creature("Глеб").id,
            item=f"Очень длинное название находки {number}",
        )
    club.table.before_commit.extend(watchers)
    told = await club.say(ANYA, "/catchup")
    assert ("Воет волк" in told, "находки 59" in told, len(told) < 3500) == (True, True, True)


@pytest.mark.parametrize("club", ["trepet"], indirect=True)
async def test_the_dice_of_a_passed_turn_stand_beside_nobody_elses_deed(club):
    await club.say(GM, "/npc Волк")
    await club.say(GM, "/fight")
    for _ in range(7):
        do(club, GM, "end")
    do(club, GM, "say", text="Волк убегает.")
    # Only the turn that is still on has its roll in the book.
    assert len(re.findall(r"🎲 \w+: \w+ \d[✓✗]", await story(club, GM, "md"))) == 1
