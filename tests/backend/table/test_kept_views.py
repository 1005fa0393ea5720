"""A view that is kept from one change to the next must be the one that would be built afresh."""

import gc
import random
import weakref

import orjson
import pytest

from backend.store.campaign import shares
from backend.store.database import Database
from backend.table import cache, views
from backend.table.cache import IDLE_SECONDS
from backend.table.campaign import PARTY, Campaign
from backend.table.games import GAMES
from backend.table.members.membership import Person
from backend.table.table import Table
from backend.web.mini_app.session import AppSession
from rules.engine.language.phrases import Refusal
from rules.engine.memo import Memo
from rules.engine.sight import Viewer
from rules.engine.steps.choices import Promised
from rules.engine.steps.offers import walk
from tests.backend.club import SeededChance
from tests.bench import stock

GM = Viewer(gm=True)


class Screen:
    """What an open app holds after the frames so far."""

    def __init__(self, table, campaign_id, user):
        self.session, self.held = AppSession(table, Person(user, "", "ru"), campaign_id), {}

    def catch_up(self):
        frame = orjson.loads(orjson.dumps(self.session.frame()))
        lists = frame["fragments"] | ({"actions": frame["actions"]} if "actions" in frame else {})
        for name, rows in lists.items():
            self.held[name] = [self.held[name][row] if isinstance(row, int) else row for row in rows]
        self.held |= {name: frame[name] for name in ("revision", "seat", "tasks") if name in frame}
        return self.held


@pytest.mark.parametrize("game", GAMES)
def test_kept_views_match_fresh_ones_through_a_fight(game, tmp_path, monkeypatch):
    table, rng = Table(Database(tmp_path / "kostyor.db"), SeededChance(seed=3)), random.Random(3)
    table.db.run("PRAGMA synchronous = OFF")
    stocked = stock.battle(table, game, a_side=3, size=9, murky=True)
    played, screens = 0, {user: Screen(table, stocked.id, user) for user in stocked.users[:3]}
    table.after_commit += [screen.session.notice for screen in screens.values()]
    for _ in range(150):
        campaign = table.campaign(stocked.id)
        menus = (
            ("gm",)
            if rng.random() < 0.25 or not campaign.sight(GM).in_fight
            else ("main", "more", "question")
        )
        offer = rng.choice([offer for offer in campaign.offers(GM, *menus) if not offer.refusal] or [None])
        try:
            progress = offer and walk(
                campaign.sight(GM),
                offer.progress.action_type,
                offer.start,
                lambda step: rng.choice(step.open_options or [None]),
            )
            if not progress or progress.step or progress.action["type"] in ("new_map", "resize", "remove"):
                continue
            kept = table.act(campaign, stocked.users[0], progress.action).after
        except Refusal:
            continue
        played += 1
        for viewer in (GM, PARTY):
            fresh = Campaign(kept.row, kept.members, kept.world.but())
            assert views.scene(kept, viewer, "ru") == views.scene(fresh, viewer, "ru"), progress.action
        for step in (offer.progress.step for offer in kept.offers(GM, "main")):
            assert not (step and isinstance(step.options, Promised)) or step.open_options, progress.action
        shown = {user: screen.catch_up() for user, screen in screens.items()}
        for user in stocked.users[1:3]:
            offered = [
                o.progress.action_type.type_name() for o in kept.offers(kept.viewer(user), "main", "question")
            ]
            assert [offer["type"] for offer in shown[user]["actions"] if offer["menu"] != "plan"] == offered
        if played % 3 == 0:
            with monkeypatch.context() as patch:
                patch.setattr(Memo, "get", lambda memo, key, inputs, work_out: work_out())
                for user, held in shown.items():
                    assert Screen(Table(table.db), stocked.id, user).catch_up().items() <= held.items()
    assert played > 75


def test_the_longest_idle_campaign_leaves_memory_for_lack_of_room_and_comes_back_the_same(
    tmp_path, monkeypatch
):
    now = [0]
    table = Table(Database(tmp_path / "kostyor.db"), clock=lambda: now[0])
    idle, later, busy = (table.campaign(stock.battle(table, "farlands", a_side=1).id) for _ in range(3))
    monkeypatch.setattr(cache, "IDLE_BYTES", shares.state_weight(table.db, later.id))
    now[0] = IDLE_SECONDS + 1
    table.campaign(busy.id)
    table.cache.forget_idle()
    assert table.campaign(busy.id) is busy
    assert table.campaign(later.id) is later
    assert table.campaign(idle.id) is not idle
    assert table.campaign(idle.id) == idle


@pytest.mark.parametrize("game", GAMES)
def test_an_old_snapshot_is_freed_without_the_collector(game, tmp_path):
    table = Table(Database(tmp_path / "kostyor.db"), SeededChance(seed=3))
    stocked = stock.battle(table, game, size=9)
    gc.disable()
    try:
        for user in stocked.users:
            AppSession(table, Person(user, "", "ru"), stocked.id).frame()
        old = weakref.ref(table.campaign(stocked.id))
        table.act(old(), stocked.users[0], {"type": "end"})
        assert old() is None
    finally:
        gc.enable()


def test_a_stored_campaign_shares_its_parts_but_not_a_secret_name(tmp_path):
    table = Table(Database(tmp_path / "kostyor.db"))
    stocked = stock.battle(table, "farlands", a_side=2)
    campaign = table.campaign(stocked.id)
    heroes = [creature.id for creature in campaign.world.creatures.values() if creature.hero]
    for hero, secret in zip(heroes, (True, False), strict=True):
        give = {"type": "give", "creature": hero, "item": "Перстень"}
        each = {"type": "each", "action": "give", "creatures": hero, "item": "Перстень", "secret": True}
        campaign = table.act(campaign, stocked.users[0], each if secret else give).after
    table.forget(stocked.id)
    read = table.campaign(stocked.id)
    assert read.world == campaign.world
    hidden, shown = (read.world.creatures[hero].items[-1] for hero in heroes)
    assert (hidden.secret, shown.secret, hidden.name) == (True, False, shown.name)
    assert hidden.name is not shown.name
    first, second = (creature for creature in read.world.creatures.values() if not creature.hero)
    assert first.items[0].name is second.items[0].name


def test_a_heartbeat_leaves_an_idle_campaign_out_of_memory(tmp_path):
    table = Table(Database(tmp_path / "kostyor.db"))
    stocked = stock.battle(table, "trepet", a_side=1)
    session = AppSession(table, Person(stocked.users[1], "", "ru"), stocked.id)
    revision = session.frame()["revision"]
    table.db.close()
    table.forget(stocked.id)
    session.turn_to({})
    assert session.frame() == {"revision": revision, "fragments": {}, "entries": []}
