"""The mechanics topic in the chat: `/mechanics`, and the messages that follow a change of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.menus import campaign_list, pages
from backend.bot.outgoing.messages import OutgoingMessage, from_row, plain
from backend.store.campaign import campaigns
from backend.store.chat import outbox, places
from backend.table.deadlines.actions import OFF
from backend.table.members import chat_page, topics
from backend.table.members.topics import SetMechanicsTopic
from backend.table.table import Change
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal
from rules.engine.steps.choices import Forbidden

COMMAND = "mechanics"


def choose(context: ChatContext, words: list[str]) -> None:
    """In a free topic, bring the mechanics there. Where a campaign runs, show its settings."""
    if words and fold(" ".join(words)) in OFF:
        context.act(context.campaign(), SetMechanicsTopic.draft(value=topics.NO_TOPIC))
    elif context.private or context.find_campaign_id():
        pages.show(context, context.campaign(), pages.address(chat_page.CHAT))
    else:
        _bring_here(context)


def _bring_here(context: ChatContext) -> None:
    if not campaigns.all_open_in_chat(context.db, context.chat_id):
        raise Refusal("no-campaign")
    rows = [row for row in campaign_list.run_here(context) if row.is_open]
    rows = [row for row in rows if context.campaign_id in ("", row.id)]
    if not rows:
        raise Forbidden("gm-only")
    if len(rows) > 1:
        lines, buttons = campaign_list.listed(context, rows, COMMAND)
        context.answer(map(plain, [context.read.say("ask-mechanics-which"), *lines]), buttons)
        return
    if context.pressed:
        context.say("done")
    context.play(context.table.campaign(rows[0].id), SetMechanicsTopic.draft(value=str(context.thread_id)))


def note_topic(services: BotServices, chat_id: int, thread_id: int, name: str, *, is_new_name: bool) -> None:
    """Remember a topic of a campaign's forum, so that the app can offer it."""
    db = services.table.db
    known = places.topics(db, chat_id).get(thread_id)
    # A message quotes the name with which its topic was opened, which may have changed since.
    is_news = known is None or (name and name != known and (is_new_name or not known))
    if is_news and campaigns.all_open_in_chat(db, chat_id):
        with db.transaction():
            places.name_topic(db, chat_id, thread_id, name)


def follow(services: BotServices, change: Change) -> None:
    """When the mechanics change their topic, the live cards and all that waits for the old one go along."""
    old, new, db = change.before.row, change.after.row, services.table.db
    has_moved = (old.chat_id, old.thread_id) != (new.chat_id, new.thread_id)
    if has_moved or old.mechanics_thread_id == new.mechanics_thread_id:
        return
    if old.settings.mechanics_topic is not None:
        for queued in outbox.waiting(db, old.chat_id):
            outgoing = from_row(queued)
            if outgoing.thread_id == old.mechanics_thread_id and not outgoing.fetch:
                outbox.done(db, queued)
                reply_to = outgoing.reply_to if outgoing.reaction else None
                services.outbox.post_to_group(new, outgoing.but(reply_to=reply_to))
    services.cards.move_down(change.after)


@contextmanager
def acknowledged(context: ChatContext) -> Iterator[None]:
    """A command whose only answer goes to the other topic gets a nod where it was typed."""
    campaign = None if context.private else context.find_campaign()
    if campaign is None or campaign.row.settings.mechanics_topic is None:
        yield
        return
    earlier = set(outbox.waiting(context.db, context.chat_id))
    yield
    fresh = [from_row(each) for each in outbox.waiting(context.db, context.chat_id) if each not in earlier]
    is_answered = any(each.reply_to == context.message_id or each.fetch for each in fresh)
    if not is_answered and any(
        each.thread_id != context.thread_id and not each.tracking_key for each in fresh
    ):
        text = plain(context.read.say("answered-in-other-topic"))
        context.send(OutgoingMessage(text=text, reply_to=context.message_id, reaction="👌"))
