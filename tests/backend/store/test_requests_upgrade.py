"""Requests that waited for the GM in format 1 can be read, answered and undone.

The released version made `formats/requests`. In each game Ира has two requests of her turn open. Two more
wait from before the fight, and a third was withdrawn or declined.
"""

import io
import sqlite3
from contextlib import closing

import pytest

from backend.store.campaign import campaigns, log
from backend.store.database import Database
from backend.table import views
from backend.table.deadlines import waits
from backend.table.export import importer
from backend.table.games import GAMES
from backend.table.integrity import salvage
from backend.table.members import membership
from backend.table.table import Table
from content.wording import Reader
from rules.features.requests import gm_requests
from tests.backend.club import GM
from tests.backend.store.samples import SAMPLES

FOLDER = SAMPLES / "requests"
READ = Reader("ru", knows_secrets=True)
LASTING = {
    "trepet": [("voice", "asker"), ("camp", "nobody")],
    "farlands": [("miracle", "everyone"), ("poisoning", "asker")],
}
CLOSED = {"trepet": ("purchase", "Что за руны?"), "farlands": ("invention", "Крюк")}


class Opened:
    def __init__(self, db, game, campaign_id):
        self.db, self.game, self.id = db, game, campaign_id

    @property
    def campaign(self):
        """Read afresh, so that a row which should have gone would show."""
        return Table(self.db).campaign(self.id)

    @property
    def queue(self):
        return {request.topic: request for request in gm_requests.waiting(self.campaign.sight(waits.GM))}

    def act(self, kind, **fields):
        table = Table(self.db)
        return table.act(table.campaign(self.id), GM.id, {"type": kind, **fields})


@pytest.fixture(params=[(game, source) for game in GAMES for source in ("database", "export")], ids=str)
def old(request, tmp_path):
    game, source = request.param
    if source == "database":
        with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
            connection.executescript((FOLDER / "database.sql").read_text(encoding="utf-8"))
    with closing(Database(tmp_path / "old.db")) as db:
        if source == "export":
            arrival = importer.bring_in(db, io.BytesIO((FOLDER / f"{game}.kostyor.zip").read_bytes()), GM.id)
            membership.adopt(Table(db), membership.Person(GM.id, GM.first_name, "ru"), -1, 0, arrival.code)
        (row,) = (row for row, _ in campaigns.of_user(db, GM.id) if row.ruleset == game)
        yield Opened(db, game, row.id)


def test_every_request_is_there_with_its_readers_and_can_be_answered(old):
    assert not salvage.is_damaged(old.campaign)
    queue = old.queue
    assert list(queue)[:2] == ["plea", "improvised"]
    assert [(request.topic, request.readers) for request in queue.values()][2:] == LASTING[old.game]
    asker = queue["plea"].creature
    told = old.act("rule_on", question=queue["improvised"].id, cost="no").entry.events
    assert "опрокидываю жаровню" in READ(told[0].phrase)
    old.act("answer_plea", question=queue["plea"].id, answer="yes")
    assert old.campaign.world.creatures[asker].permit.limits == ("range",)
    if old.game == "trepet":
        told = old.act("decide", matter=queue["voice"].id, verdict="answer", text="Нет").entry.events
        assert "Мост выдержит?" in READ(told[0].phrase)
        old.act("decide", matter=queue["camp"].id, verdict="no")
    else:
        assert READ(queue["miracle"].prompt) == "Укажи путь"
        old.act("miracle", request=queue["miracle"].id, wonder="words", words="Туман редеет")
        told = old.act("allow_poisoning", request=queue["poisoning"].id).entry.events
        assert "Глеб" in READ(told[0].phrase)
    assert old.queue == {}


def test_undoing_brings_back_a_closed_request_and_takes_away_the_others(old):
    row, (topic, words) = old.campaign.row, CLOSED[old.game]
    assert all(views.entry(entry, READ)["lines"] for entry in log.page(old.db, row, public=False))
    old.act("undo")
    assert old.queue["plea"].subject == "range"
    while topic not in old.queue:
        old.act("undo")
    assert old.queue[topic].detail == words
    while old.queue:
        old.act("undo")
    assert not [key for key in old.campaign.world.records if key.startswith("request:")]
