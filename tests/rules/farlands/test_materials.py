"""Materials from beasts, blueprints as things, herbs, long work and transformed items."""

import pytest

from tests.rules.farlands.duel import BANDIT, RULES
from tests.rules.farlands.road import WALKER, Road, carrying

DEAD_WOLF = RULES.bestiary["wolf"].but(dead=True, health=0)


@pytest.mark.parametrize(("face", "gained"), [(10, (2, 1)), (9, (0, 0))])
def test_a_dead_beast_gives_its_hide_and_fangs_to_one_try(face, gained):
    road = Road(carrying(knife=1), DEAD_WOLF)
    road.do("skin", face, target=road.bandit)
    assert (road.count("leather"), road.count("tusks"), road.passed) == (*gained, 30)
    assert road.cannot("skin", target=road.bandit) == "farlands-no-carcass"


@pytest.mark.parametrize("body", [BANDIT.but(dead=True, health=0), DEAD_WOLF.but(dead=False)])
def test_neither_a_man_nor_a_living_beast_is_skinned(body):
    road = Road(carrying(knife=1), body)
    assert road.cannot("skin", target=road.bandit) == "farlands-no-carcass"


def test_skinning_takes_a_knife():
    road = Road(WALKER, DEAD_WOLF)
    assert "skin" not in road.offered(road.player)


def test_a_drawn_blueprint_is_handed_on_and_followed_with_one_check():
    tailor = carrying(sewing_kit=1, cloth=3).but(skills={"tailor": 1})
    road = Road(tailor.but(blueprints={"cloak": "sample"}), tailor)
    road.do("draw_blueprint", 19, blueprint="cloak").do("hand", item=road.id_of("blueprint"), to=road.friend)
    # 9 + 3 meets the blueprint's 12, and would miss the 18 of working by feel.
    road.act("craft", actor=road.friend, blueprint="cloak", dice=[9])
    assert (road.count("cloak", road.friend), road[road.friend].blueprints) == (1, {"cloak": "mastered"})


def test_smiths_can_make_every_listed_weapon_armour_and_shield():
    arms = (i for i in RULES.items.values() if (i.weapon and not i.natural) or i.armour or i.shield)
    made = {blueprint.item for blueprint in RULES.book.blueprints.values()}
    assert {item.key for item in arms if item.materials} - made == set()


@pytest.mark.parametrize("herbs", ["healing", "poison"])
def test_a_gatherer_chooses_the_kind_of_herbs(herbs):
    road = Road().act("camp", difficulty=12).do("chore", 19, chore="forage", herbs=herbs)
    assert {item.key for item in road.me.items} == {"sword", f"{herbs}_herb"}


def smith_at_mail():
    road = Road(carrying(smith_tools=1, metal=5, cloth=1).but(skills={"armourer": 2}), needs=False)
    return road.act("roof", value="workshop").do("craft", 19, blueprint="medium_armour")


def test_long_work_waits_for_its_place_and_leaves_the_evening_free():
    road = smith_at_mail().act("time", span="24h").act("roof", value="none").act("time", span="3d")
    assert (road.count("medium_armour"), road.me.busy, road.me.shelved) == (0, 0, 16 * 60)
    road.page("workshop", road.player)
    assert road.act("roof", value="workshop").act("time", span="24h").count("medium_armour") == 0
    assert road.act("time", span="24h").count("medium_armour") == 1


def test_long_work_takes_eight_hours_of_a_day_however_the_day_is_cut_up():
    road = smith_at_mail()
    for _ in range(3):
        road.act("time", span="8h")
    assert road.me.busy == 16 * 60


def test_a_statue_finishes_no_work():
    road = smith_at_mail()
    assert road.afflict(road.hero, "petrified").act("time", span="3d").count("medium_armour") == 0


def test_a_transformed_item_has_other_numbers_until_it_turns_back():
    road = Road(carrying(heavy_armour=1)).do("pray", words="Укрепи")
    plate, was = {"creature": road.hero, "item": road.id_of("heavy_armour")}, road.me.items[0]
    road.rule("miracle", wonder="transmute", words="Адамант", changes="absorption", amount=3, **plate)
    road.act("item", field="weight", value=5, **plate)
    assert (road.me.items[0].armour.absorption, road.me.items[0].weight) == (6, 5)
    assert road.act("time", span="1h").me.items[0] == was


def test_a_transformation_offers_only_shifts_that_the_number_allows():
    road = Road(carrying(bow=1)).do("pray", words="Облегчи")
    bow = {"creature": road.hero, "item": road.id_of("bow")}
    step = road.step("miracle", wonder="transmute", words="Пёрышко", changes="weight", **bow)
    # A bow weighs 1, and nothing weighs less than 0.
    assert [option.value for option in step.open_options] == [-1, 1, 2, 3]
