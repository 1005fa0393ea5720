"""What the commands share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from backend.store.database import Database

NEW_FILE = click.Path(dir_okay=False, path_type=Path)
OLD_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Turn an error that a person can put right into one line, with no traceback."""
    from backend.settings import CannotStart
    from content.wording import Reader
    from rules.engine.language.phrases import Refusal

    try:
        yield
    except Refusal as refusal:
        raise click.ClickException(Reader("en", knows_secrets=True)(refusal.phrase)) from None
    except (CannotStart, OSError) as trouble:
        raise click.ClickException(str(trouble)) from None


def database_path() -> Path:
    """The database that `kostyor` would serve with these settings."""
    from backend.settings import read_settings

    settings = read_settings()
    if settings.bot_token is None:
        click.echo(f"BOT_TOKEN is not set, so this is the sandbox's database, {settings.database}.", err=True)
    return settings.database


@contextmanager
def database() -> Iterator["Database"]:
    """Open the database. The server may be using it too."""
    import sqlite3

    from backend.store.database import Database

    with one_line_errors():
        path = database_path()
        try:
            with closing(Database(path)) as db:
                yield db
        except sqlite3.Error as error:
            raise click.ClickException(f"Cannot use the database {path}: {error}.") from None
