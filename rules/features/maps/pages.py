"""The GM's page of the campaign's maps."""

from collections.abc import Iterator
from functools import partial

from rules.engine.display.pages import BOARD, MAPS, TURN_TO, Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.scene import off_stage, saved_maps
from rules.engine.scene.saved_maps import AnySavedMap
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button, checked
from rules.features.homebrew.imports import ApplyImport, DiscardImport, PendingImport, PendingMap
from rules.features.map_editor.actions import NewMapOffStage
from rules.features.maps.actions import CloseMap, CopyMap, DeleteMap, GoToMap, PrepareMap, RenameMap, SaveMap

KEY = MAPS


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    summary = say("encounters-counted", count=len(saved_maps.listed(sight)))
    yield PageLink(KEY, say("page-encounters"), "folder-open", summary)


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    pending = sight.record(PendingImport)
    if path == "file" and pending and pending.map:
        return _preview(sight, pending, pending.map)
    rows = [_row(sight, saved) for saved in saved_maps.listed(sight)]
    buttons = [
        checked(sight, button(NewMapOffStage, primary=True, opens=BOARD)),
        checked(sight, button(SaveMap)),
    ]
    files = [Row(say("map-file-upload"), note=say("map-file-upload-about"), upload="packs")]
    if pending and pending.map:
        files.insert(0, Row(pending.file, note=say("pack-waits"), page=f"{KEY}/file"))
    blocks = [
        Block(parts=files, buttons=buttons),
        Block(parts=rows, note="" if rows else say("no-encounters")),
    ]
    return Page(say("page-encounters"), blocks, say("encounters-lead"))


def _row(sight: AnySight, saved: AnySavedMap) -> Row:
    scenes, party = saved_maps.scenes_on(sight, saved.id), off_stage.stage(sight)
    busy = say("not-in-a-fight").waivable("moment") if party.in_fight else None
    going = say("map-start-over" if saved.id == party.map.id else "encounter-load")
    buttons = [button(GoToMap, going, refusal=busy, opens=BOARD, encounter=saved.id)]
    if not scenes:
        buttons.append(button(PrepareMap, opens=BOARD, encounter=saved.id))
    elif scenes[0].scene.off_stage and scenes[0].scene_id == sight.scene_id:
        buttons.append(button(CloseMap))
    elif scenes[0].scene.off_stage:
        buttons.append(
            Button(say(PrepareMap.label), {"type": TURN_TO, "group": scenes[0].scene_id}, opens=BOARD)
        )
    buttons += [button(action, encounter=saved.id) for action in (RenameMap, CopyMap)]
    buttons.append(button(DeleteMap, say("encounter-delete"), encounter=saved.id))
    if not scenes:
        return Row(saved.title, note=saved.summary, buttons=buttons)
    summary = saved_maps.summary(scenes[0].map, sum(len(saved_maps.residents(there)) for there in scenes))
    return Row(saved.title, note=dotted(*map(_who_is_there, scenes), summary), buttons=buttons)


def _who_is_there(there: AnySight) -> Value:
    if there.scene.off_stage:
        return say("map-is-off-stage")
    return say("map-has-group", group=there.group_name) if there.is_split else say("map-has-party")


def _preview(sight: AnySight, pending: PendingImport, found: PendingMap) -> Page:
    busy = say("not-in-a-fight") if off_stage.stage(sight).in_fight else None
    apply = partial(button, ApplyImport, token=pending.token, opens=BOARD)
    buttons = [
        apply(say("map-file-go"), then="go", refusal=busy),
        apply(say("map-file-prepare"), then="prepare", primary=True),
        button(ApplyImport, say("map-file-keep"), token=pending.token),
        button(DiscardImport, token=pending.token),
    ]
    rows = [Row(found.name, note=found.summary), *map(Row, pending.warnings)]
    enter = ApplyImport.draft(token=pending.token, then="go") if found.map.picture and not busy else None
    block = Block(parts=rows, note=found.story, buttons=buttons, picture=found.map.picture, on_picture=enter)
    lead = joined(say("map-file-lead"), say("map-file-tap") if enter else "", separator=" ")
    return Page(pending.file, [block], lead)
