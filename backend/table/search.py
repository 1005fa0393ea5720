"""The one search, as the page `find/TEXT`. It reads only the viewer's own sight, offers and pages."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar, cast

from backend.table.faults import contained
from backend.table.input import edit_conflicts
from backend.table.member_sight import MemberSight
from backend.table.views import reference
from content.wording import Reader, codes
from rules.engine.action import Action
from rules.engine.display import router
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import Block, Button, Page, PageLink, Row, filled
from rules.engine.feature import SECTIONS, PageRoute
from rules.engine.gear import heaps
from rules.engine.language import queries, word_forms
from rules.engine.language.names import LONGEST_NAME
from rules.engine.language.phrases import LANGUAGES, Phrase, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.items import Item
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.features.creatures.actions import AddNpc
from rules.features.gear.loot import Give
from rules.features.house_rules.pages import KEY as RULINGS_PAGE
from rules.features.house_rules.table_rulings import RecordRule

KEY = "find"
LONGEST_QUERY = 60
#: In each group of results.
MOST_FOUND = 10
_SYNONYMS = "-synonyms"

T = TypeVar("T")


def key_of(query: str) -> str:
    return f"{KEY}/{query[:LONGEST_QUERY]}"


def is_key(key: str) -> bool:
    return key.startswith(f"{KEY}/")


class _Search:
    def __init__(self, sight: MemberSight, creature: Creature | None, query: str) -> None:
        self.sight, self.creature, self.text, self.query = sight, creature, query, queries.Query(query)
        viewer = sight.viewer
        self.readers = [Reader(each, viewer.knows_secrets, viewer.confidants) for each in LANGUAGES]

    def page(self) -> Page:
        links = _links(self.sight, self.creature)
        listed = [Row(link.title, note=link.summary, page=link.key) for link in links]
        on_pages, others = self.in_world(links)
        blocks = filled(
            Block(say("found-actions"), buttons=self._actions()),
            Block(say("found-pages"), self._best((*listed, *on_pages))),
            *others,
        )
        return Page(
            say("page-find"), sorted(blocks, key=self._block_fit), "" if blocks else say("found-nothing")
        )

    def in_world(self, links: list[PageLink]) -> tuple[list[Row], list[Block]]:
        """What needs neither the clock nor the log: the pages' rows, and the blocks of all else."""
        index = _index(self.sight, self.creature, links)

        def look() -> tuple[list[Row], list[Block]]:
            creatures, items = self._best(self._creatures()), self._best(self._items())
            shown = {self.readers[0](row.title) for row in (*creatures, *items) if not row.value}
            rules = [row for row in self._rules() if self.readers[0](row.title) not in shown]
            return self._best(_on_pages(links, index)), [
                Block(say("found-creatures"), creatures),
                Block(say("found-items"), items),
                Block(say("found-rules"), rules),
            ]

        key = (KEY, self.text, self.creature and self.creature.id, *(link.key for link in links))
        return self.sight.recent(key, look)

    def _block_fit(self, block: Block) -> int:
        titles = (part.title for part in block.parts if isinstance(part, Row))
        return self._fit(*titles, *(each.label for each in block.buttons))

    def _fit(self, *names: Value) -> int:
        by_name = self.query.fit([read(name) for name in names for read in self.readers])
        return min([by_name, *(self._synonym_fit(name.code) for name in names if isinstance(name, Phrase))])

    def _synonym_fit(self, label: str) -> int:
        return max(queries.SAME_WORDS, self.query.fit(_synonyms().get(label, ())))

    def _best(self, rows: Iterable[Row]) -> list[Row]:
        return _ranked((self._fit(row.title), row) for row in rows)[:MOST_FOUND]

    def _action_fit(self, action: type[Action]) -> int:
        labels, other_names = _names(action)
        by_others = max(queries.AMONG_WORDS, self.query.fit(other_names))
        return min(self.query.fit(labels), self._synonym_fit(action.label), by_others)

    def _actions(self) -> list[Button]:
        """Names are compared first, since an offer costs far more to work out."""
        campaign, found = self.sight.campaign, list[Button]()
        for action in _ranked((self._action_fit(each), each) for each in campaign.offered_types):
            hint = say(f"{action.label}-help") if action.commands else ""
            for offer in campaign.offers_of(self.sight.viewer, action)[:1]:
                found.append(Button(say(action.label), action.draft(**offer.start), hint, offer.refusal))
            if len(found) == MOST_FOUND:
                break
        return sorted(found, key=lambda each: each.refusal is not None)

    def _creatures(self) -> Iterator[Row]:
        sight = self.sight
        yield from (Row(c.name, c.cell.label, creature=c.id) for c in sight.creatures)
        if sight.viewer.knows_secrets and sight.campaign.has_action(AddNpc):
            for key, kind in sight.ruleset.bestiary.items():
                if self._fit(kind.name) < queries.NO_FIT:
                    yield Row(kind.name, note=say("found-in-bestiary"), buttons=self._offer(AddNpc, name=key))

    def _items(self) -> Iterator[Row]:
        sight, describe = self.sight, self.sight.hooks(DisplayHooks).describe_item

        def fits(item: Item) -> bool:
            return self.query.fit((item.name.ru, item.name.en)) < queries.NO_FIT and not item.natural

        for key, item in sight.ruleset.items.items():
            if fits(item):
                yield Row(item.name, note=describe(item), buttons=self._offer(Give, item=key))
        for owner in sight.creatures:
            if sight.viewer.is_privy_to(owner.id):
                for item in filter(fits, owner.items):
                    yield Row(item.name, f"×{item.count}", owner.name, creature=owner.id)
        for heap in heaps.heaps(sight):
            yield from (Row(item.name, f"×{item.count}", heap.title) for item in filter(fits, heap.items))

    def _rules(self) -> Iterator[Row]:
        for found in reference.find(self.text, self.sight):
            article = found.article
            text = joined(article.body, found.ruled, found.origin, separator="\n")
            yield Row(article.title, note=text, buttons=self._ruling(found))

    def _ruling(self, found: reference.Found) -> list[Button]:
        read = Reader(self.sight.campaign.language_of(self.sight.member), self.sight.viewer.knows_secrets)
        topic, text = read(found.article.title)[:LONGEST_NAME], ""
        if found.rulings:
            topic, text = found.rulings[0].topic, found.rulings[0].text
        seen = edit_conflicts.of_text(text, RULINGS_PAGE, read)
        return [replace(each, draft={**each.draft, **seen}) for each in self._offer(RecordRule, topic=topic)]

    def _offer(self, action: type[Action], **fields: Any) -> list[Button]:
        """The button of one of the GM's actions, for a viewer who has it."""
        campaign = self.sight.campaign
        is_offered = self.sight.viewer.gm and campaign.row.is_open and campaign.has_action(action)
        return [button(action, **fields)] if is_offered else []


def prepare(sight: MemberSight, creature: Creature | None, key: str) -> None:
    """Does the long work of the search with this page's key. With no text yet, that of any search."""
    links = _links(sight, creature)
    if query := _query(key.partition("/")[2]):
        _Search(sight, creature, query).in_world(links)
    else:
        _index(sight, creature, links)


def _query(path: str) -> str:
    return path[:LONGEST_QUERY].strip()


def _on_pages(links: list[PageLink], index: list[tuple[str, Row]]) -> Iterator[Row]:
    """What is on the listed pages: notes, maps, shops, places and the like."""
    keys = {link.key for link in links}
    for link, row in index:
        if row.page == link or row.page not in keys:
            keys.add(row.page)
            yield row


def _links(sight: MemberSight, creature: Creature | None) -> list[PageLink]:
    links: list[PageLink] = []
    for section in SECTIONS:
        listing = partial(router.links, sight, creature if section == "game" else None, section)
        links += contained(f"the {section} pages", listing, list[PageLink])
    return links


def _index(sight: MemberSight, creature: Creature | None, links: list[PageLink]) -> list[tuple[str, Row]]:
    """The rows of the listed pages, each with its page's key. They serve until the world changes."""
    # The table's own pages follow the clock and cannot be kept, but they lead to no others.
    kept = [link for link in links if link.key.partition("/")[0] in sight.ruleset.routes]

    def draw() -> list[tuple[str, Row]]:
        # A process's first search also words every action and article, and loads the dictionary.
        word_forms.load()
        _synonyms()
        for action in sight.campaign.offered_types:
            _names(action)
        reference.index(sight.ruleset)
        found = []
        for link in kept:
            rows = contained(f"the page {link.key!r}", partial(_rows_of, sight, creature, link), list[Row])
            found += [(link.key, row) for row in rows]
        return found

    return sight.at_length((KEY, creature and creature.id, *(link.key for link in kept)), draw)


def _rows_of(sight: MemberSight, creature: Creature | None, link: PageLink) -> list[Row]:
    page = router.page(sight, creature, link.key)
    parts = (part for block in (page.blocks if page else ()) for part in block.parts)
    rows = (part for part in parts if isinstance(part, Row) and (part.page or part.buttons))
    return [Row(row.title, note=link.title, page=row.page or link.key) for row in rows]


@cache
def _names(action: type[Action]) -> tuple[list[str], list[str]]:
    """The action's label in each language; and its commands with their help."""
    readers = [Reader(language) for language in LANGUAGES]
    helps = [read.say(f"{action.label}-help") for read in readers if action.commands]
    return [read.say(action.label) for read in readers], [*action.commands, *helps]


@cache
def _synonyms() -> dict[str, list[str]]:
    """What else people call an action or a page, by the id of its label. `LABEL-synonyms` lists that."""
    return {
        code.removesuffix(_SYNONYMS): [
            synonym for language in LANGUAGES for synonym in Reader(language).say(code).split(",")
        ]
        for code in codes(LANGUAGES[0])
        if code.endswith(_SYNONYMS)
    }


def _ranked(fits: Iterable[tuple[int, T]]) -> list[T]:
    return [each for fit, each in sorted(fits, key=lambda pair: pair[0]) if fit < queries.NO_FIT]


def _page(sight: AnySight, creature: Creature | None, path: str) -> Page:
    if not (query := _query(path)):
        return Page(say("page-find"), [], say("find-lead"))
    return _Search(cast("MemberSight", sight), creature, query).page()


SEARCH_ROUTE = PageRoute(KEY, _page)
