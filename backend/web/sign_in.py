"""Checks the launch data that Telegram signs for a Mini App."""

import hmac
import time
from urllib.parse import parse_qsl

import orjson

from backend.table.membership import Person
from content.wording import language_of
from rules.core.phrases import Refusal

# Launch data never refreshes while the app is open, and clients reuse day-old data on opening it.
LIFETIME_SECONDS = 48 * 3600
_CLOCK_SKEW_SECONDS = 300


class Unauthorised(Refusal):
    pass


def signed_in(init_data: str, bot_token: str) -> Person:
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
        age = time.time() - int(fields["auth_date"])
        user = orjson.loads(fields["user"])
        person = Person(
            int(user["id"]), str(user.get("first_name", "")), language_of(user.get("language_code"))
        )
    except (KeyError, TypeError, ValueError):
        raise Unauthorised("sign-in-needed") from None
    if not -_CLOCK_SKEW_SECONDS <= age <= LIFETIME_SECONDS:
        raise Unauthorised("sign-in-expired")
    return person
