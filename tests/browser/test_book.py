"""The book on a phone and on paper, and catching up in the app."""

from playwright.sync_api import expect

CLEAR = "rgba(0, 0, 0, 0)"


def book_of(venue, phone):
    signed = phone.page.evaluate("() => new URLSearchParams(location.hash.slice(1)).get('tgWebAppData')")
    address = f"{venue.address}api/campaigns/{venue.id}/chronicle"
    return phone.page.request.get(address, headers={"Authorization": f"tma {signed}"}).text()


def test_a_book_fits_a_phone_and_covers_its_spoilers_except_on_paper(venue, browser):
    venue.gather("farlands")
    anya = venue.phone("anya")
    venue.act("gm", "scene", text="Мост\nНа перилах " + "о" * 90)
    spans = [{"style": "spoiler", "start": 4, "end": 8}]
    venue.act("boris", "say", text="Это брат. [[d20]]", spans=spans)
    venue.act("gm", "roll", expression="d6")
    anya.tab("log")
    anya.tap("#log-menu")
    anya.press("Что было без меня")
    expect(anya("#panel .passages .post .tg-spoiler.covered")).to_have_count(1)
    expect(anya("#panel .passages details[open]")).to_have_count(0)
    anya.shot("catching-up")
    book = book_of(venue, anya)
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.set_content(book)
        spoiler, words, dice = (page.locator(f".post {part}") for part in (".tg-spoiler", ".spoken", "aside"))
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        expect(spoiler).to_have_css("color", CLEAR)
        spoiler.click()
        expect(spoiler).not_to_have_css("color", CLEAR)
        dice.click()
        expect(spoiler).to_have_css("color", CLEAR)
        page.emulate_media(media="print")
        expect(spoiler).not_to_have_css("color", CLEAR)
        assert dice.bounding_box()["x"] > words.bounding_box()["x"] + words.bounding_box()["width"]


def test_dice_too_many_for_the_margin_are_printed_under_their_words(venue, browser):
    venue.gather("farlands")
    anya = venue.phone("anya")
    venue.act("boris", "say", text="[[d4]]" * 10)
    venue.act("anya", "say", text="Смотрю. [[d6]]")
    with browser.new_context(viewport={"width": 660, "height": 900}) as context:
        page = context.new_page()
        page.set_content(book_of(venue, anya))
        page.emulate_media(media="print")
        many, few = (aside.bounding_box() for aside in page.locator(".post aside").all())
        words = page.locator(".post .text").first.bounding_box()
        assert (many["x"], many["height"] < words["height"]) == (words["x"], True)
        assert few["x"] > words["x"] + words["width"]
