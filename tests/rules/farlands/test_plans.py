"""Plans: how they are made, played, stopped and kept secret."""

import random

import pytest

from content.wording import Reader
from rules.engine.combat import due
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell
from rules.features.plans.records import Plan
from tests.rules.farlands.duel import ARCHER, BANDIT, HERO, RULES, Duel, gear
from tests.rules.harness import GM

MAGE = next(hero for hero in RULES.heroes.values() if any(card.damage for card in hero.cards))


class Ahead(Duel):
    """The bandit is up, and the hero comes after any others."""

    def __init__(self, *given, **named):
        super().__init__(*given, **named)
        self.act("end")
        self.dice.random = random.Random(3)

    def plan(self, intent, **fields):
        return self.act("plan", by=self.player, intent=intent, **fields)

    def refuses(self, intent, **fields):
        return self.refused("plan", by=self.player, intent=intent, **fields)

    def come_round(self, *dice):
        """Passes the turns before the hero's, and plays what is then due. Gives the codes of its events."""
        while self.up != self.hero:
            self.act("end")
        return self.play_due(*dice)

    def play_due(self, *dice):
        (found,) = due.everywhere(self.sight()).values()
        self.act(found.action.type, by=found.viewer, dice=dice, **found.action.model_dump(exclude={"type"}))
        return [event.phrase.code.removeprefix("farlands-") for event in self.events]

    def put(self, name, cell):
        self.change(name, cell=Cell.parse(cell))

    @property
    def kept(self):
        return self.sight().record(Plan, self.hero)


def test_a_plan_changes_nothing_until_its_turn_and_then_uses_both_attacks_and_ends_it():
    game = Ahead()
    creatures = game.world.creatures
    game.plan("attack", target=game.bandit)
    assert game.world.creatures == creatures
    assert not due.everywhere(game.sight())
    assert game.come_round(2, 2).count("attacked") == 2
    assert (game.up, game.kept) == (game.bandit, None)


def test_several_intents_are_played_in_order_and_each_is_judged_after_those_before():
    game = Ahead(at=("C5", "H5"))
    assert game.refuses("grapple", target=game.bandit)
    game.plan("move", cell="G5").plan("attack", target=game.bandit)
    assert game.refuses("defend")
    codes = game.come_round(2)
    assert codes.index("moved") < codes.index("attacked")
    assert game[game.hero].cell.label == "G5"


def test_an_attack_walks_up_to_its_target_but_one_beyond_a_move_is_refused():
    game = Ahead(at=("C5", "Z5"))
    assert game.refuses("attack", target=game.bandit)
    game.put(game.bandit, "H5")
    game.plan("attack", target=game.bandit)
    game.put(game.bandit, "C9")
    assert "attacked" in game.come_round(2)
    assert game[game.hero].cell.distance(game[game.bandit].cell) == 1


def test_a_fighter_who_was_knocked_down_gets_up_and_still_walks_up():
    game = Ahead(at=("C5", "F5"))
    game.plan("attack", target=game.bandit).afflict(game.hero, "prone")
    codes = game.come_round()
    assert codes.index("stood-up") < codes.index("moved") < codes.index("attacked")


def test_a_target_that_has_run_out_of_reach_is_followed():
    game = Ahead(at=("C5", "H5"))
    game.plan("attack", target=game.bandit).put(game.bandit, "Z5")
    assert "attacked" not in game.come_round()
    assert game[game.hero].cell.x > Cell.parse("H5").x
    assert game.up == game.bandit


@pytest.mark.parametrize(("if_gone", "strikes"), [("nearest", True), ("wait", False)])
def test_the_player_says_what_happens_if_the_target_is_gone(if_gone, strikes):
    game = Ahead(others=[(BANDIT, "B5"), (BANDIT, "K5")])
    game.plan("attack", target=game.bandit).act("plan_fallback", by=game.player, if_gone=if_gone)
    game.act("end").act("remove", creature=game.bandit)
    codes = game.come_round(*[2, 2] * strikes)
    if strikes:
        assert {told["target"] for told in game.told("attacked")} == {game[game.others[0]].name}
    else:
        assert (codes, game.up) == (["plan-stopped"], game.hero)
        assert "Цели больше нет" in game.said()


def badly_hurt(game):
    game.change(game.hero, health=4)


def new_enemy(game):
    game.add(BANDIT, "Z9")


def way_barred(game):
    game.put(game.bandit, "F5")


def new_risk(game):
    """A sword strikes first at whoever comes up with a knife."""
    game.put(game.bandit, "G5")


@pytest.mark.parametrize("mishap", [badly_hurt, new_enemy, way_barred, new_risk])
def test_a_plan_that_no_longer_makes_sense_stops_and_spends_nothing(mishap):
    game = Ahead(HERO.but(items=(gear("knife"),)), at=("C5", "Z5"))
    game.plan("face", facing="n").plan("move", cell="F5")
    mishap(game)
    game.act("end")
    creatures = game.world.creatures
    assert game.play_due() == ["plan-stopped"]
    assert (game.world.creatures, game.up) == (creatures, game.hero)
    assert not due.everywhere(game.sight())
    game.act("end", by=game.player)
    assert game.kept is None


def test_a_stopped_plan_can_be_played_anyway_and_one_made_while_hurt_does_not_stop():
    game = Ahead()
    game.plan("attack", target=game.bandit)
    badly_hurt(game)
    game.come_round()
    game.act("resume_plan", by=game.player)
    assert "attacked" in game.play_due()
    game.plan("defend")
    assert "plan-stopped" not in game.come_round()


def test_a_hidden_enemy_neither_stops_a_plan_nor_becomes_its_target_until_it_is_seen():
    game = Ahead(others=[(BANDIT, "H5")])
    lurker = game.add(BANDIT, "B5", hidden=True)
    assert game.refuses("attack", target=lurker) == game.refuses("attack", target="nobody")
    game.plan("attack", target=game.bandit).act("end").act("remove", creature=game.bandit)
    game.come_round()
    assert {told["target"] for told in game.told("attacked")} == {game[game.others[0]].name}


def test_the_rehearsal_does_not_tell_whether_a_blow_would_kill():
    def offered(health):
        game = Ahead(hero=ARCHER, at=("C5", "H5"))
        game.change(game.bandit, health=health)
        game.plan("attack", target=game.bandit)
        return [(option.value, option.refusal) for option in game.step("plan", by=game.player).options]

    assert offered(1) == offered(2) == offered(16)


def test_a_spell_and_a_potion_can_be_planned():
    potion = next(key for key, item in RULES.items.items() if item.potion and item.potion.health)
    game = Ahead(hero=MAGE.but(items=(gear(potion, "ready"),)), at=("C5", "G5"))
    spell = next(card for card in MAGE.cards if card.damage and card.target == "enemy")
    assert any(o.also == {"card": spell.key} for o in game.step("plan", by=game.player).open_options)
    game.plan("cast", card=spell.key, target=game.bandit).come_round()
    assert Reader("ru")(spell.name) in game.said()
    game.change(game.hero, health=game[game.hero].health - 2)
    game.plan("drink", item=game.item(game.hero, potion).id).come_round()
    assert game.item(game.hero, potion) is None


def test_a_plan_goes_on_after_a_question():
    game = Ahead(hero=ARCHER)
    game.act("orders", actor=game.bandit, reaction="all", order="ask")
    game.plan("attack", target=game.bandit).come_round()
    assert game.sight().blocking_question
    assert game.kept.done == ("attack",)
    while question := game.sight().blocking_question:
        game.answer(question.answers[-1].value)
        if not game.sight().blocking_question and game.up == game.hero:
            game.play_due()
    assert (game.up, game.kept) == (game.bandit, None)


def test_allies_read_the_intents_but_not_the_post_and_only_the_gm_knows_an_enemys_plan():
    game = Ahead(others=[(HERO, "A1"), (BANDIT, "B5")])
    ally, enemy = Viewer(creatures=frozenset({game.others[0]})), game.others[1]
    game.plan("defend").act("plan_post", by=game.player, text="Держись!")
    assert "Держись" not in game.said()
    game.act("plan", actor=enemy, intent="attack", target=game.hero)
    assert not game.said(gm=False)
    (read,) = game.sight(ally).records(Plan)
    assert (read.intents, read.post) == (game.kept.intents, None)
    assert game.sight(game.player).record(Plan, game.hero).post.text == "Держись!"
    assert game.refused("plan_off", by=ally, actor=game.hero) == "not-your-creature"
    in_group = Viewer(gm=True, in_public=True)
    assert game.refused("plan", by=in_group, actor=enemy, intent="defend") == "plan-in-private"


def test_a_hidden_enemys_plan_plays_its_owed_turn_unseen():
    game = Ahead(others=[(BANDIT.but(hidden=True), "Z9"), (BANDIT, "K5")])
    lurker, last = game.others
    game.act("plan", actor=lurker, intent="move", cell="Y9").act("end")
    game.play_due()
    assert game[lurker].cell.label == "Y9"
    assert not game.said(gm=False)
    assert (game.up, game.sight().fight.owed) == (last, ())


def test_a_post_that_is_never_published_goes_back_to_its_writer():
    game = Ahead()
    game.plan("defend").act("plan_post", by=game.player, text="Держись!").act("endfight")
    (returned,) = (event for event in game.events if event.phrase.code == "plan-post-returned")
    assert (returned.gm_only, returned.to) == (True, (game.hero,))
    assert "Держись!" in game.said()
    assert game.kept is None


@pytest.mark.parametrize(
    "fields",
    [
        {"intent": "fight"},
        {"intent": "auto"},
        {"intent": "move", "cell": 7},
        {"intent": "move", "cell": ["C5"]},
        {"intent": "move", "cell": "ZZ99"},
        {"intent": "attack"},
        {"intent": "attack", "target": {"a": 1}},
    ],
)
def test_bad_input_is_refused(fields):
    game = Ahead(others=[(BANDIT, "B5")])
    assert game.refused("plan", by=game.player, **fields)
    assert game.kept is None


def test_nothing_follows_an_intent_that_ends_the_turn():
    game = Ahead()
    assert game.plan("end").refuses("defend") == "plan-ends-turn"
    game.act("plan_off", by=game.player).plan("defend")


def test_a_round_that_played_itself_ends_in_a_pause_that_a_player_lifts():
    game = Ahead()
    game.act("end").act("plan", actor=game.bandit, intent="end").plan("end").play_due()
    game.plan("defend")
    assert "chain-paused" in game.play_due()
    assert not due.everywhere(game.sight())
    assert game.refused("go_on", by=Viewer()) == "no-character"
    game.act("go_on", by=game.player)
    assert "plan-played" in game.play_due()
    assert game.refused("go_on", by=GM) == "chain-not-paused"
