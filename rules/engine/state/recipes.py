"""What making a thing takes: tools that stay and materials that go, each by its key in the item list."""

from collections.abc import Iterable, Mapping

from rules.engine.language.phrases import Phrase, joined, say
from rules.engine.state.items import AnItem, Item, replaced


def owned(items: Iterable[Item], key: str) -> int:
    return sum(item.count for item in items if item.key == key)


def lacking(items: tuple[Item, ...], needs: Mapping[str, int], listed: Mapping[str, Item]) -> Phrase | None:
    """A refusal's phrase that names all that is missing, or None."""
    missing = [
        say("item-counted", name=listed[key].name if key in listed else key, count=short)
        for key, count in needs.items()
        if (short := count - owned(items, key)) > 0
    ]
    return say("items-lacking", items=joined(*missing)).waivable("supply") if missing else None


def consumed(items: tuple[AnItem, ...], needs: Mapping[str, int]) -> tuple[AnItem, ...]:
    """The items that are left. Check `lacking` first."""
    for key, count in needs.items():
        for item in [item for item in items if item.key == key]:
            taken = min(count, item.count)
            items, count = replaced(items, item.but(count=item.count - taken)), count - taken
    return items
