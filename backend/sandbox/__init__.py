"""A strict local stand-in for Telegram's Bot API, and the page on which people play against it."""

from backend.sandbox.cast import Cast
from backend.sandbox.chats import Message, Person
from backend.sandbox.keyboards import Button
from backend.sandbox.page import install
from backend.sandbox.stand_in import StandIn

__all__ = ["Button", "Cast", "Message", "Person", "StandIn", "install"]
