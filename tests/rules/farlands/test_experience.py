"""Making a character, quests and levels."""

import pytest

from rules.farlands.experience.points import Build, worth
from tests.rules.farlands.duel import RULES
from tests.rules.farlands.road import RU, Road
from tests.rules.harness import GM

PARAMETERS = {"build": 2, "agility": 2, "vitality": 2, "resolve": 1, "intellect": 1, "perception": 2}


def blank():
    return Road().newcomer().do("calling", calling="blank")


def left(game):
    return tuple(Build(game.sight(), game.me).left.values())


def finish(game, **fields):
    game.act("quest", title="Найти брод")
    return game.act("finish_quest", quest=game.step("finish_quest").options[0].value, **fields)


def test_a_rank_costs_its_current_value_and_the_first_costs_one():
    assert [worth(rank) for rank in range(1, 6)] == [1, 2, 4, 7, 11]


def test_raising_a_parameter_from_2_to_4_costs_5():
    game = Road()
    game.change(game.hero, points={"parameters": 5})
    game.do("train", trait="build", ranks=2).do("confirm_build")
    assert (game.me.rank("build"), game.me.points["parameters"]) == (4, 0)


def test_the_heros_parameters_take_the_whole_budget_and_a_skill_of_3_takes_4():
    game = blank()
    assert left(game) == (10, 4, 4)
    for trait, rank in {**PARAMETERS, "athletics": 3}.items():
        game.do("train", trait=trait, ranks=rank)
    assert left(game) == (0, 4, 0)
    pinned = [RU(stat.value) for stat in game.page(f"build/{game.hero}", game.player).pinned]
    assert pinned == ["ещё 0", "ещё 4", "ещё 0", "18", "6", "15"]


@pytest.mark.parametrize("calling", RULES.book.classes)
def test_each_ready_made_build_spends_its_budget_exactly(calling):
    game = Road().newcomer().do("calling", calling=calling)
    assert left(game) == (0, 0, 0)
    game.do("confirm_build").act("review_build", creature=game.hero, verdict="equip")
    preset = RULES.book.classes[calling]
    assert [card.key for card in game.me.cards] == list(preset.cards)
    assert {item.key for item in game.me.items} >= set(preset.kit)
    assert not game.has(game.hero, "lightly_loaded")
    assert game.me.health == game.of(game.hero).max_health


def test_overspending_and_passing_the_cap_are_refused():
    game = blank().do("train", trait="build", ranks=3).do("train", trait="agility", ranks=3)
    assert game.cannot("train", trait="build") == "farlands-rank-cap"
    assert game.cannot("train", trait="resolve", ranks=3) == "farlands-too-few-points"
    assert game.cannot("train", trait="resolve", ranks=-1) == "farlands-rank-floor"
    assert game.cannot("train", trait="fortitude") == "not-an-option"
    game.act("option", option="creation_points", value=6)
    assert game.cannot("confirm_build") == "farlands-overspent"


def test_a_plan_changes_nothing_and_tells_the_group_nothing_until_it_is_confirmed():
    game = Road().newcomer().do("calling", calling="caster")
    assert (game.me.calling, game.me.health, game.said(gm=False)) == ("fighter", 18, "")
    game.do("confirm_build")
    assert (game.me.calling, game.me.health, game.me.mana) == ("caster", 14, 8)


def test_the_gm_sends_a_build_back_and_then_approves_it():
    game = Road().newcomer()
    assert game.links(game.player)[f"build/{game.hero}"].waiting
    assert not game.links(GM)["waiting"].waiting
    game.do("origin", field="race", value="Гном").do("origin", field="night_vision", value="yes").do(
        "confirm_build"
    )
    assert game.links(GM)["waiting"].waiting
    assert game.cannot("review_build", creature=game.hero, verdict="approve") == "gm-only"
    game.act("review_build", creature=game.hero, verdict="return", remark="Без меча")
    assert "Без меча" in RU(game.links(game.player)[f"build/{game.hero}"].summary)
    game.do("train", trait="medium", ranks=-1).do("confirm_build").act(
        "review_build", creature=game.hero, verdict="approve"
    )
    assert (game.me.race, game.me.night_vision, game.me.points["proficiencies"]) == ("Гном", True, 2)
    assert game.cannot("calling", calling="scout") == "farlands-build-approved"
    assert game.cannot("origin", field="size", value="small") == "farlands-build-approved"


def test_a_level_takes_as_many_quests_as_its_number():
    game = Road()
    assert [finish(game).me.level for _ in range(6)] == [2, 2, 3, 3, 3, 4]


def test_the_gm_counts_quests_with_set():
    game = Road()
    me = game.act("set", creature=game.hero, field="quests", value="+2").me
    assert (me.level, me.quests) == (2, 1)


def test_a_level_brings_health_mana_points_and_one_to_every_roll():
    game = finish(Road(), heroes="party")
    profile = game.of(game.hero)
    assert (game.me.health, game.me.mana, profile.defence().total, profile.bonus("fortitude").total) == (
        30,
        9,
        16,
        6,
    )
    assert left(game) == (3, 2, 2)
    assert game.links(game.player)[f"build/{game.hero}"].waiting
    assert game.cannot("train", trait="build", ranks=-1) == "farlands-rank-floor"
    game.do("train", trait="vitality").do("confirm_build")
    # Both levels are worked out again with Vitality 3.
    assert (game.me.health, left(game)) == (20 + 14, (1, 2, 2))
    assert not game.links(game.player)[f"build/{game.hero}"].waiting


def test_a_quest_counts_only_for_those_named_and_only_once():
    game = Road()
    finish(game, heroes=game.friend)
    assert (game.me.level, game[game.friend].level) == (1, 2)
    (quest,) = game.world.records.values()
    assert game.refused("finish_quest", quest=quest.id) == "quest-closed"
    assert finish(game, heroes="nobody").me.level == 1


def test_a_character_that_levels_before_approval_gets_that_levels_points_too():
    assert left(finish(blank())) == (13, 6, 6)


def test_only_its_player_and_the_gm_open_a_build():
    game = Road()
    assert game.page(f"build/{game.friend}", game.player) is None
    assert game.page(f"build/{game.friend}") is not None


@pytest.mark.parametrize(("calling", "held"), [("scout", "bow"), ("fighter", "sword"), ("caster", "knife")])
def test_a_kit_takes_the_place_of_the_starting_gear(calling, held):
    game = Road().newcomer().do("calling", calling=calling).do("confirm_build")
    game.act("give", creature=game.hero, item="rope").act("review_build", creature=game.hero, verdict="equip")
    assert sorted(item.key for item in game.me.items) == sorted((*RULES.book.classes[calling].kit, "rope"))
    assert [item.key for item in game.me.held] == [held]


def test_gear_that_was_once_approved_stays_through_a_later_kit():
    game = Road().newcomer().do("calling", calling="scout")
    for verdict in ("approve", "return", "equip"):
        game.act("review_build", creature=game.hero, verdict=verdict)
    assert (game.count("sword"), game.count("bow")) == (1, 1)
