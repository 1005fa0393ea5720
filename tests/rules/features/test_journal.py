import pytest

from rules.engine.display import router
from rules.engine.sight import Viewer
from rules.features.journal import notes
from tests.rules.engine.party import Party, player
from tests.rules.harness import word


def write(game, topic, title, picture="", **fields):
    name = notes.listed(game.act("note", topic=topic, title=title, picture=picture).sight())[-1].id
    for field, value in fields.items():
        game.act("edit_note", note=name, field=field, value=value)
        assert not game.heard_by(game.ira)
    return name


def known(game):
    return repr(game.sight(player(game.ira)).world)


def test_an_entry_and_its_secret_are_revealed_one_after_the_other(game):
    mill = write(game, "place", "Мельница", text="Стоит у реки", secret="В подвале упырь")
    assert "Мельница" not in known(game)
    assert router.page(game.sight(player(game.ira)), None, f"notes/{mill}") is None
    assert "Стоит у реки" in game.act("reveal_note", note=mill).said(gm=False)
    assert "Стоит у реки" in known(game)
    assert "упырь" not in known(game) + game.said() + repr(game.sight(Viewer(gm=True, in_public=True)).world)
    assert "В подвале упырь" in game.act("reveal_note", note=mill, part="secret").said(gm=False)
    assert game.sight(player(game.ira)).record(notes.Note, mill).text.ru == "Стоит у реки\n\nВ подвале упырь"
    assert game.refused("reveal_note", note=mill, part="secret") == "note-already-told"


def test_a_handout_is_a_picture_that_goes_to_the_group_when_it_is_shown(game):
    assert game.refused("note", topic="handout", title="Письмо") == "request-field-missing"
    letter = write(game, "handout", "Письмо", picture="abc-10x10")
    assert "abc-10x10" not in known(game)
    game.act("reveal_note", note=letter)
    assert game.heard_by(game.ira)[-1].phrase.values == {"picture": "abc-10x10"}
    assert router.page(game.sight(player(game.ira)), None, f"notes/{letter}").blocks[0].picture == "abc-10x10"


def test_an_entry_that_is_only_a_title_leads_a_player_to_no_empty_page(game):
    bare, told = write(game, "place", "Брод"), write(game, "place", "Мельница", text="Стоит у реки")
    for note in (bare, told):
        game.act("reveal_note", note=note)
    blocks = router.page(game.sight(player(game.ira)), None, "notes").blocks
    assert [row.page for block in blocks for row in block.parts if row.page.startswith("notes/")] == [
        f"notes/{told}"
    ]


def test_only_the_gm_writes_and_only_in_private(game):
    assert game.refused("note", by=player(game.ira), topic="place", title="Дом") == "gm-only"
    public = Viewer(gm=True, in_public=True)
    assert game.refused("note", by=public, topic="place", title="Дом") == "secret-in-public"
    assert game.refused("note", topic="place", title=" \n") == "name-empty"
    place = write(game, "place", "Дом")
    assert game.refused("edit_note", note=place, field="text", value="я" * 3001) == "note-too-long"
    game.act("edit_note", note=place, field="remove")
    assert game.refused("reveal_note", note=place) == "note-gone"


def test_a_quest_gives_the_chosen_heroes_their_xp_once():
    game = Party("trepet").act("quest", title="Найти брод")
    quest = notes.open_quests(game.sight())[0].id
    assert game.refused("finish_quest", quest=quest, reward=6) == "not-an-option"
    game.act("finish_quest", quest=quest, heroes=game.ira, reward=3)
    assert (game[game.ira].experience, game[game.bob].experience) == (3, 0)
    assert game.refused("finish_quest", quest=quest, reward=3) == "quest-closed"


@pytest.mark.parametrize(("heroes", "level"), [("party", 2), ("nobody", 1)])
def test_a_quest_counts_toward_a_level_in_every_group_unless_it_failed(heroes, level):
    game = Party("farlands").act("quest", title="Найти брод")
    game.act("split_party", creatures=game.bob, secrecy="hidden")
    game.act("finish_quest", quest=notes.open_quests(game.sight())[0].id, heroes=heroes)
    assert (game[game.ira].level, game[game.bob].level) == (level, level)
    assert "Боб" not in game.said(gm=False)


def test_a_quest_that_a_hidden_group_finished_first_rewards_it_once():
    game = Party("farlands").act("quest", title="Найти брод")
    quest = notes.open_quests(game.sight())[0].id
    game.act("split_party", creatures=game.bob, secrecy="hidden")
    game.act("finish_quest", by=Viewer(gm=True, scene=game[game.bob].scene), quest=quest)
    game.act("finish_quest", quest=quest)
    assert [(game[hero].level, game[hero].quests) for hero in (game.ira, game.bob)] == [(2, 0), (2, 0)]


def test_a_game_with_cards_of_people_keeps_them_there():
    assert Party("trepet").refused("note", topic="person", title="Мельник") == "not-an-option"
    assert write(Party("farlands"), "person", "Мельник", secret="Он упырь")


def test_every_page_of_the_journal_can_be_worded(game):
    done, quest = (write(game, "quest", title, text="а " * 99, secret="б") for title in ("Один", "Два"))
    game.act("finish_quest", quest=done)
    pages = [
        router.page(game.sight(), None, key)
        for key in ("notes", "notes/closed", f"notes/{done}", f"notes/{quest}")
    ]
    assert all(pages)
    word([pages, router.page(game.sight(player(game.ira)), None, "notes")])
