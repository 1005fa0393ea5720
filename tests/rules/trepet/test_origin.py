"""The questionnaire, the life periods and traits."""

import pytest

from content.wording import Reader
from rules.engine.sight import Viewer
from rules.trepet.character import body, numbers
from rules.trepet.combat import pool
from rules.trepet.gear import containers
from rules.trepet.origin import questionnaire
from tests.rules.harness import GM
from tests.rules.trepet.arena import RULES, WALKER, duel, player, read
from tests.rules.trepet.road import Road


@pytest.fixture(scope="module")
def filled():
    return Road().fill()


@pytest.fixture
def game(filled):
    game = Road()
    game.world, game.dice.ids = filled.world, filled.dice.ids
    return game


def approved(game):
    return game.do("form_send").decide("approve")


def test_the_form_has_ten_fields_of_appearance_and_fifteen_questions():
    sections = [query.section for query in RULES.book.questionnaire.values()]
    # The two questions about food take two fields each.
    assert [sections.count(name) for name in ("look", "nature", "history")] == [10, 15 + 2, 5]


@pytest.mark.parametrize(
    ("field", "value", "problem"),
    [
        ("strengths", "ум, сила, Ум", "нужно 6, а указано 2"),
        ("irritant", "шум; ложь", "нужно 1, а указано 2"),
        ("hated1", "sweet", "уже выбрана"),
    ],
)
def test_a_faulty_answer_is_kept_and_marked_but_cannot_be_sent(game, field, value, problem):
    game.do("form", field=field, value=value)
    assert problem in game.text(f"form/{game.me}/nature")
    assert (game.no("form_send"), questionnaire.of(game.sight(), game.hero).answers[field]) == (
        "trepet-form-unfinished",
        value,
    )


def test_only_its_player_and_the_gm_read_a_form(game):
    friend = player(game.add(WALKER, "B1"))
    key = f"form/{game.me}/history"
    assert "Событие 1" in game.text(key, GM)
    for viewer in (
        friend,
        Viewer(creatures=game.mine.creatures, in_public=True),
        Viewer(gm=True, in_public=True),
    ):
        assert (game.page(key, viewer), game.sight(viewer).records(questionnaire.Profile)) == (None, [])
    assert game.refused("form", by=friend, actor=game.me, field="age", value="9") == "not-your-creature"
    assert game.do("form", field="age", value="30").heard(friend) == ""


def test_the_gm_returns_a_form_and_then_approves_it(game):
    assert (game.flagged(game.mine), game.do("form_send").flagged(game.mine), game.flagged()) == (
        ["form"],
        [],
        ["waiting"],
    )
    assert "Подробнее" in game.decide("return", text="Подробнее").heard(game.mine)
    assert game.do("form_send").do("form", field="age", value="31").waiting() == [], "an edit takes it back"
    assert game.hero.calling == "alchemist"
    approved(game)
    assert (game.hero.mana, body.most_health(game.sight(), game.hero, "head")) == (10, 7)
    assert (game.hero.habits.loved, read(game.hero.habits.calming[1])) == (("sweet", "homely"), "костёр")
    assert game.no("form", field="loved1", value="game") == "trepet-form-closed"
    assert game.act("form", actor=game.me, field="loved1", value="game").hero.habits.loved == (
        "game",
        "homely",
    )


def test_a_portrait_serves_as_the_picture(game):
    assert game.do("form", field="picture", value="").no("form_send") == "trepet-form-unfinished"
    game.change(game.me, portrait="p")
    assert game.do("form_send").waiting() == ["form"]


def test_each_of_five_periods_gives_one_trait_and_one_item(game):
    assert game.refused("period", creature=game.me, period=1, move="fill") == "trepet-form-not-approved"
    approved(game)
    for number in range(1, 6):
        assert game.flagged() == ["life"]
        for move in ("fill", "offer"):
            game.act("period", creature=game.me, period=number, move=move)
        assert (game.flagged(), game.flagged(game.mine)) == ([], ["life"])
        game.do("ending", period=number, ending=number)
    assert (len(game.hero.traits), len(game.hero.items), game.flagged()) == (5, 5, [])
    assert game.no("ending", period=1, ending=2) == "trepet-no-endings"


def test_the_gms_own_ending_keeps_its_reward_secret_until_chosen(game):
    def prepare(move, **given):
        return game.act("period", creature=game.me, period=2, move=move, **given)

    approved(game)
    prepare(
        "add",
        text="Дом сгорел.",
        trait="Ожог",
        trait_kind="mixed",
        changes={"1": "mp"},
        amounts={"1": -1},
        item="Медальон",
    )
    key = f"life/{game.me}/2"
    assert "Дом сгорел" not in prepare("scene", text="Ночь, пожар.").text(key)
    assert game.refused("period", creature=game.me, period=2, move="offer") == "trepet-endings-short"
    prepare("fill"), prepare("remove", ending=5), prepare("fill"), prepare("offer")
    assert [word in game.text(key) for word in ("пожар", "Дом сгорел", "Ожог", "Медальон")] == [
        True,
        True,
        False,
        False,
    ]
    game.do("ending", period=2, ending=1)
    assert (game.mp(game.me), game.owned()) == (5, {"Медальон": 1})


def test_traits_change_faces_health_rerolls_mana_and_load():
    game = Road(WALKER)
    for trait in ("glib", "scholar", "sturdy", "lucky", "ember_gift", "porter"):
        game.act("trait", creature=game.me, trait=trait)
    sight, hero = game.sight(), game.hero
    faces = {kind: max(lucky) for kind, lucky in pool.lucky_faces(sight, hero).items()}
    assert faces == {"attack": 3, "defence": 3, "physical": 2, "mental": 4, "social": 4, "magic": 3}
    assert (game.health(game.me, "head"), pool.rerolls_left(sight, hero).personal) == (8, 2)
    assert (numbers.most_mana(sight, hero).total, containers.limits(sight, hero)) == (13, (25, 45))


def test_losing_a_trait_never_costs_a_part():
    game = Road()
    game.act("trait", creature=game.me, trait="sturdy").set(game.me, "head", 1)
    assert game.act("untrait", creature=game.me, trait="Sturdiness").health(game.me, "head") == 1


def test_low_stress_strengthens_good_traits_and_high_stress_bad_ones():
    game = Road()
    game.act("trait", creature=game.me, trait="fleet")
    game.act(
        "trait", creature=game.me, trait="Хромота", trait_kind="bad", changes={"1": "mp"}, amounts={"1": -2}
    )
    assert [game.at(stress=level).mp(game.me) for level in (2, 4, 6)] == [6, 5, 4]


def test_a_curse_of_the_gms_own_is_felt_in_battle_kept_for_reuse_and_passes():
    game, me, foe = duel()
    game.act(
        "trait",
        creature=me,
        trait="Немощь",
        trait_kind="curse",
        changes={"1": "damage"},
        amounts={"1": -2},
        span="2h",
    )
    assert game.hit("А+Ф", foe) == 1
    assert game.choices("trait", creature=me)["Немощь"] == "Урон −2"
    game.act("endfight")
    assert [len(game.act("time", span="1h")[me].traits) for _ in range(2)] == [1, 0]


def test_a_removed_hero_takes_its_form_and_requests_along(game):
    assert game.do("form_send").act("remove", creature=game.me).world.records == {}


def test_no_ready_made_ending_comes_in_two_periods(game):
    approved(game)
    for number in range(1, 6):
        game.act("period", creature=game.me, period=number, move="fill")
    endings = [
        ending for period in questionnaire.of(game.sight(), game.hero).periods for ending in period.endings
    ]
    assert len({ending.text.ru for ending in endings}) == len({e.trait.name.ru for e in endings}) == 25


def test_a_ready_made_hero_has_its_class_in_the_form_and_keeps_it_on_approval():
    game = Road()
    game.change(game.me, ready_made=True, calling="walker")
    fields = game.page(f"form/{game.me}/basics").blocks[0].parts
    assert [field.value for field in fields if field.draft["field"] == "class"] == ["walker"]
    assert approved(game.fill(**{"class": ""})).hero.calling == "walker"


def test_a_ready_made_heros_name_is_in_the_readers_language():
    game = Road()
    game.change(game.me, ready_made=True, name=RULES.heroes["veresk"].name)
    fields = game.page(f"form/{game.me}/basics").blocks[0].parts
    (name,) = (field.value for field in fields if field.draft["field"] == "name")
    assert (Reader("en")(name), Reader("ru")(name)) == ("Veresk", "Вереск")
