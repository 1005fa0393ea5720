"""`kostyor export` and `kostyor import`."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

import click

from backend.cli.common import NEW_FILE, OLD_FILE, database


@click.command()
@click.argument("campaign", required=False)
@click.argument("file", required=False, type=NEW_FILE)
def export(campaign: str | None, file: Path | None) -> None:
    """Save a whole campaign as one file.

    CAMPAIGN is its id or its title; without one, the campaigns are listed. FILE is ID.kostyor.zip unless
    given, and is never overwritten.
    """
    from backend.table.export import layout, writer
    from content.wording import Reader
    from rules.engine.language.names import exactly

    with database() as db:
        sql = """SELECT id, ruleset, is_open, title, chat_title, coalesce(adopted_at, created_at) AS began
                 FROM campaigns WHERE chat_id ORDER BY began"""
        rows = db.run(sql).fetchall()
        listing = "\n".join(_listed(*row) for row in rows) or "There are no campaigns."
        if campaign is None:
            click.echo(listing)
            return
        found = exactly(campaign, [(row["id"], (row["id"], row["title"])) for row in rows])
        if len(found) != 1:
            how_many = "Several campaigns are" if found else "No campaign is"
            raise click.ClickException(f"{how_many} called {campaign!r}. Give one of these ids:\n{listing}")
        file = file or Path(found[0] + layout.SUFFIX)
        # The file holds the GM's secrets.
        file.touch(0o600, exist_ok=False)
        try:
            with file.open("wb") as output:
                warnings = writer.write(db, found[0], output)
        except BaseException:
            file.unlink()
            raise
    click.echo(f"Saved {file}.")
    for warning in warnings:
        click.echo(Reader("en")(warning), err=True)


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=OLD_FILE)
def import_(files: tuple[Path, ...]) -> None:
    """Bring in an exported campaign, for a group to take with /newgame.

    FILES is its file, or all the parts in which the chat sent it.
    """
    from backend.store.campaign import arrivals
    from backend.table.export import importer
    from content.wording import Reader

    with database() as db, _whole(files) as source:
        arrival = importer.bring_in(db, source, arrivals.OPERATOR)
    click.echo(f"{Reader('en')(arrival.news)}\n{arrival.command}")


def _listed(name: str, game: str, is_open: bool, title: str, group: str, started_at: float) -> str:
    day = f"{datetime.fromtimestamp(started_at, UTC):%Y-%m-%d %H:%M} UTC"
    about = " · ".join(filter(None, (title, group)))
    return f"{name}  {game:9} {'open' if is_open else 'ended':6} {day}  {about}"


@contextmanager
def _whole(files: tuple[Path, ...]) -> Iterator[IO[bytes]]:
    from backend.table.export import layout
    from rules.engine.language.phrases import Refusal

    parts = {part: file for file in files if (part := layout.part_named(file.name))}
    if len(files) == 1 and not parts:
        with files[0].open("rb") as source:
            yield source
        return
    first = min(parts, default=layout.Part("", 1, 0))
    wanted = [first._replace(number=number) for number in range(1, first.parts + 1)]
    if len(files) != len(wanted) or sorted(parts) != wanted:
        raise Refusal("import-parts-missing")
    with tempfile.TemporaryFile() as joined:
        joined.writelines(parts[part].read_bytes() for part in wanted)
        yield joined
