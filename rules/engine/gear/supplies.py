"""What heroes live on while time passes, and the account of it that closes an action."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rules.engine.gear import heaps
from rules.engine.language.phrases import Phrase, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.items import replaced
from rules.engine.state.world import Creature


class Supply(NamedTuple):
    #: None for the stash.
    owner: Creature | None
    item: Any
    #: 0 for the eater's own, 1 for a companion's, 2 for the stash's.
    distance: int


def at_hand(sight: AnySight, eater: Creature, is_fare: Callable[[Any], bool]) -> Iterator[Supply]:
    """The eater's fare, the companions' and the stash's. A secret item is left for its owner to use.

    The starting gear of a character that awaits approval feeds nobody else.
    """
    others = [] if eater.hidden else [c for c in sight.companions if c.id != eater.id]
    for owner in (sight.creature(eater.id), *others):
        distance = int(owner.id != eater.id)
        fare = filter(is_fare, owner.items)
        shared = (item for item in fare if not (item.is_concealed or (item.lent and distance)))
        yield from (Supply(owner, item, distance) for item in shared)
    if not eater.hidden:
        yield from (Supply(None, item, 2) for item in heaps.stash(sight).items if is_fare(item))


def use(play: AnyPlay, eater: Creature, supply: Supply) -> None:
    """Uses up one piece."""
    item = supply.item
    rest = item.but(count=item.count - 1)
    if supply.owner:
        play.change(supply.owner, items=replaced(play.fresh(supply.owner).items, rest))
    else:
        stash = heaps.stash(play)
        heaps.put(play, stash.but(items=replaced(stash.items, rest)))
    if not eater.hidden:
        play.upkeep = play.upkeep._replace(used=(*play.upkeep.used, item.name))


def lack(play: AnyPlay, eater: Creature, need: str) -> None:
    """Notes that a hero has gone without `food` or `water`."""
    if not eater.hidden and (need, eater.name) not in play.upkeep.lacking:
        play.upkeep = play.upkeep._replace(lacking=(*play.upkeep.lacking, (need, eater.name)))


def account(play: AnyPlay, *, ahead: bool = False) -> list[Phrase]:
    """One line for all that the action has used up, and one for each thing that ran out.

    A preview tells it `ahead`, since nothing has been eaten yet.
    """
    tense = "-ahead" if ahead else ""
    lines = []
    if used := Counter(play.upkeep.used):
        items = (say("item-counted", name=name, count=count) for name, count in used.items())
        lines.append(say(f"supplies-used{tense}", items=joined(*items)))
    for need in ("food", "water"):
        if names := [name for lacked, name in play.upkeep.lacking if lacked == need]:
            lines.append(say(f"supplies-lacking{tense}", need=need, who=joined(*names)))
    return lines
