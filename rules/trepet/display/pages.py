"""Which pages a viewer has. A key reads `PAGE`, `PAGE/HERO` or `PAGE/HERO/PART`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from rules.engine.display.pages import Block, Page, PageLink, Row
from rules.engine.feature import PageRoute
from rules.engine.language.phrases import Value, joined, say
from rules.trepet.book import GameSight
from rules.trepet.character import voices
from rules.trepet.crafts.pages import workshop
from rules.trepet.experience.pages import experience
from rules.trepet.origin import pages as origin
from rules.trepet.origin import questionnaire
from rules.trepet.people import cards
from rules.trepet.people.pages import people
from rules.trepet.state import Fighter
from rules.trepet.survival import pages as survival


@dataclass(frozen=True)
class _HeroPage:
    icon: str
    draw: Callable[[GameSight, Fighter, str], Page | None]
    summary: Callable[[GameSight, Fighter], Value]
    #: Only the hero's player and the GM may open it.
    private: bool = False


def _whole(draw: Callable[[GameSight, Fighter], Page]) -> Callable[[GameSight, Fighter, str], Page | None]:
    return lambda sight, hero, part: None if part else draw(sight, hero)


_OF_A_HERO: Mapping[str, _HeroPage] = {
    "states": _HeroPage("tent", _whole(survival.states), survival.summary),
    "craft": _HeroPage(
        "anvil", _whole(workshop), lambda _, hero: hero.work.product.name if hero.work else ""
    ),
    "experience": _HeroPage(
        "graduation-cap", _whole(experience), lambda _, hero: say("trepet-price", price=hero.experience)
    ),
    "journal": _HeroPage("brain", _whole(voices.page), lambda *_: "", private=True),
    "form": _HeroPage("clipboard-pen", origin.form, origin.form_summary, private=True),
    "life": _HeroPage("milestone", origin.life, origin.life_summary, private=True),
}


def _heroes(sight: GameSight, kind: _HeroPage) -> list[Fighter]:
    return [c for c in sight.creatures if c.hero and (not kind.private or sight.viewer.is_privy_to(c.id))]


def _own(sight: GameSight, creature: Fighter | None) -> Fighter | None:
    """The GM opens each page for any hero, from a list."""
    return creature if creature and creature.hero and not sight.viewer.gm else None


def _waits(sight: GameSight, hero: Fighter, key: str) -> bool:
    """Whether the next move on this page is the viewer's."""
    form = questionnaire.of(sight, hero)
    if key == "life" and sight.viewer.gm:
        return (
            form.status == "approved"
            and not any(p.is_open for p in form.periods)
            and not all(p.offered for p in form.periods)
        )
    if key == "life":
        return any(period.is_open for period in form.periods)
    unsent = form.status == "returned" or (form.status == "draft" and not hero.ready_made)
    return key == "form" and unsent and not sight.viewer.gm


def _hero_links(key: str, sight: GameSight, creature: Fighter | None) -> Iterator[PageLink]:
    kind, own = _OF_A_HERO[key], _own(sight, creature)
    heroes = [hero for hero in _heroes(sight, kind) if own is None or hero.id == own.id]
    if key == "life":
        heroes = [hero for hero in heroes if questionnaire.of(sight, hero).status == "approved"]
    if heroes:
        about = kind.summary(sight, own) if own else ""
        yield PageLink(
            key, say(f"trepet-page-{key}"), kind.icon, about, any(_waits(sight, h, key) for h in heroes)
        )


def _people_links(sight: GameSight, creature: Fighter | None) -> Iterator[PageLink]:
    if sight.viewer.knows_secrets or cards.everyone(sight):
        yield PageLink("people", say("trepet-page-people"), "users")


def _hero_page(name: str, sight: GameSight, creature: Fighter | None, rest: str) -> Page | None:
    own = _own(sight, creature)
    kind, (whose, _, part) = _OF_A_HERO[name], rest.partition("/")
    heroes = {hero.id: hero for hero in _heroes(sight, kind)}
    whose = whose or (own.id if own else next(iter(heroes)) if len(heroes) == 1 else "")
    if not whose:
        rows = [
            Row(hero.name, note=kind.summary(sight, hero), page=f"{name}/{hero.id}")
            for hero in heroes.values()
        ]
        return Page(say(f"trepet-page-{name}"), [Block(parts=rows)]) if rows else None
    drawn = kind.draw(sight, heroes[whose], part) if whose in heroes else None
    if drawn and not (own and own.id == whose):
        return replace(drawn, title=joined(heroes[whose].name, drawn.title, separator=" · "))
    return drawn


ROUTES = (
    *(PageRoute(key, partial(_hero_page, key), partial(_hero_links, key)) for key in _OF_A_HERO),
    PageRoute("people", lambda s, c, path: people(s, _own(s, c), path), _people_links),
)
