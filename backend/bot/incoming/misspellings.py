"""Tells a slip in one of our commands from a command of another bot in the same group."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

_ALIKE = 80
#: Popular bots' commands that look like slips in ours.
OF_OTHER_BOTS = frozenset(("all", "notes", "play", "report", "rules", "stats", "stop", "top", "tr"))


def meant(typed: str, commands: Iterable[str]) -> str | None:
    """The command that differs by a letter or so, or by two letters changing places."""
    known = list(commands)
    if near := process.extractOne(typed, known, scorer=fuzz.ratio, score_cutoff=_ALIKE):
        return near[0]
    return next((c for c in known if sorted(c) == sorted(typed) and OSA.distance(c, typed) == 1), None)
