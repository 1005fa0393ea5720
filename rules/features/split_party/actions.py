"""The GM splits the party, moves characters between its groups, and merges them."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, dotted, say
from rules.engine.play import AnyPlay
from rules.engine.scene import clock, groups
from rules.engine.scene.groups import MOST_GROUPS
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import (
    Asking,
    Irrelevant,
    Option,
    Stale,
    Step,
    Sure,
    confirmation,
    creature_option,
    insist,
)

OPEN, HIDDEN = "open", "hidden"


def ask_creatures(prompt: Value, among: Sequence[Creature]) -> Asking[list[Creature]]:
    options = [*map(creature_option, among)]
    ids = yield Step("creatures", prompt, options, many=True, if_unlisted=Refusal("creature-unknown"))
    return [creature for creature in among if creature.id in ids.split()]


def need_room_for_group(sight: AnySight) -> None:
    if len(list(groups.each(sight))) >= MOST_GROUPS:
        raise Refusal("too-many-groups", limit=MOST_GROUPS)


def secrecy() -> list[Option]:
    return [Option(way, say(f"group-{way}"), say(f"group-{way}-hint"), (way,)) for way in (OPEN, HIDDEN)]


def _ask_group(sight: AnySight) -> Asking[AnySight]:
    options = [Option(group.scene_id, group.group_name) for group in groups.each(sight)]
    return sight.turned_to((yield Step("group", say("ask-group"), options, if_unlisted=Stale("group-gone"))))


def _ask_destination(here: AnySight) -> Asking[AnySight]:
    others = (other for other in groups.each(here) if other.scene_id != here.scene_id)
    options = [Option(other.scene_id, other.group_name, _meeting(here, other)) for other in others]
    options.append(Option(here.scene_id, here.group_name, refusal=say("same-group"), unlisted=True))
    return here.turned_to((yield Step("to", say("ask-to-group"), options, if_unlisted=Stale("group-gone"))))


def _meeting(here: AnySight, there: AnySight) -> Value:
    """The hint for a destination: whether it is in a fight, and which group would wait for the other."""
    behind = groups.lag(here, here.scene_id, there.scene_id)
    waits = say(
        "group-will-wait", group=(here if behind > 0 else there).group_name, span=clock.show_span(abs(behind))
    )
    passes = behind > 0 or (behind < 0 and not there.in_fight)
    return dotted(say("group-fighting") if there.in_fight else "", waits if passes else "")


class SplitParty(GmAction, type="split_party"):
    """Send some of this group off as a new one, with a scene, a place and a clock of its own."""

    creatures: str = Field(description="Ids with spaces between.")
    secrecy: Literal["open", "hidden"] = Field("open", description="Only its players hear of a hidden one.")

    icon = "split"

    def steps(self, sight: AnySight) -> Steps:
        if len(companions := sight.companions) < 2:
            raise Irrelevant("too-few-to-split")
        need_room_for_group(sight)
        leaving = yield from ask_creatures(say("ask-who-leaves"), companions)
        if len(leaving) == len(companions):
            raise Refusal("someone-must-stay")
        way = yield Step("secrecy", say("ask-group-secrecy"), secrecy(), default=OPEN)

        def change(play: AnyPlay) -> None:
            # In the group chat the steps do not count hidden groups.
            need_room_for_group(play)
            insist(groups.why_busy(play))
            play.tell("group-left", who=groups.names(leaving))
            play.place_events()
            name = groups.split_off(play, leaving, hidden=True)
            if way == HIDDEN:
                with play.within(name):
                    play.tell("group-now-hidden")
            else:
                _come_into_view(name, play, announce=play.scene.hidden)

        return change


def _come_into_view(scene_id: str, play: AnyPlay, *, announce: bool = True) -> None:
    groups.set_hidden(play, scene_id, hidden=False)
    with play.within(scene_id):
        if announce:
            play.tell("group-now-open", who=groups.names(play.companions))


def _while_split(sight: AnySight) -> None:
    if not sight.is_split:
        raise Irrelevant("party-is-whole")


def _move(movers: list[Creature], source: str, target: str, play: AnyPlay) -> None:
    play.scene_id = source
    groups.move(play, movers, target)


class Regroup(GmAction, type="regroup"):
    """Move some of a group to another, and into its fight. Whoever is behind first lives the missing time."""

    group: str = Field(description="The scene id of the group that they leave.")
    creatures: str = Field(description="Ids with spaces between.")
    to: str = Field(description="The scene id of the group that they join.")
    sure: Sure = True

    icon = "arrow-right-left"
    menu = "page"
    conditions = (_while_split,)

    def steps(self, sight: AnySight) -> Steps:
        here = yield from _ask_group(sight)
        movers = yield from ask_creatures(say("ask-who-moves"), here.companions)
        there = yield from _ask_destination(here)
        if here.scene.hidden and not there.scene.hidden:
            yield confirmation(say("ask-sure-into-view"))
        return partial(_move, movers, here.scene_id, there.scene_id)


class MergeGroups(GmAction, type="merge_groups"):
    """A whole group joins another, and leaves its enemies. Whichever is behind lives the missing time."""

    group: str = Field(description="The scene id of the group that comes.")
    to: str = Field(description="The scene id of the group whose place they meet in.")
    sure: Sure = True

    icon = "merge"
    menu = "page"
    conditions = (_while_split,)

    def steps(self, sight: AnySight) -> Steps:
        here = yield from _ask_group(sight)
        there = yield from _ask_destination(here)
        yield confirmation(say("ask-sure-merge", group=here.group_name, to=there.group_name))
        return partial(_move, here.companions, here.scene_id, there.scene_id)


class EditGroup(GmAction, type="edit_group"):
    """Name a group, hide it from the others, or bring it back into view."""

    group: str
    field: Literal["name", "secrecy"]
    value: str = Field(description=f"A name, which may be empty, or `{OPEN}` or `{HIDDEN}`.")
    sure: Sure = True

    icon = "pencil"
    menu = "page"
    conditions = (_while_split,)

    def steps(self, sight: AnySight) -> Steps:
        here = yield from _ask_group(sight)
        fields = [Option(field, say(f"group-field-{field}")) for field in ("name", "secrecy")]
        if (yield Step("field", say("ask-field"), fields)) == "name":
            name = yield Step("value", say("group-field-name"), accepts="text")
            return partial(_rename, here.scene_id, clean_name(name) if name.strip() else "")
        hidden = (yield Step("value", say("ask-group-secrecy"), secrecy())) == HIDDEN
        if hidden == here.scene.hidden:
            raise Refusal("nothing-changes")
        if hidden and not here.group:
            raise Refusal("main-group-is-open")
        if not hidden:
            yield confirmation(say("ask-sure-into-view"))
        return partial(_set_hidden, here.scene_id, hidden)


def _rename(scene_id: str, name: str, play: AnyPlay) -> None:
    play.scene_id = scene_id
    play.change_scene(name=name)
    play.tell("group-named", who=groups.names(play.companions), name=name or "—")


def _set_hidden(scene_id: str, hidden: bool, play: AnyPlay) -> None:
    play.scene_id = scene_id
    if hidden:
        play.tell("group-out-of-sight", who=groups.names(play.companions))
        groups.set_hidden(play, scene_id, hidden=True)
        play.tell("group-now-hidden")
    else:
        _come_into_view(scene_id, play)
