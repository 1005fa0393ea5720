"""Takes the README's picture again: `SCREENSHOTS=FOLDER scripts/test tests/browser/readme_picture.py`.

The system needs Noto Sans, Noto Serif and Noto Color Emoji. Copy `app.png` from the folder to `docs/images`.
"""

import io
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.handset import PICTURES

HEIGHT, GAP, CORNER = 720, 15, 14


def tall_phone(venue, theme):
    phone = venue.phone("anya", theme)
    phone.page.set_viewport_size({"width": 360, "height": 682})
    return phone


def taken(device):
    device.page.wait_for_timeout(1000)
    shot = Image.open(io.BytesIO(device.page.screenshot())).convert("RGBA")
    shot = shot.resize((round(shot.width * HEIGHT / shot.height), HEIGHT), Image.Resampling.LANCZOS)
    mask, outline = Image.new("L", shot.size), (0, 0, shot.width - 1, HEIGHT - 1)
    ImageDraw.Draw(mask).rounded_rectangle(outline, CORNER, fill=255)
    ImageDraw.Draw(shot).rounded_rectangle(outline, CORNER, outline="gray")
    shot.putalpha(mask)
    device.is_live = False
    device.page.close()
    return shot


def test_the_picture(venue):
    hero, _ = venue.gather("trepet")
    venue.act("gm", "place", creature=hero, cell="E5")
    venue.give_turn_to(hero)
    shots = [taken(tall_phone(venue, "light"))]

    venue.start("farlands", "en", chat=-2)
    hero = venue.join("anya")
    venue.join("boris")
    words = "Bran rises and puts himself between the strangers and the fire. “Come and take them.”"
    venue.act("anya", "say", text=words)
    venue.give_turn_to(hero)
    phone = tall_phone(venue, "dark")
    phone.tap_cell(venue.creature("Marauder").cell.label)
    expect(phone(".strike .confirm")).to_have_text("Walk up and strike")
    shots.append(taken(phone))

    phone = venue.phone("anya")
    phone.tap_cell(venue.creature("Marauder").cell.label)
    venue.dice.roll = lambda faces: {20: 12}.get(faces, 3)
    phone.tap(".strike .confirm")
    laptop = venue.laptop("gm", "dark")
    laptop.resize(1280, 800)
    laptop.tab("party")
    laptop.page.mouse.move(0, 0)
    shots.append(taken(laptop))

    picture, left = Image.new("RGBA", (sum(shot.width + GAP for shot in shots) - GAP, HEIGHT)), 0
    for shot in shots:
        picture.paste(shot, (left, 0))
        left += shot.width + GAP
    picture.save(Path(PICTURES) / "app.png", optimize=True)
