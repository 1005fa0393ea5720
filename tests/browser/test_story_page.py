"""The story as a page to read, and the open scene answered on it."""

import io

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from backend.store.campaign import bookmarks
from tests.browser.venue import IDS

SCENE = (
    "К вечеру дорога выводит к мосту. Перила обуглены, а на той стороне кто-то жжёт костёр.\n\n"
    "Ветер доносит обрывок песни: её пели в вашей деревне.\n1. Окликнуть\n2. Обойти вброд"
)


def span(text, words, style, **more):
    return {"style": style, "start": text.index(words), "end": text.index(words) + len(words), **more}


def uploaded(venue, phone, colour, size=(200, 200)):
    picture, file = Image.new("RGB", size, colour), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((55, 35, 145, 145), "wheat")
    picture.save(file, "PNG")
    signed = phone.page.evaluate("() => new URLSearchParams(location.hash.slice(1)).get('tgWebAppData')")
    answer = phone.page.request.post(
        f"{venue.address}api/campaigns/{venue.id}/pictures",
        data=file.getvalue(),
        headers={"Authorization": f"tma {signed}"},
    )
    return answer.json()["id"]


@pytest.mark.parametrize(("game", "theme"), [("farlands", "light"), ("trepet", "dark")])
def test_an_evening_reads_as_a_story_and_its_scene_is_answered_in_place(venue, game, theme):
    hero, other = venue.gather(game)
    gm, anya = venue.phone("gm", theme), venue.phone("anya", theme)
    venue.act("gm", "npc", name="Трактирщик")
    venue.act("gm", "portrait", actor=venue.creature("Трактирщик").id, picture=uploaded(venue, gm, "teal"))
    venue.act("gm", "portrait", actor=other, picture=uploaded(venue, gm, "sienna"))
    venue.act("anya", "say", text="Подтягиваю ремень и иду первой.")
    venue.act("gm", "scene", text=SCENE, pictures=[uploaded(venue, gm, "navy", (600, 260))])
    text = "— Стойте, — шепчу я. — Эту песню пел мой брат.\nГори, гори, не гасни\nСлушаю: [[d20]] ((я ушёл))"
    spans = [span(text, "Стойте", "bold"), span(text, "мой брат", "spoiler")]
    spans += [span(text, "Гори, гори, не гасни", "quote"), span(text, "песню", "link", url="https://a.test/")]
    venue.act("boris", "say", text=text, spans=spans, note="Вру.")
    venue.act("boris", "roll", expression="2d6")
    venue.act("gm", "say", speaker="Трактирщик", text="Кто там шастает? <b>Мост закрыт!</b>")
    venue.act("gm", "whisper", to=hero, text="Ты узнаёшь голос.")
    expect(anya("[data-go=log]")).to_have_class("news")
    anya.tab("log")
    expect(anya(".unread-mark + .scene")).to_be_in_viewport()
    anya.check(f"story-unread-{theme}")

    spoiler = anya(".tg-spoiler")
    expect(spoiler).to_have_css("color", "rgba(0, 0, 0, 0)")
    anya("#story-scroll").evaluate("node => node.scrollTop += 480")
    anya.check(f"story-posts-{theme}")
    anya.tap(".tg-spoiler")
    expect(spoiler).not_to_have_css("color", "rgba(0, 0, 0, 0)")
    innkeeper = anya("#log .post", "<b>Мост закрыт!</b>")
    expect(innkeeper.locator(".badge img[data-ready]")).to_be_attached()
    expect(anya("#log .entry", "2d6")).to_be_hidden()

    anya.tap("#to-end")
    anya.check(f"story-open-scene-{theme}")
    anya.tap("#open-scene button", "Обойти вброд")
    expect(anya("#open-scene [aria-pressed=true]")).to_have_text("2. Обойти вброд")
    expect(spoiler).not_to_have_class("tg-spoiler covered")
    anya.tab("map")
    while not venue.do(lambda: bookmarks.find(venue.table.db, venue.id, IDS["anya"], in_public=False).place):
        anya.page.wait_for_timeout(20)

    gm.tab("log")
    expect(gm("#log .mechanics summary", "2d6")).to_contain_text("Подробнее")
    gm.tap("#log .mechanics summary", "2d6")
    expect(gm("#log .entry", "2d6")).to_be_visible()
    gm.check(f"story-gm-{theme}")
    venue.give_turn_to(hero)
    venue.act("anya", "end")
    expect(gm("#open-scene")).to_be_hidden()
    gm("#story-scroll").evaluate("node => node.scrollTop = node.scrollHeight")
    gm.check(f"story-fight-{theme}")


def test_older_pages_are_added_above_and_an_old_post_follows_its_edit(venue):
    venue.gather("farlands")
    for number in range(34):
        venue.act("anya", "say", text=f"Шаг {number}.")
    phone = venue.phone("anya")
    phone.tab("log")
    expect(phone("#log .post", "Шаг 33.")).to_be_in_viewport()
    phone.tap("#older")
    oldest = phone("#log .post", "Шаг 0.")
    expect(oldest).to_be_attached()
    expect(phone("#log .post", "Шаг 4.")).to_be_in_viewport()
    venue.act("anya", "reword", entry=oldest.get_attribute("data-entry"), text="Первый шаг.")
    expect(phone("#log .post", "Первый шаг.")).to_contain_text("исправлено")
    expect(phone("#log .post", "шаг")).to_have_count(34)


def test_the_scene_page_keeps_formatting_and_opens_a_spoiler_at_a_tap(venue):
    venue.gather("farlands")
    spans = [{"style": "bold", "start": 0, "end": 4}, {"style": "spoiler", "start": 5, "end": 10}]
    venue.act("gm", "scene", text="Мост горит <i>.", spans=spans)
    anya = venue.phone("anya")
    anya.open_page("table-scene")
    expect(anya(".lead.prose")).to_have_text("Мост горит <i>.")
    expect(anya(".lead.prose b")).to_have_text("Мост")
    spoiler = anya(".lead .tg-spoiler")
    expect(spoiler).to_have_css("color", "rgba(0, 0, 0, 0)")
    spoiler.click()
    expect(spoiler).not_to_have_css("color", "rgba(0, 0, 0, 0)")
