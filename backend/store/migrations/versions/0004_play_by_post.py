"""What a table and its members have chosen, whom it waits for, and the chat messages that it returns to."""

from alembic import op

revision = "0004"
down_revision = "0003"

SCHEMA = """
ALTER TABLE campaigns ADD COLUMN customs TEXT NOT NULL DEFAULT '{}';
ALTER TABLE members ADD COLUMN habits TEXT NOT NULL DEFAULT '{}';

CREATE TABLE timers (
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key TEXT NOT NULL,
    since REAL NOT NULL,
    counts_from REAL NOT NULL,
    not_before REAL NOT NULL,
    stage TEXT NOT NULL,
    remind_at REAL,
    due_at REAL,
    PRIMARY KEY (campaign_id, key)
);
CREATE INDEX timers_to_remind ON timers (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX timers_due ON timers (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE slots (
    chat_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, key)
);
CREATE INDEX slots_by_message ON slots (chat_id, message_id);

CREATE TABLE bulletins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    state TEXT NOT NULL DEFAULT 'open',
    lines TEXT NOT NULL
);
CREATE INDEX bulletins_by_user ON bulletins (user_id, campaign_id);

CREATE TABLE post_pictures (
    picture_id TEXT PRIMARY KEY REFERENCES pictures ON DELETE CASCADE,
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE
);

CREATE TABLE unreachable (user_id INTEGER PRIMARY KEY)
"""


def upgrade() -> None:
    for statement in SCHEMA.split(";"):
        op.execute(statement)
