from rules.engine.language.phrases import Sum, Text
from rules.engine.state.effects import Effect, tick
from rules.engine.state.items import Item, replaced, with_item
from rules.engine.state.modifiers import Modifier, modified


def lifetime(effect):
    """The moments of its bearer's turns that it outlasts."""
    effects, moments = (effect,), []
    for moment in ("end", "start", "end", "start", "end", "start"):
        effects, _ = tick(effects, moment)
        moments += [moment] * len(effects)
    return moments


def test_an_effect_counts_the_turns_that_begin_after_it():
    assert lifetime(Effect(key="x", turns=1)) == ["end", "start"]
    assert lifetime(Effect(key="x", turns=2, ends="start")) == ["end", "start", "end"]
    assert len(lifetime(Effect(key="x"))) == 6


def test_modifiers_add_before_they_divide_and_heed_their_tags():
    modifiers = [
        (Modifier(of=("speed",), divide=2), "load"),
        (Modifier(of=("speed",), add=-5, when=("mud",), unless=("boots",)), "mud"),
        (Modifier(of=("defence",), add=9), "other"),
    ]
    assert modified(Sum.of(16), "speed", modifiers, {"mud"}).total == 5
    assert modified(Sum.of(16), "speed", modifiers, {"mud", "boots"}).total == 8


def test_like_items_stack_unless_held():
    rope = Item(id="a", name=Text.of("rope"))
    assert [item.count for item in with_item((rope,), rope.but(id="b", count=2))] == [3]
    assert len(with_item((rope.but(place="held"),), rope.but(id="b", place="held"))) == 2
    assert replaced((rope,), rope.but(count=0)) == ()
