"""How the battle map is shaded for a viewer."""

from rules.engine.sight import AnySight
from rules.engine.state import optics
from rules.engine.state.areas import NOWHERE, Area


def shades(sight: AnySight) -> dict[str, Area]:
    """Poor light, explored ground that is out of sight, and for the GM the fog. Empty ones are left out."""
    ground, seen, is_gm = sight.map, sight.in_sight, sight.viewer.knows_secrets
    shown = ground.area if is_gm else ground.area - ground.fog
    found = {"dim": NOWHERE, "dark": NOWHERE, "unseen": NOWHERE, "veil": ground.fog if is_gm else NOWHERE}
    # In poor light the GM needs to see where the lamps reach, also far from the party.
    if seen and not (is_gm and ground.light != "bright"):
        found["unseen"] = shown - seen - ground.fog
    if ground.light != "bright":
        obstacles, shown = optics.obstacles_of(ground), shown - found["unseen"]
        bright, lit = map(obstacles.with_faces, sight.lighting)
        lit = shown if ground.light == "dim" else lit
        found["dim"], found["dark"] = (shown & lit) - bright, shown - lit
    return {look: area for look, area in found.items() if area}
