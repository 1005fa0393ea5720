"""Whether an action has shown its player something that taking it back would not make them forget."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rules.engine.language.phrases import Joined, Phrase, Secret, Value
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.state.rulings import RollRecord
from rules.engine.state.world import Creature, World


def has_rolled(rolls: Sequence[RollRecord], dice: int, own: frozenset[str]) -> bool:
    """Whether an action rolled dice, as far as the player of these creatures can tell."""
    return bool(dice) and (not rolls or any(not roll.secret or roll.creature in own for roll in rolls))


def has_revealed(play: AnyPlay, before: World[Any, Any]) -> bool:
    """What the player never learns of does not count, or the refusal to undo would give it away."""
    after, codes, own = play.world, play.hooks(Referee).revealing_events, play.viewer.creatures
    heard = (event for event in play.events if event.is_heard_by(own))
    return (
        any(event.phrase.code in codes or _is_guarded(event.phrase) for event in heard)
        or _shows_creature(before, after)
        or _parts_with_secret(play, before)
        or any(name not in before.maps or m.fog != before.maps[name].fog for name, m in after.maps.items())
        or bool(_questions(after, own) - _questions(before, own))
        or _shows_record(before, after, own)
    )


def _is_guarded(value: Value) -> bool:
    """Whether a value is worked out from a number that only the GM knows, and so hints at it."""
    match value:
        case Phrase():
            return any(map(_is_guarded, value.values.values()))
        case Joined():
            return any(map(_is_guarded, value.parts))
    return isinstance(value, Secret)


def _shows_creature(before: World[Any, Any], after: World[Any, Any]) -> bool:
    for name, now in after.creatures.items():
        was = before.creatures.get(name)
        if was and was is not now:
            concealed = {item.id for item in was.items if item.is_concealed}
            shown = any(item.id in concealed and not item.is_concealed for item in now.items)
            if shown or (was.hidden and not now.hidden):
                return True
    return False


def _parts_with_secret(play: AnyPlay, before: World[Any, Any]) -> bool:
    """Whether some of a secret item has left its owner, and someone else has heard of the action."""
    own = play.viewer.creatures
    if all(event.gm_only and own.issuperset(event.to) for event in play.events):
        return False
    owners = ((was, play.find(name)) for name, was in before.creatures.items())
    return any(now and now is not was and _concealed(was) - _concealed(now) for was, now in owners)


def _concealed(creature: Creature) -> Counter[str]:
    found: Counter[str] = Counter()
    for item in creature.items:
        if item.is_concealed:
            found[item.name.ru] += item.count
    return found


def _questions(world: World[Any, Any], own: frozenset[str]) -> set[str]:
    asked = (question for scene in world.scenes.values() for question in scene.questions)
    return {q.id for q in asked if q.blocking or q.creature in own or not q.private}


def _shows_record(before: World[Any, Any], after: World[Any, Any], own: frozenset[str]) -> bool:
    """Whether the player has been shown more of a partly hidden record, such as the world map."""
    for key, now in after.records.items():
        was = before.records.get(key)
        if was and was is not now and (known := was.known_to(own)) != was and now.known_to(own) != known:
            return True
    return False
