"""The versions of Python and SQLite that Kostyor runs on. The scripts run this file to choose a Python."""

import sqlite3
import sys

#: aiogram has no release for anything newer. pyproject.toml states the same range.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
#: For RETURNING, and for ON CONFLICT with no target.
OLDEST_SQLITE = (3, 35)


def _dotted(version: "tuple[int, ...]") -> str:
    return ".".join(map(str, version))


def python_fault() -> str:
    """What is wrong with this Python and how to mend it, in one line. Empty if nothing is."""
    if OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        return ""
    return (
        f"Kostyor needs Python {_dotted(OLDEST_PYTHON)} to {_dotted(NEWEST_PYTHON)}, "
        f"and this is {_dotted(sys.version_info[:2])}. Install one of those, and run Kostyor with it."
    )


def fault() -> str:
    """What is wrong with this Python or its SQLite, in one line. Empty if nothing is."""
    if python_fault() or sqlite3.sqlite_version_info >= OLDEST_SQLITE:
        return python_fault()
    return (
        f"Kostyor needs SQLite {_dotted(OLDEST_SQLITE)} or newer, and this Python has "
        f"{_dotted(sqlite3.sqlite_version_info)}. Upgrade the system, or use a Python that brings its own, "
        f"as `uv python install {_dotted(OLDEST_PYTHON)}` does."
    )


if __name__ == "__main__":
    sys.exit(fault() or 0)
