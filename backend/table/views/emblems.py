"""A creature's emblem, and the letter or number that tells it from others under the same one."""

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.sight import AnySight
from rules.engine.state.emblems import Emblem
from rules.engine.state.world import Creature


def emblem(sight: AnySight, creature: Creature) -> Emblem:
    return _of_its_kind(sight, creature) or sight.hooks(DisplayHooks).emblem(creature)


def tag(sight: AnySight, creature: Creature, name: str) -> str:
    """Its number, after its initial unless the emblem and the bestiary already say who it is."""
    kind, number = _numbered(name)
    if not creature.hero and _namesake(sight, creature):
        return number
    if number:
        return kind[0] + number
    return kind[: 2 if shares_initial(sight, creature) else 1]


def shares_initial(sight: AnySight, creature: Creature) -> bool:
    """Whether another hero's name begins with the same letter, in either language."""
    return creature.hero and creature.id in sight.derived(_with_shared_initials)


def _with_shared_initials(sight: AnySight) -> set[str]:
    heroes = [creature for creature in sight.creatures if creature.hero]
    ru, en = [hero.name.ru[:1] for hero in heroes], [hero.name.en[:1] for hero in heroes]
    return {hero.id for hero in heroes if ru.count(hero.name.ru[:1]) > 1 or en.count(hero.name.en[:1]) > 1}


def _of_its_kind(sight: AnySight, creature: Creature) -> Emblem | None:
    if creature.emblem or creature.hero:
        return creature.emblem
    namesake = _namesake(sight, creature)
    return namesake.emblem if namesake else None


def _namesake(sight: AnySight, creature: Creature) -> Creature | None:
    """The bestiary's entry of this name, if it has an emblem."""
    kind, _ = _numbered(creature.name.ru)
    return sight.hooks(DisplayHooks).emblem_bearers.get(kind)


def _numbered(name: str) -> tuple[str, str]:
    kind, _, number = name.rpartition(" ")
    return (kind, number[-2:]) if kind and number.isdigit() else (name, "")
