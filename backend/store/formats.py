"""The version of what is stored as JSON, and the one chain that reads older versions."""

from typing import Any

import orjson

from backend.store import upgrades

#: `UPGRADES[n]` turns version n + 1 into n + 2. State rows, undo images and log events all pass through it.
UPGRADES: tuple[upgrades.Upgrade, ...] = (upgrades.to_format_2,)
VERSION = len(UPGRADES) + 1


def current_key(key: str) -> str:
    """Today's key of an entity that was stored under this one."""
    kind, colon, name = key.partition(":")
    return upgrades.RENAMED_KINDS.get(kind, kind) + colon + name


def upgraded(ruleset: str, key: str, version: int, data: Any) -> Any:
    if version > VERSION:
        raise ValueError(f"{key} is stored in format {version}, and this Kostyor reads up to {VERSION}")
    for upgrade in UPGRADES[version - 1 :]:
        data = upgrade(ruleset, key, data)
    return data


def to_json(data: Any) -> str:
    return orjson.dumps(data).decode()
