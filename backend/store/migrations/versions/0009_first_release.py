"""The schema of the first release, whose databases hold this revision's number."""

from alembic import op

revision = "0009"
down_revision = None

SCHEMA = """
CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    ruleset TEXT NOT NULL,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    chat_id INTEGER NOT NULL,
    thread_id INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    created_at REAL NOT NULL,
    customs TEXT NOT NULL DEFAULT '{}'
);
CREATE UNIQUE INDEX campaigns_in_chat ON campaigns (chat_id, thread_id) WHERE is_open;

CREATE TABLE members (
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    revision INTEGER NOT NULL,
    chosen_at REAL NOT NULL,
    habits TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (campaign_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE seats (
    campaign_id TEXT NOT NULL,
    creature_id TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, creature_id),
    FOREIGN KEY (campaign_id, user_id) REFERENCES members ON DELETE CASCADE
);

CREATE TABLE entities (
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key TEXT NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign_id, key)
);

CREATE TABLE entries (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    author TEXT NOT NULL,
    action TEXT NOT NULL,
    at REAL NOT NULL,
    is_public INTEGER NOT NULL,
    can_undo INTEGER NOT NULL,
    undone_by TEXT,
    version INTEGER NOT NULL,
    events TEXT NOT NULL,
    dice TEXT NOT NULL,
    replaced TEXT NOT NULL,
    request TEXT,
    retractable INTEGER
);
CREATE INDEX entries_in_order ON entries (campaign_id, seq);
CREATE INDEX entries_public ON entries (campaign_id, seq) WHERE is_public;
CREATE INDEX entries_to_undo ON entries (campaign_id, seq) WHERE can_undo;

CREATE TABLE receipts (
    key TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    revision INTEGER NOT NULL,
    at REAL NOT NULL
);

CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    is_live INTEGER NOT NULL,
    message_id INTEGER,
    beat INTEGER NOT NULL,
    lines TEXT NOT NULL,
    scene TEXT NOT NULL DEFAULT ''
);
CREATE INDEX cards_by_campaign ON cards (campaign_id);

CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    body TEXT NOT NULL,
    at REAL NOT NULL
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL,
    merge_key TEXT,
    body TEXT NOT NULL,
    merges INTEGER NOT NULL DEFAULT 0,
    UNIQUE (chat_id, merge_key)
);
CREATE INDEX outbox_in_order ON outbox (chat_id, id);

CREATE TABLE mentions (
    campaign_id TEXT NOT NULL,
    creature_id TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('changed', 'told')),
    seq INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    PRIMARY KEY (campaign_id, creature_id, kind, seq)
) WITHOUT ROWID;
CREATE INDEX mentions_by_entry ON mentions (seq);

CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    body BLOB NOT NULL,
    used INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX pictures_by_campaign ON pictures (campaign_id);
CREATE INDEX pictures_unused ON pictures (at) WHERE NOT used;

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
CREATE INDEX slots_by_key ON slots (key);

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
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    told TEXT
);

CREATE TABLE unreachable (user_id INTEGER PRIMARY KEY);

CREATE TABLE arrivals (
    campaign_id TEXT PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    is_whole INTEGER NOT NULL
);

CREATE TABLE erasures (campaign_id TEXT PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE);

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
