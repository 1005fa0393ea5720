"""The benchmark's command line and its table."""

import asyncio
import json
import os
import platform
import resource
import tempfile
from dataclasses import asdict
from pathlib import Path

import click

from backend.table import games
from tests.bench import crowd, imports, latency, phone, survey

PARTS = {
    "actions": latency.actions,
    "start": latency.start,
    "scale": latency.scale,
    "sight": latency.sight,
    "press": latency.press,
    "phone": phone.measure,
    "imports": imports.measure,
    "chores": crowd.chores,
    "load": crowd.load,
    "survey": survey.measure,
    "soak": crowd.soak,
}


@click.command(help=f"Measure these parts, by default all but the ten-minute soak: {', '.join(PARTS)}.")
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)), metavar="[PART]...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@click.option("--game", type=click.Choice(games.GAMES), help="Survey only this game.")
@click.option("--only", default="", metavar="PATTERN", help="Survey only these: 'action travel|page notes'.")
@click.option(
    "--old", type=click.Path(path_type=Path), help="Keep the survey's old campaigns in this folder."
)
@click.option("--profile", is_flag=True, help="Print the survey's profile in the old campaign.")
def main(parts, as_json, **for_survey):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))
    machine = {"cores": os.cpu_count(), "python": platform.python_version(), "load": os.getloadavg()[0]}
    figures = []
    for part in parts or [name for name in PARTS if name != "soak"]:
        click.echo(f"Measuring: {part}…", err=True)
        # Beside the code, because /tmp may be memory, where a durable write costs nothing.
        with tempfile.TemporaryDirectory(dir=".venv") as folder:
            options = for_survey if part == "survey" else {}
            figures += asyncio.run(PARTS[part](Path(folder).resolve(), **options))
    if as_json:
        click.echo(json.dumps({"machine": machine, "figures": [asdict(f) | {"met": f.met} for f in figures]}))
        return
    click.echo("| Measure | Result | At most | Met | Detail |\n|---|---|---|---|---|")
    for figure in figures:
        target = "" if figure.target is None else f"{figure.target:g} {figure.unit}"
        value = float(f"{figure.value:.3g}")
        met = {None: "", True: "yes", False: "**no**"}[figure.met]
        click.echo(f"| {figure.name} | {value:g} {figure.unit} | {target} | {met} | {figure.detail} |")
    click.echo("\n{cores} cores, Python {python}, load average {load:.1f} at the start".format(**machine))


if __name__ == "__main__":
    main()
