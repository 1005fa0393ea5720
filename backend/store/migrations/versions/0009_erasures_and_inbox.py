"""Deleted campaigns whose rows are still being erased, and a flooding chat's updates that wait their turn."""

from alembic import op

revision = "0009"
down_revision = "0008"

SCHEMA = """
CREATE TABLE erasures (campaign_id TEXT PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE);
CREATE INDEX slots_by_key ON slots (key);

CREATE TABLE inbox (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX inbox_in_order ON inbox (chat_id, id)
"""


def upgrade() -> None:
    for statement in SCHEMA.split(";"):
        op.execute(statement)
