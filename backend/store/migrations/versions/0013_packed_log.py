"""Packed events, which SQL cannot search for the pictures that they show."""

from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.execute("ALTER TABLE entries ADD COLUMN uploads TEXT")
    op.execute("""CREATE TRIGGER entries_update_spared AFTER UPDATE OF spared ON entries BEGIN
        UPDATE campaigns SET entries_bytes = entries_bytes + NEW.spared - OLD.spared
        WHERE id = NEW.campaign_id;
    END""")
