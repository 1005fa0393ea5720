"""Marks the pictures that are in use, so that abandoned uploads can be cleared away."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("ALTER TABLE pictures ADD COLUMN used INTEGER NOT NULL DEFAULT 0")
    op.execute("CREATE INDEX pictures_unused ON pictures (at) WHERE NOT used")
