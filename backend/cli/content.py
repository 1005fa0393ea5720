"""`kostyor content`."""

from pathlib import Path
from typing import Literal

import click

from backend.cli.common import NEW_FILE, one_line_errors


def _game(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    from backend.table.games import GAMES

    if name is None:
        return None
    game: str = click.Choice(list(GAMES), case_sensitive=False).convert(name, parameter, context)
    return game


_LANGUAGE = click.option(
    "--language", type=click.Choice(["en", "ru"]), default="en", show_default=True, help="Of the output."
)


@click.group()
def content() -> None:
    """Check a file of items, creatures or other content, or a map file."""


@content.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option("--ruleset", "game", metavar="NAME", callback=_game, help="The game. A map needs none.")
@_LANGUAGE
def check(file: str, game: str | None, language: Literal["en", "ru"]) -> None:
    """Read FILE as the bot would, and print what it holds or all that is wrong with it.

    FILE is a list of items or creatures as CSV or xlsx, a pack as YAML, a Universal VTT map or a One
    Page Dungeon. Nothing is stored.
    """
    from backend.packs import problems, reader
    from backend.packs.maps import reader as map_reader
    from backend.table import games
    from content.wording import Reader
    from rules.engine.language.phrases import Phrase
    from rules.features.homebrew.kinds import kinds_of

    with one_line_errors(), click.open_file(file, "rb") as opened:
        raw = opened.read(problems.LARGEST_MAP_MIB * problems.MIB + 1)
    name, read = problems.shown_name(Path(file).name), Reader(language, knows_secrets=True)
    if problems.is_map(name, raw):
        game = game or next(iter(games.GAMES))
        found_map = map_reader.read(game, name, raw)
        pending = found_map if isinstance(found_map, Phrase) else found_map.pending
    elif game is None:
        raise click.MissingParameter(param_hint="'--ruleset'", param_type="option")
    else:
        pending = reader.read(game, name, raw)
    ruleset = games.ruleset(game)
    if isinstance(pending, Phrase):
        raise click.ClickException(read(pending))
    entries = list(zip(pending.entries, pending.summaries, strict=True))
    for warning in pending.warnings:
        click.echo(read(warning), err=True)
    if pending.map:
        click.echo(f"{pending.map.name}\n{read(pending.map.summary)}")
    for kind in kinds_of(ruleset):
        found = [(entry, summary) for entry, summary in entries if entry.sort == kind.name]
        if found:
            click.echo(f"{read(kind.word('kinds'))}: {len(found)}")
        for homebrew, summary in found:
            replaces = read.say("pack-replaces") if homebrew.entry in kind.listed(ruleset) else ""
            secret = read.say("brew-secret") if homebrew.hidden and kind.secrecy == "optional" else ""
            names = " / ".join(dict.fromkeys((homebrew.name.ru, homebrew.name.en)))
            about = " ".join(read(homebrew.about).split())
            click.echo("  " + " · ".join(filter(None, (names, read(summary), about, secret, replaces))))


@content.command()
@click.argument("file", type=NEW_FILE)
@click.option("--ruleset", "game", required=True, metavar="NAME", callback=_game, help="The game.")
@_LANGUAGE
def template(file: Path, game: str, language: Literal["en", "ru"]) -> None:
    """Write a file to fill in.

    FILE's name says which: items.xlsx, items.csv, creatures.xlsx, creatures.csv or pack.yaml.
    """
    from backend.packs import templates
    from backend.table.members.templates import TEMPLATES

    if file.name not in TEMPLATES:
        raise click.BadParameter(f"its name must be one of {', '.join(TEMPLATES)}", param_hint="FILE")
    body = templates.write(game, file.name, language).body
    with one_line_errors(), file.open("xb") as new:
        new.write(body)
