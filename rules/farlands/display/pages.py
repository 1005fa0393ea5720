"""The game's pages: who sees which."""

from rules.engine.display.pages import Page
from rules.engine.feature import PageRoute
from rules.farlands.camp import pages as camp
from rules.farlands.crafts import pages as crafts
from rules.farlands.experience import pages as growth
from rules.farlands.magic import spellbook
from rules.farlands.perils import actions as perils
from rules.farlands.presets import TRADES
from rules.farlands.state import Fighter, GameSight
from rules.farlands.stealth import pages as stealth


def _own(creature: Fighter | None) -> Fighter | None:
    """The pages are for the party: an enemy's would show its numbers in the group."""
    return creature if creature and creature.side == "party" and not creature.dead else None


def _build_page(sight: GameSight, creature: Fighter | None, hero_id: str) -> Page | None:
    hero = _own(sight.find(hero_id))
    if hero and hero.hero and hero in sight.creatures and sight.viewer.controls(hero.id):
        return growth.page(sight, hero)
    return None


def _workshop_page(sight: GameSight, creature: Fighter | None, trade: str) -> Page | None:
    me = _own(creature)
    return crafts.trade_page(sight, me, trade) if me and trade in TRADES else crafts.page(sight, me)


ROUTES = (
    PageRoute("build", _build_page, lambda s, c: [growth.link(s, c)] if _own(c) and c.hero else []),
    PageRoute("camp", lambda s, c, _: camp.page(s, _own(c)), lambda s, c: [camp.link(s)]),
    PageRoute("surroundings", lambda s, c, _: camp.surroundings(s), access="gm_in_private"),
    PageRoute(
        "workshop", _workshop_page, lambda s, c: [crafts.link(s, _own(c))] if _own(c) or s.viewer.gm else []
    ),
    PageRoute(
        "spellbook",
        lambda s, c, _: spellbook.page(s, c) if _own(c) else None,
        lambda s, c: [spellbook.link(s, c)] if _own(c) else [],
    ),
    PageRoute("stealth", lambda s, c, _: stealth.page(s, _own(c)), lambda s, c: [stealth.link(s)]),
    PageRoute("hazards", lambda s, c, _: perils.page(s), lambda s, c: [perils.link(s)], "gm_in_private"),
)
