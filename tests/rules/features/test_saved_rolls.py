import pytest

from rules.engine.display import router
from rules.engine.sight import Viewer
from rules.engine.steps.offers import offers
from tests.rules.engine.party import Party, player


@pytest.fixture
def game():
    return Party("farlands")


def test_a_saved_roll_reads_the_sheet_as_it_is_when_rolled(game):
    ira = player(game.ira)
    game.act("roll", by=ira, expression="Лёгкий шаг = d20+Л")
    game.act("set", creature=game.ira, field="agility", value=3)
    said = game.act("roll", by=ira, expression="легкий шаг", dice=[10]).said()
    assert said.startswith("🎲 Ира · Лёгкий шаг")
    assert said.endswith("= 13")
    assert game.step("roll", by=ira).options[0].value == "Лёгкий шаг"
    assert game.step("roll", by=player(game.bob)).options[0].value == "d4"
    game.act("roll", by=ira, expression="легкий шаг =")
    assert not router.page(game.sight(ira), None, "rolls").blocks[0].parts


def test_a_comparison_is_still_rolled(game):
    assert game.act("roll", by=player(game.ira), expression="d6 = 6", dice=[6]).said()
    assert not game.world.records


def test_only_a_formula_under_a_word_is_saved(game):
    assert game.refused("save_roll", name="d20", expression="d6") == "roll-name-is-formula"
    assert game.refused("save_roll", name="меч", expression="d0").startswith("dice-")
    assert game.refused("save_roll", by=Viewer(), name="меч", expression="d6") == "no-character"
    assert game.refused("forget_roll", name="меч") == "saved-roll-unknown"


def test_saved_rolls_share_a_message_and_take_advantage(game):
    ira = player(game.ira)
    game.act("roll", by=ira, expression="меч = d20+1")
    said = game.act("roll", by=ira, expression="меч с помехой, урон d8", dice=[15, 4, 7]).said()
    assert said.splitlines()[1:] == ["меч · 2d20kl1 + 1: [(15), 4] + 1 = 5", "урон · 1d8: [7] = 7"]


def test_saving_and_forgetting_are_offered_only_to_one_who_can(game):
    def offered(viewer):
        kinds = [game.ruleset.actions[name] for name in ("save_roll", "forget_roll")]
        return [offer.progress.action["type"] for offer in offers(game.sight(viewer), kinds)]

    ira = player(game.ira)
    assert (offered(Viewer()), offered(player(game.orc)), offered(ira)) == ([], [], ["save_roll"])
    game.act("roll", by=ira, expression="меч = d20+1")
    assert offered(ira) == ["save_roll", "forget_roll"]


def test_the_gms_saved_rolls_are_secret(game):
    assert not game.act("save_roll", name="ловушка", expression="2d6").said(gm=False)
    assert not game.sight(player(game.ira)).world.records
    game.show_everything()
