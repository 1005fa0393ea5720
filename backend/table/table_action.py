"""What an action on the table itself sees and changes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from backend.store.campaign.campaigns import Member
from backend.store.campaign.settings import TableSettings
from backend.table.corrections.past import Past
from rules.engine.action import Action, DeskSection, GmAction, Menu
from rules.engine.language.phrases import Refusal
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight, Sight
from rules.engine.state.frozen import Frozen
from rules.engine.steps.choices import Irrelevant


class TableSight(Sight[Any, Any, Any, Any]):
    """A sight that knows the people too, so that steps can offer them. The rules never look."""

    def __init__(
        self,
        known: AnySight,
        members: Mapping[int, Member],
        customs: TableSettings,
        recall: Callable[[str], Past],
        damaged: Mapping[str, Frozen | None],
    ) -> None:
        super().__init__(known.ruleset, known.world, known.viewer)
        #: Gives an entry of the log by its id.
        self.recall = recall
        self.members = members
        self.customs = customs
        self.damaged = damaged


@dataclass
class TableEdit:
    """One such action in progress."""

    play: AnyPlay
    members: dict[int, Member]
    customs: TableSettings
    user_id: int
    now: float
    title: str
    #: As `Campaign.damaged`. What is taken out of it is stored as it now stands.
    damaged: dict[str, Frozen | None] = field(default_factory=dict)
    #: Game actions that follow, each as an entry of its own, since those can be undone and this cannot.
    then: list[Action] = field(default_factory=list)

    @property
    def me(self) -> Member:
        return self.members[self.user_id]

    def member(self, user_id: int) -> Member:
        if user_id not in self.members:
            raise Refusal("member-unknown")
        return self.members[user_id]

    def change(self, member: Member, /, **changes: Any) -> Member:
        self.members[member.user_id] = changed = replace(self.members[member.user_id], **changes)
        return changed

    def change_habits(self, **changes: Any) -> None:
        self.change(self.me, habits=self.me.habits.but(**changes))

    def change_customs(self, **changes: Any) -> None:
        if self.customs.but(**changes) == self.customs:
            raise Refusal("nothing-changes")
        self.customs = self.customs.but(**changes)


class TableAction(Action):
    menu: ClassVar[Menu] = "page"
    shelf: ClassVar[DeskSection] = "table"
    #: It may be asked for after the campaign has ended.
    outlives_campaign: ClassVar[bool] = False

    def arrange(self, edit: TableEdit) -> None:
        """As `perform`. What tells nothing leaves no entry in the log."""
        raise NotImplementedError


class GmTableAction(TableAction, GmAction):
    menu: ClassVar[Menu] = "page"
    shelf: ClassVar[DeskSection] = "table"


class SecretHouseAction(GmTableAction):
    """Its steps name what only the GM knows, so the group chat does not offer it."""

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if not sight.viewer.knows_secrets:
            raise Irrelevant("secret-in-public")
