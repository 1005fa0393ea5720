"""One command or button press: who, where, and how to answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from backend.bot import texts
from backend.bot.alerts import Alerts
from backend.bot.cards import Cards, story_of
from backend.bot.letters import Keyboard, Letter, Postbox, plain
from backend.bot.links import Links
from backend.bot.menus import Menus, belongs_to_turn, mark
from backend.store import campaigns
from backend.table.campaign import Campaign
from backend.table.membership import Person
from backend.table.table import Change, Table, Via
from content.wording import Reader
from rules.core.offers import Progress
from rules.core.phrases import Refusal
from rules.core.sight import Viewer


@dataclass(frozen=True)
class Host:
    """What the bot works with."""

    table: Table
    postbox: Postbox
    cards: Cards
    alerts: Alerts
    links: Links
    #: Who may start a campaign, by id or lower-case username. Empty means anyone.
    allowed_gms: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Visit:
    host: Host
    person: Person
    username: str
    chat_id: int
    thread_id: int
    #: The command's own message, or the one whose button was pressed.
    message_id: int
    private: bool
    pressed: bool = False
    #: Set by a button, which names its campaign.
    campaign_id: str = ""

    def find_campaign(self) -> Campaign | None:
        """The campaign of this group or topic; in a private chat, the person's current one."""
        table = self.host.table
        if self.private:
            own = [row.id for row, _ in campaigns.of_user(table.db, self.person.id) if row.is_open]
            found = next((name for name in own if self.campaign_id in ("", name)), None)
        else:
            found = campaigns.open_in_chat(table.db, self.chat_id, self.thread_id)
        return table.campaign(found) if found and self.campaign_id in ("", found) else None

    def campaign(self) -> Campaign:
        if campaign := self.find_campaign():
            return campaign
        raise Refusal(
            "campaign-closed" if self.campaign_id else "no-own-campaign" if self.private else "no-campaign"
        )

    def viewer(self, campaign: Campaign) -> Viewer:
        return campaign.viewer(self.person.id, in_public=not self.private)

    @property
    def read(self) -> Reader:
        """A group reads its campaign's language and no secrets; a private chat is the person's own."""
        campaign = self.find_campaign()
        if campaign is None:
            return Reader(self.person.language)
        if self.private:
            return campaign.reader(self.person.id, self.person.language)
        return campaign.group_reader

    def menus(self, campaign: Campaign, beat: int = 0) -> Menus:
        return Menus(
            self.host.table.db, campaign, self.viewer(campaign), self.read, mark(self.person.id), beat
        )

    def answer(self, lines: Iterable[str], buttons: Keyboard = (), *, anew: bool = False) -> None:
        """Reply to a command, or rewrite the message whose button was pressed."""
        envelope = Letter(thread_id=self.thread_id, buttons=[row for row in buttons if row])
        if self.pressed and not anew:
            envelope = envelope.but(edit=self.message_id)
        elif not self.pressed and not self.private:
            envelope = envelope.but(reply_to=self.message_id)
        self.host.postbox.post_lines(self.chat_id, envelope, lines)

    def show_turn(
        self, campaign: Campaign, beat: int = 0, story: Iterable[str] = (), opening: Iterable[str] = ()
    ) -> None:
        viewer, read = self.viewer(campaign), self.read
        lines = [*story, "", texts.heading(campaign, viewer, read), *opening, ""]
        self.answer([*lines, *texts.standing(campaign, viewer, read)], self.menus(campaign, beat).turn())

    def act(self, campaign: Campaign, progress: Progress, beat: int = 0) -> Change:
        """Send a whole action down the one path. The group hears of it from the cards."""
        via: Via = "private" if self.private else "group-button" if self.pressed else "group-command"
        change = self.host.table.act(campaign, self.person.id, progress.action, via)
        if self.private:
            story, opening = story_of(change, self.read)
            if belongs_to_turn(progress.action_type) and self.menus(change.after).offered("main", "question"):
                self.show_turn(change.after, beat + 1, story, opening)
            else:
                told = self.read.say("told-in-group" if change.entry.is_public else "done")
                self.answer([*story, f"<i>{plain(told)}</i>"])
        elif not (change.entry.is_public or self.pressed or belongs_to_turn(progress.action_type)):
            self.answer([plain(self.read.say("done"))])
        return change
