"""`kostyor simulate`."""

import sys
from typing import TYPE_CHECKING, Any

import click

from backend.cli.common import one_line_errors

if TYPE_CHECKING:
    from backend.table.forecast.sources import Staged
    from backend.table.forecast.tally import Estimate, Tally


@click.command()
@click.argument("source", required=False)
@click.option(
    "--encounter", default="", metavar="NAME", help="A saved encounter of the file, not its present map."
)
@click.option(
    "--runs", default=100, show_default=True, type=click.IntRange(2, 100_000), help="Fights to play."
)
@click.option("--seed", type=int, help="The same seed gives the same figures.  [default: random]")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each encounter.")
def simulate(source: str | None, encounter: str, runs: int, seed: int | None, as_json: bool) -> None:
    """Play a fight many times and report the party's chances.

    SOURCE is a built-in encounter such as `bridge`, a game for all of its encounters, or a file from
    /export. Without one, every built-in encounter is played.
    """
    import secrets

    import orjson

    from backend.table.forecast import sources, trials
    from backend.table.forecast.tally import Tally

    seed = secrets.randbelow(10**6) if seed is None else seed
    with one_line_errors():
        fights = sources.find(source or "", encounter)
    for staged in fights:
        quiet = not sys.stderr.isatty()
        with click.progressbar(range(runs), label=staged.name, file=sys.stderr, hidden=quiet) as numbers:
            try:
                tally = Tally([trials.play(staged.ruleset, staged.world, seed, n) for n in numbers])
            except trials.TooSlow:
                raise click.ClickException(
                    f"One fight took over {trials.FIGHT_SECONDS} s. Make it smaller."
                ) from None
        click.echo(orjson.dumps(_data(staged, tally, seed)) if as_json else _text(staged, tally, seed))


def _data(staged: "Staged", tally: "Tally", seed: int) -> dict[str, Any]:
    def figures(estimate: "Estimate") -> dict[str, float]:
        return {name: round(getattr(estimate, name), 4) for name in ("value", "margin", "low", "high")}

    return {
        "ruleset": staged.ruleset.name,
        "encounter": staged.name,
        "runs": len(tally.outcomes),
        "seed": seed,
        "win": figures(tally.won_by("party")),
        "undecided": figures(tally.won_by("none")),
        "rounds": figures(tally.rounds),
        "hero_falls": figures(tally.falls()),
        "heroes": {name.en: figures(tally.falls(hero)) for hero, name in staged.heroes.items()},
    }


def _text(staged: "Staged", tally: "Tally", seed: int) -> str:
    def percent(chance: "Estimate") -> str:
        return f"{chance.value:.0%} ± {max(1, round(100 * chance.margin))}"

    figures = {
        "The party wins": percent(tally.won_by("party")),
        "Undecided": percent(undecided) if (undecided := tally.won_by("none")).value else "",
        "Rounds": f"{tally.rounds.value:.1f} ± {tally.rounds.margin:.1f}",
        "A hero falls": percent(tally.falls()),
        **{f"  {name.en}": percent(tally.falls(hero)) for hero, name in staged.heroes.items()},
    }
    heading = f"{staged.name} ({staged.ruleset.name}): {len(tally.outcomes)} fights, seed {seed}"
    return "\n".join((heading, *(f"  {label:16} {value}" for label, value in figures.items() if value)))
