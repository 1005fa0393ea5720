"""People's cards and conversations, and the questions put to Ego and Ratio."""

import pytest

from rules.engine.sight import Viewer
from rules.features.requests import gm_requests
from rules.trepet.people import cards
from tests.rules.harness import GM
from tests.rules.trepet.arena import WALKER, player
from tests.rules.trepet.road import Road


@pytest.fixture
def game():
    game = Road().act("person", name="Горан", folk="settler")
    game.goran = cards.everyone(game.sight())[0].id
    written = [
        ("trait", "Горд"),
        ("trait", "Скуп"),
        ("trait", "Пуглив"),
        ("lever", "Долги"),
        ("stereotype", "Зануда"),
    ]
    for field, value in (*written, ("formal", "1")):
        game.act("person_edit", person=game.goran, field=field, value=value)
    return game


def meet(game):
    return game.act("person_edit", person=game.goran, field="met")


def card(game, by=None):
    text = game.text(f"people/{game.goran}", by)
    return [word for word in ("Горд", "Скуп", "Пуглив", "Долги", "Зануда") if word in text]


def test_a_card_is_the_gms_until_the_party_meets_the_person(game):
    assert (game.page(f"people/{game.goran}"), game.said(gm=False)) == (None, "")
    assert game.no("talk", person=game.goran, tone="formal") == "trepet-no-people"
    assert len(card(game, GM)) == 5


@pytest.mark.parametrize(("hygiene", "traits"), [(6, 0), (5, 1), (4, 1), (3, 2), (1, 3)])
def test_a_clean_hero_reads_traits_before_a_talk(game, hygiene, traits):
    assert card(meet(game).at(hygiene=hygiene)) == [*["Горд", "Скуп", "Пуглив"][:traits], "Зануда"]


def test_a_stereotype_is_for_its_class_and_the_party_shares_what_it_learns(game):
    walker = player(meet(game).add(WALKER, "B1", states={"hygiene": 6}))
    assert card(game, walker) == card(game, Viewer(creatures=game.mine.creatures, in_public=True)) == []
    game.do("talk", person=game.goran, tone="formal").do("person_note", person=game.goran, text="Живёт один")
    game.act(
        "person_edit", person=game.goran, field="reveal", value=cards.everyone(game.sight())[0].facts[3].id
    )
    assert (card(game, walker), "Живёт один" in game.text(f"people/{game.goran}", walker)) == (
        ["Горд", "Долги"],
        True,
    )


def test_the_intonation_holds_until_the_next_conversation(game):
    meet(game).do("talk", person=game.goran, tone="formal")
    assert game.no("talk", person=game.goran, tone="flirty") == "trepet-tone-locked"
    assert game.no("talk_end", person=game.goran) == "gm-only"
    game.act("talk_end", person=game.goran).do("talk", person=game.goran, tone="flirty")
    game.act("time", span="1h").do("talk", person=game.goran, tone="pitiful")


@pytest.mark.parametrize(("hygiene", "change"), [(5, "1"), (6, "0"), (8, "-1"), (10, "-2")])
def test_the_gm_is_offered_the_cards_reaction_less_the_dirt(game, hygiene, change):
    meet(game).at(hygiene=hygiene).do("talk", person=game.goran, tone="formal")
    assert game.step("decide").options[0].value == change
    assert cards.everyone(game.decide(change).sight())[0].attitude == int(change)


def test_one_question_a_post_is_answered_in_private():
    game = Road()
    friend = player(game.add(WALKER, "B1"))
    assert game.do("ego", question="Чем пахнет?").heard(friend) == ""
    in_the_group = Viewer(creatures=game.mine.creatures, in_public=True)
    assert (
        game.no("ratio", question="А?")
        == game.refused("ego", by=in_the_group, question="А?")
        == "trepet-one-question"
    )
    game.decide("answer", text="Гарью.")
    assert (game.heard(game.mine), game.heard(friend)) == ("💭 Ира: «Чем пахнет?»\n🐺 Ego: Гарью.", "")
    assert ("Гарью" in game.text("journal"), game.page(f"journal/{game.me}", friend)) == (True, None)
    assert game.do("say", text="Иду в пещеру.").do("ratio", question="Кто тут живёт?").waiting() == ["voice"]


@pytest.mark.parametrize(
    ("stance", "tone", "change"),
    [
        ("neutral", "formal", -1),
        ("negative", "formal", -2),
        ("positive", "formal", 0),
        ("neutral", "pitiful", 0),
    ],
)
def test_a_heros_view_of_a_folk_and_usual_intonation_sway_a_talk(game, stance, tone, change):
    meet(game).act("person_edit", person=game.goran, field="pitiful", value="-1")
    game.fill(settlers=stance, tone=tone).do("talk", person=game.goran, tone="pitiful")
    assert gm_requests.waiting(game.sight(), "talk")[0].amount == change
