"""The GM tells the party a fact from the bestiary, and a player reads it there."""

from playwright.sync_api import expect


def test_a_told_fact_reaches_the_players_bestiary(venue):
    venue.face_an_enemy("trepet")
    venue.act("gm", "npc", name="Тролль")
    anya, gm = venue.phone("anya"), venue.phone("gm")
    anya.open_page("bestiary")
    gm.open_page("bestiary")
    gm.check("bestiary-gm")
    expect(anya("body")).not_to_contain_text("Боится огня")
    gm.press("Рассказать отряду")
    gm.press("Да, точно")
    expect(anya("body")).to_contain_text("Боится огня")
    anya.check("bestiary")
    expect(anya("body")).not_to_contain_text("Костенеет на свету")
