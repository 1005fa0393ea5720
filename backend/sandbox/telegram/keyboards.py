"""Inline keyboards, and what Telegram refuses in them."""

import re
from dataclasses import dataclass

import orjson

from backend.sandbox.telegram.errors import ApiError, Json, bad_request

MAX_IN_ROW = 8
MAX_IN_ALL = 100
MAX_DATA_BYTES = 64
#: Of the keyboard's JSON. Telegram publishes no figure; its users report about this one.
MAX_BYTES = 10_000

_URL = re.compile(r"tg://\S+|https?://[^\s/?#]+\.[^\s/?#]+(?:[/?#]\S*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    web_app: str | None = None
    style: str | None = None

    def wire(self) -> Json:
        fields = {
            "text": self.text,
            "callback_data": self.data,
            "url": self.url,
            "web_app": self.web_app and {"url": self.web_app},
            "style": self.style,
        }
        return {name: value for name, value in fields.items() if value is not None}


def within(url: str, base: str | None) -> str | None:
    """What follows `base` in `url`, if the address lies under it."""
    if not base or not url.startswith(base := base.rstrip("/")):
        return None
    rest = url[len(base) :]
    return rest if rest[:1] in ("", "/", "?", "#") else None


def web_app_url(web_app: object, app_url: str | None, place: str) -> str:
    url = web_app.get("url") if isinstance(web_app, dict) else None
    if not isinstance(url, str):
        raise bad_request(f"can't parse {place}: Can't find field \"url\"")
    if not url.lower().startswith("https://") and within(url, app_url) is None:
        raise bad_request(f"{place} Web App URL '{url}' is invalid: Only HTTPS links are allowed")
    return url


def parse_keyboard(markup: object, *, private: bool, app_url: str | None) -> list[list[Button]]:
    if markup is None:
        return []
    if not isinstance(markup, dict):
        raise bad_request("can't parse reply keyboard markup JSON object")
    if "keyboard" in markup:
        raise bad_request("the sandbox does not support reply keyboards")
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" of the InlineKeyboardMarkup must be an Array of Arrays')
    is_crowded = any(len(row) > MAX_IN_ROW for row in rows) or sum(map(len, rows)) > MAX_IN_ALL
    if is_crowded or len(orjson.dumps(markup)) > MAX_BYTES:
        raise bad_request("reply markup is too long")
    return [[_button(fields, private, app_url) for fields in row] for row in rows if row]


def _button(fields: object, private: bool, app_url: str | None) -> Button:
    if not isinstance(fields, dict) or not isinstance(text := fields.get("text"), str) or not text:
        raise _unparsable('Can\'t find field "text"')
    if (style := fields.get("style")) not in (None, "primary", "success", "danger"):
        raise _unparsable("Invalid button style specified")
    if fields.keys() & {"disabled", "copy_text"}:
        raise bad_request("the sandbox does not support disabled or copying buttons")
    if url := fields.get("url"):
        if not _URL.fullmatch(str(url)):
            raise bad_request(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
        return Button(text, url=url, style=style)
    if data := fields.get("callback_data"):
        if len(str(data).encode()) > MAX_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
        return Button(text, data=str(data), style=style)
    if "web_app" in fields:
        url = web_app_url(fields["web_app"], app_url, "inline keyboard button")
        if not private:
            raise bad_request("BUTTON_TYPE_INVALID")
        return Button(text, web_app=url, style=style)
    raise _unparsable("Text buttons are unallowed in the inline keyboard")


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse inline keyboard button: {reason}")
