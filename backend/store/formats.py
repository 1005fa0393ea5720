"""The version of what is stored as JSON, and the one chain that reads older versions."""

from typing import Any

import orjson

from backend.store import upgrades

#: `UPGRADES[n]` turns version n + 1 into n + 2. State rows, undo images and log events all pass through it.
UPGRADES: tuple[upgrades.Upgrade, ...] = (upgrades.to_format_2,)
VERSION = len(UPGRADES) + 1


def current(ruleset: str, key: str, version: int, data: Any) -> dict[str, Any]:
    """A stored entity in today's format and under today's key, or the several that it has become.

    None stands for an entity that does not exist, as in an undo image.
    """
    if (ruleset, key) == upgrades.EDITED_LISTS:
        parts = upgrades.homebrew_of_lists(data)
    else:
        kind, colon, name = key.partition(":")
        parts = {upgrades.RENAMED_KINDS.get(kind, kind) + colon + name: data}
    return {key: part and upgraded(ruleset, key, version, part) for key, part in parts.items()}


def upgraded(ruleset: str, key: str, version: int, data: Any) -> Any:
    if version > VERSION:
        raise ValueError(f"{key} is stored in format {version}, and this Kostyor reads up to {VERSION}")
    for upgrade in UPGRADES[version - 1 :]:
        data = upgrade(ruleset, key, data)
    return data


def to_json(data: Any) -> str:
    return orjson.dumps(data).decode()
