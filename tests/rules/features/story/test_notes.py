"""A note to the GM stays private in any near form, and prose about a craftsman is never swallowed."""

import pytest

from rules.engine.steps import gm_notes
from rules.features.story.posted_scenes import posted_scene_of
from tests.rules.engine.party import heard, player


@pytest.mark.parametrize(
    "typed",
    [
        *(
            f"Иду.\n{opening} краду ключ"
            for opening in (
                *("Мастеру:", "мастеру :", "МАСТЕРУ:", "Мастер:", "Ведущему:", "Ведущей:", "Для мастера:"),
                *("GM:", "GM :", "DM:", "ДМ:", "ГМу:", "To GM:", "to the DM:", "Note to GM:", "G.M.:"),
                *("Game master:", "  **Мастеру**:", "🔒 Мастеру:", "@gm:", "[GM]", "(Мастеру)", "Мастеру："),
                *("Mастеру:", "\u200bМастеру\u200b:", "Мастеру\u00a0:", "Лично мастеру:"),
            )
        ),
        "Иду. Мастеру: краду ключ",
        "Иду.Мастеру:краду ключ",
        "Иду.\n**GM:** краду ключ",
        "Иду.\nP.S. мастеру: краду ключ",
        "Иду.\nOOC (GM): краду ключ",
        "Иду. (мастеру: краду ключ)",
        "Иду. ((GM: краду ключ))",
        "Иду [для мастера: краду ключ].",
        "Иду. (мастеру: краду ключ",
    ],
)
def test_a_note_in_any_plain_form_reaches_only_the_gm(game, typed):
    game.act("say", by=player(game.ira), text=typed)
    assert heard(game, game.bob) == "💬 Ира: Иду."
    assert heard(game, game.ira) == "💬 Ира: Иду.\n🔒 Ира → Мастер: краду ключ"


@pytest.mark.parametrize(
    ("typed", "public", "note"),
    [
        ("Иду (GM: краду (тихо) ключ) и пою (громко)", "Иду и пою (громко)", "краду (тихо) ключ"),
        ("Иду (GM: краду :) и нож) и пою", "Иду и пою", "краду :) и нож"),
        ("Иду [GM: краду [[d6]]] и бью [[d20]]", "Иду и бью [[d20]]", "краду [[d6]]"),
        ("Иду (GM: раз) и пою.\nGM: два\nтри", "Иду и пою.\n", "раз\nдва\nтри"),
    ],
)
def test_a_bracketed_note_ends_with_its_bracket(typed, public, note):
    assert [part.value for part in gm_notes.divide(typed, None, by_gm=False)] == [public, note]


@pytest.mark.parametrize(
    "typed",
    [
        "Иду.\nМастеру — краду ключ",
        "Иду.\nGM - краду ключ",
        "Иду.\nМастер - краду ключ",
        "Иду.\nМастеру краду ключ",
        "Иду.\nDM, краду ключ",
        "Иду.\n@Мастер краду ключ",
        "Иду @gm краду ключ",
        "Иду.\nСекретно: краду ключ",
        "Иду (втайне: краду ключ)",
        "Иду.\nNote to self: краду ключ",
        "Иду.\n/whisper краду ключ",
        "Иду.\n— Гм: краду ключ",
        "Иду, мастеру: краду ключ",
        "Иду для мастера -краду ключ",
        "Иду (мастеру) краду ключ",
        "Иду (мастеру краду ключ)",
        "Иду and tell the GM: краду ключ",
        "Иду и говорю мастеру: краду ключ",
    ],
)
def test_what_may_be_a_note_is_sent_only_once_its_writer_has_said_which_it_is(game, typed):
    ira = player(game.ira)
    assert game.refused("say", by=ira, text=typed) == "note-doubtful"
    game.act("say", by=ira, text=typed, note_from=1)
    assert ("Иду" in heard(game, game.bob), "ключ" in heard(game, game.bob)) == (True, False)
    assert "🔒 Ира → Мастер: краду ключ" in heard(game, game.ira)
    game.act("say", by=ira, text=typed, note_from=0)
    assert heard(game, game.bob) == f"💬 Ира: {typed}"


@pytest.mark.parametrize(
    "typed",
    [
        "Отдаю меч мастеру и ухожу.",
        "Иду к мастеру — пусть чинит.",
        "Мастер кивает. Старый мастер — лучший в городе.",
        "— Мастер, почините меч!",
        "Гм, странно. Подмастерье: «Да»",
        "The master smith nods, and the GM-less game goes on.",
        "Говорю себе: пора. Тайно иду к двери.",
        "Секрет прост. I know a secret: he lies.",
        "Мастерская: закрыто. Admin: no",
    ],
)
def test_plain_prose_about_a_master_is_posted_whole(game, typed):
    assert heard(game.act("say", by=player(game.ira), text=typed), game.bob) == f"💬 Ира: {typed}"


def test_the_writer_picks_among_several_places(game):
    typed = "Кричу мастеру: стой!\nМастеру - краду ключ"
    game.act("say", by=player(game.ira), text=typed, note_from=2)
    assert heard(game, game.bob) == "💬 Ира: Кричу мастеру: стой!"
    assert game.refused("say", by=player(game.ira), text=typed, note_from=3) == "not-an-option"


def test_the_gm_is_asked_about_a_line_that_a_craftsman_might_speak(game):
    assert game.refused("say", text="Кузница.\nМастер: Закрыто!") == "note-doubtful"
    assert "Закрыто" in game.act("say", text="Кузница. Старый мастер: Закрыто!").said(gm=False)


def test_the_note_has_a_field_of_its_own(game):
    game.act("say", by=player(game.ira), text="Иду.", note="краду [[d6]]", dice=[4])
    assert heard(game, game.bob) == "💬 Ира: Иду."
    assert "Мастер: краду [🎲 1d6 = 4]" in heard(game, game.ira)
    game.act("scene", text="Мост.\n1. Идти\n2. Ждать", note="доски гнилые")
    assert ("гнилые" in game.said(), "гнилые" in game.said(gm=False)) == (True, False)
    assert posted_scene_of(game.sight()).choices == ("Идти", "Ждать")


def test_the_gms_note_in_a_post_for_a_character_is_kept_from_its_player(game):
    game.act("say", speaker=game.ira, text="Иду.\nGM: она заражена")
    assert heard(game, game.ira) == "💬 Ира: Иду."


@pytest.mark.parametrize(
    "typed",
    [
        "Мост.\n1. Идти\n2. Ждать\nGM: доски гнилые",
        "Мост.\nПроверка: d20\nмастеру : доски гнилые",
        "Мост.\n1. Идти (GM: доски гнилые)\n2. Ждать",
        "Мост.\nGM: план\n1. Уронить их",
    ],
)
def test_a_scene_with_choices_or_a_check_refuses_a_note_in_its_text(game, typed):
    assert game.refused("scene", text=typed) == "scene-note-last"


def test_an_improvised_action_which_everyone_reads_refuses_a_note(game):
    game.act("fight")
    assert game.refused("improvise", words="Бью. Мастеру: краду ключ") == "note-out-of-place"


def test_a_note_in_a_whisper_is_kept_from_its_hearer(game):
    game.act("whisper", by=player(game.ira), to=game.bob, text="Верь мне. Мастеру: я лгу")
    assert heard(game, game.bob).endswith(": Верь мне.")
    assert "Мастер: я лгу" in heard(game, game.ira)
