"""Imported campaigns that wait for a group."""

from alembic import op

revision = "0006"
down_revision = "0005"

SCHEMA = """
CREATE TABLE arrivals (
    campaign_id TEXT PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    is_whole INTEGER NOT NULL
)
"""


def upgrade() -> None:
    op.execute(SCHEMA)
