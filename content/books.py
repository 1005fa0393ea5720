"""Reads a game's data files."""

from importlib.resources import files
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_content(game: str) -> dict[str, Any]:
    """Every YAML file of `common` and then of the game's folder, by its stem."""
    content: dict[str, Any] = {}
    for folder in ("common", game):
        for file in (files("content") / folder).iterdir():
            stem, _, suffix = file.name.partition(".")
            if suffix == "yaml":
                content[stem] = content.get(stem, {}) | yaml.load(file.read_text(encoding="utf-8"), _Loader)
    return content
