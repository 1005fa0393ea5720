"""What the page's script is told."""

from backend.sandbox.page.people import SEATS, People
from backend.sandbox.telegram.chats import Message
from backend.sandbox.telegram.errors import Json
from backend.sandbox.telegram.stand_in import StandIn
from backend.table.games import GAMES
from content.wording import Reader

HISTORY = 200
QUOTED_CHARACTERS = 80

WORDS = (
    *("title", "tagline", "bot", "members", "language", "online", "offline", "unreachable", "no-answer"),
    *("role-gm", "role-player", "speak-as", "message", "send", "commands", "edited", "photo"),
    *("view-group", "view-private", "view-app", "close", "back", "latest", "empty-group", "empty-private"),
    *("reply", "edit", "attach", "cancel", "wide"),
    *("only-for", "only-you", "pinned", "sound"),
    *("hint-title", "hint-start", "hint-next"),
)


def words(reader: Reader) -> dict[str, str]:
    titles = {f"game-{game}": reader.say(game) for game in GAMES}
    return {name: reader.say(f"sandbox-{name}") for name in WORDS} | titles


def snapshot(stand_in: StandIn, people: People) -> Json:
    group = people.group
    return {
        "type": "snapshot",
        "language": people.reader.language,
        "words": words(people.reader),
        "username": stand_in.username,
        "hasMainApp": stand_in.has_main_web_app,
        "appUrl": stand_in.app_url,
        "group": {"id": group.id, "title": group.title},
        "people": {seat: _person(stand_in, people, seat) for seat in SEATS},
        "messages": [
            message_view(stand_in, message)
            for chat_id in (group.id, *SEATS.values())
            for message in stand_in.messages(chat_id)[-HISTORY:]
        ],
    }


def message_view(stand_in: StandIn, message: Message) -> Json:
    original = stand_in.chats.find(message.chat_id, message.reply_to)
    return {
        "id": message.id,
        "chat": message.chat_id,
        "sender": message.sender,
        "date": message.date,
        "text": message.text,
        "entities": message.entities,
        "buttons": message.buttons,
        "edits": message.edits,
        "photo": message.photo_id and {"id": message.photo_id, "size": message.photo_size},
        "document": message.document_id and {"id": message.document_id, "name": message.document_name},
        "media": message.media and message.media["kind"],
        "reaction": message.reaction,
        "silent": message.silent,
        "pinned": message.pinned,
        "onlyFor": message.only_for,
        "reply": original
        and {"id": original.id, "sender": original.sender, "text": original.text[:QUOTED_CHARACTERS]},
    }


def _person(stand_in: StandIn, people: People, seat: str) -> Json:
    person = people.person(seat)
    menu_button = stand_in.menu_buttons.get(person.id) or stand_in.menu_buttons.get(None, {})
    return {
        "id": person.id,
        "name": person.first_name,
        "menuUrl": menu_button.get("web_app", {}).get("url"),
        "menuText": menu_button.get("text"),
        "commands": {
            "group": stand_in.menus.shown(person, people.group.id),
            "private": stand_in.menus.shown(person, person.id),
        },
    }
