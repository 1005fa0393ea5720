"""Routes a button press. A button may be days old, so who, which turn and which choice are checked anew."""

from collections.abc import Callable

from backend.bot.handlers import (
    endgame,
    exports,
    free_rolls,
    help_command,
    lobby,
    mechanics_topic,
    plans,
    posts,
    relocation,
    show_commands,
    tips,
    what_now,
)
from backend.bot.incoming.context import ChatContext
from backend.bot.menus.menu_session import MenuSession
from backend.bot.notices import first_turn
from backend.bot.outgoing import keyboard_pages
from rules.engine.steps.choices import Stale

_SIMPLE: dict[str, Callable[[ChatContext, list[str]], None]] = {
    "game": lobby.game_pressed,
    "take": lobby.take_pressed,
    "watch": lobby.watch_pressed,
    "choose": lobby.choose_pressed,
    "endgame": endgame.end_game,
    "export": exports.export,
    "movehere": relocation.move_here,
    mechanics_topic.COMMAND: mechanics_topic.choose,
    "mute": lobby.mute_pressed,
    "help": help_command.show_help,
    "show": show_commands.page_pressed,
    "map": show_commands.show_map,
    "turn": show_commands.turn_pressed,
    "task": what_now.task_pressed,
    "plan": plans.show,
    "amend": show_commands.begin_pressed,
    "group": show_commands.group_pressed,
    "begin": show_commands.begin_pressed,
    "respond": posts.respond_pressed,
    "roll": free_rolls.roll_outside,
    "again": free_rolls.again_pressed,
    first_turn.OPERATION: tips.dismiss_pressed,
    keyboard_pages.OPERATION: keyboard_pages.arrow_pressed,
}


def run(context: ChatContext, operation: str, arguments: list[str]) -> None:
    if operation in _SIMPLE:
        _SIMPLE[operation](context, arguments)
        return
    match arguments:
        case [owner, menu_version, *rest] if menu_version.isascii() and menu_version.isdigit():
            MenuSession(context, context.message_id, owner, int(menu_version)).follow(operation, rest)
        case _:
            raise Stale("button-stale")
