"""The hit table, its odds, and the damage that each tier deals."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from rules.engine.language.phrases import Refusal, Sum, Term, say
from rules.farlands.state import Options

Tier = Literal["miss", "glancing", "full", "superb", "critical"]
TIERS: tuple[Tier, ...] = get_args(Tier)
#: The margins at which a glancing, a full and a superb hit begin.
Bands: TypeAlias = tuple[int, int, int]

_EDGES = ("glancing_from", "full_from", "superb_from")
_PRESETS: Mapping[str, Bands] = {"standard": (-4, 0, 10), "strict": (0, 5, 10)}


def bands_of(options: Options) -> Bands:
    return _PRESETS.get(options.hit_bands, (options.glancing_from, options.full_from, options.superb_from))


def amended(changed: Mapping[str, bool | int | str], key: str) -> Mapping[str, bool | int | str]:
    """The three numbers always show the table in force: a preset sets them, and changing one leaves it."""
    if key not in ("hit_bands", *_EDGES):
        return changed
    bands = dict(zip(_EDGES, bands_of(Options.model_validate(changed)), strict=True))
    if key == "hit_bands":
        return {**changed, **bands}
    bands[key] = int(changed[key])
    glancing, full, superb = bands.values()
    if not glancing <= full <= superb:
        raise Refusal("farlands-bands-out-of-order", glancing=glancing, full=full, superb=superb)
    preset = next((name for name, edges in _PRESETS.items() if edges == (glancing, full, superb)), "custom")
    return {**changed, **bands, "hit_bands": preset}


def tier_of(face: int, margin: int, bands: Bands) -> Tier:
    if face == 1:
        return "miss"
    if face == 20:
        return "critical" if margin >= 0 else "glancing"
    glancing, full, superb = bands
    if margin >= superb:
        return "superb"
    if margin >= full:
        return "full"
    return "glancing" if margin >= glancing else "miss"


@lru_cache(maxsize=1024)
def odds(advantage: int, bands: Bands, blind: bool) -> Mapping[Tier, Fraction]:
    """`advantage` is the attack bonus less the Defence. Half of all blind attacks miss outright."""
    counts = Counter(tier_of(face, face + advantage, bands) for face in range(1, 21))
    if blind:
        counts["miss"] += 20
    return {tier: Fraction(counts[tier], counts.total()) for tier in TIERS}


def counted(dice: Sequence[int], tier: Tier, absorption: int, pierce: int) -> Sequence[int]:
    """A glancing blow has only its first die. Absorption takes dice from the end, but never the first."""
    return dice[:1] if tier == "glancing" else dice[: max(1, len(dice) - max(0, absorption - pierce))]


def past_armour(dice: Sequence[int], tier: Tier, absorption: int, pierce: int) -> Sum:
    """When Absorption would take all the dice, its value is subtracted from the first die instead."""
    if tier != "glancing":
        if absorption - pierce < len(dice):
            return Sum(terms=tuple(Term(amount=face) for face in counted(dice, tier, absorption, pierce)))
        absorption -= pierce
    return Sum.of(dice[0]).plus(-absorption, say("farlands-absorption-short"))
