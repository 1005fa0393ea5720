"""A Mini App's launch data, signed as Telegram signs it."""

import base64
import hmac
from urllib.parse import quote, urlencode

import orjson

from backend.sandbox.telegram.chats import Person


def sign_launch(token: str, person: Person, auth_date: int, start_param: str | None) -> str:
    user = {"id": person.id, "first_name": person.first_name, "language_code": person.language_code}
    known = {name: value for name, value in user.items() if value is not None}
    # Telegram escapes slashes, so a validator that rewrites this JSON fails here as it would there.
    fields = {"user": orjson.dumps(known).decode().replace("/", "\\/"), "auth_date": str(auth_date)}
    if start_param:
        fields["start_param"] = start_param
    # Only Telegram holds the Ed25519 key. This has the right shape, and the hash covers it.
    proof = hmac.digest(token.encode(), _check_string(fields), "sha512")
    fields["signature"] = base64.urlsafe_b64encode(proof).decode().rstrip("=")
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    fields["hash"] = hmac.digest(secret, _check_string(fields), "sha256").hex()
    return urlencode(fields, quote_via=quote)


def _check_string(fields: dict[str, str]) -> bytes:
    return "\n".join(f"{name}={value}" for name, value in sorted(fields.items())).encode()
