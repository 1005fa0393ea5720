"""The game's pages: who sees which."""

from collections.abc import Iterator

from rules.engine.display.pages import Page, PageLink
from rules.farlands.camp import pages as camp
from rules.farlands.crafts import pages as crafts
from rules.farlands.experience import pages as growth
from rules.farlands.magic import spellbook
from rules.farlands.perils import actions as perils
from rules.farlands.presets import TRADES
from rules.farlands.state import Fighter, GameSight
from rules.farlands.stealth import pages as stealth
from rules.features.requests import pages as waiting


def _own(creature: Fighter | None) -> Fighter | None:
    """The pages are for the party: an enemy's would show its numbers in the group."""
    return creature if creature and creature.side == "party" and not creature.dead else None


def links(sight: GameSight, creature: Fighter | None) -> Iterator[PageLink]:
    me = _own(creature)
    yield from waiting.links(sight)
    if me and me.hero:
        yield growth.link(sight, me)
    yield camp.link(sight)
    if me or sight.viewer.gm:
        yield crafts.link(sight, me)
    if me:
        yield spellbook.link(sight, me)
    yield stealth.link(sight)
    if sight.viewer.knows_secrets:
        yield perils.link(sight)


def page(sight: GameSight, creature: Fighter | None, key: str) -> Page | None:
    me, (name, _, rest), secrets = _own(creature), key.partition(":"), sight.viewer.knows_secrets
    match name:
        case "build":
            hero = _own(sight.find(rest))
            return (
                growth.page(sight, hero)
                if hero in sight.creatures and hero and hero.hero and sight.viewer.controls(hero.id)
                else None
            )
        case waiting.KEY:
            return waiting.page(sight)
        case "camp":
            return camp.page(sight, me)
        case "surroundings" if secrets:
            return camp.surroundings(sight)
        case "workshop":
            return crafts.trade_page(sight, me, rest) if me and rest in TRADES else crafts.page(sight, me)
        case "spellbook" if me:
            return spellbook.page(sight, me)
        case "stealth":
            return stealth.page(sight, me)
        case "hazards" if secrets:
            return perils.page(sight)
    return None
