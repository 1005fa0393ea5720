"""The `kostyor` command."""

import asyncio
import logging

import click

from backend.commands import moving, simulating


@click.group(invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    """Serve Kostyor: a Telegram bot and Mini App for tabletop RPGs.

    With BOT_TOKEN it plays in Telegram. Without one it starts a sandbox on this machine.
    Settings come from the environment or from .env; docs/running.md lists them.
    """
    if context.invoked_subcommand:
        return
    # Imported here so that --help answers at once.
    from backend.server import serve
    from backend.settings import CannotStart, read_settings

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    try:
        asyncio.run(serve(read_settings()))
    except CannotStart as trouble:
        raise click.ClickException(str(trouble)) from None


main.add_command(simulating.simulate)
main.add_command(moving.export)
main.add_command(moving.import_)
