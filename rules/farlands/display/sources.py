"""Whose each article of the reference is, by its key."""

from rules.engine.display.sheet import Source

#: The book has only a heading for these, or nothing at all.
_OURS = {
    *("defence", "tiers", "saves", "persuasion", "stunned", "bandaged"),
    *("burning", "suffocating", "poisoned", "diseased", "addicted", "withdrawal"),
}
#: It gives these in full. It gives the rest with gaps or contradictions, which Kostyor has settled.
_AS_PRINTED = {
    *("build", "agility", "vitality", "resolve", "intellect", "perception", "regrip", "reload", "defend"),
    *("defending", "petrified", "transfixed", "charmed", "nauseated", "deaf", "entangled", "silenced"),
    *("fatigued", "exhausted", "frightened"),
}


def source(key: str) -> Source:
    return "ours" if key in _OURS else "book" if key in _AS_PRINTED else "settled"
