import pickle

import pytest
from pydantic import ValidationError

from rules.engine.gear import secret_items
from rules.engine.language.phrases import Joined, Secret, SecretName, Sum, Text, joined, say
from rules.engine.language.prose import Prose, Span
from rules.engine.state.items import Item
from rules.features.rolls.actions import Roll

POTION = Item(id="potion", name=Text.of("Зелье"))


def test_a_mistyped_field_fails(game):
    with pytest.raises(TypeError, match="cuont"):
        POTION.but(cuont=5)
    with pytest.raises(TypeError, match="creatrues"):
        game.world.but(creatrues={})
    with pytest.raises(TypeError, match="expresion"):
        Roll.draft(expresion="d20")


@pytest.mark.parametrize(
    "copied",
    [
        lambda item: item,
        lambda item: item.but(count=2, name=Text.of("Зелье")),
        lambda item: item.model_copy(deep=True),
        lambda item: Item.model_validate_json(item.model_dump_json()),
        lambda item: pickle.loads(pickle.dumps(item)),
    ],
)
def test_a_secret_name_is_told_from_a_plain_one_of_the_same_text_in_any_copy(copied):
    secret = POTION.concealed()
    names = secret_items.names_of([secret])
    assert secret_items.mentions(say("item-counted", name=copied(secret).name, count=1), names)
    assert not secret_items.mentions(POTION.counted, names)
    assert not secret_items.mentions(copied(secret).shown().counted, names)


def test_a_secret_name_is_stored_and_compared_as_the_plain_one():
    name = POTION.concealed().name
    assert type(name) is SecretName
    assert (name == POTION.name, POTION.name == name, hash(name)) == (True, True, hash(POTION.name))
    assert say("x", name=name).model_dump_json() == say("x", name=POTION.name).model_dump_json()


def test_every_kind_of_value_is_read_back_whatever_the_order_of_its_fields():
    prose = Prose.of("тс-с", [Span(style="spoiler", start=0, end=4)])
    parts = (7, "7", POTION.name, say("untold"), Secret.of(1, "?"), joined("a", 2), Sum.of(3).plus(1), prose)
    written = joined(*parts).model_dump(mode="json")
    assert Joined.model_validate(written).parts == parts
    backwards = [
        dict(reversed(part.items())) if isinstance(part, dict) else part for part in written["parts"]
    ]
    assert Joined.model_validate({"parts": backwards}).parts == parts
    for damaged in ({}, {"cod": "untold"}, {"code": "untold", "ru": ""}, None, []):
        with pytest.raises(ValidationError):
            Joined.model_validate({"parts": [damaged]})
