"""The Bot API's methods. Each checks everything first, so a refused call changes nothing."""

from __future__ import annotations

import io
from collections.abc import Callable
from typing import TYPE_CHECKING

from PIL import Image

from backend.sandbox.chats import Chat, Message
from backend.sandbox.errors import ApiError, Json, bad_request
from backend.sandbox.keyboards import Button, parse_keyboard, web_app_url
from backend.sandbox.markup import Parsed, parse_html, parse_plain

if TYPE_CHECKING:
    from backend.sandbox.stand_in import StandIn

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_MARKUP_BYTES = 32768
MAX_ANSWER = 200
MAX_PHOTO_BYTES = 10 * 2**20
DELETABLE_SECONDS = 48 * 3600

# Ignoring these would show a message other than the one Telegram shows, or to other people.
_UNSUPPORTED = ("entities", "caption_entities", "ephemeral_message_parameters", "receiver_user_id")
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


class Methods:
    def __init__(self, telegram: StandIn) -> None:
        self._telegram = telegram
        self._chats = telegram.chats
        self._table: dict[str, Callable[[Json], object]] = {
            "getme": self._get_me,
            "deletewebhook": self._delete_webhook,
            "setmycommands": self._set_my_commands,
            "getmycommands": telegram.menus.get,
            "setchatmenubutton": self._set_chat_menu_button,
            "sendmessage": self._send_message,
            "sendphoto": self._send_photo,
            "editmessagetext": self._edit_message_text,
            "editmessagereplymarkup": self._edit_message_reply_markup,
            "deletemessage": self._delete_message,
            "answercallbackquery": self._answer_callback_query,
        }

    async def call(self, method: str, params: Json) -> object:
        if method.lower() == "getupdates":
            allowed = params.get("allowed_updates")
            return await self._telegram.updates.poll(
                offset=_number(params, "offset"),
                limit=min(max(_number(params, "limit") or 100, 1), 100),
                seconds=min(_number(params, "timeout"), 50),
                allowed=allowed if isinstance(allowed, list) else None,
            )
        if not (handler := self._table.get(method.lower())):
            raise ApiError(404, "Not Found")
        if unsupported := next((name for name in _UNSUPPORTED if params.get(name)), None):
            raise bad_request(f"the sandbox does not support {unsupported}")
        return handler(params)

    def _get_me(self, params: Json) -> Json:
        return self._telegram.bot | {
            "can_join_groups": True,
            "can_read_all_group_messages": not self._telegram.privacy_mode,
            "supports_inline_queries": False,
            "has_main_web_app": self._telegram.has_main_web_app,
        }

    def _delete_webhook(self, params: Json) -> bool:
        if params.get("drop_pending_updates") is True:
            self._telegram.updates.drop_all()
        return True

    def _set_my_commands(self, params: Json) -> bool:
        self._telegram.menus.set(params)
        self._telegram.tell("menus")
        return True

    def _set_chat_menu_button(self, params: Json) -> bool:
        button = params.get("menu_button", {"type": "default"})
        if not isinstance(button, dict) or button.get("type") not in ("default", "commands", "web_app"):
            raise bad_request("can't parse menu button: Unsupported type specified")
        if button["type"] == "web_app":
            web_app_url(button.get("web_app"), self._telegram.app_url, "menu button")
            if not button.get("text"):
                raise bad_request("menu button text must be non-empty")
        if "chat_id" in params and _number(params, "chat_id") not in self._chats.people:
            raise bad_request("user not found")
        self._telegram.menu_buttons[_number(params, "chat_id") or None] = button
        self._telegram.tell("menus")
        return True

    def _send_message(self, params: Json) -> Json:
        return self._post(self._chat(params), params, "text", _text(params, "message is too long"))

    def _send_photo(self, params: Json) -> Json:
        chat, photo = self._chat(params), params.get("photo")
        if isinstance(photo, str):
            attached = photo.removeprefix("attach://")
            photo = params.get(attached) if attached != photo else self._chats.photo(photo)
            if photo is None:
                raise bad_request("wrong file identifier/HTTP URL specified")
        if not isinstance(photo, bytes):
            raise bad_request("there is no photo in the request")
        caption = _parse(params, "caption")
        if len(caption.text) > MAX_CAPTION:
            raise bad_request("message caption is too long")
        return self._post(chat, params, "caption", caption, photo=photo, photo_size=_measure(photo))

    def _edit_message_text(self, params: Json) -> Json:
        chat = self._chat(params)
        message = self._editable(chat, params)
        if message.photo is not None:
            raise bad_request("there is no text in the message to edit")
        return self._change(chat, message, params, _text(params, "MESSAGE_TOO_LONG"), str(params["text"]))

    def _edit_message_reply_markup(self, params: Json) -> Json:
        chat = self._chat(params)
        message = self._editable(chat, params)
        return self._change(chat, message, params, Parsed(message.text, message.entities), message.html)

    def _delete_message(self, params: Json) -> bool:
        chat = self._chat(params)
        if not (message := self._chats.find(chat.id, _number(params, "message_id"))):
            raise bad_request("message to delete not found")
        if not (message.from_bot or chat.private) or self._chats.now() - message.date > DELETABLE_SECONDS:
            raise bad_request("message can't be deleted")
        self._chats.delete(message)
        return True

    def _answer_callback_query(self, params: Json) -> bool:
        query_id, text = str(params.get("callback_query_id")), str(params.get("text", ""))
        if query_id not in self._telegram.open_queries:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        if len(text) > MAX_ANSWER:
            raise bad_request("MESSAGE_TOO_LONG")
        self._telegram.open_queries.remove(query_id)
        self._telegram.answers[query_id] = text
        self._telegram.tell("answer", query=query_id, text=text, alert=params.get("show_alert") is True)
        return True

    def _chat(self, params: Json) -> Chat:
        if params.get("chat_id") in (None, ""):
            raise bad_request("chat_id is empty")
        chat_id = _number(params, "chat_id")
        if not (chat := self._chats.by_id.get(chat_id)):
            if chat_id in self._chats.people:
                raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
            raise bad_request("chat not found")
        if chat.blocked:
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        if chat.migrated_to:
            reason = "group chat was upgraded to a supergroup chat"
            raise bad_request(reason, migrate_to_chat_id=chat.migrated_to)
        return chat

    def _editable(self, chat: Chat, params: Json) -> Message:
        if not (message := self._chats.find(chat.id, _number(params, "message_id"))):
            raise bad_request("message to edit not found")
        if not message.from_bot:
            raise bad_request("message can't be edited")
        return message

    def _keyboard(self, chat: Chat, params: Json) -> list[list[Button]]:
        return parse_keyboard(
            params.get("reply_markup"), private=chat.private, app_url=self._telegram.app_url
        )

    def _replied(self, chat: Chat, params: Json) -> Message | None:
        reply = params.get("reply_parameters")
        if not isinstance(reply, dict):
            reply = params | {"message_id": params.get("reply_to_message_id")}
        message_id = _number(reply, "message_id")
        original = self._chats.find(chat.id, message_id)
        if message_id and not original and reply.get("allow_sending_without_reply") is not True:
            raise bad_request("message to be replied not found")
        return original

    def _post(self, chat: Chat, params: Json, source: str, parsed: Parsed, **photo: object) -> Json:
        thread_id = _number(params, "message_thread_id") or None
        if thread_id and thread_id not in chat.threads:
            raise bad_request("message thread not found")
        original, buttons = self._replied(chat, params), self._keyboard(chat, params)
        self._spend(chat)
        message = self._chats.post(
            chat,
            text=parsed.text,
            entities=parsed.entities,
            html=str(params.get(source, "")),
            thread_id=thread_id or (original.thread_id if original else None),
            reply_to=original.id if original else None,
            buttons=buttons,
            **photo,
        )
        return self._telegram.wire(message)

    def _change(self, chat: Chat, message: Message, params: Json, parsed: Parsed, html: str) -> Json:
        buttons = self._keyboard(chat, params)
        if (message.text, message.entities, message.buttons) == (*parsed, buttons):
            raise bad_request(_NOT_MODIFIED)
        self._spend(chat)
        message.text, message.entities = parsed
        message.html, message.buttons = html, buttons
        self._chats.edited(message)
        return self._telegram.wire(message)

    def _spend(self, chat: Chat) -> None:
        if self._telegram.limits:
            self._telegram.limits.spend(chat)


def _number(params: Json, name: str) -> int:
    """Like Telegram, reads anything that is not a number as none."""
    value = params.get(name)
    return value if isinstance(value, int) else 0


def _parse(params: Json, name: str) -> Parsed:
    source = str(params.get(name, ""))
    if len(source.encode()) > MAX_MARKUP_BYTES:
        raise bad_request("text is too long")
    match str(params.get("parse_mode", "")).lower():
        case "html":
            return parse_html(source)
        case "":
            return parse_plain(source)
        case _:
            raise bad_request("unsupported parse_mode")


def _text(params: Json, too_long: str) -> Parsed:
    if not params.get("text"):
        raise bad_request("message text is empty")
    parsed = _parse(params, "text")
    if not parsed.text:
        raise bad_request("text must be non-empty")
    if len(parsed.text) > MAX_TEXT:
        raise bad_request(too_long)
    return parsed


def _measure(photo: bytes) -> list[int]:
    if not photo:
        raise bad_request("file must be non-empty")
    if len(photo) > MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(photo)} bytes is too big for a photo")
    try:
        with Image.open(io.BytesIO(photo), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            size = list(image.size)
    except (OSError, ValueError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > 10_000 or max(size) > 20 * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size
