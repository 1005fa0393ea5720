"""Who will read a text, in words for whoever is writing it."""

from rules.engine.language.phrases import Phrase, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature

EVERYONE = say("readers-all")
THE_GM = say("readers-gm")
THE_GM_FOR_NOW = say("readers-gm-for-now")


def here(sight: AnySight) -> Phrase:
    """The readers of what is told openly in this group."""
    if sight.scene.hidden:
        return only(*sight.companions)
    # The GM has several groups to write to.
    if sight.viewer.gm and sight.is_split:
        return say("readers-all-about", group=sight.group_name)
    return EVERYONE


def only(*creatures: Creature) -> Phrase:
    """These creatures' players, and the GM."""
    names = joined(*(creature.name for creature in creatures))
    return say("readers-only", who=names) if creatures else THE_GM


def of_action(sight: AnySight, actor: Creature) -> Phrase:
    """The readers of an action's text: only the GM if the actor is hidden."""
    return THE_GM if actor.hidden else here(sight)
