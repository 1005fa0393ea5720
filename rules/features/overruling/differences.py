"""How a correction has changed each creature, in words that keep an enemy's numbers from the party."""

from collections import Counter
from collections.abc import Iterator, Set
from contextlib import contextmanager
from typing import Any

from rules.engine.display.badges import kind_of
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.sheet import TokenSummary
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.scene import clock
from rules.engine.state.world import Creature, World
from rules.features.overruling import merges


@contextmanager
def of(play: AnyPlay, creature: Creature, confidants: Set[str]) -> Iterator[None]:
    """What is told inside is the news of this creature's group, or of its player if it is a confidant."""
    told = [creature] if creature.id in confidants else []
    with merges.in_group_of(play, creature), play.privately(*told):
        yield


def tell(play: AnyPlay, before: World[Any, Any], confidants: Set[str]) -> None:
    for name, now in play.world.creatures.items():
        was = before.creatures.get(name)
        if not was or was == now:
            continue
        with of(play, now, confidants):
            if changes := [*_numbers(play, before, now), *_cell_and_statuses(play, before, was, now)]:
                play.tell("corrected", who=now, changes=dotted(*changes))
            # Items get an event of their own, since one that names a secret item reaches only its owner.
            if items := list(_items(was, now)):
                shown = now.guard(dotted(*items), say("corrected-things"))
                play.tell("corrected", who=now, changes=shown)
    if play.scene_id in before.scenes and before.scenes[play.scene_id].clock != play.scene.clock:
        play.tell("corrected-clock", now=clock.show_moment(play.scene.clock))
    _turn(play, before)


def tell_if_same(play: AnyPlay, before: World[Any, Any], creature: Creature, key: str) -> None:
    """Say that a number has not changed, if later entries have evened the correction out."""
    if creature.id in play.world.creatures:
        old, new = (merges.numbers(play, world, creature.id).get(key) for world in (before, play.world))
        if old and new and old.value == new.value:
            value = creature.guard(joined(new.label, new.value, separator=" "), _condition(play, creature))
            play.tell("corrected-same", who=creature, value=value)


def _condition(play: AnyPlay, creature: Creature) -> Value:
    """What the party sees of an enemy's health."""
    return say(f"health-{_token(play, play.world, play.fresh(creature)).health}")


def _token(play: AnyPlay, world: World[Any, Any], creature: Creature) -> TokenSummary:
    return play.hooks(DisplayHooks).token_summary(merges.at(play, world, creature), creature)


def _turn(play: AnyPlay, before: World[Any, Any]) -> None:
    was = before.scenes[play.scene_id].fight if play.scene_id in before.scenes else None
    if play.in_fight and was is None:
        play.tell("corrected-fight")
    if play.in_fight and play.current and (was is None or was.turn != play.fight.turn):
        play.tell("corrected-turn", who=play.current)


def _numbers(play: AnyPlay, before: World[Any, Any], creature: Creature) -> Iterator[Value]:
    old, new = (merges.numbers(play, world, creature.id) for world in (before, play.world))
    changed = [field for key, field in new.items() if key in old and old[key].value != field.value]
    if not changed:
        return
    whole = (old[field.key].changed_to(field.value) for field in changed)
    if {field.key for field in changed}.isdisjoint(play.hooks(Referee).running_fields(play, creature)):
        seen: Value = dotted(*(say("field-changed", field=field.label) for field in changed))
    else:
        seen = _condition(play, creature)
    yield creature.guard(dotted(*whole), seen)


def _cell_and_statuses(
    play: AnyPlay, before: World[Any, Any], was: Creature, now: Creature
) -> Iterator[Value]:
    if was.cell != now.cell:
        yield f"{was.cell.label} → {now.cell.label}"
    old, new = _token(play, before, was).statuses, _token(play, play.world, now).statuses
    gone = [status for status in old if status not in new]
    for status in (status for status in new if status not in old):
        like = next((earlier for earlier in gone if kind_of(earlier) == kind_of(status)), None)
        if like is not None:
            gone.remove(like)
            yield joined(like, status, separator=" → ")
        else:
            yield joined("+", status, separator=" ") if kind_of(status) else status
    # The token summary of a fallen creature leaves out statuses that are still there.
    if play.ruleset.is_out(was) or not play.ruleset.is_out(now):
        # A bare number, such as a Defence that the party knew, is nothing that a creature can lose.
        yield from (joined("−", status, separator=" ") for status in gone if kind_of(status))


def _items(was: Creature, now: Creature) -> Iterator[Value]:
    old, new = (Counter({item.id: item.count for item in each.items}) for each in (was, now))
    items = {item.id: item for item in (*was.items, *now.items)}
    for sign, counted in (("+", new - old), ("−", old - new)):
        yield from (joined(sign, items[i].but(count=n).counted, separator=" ") for i, n in counted.items())
