"""A long field that someone else changes while it is being typed in."""

from playwright.sync_api import expect


def test_a_text_typed_over_an_old_one_is_kept_until_it_is_sent_again(venue):
    venue.gather("farlands")
    venue.act("gm", "role", member=13, role="gm")
    venue.act("gm", "note", topic="place", title="Башня")
    note = next(
        r
        for r in venue.campaign.world.records.values()
        if r.kind == "note" and r.topic == "place" and r.title.ru == "Башня"
    )

    def saved():
        return venue.campaign.world.records[note.key].text.ru

    phone = venue.phone("gm")
    phone.open_page("notes")
    phone.tap(f"[data-page='notes/{note.id}']")
    for text in ("Вход", "Вход один"):
        phone.fill("Что знает отряд", text)
        expect(phone(".blank .saved")).to_be_visible()
        assert saved() == text
    field = phone(".blank textarea").first
    field.fill("Вход с севера")
    venue.act("boris", "edit_note", note=note.id, field="text", value="Вход с юга")
    field.blur()
    expect(phone(".blank .problem")).to_contain_text("Вход с юга")
    expect(field).to_have_value("Вход с севера")
    phone.shot("text-rewritten")
    assert saved() == "Вход с юга"
    phone.fill("Что знает отряд", "Входы с севера и с юга")
    expect(phone(".blank .saved")).to_be_visible()
    assert saved() == "Входы с севера и с юга"
