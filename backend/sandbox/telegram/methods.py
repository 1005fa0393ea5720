"""The Bot API's methods. Each checks everything first, so a refused call changes nothing."""

import re
from collections.abc import Callable
from functools import partial

from backend.sandbox.telegram import ephemeral
from backend.sandbox.telegram.chats import Chat, Message
from backend.sandbox.telegram.contents import measure, read_caption, read_text
from backend.sandbox.telegram.errors import ApiError, Json, bad_request
from backend.sandbox.telegram.keyboards import Button, parse_keyboard, web_app_url
from backend.sandbox.telegram.markup import Parsed
from backend.sandbox.telegram.media import KINDS
from backend.sandbox.telegram.members import Members
from backend.sandbox.telegram.state import TelegramState

MAX_ANSWER = 200
MAX_DOWNLOAD_BYTES = 20 * 2**20
#: Of the several dozen that Telegram allows.
REACTIONS = ("👍", "👎", "❤", "🔥", "👀", "👌", "✍")
DELETABLE_SECONDS = 48 * 3600

# Ignoring these would show a message other than the one Telegram shows, or to other people.
_UNSUPPORTED = (
    *("entities", "caption_entities"),
    *("reply_to_message_id", "show_alert", "for_channels"),
)
_ADDRESS = re.compile(r"https?://")
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


class Methods:
    def __init__(self, telegram: TelegramState, members: Members) -> None:
        self._members = members
        self._telegram = telegram
        self._chats = telegram.chats
        self._table: dict[str, Callable[[Json], object]] = {
            "getme": self._get_me,
            "getwebhookinfo": self._get_webhook_info,
            "deletewebhook": self._delete_webhook,
            "setmycommands": self._set_my_commands,
            "deletemycommands": lambda params: self._set_my_commands(params | {"commands": []}),
            "getmycommands": telegram.menus.get,
            "setchatmenubutton": self._set_chat_menu_button,
            "setmydescription": partial(telegram.profile.set_text, "description"),
            "getmydescription": partial(telegram.profile.get_text, "description"),
            "setmyshortdescription": partial(telegram.profile.set_text, "short_description"),
            "getmyshortdescription": partial(telegram.profile.get_text, "short_description"),
            "setmydefaultadministratorrights": telegram.profile.set_rights,
            "sendmessage": self._send_message,
            "sendphoto": self._send_photo,
            "senddocument": self._send_document,
            **{f"send{kind.replace('_', '')}": partial(self._send_media, kind) for kind in KINDS},
            "sendchataction": self._send_chat_action,
            "getfile": self._get_file,
            "getchatmember": self._get_chat_member,
            "setmessagereaction": self._set_message_reaction,
            "editmessagetext": self._edit_message_text,
            "editmessagereplymarkup": self._edit_message_reply_markup,
            "deletemessage": self._delete_message,
            "editephemeralmessagetext": self._edit_ephemeral_text,
            "editephemeralmessagereplymarkup": self._edit_ephemeral_reply_markup,
            "deleteephemeralmessage": self._delete_ephemeral,
            "pinchatmessage": partial(self._pin, True),
            "unpinchatmessage": partial(self._pin, False),
            "answercallbackquery": self._answer_callback_query,
        }

    async def call(self, method: str, params: Json) -> object:
        if method.lower() == "getupdates":
            if self._telegram.webhook_url:
                raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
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

    def _get_webhook_info(self, params: Json) -> Json:
        url, pending = self._telegram.webhook_url, self._telegram.pending
        return {"url": url, "has_custom_certificate": False, "pending_update_count": pending}

    def _delete_webhook(self, params: Json) -> bool:
        self._telegram.webhook_url = ""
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
        chat, parsed = self._chat(params, sending="text messages"), read_text(params, "message is too long")
        return self._post(chat, params, parsed, has_link_preview=_has_link_preview(params))

    def _send_chat_action(self, params: Json) -> bool:
        self._chat(params)
        if not params.get("action"):
            raise bad_request("wrong parameter action in request")
        return True

    def _send_photo(self, params: Json) -> Json:
        chat, photo = self._chat(params, sending="photos"), params.get("photo")
        if isinstance(photo, str):
            attached = photo.removeprefix("attach://")
            photo = params.get(attached) if attached != photo else self._chats.photo(photo)
            if photo is None:
                raise bad_request("wrong file identifier/HTTP URL specified")
        if not isinstance(photo, bytes):
            raise bad_request("there is no photo in the request")
        return self._post(
            chat,
            params,
            read_caption(params),
            photo=photo,
            photo_size=measure(photo),
            blurred=params.get("has_spoiler") is True,
        )

    def _send_document(self, params: Json) -> Json:
        chat, part = self._chat(params, sending="documents"), "document"
        if isinstance(params.get(part), str) and not params[part].startswith("attach://"):
            return self._send_media("document", params)
        if isinstance(params.get(part), str):
            part = params[part].removeprefix("attach://")
        if not isinstance(document := params.get(part), bytes):
            raise bad_request("there is no document in the request")
        if not document:
            raise bad_request("file must be non-empty")
        name = params.get(f"{part}.name")
        return self._post(chat, params, read_caption(params), document=document, document_name=name)

    def _send_media(self, kind: str, params: Json) -> Json:
        """Passes on a file that Telegram already has. It cannot be sent as another kind."""
        chat = self._chat(params, sending=KINDS.get(kind, "documents"))
        if not (known := self._chats.holding(str(params.get(kind)))):
            raise bad_request("wrong file identifier/HTTP URL specified")
        if (known.media["kind"] if known.media else "document") != kind:
            raise bad_request("type of file mismatch")
        file = {"document": known.document, "document_name": known.document_name, "media": known.media}
        return self._post(
            chat, params, read_caption(params), **file, blurred=params.get("has_spoiler") is True
        )

    def file(self, file_id: str) -> bytes | None:
        return self._chats.photo(file_id) or self._chats.document(file_id)

    def _get_file(self, params: Json) -> Json:
        if not (body := self.file(file_id := str(params.get("file_id")))):
            raise bad_request("invalid file_id")
        if len(body) > MAX_DOWNLOAD_BYTES and not self._telegram.local_folder:
            raise bad_request("file is too big")
        path = self._file_path(file_id, body)
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": len(body), "file_path": path}

    def _file_path(self, file_id: str, body: bytes) -> str:
        if not (folder := self._telegram.local_folder):
            return f"files/{file_id}"
        path = folder.absolute() / self._telegram.token / "documents" / file_id
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(body)
        return str(path)

    def _get_chat_member(self, params: Json) -> Json:
        return self._members.describe(self._chat(params), _number(params, "user_id"))

    def _set_message_reaction(self, params: Json) -> bool:
        chat, reactions = self._chat(params), params.get("reaction", [])
        if not (message := self._chats.find_ordinary(chat.id, _number(params, "message_id"))):
            raise bad_request("message to react not found")
        if not isinstance(reactions, list) or not all(isinstance(each, dict) for each in reactions):
            raise bad_request("can't parse reaction types JSON object")
        if len(reactions) > 1:
            raise bad_request("REACTIONS_TOO_MANY")
        emoji = reactions[0].get("emoji") if reactions else None
        if reactions and not (chat.allows_reactions and emoji in REACTIONS):
            raise bad_request("REACTION_INVALID")
        self._chats.react(message, emoji)
        return True

    def _edit_message_text(self, params: Json) -> Json:
        chat = self._chat(params)
        message = self._editable(chat, params)
        if message.photo is not None or message.document is not None:
            raise bad_request("there is no text in the message to edit")
        parsed = read_text(params, "MESSAGE_TOO_LONG")
        changed = self._change(chat, message, params, parsed)
        message.has_link_preview = _has_link_preview(params)
        return changed

    def _edit_message_reply_markup(self, params: Json) -> Json:
        chat = self._chat(params)
        message = self._editable(chat, params)
        return self._change(chat, message, params, Parsed(message.text, message.entities, message.html))

    def _delete_message(self, params: Json) -> bool:
        chat = self._chat(params)
        if not (message := self._chats.find_ordinary(chat.id, _number(params, "message_id"))):
            raise bad_request("message to delete not found")
        if not (message.from_bot or chat.private) or self._chats.now() - message.date > DELETABLE_SECONDS:
            raise bad_request("message can't be deleted")
        self._chats.delete(message)
        return True

    def _edit_ephemeral_text(self, params: Json) -> bool:
        message = ephemeral.named(self._telegram, chat := self._chat(params), params)
        self._change(chat, message, params, read_text(params, "MESSAGE_TOO_LONG"))
        return True

    def _edit_ephemeral_reply_markup(self, params: Json) -> bool:
        message = ephemeral.named(self._telegram, chat := self._chat(params), params)
        self._change(chat, message, params, Parsed(message.text, message.entities, message.html))
        return True

    def _delete_ephemeral(self, params: Json) -> bool:
        self._chats.delete(ephemeral.named(self._telegram, self._chat(params), params))
        return True

    def _pin(self, is_pinned: bool, params: Json) -> bool:
        chat = self._chat(params)
        if not (chat.private or chat.bot_may_pin):
            raise bad_request("not enough rights to manage pinned messages in the chat")
        if not (message := self._chats.find_ordinary(chat.id, _number(params, "message_id"))):
            raise bad_request(f"message to {'pin' if is_pinned else 'unpin'} not found")
        self._chats.pin(message, is_pinned)
        return True

    def _answer_callback_query(self, params: Json) -> bool:
        query_id, text = str(params.get("callback_query_id")), str(params.get("text", ""))
        if query_id not in self._telegram.open_queries:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        if len(text) > MAX_ANSWER:
            raise bad_request("MESSAGE_TOO_LONG")
        self._telegram.open_queries.remove(query_id)
        self._telegram.answers[query_id] = text
        self._telegram.tell("answer", query=query_id, text=text)
        return True

    def _chat(self, params: Json, sending: str = "") -> Chat:
        if params.get("chat_id") in (None, ""):
            raise bad_request("chat_id is empty")
        chat_id = _number(params, "chat_id")
        if not (chat := self._chats.by_id.get(chat_id)):
            if chat_id in self._chats.people:
                raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
            raise bad_request("chat not found")
        if chat.blocked and not chat.private:
            raise ApiError(403, f"Forbidden: bot was kicked from the {chat.type} chat")
        if chat.blocked:
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        if chat.migrated_to:
            reason = "group chat was upgraded to a supergroup chat"
            raise bad_request(reason, migrate_to_chat_id=chat.migrated_to)
        if sending in chat.forbidden and not chat.bot_is_admin:
            raise bad_request(f"not enough rights to send {sending} to the chat")
        return chat

    def _editable(self, chat: Chat, params: Json) -> Message:
        if (key := (chat.id, _number(params, "message_id"))) in self._telegram.deleted_unnoticed:
            self._telegram.deleted_unnoticed.remove(key)
            raise bad_request("MESSAGE_ID_INVALID")
        if not (message := self._chats.find_ordinary(*key)):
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
            return None
        message_id = _number(reply, "message_id")
        original = self._chats.find_ordinary(chat.id, message_id)
        if message_id and not original and reply.get("allow_sending_without_reply") is not True:
            raise bad_request("message to be replied not found")
        return original

    def _post(self, chat: Chat, params: Json, parsed: Parsed, **attached: object) -> Json:
        thread_id = _number(params, "message_thread_id") or None
        if thread_id and not (chat.forum and thread_id in chat.threads):
            raise bad_request("message thread not found")
        if thread_id in chat.closed_threads:
            raise bad_request("TOPIC_CLOSED")
        if params.get("receiver_user_id"):
            raise bad_request("the sandbox does not support receiver_user_id")
        original, buttons = self._replied(chat, params), self._keyboard(chat, params)
        only_for = ephemeral.receiver(self._telegram, chat, params)
        self._spend(chat)
        message = self._chats.post(
            chat,
            **parsed._asdict(),
            thread_id=thread_id or (original.thread_id if original else None),
            reply_to=original.id if original else None,
            buttons=buttons,
            only_for=only_for,
            silent=params.get("disable_notification") is True,
            **attached,
        )
        return self._telegram.wire(message)

    def _change(self, chat: Chat, message: Message, params: Json, parsed: Parsed) -> Json:
        buttons = self._keyboard(chat, params)
        if (message.text, message.entities, message.buttons) == (parsed.text, parsed.entities, buttons):
            raise bad_request(_NOT_MODIFIED)
        self._spend(chat)
        message.text, message.entities, message.html = parsed
        message.buttons = buttons
        self._chats.edited(message)
        return self._telegram.wire(message)

    def _spend(self, chat: Chat) -> None:
        if self._telegram.limits:
            self._telegram.limits.spend(chat)


def _has_link_preview(params: Json) -> bool:
    options = params.get("link_preview_options")
    is_disabled = isinstance(options, dict) and options.get("is_disabled") is True
    return not is_disabled and _ADDRESS.search(str(params["text"])) is not None


def _number(params: Json, name: str) -> int:
    """Like Telegram, reads anything that is not a number as none."""
    value = params.get(name)
    return value if isinstance(value, int) else 0
