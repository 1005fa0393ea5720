"""A turn card for each group of a split party, and pictures that were posted in a hidden one."""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.execute("ALTER TABLE cards ADD COLUMN scene TEXT NOT NULL DEFAULT ''")
    # The creatures whose players were shown it, with spaces between; NULL if everyone was.
    op.execute("ALTER TABLE post_pictures ADD COLUMN told TEXT")
