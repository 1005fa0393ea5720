"""The GM saves, loads and deletes encounters."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from rules.engine.action import GmAction, Menu
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.scene import heaps, placement
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, Sure, confirmation
from rules.features.encounters.encounters import MOST_ENCOUNTERS, Encounter, saved
from rules.features.map_editor.actions import BetweenFights


def _which(sight: AnySight, prompt: str) -> Step:
    options = [Option(each.id, each.name, each.summary) for each in saved(sight)]
    if not options:
        raise Irrelevant("no-encounters")
    return Step("encounter", say(prompt), options)


def _find(sight: AnySight, encounter_id: str) -> Encounter[Any, Any]:
    encounter: Encounter[Any, Any] | None = sight.record(Encounter, encounter_id)
    if encounter is None:
        raise Refusal("encounter-unknown")
    return encounter


def _named(sight: AnySight, name: str) -> Encounter[Any, Any] | None:
    return next(iter(exactly(clean_name(name), [(each, [each.name]) for each in saved(sight)])), None)


class SaveEncounter(BetweenFights):
    """Save the map with its fog, its loot and the GM's creatures. A name that is taken is overwritten."""

    type: Literal["save_encounter"] = "save_encounter"
    name: str
    sure: Sure = True

    label = "action-save-encounter"
    icon = "save"
    menu: ClassVar[Menu] = "page"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if not sight.viewer.knows_secrets:
            raise Irrelevant("secret-in-public")

    def steps(self, sight: AnySight) -> Steps:
        # The chat's buttons take no text, so one of them has a name ready.
        names = {each.name for each in saved(sight)}
        free = next(name for n in range(1, MOST_ENCOUNTERS + 2) if (name := f"#{n}") not in names)
        taken = [Option(each.name, each.name, say("encounter-overwrite")) for each in saved(sight)]
        name = yield Step("name", say("ask-encounter-name"), [Option(free, free), *taken], "text")
        if same := _named(sight, name):
            yield confirmation(say("ask-sure-overwrite", name=same.name))

    def perform(self, play: AnyPlay) -> None:
        name, others = clean_name(self.name), saved(play)
        same = _named(play, name)
        if same is None and len(others) >= MOST_ENCOUNTERS:
            raise Refusal("too-many-encounters", limit=MOST_ENCOUNTERS)
        # Validation would cut each game's creatures and items down to the shared types.
        encounter: Encounter[Any, Any] = Encounter.model_construct(
            id=same.id if same else play.chance.new_id(),
            name=name,
            map=play.map,
            creatures=tuple(creature for creature in play.creatures if not placement.travels(creature)),
            loot=tuple(heaps.lying(play)),
            entrances=tuple(creature.cell for creature in play.creatures if placement.travels(creature)),
        )
        with play.secretly():
            play.tell("encounter-saved", name=name, summary=play.keep(encounter).summary)


class LoadEncounter(BetweenFights):
    """Put a saved encounter in the place of the map, its loot and the GM's creatures. It stays saved."""

    type: Literal["load_encounter"] = "load_encounter"
    encounter: str = Field(description="Its id.")
    sure: Sure = True

    label = "action-load-encounter"
    icon = "folder-open"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        encounter = _find(sight, (yield _which(sight, "ask-encounter-load")))
        yield confirmation(say("ask-sure-load", name=encounter.name))

    def perform(self, play: AnyPlay) -> None:
        encounter = _find(play.known(), self.encounter)
        play.tell("map-changed")
        with play.secretly():
            play.tell("encounter-loaded", name=encounter.name)
        ground = encounter.map.but(legend={**play.ruleset.terrain, **encounter.map.legend})
        placement.move_party(play, ground, encounter.entrances, {c.cell for c in encounter.creatures})
        for creature in encounter.creatures:
            # Its items keep their ids, by which one says that it lies inside another.
            play.change(placement.spawn(play, creature, creature.cell), items=creature.items)
        for creature in play.creatures:
            if not (creature.hidden or placement.travels(creature)):
                play.close_gap(creature)
        for heap in encounter.loot:
            heaps.add(play, heaps.loot(play, heap.cell), *heap.items, money=heap.money)


class DeleteEncounter(GmAction):
    """Delete a saved encounter."""

    type: Literal["delete_encounter"] = "delete_encounter"
    encounter: str = Field(description="Its id.")
    sure: Sure = True

    label = "action-delete-encounter"
    icon = "trash-2"
    shelf = "map"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        encounter = _find(sight, (yield _which(sight, "ask-encounter-delete")))
        yield confirmation(say("ask-sure-remove", name=encounter.name))

    def perform(self, play: AnyPlay) -> None:
        play.discard(encounter := _find(play.known(), self.encounter))
        with play.secretly():
            play.tell("encounter-deleted", name=encounter.name)
