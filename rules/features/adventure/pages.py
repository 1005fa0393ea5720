"""The GM's page of the adventure, which opens on the next scene to post."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Page, PageLink, Row
from rules.engine.language.phrases import say
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import readers
from rules.engine.steps.buttons import button, checked
from rules.features.adventure import prepared
from rules.features.maps.actions import GoToMap
from rules.features.story.prepared_scenes import PreparedScene
from rules.features.story.scenes import PostScene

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
        scene = next((scene for scene in scenes if scene.id == chosen), None)
        return Page(say("page-adventure"), _blocks(sight, scene)) if scene else None
    coming = _next(scenes)
    rows = [Row(scene.title, done=scene.posted, page=f"{KEY}/{scene.id}") for scene in scenes]
    contents = [Block(say("adventure-scenes"), rows), Block(note=say("adventure-lead"))]
    return Page(say("page-adventure"), [*(_blocks(sight, coming) if coming else ()), *contents])


def _next(scenes: list[PreparedScene]) -> PreparedScene | None:
    """The scene after the last posted one, since a GM may skip some."""
    last = max((scene.number for scene in scenes if scene.posted), default=0)
    return next((scene for scene in scenes if scene.number > last), None)


def _blocks(sight: AnySight, scene: PreparedScene) -> list[Block]:
    buttons = [
        checked(sight, button(GoToMap, say("adventure-load", name=each.title), encounter=each.id))
        for key in scene.encounters
        if (each := sight.record(SavedMap, key))
    ]
    busy = say("not-in-a-fight").waivable("moment") if sight.in_fight else None
    label, hint = say("adventure-post"), readers.here(sight)
    buttons.append(button(PostScene, label, text=scene.text, hint=hint, refusal=busy, primary=True))
    return [
        Block(scene.title, note=scene.text, buttons=buttons),
        Block(say("adventure-advice"), note=scene.advice),
    ]
