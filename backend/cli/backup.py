"""`kostyor backup` and `kostyor restore`."""

from pathlib import Path

import click

from backend.cli.common import NEW_FILE, OLD_FILE, database_path, one_line_errors


@click.command()
@click.argument("file", type=NEW_FILE)
def backup(file: Path) -> None:
    """Copy the whole database to FILE, even while serving. FILE is never overwritten."""
    from backend.store.files import backups

    with one_line_errors():
        path = database_path()
        if not path.exists():
            raise click.ClickException(f"There is no database at {path}. Check DATABASE_PATH.")
        if file.exists():
            raise click.ClickException(f"{file} exists already. Remove it, or give another name.")
        backups.copy(path, file)
    click.echo(f"Saved {file}.")
    _warn_of_damage(file)


@click.command()
@click.argument("file", type=OLD_FILE)
def restore(file: Path) -> None:
    """Put the backup FILE in the database's place. Stop the server first."""
    from backend.store.files import restoration

    with one_line_errors():
        path = database_path()
        aside = restoration.restore(file, path)
    click.echo(f"Restored {path}." + (f" What it held before is kept as {aside}." if aside else ""))
    _warn_of_damage(path)


def _warn_of_damage(file: Path) -> None:
    from backend.doctor import rows

    if unreadable := rows.summary(file):
        click.echo(f"It holds damaged rows, so keep the older backups too: {unreadable}.", err=True)
