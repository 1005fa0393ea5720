"""Events are retold in sentences that need no rulebook, and tell a reader nothing more than the events do."""

import logging
import random

import pytest

from backend.table import games
from backend.table.views.gist import gist
from content.wording import Reader
from rules.engine.language.phrases import LANGUAGES, Secret, Sum, Text, joined, say
from rules.engine.play import Event
from tests.rules.farlands.duel import Duel
from tests.rules.harness import Game

IRA, WOLF = Text(ru="Ира", en="Ira"), Text(ru="Волк", en="Wolf")


def told(game, *phrases, language="ru"):
    events = [each if isinstance(each, Event) else Event(phrase=each) for each in phrases]
    return gist(games.ruleset(game), events, "Аня", Reader(language))


def turn(who):
    return say("turn-began", who=who, round=1)


def blow(tier):
    return say(
        "farlands-attacked", who=WOLF, target=IRA, manner="melee", tier=tier, means="", attack=1, defence=1
    )


def hurt(amount, left):
    health = say("farlands-health-of", health=left, most=18)
    return say("farlands-hurt", who=IRA, amount=amount, health=health, working="")


def step(who):
    return say("farlands-moved", who=who, start="A1", end="A2", how="")


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("ru", "⚔️ Волк подходит и трижды бьёт — Ира получает две раны (−5, здоровье 13 из 18)."),
        ("en", "⚔️ Wolf closes in and strikes three times — Ira takes two wounds (−5, health 13 of 18)."),
    ],
)
def test_a_move_and_blows_at_one_target_are_one_sentence(language, sentence):
    events = (turn(WOLF), step(WOLF), blow("full"), hurt(2, 16), blow("miss"), blow("glancing"), hurt(3, 13))
    assert told("farlands", *events, language=language) == [sentence]


def test_a_death_stands_for_the_wound_and_its_statuses():
    bleeding = say("farlands-status-set", who=IRA, status=Text(ru="Кровотечение", en="Bleeding"))
    events = (blow("critical"), hurt(40, 0), bleeding, say("farlands-died", who=IRA))
    assert told("farlands", *events) == ["💀 Волк наносит страшный удар — Ира погибает."]


def test_moves_share_a_line_and_an_empty_turn_is_told_only_by_itself():
    events = (turn("А"), step("А"), turn("Б"), step("Б"), turn("В"), turn("Г"))
    assert told("farlands", *events) == ["👣 А и Б меняют позиции."]
    assert told("farlands", *events[-2:]) == ["⏭ В передаёт ход."]


def test_a_combination_gives_its_damage_and_none_of_the_secret_terms():
    damage = Secret(
        secret=Sum.of(7).plus(-3, "броня"), otherwise=say("trepet-through-armour", damage=4, blow=7)
    )
    events = (
        say("trepet-rolled", who=IRA, dice="А 1✓"),
        say("trepet-combination", who=joined(IRA, ""), combination="А", effects=joined("Урон")),
        say("trepet-hit", who=IRA, target=WOLF, place=Text(ru="Торс", en="Torso"), damage=damage),
    )
    assert told("trepet", *events) == ["⚔️ Ира бьёт — Волк получает рану (торс, −4)."]


def test_a_journey_is_its_end_and_what_has_befallen_the_party():
    def cell(label, now):
        return say("trepet-entered", where=joined(label, "Лес"), span="6 ч", now=now)

    tired = say("trepet-states-moved", who=IRA, cause="Лес", changes="Усталость 3→4")
    camp = say("trepet-camped", until="День 2, 08:00")
    events = (
        cell("B1", "День 1"),
        tired,
        camp,
        cell("C1", "День 2"),
        say("trepet-graded", who=IRA, grade="Слабость"),
    )
    assert told("trepet", *events) == [
        "🧭 Отряд отправляется в путь, ночует в дороге и выходит на новое место: Лес (C1). День 2. "
        "Ира получает состояние «Слабость»."
    ]


def test_grades_that_come_together_share_a_sentence():
    events = (say("trepet-graded", who=IRA, grade=grade) for grade in ("Слабость", "Обезвоживание"))
    assert told("trepet", *events) == ["🔸 Ира получает состояния «Слабость» и «Обезвоживание»."]


def test_an_ailment_is_named_and_not_its_part_of_the_body():
    title = say("trepet-noted", name=say("trepet-ailment-poison"), note=Text(ru="Торс", en="Torso"))
    assert told("trepet", say("trepet-harmed", who=IRA, status=joined(title))) == [
        "🔻 Ира получает состояние «Яд»."
    ]


def test_an_event_that_nobody_retells_keeps_its_words():
    assert told("trepet", say("rolled", roll="7"), say("creature-removed", who=WOLF)) == [
        "🎲 Аня · 7",
        "Волк покидает сцену.",
    ]


def test_what_a_reader_has_not_heard_leaves_no_trace():
    hidden = [Event(phrase=phrase, gm_only=True) for phrase in (turn("Тень"), step("Тень"))]
    assert told("farlands", turn(IRA), step(IRA), *hidden, turn(WOLF)) == ["👣 Ира меняет позицию."]


def test_an_enemys_health_is_told_by_its_grade():
    duel = Duel().act("hurt", creature=Duel().bandit, amount="12", dice=[20])
    (line,) = gist(duel.ruleset, duel.events, "Мастер", Reader("ru"))
    assert line == "💥 Разбойник теряет 12 очков здоровья и еле стоит на ногах."


def test_events_that_cannot_be_retold_are_kept_as_they_are(caplog):
    with caplog.at_level(logging.CRITICAL):
        lines = told("trepet", say("fight-started"), say("trepet-hit", who=IRA))
    assert lines[0] == "⚔️ Бой!"


@pytest.mark.parametrize("name", ["trepet", "farlands"])
def test_a_turn_of_random_play_is_at_most_two_lines_with_no_dice(name, caplog):
    rng, game = random.Random(1), Game(games.ruleset(name), ["." * 6] * 6, seed=1)
    cast = [*list(game.ruleset.heroes.values())[:2], *[game.ruleset.bestiary["bandit"]] * 3]
    for creature, cell in zip(cast, ("B2", "C2", "B3", "C3", "D3"), strict=True):
        game.add(creature, cell)
    events = list(game.act("fight").events)
    for _ in range(120):
        if game.sight().in_fight:
            game.play_at_random(rng, {"attack": 20, "combo": 20, "end": 5})
            events += game.events
    turns = sum(event.phrase.code == "turn-began" for event in events)
    assert turns > 5
    for language in LANGUAGES:
        lines = gist(game.ruleset, events, "", Reader(language))
        assert len(lines) <= 2 * turns
        assert [line for line in lines if "d20" in line or "✓" in line or " = " in line] == []
    assert not caplog.records


def test_statuses_that_several_gain_together_share_a_sentence():
    gains = [("Укрепление", IRA), ("Укрепление", WOLF), ("Усиление", IRA), ("Усиление", WOLF)]
    events = [say("trepet-boosted", who=who, status=status) for status, who in gains]
    assert told("trepet", *events) == ["🔺 Ира и Волк получают состояния «Укрепление» и «Усиление»."]
    assert told("trepet", *events[:2]) == ["🔺 Ира и Волк получают состояние «Укрепление»."]
