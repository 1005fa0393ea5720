"""The GM saves, loads and deletes encounters."""

from functools import partial
from typing import Any

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.gear import heaps
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.scene import placement
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Sure, confirmation
from rules.engine.steps.conditions import between_fights, in_private
from rules.features.encounters.encounters import MOST_ENCOUNTERS, Encounter, saved


def _ask_encounter(sight: AnySight, prompt: str) -> Asking[Encounter[Any, Any]]:
    """Only the GM in private knows of any, so the sight's record is whole."""
    known = {each.id: each for each in saved(sight)}
    if not known:
        raise Irrelevant("no-encounters")
    options = [Option(each.id, each.name, each.summary) for each in known.values()]
    return known[(yield Step("encounter", say(prompt), options, if_unlisted=Refusal("encounter-unknown")))]


class SaveEncounter(GmAction, type="save_encounter"):
    """Save the map with its fog, its loot and the GM's creatures. A name that is taken is overwritten."""

    name: str
    sure: Sure = True

    icon = "save"
    menu = "page"
    shelf = "map"
    conditions = (between_fights, in_private)

    def steps(self, sight: AnySight) -> Steps:
        others = saved(sight)
        # The chat's buttons take no text, so one of them has a name ready.
        names = {each.name for each in others}
        free = next(name for n in range(1, MOST_ENCOUNTERS + 2) if (name := f"#{n}") not in names)
        options = [Option(free, free), *(Option(e.name, e.name, say("encounter-overwrite")) for e in others)]
        name = clean_name((yield Step("name", say("ask-encounter-name"), options, "text")))
        same = next(iter(exactly(name, [(each, [each.name]) for each in others])), None)
        if same:
            yield confirmation(say("ask-sure-overwrite", name=same.name))
        elif len(others) >= MOST_ENCOUNTERS:
            raise Refusal("too-many-encounters", limit=MOST_ENCOUNTERS)

        def change(play: AnyPlay) -> None:
            # Validation would cut each game's creatures and items down to the shared types.
            encounter: Encounter[Any, Any] = Encounter.model_construct(
                id=same.id if same else play.chance.new_id(),
                name=name,
                map=play.map,
                creatures=tuple(c for c in play.creatures if not placement.travels(c)),
                loot=tuple(heaps.lying(play)),
                entrances=tuple(c.cell for c in play.creatures if placement.travels(c)),
            )
            with play.secretly():
                play.tell("encounter-saved", name=name, summary=play.keep(encounter).summary)

        return change


class LoadEncounter(GmAction, type="load_encounter"):
    """Replace the map, its loot and the GM's creatures with a saved encounter. The save is kept."""

    encounter: str = Field(description="The encounter's id.")
    sure: Sure = True

    icon = "folder-open"
    menu = "page"
    shelf = "map"
    conditions = (between_fights,)
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        encounter = yield from _ask_encounter(sight, "ask-encounter-load")
        yield confirmation(say("ask-sure-load", name=encounter.name))
        return partial(_load, encounter)


def _load(encounter: Encounter[Any, Any], play: AnyPlay) -> None:
    play.tell("map-changed")
    with play.secretly():
        play.tell("encounter-loaded", name=encounter.name)
    ground = encounter.map.but(legend={**play.ruleset.terrain, **encounter.map.legend})
    placement.move_party(play, ground, encounter.entrances, {c.cell for c in encounter.creatures})
    for creature in encounter.creatures:
        # The items keep their ids, since a packed item names its container by id.
        play.change(placement.spawn(play, creature, creature.cell), items=creature.items)
    for creature in play.creatures:
        if not (creature.hidden or placement.travels(creature)):
            play.close_gap(creature)
    for heap in encounter.loot:
        heaps.add(play, heaps.loot(play, heap.cell), *heap.items, money=heap.money)


class DeleteEncounter(GmAction, type="delete_encounter"):
    """Delete a saved encounter."""

    encounter: str = Field(description="The encounter's id.")
    sure: Sure = True

    icon = "trash-2"
    shelf = "map"
    menu = "page"

    def steps(self, sight: AnySight) -> Steps:
        encounter = yield from _ask_encounter(sight, "ask-encounter-delete")
        yield confirmation(say("ask-sure-remove", name=encounter.name))

        def change(play: AnyPlay) -> None:
            play.discard(encounter)
            with play.secretly():
                play.tell("encounter-deleted", name=encounter.name)

        return change
