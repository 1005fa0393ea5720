"""Alembic's entry point, both at start-up and from the command line."""

from typing import Any

from alembic import context
from sqlalchemy import URL, NullPool, create_engine, event

from backend.settings import read_settings
from backend.store import schema
from backend.store.files import permissions

path = context.config.attributes.get("path") or read_settings().database_path
permissions.guard(path)
schema.back_up_if_behind(path)
engine = create_engine(
    URL.create("sqlite", database=str(path)), poolclass=NullPool, connect_args={"isolation_level": None}
)


@event.listens_for(engine, "begin")
def _begin(connection: Any) -> None:
    # The driver opens no transaction for DDL, and a crash would leave half a schema.
    connection.exec_driver_sql("BEGIN IMMEDIATE")


with engine.connect() as connection:
    context.configure(connection=connection, transactional_ddl=True)
    with context.begin_transaction():
        context.run_migrations()
