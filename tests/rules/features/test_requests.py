"""One queue holds every request to the GM, whichever game or rule has made it."""

import pytest

from content.wording import Reader
from rules.engine.display import router
from rules.engine.language.phrases import Refusal
from rules.engine.scene import placement
from rules.engine.sight import Viewer
from rules.features.requests import gm_requests, pages
from tests.rules.engine.party import GAMES, Party, player
from tests.rules.harness import GM, word

RU = Reader("ru", knows_secrets=True)
#: A topic that only its asker and the GM know of, and its title.
PRIVATE = {"trepet": ("voice", "Вопрос"), "farlands": ("poisoning", "подлить яд")}


@pytest.fixture(params=GAMES)
def game(request):
    return Party(request.param)


def ask(game, asker, detail=""):
    topic, _ = PRIVATE[game.ruleset.name]
    game.arrange(
        lambda play: gm_requests.file(play, topic, game[asker], "?", subject="ego", detail=detail or asker)
    )
    return gm_requests.waiting(game.sight())[-1].id


def rows(game, viewer):
    page = router.page(game.sight(viewer), None, "waiting")
    word(page)
    return [row for block in page.blocks for row in block.parts if row.buttons]


def test_the_page_and_its_count_hold_requests_of_the_turn_and_those_that_last(game):
    _, title = PRIVATE[game.ruleset.name]
    game.fight_until(game.ira)
    ask(game, game.ira)
    game.act("plead", by=player(game.ira), limit="range")
    name = RU(game[game.ira].name)
    assert [RU(row.title) for row in rows(game, GM)] == [
        f"{name} · исключение из правил",
        f"{name} · {title}",
    ]
    (link,) = pages.links(game.sight(), None)
    assert (RU(link.summary), RU(link.alert)) == (
        f"2 дела (исключение из правил, {title})",
        f"1 дело ({title})",
    )
    game.act("end")
    assert [RU(row.title) for row in rows(game, GM)] == [f"{name} · {title}"]


def test_the_page_answers_a_request_of_the_turn(game):
    game.fight_until(game.ira)
    game.act("plead", by=player(game.ira), limit="range")
    allow = dict(rows(game, GM)[0].buttons[0].draft)
    assert game.act(allow.pop("type"), **allow)[game.ira].permit.limits == ("range",)
    assert not gm_requests.waiting(game.sight())


def test_a_private_request_is_seen_and_withdrawn_by_its_player_alone(game):
    request = ask(game, game.ira)
    for viewer in (player(game.bob), Viewer(gm=True, in_public=True)):
        assert rows(game, viewer) == []
        assert game.refused("drop_request", by=viewer, question=request) == "question-passed"
    ((button,),) = (row.buttons for row in rows(game, player(game.ira)))
    draft = dict(button.draft)
    game.act(draft.pop("type"), by=player(game.ira), **draft)
    assert (game.said(gm=False), gm_requests.waiting(game.sight())) == ("", [])
    assert [event.to for event in game.events] == [(game.ira,)]


def test_each_creature_has_ten_places_and_a_repeated_request_takes_none(game):
    for number in [*range(10), 0]:
        ask(game, game.ira, str(number))
    assert [request.detail for request in gm_requests.waiting(game.sight())] == [str(n) for n in range(10)]
    with pytest.raises(Refusal, match="too-many-gm-requests"):
        ask(game, game.ira, "one more")
    ask(game, game.bob)
    assert len(gm_requests.waiting(game.sight())) == 11


def test_a_request_leaves_the_queue_with_its_creature(game):
    ask(game, game.ira)
    game.arrange(lambda play: placement.remove(play, game[game.ira]))
    assert gm_requests.waiting(game.sight()) == []


def test_private_requests_do_not_refuse_an_open_one_in_the_group():
    game = Party("farlands")
    for number in range(10):
        ask(game, game.ira, str(number))
    in_the_group = Viewer(creatures=frozenset({game.ira}), in_public=True)
    game.act("invent", by=in_the_group, actor=game.ira, name="Самострел")
    assert len(gm_requests.waiting(game.sight(), "invention")) == 1
