"""The pictures for the chat, drawn from real views."""

import io
from typing import get_args

from PIL import Image, ImageChops

from backend.pictures import atlas, battle, canvas, chart, codec
from backend.table import views
from backend.table.campaign import PARTY
from backend.table.history import luck
from rules.engine.display.pages import LandLook
from tests.backend.club import ANYA, GM


def opened(body):
    return Image.open(io.BytesIO(body)).convert("RGB")


async def test_nothing_under_fog_reaches_the_groups_picture(club):
    await club.gather()
    await club.act(GM, "fog", mode="cover", cells="A1-F6")
    scene = views.scene(club.campaign, PARTY, "ru")
    plain = Image.new("RGB", (240, 240), "tan")
    marked = plain.copy()
    marked.paste("red", (0, 0, 120, 120))
    drawn = []
    for background in (plain, marked):
        background.save(body := io.BytesIO(), "PNG")
        drawn.append(opened(battle.draw(scene, body.getvalue())))
    assert ImageChops.difference(*drawn).getbbox() is None
    assert drawn[0].getpixel((900, 900)) != opened(battle.draw(scene)).getpixel((900, 900))


async def test_a_large_map_is_cut_down_to_what_the_party_knows(club):
    await club.gather()
    await club.act(GM, "new_map", size="60", fog=True)
    assert opened(battle.draw(views.scene(club.campaign, PARTY, "ru"))).width <= 1080


def test_every_land_has_a_look_of_its_own():
    pictures = {
        atlas.draw(
            {
                "width": 1,
                "height": 1,
                "rows": ["a"],
                "legend": {"a": {"name": "", "look": look}},
                "party": None,
                "places": [],
                "unseen": [],
                "route": [],
            }
        )
        for look in get_args(LandLook)
    }
    assert len(pictures) == len(get_args(LandLook))


async def test_the_chart_is_drawn_with_rolls_and_without(club):
    await club.gather()
    empty = chart.draw(luck.view(club.db, club.campaign, club.campaign.group_reader))
    await club.act(ANYA, "roll", expression="50d6")
    full = chart.draw(luck.view(club.db, club.campaign, club.campaign.group_reader))
    blue = (47, 123, 214)
    assert [blue in {c for _, c in opened(body).getcolors(1 << 20)} for body in (empty, full)] == [
        False,
        True,
    ]


def test_only_letters_that_the_font_has_are_written():
    names = ("☠️ Смерть", "🐺Волк", "𝐆ob ♞lin", "龙王", "Ёж Йорк ×2 − «я»")
    assert [canvas.legible(name) for name in names] == ["Смерть", "Волк", "Gob lin", "", "Ёж Йорк ×2 − «я»"]


async def test_an_emoji_in_a_name_leaves_no_trace_in_the_picture(club):
    await club.gather()
    drawn = []
    for name in ("Зверь", "🐺 Зверь"):
        await club.act(GM, "npc", name=name)
        drawn.append(opened(battle.draw(views.scene(club.campaign, PARTY, "ru"))))
        await club.act(GM, "remove", creature=club.creature(name).id)
    assert ImageChops.difference(*drawn).getbbox() is None


def test_fog_blanks_the_right_pixels_of_a_picture_that_does_not_fill_the_grid():
    Image.new("RGB", (200, 100), "white").save(body := io.BytesIO(), "PNG")
    # Cells of 50 px, the first column of which is half picture.
    image = codec.blanked(body.getvalue(), (0.5, 0, 4, 2), [(1, 0)])
    is_white = [image.getpixel((x, 10)) == (255, 255, 255) for x in (24, 25, 74, 75)]
    assert is_white == [True, False, False, True]
