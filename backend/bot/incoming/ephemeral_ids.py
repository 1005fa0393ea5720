"""Inside the bot an ephemeral message has a negative id, so that it goes wherever a message's id does.

Telegram uses an ephemeral message's own id again once that has gone, so the date is part of ours.
"""

_ID_BITS = 31


def of(date: int, ephemeral_id: int) -> int:
    return -(date << _ID_BITS | ephemeral_id)


def is_ephemeral(message_id: int | None) -> bool:
    return (message_id or 0) < 0


def in_telegram(message_id: int) -> int:
    return -message_id % (1 << _ID_BITS)
