"""What the game's actions list in `conditions` and `actor_conditions`, and the party's shared ones."""

from rules.engine.language.phrases import Refusal
from rules.engine.referee.permits import is_waived
from rules.engine.steps.choices import Forbidden, Irrelevant
from rules.engine.steps.conditions import between_fights
from rules.trepet.book import GameSight
from rules.trepet.character import wounds
from rules.trepet.character.heroes import party
from rules.trepet.state import Fighter


def need_hero(sight: GameSight, fighter: Fighter) -> None:
    if not fighter.hero:
        raise Irrelevant("trepet-heroes-only")


def need_control(sight: GameSight, fighter: Fighter) -> None:
    """Refuse a player whose hero the GM has taken over."""
    if fighter.control == "gm" and not sight.viewer.gm:
        raise Forbidden("trepet-gm-has-control", who=fighter.name)


def need_able(sight: GameSight, fighter: Fighter) -> None:
    wounds.need_awake(fighter)
    need_control(sight, fighter)


def need_life(sight: GameSight, hero: Fighter) -> None:
    if hero.life == "dead" and not is_waived(hero, "status"):
        raise Refusal("trepet-not-awake", who=hero.name).waivable("status")


def need_leisure(sight: GameSight, hero: Fighter) -> None:
    """The hero is out of any fight, awake and in the viewer's hands."""
    if not is_waived(hero, "moment"):
        between_fights(sight)
    need_able(sight, hero)


def need_privacy(sight: GameSight, hero: Fighter) -> None:
    if not sight.viewer.is_privy_to(hero.id):
        raise Irrelevant("secret-in-public")


def speaks_for_party(sight: GameSight) -> None:
    """A player whose hero is down or in the GM's hands has no say in where the party goes."""
    own = (creature for creature in sight.creatures if sight.viewer.controls(creature.id))
    need_leisure(sight, max(own, key=lambda c: (c.hero, c.awake, c.control != "gm")))


def need_party(sight: GameSight) -> None:
    if not party(sight):
        raise Irrelevant("trepet-no-heroes")
