import pytest

from content.wording import Reader
from rules.engine.sight import Viewer
from rules.features.story import post_text
from rules.features.story.posts import posts_of
from tests.rules.engine.party import heard, player


@pytest.mark.parametrize(
    ("typed", "story", "aside"),
    [
        ("Иду. ((я с телефона))", "Иду.", "я с телефона"),
        ("[[((1+2))*d6]]", "[[((1+2))*d6]]", ""),
        ("грустно (( и всё", "грустно (( и всё", ""),
        ("((брошу (наверное)))", "", "брошу (наверное)"),
    ],
)
def test_a_post_is_split_into_story_and_aside(typed, story, aside):
    assert [part.value for part in post_text.parts(typed)] == [story, aside, ""]


def test_dice_in_a_post_roll_and_those_in_its_note_stay_private(game):
    game.act("say", by=player(game.ira), text="Прыгаю [[d20+3]]!\nGM: и краду [[d6]]", dice=[12, 5])
    assert "Ира: Прыгаю [🎲 1d20 + 3 = 15]!" in heard(game, game.bob)
    assert "d6" not in heard(game, game.bob)
    assert "и краду [🎲 1d6 = 5]" in heard(game, game.ira)


def test_a_faulty_or_empty_post_is_refused(game):
    ira = player(game.ira)
    assert game.refused("say", by=ira, text="[[1d20+]]").startswith("dice-")
    assert game.refused("say", by=ira, text="[[d6]]" * 11) == "post-too-many-rolls"
    assert game.refused("say", by=ira, text=" ") == "post-empty"
    assert game.refused("say", by=ira, text="я", speaker=game.bob) == "not-your-creature"
    assert game.refused("say", by=Viewer(), text="я") == "no-character"


def test_a_post_in_several_messages_counts_once_and_an_aside_not_at_all(game):
    ira = player(game.ira)
    game.act("say", by=ira, text="Раз").act("say", by=ira, text="и ещё", continues=True)
    game.act("say", by=ira, text="((вне игры))").act("say", by=ira, text="Два")
    assert (posts_of(game.sight(ira), game.ira), posts_of(game.sight(), game.bob)) == (2, 0)


def test_the_gm_narrates_or_speaks_as_anyone(game):
    assert game.act("say", text="Темнеет.").said(gm=False) == "Темнеет."
    assert game.act("say", text="Стой!", speaker=game.orc).said(gm=False) == "💬 Орк: Стой!"
    assert game.act("say", text="Эй", speaker="Трактирщик").said(gm=False) == "💬 Трактирщик: Эй"
    assert game.act("say", text="Тихо.\nGM: там засада").said(gm=False) == "Тихо."


def test_an_edit_keeps_the_dice_that_were_rolled_and_rolls_no_new_ones(game):
    game.act("say", by=player(game.ira), text="Бью [[d20]]", dice=[3])
    edited = post_text.reworded(game.events, post_text.parts("Рублю [[d20+10]] и [[d100]]"))
    lines = [Reader("ru")(event.phrase) for event in edited]
    assert lines == ["💬 Ира: Рублю [🎲 1d20 = 3] и [[d100]]", "🎲 Ира · 1d20: [3] = 3", "(исправлено)"]
    assert "🎲 Ира · 1d20: [3] = 3" in [
        Reader("ru")(e.phrase) for e in post_text.reworded(edited, post_text.parts("Стою"))
    ]


def test_a_whisper_reaches_only_its_hearers_and_the_gm(game):
    game.act("whisper", to=game.ira, text="тень")
    assert (heard(game, game.ira), heard(game, game.bob)) == ("🤫 Мастер → Ира: тень", "")
    game.act("whisper", by=player(game.ira), text="краду")
    assert (game.said(), heard(game, game.bob)) == ("🤫 Ира → Мастер: краду", "")
    assert (
        game.refused("whisper", by=Viewer(gm=True, in_public=True), to=game.ira, text="x")
        == "secret-in-public"
    )
    assert game.refused("whisper", to=game.orc, text="x") == "whisper-needs-hearer"


def test_a_players_request_may_name_several_hearers_though_the_buttons_offer_one(game):
    game.act("whisper", by=player(game.ira), to=f"gm {game.bob}", text="бежим")
    assert "бежим" in heard(game, game.bob)


def test_the_roller_sees_a_hidden_roll_and_not_a_blind_one(game):
    game.act("gmroll", by=player(game.ira), expression="d20", dice=[17])
    assert ("17" in heard(game, game.ira), heard(game, game.bob)) == (True, "")
    game.act("blind", by=player(game.ira), expression="d20", dice=[17])
    assert ("17" in game.said(), "17" in heard(game, game.ira), heard(game, game.bob)) == (True, False, "")
    game.act("gmroll", expression="d20", dice=[17])
    assert heard(game, game.ira) == ""
