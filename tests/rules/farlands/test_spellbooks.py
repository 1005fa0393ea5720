"""Spellbooks, miracles and blueprints."""

from rules.engine.sight import Viewer
from tests.rules.cauldron import Cauldron
from tests.rules.farlands.duel import BANDIT
from tests.rules.farlands.road import RU, WALKER, Road


def praying(friend=WALKER):
    return Road(WALKER, friend, needs=False).do("pray", words="Помоги")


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


def test_a_reshaped_cell_turns_back_on_its_own_map():
    game = praying()
    game.rule("miracle", wonder="reshape", terrain="#", cell="A1")
    first = game.sight().map.id
    game.act("new_map", size="8").act("paint", terrain="#", cell="A1").act("time", span="2h")
    assert game.sight().map.rows[0][0] == "#"
    game.act("load_encounter", encounter=first).act("time", span="1m")
    assert game.sight().map.rows[0][0] == "."


def test_stopped_time_costs_everyone_else_a_turn():
    game = praying(BANDIT)
    game.begin()
    assert game.rule("miracle", wonder="stillness").act("end").up == game.hero


def test_a_request_is_taken_back_only_by_its_player():
    game = praying()
    (request,) = game.world.records.values()
    assert (
        game.refused("drop_request", by=Viewer(creatures=frozenset({game.friend})), question=request.id)
        == "not-your-creature"
    )
    assert not game.do("drop_request", question=request.id).world.records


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


def test_a_player_cannot_make_a_secret_blueprint_by_naming_its_key():
    game = Road(WALKER.but(skills={"tailor": 1}))
    entry = Cauldron(game).new("recipe", "Тайный плащ").set(item="cloak", trade="tailor")
    game.act("give", creature=game.hero, item="sewing_kit")
    game.arrange(lambda play: play.keep(entry.record.but(hidden=True)))
    assert game.cannot("craft", blueprint=entry.key) == "farlands-blueprint-unknown"


def test_the_gms_version_of_a_hazard_applies_from_the_group_chat_too():
    game = Road()
    Cauldron(game).new("hazard", game.ruleset.book.hazards["acid"].name.ru).set(damage="3")
    game.act("hazard", by=Viewer(gm=True, in_public=True), creature=game.hero, hazard="acid")
    assert game.me.health == 15


def test_a_request_may_make_up_an_ability_with_no_effect():
    game = Road()
    (card,) = game.act("new_card", creature=game.hero, name="Свист", kind="ability").me.cards
    assert (card.modifiers, card.mana, card.target) == ((), 2, "self")
