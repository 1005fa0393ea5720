"""Shares and weights, checksums, bookmarks, bound usernames, parts of exports, quotes and damaged rows."""

from alembic import op

revision = "0010"
down_revision = "0009"

SCHEMA = """
ALTER TABLE campaigns ADD COLUMN chat_title TEXT NOT NULL DEFAULT '';
ALTER TABLE campaigns ADD COLUMN adopted_at REAL;
ALTER TABLE campaigns ADD COLUMN owner INTEGER NOT NULL DEFAULT 0;
ALTER TABLE campaigns ADD COLUMN entities_bytes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE campaigns ADD COLUMN entries_bytes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE campaigns ADD COLUMN pictures_bytes INTEGER NOT NULL DEFAULT 0;
CREATE INDEX campaigns_by_owner ON campaigns (owner);
UPDATE campaigns SET owner = coalesce(
    (SELECT user_id FROM members WHERE campaign_id = id AND role = 'gm' ORDER BY rowid),
    (SELECT user_id FROM arrivals WHERE campaign_id = id),
    0
), adopted_at = (SELECT max(at) FROM entries WHERE campaign_id = campaigns.id AND action = 'import');

ALTER TABLE entities ADD COLUMN checksum INTEGER;

CREATE TABLE bookmarks (
    campaign_id TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    in_public INTEGER NOT NULL,
    place INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (campaign_id, user_id, in_public),
    FOREIGN KEY (campaign_id, user_id) REFERENCES members ON DELETE CASCADE
);
INSERT INTO bookmarks
    SELECT campaign_id, user_id, in_public, max(seq), max(at)
    FROM members JOIN entries USING (campaign_id, user_id), (SELECT 0 AS in_public UNION SELECT 1)
    WHERE can_undo GROUP BY campaign_id, user_id, in_public;

CREATE TABLE usernames (name TEXT PRIMARY KEY, user_id INTEGER NOT NULL);

CREATE TABLE export_parts (
    user_id INTEGER NOT NULL,
    export TEXT NOT NULL,
    number INTEGER NOT NULL,
    file_id TEXT NOT NULL,
    PRIMARY KEY (user_id, number)
);

CREATE TABLE quotes (
    seq INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    letter TEXT NOT NULL,
    PRIMARY KEY (seq, chat_id, message_id)
);
CREATE INDEX quotes_by_message ON quotes (chat_id, message_id);

CREATE TABLE damaged_rows (
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    place TEXT NOT NULL,
    body BLOB NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX damaged_rows_by_campaign ON damaged_rows (campaign_id)
"""

#: What a row weighs. The constant stands for all else that it costs, and so bounds the number of rows.
WEIGHTS = {
    "entities": "4096 + length(CAST({row}.body AS BLOB))",
    "entries": """1024 + length(CAST({row}.events AS BLOB)) + length({row}.dice)
        + length(CAST({row}.replaced AS BLOB)) + coalesce(length(CAST({row}.request AS BLOB)), 0)""",
    "pictures": "length({row}.body)",
}
#: An entry is deleted only with its campaign.
CHANGES = {
    "entities": {"INSERT": "+ ({new})", "DELETE": "- ({old})", "UPDATE OF body": "+ ({new}) - ({old})"},
    "entries": {"INSERT": "+ ({new})", "UPDATE OF events": "+ ({new}) - ({old})"},
    "pictures": {"INSERT": "+ ({new})", "DELETE": "- ({old})"},
}


def upgrade() -> None:
    for statement in SCHEMA.split(";"):
        op.execute(statement)
    for table, weight in WEIGHTS.items():
        _keep_weighing(table, weight)


def _keep_weighing(table: str, weight: str) -> None:
    op.execute(f"""UPDATE campaigns SET {table}_bytes = (
        SELECT total({weight.format(row=table)}) FROM {table} WHERE campaign_id = campaigns.id)""")
    for event, change in CHANGES[table].items():
        difference = change.format(new=weight.format(row="NEW"), old=weight.format(row="OLD"))
        row = "OLD" if event == "DELETE" else "NEW"
        op.execute(f"""CREATE TRIGGER {table}_{event.split()[0].lower()} AFTER {event} ON {table} BEGIN
            UPDATE campaigns SET {table}_bytes = {table}_bytes {difference} WHERE id = {row}.campaign_id;
        END""")
