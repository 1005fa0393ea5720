"""The party carries its stash on the strength that it has to spare, its beasts' and carts' included."""

from rules.engine.gear import heaps
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.fractions import show_fraction
from rules.engine.language.phrases import Phrase, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.items import Item, replaced


def room(sight: AnySight) -> float:
    """What the companions can carry besides their own things."""
    hooks = sight.hooks(ItemHooks)
    return round(sum(max(0, hooks.spare_load(sight, companion)) for companion in sight.companions), 3)


def weight(sight: AnySight) -> float:
    hooks = sight.hooks(ItemHooks)
    return round(sum(hooks.burden(item) * item.count for item in heaps.stash(sight).items), 3)


def load(sight: AnySight) -> Value:
    """Nothing for a stash that weighs nothing."""
    if not weight(sight) or room(sight) == float("inf"):
        return ""
    return say("stash-load", weight=show_fraction(weight(sight)), room=show_fraction(room(sight)))


def overweight(sight: AnySight) -> Phrase | None:
    if weight(sight) <= room(sight):
        return None
    return say("stash-too-heavy", weight=show_fraction(weight(sight)), room=show_fraction(room(sight)))


def shed(play: AnyPlay) -> None:
    """Before the party moves on: what it cannot carry of the stash stays on the ground, heaviest first."""
    hooks, stash = play.hooks(ItemHooks), heaps.stash(play)
    excess = weight(play) - room(play) if stash.items else 0
    left: list[Item] = []
    for item in sorted(stash.items, key=hooks.burden, reverse=True):
        if excess <= 0 or not hooks.burden(item):
            break
        count = min(item.count, int(-(-excess // hooks.burden(item))))
        excess = round(excess - count * hooks.burden(item), 3)
        stash = stash.but(items=replaced(stash.items, item.but(count=item.count - count)))
        left.append(item.but(id=play.chance.new_id(), count=count))
    if left:
        heaps.put(play, stash)
        heaps.add(play, heaps.loot(play), *left)
        play.tell("party-stash-left", items=joined(*(item.counted for item in left)))
