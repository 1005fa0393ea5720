"""Moving a state through the rules: points, limits, sticky ends and crises."""

from collections.abc import Container, Mapping

from rules.engine.language.phrases import Text, Value, joined, say
from rules.engine.scene import clock
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body, mishaps, traits, wounds
from rules.trepet.character.grades import TOP_LEVEL, Grade
from rules.trepet.combat import pool
from rules.trepet.house_rules import house_numbers
from rules.trepet.requests import triggers
from rules.trepet.state import Fighter

_SEIZURE_FROM, _SUNSTROKE_FROM, _SUNSTROKE_WOUND = 4, 5, 2
#: The routines that come of a hero's character, which high Стресс makes half as bad again.
_VEXATIONS = ("irritant", "hated")


def reach(sight: GameSight, fighter: Fighter, key: str, aim: int) -> tuple[int, Text | None]:
    """How far towards a level one source can take the state, and the grade that stops it short."""
    track, old = sight.book.states[key], body.state_level(sight, fighter, key)
    aim = min(TOP_LEVEL, max(track.least, aim))
    for grade in track.by_level[old]:
        if grade.sticks_until and aim != old and abs(aim - old) < abs(grade.sticks_until - old):
            return old, grade.name
    if key != "stress":
        return aim, None
    for _, grade in body.grades(sight, fighter):
        # A limit stops movement past it, and never moves the level itself.
        limited = min(max(aim, min(old, grade.stress[0])), max(old, grade.stress[1]))
        if limited != aim:
            return limited, grade.name
    return aim, None


def shift(play: GamePlay, fighter: Fighter, key: str, aim: int) -> None:
    fighter = play.fresh(fighter)
    level, cause = reach(play, fighter, key, aim)
    if cause and key == "stress":
        play.tell("trepet-stress-held", cause=cause)
    elif cause:
        play.tell("trepet-stuck", cause=cause)
    _move(play, fighter, key, level)


def add(
    play: GamePlay,
    fighter: Fighter,
    points: Mapping[str, int],
    natural: bool = False,
    down_to: Mapping[str, int] | None = None,
    up_to: Mapping[str, int] | None = None,
) -> None:
    """Add points to states, up or down. A full count moves its level, and the remainder stays."""
    step = play.options.points_per_level
    for key, amount in points.items():
        fighter = play.fresh(fighter)
        unmoved = natural and key == "stress" and amount > 0 and body.banned(play, fighter, "stress")
        if not (amount and fighter.hero and fighter.alive) or unmoved:
            continue
        old, count = body.state_level(play, fighter, key), fighter.points.get(key, 0) + amount
        floor = min(old, (down_to or {}).get(key, 0))
        ceiling = max(old, (up_to or {}).get(key, TOP_LEVEL))
        aim = old + int(count / step)
        level = reach(play, fighter, key, min(ceiling, max(floor, aim)))[0]
        left, onward = count - (aim - old) * step, level + (1 if count > 0 else -1)
        # Nothing is saved up towards a level that cannot be reached.
        there = fighter.but(states={**fighter.states, key: level})
        if level != aim or not floor <= onward <= ceiling or reach(play, there, key, onward)[0] == level:
            left = 0
        counted = {state: n for state, n in {**fighter.points, key: left}.items() if n}
        _move(play, play.change(fighter, points=counted), key, level)


def undergo(
    play: GamePlay, fighter: Fighter, routine: str, eased: int = 0, but_for: Container[str] = ()
) -> dict[str, int]:
    """Apply a routine, with so many points off the Стресс and Усталость that it adds. Gives the points."""
    rule, fighter = play.book.routines[routine], play.fresh(fighter)
    points = {
        key: max(0, amount - eased) if key in ("stress", "fatigue") and amount > 0 else amount
        for key, amount in house_numbers.points(play, routine).items()
        if body.state_level(play, fighter, key) <= rule.up_to.get(key, TOP_LEVEL) and key not in but_for
    }
    if routine in _VEXATIONS and body.state_level(play, fighter, "stress") >= traits.STRAINED:
        points = {key: amount * 3 // 2 for key, amount in points.items()}
    add(play, fighter, points, rule.natural, rule.down_to)
    return points


def changes(sight: GameSight, before: Fighter, after: Fighter) -> Value:
    """The levels that have moved, as «Усталость 4→5, Жажда 2→3», or nothing."""
    moved = []
    for key, track in sight.book.states.items():
        old, new = (body.state_level(sight, fighter, key) for fighter in (before, after))
        if old != new:
            moved.append(joined(track.name, f"{old}→{new}", separator=" "))
    return joined(*moved) if moved else ""


def report(play: GamePlay, before: Fighter, cause: Value, points: Mapping[str, int]) -> None:
    """Tell which levels have moved, or else the points."""
    moved = changes(play, before, play.fresh(before))
    if not moved and any(points.values()):
        moved = say("trepet-in-points", points=play.book.show_points(points))
    play.tell("trepet-states-moved", who=before, cause=cause, changes=moved or say("trepet-unchanged"))


def report_moved(play: GamePlay, before: Fighter, cause: Value) -> None:
    if moved := changes(play, before, play.fresh(before)):
        play.tell("trepet-states-moved", who=before, cause=cause, changes=moved)


def _move(play: GamePlay, fighter: Fighter, key: str, new: int) -> None:
    old = body.state_level(play, fighter, key)
    fighter = play.change(fighter, states={**fighter.states, key: new})
    for grade in play.book.states[key].grades:
        first, last = grade.levels
        if grade.name and first <= new <= last and not first <= old <= last:
            play.tell("trepet-graded", who=fighter, grade=grade.name)
        if old < first <= new and play.fresh(fighter).alive:
            _crisis(play, fighter, grade)


def seizure(play: GamePlay, fighter: Fighter) -> None:
    if fighter.hero:
        clock.stop_before_roll(play, say("trepet-seizure-ahead", who=fighter.name))
    face, least = pool.risk(play, fighter, "seizure", _SEIZURE_FROM)
    play.tell("trepet-seizure", who=fighter, face=face, least=least)
    if face >= least:
        wounds.kill(play, fighter)
        mishaps.note(play, fighter, "seizure", (face, least))


def _crisis(play: GamePlay, fighter: Fighter, grade: Grade) -> None:
    if grade.crisis == "death":
        wounds.kill(play, fighter)
    elif grade.crisis == "faint":
        wounds.set_life(play, fighter, "unconscious")
    elif grade.crisis == "flaw" and fighter.hero:
        triggers.send(play, "flaw", fighter, say("trepet-matter-flaw", who=fighter.name))
    elif grade.crisis == "psychosis" and fighter.hero:
        triggers.send(
            play, "control", fighter, say("trepet-matter-psychosis", who=fighter.name, level=grade.levels[0])
        )
    elif grade.crisis == "seizure":
        seizure(play, fighter)
    elif grade.crisis == "sunstroke":
        for head in body.parts_of(play, fighter, "head"):
            wounds.wound(play, fighter, head, _SUNSTROKE_WOUND)
        wounds.check_faint(play, fighter, grade.name or "", _SUNSTROKE_FROM)
