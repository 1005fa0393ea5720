"""The GM's say over who plays, and whom."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, cast

from pydantic import Field

from backend.store.campaign.campaigns import Member
from backend.store.campaign.settings import JOININGS, Joining
from backend.table.members.seats import claim, keep, seat, unseat, vacate
from backend.table.table_action import GmTableAction, TableAction, TableEdit, TableSight
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, Sure, Was, confirmation
from rules.engine.steps.prompts import which_creature
from rules.features.creatures.fields import Set

MOST_SEATS = 50
#: In place of a member's id.
THE_GM, ANYONE = 0, -1


def _people(sight: AnySight, fits: Callable[[Member], bool] = lambda member: True) -> list[Option]:
    members = cast("TableSight", sight).members.values()
    return [Option(m.user_id, m.name, say(f"role-{m.role}")) for m in members if fits(m)]


def _which_member(sight: AnySight, fits: Callable[[Member], bool] = lambda member: True) -> Step:
    if not (people := _people(sight, fits)):
        raise Irrelevant("nothing-to-choose")
    return Step("member", say("ask-member"), people)


def _name(sight: AnySight, user_id: int) -> str:
    return cast("TableSight", sight).members[user_id].name


def _need_another_gm(edit: TableEdit, member: Member) -> None:
    if [other for other in edit.members.values() if other.role == "gm"] == [member]:
        raise Refusal("last-gm")


class Seat(GmTableAction):
    """Hand a character or any other creature to a member, or take it back. It sides with the party."""

    type: Literal["seat"] = "seat"
    creature: str
    member: int = Field(description="A member's id; 0 keeps it for the GM; -1 frees it for anyone to take.")

    label = "action-seat"
    icon = "armchair"

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight)))
        others = [Option(THE_GM, say("seat-to-gm")), Option(ANYONE, say("seat-to-anyone"))]
        options = _people(sight, lambda member: creature.id not in member.creatures)
        yield Step("member", say("ask-seat", who=creature.name), options + others[: 1 + creature.hero])

    def arrange(self, edit: TableEdit) -> None:
        play = edit.play
        creature = play.known().creature(self.creature)
        holder = next((m.user_id for m in edit.members.values() if creature.id in m.creatures), None)
        if holder is None:
            holder = ANYONE if creature.hero and creature.id not in edit.customs.kept else THE_GM
        if creature.hidden and self.member > 0:
            raise Refusal("seat-hidden", who=creature.name)
        if holder == self.member and (creature.side == "party" or holder == THE_GM):
            raise Refusal("nothing-changes")
        if self.member == THE_GM:
            keep(edit, creature)
        elif self.member == ANYONE and creature.hero:
            vacate(edit, creature.id)
            play.tell("seat-freed", who=creature)
        else:
            seat(edit, edit.member(self.member), creature)
            if creature.side != "party":
                edit.then.append(Set(creature=creature.id, field="side", value="party"))


class Admit(GmTableAction):
    """Seat an applicant with the character that they asked for, even at a full table."""

    type: Literal["admit"] = "admit"
    member: int

    label = "action-admit"
    icon = "user-check"

    def steps(self, sight: AnySight) -> Steps:
        yield _which_member(sight, lambda member: bool(member.habits.wish))

    def arrange(self, edit: TableEdit) -> None:
        member = edit.member(self.member)
        if not member.habits.wish:
            raise Refusal("not-an-applicant", player=member.name)
        claim(edit, member, member.habits.wish)


class SetRole(GmTableAction):
    """Appoint another GM, or make someone a player or a watcher. A watcher's characters pass to the GM."""

    type: Literal["role"] = "role"
    member: int
    role: Literal["gm", "player", "watcher"]
    sure: Sure = True

    label = "action-role"
    icon = "user-cog"

    def steps(self, sight: AnySight) -> Steps:
        member = cast("TableSight", sight).members[(yield _which_member(sight))]
        roles = [role for role in ("gm", "player", "watcher") if role != member.role or member.habits.wish]
        options = [Option(role, say(f"role-{role}"), risky=role == "gm") for role in roles]
        if (yield Step("role", say("ask-role", player=member.name), options)) == "gm":
            yield confirmation(say("ask-sure-gm", player=member.name))

    def arrange(self, edit: TableEdit) -> None:
        member, play = edit.member(self.member), edit.play
        if member.role == self.role and not member.habits.wish:
            raise Refusal("nothing-changes")
        _need_another_gm(edit, member)
        edit.change(member, role=self.role, habits=member.habits.but(wish=""))
        play.tell("role-set", player=member.name, role=self.role)
        for creature_id in sorted(member.creatures) if self.role == "watcher" else ():
            if creature := play.find(creature_id):
                keep(edit, creature)
            else:
                vacate(edit, creature_id)


class HandOver(GmTableAction):
    """Make another member the GM, and become a player."""

    type: Literal["handover"] = "handover"
    member: int
    sure: Sure = True

    label = "action-handover"
    icon = "crown"

    def steps(self, sight: AnySight) -> Steps:
        heir = yield _which_member(sight, lambda member: member.role != "gm")
        yield confirmation(say("ask-handover", player=_name(sight, heir)))

    def arrange(self, edit: TableEdit) -> None:
        heir = edit.member(self.member)
        if heir == edit.me:
            raise Refusal("nothing-changes")
        edit.change(heir, role="gm", habits=heir.habits.but(wish=""))
        edit.change(edit.me, role="player")
        edit.play.tell("handed-over", gm=edit.me.name, player=heir.name)


class RemoveMember(GmTableAction):
    """Remove someone from the campaign. Their characters pass to the GM."""

    type: Literal["remove_member"] = "remove_member"
    member: int
    sure: Sure = True

    label = "action-remove-member"
    icon = "user-x"

    def steps(self, sight: AnySight) -> Steps:
        member = yield _which_member(sight)
        yield confirmation(say("ask-remove-member", player=_name(sight, member)))

    def arrange(self, edit: TableEdit) -> None:
        member = edit.member(self.member)
        _need_another_gm(edit, member)
        unseat(edit, member, removed=True)


class Leave(TableAction):
    """Leave the campaign. One's characters pass to the GM, and can be taken back on returning."""

    type: Literal["leave_table"] = "leave_table"
    sure: Sure = True

    label = "action-leave-table"
    icon = "door-open"
    commands = ("leave",)

    def steps(self, sight: AnySight) -> Steps:
        # `/leave` is one tap in the chat's list of commands.
        yield replace(confirmation(say("ask-leave-table")), default=None)

    def arrange(self, edit: TableEdit) -> None:
        _need_another_gm(edit, edit.me)
        unseat(edit, edit.me)


class SetJoining(GmTableAction):
    """Say whether anyone may join, only those whom the GM admits, or nobody."""

    type: Literal["joining"] = "joining"
    value: Joining

    label = "action-joining"
    icon = "door-closed"

    def steps(self, sight: AnySight) -> Steps:
        yield Step("value", say("seats-joining"), joinings())

    def arrange(self, edit: TableEdit) -> None:
        edit.change_customs(joining=self.value)
        edit.play.tell("option-set", option=say("seats-joining"), value=say(f"joining-{self.value}"))


class SetSeatCount(GmTableAction):
    """Say how many players there is room for. Those who come later wait as applicants."""

    type: Literal["seat_count"] = "seat_count"
    value: int = Field(ge=0, le=MOST_SEATS, description="0 for any number.")
    was: Was = None

    label = "action-seat-count"
    icon = "users"

    def steps(self, sight: AnySight) -> Steps:
        yield Step("value", say("seats-count"), [Option(n, seat_count(n)) for n in range(9)], "number")

    def arrange(self, edit: TableEdit) -> None:
        seats = self.value if self.was is None else self.value + edit.customs.seats - self.was
        if not 0 <= seats <= MOST_SEATS:
            raise Refusal("number-outside", field=say("seats-count"), least=0, most=MOST_SEATS)
        edit.change_customs(seats=seats)
        edit.play.tell("option-set", option=say("seats-count"), value=seat_count(seats))


def joinings() -> list[Option]:
    return [Option(value, say(f"joining-{value}")) for value in JOININGS]


def seat_count(seats: int) -> int | Phrase:
    return seats or say("seats-unlimited")
