import pytest

from backend.table import games
from content.books import read_content
from content.wording import Reader
from rules.engine.display import router
from rules.engine.display.pages import FormField
from rules.engine.scene.clock import DAY
from rules.features.journal import notes
from rules.features.journal.feature import JOURNAL
from rules.features.map_editor.feature import MAP_EDITOR
from rules.features.trade.feature import TRADE
from tests.rules.engine.party import Party, player
from tests.rules.harness import Game, word


def bring(game, name="Седой", **fields):
    hero = game.act("bring_over", name=name).sight().creatures[-1].id
    for field, value in fields.items():
        game.act("fill_form", by=player(hero), field=field, value=value)
    return hero


def warnings(game, hero):
    return [
        Reader("ru")(row.title)
        for row in router.page(game.sight(), None, f"veterans/{hero}").blocks[-1].parts
    ]


def test_an_imported_farlands_character_goes_in_over_its_budget():
    game = Party("farlands")
    hero = bring(game, level="5", quests="3", vitality="4", athletics="3", health="7", money="250")
    assert warnings(game, hero) == []
    game.act("fill_form", actor=hero, field="build", value="12")
    assert "больше, чем даёт уровень 5" in warnings(game, hero)[0]
    me = game.act("close_form", creature=hero)[hero]
    assert (me.level, me.quests, me.rank("build"), me.money, me.stage) == (5, 3, 12, 250, "approved")
    assert (me.skills, me.proficiencies, me.items) == ({"athletics": 3}, {}, ())


def test_an_imported_trepet_character_keeps_wounds_states_and_experience():
    game = Party("trepet")
    hero = bring(game, head="2", stress="4", experience="17", dice_attack="3")
    values = {field.key: field.value for field in game.ruleset.fields(game.sight(), game[hero])}
    assert [values[key] for key in ("head", "stress", "experience", "dice_attack")] == [2, 4, 17, 3]
    assert "класс даёт" in warnings(game, hero)[0]
    assert not [link for link in router.links(game.sight(player(hero)), game[hero], "game") if link.waiting]


def test_every_field_of_the_form_takes_back_what_it_shows(game):
    hero = bring(game)
    page = router.page(game.sight(player(hero)), None, f"veterans/{hero}")
    word(
        [
            page,
            router.page(game.sight(), None, f"veterans/{hero}"),
            router.page(game.sight(), None, "veterans"),
        ]
    )
    fields = [part for block in page.blocks for part in block.parts if isinstance(part, FormField)]
    assert len(fields) > 20
    for field in fields:
        draft = dict(field.draft)
        value = field.choices[0].value if field.choices else Reader("ru")(field.value)
        game.act(draft.pop("type"), by=player(hero), **draft, value=value)
        assert not game.heard_by(game.ira)


def test_gear_is_read_from_a_written_list(game):
    hero = bring(game)
    game.act("list_gear", by=player(hero), text="меч, Стрелы ×30; 3 факела\n- дедов компас, 2 knife")
    counts = [game.count(hero, name) for name in ("Меч", "Стрелы", "Факел", "дедов компас", "Нож")]
    assert counts == [1, 30, 3, 1, 2]
    assert "простые вещи: дедов компас" in game.said()
    struck = {"by": player(hero), "item": game.item(hero, "дедов компас").id}
    assert game.step("strike_gear", **struck).field == "sure"
    game.act("strike_gear", **struck)
    assert not game.count(hero, "дедов компас")


def test_a_written_list_has_plurals_quotes_and_coins(game):
    hero = bring(game)
    purse = game.sight().creature(hero).money
    game.act("list_gear", actor=hero, text="2 меча, 5 факелов, 3 камня, «Ключ 1, 2», 50 монет")
    counts = [game.count(hero, name) for name in ("Меч", "Факел", "камень", "Ключ 1, 2")]
    assert counts == [2, 5, 3, 1]
    assert game.sight().creature(hero).money == purse + 50


@pytest.mark.parametrize(("text", "code"), [(" , ", "name-empty"), ("меч, 0 стрел", "number-outside")])
def test_a_faulty_list_adds_nothing(game, text, code):
    assert game.refused("list_gear", actor=bring(game), text=text) == code


def test_a_player_fills_in_only_their_own_open_form(game):
    hero = bring(game)
    money = {"field": "money", "value": "999"}
    assert game.refused("fill_form", by=player(game.ira), **money) == "form-closed"
    assert game.refused("fill_form", by=player(game.ira), actor=hero, **money) == "not-your-creature"
    assert game.refused("fill_form", by=player(hero), field="money", value="много") == "number-needed"
    assert router.page(game.sight(player(game.ira)), None, f"veterans/{hero}") is None
    assert game.refused("close_form", by=player(hero), creature=hero) == "gm-only"
    assert (
        game.act("close_form", creature=hero).refused("fill_form", by=player(hero), **money) == "form-closed"
    )


def test_a_newcomer_is_brought_over_during_a_fight_and_then_joins_it(game):
    turn = game.act("fight").sight().fight.turn
    assert game.refused("bring_over", name="Ира") == "not-in-a-fight"
    hero = bring(game, money="30")
    word(router.page(game.act("list_gear", actor=hero, text="нож").sight(), None, f"veterans/{hero}"))
    game.act("enlist", creature=hero)
    assert (game[hero].money, game.sight().fight.turn) == (30, turn)
    assert game.refused("fill_form", by=player(hero), field="money", value="99") == "not-in-a-fight"


def test_a_character_who_has_already_joined_keeps_what_it_has(game):
    items = game[game.ira].items
    game.act("bring_over", name="ира").act("fill_form", by=player(game.ira), field="money", value="5")
    assert (game[game.ira].items, game[game.ira].money, len(game.world.creatures)) == (items, 5, 3)
    assert game.refused("bring_over", name="Орк") == "name-taken"


def test_the_date_is_set_without_anyone_living_the_days(game):
    before = game[game.ira]
    game.act("date", field="day", value="45").act("date", field="time", value="14:30")
    assert (game.sight().scene.clock, game[game.ira]) == (44 * DAY + 14 * 60 + 30, before)
    assert game.refused("date", field="time", value="25:00") == "time-unreadable"
    assert game.refused("date", field="day", value="0") == "number-outside"


def test_a_player_writes_in_spells_and_statuses_and_is_only_warned():
    game = Party("farlands")
    hero = bring(game)
    spell = next(card for card in game.ruleset.book.cards.values() if card.level)
    game.act("write_in", by=player(hero), action="card", card=spell.key)
    game.act("write_in", by=player(hero), action="status", status="leg_wound")
    assert (spell in game[hero].cards, bool(game[hero].status("leg_wound"))) == (True, True)
    assert any(spell.name.ru in warning for warning in warnings(game, hero))


def test_a_player_writes_in_traits_ailments_and_recipes():
    game = Party("trepet")
    hero, trait = bring(game), next(iter(game.ruleset.book.traits))
    assert game.step("write_in", by=player(hero), action="trait").field == "trait"
    game.act("write_in", by=player(hero), action="trait", trait=trait)
    game.act("write_in", by=player(hero), action="teach", recipe="sword")
    assert (game[hero].traits, game[hero].recipes) == ((game.ruleset.book.traits[trait],), ("sword",))


def test_write_in_reaches_only_ones_own_open_form_and_what_it_offers(game):
    hero = bring(game)
    status = {"status": "deaf"} if game.ruleset.name == "farlands" else {"effect": "slow"}
    game.act("write_in", by=player(hero), action="status", creature=game.ira, **status)
    assert (len(game[hero].statuses), game[game.ira].statuses) == (1, ())
    assert game.refused("write_in", by=player(hero), action="remove") == "not-an-option"
    game.act("close_form", creature=hero)
    assert game.refused("write_in", by=player(hero), action="status", **status) == "form-closed"


def test_known_places_go_into_the_journal_by_the_list(game):
    game.act("list_known", topic="place", text="- Брод: берут пошлину\n\n2. Старая мельница\nброд")
    known = notes.listed(game.sight(player(game.ira)), "place")
    assert [(n.title.ru, n.text.ru) for n in known] == [("Брод", "берут пошлину"), ("Старая мельница", "")]
    assert game.refused("list_known", topic="place", text="Брод") == "nothing-changes"


def test_an_imported_build_is_not_returned_while_its_form_is_open():
    game = Party("farlands").act("bring_over", name="Ира")
    assert game.refused("review_build", creature=game.ira, verdict="return") == "farlands-form-first"


def test_a_form_that_is_open_on_a_returned_build_still_takes_values():
    game = Party("farlands").act("bring_over", name="Ира")
    game.change(game.ira, stage="draft")
    game.show_everything()
    assert game.act("fill_form", actor=game.ira, field="level", value=2)[game.ira].level == 2


def test_the_gms_page_offers_nothing_of_a_feature_that_the_game_lacks():
    whole = type(games.ruleset("farlands"))

    class Smaller(whole):
        features = tuple(f for f in whole.features if f not in (JOURNAL, MAP_EDITOR, TRADE))

    game = Game(Smaller(read_content("farlands")))
    blocks = router.page(game.sight(), None, "veterans").blocks
    parts = [part for block in blocks for part in (*block.parts, *block.buttons)]
    assert {part.draft["type"] for part in parts} == {"bring_over", "date"}
    assert game.refused("list_known", topic="place", text="Брод") == "not-an-option"
