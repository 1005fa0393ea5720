"""Private messages for members who are not watching the app. A burst of news is one message."""

from collections.abc import Sequence
from dataclasses import replace

from backend.bot.menus import task_buttons
from backend.bot.menus.keyboards import press_button
from backend.bot.menus.links import Links
from backend.bot.notices import private_news
from backend.bot.notices.unseen import Unseen
from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import (
    LONGEST_MESSAGE,
    WHOLE_CAMPAIGN,
    Export,
    Outbox,
    OutgoingMessage,
    bold,
    in_rows,
    length,
    plain,
)
from backend.store.campaign import log
from backend.store.campaign.campaigns import Member
from backend.store.chat import outbox, private_messages, tracked_messages
from backend.store.chat.private_messages import Line, PrivateMessage
from backend.table import tasks
from backend.table.campaign import Campaign
from backend.table.deadlines import waits
from backend.table.deadlines.hours import Hours
from backend.table.forecast import pages as forecast_page
from backend.table.forecast.jobs import Forecast
from backend.table.members.file_actions import SendExport
from backend.table.members.member_actions import SendChronicle
from backend.table.members.templates import SendTemplate
from backend.table.table import Change, Table
from backend.table.table_action import TableEdit
from content.wording import Reader
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.features.plans.actions import MakePlan

BURST_SECONDS = 120
#: These kinds are sent anew, so that the phone rings, although an edit would do for the text.
_URGENT = ("turn", "secret", "gm", "reminder")
_ROOM = LONGEST_MESSAGE - 200
_MOST_UNDELIVERED = 20


class Alerts:
    def __init__(self, table: Table, outbox: Outbox, links: Links) -> None:
        self.table = table
        self.db = table.db
        self.outbox = outbox
        self.links = links
        self.unseen = Unseen(table, self._send)
        table.forecasts.watchers.append(self._send_forecast)

    def announce(self, change: Change) -> None:
        campaign = change.after
        if isinstance(change.action, SendChronicle):
            caption = say("export-own", title=campaign.row.title)
            self._send_own_file(change, change.action.format, caption, dice=change.action.dice)
        elif isinstance(change.action, SendTemplate):
            self._send_own_file(change, change.action.template, say("pack-template-caption"))
        elif isinstance(change.action, SendExport):
            self._send_own_file(change, WHOLE_CAMPAIGN, say("export-campaign", title=campaign.row.title))
        for member in campaign.members.values():
            if member.user_id == change.entry.user_id:
                # A member who acts has caught up, so whatever comes next is worth a new message.
                self._forget(self._latest(campaign, member))
                secrets = _marked(change, member, private_news.own_secrets(change, member))
                if secrets:
                    self.tell(campaign, member, secrets, asked_for=True, silent=True)
                    # An answer that joined this silent message would not ring.
                    self._forget(self._latest(campaign, member))
                self.tell(campaign, member, private_news.own_calls(change, member))
            else:
                is_watching = self.table.is_watching(campaign.id, member.user_id)
                news = _marked(change, member, private_news.news(change, member, only_urgent=is_watching))
                self.notify(campaign, member, news, private_news.media_aside(change, member))

    def notify(
        self,
        campaign: Campaign,
        member: Member,
        news: Sequence[Line],
        pictures: Sequence[OutgoingMessage] = (),
    ) -> None:
        """Send news that the app shows too, or hold it while the member is watching the app."""
        if not news and not pictures:
            return
        if self.table.is_watching(campaign.id, member.user_id):
            self.unseen.hold(campaign, member, news, pictures)
        else:
            self.unseen.send(campaign, member)
            self._send(campaign, member, news, pictures)

    def tell(
        self,
        campaign: Campaign,
        member: Member,
        news: Sequence[Line],
        *,
        asked_for: bool = False,
        silent: bool = False,
    ) -> None:
        lines = [line for line in news if asked_for or line[0] not in member.settings.muted]
        if member.is_away(self.table.clock()):
            lines = [line for line in lines if line[0] != "turn"]
        if lines and private_messages.is_unreachable(self.db, member.user_id):
            # Only a secret is worth another try.
            lines = [line for line in lines if line[0] == "secret"]
        while lines:
            lines = self._add(campaign, member, lines, silent=silent)

    def send_file(self, user_id: int, wanted: Export, caption: str) -> None:
        if private_messages.is_unreachable(self.db, user_id):
            raise Refusal("private-chat-closed", bot=self.links.bot_name)
        self.outbox.post(user_id, OutgoingMessage(text=plain(caption), export=wanted))

    def log_undelivered(self, campaign: Campaign, warning: Phrase) -> Campaign:
        """A warning for the GMs goes in the log too, since a GM's private chat may be closed."""

        def change(edit: TableEdit) -> None:
            with edit.play.secretly():
                edit.play.tell(warning.code, **warning.values)

        return self.table.edit(campaign, log.THE_CLOCK, "undelivered", change, "clock").after

    def sent(self, user_id: int, tracking_key: str) -> None:
        message = self._tracked_as(user_id, tracking_key)
        if message and message.state == "closed":
            self._forget(message)
        if private_messages.is_unreachable(self.db, user_id):
            self.reached(user_id)

    def failed(self, user_id: int, tracking_key: str) -> None:
        """Telegram refused a private message. Its secrets are kept, and the GM is told."""
        private_messages.set_reachable(self.db, user_id, False)
        message = self._tracked_as(user_id, tracking_key)
        if message is None:
            return
        secrets = tuple(line for line in message.lines if line[0] == "secret")
        campaign = self.table.campaign(message.campaign_id)
        member = campaign.members.get(user_id)
        if not secrets or member is None:
            private_messages.drop(self.db, message)
            return
        earlier = [other for other in private_messages.of_user(self.db, user_id) if other.state == "failed"]
        private_messages.put(self.db, replace(message, state="failed", lines=secrets))
        for oldest in earlier[: 1 - _MOST_UNDELIVERED]:
            private_messages.drop(self.db, oldest)
        told_lately = any(
            b.campaign_id == campaign.id and abs(message.at - b.at) < BURST_SECONDS for b in earlier
        )
        if member.role != "gm" and not told_lately:
            self._tell_gms(campaign, member)

    def reached(self, user_id: int) -> None:
        """The user has opened the private chat, so the secrets that waited are sent."""
        private_messages.set_reachable(self.db, user_id, True)
        for message in private_messages.of_user(self.db, user_id):
            if message.state == "failed":
                private_messages.drop(self.db, message)
                campaign = self.table.campaign(message.campaign_id)
                if member := campaign.members.get(user_id):
                    self.tell(campaign, member, message.lines, asked_for=True)
                    self._withdraw_warning(campaign, member)

    def _send(
        self, campaign: Campaign, member: Member, news: Sequence[Line], pictures: Sequence[OutgoingMessage]
    ) -> None:
        self.tell(campaign, member, news)
        for outgoing in pictures:
            self.outbox.post(member.user_id, outgoing)

    def _send_forecast(self, forecast: Forecast) -> None:
        if not forecast.by_chat or forecast.state == "running":
            return
        campaign = self.table.campaign(forecast.campaign_id)
        if gm := next((gm for gm in campaign.gms if gm.user_id == forecast.user_id), None):
            title, *figures = forecast_page.in_words(forecast, Reader(campaign.language_of(gm), True))
            with self.db.transaction():
                self.outbox.post_lines(gm.user_id, OutgoingMessage(), [bold(title), *map(plain, figures)])

    def _send_own_file(self, change: Change, form: str, caption: Phrase, *, dice: bool = True) -> None:
        campaign, user_id = change.after, change.entry.user_id
        read = Reader(campaign.language_of(campaign.members[user_id]))
        wanted = Export(campaign_id=campaign.id, form=form, language=read.language, dice=dice)
        self.send_file(user_id, wanted, read(caption))

    def _tell_gms(self, campaign: Campaign, player: Member) -> None:
        after = self.log_undelivered(campaign, say("secret-undelivered", player=player.name))
        for gm in after.gms:
            warning = _undelivered(after, gm, player)
            if self.table.is_watching(after.id, gm.user_id):
                self.unseen.hold(after, gm, [("gm", warning)], ())
            else:
                self.tell(after, gm, [("gm", warning)], asked_for=True)

    def _withdraw_warning(self, campaign: Campaign, player: Member) -> None:
        """The GM's warning of an undelivered secret is no longer true, so no later message may hold it."""
        for gm in campaign.gms:
            warning = _undelivered(campaign, gm, player)
            for message in private_messages.of_user(self.db, gm.user_id):
                rest = tuple(line for line in message.lines if line[1].strip() != warning)
                if message.campaign_id != campaign.id or rest == message.lines:
                    continue
                if message.state == "open":
                    self._forget(message)
                else:
                    private_messages.put(self.db, replace(message, lines=rest))

    def _add(self, campaign: Campaign, member: Member, lines: list[Line], *, silent: bool) -> list[Line]:
        """Put as many lines as fit into the current message or a new one, and give the rest."""
        now, latest = self.table.clock(), self._latest(campaign, member)
        joins = latest and abs(now - latest.at) < BURST_SECONDS and _fits([*latest.lines, lines[0]])
        earlier = latest.lines if latest and joins else ()
        if earlier:
            lines = [(lines[0][0], f"\n{lines[0][1]}"), *lines[1:]]
        count = 1
        while count < len(lines) and _fits([*earlier, *lines[: count + 1]]):
            count += 1
        merged = (*earlier, *lines[:count])
        rings = {kind for kind, _ in merged if kind in _URGENT} - {kind for kind, _ in earlier}
        if latest and joins and not rings:
            private_messages.put(self.db, message := replace(latest, lines=merged))
        else:
            # An edit makes no sound, so the message is sent again whole, in place of the old one.
            self._forget(latest, delete=bool(joins))
            message = private_messages.add(self.db, campaign.id, member.user_id, now, merged)
        self._post(campaign, member, message, silent=silent)
        return lines[count:]

    def _post(self, campaign: Campaign, member: Member, message: PrivateMessage, *, silent: bool) -> None:
        read, viewer = Reader(campaign.language_of(member)), campaign.viewer(member.user_id)
        kinds = dict.fromkeys(kind for kind, _ in message.lines)
        mutes = [
            press_button(f"🔕 {read.say(f'alerts-{kind}')}", "mute", campaign.id, kind) for kind in kinds
        ]
        ways = self.links.to_app(campaign.id, read, private=True)
        if kinds.keys() & {"turn", "gm", "reminder"}:
            ways.insert(0, press_button(read.say("button-my-turn"), "turn", campaign.id))
        if "reminder" in kinds and waits.for_plans(campaign, campaign.sight(viewer).scene_id):
            ways.insert(1, press_button(read.say(MakePlan.label), "plan", campaign.id))
        is_called = any(map(private_news.calls_to_page, message.lines))
        waiting = tasks.from_pages(self.table, campaign, member.user_id) if is_called else []
        onward = task_buttons.rows(self.db, campaign, waiting, read)
        outgoing = OutgoingMessage(
            text="\n".join((f"🔥 {bold(campaign.row.title)}", *(text for _, text in message.lines))),
            buttons=[row for row in (*onward, ways, *in_rows(mutes)) if row],
            tracking_key=message.tracking_key,
            silent=silent or Hours.of(member, campaign.members.values()).is_quiet(self.table.clock()),
        )
        self.outbox.post(member.user_id, outgoing)

    def _tracked_as(self, user_id: int, tracking_key: str) -> PrivateMessage | None:
        own = private_messages.of_user(self.db, user_id)
        return next((message for message in own if message.tracking_key == tracking_key), None)

    def _latest(self, campaign: Campaign, member: Member) -> PrivateMessage | None:
        return private_messages.latest_open(self.db, campaign.id, member.user_id)

    def _forget(self, message: PrivateMessage | None, *, delete: bool = False) -> None:
        """Close a message to further news. Its row stays while it is in the outbox, since it may yet fail."""
        if message is None:
            return
        if delete:
            self.outbox.post(message.user_id, OutgoingMessage(tracking_key=message.tracking_key, delete=True))
            private_messages.drop(self.db, message)
        elif outbox.holds(self.db, message.user_id, message.tracking_key):
            private_messages.put(self.db, replace(message, state="closed"))
        else:
            private_messages.drop(self.db, message)
            tracked_messages.drop(self.db, message.user_id, message.tracking_key)


def _undelivered(campaign: Campaign, gm: Member, player: Member) -> str:
    return plain(Reader(campaign.language_of(gm)).say("secret-undelivered", player=player.name))


def _marked(change: Change, member: Member, news: list[Line]) -> list[Line]:
    if not news:
        return news
    read = change.after.reader(member.user_id, change.after.language_of(member))
    texts = quotes.marked(change.entry, read, (text for _, text in news))
    return [(kind, text) for (kind, _), text in zip(news, texts, strict=True)]


def _fits(lines: Sequence[Line]) -> bool:
    """Whether several lines may share a message."""
    return length(text for _, text in lines) <= _ROOM and not any(map(private_news.stands_alone, lines))
