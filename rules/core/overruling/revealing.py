"""Whether an action has shown its player something that taking it back would not make them forget."""

from typing import Any

from rules.core.phrases import Joined, Phrase, Secret, Value
from rules.core.play import AnyPlay
from rules.core.world import World


def has_revealed(play: AnyPlay, before: World[Any, Any]) -> bool:
    after, codes = play.world, play.ruleset.referee.revealing
    return (
        any(event.phrase.code in codes or _is_guarded(event.phrase) for event in play.events)
        or any(event.gm_only and not event.to for event in play.events)
        or _shows_creature(before, after)
        or any(name not in before.maps or m.fog != before.maps[name].fog for name, m in after.maps.items())
        or bool(_questions(after) - _questions(before))
        or _shows_record(before, after, play.viewer.creatures)
    )


def _is_guarded(value: Value) -> bool:
    """It is worked out from a number that only the GM knows, and so hints at it."""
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


def _questions(world: World[Any, Any]) -> set[str]:
    return {question.id for scene in world.scenes.values() for question in scene.questions}


def _shows_record(before: World[Any, Any], after: World[Any, Any], own: frozenset[str]) -> bool:
    """Such as more of the world map."""
    for key, now in after.records.items():
        was = before.records.get(key)
        if was and was is not now and (known := was.known_to(own)) != was and now.known_to(own) != known:
            return True
    return False
