"""`kostyor doctor`."""

import asyncio

import click

from backend.cli.common import one_line_errors

_MARKS = {"ok": ("ok  ", "green"), "note": ("note", "yellow"), "problem": ("FAIL", "red")}


@click.command()
def doctor() -> None:
    """Check the set-up, and say how to mend what is wrong. It changes nothing, and can run while serving."""
    from backend.doctor import examine
    from backend.settings import read_settings

    with one_line_errors():
        findings = asyncio.run(examine(read_settings()))
    for finding in findings:
        mark, colour = _MARKS[finding.verdict]
        click.echo(f"{click.style(mark, fg=colour)}  {finding.subject}: {finding.text}")
        if finding.remedy:
            click.echo(f"      {finding.remedy}")
    if any(finding.verdict == "problem" for finding in findings):
        raise SystemExit(1)
