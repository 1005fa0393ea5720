"""The `kostyor` command."""

import gc

import click

from backend import logs, versions
from backend.cli import backup, content, doctor, export, simulate


@click.group(invoke_without_command=True)
@click.option("--hosted", is_flag=True, help="Make no new database unless DATABASE_PATH is set.")
@click.pass_context
def main(context: click.Context, hosted: bool) -> None:
    """Serve Kostyor: a Telegram bot and Mini App for tabletop RPGs.

    With BOT_TOKEN it plays in Telegram. Without one it starts a sandbox on this machine.
    Settings come from the environment or from .env: PORT is 8080 unless set, and DATABASE_PATH
    is data/kostyor.db. docs/hosting/running.md lists the rest.
    """
    # The doctor lists this among its findings.
    if context.invoked_subcommand != "doctor" and (fault := versions.fault()):
        raise click.ClickException(fault)
    if context.invoked_subcommand:
        return
    # Start-up makes almost no garbage, and looking for it takes a fifth of the time.
    gc.disable()
    # Imported here so that --help answers at once.
    from backend.server import run
    from backend.settings import CannotStart, need_lasting_database, read_settings

    logs.set_up()
    try:
        settings = read_settings()
        if hosted:
            need_lasting_database(settings)
        run(settings)
    except CannotStart as trouble:
        raise click.ClickException(str(trouble)) from None
    finally:
        gc.enable()


main.add_command(simulate.simulate)
main.add_command(export.export)
main.add_command(export.import_)
main.add_command(backup.backup)
main.add_command(backup.restore)
main.add_command(doctor.doctor)
main.add_command(content.content)
