"""A keyboard that is too large for Telegram is shown in pages, each with the keyboard's last row."""

from collections.abc import Sequence

from backend.bot.incoming.context import ChatContext
from backend.bot.menus.keyboards import keep, press_button
from backend.bot.outgoing.messages import Button, Keyboard, OutgoingMessage, from_row
from backend.store.chat import cards, drafts, outbox
from backend.store.database import Database
from rules.engine.steps.choices import Stale

OPERATION = "keys"
#: Telegram takes 100 buttons, and by its users' reports about 10 KB of JSON.
_MOST_BUTTONS, _MOST_BYTES = 100, 8500
#: The JSON around a button's own fields.
_FRAME_BYTES = 45
_ARROW_BYTES = 100


def first_page(db: Database, chat_id: int, keyboard: Keyboard) -> Keyboard:
    """The whole keyboard, if it fits."""
    buttons = [button for row in keyboard for button in row]
    if len(buttons) <= _MOST_BUTTONS and _size(buttons) <= _MOST_BYTES:
        return keyboard
    campaign_id = next(button.data.split(":")[1] for button in buttons if button.data)
    rows = [[button.model_dump(exclude_none=True) for button in row] for row in keyboard]
    return _page(keyboard, 0, campaign_id, keep(db, campaign_id, {"@chat": chat_id, "@keyboard": rows}))


def arrow_pressed(context: ChatContext, arguments: list[str]) -> None:
    db, campaign = context.db, context.campaign()
    # An onlooker may not leaf through what the whole group sees.
    context.viewer(campaign)
    draft_id, number = [*arguments, "", ""][:2]
    kept = drafts.find(db, draft_id, campaign.id) or {}
    if kept.get("@chat") != context.chat_id or not number.isdecimal() or _is_changing(context):
        raise Stale("button-stale")
    keyboard = [[Button(**fields) for fields in row] for row in kept["@keyboard"]]
    buttons = _page(keyboard, int(number), campaign.id, draft_id)
    context.send(OutgoingMessage(edit=context.message_id, buttons=buttons, buttons_only=True))


def _is_changing(context: ChatContext) -> bool:
    """Whether an edit of the message waits, after which the old buttons must not come back."""
    for queued in outbox.waiting(context.db, context.chat_id):
        outgoing = from_row(queued)
        card = cards.find(context.db, outgoing.card) if outgoing.card else None
        if not outgoing.buttons_only and context.message_id in (outgoing.edit, card and card.message_id):
            return True
    return False


def _page(keyboard: Keyboard, number: int, campaign_id: str, draft_id: str) -> Keyboard:
    *rows, last = keyboard
    pages: list[list[Sequence[Button]]] = []
    count = size = 0
    for row in rows:
        count, size = count + len(row), size + _size(row)
        if not pages or count > _MOST_BUTTONS or size > _MOST_BYTES:
            pages.append([])
            count, size = len(row) + len(last) + 2, _size([*row, *last]) + 2 * _ARROW_BYTES
        pages[-1].append(row)
    number = min(number, len(pages) - 1)
    arrows = [
        press_button(text.format(f"{to + 1}/{len(pages)}"), OPERATION, campaign_id, draft_id, to)
        for text, to in (("◀ {}", number - 1), ("{} ▶", number + 1))
        if 0 <= to < len(pages)
    ]
    return [*pages[number], arrows, last]


def _size(buttons: Sequence[Button]) -> int:
    fields = (field for b in buttons for field in (b.text, b.data, b.url, b.web_app, b.style) if field)
    return len("".join(fields).encode(errors="replace")) + _FRAME_BYTES * len(buttons)
