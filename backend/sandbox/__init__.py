"""A strict local stand-in for Telegram's Bot API, and the page on which people play against it."""

from backend.sandbox.page.people import People
from backend.sandbox.page.routes import install
from backend.sandbox.telegram.chats import Message, Person
from backend.sandbox.telegram.keyboards import Button
from backend.sandbox.telegram.media import Media
from backend.sandbox.telegram.stand_in import StandIn

__all__ = ["Button", "Media", "Message", "People", "Person", "StandIn", "install"]
