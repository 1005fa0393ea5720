import pytest

from rules.engine.language.prose import Prose
from rules.features.story.posted_scenes import posted_scene_of, yet_to_answer
from rules.features.story.scenes import read_script
from tests.rules.engine.party import player


def late(game, *own):
    sight = game.sight()
    return [hero.name.ru for hero in yet_to_answer(sight, posted_scene_of(sight), frozenset(own))]


def respond(game, creature, answer, dice=()):
    token = posted_scene_of(game.sight()).token
    return game.act("respond", by=player(creature), scene=token, actor=creature, answer=answer, dice=dice)


@pytest.mark.parametrize(
    ("typed", "script"),
    [
        ("Мост.\n\n1. Идти\n2) Ждать\nПроверка: d20", ("Мост.", ("Идти", "Ждать"), "d20")),
        ("Мост.\ncheck: d6\n* A\n* B", ("Мост.", ("A", "B"), "d6")),
        ("Страж:\n- Стой!\n— Кто идёт?", ("Страж:\n- Стой!\n— Кто идёт?", (), "")),
        ("1. Глава\nМост.", ("1. Глава\nМост.", (), "")),
    ],
)
def test_only_the_last_numbered_lines_are_choices(typed, script):
    text, choices, check, note = read_script(Prose.of(typed), None)
    assert (text.value, tuple(choice.value for choice in choices), check, note.value) == (*script, "")


def test_a_post_a_choice_or_a_pass_answers_a_scene(game):
    game.act("scene", text="Мост.\n1. Идти\n2. Ждать")
    assert late(game, game.ira, game.bob) == ["Ира", "Боб"]
    game.act("say", by=player(game.ira), text="Плыву.")
    assert (late(game, game.ira), late(game, game.bob), late(game, game.ira, game.bob)) == ([], ["Боб"], [])
    respond(game, game.bob, "1")
    assert respond(game, game.bob, "2").said() == "☑️ Боб: Ждать"
    draft = {"by": player(game.bob), "scene": posted_scene_of(game.sight()).token, "actor": game.bob}
    assert game.refused("respond", **draft, answer="2") == "scene-answered"
    assert game.refused("respond", **draft, answer="3") == "not-an-option"
    assert game.refused("respond", **draft | {"actor": game.ira}, answer="1") == "not-your-creature"
    game.act("scene", text="Берег.\n1. Идти")
    assert game.refused("respond", **draft, answer="1") == "scene-is-over"


def test_the_games_own_check_is_rolled_once_by_each(game):
    check, dice = {"trepet": ("Ф+М", [2, 4]), "farlands": ("внимание 15", [9])}[game.ruleset.name]
    game.act("scene", text=f"Шорох.\nПроверка: {check}").act("say", by=player(game.ira), text="Слушаю.")
    assert late(game, game.ira) == ["Ира"]
    said = respond(game, game.ira, "roll", dice).said()
    assert all(
        word in said for word in {"trepet": ("2", "4"), "farlands": ("9 (d20)", "15")}[game.ruleset.name]
    )
    assert late(game, game.ira, game.bob) == ["Боб"]
    token = posted_scene_of(game.sight()).token
    assert game.refused("respond", scene=token, actor=game.ira, answer="roll") == "scene-answered"


@pytest.mark.parametrize("ending", ["Проверка: щщщ", "Проверка: 1d20+", "1. А\n2. а", "GM: тайна\n1. Засада"])
def test_a_faulty_scene_is_refused_whole(game, ending):
    assert game.refused("scene", text=f"Мост.\n{ending}")
    assert posted_scene_of(game.sight()) is None


def test_a_fight_ends_the_scene(game):
    game.act("scene", text="Мост.").act("fight")
    assert posted_scene_of(game.sight()) is None
    assert game.refused("scene", text="Берег.") == "scene-in-fight"


def test_a_standing_order_passes_a_scene_or_ends_a_turn_and_nothing_else(game):
    assert game.refused("play_order", creature=game.ira) == "nobody-is-awaited"
    game.act("scene", text="Мост.\nПроверка: d6").act("play_order", creature=game.ira)
    assert late(game, game.ira, game.bob) == ["Боб"]
    game.fight_until(game.ira)
    assert game.refused("play_order", creature=game.bob) == "nobody-is-awaited"
    assert game.refused("play_order", creature=game.ira, only="an earlier turn") == "nobody-is-awaited"
    assert (
        "Ира по приказу уходит в защиту" in game.act("play_order", creature=game.ira, order="defend").said()
    )
    assert game.sight().current.id != game.ira
