"""Actions on the table itself or on its log, and what they see and change."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar, TypeAlias, TypeVar, cast

from backend.store.campaign.campaigns import CampaignRow, Member
from backend.store.campaign.log import Entry
from backend.store.campaign.requests import Request
from backend.store.campaign.settings import TableSettings
from backend.store.database import Database
from backend.table import long_work
from backend.table.corrections.past import Past, are_heavy, restored
from backend.table.history.undo import Reversal
from backend.table.integrity.stored_entities import misfits
from rules.engine.action import Action, DeskSection, Menu, Steps
from rules.engine.combat import due
from rules.engine.language.phrases import Refusal
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight, Sight
from rules.engine.state.frozen import Frozen
from rules.engine.steps.choices import Asking

T = TypeVar("T")


class TableSight(Sight[Any, Any, Any, Any]):
    """A sight that also knows the members and the log, so that steps can offer them. The rules never look."""

    def __init__(
        self,
        known: AnySight,
        members: Mapping[int, Member],
        settings: TableSettings,
        recall: Callable[[str], Past],
        damaged: Mapping[str, Frozen | None],
    ) -> None:
        super().__init__(known.ruleset, known.world, known.viewer)
        #: Gives an entry of the log by its id.
        self.recall = recall
        self.members = members
        self.settings = settings
        self.damaged = damaged

    def at_length(self, key: Hashable, work_out: Callable[[], T]) -> T:
        return self.once(key, partial(long_work.result_of, (key, self.viewer), self.world, work_out))


@dataclass
class TableEdit:
    """A change to the table in progress. `Table.edit` commits it, and logs whatever its play has told."""

    db: Database
    #: The action that the log entry names.
    name: str
    user_id: int
    now: float
    play: AnyPlay
    row: CampaignRow
    members: dict[int, Member]
    #: As `Campaign.damaged`. An entity that is taken out of this is stored as it now stands.
    damaged: dict[str, Frozen | None]
    #: Takes a saved encounter's id and the number of fights to play.
    start_forecast: Callable[[str, int], None]
    #: Game actions that follow, each as an entry of its own, since those can be undone and this cannot.
    then: list[Action] = field(default_factory=list)
    undone: tuple[Entry, ...] = ()
    #: An earlier post as it now reads.
    reworded: Entry | None = None
    #: How an earlier entry now stands corrected. A correction is the one edit that can be undone.
    correction: Request | None = None

    @property
    def me(self) -> Member:
        return self.members[self.user_id]

    @property
    def settings(self) -> TableSettings:
        return self.row.settings

    def change(self, member: Member, /, **changes: Any) -> None:
        self.members[member.user_id] = replace(self.members[member.user_id], **changes)

    def change_own_settings(self, **changes: Any) -> None:
        self.change(self.me, settings=self.me.settings.but(**changes))

    def change_settings(self, **changes: Any) -> None:
        changed = self.settings.but(**changes)
        if changed == self.settings:
            raise Refusal("nothing-changes")
        self.row = replace(self.row, settings=changed)

    def undo(self, reversal: Reversal) -> None:
        ruleset, before = self.play.ruleset, self.play.world
        put_back = partial(restored, ruleset, before, reversal.images)
        if are_heavy(reversal.images):
            self.play.world = long_work.result_of(tuple(e.id for e in reversal.entries), before, put_back)
        else:
            self.play.world = put_back()
        if set(misfits(self.play.world)) - set(misfits(before)):
            raise Refusal("entry-damaged")
        due.after_undo(self.play, before, {entry.action for entry in reversal.entries})
        self.play.events += reversal.events
        self.undone = reversal.entries


TableMutation: TypeAlias = Callable[[TableEdit], object]
TableSteps: TypeAlias = Asking[TableMutation]


class TableAction(Action):
    """An action whose change is a function of a `TableEdit`, and not of a play."""

    menu: ClassVar[Menu] = "page"
    shelf: ClassVar[DeskSection] = "table"
    #: The action may be asked for after the campaign has ended.
    outlives_campaign: ClassVar[bool] = False
    #: The action undoes or changes log entries. Like a game's action, it is refused to a watcher and in a
    #: sealed campaign.
    edits_log: ClassVar[bool] = False

    def ask(self, sight: TableSight) -> TableSteps:
        """As `steps`, in the table's own types."""
        raise NotImplementedError

    def steps(self, sight: AnySight) -> Steps:
        return cast("Steps", self.ask(cast("TableSight", sight)))


def no_change(edit: TableEdit) -> None:
    """For an action that only asks for a file: the bot hears of it like any other change, and sends that."""
