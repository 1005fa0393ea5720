"""The rules reference, searched by name: the game's articles, lists and options, and the table's own."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from rapidfuzz import fuzz, process

from backend.table import games
from backend.table.views import glossary
from content.wording import Reader
from rules.engine.display import options
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.sheet import Article
from rules.engine.language import queries
from rules.engine.language.names import fold
from rules.engine.language.phrases import LANGUAGES, Text, Value, joined, say
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight
from rules.features.homebrew import wording
from rules.features.homebrew.kinds import Kind, kinds_of
from rules.features.house_rules import table_rulings
from rules.features.house_rules.table_rulings import TableRule

MOST_FOUND = 8
#: Out of 100: the least likeness of a name, and how far it may fall short of the best.
_CLOSE_ENOUGH, _AS_CLOSE = 75, 3


class _Row(NamedTuple):
    titles: frozenset[str]
    #: Every name that finds the article, its titles included.
    names: frozenset[str]
    #: An article that depends on the campaign is a function, and is written only when it is found.
    article: Article | Callable[[AnySight], Article]
    gm_only: bool = False
    #: The title in each language, as it is written.
    spellings: tuple[str, ...] = ()


class Found(NamedTuple):
    game: str
    article: Article
    #: This table's rulings on the article.
    rulings: tuple[TableRule, ...] = ()

    @property
    def origin(self) -> Value:
        return say(f"rule-source-{self.article.source}")

    @property
    def ruled(self) -> Value:
        """The rulings as a line. Empty for a ruling that has no article, and so is shown as one."""
        texts = [rule.text for rule in self.rulings if rule.text != self.article.body]
        return say("rule-at-this-table", text=joined(*texts, separator="\n")) if texts else ""


def _key(text: str) -> str:
    return "".join(letter for letter in fold(text) if letter.isalnum())


def _keys(*names: Value) -> frozenset[str]:
    return frozenset(_key(Reader(language)(name)) for name in names for language in LANGUAGES)


def _spellings(title: Value) -> tuple[str, ...]:
    return tuple(Reader(language)(title) for language in LANGUAGES)


@cache
def _printed(game: str) -> list[_Row]:
    ruleset = games.ruleset(game)
    articles = [*(entry.article for entry in glossary.entries(game)), *ruleset.hooks(DisplayHooks).articles()]
    rows = [
        _Row(_keys(a.title), _keys(a.title, *a.names), a, spellings=_spellings(a.title)) for a in articles
    ]
    for key in ruleset.options_type.model_fields:
        title = say(f"{game}-option-{key}")
        article = partial(options.article, key=key)
        rows.append(_Row(_keys(title), _keys(title), article, spellings=_spellings(title)))
    return rows


@lru_cache(maxsize=8192)
def _listed(kind: Kind, key: str, *names: Text) -> _Row:
    article = partial(wording.article, kind=kind, key=key)
    return _Row(_keys(*names[:1]), _keys(*names), article, kind.secrecy == "always", _spellings(names[0]))


@lru_cache(maxsize=256)
def index(ruleset: AnyRuleset) -> list[_Row]:
    """Every article of a campaign. A homebrew entry takes over the names of the article that it replaces."""
    own, listed, taken = [], [], set[str]()
    for kind in kinds_of(ruleset):
        built_in = kind.titles(ruleset.printed)
        for key, title in kind.titles(ruleset).items():
            if (kind.name, key) in ruleset.own_entries:
                own.append(_listed(kind, key, title, built_in.get(key, title), *kind.aliases(ruleset, key)))
                if not kind.unexplained:
                    taken |= own[-1].names
            elif kind.unexplained:
                listed.append(_listed(kind, key, title))
    kept = (row for row in _printed(ruleset.name) if row.titles.isdisjoint(taken))
    return [*own, *(row._replace(names=row.names - taken) for row in kept), *listed]


@lru_cache(maxsize=4096)
def _term(game: str, own: frozenset[str], label: str) -> str:
    words = label.split()[:8]
    starts = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    # The first word of «В ярости» is not the letter of Восприятие.
    meant = (start for start in starts if len(start) > 1 or start == label)
    return next((start for start in meant if _key(start) in own or _key(start) in _terms(game)), "")


@cache
def _terms(game: str) -> frozenset[str]:
    return frozenset(name for row in _printed(game) if isinstance(row.article, Article) for name in row.names)


@lru_cache(maxsize=256)
def _own_terms(ruleset: AnyRuleset) -> frozenset[str]:
    return _keys(*(entry.name for entry in ruleset.own_entries.values() if entry.sort != "creature"))


def term(ruleset: AnyRuleset, label: str) -> str:
    """The longest start of a label that names an article, as «Ранен» does in «Ранен 2 · 3 хода»."""
    return _term(ruleset.name, _own_terms(ruleset.for_players), label)


def find(text: str, sight: AnySight | None) -> list[Found]:
    """The nearest articles that this viewer may read. With no sight, those of every game's book."""
    if sight is None:
        rows = [(game, r) for game in games.GAMES for r in _printed(game) if isinstance(r.article, Article)]
        nearest = _nearest(text, rows)
        return _spelled_out([Found(game, r.article) for game, r in nearest if isinstance(r.article, Article)])
    if entry := glossary.named(sight.ruleset.name, text):
        text = text if _key(text) in _keys(entry.term) else entry.term.ru
    known = [row for row in index(sight.ruleset) if sight.viewer.knows_secrets or not row.gm_only]
    rulings = [(_key(rule.topic), rule) for rule in table_rulings.in_force(sight)]
    known += list(_rulings_without_article(rulings, known))
    found = []
    for game, row in _nearest(text, [(sight.ruleset.name, row) for row in known]):
        article = row.article if isinstance(row.article, Article) else row.article(sight)
        found.append(Found(game, article, tuple(rule for topic, rule in rulings if topic in row.names)))
    # Several articles may share a name, and a ruling is said once.
    return _spelled_out(
        [
            f._replace(rulings=()) if f.rulings in [e.rulings for e in found[:n]] else f
            for n, f in enumerate(found)
        ]
    )


def _spelled_out(found: list[Found]) -> list[Found]:
    """Each of the game's articles ends with the terms that it uses. The table's own are left as written."""
    titles = [each.article.title for each in found]
    spelled = []
    for each in found:
        article = each.article
        if article.source != "table":
            explained = {entry for entry in glossary.entries(each.game) if say(entry.code) in titles}
            legend = glossary.legend(each.game, article.body, explained)
            article = replace(article, body=joined(article.body, legend, separator="\n\n"))
        spelled.append(each._replace(article=article))
    return spelled


def _rulings_without_article(rulings: Iterable[tuple[str, TableRule]], rows: list[_Row]) -> Iterator[_Row]:
    for topic, rule in rulings:
        if all(topic not in row.names for row in rows):
            names = frozenset([topic])
            yield _Row(names, names, Article(rule.topic, rule.text, source="table"), spellings=(rule.topic,))


def _nearest(text: str, rows: list[tuple[str, _Row]]) -> list[tuple[str, _Row]]:
    """Exact matches; failing that, names that contain the text, its other forms, and then the nearest."""
    wanted = _key(text[:200])
    if not wanted:
        return []
    if found := [(game, row) for game, row in rows if wanted in row.names]:
        return found[:MOST_FOUND]
    names = [name for _, row in rows for name in row.names]
    if not (near := [name for name in names if wanted in name]):
        query = queries.Query(text)
        if found := [(game, row) for game, row in rows if query.fit(row.spellings) <= queries.SAME_WORDS]:
            return found[:MOST_FOUND]
    least = 0 if near else _CLOSE_ENOUGH
    scores = process.extract(wanted, near or names, scorer=fuzz.ratio, score_cutoff=least, limit=None)
    close = {name: score for name, score, _ in scores if near or score >= scores[0][1] - _AS_CLOSE}
    found = [(game, row) for game, row in rows if not close.keys().isdisjoint(row.names)] if close else []
    return sorted(found, key=lambda pair: -max(close.get(name, 0) for name in pair[1].names))[:MOST_FOUND]
