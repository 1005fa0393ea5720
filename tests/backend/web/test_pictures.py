"""Uploads, and who is served what."""

import io

import pytest
from PIL import Image
from pillow_heif import register_heif_opener

from backend.bot.notices.picture import paint
from backend.pictures import codec, uploads
from backend.store.campaign import pictures
from backend.table import views
from backend.table.campaign import PARTY
from tests.backend.club import ANYA, BORIS, GM, STRANGER

register_heif_opener()


def encoded(image, kind="PNG", **how):
    image.save(output := io.BytesIO(), kind, **how)
    return output.getvalue()


RED = encoded(Image.new("RGB", (200, 100), "red"))


def near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 12


def reencoded(raw):
    return Image.open(io.BytesIO(codec.reencode(raw).body))


async def upload(club, person, raw=RED):
    return await club.request(person, "POST", "/pictures", data=io.BytesIO(raw))


async def fetch(club, person, picture):
    """The picture, or the status that refuses it."""
    headers = {"Authorization": f"tma {club.init_data(person)}"}
    answer = await club.web.get(f"/api/campaigns/{club.campaign.id}/pictures/{picture}", headers=headers)
    return Image.open(io.BytesIO(await answer.read())) if answer.ok else answer.status


@pytest.mark.parametrize("kind", ["JPEG", "HEIF"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    photo = Image.new("RGB", (80, 40), "blue")
    photo.paste("red", (0, 0, 40, 40))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret phone"
    body = codec.reencode(encoded(photo, kind, exif=exif.tobytes(), comment="Secret place")).body
    upright = Image.open(io.BytesIO(body))
    assert upright.size == (40, 80)
    assert near(upright.getpixel((20, 10)), (255, 0, 0))
    assert b"Secret" not in body


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", (255, 255, 255)),
        (Image.new("I;16", (9, 9), 32896), "PNG", (128, 128, 128)),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
        (Image.new("RGB", (9, 9), "red").quantize(), "GIF", (255, 0, 0)),
        (Image.new("RGB", (9, 9), "red"), "WEBP", (255, 0, 0)),
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "HEIF", (255, 255, 255)),
        (Image.new("1", (9, 9), 0), "BMP", (0, 0, 0)),
    ],
)
def test_every_kind_of_picture_keeps_its_colour(image, kind, colour):
    assert near(reencoded(encoded(image, kind)).getpixel((4, 4)), colour)


def test_a_long_picture_is_scaled_down():
    assert reencoded(encoded(Image.new("L", (5120, 20)))).size == (2560, 10)


async def test_a_phones_heic_is_taken_and_a_cut_one_is_refused(club):
    await club.gather()
    photo = encoded(Image.new("RGB", (200, 100), "red"), "HEIF")
    assert photo[4:12] == b"ftypheic"
    _, taken = await upload(club, BORIS, photo)
    await club.act(BORIS, "portrait", picture=taken["id"])
    served = await fetch(club, ANYA, taken["id"])
    assert (served.format, served.size, near(served.getpixel((9, 9)), (255, 0, 0))) == (
        "JPEG",
        (200, 100),
        True,
    )
    assert (await upload(club, BORIS, photo[:-30]))[1]["error"]["code"] == "picture-unreadable"


async def test_a_bad_upload_is_refused_with_its_limit(club, monkeypatch):
    await club.gather()
    for raw, status, words in (
        (b"", 422, "not a picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", 422, "not a picture"),
        (RED[:80], 422, "damaged"),
        (bytes(20 * 1024 * 1024 + 1), 413, "20 MB"),
        (encoded(Image.new("1", (6000, 5000))), 413, "25 megapixels"),
    ):
        answer, body = await upload(club, BORIS, raw)
        assert answer == status
        assert words in body["error"]["message"]
    assert (await upload(club, STRANGER))[0] == 404
    assert (await upload(club, BORIS))[0] == 200
    for limit in ("MOST_UNUSED", "MOST_OF_USER", "MOST_IN_CAMPAIGN"):
        with monkeypatch.context() as patched:
            patched.setattr(uploads, limit, 1)
            assert " 1 " in (await upload(club, BORIS))[1]["error"]["message"]


async def test_a_portrait_is_served_to_whoever_knows_its_creature(club, monkeypatch):
    await club.gather()
    await club.act(GM, "npc", name="Тень", hidden=True)
    (_, face), (_, spare) = await upload(club, GM), await upload(club, GM)
    assert (face["width"], face["height"]) == (200, 100)
    await club.act(GM, "portrait", actor=club.creature("Тень").id, picture=face["id"])
    assert await fetch(club, ANYA, face["id"]) == 404
    for picture in (face["id"], "made-1x1"):
        _, body = await club.post(ANYA, {"type": "portrait", "picture": picture})
        assert body["error"]["code"] == "picture-unknown"
    await club.act(GM, "hide", creature=club.creature("Тень").id, hidden=False)
    monkeypatch.setattr(pictures, "UNUSED_SECONDS", -1)
    pictures.forget_unused(club.db)
    assert (await fetch(club, ANYA, face["id"])).size == (200, 100)
    assert await fetch(club, GM, spare["id"]) == 404


async def test_players_get_the_map_without_its_fogged_cells(club):
    await club.gather()
    picture = (await upload(club, GM))[1]["id"]
    await club.act(GM, "backdrop", picture=picture, columns=10, fog=True)
    for size in ("full", "small"):
        assert near((await fetch(club, ANYA, f"{picture}?size={size}")).getpixel((10, 10)), (20, 17, 14))
    assert near((await fetch(club, GM, picture)).getpixel((10, 10)), (255, 0, 0))
    assert (await club.post(ANYA, {"type": "portrait", "picture": picture}))[0] == 422
    await club.act(GM, "fog", mode="lift", cells="A1-B2")
    assert near((await fetch(club, ANYA, picture)).getpixel((10, 10)), (255, 0, 0))
    await club.act(GM, "save_encounter", name="Логово")
    await club.act(GM, "new_map", size="8")
    assert await fetch(club, ANYA, picture) == 404
    assert (await fetch(club, GM, picture)).size == (200, 100)


async def test_the_chat_gets_the_map_on_its_picture(club):
    await club.gather()
    await club.act(GM, "backdrop", picture=(await upload(club, GM))[1]["id"], columns=10)
    drawn = Image.open(io.BytesIO(await paint(club.db, views.scene(club.campaign, PARTY, "ru"))))
    assert near(drawn.getpixel((100, 100)), (255, 0, 0))
