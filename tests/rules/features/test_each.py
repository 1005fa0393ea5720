"""One action for several creatures, and what is done in secret."""

import random
from contextlib import suppress
from importlib.resources import files
from zipfile import ZipFile

import pytest

from backend.table import games
from content.wording import Reader
from rules.engine.language.phrases import Refusal
from rules.engine.sight import Viewer
from rules.engine.steps.offers import offers, walk
from tests.rules.engine.party import Party, heard, player
from tests.seeds import SEEDS

IN_THE_GROUP = Viewer(gm=True, in_public=True)


def test_each_creature_gets_it_in_one_action(game):
    both = f"{game.ira} {game.bob}"
    assert game.step("each", action="give", creatures=both, secret=False).field == "item"
    game.act("each", action="give", creatures=f"{both} {game.ira}", item="Орех", count=2)
    assert [game.count(name, "Орех") for name in (game.ira, game.bob, game.orc)] == [2, 2, 0]
    assert game.said(gm=False).count("Орех") == 2


def test_a_refusal_for_one_names_it_and_changes_nobody(game):
    game.change(game.ira, money=9)
    game.change(game.bob, money=0)
    fields = {"creatures": f"{game.ira} {game.bob}", "field": "money", "value": "-5"}
    assert game.refused("each", action="set", **fields) == "each-refused"
    assert game[game.ira].money == 9
    assert game.refused("each", action="remove", creatures=game.orc) == "each-unknown"
    assert game.refused("each", action="give", creatures=game.orc) == "request-field-invalid"
    assert game.refused("each", action="set", by=player(game.ira), **fields) == "gm-only"
    assert game.refused("each", action="set", by=IN_THE_GROUP, secret=True, **fields) == "secret-in-public"


def test_in_secret_each_player_hears_only_of_their_own(game):
    game.act("each", action="give", creatures=f"{game.ira} {game.bob}", secret=True, item="Яд")
    assert not game.said(gm=False)
    assert [Reader("ru")(event.phrase) for event in game.heard_by(game.bob)] == ["🎁 Боб получает: Яд"]


@pytest.mark.parametrize("secret", [False, True])
def test_blasts_that_overlap_hit_each_creature_once(secret):
    game, direct = Party("trepet"), Party("trepet")
    direct.act("hurt", creature=direct.ira, amount=2).act("hurt", creature=direct.bob, amount=2)
    game.act("each", action="hurt", creatures=f"{game.ira} {game.bob}", secret=secret, amount=2, radius=1)
    assert game.world.creatures == direct.world.creatures


def test_a_secret_blast_tells_each_victim_of_their_own_wound():
    game = Party("trepet")
    game.act("each", action="hurt", creatures=game.ira, secret=True, amount=2, radius=1)
    for victim, own, other in ((game.ira, "Ира", "Боб"), (game.bob, "Боб", "Ира")):
        told = heard(game, victim)
        assert (own in told, other in told) == (True, False)


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_is_done_in_secret_nobody_hears_of_another(game, seed):
    rng, start, done = random.Random(seed), game.world, set()
    actions = [option.value for option in game.step("each").options]
    for action in actions * 8:
        game.world, draft = start, {"action": action, "creatures": game.ira, "secret": True}
        with suppress(Refusal):
            while step := game.step("each", **draft):
                usual = rng.randint(1, 30) if step.accepts == "number" else "Слово"
                draft[step.field] = rng.choice([option.value for option in step.open_options] or [usual])
            game.act("each", **draft)
            done.add(action)
            assert "Ира" not in heard(game, game.bob), draft
            assert "Боб" not in heard(game, game.ira), draft
    assert len(done) > 0.7 * len(actions)


def test_a_secret_item_stays_secret_whatever_it_is_until_it_is_shown(game):
    for key, listed in game.ruleset.items.items():
        if not listed.natural:
            game.change(game.ira, items=())
            game.act("each", action="give", creatures=game.ira, secret=True, item=key)
            assert not game.said(gm=False)
            assert all(item.is_concealed for item in game[game.ira].items), key
    game.act("show", by=player(game.ira), item=game[game.ira].items[0].id)
    assert game[game.ira].items[0].name.ru in game.said(gm=False)
    assert not game.sight(player(game.bob)).unknown_items


def test_the_group_is_never_offered_a_secret_item(game):
    game.act("each", action="give", creatures=game.ira, secret=True, item="Яд", count=2)
    sight = game.sight(Viewer(creatures=frozenset({game.ira}), in_public=True))
    assert "Яд" not in repr([(offer.progress.step, offer.refusal) for offer in offers(sight)])
    own = walk(game.sight(player(game.ira)), game.ruleset.actions["hand"], {})
    assert "Яд" in repr(own.step)


def test_a_games_own_rule_tells_of_a_secret_item_privately():
    game = Party("trepet")
    key, potion = next((key, item) for key, item in game.ruleset.items.items() if item.use)
    game.act("give", creature=game.bob, item=key)
    game.act("each", action="give", creatures=game.ira, secret=True, item=key)
    game.act("equip", by=player(game.ira), item=game.item(game.ira, potion.name.ru).id, to="ready")
    assert game.heard_by(game.ira)
    assert not game.heard_by(game.bob)
    game.act("equip", by=player(game.bob), item=game.item(game.bob, potion.name.ru).id, to="packed")
    assert potion.name.ru in game.said(gm=False)
    game.act("equip", by=player(game.ira), item=game.item(game.ira, potion.name.ru).id, to="left_arm")
    assert potion.name.ru in game.said(gm=False)
    assert not game.item(game.ira, potion.name.ru).secret


def test_a_secret_is_handed_over_in_secret(game):
    game.act("each", action="give", creatures=game.ira, secret=True, item="Яд")
    game.act("hand", by=player(game.ira), item=game.item(game.ira, "Яд").id, to=game.bob)
    assert not game.said(gm=False)
    assert game.heard_by(game.bob)
    assert game.item(game.bob, "Яд").is_concealed
    game.change(game.bob, items=())
    game.act("each", action="give", creatures=game.ira, secret=True, item=next(iter(game.ruleset.items)))
    (weapon,) = (item for item in game[game.ira].items if item.secret)
    game.act("hand", by=player(game.ira), item=weapon.id, to=game.bob)
    assert game[game.bob].items[0].is_concealed


def test_a_roll_called_in_secret_is_asked_and_answered_in_secret():
    game = Party("farlands")
    check = game.step("call", creature=game.ira).open_options[0].value
    game.act("each", action="call", creatures=game.ira, secret=True, check=check)
    assert not game.sight(player(game.bob)).scene.questions
    (question,) = game.sight(player(game.ira)).scene.questions
    game.act("answer", by=player(game.ira), question=question.id, answer=question.answers[0].value)
    assert game.heard_by(game.ira)
    assert not game.heard_by(game.bob)


def test_every_shared_action_has_an_icon():
    with ZipFile(files("lucide") / "lucide.zip") as icons:
        assert not {
            f"{action.icon}.svg" for action in games.ruleset("trepet").actions.values() if action.icon
        } - set(icons.namelist())


def test_a_creature_named_twice_gets_it_once_and_an_unknown_one_is_refused(game):
    game.act("each", action="give", creatures=f" {game.ira} {game.ira}", item="Орех")
    assert game.count(game.ira, "Орех") == 1
    assert (
        game.refused("each", action="give", creatures=f"{game.ira} nobody", item="Орех") == "creature-unknown"
    )
