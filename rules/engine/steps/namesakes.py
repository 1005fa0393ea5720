"""Tells apart the rows of a step that lists several things of one name."""

from collections import Counter
from dataclasses import replace

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.phrases import Value, dotted, say
from rules.engine.sight import AnySight
from rules.engine.state.items import Item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Scalar, Step


def told_apart(sight: AnySight, step: Step) -> Step:
    """Where one owner has several items of a name, adds each one's place and numbers to its hint."""
    values = set(step.values)
    listed: dict[Scalar, tuple[Creature, Item]] = {
        item.id: (owner, item) for owner in sight.creatures for item in owner.items if item.id in values
    }
    names = Counter((owner.id, item.name.ru) for owner, item in listed.values())
    if len(names) == len(listed):
        return step

    def described(option: Option) -> Option:
        if option.value not in listed:
            return option
        owner, item = listed[option.value]
        if names[owner.id, item.name.ru] == 1:
            return option
        facts: list[Value] = [say(f"place-{item.place}"), sight.hooks(DisplayHooks).describe_item(item)]
        new = (owner.guard(fact) for fact in facts if fact != option.hint)
        return replace(option, hint=dotted(option.hint, *new))

    return step.with_each(described)
