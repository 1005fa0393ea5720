"""The GM splits the party, moves characters between its groups, and merges them."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import GmAction, Menu
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import clock, groups
from rules.engine.scene.groups import MOST_GROUPS
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import (
    Irrelevant,
    Option,
    Stale,
    Step,
    Steps,
    Sure,
    confirmation,
    creature_option,
    insist,
)

OPEN, HIDDEN = "open", "hidden"


def chosen(among: Sequence[Creature], ids: str) -> list[Creature]:
    wanted = set(ids.split())
    found = [creature for creature in among if creature.id in wanted]
    if not found or len(found) < len(wanted):
        raise Refusal("creature-unknown")
    return found


def group_named(sight: AnySight, scene_id: str) -> AnySight:
    if scene_id not in sight.world.scenes:
        raise Stale("group-gone")
    return sight.turned_to(scene_id)


def need_room_for_group(sight: AnySight) -> None:
    if len(sight.world.scenes) >= MOST_GROUPS:
        raise Refusal("too-many-groups", limit=MOST_GROUPS)


def secrecy() -> list[Option]:
    return [Option(way, say(f"group-{way}"), say(f"group-{way}-hint"), (way,)) for way in (OPEN, HIDDEN)]


def _destinations(sight: AnySight) -> list[Option]:
    others = (other for other in groups.each(sight) if other.scene_id != sight.scene_id)
    return [Option(other.scene_id, other.group_name, _meeting(sight, other)) for other in others]


def _meeting(here: AnySight, there: AnySight) -> Value:
    """What arriving there would bring."""
    behind = groups.lag(here, here.scene_id, there.scene_id)
    waits = say(
        "group-will-wait", group=(here if behind > 0 else there).group_name, span=clock.show_span(abs(behind))
    )
    passes = behind > 0 or (behind < 0 and not there.in_fight)
    return joined(say("group-fighting") if there.in_fight else "", waits if passes else "", separator=" · ")


class SplitParty(GmAction):
    """Send some of this group off as a new one, with a scene, a place and a clock of its own."""

    type: Literal["split_party"] = "split_party"
    creatures: str = Field(description="Ids with spaces between.")
    secrecy: Literal["open", "hidden"] = Field("open", description="Only its players hear of a hidden one.")

    label = "action-split-party"
    icon = "split"

    def steps(self, sight: AnySight) -> Steps:
        if len(companions := sight.companions) < 2:
            raise Irrelevant("too-few-to-split")
        need_room_for_group(sight)
        ids = yield Step("creatures", say("ask-who-leaves"), [*map(creature_option, companions)], many=True)
        self._leaving(sight, ids)
        yield Step("secrecy", say("ask-group-secrecy"), secrecy(), default=OPEN)

    @staticmethod
    def _leaving(sight: AnySight, ids: str) -> list[Creature]:
        leaving = chosen(sight.companions, ids)
        if len(leaving) == len(sight.companions):
            raise Refusal("someone-must-stay")
        return leaving

    def perform(self, play: AnyPlay) -> None:
        leaving = self._leaving(play.known(), self.creatures)
        need_room_for_group(play)
        insist(groups.busy(play))
        play.tell("group-left", who=groups.names(leaving))
        play.place_events()
        name = groups.part(play, leaving, hidden=True)
        if self.secrecy == HIDDEN:
            with play.within(name):
                play.tell("group-now-hidden")
        else:
            _come_into_view(play, name, announce=play.scene.hidden)


def _come_into_view(play: AnyPlay, scene_id: str, *, announce: bool = True) -> None:
    groups.set_hidden(play, scene_id, hidden=False)
    with play.within(scene_id):
        if announce:
            play.tell("group-now-open", who=groups.names(play.companions))


class _WhileSplit(GmAction):
    menu: ClassVar[Menu] = "page"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if not sight.is_split:
            raise Irrelevant("party-is-whole")


class Regroup(_WhileSplit):
    """Move some of a group to another, and into its fight. Whoever is behind first lives the missing time."""

    type: Literal["regroup"] = "regroup"
    group: str = Field(description="The scene id of the group that they leave.")
    creatures: str = Field(description="Ids with spaces between.")
    to: str = Field(description="The scene id of the group that they join.")
    sure: Sure = True

    label = "action-regroup"
    icon = "arrow-right-left"

    def steps(self, sight: AnySight) -> Steps:
        here = group_named(sight, (yield _which_group(sight)))
        options = [creature_option(creature) for creature in here.companions]
        yield Step("creatures", say("ask-who-moves"), options, many=True)
        there = group_named(sight, (yield Step("to", say("ask-to-group"), _destinations(here))))
        if here.scene.hidden and not there.scene.hidden:
            yield confirmation(say("ask-sure-into-view"))

    def perform(self, play: AnyPlay) -> None:
        movers = chosen(_pair(play, self.group, self.to).companions, self.creatures)
        play.scene_id = self.group
        groups.move(play, movers, self.to)


class MergeGroups(_WhileSplit):
    """A whole group joins another, and leaves its enemies. Whichever is behind lives the missing time."""

    type: Literal["merge_groups"] = "merge_groups"
    group: str = Field(description="The scene id of the group that comes.")
    to: str = Field(description="The scene id of the group whose place they meet in.")
    sure: Sure = True

    label = "action-merge-groups"
    icon = "merge"

    def steps(self, sight: AnySight) -> Steps:
        here = group_named(sight, (yield _which_group(sight)))
        there = group_named(sight, (yield Step("to", say("ask-to-group"), _destinations(here))))
        yield confirmation(say("ask-sure-merge", group=here.group_name, to=there.group_name))

    def perform(self, play: AnyPlay) -> None:
        movers = _pair(play, self.group, self.to).companions
        play.scene_id = self.group
        groups.move(play, movers, self.to)


class EditGroup(_WhileSplit):
    """Name a group, hide it from the others, or bring it back into view."""

    type: Literal["edit_group"] = "edit_group"
    group: str
    field: Literal["name", "secrecy"]
    value: str = Field(description=f"A name, which may be empty, or `{OPEN}` or `{HIDDEN}`.")
    sure: Sure = True

    label = "action-edit-group"
    icon = "pencil"

    def steps(self, sight: AnySight) -> Steps:
        yield _which_group(sight)
        fields = [Option(field, say(f"group-field-{field}")) for field in ("name", "secrecy")]
        if (yield Step("field", say("ask-field"), fields)) == "name":
            yield Step("value", say("group-field-name"), accepts="text")
        elif (yield Step("value", say("ask-group-secrecy"), secrecy())) == OPEN:
            yield confirmation(say("ask-sure-into-view"))

    def perform(self, play: AnyPlay) -> None:
        play.scene_id = group_named(play.known(), self.group).scene_id
        if self.field == "name":
            play.change_scene(name=self.value.strip() and clean_name(self.value))
            play.tell("group-named", who=groups.names(play.companions), name=play.scene.name or "—")
        elif self.value not in (OPEN, HIDDEN):
            raise Refusal("not-an-option")
        elif play.scene.hidden == (self.value == HIDDEN):
            raise Refusal("nothing-changes")
        elif self.value == OPEN:
            _come_into_view(play, self.group)
        elif not play.group:
            raise Refusal("main-group-is-open")
        else:
            play.tell("group-out-of-sight", who=groups.names(play.companions))
            groups.set_hidden(play, self.group, hidden=True)
            play.tell("group-now-hidden")


def _which_group(sight: AnySight) -> Step:
    return Step("group", say("ask-group"), [Option(g.scene_id, g.group_name) for g in groups.each(sight)])


def _pair(play: AnyPlay, source: str, target: str) -> AnySight:
    """The source, if the GM may know of both here."""
    known = play.known()
    if group_named(known, target).scene_id == source:
        raise Refusal("same-group")
    return group_named(known, source)
