"""The sheet, checks, initiative and surprise, and what players may not know."""

import pytest

from content.wording import Reader
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
from rules.farlands.state import Fighter
from tests.rules.farlands.duel import BANDIT, HERO, RULES, Duel, ranked
from tests.rules.harness import word

IN_PUBLIC = Viewer(gm=True, in_public=True)


def test_the_numbers_of_a_new_character():
    new = Fighter(name=Text.of("Ира"), parameters={"build": 2, "agility": 2, "vitality": 2, "resolve": 1})
    game = Duel(new)
    hero = game.of(game.hero)
    assert (new.health, new.mana, hero.speed.total, hero.load_limit.total) == (18, 6, 16, 35)


def test_defence_skills_and_saves():
    game = Duel()
    hero = game.of(game.hero)
    assert Reader("ru")(hero.defence()) == "15 = 10 + 1 уровень + 2 Ловкость + 2 Восприятие"
    assert [hero.bonus(key).total for key in ("athletics", "fortitude", "reflex", "will", "notice")] == [
        5,
        5,
        5,
        3,
        4,
    ]
    game.act("option", option="level_in_skills", value=False)
    assert [game.of(game.hero).bonus(key).total for key in ("athletics", "will")] == [4, 3]


def test_current_health_and_mana_follow_their_maxima():
    game = Duel(HERO.but(health=15), fight=False)
    game.act("set", creature=game.hero, field="level", value="+1")
    assert (game[game.hero].health, game.of(game.hero).max_health, game[game.hero].mana) == (27, 30, 9)


def test_every_field_can_be_set():
    game = Duel(fight=False)
    for field in RULES.fields(game.sight(), game[game.hero]):
        choice = next((choice for choice in field.choices if choice.label != field.value), None)
        game.act("set", creature=game.hero, field=field.key, value=choice.value if choice else 4)
        now = next(other for other in RULES.fields(game.sight(), game[game.hero]) if other.key == field.key)
        assert now.value == (choice.label if choice else 4)


@pytest.mark.parametrize(("face", "outcome"), [(8, "success"), (7, "failure")])
def test_a_check_succeeds_when_it_reaches_twelve(face, outcome):
    game = Duel(fight=False)
    assert (
        game.act("check", by=game.player, check="notice", dice=[face]).told("checked")[0]["outcome"]
        == outcome
    )


def test_a_called_save_keeps_its_difficulty_from_the_player():
    game = Duel(fight=False)
    game.act("orders", by=game.player, reaction="saves", order="ask")
    game.act("call", creature="party", check="fortitude", difficulty=17, modifier=-1)
    assert "17" not in game.said(gm=False) + Reader("ru")(game.sight().scene.questions[0].prompt)
    game.answer("roll", dice=[12], by=game.player)
    assert "Стойкость, Сл скрыта — провал" in game.said(gm=False)
    assert "Сл 17" in game.said()


def test_a_save_that_is_called_in_a_fight_waits_for_nobody():
    game = Duel().act("call", creature="party", check="fortitude", difficulty=17, dice=[12])
    assert "Стойкость, Сл скрыта — успех" in game.said(gm=False)
    assert not game.sight().scene.questions


@pytest.mark.parametrize(("fight", "check"), [(True, "athletics"), (False, "fortitude")])
def test_a_skill_and_a_save_between_fights_are_still_the_players_to_roll(fight, check):
    game = Duel(fight=fight).act("call", creature="party", check=check)
    assert [question.creature for question in game.sight().scene.questions] == [game.hero]


def test_the_gm_can_roll_a_check_that_nobody_sees():
    game = Duel(fight=False)
    game.act("call", creature=game.hero, check="notice", roller="secretly", dice=[3])
    assert (game.said(gm=False), len(game.told("checked"))) == ("", 1)
    assert "call" not in game.offered(IN_PUBLIC)


@pytest.mark.parametrize(("face", "winner"), [(13, "Бран"), (14, "Разбойник")])
def test_an_observer_must_beat_the_one_who_hides(face, winner):
    game = Duel(fight=False)
    game.act(
        "contest",
        creature=game.hero,
        check="stealth",
        opponent=game.bandit,
        against="notice",
        dice=[12, face],
    )
    assert game.told("contested")[0]["winner"].ru == winner


def test_tied_initiative_goes_to_the_higher_agility():
    game = Duel(fight=False).act("fight", dice=[3, 5])
    assert (game.up, [rank[0] for rank in game.sight().fight.ranks.values()]) == (game.hero, [8, 8])


def test_whole_sides_can_take_turns():
    game = Duel(others=[(HERO, "A1")], fight=False, turn_order="sides").act("fight", dice=[8, 5, 1])
    assert game.sight().fight.order == (game.hero, *game.others, game.bandit)


@pytest.mark.parametrize(("bandit", "lurker", "first"), [(5, 8, "party"), (7, 1, "enemy")])
def test_a_hidden_creatures_initiative_does_not_move_its_side(bandit, lurker, first):
    game = Duel(others=[(BANDIT.but(hidden=True), "A1")], fight=False, turn_order="sides")
    game.act("fight", dice=[4, bandit, lurker])
    assert game[game.sight(game.player).fight.order[0]].side == first


def test_the_surprised_skip_the_first_round_off_their_guard():
    archer = RULES.bestiary["archer"].but(hidden=True)
    game = Duel(others=[(archer, "K4")], fight=False).act("fight", surprised="party")
    assert game.act("attack", target=game.hero, dice=[1]).last_attack()[1] == 10
    assert not game[game.others[0]].hidden
    assert game.act("end").attack(1).last_attack()[1] == 11
    # Initiative is rolled only now, for the second round.
    assert (game.act("end", dice=[8, 1, 5]).up, game.of(game.hero).defence().total) == (game.hero, 15)


def test_the_party_learns_an_enemys_defence_from_its_first_hit():
    game = Duel(ranked(HERO, agility=4))

    def odds():
        return game.hints("attack", by=game.player, target=game.bandit)["torso"]

    assert "КЗ неизвестен" in game.attack(1).said(gm=False)
    assert odds() == "атака +8"
    assert "знает КЗ — 13" in game.attack(5, 1, 1, 1).said(gm=False)
    assert odds() == "попасть 95%, в полную силу 80%"


def test_an_option_keeps_defence_secret_for_good():
    game = Duel(defence_known="never").attack(10, 1, 1, 1)
    assert "13" not in game.said(gm=False)
    assert "%" not in game.hints("attack", by=game.player)[game.bandit]


def test_an_enemys_numbers_stay_out_of_the_group():
    game = Duel(bandit=BANDIT.but(extra_health=761, health=777, proficiencies={"medium": 19}))
    game.attack(10, 1, 1, 1)
    assert not any(secret in game.said(gm=False) for secret in ("777", "775", "ПУ"))
    game.act("end")
    assert game.hints("attack", by=IN_PUBLIC, target=game.hero)["torso"] == ""
    assert "%" in game.hints("attack", target=game.hero)["torso"]
    game.attack(2, 1, 1, 1)
    assert not any(secret in game.said(gm=False) for secret in ("19", "23"))


def test_the_tray_says_what_is_left():
    game = Duel(ranked(HERO, agility=4), at=("A5", "E5")).act("move", cell="D5").attack(1)
    lines = [
        Reader("ru")(line)
        for line in RULES.hooks(DisplayHooks).turn_budget(game.sight(), game[game.hero]).lines
    ]
    assert lines[:2] == ["Действия: ⚪ Основное · ⚪ Дополнительное", "Атак: 1 · Осталось 12 м"]


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_action_and_option_is_worded(language):
    actions = RULES.actions.values()
    codes = [action.label for action in actions]
    codes += [f"{action.label}-{part}" for action in actions if action.commands for part in ("help", "usage")]
    assert all(Reader(language).say(code) for code in codes)
    game = Duel()
    for option in RULES.options_type.model_fields:
        word(game.step("option", option=option))
    word([RULES.hooks(DisplayHooks).articles(), game.step("give", creature=game.hero)])


def test_every_creature_has_a_sheet():
    game = Duel(others=[(creature, "A1") for creature in (RULES.bestiary | RULES.heroes).values()])
    game.show_everything()
    for creature in game.sight().creatures:
        assert creature.health == game.of(creature.id).max_health
        assert set(creature.skills) <= set(RULES.book.checks)


def test_a_hidden_ambusher_shows_itself_with_its_held_shot():
    archer = RULES.bestiary["archer"].but(hidden=True)
    game = Duel(at=("A1", "Z9"), others=[(archer, "K4")]).act("end").act("end").act("hold", trigger="move")
    assert game.said(gm=False) == ""
    game.act("end").act("move", by=game.player, cell="B1", dice=[1])
    assert (game.last_attack()[1], game[game.others[0]].hidden) == (10, False)
    assert "Лучник → Бран" in game.said(gm=False)


def test_a_shot_from_hiding_is_not_hindered_by_an_enemy_beside_it():
    archer = RULES.bestiary["archer"].but(hidden=True)
    game = Duel(at=("A1", "Z9"), others=[(archer, "A2")]).act("end").act("end")
    assert game.act("attack", target=game.hero, aim="leg", dice=[1]).last_attack()[:2] == (2, 10)


def test_a_players_attack_sets_off_a_hidden_enemys_held_shot():
    archer = RULES.bestiary["archer"].but(hidden=True)
    game = Duel(others=[(archer, "C1")]).act("end").act("end").act("hold", trigger="act").act("end")
    game.attack(1, 1, by=game.player)
    assert [values["who"].ru for values in game.told("attacked")] == ["Лучник", "Бран"]


def test_a_made_up_skill_is_rolled_like_any_other():
    game = Duel(fight=False)
    assert (
        game.refused("new_skill", creature=game.hero, name="атлетика", parameter="build")
        == "farlands-skill-exists"
    )
    game.act("new_skill", creature=game.hero, name="Взлом", parameter="agility", rank=2)
    (key,) = game[game.hero].own_skills
    assert (
        "12 = 7 (d20) + 1 уровень + 2 Ловкость + 2 умение"
        in game.act("check", by=game.player, check=key, dice=[7]).said()
    )
    assert game.of(game.bandit).bonus(key).total == 2
    assert game.act("set", creature=game.bandit, field=key, value=3).of(game.bandit).bonus(key).total == 5
    assert RULES.roll_values(game.sight(), game[game.hero])["Взлом"] == 5
    game.show_everything()


def test_a_result_leads_with_its_outcome_and_gives_each_sum_a_line():
    game = Duel(defence_known="always").attack(17, 2, 1, 8)
    assert game.said(gm=False).splitlines() == [
        "⚔️ Бран → Разбойник (Меч): Превосходный удар!",
        "↳ атака 23 = 17 (d20) + 1 уровень + 2 Ловкость + 3 Владение",
        "↳ КЗ 13",
        "💥 Разбойник: урон 6 · раны",
        "↳ 3d8: 2 1 8 · кость 8 не в счёт (броня) → 6 = (2 + 1) × 2 Превосходный",
    ]
