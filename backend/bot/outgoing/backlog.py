"""A chat whose messages pile up, in an outage or a flood, gets fewer and longer ones, and never too many."""

from backend.bot.notices.turn_cards import TurnCards
from backend.bot.outgoing.messages import (
    LONGEST_MESSAGE,
    MOST_SPANS,
    OutgoingMessage,
    count_spans,
    from_row,
    plain,
)
from backend.store.campaign import campaigns
from backend.store.chat import cards, outbox
from backend.store.chat.outbox import OutboxRow
from backend.store.database import Database
from content.wording import Reader

#: Messages are merged past this many, which is what Telegram allows a group in a minute.
MERGED_PAST = 20
MOST = 300
#: Cutting further than needed leaves room, so that a flood is not cut again at every message.
_CUT_TO = 200

Waiting = list[tuple[OutboxRow, OutgoingMessage]]


def shorten(turn_cards: TurnCards, chat_id: int) -> None:
    """Merge and cut a chat's queue. The first message is left alone, since it may be being sent."""
    db = turn_cards.db
    with db.transaction():
        queue = [(p, from_row(p)) for p in outbox.waiting(db, chat_id)]
        waiting = _merge(turn_cards, _without_old_maps(db, queue[1:]))
        if len(waiting) > _CUT_TO:
            _cut(db, chat_id, queue[0][1], waiting)


def _without_old_maps(db: Database, waiting: Waiting) -> Waiting:
    newest = {outgoing.thread_id: queued for queued, outgoing in waiting if outgoing.picture}
    kept = []
    for queued, outgoing in waiting:
        if outgoing.picture and queued is not newest[outgoing.thread_id]:
            _drop(db, queued, outgoing)
        else:
            kept.append((queued, outgoing))
    return kept


def _merge(turn_cards: TurnCards, waiting: Waiting) -> Waiting:
    db = turn_cards.db
    runs: list[tuple[Waiting, list[str]]] = []
    room = spans = 0
    for queued, outgoing in waiting:
        text = _bare_text(turn_cards, outgoing)
        # Counted with its markup, which is quick and errs on the safe side.
        needed, formatted = len(text.encode("utf-16-le", "replace")) // 2 + 2, count_spans(text)
        follows = runs and runs[-1][1][0] and runs[-1][0][0][1].thread_id == outgoing.thread_id
        if not (text and follows and needed <= room and formatted <= spans):
            runs.append(([], []))
            room, spans = LONGEST_MESSAGE, MOST_SPANS
        runs[-1][0].append((queued, outgoing))
        runs[-1][1].append(text)
        room, spans = room - needed, spans - formatted
    return [run[0] if len(run) == 1 else _put_in_place(db, run, "\n\n".join(texts)) for run, texts in runs]


def _bare_text(turn_cards: TurnCards, outgoing: OutgoingMessage) -> str:
    """The message's text, or nothing if it cannot be merged. Losing a roll's «again» button is accepted."""
    if outgoing.card:
        card = cards.find(turn_cards.db, outgoing.card)
        return (
            "\n".join(turn_cards.written_out(card)) if card and not (card.is_live or card.message_id) else ""
        )
    has_file = outgoing.picture or outgoing.photo or outgoing.attachment
    if outgoing.merge_key or has_file or outgoing.reaction or outgoing.fetch:
        return ""
    has_use = any(not (button.data or "").startswith("again:") for row in outgoing.buttons for button in row)
    return "" if has_use else outgoing.text


def _cut(db: Database, chat_id: int, first: OutgoingMessage, waiting: Waiting) -> None:
    """Drop the oldest messages, sparing those that are edited later. The log still has all that happened."""

    def worth(outgoing: OutgoingMessage) -> int:
        card = cards.find(db, outgoing.card) if outgoing.card else None
        if card and card.is_live:
            return 2
        return 1 if outgoing.tracking_key or outgoing.fetch or outgoing.export else 0

    going = sorted(waiting, key=lambda each: worth(each[1]))[: len(waiting) - _CUT_TO]
    for thread_id in {outgoing.thread_id for _, outgoing in going}:
        own = sorted((each for each in going if each[1].thread_id == thread_id), key=lambda each: each[0].id)
        notice = plain(reader_of(db, chat_id, thread_id).say("messages-skipped"))
        if (first.thread_id, first.text) != (thread_id, notice):
            _put_in_place(db, own, notice)
            continue
        for queued, outgoing in own:
            _drop(db, queued, outgoing)


def _put_in_place(db: Database, run: Waiting, text: str) -> tuple[OutboxRow, OutgoingMessage]:
    for queued, outgoing in run:
        _drop(db, queued, outgoing, keep_place=queued is run[0][0])
    silent = all(outgoing.silent or outgoing.card for _, outgoing in run)
    one = OutgoingMessage(thread_id=run[0][1].thread_id, text=text, silent=silent)
    return outbox.rewrite(db, run[0][0], one.model_dump_json(exclude_defaults=True)), one


def _drop(db: Database, queued: OutboxRow, outgoing: OutgoingMessage, *, keep_place: bool = False) -> None:
    if not keep_place:
        outbox.done(db, queued)
    if outgoing.card:
        cards.drop_if_closed(db, outgoing.card)


def campaign_of(db: Database, chat_id: int, thread_id: int) -> campaigns.CampaignRow | None:
    """The campaign of a group or topic, or a person's current one."""
    here = campaigns.find(db, campaigns.open_in_chat(db, chat_id, thread_id) or "")
    return here or next((row for row, _ in campaigns.of_user(db, chat_id)), None)


def reader_of(db: Database, chat_id: int, thread_id: int) -> Reader:
    if not (row := campaign_of(db, chat_id, thread_id)):
        return Reader("ru")
    member = campaigns.members(db, row.id).get(chat_id)
    return Reader((member and member.settings.language) or row.language)
