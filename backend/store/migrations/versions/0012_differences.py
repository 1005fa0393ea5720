"""The bases of undo images, and packed rows that weigh what they would unpacked."""

from alembic import op

revision = "0012"
down_revision = "0011"

SCHEMA = """
CREATE TABLE bases (
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key TEXT NOT NULL,
    number INTEGER NOT NULL,
    copy INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (campaign_id, key, number, copy)
);
ALTER TABLE entities ADD COLUMN spared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN spared INTEGER NOT NULL DEFAULT 0
"""

#: An export holds everything unpacked, and must stay within what an import takes.
CHANGES = (
    ("entities", "INSERT", "NEW.spared"),
    ("entities", "DELETE", "-OLD.spared"),
    ("entities", "UPDATE", "NEW.spared - OLD.spared"),
    ("entries", "INSERT", "NEW.spared"),
)


def upgrade() -> None:
    for statement in SCHEMA.split(";"):
        op.execute(statement)
    for table, event, change in CHANGES:
        row, name = "OLD" if event == "DELETE" else "NEW", f"{table}_{event.lower()}_spared"
        op.execute(f"""CREATE TRIGGER {name} AFTER {event} ON {table} WHEN {change} BEGIN
            UPDATE campaigns SET {table}_bytes = {table}_bytes + ({change}) WHERE id = {row}.campaign_id;
        END""")
