"""Whether a table lists items or creatures."""

import re
from collections.abc import Sequence
from functools import lru_cache

from backend.packs.problems import Problem, Where
from backend.packs.vocabulary import Vocabulary, listed
from rules.engine.language.names import same
from rules.engine.language.phrases import say
from rules.features.homebrew.kinds import Kind, kind_named

_SORTS = ("item", "creature")
_WORD = re.compile(r"[A-ZА-ЯЁ]?[a-zа-яё]+|[A-ZА-ЯЁ]+s?")
_LONGEST_TITLE = 80
_DAMAGE = ("damage", "faces")
#: So many columns that only the other list has outweigh a name.
_TELLING = 2


@lru_cache(maxsize=1024)
def sorts_named(title: str) -> frozenset[str]:
    """The lists that a title speaks of, as «Монстры болот» does of creatures."""
    named = [(sort, listed(f"pack-words-{sort}")) for sort in _SORTS]
    return frozenset(sort for word in _WORD.findall(title[:_LONGEST_TITLE]) for sort in same(word, named))


def kind_of(words: Vocabulary, header: Sequence[str], titles: Sequence[str], where: Where) -> Kind:
    """The first title that names one list decides, or else the columns do. They are items if nothing says."""
    items, creatures = (kind_named(words.sight.ruleset, sort) for sort in _SORTS)
    of_items, of_creatures = (_weights(words, kind, header) for kind in (items, creatures))
    only_items, only_creatures = of_items.keys() - of_creatures, of_creatures.keys() - of_items
    named = next((sorts for sorts in map(sorts_named, titles) if len(sorts) == 1), frozenset())
    if creatures.name in named:
        if len(only_items) >= _TELLING and not only_creatures:
            raise Problem(say("pack-creatures-or-items"), where)
        return creatures
    if items.name in named and (only_items or len(only_creatures) < _TELLING):
        return items
    return creatures if sum(of_creatures.values()) > sum(of_items.values()) else items


def _weights(words: Vocabulary, kind: Kind, header: Sequence[str]) -> dict[str, float]:
    """A column that may well mean something else counts for half. So does damage, which both lists have."""
    found = ((cell, field) for cell in header if (field := words.field(kind.form, cell)))
    return {cell: 0.5 if f.is_doubtful(kind) or f.keys[-1] in _DAMAGE else 1 for cell, f in found}
