"""A file's warnings: whatever was left out, converted or taken for something."""

from backend.packs.formats.nodes import Node
from rules.engine.language.phrases import Phrase, Value, joined, say

_MOST, _MOST_NAMES = 20, 5


class Notices:
    def __init__(self) -> None:
        #: Each with the entries that it is about, if it names any.
        self._told: dict[object, tuple[Phrase, list[Value]]] = {}

    def add(self, warning: Phrase) -> None:
        self._told.setdefault(warning.model_dump_json(), (warning, []))

    def once(self, code: str, cell: Node, **values: Value) -> None:
        """Warn once for a whole column, with its first such cell as the example."""
        column = cell.where.field[:40]
        self._told.setdefault((code, column), (say(code, column=column, **values), []))

    def of_remark(self, cell: Node, remark: str) -> None:
        self.once("pack-remark-ignored", cell, remark=remark[:40], text=cell.text[:40])

    def of_entry(self, warning: Phrase, name: Value) -> None:
        """One warning serves all the entries, as its `names`."""
        self._told.setdefault(warning.model_dump_json(), (warning, []))[1].append(name)

    @property
    def shown(self) -> tuple[Value, ...]:
        said: list[Value] = []
        for warning, names in self._told.values():
            listed = joined(*names[:_MOST_NAMES], "…" if names[_MOST_NAMES:] else "")
            said.append(say(warning.code, **warning.values, names=listed) if names else warning)
        more = [say("pack-more-warnings", count=len(said) - _MOST)] if said[_MOST:] else []
        return (*said[:_MOST], *more)
