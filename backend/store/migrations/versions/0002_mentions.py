"""Which creatures each log entry changed, and whose players it told in private."""

from alembic import op

revision = "0002"
down_revision = "0001"

SCHEMA = """
CREATE TABLE mentions (
    campaign_id TEXT NOT NULL,
    creature_id TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('changed', 'told')),
    seq INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    PRIMARY KEY (campaign_id, creature_id, kind, seq)
) WITHOUT ROWID;
CREATE INDEX mentions_by_entry ON mentions (seq);

INSERT INTO mentions
SELECT campaign_id, substr(image.key, 10), 'changed', seq
FROM entries, json_each(replaced) AS image WHERE image.key LIKE 'creature:%'
"""


def upgrade() -> None:
    for statement in SCHEMA.split(";"):
        op.execute(statement)
