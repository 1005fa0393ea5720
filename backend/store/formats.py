"""The version of what is stored as JSON, and the one chain that reads older versions."""

from collections.abc import Callable
from typing import Any

import orjson

#: `UPGRADES[n]` turns version n + 1 into n + 2. It is given the game's name, then an entity's key or
#: "events", then the data. State rows, undo images and log events all pass through it.
UPGRADES: tuple[Callable[[str, str, Any], Any], ...] = ()
VERSION = len(UPGRADES) + 1


def upgraded(ruleset: str, key: str, version: int, data: Any) -> Any:
    if version > VERSION:
        raise ValueError(f"{key} is stored in format {version}, and this Kostyor reads up to {VERSION}")
    for upgrade in UPGRADES[version - 1 :]:
        data = upgrade(ruleset, key, data)
    return data


def to_json(data: Any) -> str:
    return orjson.dumps(data).decode()
