"""Awards of ОО, and the ten ways to spend them."""

import pytest

from rules.engine.language.phrases import Refusal
from rules.features.requests import gm_requests
from rules.trepet.crafts import skill
from rules.trepet.people import cards
from tests.rules.trepet.arena import ALCHEMIST, RULES, WALKER, duel, player
from tests.rules.trepet.road import Road, packed

RICH = ALCHEMIST.but(experience=20)


def test_an_award_goes_to_every_hero():
    game = Road()
    other = game.add(WALKER, "B1", experience=100)
    assert len(game.choices("award")) == 10
    game.act("award", deed="quest", amount=5)
    assert (game.hero.experience, game[other].experience) == (5, 105)
    assert game.refused("award", deed="quest", amount=6) == "number-out-of-range"


def test_an_overloaded_hero_pays_to_reroll():
    game, me, _ = duel(ALCHEMIST.but(experience=4, items=packed(iron=26)))
    game.idly("end").act("end", dice=[3, 3, 3, 6, 6])
    assert game.ready(me) == ["А"]
    game.act("spend", by=player(me), way="reroll", subject="physical", dice=[2])
    assert (game.ready(me), game[me].experience) == (["А", "Ф"], 3)
    game.act("reroll", die="mental", dice=[6]).combo("А", place="torso")
    game.act("spend", by=player(me), way="reroll_all", dice=[1, 1, 1, 1])
    assert (game.ready(me), game[me].experience) == (["З", "Ф", "М", "С"], 1)


def test_a_failed_check_is_rerolled_at_once_or_passed_by_the_gm():
    game = Road(RICH)
    assert game.no("spend", way="reroll") == "trepet-nothing-to-reroll"
    game.do("check", die_names="Ф+М", dice=[2, 4]).do("spend", way="reroll", subject="1", dice=[3])
    assert ("успех" in game.said(), game.no("spend", way="check")) == (True, "trepet-no-failed-check")
    game.do("check", die_names="Ф", dice=[4]).do("spend", way="check").decide("yes")
    assert ("засчитана" in game.said(), game.hero.experience) == (True, 20 - 1 - 3)


def test_a_craft_level_costs_five_for_each_level_of_the_new_one():
    game = Road(RICH)
    game.do("spend", way="craft", subject="alchemy").decide("yes").do(
        "spend", way="craft", subject="sewing"
    ).decide("yes")
    assert ([skill.die(game.sight(), game.hero, c) for c in ("alchemy", "sewing")], game.hero.experience) == (
        [8, 12],
        5,
    )
    assert game.no("spend", way="craft", subject="sewing") == "trepet-xp-short"


def test_a_recipe_a_find_and_a_stage():
    game = (
        Road(RICH.but(items=packed(knife=1, fibre=4))).do("spend", way="recipe", subject="rope").decide("yes")
    )
    game.do("spend", way="find", text="Игла").decide("yes", item="needle").do("craft", recipe="rope")
    game.do("spend", way="stage").decide("yes")
    assert (game.hero.work.stage, game.hero.work.lost, game.hero.experience) == (1, 0, 20 - 5 - 3 - 3)
    game.do("spend", way="stage").do("craft", move="abandon")
    with pytest.raises(Refusal, match="trepet-request-passed"):
        game.decide("yes")
    assert game.decide("no").hero.experience == 9


def test_a_trait_is_gained_and_dropped():
    game = Road(ALCHEMIST.but(experience=45)).do("spend", way="trait", subject="fleet").decide("yes")
    game.do("spend", way="trait", subject="other", text="Хочу видеть дальше").decide("yes", trait="keen")
    game.do("spend", way="untrait", subject="A light step").decide("yes")
    assert (game.hero.traits, game.hero.experience) == ((RULES.book.traits["keen"],), 0)


def test_relations_knowledge_and_identification():
    game = Road(RICH).act("person", name="Улла")
    ulla = cards.everyone(game.sight())[0].id
    game.act("person_edit", person=ulla, field="met").do("spend", way="relations", subject=ulla).decide("yes")
    for way, answer in (("knowledge", "Боятся огня"), ("identify", "Это ключ")):
        game.do("spend", way=way, text="Что это?").decide("yes", text=answer)
        assert answer in game.text("journal")
    assert (cards.everyone(game.sight())[0].attitude, game.hero.experience) == (1, 20 - 5 - 3 - 2)


def test_a_request_sets_its_price_aside_until_it_is_withdrawn():
    game = (
        Road(RICH).act("house_rule", number="price.trait", value=18).do("spend", way="trait", subject="fleet")
    )
    assert (game.no("spend", way="knowledge", text="?"), game.hero.experience) == ("trepet-xp-short", 20)
    game.do("drop_request", question=gm_requests.waiting(game.sight())[0].id).do(
        "spend", way="knowledge", text="?"
    )
    assert game.waiting() == ["purchase"]
