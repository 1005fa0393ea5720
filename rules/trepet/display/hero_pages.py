"""The route of a page that each hero has. A key reads `PAGE`, `PAGE/HERO` or `PAGE/HERO/PART`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from rules.engine.display.pages import Block, Page, PageLink, Row
from rules.engine.feature import PageRoute
from rules.engine.language.phrases import Value, dotted, say
from rules.trepet.book import GameSight
from rules.trepet.state import Fighter


@dataclass(frozen=True)
class HeroPage:
    #: The start of its keys. Its title is the message `trepet-page-NAME`.
    name: str
    icon: str
    draw: Callable[[GameSight, Fighter], Page]
    summary: Callable[[GameSight, Fighter], Value] = lambda *_: ""
    #: Draws `PAGE/HERO/PART`. The part comes from the viewer, so there may be no such page.
    draw_part: Callable[[GameSight, Fighter, str], Page | None] = lambda *_: None
    #: Only the hero's player and the GM may open the page.
    private: bool = False
    #: Whether the list of pages shows this one for the hero, and whether the viewer's move is due on it.
    is_listed: Callable[[GameSight, Fighter], bool] = lambda *_: True
    is_due: Callable[[GameSight, Fighter], bool] = lambda *_: False

    def route(self, rank: int = 0) -> PageRoute:
        return PageRoute(self.name, self._page, self._links, rank=rank)

    def _heroes(self, sight: GameSight) -> list[Fighter]:
        return [c for c in sight.creatures if c.hero and (not self.private or sight.viewer.is_privy_to(c.id))]

    def _links(self, sight: GameSight, creature: Fighter | None) -> Iterator[PageLink]:
        own = own_hero(sight, creature)
        heroes = [hero for hero in self._heroes(sight) if own is None or hero.id == own.id]
        if listed := [hero for hero in heroes if self.is_listed(sight, hero)]:
            about = self.summary(sight, own) if own else ""
            is_due = any(self.is_due(sight, hero) for hero in listed)
            yield PageLink(self.name, say(f"trepet-page-{self.name}"), self.icon, about, is_due)

    def _page(self, sight: GameSight, creature: Fighter | None, path: str) -> Page | None:
        own, heroes = own_hero(sight, creature), {hero.id: hero for hero in self._heroes(sight)}
        whose, _, part = path.partition("/")
        if not whose and own:
            whose = own.id
        elif not whose and len(heroes) == 1:
            (whose,) = heroes
        if not whose:
            rows = [
                Row(h.name, note=self.summary(sight, h), page=f"{self.name}/{h.id}") for h in heroes.values()
            ]
            return Page(say(f"trepet-page-{self.name}"), [Block(parts=rows)]) if rows else None
        if (hero := heroes.get(whose)) is None:
            return None
        drawn = self.draw_part(sight, hero, part) if part else self.draw(sight, hero)
        if drawn and not (own and own.id == whose):
            return replace(drawn, title=dotted(hero.name, drawn.title))
        return drawn


def own_hero(sight: GameSight, creature: Fighter | None) -> Fighter | None:
    """The hero whose pages a player opens. The GM has none, and picks any hero from a list."""
    return creature if creature and creature.hero and not sight.viewer.gm else None
