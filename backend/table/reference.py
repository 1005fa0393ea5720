"""Looking up a rule by name."""

from functools import cache, lru_cache

from rapidfuzz import fuzz

from backend.table import games
from content.wording import Reader
from rules.core.names import fold
from rules.core.phrases import LANGUAGES
from rules.core.sheet import Article

MOST_FOUND = 8
_CLOSE_ENOUGH = 75


@cache
def _index(game: str) -> list[tuple[Article, set[str]]]:
    return [
        (
            article,
            {
                _key(Reader(language)(name))
                for name in (article.title, *article.names)
                for language in LANGUAGES
            },
        )
        for article in games.ruleset(game).articles()
    ]


def _key(text: str) -> str:
    return "".join(letter for letter in fold(text) if letter.isalnum())


@lru_cache(maxsize=4096)
def term(game: str, label: str) -> str:
    """The longest start of a label that names an article, as «Ранен» does in «Ранен 2 · 3 хода»."""
    words = label.split()[:8]
    starts = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    return next((start for start in starts if any(_key(start) in names for _, names in _index(game))), "")


def look_up(text: str, game_names: list[str]) -> list[tuple[str, Article]]:
    """Exact matches; failing that, names that contain the text; failing that, the nearest ones."""
    wanted = _key(text[:200])
    if not wanted:
        return []
    index = [(game, article, names) for game in game_names for article, names in _index(game)]
    found = [(game, article) for game, article, names in index if wanted in names]
    if found:
        return found[:MOST_FOUND]
    scored = [
        (max(fuzz.ratio(wanted, name) + (100 if wanted in name else 0) for name in names), game, article)
        for game, article, names in index
    ]
    scored.sort(key=lambda row: -row[0])
    least = 100 if scored[0][0] >= 100 else max(_CLOSE_ENOUGH, scored[0][0] - 3)
    return [(game, article) for score, game, article in scored[:MOST_FOUND] if score >= least]
