"""Each person's language, which bot the stored message ids belong to, and one key for requests to the GM."""

import orjson
from alembic import op

from backend.store import damage, formats, upgrades

revision = "0011"
down_revision = "0010"

SCHEMA = """
CREATE TABLE languages (user_id INTEGER PRIMARY KEY, language TEXT NOT NULL);
INSERT OR REPLACE INTO languages
    SELECT user_id, json_extract(habits, '$.language') FROM members
    WHERE CASE WHEN json_valid(habits) THEN json_extract(habits, '$.language') END IS NOT NULL
    ORDER BY chosen_at;

UPDATE entities SET key = 'request' || substr(key, 7) WHERE key LIKE 'matter:%';

CREATE TABLE bot (id INTEGER PRIMARY KEY)
"""


def upgrade() -> None:
    for statement in SCHEMA.split(";"):
        op.execute(statement)
    _split_edited_lists()


def _split_edited_lists() -> None:
    """The record of edited lists becomes a row for each homebrew entry."""
    run = op.get_bind().exec_driver_sql
    sql = """SELECT id, CAST(body AS BLOB) FROM entities JOIN campaigns ON id = campaign_id
             WHERE ruleset = ? AND key = ?"""
    for campaign, body in run(sql, upgrades.EDITED_LISTS).fetchall():
        try:
            brews = upgrades.homebrew_of_lists(orjson.loads(body))
        except damage.UNREADABLE:
            # The row stays, and is reported as damaged when its campaign opens.
            continue
        run("DELETE FROM entities WHERE campaign_id = ? AND key = 'house:'", (campaign,))
        rows = [(campaign, key, formats.to_json(brew)) for key, brew in brews.items() if brew]
        for row in rows:
            run("INSERT INTO entities (campaign_id, key, version, body) VALUES (?, ?, 1, ?)", row)
