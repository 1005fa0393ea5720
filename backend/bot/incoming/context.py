"""One command or button press: who, where, and how to answer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from backend.bot.incoming.ephemeral_ids import is_ephemeral
from backend.bot.incoming.messages import FetchResult, IncomingMessage, NeedsFetch, TelegramFetch
from backend.bot.incoming.prompts import Prompts
from backend.bot.menus.keyboards import Menus, belongs_to_turn, digest, mark, press_button
from backend.bot.menus.links import Links
from backend.bot.notices import private_news, texts
from backend.bot.notices.accounts import is_withheld, story_of
from backend.bot.notices.alerts import Alerts
from backend.bot.notices.preparation import is_preparation
from backend.bot.notices.status import StatusMessages
from backend.bot.notices.story_cards import StoryCards
from backend.bot.notices.turn_cards import TurnCards
from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import Asker, Button, Keyboard, Outbox, OutgoingMessage, plain
from backend.store.campaign import campaigns
from backend.store.chat import places, tracked_messages
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.history import withdrawal
from backend.table.history.post_edits import POSTS
from backend.table.history.undo import headline
from backend.table.members.membership import Person
from backend.table.table import Change, Table, Via
from content.wording import Reader
from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.sight import AnySight, Viewer
from rules.engine.steps.offers import Progress
from rules.features.plans.actions import PlanPost


class Rights(NamedTuple):
    """What the bot may do in a group."""

    is_admin: bool = False
    may_pin: bool = False


@dataclass(frozen=True)
class BotServices:
    """The long-lived objects that every handler uses."""

    table: Table
    outbox: Outbox
    cards: TurnCards
    stories: StoryCards
    status: StatusMessages
    alerts: Alerts
    links: Links
    #: Who may start a campaign, by id or lower-case username. Empty means anyone.
    allowed_gms: frozenset[str] = frozenset()
    #: By chat, as Telegram has told them since the start.
    rights: dict[int, Rights] = field(default_factory=dict)


@dataclass(frozen=True)
class ChatContext:
    services: BotServices
    person: Person
    username: str
    chat_id: int
    #: As `CampaignRow.thread_id`.
    thread_id: int
    #: The command's own message, or the one whose button was pressed.
    message_id: int
    private: bool
    pressed: bool = False
    #: Telegram's id of the press.
    query_id: str = ""
    #: Set by a button, which names its campaign.
    campaign_id: str = ""
    incoming: IncomingMessage = field(default_factory=IncomingMessage)
    #: Set when the message is handled for the second time, after its fetch.
    found: FetchResult | None = None
    #: For a press: what only the presser is shown.
    notices: list[Phrase] = field(default_factory=list)

    @property
    def table(self) -> Table:
        return self.services.table

    @property
    def db(self) -> Database:
        return self.services.table.db

    @property
    def is_ephemeral(self) -> bool:
        """Whether only its sender and the bot see the message that was typed."""
        return is_ephemeral(self.incoming.message_id)

    @property
    def asker(self) -> Asker | None:
        """None in a private chat, and for an anonymous admin, whom Telegram does not name."""
        if self.private or self.incoming.anonymous:
            return None
        typed = self.incoming.message_id if self.is_ephemeral else 0
        return Asker(user_id=self.person.id, at=self.table.clock(), query_id=self.query_id, message_id=typed)

    @property
    def prompts(self) -> Prompts:
        return Prompts(self.db, self.chat_id, self.person.id, self.table.clock())

    def find_campaign(self) -> Campaign | None:
        found = self.find_campaign_id()
        return self.table.campaign(found) if found else None

    def find_campaign_id(self) -> str | None:
        """The campaign of this group or topic; in a private chat, the person's current one."""
        db = self.db
        # A campaign may move while a post waits for its fetch. A group's owner has no say over it then.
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
        if not self.private and (row := campaigns.find(self.db, self.campaign_id)) and row.is_open:
            raise Refusal("campaign-elsewhere")
        if self.campaign_id:
            raise Refusal("campaign-closed")
        raise Refusal("no-own-campaign" if self.private else "no-campaign")

    def viewer(self, campaign: Campaign) -> Viewer:
        return campaign.viewer(self.person.id, in_public=not self.private)

    def sight(self, campaign: Campaign) -> AnySight:
        return campaign.sight(self.viewer(campaign))

    @property
    def read(self) -> Reader:
        """A group reads its campaign's language and no secrets; a private chat is the person's own."""
        campaign = self.find_campaign()
        return self._reader(campaign) if campaign else Reader(self.person.language)

    def _reader(self, campaign: Campaign) -> Reader:
        if not self.private:
            return campaign.group_reader
        if self.person.id in campaign.members:
            return campaign.reader(self.person.id, self.person.language)
        return Reader(self.person.language)

    def menus(self, campaign: Campaign, menu_version: int = 0) -> Menus:
        viewer, read = self.viewer(campaign), self._reader(campaign)
        return Menus(self.db, campaign, viewer, read, mark(self.person.id), menu_version)

    def fetch(self, incoming: IncomingMessage, **fields: Any) -> None:
        """Have Telegram asked something, and that message then handled again."""
        fetch = TelegramFetch(
            incoming=incoming, name=self.person.name, language=self.person.language, **fields
        )
        self.send(OutgoingMessage(fetch=fetch))

    def media(self, campaign: Campaign, incoming: IncomingMessage) -> FetchResult:
        """What is kept of that message's photo and files, and of the rest of its album."""
        if incoming.has_media and self.found is None:
            raise NeedsFetch(campaign.id, photo=incoming.photo, files=incoming.files)
        return self.found or FetchResult()

    def picture(self, campaign: Campaign, incoming: IncomingMessage) -> str:
        pictures = tuple(file for file in incoming.files if file.kind == "picture")
        return next(iter(self.media(campaign, incoming.but(files=pictures)).pictures), "")

    def announced(self, campaign: Campaign) -> Phrase:
        """What a private chat is told of an action that is for the whole group."""
        row = campaign.row
        if row.settings.bot_absent or places.has(self.db, row.chat_id, row.thread_id, "muted"):
            return say("told-in-log-only")
        return say("told-in-group")

    def send(self, outgoing: OutgoingMessage) -> None:
        if is_ephemeral(outgoing.edit) or is_ephemeral(outgoing.reply_to):
            outgoing = outgoing.but(only_for=self.asker)
        self.services.outbox.post(self.chat_id, outgoing.but(thread_id=self.thread_id))

    def say(self, code: str, buttons: Keyboard = (), /, *, anew: bool = False, **values: Value) -> None:
        self.answer([plain(self.read.say(code, **values))], buttons, anew=anew)

    def answer(
        self, lines: Iterable[str], buttons: Keyboard = (), *, anew: bool = False, to_all: bool = False
    ) -> None:
        """Reply to a command, or rewrite the pressed message. A new message is for its asker, or `to_all`."""
        only_for = None if to_all else self.asker
        envelope = OutgoingMessage(thread_id=self.thread_id, buttons=buttons, only_for=only_for)
        if self.pressed and not anew and to_all and is_ephemeral(self.message_id):
            self.send(OutgoingMessage(edit=self.message_id, delete=True))
        elif self.pressed and not anew:
            envelope = envelope.but(edit=self.message_id)
        elif not self.pressed and not self.private:
            envelope = envelope.but(reply_to=self.message_id)
        self.services.outbox.post_lines(self.chat_id, self._note_prompt(envelope), lines)

    def _note_prompt(self, envelope: OutgoingMessage) -> OutgoingMessage:
        tracking_key = self.prompts.tracking_key_for(envelope.buttons)
        if tracking_key or self.pressed:
            self.prompts.take()
        if tracking_key and envelope.edit:
            tracked_messages.put(self.db, self.chat_id, tracking_key, envelope.edit)
        return envelope.but(tracking_key=tracking_key) if tracking_key and not envelope.edit else envelope

    def show_turn(
        self,
        campaign: Campaign,
        menu_version: int = 0,
        story: Iterable[str] = (),
        opening: Iterable[str] = (),
    ) -> None:
        viewer, read = self.viewer(campaign), self.read
        lines = [*story, "", texts.heading(campaign, viewer, read), *opening, ""]
        standing = texts.standing(self.table, campaign, viewer, read, campaign.members[self.person.id])
        menus = self.menus(campaign, menu_version)
        self.answer([*lines, *standing], [*menus.turn(), menus.to_plans()])

    def begin(self, campaign: Campaign, progress: Progress) -> None:
        """Perform the action if its draft is whole, or else ask the next step in a message of its own."""
        menus = self.menus(campaign)
        progress = menus.onward(progress)
        if progress.step is None:
            (replace(self, pressed=False) if self.private else self).act(campaign, progress.action)
        else:
            self.answer(*menus.step(progress, menus.keep(progress)), anew=True)

    def play(self, campaign: Campaign, fields: Mapping[str, Any]) -> Change:
        """Perform a whole action. The `before_commit` hooks tell the group of it."""
        in_group: Via = "group-button" if self.pressed else "group-command"
        held = self.pressed and tracked_messages.message(
            self.db, self.chat_id, self.held_key(fields.get("text"))
        )
        is_buttons_post = self.pressed and not held and fields["type"] in POSTS
        if is_ephemeral(held or self.message_id) or is_buttons_post:
            # The group has not seen the words, so a post is sent to it as one from the app is.
            in_group = "group-ephemeral"
        if fields["type"] in POSTS and self.thread_id == campaign.row.settings.mechanics_topic:
            in_group = "group-mechanics"
        return self.table.act(campaign, self.person.id, fields, "private" if self.private else in_group)

    def held_key(self, text: object) -> str:
        """The key of the message whose text waits for its writer's answer on a menu."""
        return f"held:{digest(self.person.id, text)}"

    def story(self, change: Change) -> list[str]:
        """What a private chat shows of its own action. A plan's post gets this receipt in a group too."""
        is_receipt = isinstance(change.action, PlanPost)
        told = story_of(change, self._reader(change.after)) if self.private or is_receipt else ()
        return [line for lines in told for line in lines]

    def act(self, campaign: Campaign, fields: Mapping[str, Any], menu_version: int = 0) -> Change:
        """Perform a whole action, and answer its sender unless the group's own message does that."""
        change, read = self.play(campaign, fields), self._reader(campaign)
        in_turn = belongs_to_turn(campaign.action_type(fields["type"]))
        if self.private and in_turn and self.menus(change.after).offered("main", "question"):
            self.show_turn(change.after, menu_version + 1, *story_of(change, read))
        elif self.private:
            story = self.story(change)
            is_announced = change.entry.is_public and not is_preparation(change)
            told = read(self.announced(campaign) if is_announced else _who_was_told(change))
            is_partly_secret = any(is_withheld(e, change.entry) for e in read.heard(change.entry.events))
            if is_partly_secret and any("🔒" in line for line in story):
                told += f" {read.say('told-but-locked')}"
            if sum(row.is_open for row, _ in campaigns.of_user(self.db, self.person.id)) > 1:
                told += f" · {campaign.row.title}"
            where = quotes.marked(change.entry, read, [f"<i>{plain(told)}</i>"])
            self.answer([*story, *where], [self.services.cards.again(change, read), self._to_queue(change)])
        elif change.entry.is_public and is_preparation(change):
            self._acknowledge(change)
        elif not (change.entry.is_public or in_turn):
            if not change.undone and private_news.own_secrets(change, campaign.members[self.person.id]):
                self.say("told-in-private", [self.services.links.to_private_chat(campaign.id, read)])
            elif not self.pressed:
                self.answer([plain(read(change.action.receipt if change.action else say("done")))])
        return change

    def _to_queue(self, change: Change) -> list[Button]:
        queue = private_news.left_waiting(change)
        return [press_button(f"👉 {self.read(link.title)}", "turn", change.after.id) for link in queue]

    def _acknowledge(self, change: Change) -> None:
        """The receipt of preparation that was done in the group."""
        if self.pressed:
            self.notices.append(next(e.phrase for e in change.entry.events if not e.gm_only))
        else:
            self.answer(line for lines in story_of(change, change.after.group_reader) for line in lines)


def _who_was_told(change: Change) -> Phrase:
    told = headline(change.entry)
    if told is None:
        return say("done")
    if change.entry.is_public or not (told.aside or withdrawal.has_words([told])):
        return say("told-not-in-group")
    creatures = change.after.world.creatures
    names = [creatures[name].name for name in told.to if name in creatures]
    return say("told-only", who=joined(*names)) if names else say("told-to-gm")
