"""Reads a game's data files."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def folders() -> dict[str, Traversable]:
    """Each game's folder by its name, with `common` and `messages`."""
    return {folder.name: folder for folder in files("content").iterdir() if folder.is_dir()}


def read_content(game: str) -> dict[str, Any]:
    """Every YAML file of `common` and then of the game's folder, by its stem."""
    content: dict[str, Any] = {}
    for folder in ("common", game):
        for file in folders()[folder].iterdir():
            stem, _, suffix = file.name.partition(".")
            if suffix == "yaml":
                content[stem] = content.get(stem, {}) | yaml.load(file.read_text(encoding="utf-8"), _Loader)
    return content
