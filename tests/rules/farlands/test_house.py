"""Spellbooks, miracles, and the GM's own lists."""

import pytest

from rules.core.sight import Viewer
from rules.farlands import house
from rules.farlands.editing import forms
from tests.rules.cauldron import Cauldron
from tests.rules.farlands.duel import BANDIT, RULES
from tests.rules.farlands.road import RU, WALKER, Road
from tests.rules.harness import GM


def praying(friend=WALKER):
    return Road(WALKER, friend, needs=False).do("pray", words="Помоги")


def add(game, listing, name, **values):
    game.act("add_entry", listing=listing, name=name)
    key = list(getattr(house.of(game.sight()), listing))[-1]
    for field, value in values.items():
        game.act("edit_entry", listing=listing, entry=key, field=field, value=value)
    return key


def test_a_spell_is_learned_with_the_gms_word_and_enough_magic():
    game = Road(WALKER.but(skills={"magic": 1}))
    assert game.cannot("study", card="fireball") == "farlands-magic-too-low"
    assert not game.do("study", card="dread").me.cards
    (row,) = game.rule("teach").page("spellbook", game.player).blocks[0].parts
    assert (RU(row.title), RU(row.value)) == ("Ужас", "Сл 9")


def test_a_miracle_takes_no_roll_or_mana_and_the_gm_sees_when_the_last_was():
    game = praying(WALKER.but(health=0))
    assert game.cannot("pray", words="Ещё") == "farlands-prayer-unanswered"
    game.afflict(game.friend, "internal_bleeding").rule("miracle", wonder="heal", creature=game.friend)
    assert (game[game.friend].health, game.statuses(game.friend), game.me.mana) == (18, {}, 6)
    game.act("time", span="2d").do("pray", words="Ещё")
    assert "С прошлого чуда прошло 2 д" in RU(game.page("waiting").blocks[0].parts[0].note)


def test_a_miracle_unmakes_one_creature():
    game = praying(BANDIT)
    assert game.rule("miracle", wonder="unmake", creature=game.bandit)[game.bandit].dead


def test_transformations_wear_off():
    game = praying()
    game.rule("miracle", wonder="transform", creature=game.hero, words="Заяц", changes="speed", amount=4)
    game.do("pray", words="Меч").rule(
        "miracle", wonder="transmute", creature=game.hero, item=game.id_of("sword"), words="Золотой меч"
    )
    game.do("pray", words="Стена").rule("miracle", wonder="reshape", terrain="#", cell="A1")

    def state():
        return game.of(game.hero).speed.total, game.me.items[0].name.ru, game.sight().map.rows[0][0]

    game.act("time", span="59m")
    assert state() == (20, "Золотой меч", "#")
    game.act("time", span="1m")
    assert state() == (16, "Меч", ".")


def test_stopped_time_costs_everyone_else_a_turn():
    game = praying(BANDIT)
    game.begin()
    assert game.rule("miracle", wonder="stillness").act("end").up == game.hero


def test_a_request_is_taken_back_only_by_its_player():
    game = praying()
    (request,) = game.world.records.values()
    assert (
        game.refused("decline", by=Viewer(creatures=frozenset({game.friend})), request=request.id)
        == "not-your-creature"
    )
    assert not game.do("decline", request=request.id).world.records


def test_the_gm_adds_a_hazard_that_players_do_not_know():
    game = Road()
    key = add(game, "hazards", "Обвал", save="reflex", difficulty="15", damage="2д4+1", status="prone")
    assert (game.said(gm=False), house.of(game.sight(game.player)).hazards) == ("", {})
    assert (
        game.page("house:hazards", game.player)
        is game.page("hazards", Viewer(gm=True, in_public=True))
        is None
    )
    game.act("hazard", creature=game.hero, hazard=key, dice=[9, 2, 3])
    assert (game.me.health, game.statuses()) == (12, {"prone": 1})


def test_the_gm_changes_a_preset_and_puts_it_back():
    game = Road().act("edit_entry", listing="hazards", entry="fall", field="per_metres", value="2")
    assert game.act("hazard", creature=game.hero, hazard="fall", metres=4, dice=[1, 1, 1]).me.health == 16
    game.act("reset_entry", listing="hazards", entry="fall")
    assert house.hazards(game.sight())["fall"].per_metres == 3


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("difficulty", "0", "number-outside"),
        ("damage", "99d6", "farlands-dice-unreadable"),
        ("save", "luck", "not-an-option"),
        ("name", " ", "name-empty"),
    ],
)
def test_a_bad_value_is_refused(field, value, code):
    assert Road().refused("edit_entry", listing="hazards", entry="fall", field=field, value=value) == code


def test_the_gm_adds_a_blueprint():
    game = Road(WALKER.but(skills={"tailor": 1}))
    key = (
        Cauldron(game)
        .new("recipe", "Тёплый плащ")
        .set(item="cloak", trade="tailor")
        .add("materials", "leather", 2)
        .key
    )
    game.act("give", creature=game.hero, item="sewing_kit").act(
        "give", creature=game.hero, item="leather", count=2
    )
    made = game.do("craft", 15, blueprint=key).item(game.hero, "cloak")
    assert (made.name.ru, made.attire.stealth, game.count("leather")) == ("Тёплый плащ", 1, 0)


def test_an_added_class_skill_and_proficiency_can_be_bought_and_used():
    game = Road(WALKER, BANDIT).newcomer()
    calling = add(game, "classes", "Погонщик", proficiency_points="1", skill_points="1")
    riding, whips = (
        add(game, "skills", "Верховая езда", parameter="agility"),
        add(game, "proficiencies", "Кнуты"),
    )
    game.do("calling", calling=calling).do("train", trait=riding, ranks=2).do("train", trait=whips, ranks=2)
    game.do("train", trait="agility").do("confirm_build")
    game.act("item", creature=game.hero, item=game.id_of("sword"), field="proficiency", value=whips)
    numbers = {
        RU(s.label): RU(s.value) for part in RULES.sheet(game.sight(), game.me).sections for s in part.stats
    }
    assert (numbers["Верховая езда"], numbers["Меч"]) == ("+4", "+4 · 1d8")
    assert game.refused("reset_entry", listing="skills", entry=riding) == "farlands-entry-in-use"
    assert game.refused("add_entry", listing="skills", name="атлетика") == "name-taken"


@pytest.mark.parametrize("listing", forms.LISTINGS)
def test_every_form_shows_values_that_it_accepts_unchanged(listing):
    game = Road()
    sight = game.sight(GM)
    assert game.page(f"house:{listing}:{next(iter(forms.entries(sight, listing)))}").blocks
    for entry in forms.entries(sight, listing).values():
        for slot in list(forms.slots(sight, listing, entry).values())[1:]:
            assert forms.changed(sight, entry, slot, forms.value_of(entry, slot)) == entry
