"""The lines that the GM prepares for Ego and Ratio, and the question that each turn allows."""

from rules.features.things.pins import Pin
from rules.trepet.people import cards
from tests.rules.harness import GM, Dice
from tests.rules.trepet.arena import WALKER, player
from tests.rules.trepet.road import Road


def prepare(game, anchor, **lines):
    for voice, words in lines.items():
        game.act("voice_line", anchor=anchor, voice=voice, value=words)
        assert not game.heard(game.mine)


def voices(game, viewer):
    return [line for line in game.heard(viewer).splitlines() if line.startswith(("🐺", "🦉"))]


def test_each_hero_hears_a_places_lines_once_and_alone_on_arriving():
    game = Road(land=["..."])
    friend = player(game.add(WALKER, "B1"))
    game.act("atlas_place", cell="B1", name="Брод")
    prepare(game, "place-B1", ego="Беги.", ratio="Осмотрись.")
    assert not any(record.kind == "voice_line" for record in game.sight(game.mine).world.records.values())
    assert game.page("lines") is None
    game.act("travel", cell="B1", stretch="whole")
    assert voices(game, game.mine) == voices(game, friend) == ["🐺 Ego: Беги.", "🦉 Ratio: Осмотрись."]
    assert "💭 Ира: Брод" in game.heard(game.mine)
    assert "💭 Ира" not in game.heard(friend)
    assert "Беги." not in game.said(gm=False)
    assert "Осмотрись." in game.text("journal")
    assert "Слышали: Ира" in game.text("lines/place-B1", GM)
    assert not voices(game.act("atlas_party", cell="A1").act("atlas_party", cell="B1"), game.mine)


def test_a_line_written_where_the_party_stands_waits_for_its_return_or_the_gms_word():
    game = Road(land=["..."]).act("atlas_place", cell="A1", name="Брод")
    prepare(game, "place-A1", ego="Беги.", ratio="Осмотрись.")
    assert voices(game.act("voice_say", anchor="place-A1", voice="ego"), game.mine) == ["🐺 Ego: Беги."]
    assert game.refused("voice_say", anchor="place-A1", voice="ego") == "trepet-line-heard-by-all"
    game.act("atlas_party", cell="B1").act("atlas_party", cell="A1")
    assert voices(game, game.mine) == ["🦉 Ratio: Осмотрись."]


def test_a_rooms_line_is_heard_by_whoever_walks_through_it():
    game = Road().act("room", cells="C1-C6", words="Сырой зал")
    friend = player(game.add(WALKER, "A2"))
    prepare(game, f"pin-{game.sight().records(Pin)[0].id}", ego="Пахнет кровью.")
    game.do("walk", cell="F1")
    assert (voices(game, game.mine), voices(game, friend)) == (["🐺 Ego: Пахнет кровью."], [])


def test_a_persons_line_is_said_at_the_introduction_or_else_in_the_next_talk():
    game = Road().act("person", name="Горан", folk="settler")
    goran = cards.everyone(game.sight())[0].id
    prepare(game, f"person-{goran}", ego="Он врёт.")
    assert voices(game.act("person_edit", person=goran, field="met"), game.mine) == ["🐺 Ego: Он врёт."]
    prepare(game, f"person-{goran}", ratio="Он напуган.")
    assert voices(game.do("talk", person=goran, tone="formal"), game.mine) == ["🦉 Ratio: Он напуган."]


def test_an_emptied_line_is_not_said():
    game = Road(land=["..."]).act("atlas_place", cell="B1", name="Брод")
    prepare(game, "place-B1", ego="Беги.")
    prepare(game, "place-B1", ego="")
    assert not voices(game.act("atlas_party", cell="B1"), game.mine)


def test_each_of_a_heros_turns_is_a_post_and_allows_one_question():
    game = Road()
    game.dice = Dice(seed=1)
    game.dice.ids = 1000
    game.act("npc", name="wolf").act("fight")
    for question in ("Бежать?", "А теперь?"):
        while game.sight().fight.current != game.me:
            game.act("end")
        assert game.do("ego", question=question).no("ratio", question="А?") == "trepet-one-question"
        assert game.act("end").no("ego", question="А?") == "trepet-one-question"
    assert game.waiting().count("voice") == 2
