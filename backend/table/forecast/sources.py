"""A fight that is ready to be played many times: from a campaign, an export or a starter adventure."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from rapidfuzz import process

from backend.table import games
from backend.table.export import importer
from backend.table.export.archive import Archive
from backend.table.forecast.trials import SeededChance
from rules.engine import decision
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Text, joined
from rules.engine.play import Play
from rules.engine.ruleset import AnyRuleset
from rules.engine.scene import placement, saved_maps
from rules.engine.sight import Sight, Viewer
from rules.engine.state.world import World
from rules.features.adventure import prepared
from rules.features.adventure.demo import stage_demo
from rules.features.homebrew.entries import ruleset_of
from rules.features.tactics import simulation

_GM = Viewer(gm=True)


class Staged(NamedTuple):
    name: str
    ruleset: AnyRuleset
    world: World[Any, Any]

    @property
    def heroes(self) -> Mapping[str, Text]:
        return simulation.heroes(Sight(self.ruleset, self.world, _GM))


def find(source: str, encounter: str) -> list[Staged]:
    if Path(source).is_file():
        return [_exported(Path(source), encounter)]
    demos = {game: games.ruleset(game).demo for game in games.GAMES}
    known = {key: game for game, demo in demos.items() for key in (demo.key, *demo.encounters)}
    wanted = [fold(word) for word in (source, encounter) if word]
    found = [key for key, game in known.items() if all(word in (fold(key), game) for word in wanted)]
    if not found:
        raise _unknown(" ".join(filter(None, (source, encounter))), list(known))
    return [built_in(known[key], key) for key in found]


def built_in(game: str, key: str) -> Staged:
    """A starter adventure's fight with fresh heroes, as many as the encounter is meant for."""
    ruleset, chance = games.ruleset(game), SeededChance("stage")
    play = Play(ruleset, decision.new_world(ruleset, Text.of(key), chance), _GM, chance)
    decision.conclude(play, stage_demo)
    layout = ruleset.demo.encounters.get(key)
    lacking = len(layout.entrances) - len(simulation.heroes(play)) if layout else 0
    for hero in prepared.reserve(play)[:lacking]:
        placement.spawn(play, hero)
    return Staged(key, ruleset, simulation.set_stage(ruleset, play.world, key if layout else "", chance))


def _exported(path: Path, typed: str) -> Staged:
    with path.open("rb") as file:
        archive = Archive(file)
        manifest = archive.manifest()
        world = importer.world_of(archive, manifest)
    ruleset = ruleset_of(games.ruleset(manifest.ruleset), world)
    saved = saved_maps.listed(Sight(ruleset, world, _GM))
    chosen = next((each for each in saved if fold(typed) in (fold(each.name), fold(each.id))), None)
    if typed and chosen is None:
        raise _unknown(typed, [each.name for each in saved])
    world = simulation.set_stage(ruleset, world, chosen.id if chosen else "", SeededChance("stage"))
    return Staged(chosen.name if chosen else manifest.title, ruleset, world)


def _unknown(typed: str, names: list[str]) -> Refusal:
    if not names:
        return Refusal("no-encounters")
    nearest_first = [name for name, _, _ in process.extract(typed, names, limit=None)]
    return Refusal("forecast-source-unknown", text=typed[:80], choices=joined(*nearest_first))
