"""Checks the launch data that Telegram signs for a Mini App."""

import hmac
import logging
import time
from functools import lru_cache
from urllib.parse import parse_qsl

import orjson

from backend.table.members.membership import Person
from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)

# Launch data never refreshes while the app is open, and clients reuse day-old data on opening it.
LIFETIME_SECONDS = 48 * 3600
_CLOCK_SKEW_SECONDS = 300


class Unauthorised(Refusal):
    pass


def signed_in(init_data: str, bot_token: str) -> Person:
    person, signed_at = _verified(init_data, bot_token)
    now = time.time()
    # Telegram has signed the date, so it is this server's clock that is wrong.
    if now < signed_at - _CLOCK_SKEW_SECONDS:
        _report_slow_clock(signed_at)
        raise Unauthorised("sign-in-clock-slow", minutes=int(signed_at - now) // 60)
    if now > signed_at + LIFETIME_SECONDS:
        raise Unauthorised("sign-in-expired")
    return person


@lru_cache(maxsize=256)
def _report_slow_clock(signed_at: int) -> None:
    """Cached, so that it logs once for each opening of the app, however often that tries again."""
    minutes = int(signed_at - time.time()) // 60
    logger.error(
        "The server's clock is at least %s min slow, so nobody can open the app. Set it right", minutes
    )


@lru_cache(maxsize=256)
def _verified(init_data: str, bot_token: str) -> tuple[Person, int]:
    """An open app sends the same data with every tap. Refused data is not cached."""
    try:
        pairs = parse_qsl(
            init_data, keep_blank_values=True, strict_parsing=True, errors="strict", max_num_fields=64
        )
        fields = dict(pairs)
        claimed = fields.pop("hash")
        text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        secret = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
        expected = hmac.digest(secret, text.encode(), "sha256").hex()
        if len(pairs) != len(fields) + 1 or not hmac.compare_digest(claimed.encode(), expected.encode()):
            raise Unauthorised("sign-in-needed")
        signed_at = int(fields["auth_date"])
        user = orjson.loads(fields["user"])
        names = (str(user.get("first_name", "")), str(user.get("username", "")))
        person = Person.of_telegram(int(user["id"]), *names, user.get("language_code"))
    except (KeyError, TypeError, ValueError):
        raise Unauthorised("sign-in-needed") from None
    return person, signed_at
