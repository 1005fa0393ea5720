"""What sleep restores, and what going without it costs."""

from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.character.grades import TOP_LEVEL
from rules.trepet.state import Fighter
from rules.trepet.survival import tracks

#: From this level Голод or Жажда wears a hero down.
NEEDY = 6
#: Points: of Иммунитет for a night, more for each need at its best, and of Усталость for a night awake.
_MENDING, _SATED, _SLEEPLESS = 3, 2, 10


def _needs(sight: GameSight, hero: Fighter) -> list[int]:
    return [body.state_level(sight, hero, key) for key in ("hunger", "thirst")]


def sleep(play: GamePlay, hero: Fighter) -> None:
    hero = play.change(hero, is_up_late=False)
    needs = _needs(play, hero)
    tracks.undergo(play, hero, "sleep", but_for=("joy", "will") if max(needs) >= NEEDY else ())
    if max(needs) < NEEDY:
        extra = _SATED * needs.count(1)
        floors = {"immunity": play.book.states["immunity"].start - bool(extra)}
        floors |= play.book.routines["sleep"].down_to
        tracks.add(play, hero, {"immunity": -_MENDING - extra, "fatigue": -extra}, down_to=floors)


def stay_up(play: GamePlay, hero: Fighter) -> None:
    """A midnight without sleep. The first is free, since a late march may yet end in a camp."""
    hero = play.fresh(hero)
    if hero.is_up_late and hero.awake:
        overtax(play, hero)
        tracks.add(play, hero, {"fatigue": _SLEEPLESS})
    play.change(hero, is_up_late=True)


def overtax(play: GamePlay, hero: Fighter) -> None:
    """More strain at the last level of Усталость is another seizure."""
    if hero.alive and body.state_level(play, hero, "fatigue") == TOP_LEVEL:
        tracks.seizure(play, hero)
