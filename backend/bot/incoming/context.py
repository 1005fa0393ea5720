"""One command or button press: who, where, and how to answer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from backend.bot.incoming import prompts
from backend.bot.incoming.messages import FetchResult, IncomingMessage, NeedsErrand
from backend.bot.menus.keyboards import Menus, belongs_to_turn, mark
from backend.bot.menus.links import Links
from backend.bot.notices import private_news, texts
from backend.bot.notices.alerts import Alerts
from backend.bot.notices.story_cards import StoryCards
from backend.bot.notices.turn_cards import TurnCards, is_withheld, story_of
from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import Keyboard, Outbox, OutgoingMessage, plain
from backend.store.campaign import campaigns
from backend.store.chat import places, tracked_messages
from backend.table.campaign import Campaign
from backend.table.history import withdrawal
from backend.table.history.undo import headline
from backend.table.members.membership import Person
from backend.table.table import Change, Table, Via
from content.wording import Reader
from rules.engine.language.phrases import Phrase, Refusal, joined, say
from rules.engine.sight import Viewer
from rules.engine.steps.offers import Progress


@dataclass(frozen=True)
class BotServices:
    """What the bot works with."""

    table: Table
    postbox: Outbox
    cards: TurnCards
    stories: StoryCards
    alerts: Alerts
    links: Links
    #: Who may start a campaign, by id or lower-case username. Empty means anyone.
    allowed_gms: frozenset[str] = frozenset()


@dataclass(frozen=True)
class ChatContext:
    host: BotServices
    person: Person
    username: str
    chat_id: int
    #: As `CampaignRow.thread_id`.
    thread_id: int
    #: The command's own message, or the one whose button was pressed.
    message_id: int
    private: bool
    pressed: bool = False
    #: Set by a button, which names its campaign.
    campaign_id: str = ""
    heard: IncomingMessage = field(default_factory=IncomingMessage)
    #: Set when the message is handled for the second time, after its errand.
    found: FetchResult | None = None
    #: For a press: what only the presser is shown.
    notices: list[Phrase] = field(default_factory=list)

    def find_campaign(self) -> Campaign | None:
        found = self.find_campaign_id()
        return self.host.table.campaign(found) if found else None

    def find_campaign_id(self) -> str | None:
        """The campaign of this group or topic; in a private chat, the person's current one."""
        db = self.host.table.db
        # A campaign may move while a post waits for its errand. A group's owner has no say over it then.
        if self.private or (self.found and self.campaign_id and not self.found.is_owner):
            own = [row.id for row, _ in campaigns.of_user(db, self.person.id) if row.is_open]
            return next((name for name in own if self.campaign_id in ("", name)), None)
        found = campaigns.open_in_chat(db, self.chat_id, self.thread_id)
        if found is None and self.thread_id < 0:
            # A channel's comments show in the group's own chat too.
            found = campaigns.open_in_chat(db, self.chat_id, 0)
        return found if self.campaign_id in ("", found) else None

    def campaign(self) -> Campaign:
        if campaign := self.find_campaign():
            return campaign
        if not self.private and (row := campaigns.find(self.host.table.db, self.campaign_id)) and row.is_open:
            raise Refusal("campaign-elsewhere")
        raise Refusal(
            "campaign-closed" if self.campaign_id else "no-own-campaign" if self.private else "no-campaign"
        )

    def viewer(self, campaign: Campaign) -> Viewer:
        return campaign.viewer(self.person.id, in_public=not self.private)

    @property
    def read(self) -> Reader:
        """A group reads its campaign's language and no secrets; a private chat is the person's own."""
        campaign = self.find_campaign()
        return self._reader(campaign) if campaign else Reader(self.person.language)

    def _reader(self, campaign: Campaign) -> Reader:
        if not self.private:
            return campaign.group_reader
        is_member = self.person.id in campaign.members
        return (
            campaign.reader(self.person.id, self.person.language)
            if is_member
            else Reader(self.person.language)
        )

    def menus(self, campaign: Campaign, beat: int = 0) -> Menus:
        return Menus(
            self.host.table.db,
            campaign,
            self.viewer(campaign),
            self._reader(campaign),
            mark(self.person.id),
            beat,
        )

    def pictures(self, campaign: Campaign, heard: IncomingMessage) -> tuple[str, ...]:
        """The ids under which that message's photo and the rest of its album are kept."""
        if heard.photo and self.found is None:
            raise NeedsErrand(campaign.id, heard.photo)
        return self.found.pictures if self.found else ()

    def picture(self, campaign: Campaign, heard: IncomingMessage) -> str:
        return next(iter(self.pictures(campaign, heard)), "")

    def announced(self, campaign: Campaign) -> Phrase:
        """What a private chat is told of an action that is for the whole group."""
        row = campaign.row
        if row.settings.bot_absent or places.has(self.host.table.db, row.chat_id, row.thread_id, "muted"):
            return say("told-in-log-only")
        return say("told-in-group")

    def notify(self, code: str) -> None:
        self.notices.append(say(code))

    def answer(self, lines: Iterable[str], buttons: Keyboard = (), *, anew: bool = False) -> None:
        """Reply to a command, or rewrite the message whose button was pressed."""
        envelope = OutgoingMessage(thread_id=self.thread_id, buttons=[row for row in buttons if row])
        if self.pressed and not anew:
            envelope = envelope.but(edit=self.message_id)
        elif not self.pressed and not self.private:
            envelope = envelope.but(reply_to=self.message_id)
        if self.private:
            envelope = self._note_prompt(envelope)
        self.host.postbox.post_lines(self.chat_id, envelope, lines)

    def _note_prompt(self, envelope: OutgoingMessage) -> OutgoingMessage:
        db, now = self.host.table.db, self.host.table.clock()
        slot = prompts.slot_for(envelope.buttons, now)
        if slot or self.pressed:
            prompts.take(db, self.chat_id, now)
        if slot and envelope.edit:
            tracked_messages.put(db, self.chat_id, slot, envelope.edit)
        return envelope.but(slot=slot) if slot and not envelope.edit else envelope

    def show_turn(
        self, campaign: Campaign, beat: int = 0, story: Iterable[str] = (), opening: Iterable[str] = ()
    ) -> None:
        viewer, read = self.viewer(campaign), self.read
        lines = [*story, "", texts.heading(campaign, viewer, read), *opening, ""]
        standing = texts.standing(self.host.table, campaign, viewer, read, campaign.members[self.person.id])
        self.answer([*lines, *standing], self.menus(campaign, beat).turn())

    def begin(self, campaign: Campaign, progress: Progress) -> None:
        """Do it if it is whole, or else ask the next step in a message of its own."""
        menus = self.menus(campaign)
        progress = menus.reviewed(progress)
        if progress.step is None:
            (replace(self, pressed=False) if self.private else self).act(campaign, progress.action)
        else:
            self.answer(*menus.step(progress, menus.keep(progress)), anew=True)

    def play(self, campaign: Campaign, fields: Mapping[str, Any]) -> Change:
        """Send a whole action down the one path. The group hears of it from the heralds."""
        via: Via = "private" if self.private else "group-button" if self.pressed else "group-command"
        return self.host.table.act(campaign, self.person.id, fields, via)

    def story(self, change: Change) -> list[str]:
        """What a private chat shows of its own action."""
        told = story_of(change, self._reader(change.after)) if self.private else ()
        return [line for lines in told for line in lines]

    def act(self, campaign: Campaign, fields: Mapping[str, Any], beat: int = 0) -> Change:
        """As `play`, with an answer wherever the group's own message is not one."""
        change, read = self.play(campaign, fields), self._reader(campaign)
        in_turn = belongs_to_turn(campaign.action_type(fields["type"]))
        if self.private and in_turn and self.menus(change.after).offered("main", "question"):
            self.show_turn(change.after, beat + 1, *story_of(change, read))
        elif self.private:
            story = self.story(change)
            told = read(self.announced(campaign) if change.entry.is_public else _who_was_told(change))
            is_partly_secret = any(is_withheld(e, change.entry) for e in read.heard(change.entry.events))
            if is_partly_secret and any("🔒" in line for line in story):
                told += f" {read.say('told-but-locked')}"
            if sum(row.is_open for row, _ in campaigns.of_user(self.host.table.db, self.person.id)) > 1:
                told += f" · {campaign.row.title}"
            where = quotes.marked(change.entry, read, [f"<i>{plain(told)}</i>"])
            self.answer([*story, *where], [self.host.cards.again(change, read)])
        elif not (change.entry.is_public or in_turn):
            if not change.undone and private_news.own_secrets(change, campaign.members[self.person.id]):
                way = self.host.links.to_private_chat(campaign.id, read.say("button-in-private"))
                self.answer([plain(read.say("told-in-private"))], [[way]])
            elif not self.pressed:
                self.answer([plain(read.say("done"))])
        return change


def _who_was_told(change: Change) -> Phrase:
    told = headline(change.entry)
    if told is None:
        return say("done")
    if not (told.aside or withdrawal.has_words([told])):
        return say("told-not-in-group")
    creatures = change.after.world.creatures
    names = [creatures[name].name for name in told.to if name in creatures]
    return say("told-only", who=joined(*names)) if names else say("told-to-gm")
