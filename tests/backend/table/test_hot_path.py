"""What a commit and its frames need not do, counted."""

from unittest.mock import Mock

import pytest

from backend.bot import services
from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import from_row
from backend.settings import Settings
from backend.store import packing
from backend.store.campaign import log
from backend.store.chat import cards, outbox
from backend.store.database import Database
from backend.table.campaign import PARTY
from backend.table.deadlines import waits
from backend.table.members.membership import Person
from backend.table.table import Table
from backend.web.mini_app.session import AppSession
from rules.engine import sight
from rules.engine.language.prose import Prose
from rules.engine.state import optics
from rules.features.plans.records import Plan
from tests.backend.club import SeededChance
from tests.bench import stock


@pytest.fixture
def table(tmp_path):
    table = Table(Database(tmp_path / "kostyor.db"), SeededChance(seed=3))
    table.db.run("PRAGMA synchronous = OFF")
    return table


def spy(monkeypatch, module, name):
    monkeypatch.setattr(module, name, counted := Mock(wraps=getattr(module, name)))
    return counted


def act(table, stocked, **action):
    return table.act(table.campaign(stocked.id), stocked.users[0], action).after


def test_six_apps_and_the_chat_share_one_filtering_of_the_world(table, monkeypatch):
    services.attach(table, Settings(bot_token="1:a"))
    stocked = stock.battle(table, "farlands", size=9, murky=True)
    sessions = [AppSession(table, Person(user, "", "ru"), stocked.id) for user in stocked.users]
    campaign = act(table, stocked, type="end")
    table.forget(campaign.id)
    filterings = spy(monkeypatch, sight, "_for_players")
    for session in sessions:
        session.frame()
    assert filterings.call_count == 1


def test_the_partys_view_is_worked_out_once_for_the_rules_and_the_apps(table, monkeypatch):
    stocked = stock.battle(table, "farlands", size=9)
    sessions = [AppSession(table, Person(user, "", "ru"), stocked.id) for user in stocked.users]
    campaign = act(table, stocked, type="end")
    views, lists = spy(monkeypatch, optics, "seen_from"), spy(monkeypatch, waits, "_list")
    for session in sessions:
        session.frame()
    assert campaign.sight(PARTY).in_sight
    assert (views.call_count, lists.call_count) == (0, 1)


def test_players_share_a_world_until_one_of_them_knows_more(table):
    stocked = stock.battle(table, "farlands", size=9)
    campaign = table.campaign(stocked.id)
    knower, other = (campaign.viewer(user) for user in stocked.users[1:3])
    assert campaign.sight(knower).world is campaign.sight(other).world

    [hero] = knower.creatures
    plan = Plan(id=hero, post=Prose.of("Шёпотом"))
    campaign = table.edit(campaign, stocked.users[0], "stage", lambda edit: edit.play.keep(plan), "app").after
    posts = [campaign.sight(viewer).record(Plan, hero).post for viewer in (other, knower, PARTY)]
    assert posts == [None, plan.post, None]
    assert campaign.sight(other).world is campaign.sight(PARTY).world


def test_a_closed_card_is_retold_only_as_it_is_sent(table, monkeypatch):
    bot = services.attach(table, Settings(bot_token="1:a"))
    stocked = stock.battle(table, "farlands", a_side=1, size=9)
    first = cards.live(table.db, stocked.id)
    cards.set_message(table.db, first.id, 1)
    readings = spy(monkeypatch, log, "find")
    campaign = act(table, stocked, type="end")
    assert not readings.called
    assert first.id in [from_row(row).card for row in outbox.waiting(table.db, stocked.chat)]
    text, buttons = bot.cards.draw(campaign, cards.find(table.db, first.id), ())
    assert readings.called
    assert text.endswith("передаёт ход.")
    assert not buttons


def test_a_heading_reads_only_the_entries_that_changed_its_creature(table, monkeypatch):
    stocked = stock.battle(table, "farlands", a_side=1, size=9)
    for _ in range(20):
        campaign = act(table, stocked, type="roll", expression="d20")
    enemy = next(creature for creature in campaign.world.creatures.values() if not creature.hero)
    unpackings = spy(monkeypatch, packing, "text")
    assert quotes.naming(table.db, campaign, enemy, "ходит") == "ходит"
    # It was put on the map, and joined the fight.
    assert unpackings.call_count <= 2
