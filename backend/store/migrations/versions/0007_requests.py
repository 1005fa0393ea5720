"""What an entry needs to be overruled or taken back. Older entries have neither, and say so."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.execute("ALTER TABLE entries ADD COLUMN request TEXT")
    op.execute("ALTER TABLE entries ADD COLUMN retractable INTEGER")
