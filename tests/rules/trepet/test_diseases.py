import pytest

from rules.engine.language.phrases import Refusal
from tests.rules.trepet.arena import ALCHEMIST
from tests.rules.trepet.road import Road, packed


def infect(game, name):
    return game.act("ail", creature=game.me, ailment="disease", name=name, dice=[6])


def names(game):
    return [ailment.name.ru for ailment in game.hero.ailments]


def test_a_second_disease_leaves_the_first_and_each_is_lifted_alone():
    game = infect(infect(infect(Road(), "Тиф"), "Чума"), "тиф")
    assert names(game) == ["Чума", "тиф"]
    assert names(game.act("ail", creature=game.me, ailment="disease:torso:тиф")) == ["Чума"]
    assert names(game.act("ail", creature=game.me, ailment="disease:torso")) == []


def test_a_creature_bears_ten_diseases_at_most():
    game = Road()
    for number in range(10):
        infect(game, f"Хворь {number}")
    with pytest.raises(Refusal, match="trepet-too-many-diseases"):
        infect(game, "Лишняя")


def test_one_dose_cures_the_one_disease_that_its_button_names():
    game = infect(infect(Road(ALCHEMIST.but(items=packed(fever_powder=2))), "Тиф"), "Чума")
    powder = game.hero.items[0].id
    assert names(game.act("use", actor=game.me, item=powder, heal=f"{game.me}:torso:чума", dice=[1])) == [
        "Тиф"
    ]
    assert names(game.use("fever_powder", dice=[1])) == []
