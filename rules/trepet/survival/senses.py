"""Нюх, Слух and Дыхание: the GM says what there is, and the rules say how each hero takes it."""

from rules.engine.language.phrases import Sum, say
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.character.grades import TOP_LEVEL
from rules.trepet.state import Fighter
from rules.trepet.survival import tracks

#: The worst level that still notices something so strong, and so far off.
STRENGTHS = {"strong": 9, "usual": 7, "faint": 4}
DISTANCES = {"near": 9, "usual": 5, "far": 2}
_SECONDS_A_LEVEL = 6


def notices(sight: GameSight, hero: Fighter, sense: str, strength: str, distance: str) -> bool:
    worst = min(STRENGTHS[strength], DISTANCES[distance])
    return hero.awake and body.state_level(sight, hero, sense) <= worst


def breath_pace(sight: GameSight, hero: Fighter) -> Sum:
    """The seconds that a tenth of the air lasts."""
    will, fatigue = (body.state_level(sight, hero, key) for key in ("will", "fatigue"))
    states = sight.book.states
    pace = Sum.of(_SECONDS_A_LEVEL).plus(will - 4, states["will"].name)
    return pace.plus((fatigue <= 2) - (fatigue >= 6), states["fatigue"].name).at_least(1)


def breathe(play: GamePlay, hero: Fighter) -> None:
    hero = play.fresh(hero)
    points = {key: count for key, count in hero.points.items() if key != "breath"}
    play.change(hero, states={**hero.states, "breath": 0}, points=points)


def hold_breath(play: GamePlay, hero: Fighter, seconds: int) -> None:
    """Spend the air of so many seconds. With 0, the hero breathes again."""
    if not seconds:
        breathe(play, hero)
        play.tell("trepet-breathes", who=hero)
        return
    pace = breath_pace(play, hero)
    play.tell("trepet-holds-breath", who=hero, seconds=seconds, pace=pace)
    points = round(seconds * play.options.points_per_level / pace.total)
    tracks.add(play, hero, {"breath": points})
    left = 10 * (TOP_LEVEL - body.state_level(play, play.fresh(hero), "breath"))
    air = say("trepet-air-left", percent=left)
    play.tell("trepet-states-moved", who=hero, cause=play.book.states["breath"].name, changes=air)
