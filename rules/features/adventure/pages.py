"""The GM's page of the adventure. It opens on the next scene to post."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import readers
from rules.features.adventure import prepared
from rules.features.adventure.prepared import PreparedScene
from rules.features.encounters.encounters import Encounter

KEY = "adventure"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    if not (scenes := prepared.scenes(sight)):
        return
    coming = _next(scenes)
    summary = say("adventure-next", title=coming.title) if coming else say("adventure-over")
    yield PageLink(KEY, say("page-adventure"), "book-open", summary)


def page(sight: AnySight, creature: Creature | None, chosen: str) -> Page | None:
    if not (scenes := prepared.scenes(sight)):
        return None
    if chosen:
        scene = sight.record(PreparedScene, chosen)
        return Page(say("page-adventure"), _blocks(sight, scene)) if scene else None
    coming = _next(scenes)
    rows = [Row(scene.title, done=scene.posted, page=f"{KEY}/{scene.id}") for scene in scenes]
    contents = [Block(say("adventure-scenes"), rows), Block(note=say("adventure-lead"))]
    return Page(say("page-adventure"), [*(_blocks(sight, coming) if coming else ()), *contents])


def _next(scenes: list[PreparedScene]) -> PreparedScene | None:
    """The one after the last that was posted, since a GM may skip some."""
    last = max((scene.number for scene in scenes if scene.posted), default=0)
    return next((scene for scene in scenes if scene.number > last), None)


def _blocks(sight: AnySight, scene: PreparedScene) -> list[Block]:
    busy = say("not-in-a-fight").waivable("moment") if sight.in_fight else None
    loads = [
        Button(
            say("adventure-load", name=each.name),
            {"type": "load_encounter", "encounter": each.id},
            refusal=busy,
        )
        for key in scene.encounters
        if (each := sight.record(Encounter, key))
    ]
    post = Button(
        say("adventure-post"),
        {"type": "scene", "text": scene.text},
        readers.here(sight),
        refusal=busy,
        primary=True,
    )
    return [
        Block(scene.title, note=scene.text, buttons=[*loads, post]),
        Block(say("adventure-advice"), note=scene.advice),
    ]
