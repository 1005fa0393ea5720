"""The steps from each stored format to the next. They work on plain JSON, so no later model can break one."""

from collections.abc import Callable, Mapping
from typing import Any

#: Given the game's name, then an entity's key or "events", then the data, it gives the new data.
Upgrade = Callable[[str, str, Any], Any]

#: Today's kind for each kind of record that has been renamed. An `Upgrade` is given today's key.
#: Undo images and exports are renamed as they are read, and state rows by an alembic revision.
RENAMED_KINDS: Mapping[str, str] = {}

#: One for each change. Each hands back as it is whatever does not concern it.
_PARTS_OF_FORMAT_2: tuple[Upgrade, ...] = ()


def to_format_2(game: str, key: str, data: Any) -> Any:
    for part in _PARTS_OF_FORMAT_2:
        data = part(game, key, data)
    return data
