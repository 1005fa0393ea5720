"""Each person's language, which bot the stored message ids belong to, and one key for requests to the GM."""

from alembic import op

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
