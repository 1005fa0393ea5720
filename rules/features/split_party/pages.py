"""The groups of a split party: who is where, at what time, and which of them waits for the GM."""

from collections.abc import Iterator
from functools import partial

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import TURN_TO, Block, BlockPart, Button, FormField, Page, PageLink, Row
from rules.engine.language.phrases import Value, dotted, say
from rules.engine.scene import groups
from rules.engine.scene.clock import show_moment
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.features.split_party.actions import (
    HIDDEN,
    OPEN,
    EditGroup,
    MergeGroups,
    Regroup,
    SplitParty,
    secrecy,
)
from rules.features.split_party.skirmish import JoinFight, fight_nearby

KEY = "groups"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    if sight.is_split:
        summary = dotted(*(group.group_name for group in groups.each(sight)))
        yield PageLink(KEY, say("page-groups"), "split", summary)


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    # Numbered among the groups that the viewer knows of, so that no gap betrays a hidden one.
    blocks = [_block(sight, group, number) for number, group in enumerate(groups.each(sight), 1)]
    if sight.viewer.gm:
        blocks.append(Block(buttons=[button(SplitParty)]))
    return Page(say("page-groups"), blocks, "" if sight.is_split else say("party-is-whole"))


def state(group: AnySight) -> Value:
    return dotted(
        show_moment(group.scene.clock),
        group.ruleset.hooks(DisplayHooks).whereabouts(group),
        say("group-fighting") if group.in_fight else "",
        say("group-is-apart") if group.scene.hidden else "",
    )


def _block(sight: AnySight, group: AnySight, number: int) -> Block:
    name, viewer = group.scene_id, sight.viewer
    is_here = name == sight.scene_id
    parts: list[BlockPart] = [
        Row(groups.names(group.companions) if group.companions else "—", note=state(group))
    ]
    buttons = []
    if not is_here and name in sight.own_scenes:
        buttons.append(Button(say("action-turn-to"), {"type": TURN_TO, "group": name}, primary=True))
    if fight_nearby(group) and (own := [c for c in group.companions if viewer.controls(c.id)]):
        if len(own) == 1:
            buttons.append(button(JoinFight, actor=own[0].id, primary=not viewer.gm))
        elif is_here:
            buttons.append(button(JoinFight, primary=not viewer.gm))
    if viewer.gm and sight.is_split:
        buttons.append(button(MergeGroups, group=name))
        if len(group.companions) > 1:
            buttons.append(button(Regroup, group=name))
        if is_here:
            parts += _settings(group)
    title = group.scene.name or say("group-numbered", number=number)
    return Block(dotted(title, say("group-current") if is_here else ""), parts, buttons=buttons)


def _settings(group: AnySight) -> Iterator[FormField]:
    draft = partial(EditGroup.draft, group=group.scene_id)
    yield FormField(say("group-field-name"), draft(field="name"), group.scene.name, optional=True)
    if group.group:
        now = HIDDEN if group.scene.hidden else OPEN
        yield FormField(say("group-field-secrecy"), draft(field="secrecy"), now, choices=secrecy())
