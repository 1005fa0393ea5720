"""The GM's say over who plays and whom, and over the campaign's title."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from pydantic import Field

from backend.store.campaign.campaigns import Member
from backend.store.campaign.settings import JOININGS, Joining
from backend.table.members.seats import claim, keep, seat, unseat, vacate
from backend.table.table_action import TableAction, TableEdit, TableSight, TableSteps
from rules.engine.action import GmAction
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.places import Ranks
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Sure, Was, confirmation
from rules.engine.steps.prompts import which_creature
from rules.features.creatures.fields import Set

MOST_SEATS = 50
#: In place of a member's id.
THE_GM, ANYONE = 0, -1


def _member_option(member: Member) -> Option:
    return Option(member.user_id, member.name, say(f"role-{member.role}"))


def _member_step(prompt: Phrase, options: list[Option]) -> Step:
    return Step("member", prompt, options, if_unlisted=Refusal("member-unknown"))


def _need_another_gm(members: Mapping[int, Member], member: Member) -> None:
    if [other.user_id for other in members.values() if other.role == "gm"] == [member.user_id]:
        raise Refusal("last-gm")


class _OnMember(TableAction, GmAction):
    member: int

    def pick_member(
        self, sight: TableSight, prompt: Phrase, fits: Callable[[Member], object] = lambda member: True
    ) -> Asking[Member]:
        """Lists the members who fit. A request may name any member, and its action says why not."""
        options = [_member_option(m) for m in sight.members.values() if self.is_request or fits(m)]
        if not options:
            raise Irrelevant("nothing-to-choose")
        return sight.members[(yield _member_step(prompt, options))]


class Seat(TableAction, GmAction, type="seat"):
    """Hand a character or any other creature to a member, or take it back. It sides with the party."""

    creature: str
    member: int = Field(description="A member's id; 0 keeps it for the GM; -1 frees it for anyone to take.")

    icon = "armchair"
    shortcut = "button"

    def ask(self, sight: TableSight) -> TableSteps:
        creature = sight.creature((yield which_creature(sight, say("ask-character"))))
        holder = next((m.user_id for m in sight.members.values() if creature.id in m.creatures), None)
        if holder is None:
            holder = ANYONE if creature.hero and creature.id not in sight.settings.kept else THE_GM
        # A request may name the holder again, to bring back a creature that has changed sides.
        options = [
            _member_option(m) for m in sight.members.values() if self.is_request or m.user_id != holder
        ]
        options.append(Option(THE_GM, say("seat-to-gm")))
        if creature.hero:
            options.append(Option(ANYONE, say("seat-to-anyone")))
        user_id = yield _member_step(say("ask-seat", who=creature.name), options)
        if creature.hidden and user_id > 0:
            raise Refusal("seat-hidden", who=creature.name)
        if holder == user_id and (creature.side == "party" or holder == THE_GM):
            raise Refusal("nothing-changes")

        def change(edit: TableEdit) -> None:
            if user_id == THE_GM:
                keep(edit, creature)
            elif user_id == ANYONE:
                vacate(edit, creature.id)
                edit.play.tell("seat-freed", who=creature)
            else:
                seat(edit, edit.members[user_id], creature)
                if creature.side != "party":
                    edit.then.append(Set(creature=creature.id, field="side", value="party"))

        return change


class Admit(_OnMember, type="admit"):
    """Seat an applicant with the character that they asked for, even at a full table."""

    icon = "user-check"

    def ask(self, sight: TableSight) -> TableSteps:
        member = yield from self.pick_member(sight, say("ask-whom"), lambda member: member.settings.wish)
        if not member.settings.wish:
            raise Refusal("not-an-applicant", player=member.name)
        return lambda edit: claim(edit, member, member.settings.wish)


class SetRole(_OnMember, type="role"):
    """Appoint another GM, or make someone a player or a watcher. A watcher's characters pass to the GM."""

    role: Literal["gm", "player", "watcher"]
    sure: Sure = True

    icon = "user-cog"
    alters_pace = True

    def ask(self, sight: TableSight) -> TableSteps:
        member = yield from self.pick_member(sight, say("ask-to-whom"))
        options = []
        for role in ("gm", "player", "watcher"):
            option = Option(role, say(f"role-{role}"), risky=role == "gm")
            if role == member.role and not member.settings.wish:
                option = replace(option, refusal=say("nothing-changes"), unlisted=True)
            options.append(option)
        role = yield Step("role", say("ask-role", player=member.name), options)
        _need_another_gm(sight.members, member)
        if role == "gm":
            yield confirmation(say("ask-sure-gm", player=member.name))
        return partial(_set_role, member, role)


def _set_role(member: Member, role: str, edit: TableEdit) -> None:
    edit.change(member, role=role, settings=member.settings.but(wish=""))
    edit.play.tell("role-set", player=member.name, role=role)
    if role != "watcher":
        return
    for creature_id in sorted(member.creatures):
        if creature := edit.play.find(creature_id):
            keep(edit, creature)
        else:
            vacate(edit, creature_id)


class HandOver(_OnMember, type="handover"):
    """Make another member the GM, and become a player."""

    sure: Sure = True

    icon = "crown"
    alters_pace = True

    def ask(self, sight: TableSight) -> TableSteps:
        heir = yield from self.pick_member(sight, say("ask-to-whom"), lambda member: member.role != "gm")
        yield confirmation(say("ask-handover", player=heir.name))

        def change(edit: TableEdit) -> None:
            if heir.user_id == edit.user_id:
                raise Refusal("nothing-changes")
            edit.change(heir, role="gm", settings=heir.settings.but(wish=""))
            edit.change(edit.me, role="player")
            edit.play.tell("handed-over", gm=edit.me.name, player=heir.name)

        return change


class RemoveMember(_OnMember, type="remove_member"):
    """Remove someone from the campaign. Their characters pass to the GM."""

    sure: Sure = True

    icon = "user-x"

    def ask(self, sight: TableSight) -> TableSteps:
        member = yield from self.pick_member(sight, say("ask-whom"))
        _need_another_gm(sight.members, member)
        yield confirmation(say("ask-remove-member", player=member.name))
        return lambda edit: unseat(edit, member, removed=True)


class Leave(TableAction, type="leave_table"):
    """Leave the campaign. One's characters pass to the GM, and can be taken back on returning."""

    sure: Sure = True

    icon = "door-open"
    commands = ("leave",)
    listed = Ranks(help_table=60)

    def ask(self, sight: TableSight) -> TableSteps:
        def change(edit: TableEdit) -> None:
            _need_another_gm(edit.members, edit.me)
            unseat(edit, edit.me)

        # `/leave` is one tap in the chat's list of commands, so it is always asked about.
        yield replace(confirmation(say("ask-leave-table")), default=None)
        return change


class SetJoining(TableAction, GmAction, type="joining"):
    """Say whether anyone may join, only those whom the GM admits, or nobody."""

    value: Joining

    icon = "door-closed"
    preparation = "always"

    def ask(self, sight: TableSight) -> TableSteps:
        joining = yield Step("value", say("seats-joining"), joinings())

        def change(edit: TableEdit) -> None:
            edit.change_settings(joining=joining)
            edit.play.tell("option-set", option=say("seats-joining"), value=say(f"joining-{joining}"))

        return change


class SetSeatCount(TableAction, GmAction, type="seat_count"):
    """Say how many players there is room for. Those who come later wait as applicants."""

    value: int = Field(ge=0, le=MOST_SEATS, description="0 for any number.")
    was: Was = None

    icon = "users"
    preparation = "always"

    def ask(self, sight: TableSight) -> TableSteps:
        usual = [Option(n, seat_count(n)) for n in range(9)]
        value = yield Step("value", say("seats-count"), usual, "number")

        def change(edit: TableEdit) -> None:
            seats = value if self.was is None else value + edit.settings.seats - self.was
            if not 0 <= seats <= MOST_SEATS:
                raise Refusal("number-outside", field=say("seats-count"), least=0, most=MOST_SEATS)
            edit.change_settings(seats=seats)
            edit.play.tell("option-set", option=say("seats-count"), value=seat_count(seats))

        return change


class RenameCampaign(TableAction, GmAction, type="rename_campaign"):
    """Give the campaign another title, also after it has ended."""

    title: str

    icon = "pencil"
    commands = ("rename",)
    listed = Ranks(help_table=80)
    outlives_campaign = True
    preparation = "always"

    def ask(self, sight: TableSight) -> TableSteps:
        typed = yield Step("title", say("ask-campaign-title"), accepts="text")

        def change(edit: TableEdit) -> None:
            title = clean_name(typed)
            if title == edit.row.title:
                raise Refusal("nothing-changes")
            edit.row = replace(edit.row, title=title)
            edit.play.tell("campaign-renamed", title=title)

        return change


def joinings() -> list[Option]:
    return [Option(value, say(f"joining-{value}")) for value in JOININGS]


def seat_count(seats: int) -> int | Phrase:
    return seats or say("seats-unlimited")
