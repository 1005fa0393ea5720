"""`kostyor export` and `kostyor import`."""

from pathlib import Path

import click

from backend.commands.common import database


@click.command()
@click.argument("campaign", required=False)
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def export(campaign: str | None, file: Path | None) -> None:
    """Save a whole campaign as one file.

    CAMPAIGN is its id or its title; without one, the campaigns are listed. FILE is ID.kostyor.zip unless
    given, and is never overwritten.
    """
    from backend.table.moving import layout, packing

    with database() as db:
        sql = "SELECT id, ruleset, is_open, title FROM campaigns WHERE chat_id ORDER BY created_at"
        rows = db.run(sql).fetchall()
        listing = "\n".join(
            f"{n}  {game:9} {'open' if on else 'ended':6} {title}" for n, game, on, title in rows
        )
        listing = listing or "There are no campaigns."
        if campaign is None:
            click.echo(listing)
            return
        found = [row["id"] for row in rows if campaign.casefold() in (row["id"], row["title"].casefold())]
        if len(found) != 1:
            how_many = "Several campaigns are" if found else "No campaign is"
            raise click.ClickException(f"{how_many} called {campaign!r}. Give one of these ids:\n{listing}")
        file = file or Path(found[0] + layout.SUFFIX)
        # It holds the GM's secrets.
        file.touch(0o600, exist_ok=False)
        try:
            with file.open("wb") as output:
                packing.write(db, found[0], output)
        except BaseException:
            file.unlink()
            raise
    click.echo(f"Saved {file}.")


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_(file: Path) -> None:
    """Bring in an exported campaign, for a group to take with /newgame."""
    from backend.store import arrivals
    from backend.table.moving import unpacking
    from content.wording import Reader

    with database() as db, file.open("rb") as source:
        arrival = unpacking.bring_in(db, source, arrivals.OPERATOR)
    click.echo(f"{Reader('en')(arrival.news)}\n{arrival.command}")
