"""Random tables: reading a typed list, rolling it, and the events that it gives."""

import random
import re

import pytest

from backend.table import games
from content.wording import Reader
from rules.engine.language.phrases import Refusal, Text
from rules.engine.sight import Viewer
from rules.features.random_tables import events, foes, rows
from rules.features.random_tables.records import FOR_NEW_CAMPAIGNS, rolled_of
from rules.features.random_tables.tables import REFERENCE, key_named, tables_of
from rules.features.requests import gm_requests
from rules.features.travel import world_map
from tests.rules.harness import Game, word

GAMES = ("trepet", "farlands")


@pytest.fixture(params=GAMES)
def game(request):
    game = Game(games.ruleset(request.param))
    game.hero = game.add(
        game.ruleset.plain_creature(Text.of("Ира"), hero=True), "F8", side="party", hero=True
    )
    game.player = Viewer(creatures=frozenset([game.hero]))
    return game


@pytest.mark.parametrize(
    ("typed", "die", "expected"),
    [
        ("1-3 wolves\n4-6 rain", "d6", "1–3 wolves|4–6 rain"),
        ("1–3. волки\n4) дождь", "d4", "1–3 волки|4 дождь"),
        ("01-50: a\n51-99: b\n00: c", "d100", "1–50 a|51–99 b|100 c"),
        ("01-00 always", "d100", "1–100 always"),
        ("00-49 a\n50-99 b", "d100", "0–49 a|50–99 b"),
        ("wolves\nrain\n3 bandits", "d3", "1 wolves|2 rain|3 3 bandits"),
        ("d6 wolves\n2d4 bandits", "d2", "1 d6 wolves|2 2d4 bandits"),
        ("к6\n- волки\n- дождь", "d6", "1–3 волки|4–6 дождь"),
        ("- 3 wolves\n- 2 bandits", "d2", "1 3 wolves|2 2 bandits"),
        ("2-6 a\n7 b\n8-12 c", "2d6", "2–6 a|7 b|8–12 c"),
        ("11-36 a\n41-66 b", "d66", "11–36 a|41–66 b"),
        ("Forest (d20)\n1-18 a\n19+ b", "d20", "1–18 a|19–20 b"),
        ("| d4 | Event |\n|---|---|\n| 1-3 | a |\n| 4 | b |", "d4", "1–3 a|4 b"),
        ("1 - 3\t2d4 wolves\n4\t1.5 km of mud", "d4", "1–3 2d4 wolves|4 1.5 km of mud"),
        ("1 — 3 волка\n2 — 2 разбойника", "d2", "1 3 волка|2 2 разбойника"),
        ("1-3 — волки\n4 - дождь", "d4", "1–3 волки|4 дождь"),
    ],
)
def test_a_list_is_read_as_people_write_it(typed, die, expected):
    read = rows.read(rows.cleaned(typed))
    assert (str(read.die), "|".join(f"{row.span} {row.text}" for row in read.rows)) == (die, expected)


@pytest.mark.parametrize(
    ("typed", "code", "named"),
    [
        ("1-2 wolves\n5-6 rain", "table-gap", {"row": "5-6 rain", "span": "3–4"}),
        ("2-3 wolves\n4-6 rain", "table-gap", {"row": "2-3 wolves", "span": "1"}),
        ("1-3 wolves\n3-6 rain", "table-overlap", {"row": "3-6 rain", "other": "1-3 wolves", "span": "3"}),
        ("d8\n1-3 wolves\n4-6 rain", "table-gap-after", {"row": "4-6 rain", "span": "7–8"}),
        ("2d6\n1-6 wolves\n7-12 rain", "table-row-outside", {"row": "1-6 wolves", "span": "2–12"}),
        ("1 wolves\nfog\n2 rain", "table-row-unnumbered", {"row": "fog"}),
        ("1-2 wolves\n6-3 rain", "table-row-backwards", {"row": "6-3 rain"}),
        ("1 wolves\n2", "table-row-blank", {"row": "2"}),
        ("d6\na\nb\nc\nd", "table-rows-misfit", {"count": 4}),
        ("d6", "table-empty", {}),
        ("a\n" * 201, "table-too-many-rows", {}),
    ],
    ids=lambda given: given if str(given).startswith("table") else "",
)
def test_a_faulty_list_is_refused_with_its_row(typed, code, named):
    with pytest.raises(Refusal) as caught:
        rows.read(typed)
    word(caught.value.phrase)
    assert caught.value.code == code
    assert named.items() <= caught.value.phrase.values.items()


def test_a_table_is_rolled_in_secret_with_its_dice_and_the_tables_that_it_names(game):
    game.act("table_write", name="Кошель", rows="пусто\n1к6×10 монет")
    game.act("table_write", name="Тракт", rows="2-6 тихо\n7-12 2d4+1 волков, у вожака [кошель]")
    game.act("table", table="тракт", dice=[3, 4, 1, 2, 2, 5])
    assert game.said() == "🎲 Тракт (2d6 → 7): 4 волков, у вожака 50 монет"
    assert rolled_of(game.sight()).by_hand.foes == {"wolf": 4}
    assert not game.said(gm=False)
    assert not game.sight(game.player).world.records
    assert game.refused("table", table="тракт", by=game.player) == "gm-only"
    assert "тихо" in game.act("table", table="Тракт", openly=True, dice=[1, 1]).said(gm=False)


def test_a_refused_edit_keeps_the_rows(game):
    game.act("table_write", name="Тракт", rows="1-3 волки\n4-6 дождь")
    (entry,) = game.ruleset.own_entries.values()
    assert game.refused("brew_set", entry=entry.id, field="rows", value="1 волки\n3 дождь") == "brew-problem"
    assert game.refused("brew_set", entry=entry.id, field="die", value="к8") == "brew-problem"
    assert "дождь" in game.act("table", table="Тракт", dice=[4]).said()
    hundred = "\n".join(f"{n} строка номер {n}" for n in range(1, 101))
    game.act("brew_set", entry=entry.id, field="rows", value=hundred)
    assert "номер 100" in game.act("table", table="Тракт", dice=[100]).said()


def test_a_circle_with_no_way_out_is_refused_and_one_with_a_way_out_ends(game):
    game.act("table_write", name="Яйцо", rows="[Курица]")
    assert game.refused("table_write", name="Курица", rows="[Яйцо]\nснова [Яйцо]") == "table-circle"
    game.act("table_write", name="Курица", rows="[Яйцо]\nконец")
    assert game.act("table", table="Яйцо", dice=[1] * 12).said().endswith(": [Яйцо]")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 голодных серых волка и атаман", {"wolf": 3, "chieftain": 1}),
        ("two wolves, Goblin ×4", {"wolf": 2, "goblin": 4}),
        ("5 лесных пауков", {"spider": 5}),
        ("в 20 метрах волк", {"wolf": 1}),
        ("2 волка. Волки голодны", {"wolf": 2}),
        ("0 волков и дождь", {}),
    ],
)
def test_a_row_names_creatures_in_any_form(text, expected):
    assert foes.named_in(games.ruleset("farlands"), Text.of(text)) == expected


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_tables_mean_the_same_in_both_languages(name):
    game = Game(games.ruleset(name), seed=1)
    looks = {land["look"] for land in game.ruleset.content["lands"].values()}
    for key, table in tables_of(game.ruleset).items():
        assert set(table.lands) <= looks
        assert all(key_named(game.ruleset, each) for each in REFERENCE.findall(table.rows.ru + table.rows.en))
        for row in table.read("ru").rows:
            text = rolled_of(game.act("table", table=key, dice=[row.low]).sight()).by_hand.text
            russian, english = (foes.named_in(game.ruleset, Text.of(each)) for each in (text.ru, text.en))
            assert russian == english, text
            assert [c for c in text.ru if c.isdigit()] == [c for c in text.en if c.isdigit()]


def check(game, occasion, terrain, *dice):
    game.dice.script.extend(dice)
    came = game.arrange(lambda play: events.check(play, occasion, terrain))
    assert not game.dice.script
    return came


def bind(game, rows, **fields):
    game.act("table_write", name="Тракт", rows=rows)
    (entry,) = game.ruleset.own_entries.values()
    for field, value in fields.items():
        game.act("brew_set" if field == "daytime" else "brew_add", entry=entry.id, field=field, value=value)
    return entry.entry


def test_a_table_gives_events_on_its_terrain_at_its_time_of_day(game):
    bind(game, "туман\nвой", occasions="road", lands="swamp", daytime="night")
    game.arrange(lambda play: play.change_scene(clock=22 * 60 - 1))
    assert not check(game, "road", "swamp")
    game.arrange(lambda play: play.change_scene(clock=22 * 60))
    assert not check(game, "road", "plain")
    assert not check(game, "camp", "swamp")
    assert not check(game, "road", "swamp", 11)
    assert check(game, "road", "swamp", 10, 2)
    assert rolled_of(game.sight()).event.text.ru == "вой"


def test_the_shipped_tables_are_on_only_in_a_new_campaign_and_can_be_switched_off(game):
    assert not check(game, "camp", "plain")
    game.arrange(lambda play: play.keep(FOR_NEW_CAMPAIGNS))
    assert not check(game, "camp", "plain", 16)
    game.act("table_switch", table="camp", on=False)
    assert not check(game, "camp", "plain")
    game.act("table_switch", table="camp", on=True).act("event_chance", occasion="camp", value=0)
    assert not check(game, "camp", "plain")
    game.act("event_chance", occasion="camp", value=50)
    assert check(game, "camp", "plain", 50, 1)


def waiting(game):
    return [request.id for request in gm_requests.waiting(game.sight(), "event")]


def test_the_gm_rerolls_an_event_and_fights_it(game):
    bind(game, "туман\n1d4 волка", occasions="road")
    check(game, "road", "plain", 1, 1)
    assert not game.sight(game.player).world.records
    assert game.refused("event_fight", request=waiting(game)[0]) == "table-no-foes"
    assert not game.act("event_reroll", request=waiting(game)[0], dice=[2, 3]).said(gm=False)
    game.dice.random = random.Random(1)
    game.act("event_fight", request=waiting(game)[0])
    assert "3 волка" in game.said(gm=False)
    assert {c.name.ru for c in game.sight().combatants} == {"Ира", "Волк", "Волк 2", "Волк 3"}
    assert not waiting(game)


@pytest.mark.parametrize(
    ("decision", "fields", "told"),
    [
        ("event_tell", {}, "туман"),
        ("event_reword", {"text": "Дым"}, "Дым"),
        ("event_skip", {}, "▶️ Ложная тревога. Можно продолжать."),
    ],
)
def test_the_party_hears_only_the_gms_word(game, decision, fields, told):
    bind(game, "туман\nвой", occasions="road")
    game.act("table", table="Тракт", dice=[1]).act("event_raise")
    assert not game.said(gm=False)
    assert game.act(decision, request=waiting(game)[0], **fields).said(gm=False) == told
    assert not waiting(game)


def on_the_road(game, rows, occasion):
    game.act("atlas", width=8, height=4).act("atlas_party", cell="A1")
    bind(game, rows, occasions=occasion)
    game.dice.random = random.Random(1)
    return game.act("event_chance", occasion=occasion, value=100)


def test_an_event_halts_the_journey_until_the_gm_has_had_a_word(game):
    on_the_road(game, "туман\nдождь", "road").act("atlas_place", cell="C1", name="Брод")
    assert "C1" in Reader("ru")(game.step("travel", cell="C1").prompt)
    game.act("travel", cell="C1", stretch="whole")
    assert world_map.of(game.sight()).party.label == "B1"
    assert "Что-то останавливает отряд" in game.said(gm=False)
    assert not re.search("туман|дождь|Тракт", game.said(gm=False))
    assert game.refused("march", stretch="whole") == "table-event-waits"
    game.act("event_skip", request=waiting(game)[0]).act("march", stretch="whole")
    assert (world_map.of(game.sight()).party.label, waiting(game)) == ("C1", [])


def test_an_event_breaks_a_night_on_the_road_only_once(game):
    on_the_road(game, "вой\nшорох", "camp").act("travel", cell="G1", stretch="whole")
    evening = game.sight().scene.clock
    assert evening < 24 * 60
    assert "Что-то тревожит лагерь" in game.said(gm=False)
    game.act("event_tell", request=waiting(game)[0]).act("march", stretch="whole")
    assert game.sight().scene.clock > evening + 8 * 60


def test_an_event_comes_before_a_night_with_no_world_map(game):
    bind(game, "вой\nшорох", occasions="camp")
    game.dice.random, start = random.Random(1), game.sight().scene.clock
    game.act("event_chance", occasion="camp", value=100)
    sleep = "camp"
    if game.ruleset.name == "farlands":
        game.act("camp")
        sleep = "night"
    assert game.act(sleep).sight().scene.clock == start
    assert game.refused(sleep) == "table-event-waits"
    game.act("event_skip", request=waiting(game)[0])
    assert game.act(sleep).sight().scene.clock > start
