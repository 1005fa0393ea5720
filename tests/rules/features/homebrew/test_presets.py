"""The hazards, classes, skills and proficiencies of «Дальние края» as homebrew."""

import pytest

from rules.engine.display import router
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import FormField
from rules.engine.sight import Viewer
from rules.features.homebrew.entries import entries_of
from tests.rules.cauldron import Cauldron
from tests.rules.farlands.duel import BANDIT, RULES
from tests.rules.farlands.road import RU, WALKER, Road


def stats(game):
    sections = game.ruleset.hooks(DisplayHooks).sheet(game.sight(), game.me).sections
    return {RU(stat.label): RU(stat.value) for section in sections for stat in section.stats}


def parts(game, key):
    return [part for block in router.page(game.sight(), None, key).blocks for part in block.parts]


def test_the_gm_adds_a_hazard_that_players_do_not_know():
    game = Road()
    entry = Cauldron(game).new("hazard", "Обвал")
    entry.set(save="reflex", difficulty="15", damage="2д4+1", status="prone")
    assert (game.said(gm=False), dict(game.sight(game.player).book.hazards)) == ("", RULES.book.hazards)
    assert router.page(game.sight(game.player), None, "brew/hazard") is None
    assert game.page("hazards", Viewer(gm=True, in_public=True)) is None
    game.act("hazard", creature=game.hero, hazard=entry.key, dice=[9, 2, 3])
    assert (game.me.health, game.statuses()) == (12, {"prone": 1})


def test_the_gm_changes_a_hazard_in_secret_and_puts_it_back():
    game = Road()
    entry = Cauldron(game).new("hazard", "Падение", "fall").set(per_metres="2", name="Яма лича")
    assert game.sight(game.player).book.hazards["fall"] == RULES.book.hazards["fall"]
    assert game.act("hazard", creature=game.hero, hazard="fall", metres=4, dice=[1, 1, 1]).me.health == 16
    entry.delete()
    assert (game.said(gm=False), game.sight().book.hazards["fall"].per_metres) == ("", 3)


def test_a_hazard_has_bouts_only_with_a_status_that_depends_on_its_cause():
    game = Road()
    entry = Cauldron(game).new("hazard", "Споры")

    def fields():
        return {
            part.draft["field"]: part for part in parts(game, "brew/hazard/1") if isinstance(part, FormField)
        }

    assert fields().keys().isdisjoint({"faces", "interval"})
    entry.set(status="poisoned")
    assert fields()["interval"].value == fields()["interval"].choices[0].value
    entry.set(faces="6", interval="600", bouts="2")
    (status,) = game.act("hazard", creature=game.hero, hazard=entry.key).me.statuses
    assert (status.rule.drain.faces, status.interval, status.bouts) == (6, 600, 2)


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("difficulty", "0", "brew-number-outside"),
        ("damage", "99d6", "farlands-dice-unreadable"),
        ("save", "luck", "not-an-option"),
        ("name", " ", "brew-needed"),
    ],
)
def test_a_bad_value_is_refused(field, value, code):
    assert Cauldron(Road()).new("hazard", "Обвал").refused(field, value) == code


def test_an_added_class_skill_and_proficiency_can_be_bought_and_used():
    game = Road(WALKER, BANDIT).newcomer()
    calling = Cauldron(game).new("class", "Погонщик").set(proficiency_points="1", skill_points="1")
    riding = Cauldron(game).new("skill", "Верховая езда").set(parameter="agility")
    whips = Cauldron(game).new("proficiency", "Кнуты")
    assert "Кнуты" in game.said(gm=False)
    game.do("calling", calling=calling.key).do("train", trait=riding.key, ranks=2)
    game.do("train", trait=whips.key, ranks=2).do("train", trait="agility").do("confirm_build")
    game.act("item", creature=game.hero, item=game.id_of("sword"), field="proficiency", value=whips.key)
    assert (stats(game)["Верховая езда"], stats(game)["Меч"]) == ("+4", "+4 · 1d8")
    for entry in (calling, riding, whips):
        assert game.refused("brew_delete", entry=entry.id) == "farlands-entry-in-use"


def test_a_deleted_skill_leaves_the_sheets_until_it_is_restored():
    game = Road()
    entry = Cauldron(game).new("skill", "Свист")
    entry.delete()
    assert "Свист" not in stats(game)
    assert "Свист" in stats(game.act("brew_restore", entry=entry.id))


def test_a_skill_made_up_for_a_hero_is_changed_and_put_back():
    game = Road()
    game.act("new_skill", creature=game.hero, name="Взлом", parameter="build", rank=2)
    before = stats(game)["Взлом"]
    (button,) = next(row.buttons for row in parts(game, "brew/skill") if RU(row.title) == "Взлом")
    fields = {key: value for key, value in button.draft.items() if key != "type"}
    game.act("brew", **fields)
    entry = Cauldron(game, entries_of(game.world)[-1].id)
    assert entry.record.data == {"parameter": "build"}
    entry.set(name="Отмычки")
    assert (stats(game)["Отмычки"], "Взлом" in stats(game)) == (before, False)
    entry.delete()
    assert stats(game)["Взлом"] == before
    assert "Отмычки — снова в исходной версии" in game.said(gm=False)


def test_a_class_offers_no_secret_item_as_its_gear():
    game = Road()
    key = Cauldron(game).new("item", "Венец").set(hidden=True).key
    entry = Cauldron(game).new("class", "Король")
    assert game.refused("brew_add", entry=entry.id, field="kit", value=key) == "not-an-option"


def test_the_page_of_house_rules_changes_the_points_of_a_class():
    game, printed = Road(), RULES.book.classes["scout"]
    game.act("class_points", calling="scout", field="skill_points", value="6")
    assert "Разведчик · Очки Умений за уровень → 6" in game.said(gm=False)
    game.act("class_points", calling="scout", field="proficiency_points", value="0")
    assert game.sight(game.player).book.classes["scout"] == printed.but(skill_points=6, proficiency_points=0)
    assert len(entries_of(game.world)) == 1
    refusal = game.refused("class_points", calling="scout", field="skill_points", value="21")
    assert refusal == "brew-number-outside"
